/* What a module offers a seat to do, and doing it. */
#pragma once

#include <jansson.h>

#include "engine/play/play.h"

/* The menu of a piece; or with NO_PIECE of `zone`; or with NONE for that too, of the game. */
json_t *menu_for(const Table *table, Seat seat, int piece, int zone);
/* Does what the seat chose from the menu of a piece, or with NO_PIECE from the game's. `action`
 * has the answers. */
void use_key(Play *play, Seat seat, int piece, const char *key, const json_t *action);

/* Whether the seat may use a command now, as far as it can know. */
bool is_offered_to(const Table *table, Seat seat, const Expression *condition);
/* Whether the command is for that piece or zone. They are NO_PIECE and NONE if it is for neither.
 */
bool command_applies(const Table *table, const Handler *command, Seat seat, int piece, int zone);
/* Its entry, with its questions. */
json_t *command_entry(const Table *table, const Handler *command, Seat seat, int piece, int zone);
void run_command(Play *play, const Handler *command, int piece, int zone, const json_t *action);
