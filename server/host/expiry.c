#include "server/host/expiry.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "engine/base/words.h"
#include "server/base/log.h"
#include "server/host/hosted_table.h"
#include "server/store/steady_time.h"

enum {
    HOUR = 3600,
    MOST_AT_ONCE = 100, /* since the actions of other tables wait for that commit */
};

typedef struct ExpirySearch {
    Job job;
    Host *host;
    Store *store;
    int64_t age; /* in seconds, at which a table is abandoned */
    int64_t cutoff, leap;
    Buffer ids; /* each with its NUL */
    bool was_read;
    Refusal refusal;
} ExpirySearch;

int touch_interval(const Host *host)
{
    return host->expiry_seconds > 0 && host->expiry_seconds < 10 * HOUR ? host->expiry_seconds / 10
                                                                        : HOUR;
}

static bool note_table(void *ids, const Record *record, Refusal *refusal)
{
    (void)refusal;
    buffer_format(ids, "%s%c", record->mention.table_id, '\0');
    return true;
}

static void search_store(Job *job)
{
    ExpirySearch *search = (ExpirySearch *)job;
    SteadyTime now;
    search->was_read = steady_time(search->store, time(NULL), search->age, &now, &search->refusal);
    if (!search->was_read)
        return;
    search->leap = now.leap;
    search->cutoff = now.seconds - search->age;
    search->was_read = store_read(search->store, RECORD_STALE, "", search->cutoff, note_table,
                                  &search->ids, &search->refusal);
}

static void erase_found(Job *job)
{
    ExpirySearch *search = (ExpirySearch *)job;
    Host *host = search->host;
    int count = 0;
    for (size_t at = 0; at < search->ids.size && count < MOST_AT_ONCE;
         at += strlen(search->ids.bytes + at) + 1)
        count += hosted_table_erase(host, search->ids.bytes + at, search->cutoff);
    if (!search->was_read)
        log_line("cannot look for abandoned tables: %s", search->refusal.reason);
    if (search->leap > 0)
        log_line("the clock is %.1f days further than when the server last looked; in case it is "
                 "wrong, --expire counts that time only after its period has passed once more",
                 (double)search->leap / (24 * HOUR));
    if (count > 0)
        log_note("erasing %d abandoned tables", count);
    host->next_expiry =
        uv_now(host->loop) + (count == MOST_AT_ONCE ? 0 : (uint64_t)touch_interval(host) * 1000);
    buffer_free(&search->ids);
    free(search);
}

void expire_tables(Host *host)
{
    if (host->expiry_seconds == 0 || host->is_closing || uv_now(host->loop) < host->next_expiry)
        return;
    host->next_expiry = UINT64_MAX;
    const StoreWorker *exporter = store_pool_pick(&host->exporters);
    ExpirySearch *search = allocate(1, sizeof *search);
    *search = (ExpirySearch){{.work = search_store, .finish = erase_found},
                             host,
                             exporter->store,
                             .age = (int64_t)host->expiry_seconds + touch_interval(host)};
    worker_add(exporter->worker, &search->job);
}
