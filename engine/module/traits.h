/* Pieces with behaviour, maps and formulas, as docs/pieces.md describes them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/module/expression.h"
#include "engine/module/grid.h"

/* Names and keys are compared, and stored, by a hash of 58 bits. */
typedef int64_t Name;

Name name_for(const char *text, size_t length);

typedef enum Function {
    DO_LITERAL,
    DO_NAME,
    DO_BUILT_IN,
    DO_OR,
    DO_AND,
    DO_NOT,
    DO_IF,
    DO_COUNT,
    DO_SUM,
    DO_STACKED,
    DO_SENDER,
    DO_BEFORE,
    DO_JOIN, /* from here on, all operands are worked out first */
    DO_EQUAL,
    DO_UNEQUAL,
    DO_AT_MOST,
    DO_AT_LEAST,
    DO_LESS,
    DO_MORE,
    DO_ADD,
    DO_SUBTRACT,
    DO_MULTIPLY,
    DO_DIVIDE,
    DO_REMAINDER,
    DO_MIN,
    DO_MAX,
    DO_ABS,
    DO_GET,
    DO_RANDOM,
    DO_SIZE,
    DO_LENGTH,
    DO_PART,
    DO_FIND,
    DO_REPLACE,
    DO_ITEM,
    DO_SUBSTITUTE,
    DO_SUBSTITUTE_FIRST,
    DO_UPPER,
    DO_LOWER,
    DO_MATCHES,
    DO_PAD,
    DO_LETTERS,
} Function;

/* The first ones have an old form too. */
typedef enum BuiltIn {
    AT_MAP,
    AT_BOARD,
    AT_REGION,
    AT_PLACE,
    AT_X,
    AT_Y,
    AT_PILE,
    AT_ID,
    AT_TITLE,
    AT_SERIAL,
    AT_DEPTH,
    AT_STACK,
    AT_ANGLE,
    AT_MASKED,
    AT_CLOAKED,
    AT_SEAT,
    AT_PLAYER,
    AT_ANSWER,
    AT_TURN,
    AT_COLUMN,
    AT_ROW,
    AT_SPOT,
    AT_COMMAND,
    BUILT_IN_COUNT,
} BuiltIn;

/* False for a word that is none, such as "@mpa". */
bool find_built_in(const char *word, BuiltIn *which, bool *is_old);
extern const char *const built_in_names[BUILT_IN_COUNT];

/* A text with {formulas} is the DO_JOIN of its parts. */
typedef struct Formula {
    Function function;
    BuiltIn built_in;
    bool is_old;
    Value literal;
    Name name;
    const struct Formula *first, *next; /* its operands, and the one after it */
} Formula;

typedef enum EffectKind {
    EFFECT_SET,
    EFFECT_SEND,
    EFFECT_PRESS,
    EFFECT_GO,
    EFFECT_MAKE,
    EFFECT_DELETE,
    EFFECT_TURN,
    EFFECT_MASK,
    EFFECT_CLOAK,
    EFFECT_REPORT,
    EFFECT_SHUFFLE,
    EFFECT_GATHER,
    EFFECT_IF,
    EFFECT_REPEAT,
    EFFECT_FLIP,
    EFFECT_REVERSE,
    EFFECT_SOUND,
    EFFECT_KIND_COUNT,
} EffectKind;

/* It has the attributes that the schema allows its element; the others are NULL. */
typedef struct Effect {
    EffectKind kind;
    const Formula *when, *value, *where, *count, *condition, *x, *y, *dx, *dy, *by, *to;
    const Formula *name, *key, *in, *pile, *from, *map, *board, *region, *place, *shows, *text;
    bool is_shared, snaps, goes_back, keeps, is_open, is_turned, is_own;
    const char *pick, *sound;
    int piece; /* a kind, or -1 */
    const struct Effect *body, *otherwise, *next;
} Effect;

typedef enum TraitKind {
    TRAIT_PROPERTY,
    TRAIT_LAYER,
    TRAIT_LABEL,
    TRAIT_HOTSPOT,
    TRAIT_ON,
    TRAIT_RESTRICT,
    TRAIT_DIVIDER,
} TraitKind;

typedef struct Trait {
    TraitKind kind;
    Name name;        /* of a property */
    Value value;      /* at the start */
    const Name *keys; /* ends with 0 */
    const char *key;  /* the first */
    const Formula *when, *formula, *text, *ask, *answer, *choices;
    const char *image, *colour, *background, *align, *shortcut, *menu;
    int x, y, width, height, size, angle;
    int zone; /* of an <on> of the game, or -1 */
    bool is_under, is_late, hides;
    const Effect *effects;
} Trait;

/* With every prototype written out. */
typedef struct Traits {
    const Trait **all, **properties; /* the latter by name, and only the first of each */
    int count, property_count;
    int level, angle;
    bool has_face, has_looks, stacks, ignores_grid, is_in_palette;
} Traits;

typedef struct Lattice {
    double x, y, dx, dy;
    bool is_hex, is_sideways, snaps_to_centres, snaps_to_edges, snaps_to_corners;
} Lattice;

typedef struct NamedPoint {
    const char *name;
    Point at;
} NamedPoint;

typedef struct Region {
    const char *name;
    const Point *corners;
    const NamedPoint *spots;
    int corner_count, spot_count;
    Point least, most;
    const Formula *place;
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
} Map;

/* A property of the game, or of `map`, or of `region` in that. */
typedef struct Shared {
    const Trait *property;
    const Map *map;
    const Region *region;
    int note; /* its place among those that were declared, which is where a table keeps it */
} Shared;

typedef struct Setting {
    Name name;
    const char *value, *in;
    const struct Setting *next;
} Setting;

typedef struct Placing {
    int kind, zone, angle;
    Point at;
    bool is_placed, is_masked, is_cloaked;
    int masker, cloaker; /* seats, or -1 */
    const Setting *settings;
} Placing;

typedef struct Opening {
    const Expression *when;
    bool clears;
    const Setting *settings;
    const Effect *effects;
    const Placing *placings;
    int placing_count;
} Opening;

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
    Opening *openings;
    Chart *charts;
    const Layout *layouts; /* of all maps */
    int map_count, shared_count, opening_count, chart_count;
    Traits handlers;
} Atlas;
