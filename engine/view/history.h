/* A table's past as one viewer saw it: the very patches that it was sent. */
#pragma once

#include "engine/table/table.h"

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
