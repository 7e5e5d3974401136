/* What a module declares, with every name resolved to an index. The module's arena owns it all.
 * docs/modules.md says what each part means to an author. */
#pragma once

#include "engine/base/memory.h"
#include "engine/module/expression.h"
#include "engine/module/grid.h"
#include "engine/module/module.h"
#include "engine/module/traits.h"

enum {
    MAX_PIECES = 20000,
    MAX_COMMANDS = 64, /* of one game: the offered ones fit a bit mask */
    MAX_COORDINATE = 100000,
    NONE = -1,
};

static inline int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

typedef struct File {
    const char *path;
    Bytes content;
    const char *media;  /* NULL unless anyone may download it */
    bool has_gaps;      /* an SVG with {{gaps}} */
    const char **links; /* of an SVG: the other pictures that it names, ending with NULL; or NULL */
} File;

/* The system: what is in the box. */

typedef struct Property {
    const char *name;
    Value value;
} Property;

typedef struct Back {
    const char *image;
    int width, height;
    bool bare; /* it has its own outline, unlike a card */
} Back;

typedef enum Shape {
    SHAPE_CARD,
    SHAPE_TOKEN,
    SHAPE_DIE,
    SHAPE_COIN,
} Shape;

/* A picture, and what a template calls it. */
typedef struct Inset {
    const char *name;
    const File *file;
    const struct Inset *next;
} Inset;

/* All copies of a piece are one kind. */
typedef struct Kind {
    const char *id, *title;
    const char *set; /* the id of the element that declares it */
    Shape shape;
    int copies, width, height;
    int back;       /* NONE for a piece that cannot be hidden */
    int side_count; /* faces, for a die */
    /* Pictures, or NULL for a die with plain pips. An SVG with {{gaps}} is a template. */
    const File **sides;
    const char *colour;
    const Property *properties;
    int property_count;
    const char **side_titles; /* ends with NULL; or NULL */
    const Inset *insets, *icons;
    bool endless, nests, is_dummy;
    Traits *traits; /* or NULL */
    /* Of a coin: the property that each side tells, and the back that pictures just that. */
    const char *tells[2];
    int side_backs[2];
} Kind;

typedef struct Rectangle {
    int x, y, width, height; /* x and y are its centre */
} Rectangle;

typedef struct Tiles {
    const char *path, *small;
    int width, height, size, levels;
} Tiles;

typedef struct Board {
    const char *id, *image;
    Rectangle place;
    const Tiles *tiles; /* or NULL */
} Board;

/* Procedures. */

/* A run of kinds, or those of them that meet a condition. */
typedef struct Run {
    int first, count;
    const Expression *where;
} Run;

/* Some kinds of piece. With no runs, every kind that meets `where`. */
typedef struct Selection {
    const Run *runs;
    int run_count;
    const Expression *where;
} Selection;

typedef enum End {
    END_TOP,
    END_BOTTOM,
    END_RANDOM,
} End;

typedef enum Facing {
    FACING_AS_IS,
    FACING_UP,
    FACING_DOWN,
} Facing;

typedef struct Steps {
    const struct Step *items;
    int count;
} Steps;

/* A step has the attributes that the schema allows its element; the others are empty. */
typedef struct Step {
    const struct StepKind *kind;
    long line;
    const Expression *when, *count, *copies, *until, *value, *part, *depth, *x, *y;
    const Expression *parts, *top, *bottom;
    Reference from, to, track;
    const Selection *cards;
    const Text *text;
    End end, at;
    Facing facing;
    bool all, each_part, alert, from_stacks;
    Steps body, otherwise;
    const Steps *callee;
} Step;

/* Games. */

typedef struct SeatPlan {
    const char *id, *title, *colour;
    bool flipped;
} SeatPlan;

/* A value that another option must have. */
typedef struct Implication {
    int option, choice;
    const struct Implication *next;
} Implication;

typedef struct Choice {
    Value value;
    const char *title, *help;
    const Implication *implies;
} Choice;

/* A table keeps an option as the index of its choice or, where there are none, as the number. */
typedef struct Option {
    const char *id, *title, *help;
    const Choice *choices;
    int choice_count, min, max, initial;
    const char *shown_by;   /* another option, or NULL */
    const char **shown_for; /* values of that option, ending with NULL */
} Option;

typedef enum ZoneKind {
    ZONE_BOX,
    ZONE_DECK,
    ZONE_PILE,
    ZONE_ROW,
    ZONE_AREA,
    ZONE_HAND,
    ZONE_GRID,
} ZoneKind;

/* The zones of every game. Seat s has the hand FIRST_HAND + s. */
enum {
    BOX,
    SURFACE,
    FIRST_HAND,
};

typedef enum Deed {
    DEED_TAKE,
    DEED_PUT,
    DEED_LOOK,
    DEED_SEARCH,
    DEED_SHUFFLE,
    DEED_CUT,
    DEED_RESHUFFLE,
    DEED_COUNT,
} Deed;

extern const char *const zone_kind_names[];
extern const char *const deed_names[DEED_COUNT];

typedef struct Trigger {
    const char *id, *title;
    const Expression *when;
    const Selection *cards;
    Steps steps;
} Trigger;

typedef struct Preparation {
    const Expression *when;
    Steps steps;
} Preparation;

typedef struct Deck {
    int discard, aside, unseen; /* zones, or NONE */
    const Expression *passes;   /* NULL or 0 for no limit */
    const Preparation *preparations;
    const Trigger *triggers;
    int preparation_count, trigger_count;
    const Steps *on_empty, *on_end; /* NULL to begin the next deck */
    bool bag, prepared_by_step;
} Deck;

/* A zone that every seat has is one plan a seat, in seat order. So is a track. */
typedef struct ZonePlan {
    const char *id, *title;
    ZoneKind kind;
    int seat; /* or NONE */
    const Expression *when, *copies, *capacity;
    const Selection *stock;
    Rectangle place;
    bool down, grouped;
    unsigned forbidden; /* a bit for each Deed */
    Deck *deck;
    const Grid *grid;
    const Map *map;
    const Formula *accepts;
    Name on_put, on_last; /* keys for the game, or 0 */
    bool is_private, draws_face_up, shows_only_top;
    bool is_secret;     /* a hand whose size only its seat knows */
    int screen;         /* of a private zone: the private map that it is, or that it lies on */
    unsigned strangers; /* a bit for each seat that may only add to it by hand */
    int privy;          /* a bit for each seat that knows what lies on a private map */
} ZonePlan;

typedef struct Space {
    int value;
    const char *label, *note;
} Space;

typedef struct Track {
    const char *id, *title;
    int seat; /* or NONE */
    const Expression *when, *initial;
    int min, max;
    bool placed;
    Rectangle place;
    const Space *spaces;
    int space_count;
} Track;

typedef enum Target {
    ON_TABLE,
    ON_ZONE,
    ON_PIECE,
} Target;

extern const char *const target_names[];

typedef struct Command {
    const char *id, *title, *confirm;
    Target on;
    const Expression *when;
    const Reference *zones;
    int zone_count;
    const Selection *cards;
    Steps steps;
} Command;

typedef enum TurnOrder {
    TURNS_NEVER,
    TURNS_TOGETHER,
    TURNS_IN_ORDER,
} TurnOrder;

extern const char *const turn_order_names[];

typedef struct Turn {
    TurnOrder order;
    const char *title, *button, *confirm;
    const Expression *confirm_when;
    Steps on_end, between;
    const Steps *typical; /* NULL where the module gives no odds */
} Turn;

typedef enum Timing {
    TIMING_FREE,
    TIMING_ALTERNATING,
    TIMING_SIMULTANEOUS,
    TIMING_REAL_TIME,
} Timing;

extern const char *const timing_names[];

typedef struct Script {
    const char *path;
    Bytes text; /* UTF-8 */
} Script;

/* Without scripts the timing is free. */
typedef struct Rules {
    const Script *scripts;
    int script_count;
    Timing timing;
    const Expression *minutes, *increment;
} Rules;

typedef struct Procedure {
    const char *id;
    Steps steps;
} Procedure;

typedef struct Game {
    const char *id, *title, *description, *help, *cover;
    const File *source; /* the module.xml that declares it */
    const char *document;
    long line;
    int width, height;
    bool free_play;
    SeatPlan *seats;
    Option *options;
    const Board **boards;
    ZonePlan *zones;
    Track *tracks;
    Command *commands;
    int seat_count, option_count, board_count, zone_count, track_count, command_count;
    int players; /* the option that sets the number of seats, or NONE */
    int removed; /* the zone for pieces that leave the game */
    Steps requirements, setup;
    Turn turn;
    Procedure *procedures;
    int procedure_count;
    int first_grid; /* a zone, or NONE */
    Rules rules;
    Atlas atlas;
} Game;

typedef struct System {
    const char *id, *title;
    bool open;
} System;

struct Module {
    Arena arena;
    const char *id, *title, *version, *description, *cover;
    const char *document; /* where module.xml is, for messages */
    char hash[65];
    File *files; /* those it uses, by path */
    Kind *kinds;
    Back *backs;
    Board *boards;
    Game *games;
    int file_count, kind_count, back_count, board_count, game_count;
    int piece_count;
    System system;
    bool has_traits;
    const Palette *palettes;   /* the last first */
    struct Referees *referees; /* its Lua machines, which alone change */
};

/* Whether a script decides what players may do. */
static inline bool is_refereed(const Game *game)
{
    return game->rules.timing != TIMING_FREE;
}

/* Whether the practice opponent can play it. */
static inline bool has_turns(const Game *game)
{
    return game->rules.timing == TIMING_ALTERNATING || game->rules.timing == TIMING_SIMULTANEOUS;
}

/* NULL when the kind has no such property. */
const Value *kind_property(const Kind *kind, const char *name);
/* Whether one of the selection's runs has the kind, whatever its conditions say. */
bool selection_lists(const Selection *selection, int kind);
bool stock_has_back(const Module *module, const Selection *stock, int back);
