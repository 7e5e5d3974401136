/* What a viewer would have seen at a real table. The witness goes by where pieces lie and by what
 * was done, and never by the engine's own idea of who sees what. */
#pragma once

#include "engine/selftest/test_table.h"

/* What the witness knows of one piece. */
typedef struct Sighting {
    bool remembered;     /* the viewer saw it, and has not lost track of it since */
    bool seen, moved;    /* during this stretch */
    bool located;        /* the viewer knew at some time in it where the piece lay */
    bool angle_seen;     /* and how it was turned */
    unsigned sides_seen; /* of a coin: a bit each */
    uint32_t searches;   /* the viewer's searches that showed it, without showing its place */
} Sighting;

typedef struct Witness {
    Seat viewer;
    Sighting *sightings;
    int searches;
    bool has_read_note; /* A sealed one was revealed during the stretch. */
} Witness;

void begin_stretch(Witness *witness, const Table *table);
/* Counts as seen what the module has let out with public() at `table`, which is the real one. */
void end_stretch(Witness *witness, Table *table);
/* Applies the events to `table`, which is the witness's own copy. */
void witness_action(Witness *witness, Table *table, const Events *events);
/* Whether the viewer could not tell if two pieces had lain in each other's place when the stretch
 * began. `table` is as it was then. */
bool may_swap(const Witness *witness, const Table *table, int a, int b);
