/* What reading a board's grids shares with drawing them. */
#pragma once

#include "modtool/import/table.h"

/* A hex or square grid. With `is_sideways`, its x runs down the board. */
typedef struct Lattice {
    xmlNode *numbering;
    bool is_hex, is_sideways;
    double x, y, dx, dy;
    int last_column, last_row; /* from which numbers descend; -1 where they do not */
    int stagger;               /* added to the row in odd columns */
    bool is_reversed;
    int slant; /* of oblique rows: 1 or -1 for every second column, or else 0 */
} Lattice;

/* What a grid lies in: a zone or a board. */
typedef struct Area {
    xmlNode *grid;
    int left, top, width, height;
    bool is_reversed;
} Area;

Area area_of_board(const Board *board);
/* Adds its corners in the window to `corners`, unless that is NULL. */
Area area_of_zone(Import *import, const Board *board, xmlNode *zone, Buffer *corners);
Lattice lattice_of(Area area);
