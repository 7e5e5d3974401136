/* fogtable --move-to */
#pragma once

#include <stdbool.h>

/* Copies a data folder to a shared store, and says how it went. */
bool move_folder(const char *folder, const char *address);
