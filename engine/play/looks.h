/* What players see of a piece's traits: its pictures and words. */
#pragma once

#include <jansson.h>

#include "engine/play/play.h"

/* A piece's style is a hash of its look, and these marks. */
enum {
    STYLE_READS_OTHERS = 1,
    STYLE_HASH = 0x1FFFFFFE,
    STYLE_IS_PERSONAL = 1 << 29, /* The look differs from viewer to viewer. */
};

/* What the piece looks like to a viewer who sees it; NULL where that is just its face. THE_HOST
 * knows everything. */
json_t *look_of_piece(const Table *table, int piece, Seat viewer);
/* The hash of that. */
int style_for(const Table *table, int piece, Seat viewer);
/* What THE_HOST sees, with this layer on whatever its condition, unless it is NULL. */
json_t *look_with_layer(const Table *table, int piece, const Trait *layer);
/* The look of a new piece of each kind, by its id. It leaves a stray piece in the box. */
json_t *looks_of_new_pieces(Table *table);
/* Adds "place" where the point of the table has a name on this map. */
void put_place_name(const Table *table, json_t *json, const Map *map, Point at);
/* Marks the pieces whose looks the action has changed, so that patches carry them. */
void restyle(Play *play);
/* The same for a table that was edited without events. */
void refresh_styles(Table *table);
