/* How a game looks as it begins. */
#pragma once

#include "engine/table/table.h"

/* Fills every seat of a new table, so that set-up runs. */
bool seat_everyone(Table *table, Refusal *refusal);
/* The same, and then frees the table. Adds its "layout" to `answer`, and its
 * "views" by seat, with the watchers' under "". */
bool describe_opening(Table *table, json_t *answer, Refusal *refusal);
