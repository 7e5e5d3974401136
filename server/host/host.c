#include "server/host/host.h"

#include <stdlib.h>
#include <unistd.h>

#include "engine/base/memory.h"
#include "server/host/expiry.h"
#include "server/host/room.h"
#include "server/host/scheduler.h"
#include "server/host/store_poller.h"
#include "server/host/workshop.h"
#include "server/store/folder.h"
#include "server/webhook/sender.h"

enum {
    SWEEP_MS = 5000
};

static void sweep(uv_timer_t *sweeper)
{
    Host *host = sweeper->data;
    rooms_free_idle(host, host->idle_ms);
    library_tidy(host->library);
    expire_tables(host);
}

static bool open_data(Host *host, const HostSettings *settings, Refusal *refusal)
{
    const char *place = settings->store ? settings->store : settings->data_folder;
    Store **stores[] = {&host->journal_store, &host->loader.store, &host->exporter.store};
    Refusal cause;
    host->folder_lock = settings->store ? -1 : folder_lock(place, &cause);
    bool is_open = settings->store || host->folder_lock >= 0;
    for (size_t i = 0; is_open && i < COUNT_OF(stores); i++) {
        *stores[i] = store_open(place, &cause);
        is_open = *stores[i] != NULL;
    }
    if (is_open &&
        keyring_open(&host->keyring, host->journal_store, settings->renews_token, &cause))
        return true;
    return settings->store
               ? refuse(refusal, "cannot use the PostgreSQL store: %s", cause.reason)
               : refuse(refusal, "cannot use the data folder %s: %s", place, cause.reason);
}

static bool open_library(Host *host, const char *folder, Refusal *refusal)
{
    Refusal cause;
    host->library = library_open(folder, host->journal_store, &cause);
    return host->library ||
           refuse(refusal, "cannot read the modules folder %s: %s", folder, cause.reason);
}

static bool open_webhook(Host *host, uv_loop_t *loop, const char *url, Refusal *refusal)
{
    host->sender = url ? webhook_sender_start(loop, url, refusal) : NULL;
    return host->sender || !url;
}

static void close_folders(Host *host)
{
    library_free(host->library);
    store_close(host->exporter.store);
    store_close(host->loader.store);
    store_close(host->journal_store);
    if (host->folder_lock >= 0)
        close(host->folder_lock);
}

Host *host_open(uv_loop_t *loop, const HostSettings *settings, Refusal *refusal)
{
    Host *host = allocate(1, sizeof *host);
    if (!open_data(host, settings, refusal) ||
        !open_library(host, settings->modules_folder, refusal) ||
        !open_webhook(host, loop, settings->webhook, refusal)) {
        close_folders(host);
        free(host);
        return NULL;
    }
    host->loop = loop;
    host->relays = settings->relays;
    host->journal = journal_start(loop, host->journal_store);
    host->loader.worker = worker_start(loop);
    host->exporter.worker = worker_start(loop);
    host->bot_worker = worker_start(loop);

    TAILQ_INIT(&host->idle_rooms);
    host->idle_ms = (uint64_t)settings->idle_seconds * 1000;
    uv_timer_init(loop, &host->sweeper);
    host->sweeper.data = host;
    uv_timer_start(&host->sweeper, sweep, SWEEP_MS, SWEEP_MS);
    uv_unref((uv_handle_t *)&host->sweeper);
    host->name = token_new();
    host->expiry_seconds = settings->expiry_seconds;
    expire_tables(host);
    if (settings->store)
        host->poller = store_poller_start(host, settings->store);
    if (settings->workshop_folder)
        host->workshop = workshop_open(host, settings->workshop_folder);
    return host;
}

void host_close(Host *host)
{
    if (host->workshop)
        workshop_close(host->workshop);
    host->workshop = NULL;
    schedulers_stop(host);
    webhook_sender_close(host->sender);
}

static void free_host(uv_handle_t *sweeper)
{
    free(sweeper->data);
}

void host_free(Host *host)
{
    rooms_free_idle(host, 0);
    store_poller_stop(host->poller);
    worker_stop(host->bot_worker);
    worker_stop(host->exporter.worker);
    worker_stop(host->loader.worker);
    journal_stop(host->journal);
    webhook_sender_free(host->sender);
    close_folders(host);
    uv_close((uv_handle_t *)&host->sweeper, free_host);
}
