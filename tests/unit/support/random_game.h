#pragma once

#include "tests/unit/support/recording.h"

/* Plays the game that the recording's head names, at random and with its menus, until it ends or
 * has had `length` actions; then ends it. Fills in the journal. */
bool record_random_game(Recording *recording, const Module *module, int length, Refusal *refusal);
