#include "server/host/store_pool.h"

static bool grow(StorePool *pool)
{
    Store *store = pool->count < POOL_SIZE ? store_open_another(pool->first) : NULL;
    if (store)
        pool->workers[pool->count++] = (StoreWorker){worker_start(pool->loop), store};
    return store != NULL;
}

bool store_pool_open(StorePool *pool, uv_loop_t *loop, Store *first)
{
    *pool = (StorePool){.loop = loop, .first = first};
    return grow(pool);
}

const StoreWorker *store_pool_pick(StorePool *pool)
{
    const StoreWorker *best = pool->workers;
    for (const StoreWorker *each = best + 1; each < pool->workers + pool->count; each++)
        if (worker_backlog(each->worker) < worker_backlog(best->worker))
            best = each;
    return worker_backlog(best->worker) > 0 && grow(pool) ? &pool->workers[pool->count - 1] : best;
}

int store_pool_backlog(const StorePool *pool)
{
    int backlog = 0;
    for (int i = 0; i < pool->count; i++)
        backlog += worker_backlog(pool->workers[i].worker);
    return backlog;
}

void store_pool_close(StorePool *pool)
{
    for (; pool->count > 0; pool->count--) {
        worker_stop(pool->workers[pool->count - 1].worker);
        store_close(pool->workers[pool->count - 1].store);
    }
}
