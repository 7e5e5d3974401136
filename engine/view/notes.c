/* The notes that a viewer knows of. */
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/view/parts.h"

static int compare_numbers(const void *a, const void *b)
{
    return (*(const Note *const *)a)->number - (*(const Note *const *)b)->number;
}

static void put_note(const Table *table, json_t *notes, const Note *note, Seat viewer)
{
    json_t *part = put_object(notes, digits_of(note->number).text);
    put_string(part, "kind", note_kind_names[note->kind]);
    put_string(part, "seat", note->seat == NO_SEAT ? NULL : table_seat_id(table, note->seat));
    json_object_set_new(part, "title", json_string((const char *)note->title));
    if (note->kind != NOTE_SEALED || (note->seat == viewer && viewer != NO_SEAT))
        json_object_set_new(part, "text", json_string((const char *)note->text));
    put_int(part, "revision", note->revision);
    put_nonzero(part, "turn", note->turn);
    put_nonzero(part, "minute", note->minute);
}

/* In the order of their numbers, since that of the slots could tell of private ones. */
static json_t *list_notes(const Table *table, Seat viewer, bool is_before)
{
    int total = record_count(table, NOTE_RECORDS), count = 0;
    const Note **known = allocate((size_t)total, sizeof(const Note *));
    for (int slot = 0; slot < total; slot++) {
        known[count] = is_before ? record_before(table, NOTE_RECORDS, slot) : note_at(table, slot);
        count += knows_of_note(known[count], viewer);
    }
    qsort(known, (size_t)count, sizeof(const Note *), compare_numbers);
    json_t *notes = json_object();
    for (int i = 0; i < count; i++)
        put_note(table, notes, known[i], viewer);
    free(known);
    return notes;
}

json_t *part_notes(const Table *table, Seat viewer)
{
    return list_notes(table, viewer, false);
}

void put_changed_notes(const Table *table, json_t *patch, Seat viewer)
{
    bool is_touched = false;
    for (int slot = 0; slot < record_count(table, NOTE_RECORDS); slot++)
        is_touched |= table->records[NOTE_RECORDS].on_trail[slot];
    if (!is_touched)
        return;
    json_t *before = list_notes(table, viewer, true), *after = list_notes(table, viewer, false),
           *changed = json_object(), *note;
    const char *number;
    json_object_foreach (before, number, note)
        if (!json_object_get(after, number))
            json_object_set_new(changed, number, json_null());
    json_object_foreach (after, number, note)
        if (!json_equal(note, json_object_get(before, number)))
            json_object_set(changed, number, note);
    put_filled(patch, "notes", changed);
    json_decref(before);
    json_decref(after);
}
