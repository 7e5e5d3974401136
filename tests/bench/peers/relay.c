/* The limit of the benchmark: the server's own WebSocket layer, copying each message to everyone
 * at /NUMBER. */
#include <stdlib.h>

#include "server/net/net.h"

enum {
    TABLES = 4096,
    VIEWERS = 3,
};

typedef struct Viewer {
    Socket *socket;
    struct Viewer *table;
} Viewer;

static size_t limit_body(void *self, const Request *request)
{
    (void)self, (void)request;
    return 0;
}

static void answer(void *self, Request *request)
{
    (void)self;
    request_fail(request, 404, "There are only sockets here.");
}

static bool has_socket_at(const char *path)
{
    return *path;
}

static void *seat(void *self, Socket *socket, const char *path)
{
    Viewer *table = (Viewer *)self + strtoul(path + 1, NULL, 10) % TABLES * VIEWERS,
           *viewer = table;
    while (viewer->socket && viewer < table + VIEWERS - 1)
        viewer++;
    *viewer = (Viewer){socket, table};
    socket_keep(socket);
    return viewer;
}

static void relay(void *peer, Bytes text)
{
    const Viewer *table = ((Viewer *)peer)->table;
    for (int i = 0; i < VIEWERS; i++)
        if (table[i].socket)
            socket_send(table[i].socket, text);
}

static void ignore(void *peer, Unreadable why)
{
    (void)peer, (void)why;
}

static void leave(void *peer)
{
    ((Viewer *)peer)->socket = NULL;
}

int main(int count, char **words)
{
    static Viewer viewers[TABLES * VIEWERS];
    Service service = {viewers,       limit_body, answer,
                       has_socket_at, seat,       relay,
                       ignore,        leave,      .limits = &(Limits){.patience_seconds = 0}};
    Refusal refusal;
    return count == 2 && net_open(uv_default_loop(), words[1], &(Frontend){0}, service, &refusal)
               ? uv_run(uv_default_loop(), UV_RUN_DEFAULT)
               : 1;
}
