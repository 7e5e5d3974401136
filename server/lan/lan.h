/* Being found on a local network. */
#pragma once

#include "engine/base/report.h"

/* address.c: adds "http://ADDRESS:PORT" as it is now. False when the machine is on no network. */
bool lan_address(int port, bool is_secure, Buffer *address);

/* mdns.c: answers mDNS as fogtable.local, with an HTTP service, on a thread of its own. */
typedef struct MdnsResponder MdnsResponder;

MdnsResponder *mdns_start(int port, Refusal *refusal);
void mdns_stop(MdnsResponder *mdns);
