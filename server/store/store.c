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

bool store_back_up(Store *store, Buffer *backup, Refusal *refusal)
{
    return store->backend->back_up
               ? store->backend->back_up(store, backup, refusal)
               : refuse(refusal, "the tables are in PostgreSQL, so use pg_dump");
}
