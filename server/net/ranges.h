/* IP addresses and sets of them. An IPv4 address is kept in its IPv6 form, ::ffff:A.B.C.D. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

enum {
    MAX_RANGES = 64
};

typedef struct in6_addr Address;

Address peer_address(int descriptor);
bool parse_address(const char *text, Address *address);

/* Start from {0}, which holds nobody. */
typedef struct Ranges {
    struct {
        Address start;
        int bits;
    } items[MAX_RANGES];
    int count;
} Ranges;

/* Adds ADDRESS or ADDRESS/BITS. False when it is neither, or the set is full. */
bool ranges_add(Ranges *ranges, const char *text);
bool ranges_have(const Ranges *ranges, const Address *address);
