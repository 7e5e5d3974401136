/* The time by which tables are erased. It is the clock's, except after a leap.
 *
 * A clock that was set ahead looks the same as a server that was switched off. So a long stretch
 * in which nobody asked is left out, until a whole period has passed after it: by then whoever
 * still plays has touched their table. */
#pragma once

#include "server/store/store.h"

typedef struct SteadyTime {
    int64_t seconds; /* since 1970 */
    int64_t leap;    /* its length, if this call found one; or 0 */
} SteadyTime;

/* Ask at least ten times a `period`. It notes the `clock` in the store. */
bool steady_time(Store *store, int64_t clock, int64_t period, SteadyTime *time, Refusal *refusal);
