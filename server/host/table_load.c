/* Bringing a table into memory, and giving it up to another server. */
#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/base/counters.h"
#include "server/base/log.h"
#include "server/host/checkpoints.h"
#include "server/host/peer.h"
#include "server/host/scheduler.h"

/* They come back through the proxy, which knows where the table now belongs. */
static void abandon(HostedTable *hosted)
{
    hosted->fence = 0;
    hosted->is_lost = true;
    while (!LIST_EMPTY(&hosted->joined))
        peer_drop(LIST_FIRST(&hosted->joined));
    hosted_table_forget(hosted);
    scheduler_update(hosted);
}

void hosted_table_give_up(Host *host, const char *id, int64_t fence)
{
    HostedTable *hosted = hosted_table_if_open(host, id);
    if (hosted && hosted->is_loading && fence > hosted->broken_fence)
        hosted->broken_fence = fence;
    if (!hosted || hosted->fence != fence || hosted->is_loading)
        return;
    abandon(hosted_table_enter(host, id));
    hosted_table_leave(hosted);
}

typedef struct Load {
    Job job;
    HostedTable *hosted;
    Store *store;
    LoadedTable *loaded;
    Claim claim;
    bool was_read;
    Refusal failure;
} Load;

static void read_loaded_table(Job *job)
{
    Load *load = (Load *)job;
    const Host *host = load->hosted->host;
    const char *id = load->hosted->id.text;
    load->was_read = store_claim(load->store, id, &load->claim, &load->failure) &&
                     (!load->claim.is_granted || loaded_table_read(load->store, host->library, id,
                                                                   &load->loaded, &load->failure));
}

static void finish_load(Job *job)
{
    Load *load = (Load *)job;
    HostedTable *hosted = load->hosted;
    if (!load->was_read) {
        log_error("cannot load table %s: %s", hosted->id.text, load->failure.reason);
        counters.failed_loads++;
    }
    hosted->is_loading = false;
    bool was_taken = load->was_read && !load->claim.is_granted && load->claim.only_keeps;
    hosted->is_unknown = load->was_read && !load->loaded && !was_taken;
    hosted->loaded = load->loaded;
    if (load->loaded) {
        hosted->fence = load->claim.fence;
        hosted->is_lost = false;
    }
    if (was_taken || (hosted->fence && hosted->fence <= hosted->broken_fence))
        abandon(hosted);
    free(load);

    /* A commit that was reported as failed may have reached the disk. Views are then behind. */
    if (hosted->loaded && hosted->loaded->length != hosted->told_length) {
        while (!LIST_EMPTY(&hosted->joined))
            peer_drop(LIST_FIRST(&hosted->joined));
        hosted->told_length = hosted->loaded->length;
    }
    if (hosted->loaded)
        scheduler_update(hosted);
    checkpoints_update(hosted);
    hosted_table_give_turns(hosted);
    hosted_table_leave(hosted);
}

/* After a failed commit the table is not taken back from a server that has it by now. */
void hosted_table_begin_load(HostedTable *hosted)
{
    hosted->is_loading = true;
    hosted->users++;
    const StoreWorker *loader = store_pool_pick(&hosted->host->loaders);
    Load *load = allocate(1, sizeof *load);
    *load = (Load){.job = {.work = read_loaded_table, .finish = finish_load},
                   .hosted = hosted,
                   .store = loader->store,
                   .claim = {hosted->host->name.text, .only_keeps = hosted->fence != 0}};
    worker_add(loader->worker, &load->job);
}
