/* The clocks of a game with rules. */
#pragma once

#include "engine/state/status.h"

/* The milliseconds until a running clock is out, or -1 when none runs. Time passes only when
 * THE_HOST says {"action": "tick", "ms": N}. */
int table_time_left(const Table *table);
