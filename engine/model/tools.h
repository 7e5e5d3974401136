/* Toolbars, inventories and the tools of a map, as docs/tools.md describes them. */
#pragma once

#include "engine/model/expression.h"
#include "engine/model/grid.h"

/* What a button does. Each but the last is the attribute that names its target. */
typedef enum ButtonKind {
    BUTTON_KEY,
    BUTTON_MAP,
    BUTTON_CHART,
    BUTTON_PALETTE,
    BUTTON_INVENTORY,
    BUTTON_THREAD,
    BUTTON_SHADE,
    BUTTON_LAYERS,
    BUTTON_PICTURE,
    BUTTON_MENU,
} ButtonKind;

extern const char *const button_kind_names[BUTTON_MENU + 1];

typedef struct Buttons {
    const struct Button *items;
    int count;
} Buttons;

typedef struct Button {
    ButtonKind kind;
    const char *target, *title, *hint, *icon, *active_icon, *shortcut;
    bool is_bare, has_point;
    Point at; /* on the table */
    int zoom; /* in per cent, or 0 */
    const int *levels;
    int level_count;
    Buttons entries; /* of a menu */
} Button;

typedef struct Toolbar {
    const struct Map *map; /* or NULL */
    Buttons buttons;
} Toolbar;

typedef enum Rounding {
    ROUND_NEAREST,
    ROUND_UP,
    ROUND_DOWN,
} Rounding;

typedef struct Thread {
    const char *id, *colour;
    const struct Map *map;
    const Expression *report; /* NULL for the table's own line */
    int scale;                /* or 0 to count cells */
    int fade;
    Rounding rounding;
    bool snaps_start, snaps_end, hides_range, is_private;
} Thread;

/* How an area is filled and outlined. Opacities are in per cent. */
typedef struct Paint {
    const char *colour, *pattern, *image, *border_colour;
    int opacity, border, border_opacity, width, height;
} Paint;

typedef struct Shade {
    const char *id;
    const struct Map *map;
    Paint paint;
    const char **boards; /* ends with NULL; empty for all */
    bool is_inverse, is_over, starts_off;
} Shade;

typedef enum Highlighted {
    HIGHLIGHT_REGION,
    HIGHLIGHT_SELECTION,
    HIGHLIGHT_LAST_MOVED,
} Highlighted;

extern const char *const highlighted_names[];

typedef struct Highlight {
    const char *id;
    const struct Map *map;
    Highlighted what;
    Paint paint;
    Point offset;
    const Expression *where;
} Highlight;

/* How a piece came to where it lies on a map. */
typedef enum Arrival {
    ARRIVAL_WITHIN,
    ARRIVAL_FROM_MAP,
    ARRIVAL_NEW,
    ARRIVAL_COUNT,
} Arrival;

typedef struct MoveLog {
    const Expression *texts[ARRIVAL_COUNT]; /* NULL for the table's own line */
    const Expression *name;
    bool needs_new_place;
} MoveLog;

typedef enum Sorting {
    SORT_BY_TEXT,
    SORT_BY_NUMBER,
    SORT_BY_LENGTH,
} Sorting;

enum {
    MAX_FOLDER_DEPTH = 8
};

typedef struct Inventory {
    const char *id, *title;
    const Expression *where, *text, *sort, *heading;
    const Expression *folders[MAX_FOLDER_DEPTH];
    int folder_count;
    Sorting sorting;
    int seats; /* a bit for each that may open it; 0 for all, and the watchers */
    bool counts_hands, hides_pieces, hides_pictures;
} Inventory;

typedef struct Tools {
    Toolbar *toolbars;
    Thread *threads;
    Shade *shades;
    Highlight *highlights;
    Inventory *inventories;
    int toolbar_count, thread_count, shade_count, highlight_count, inventory_count;
} Tools;

/* Each is NULL where there is none. */
const Thread *thread_called(const Tools *tools, const char *id);
const Inventory *inventory_called(const Tools *tools, const char *id);
