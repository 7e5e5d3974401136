/* Packing cuts a large board into tiles. They lie in a folder that is named after the content of
 * its picture, so they cannot be taken for those of a later one. */
#pragma once

#include "engine/model/model.h"

/* It holds "WIDTH HEIGHT SIZE LEVELS". */
#define TILES_INDEX "tiles-1.txt"
#define TILES_SMALL "small.webp"

const char *tiles_folder(Arena *arena, Bytes picture);
