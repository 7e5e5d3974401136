#include <string.h>

#include "engine/base/varint.h"
#include "engine/state/state.h"

/* In the order in which they are stored. */
// clang-format off
#define PIECE_FIELDS(DO) \
    DO(kind) DO(zone) DO(above) DO(below) DO(x) DO(y) DO(z) DO(angle) DO(side) DO(down) DO(chosen) \
    DO(handle) DO(follow) DO(sight) DO(cloak) DO(variables) DO(style) DO(old_zone) DO(old_x) DO(old_y) \
    DO(owner) DO(home) DO(carrier)
// clang-format on

#define AS_PLACE(field) PIECE_##field,
enum {
    PIECE_FIELDS(AS_PLACE) PIECE_WIDTH
};

int stored_width(const Table *table, RecordType name)
{
    return name == PIECE_RECORDS ? PIECE_WIDTH : table->records[name].width;
}

void record_add(Buffer *buffer, RecordType name, const int32_t *record, int width)
{
    int32_t numbers[PIECE_WIDTH];
    if (name == PIECE_RECORDS) {
        Piece piece;
        memcpy(&piece, record, sizeof piece);
#define AS_READING(field) numbers[PIECE_##field] = piece.field;
        PIECE_FIELDS(AS_READING)
        record = numbers;
    }
    for (int i = 0; i < width; i++)
        varint_add(buffer, record[i]);
}

bool record_take(Bytes *rest, RecordType name, int32_t *record, int width)
{
    int32_t numbers[PIECE_WIDTH] = {0};
    for (int i = 0; i < width; i++)
        if (!varint_take(rest, name == PIECE_RECORDS ? &numbers[i] : &record[i]))
            return false;
    if (name == PIECE_RECORDS) {
#define AS_SETTING(field) .field = numbers[PIECE_##field],
        memcpy(record, &(Piece){PIECE_FIELDS(AS_SETTING)}, sizeof(Piece));
    }
    return true;
}
