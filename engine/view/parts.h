/* The parts of a view. A whole view and a patch are both made of these and of nothing else. */
#pragma once

#include "engine/action/actions.h"
#include "engine/table/event.h"

enum {
    WORK_OF_OBJECT = 200 /* making a small one and printing it, for table_has_time_for */
};

/* What is the same for every viewer. */

json_t *list_seats(const Table *table, Audience seats);
/* status, turn, active, secret, outcome, and what the seats have asked for or agreed */
json_t *part_progress(const Table *table);
json_t *part_seat(const Table *table, Seat seat);
/* NULL for a zone that is not shown. */
json_t *part_zone(const Table *table, int index);
/* A null for a free slot. */
void put_sketch(const Table *table, json_t *sketches, int slot);

/* What depends on the viewer. */

/* Whether the zone is a screen, or a pile on a private map, of which the viewer knows nothing. */
bool is_screened(const Table *table, int zone, Seat viewer);
/* Whether it is such a pile, or another seat's secret hand. */
bool is_uncounted(const Table *table, int zone, Seat viewer);

/* All that a viewer knows of a piece. Its handle is 0 when that is nothing. */
typedef struct VisiblePiece {
    int32_t handle, zone, kind, back, down, chosen, x, y, z, angle, side;
    Cell cell;
    int32_t style, cloaked, masked, owner, carrier;
    int32_t piece; /* which the viewer is never told */
} VisiblePiece;

VisiblePiece visible_piece_of(const Table *table, int index, const Piece *piece, Seat viewer);
/* Adds the visible pieces to `pieces` in the order of their handles. One in the box is a null.
 * THE_HOST gets the looks that only someone who knew everything would. */
void put_visible_pieces(const Table *table, json_t *pieces, VisiblePiece *visibles, int count,
                        Seat viewer);

typedef struct Offers {
    uint64_t commands;
    bool confirm_end_turn;
    Undo undo;
} Offers;

Offers offers_to(const Table *table, Seat viewer);
json_t *part_commands(const Table *table, Offers offers);
json_t *part_undo(Offers offers);
json_t *part_hand(const Table *table, Seat viewer);
/* The lines among the events that `reader` has left. It frees the reader. */
json_t *part_log(const Table *table, EventReader reader, Seat viewer);

/* notes.c */

json_t *part_notes(const Table *table, Seat viewer);
/* Those that the action on the trail has changed for this viewer. */
void put_changed_notes(const Table *table, json_t *patch, Seat viewer);

/* tools.c */

void describe_tools(const Table *table, json_t *layout);
/* NULL in a game whose highlights depend on nothing. */
json_t *part_highlights(const Table *table, Seat viewer);

/* rules_parts.c: but for a clock, these add nothing where no rules are enforced. */

/* last_move, result and timer, which are the same for all. */
void put_course(const Table *table, json_t *parts);
void put_standing(const Table *table, json_t *part, Seat seat);
/* moves and prompt. The rules work them out from what the viewer sees, and from nothing else. */
void put_advice(const Table *table, json_t *parts, Seat viewer);
