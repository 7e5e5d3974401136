#include "server/net/ranges.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"

static Address mapped(struct in_addr v4)
{
    Address address = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(address.s6_addr + 12, &v4, sizeof v4);
    return address;
}

Address peer_address(int descriptor)
{
    union {
        struct sockaddr_in6 v6;
        struct sockaddr_in v4;
        struct sockaddr any;
    } peer = {0};
    socklen_t size = sizeof peer;
    (void)getpeername(descriptor, &peer.any, &size);
    return peer.any.sa_family == AF_INET6 ? peer.v6.sin6_addr : mapped(peer.v4.sin_addr);
}

bool parse_address(const char *text, Address *address)
{
    struct in_addr v4;
    if (inet_pton(AF_INET, text, &v4) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = mapped(v4);
    return true;
}

bool ranges_add(Ranges *ranges, const char *text)
{
    char *start = copy_string(text), *length = start;
    strsep(&length, "/");
    int most = strchr(start, ':') ? 128 : 32, bits = most;
    bool is_range = ranges->count < MAX_RANGES &&
                    parse_address(start, &ranges->items[ranges->count].start) &&
                    (!length || (parse_int(length, &bits) && bits >= 0 && bits <= most));
    if (is_range)
        ranges->items[ranges->count++].bits = bits + 128 - most;
    free(start);
    return is_range;
}

bool ranges_have(const Ranges *ranges, const Address *address)
{
    for (int i = 0; i < ranges->count; i++) {
        const unsigned char *a = ranges->items[i].start.s6_addr, *b = address->s6_addr;
        int whole = ranges->items[i].bits / 8, rest = ranges->items[i].bits % 8;
        if (memcmp(a, b, (size_t)whole) == 0 &&
            (rest == 0 || (a[whole] ^ b[whole]) >> (8 - rest) == 0))
            return true;
    }
    return false;
}
