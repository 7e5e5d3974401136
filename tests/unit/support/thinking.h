#pragma once

#include <jansson.h>

#include "engine/state/status.h"

/* The practice opponent's action. Its effort is counted in moves tried, so that it is repeatable.
 */
json_t *think(const Table *table, Seat seat, int seed, int effort);
