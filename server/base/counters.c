#include "server/base/counters.h"

Counters counters;

const double commit_bounds[COMMIT_BOUND_COUNT] = {0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                                  0.05,   0.1,   0.25,   0.5,   1,    5};

void counters_commit(double seconds, bool has_succeeded)
{
    counters.commits++;
    counters.failed_commits += !has_succeeded;
    counters.commit_seconds += seconds;
    for (int i = 0; i < COMMIT_BOUND_COUNT; i++)
        counters.commits_within[i] += seconds <= commit_bounds[i];
}
