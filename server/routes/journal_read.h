/* A table request that goes on to read the table's whole journal, on an exporter's thread. */
#pragma once

#include "server/routes/table_request.h"

/* The first member of whatever describes it. */
typedef struct JournalRead {
    TableRequest table_request;
    Job job;
    /* On the loop: false after table_request_refuse, with nothing to free. */
    bool (*begin)(struct JournalRead *reading, Seat seat);
    /* On the thread. False when the journal is damaged. `write` fills `output`, or a file at
     * `place`; it may refuse the table request instead. Without `read`, it reads for itself. */
    bool (*read)(struct JournalRead *reading, const EntryRecord *entry);
    bool (*write)(struct JournalRead *reading);
    void (*end)(struct JournalRead *reading);
    const char *type, *file_ending; /* the latter for an answer that is to be saved */

    Store *store;
    Buffer output;
    char *place;          /* a scratch file, or NULL */
    const Module *module; /* borrowed, since the loaded table may go meanwhile */
    int64_t length;
    bool was_read;
} JournalRead;

/* Takes an allocated journal read with its functions and type set. The request needs a key. */
void journal_read_begin(JournalRead *reading, const RouteContext *context);
