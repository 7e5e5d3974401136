/* Handlers, their questions and their steps. docs/language.md says what they mean. */
#pragma once

#include "engine/model/expression.h"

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

/* Whether one of the selection's runs has the kind, whatever its conditions say. */
bool selection_lists(const Selection *selection, int kind);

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

/* Whose variable a <set> means. */
typedef enum Holder {
    HOLDER_FOUND,
    HOLDER_PIECE,
    HOLDER_SHARED,
    HOLDER_TRACK,
} Holder;

/* Which of several pieces a <go> goes to. */
typedef enum Preference {
    PREFER_FIRST,
    PREFER_NEAREST,
    PREFER_NEXT,
} Preference;

/* Format 1 has two more ways to say something. */
typedef enum Delivery {
    DELIVER_IN_ORDER,
    DELIVER_WITH_STAND_IN, /* Those who may not know the words are told that there were some. */
    DELIVER_LAST,          /* After every other line of the handler. */
} Delivery;

typedef struct Steps {
    const struct Step *items;
    int count;
} Steps;

/* A step has the attributes of its row in the table of steps; the others are empty. */
typedef struct Step {
    const struct StepKind *kind;
    long line;
    const Expression *when, *that, *until, *condition, *where;
    const Expression *value, *count, *copies, *part, *depth, *parts, *top, *bottom;
    const Expression *x, *y, *dx, *dy, *by, *angle;
    const Expression *name, *key, *in, *map, *board, *region, *place, *state, *shows, *text;
    const Expression *seats, *owner, *masked, *cloaked, *phase, *choice, *procedure, *link;
    Reference from, to, track;
    const Selection *pieces;
    Name question;
    const char *sound;
    int piece;                  /* a kind, or -1 */
    const Expression *piece_id; /* in its place, where play decides that */
    End end, at;
    Facing facing;
    Holder of;
    Preference pick;
    Delivery delivery;
    bool each_part, from_stacks, alert, snaps, stacks, goes_back, keeps, is_open, is_turned, is_own;
    bool is_quiet, is_mute, is_always;
    bool is_for_all;
    bool descends;
    bool is_free;     /* format 1: only its events count against the budget */
    bool is_on_table; /* format 1: `x` and `y` count from the table's corner, even on a map */
    Steps body, otherwise;
} Step;

/* What the text of an attribute is. */
typedef enum AttributeType {
    ATTRIBUTE_TEST,
    ATTRIBUTE_NUMBER,
    ATTRIBUTE_VALUE,
    ATTRIBUTE_ID, /* a text with {gaps} that names something */
    ATTRIBUTE_ZONE,
    ATTRIBUTE_PIECES,
    ATTRIBUTE_KIND,
    ATTRIBUTE_QUESTION,
    ATTRIBUTE_SOUND,
    ATTRIBUTE_WORD, /* one of `words` */
    ATTRIBUTE_FLAG,
} AttributeType;

/* What an id may stand for. */
typedef enum Namespace {
    NAMES_ANYTHING,
    NAMES_VARIABLE,
    NAMES_KEY,
    NAMES_ZONE,
    NAMES_MAP,
    NAMES_REGION,
    NAMES_PLACE,
    NAMES_CONTAINER, /* a zone, map or region */
    NAMES_SEATS,
    NAMES_PHASE,
    NAMES_CHOICE,
    NAMES_PROCEDURE,
    NAMES_STATE,
    NAMESPACE_COUNT,
} Namespace;

/* An attribute means the same in every step that has it. */
typedef struct Attribute {
    const char *name;
    AttributeType type;
    size_t offset; /* in a Step */
    Namespace names;
    const char *const *words; /* ends with NULL */
} Attribute;

extern const char *const end_names[], *const facing_names[];

/* NULL for a name that no step takes. */
const Attribute *attribute_named(const char *name, size_t length);

static inline void *field_of(Step *step, const Attribute *attribute)
{
    return (char *)step + attribute->offset;
}

enum {
    NEEDS_ZONE = 1,    /* named, or the handler's own */
    NEEDS_DECK = 2,    /* that zone is a deck */
    NEEDS_PIECES = 4,  /* named, or the handler's own piece or zone */
    NEEDS_PIECE = 8,   /* It does nothing unless the piece at hand is in play. */
    NEEDS_DRAW = 16,   /* only in a handler of a draw */
    HOLDS_STEPS = 32,  /* and runs them */
    HOLDS_TEXT = 64,   /* for players to read */
    GIVES_PIECE = 128, /* Its steps have another piece at hand. */
    ONLY_STEERS = 256, /* It changes nothing at the table by itself. */
};

struct Context;

/* A row of the table of steps. Every step also takes `when`. */
typedef struct StepKind {
    const char *name, *attributes;
    int flags;
    void (*run)(struct Context *context, const Step *step);
} StepKind;

/* Goes through the attributes of a row. `*rest` starts as its list. NULL after the last. */
const Attribute *next_attribute(const char **rest);

/* What is wrong with the step's attributes taken together, to follow its name; or NULL. */
const char *step_lacks(const Step *step);

typedef enum QuestionType {
    ASKS_TEXT,
    ASKS_NUMBER,
    ASKS_CHOICE,
    ASKS_PIECE,
    ASKS_REGION,
    ASKS_PLACE,
    ASKS_ZONE,
    ASKS_SEAT,
} QuestionType;

extern const char *const question_type_names[];

typedef struct QuestionOption {
    const char *id, *title;
    const Expression *when;
} QuestionOption;

enum {
    MAX_QUESTIONS = 8,
    MAX_FIELDS = 400, /* questions of a form */
};

typedef struct Question {
    const char *id;
    Name name;
    QuestionType type;
    const Expression *title, *initial, *min, *max, *choices, *where, *map;
    const char *property; /* of the piece at hand, that it shows and sets; or NULL */
    const Selection *pieces;
    Reference from;
    const Reference *zones;
    const QuestionOption *options;
    int zone_count, option_count;
} Question;

/* What sets a handler off. */
typedef enum Trigger {
    ON_PREPARE,
    ON_DRAW,
    ON_EMPTY,
    ON_DECK_END,
    ON_GAIN,
    ON_LOSE,
    ON_PUT,
    ON_LAST,
    ON_SHUFFLE,
    ON_SCENARIO, /* From here on they are the game's, and not a zone's. */
    ON_SETUP,
    ON_BETWEEN_TURNS,
    ON_TURN_START,
    ON_TURN_END,
    ON_TYPICAL_TURN,
    ON_PHASE_START,
    ON_PHASE_END,
    ON_CHOSEN,
    ON_OPTIONS, /* From here on they are no `event` of the format. */
    ON_CALL,
    ON_COMMAND,
    ON_KEY,
    TRIGGER_COUNT,
} Trigger;

/* Those that the format has; it ends with NULL. */
extern const char *const trigger_names[];

typedef enum Target {
    FOR_TABLE,
    FOR_ZONE,
    FOR_PIECE,
} Target;

extern const char *const target_names[];

typedef struct Handler {
    Trigger trigger;
    const char *document;
    long line;
    /* Of the command, procedure, phase or choice; its first key; the first of the cards drawn. */
    const char *id;
    const Name *keys; /* ends with 0; or NULL */
    const Expression *when;
    const Selection *pieces;
    Steps steps;

    const char *title;       /* of a command, or of the cards drawn */
    const Expression *entry; /* the title of a key in a menu, or NULL */
    const char *confirm, *shortcut, *menu;
    const Question *questions;
    const Reference *zones;
    int question_count, zone_count;
    int form_columns; /* or 0, to ask one question at a time */
    int zone;         /* in whose menu a key of the game is, or -1 */
    Target target;
    bool is_late, is_for_anyone;
} Handler;

typedef struct Handlers {
    const Handler **items;
    int count;
} Handlers;

#define FOR_HANDLERS(handler, handlers)                                                            \
    for (const Handler *handler, **handler##_at = (handlers).items;                                \
         (handlers).count > 0 && handler##_at < (handlers).items + (handlers).count &&             \
         ((handler) = *handler##_at);                                                              \
         handler##_at++)

/* NULL where there is none with that id. */
const Handler *handler_called(Handlers handlers, const char *id);
bool lists_key(const Name *keys, Name key);
