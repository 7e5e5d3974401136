/* The notes of a table. Undo leaves them alone. */
#pragma once

#include "engine/play/play.h"

/* The slot of the note that the seat knows by that number, or NONE. */
int note_with_number(const Table *table, int number, Seat seat);
/* Writes `plan` into that slot, or with NONE into a new note. `minute` may be 0. */
void write_note(Play *play, int slot, NotePlan plan, int minute);
/* Those that the game declares. */
void write_first_notes(Play *play);
