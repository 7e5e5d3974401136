/* Where things are on maps: regions, cells, spots, and their names. */
#pragma once

#include "engine/expression/selection.h"

/* `at` is on the table. A piece in a pile is on the map under that. */
typedef struct Location {
    int zone;
    const Map *map; /* or NULL */
    Point at;
} Location;

Location location_at(const Table *table, int zone, Point at);
Location location_of(const Table *table, int piece);
/* Of the piece at hand, or of the region or spot that stands for it. */
Location location_at_hand(Context *context);

/* False where only <layout>s that the options do not call for have it. */
bool board_exists(const Table *table, const Board *board);
bool region_exists(const Table *table, const Region *region);
/* `at` counts from the corner of its map. */
bool region_holds(const Region *region, Point at);
/* The region there, or with `wants_board` the board; or NULL. */
const Region *region_at(const Table *table, Location where, bool wants_board);
/* The one that names the place: a board only where there is no other. */
const Region *ruling_region(const Table *table, Location where);
/* Counted from the corner of its map. */
Point on_map(Location where);
/* That on which two points of a map are measured: of the region that holds both, or else of the
 * board under the first. NULL for none. */
const Lattice *lattice_between(const Table *table, Location from, Point to);
/* A point of the table that is well inside the region. */
Point middle_of(const Table *table, const Map *map, const Region *region);
/* Where a piece that is dropped at this point of the table comes to lie. */
Point snap_to_map(const Table *table, const Map *map, Point at);
/* The id and title of the spot, cell or region there. */
Value place_at(Context *context, Location where);

const Map *map_called(const Table *table, const char *name, bool by_title_too);
/* By its title or id. */
int pile_called(const Table *table, const char *name);
const Region *region_called(const Table *table, const Map *map, const char *name, bool wants_board);
bool find_named_place(Context *context, const Map *map, const char *id, Point *at);
/* Whether either of the regions with these ids lists the other among its neighbours. */
bool are_adjacent(Context *context, const char *one, const char *other);
