#include "server/store/backend.h"

#include "engine/base/words.h"

bool store_is_shared(const char *place)
{
    return starts_with(place, "postgres://") || starts_with(place, "postgresql://");
}

Store *store_open(const char *place, Refusal *refusal)
{
    return store_is_shared(place) ? postgres_open(place, refusal) : sqlite_open(place, refusal);
}

Store *store_open_another(Store *first)
{
    return first->backend->open_another(first);
}

bool store_holds_files(const Store *store)
{
    return store->backend->claim != NULL;
}

void store_close(Store *store)
{
    if (store)
        store->backend->close(store);
}

bool store_commit(Store *store, const Record *records, int count, Refusal *refusal)
{
    return store->backend->commit(store, records, count, refusal);
}

bool store_read(Store *store, RecordKind kind, const char *owner, int64_t after,
                RecordReader *reader, void *context, Refusal *refusal)
{
    return store->backend->read(store, kind, owner, after, reader, context, refusal);
}

bool store_claim(Store *store, const char *table_id, Claim *claim, Refusal *refusal)
{
    claim->fence = 0;
    claim->is_granted = !store->backend->claim;
    return claim->is_granted || store->backend->claim(store, table_id, claim, refusal);
}

bool store_back_up(Store *store, const char *folder, Refusal *refusal)
{
    return store->backend->back_up
               ? store->backend->back_up(store, folder, refusal)
               : refuse(refusal, "the tables are in PostgreSQL, so use pg_dump");
}

void store_compact(Store *store)
{
    if (store->backend->compact)
        store->backend->compact(store);
}
