/* The past that undo can return to. It follows from the events alone, so replay rebuilds it.
 * An entry is a run of records: type, index, whether it is new, and its words; or for a text
 * IN_TEXT_SLOT, its slot and its text. It begins with IN_LOG and the number of lines before it,
 * unless it comes from a snapshot of version 4 or less. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/varint.h"
#include "engine/table/event.h"

enum {
    IN_TEXT_SLOT = -1,
    IN_LOG = -2,
};

typedef struct OldRecord {
    int32_t type, index, is_new;
    union {
        int32_t words[MAX_RECORD_WORDS];
        Progress progress;
        SeatState seat_state;
        Piece piece;
    };
    const char *text;
} OldRecord;

/* Of the table and of a seat, undo restores only what belongs to the game. */
static int words_kept(const Table *table, RecordType type)
{
    return type == PROGRESS_RECORD || type == SEAT_RECORDS ? 3 : stored_width(table, type);
}

static bool take_old_record_of(const Table *table, Bytes *rest, OldRecord *old, int piece_width)
{
    if (!varint_take(rest, &old->type) || !varint_take(rest, &old->index))
        return false;
    if (old->type == IN_LOG)
        return true;
    if (old->type == IN_TEXT_SLOT)
        return varint_take_text(rest, &old->text);
    RecordType type = (RecordType)old->type;
    return varint_take(rest, &old->is_new) &&
           record_take(rest, type, old->words,
                       type == PIECE_RECORDS ? piece_width : words_kept(table, type));
}

static bool take_old_record(const Table *table, Bytes *rest, OldRecord *old)
{
    return take_old_record_of(table, rest, old, words_kept(table, PIECE_RECORDS));
}

static void add_record(const Table *table, Buffer *records, RecordType type, int index, bool is_new,
                       const int32_t *words)
{
    varint_add(records, (int32_t)type);
    varint_add(records, index);
    varint_add(records, is_new);
    record_add(records, type, words, words_kept(table, type));
}

static void add_text(Buffer *records, int slot, const char *text)
{
    varint_add(records, IN_TEXT_SLOT);
    varint_add(records, slot);
    varint_add_text(records, text);
}

static void add_line_count(Buffer *records, int lines)
{
    varint_add(records, IN_LOG);
    varint_add(records, lines);
}

/* Marks the records that the entry already has, whose older state is the one to keep. */
static void cross_off(Table *table, const UndoEntry *undo_entry, uint64_t *saved_slots)
{
    Bytes rest = buffer_bytes(&undo_entry->records);
    for (OldRecord old; take_old_record(table, &rest, &old);)
        if (old.type == IN_TEXT_SLOT)
            *saved_slots &= ~(1ULL << old.index);
        else if (old.type != IN_LOG)
            table->records[old.type].on_trail[old.index] = false;
}

static UndoEntry *add_undo_entry(Table *table, Seat seat)
{
    if (table->past_count == UNDO_DEPTH) {
        UndoEntry oldest = table->past[0];
        memmove(table->past, table->past + 1, (UNDO_DEPTH - 1) * sizeof oldest);
        buffer_truncate(&oldest.records, 0);
        table->past[UNDO_DEPTH - 1] = (UndoEntry){seat, .records = oldest.records};
    } else {
        table->past = reallocate(table->past, (size_t)table->past_count + 1, sizeof(UndoEntry));
        table->past[table->past_count++] = (UndoEntry){.seat = seat};
    }
    return &table->past[table->past_count - 1];
}

void past_keep(Table *table, Seat seat, bool has_told, int lines_before)
{
    const Trail *trail = &table->trail;
    if (seat == NO_SEAT && table->past_count == 0)
        return;
    UndoEntry *undo_entry =
        seat == NO_SEAT ? &table->past[table->past_count - 1] : add_undo_entry(table, seat);
    Buffer *records = &undo_entry->records;
    uint64_t saved_slots = trail->saved_slots;
    undo_entry->has_told |= has_told;
    if (seat != NO_SEAT)
        add_line_count(records, lines_before);
    cross_off(table, undo_entry, &saved_slots);
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++) {
        RecordArray *type = &table->records[saved->type];
        bool is_known = !type->on_trail[saved->index];
        type->on_trail[saved->index] = true;
        if (is_known || saved->type == SKETCH_RECORDS || saved->type == NOTE_RECORDS)
            continue;
        add_record(table, records, saved->type, saved->index, saved->index >= type->count_before,
                   trail->words + saved->copy);
    }
    for (int slot = 0; slot < SLOT_NAME; slot++)
        if (saved_slots >> slot & 1)
            add_text(records, slot, trail->texts[slot]);
}

static void restore(Table *table, const OldRecord *old)
{
    if (old->type == IN_TEXT_SLOT) {
        set_text_slot(table, (TextSlot)old->index, old->text);
    } else if (old->type == PROGRESS_RECORD) {
        edit_progress(table)->turn = old->progress.turn;
        edit_progress(table)->active = old->progress.active;
    } else if (old->type == SEAT_RECORDS) {
        SeatState *seat_state = edit_seat_state(table, old->index);
        seat_state->votes = (seat_state->votes & ~(1 << VOTE_END_TURN)) |
                            (old->seat_state.votes & 1 << VOTE_END_TURN);
        seat_state->chosen = old->seat_state.chosen;
    } else if (old->is_new && old->type == ZONE_RECORDS) {
        *edit_zone(table, old->index) =
            (Zone){.top = NO_PIECE, .bottom = NO_PIECE, .looker = NO_SEAT};
    } else if (old->is_new && old->type == PIECE_RECORDS) {
        *edit_piece(table, old->index) = (Piece){.zone = NONE}; /* trail_keep drops it */
    } else {
        memcpy(edit_record(table, (RecordType)old->type, old->index), old->words,
               (size_t)table->records[old->type].width * sizeof(int32_t));
    }
}

void past_restore(Table *table, int count, bool for_good)
{
    for (int i = table->past_count - 1, last = table->past_count - count; i >= last; i--) {
        Bytes rest = buffer_bytes(&table->past[i].records);
        for (OldRecord old; take_old_record(table, &rest, &old);)
            if (old.type != IN_LOG)
                restore(table, &old);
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

int entries_to_undo(const Table *table, Seat seat)
{
    for (int i = table->past_count - 1; i >= 0; i--)
        if (person_at(table, table->past[i].seat) == person_at(table, seat))
            return table->past_count - i;
    return 0;
}

int lines_to_undo(const Table *table, int entries)
{
    OldRecord first;
    Bytes rest = buffer_bytes(&table->past[table->past_count - entries].records);
    return take_old_record(table, &rest, &first) && first.type == IN_LOG
               ? table->log_total - first.index
               : 0;
}

void past_snapshot(const Table *table, Buffer *snapshot)
{
    varint_add(snapshot, table->past_count);
    for (const UndoEntry *step = table->past; step < table->past + table->past_count; step++) {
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
        UndoEntry *undo_entry = add_undo_entry(table, seat);
        undo_entry->has_told = has_told;
        Bytes stored = {rest->bytes, (size_t)size};
        for (OldRecord old; take_old_record_of(table, &stored, &old, piece_width);)
            if (old.type == IN_TEXT_SLOT)
                add_text(&undo_entry->records, old.index, old.text);
            else if (old.type == IN_LOG)
                add_line_count(&undo_entry->records, old.index);
            else
                add_record(table, &undo_entry->records, (RecordType)old.type, old.index, old.is_new,
                           old.words);
        *rest = (Bytes){rest->bytes + size, rest->size - (size_t)size};
    }
    return true;
}
