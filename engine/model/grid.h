/* The geometry of a grid: which cells it has, what they are called and where they lie. */
#pragma once

#include <stdbool.h>

#include "engine/base/memory.h"
#include "engine/base/report.h"

typedef enum GridShape {
    GRID_SQUARE,
    GRID_HEX,
    GRID_PLANE,
    GRID_ROTORS,
    GRID_HEX_FLAT,
    GRID_HEX_POINTED,
} GridShape;

extern const char *const grid_shape_names[];

enum {
    MAX_GRID_EXTENT = 200,
    MAX_FIRST_NUMBER = 9999,
    MAX_ROTORS = 26,
    PLANE_REACH = 10000, /* cells from 0,0 */
};

/* Columns count from 1 to the right, and rows from 1 upwards. */
typedef struct Cell {
    int column, row;
} Cell;

typedef struct Point {
    int x, y;
} Point;

typedef struct CellName {
    char text[16];
} CellName;

/* A rectangle of hexagons, as a printed map has it. */
typedef struct HexMap {
    double across, down; /* between columns, and between rows; 0 where the pitch gives it */
    bool shifts_odd; /* by printed number: which columns lie lower, or which rows to the right */
    const char *pattern;
    int first_column, first_row;
    bool from_right, from_bottom;
    bool shows_numbers;
    const struct NamedCell *by_name; /* every cell, sorted */
} HexMap;

typedef struct Grid {
    GridShape shape;
    int columns, rows; /* of cells: n rotors make 2n + 1 */
    double pitch;      /* between neighbouring cells, or rotors */
    Point centre;
    int rotor; /* the kind of token on a rotor */
    const CellName *names;
    HexMap map; /* if is_hex_map */
} Grid;

/* Names the cells of a grid whose shape and size are set. */
void grid_name_cells(Grid *grid, Arena *arena);
/* The same for a hex map, by its pattern. A refusal continues a sentence about the pattern. */
bool grid_number_cells(Grid *grid, Arena *arena, Refusal *refusal);

bool is_hex_map(const Grid *grid);
bool grid_has(const Grid *grid, Cell cell);
bool grid_has_rotor(const Grid *grid, Cell cell);
/* For a cell that it has. */
CellName cell_name(const Grid *grid, Cell cell);
bool cell_named(const Grid *grid, const char *name, Cell *cell);
Point cell_centre(const Grid *grid, Cell cell);
/* The nearest cell in which a piece may lie: never a rotor. */
Cell cell_near(const Grid *grid, Point point);
/* The width and height of the box around one square or hexagon. */
Point cell_extent(const Grid *grid);
/* Its width and height. */
Point grid_extent(const Grid *grid);

/* Row by row from the bottom; none of a plane. */
#define FOR_CELLS(cell, grid)                                                                      \
    for (Cell cell = {1, 1}; (cell).row <= (grid)->rows;                                           \
         (cell).row += (cell).column / (grid)->columns,                                            \
              (cell).column = (cell).column % (grid)->columns + 1)                                 \
        if (grid_has(grid, cell))
