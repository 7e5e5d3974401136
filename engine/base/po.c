#include "engine/base/po.h"

#include <string.h>

#include "engine/base/words.h"

static const char letters[] = "ntr\"\\", meanings[] = "\n\t\r\"\\";

/* Adds what stands between the quotes. False unless the line has nothing else. */
static bool add_unquoted(Buffer *text, const char *c)
{
    c += strspn(c, " \t");
    if (*c++ != '"')
        return false;
    for (; *c && *c != '"'; c++) {
        const char *letter = *c == '\\' && c[1] ? strchr(letters, c[1]) : NULL;
        if (*c == '\\' && !letter)
            return false;
        buffer_add(text, letter ? &meanings[letter - letters] : c, 1);
        c += letter != NULL;
    }
    return *c == '"' && !c[1 + strspn(c + 1, " \t")];
}

typedef struct Entry {
    Buffer source, translation, *open;
    long line;
    bool is_fuzzy;
} Entry;

static void finish(Entry *entry, Arena *arena, Buffer *phrases)
{
    Phrase phrase = {arena_string(arena, buffer_string(&entry->source)),
                     arena_string(arena, buffer_string(&entry->translation)), entry->line,
                     entry->is_fuzzy};
    if (*phrase.source)
        buffer_add(phrases, &phrase, sizeof phrase);
    buffer_free(&entry->source);
    buffer_free(&entry->translation);
    *entry = (Entry){0};
}

/* Returns what is wrong with the line, or NULL. */
static const char *read_line(Entry *entry, const char *line, long number)
{
    if (*line == '#' || !*line) {
        entry->is_fuzzy |= starts_with(line, "#,") && strstr(line, "fuzzy");
        return NULL;
    }
    size_t word = strcspn(line, " \t\"");
    if (starts_with(line, "msgid_plural") || starts_with(line, "msgctxt"))
        return "plurals and contexts are not used; give each sentence one msgid and one msgstr";
    if (word == strlen("msgid") && starts_with(line, "msgid") && !entry->open) {
        entry->open = &entry->source;
        entry->line = number;
    } else if (word == strlen("msgstr") && starts_with(line, "msgstr") &&
               entry->open == &entry->source) {
        entry->open = &entry->translation;
    } else if (word > 0 || !entry->open) {
        return entry->open == &entry->source ? "expected msgstr \"…\"" : "expected msgid \"…\"";
    }
    return add_unquoted(entry->open, line + word)
               ? NULL
               : "a text stands between two \" on one line; inside it write \\\" and \\\\";
}

void po_read(const char *name, Bytes content, Arena *arena, Buffer *phrases, Report *report)
{
    static const char mark[] = "\xEF\xBB\xBF";
    char *all = arena_copy(arena, content.bytes, content.size);
    const char *problem = NULL, *sound_end = all + utf8_prefix(all, content.size);
    char *rest = all + (starts_with(all, mark) ? strlen(mark) : 0);
    Entry entry = {0};
    long number = 0;
    for (char *line; !problem && (line = strsep(&rest, "\n"));) {
        number++;
        if (sound_end < all + content.size && (!rest || rest > sound_end)) {
            problem = "this is not UTF-8; save the file in that encoding";
            break;
        }
        line[strcspn(line, "\r")] = '\0';
        line += strspn(line, " \t");
        if (entry.open == &entry.translation && *line && *line != '"')
            finish(&entry, arena, phrases);
        problem = read_line(&entry, line, number);
    }
    if (!problem && entry.open == &entry.source)
        problem = "the last msgid has no msgstr";
    if (problem)
        report_error(report, name, number, "%s", problem);
    finish(&entry, arena, phrases);
}

static void add_quoted(Buffer *file, const char *keyword, const char *text)
{
    buffer_format(file, "%s \"", keyword);
    for (const char *c = text; *c; c++) {
        const char *meaning = strchr(meanings, *c);
        buffer_format(file, meaning ? "\\%c" : "%c", meaning ? letters[meaning - meanings] : *c);
    }
    buffer_add_string(file, "\"\n");
}

void po_add_header(Buffer *file, const char *language)
{
    buffer_format(file,
                  "msgid \"\"\nmsgstr \"\"\n\"Language: %s\\n\"\n"
                  "\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
                  language);
}

void po_add(Buffer *file, const Phrase *phrase, const char *origin)
{
    buffer_add_string(file, "\n");
    if (origin)
        buffer_format(file, "#: %s\n", origin);
    if (phrase->is_fuzzy)
        buffer_add_string(file, "#, fuzzy\n");
    add_quoted(file, "msgid", phrase->source);
    add_quoted(file, "msgstr", phrase->translation);
}
