/* Lines of sight, and the names that the log gives to their ends. */
#pragma once

#include "engine/play/steps.h"

typedef struct Measure {
    Point from, to; /* on the table */
    int range;      /* NONE without a scale or a lattice */
} Measure;

Measure measure_with(const Table *table, const Thread *thread, Point from, Point to);
void report_measure(Play *play, const Thread *thread, Measure measure);

typedef struct PlaceName {
    char text[120];
} PlaceName;

/* Empty where the place has no name, or one that not everyone may know. */
PlaceName public_place_name(const Table *table, const Map *map, Point at);
