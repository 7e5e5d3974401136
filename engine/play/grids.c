/* Putting pieces into the cells of a grid, and turning rotors. */
#include <stdlib.h>

#include "engine/play/play.h"

enum {
    PLANE_ROW = 8 /* pieces that come to a plane without a place lie in rows this long */
};

static bool same_cell(Cell a, Cell b)
{
    return a.column == b.column && a.row == b.row;
}

static bool find_free_cell(Play *play, int zone, Cell *found)
{
    const Table *table = play->table;
    const Grid *grid = plan_of(table, zone)->grid;
    int count = zone_at(table, zone)->count;
    *found = (Cell){count % PLANE_ROW, -(count / PLANE_ROW)};
    if (grid->shape == GRID_PLANE)
        return true;
    play_spend(play, (count + grid->columns * grid->rows) / 64);
    bool *taken = allocate((size_t)(grid->columns + 1) * (size_t)(grid->rows + 1), sizeof *taken);
    FOR_PIECES_IN (piece, table, zone)
        taken[piece_at(table, piece)->y * grid->columns + piece_at(table, piece)->x] = true;
    bool is_free = false;
    FOR_CELLS (cell, grid)
        if (!is_free && !taken[cell.row * grid->columns + cell.column]) {
            is_free = true;
            *found = cell;
        }
    free(taken);
    return is_free || play_fail(play, WHY_GRID_FULL, plan_of(table, zone)->title);
}

bool place_in_grid(Play *play, Spot to, Move *move)
{
    Cell cell = to.cell;
    if (!to.in_cell && to.placed)
        cell = cell_near(plan_of(play->table, to.zone)->grid, (Point){to.x, to.y});
    else if (!to.in_cell && !find_free_cell(play, to.zone, &cell))
        return false;
    move->x = cell.column;
    move->y = cell.row;
    return true;
}

bool is_rotor(const Table *table, int piece)
{
    const Piece *token = piece_at(table, piece);
    const Grid *grid = plan_of(table, token->zone)->grid;
    return grid && token->kind == grid->rotor && grid_has_rotor(grid, cell_of(token));
}

void fit_to_slot(Play *play, int piece)
{
    const Piece *lying = piece_at(play->table, piece);
    const Grid *grid = plan_of(play->table, lying->zone)->grid;
    int angle = lying->x % 2 ? 90 : 0;
    if (grid && grid->shape == GRID_ROTORS && !grid_has_rotor(grid, cell_of(lying)) &&
        lying->angle % 180 != angle)
        pose_piece(play, piece, lying->down, lying->side, angle);
}

void mount_rotors(Play *play, int zone)
{
    const Grid *grid = plan_of(play->table, zone)->grid;
    FOR_CELLS (cell, grid) {
        int token = grid_has_rotor(grid, cell) ? take_from_box(play, grid->rotor) : NO_PIECE;
        if (token != NO_PIECE)
            move_piece(play, token, (Spot){.zone = zone, .in_cell = true, .cell = cell}, 0, NULL);
    }
}

void spin_rotor(Play *play, int zone, Cell rotor, int clicks)
{
    const Table *table = play->table;
    int count = zone_at(table, zone)->count;
    int32_t *pieces = zone_list(table, zone);
    while (count-- > 0) { /* from the bottom, so that those in one slot keep their order */
        int piece = pieces[count];
        Piece before = *piece_at(table, piece);
        Cell off = {before.x - rotor.column, before.y - rotor.row};
        if (abs(off.column) + abs(off.row) > 1)
            continue;
        for (int i = 0; i < (clicks % 4 + 4) % 4; i++)
            off = (Cell){off.row, -off.column};
        Spot to = {.zone = zone, .in_cell = true};
        to.cell = (Cell){rotor.column + off.column, rotor.row + off.row};
        pose_piece(play, piece, before.down, before.side, before.angle + 90 * (clicks % 4));
        if (!same_cell(to.cell, cell_of(&before)))
            move_piece(play, piece, to, 0, NULL);
    }
    free(pieces);
}
