#include "server/host/hosted_table.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "server/host/presence.h"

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

HostedTable *hosted_table_if_open(const Host *host, const char *id)
{
    Token key = key_of(id);
    HostedTable **found = tfind(&key, &host->tables, compare_ids);
    return found ? *found : NULL;
}

HostedTable *hosted_table_enter(Host *host, const char *id)
{
    HostedTable *hosted = hosted_table_if_open(host, id);
    if (hosted) {
        if (hosted->users++ == 0)
            TAILQ_REMOVE(&host->idle_tables, hosted, idle_link);
        return hosted;
    }
    hosted = allocate(1, sizeof *hosted);
    *hosted = (HostedTable){.id = key_of(id), .host = host, .users = 1};
    if (!tsearch(hosted, &host->tables, compare_ids))
        abort();
    host->table_count++;
    return hosted;
}

const Table *hosted_table_plan(const HostedTable *hosted)
{
    const LoadedTable *loaded = hosted->loaded ? hosted->loaded : hosted->lent;
    return loaded ? loaded->table : NULL;
}

void hosted_table_forget(HostedTable *hosted)
{
    hosted->is_lent_stale = hosted->lent != NULL;
    loaded_table_free(hosted->loaded, hosted->host->library);
    hosted->loaded = NULL;
}

static void free_hosted_table(HostedTable *hosted)
{
    tdelete(hosted, &hosted->host->tables, compare_ids);
    hosted->host->table_count--;
    hosted_table_forget(hosted);
    presence_stop(hosted);
    free(hosted);
}

void hosted_table_leave(HostedTable *hosted)
{
    if (--hosted->users > 0)
        return;
    if (hosted->loaded && hosted->host->idle_ms > 0) {
        hosted->idle_since = uv_now(hosted->host->loop);
        TAILQ_INSERT_TAIL(&hosted->host->idle_tables, hosted, idle_link);
    } else {
        free_hosted_table(hosted);
    }
}

void hosted_tables_free_idle(Host *host, uint64_t for_ms)
{
    HostedTable *hosted;
    while ((hosted = TAILQ_FIRST(&host->idle_tables)) &&
           uv_now(host->loop) - hosted->idle_since >= for_ms) {
        TAILQ_REMOVE(&host->idle_tables, hosted, idle_link);
        free_hosted_table(hosted);
    }
}
