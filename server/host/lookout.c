#include "server/host/lookout.h"

#include <stdlib.h>

#include "engine/base/words.h"
#include "server/base/log.h"
#include "server/host/room.h"

enum {
    LOOK_MS = 500
};

/* An offer or a loss, and the module where the offer is of one that this server lacks. */
typedef struct Tiding {
    Record record;
    const Module *module;
} Tiding;

struct Lookout {
    Job job;
    Host *host;
    const char *place;
    Clerk clerk;
    uv_timer_t timer;
    bool is_failing;

    /* Of the look at hand. */
    int decrees;
    Keyring keyring;
    Arena arena;
    Tiding *tidings;
    int count, capacity;
    bool was_read;
    Refusal refusal;
};

static bool note(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Lookout *lookout = context;
    lookout->tidings =
        make_room(lookout->tidings, &lookout->capacity, lookout->count + 1, sizeof(Tiding));
    Tiding *tiding = &lookout->tidings[lookout->count++];
    *tiding = (Tiding){record_copy(&lookout->arena, *record), NULL};
    if (record->kind == RECORD_OFFER && *record->offer.hash)
        library_borrow(lookout->host->library, record->offer.hash, lookout->clerk.store,
                       &tiding->module, &(Refusal){0});
    return true;
}

static void look(Job *job)
{
    Lookout *lookout = (Lookout *)job;
    Refusal *refusal = &lookout->refusal;
    if (!lookout->clerk.store)
        lookout->clerk.store = store_open(lookout->place, refusal);
    Store *store = lookout->clerk.store;
    lookout->was_read =
        store &&
        store_read(store, RECORD_LOSSES, lookout->host->name.text, 0, note, lookout, refusal) &&
        store_read(store, RECORD_OFFER, "", 0, note, lookout, refusal) &&
        keyring_read(&lookout->keyring, store, refusal);
}

static void begin_look(uv_timer_t *timer)
{
    Lookout *lookout = timer->data;
    if (lookout->host->is_closing)
        return;
    lookout->decrees = lookout->host->decrees;
    lookout->keyring = lookout->host->keyring;
    worker_add(lookout->clerk.worker, &lookout->job);
}

static void heed(Job *job)
{
    Lookout *lookout = (Lookout *)job;
    Host *host = lookout->host;
    /* What was read may be older than a change that this server has made meanwhile. */
    bool is_current = lookout->was_read && lookout->decrees == host->decrees;
    if (is_current)
        host->keyring = lookout->keyring;
    for (const Tiding *tiding = lookout->tidings; lookout->count > 0; lookout->count--, tiding++) {
        const Record *record = &tiding->record;
        if (record->kind == RECORD_LOSSES)
            room_give_up(host, record->mention.table_id, record->mention.number);
        else if (is_current)
            library_follow(host->library, &record->offer);
        library_return(host->library, tiding->module);
    }
    arena_free(&lookout->arena);
    if (lookout->was_read == lookout->is_failing)
        log_line("%s%s",
                 lookout->was_read ? "the store answers again" : "the store does not answer: ",
                 lookout->was_read ? "" : lookout->refusal.reason);
    lookout->is_failing = !lookout->was_read;
    uv_timer_start(&lookout->timer, begin_look, LOOK_MS, 0);
}

Lookout *lookout_start(Host *host, const char *place)
{
    Lookout *lookout = allocate(1, sizeof *lookout);
    *lookout = (Lookout){
        {.work = look, .finish = heed}, host, place, .clerk = {worker_start(host->loop), NULL}};
    uv_timer_init(host->loop, &lookout->timer);
    lookout->timer.data = lookout;
    uv_timer_start(&lookout->timer, begin_look, LOOK_MS, 0);
    uv_unref((uv_handle_t *)&lookout->timer);
    return lookout;
}

static void free_lookout(uv_handle_t *timer)
{
    free(timer->data);
}

void lookout_stop(Lookout *lookout)
{
    if (!lookout)
        return;
    worker_stop(lookout->clerk.worker);
    store_close(lookout->clerk.store);
    free(lookout->tidings);
    uv_close((uv_handle_t *)&lookout->timer, free_lookout);
}
