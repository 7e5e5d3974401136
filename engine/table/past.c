/* The past that undo can return to. It follows from the events alone, so replay rebuilds it.
 * A footstep is a run of records: shelf, index, whether it is new, and its words; or for a jotting
 * JOTTED, its slot and its text. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/varint.h"
#include "engine/table/event.h"

enum {
    JOTTED = -1,
};

typedef struct Relic {
    int32_t shelf, index, is_new;
    union {
        int32_t words[MAX_RECORD_WORDS];
        Progress progress;
        Chair chair;
        Piece piece;
    };
    const char *text;
} Relic;

/* Of the table and of a chair, undo restores only what belongs to the game. */
static int words_kept(const Table *table, ShelfName shelf)
{
    return shelf == SHELF_PROGRESS || shelf == SHELF_CHAIRS ? 3 : stored_width(table, shelf);
}

static bool take_relic_of(const Table *table, Bytes *rest, Relic *relic, int piece_width)
{
    if (!varint_take(rest, &relic->shelf) || !varint_take(rest, &relic->index))
        return false;
    if (relic->shelf == JOTTED)
        return varint_take_text(rest, &relic->text);
    ShelfName shelf = (ShelfName)relic->shelf;
    return varint_take(rest, &relic->is_new) &&
           record_take(rest, shelf, relic->words,
                       shelf == SHELF_PIECES ? piece_width : words_kept(table, shelf));
}

static bool take_relic(const Table *table, Bytes *rest, Relic *relic)
{
    return take_relic_of(table, rest, relic, words_kept(table, SHELF_PIECES));
}

static void add_record(const Table *table, Buffer *records, ShelfName shelf, int index, bool is_new,
                       const int32_t *words)
{
    varint_add(records, (int32_t)shelf);
    varint_add(records, index);
    varint_add(records, is_new);
    record_add(records, shelf, words, words_kept(table, shelf));
}

static void add_text(Buffer *records, int slot, const char *text)
{
    varint_add(records, JOTTED);
    varint_add(records, slot);
    varint_add_text(records, text);
}

/* Marks the records that the footstep already has, whose older state is the one to keep. */
static void cross_off(Table *table, const Footstep *footstep, uint64_t *jotted)
{
    Bytes rest = buffer_bytes(&footstep->records);
    for (Relic relic; take_relic(table, &rest, &relic);)
        if (relic.shelf == JOTTED)
            *jotted &= ~(1ULL << relic.index);
        else
            table->shelves[relic.shelf].on_trail[relic.index] = false;
}

static Footstep *add_footstep(Table *table, Seat seat)
{
    if (table->past_count == UNDO_DEPTH) {
        Footstep oldest = table->past[0];
        memmove(table->past, table->past + 1, (UNDO_DEPTH - 1) * sizeof oldest);
        buffer_truncate(&oldest.records, 0);
        table->past[UNDO_DEPTH - 1] = (Footstep){seat, .records = oldest.records};
    } else {
        table->past = reallocate(table->past, (size_t)table->past_count + 1, sizeof(Footstep));
        table->past[table->past_count++] = (Footstep){.seat = seat};
    }
    return &table->past[table->past_count - 1];
}

void past_keep(Table *table, Seat seat, bool has_told)
{
    const Trail *trail = &table->trail;
    if (seat == NO_SEAT && table->past_count == 0)
        return;
    Footstep *footstep =
        seat == NO_SEAT ? &table->past[table->past_count - 1] : add_footstep(table, seat);
    Buffer *records = &footstep->records;
    uint64_t jotted = trail->jotted;
    footstep->has_told |= has_told;
    cross_off(table, footstep, &jotted);
    for (const Footprint *print = trail->footprints; print < trail->footprints + trail->count;
         print++) {
        Shelf *shelf = &table->shelves[print->shelf];
        bool is_known = !shelf->on_trail[print->index];
        shelf->on_trail[print->index] = true;
        if (is_known || print->shelf == SHELF_SKETCHES)
            continue;
        add_record(table, records, print->shelf, print->index, print->index >= shelf->count_before,
                   trail->words + print->copy);
    }
    for (int slot = 0; slot < JOTTING_NAME; slot++)
        if (jotted >> slot & 1)
            add_text(records, slot, trail->jottings[slot]);
}

static void restore(Table *table, const Relic *relic)
{
    if (relic->shelf == JOTTED) {
        set_jotting(table, (Jotting)relic->index, relic->text);
    } else if (relic->shelf == SHELF_PROGRESS) {
        edit_progress(table)->turn = relic->progress.turn;
        edit_progress(table)->active = relic->progress.active;
    } else if (relic->shelf == SHELF_CHAIRS) {
        Chair *chair = edit_chair(table, relic->index);
        chair->votes =
            (chair->votes & ~(1 << VOTE_END_TURN)) | (relic->chair.votes & 1 << VOTE_END_TURN);
        chair->chosen = relic->chair.chosen;
    } else if (relic->is_new && relic->shelf == SHELF_ZONES) {
        *edit_zone(table, relic->index) =
            (Zone){.top = NO_PIECE, .bottom = NO_PIECE, .looker = NO_SEAT};
    } else if (relic->is_new && relic->shelf == SHELF_PIECES) {
        *edit_piece(table, relic->index) = (Piece){.zone = NONE}; /* trail_keep drops it */
    } else {
        memcpy(shelf_edit(table, (ShelfName)relic->shelf, relic->index), relic->words,
               (size_t)table->shelves[relic->shelf].width * sizeof(int32_t));
    }
}

void past_restore(Table *table, int count, bool for_good)
{
    for (int i = table->past_count - 1, last = table->past_count - count; i >= last; i--) {
        Bytes rest = buffer_bytes(&table->past[i].records);
        for (Relic relic; take_relic(table, &rest, &relic);)
            restore(table, &relic);
        if (for_good)
            buffer_free(&table->past[--table->past_count].records);
    }
}

void past_forget(Table *table)
{
    while (table->past_count > 0)
        buffer_free(&table->past[--table->past_count].records);
    free(table->past);
    table->past = NULL;
}

int footsteps_to_undo(const Table *table, Seat seat)
{
    for (int i = table->past_count - 1; i >= 0; i--)
        if (person_at(table, table->past[i].seat) == person_at(table, seat))
            return table->past_count - i;
    return 0;
}

void past_snapshot(const Table *table, Buffer *snapshot)
{
    varint_add(snapshot, table->past_count);
    for (const Footstep *step = table->past; step < table->past + table->past_count; step++) {
        varint_add(snapshot, step->seat);
        varint_add(snapshot, step->has_told);
        varint_add(snapshot, (int32_t)step->records.size);
        buffer_add(snapshot, step->records.bytes, step->records.size);
    }
}

bool past_read(Table *table, Bytes *rest, int piece_width)
{
    int32_t count, seat, has_told, size;
    past_forget(table);
    if (!varint_take(rest, &count))
        return false;
    while (count-- > 0) {
        if (!varint_take(rest, &seat) || !varint_take(rest, &has_told) ||
            !varint_take(rest, &size) || size < 0 || (size_t)size > rest->size)
            return false;
        Footstep *footstep = add_footstep(table, seat);
        footstep->has_told = has_told;
        Bytes stored = {rest->bytes, (size_t)size};
        for (Relic relic; take_relic_of(table, &stored, &relic, piece_width);)
            if (relic.shelf == JOTTED)
                add_text(&footstep->records, relic.index, relic.text);
            else
                add_record(table, &footstep->records, (ShelfName)relic.shelf, relic.index,
                           relic.is_new, relic.words);
        *rest = (Bytes){rest->bytes + size, rest->size - (size_t)size};
    }
    return true;
}
