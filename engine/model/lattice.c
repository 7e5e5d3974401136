#include "engine/model/lattice.h"

#include <math.h>
#include <stdlib.h>

/* From a cell to its neighbours, clockwise from the one above, in columns and rows. */
static const Exact squares[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                   hexagons[] = {{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}};

static Exact oriented(const Lattice *lattice, Exact at)
{
    return lattice->is_sideways ? (Exact){at.y, at.x} : at;
}

Exact lattice_centre(const Lattice *lattice, int column, int row)
{
    return oriented(
        lattice,
        (Exact){lattice->x + column * lattice->dx,
                lattice->y + (row + (lattice->is_hex && column % 2 ? 0.5 : 0)) * lattice->dy});
}

static double distance(Exact a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

Cell lattice_cell_at(const Lattice *lattice, Point at)
{
    Exact own = oriented(lattice, (Exact){at.x, at.y});
    int middle = (int)floor((own.x - lattice->x) / lattice->dx + 0.5);
    Cell best = {0, 0};
    double least = INFINITY;
    for (int column = middle - 1; column <= middle + 1; column++) {
        int row = (int)floor((own.y - lattice->y) / lattice->dy +
                             (lattice->is_hex && column % 2 ? 0 : 0.5));
        double away = distance(lattice_centre(lattice, column, row), at);
        best = away <= least ? (Cell){column, row} : best;
        least = fmin(least, away);
    }
    return best;
}

static void consider(bool is_allowed, Exact candidate, Point at, Exact *best)
{
    if (is_allowed && distance(candidate, at) < distance(*best, at))
        *best = candidate;
}

/* An edge lies half way to a neighbour, and a corner between the cell and two of them. */
Point snap_to_lattice(const Lattice *lattice, Point at)
{
    const Exact *steps = lattice->is_hex ? hexagons : squares;
    int sides = lattice->is_hex ? 6 : 4, shares = lattice->is_hex ? 3 : 2;
    Cell cell = lattice_cell_at(lattice, at);
    Exact centre = lattice_centre(lattice, cell.column, cell.row), best = {INFINITY, INFINITY};
    consider(lattice->snaps_to_centres, centre, at, &best);
    for (int i = 0; i < sides; i++) {
        Exact a = oriented(lattice, (Exact){steps[i].x * lattice->dx, steps[i].y * lattice->dy}),
              b = oriented(lattice, (Exact){steps[(i + 1) % sides].x * lattice->dx,
                                            steps[(i + 1) % sides].y * lattice->dy});
        consider(lattice->snaps_to_edges, (Exact){centre.x + a.x / 2, centre.y + a.y / 2}, at,
                 &best);
        consider(lattice->snaps_to_corners,
                 (Exact){centre.x + (a.x + b.x) / shares, centre.y + (a.y + b.y) / shares}, at,
                 &best);
    }
    return isinf(best.x) ? at : (Point){(int)lround(best.x), (int)lround(best.y)};
}

int lattice_range(const Lattice *lattice, Point from, Point to)
{
    Cell a = lattice_cell_at(lattice, from), b = lattice_cell_at(lattice, to);
    int across = abs(a.column - b.column), down = abs(a.row - b.row);
    if (!lattice->is_hex)
        return !lattice->has_diagonals ? across + down : across > down ? across : down;
    /* Each column that is crossed takes half a row with it. */
    int half_rows = abs(2 * (a.row - b.row) + abs(a.column % 2) - abs(b.column % 2));
    return across + (half_rows > across ? (half_rows - across) / 2 : 0);
}

static void add_corner(const Lattice *lattice, Exact centre, Exact offset, Buffer *text)
{
    offset = oriented(lattice, (Exact){offset.x * lattice->dx, offset.y * lattice->dy});
    buffer_format(text, "%s%ld,%ld", text->size ? " " : "", lround(centre.x + offset.x),
                  lround(centre.y + offset.y));
}

/* Along each side of the ring of cells, it passes two corners of every cell but the last. */
void add_outline_of_cells(const Lattice *lattice, Point at, int radius, Buffer *text)
{
    Cell cell = lattice_cell_at(lattice, at);
    Exact centre = lattice_centre(lattice, cell.column, cell.row);
    centre = (Exact){centre.x - at.x, centre.y - at.y};
    const Exact *steps = lattice->is_hex ? hexagons : squares;
    int sides = lattice->is_hex ? 6 : 4;
    for (int side = 0; side < sides; side++) {
        Exact out = steps[side], before = steps[(side + sides - 1) % sides],
              after = steps[(side + 1) % sides];
        Exact along = {after.x - out.x, after.y - out.y};
        double shares = lattice->is_hex ? 3 : 2;
        if (!lattice->is_hex && lattice->has_diagonals) {
            add_corner(
                lattice, centre,
                (Exact){(out.x + after.x) * (radius + 0.5), (out.y + after.y) * (radius + 0.5)},
                text);
            continue;
        }
        for (int i = 0; i <= 2 * radius; i++) {
            int passed = i / 2;
            Exact other = i % 2 ? after : before;
            add_corner(lattice, centre,
                       (Exact){out.x * radius + along.x * passed + (out.x + other.x) / shares,
                               out.y * radius + along.y * passed + (out.y + other.y) / shares},
                       text);
        }
    }
}
