/* Someone who tries every action there is, sensible or not, on whatever their view shows. */
#pragma once

#include "engine/base/dice.h"
#include "engine/selftest/test_table.h"

/* The caller owns the action. `layout` is the table's. */
json_t *random_action(Dice *dice, const json_t *layout, const json_t *view);

/* Who is to send an action that was made up for `seat`. */
Seat author_of(const json_t *action, Seat seat);

/* One of the legal moves of a view, if it has any. */
json_t *random_move(Dice *dice, const json_t *view);

/* random_menus.c */

/* In an action with `answers`, this lists those that are handles. */
#define HANDLE_ANSWERS "handles"

/* An entry of a menu, a command or a secret choice, with answers. NULL if it found none. */
json_t *random_menu_action(Dice *dice, const TestTable *test, Seat seat);
/* That, where the game has such things, or else a random_action. */
json_t *random_turn(Dice *dice, const json_t *layout, const TestTable *test, Seat seat);
/* "0" for an empty object. */
const char *any_key(Dice *dice, const json_t *object);
