/* Deciding what an action does. */
#pragma once

#include "engine/table/table.h"

/* Works out what `action` does, and leaves the table as it was. `action` is an "act" message, with
 * any content. On success `events` holds the outcome and nothing else.
 *
 * A seat that is not taken has one action: {"action": "join", "name"?, "entropy"?, "with"?}.
 * Its events include set-up when it takes the last seat. */
bool table_decide(Table *table, Seat seat, const json_t *action, Events *events, Refusal *refusal);
