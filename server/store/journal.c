#include "server/store/journal.h"

#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/base/counters.h"
#include "server/base/log.h"
#include "server/base/worker.h"

typedef struct Batch {
    Job job;
    Journal *journal;
    Ticket ticket;
    Arena arena; /* owns what the records point to */
    Record *records;
    int count, capacity;
    Waiters waiters; /* The writer's thread never looks at these. */
    bool committed;
    uint64_t nanoseconds;
    Refusal failure;
} Batch;

struct Journal {
    Store *store;
    Worker *writer;
    uv_prepare_t before_sleep;
    Batch *syncing, *gathering; /* either may be NULL */
    Ticket last_ticket;
    bool failing;
};

static void end_batch(Batch *batch, bool committed)
{
    waiters_resume(&batch->waiters, committed);
    arena_free(&batch->arena);
    free(batch->records);
    free(batch);
}

static void commit_batch(Job *job)
{
    Batch *batch = (Batch *)job;
    uint64_t start = uv_hrtime();
    batch->committed =
        store_commit(batch->journal->store, batch->records, batch->count, &batch->failure);
    batch->nanoseconds = uv_hrtime() - start;
}

static void start_sync(Journal *journal)
{
    if (journal->syncing || !journal->gathering)
        return;
    journal->syncing = journal->gathering;
    journal->gathering = NULL;
    worker_add(journal->writer, &journal->syncing->job);
}

static void finish_batch(Job *job)
{
    Batch *batch = (Batch *)job;
    Journal *journal = batch->journal;
    if (batch->committed && journal->failing)
        log_note("the journal can be written again");
    else if (!batch->committed && !journal->failing)
        log_error("cannot write the journal, so actions are refused: %s", batch->failure.reason);
    journal->failing = !batch->committed;
    counters_commit((double)batch->nanoseconds / 1e9, batch->committed);

    journal->syncing = NULL;
    if (batch->committed) {
        start_sync(journal); /* The disk works while the answers go out. */
        end_batch(batch, true);
        return;
    }
    Batch *dependent = journal->gathering;
    journal->gathering = NULL;
    end_batch(batch, false);
    if (dependent)
        end_batch(dependent, false);
}

/* The loop has handled all that arrived together, so the batch is as full as it gets for free. */
static void sync_before_sleep(uv_prepare_t *handle)
{
    uv_prepare_stop(handle);
    start_sync(handle->data);
}

Journal *journal_start(uv_loop_t *loop, Store *store)
{
    Journal *journal = allocate(1, sizeof *journal);
    journal->store = store;
    journal->writer = worker_start(loop);
    uv_prepare_init(loop, &journal->before_sleep);
    journal->before_sleep.data = journal;
    return journal;
}

static void free_journal(uv_handle_t *handle)
{
    free(handle->data);
}

void journal_stop(Journal *journal)
{
    worker_stop(journal->writer);
    uv_close((uv_handle_t *)&journal->before_sleep, free_journal);
}

static Batch *gathering_batch(Journal *journal)
{
    if (!journal->gathering) {
        journal->gathering = allocate(1, sizeof(Batch));
        *journal->gathering = (Batch){.job = {.work = commit_batch, .finish = finish_batch},
                                      .journal = journal,
                                      .ticket = ++journal->last_ticket};
        uv_prepare_start(&journal->before_sleep, sync_before_sleep);
    }
    return journal->gathering;
}

Ticket journal_write(Journal *journal, Record record)
{
    Batch *batch = gathering_batch(journal);
    batch->records = make_room(batch->records, &batch->capacity, batch->count + 1, sizeof record);
    batch->records[batch->count++] = record_copy(&batch->arena, record);
    return batch->ticket;
}

static Batch *pending_batch(const Journal *journal, Ticket ticket)
{
    if (journal->gathering && journal->gathering->ticket == ticket)
        return journal->gathering;
    if (journal->syncing && journal->syncing->ticket == ticket)
        return journal->syncing;
    return NULL;
}

bool journal_is_pending(const Journal *journal, Ticket ticket)
{
    return pending_batch(journal, ticket) != NULL;
}

void journal_await(Journal *journal, Ticket ticket, Waiter *waiter)
{
    Batch *batch = pending_batch(journal, ticket);
    if (batch)
        waiters_add(&batch->waiters, waiter);
    else
        waiter->resume(waiter, true);
}
