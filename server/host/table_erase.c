#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/host/hosted_table.h"

typedef struct Erasure {
    Waiter waiter;
    HostedTable *hosted;
} Erasure;

static void end_erasure(Waiter *waiter, bool is_committed)
{
    (void)is_committed;
    HostedTable *hosted = ((Erasure *)waiter)->hosted;
    free(waiter);
    library_note_litter(hosted->host->library);
    hosted->is_loading = false;
    if (hosted->users > 1)
        hosted_table_begin_load(hosted);
    hosted_table_leave(hosted);
}

/* Whoever comes meanwhile waits as for a load, or would play on at a table that is gone. */
bool hosted_table_erase(Host *host, const char *id, int64_t cutoff)
{
    if (hosted_table_if_open(host, id))
        return false;
    Erasure *erasure = allocate(1, sizeof *erasure);
    *erasure = (Erasure){{.resume = end_erasure}, hosted_table_enter(host, id)};
    erasure->hosted->is_loading = true;
    Ticket ticket =
        journal_write(host->journal, (Record){RECORD_ERASURE, id, .mention = {cutoff, NULL}});
    journal_await(host->journal, ticket, &erasure->waiter);
    return true;
}
