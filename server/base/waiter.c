#include "server/base/waiter.h"

#include <stddef.h>

void waiters_add(Waiters *waiters, Waiter *waiter)
{
    waiter->next = NULL;
    if (waiters->first)
        waiters->last->next = waiter;
    else
        waiters->first = waiter;
    waiters->last = waiter;
}

void waiters_add_first(Waiters *waiters, Waiter *waiter)
{
    waiter->next = waiters->first;
    if (!waiters->first)
        waiters->last = waiter;
    waiters->first = waiter;
}

Waiter *waiters_take(Waiters *waiters)
{
    Waiter *waiter = waiters->first;
    waiters->first = waiter->next;
    return waiter;
}

void waiters_resume(Waiters *waiters, bool succeeded)
{
    while (waiters->first) {
        Waiter *waiter = waiters_take(waiters);
        waiter->resume(waiter, succeeded);
    }
}
