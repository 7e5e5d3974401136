/* What the files of this folder share: libwebsockets' events, by what they are about.
 * A function that returns bool closes the connection with false. */
#pragma once

#include <libwebsockets.h>

#include "server/net/net.h"

enum {
    /* The most that is handed to the kernel, or left with libwebsockets, at a time. */
    WRITE_SIZE = 64 * 1024
};

/* What a connection carries now: a request, a socket, or neither. */
typedef struct Line {
    Request *request;
    Socket *socket;
    Client client;
    Quota *quota; /* in which it is counted, or NULL */
} Line;

const Service *service_of(struct lws *connection);

/* A copy of a header that the caller frees, or NULL. */
char *header_copy(struct lws *connection, enum lws_token_indexes header);
/* Whether there is an Origin header that names another host than the Host header. */
bool origin_is_foreign(struct lws *connection);

/* Answers 429 on a connection that libwebsockets has not seen, and closes it. */
void turn_away(int descriptor, int limit);

bool request_begin(struct lws *connection, Line *line, const char *path);
bool request_add_body(Request *request, Bytes bytes);
bool request_end_body(Request *request);
bool request_write(Request *request);
void request_disconnect(Request *request);

Socket *socket_begin(struct lws *connection, const Client *client);
void socket_receive(Socket *socket, Bytes piece);
bool socket_write(Socket *socket);
void socket_end_rest(Socket *socket);
void socket_end(Socket *socket);
