#include "server/routes/journal_read.h"

#include <stddef.h>

#include "server/base/log.h"
#include "server/store/folder.h"

enum {
    MAX_WAITING = 32
};

static JournalRead *journal_read_of(Job *job)
{
    return (JournalRead *)((char *)job - offsetof(JournalRead, job));
}

static void finish(JournalRead *reading)
{
    reading->end(reading);
    library_return(reading->table_request.hosted->host->library, reading->module);
    buffer_free(&reading->output);
    scratch_remove(reading->place);
    table_request_end(&reading->table_request);
}

static void look(TableRequest *table_request)
{
    JournalRead *reading = (JournalRead *)table_request;
    const HostedTable *hosted = table_request->hosted;
    Seat seat;
    if (store_pool_backlog(&hosted->host->exporters) >= MAX_WAITING)
        table_request_refuse(table_request, 503, "The server is busy reading journals. Try again.");
    else if (table_request_find_key(table_request, false, &seat) && reading->begin(reading, seat))
        library_borrow(hosted->host->library, module_hash(hosted->loaded->module), NULL,
                       &reading->module, NULL);
    reading->length = hosted->loaded->length;
}

static bool read_entry(void *context, const Record *record, Refusal *refusal)
{
    JournalRead *reading = context;
    const EntryRecord *entry = &record->entry;
    return entry->position > reading->length || entry->events.size == 0 ||
           reading->read(reading, entry) || refuse(refusal, "its journal is damaged");
}

static void read_journal(Job *job)
{
    JournalRead *reading = journal_read_of(job);
    const HostedTable *hosted = reading->table_request.hosted;
    Refusal *refusal = &reading->table_request.refusal;
    refusal_write(refusal, "its journal is damaged");
    reading->was_read = (!reading->read || store_read(reading->store, RECORD_ENTRY, hosted->id.text,
                                                      0, read_entry, reading, refusal)) &&
                        reading->write(reading);
}

static void send_output(Job *job)
{
    JournalRead *reading = journal_read_of(job);
    const char *id = reading->table_request.hosted->id.text;
    Buffer disposition = {0};
    if (reading->file_ending)
        buffer_format(&disposition, "attachment; filename=\"%s.%s\"", id, reading->file_ending);
    if (reading->table_request.refused_with) {
        request_fail(reading->table_request.request, reading->table_request.refused_with, "%s",
                     reading->table_request.refusal.reason);
    } else if (reading->was_read) {
        request_answer(reading->table_request.request,
                       (Answer){200, reading->type, buffer_bytes(&reading->output),
                                .header_name = "Content-Disposition",
                                .header_value = disposition.bytes, .place = reading->place,
                                .is_temporary = true});
    } else {
        log_line("cannot read table %s: %s", id, reading->table_request.refusal.reason);
        request_fail(reading->table_request.request, 503,
                     "The server cannot read this table's journal.");
    }
    buffer_free(&disposition);
    finish(reading);
}

static void queue(TableRequest *table_request, bool is_sound)
{
    JournalRead *reading = (JournalRead *)table_request;
    reading->job = (Job){.work = read_journal, .finish = send_output};
    if (!is_sound) {
        finish(reading);
        return;
    }
    const StoreWorker *exporter = store_pool_pick(&table_request->hosted->host->exporters);
    reading->store = exporter->store;
    worker_add(exporter->worker, &reading->job);
}

void journal_read_begin(JournalRead *reading, const RouteContext *context)
{
    reading->table_request = (TableRequest){.look = look, .go_on = queue};
    table_request_begin(&reading->table_request, context);
}
