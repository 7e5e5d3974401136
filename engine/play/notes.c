#include "engine/play/notes.h"

#include "engine/expression/selection.h"

int note_with_number(const Table *table, int number, Seat seat)
{
    for (int slot = 0; slot < record_count(table, NOTE_RECORDS); slot++)
        if (note_at(table, slot)->number == number && knows_of_note(note_at(table, slot), seat))
            return slot;
    return NONE;
}

void write_note(Play *play, int slot, NotePlan plan, int minute)
{
    const Table *table = play->table;
    int number = plan.kind == NOTE_PRIVATE ? FIRST_PRIVATE_NOTE : 1, revision = 1;
    if (slot == NONE) {
        while (note_with_number(table, number, plan.seat) != NONE)
            number++;
        for (slot = 0;
             slot < record_count(table, NOTE_RECORDS) && note_at(table, slot)->kind != NOTE_NONE;)
            slot++;
    } else {
        number = note_at(table, slot)->number;
        revision = note_at(table, slot)->revision + 1;
    }
    Buffer words = {0};
    buffer_format(&words, "%s\n%s", plan.title, plan.text);
    emit(play, (Event){.kind = EVENT_NOTE,
                       .note = {slot, (int32_t)plan.kind, plan.seat, number, revision,
                                progress_of(table)->turn, minute},
                       .text = words.bytes});
    buffer_free(&words);
}

void write_first_notes(Play *play)
{
    const Game *game = play->table->game;
    for (const NotePlan *plan = game->notes; plan < game->notes + game->note_count; plan++)
        if ((plan->seat == NONE || table_has_seat(play->table, plan->seat)) &&
            holds_at(play->table, NO_SEAT, plan->when))
            write_note(play, NONE, *plan, 0);
}
