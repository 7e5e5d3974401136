/* The pieces of a saved game or a log, as its commands leave them. */
#pragma once

#include "modtool/import/table.h"

/* A piece, or a stack or deck of them. */
typedef struct Saved {
    const char *type, *state; /* NULL until it is added, and once it is removed */
    List where;               /* its map, x and y; empty for a piece whose state says that */
    struct Saved *holder;
    List content;     /* from the bottom */
    int order;        /* its last place in `all` */
    bool is_attached; /* Another piece has a link to it. */
} Saved;

typedef struct Replay {
    const char *kind; /* under which its pieces are remembered, by id */
    List all;         /* from the bottom; what was moved comes again */
    List holders;
} Replay;

bool is_deck(const Saved *saved);
bool is_holder(const Saved *saved);
/* False unless the command adds, removes, changes or moves a piece. */
bool replay_command(Import *import, Replay *replay, const char *command);

/* attachments.c */

/* Comes before the pieces are written. */
void note_saved_links(Import *import, const Replay *replay);
/* The properties from which a piece makes its links as the game starts. */
void write_saved_links(Import *import, const Replay *replay, const Saved *saved, List traits);
