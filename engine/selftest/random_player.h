/* Someone who tries every action there is, sensible or not, on whatever their view shows. */
#pragma once

#include "engine/base/dice.h"
#include "engine/selftest/sitting.h"

/* The caller owns the action. `layout` is the table's. */
json_t *random_action(Dice *dice, const json_t *layout, const json_t *view);

/* Who is to send an action that was made up for `seat`. */
Seat author_of(const json_t *action, Seat seat);

/* One of the legal moves of a view, if it has any. */
json_t *random_move(Dice *dice, const json_t *view);
