#include "server/host/checkpoints.h"

#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/base/log.h"

enum {
    CHECKPOINTS_A_JOB = 10 /* so that other jobs and the server's stopping need not wait */
};

static const char DAMAGED[] = "its journal is damaged";

/* A history, and how far into the journal it reaches. */
typedef struct Cursor {
    StoredJournal journal;
    History *history;
    int64_t position;
} Cursor;

static bool add_entry(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Cursor *cursor = context;
    const EntryRecord *entry = &record->entry;
    if (entry->position > cursor->journal.length || entry->position != cursor->position + 1)
        return true;
    cursor->position++;
    if (entry->events.size > 0)
        history_add(cursor->history, entry->events);
    return true;
}

/* Up to the place of the next checkpoint, or to the end. */
static bool advance(Cursor *cursor, Refusal *refusal)
{
    int64_t before = cursor->position;
    return store_read(cursor->journal.store, RECORD_NEXT_ENTRIES, cursor->journal.table_id, before,
                      add_entry, cursor, refusal) &&
           (cursor->position > before || refuse(refusal, DAMAGED));
}

typedef struct Checkpoint {
    int64_t position; /* 0 for none */
    Buffer bytes;
} Checkpoint;

static bool copy_checkpoint(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Checkpoint *checkpoint = context;
    checkpoint->position = record->digest.position;
    buffer_add(&checkpoint->bytes, record->digest.bytes.bytes, record->digest.bytes.size);
    return true;
}

/* The latest that is not beyond the position. One that cannot be read is as good as none. */
static Checkpoint checkpoint_by(const Cursor *cursor, int64_t position)
{
    Checkpoint checkpoint = {0};
    if (position >= ENTRIES_A_CHECKPOINT)
        store_read(cursor->journal.store, RECORD_CHECKPOINT, cursor->journal.table_id, position,
                   copy_checkpoint, &checkpoint, &(Refusal){0});
    return checkpoint;
}

/* Starts afresh at the latest checkpoint by which the viewer has had fewer patches than `bound`.
 * An entry gives one patch at most, so a checkpoint with too many rules out as many entries. */
static void start_below(Cursor *cursor, int bound)
{
    int64_t latest = bound > 0 ? cursor->journal.length : 0;
    for (bool has_started = false; !has_started;) {
        Checkpoint checkpoint = checkpoint_by(cursor, latest);
        Bytes bytes = buffer_bytes(&checkpoint.bytes);
        int total = history_total_at(cursor->history, bytes);
        bool is_late = total >= bound;
        has_started =
            !is_late && (history_start_at(cursor->history, bytes) || checkpoint.position == 0);
        cursor->position = checkpoint.position;
        latest = checkpoint.position - 1 - (is_late ? total - bound : 0);
        buffer_free(&checkpoint.bytes);
    }
}

static bool is_known_to_reach(const Cursor *cursor, int total)
{
    Checkpoint checkpoint = checkpoint_by(cursor, cursor->position);
    bool reaches = history_total_at(cursor->history, buffer_bytes(&checkpoint.bytes)) >= total;
    buffer_free(&checkpoint.bytes);
    return reaches;
}

/* Takes entries until the viewer has had that many patches, or there are no more. */
static bool advance_to(Cursor *cursor, int total, Refusal *refusal)
{
    while (cursor->position < cursor->journal.length) {
        if (!advance(cursor, refusal))
            return false;
        if (cursor->position < cursor->journal.length && is_known_to_reach(cursor, total))
            break;
    }
    return true;
}

json_t *stored_history_page(StoredJournal journal, History *history, int from, Refusal *refusal)
{
    Cursor cursor = {journal, history, 0};
    refusal_write(refusal, DAMAGED);
    start_below(&cursor, INT32_MAX);
    int total = advance_to(&cursor, INT32_MAX, refusal) ? history_total(history) : -1;
    if (total < 0)
        return NULL;
    from = history_clamp(from, total);
    start_below(&cursor, from);
    return advance_to(&cursor, from + HISTORY_PAGE, refusal) ? history_page_of(history, from, total)
                                                             : NULL;
}

typedef struct CheckpointJob {
    Job job;
    HostedTable *hosted;
    const Module *module; /* borrowed, since the loaded table may go meanwhile */
    Cursor cursor;
    bool has_failed;
    Refusal failure;
} CheckpointJob;

static bool write_next(Cursor *cursor, Refusal *refusal)
{
    Buffer bytes = {0};
    bool is_made =
        advance(cursor, refusal) && ((cursor->position % ENTRIES_A_CHECKPOINT == 0 &&
                                      history_checkpoint(cursor->history, &bytes) &&
                                      history_start_at(cursor->history, buffer_bytes(&bytes))) ||
                                     refuse(refusal, DAMAGED));
    Record record = {RECORD_CHECKPOINT, cursor->journal.table_id,
                     .digest = {cursor->position, buffer_bytes(&bytes)}};
    bool is_written = is_made && store_commit(cursor->journal.store, &record, 1, refusal);
    buffer_free(&bytes);
    return is_written;
}

static void write_checkpoints(Job *job)
{
    CheckpointJob *own = (CheckpointJob *)job;
    Cursor *cursor = &own->cursor;
    start_below(cursor, INT32_MAX);
    for (int i = 0;
         i < CHECKPOINTS_A_JOB && !own->has_failed && cursor->position < cursor->journal.length;
         i++)
        own->has_failed = !write_next(cursor, &own->failure);
}

/* After a failure, the next try comes when another checkpoint is due. */
static void finish_checkpoints(Job *job)
{
    CheckpointJob *own = (CheckpointJob *)job;
    HostedTable *hosted = own->hosted;
    if (own->has_failed)
        log_line("cannot write a checkpoint of table %s: %s", hosted->id.text, own->failure.reason);
    hosted->checkpoint_at = own->has_failed ? own->cursor.journal.length : own->cursor.position;
    hosted->is_checkpointing = false;
    history_free(own->cursor.history);
    library_return(hosted->host->library, own->module);
    free(own);
    checkpoints_update(hosted);
    hosted_table_leave(hosted);
}

void checkpoints_update(HostedTable *hosted)
{
    Host *host = hosted->host;
    int64_t due = hosted->told_length - hosted->told_length % ENTRIES_A_CHECKPOINT;
    const Table *table = hosted_table_plan(hosted);
    if (due <= hosted->checkpoint_at || hosted->is_checkpointing || !table || host->is_closing)
        return;
    const StoreWorker *exporter = store_pool_pick(&host->exporters);
    CheckpointJob *own = allocate(1, sizeof *own);
    *own = (CheckpointJob){.job = {.work = write_checkpoints, .finish = finish_checkpoints},
                           .hosted = hosted,
                           .cursor = {{exporter->store, hosted->id.text, due},
                                      history_begin(table, NO_SEAT, false, NULL),
                                      0}};
    library_borrow(host->library, module_hash(table_module(table)), NULL, &own->module, NULL);
    hosted->is_checkpointing = true;
    hosted->users++;
    worker_add(exporter->worker, &own->job);
}
