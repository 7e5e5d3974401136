/* What clients may take of the server. A limit of 0 is none. */
#pragma once

#include "server/net/budget.h"

typedef struct Limits {
    Quota connections; /* of one address, until they become sockets */
    Quota sockets;
    Quota requests;       /* of one address in a minute, with the handshakes of its sockets */
    Quota rate;           /* the messages of one socket in a second; only its limit is used */
    int patience_seconds; /* for the headers of a request, and for a body that lags */
    Budget buffers;
} Limits;
