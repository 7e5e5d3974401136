/* Something on the event loop that goes on once a commit or a load has ended. */
#pragma once

#include <stdbool.h>

/* The first member of whatever waits. */
typedef struct Waiter {
    void (*resume)(struct Waiter *waiter, bool succeeded); /* It may free the waiter. */
    struct Waiter *next;
} Waiter;

/* First come, first served. Start from {0}. */
typedef struct Waiters {
    Waiter *first, *last;
} Waiters;

void waiters_add(Waiters *waiters, Waiter *waiter);
/* Resumes them all, and any that are added meanwhile. */
void waiters_resume(Waiters *waiters, bool succeeded);
/* Puts it before all others. */
void waiters_add_first(Waiters *waiters, Waiter *waiter);
/* Takes the first off, of which there must be one. */
Waiter *waiters_take(Waiters *waiters);
