/* HTTP and WebSocket on the event loop. This layer carries text and knows nothing of tables. */
#pragma once

#include <uv.h>

#include "engine/base/report.h"
#include "server/net/frontend.h"
#include "server/net/limits.h"
#include "server/net/request.h"
#include "server/net/socket.h"

/* Whoever the connections are for. */
typedef struct Service {
    void *self;
    /* The headers of a POST have come. How many bytes may its body have? */
    size_t (*body_limit)(void *self, const Request *request);
    /* A whole request has come. It must be answered once, now or later. */
    void (*request)(void *self, Request *request);
    /* Whether a WebSocket may open at `path`. If not, the handshake becomes a plain request. */
    bool (*has_socket_at)(const char *path);
    /* Returns the `peer` that the calls below are given. */
    void *(*socket_opened)(void *self, Socket *socket, const char *path);
    void (*message)(void *peer, Bytes text);
    void (*unreadable)(void *peer, Unreadable why);
    /* The last call. The socket is gone when it returns. */
    void (*socket_closed)(void *peer);
    Limits *limits;
    /* A new path for a large body, which the caller frees; NULL when the disk has no room for it.
     */
    char *(*place_for_body)(void *self, size_t size);
} Service;

typedef struct Net Net;

/* Listens at `address`, which is HOST:PORT, and borrows `frontend`. NULL and a refusal when it
 * cannot.
 */
Net *net_open(uv_loop_t *loop, const char *address, const Frontend *frontend, Service service,
              Refusal *refusal);
/* "http://HOST:PORT/BASE/", with the port that was picked when 0 was asked for. */
const char *net_url(const Net *net);
int net_port(const Net *net);
/* Stops listening and closes every connection. Let the loop run dry, then call net_free. */
void net_close(Net *net);
void net_free(Net *net);
