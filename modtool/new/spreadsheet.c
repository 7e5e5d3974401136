/* A card list as CSV in UTF-8, whether it was saved as text or as a workbook. */
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "engine/base/encoding.h"
#include "engine/base/words.h"
#include "modtool/new/draft.h"

/* It has the system's packages, which one that comes earlier in the PATH may lack. */
#define SYSTEM_PYTHON "/usr/bin/python3"
#define WHAT_TO_DO "save the sheet as .xlsx or CSV"

bool is_list_name(const char *name)
{
    static const char *const endings[] = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(name, endings[i]))
            return true;
    return false;
}

static bool take_answer(const json_t *answer, Buffer *list, Buffer *doubts, Refusal *refusal)
{
    const char *csv = json_string_value(json_object_get(answer, "csv")),
               *reason = json_string_value(json_object_get(answer, "refusal"));
    if (!csv)
        return refuse(refusal, "%s",
                      reason ? reason : "it is no .xlsx workbook, or a damaged one; " WHAT_TO_DO);
    buffer_add_string(list, csv);
    size_t i;
    json_t *doubt;
    json_array_foreach (json_object_get(answer, "doubts"), i, doubt)
        buffer_format(doubts, "%s\n", json_string_value(doubt));
    return true;
}

static bool convert_workbook(const char *path, Buffer *list, Buffer *doubts, Refusal *refusal)
{
    const char *python = access(SYSTEM_PYTHON, X_OK) == 0 ? SYSTEM_PYTHON : "python3",
               *words[] = {python, "-I", "-c", workbook_script, path, NULL};
    char *output = NULL;
    if (!g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &output, NULL, NULL, NULL))
        return refuse(refusal, "reading a workbook needs python3-openpyxl; install it, or save the "
                               "sheet as CSV");
    json_t *answer = json_loads(output, 0, NULL);
    bool is_read = take_answer(answer, list, doubts, refusal);
    json_decref(answer);
    g_free(output);
    return is_read;
}

static bool convert(const char *path, Bytes content, Buffer *list, Buffer *doubts, Refusal *refusal)
{
    if (starts_with(content.bytes, "\xD0\xCF\x11\xE0"))
        return refuse(refusal, "it is an old .xls workbook, or has a password; " WHAT_TO_DO);
    if (starts_with(content.bytes, "%PDF"))
        return refuse(refusal, "it is a PDF; drop it on the editor, or use \"modtool sort\"");
    if (!starts_with(content.bytes, "PK\3\4"))
        return decode_text(content, list) || refuse(refusal, "it is no text; " WHAT_TO_DO);
    if (ends_with(path, ".ods"))
        return refuse(refusal, "it is an .ods workbook; " WHAT_TO_DO);
    return convert_workbook(path, list, doubts, refusal);
}

bool read_spreadsheet(const char *path, Buffer *list, Buffer *doubts, Refusal *refusal)
{
    Buffer content = {0};
    bool is_read =
        disk_read(path, MAX_SOURCE_SIZE, &content, refusal) &&
        convert(path, (Bytes){buffer_string(&content), content.size}, list, doubts, refusal);
    buffer_free(&content);
    return is_read;
}
