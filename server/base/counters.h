/* What this process has done, for /metrics. Only the event loop's thread touches it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    COMMIT_BOUND_COUNT = 12,
    MAX_REFUSAL_CODES = 16,
};

typedef struct Counters {
    uint64_t sockets; /* open now */
    uint64_t turned_away;
    uint64_t answers[6]; /* by the first digit of their status */
    uint64_t tables_made, actions, long_tasks, failed_loads;
    uint64_t refusals[MAX_REFUSAL_CODES];
    uint64_t commits, failed_commits, stalled_commits;
    uint64_t commits_within[COMMIT_BOUND_COUNT];
    double commit_seconds;
} Counters;

extern Counters counters;
/* In seconds, rising. */
extern const double commit_bounds[COMMIT_BOUND_COUNT];

void counters_commit(double seconds, bool has_succeeded);
