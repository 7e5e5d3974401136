/* The notes of a saved game: those of the scenario, the public ones, and each player's private and
 * delayed ones. */
#include "modtool/import/table.h"

enum {
    NOTE_BYTES = 4000,
    MOST_NOTES = 200, /* of all scenarios together */
};

typedef struct SavedNote {
    const char *kind, *title, *text;
    const char *owner; /* the player's password, or NULL */
} SavedNote;

static const char *lines_of(Import *import, const char *escaped)
{
    List lines = split(import, escaped, '|');
    Buffer all = {0};
    EACH (char, line, lines)
        buffer_format(&all, "%s\n", line);
    return trimmed(import, keep(import, &all));
}

static SavedNote note_in(Import *import, const char *command)
{
    const char *rest = strchr(command, '\t') + 1;
    List parts = split(import, rest, '\t');
    if (starts_with(command, "PNOTE\t"))
        return (SavedNote){"private", "Private notes", lines_of(import, field(parts, 1)),
                           field(parts, 0)};
    if (!starts_with(command, "SNOTE\t"))
        return (SavedNote){NULL, *command == 'N' ? "Scenario" : "Public notes",
                           lines_of(import, rest), NULL};
    return (SavedNote){
        same(field(parts, 2), "true") ? "sealed" : "revealed",
        joined(import, either(title_of(import, field(parts, 0)), "Note"), ", ", field(parts, 4)),
        lines_of(import, field(parts, 3)), field(parts, 1)};
}

static List *notes_of(Import *import, const Setup *setup)
{
    List *notes = recall(import, "notes", setup->id);
    if (!notes)
        remember(import, "notes", setup->id, notes = NEW(import, List));
    return notes;
}

/* A later command of a log replaces the note. */
void read_saved_note(Import *import, const Setup *setup, const char *command)
{
    SavedNote latest = note_in(import, command);
    const char *key = text(import, "%s\t%s\t%s", setup->id, either(latest.owner, ""), latest.title);
    SavedNote *note = recall(import, "note", key);
    if (!note) {
        remember(import, "note", key, note = NEW(import, SavedNote));
        list_add(import, notes_of(import, setup), note);
    }
    *note = latest;
}

/* A long one goes on in further notes, from the start of a line where it can. */
static void write_note(Import *import, const SavedNote *note, const char *seat, const char *when)
{
    const char *rest = note->text, *title = shortened(import, note->title, 100);
    for (int part = 1; *rest; part++) {
        size_t size = utf8_prefix(rest, strnlen(rest, NOTE_BYTES));
        const char *end = rest[size] ? memrchr(rest, '\n', size) : NULL;
        size = end ? (size_t)(end + 1 - rest) : size;
        int *count = recall(import, "notes", " written");
        if (!count)
            remember(import, "notes", " written", count = NEW(import, int));
        if (size == 0 || ++*count > MOST_NOTES) {
            remark(import, LEFT_OUT, "A note after the 200th");
            return;
        }
        write_with_text(import, arena_copy(&import->arena, rest, size),
                        (const char *[]){"note", "title",
                                         part > 1 ? text(import, "%s (%d)", title, part) : title,
                                         "kind", note->kind, "seat", seat, "when", when, NULL});
        rest += size;
    }
    tally(import, "notes", false);
}

void write_saved_notes(Import *import, const Setup *setup, const char *when)
{
    import->place = setup->file;
    List notes = *notes_of(import, setup);
    EACH (SavedNote, note, notes) {
        const char *name =
            note->owner ? recall(import, text(import, "player in %s", setup->file), note->owner)
                        : NULL;
        const Side *side = name ? recall(import, "side", name) : NULL;
        if (same(note->kind, "revealed") && !side)
            note->kind = NULL;
        if (*note->text && note->kind && !side)
            remark(import, LEFT_OUT, "A private or delayed note of a player who has no side");
        else if (*note->text)
            write_note(import, note, side ? side->id : NULL, when);
    }
}
