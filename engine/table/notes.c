/* The properties that have been set. Those of a piece are a chain, whose links are used again. */
#include <string.h>

#include "engine/table/event.h"

void forget_notes(Table *table, int piece)
{
    for (int next = piece_at(table, piece)->notes; next; next = note_at(table, next - 1)->next)
        edit_note(table, next - 1)->is_set = false;
}

static int free_note(Table *table, int piece)
{
    for (int next = piece_at(table, piece)->notes; next; next = note_at(table, next - 1)->next)
        if (!note_at(table, next - 1)->is_set)
            return next - 1;
    int note = shelf_extend(table, SHELF_NOTES);
    edit_note(table, note)->next = piece_at(table, piece)->notes;
    edit_piece(table, piece)->notes = note + 1;
    return note;
}

void apply_note(Table *table, const Event *event)
{
    int piece = event->note.piece, index = event->note.shared;
    Note note = {.is_set = true, .high = event->note.high, .low = event->note.low};
    if (piece != NO_PIECE) {
        edit_piece(table, piece); /* so that its look is worked out again */
        index = find_note(table, piece, name_of_note(&note));
        index = index == NONE ? free_note(table, piece) : index;
    }
    note.next = note_at(table, index)->next;
    memcpy(note.text, event->text, strnlen(event->text, NOTE_SIZE));
    *edit_note(table, index) = note;
}

void apply_style(Table *table, const Event *event)
{
    edit_piece(table, event->style.piece)->style = event->style.style;
}
