#include "server/host/store_poller.h"

#include <stdlib.h>

#include "engine/base/words.h"
#include "server/base/log.h"
#include "server/host/hosted_table.h"

enum {
    LOOK_MS = 500
};

/* An offer or a loss, and the module where the offer is of one that this server lacks. */
typedef struct StoreChange {
    Record record;
    const Module *module;
    json_t *entry;
} StoreChange;

struct StorePoller {
    Job job;
    Host *host;
    const char *place;
    StoreWorker store_worker;
    uv_timer_t timer;
    bool is_failing;

    /* Of the look at hand. */
    int operator_changes;
    Keyring keyring;
    Arena arena;
    StoreChange *changes;
    int count, capacity;
    bool was_read;
    Refusal refusal;
};

static bool note(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    StorePoller *poller = context;
    poller->changes =
        make_room(poller->changes, &poller->capacity, poller->count + 1, sizeof(StoreChange));
    StoreChange *change = &poller->changes[poller->count++];
    *change = (StoreChange){.record = record_copy(&poller->arena, *record)};
    return true;
}

static void read_new_modules(StorePoller *poller)
{
    Library *library = poller->host->library;
    for (int i = 0; i < poller->count; i++) {
        StoreChange *change = &poller->changes[i];
        const OfferRecord *offer = &change->record.offer;
        if (change->record.kind == RECORD_OFFER && *offer->hash &&
            !library_offers_upload(library, offer->hash))
            library_borrow(library, offer->hash, poller->store_worker.store, &change->module,
                           &(Refusal){0});
        if (change->module)
            change->entry = library_entry(library, change->module, offer->id);
    }
}

static void follow_offer(Library *library, const StoreChange *change)
{
    if (change->entry)
        library_adopt(library, change->entry);
    library_retire(library, change->record.offer.id, change->record.offer.is_retired);
}

static void look(Job *job)
{
    StorePoller *poller = (StorePoller *)job;
    Refusal *refusal = &poller->refusal;
    if (!poller->store_worker.store)
        poller->store_worker.store = store_open(poller->place, refusal);
    Store *store = poller->store_worker.store;
    poller->was_read =
        store &&
        store_read(store, RECORD_LOSSES, poller->host->name.text, 0, note, poller, refusal) &&
        store_read(store, RECORD_OFFER, "", 0, note, poller, refusal) &&
        keyring_read(&poller->keyring, store, refusal);
    read_new_modules(poller);
}

static void begin_look(uv_timer_t *timer)
{
    StorePoller *poller = timer->data;
    if (poller->host->is_closing)
        return;
    poller->operator_changes = poller->host->operator_changes;
    poller->keyring = poller->host->keyring;
    worker_add(poller->store_worker.worker, &poller->job);
}

static void heed(Job *job)
{
    StorePoller *poller = (StorePoller *)job;
    Host *host = poller->host;
    /* What was read may be older than a change that this server has made meanwhile. */
    bool is_current = poller->was_read && poller->operator_changes == host->operator_changes;
    if (is_current)
        host->keyring = poller->keyring;
    for (const StoreChange *change = poller->changes; poller->count > 0;
         poller->count--, change++) {
        const Record *record = &change->record;
        if (record->kind == RECORD_LOSSES)
            hosted_table_give_up(host, record->mention.table_id, record->mention.number);
        else if (is_current)
            follow_offer(host->library, change);
        json_decref(change->entry);
        library_return(host->library, change->module);
    }
    arena_free(&poller->arena);
    if (poller->was_read == poller->is_failing)
        log_line("%s%s",
                 poller->was_read ? "the store answers again" : "the store does not answer: ",
                 poller->was_read ? "" : poller->refusal.reason);
    poller->is_failing = !poller->was_read;
    uv_timer_start(&poller->timer, begin_look, LOOK_MS, 0);
}

StorePoller *store_poller_start(Host *host, const char *place)
{
    StorePoller *poller = allocate(1, sizeof *poller);
    *poller = (StorePoller){{.work = look, .finish = heed},
                            host,
                            place,
                            .store_worker = {worker_start(host->loop), NULL}};
    uv_timer_init(host->loop, &poller->timer);
    poller->timer.data = poller;
    uv_timer_start(&poller->timer, begin_look, LOOK_MS, 0);
    uv_unref((uv_handle_t *)&poller->timer);
    return poller;
}

static void free_store_poller(uv_handle_t *timer)
{
    free(timer->data);
}

void store_poller_stop(StorePoller *poller)
{
    if (!poller)
        return;
    worker_stop(poller->store_worker.worker);
    store_close(poller->store_worker.store);
    free(poller->changes);
    uv_close((uv_handle_t *)&poller->timer, free_store_poller);
}
