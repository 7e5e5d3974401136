/* Turns at a table, in order. One that has had its share of the loop, as when a crowd joins, gets a
 * slice in each iteration, so that the other tables are served in between. */
#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/host/hosted_table.h"

enum {
    SPAN_NS = 10000000,
    SHARE_NS = 2000000, /* of a span */
    SLICE_NS = 500000,
};

static void take_turn(HostedTable *hosted, Waiter *waiter)
{
    uint64_t began = uv_hrtime();
    if (began - hosted->span_began > SPAN_NS) {
        hosted->span_began = began;
        hosted->span_spent = 0;
    }
    waiter->resume(waiter, hosted->loaded != NULL);
    hosted->span_spent += uv_hrtime() - began;
}

static bool has_had_its_share(const HostedTable *hosted)
{
    return hosted->span_spent > SHARE_NS && uv_hrtime() - hosted->span_began <= SPAN_NS;
}

static void free_idler(uv_handle_t *idler)
{
    free(idler);
}

static void end_delay(uv_idle_t *idler)
{
    HostedTable *hosted = idler->data;
    uv_close((uv_handle_t *)idler, free_idler);
    hosted->is_delayed = false;
    hosted_table_give_turns(hosted);
    hosted_table_leave(hosted);
}

static void delay(HostedTable *hosted)
{
    if (hosted->is_delayed)
        return;
    uv_idle_t *idler = allocate(1, sizeof *idler);
    uv_idle_init(hosted->host->loop, idler);
    idler->data = hosted;
    uv_idle_start(idler, end_delay);
    hosted->is_delayed = true;
    hosted->users++;
}

void hosted_table_give_turns(HostedTable *hosted)
{
    uint64_t end = uv_hrtime() + SLICE_NS;
    while (hosted->turns.first && !hosted->lent && !hosted->is_loading) {
        take_turn(hosted, waiters_take(&hosted->turns));
        if (hosted->turns.first && uv_hrtime() > end) {
            delay(hosted);
            return;
        }
    }
}

bool hosted_table_is_busy(const HostedTable *hosted)
{
    return hosted->is_loading || hosted->lent || hosted->turns.first;
}

void hosted_table_await_turn(HostedTable *hosted, Waiter *waiter)
{
    if (hosted->loaded && !hosted->turns.first && !has_had_its_share(hosted)) {
        hosted->users++;
        take_turn(hosted, waiter);
        hosted_table_leave(hosted);
        return;
    }
    waiters_add(&hosted->turns, waiter);
    if (hosted->loaded)
        delay(hosted);
    else if (!hosted->is_loading && !hosted->lent)
        hosted_table_begin_load(hosted);
}

void hosted_table_keep_turn(HostedTable *hosted, Waiter *waiter)
{
    if (hosted->lent)
        waiters_add_first(&hosted->turns, waiter);
    else
        waiter->resume(waiter, hosted->loaded != NULL);
}
