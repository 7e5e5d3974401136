/* A module that is being put together in memory. Nothing is written unless its sources can be read.
 */
#pragma once

#include "engine/base/archive.h"
#include "engine/base/memory.h"
#include "modtool/modtool.h"
#include "modtool/picture.h"

enum {
    MAX_SOURCE_SIZE = 512 << 20
};

typedef struct Draft {
    Arena arena;
    ArchiveEntry *files;
    int count, capacity;
    Report report;
    const char *language; /* NULL for English */
    json_t *words;        /* from the templates' own to those of that language */

    /* What an author's own cards put in the place of the template's. */
    Buffer sets;       /* XML, of which the first set is "cards" */
    Buffer in_deck;    /* the ids of the sets in the first deck */
    Buffer more_decks; /* XML */
    int card_count;    /* in the first deck */
    const char *back;  /* the path of the usual back */
    Buffer counters;   /* XML, of "counter-1" and so on */
    int counter_count;
} Draft;

/* Copies both. It replaces a file of that path. */
void draft_add(Draft *draft, const char *path, Bytes content);
void draft_remove(Draft *draft, const char *path);
/* Writes its files into the folder, and returns the exit status. */
int draft_write(const Draft *draft, const char *folder);
void draft_free(Draft *draft);
/* Reads a file of the author's, or reports why not. */
bool draft_read(Draft *draft, const char *path, Buffer *content);
/* Adds a picture under `stem` and its ending, made smaller if it is larger than a card needs.
 * Returns its path, or NULL after reporting. Sets `shape` to its width over its height. */
const char *draft_picture(Draft *draft, const char *source, const char *stem, double *shape);
/* As picture_save, made smaller if it is larger than a card needs. */
const char *save_card_picture(VipsImage *picture, Buffer *file, Refusal *refusal);
/* That shape, at about the size of a playing card. */
void card_size(double shape, int *width, int *height);
/* Whether it is the shape of a counter. */
bool is_squarish(double shape);
/* Adds a cell of a CSV file. */
void add_quoted(Buffer *list, const char *text);
/* Small letters, digits and hyphens; `otherwise` if nothing is left. */
const char *id_from(Arena *arena, const char *words, const char *otherwise);

/* False where the templates lack that language. NULL is English. */
bool draft_speak(Draft *draft, const char *language);
/* One of the templates' words, in that language. */
const char *draft_word(const Draft *draft, const char *text);
/* Puts the words and names of all its files into that language, so call it before an author's are
 * added. */
void draft_translate(Draft *draft);
/* Declares the language, and writes out in it the titles that ids imply. */
void draft_entitle(Draft *draft);

/* What a file name such as "07_Black-knight x3.png" says. */
typedef struct Scan {
    const char *source, *title;
    int copies;
    bool is_back; /* of the card with that title, or with none of all */
} Scan;

Scan read_name(Arena *arena, const char *folder, const char *name);
/* Whether the first title, "Guards" or "Guards front", goes with the back that has the second. */
bool is_front_of(const char *title, const char *back);

bool is_list_name(const char *name);
/* Reads a list as CSV in UTF-8. Of a workbook that is one sheet, and `doubts` gets a line for each
 * thing that its author should check. */
bool read_spreadsheet(const char *path, Buffer *list, Buffer *doubts, Refusal *refusal);

/* `id` is that of the set, and names its files. */
void draft_from_list(Draft *draft, const char *path, const char *id, const char *back);
void draft_from_folder(Draft *draft, const char *path);
void draft_from_sheet(Draft *draft, const char *path, int rows, int columns, int cards);

/* The files of the templates, each as TEMPLATE/PATH. It ends with one that has no path. */
extern const ArchiveEntry template_files[];
Bytes template_file(const char *path);
/* The text of workbook.py. */
extern const char workbook_script[];
