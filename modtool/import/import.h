/* Turns a VASSAL module into a source folder. All of it is made in memory, and written only if
 * there was no error. Every string belongs to the import's arena. */
#pragma once

#include <jansson.h>
#include <libxml/hash.h>
#include <libxml/tree.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"

enum {
    MAX_SIDES = 12,
    MAX_EXTENT = 100000,
    MAX_VALUE = 236, /* that is set during play */
    MAX_START_VALUE = 4000
};

/* Grows in the arena. Start from {0}. */
typedef struct List {
    void **items;
    int count, capacity;
} List;

typedef enum Verdict {
    IMPORTED,
    APPROXIMATED,
    LEFT_OUT,
    VERDICTS
} Verdict;

/* The lines of one piece, prototype or game that say public(…). */
typedef struct PublicPlace {
    const char *owner;
    List lines;
} PublicPlace;

typedef struct Import {
    Arena arena;
    Report report;
    const char *name; /* of the .vmod, for errors */
    xmlHashTable *index;
    xmlDoc *document;
    xmlNode *root;
    List packages, files;
    size_t bytes_read, bytes_made;

    Buffer *out; /* where tags go */
    int depth;
    size_t opened_at; /* where the latest tag ends, if it is still open */

    List sides, windows, decks, prototypes, pieces, sets, setups, attachments;
    int width, height; /* of the table */
    long traits_expanded;

    const char *place; /* what is being translated, for the account */
    Verdict verdict;   /* the worst since it was last reset */
    bool is_quiet;     /* nothing goes into the account */
    List remarks, tallies, public_places;
    const char *const *locals; /* pairs of a name and its formula, ended by NULL */
} Import;

#define text(import, ...) arena_format(&(import)->arena, __VA_ARGS__)
#define fail(import, ...) report_error(&(import)->report, (import)->name, 0, __VA_ARGS__)
#define NEW(import, Type) ((Type *)arena_allocate(&(import)->arena, 1, sizeof(Type)))
#define EACH(Type, item, list)                                                                     \
    for (Type **item##_at = (Type **)(list).items,                                                 \
              **item##_end = (list).count ? item##_at + (list).count : item##_at, *item;           \
         item##_at != item##_end && (item = *item##_at); item##_at++)

/* import.c */

/* Fills an import that starts from {0} with the files of the folder. `extensions` lists paths, and
 * `save` is a path or NULL. False after an error. */
bool import_module(Import *import, const char *path, const json_t *extensions, const char *save,
                   Buffer *summary);
/* All but its report. */
void import_free(Import *import);

/* strings.c */

void list_add(Import *import, List *list, const void *item);
/* The first that was remembered under a kind and a name counts. */
void remember(Import *import, const char *kind, const char *name, const void *thing);
/* Remembers it in place of any earlier one. */
void revise(Import *import, const char *kind, const char *name, const void *thing);
void *recall(const Import *import, const char *kind, const char *name);
/* Moves the buffer's content into the arena. */
const char *keep(Import *import, Buffer *buffer);
/* Undoes one level of VASSAL's joining and escaping. An empty text has no fields. */
List split(Import *import, const char *joined, char between);
/* "" for one that is not there. */
const char *field(List fields, int index);
/* `otherwise` unless the text starts with a number. It is kept within 100 million. */
double decimal_of(const char *digits, double otherwise);
int number_of(const char *digits, int otherwise);
int within(int number, int least, int most);
const char *numeral(Import *import, int number);
const char *either(const char *words, const char *otherwise);
/* Either may be NULL or empty, and is then left out. */
const char *joined(Import *import, const char *a, const char *between, const char *b);
const char *shortened(Import *import, const char *words, size_t size);
const char *trimmed(Import *import, const char *words);
/* One line without markup, fit for a title; NULL if nothing is left. */
const char *title_of(Import *import, const char *words);
/* An id that nothing else of that kind has. */
const char *new_id(Import *import, const char *kind, const char *words, const char *otherwise);
/* A name for a property of which VASSAL has none, the same whenever `traits` is. */
const char *hidden_name(Import *import, const char *stem, const char *traits);
/* "#rrggbb" for "R,G,B", or NULL. */
const char *colour_of(Import *import, const char *numbers);

/* tags.c: attributes are pairs of a name and a value, and a NULL value leaves its attribute out. */

#define open_tag(import, ...) write_tag(import, true, (const char *[]){__VA_ARGS__, NULL})
#define tag(import, ...) write_tag(import, false, (const char *[]){__VA_ARGS__, NULL})
void write_tag(Import *import, bool stays_open, const char *const *words);
void close_tag(Import *import, const char *name);
void write_with_text(Import *import, const char *content, const char *const *words);
/* A report is open, since VASSAL shows it to all. */
void write_text_tag(Import *import, const char *name, const char *when, const char *content);
void write_variable(Import *import, const char *name, const char *value);
const char *yes_if(bool holds);
const char *unless_zero(Import *import, int number);

/* html.c */

/* `in_tag` carries a tag that one text opens over to the next. It may be NULL. */
const char *without_markup(Import *import, const char *html, bool *in_tag);

typedef struct InlinePicture {
    const struct Picture *picture;
    int width, height;
    bool follows_words;
} InlinePicture;

/* Returns a format without the <img>s that it always shows, and adds those to `pictures`. */
const char *take_pictures(Import *import, const char *format, List *pictures);
/* Notes it if the text has an <img>, which is about to be dropped. */
void remark_on_pictures(Import *import, const char *html);

/* pages.c */

/* Its pictures are sought in `folder`, which is empty or ends with a slash. */
const char *markdown_of(Import *import, const char *html, const char *folder);

/* translations.c */

void write_translations(Import *import);

/* package.c: the module and its extensions, each a zip or a folder. */

typedef struct Package Package;
Package *package_open(Import *import, const char *path);
Package *package_of_bytes(Import *import, const char *name, Buffer *archive);
/* False if it is not there, or after an error. */
bool package_read(Import *import, Package *package, const char *path, Buffer *content);
void package_close(Package *package);
/* From whichever of the import's packages has it, or else has it in another letter case. */
bool read_file(Import *import, const char *path, Buffer *content);
/* Adds a file to the folder that is being made. */
void add_file(Import *import, const char *path, Bytes content);

/* components.c: the tree of the build file. */

xmlDoc *read_build_file(Import *import, Package *package);
void graft_extension(Import *import, xmlNode *extension);
/* The last word of a component's Java class. */
const char *class_of(const xmlNode *node);
bool is_a(const xmlNode *node, const char *class_name);
/* "" for one that is not there. */
const char *attribute(const xmlNode *node, const char *name);
bool is_set(const xmlNode *node, const char *name);
const char *label_of(const xmlNode *node);
const char *content_of(Import *import, const xmlNode *node);
/* The names of the component and of those around it. */
const char *path_of(Import *import, const xmlNode *node, const char *between);
/* Those below `node` of any of these classes, which spaces divide, or with NULL all. */
List find_all(Import *import, xmlNode *node, const char *classes);
/* The first such child. `node` may be NULL. */
xmlNode *child_of(xmlNode *node, const char *classes);
/* The nearest such component around `node`. */
xmlNode *owner_of(const xmlNode *node, const char *classes);
xmlNode *component_at(Import *import, const char *path);
bool is_among(const char *word, const char *words);

/* pictures.c */

typedef struct Picture {
    const char *path;
    int width, height;
    bool is_missing;
} Picture;

/* NULL for an empty name. One that is missing gets a stand-in of the size given. */
const Picture *picture_named(Import *import, const char *name, int width, int height);
/* The same, turned by half a circle. */
const Picture *picture_reversed(Import *import, const char *name, int width, int height);
/* Makes of a picture's file one that a browser shows as VASSAL does, and returns the ending of its
 * name, or NULL if it cannot be read. `links` is NULL unless an SVG links to it. */
typedef struct Links Links;
const char *convert_picture(Import *import, const char *name, Buffer *file, Links *links);
/* A new SVG file of these shapes. */
Picture *draw_picture(Import *import, const char *name, const char *shapes, int width, int height);
/* `colour` is NULL for a clear one. */
const Picture *plain_picture(Import *import, const char *colour, int width, int height);
/* A frame whose line is centred on the edge of a rectangle of that size. */
const Picture *frame_picture(Import *import, const char *colour, int thickness, int width,
                             int height);

/* svg.c */

/* Rewrites an SVG with its size in pixels, its entities spelt out and what it links to inside it.
 */
bool convert_svg(Import *import, const char *name, Buffer *file, Links *links);

/* icons.c */

/* The SVG shapes that stand for a picture which comes with VASSAL, or NULL for any other name. */
const char *built_in_icon(Import *import, const char *name, int *width, int *height);

/* account.c */

/* Notes something about `import->place`. */
void remark(Import *import, Verdict verdict, const char *what);
/* Notes something about a file, for which the trait that uses it is none the worse translated. */
void remark_on_file(Import *import, const char *file, Verdict verdict, const char *what);
/* For a name that leads nowhere in VASSAL either, so that nothing is lost. */
void remark_on_missing(Import *import, const char *what, const char *name);
/* Counts one more of a kind of thing, under `import->verdict` if it is a trait. */
void tally(Import *import, const char *kind, bool is_trait);
void account_for_components(Import *import);
void write_account(Import *import, const char *title, Buffer *page, Buffer *summary);

/* folder.c */

/* Whether it is empty or holds an earlier import. It prints why not. */
bool may_fill(const char *folder);
int write_folder(Import *import, const char *folder);

/* sides.c */

/* The ids of the seats among a list of sides, or "". */
const char *seats_among(Import *import, List names);

/* game.c */

void write_module(Import *import, const char *title, const char *save);

/* last_stage.c */

void upgrade_module(Import *import);

/* charts.c */

void write_charts(Import *import);
