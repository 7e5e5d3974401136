/* The names by which the catalogue and the views refer to the same things. */
#pragma once

#include <jansson.h>

#include "engine/model/model.h"

typedef struct BackName {
    char text[16];
} BackName;

BackName back_name(int back);

/* Where a side of a piece is served. */
const char *side_path(Arena *arena, const Kind *kind, int side);
/* Where its first side is served with every gap left empty. */
const char *blank_path(Arena *arena, const Kind *kind);

/* Adds a public file to `content`: "catalogue.json", or a picture or help page that the catalogue,
 * summary or layout names. Returns its media type, or NULL when there is no such file. */
const char *module_asset(const Module *module, const char *path, Buffer *content);

/* A new array of those for which "words/LANGUAGE.json" is an asset. */
json_t *module_languages(const Module *module);
