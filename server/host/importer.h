/* Importing a VASSAL module. modtool does it in a process of its own, with limits, so that a
 * stranger's file can neither crash the server nor starve it. */
#pragma once

#include "engine/base/disk.h"

/* Writes the .fogmod to the absolute path `module`, and adds what modtool printed and reported to
 * `words`. It waits for the end. */
bool import_module(Blob vmod, const char *module, Buffer *words);
