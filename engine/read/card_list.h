/* A CSV list of cards, as spreadsheets save it. */
#pragma once

#include "engine/base/memory.h"
#include "engine/base/report.h"
#include "engine/model/expression.h"

typedef struct ListRow {
    long line;
    const char **cells; /* one a column, trimmed, and "" where the row is short */
} ListRow;

typedef struct CardList {
    const char **columns;  /* in small letters, with "-" for spaces; "" for one without a heading */
    const char **headings; /* the same, as they are written */
    int column_count;
    ListRow *rows; /* those that are not blank */
    int row_count;
} CardList;

/* A spreadsheet may spell 3 as "3.0", "3,00" or "3.00E+00". "3.000" stays a word: it may be 3000.
 */
Value value_of_cell(const char *cell);

/* A heading as CardList has it. */
const char *column_name(Arena *arena, const char *heading);

/* The headings are the first row that has one of `keys`, which ends with NULL and is empty or
 * begins with "id" and another. `arena` owns the result. After errors it holds the rows that could
 * be read. */
CardList card_list_read(const char *file, Bytes content, const char *const *keys, Arena *arena,
                        Report *report);
