#include <string.h>

#include "engine/table/event.h"

enum {
    MOST_LINES = 10 * LOG_LINES, /* with the hushed ones */
    SLACK = 100, /* lines beyond either limit that may gather before the oldest go */
};

typedef struct Tail {
    Bytes lines;
    int count, hushed;
} Tail;

static bool is_too_long(int count, int hushed, int slack)
{
    return count - hushed > LOG_LINES + slack || count > MOST_LINES + slack;
}

static Tail tail_of(const Table *table)
{
    EventReader reader = {.rest = buffer_bytes(&table->log)};
    int count = table->log_count, hushed = table->log_hushed;
    for (Event line; is_too_long(count, hushed, 0) && event_read(&reader, &line); count--)
        hushed -= (line.say.audience & HUSHED) != 0;
    event_reader_free(&reader);
    return (Tail){reader.rest, count, hushed};
}

Bytes log_recent(const Table *table)
{
    return tail_of(table).lines;
}

void log_add(Table *table, const Event *line)
{
    if (is_too_long(table->log_count, table->log_hushed, SLACK)) {
        Tail tail = tail_of(table);
        memmove(table->log.bytes, tail.lines.bytes, tail.lines.size);
        buffer_truncate(&table->log, tail.lines.size);
        table->log_count = tail.count;
        table->log_hushed = tail.hushed;
    }
    event_write(&table->log, line);
    table->log_count++;
    table->log_hushed += (line->say.audience & HUSHED) != 0;
    table->log_total += !(line->say.audience & HUSHED);
}
