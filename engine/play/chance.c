#include "engine/play/chance.h"

#include <sodium.h>
#include <stdlib.h>

/* The numbers of one use of the table's randomness. */
typedef struct Stream {
    const Table *table;
    uint32_t use, blocks;
    unsigned char block[crypto_auth_hmacsha256_BYTES];
    size_t left;
} Stream;

static void write_be32(unsigned char *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (unsigned char)(value >> (24 - 8 * i));
}

static uint32_t next_word(Stream *stream)
{
    if (stream->left == 0) {
        unsigned char message[ENTROPY_SIZE + 8];
        for (int i = 0; i < ENTROPY_SIZE; i++)
            message[i] = (unsigned char)progress_of(stream->table)->mix[i];
        write_be32(message + ENTROPY_SIZE, stream->use);
        write_be32(message + ENTROPY_SIZE + 4, stream->blocks++);
        crypto_auth_hmacsha256(stream->block, message, sizeof message, stream->table->secret.bytes);
        stream->left = sizeof stream->block;
    }
    const unsigned char *b = stream->block + sizeof stream->block - stream->left;
    stream->left -= 4;
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

/* Words from the last, incomplete run of `bound` values are skipped: they would bias the result. */
static int next_below(Stream *stream, int bound)
{
    uint64_t limit = (1ULL << 32) - (1ULL << 32) % (uint32_t)bound;
    uint32_t word;
    do
        word = next_word(stream);
    while (word >= limit);
    return (int)(word % (uint32_t)bound);
}

static Stream next_stream(const Play *play)
{
    return (Stream){.table = play->table, .use = (uint32_t)progress_of(play->table)->chances};
}

static void use_up(Play *play, const Stream *stream, Purpose purpose, int bound, int result)
{
    emit(play, (Event){.kind = EVENT_CHANCE,
                       .chance = {(int32_t)stream->use, (int32_t)purpose, bound, result}});
}

int chance_below(Play *play, Purpose purpose, int bound)
{
    Stream stream = next_stream(play);
    int result = next_below(&stream, bound);
    use_up(play, &stream, purpose, bound, result);
    return result;
}

static void reorder(Play *play, int zone, int depth, const int32_t *pieces, int count, Ordering how)
{
    if (zone_is_pile(play->table, zone) && !zone_is_hidden(play->table, zone))
        play->shuffled_face_up = true;
    emit(play, (Event){.kind = EVENT_ORDER,
                       .order = {zone, depth, (int32_t)how},
                       .list = pieces,
                       .list_count = count});
}

void shuffle_pieces(Play *play, int zone, int depth, int count)
{
    if (count < 2)
        return;
    int32_t *all = zone_list(play->table, zone), *pieces = all + depth;
    Stream stream = next_stream(play);
    for (int i = count - 1; i > 0; i--) {
        int j = next_below(&stream, i + 1);
        int32_t piece = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = piece;
    }
    use_up(play, &stream, FOR_SHUFFLE, count, 0);
    reorder(play, zone, depth, pieces, count, BY_SHUFFLE);
    free(all);
}

void cut_pile(Play *play, int zone)
{
    int count = zone_at(play->table, zone)->count;
    if (count < 2)
        return;
    int lifted = 1 + chance_below(play, FOR_CUT, count - 1);
    int32_t *before = zone_list(play->table, zone), *after = allocate((size_t)count, sizeof *after);
    for (int i = 0; i < count; i++)
        after[i] = before[(i + lifted) % count];
    reorder(play, zone, 0, after, count, BY_CUT);
    free(before);
    free(after);
}

void reverse_pile(Play *play, int zone)
{
    int count = zone_at(play->table, zone)->count, left = count;
    if (count < 2)
        return;
    int32_t *pieces = allocate((size_t)count, sizeof *pieces);
    FOR_PIECES_IN (piece, play->table, zone)
        pieces[--left] = piece;
    reorder(play, zone, 0, pieces, count, BY_REVERSAL);
    free(pieces);
}

void roll_dice(Play *play, Seat seat, const int32_t *pieces, int count)
{
    const Table *table = play->table;
    Line line = line_of(SAY_ROLL, seat);
    for (int i = 0; i < count; i++)
        line.card_count += kind_of(table, pieces[i])->shape == SHAPE_DIE;
    int32_t *list = allocate(2 * (size_t)line.card_count, sizeof *list), *next = list;
    play->rolled = 0;
    play->roll_audience = EVERYONE;
    for (int i = 0; i < count; i++) {
        const Kind *kind = kind_of(table, pieces[i]);
        if (kind->shape != SHAPE_DIE)
            continue;
        int side = chance_below(play, FOR_ROLL, kind->side_count);
        emit(play, (Event){.kind = EVENT_POSE,
                           .pose = {pieces[i], false, side, piece_at(table, pieces[i])->angle}});
        play->rolled += next[line.card_count] = side + 1;
        *next++ = piece_at(table, pieces[i])->kind;
        play->roll_audience &= piece_at(table, pieces[i])->sight;
    }
    if (play->roll_audience != EVERYONE && !has_first_semantics(table))
        line.audience = play->roll_audience | HUSHED;
    if (line.card_count > 0)
        emit(play,
             (Event){
                 .kind = EVENT_SAY, .say = line, .list = list, .list_count = 2 * line.card_count});
    free(list);
}
