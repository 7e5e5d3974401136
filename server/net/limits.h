/* What clients may take of the server. A limit of 0 is none. */
#pragma once

#include <stddef.h>

#include "server/net/quota.h"

/* The memory that holds what is on its way in or out. */
typedef struct Budget {
    size_t limit, spent;
} Budget;

static inline bool budget_is_spent(const Budget *budget)
{
    return budget->limit > 0 && budget->spent >= budget->limit;
}

typedef struct Limits {
    Quota connections; /* of one address, until they become sockets */
    Quota sockets;
    Quota rate;           /* the messages of one socket in a second; only its limit is used */
    int patience_seconds; /* for the headers of a request, and for a body that lags */
    Budget buffers;
} Limits;
