/* What an action can do to a table. */
#pragma once

#include "engine/state/action.h"
#include "engine/table/event.h"

/* play.c */

Play play_begin(Table *table, Seat actor, Events *events, Refusal *refusal);
/* Both end the play, and are false when it failed. A failed play is always taken back. */
bool play_take_back(Play *play);
bool play_keep(Play *play);

/* For a search that tries many moves in one play. */
void play_refresh(Play *play);
void emit(Play *play, Event event);
/* `outcome` may be NULL. */
void end_game(Play *play, const char *outcome);
/* The first result stands. `path` is targets, each after a space. */
void declare_result(Play *play, Audience winners, const char *text, const char *path);
void set_track(Play *play, Seat seat, int track, int value);
void store_text(Play *play, TextSlot which, const char *text);

/* A line that says only who did what. */
Line line_of(Verb verb, Seat seat);
void say(Play *play, Line line, const char *text);
/* Who gets a line about the zone, which may be NONE. */
Audience audience_for_zone(const Table *table, int zone);
void say_about_zone(Play *play, Verb verb, Seat seat, int zone);

void add_logged_piece(LoggedPieces *logged, int piece, Audience audience);
const Piece *piece_before_action(const Table *table, int piece);
/* Says the line with the pieces' count and cards unless there are none, and frees them. The line is
 * hushed if all its pieces stay veiled, or if it was so already. */
void say_pieces(Play *play, Line line, LoggedPieces *logged, const char *text);
/* The same, with a point of the table for all who get the line; or NULL. */
void say_pieces_at(Play *play, Line line, LoggedPieces *logged, const char *text,
                   const Point *spot);

/* moves.c */

typedef struct Spot {
    int zone;
    End at;
    int depth; /* pieces above it, when `at` is END_TOP */
    bool placed;
    int x, y;             /* when `placed` */
    bool is_exact;        /* it does not snap to a map */
    const Region *region; /* of a map, in which it finds room; or NULL */
    bool is_carried;      /* It keeps the carrier that it has. */
    bool in_cell;
    Cell cell; /* when `in_cell`; otherwise a grid takes the nearest, or the first free one */
    Facing facing;
} Spot;

/* Fails the play unless the zone takes `count` more. */
bool has_room(Play *play, int zone, int count);
/* `flags` are MOVE_ bits, and `logged` may be NULL. Fails where the piece cannot lie. */
bool move_piece(Play *play, int piece, Spot to, int flags, LoggedPieces *logged);
/* Returns a new, empty stack. */
int open_stack(Play *play, int x, int y, bool down);
void say_moved(Play *play, Seat seat, int from, Spot to, LoggedPieces *logged);
/* Does nothing where it already lies so. */
void pose_piece(Play *play, int piece, bool down, int side, int angle);
/* Whether turning it over hides or shows it, rather than changing its side. */
bool turns_face_down(const Table *table, int piece);
/* A piece of that kind in the box, made if it is endless; or NO_PIECE. */
int take_from_box(Play *play, int kind);
/* Turns over a piece that lies in the open. */
void turn_piece(Play *play, int piece, Facing facing, LoggedPieces *logged);
/* The discards of the deck that a card belongs to, as far as `seat` can tell; or NONE. */
int discard_for(const Table *table, int piece, Seat seat);

/* carriers.c */

/* The pieces that ride on a carrier, from the bottom, and where it lay. */
typedef struct Load {
    Buffer cargo;
    Piece carrier;
} Load;

/* The uppermost carrier that would take the piece at this point of the zone; or NO_PIECE. */
int carrier_under(const Table *table, int piece, int zone, Point at);
/* Lets the piece ride on that carrier, which may be NO_PIECE. */
void mount(Play *play, int piece, int carrier);
/* Lets it ride on the carrier that it lies on, if any. */
void mount_where_it_lies(Play *play, int piece);
Load load_of(const Table *table, int carrier);
/* Moves the cargo as its carrier has moved or turned since, and frees the load. */
void bring_along(Play *play, int carrier, Load *load);

/* trails.c */

/* After a piece has moved. */
void extend_trail(Play *play, int index);

/* step_select.c */

void select_piece(Play *play, int piece);

/* grids.c */

/* Sets the move's column and row. Fails the play when the grid is full. */
bool place_in_grid(Play *play, Spot to, Move *move);
/* Turns a piece between rotors so that it lies along its slot. */
void fit_to_slot(Play *play, int piece);
void mount_rotors(Play *play, int zone);
bool is_rotor(const Table *table, int piece);
/* Turns a rotor clockwise by quarter turns, and with it the pieces in its four slots. */
void spin_rotor(Play *play, int zone, Cell rotor, int clicks);

/* variables.c */

/* Does nothing where the piece has that value already. */
void set_own(Play *play, int piece, Name name, const char *text);
void set_shared(Play *play, const Shared *shared, const char *text);
void copy_variables(Play *play, int from, int to);
/* `seat` sees the piece from then on, unless it is NO_SEAT or the piece has an owner. */
void set_mask(Play *play, int piece, bool is_on, Seat seat);
/* `seat` alone knows of it from then on, unless the piece has an owner. */
/* Lets the seat see a face-down piece that it can follow, unless that has an owner. */
void show_masked(Play *play, int piece, Seat seat);
void set_cloak(Play *play, int piece, bool is_on, Seat seat);
/* Does nothing for a piece in a hand or a hidden pile. */
void set_owner(Play *play, int piece, Seat owner);
