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
#define COMMENT "(?s)<!-- \\K.+?(?= -->)"

/* One that is no part of a file's name, a built-in or a function. */
#define NAME "(?<![\\w@./#-])[a-z]+(?![\\w.(-])"

/* Where something stands in a kind of file. */
typedef struct Place {
    const char *ending, *pattern;
} Place;

static const Place places_of_words[] = {
    {".xml", " (?:title|help|sides)=\"\\K[^\"]+"},
    {".xml", ELEMENT_TEXT},
    {".xml", COMMENT},
    {".svg", ELEMENT_TEXT},
    {".svg", COMMENT},
    {".csv", "(?<=\")[^\"\n]+(?=\")|[^,\"\n]+"},
    {".md", "^(?:" BLOCK_MARK ")?\\K.+(?:\n(?!" BLOCK_MARK ").+)*"},
    {".lua", "\\btr\\(\"\\K[^\"]+|-- \\K.+"},
    {".scenario", " \"\\K[^\"\n]+"},
};

static const Place places_of_names[] = {
    {".xml", " (?!title|help|xmlns)[\\w-]+=\"\\K[^\"]*|\\{[^}]*\\}"},
    {".svg", "\\{\\{[^}]*\\}\\}"},
    {".csv", "(?:^|,)\\K[a-z]+(?=,|$)"},
    {".scenario", "=\\K\\S+"},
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

static void rewrite(Draft *draft, Place place, GRegexEvalCallback replace)
{
    GRegex *regex = g_regex_new(place.pattern, G_REGEX_MULTILINE, 0, NULL);
    for (ArchiveEntry *file = draft->files; file < draft->files + draft->count; file++) {
        char *text =
            ends_with(file->path, place.ending)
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

static gboolean add_name(const GMatchInfo *match, GString *result, void *draft)
{
    char *name = g_match_info_fetch(match, 0), *braced = g_strdup_printf("{%s}", name);
    const char *translation = translation_of(draft, braced);
    if (translation)
        g_string_append_len(result, translation + 1, (gssize)strlen(translation) - 2);
    else
        g_string_append(result, name);
    g_free(braced);
    g_free(name);
    return false;
}

static gboolean add_with_names(const GMatchInfo *match, GString *result, void *draft)
{
    GRegex *regex = g_regex_new(NAME, 0, 0, NULL);
    char *text = g_match_info_fetch(match, 0),
         *renamed = g_regex_replace_eval(regex, text, -1, 0, 0, add_name, draft, NULL);
    g_string_append(result, renamed);
    g_free(renamed);
    g_free(text);
    g_regex_unref(regex);
    return false;
}

static bool borrows_system(const Draft *draft)
{
    for (const ArchiveEntry *file = draft->files; file < draft->files + draft->count; file++)
        if (strstr(file->content.bytes, "<system from="))
            return true;
    return false;
}

void draft_translate(Draft *draft)
{
    if (!draft->language)
        return;
    for (size_t i = 0; i < COUNT_OF(places_of_words); i++)
        rewrite(draft, places_of_words[i], add_translation);
    if (borrows_system(draft)) /* The names of its pieces are not the template's to change. */
        return;
    for (size_t i = 0; i < COUNT_OF(places_of_names); i++)
        rewrite(draft, places_of_names[i], add_with_names);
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
    rewrite(draft, (Place){".xml", "<(?!board)\\w+ (?:id|command)=\"([^\"]+)\"(?![^>]* title=)"},
            add_title);
    rewrite(draft, (Place){".xml", "<module [^>]*"}, add_language);
}
