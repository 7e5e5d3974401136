/* Cells, zones and pieces by the names that scripts and the protocol give them. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/expression/selection.h"
#include "engine/rules/sandbox.h"

const char *string_in(lua_State *lua, int index, const char *key)
{
    int type = lua_getfield(lua, index, key);
    size_t size = 0;
    const char *text = type == LUA_TSTRING ? lua_tolstring(lua, -1, &size) : NULL;
    if (type != LUA_TNIL && (!text || utf8_prefix(text, size) != size))
        luaL_error(lua, "\"%s\" must be a string of UTF-8", key);
    lua_pop(lua, 1);
    return text;
}

bool number_in_table(lua_State *lua, int index, const char *key, int *number)
{
    int type = lua_getfield(lua, index, key);
    double value = round(lua_tonumber(lua, -1));
    lua_pop(lua, 1);
    if (type == LUA_TNIL)
        return false;
    if (type != LUA_TNUMBER || !(fabs(value) < 1e9))
        luaL_error(lua, "\"%s\" must be a number below a thousand million", key);
    *number = (int)value;
    return true;
}

void push_cell(lua_State *lua, int zone, Cell cell)
{
    const Game *game = referee_of(lua)->table->game;
    CellName name = cell_name(game->zones[zone].grid, cell);
    if (zone == game->first_grid)
        lua_pushstring(lua, name.text);
    else
        lua_pushfstring(lua, "%s/%s", game->zones[zone].id, name.text);
}

static bool find_place(const Table *table, const char *name, Place *place)
{
    const char *slash = strchr(name, '/');
    ZoneId id;
    *place = (Place){NO_PIECE, table->game->first_grid, .in_cell = true};
    if (slash) {
        (void)snprintf(id.text, sizeof id.text, "%.*s", (int)(slash - name), name);
        place->zone = find_zone(table, id.text);
    }
    const Grid *grid = place->zone == NONE ? NULL : plan_of(table, place->zone)->grid;
    if (grid && cell_named(grid, slash ? slash + 1 : name, &place->cell))
        return true;
    *place = (Place){NO_PIECE, find_zone(table, name), .in_cell = false};
    return place->zone != NONE;
}

Place check_target(lua_State *lua, int index)
{
    const Table *table = referee_of(lua)->table;
    Place place = {0};
    if (lua_istable(lua, index)) {
        int piece = check_piece(lua, index), zone = piece_at(table, piece)->zone;
        return (Place){piece, zone, plan_of(table, zone)->grid, cell_of(piece_at(table, piece))};
    }
    const char *name = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : NULL;
    if (!name || !find_place(table, name, &place))
        luaL_error(lua, "\"%s\" is no cell, zone or piece",
                   name ? name : luaL_typename(lua, index));
    return place;
}

void push_public_target(lua_State *lua, int index, Audience audience)
{
    const Table *table = referee_of(lua)->table;
    Place place = check_target(lua, index);
    const ZonePlan *plan = plan_of(table, place.zone);
    if (place.piece != NO_PIECE && (piece_at(table, place.piece)->follow & audience) != audience)
        lua_pushnil(lua);
    else if (place.piece != NO_PIECE)
        lua_pushfstring(lua, "#%d", (int)piece_at(table, place.piece)->handle);
    else if (place.in_cell)
        lua_pushfstring(lua, "%s/%s", plan->id, cell_name(plan->grid, place.cell).text);
    else
        lua_pushstring(lua, plan->id);
}

void push_target_named(lua_State *lua, const char *name, Seat viewer)
{
    const Table *table = referee_of(lua)->table;
    int handle, piece = NO_PIECE;
    Place place;
    if (*name == '#' && parse_int(name + 1, &handle))
        piece = piece_with_handle(table, handle, viewer);
    if (piece != NO_PIECE)
        push_piece(lua, piece, viewer);
    else if (!find_place(table, name, &place))
        lua_pushnil(lua);
    else if (place.in_cell)
        push_cell(lua, place.zone, place.cell);
    else
        lua_pushstring(lua, name);
}

static int optional_grid(lua_State *lua, int index)
{
    const Table *table = referee_of(lua)->table;
    const char *id = luaL_optstring(lua, index, NULL);
    int zone = id ? find_zone(table, id) : table->game->first_grid;
    if (zone == NONE || !plan_of(table, zone)->grid)
        luaL_error(lua, "this game has no grid \"%s\"", id ? id : "");
    return zone;
}

static int lua_cell(lua_State *lua)
{
    lua_Integer column = luaL_checkinteger(lua, 1), row = luaL_checkinteger(lua, 2);
    int zone = optional_grid(lua, 3);
    Cell cell = {(int16_t)column, (int16_t)row};
    if (cell.column == column && cell.row == row &&
        grid_has(plan_of(referee_of(lua)->table, zone)->grid, cell))
        push_cell(lua, zone, cell);
    else
        lua_pushnil(lua);
    return 1;
}

static int lua_coordinates(lua_State *lua)
{
    Place place = check_target(lua, 1);
    luaL_argcheck(lua, place.in_cell, 1, "it is no cell");
    lua_pushinteger(lua, place.cell.column);
    lua_pushinteger(lua, place.cell.row);
    return 2;
}

static int lua_cells(lua_State *lua)
{
    int zone = optional_grid(lua, 1), count = 0;
    const Grid *grid = plan_of(referee_of(lua)->table, zone)->grid;
    luaL_argcheck(lua, grid->shape != GRID_PLANE, 1, "a plane has no list of cells");
    charge(lua, grid->columns * grid->rows);
    lua_createtable(lua, grid->columns * grid->rows, 0);
    FOR_CELLS (cell, grid) {
        push_cell(lua, zone, cell);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int lua_spare(lua_State *lua)
{
    const Table *table = referee_of(lua)->table;
    int kind = check_kind(lua, 1), count = 0;
    charge(lua, zone_at(table, BOX)->count / 4.0);
    FOR_PIECES_IN (piece, table, BOX)
        count += piece_at(table, piece)->kind == kind;
    lua_pushinteger(lua, count);
    return 1;
}

/* As the page names it, so that a script's sentences agree with the rest of the log. */
static int lua_player(lua_State *lua)
{
    const Table *table = referee_of(lua)->table;
    Seat seat = check_seat(lua, 1);
    int bots = 0;
    for (Seat other = 0; other < table->seat_count; other++)
        bots += table_seat_is_bot(table, other);
    const char *name = bots == 1 && table_seat_is_bot(table, seat)
                           ? "Computer"
                           : text_in_slot(table, SLOT_NAME + seat);
    lua_pushstring(lua, *name ? name : table->game->seats[seat].title);
    return 1;
}

void open_geometry(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"cell", lua_cell},     {"coordinates", lua_coordinates},
                                         {"cells", lua_cells},   {"spare", lua_spare},
                                         {"player", lua_player}, {0}};
    luaL_setfuncs(lua, functions, 0);
}
