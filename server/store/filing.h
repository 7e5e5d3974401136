/* When SQLite's new entries are filed under their tables.
 *
 * `entries` is in the order of tables, so a commit would write a page there for each table. New
 * entries are appended to `fresh` instead, and filed a round of many at a time. One commit that
 * filed a whole round would hold up every table, so each files only one share of the tables. Until
 * its round ends, an entry may be in both places. */
#pragma once

#include <stdint.h>

#include "engine/base/buffer.h"

enum {
    FILING_ROUND = 8192,
    /* Opening a table reads all of `fresh`, so a loaded save must not linger there. */
    MAX_BACKLOG = 3 * FILING_ROUND,
};

/* {0} is right whatever `fresh` holds, since an entry may be filed twice. */
typedef struct Filing {
    int64_t newest;  /* the last row id of `fresh` */
    int64_t cleared; /* `fresh` has no row up to here, and the round begins after it */
    int share;       /* how many of the round are filed */
    uint8_t
        shares[MAX_BACKLOG]; /* of each row, by its id, so that no share reads the whole round */
} Filing;

extern const char filing_of_everything[];

/* Call it for each row that `fresh` gets. */
void filing_note_row(Filing *filing, int64_t row_id, const char *table_id);
/* Adds the statements that are due, if any, and counts them as done. If they are then not
 * committed, start again from {0}. */
void filing_add_due(Filing *filing, Buffer *sql);
