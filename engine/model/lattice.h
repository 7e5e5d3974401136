/* The geometry of a map's squares and hexagons. Points count from the map's corner. */
#pragma once

#include "engine/base/buffer.h"
#include "engine/model/traits.h"

typedef struct Exact {
    double x, y;
} Exact;

Exact lattice_centre(const Lattice *lattice, int column, int row);
Cell lattice_cell_at(const Lattice *lattice, Point at);
Point snap_to_lattice(const Lattice *lattice, Point at);
/* The fewest steps from the cell of one point to that of the other. */
int lattice_range(const Lattice *lattice, Point from, Point to);
/* Adds "X,Y X,Y…", counted from `at`: the edge of the cells that lie within a range of it. */
void add_outline_of_cells(const Lattice *lattice, Point at, int radius, Buffer *text);
