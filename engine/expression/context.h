/* Where an expression or a step stands, and what it has had to look at. */
#pragma once

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/state/action.h"

enum {
    MAX_TEXT = 4000,
    LARGEST_NUMBER = 999999999,
};

/* Who knows all that was read: `audience`, as far as they also see `piece`. That one is kept
 * apart, since the handler that read it may yet turn it face up. */
typedef struct Knowledge {
    Audience audience;
    int piece; /* or NO_PIECE */
} Knowledge;

#define COMMON_KNOWLEDGE ((Knowledge){EVERYONE, NO_PIECE})

typedef struct Answer {
    Name name;
    Value value;
    int piece;                       /* or NO_PIECE */
    const struct Location *location; /* of a region or place; or NULL */
} Answer;

/* What a handler asks of the draw that set it off. */
typedef struct Redraw {
    bool wanted;
    int else_from; /* a zone to pick from blindly if the deck is empty, or NONE */
} Redraw;

/* The piece at hand. */
typedef struct Focus {
    int piece, sender; /* or NO_PIECE */
    int kind;          /* where that is given, and no secret; otherwise NONE */
    int subject;       /* the piece that the steps are about, which a query does not change */
} Focus;

typedef struct Context {
    const Table *table;
    Play *play; /* NULL where nothing may change */
    Seat seat;
    int here; /* a zone, or NONE */
    Focus focus;
    int index; /* of the innermost <repeat> */
    Name key;  /* that is being obeyed */
    const Answer *answers;
    int answer_count;
    const Answer *votes; /* of a secret choice, one a seat; or NULL */
    bool votes_are_secret;
    const struct Location *location; /* that stands for the piece's, or NULL */
    Cell cell;                       /* these two while a place is being named */
    Value spot;
    bool looks_back; /* at the variables that pieces had before the action */
    int selected;    /* a piece that counts as selected, besides those of the play; or NO_PIECE */

    /* Only the texts of a map's tools and of inventories have these. */
    const struct Location *old_location;
    const char *names;
    const int *members; /* the `amount` pieces of a folder, or NULL */
    int amount;

    Knowledge knowledge;
    Audience viewer;      /* of a label or menu; otherwise NOBODY */
    bool is_publishing;   /* inside public() */
    bool is_personal;     /* The outcome may differ from viewer to viewer. */
    bool has_read_others; /* anything but the piece itself */
    bool has_read_selection;
    bool has_read_piece; /* which alone made words secret under the first semantics */

    int effort, depth;
    Arena arena; /* for every text that is computed */

    /* Only steps use the rest. */
    Seat speaker; /* who does, in the log, what the steps do */
    Redraw *redraw;
    /* Between <split> and <stack>, the parts are runs of cards that stay in their zone. */
    int split_zone, part_count, *parts;
    Buffer held_lines;
    bool has_spoken;     /* to everyone */
    LoggedPieces logged; /* the latest pieces that went the same way, which make one line */
    int logged_from, logged_to;
} Context;

/* context.c */

/* For looking only. End it with context_free. */
Context context_at(const Table *table, Seat seat, int piece);
/* The same, for what `viewer` is to read. */
Context context_for(const Table *table, Seat seat, int piece, Seat viewer);
void context_free(Context *context);
/* False once too much was done; the play, if any, has then failed. */
bool charge_effort(Context *context, int effort);
/* Takes over the buffer, and cuts it to MAX_TEXT. */
Value keep_text(Context *context, Buffer *text);

/* Notes that what is being computed depends on something that only `audience` knows. */
void depend_on(Context *context, Audience audience);
/* The same, for the face of a piece. */
void depend_on_face(Context *context, int piece);
/* The same, for a property or variable of a piece, unless its back tells that. */
void depend_on_name(Context *context, int piece, Name name);
/* The same, for the fact that a piece has a trait. It may be NO_PIECE. */
void depend_on_trait(Context *context, int piece, const Trait *trait);
/* The same, for the fact that the piece is where it is. */
void depend_on_presence(Context *context, int piece);
/* Tells the twin-table test that the author lets a secret of this piece out. */
void note_published(const Table *table, int piece);
/* Tells the odds that a shuffle or a roll may have swayed the play. */
void note_luck(const Context *context);
/* Notes, for undo, that the action has read what only `audience` knows. */
void note_reading(const Context *context, Audience audience);
void add_knowledge(Context *context, Knowledge other);
/* Who knows all that was read, as the table stands. */
Audience audience_now(const Context *context);
bool is_known_to(const Context *context, Seat seat);

/* evaluate.c. Nothing here fails: what is missing is empty. */

/* Empty for NULL. */
Value evaluate(Context *context, const Expression *expression);
const char *to_text(Context *context, Value value);
const char *text_for(Context *context, const Expression *expression);
int number_or(Context *context, const Expression *expression, int otherwise);
/* True for NULL. */
bool is_true(Context *context, const Expression *expression);
/* The same, as far as the context's viewer may know. */
bool seems_true(Context *context, const Expression *condition, bool if_unknown);
/* Whether the options alone settle it. */
bool is_settled(const Expression *expression);
/* Whether it is false with these options, whatever happens in play. */
bool is_never(Context *context, const Expression *condition);
/* Evaluates for another piece, of which the one at hand is the sender. */
Value evaluate_for(Context *context, int piece, const Expression *expression);
bool meets(Context *context, int piece, const Expression *where);
/* A text for the context's viewer, with "?" for what it may not know; empty if that is all. */
const char *text_for_viewer(Context *context, const Expression *text);

/* For the files that evaluate. */

/* functions.c */
Value apply_function(Context *context, Operator op, const Value *operands, int count);
Value saturated(int64_t value);
/* decimals.c */
bool needs_decimals(const Table *table, Operator op, Value first, Value second);
Value apply_to_decimals(Context *context, Operator op, Value first, Value second);
/* text_functions.c */
Value apply_to_text(Context *context, Operator op, const Value *operands, int count);
/* distances.c. With two operands, from the piece at hand. */
Value measure(Context *context, Operator op, const Value *operands, int count);
/* queries.c */
Value evaluate_query(Context *context, const Expression *query);
/* Whether the two lie in one stack or pile. */
bool lie_together(const Table *table, int piece, int other);
/* built_ins.c */
Value built_in_value(Context *context, BuiltIn which, bool is_old);
/* The place of a piece among those that the play has selected, or NONE. */
int place_in_selection(const Play *play, int piece);
/* Empty for NO_SEAT. */
Value value_of_seat(const Table *table, Seat seat);
Value value_of_zone(const Table *table, int zone);

/* lookup.c */

/* `op` says where the name is sought. `in` names a map or region, or is NULL. */
Value look_up(Context *context, Operator op, Name name, const char *in);
/* Each is NULL where there is none. */
const Answer *find_answer(const Context *context, Name name);
const Shared *find_shared(Context *context, Name name, const char *in);
const Global *find_global(const Game *game, Name name);
bool piece_has_name(const Table *table, int piece, Name name);
/* Those of the game for NO_PIECE. Never NULL. */
const Traits *traits_of(const Table *table, int piece);
