/* Expressions, parsed. Every dialect of every format is read into this one tree. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A text, or a whole number. `text` is NULL for a number that was computed. */
typedef struct Value {
    const char *text;
    int number;
    bool is_number;
    const char *title; /* of what the text is the id of; or NULL */
} Value;

#define EMPTY_VALUE ((Value){.text = ""})

/* The texts must outlive the value. */
Value value_of_text(const char *text);
Value value_of_id(const char *id, const char *title);
Value value_of_number(int number);
Value value_of_truth(bool is_true);
bool values_equal(Value a, Value b);
/* Whether it is a text such as "-1.5", which arithmetic takes as a number. */
bool is_decimal(Value value);
/* The number 2 for "2.0", and any other value as it is. */
Value whole_if_exact(Value value);
bool value_is_true(Value value);

/* Names and keys are compared, and stored, by a hash of 58 bits. */
typedef int64_t Name;

Name name_of_text(const char *text);

/* A zone or a track, as a step or an expression names it. */
typedef struct Reference {
    enum {
        REFERS_NOWHERE,
        REFERS_TO_ONE,  /* `index` */
        REFERS_TO_OWN,  /* `index` plus the seat that acts */
        REFERS_TO_HERE, /* the zone of the handler */
        REFERS_TO_ALL,  /* every piece in play */
        REFERS_BY_ID,   /* whatever `id` gives during play */
    } how;
    int index;
    const struct Expression *id;
} Reference;

typedef enum BuiltIn {
    AT_MAP, /* These have an old form too. */
    AT_BOARD,
    AT_REGION,
    AT_PLACE,
    AT_X,
    AT_Y,
    AT_PILE,
    AT_ZONE,
    AT_ID, /* These, like those above, are about the piece at hand. */
    AT_TITLE,
    AT_SET,
    AT_SERIAL,
    AT_DEPTH,
    AT_STACK,
    AT_ANGLE,
    AT_SIDE,
    AT_MASKED,
    AT_CLOAKED,
    AT_HIDER,
    AT_OWNER,
    AT_SELECTED,
    AT_SEAT, /* These are known before play. */
    AT_SEAT_NUMBER,
    AT_PLAYERS,
    AT_COLUMN,
    AT_ROW,
    AT_SPOT,
    AT_PLAYER, /* These need a game under way. */
    AT_ANSWER,
    AT_COMMAND,
    AT_CLICK_X,
    AT_CLICK_Y,
    AT_TURN,
    AT_PHASE,
    AT_ACTIVE,
    AT_BETWEEN_TURNS,
    AT_INDEX,
    AT_ROLLED,
    AT_NAMES,
    AT_AMOUNT,
    BUILT_IN_COUNT,
} BuiltIn;

extern const char *const built_in_names[BUILT_IN_COUNT];

/* False for a word that is none, such as "@mpa". */
bool find_built_in(const char *word, BuiltIn *which, bool *is_old);
/* The same for format 1, which has fewer, and writes "@old_x". */
bool find_first_built_in(const char *word, BuiltIn *which, bool *is_old);
/* Whether format 1 gives the title where format 2 gives the id. */
bool was_a_title(BuiltIn which);

typedef enum Operator {
    OP_LITERAL,
    OP_BUILT_IN,
    OP_NAME,        /* an answer; or else as the next two */
    OP_PIECE_NAME,  /* the piece's variable, or its kind's property */
    OP_SHARED_NAME, /* of its region, its map or the game; a track; an option */
    OP_VARIABLE,    /* format 1: the variable of the piece, its region, its map or the game */
    OP_PROPERTY,    /* format 1: the property of the piece's kind */
    OP_OPTION,
    OP_TRACK,
    OP_OF, /* its operand, for the piece that answered the question `name` */
    OP_OR,
    OP_AND,
    OP_NOT,
    OP_IF,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_COUNT,
    OP_SUM,
    OP_WRAPPING_SUM, /* format 1: modulo a thousand million */
    OP_HIGHEST,
    OP_FIRST,
    OP_STACKED,
    OP_PASS,
    OP_CARRIER,
    OP_SENDER,
    OP_BEFORE,
    OP_PUBLIC,
    OP_AS,
    OP_SEATS,
    OP_JOIN,
    OP_AT_MOST, /* From here on, all operands are evaluated first. */
    OP_AT_LEAST,
    OP_LESS,
    OP_MORE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
    OP_ROUND,
    OP_FLOOR,
    OP_CEILING,
    OP_POWER,
    OP_LOG,
    OP_SINE,
    OP_ARC_TANGENT,
    OP_ABS,
    OP_NUMBER,
    OP_PRESENT, /* format 1: neither empty nor 0 */
    OP_TITLE,
    OP_LENGTH,
    OP_PART,
    OP_FIND,
    OP_REPLACE,
    OP_ITEM,
    OP_SUBSTITUTE,
    OP_SUBSTITUTE_FIRST,
    OP_UPPER,
    OP_LOWER,
    OP_MATCHES,
    OP_PAD,
    OP_LETTERS,
    OP_FIND_PILE, /* From here on, they also look at the table. */
    OP_FIND_MAP,
    OP_FIND_ZONE,
    OP_LINKED,
    OP_DISTANCE,
    OP_ADJACENT,
    OP_RANGE,
    OP_OWN_ZONE, /* the id of the acting seat's zone of that name */
    OP_NEXT,
    OP_GET,
    OP_GET_VARIABLE, /* format 1: as OP_VARIABLE */
    OP_RANDOM,
    OP_ANSWER,
    OP_ANSWERS,
} Operator;

/* A text with {gaps} is the OP_JOIN of its parts. */
typedef struct Expression {
    Operator op;
    BuiltIn built_in;
    bool is_old;   /* of a built-in */
    bool is_bare;  /* a name that may turn out to be a word without its quotes */
    bool is_free;  /* of the budget: its size is bounded, or it only converts */
    Value literal; /* also a name as it is written */
    Name name;
    Reference reference;             /* of an option, track or zone */
    struct Expression *first, *next; /* its operands, and the one after it */
} Expression;

/* Whether it gives true or false. */
bool is_test(const Expression *expression);
/* The text of a literal; NULL for anything else, or for NULL. */
const char *literal_text(const Expression *expression);
