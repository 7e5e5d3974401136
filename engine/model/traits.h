/* The traits of pieces, and maps, as docs/pieces.md describes them. */
#pragma once

#include "engine/model/outline.h"
#include "engine/model/steps.h"
#include "engine/model/tools.h"

typedef enum TraitKind {
    TRAIT_PROPERTY,
    TRAIT_LAYER,
    TRAIT_LABEL,
    TRAIT_HOTSPOT,
    TRAIT_ON,
    TRAIT_RESTRICT,
    TRAIT_DIVIDER,
    TRAIT_SHAPE,
    TRAIT_TRAIL,
    TRAIT_HALO,
    TRAIT_CARRIER,
    TRAIT_CARGO,
} TraitKind;

typedef struct Trait {
    TraitKind kind;
    const char *id;   /* the name of a property; the key of a hotspot */
    Name name;        /* of a property */
    Value value;      /* at the start */
    const Name *keys; /* of a hotspot, handler or restriction; it ends with 0 */
    const Expression *when, *formula, *text, *radius;
    const Handler *handler;
    const char *image, *colour, *background, *align;
    const char *shade;      /* of its map, that a halo cuts out; or NULL */
    const Outline *outline; /* of a shape or hotspot; or NULL */
    int x, y, width, height, size, angle;
    int opacity; /* in percent */
    bool is_under, hides, turns;
} Trait;

/* With every prototype written out. */
typedef struct Traits {
    const Trait **all, **properties; /* the latter by name, and only the first of each */
    int count, property_count;
    const Trait *shape, *trail, *carrier, *cargo; /* the first of each, or NULL */
    int level, angle;
    bool has_face, has_looks, stacks, ignores_grid, is_in_palette;
    bool keeps_mask; /* in a hand, where nothing lies face down */
} Traits;

typedef struct Lattice {
    double x, y, dx, dy;
    bool is_hex, is_sideways, snaps_to_centres, snaps_to_edges, snaps_to_corners;
    bool has_diagonals; /* A step to a square that only touches a corner counts as one. */
} Lattice;

typedef struct NamedPoint {
    const char *id, *title;
    Point at;
} NamedPoint;

typedef struct Region {
    const char *id, *title;
    const Point *corners;
    const NamedPoint *spots;
    const char **neighbours; /* ids; a region need not list those that list it */
    int corner_count, spot_count, neighbour_count;
    Point least, most;
    const Expression *place, *highlight;
    const Lattice *lattice;
    bool is_board, snaps;
    const Expression *when; /* of its <layout>, or NULL */
} Region;

/* One of the ways in which a map may be built. */
typedef struct Layout {
    const Expression *when;
    const char **boards;
    int board_count;
    const struct Layout *next;
} Layout;

typedef struct Map {
    const char *id, *title;
    int zone;
    Point corner; /* on the table */
    Name on_move; /* or 0 */
    const Region *regions;
    int region_count;
    const struct Map *hand, *tray; /* of a map beside a hand, and of that hand; or NULL */
    MoveLog log;
} Map;

/* A property of the game, or of `map`, or of `region` in that. */
typedef struct Shared {
    const Trait *property;
    const Map *map;
    const Region *region;
    int index; /* its place among those that were declared, which is where a table keeps it */
    bool is_each_seats;
    int seat; /* of such a one, which is there once more for NO_SEAT */
} Shared;

typedef struct Chart {
    const char *title, *file;
} Chart;

typedef struct Palette {
    const char *title;
    int first, count;
    const struct Palette *next;
} Palette;

/* What a game has of all this. */
typedef struct Atlas {
    Map *maps;
    Shared *shared; /* by name */
    Chart *charts;
    const Layout *layouts; /* of all maps */
    int map_count, shared_count, chart_count;
    Traits keys; /* the handlers of the game's keys */
    Tools tools;
} Atlas;
