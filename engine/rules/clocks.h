/* Whose move it is in a game with rules, and for how long. */
#pragma once

#include "engine/state/status.h"

/* Whether rules run its clocks, and not the players. */
bool table_has_rules(const Table *table);

/* Whether it is the seat's time to move, whether or not it has a move. */
bool may_move(const Table *table, Seat seat);

/* The milliseconds until a running clock is out, or -1 when none runs. Time passes only when
 * THE_HOST says {"action": "tick", "ms": N}. */
int table_time_left(const Table *table);
