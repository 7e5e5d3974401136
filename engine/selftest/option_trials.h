/* Tries a game with the edges of its options: alone, and in seeded combinations. */
#pragma once

#include "engine/model/model.h"

typedef void ShowProgress(const char *what, long done, long total);

/* Reports the steps that fail with some of the options that the game allows. */
void try_all_options(const Module *module, const Game *game, ShowProgress *show_progress,
                     Report *report);
