#include "server/host/sitting.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "server/base/json.h"
#include "server/base/log.h"

/* The table's own record, kept while the rest is read. */
typedef struct Origin {
    Arena arena;
    bool found;
    const char *module_hash, *game;
    json_t *options;
    Secret secret;
    TokenHash watch;
    int64_t touched;
} Origin;

static bool copy_exactly(void *to, size_t size, Bytes from, Refusal *refusal)
{
    if (from.size != size)
        return refuse(refusal, "a hash or its secret is damaged");
    memcpy(to, from.bytes, size);
    return true;
}

static bool read_origin(void *context, const Record *record, Refusal *refusal)
{
    Origin *origin = context;
    const TableRecord *table = &record->table;
    origin->found = true;
    origin->touched = table->touched;
    origin->module_hash = arena_string(&origin->arena, table->module_hash);
    origin->game = arena_string(&origin->arena, table->game);
    origin->options = parse_object((Bytes){table->options, strlen(table->options)}, refusal);
    return origin->options &&
           copy_exactly(&origin->secret, sizeof origin->secret, table->secret, refusal) &&
           copy_exactly(&origin->watch, sizeof origin->watch, table->watch_hash, refusal);
}

static bool is_seat(const Sitting *sitting, int seat)
{
    return seat >= 0 && seat < table_seat_count(sitting->table);
}

static bool read_chair(void *context, const Record *record, Refusal *refusal)
{
    Sitting *sitting = context;
    const SeatRecord *seat = &record->seat;
    if (!is_seat(sitting, seat->seat))
        return refuse(refusal, "it has no seat %d", seat->seat);
    Chair *chair = &sitting->chairs[seat->seat];
    return copy_exactly(&chair->invite, sizeof chair->invite, seat->invite_hash, refusal) &&
           (seat->key_hash.size == 0 ||
            copy_exactly(&chair->key, sizeof chair->key, seat->key_hash, refusal));
}

static bool read_snapshot(void *context, const Record *record, Refusal *refusal)
{
    Sitting *sitting = context;
    if (!table_restore(sitting->table, record->digest.bytes))
        return refuse(refusal, "its snapshot is damaged");
    sitting->length = sitting->snapshot_at = record->digest.position;
    return true;
}

static bool read_entry(void *context, const Record *record, Refusal *refusal)
{
    Sitting *sitting = context;
    const EntryRecord *entry = &record->entry;
    if (entry->position != ++sitting->length)
        return refuse(refusal, "entry %" PRId64 " of its journal is missing", sitting->length);
    if (entry->action_id.size > 0)
        receipts_add(&sitting->receipts, sitting_author(sitting, entry->seat), entry->action_id);
    return entry->events.size == 0 || table_replay(sitting->table, entry->events) ||
           refuse(refusal, "entry %" PRId64 " of its journal is damaged", sitting->length);
}

static bool read_card(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Sitting *sitting = context;
    sitting->has_card = true;
    sitting->is_listed = record->card.is_listed;
    return true;
}

static bool gather_digest(void *gathered, const Record *record, Refusal *refusal)
{
    (void)refusal;
    buffer_add(gathered, record->digest.bytes.bytes, record->digest.bytes.size);
    return true;
}

typedef struct Ledger {
    Receipts *receipts;
    int64_t position;
} Ledger;

static bool read_ledger(void *context, const Record *record, Refusal *refusal)
{
    Ledger *ledger = context;
    ledger->position = record->digest.position;
    return receipts_restore_ledger(ledger->receipts, record->digest.bytes) ||
           refuse(refusal, "its receipts are damaged");
}

/* They are restored in one go, so that their set is sized once. */
static bool read_receipts(Sitting *sitting, Store *store, const char *id, Refusal *refusal)
{
    Buffer stored = {0};
    Ledger ledger = {&sitting->receipts, 0};
    bool read =
        store_read(store, RECORD_LEDGER, id, 0, read_ledger, &ledger, refusal) &&
        store_read(store, RECORD_RECEIPTS, id, ledger.position, gather_digest, &stored, refusal) &&
        (receipts_restore(&sitting->receipts, buffer_bytes(&stored)) ||
         refuse(refusal, "its receipts are damaged"));
    buffer_free(&stored);
    return read;
}

static bool start_afresh(Sitting *sitting, const Origin *origin, Refusal *refusal)
{
    if (sitting->table)
        table_free(sitting->table);
    receipts_free(&sitting->receipts);
    sitting->receipts = receipts_begin(&origin->secret);
    sitting->length = sitting->snapshot_at = 0;
    sitting->table =
        table_new(sitting->module, origin->game, origin->options, &origin->secret, refusal);
    return sitting->table != NULL;
}

static bool rebuild(Sitting *sitting, Store *store, const char *id, const Origin *origin,
                    Refusal *refusal)
{
    if (!sitting->module)
        return refuse(refusal, "its module is missing");
    if (!start_afresh(sitting, origin, refusal))
        return false;
    /* Snapshot and receipts only save time: the entries alone give the same table. */
    if (!store_read(store, RECORD_SNAPSHOT, id, 0, read_snapshot, sitting, refusal) ||
        !read_receipts(sitting, store, id, refusal)) {
        log_line("replaying all of table %s: %s", id, refusal->reason);
        if (!start_afresh(sitting, origin, refusal))
            return false;
    }
    sitting->watch = origin->watch;
    sitting->touched = origin->touched;
    sitting->chairs = allocate((size_t)table_seat_count(sitting->table), sizeof(Chair));
    return store_read(store, RECORD_ENTRY, id, sitting->length, read_entry, sitting, refusal) &&
           store_read(store, RECORD_SEAT, id, 0, read_chair, sitting, refusal) &&
           store_read(store, RECORD_CARD, id, 0, read_card, sitting, refusal);
}

bool sitting_load(Store *store, Library *library, const char *id, Sitting **sitting,
                  Refusal *refusal)
{
    Origin origin = {0};
    *sitting = NULL;
    bool read = store_read(store, RECORD_TABLE, id, 0, read_origin, &origin, refusal);
    if (read && origin.found) {
        Sitting *loaded = allocate(1, sizeof *loaded);
        read = library_borrow(library, origin.module_hash, store, &loaded->module, refusal) &&
               rebuild(loaded, store, id, &origin, refusal);
        if (read)
            *sitting = loaded;
        else
            sitting_free(loaded, library);
    }
    json_decref(origin.options);
    arena_free(&origin.arena);
    return read;
}

void sitting_free(Sitting *sitting, Library *library)
{
    if (!sitting)
        return;
    if (sitting->table)
        table_free(sitting->table);
    library_return(library, sitting->module);
    receipts_free(&sitting->receipts);
    free(sitting->chairs);
    free(sitting);
}

bool sitting_is_claimed(const Sitting *sitting, Seat seat)
{
    return table_seat_is_bot(sitting->table, seat) ||
           !token_hashes_match(&sitting->chairs[seat].key, &(TokenHash){{0}});
}

int sitting_author(const Sitting *sitting, Seat seat)
{
    return seat + MAX_SEATS * table_tenancy(sitting->table, seat);
}
