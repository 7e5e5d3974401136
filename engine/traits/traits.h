/* What the rest of the engine asks of pieces with behaviour. */
#pragma once

#include "engine/table/play.h"

/* atlas.c */

/* False where only <layout>s that the options do not call for have it. */
bool board_exists(const Table *table, const Board *board);
/* Where a piece that is dropped at this point of the table comes to lie. */
Point snap_to_map(const Table *table, const Map *map, Point at);

/* looks.c */

/* What the piece looks like to those who see it; NULL where that is just its face. */
json_t *look_of_piece(const Table *table, int piece);
/* The same for a new piece of each kind, by its id. It leaves a stray piece in the box. */
json_t *looks_of_new_pieces(Table *table);
/* Adds "place" where the point of the table has a name on this map. */
void put_place_name(const Table *table, json_t *json, const Map *map, Point at);
/* Marks the pieces whose looks the action has changed, so that patches carry them. */
void restyle(Play *play);
/* The menu of a piece; or with NO_PIECE of `zone`; or with NONE for that too, of the game. */
json_t *menu_for(const Table *table, Seat seat, int piece, int zone);
/* Whether a <restrict> keeps the seat from moving it by hand. */
bool is_held_fast(const Table *table, Seat seat, int piece);

/* keys.c */

/* Does what the seat chose from the menu of a piece, or with NO_PIECE from the game's. */
void use_key(Play *play, Seat seat, int piece, const char *key, const char *answer);
/* Sends `moved` and the maps' keys to the pieces that the action has moved by hand. */
void greet_arrivals(Play *play, Seat seat);
/* Presses the keys of the piles that were added to or ran out. */
void press_signals(Play *play, Seat seat);
void press_start(Play *play);

/* piles.c */

/* Whether the pile's `accepts` lets the seat put the piece in. */
bool is_accepted(const Table *table, Seat seat, int piece, int zone);
/* Uncovers the new top of each pile that was turned face up. */
void show_tops(Play *play);

/* openings.c */

/* Lays out the scenarios that the options call for. True if one of them cleared the table. */
bool lay_out_openings(Play *play);
