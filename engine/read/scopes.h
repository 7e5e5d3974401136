/* The names that a game declares, for resolve.c. Each object is a set. */
#pragma once

#include "engine/read/reader.h"

typedef struct Scope {
    const Game *game; /* NULL for that of the pieces, which has the names of every game */
    json_t *ids[NAMESPACE_COUNT];
    json_t *shared, *tracks;
    json_t *options;                  /* each with the set of its values */
    json_t *pile_titles, *map_titles; /* with their ids too */
    bool has_cells;                   /* places whose names are computed */
} Scope;

/* One for each game, and then that of the pieces. */
Scope *scopes_new(Reader *reader);
void scopes_free(Scope *scopes, int game_count);
