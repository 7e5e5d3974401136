#include "server/store/removal.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"

typedef struct Crate {
    Arena arena;
    Record *records;
    int count, capacity;
} Crate;

static bool pack_record(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Crate *crate = context;
    crate->records = make_room(crate->records, &crate->capacity, crate->count + 1, sizeof *record);
    crate->records[crate->count++] = record_copy(&crate->arena, *record);
    return true;
}

static bool pack(Crate *crate, Store *store, RecordKind kind, const char *owner, Refusal *refusal)
{
    return store_read(store, kind, owner, kind == RECORD_STALE ? INT64_MAX : 0, pack_record, crate,
                      refusal);
}

static void crate_free(Crate *crate)
{
    arena_free(&crate->arena);
    free(crate->records);
}

typedef struct Removal {
    Store *from, *to;
    Buffer hashes; /* of the modules that have been copied */
    int count;
} Removal;

static bool move_module(Removal *removal, const char *hash, Refusal *refusal)
{
    if (strstr(buffer_string(&removal->hashes), hash))
        return true;
    buffer_format(&removal->hashes, "%s ", hash);
    Crate crate = {0};
    bool is_moved = pack(&crate, removal->from, RECORD_MODULE, hash, refusal) &&
                    store_commit(removal->to, crate.records, crate.count, refusal);
    crate_free(&crate);
    return is_moved;
}

static bool move_table(Removal *removal, const char *id, Refusal *refusal)
{
    static const RecordKind kinds[] = {RECORD_TABLE,    RECORD_SEAT,     RECORD_ENTRY,
                                       RECORD_SNAPSHOT, RECORD_RECEIPTS, RECORD_LEDGER,
                                       RECORD_CARD};
    Crate crate = {0};
    bool is_sound = pack(&crate, removal->to, RECORD_TABLE, id, refusal), is_new = crate.count == 0;
    for (size_t i = 0; is_new && is_sound && i < COUNT_OF(kinds); i++)
        is_sound = pack(&crate, removal->from, kinds[i], id, refusal);
    if (is_new && is_sound && crate.count > 0) {
        is_sound = move_module(removal, crate.records[0].table.module_hash, refusal) &&
                   store_commit(removal->to, crate.records, crate.count, refusal);
        removal->count += is_sound;
    }
    crate_free(&crate);
    return is_sound;
}

/* Invitations follow from the key, so the tables of two keys cannot share a store. */
static bool has_room_for(const Removal *removal, Refusal *refusal)
{
    Crate keys = {0}, tables = {0};
    bool was_read = pack(&keys, removal->from, RECORD_SETTING, KEY_SETTING, refusal) &&
                    pack(&keys, removal->to, RECORD_SETTING, KEY_SETTING, refusal) &&
                    pack(&tables, removal->to, RECORD_ALL_CARDS, "", refusal);
    const Record *key = keys.records;
    bool fits =
        tables.count == 0 ||
        (keys.count == 2 && key[0].setting.size == key[1].setting.size && key[0].setting.size > 0 &&
         memcmp(key[0].setting.bytes, key[1].setting.bytes, key[0].setting.size) == 0);
    crate_free(&keys);
    crate_free(&tables);
    return was_read &&
           (fits || refuse(refusal, "it already holds the tables of another data folder"));
}

static bool move_settings(Removal *removal, Refusal *refusal)
{
    Crate crate = {0};
    bool is_sound = pack(&crate, removal->from, RECORD_OFFER, "", refusal);
    for (int i = 0; is_sound && i < crate.count; i++)
        is_sound = move_module(removal, crate.records[i].offer.hash, refusal);
    is_sound = is_sound && pack(&crate, removal->from, RECORD_SETTING, KEY_SETTING, refusal) &&
               pack(&crate, removal->from, RECORD_SETTING, TOKEN_SETTING, refusal) &&
               pack(&crate, removal->from, RECORD_SETTING, PASSWORD_SETTING, refusal) &&
               store_commit(removal->to, crate.records, crate.count, refusal);
    crate_free(&crate);
    return is_sound;
}

bool store_move(Store *from, Store *to, int *count, Refusal *refusal)
{
    Removal removal = {from, to, {0}, 0};
    Crate tables = {0};
    bool is_sound = has_room_for(&removal, refusal) && move_settings(&removal, refusal) &&
                    pack(&tables, from, RECORD_STALE, "", refusal);
    for (int i = 0; is_sound && i < tables.count; i++)
        is_sound = move_table(&removal, tables.records[i].mention.table_id, refusal);
    *count = removal.count;
    crate_free(&tables);
    buffer_free(&removal.hashes);
    return is_sound;
}
