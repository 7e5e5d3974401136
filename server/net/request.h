/* One HTTP request and its answer. A request lasts until it is answered, even if its client has
 * gone, and all that these calls return lasts as long. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "engine/base/disk.h"
#include "server/net/quota.h"

enum {
    MAX_BODY_SIZE = 64 * 1024
};

/* A HEAD request comes as a GET, and its answer is sent without the body. */
typedef enum Method {
    METHOD_GET,
    METHOD_POST,
    METHOD_OTHER,
} Method;

typedef struct Request Request;

Method request_method(const Request *request);
/* Decoded, and without the base path and the query. */
const char *request_path(const Request *request);
/* The value of the `index`-th query parameter called `name`, decoded; or NULL. */
const char *request_query(const Request *request, const char *name, int index);
const Client *request_client(const Request *request);
Bytes request_body(const Request *request);
/* The body at an address that takes large ones, which lie on disk. */
Blob request_upload(const Request *request);
/* The limit that its body was over, so that it was not kept; or 0. */
size_t request_exceeds(const Request *request);
/* The token of "Authorization: Bearer", or NULL. */
const char *request_bearer(const Request *request);
/* The value of the cookie with that name, or NULL. */
const char *request_cookie(const Request *request, const char *name);
/* The server as the client names it, "http://HOST". NULL without a well-formed Host header. */
const char *request_origin(const Request *request);
/* The path under which the client sees the server, or "". It is safe in HTML. */
const char *request_base(const Request *request);
/* Whether any proxy, named or not, says that it has passed the request on. */
bool request_is_forwarded(const Request *request);
/* Whether a page of another site sent it. */
bool request_is_foreign(const Request *request);
/* Whether the client says that it has the version with this entity tag. */
bool request_has_version(const Request *request, const char *tag);

/* Only `status` and `type` are needed. No header's value may come unchecked from a client. */
typedef struct Answer {
    int status;
    const char *type;
    Bytes body;
    const char *caching; /* Cache-Control; NULL for no-store */
    const char *policy;  /* Content-Security-Policy; NULL for one that allows nothing */
    const char *tag;     /* ETag */
    const char *header_name, *header_value; /* one more header */
    const char *warnings;                   /* Fogtable-Warnings */
    Bytes gzipped;                          /* the body for clients that take it so; or empty */
    const char *place; /* a file that is streamed as the body, and may be removed at once */
    bool is_temporary; /* That file takes room until it is sent. */
    bool has_ranges;   /* The body never changes, so a client may ask for a part. */
} Answer;

/* Each of these ends the request. The answer is copied. */
void request_answer(Request *request, Answer answer);
/* Takes the reference to `body`. */
void request_answer_json(Request *request, int status, json_t *body);
/* Answers {"error": sentence}. */
void request_fail(Request *request, int status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* The same with its code, if it has one. */
void request_refuse(Request *request, int status, const Refusal *refusal);
