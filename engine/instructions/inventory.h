/* What a game that has just been set up needs on paper. */
#pragma once

#include "engine/model/model.h"
#include "engine/table/table.h"

#define UNITS_A_MM 2.0

/* counters.c */

typedef struct Side {
    enum {
        SIDE_NONE,
        SIDE_FACE,
        SIDE_BACK,
        SIDE_MARKER /* a small layer with the labels on it, to put on a counter */
    } what;
    int index;          /* among the kind's sides */
    const Trait *layer; /* that shows, though it does not at the start; or NULL */
} Side;

typedef struct Counter {
    const Kind *kind;
    int piece; /* of the started table, or NO_PIECE for one as it comes from the box */
    Side sides[2];
    int width, height;
} Counter;

typedef struct Counters {
    Counter *all; /* the caller frees it */
    int count, capacity;
} Counters;

/* In the order of the kinds. It adds a spare piece to the table, which is then not for play. */
Counters list_counters(Table *table);
/* After list_counters. NULL where that is just the picture. */
json_t *look_of_side(Table *table, const Counter *counter, Side side);

/* layers.c */

/* Gives one of the piece's own variables a value at which the layer shows, if any does. */
void switch_layer_on(Table *table, int piece, const Trait *layer);

/* set_up.c */

/* Lines that say which piece starts where, each with how many pieces it tells of. */
json_t *list_set_up(const Table *table, double units_a_mm);
/* False if the table has no such track. */
bool track_start(const Table *table, int track, int *value);
/* NULL unless the table has that zone, and it is a bounded grid of squares or hexagons. */
const Grid *drawn_grid(const Table *table, int zone);
