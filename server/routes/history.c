#include "engine/view/history.h"

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/host/checkpoints.h"
#include "server/routes/journal_read.h"

typedef struct HistoryRead {
    JournalRead reading;
    History *history;
    int from;
} HistoryRead;

static bool begin_history(JournalRead *reading, Seat seat)
{
    HistoryRead *history_read = (HistoryRead *)reading;
    TableRequest *table_request = &reading->table_request;
    const char *from = request_query(table_request->request, "from", 0);
    if (from && !parse_int(from, &history_read->from)) {
        table_request_refuse(table_request, 400, "\"from\" must be a whole number.");
        return false;
    }
    history_read->history = history_begin(
        table_request->hosted->loaded->table, seat,
        same(request_query(table_request->request, "all", 0), "1"), &table_request->refusal);
    table_request->refused_with = history_read->history ? 0 : 409;
    return history_read->history;
}

static bool write_page(JournalRead *reading)
{
    const HistoryRead *history_read = (HistoryRead *)reading;
    TableRequest *table_request = &reading->table_request;
    StoredJournal journal = {reading->store, table_request->hosted->id.text, reading->length};
    json_t *page = stored_history_page(journal, history_read->history, history_read->from,
                                       &table_request->refusal);
    if (page)
        buffer_add_json(&reading->output, page);
    json_decref(page);
    return reading->output.size > 0;
}

static void end_history(JournalRead *reading)
{
    history_free(((HistoryRead *)reading)->history);
}

void answer_history(const RouteContext *context)
{
    HistoryRead *history_read = allocate(1, sizeof *history_read);
    history_read->reading = (JournalRead){.begin = begin_history,
                                          .write = write_page,
                                          .end = end_history,
                                          .type = "application/json"};
    journal_read_begin(&history_read->reading, context);
}
