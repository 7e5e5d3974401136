/* A request about one table. It waits for the table to load, works out what to say, and waits
 * again until that is true on disk. */
#pragma once

#include "server/host/table_task.h"
#include "server/routes/answers.h"

/* The first member of whatever describes the table request. */
typedef struct TableRequest {
    Waiter waiter;
    Request *request;
    HostedTable *hosted;
    char *base_url;
    /* Looks at the loaded table, and answers nothing. It sets `answer`, `read` or `action`, or
     * calls table_request_refuse, or leaves all to `go_on`. */
    void (*look)(struct TableRequest *table_request);
    /* Makes the answer as a task, so perhaps twice and on a worker. NULL is a 404 with `refusal`.
     */
    json_t *(*read)(const struct TableRequest *table_request, const LoadedTable *loaded);
    json_t *action; /* that the host is to play; a refusal is a 409 */
    void (*after_action)(struct TableRequest *table_request); /* that was played; like `look` */
    /* May be NULL. Called unless `look` refused, and ends the table request, now or later, with
     * table_request_end. It is to answer the request when `is_sound`; otherwise that has been done.
     */
    void (*go_on)(struct TableRequest *table_request, bool is_sound);
    Seat seat; /* for `look` to note, and what follows it to read */
    json_t *answer;
    TableTask task;
    Buffer text;      /* of what `read` made */
    bool is_public;   /* That is the same for everybody. */
    int refused_with; /* a status, or 0 */
    Refusal refusal;
} TableRequest;

/* Takes an allocated table request with its functions set. */
void table_request_begin(TableRequest *table_request, const RouteContext *context);
/* For a table request that needs nothing but its `look`. */
void table_request_simple(const RouteContext *context, void (*look)(TableRequest *table_request));
#define table_request_refuse(table_request, status, ...)                                           \
    ((table_request)->refused_with = (status),                                                     \
     refusal_write(&(table_request)->refusal, __VA_ARGS__))
/* Whose key the request bears. Otherwise false, and the table request is refused. */
bool table_request_find_key(TableRequest *table_request, bool needs_seat, Seat *seat);
/* Frees the table request. */
void table_request_end(TableRequest *table_request);
