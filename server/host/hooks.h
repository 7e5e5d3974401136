/* How other parts of the server take part in a table without the host knowing them. Each set is
 * given whole, before the first peer comes. */
#pragma once

#include <jansson.h>

struct Peer;
struct HostedTable;

/* What carries the signals that the host does not know. It may keep its own in `hook_state`. */
typedef struct SignalHooks {
    const void *self;
    void (*joined)(struct Peer *peer);
    void (*signalled)(struct Peer *peer, const json_t *signal); /* by a seat */
    void (*unseated)(struct Peer *peer);
    void (*closed)(struct Peer *peer);
} SignalHooks;

/* What is told of every action. {0} is nothing. */
typedef struct ActionHooks {
    void *self;
    json_t *(*before)(const struct HostedTable *hosted);
    /* The action has been written, but not committed. It takes over what `before` returned. */
    void (*after)(void *self, struct HostedTable *hosted, json_t *before);
} ActionHooks;
