/* Workers that each have a connection to the store, so that one long job holds up no other.
 * A worker is started when all before it are busy. For the event loop only. */
#pragma once

#include "server/base/worker.h"
#include "server/store/store.h"

typedef struct StoreWorker {
    Worker *worker;
    Store *store;
} StoreWorker;

enum {
    POOL_SIZE = 4
};

typedef struct StorePool {
    uv_loop_t *loop;
    Store *first; /* which the others are made like */
    StoreWorker workers[POOL_SIZE];
    int count;
} StorePool;

/* False when no connection can be made. */
bool store_pool_open(StorePool *pool, uv_loop_t *loop, Store *first);
/* The one with the least to do. Give it its job in this turn of the loop. */
const StoreWorker *store_pool_pick(StorePool *pool);
int store_pool_backlog(const StorePool *pool);
/* For a pool without a backlog, or one that is {0}. */
void store_pool_close(StorePool *pool);
