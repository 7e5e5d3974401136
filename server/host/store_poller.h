/* Keeps up with the other servers of a shared store: the tables that they take over, and what the
 * operator changes through them. Safety does not rest on it, since every commit is fenced. */
#pragma once

#include "server/host/host.h"

typedef struct StorePoller StorePoller;

StorePoller *store_poller_start(Host *host, const char *place);
/* For one whose loop has run dry, or NULL. The loop's next turn frees it. */
void store_poller_stop(StorePoller *poller);
