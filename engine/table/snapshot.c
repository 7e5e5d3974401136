/* Stored form: the version, the records, the text slots, the past, the number of lines, the
 * outcome, the log, and a checksum. A record grows only at its end, and what an older one lacks is
 * 0. Version 1 has no sketches or variables, and in place of the next three only the seats' names.
 * Version 3 has no notes, and the past of version 4 counts no lines. A piece is as wide in the past
 * as it is among the records. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/varint.h"
#include "engine/base/words.h"
#include "engine/table/event.h"

enum {
    SNAPSHOT_VERSION = 5,
    CHECKSUM_SIZE = 16,
};

static void checksum(unsigned char *sum, const char *bytes, size_t size)
{
    crypto_generichash(sum, CHECKSUM_SIZE, (const unsigned char *)bytes, size, NULL, 0);
}

void table_snapshot(const Table *table, Buffer *snapshot)
{
    size_t start = snapshot->size;
    varint_add(snapshot, SNAPSHOT_VERSION);
    for (RecordType name = 0; name < RECORD_TYPE_COUNT; name++) {
        const RecordArray *array = &table->records[name];
        if (!table_has_time_for(table, (int64_t)array->count * array->width))
            return;
        varint_add(snapshot, array->count);
        varint_add(snapshot, stored_width(table, name));
        for (int w = 0; w < array->count * array->width; w += array->width)
            record_add(snapshot, name, array->words + w, stored_width(table, name));
    }
    for (TextSlot which = 0; which < SLOT_COUNT; which++)
        varint_add_text(snapshot, text_in_slot(table, which));
    past_snapshot(table, snapshot);
    varint_add(snapshot, table->log_total);
    varint_add_text(snapshot, table->outcome);
    Bytes log = log_recent(table);
    buffer_add(snapshot, log.bytes, log.size);

    unsigned char sum[CHECKSUM_SIZE];
    checksum(sum, snapshot->bytes + start, snapshot->size - start);
    buffer_add(snapshot, sum, sizeof sum);
}

static bool restore_records(Table *table, RecordType name, Bytes *rest, int *piece_width)
{
    RecordArray *array = &table->records[name];
    int32_t count, width;
    if (!varint_take(rest, &count) || !varint_take(rest, &width) || width < 1 ||
        width > stored_width(table, name) || count < 0 || (size_t)count > rest->size)
        return false;
    if (name == ZONE_RECORDS       ? count < table->game->zone_count
        : name == VARIABLE_RECORDS ? count < table->game->atlas.shared_count
        : name == PIECE_RECORDS    ? count < table->module->piece_count
                                   : name < RANGE_RECORDS && count != array->count)
        return false;
    if (name == PIECE_RECORDS)
        *piece_width = width;
    start_records(table, name, (size_t)array->width * sizeof(int32_t), count);
    for (int w = 0; w < count * array->width; w += array->width)
        if (!record_take(rest, name, array->words + w, width))
            return false;
    return true;
}

static bool restore_texts(Table *table, int first, int count, Bytes *rest)
{
    for (TextSlot which = (TextSlot)first; count-- > 0; which++) {
        const char *text;
        if (!varint_take_text(rest, &text))
            return false;
        if (!same(text, text_in_slot(table, which)))
            set_text_slot(table, which, text);
    }
    return true;
}

static bool restore_words(char **place, Bytes *rest)
{
    const char *text;
    if (!varint_take_text(rest, &text))
        return false;
    free(*place);
    *place = *text ? copy_string(text) : NULL;
    return true;
}

static bool restore_log(Table *table, Bytes lines, int total)
{
    buffer_truncate(&table->log, 0);
    table->log_count = table->log_hushed = table->log_total = 0;
    EventReader reader = {.rest = lines};
    for (Event line; event_read(&reader, &line);)
        log_add(table, &line);
    event_reader_free(&reader);
    table->log_total = total > 0 ? total : table->log_total;
    return !reader.damaged;
}

bool table_restore(Table *table, Bytes snapshot)
{
    unsigned char sum[CHECKSUM_SIZE];
    if (snapshot.size < sizeof sum)
        return false;
    Bytes rest = {snapshot.bytes, snapshot.size - sizeof sum};
    checksum(sum, rest.bytes, rest.size);
    int32_t version;
    if (memcmp(sum, rest.bytes + rest.size, sizeof sum) != 0 || !varint_take(&rest, &version) ||
        version < 1 || version > SNAPSHOT_VERSION)
        return false;
    int piece_width = 0;
    RecordType end = version == 1 ? SKETCH_RECORDS : version < 4 ? NOTE_RECORDS : RECORD_TYPE_COUNT;
    for (RecordType name = 0; name < end; name++)
        if (!restore_records(table, name, &rest, &piece_width))
            return false;
    int32_t lines = 0;
    bool sound = version == 1
                     ? restore_texts(table, SLOT_NAME, table->seat_count, &rest)
                     : restore_texts(table, 0, SLOT_COUNT, &rest) &&
                           past_read(table, &rest, piece_width) && varint_take(&rest, &lines);
    return sound && restore_words(&table->outcome, &rest) && restore_log(table, rest, lines);
}
