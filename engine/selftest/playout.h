/* The random-playout test that every game must pass. */
#pragma once

#include "engine/table/table.h"

/* Plays one game like that of `model` at random. False, with the first fault, unless it conserves
 * its pieces, no procedure or script fails, patched views equal fresh ones and its journal replays.
 * Under rules it must also end, accept every listed move and refuse others. */
bool play_out(const Table *model, int seed, Refusal *fault);

/* Whether a refusal is the fault of the module's steps or script, and not of the player. */
bool is_modules_fault(const char *reason);
