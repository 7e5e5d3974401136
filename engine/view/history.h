/* A table's past as one viewer saw it: the very patches that it was sent. */
#pragma once

#include "engine/table/table.h"

enum {
    HISTORY_PAGE = 500 /* patches */
};

typedef struct History History;

/* Begins the history of `table`, which it does not keep. With `shows_all`, every piece is shown,
 * which is refused unless the game is over. Any one thread may then work on it while the module
 * lives. */
History *history_begin(const Table *table, Seat viewer, bool shows_all, Refusal *refusal);
/* The same for what is yet to come, as the table stands. */
History *history_from_here(const Table *table, Seat viewer);
/* Adds the next entry of the journal. */
void history_add(History *history, Bytes encoded_events);
/* The view after `from` patches, or that many before the end, and the next ones. NULL when the
 * journal is damaged. */
json_t *history_page(const History *history, int from);
void history_free(History *history);

/* The steps of history_page, for a caller that gives it only the entries that it needs. */

/* How many patches the viewer has had by the last entry; negative when the journal is damaged. */
int history_total(const History *history);
/* Where the page begins that is asked for with `from`. */
int history_clamp(int from, int total);
/* `from` is clamped, and not before the history's start. */
json_t *history_page_of(const History *history, int from, int total);

/* A checkpoint is the whole table after some entry, secrets included, and how many patches each
 * viewer has had by then. */

/* Adds the one after the last entry. False when the journal is damaged. */
bool history_checkpoint(const History *history, Buffer *checkpoint);
/* history_total as it was there; negative when the checkpoint cannot be read. */
int history_total_at(const History *history, Bytes checkpoint);
/* Forgets the entries, and takes those after the checkpoint. False where that is empty or cannot be
 * read: the history then takes them from the first. */
bool history_start_at(History *history, Bytes checkpoint);
