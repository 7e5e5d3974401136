#include <string.h>

#include "engine/base/words.h"
#include "engine/save/format.h"

/* A true save meets its size limit, and a true action its budget of steps, before these. */
enum {
    MAX_VALUES = 4 * 1000 * 1000,
    MAX_LISTS = 1000 * 1000,
};

static const char spaces[] = " \t\r\n";

static size_t count_of(Bytes text, char sign)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.bytes[i] == sign;
    return count;
}

/* `before` is the text of the lines above the part. */
static json_t *parse_part(const SavedTable *saved, Bytes part, Bytes before)
{
    json_error_t error;
    json_t *value = NULL;
    if (count_of(part, ',') > MAX_VALUES || count_of(part, '{') + count_of(part, '[') > MAX_LISTS)
        (void)complain_of(saved, "a part of " SAVE_TABLE
                                 " has more than 4 million values, or a million lists and objects");
    else if (!(value = json_loadb(part.bytes, part.size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY,
                                  &error)))
        (void)complain_of(saved, SAVE_TABLE " is damaged in line %zu: %s",
                          count_of(before, '\n') + (size_t)error.line, error.text);
    return value;
}

/* The next comma or closing bracket that is in no string or bracket; or the end. */
static const char *end_of_part(const char *c)
{
    for (int depth = 0; *(c += strcspn(c, "\",[]{}")); c++) {
        if (*c == '"') {
            while (*(c += 1 + strcspn(c + 1, "\"\\")) == '\\' && c[1])
                c++;
            if (!*c)
                break;
        } else if (*c == '[' || *c == '{') {
            depth++;
        } else if (depth == 0) {
            break;
        } else {
            depth -= *c != ',';
        }
    }
    return c;
}

/* Just after the journal's opening bracket, or NULL. */
static const char *find_journal(const char *text)
{
    static const char key[] = "\"journal\"";
    for (const char *c = text + strspn(text, spaces); *c == '{' || *c == ','; c = end_of_part(c)) {
        c += 1 + strspn(c + 1, spaces);
        if (starts_with(c, key)) {
            c += strlen(key) + strspn(c + strlen(key), " \t\r\n:");
            return *c == '[' ? c + 1 : NULL;
        }
    }
    return NULL;
}

bool parse_head(SavedTable *saved)
{
    const char *text = buffer_string(&saved->text), *start = find_journal(text), *end = start;
    bool has_entries = start && start[strspn(start, spaces)] != ']';
    for (const char *c = has_entries ? start : NULL; c; c = *end == ',' ? end + 1 : NULL) {
        end = end_of_part(c);
        buffer_add(&saved->journal, &(Bytes){c, (size_t)(end - c)}, sizeof(Bytes));
        if (journal_length(saved) > MAX_SAVED_ACTIONS)
            return complain_of(saved, "it has more than 2 million actions");
    }
    if (!start)
        start = end = text;
    Buffer head = {0};
    buffer_add(&head, text, (size_t)(start - text));
    size_t lines =
        count_of((Bytes){start, (size_t)(end - start)}, '\n'); /* for the numbers of those below */
    memset(buffer_extend(&head, lines), '\n', lines);
    buffer_add(&head, end, saved->text.size - (size_t)(end - text));
    saved->head = parse_part(saved, buffer_bytes(&head), (Bytes){0});
    buffer_free(&head);
    return saved->head && (json_array_size(json_object_get(saved->head, "journal")) == 0 ||
                           complain_of(saved, SAVE_TABLE " spells \"journal\" with escapes"));
}

size_t journal_length(const SavedTable *saved)
{
    return saved->journal.size / sizeof(Bytes);
}

json_t *journal_entry(const SavedTable *saved, size_t index)
{
    Bytes part = ((const Bytes *)saved->journal.bytes)[index];
    return parse_part(saved, part,
                      (Bytes){saved->text.bytes, (size_t)(part.bytes - saved->text.bytes)});
}
