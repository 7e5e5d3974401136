/* Notes: public ones, which every seat may change; private ones; and sealed ones, which nobody may.
 */
#include <string.h>

#include "engine/action/request.h"
#include "engine/base/words.h"
#include "engine/play/notes.h"

enum {
    NOTES_OF_A_KIND = 30, /* public ones; a seat's private ones; its sealed and revealed ones */
    LAST_MINUTE = 1 << 29,
};

/* NONE after failing the play. */
static int field_note(Request *request)
{
    int number = field_number(request, "note", 1, 2 * MAX_NOTES, 0);
    int slot = note_with_number(request->table, number, request->seat);
    if (slot == NONE)
        play_fail(request->play, WHY_NOTE_GONE);
    return request->play->failed ? NONE : slot;
}

static bool is_prose(const json_t *given)
{
    const char *text = json_string_value(given);
    if (!text || strlen(text) != json_string_length(given) || strlen(text) > NOTE_SIZE)
        return false;
    for (const char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t')
            return false;
    return true;
}

static int count_like(const Table *table, NotePlan plan)
{
    int count = 0;
    for (int slot = 0; slot < record_count(table, NOTE_RECORDS); slot++) {
        const Note *note = note_at(table, slot);
        NoteKind kind = note->kind == NOTE_REVEALED ? NOTE_SEALED : (NoteKind)note->kind;
        count += kind == plan.kind && (kind == NOTE_PUBLIC || note->seat == plan.seat);
    }
    return count;
}

static void announce(Request *request, Verb verb, const char *title)
{
    Line line = line_of(verb, request->seat);
    line.alert = verb == SAY_UNSEAL;
    say(request->play, line, title);
}

void act_note(Request *request)
{
    Play *play = request->play;
    const json_t *title = json_object_get(request->fields, "title"),
                 *text = json_object_get(request->fields, "text");
    int slot = has_field(request, "note") ? field_note(request) : NONE;
    const Note *old = slot == NONE ? NULL : note_at(request->table, slot);
    NotePlan plan = {(NoteKind)(old ? old->kind : field_word(request, "kind", note_kind_names)),
                     request->seat, json_string_value(title), json_string_value(text), NULL};
    int minute = field_number(request, "minute", 0, LAST_MINUTE, 0);
    if (old && plan.kind >= NOTE_SEALED)
        play_fail(play, WHY_NOTE_SEALED);
    else if (plan.kind == NOTE_NONE || plan.kind == NOTE_REVEALED ||
             !is_line(title, NOTE_TITLE_SIZE) || strlen(plan.title) > NOTE_TITLE_SIZE ||
             !plan.title[strspn(plan.title, " ")] || !is_prose(text))
        play_fail(play, WHY_NOTE_FIELDS, NOTE_TITLE_SIZE, NOTE_SIZE);
    else if (old && field_number(request, "revision", 1, INT32_MAX, old->revision) != old->revision)
        play_fail(play, WHY_NOTE_CHANGED);
    else if (!old && count_like(request->table, plan) >= NOTES_OF_A_KIND)
        play_fail(play, WHY_TOO_MANY_NOTES, NOTES_OF_A_KIND);
    if (play->failed)
        return;
    write_note(play, slot, plan, minute);
    if (plan.kind != NOTE_PRIVATE)
        announce(request, plan.kind == NOTE_SEALED ? SAY_SEAL : SAY_NOTE, plan.title);
}

void act_reveal_note(Request *request)
{
    int slot = field_note(request);
    if (slot == NONE)
        return;
    Note note = *note_at(request->table, slot);
    if (note.kind != NOTE_SEALED || note.seat != request->seat) {
        play_fail(request->play, WHY_NOTE_NOT_SEALED);
        return;
    }
    Buffer words = {0};
    buffer_format(&words, "%s\n%s", (const char *)note.title, (const char *)note.text);
    emit(request->play, (Event){.kind = EVENT_NOTE,
                                .note = {slot, NOTE_REVEALED, note.seat, note.number, note.revision,
                                         note.turn, note.minute},
                                .text = words.bytes});
    buffer_free(&words);
    announce(request, SAY_UNSEAL, (const char *)note.title);
}

void act_delete_note(Request *request)
{
    int slot = field_note(request);
    if (slot == NONE)
        return;
    Note note = *note_at(request->table, slot);
    if (note.kind == NOTE_SEALED || (note.kind == NOTE_REVEALED && note.seat != request->seat))
        play_fail(request->play, WHY_NOTE_SEALED);
    emit(request->play, (Event){.kind = EVENT_NOTE, .note = {.slot = slot, .seat = NO_SEAT}});
    if (note.kind != NOTE_PRIVATE)
        announce(request, SAY_DELETE_NOTE, (const char *)note.title);
}
