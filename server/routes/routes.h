/* Which address does what: the one place where the network meets the host. */
#pragma once

#include "server/host/host.h"
#include "server/net/net.h"

typedef struct Site Site;

typedef struct Quotas {
    Limits net;
    Quota tables_an_hour;
} Quotas;

/* It borrows `monitors`, who may read the metrics. If there are none, this machine may. */
Site *site_open(Host *host, Quotas quotas, const Ranges *monitors);
Service site_service(Site *site);
/* From now on, links name the LAN address in place of a local one. */
void site_serve_lan(Site *site, int port, bool is_secure);
/* Gives up the work that only clients wait for. Let the loop run dry, then call site_free. */
void site_close(Site *site);
void site_free(Site *site);
