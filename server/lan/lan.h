/* Being found on a local network. */
#pragma once

#include "engine/base/report.h"

/* address.c: adds "http://ADDRESS:PORT" as it is now. False when the machine is on no network. */
bool lan_address(int port, bool is_secure, Buffer *address);

/* beacon.c: answers mDNS as fogtable.local, with an HTTP service, on a thread of its own. */
typedef struct Beacon Beacon;

Beacon *beacon_start(int port, Refusal *refusal);
void beacon_stop(Beacon *beacon);
