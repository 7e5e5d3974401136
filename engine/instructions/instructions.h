/* How to do by hand what a game's decks do by themselves. */
#pragma once

#include "engine/base/buffer.h"
#include "engine/state/status.h"

/* Adds a page of Pango markup for the table's options; nothing for a game without decks. */
void write_instructions(const Table *table, Buffer *page);
