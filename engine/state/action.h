/* One action while it is being decided. Each event is applied as it is made, so later steps see
 * earlier ones; at the end the table is put back, or kept as it stands. */
#pragma once

#include "engine/state/state.h"

enum {
    STEP_BUDGET = 200000
};

typedef struct Play {
    Table *table;
    struct Events *events; /* NULL where nobody will read them */
    Refusal *refusal;
    Seat actor; /* who will read the refusal */
    int budget, depth;
    bool failed;
    long failed_line; /* of the module's step that could not be done, or 0 */
    bool ending;      /* the game is over, and the rest of the action is skipped */
    Buffer outcome;
    Audience winners; /* as the rules have it */
    bool between_turns;
    bool has_undone;       /* nothing but a line of the log may follow */
    bool has_cleared;      /* a scenario has emptied the table */
    bool has_activated;    /* a step has chosen the active seat */
    bool has_published;    /* public() has let a secret out */
    bool has_read_secret;  /* a step has looked at something that the actor does not know */
    bool shuffled_face_up; /* nobody has yet seen the new order of a face-up pile */
    bool in_keys;
    bool is_quiet, is_mute; /* inside a <send> that silences what pieces say, or sounds */
    int preparing;          /* the deck that is being prepared, or BOX */
    bool *is_prepared;      /* by zone, during set-up; or NULL */
    int rolled;             /* the sum of the latest roll */
    Audience roll_audience;
    /* Rolls a number from 0 to bound - 1. */
    int (*roll)(struct Play *play, int bound);

    Buffer selection; /* the pieces that the player has selected, or aims the action at */
    bool has_click;
    Point click; /* on the table */

    /* What follows when the action itself is done. */
    Buffer arrivals;  /* the pieces with traits that were moved, but not by keys */
    Buffer map_moves; /* those by hand for which a map has a text of its own */
    Buffer pending;   /* the handlers of zones that are yet to run */
    bool ends_phase, ends_turn;
    const Phase *next_phase; /* or NULL, for the one that follows */

    /* For odds/: whether anything but the places of watched cards swayed the play, and a chance to
     * settle what lies at a depth of a deck just before it is drawn. */
    bool swayed_by_luck;
    int ran_dry; /* the latest pile in which a draw found no card, or BOX */
    void (*before_draw)(struct Play *play, int deck, int depth);
    void *onlooker;
} Play;

/* Refuses the action, with a reason from refusals.h, and is false. The first reason stands. */
bool play_fail(Play *play, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Counts work against the action's budget. False once the play has failed or the game has ended. */
bool play_spend(Play *play, int work);

/* The pieces of one line of the log, and who saw all of them. Start from NO_LOGGED_PIECES. */
typedef struct LoggedPieces {
    int32_t *pieces;
    int count, capacity;
    Audience audience;
} LoggedPieces;

#define NO_LOGGED_PIECES ((LoggedPieces){.audience = EVERYONE})
