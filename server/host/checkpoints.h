/* A table's checkpoints, from which a page of its history is made without the entries before.
 * A worker makes them from the stored journal, behind the play. They only save time: where one is
 * missing or damaged, the entries give the same page. */
#pragma once

#include "engine/view/history.h"
#include "server/host/hosted_table.h"

/* Begins to make those that are due. To be called after a load and after a commit. */
void checkpoints_update(HostedTable *hosted);

/* The first `length` entries of a table's journal. */
typedef struct StoredJournal {
    Store *store;
    const char *table_id;
    int64_t length;
} StoredJournal;

/* history_page for a history without entries. It blocks. NULL, with a refusal, when it fails. */
json_t *stored_history_page(StoredJournal journal, History *history, int from, Refusal *refusal);
