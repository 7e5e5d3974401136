/* Cutting short the work on a table, for a caller that would rather do it again elsewhere.
 *
 * Once the time is over, scripts, steps and expressions stop as if their budgets had run out.
 * Whatever was then decided or built is worthless, but the table is as it was. */
#pragma once

#include "engine/state/status.h"

/* Start with `has_time` alone, which is asked now and then. */
typedef struct TimeLimit {
    bool (*has_time)(struct TimeLimit *limit);
    int64_t unchecked; /* the work since it was last asked */
    bool is_over;
} TimeLimit;

/* The table borrows the limit, until it is given NULL. */
void table_limit_time(Table *table, TimeLimit *limit);
bool table_is_out_of_time(const Table *table);
/* Announces work, in units of about one Lua instruction. False when there is no time for it. */
bool table_has_time_for(const Table *table, int64_t work);
