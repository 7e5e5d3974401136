/* One action while it is being decided. Each event is applied as it is made, so later steps see
 * earlier ones; at the end the table is put back, or kept as it stands. */
#pragma once

#include "engine/table/event.h"

typedef struct Play {
    Table *table;
    Events *events; /* NULL where nobody will read them */
    Refusal *refusal;
    Seat actor; /* who will read the refusal */
    int budget, depth;
    bool failed;
    long failed_line; /* of the module's step that could not be done, or 0 */
    bool ending;      /* the game is over, and the rest of the action is skipped */
    Buffer outcome;
    Seat winner; /* as the rules have it */
    bool between_turns;
    bool has_undone;       /* nothing but a line of the log may follow */
    int rolled;            /* the sum of the latest roll */
    bool shuffled_face_up; /* nobody has yet seen the new order of a face-up pile */
    bool in_effects;
    Buffer arrivals; /* the pieces with behaviour that were moved, but not by effects */
    Buffer signals;  /* the keys that piles have for the game */

    /* For odds/: whether anything but the places of watched cards swayed the play, and a chance to
     * settle what lies at a depth of a deck just before it is drawn. */
    bool swayed_by_luck;
    int ran_dry; /* the latest pile in which a draw found no card, or BOX */
    void (*before_draw)(struct Play *play, int deck, int depth);
    void *onlooker;
} Play;

/* play.c */

Play play_begin(Table *table, Seat actor, Events *events, Refusal *refusal);
/* Both end the play, and are false when it failed. A failed play is always taken back. */
bool play_take_back(Play *play);
bool play_keep(Play *play);

/* Refuses the action, and is false. The first reason stands. */
bool play_fail(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Counts work against the action's budget. False once the play has failed or the game has ended. */
bool play_spend(Play *play, int work);
/* For a search that tries many moves in one play. */
void play_refresh(Play *play);
/* Has the key pressed once when the action is done, unless it is 0. */
void signal_key(Play *play, Name key);
void emit(Play *play, Event event);
/* `outcome` may be NULL. */
void end_game(Play *play, const char *outcome);
void set_track(Play *play, Seat seat, int track, int value);
void jot(Play *play, Jotting which, const char *text);

/* A line that says only who did what. */
Line line_of(Verb verb, Seat seat);
void say(Play *play, Line line, const char *text);
/* Who gets a line about the zone, which may be NONE. */
Audience audience_for_zone(const Table *table, int zone);
void say_about_zone(Play *play, Verb verb, Seat seat, int zone);

/* The pieces of one line of the log, and who saw all of them. Start from HAUL. */
typedef struct Haul {
    int32_t *pieces;
    int count, capacity;
    Audience audience;
} Haul;

#define HAUL ((Haul){.audience = EVERYONE})

void haul_add(Haul *haul, int piece, Audience audience);
/* Whether it is cloaked or in a private zone, so that others do not know of it at all. */
bool is_veiled(const Table *table, const Piece *piece);
const Piece *piece_before_action(const Table *table, int piece);
/* Says the line with the haul's count and cards unless it is empty, and frees the haul. The line is
 * hushed if all its pieces stay veiled. */
void say_haul(Play *play, Line line, Haul *haul, const char *text);

/* moves.c */

typedef struct Spot {
    int zone;
    End at;
    int depth; /* pieces above it, when `at` is END_TOP */
    bool placed;
    int x, y;      /* when `placed` */
    bool is_exact; /* it does not snap to a map */
    bool in_cell;
    Cell cell; /* when `in_cell`; otherwise a grid takes the nearest, or the first free one */
    Facing facing;
} Spot;

/* Fails the play unless the zone takes `count` more. */
bool has_room(Play *play, int zone, int count);
/* What has no back cannot be hidden, and lies only in a face-up pile that is its supply. */
bool can_lie_in(const Table *table, int piece, int zone);
/* `flags` are MOVE_ bits, and `haul` may be NULL. Fails where the piece cannot lie. */
bool move_piece(Play *play, int piece, Spot to, int flags, Haul *haul);
void say_moved(Play *play, Seat seat, int from, Spot to, Haul *haul);
/* Does nothing where it already lies so. */
void pose_piece(Play *play, int piece, bool down, int side, int angle);
/* Whether turning it over hides or shows it, rather than changing its side. */
bool turns_face_down(const Table *table, int piece);
/* A piece of that kind in the box, made if it is endless; or NO_PIECE. */
int take_from_box(Play *play, int kind);
/* Turns over a piece that lies in the open. */
void turn_piece(Play *play, int piece, Facing facing, Haul *haul);
/* The discards of the deck that a card belongs to, as far as `seat` can tell; or NONE. */
int discard_for(const Table *table, int piece, Seat seat);

/* grids.c */

/* Sets the move's column and row. Fails the play when the grid is full. */
bool place_in_grid(Play *play, Spot to, Move *move);
/* Turns a piece between rotors so that it lies along its slot. */
void fit_to_slot(Play *play, int piece);
void mount_rotors(Play *play, int zone);
bool is_rotor(const Table *table, int piece);
/* Turns a rotor clockwise by quarter turns, and with it the pieces in its four slots. */
void spin_rotor(Play *play, int zone, Cell rotor, int clicks);

/* turn.c */

/* Fills the zones, prepares the decks and runs the module's set-up. */
void set_up(Play *play);
/* Set-up, and the start of the first turn. */
void start_game(Play *play);
/* Runs what comes between turns, and begins the next. */
void begin_turn(Play *play);
void end_turn(Play *play);
/* Ends the game if a step or a vote has asked for that. Every action ends with it. */
void settle(Play *play);
