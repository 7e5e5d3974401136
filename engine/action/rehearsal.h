/* Starting a game on trial, to find what reading its module cannot. */
#pragma once

#include "engine/table/table.h"

/* Rehearses the start of a game at a new table, and refuses options with which it cannot begin.
 * For a table that is being created, not for one that is being loaded. */
bool table_can_start(const Table *table, Refusal *refusal);

/* Reports why the game cannot begin with these options. Both may be NULL, for the defaults. */
void rehearse_game(const Module *module, const char *game, const json_t *options, Report *report);
/* The same for every game, with its defaults. */
void rehearse_games(const Module *module, Report *report);
