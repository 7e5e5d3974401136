/* Dealing again what a seat cannot see, in a way that fits all that it can. */
#pragma once

#include "engine/base/dice.h"
#include "engine/state/state.h"

/* Replaces what the seat does not know of `table` by a guess. The guess depends only on the seat's
 * view, on which pieces are out of the box, and on the dice. False when the seat sees everything.
 */
bool guess_the_hidden(Table *table, Seat seat, Dice *dice);
