/* A module: one system of components and its games, validated and immutable.
 * Any number of threads may read one. */
#pragma once

#include <stdbool.h>

#include "engine/base/disk.h"

enum {
    MAX_SEATS = 12
};

typedef struct Module Module;

const char *module_id(const Module *module);
const char *module_title(const Module *module);
const char *module_version(const Module *module);
/* 64 hex digits that depend on the names and content of its files alone. */
const char *module_hash(const Module *module);

/* Writes the module as a .fogmod. Only the disk can make it fail. */
bool module_pack(const Module *module, Destination to, Refusal *refusal);
