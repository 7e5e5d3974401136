/* Which zones, tracks, seats and pieces are meant, and which of them this table has. */
#pragma once

#include "engine/expression/context.h"

/* For what the options settle. True for NULL. */
bool holds_at(const Table *table, Seat seat, const Expression *condition);
int number_at(const Table *table, Seat seat, const Expression *expression, int otherwise);
bool selects_at(const Table *table, Seat seat, const Selection *selection, int kind);

/* Whether this table has it: its seat is there, its options call for it, a stack is not empty. */
bool zone_exists(const Table *table, int zone);
bool track_exists(const Table *table, int track);
/* NONE where the table has no such zone. The box is one. */
int find_zone(const Table *table, const char *id);
/* The most pieces that it takes. */
int zone_capacity(const Table *table, int zone);

/* Evaluates a reference by id. It stays one where the id is unknown, and is nowhere if empty. */
Reference resolved(Context *context, Reference zone);
/* The zone or track meant, or NONE where this table or context has none. */
int zone_meant(Context *context, Reference reference);
int track_meant(const Context *context, Reference reference);
Value global_value(Context *context, bool is_track, Reference reference);
/* The seats that a list names. */
Audience seats_meant(Context *context, const Expression *list);
/* The first of them, or NO_SEAT. */
Seat seat_meant(Context *context, const Expression *list);

/* Both are true for a NULL selection. The first is told the kind, and so reads no secret. */
bool selects_kind(Context *context, const Selection *selection, int kind, int piece);
bool selects_piece(Context *context, const Selection *selection, int piece);
/* The selected pieces of a zone, at most `copies` of a kind: those of the box in the catalogue's
 * order, others from the top. The context has a play. The caller frees the list. */
int32_t *pick_pieces(Context *context, int zone, const Selection *selection,
                     const Expression *copies, int *count);

/* What a card of that kind sets off when it is drawn from the zone, or NULL. */
const Handler *draw_handler_for(const Table *table, int zone, int kind);
/* Whether it lies in a deck that has such a handler for it. */
bool is_watched(const Table *table, int piece);
