#include "engine/read/card_list.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/base/words.h"
#include "engine/model/model.h"

enum {
    MAX_COLUMNS = 100,
    MAX_CELL_SIZE = 4000,
    MAX_ROWS_ABOVE_HEADER = 20,
};

typedef struct Scan {
    Arena *arena;
    Report report;
    const char *file;
    const char *const *keys;
    long line, row_line;
    const char *cells[MAX_COLUMNS];
    int cell_count, rows_skipped, row_capacity;
    int most_skipped; /* filled cells, in one row above the headings */
    long skipped_line;
    bool stopped;
    CardList list;
} Scan;

Value value_of_cell(const char *cell)
{
    Value value = value_of_text(cell);
    char spelt[32], *end;
    size_t length = strlen(cell), whole = strcspn(cell, ".,");
    if (value.is_number || length == 0 || length >= sizeof spelt ||
        strspn(cell, "0123456789+-.,eE") < length || whole == length ||
        (length == whole + 4 && !strpbrk(cell, "eE")))
        return value;
    memcpy(spelt, cell, length + 1);
    spelt[whole] = '.';
    double number = strtod(spelt, &end);
    if (!*end && end > spelt && number > -1e9 && number < 1e9 && number == (int)number)
        value = (Value){cell, (int)number, .is_number = true};
    return value;
}

static void end_cell(void *bytes, size_t size, void *context)
{
    Scan *scan = context;
    const char *text = size ? bytes : "";
    while (size > 0 && isspace((unsigned char)text[size - 1]))
        size--;
    for (; size > 0 && isspace((unsigned char)*text); size--)
        text++;
    if (size > MAX_CELL_SIZE || (size > 0 && scan->cell_count == MAX_COLUMNS)) {
        report_error(&scan->report, scan->file, scan->row_line,
                     "a row has at most %d cells of %d bytes each", MAX_COLUMNS, MAX_CELL_SIZE);
        scan->stopped = true;
    } else if (scan->cell_count < MAX_COLUMNS) {
        scan->cells[scan->cell_count++] = size ? arena_copy(scan->arena, text, size) : "";
    }
}

const char *column_name(Arena *arena, const char *heading)
{
    char *name = arena_string(arena, heading);
    for (char *c = name; *c; c++)
        *c = (char)(isspace((unsigned char)*c) ? '-' : tolower((unsigned char)*c));
    return name;
}

static bool is_header(const Scan *scan, int count)
{
    for (int i = 0; i < count; i++)
        for (const char *const *key = scan->keys; *key; key++)
            if (same(column_name(scan->arena, scan->cells[i]), *key))
                return true;
    /* With no heading to look for, the first row of several cells is taken. */
    return !*scan->keys && count > 1;
}

static void take_header(Scan *scan, int count)
{
    CardList *list = &scan->list;
    list->columns = arena_allocate(scan->arena, (size_t)count, sizeof(char *));
    list->headings = arena_allocate(scan->arena, (size_t)count, sizeof(char *));
    list->column_count = count;
    for (int i = 0; i < count; i++) {
        const char *name = column_name(scan->arena, scan->cells[i]);
        for (int j = 0; j < i && *name; j++)
            if (same(list->columns[j], name))
                report_error(&scan->report, scan->file, scan->row_line,
                             "there are two columns called \"%s\"; rename one", name);
        list->columns[i] = name;
        list->headings[i] = scan->cells[i];
    }
    if (count > 1 && scan->most_skipped >= count)
        report_warning(&scan->report, scan->file, scan->skipped_line,
                       "this row is left out, since the headings are taken to be in line %ld",
                       scan->row_line);
}

static void skip_row(Scan *scan, int count)
{
    int filled = 0;
    for (int i = 0; i < count; i++)
        filled += *scan->cells[i] != '\0';
    if (filled > scan->most_skipped) {
        scan->most_skipped = filled;
        scan->skipped_line = scan->row_line;
    }
    scan->stopped |= ++scan->rows_skipped > MAX_ROWS_ABOVE_HEADER;
}

static void take_row(Scan *scan, int count)
{
    CardList *list = &scan->list;
    if (list->row_count == MAX_PIECES) {
        report_error(&scan->report, scan->file, scan->row_line, "a list has at most %d cards",
                     MAX_PIECES);
        scan->stopped = true;
        return;
    }
    if (count > list->column_count) {
        report_error(&scan->report, scan->file, scan->row_line,
                     "this row has %d cells, but there are %d headings", count, list->column_count);
        report_advice(&scan->report, "put quotes around a cell that holds the separator");
    }
    const char **cells = arena_allocate(scan->arena, (size_t)list->column_count, sizeof(char *));
    for (int i = 0; i < list->column_count; i++)
        cells[i] = i < count ? scan->cells[i] : "";
    list->rows = make_room(list->rows, &scan->row_capacity, list->row_count + 1, sizeof(ListRow));
    list->rows[list->row_count++] = (ListRow){scan->row_line, cells};
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    Scan *scan = context;
    int count = scan->cell_count;
    while (count > 0 && !*scan->cells[count - 1])
        count--;
    if (count > 0 && scan->list.columns)
        take_row(scan, count);
    else if (count > 0 && is_header(scan, count))
        take_header(scan, count);
    else if (count > 0)
        skip_row(scan, count);
    scan->cell_count = 0;
    scan->row_line = scan->line + 1;
}

static int is_blank(unsigned char c)
{
    return c == ' ';
}

/* Feeds libcsv a line at a time, to know where each row begins. */
static void scan_rows(Scan *scan, const char *text, char separator)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    scan->row_line = 1;
    while (*text && !scan->stopped) {
        size_t length = strcspn(text, "\r\n");
        scan->line++;
        csv_parse(&parser, text, length, end_cell, end_row, scan);
        csv_parse(&parser, "\n", 1, end_cell, end_row, scan);
        text += length;
        text += starts_with(text, "\r\n") ? 2 : *text != '\0';
    }
    if (!scan->stopped && scan->row_line <= scan->line)
        report_error(&scan->report, scan->file, scan->row_line,
                     "a quote is opened in this row and never closed");
    csv_free(&parser);
}

static void scan_free(Scan *scan)
{
    free(scan->list.rows);
    report_free(&scan->report);
}

/* The right separator is the one that gives the header most columns. */
static Scan best_scan(const char *file, const char *const *keys, const char *text, Arena *arena)
{
    Scan best = {0};
    for (const char *separator = ",;\t|"; *separator; separator++) {
        Scan scan = {.arena = arena, .file = file, .keys = keys};
        scan_rows(&scan, text, *separator);
        if (scan.list.column_count > best.list.column_count) {
            scan_free(&best);
            best = scan;
        } else {
            scan_free(&scan);
        }
    }
    return best;
}

static void check_last_row(Scan *scan)
{
    const ListRow *last = &scan->list.rows[scan->list.row_count - 1];
    const char *first = last->cells[0];
    if (strcasecmp(first, "total") == 0 || strcasecmp(first, "totals") == 0)
        report_error(&scan->report, scan->file, last->line,
                     "this row looks like a total; delete it, or move it up if it is a card");
    else if (starts_with(first, "```"))
        report_warning(&scan->report, scan->file, last->line,
                       "this row looks like the end of a Markdown code block, but counts as a "
                       "card; delete it");
}

CardList card_list_read(const char *file, Bytes content, const char *const *keys, Arena *arena,
                        Report *report)
{
    Buffer text = {0};
    Scan scan = {0};
    if (!decode_text(content, &text)) {
        report_error(report, file, 1, "this is not a text file; save the sheet as CSV");
    } else {
        scan = best_scan(file, keys, buffer_string(&text), arena);
        if (!scan.list.columns)
            report_error(report, file, 1,
                         "the list needs a row of headings, one of them \"id\" or \"%s\"",
                         *keys ? keys[1] : "title");
        else if (scan.list.row_count == 0 && scan.report.errors == 0)
            report_error(report, file, 1, "the list has headings but no cards");
        else if (scan.list.row_count > 0)
            check_last_row(&scan);
    }
    if (scan.report.text.size > 0)
        buffer_add_string(&report->text, scan.report.text.bytes);
    report->warnings += scan.report.warnings;
    report->errors += scan.report.errors;

    CardList list = scan.list;
    list.rows = arena_allocate(arena, (size_t)list.row_count, sizeof(ListRow));
    for (int i = 0; i < list.row_count; i++)
        list.rows[i] = scan.list.rows[i];
    scan_free(&scan);
    buffer_free(&text);
    return list;
}
