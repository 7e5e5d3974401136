/* A template in the author's language. Its words are replaced in its own files, since those are
 * what the author goes on to edit. templates/it.po has the Italian of all templates. */
#include <glib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/po.h"
#include "engine/base/words.h"
#include "modtool/new/draft.h"

#define ELEMENT_TEXT "<\\w(?:[^>\"]|\"[^\"]*\")*>\\s*\\K[^<]*[^<\\s](?=\\s*</)"
#define BLOCK_MARK "#+ |- |\\d+\\. "

/* Where the words stand in each kind of file. */
static const struct {
    const char *ending, *pattern;
} places[] = {
    {".xml", " (?:title|help|sides)=\"\\K[^\"]+"},
    {".xml", ELEMENT_TEXT},
    {".svg", ELEMENT_TEXT},
    {".csv", "(?<=\")[^\"\n]+(?=\")|[^,\"\n]+"},
    {".md", "^(?:" BLOCK_MARK ")?\\K.+(?:\n(?!" BLOCK_MARK ").+)*"},
    {".lua", "\\btr\\(\"\\K[^\"]+"},
    {".scenario", " \"\\K[^\"\n]+"},
};

bool draft_speak(Draft *draft, const char *language)
{
    if (!language || same(language, "en"))
        return true;
    const char *name = arena_format(&draft->arena, "%s.po", language);
    Bytes catalogue = template_file(name);
    if (!catalogue.bytes)
        return false;
    Buffer phrases = {0};
    po_read(name, catalogue, &draft->arena, &phrases, &draft->report);
    draft->language = language;
    draft->words = json_object();
    const Phrase *all = (const Phrase *)phrases.bytes;
    for (size_t i = 0; i < phrases.size / sizeof *all; i++)
        if (is_translated(&all[i]))
            put_string(draft->words, all[i].source, all[i].forms[0]);
    buffer_free(&phrases);
    return true;
}

static const char *translation_of(const Draft *draft, const char *text)
{
    return json_string_value(json_object_get(draft->words, text));
}

const char *draft_word(const Draft *draft, const char *text)
{
    const char *translation = translation_of(draft, text);
    return translation ? translation : text;
}

static void rewrite(Draft *draft, const char *ending, const char *pattern,
                    GRegexEvalCallback replace)
{
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    for (ArchiveEntry *file = draft->files; file < draft->files + draft->count; file++) {
        char *text =
            ends_with(file->path, ending)
                ? g_regex_replace_eval(regex, file->content.bytes, -1, 0, 0, replace, draft, NULL)
                : NULL;
        if (text)
            file->content = (Bytes){arena_string(&draft->arena, text), strlen(text)};
        g_free(text);
    }
    g_regex_unref(regex);
}

static gboolean add_translation(const GMatchInfo *match, GString *result, void *draft)
{
    char *text = g_match_info_fetch(match, 0), **words = g_regex_split_simple("\\s+", text, 0, 0),
         *unbroken = g_strjoinv(" ", words);
    const char *translation = translation_of(draft, unbroken);
    g_string_append(result, translation ? translation : text);
    g_free(unbroken);
    g_strfreev(words);
    g_free(text);
    return false;
}

void draft_translate(Draft *draft)
{
    for (size_t i = 0; draft->language && i < COUNT_OF(places); i++)
        rewrite(draft, places[i].ending, places[i].pattern, add_translation);
}

static gboolean add_title(const GMatchInfo *match, GString *result, void *draft)
{
    char *tag = g_match_info_fetch(match, 0), *implied = g_match_info_fetch(match, 1);
    *implied = g_ascii_toupper(*implied);
    const char *title = translation_of(draft, g_strdelimit(implied, "-", ' '));
    g_string_append(result, tag);
    if (title)
        g_string_append_printf(result, " title=\"%s\"", title);
    g_free(implied);
    g_free(tag);
    return false;
}

static gboolean add_language(const GMatchInfo *match, GString *result, void *draft)
{
    char *tag = g_match_info_fetch(match, 0);
    g_string_append_printf(result, "%s language=\"%s\"", tag, ((Draft *)draft)->language);
    g_free(tag);
    return false;
}

void draft_entitle(Draft *draft)
{
    if (!draft->language)
        return;
    rewrite(draft, ".xml", "<(?!board)\\w+ (?:id|command)=\"([^\"]+)\"(?![^>]* title=)", add_title);
    rewrite(draft, ".xml", "<module [^>]*", add_language);
}
