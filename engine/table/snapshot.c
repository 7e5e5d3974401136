/* Stored form: the version, the shelves, the jottings, the past, the number of lines, the outcome,
 * the log, and a checksum. A record grows only at its end, and what an older one lacks is 0.
 * Version 1 has no sketches or notes, and in place of the next three only the seats' names.
 * In the past of version 2, a piece has no owner and no home. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/varint.h"
#include "engine/base/words.h"
#include "engine/table/event.h"

enum {
    SNAPSHOT_VERSION = 3,
    SECOND_PIECE_WIDTH = 20,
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
    for (ShelfName name = 0; name < SHELF_COUNT; name++) {
        const Shelf *shelf = &table->shelves[name];
        varint_add(snapshot, shelf->count);
        varint_add(snapshot, stored_width(table, name));
        for (int w = 0; w < shelf->count * shelf->width; w += shelf->width)
            record_add(snapshot, name, shelf->words + w, stored_width(table, name));
    }
    for (Jotting which = 0; which < JOTTING_COUNT; which++)
        varint_add_text(snapshot, jotting_at(table, which));
    past_snapshot(table, snapshot);
    varint_add(snapshot, table->log_total);
    varint_add_text(snapshot, table->outcome);
    Bytes log = log_recent(table);
    buffer_add(snapshot, log.bytes, log.size);

    unsigned char sum[CHECKSUM_SIZE];
    checksum(sum, snapshot->bytes + start, snapshot->size - start);
    buffer_add(snapshot, sum, sizeof sum);
}

static bool restore_shelf(Table *table, ShelfName name, Bytes *rest)
{
    Shelf *shelf = &table->shelves[name];
    int32_t count, width;
    if (!varint_take(rest, &count) || !varint_take(rest, &width) || width < 1 ||
        width > stored_width(table, name) || count < 0 || (size_t)count > rest->size)
        return false;
    if (name == SHELF_ZONES    ? count < table->game->zone_count
        : name == SHELF_NOTES  ? count < table->game->atlas.shared_count
        : name == SHELF_PIECES ? count < table->module->piece_count
                               : name < SHELF_HUNCHES && count != shelf->count)
        return false;
    shelf_start(table, name, (size_t)shelf->width * sizeof(int32_t), count);
    for (int w = 0; w < count * shelf->width; w += shelf->width)
        if (!record_take(rest, name, shelf->words + w, width))
            return false;
    return true;
}

static bool restore_jottings(Table *table, int first, int count, Bytes *rest)
{
    for (Jotting which = (Jotting)first; count-- > 0; which++) {
        const char *text;
        if (!varint_take_text(rest, &text))
            return false;
        if (!same(text, jotting_at(table, which)))
            set_jotting(table, which, text);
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
    for (ShelfName name = 0; name < (version == 1 ? SHELF_SKETCHES : SHELF_COUNT); name++)
        if (!restore_shelf(table, name, &rest))
            return false;
    int32_t lines = 0;
    int piece_width = version == 2 ? SECOND_PIECE_WIDTH : stored_width(table, SHELF_PIECES);
    bool sound = version == 1
                     ? restore_jottings(table, JOTTING_NAME, table->seat_count, &rest)
                     : restore_jottings(table, 0, JOTTING_COUNT, &rest) &&
                           past_read(table, &rest, piece_width) && varint_take(&rest, &lines);
    return sound && restore_words(&table->outcome, &rest) && restore_log(table, rest, lines);
}
