#include "server/host/room.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "engine/base/memory.h"
#include "server/base/counters.h"
#include "server/base/log.h"
#include "server/host/create_table.h"
#include "server/host/expiry.h"
#include "server/host/guest.h"
#include "server/host/scheduler.h"

enum {
    ENTRIES_BETWEEN_SNAPSHOTS = 200
};

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const Token *)a)->text, ((const Token *)b)->text);
}

/* No table has the empty id, so it stands for all that are malformed. */
static Token key_of(const char *id)
{
    Token key = {0};
    if (strlen(id) == TABLE_ID_LENGTH)
        memcpy(key.text, id, TABLE_ID_LENGTH + 1);
    return key;
}

Room *room_if_open(const Host *host, const char *id)
{
    Token key = key_of(id);
    Room **found = tfind(&key, &host->rooms, compare_ids);
    return found ? *found : NULL;
}

Room *room_enter(Host *host, const char *id)
{
    Room *room = room_if_open(host, id);
    if (room) {
        if (room->users++ == 0)
            TAILQ_REMOVE(&host->idle_rooms, room, idle_link);
        return room;
    }
    room = allocate(1, sizeof *room);
    *room = (Room){.id = key_of(id), .host = host, .users = 1};
    if (!tsearch(room, &host->rooms, compare_ids))
        abort();
    host->room_count++;
    return room;
}

static void room_forget(Room *room)
{
    loaded_table_free(room->loaded, room->host->library);
    room->loaded = NULL;
}

static void free_room(Room *room)
{
    tdelete(room, &room->host->rooms, compare_ids);
    room->host->room_count--;
    room_forget(room);
    free(room);
}

void room_leave(Room *room)
{
    if (--room->users > 0)
        return;
    if (room->loaded && room->host->idle_ms > 0) {
        room->idle_since = uv_now(room->host->loop);
        TAILQ_INSERT_TAIL(&room->host->idle_rooms, room, idle_link);
    } else {
        free_room(room);
    }
}

void rooms_free_idle(Host *host, uint64_t for_ms)
{
    Room *room;
    while ((room = TAILQ_FIRST(&host->idle_rooms)) &&
           uv_now(host->loop) - room->idle_since >= for_ms) {
        TAILQ_REMOVE(&host->idle_rooms, room, idle_link);
        free_room(room);
    }
}

/* They come back through the proxy, which knows where the table now belongs. */
static void abandon(Room *room)
{
    room->fence = 0;
    room->is_lost = true;
    while (!LIST_EMPTY(&room->audience))
        guest_drop(LIST_FIRST(&room->audience));
    room_forget(room);
    scheduler_update(room);
}

void room_give_up(Host *host, const char *id, int64_t fence)
{
    Room *room = room_if_open(host, id);
    if (room && room->is_loading && fence > room->broken_fence)
        room->broken_fence = fence;
    if (!room || room->fence != fence || room->is_loading)
        return;
    abandon(room_enter(host, id));
    room_leave(room);
}

typedef struct Erasure {
    Waiter waiter;
    Room *room;
} Erasure;

static void begin_load(Room *room);

static void end_erasure(Waiter *waiter, bool is_committed)
{
    (void)is_committed;
    Room *room = ((Erasure *)waiter)->room;
    free(waiter);
    library_note_litter(room->host->library);
    room->is_loading = false;
    if (room->users > 1)
        begin_load(room);
    room_leave(room);
}

/* Whoever comes meanwhile waits as for a load, or would play on at a table that is gone. */
bool room_erase(Host *host, const char *id, int64_t cutoff)
{
    if (room_if_open(host, id))
        return false;
    Erasure *erasure = allocate(1, sizeof *erasure);
    *erasure = (Erasure){{.resume = end_erasure}, room_enter(host, id)};
    erasure->room->is_loading = true;
    Ticket ticket =
        journal_write(host->journal, (Record){RECORD_ERASURE, id, .mention = {cutoff, NULL}});
    journal_await(host->journal, ticket, &erasure->waiter);
    return true;
}

typedef struct Load {
    Job job;
    Room *room;
    Store *store;
    LoadedTable *loaded;
    Claim claim;
    bool was_read;
    Refusal failure;
} Load;

static void read_loaded_table(Job *job)
{
    Load *load = (Load *)job;
    const Host *host = load->room->host;
    const char *id = load->room->id.text;
    load->was_read = store_claim(load->store, id, &load->claim, &load->failure) &&
                     (!load->claim.is_granted || loaded_table_read(load->store, host->library, id,
                                                                   &load->loaded, &load->failure));
}

static void finish_load(Job *job)
{
    Load *load = (Load *)job;
    Room *room = load->room;
    if (!load->was_read) {
        log_error("cannot load table %s: %s", room->id.text, load->failure.reason);
        counters.failed_loads++;
    }
    room->is_loading = false;
    bool was_taken = load->was_read && !load->claim.is_granted && load->claim.only_keeps;
    room->is_unknown = load->was_read && !load->loaded && !was_taken;
    room->loaded = load->loaded;
    if (load->loaded) {
        room->fence = load->claim.fence;
        room->is_lost = false;
    }
    if (was_taken || (room->fence && room->fence <= room->broken_fence))
        abandon(room);
    free(load);

    /* A commit that was reported as failed may have reached the disk. Views are then behind. */
    if (room->loaded && room->loaded->length != room->told_length) {
        while (!LIST_EMPTY(&room->audience))
            guest_drop(LIST_FIRST(&room->audience));
        room->told_length = room->loaded->length;
    }
    if (room->loaded)
        scheduler_update(room);
    waiters_resume(&room->load_waiters, room->loaded != NULL);
    room_leave(room);
}

/* After a failed commit the table is not taken back from a server that has it by now. */
static void begin_load(Room *room)
{
    room->is_loading = true;
    room->users++;
    const StoreWorker *loader = store_pool_pick(&room->host->loaders);
    Load *load = allocate(1, sizeof *load);
    *load = (Load){.job = {.work = read_loaded_table, .finish = finish_load},
                   .room = room,
                   .store = loader->store,
                   .claim = {room->host->name.text, .only_keeps = room->fence != 0}};
    worker_add(loader->worker, &load->job);
}

void room_await_load(Room *room, Waiter *waiter)
{
    if (room->loaded) {
        waiter->resume(waiter, true);
        return;
    }
    waiters_add(&room->load_waiters, waiter);
    if (!room->is_loading)
        begin_load(room);
}

/* The first to hear how one of a room's commits has ended. */
typedef struct Watch {
    Waiter waiter;
    Room *room;
    int64_t length; /* of the journal with that commit */
} Watch;

static void end_watch(Waiter *waiter, bool is_committed)
{
    Watch *watch = (Watch *)waiter;
    Room *room = watch->room;
    if (is_committed) {
        room->told_length = watch->length;
    } else {
        room_forget(room);
        scheduler_update(room); /* what was lost may have been its own move */
    }
    if (room->watch == watch)
        room->watch = NULL;
    free(watch);
    room_leave(room);
}

static void write_record(Room *room, Record record)
{
    record.owner = room->id.text;
    record.fence = room->fence;
    Ticket ticket = journal_write(room->host->journal, record);
    if (ticket != room->ticket) {
        room->ticket = ticket;
        room->watch = allocate(1, sizeof(Watch));
        *room->watch = (Watch){{.resume = end_watch}, .room = room};
        room->users++;
        room_await_commit(room, &room->watch->waiter);
    }
    room->watch->length = room->loaded->length;
}

static void write_snapshot(Room *room)
{
    LoadedTable *loaded = room->loaded;
    Buffer state = {0};
    table_snapshot(loaded->table, &state);
    loaded->snapshot_at = loaded->length;
    DigestRecord snapshot = {loaded->length, buffer_bytes(&state)};
    DigestRecord receipts = {loaded->length, buffer_bytes(&loaded->receipts.recent)};
    write_record(room, (Record){RECORD_SNAPSHOT, .digest = snapshot});
    write_record(room, (Record){RECORD_RECEIPTS, .digest = receipts});
    buffer_free(&loaded->receipts.recent);
    buffer_truncate(&state, 0);
    if (receipts_settle(&loaded->receipts, &state))
        write_record(room,
                     (Record){RECORD_LEDGER, .digest = {loaded->length, buffer_bytes(&state)}});
    buffer_free(&state);
}

void room_write_entry(Room *room, Seat seat, Bytes action_id, Bytes action, const Events *events)
{
    LoadedTable *loaded = room->loaded;
    EntryRecord entry = {++loaded->length, seat, action_id, action, .events = {0}};
    if (!events_are_empty(events))
        entry.events = buffer_bytes(&events->encoded);
    write_record(room, (Record){RECORD_ENTRY, .entry = entry});
    int64_t now = time(NULL);
    if (now - loaded->touched >= touch_interval(room->host)) {
        loaded->touched = now;
        write_record(room, (Record){RECORD_TOUCH, .mention = {now, NULL}});
    }
    if (loaded->length - loaded->snapshot_at >= ENTRIES_BETWEEN_SNAPSHOTS)
        write_snapshot(room);
}

void room_write_credentials(Room *room, Seat seat)
{
    const SeatCredentials *credentials = &room->loaded->credentials[seat];
    SeatRecord record = {seat, token_hash_bytes(&credentials->invite),
                         token_hash_bytes(&credentials->key)};
    write_record(room, (Record){RECORD_SEAT, .seat = record});
}

void room_write_card(Room *room)
{
    Buffer text = {0};
    room->loaded->has_card = true;
    write_record(room, card_record(room->loaded->table, room->loaded->is_listed, &text));
    buffer_free(&text);
}

static bool is_invitation(const Room *room, Seat seat, const TokenHash *hash)
{
    const LoadedTable *loaded = room->loaded;
    TokenHash current =
        token_hash(invitation_to(&room->host->keyring, room->id.text, loaded->table, seat).text);
    return token_hashes_match(hash, &current) ||
           token_hashes_match(hash,
                              seat == NO_SEAT ? &loaded->watch : &loaded->credentials[seat].invite);
}

bool room_find_invite(const Room *room, const char *invite, Seat *seat)
{
    TokenHash hash = token_hash(invite);
    for (*seat = NO_SEAT; *seat < table_seat_count(room->loaded->table); ++*seat)
        if ((*seat == NO_SEAT || table_has_seat(room->loaded->table, *seat)) &&
            is_invitation(room, *seat, &hash))
            return true;
    return false;
}

bool room_find_key(const Room *room, const char *key, Seat *seat)
{
    TokenHash hash = token_hash(key);
    for (*seat = 0; *seat < table_seat_count(room->loaded->table); ++*seat)
        if (token_hashes_match(&hash, &room->loaded->credentials[*seat].key))
            return true;
    *seat = NO_SEAT;
    return is_invitation(room, NO_SEAT, &hash);
}

void room_await_commit(Room *room, Waiter *waiter)
{
    journal_await(room->host->journal, room->ticket, waiter);
}
