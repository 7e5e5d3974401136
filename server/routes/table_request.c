#include "server/routes/table_request.h"

#include <stdlib.h>

#include "engine/base/memory.h"

static void fail_as_unavailable(TableRequest *table_request)
{
    request_fail(table_request->request, 503, "The server cannot read this table now. Try again.");
}

static void after_commit(Waiter *waiter, bool is_committed)
{
    TableRequest *table_request = (TableRequest *)waiter;
    if (!is_committed)
        fail_as_unavailable(table_request);
    else if (table_request->refused_with)
        request_fail(table_request->request, table_request->refused_with, "%s",
                     table_request->refusal.reason);
    else if (table_request->answer)
        request_answer_json(table_request->request, 200, json_incref(table_request->answer));
    if (table_request->go_on && !table_request->refused_with)
        table_request->go_on(table_request, is_committed);
    else
        table_request_end(table_request);
}

static void after_load(Waiter *waiter, bool is_loaded)
{
    TableRequest *table_request = (TableRequest *)waiter;
    if (is_loaded) {
        table_request->look(table_request);
        waiter->resume = after_commit;
        hosted_table_await_commit(table_request->hosted, waiter);
        return;
    }
    if (table_request->hosted->is_unknown)
        request_fail(table_request->request, 404, "There is no such table.");
    else
        fail_as_unavailable(table_request);
    table_request_end(table_request);
}

void table_request_begin(TableRequest *table_request, const RouteContext *context)
{
    table_request->request = context->request;
    table_request->base_url = copy_string(context->base_url);
    table_request->hosted = hosted_table_enter(context->host, context->name);
    table_request->waiter.resume = after_load;
    hosted_table_await_load(table_request->hosted, &table_request->waiter);
}

void table_request_simple(const RouteContext *context, void (*look)(TableRequest *table_request))
{
    TableRequest *table_request = allocate(1, sizeof *table_request);
    table_request->look = look;
    table_request_begin(table_request, context);
}

bool table_request_find_key(TableRequest *table_request, bool needs_seat, Seat *seat)
{
    const char *key = request_bearer(table_request->request);
    if (key && hosted_table_find_key(table_request->hosted, key, seat) &&
        !(needs_seat && *seat == NO_SEAT))
        return true;
    table_request_refuse(table_request, key ? 403 : 401,
                         "This takes the key of %s, sent as \"Authorization: Bearer KEY\".",
                         needs_seat ? "a seat" : "a seat or a watcher");
    return false;
}

void table_request_end(TableRequest *table_request)
{
    hosted_table_leave(table_request->hosted);
    json_decref(table_request->answer);
    free(table_request->base_url);
    free(table_request);
}
