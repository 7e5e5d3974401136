/* The STUN and TURN servers that the operator has named, by which callers find each other. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <time.h>

enum {
    MAX_RELAYS = 8
};

/* Start from {0}, which names none. It borrows its strings. */
typedef struct Relays {
    const char *stun[MAX_RELAYS], *turn[MAX_RELAYS];
    const char *secret; /* shared with the TURN servers */
} Relays;

/* False for a URL that a browser would refuse, or when the list is full. */
bool relays_add_stun(Relays *relays, const char *url);
bool relays_add_turn(Relays *relays, const char *url);

/* WebRTC's `iceServers`, with credentials that lapse an hour after `now`. The caller owns it. */
json_t *relays_json(const Relays *relays, time_t now);
