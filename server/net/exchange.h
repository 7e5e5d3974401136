/* The inside of a Request, which request.c reads from the wire and answer.c writes to it. */
#pragma once

#include <stdio.h>

#include "engine/base/memory.h"
#include "server/net/wire.h"

enum {
    /* A body or an answer up to this size is taken even when the server's buffers are full. */
    SMALL_TRANSFER = 1 << 20
};

#define TOO_MANY_CONNECTIONS "One address may have %d connections. Try again later."

typedef enum Stage {
    STAGE_RECEIVING,
    STAGE_WITH_SERVICE,
    STAGE_SENDING,
} Stage;

struct Request {
    struct lws *connection; /* NULL once the client has gone */
    ConnectionState *state;
    Stage stage;
    Client client;

    Arena arena;
    Method method;
    bool is_head, is_foreign, is_forwarded, is_chunked, is_too_large, has_body_ended;
    bool is_too_frequent, has_broken_line;
    bool is_last; /* The connection is closed after the answer. */
    const char *path, *origin, *base, *authorization, *versions, *range;
    char *cookies; /* each with its NUL, and then an empty one */
    bool takes_gzip;
    const char **query; /* "name=value" */
    int query_count;
    Buffer body;
    char *body_place; /* of a large body, or NULL */
    FILE *body_file;
    bool lacks_room; /* on disk */
    size_t body_limit;
    size_t received;
    lws_usec_t began;
    bool is_crowded_out; /* Its body is read and not kept. */

    Account *account;
    size_t charge; /* its part of that */

    Buffer output; /* headers and body */
    size_t sent;
    int file; /* from which the rest of the body comes, or -1 */
    size_t file_at, file_end;
};

void request_free(Request *request);
/* Counts that many more bytes against the server's buffers, until the request is freed. */
void request_charge(Request *request, size_t size);
/* Answers that the server's buffers are full. */
void request_put_off(Request *request);
