/* What one viewer may know: the only way out of a table. docs/protocol.md gives the shapes.
 * The caller owns every JSON value returned. */
#pragma once

#include <jansson.h>

#include "engine/table/table.h"

/* What never changes and anyone may know: seats, boards, zones, tracks, commands, commitment. */
json_t *view_layout(const Table *table);

/* What a lobby shows: games, seats, options, decks. The caller owns the result. */
json_t *module_summary(const Module *module);

/* The module's summary, with the decks of this table's game counted for its options. */
json_t *summary_for(const Table *table);

/* What a list of tables shows of it: the game, how it stands, and who sits there. */
json_t *view_card(const Table *table);

/* How the game stands: the "status", the "turn" and their like, as every view has them. */
json_t *view_progress(const Table *table);

/* The whole table as `viewer` sees it. */
json_t *view_build(const Table *table, Seat viewer);

/* The menu of the piece with that handle; or with 0 of a zone; or with NULL too, the buttons. */
json_t *view_menu(const Table *table, Seat seat, int64_t handle, const char *zone_name);

/* The same for one command, with its questions. It has no entry where that is not on offer. */
json_t *view_command(const Table *table, Seat seat, const char *id, int64_t handle,
                     const char *zone_name);

/* NULL where there is no such inventory that the viewer may open. */
json_t *view_inventory(const Table *table, Seat viewer, const char *id);

/* Where a thread between two points, as x, y, x, y, comes to lie, and its range. NULL for no
 * thread. */
json_t *view_measure(const Table *table, const char *id, const int ends[4]);

/* How each kind of piece looks when it is new, in the module's first game. */
json_t *view_new_looks(const Module *module);

/* What one action did to a table. */
typedef struct Change Change;

/* Applies events that table_decide has just made. Free the change before anything else is done to
 * the table or the events. NULL for events that are damaged, which decided ones never are;
 * and, with nothing applied, when the table is out of time. */
Change *change_apply(Table *table, const Events *events);
/* The patch from the viewer's old view to the new one. NULL when they are equal: send nothing. */
json_t *change_patch(const Change *change, Seat viewer);
/* Whether the viewer has a patch. */
bool change_shows(const Change *change, Seat viewer);
/* Whether view_card may now differ. */
bool change_alters_card(const Change *change);
void change_free(Change *change);
