/* A PDF in the making. All lengths are in millimetres from the top left of the page. */
#pragma once

#include <pango/pangocairo.h>

#include "engine/instructions/inventory.h"
#include "engine/model/model.h"
#include "engine/table/table.h"

typedef struct Area {
    double x, y, width, height;
} Area;

typedef struct Printout {
    cairo_t *pen;
    const Table *table;
    Table *started; /* the same with every seat taken, as set-up leaves it */
    double width, height, bleed;
    double units_a_mm; /* of pieces and boards */
    bool has_backs;
    int pages;
    GHashTable *letters; /* those beyond ASCII that it has printed */
    Report *report;
} Printout;

/* printout.c */

/* Begins the front of a new sheet, after a blank back if the one before has none. */
void begin_sheet(Printout *printout);
void begin_page(Printout *printout);
/* Short lines in the margin that continue a cut, down the page or across it. */
void mark_cut(const Printout *printout, Area printed, double at, bool is_upright);
/* Writes Pango markup, wrapped to `width`, and returns its height. With `only_measure` it does not.
 */
double write_words(const Printout *printout, const char *markup, Area where, double points,
                   bool only_measure);

/* fonts.c */

/* The caller unrefs it. */
PangoLayout *layout_at(cairo_t *pen, double size);
void note_letters(const Printout *printout, const char *text);
void warn_of_missing_fonts(Printout *printout);

/* art.c: a picture, drawn once to be used any number of times. */

typedef struct Art {
    cairo_surface_t *surface; /* NULL after an error */
    double width, height;     /* in its own units */
} Art;

/* The shape in which an SVG is drawn. As on the page, only a layer is stretched to fill it. */
typedef struct Frame {
    int width, height;
    bool stretches;
} Frame;

Art art_of(Printout *printout, const char *path, Frame frame);
/* Fills `area` with it, and `bleed` beyond with its edges. */
void art_paint(const Printout *printout, Art art, Area area, double bleed);
void art_free(Art art);

/* drawing.c */

Art art_of_svg(const Printout *printout, const char *path, Bytes content, Frame frame,
               Refusal *refusal);

/* counters.c: what there is to cut out. */

/* `backs` has room for each of the module's, and keeps those that were drawn; or is NULL. */
void paint_counter(Printout *printout, const Counter *counter, bool is_back, Area area, Art *backs);

/* grids.c */

/* `area` shows that `place` of the table. */
void paint_grid(const Printout *printout, const Grid *grid, bool has_outlines, Rectangle place,
                Area area);

/* Each adds its pages. */
void print_pieces(Printout *printout);
void print_large_counter(Printout *printout, const Counter *counter);
void print_boards(Printout *printout);
void print_tracks(Printout *printout);
void print_set_up(Printout *printout);
void print_procedures(Printout *printout);
