/* The notes with which a table starts. */
#include <string.h>

#include "engine/read/reader.h"

/* With its line breaks, but without the white space at its ends. */
static const char *read_lines(Reader *reader, const xmlNode *node)
{
    static const char white_space[] = " \t\r\n";
    xmlChar *content = xmlNodeGetContent(node);
    const char *start = content ? (const char *)content : "";
    start += strspn(start, white_space);
    size_t size = strlen(start);
    while (size > 0 && strchr(white_space, start[size - 1]))
        size--;
    const char *lines = arena_copy(reader->arena, start, size);
    xmlFree(content);
    return lines;
}

void read_notes(Reader *reader, const xmlNode *game)
{
    NotePlan *notes = NEW(reader, NotePlan, count_children(game, "note"));
    reader->game->notes = notes;
    reader->available = 0;
    FOR_CHILDREN (node, game) {
        if (!is_element(node, "note"))
            continue;
        NotePlan note = {(NoteKind)read_word(reader, node, "kind", note_kind_names, NOTE_PUBLIC),
                         read_seat(reader, node, read_string(reader, node, "seat", NULL)),
                         read_title(reader, node), read_lines(reader, node),
                         read_condition(reader, node, "when", 0)};
        if (note.kind != NOTE_PUBLIC && !read_string(reader, node, "seat", NULL))
            fault(reader, node, "a %s note needs the seat whose it is", note_kind_names[note.kind]);
        if (strlen(note.title) > NOTE_TITLE_SIZE || strlen(note.text) > NOTE_SIZE)
            fault(reader, node,
                  "a note has a title of up to %d bytes and a text of up to %d; divide it",
                  NOTE_TITLE_SIZE, NOTE_SIZE);
        if (reader->game->note_count == MAX_NOTE_PLANS)
            fault(reader, node, "a game has at most %d notes", MAX_NOTE_PLANS);
        notes[reader->game->note_count++] = note;
    }
}
