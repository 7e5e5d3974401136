/* Events about the people at a table rather than their game. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/table/event.h"

/* What was agreed to, or asked for, was about the table as it stood. */
void apply_undo_entry(Table *table, const Event *event)
{
    (void)event;
    if (progress_of(table)->open_save)
        edit_progress(table)->open_save = false;
    if (progress_of(table)->proposal.what == PROPOSE_UNDO)
        edit_progress(table)->proposal = (Proposal){0};
}

void apply_proposal(Table *table, const Event *event)
{
    edit_progress(table)->proposal = event->proposal;
}

void apply_terms(Table *table, const Event *event)
{
    edit_progress(table)->open_save = event->terms.open_save;
    edit_progress(table)->rematch = event->terms.rematch;
}

/* `people` has any one number for each person. Their first seat comes to stand for them. */
static void set_people(Table *table, const int *people)
{
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        Seat first = 0;
        while (people[first] != people[seat])
            first++;
        if (person_at(table, seat) != first)
            edit_seat_state(table, seat)->person = first == seat ? 0 : first + 1;
    }
}

static void list_people(const Table *table, int *people)
{
    for (Seat seat = 0; seat < table->seat_count; seat++)
        people[seat] = person_at(table, seat);
}

void apply_person(Table *table, const Event *event)
{
    int people[MAX_SEATS] = {0};
    list_people(table, people);
    people[event->seats.seat] = people[event->seats.other];
    set_people(table, people);
}

static void swap_people(Table *table, Seat seat, Seat other)
{
    SeatState *one = edit_seat_state(table, seat), *two = edit_seat_state(table, other), was = *one;
    one->contributed = two->contributed;
    two->contributed = was.contributed;
    memmove(one->entropy, two->entropy, sizeof was.entropy);
    memcpy(two->entropy, was.entropy, sizeof was.entropy);
    two->tenancy++;
    char *name = copy_string(text_in_slot(table, SLOT_NAME + seat));
    set_text_slot(table, SLOT_NAME + seat, text_in_slot(table, SLOT_NAME + other));
    set_text_slot(table, SLOT_NAME + other, name);
    free(name);
}

void apply_reseat(Table *table, const Event *event)
{
    Seat seat = event->seats.seat, other = event->seats.other;
    int people[MAX_SEATS] = {0};
    list_people(table, people);
    int leaving = people[seat];
    SeatState *seat_state = edit_seat_state(table, seat);
    seat_state->tenancy++;
    if (other == NO_SEAT) {
        seat_state->taken = seat_state->bot = seat_state->contributed = seat_state->votes = 0;
        set_text_slot(table, SLOT_NAME + seat, NULL);
        people[seat] = MAX_SEATS;
    } else {
        swap_people(table, seat, other);
        people[seat] = people[other];
        people[other] = leaving;
    }
    set_people(table, people);
}

void apply_sketch(Table *table, const Event *event)
{
    if (event->sketch.slot == record_count(table, SKETCH_RECORDS))
        append_record(table, SKETCH_RECORDS);
    Sketch *sketch = edit_sketch(table, event->sketch.slot);
    bool is_note = event->text && *event->text;
    *sketch = (Sketch){event->sketch.seat, is_note, event->sketch.x, event->sketch.y,
                       .count = is_note ? (int32_t)strlen(event->text) : event->list_count};
    for (int i = 0; i < sketch->count; i++)
        sketch->words[i] = is_note ? (unsigned char)event->text[i] : event->list[i];
}

void apply_note(Table *table, const Event *event)
{
    if (event->note.slot == record_count(table, NOTE_RECORDS))
        append_record(table, NOTE_RECORDS);
    Note *note = edit_note(table, event->note.slot);
    *note = (Note){event->note.kind,     event->note.seat, event->note.number,
                   event->note.revision, event->note.turn, .minute = event->note.minute};
    const char *title = event->text ? event->text : "";
    size_t size = strcspn(title, "\n");
    const char *text = title + size + (title[size] != '\0');
    memcpy(note->title, title, utf8_prefix(title, size < NOTE_TITLE_SIZE ? size : NOTE_TITLE_SIZE));
    memcpy(note->text, text, utf8_prefix(text, strnlen(text, NOTE_SIZE)));
}
