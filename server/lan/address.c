#include <uv.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/lan/lan.h"

/* Phones are on the Wi-Fi or the cable, and not on a bridge for containers or a tunnel. */
static int promise_of(const uv_interface_address_t *interface)
{
    static const char *const virtual[] = {"docker", "br-", "virbr", "vbox",
                                          "vmnet",  "tun", "wg",    "tailscale"};
    if (interface->is_internal || interface->address.address4.sin_family != AF_INET)
        return 0;
    for (size_t i = 0; i < COUNT_OF(virtual); i++)
        if (starts_with(interface->name, virtual[i]))
            return 1;
    return starts_with(interface->name, "wl") ? 3 : 2;
}

bool lan_address(int port, bool is_secure, Buffer *address)
{
    uv_interface_address_t *interfaces;
    int count, best = 0;
    char name[INET_ADDRSTRLEN];
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return false;
    for (int i = 0; i < count; i++)
        if (promise_of(&interfaces[i]) > best) {
            best = promise_of(&interfaces[i]);
            uv_ip4_name(&interfaces[i].address.address4, name, sizeof name);
        }
    uv_free_interface_addresses(interfaces, count);
    if (best)
        buffer_format(address, "%s://%s:%d", is_secure ? "https" : "http", name, port);
    return best;
}
