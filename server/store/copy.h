/* Moving all that one store holds into another. */
#pragma once

#include "server/store/stored_modules.h"

/* Copies the settings, the modules on offer and every table that `to` lacks, each table in one
 * commit, so it can be run again after a failure. `from` is only read. Refuses a `to` that has
 * tables of another server key. Sets `*count` to the tables that it copied. */
bool store_copy(const FileStore *files, Store *from, Store *to, int *count, Refusal *refusal);
