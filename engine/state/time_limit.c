#include "engine/state/state.h"

enum {
    WORK_BETWEEN_CHECKS = 2000,
    MOST_WORK_AT_ONCE = 200000, /* since nothing can stop it once it has begun */
};

void table_limit_time(Table *table, TimeLimit *limit)
{
    table->time_limit = limit;
}

bool table_is_out_of_time(const Table *table)
{
    return table->time_limit && table->time_limit->is_over;
}

bool table_has_time_for(const Table *table, int64_t work)
{
    TimeLimit *limit = table ? table->time_limit : NULL;
    if (!limit)
        return true;
    if (!limit->is_over && (limit->unchecked += work) >= WORK_BETWEEN_CHECKS) {
        limit->unchecked = 0;
        limit->is_over = work > MOST_WORK_AT_ONCE || !limit->has_time(limit);
    }
    return !limit->is_over;
}
