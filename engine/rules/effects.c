/* What a script may do to the table. Each effect is the engine's own move, draw or step. */
#include <stdlib.h>

#include "engine/base/words.h"
#include "engine/play/chance.h"
#include "engine/play/draw.h"
#include "engine/play/handlers.h"
#include "engine/rules/sandbox.h"

enum {
    MAX_SAID = 1000
};

Play *play_of(lua_State *lua)
{
    Play *play = referee_of(lua)->play;
    if (!play)
        luaL_error(lua, "the table can be changed only in setup and play");
    return play;
}

int end_effect(lua_State *lua, int results)
{
    if (play_of(lua)->failed)
        luaL_error(lua, "refused");
    return results;
}

/* The optional table that says how a piece is to lie. */
typedef struct How {
    Spot spot;
    bool has_side, has_angle, has_owner;
    int side, angle;
    Seat owner;
} How;

static How check_how(lua_State *lua, int index)
{
    How how = {0};
    if (lua_isnoneornil(lua, index))
        return how;
    luaL_checktype(lua, index, LUA_TTABLE);
    const char *face = string_in(lua, index, "face"), *at = string_in(lua, index, "at");
    luaL_argcheck(lua, !face || same(face, "up") || same(face, "down"), index,
                  "face is \"up\" or \"down\"");
    how.spot.facing = !face ? FACING_AS_IS : same(face, "up") ? FACING_UP : FACING_DOWN;
    how.spot.at = same(at, "bottom") ? END_BOTTOM : END_TOP;
    how.spot.placed = number_in_table(lua, index, "x", &how.spot.x) &&
                      number_in_table(lua, index, "y", &how.spot.y);
    how.has_side = number_in_table(lua, index, "side", &how.side);
    how.has_angle = number_in_table(lua, index, "angle", &how.angle);
    how.has_owner = lua_getfield(lua, index, "owner") != LUA_TNIL &&
                    !has_first_semantics(referee_of(lua)->table);
    how.owner = how.has_owner ? check_seat(lua, -1) : NO_SEAT;
    lua_pop(lua, 1);
    return how;
}

/* Arguments 2 and 3: a target, and how. */
static How check_destination(lua_State *lua)
{
    Place place = check_target(lua, 2);
    How how = check_how(lua, 3);
    how.spot.zone = place.zone;
    how.spot.in_cell = place.in_cell;
    how.spot.cell = place.cell;
    if (place.piece != NO_PIECE && !how.spot.placed) {
        how.spot.placed = true;
        how.spot.x = place.cell.column;
        how.spot.y = place.cell.row;
    }
    return how;
}

static void turn_as(lua_State *lua, int piece, const How *how, bool down)
{
    Play *play = play_of(lua);
    const Piece *lying = piece_at(play->table, piece);
    if (how->has_side && (how->side < 0 || how->side >= kind_of(play->table, piece)->side_count))
        luaL_error(lua, "that piece has no side %d", how->side);
    if (lying->follow == EVERYONE)
        pose_piece(play, piece, down, how->has_side ? how->side : lying->side,
                   how->has_angle ? how->angle : lying->angle);
    if (how->has_owner)
        set_owner(play, piece, how->owner);
}

static int arrive(lua_State *lua, int piece, const How *how)
{
    turn_as(lua, piece, how, piece_at(play_of(lua)->table, piece)->down);
    push_piece(lua, piece, ALL_SEEING);
    return end_effect(lua, 1);
}

static int lua_move(lua_State *lua)
{
    Play *play = play_of(lua);
    int piece = check_piece(lua, 1), from = piece_at(play->table, piece)->zone;
    How how = check_destination(lua);
    move_piece(play, piece, how.spot, zone_is_hidden(play->table, from) ? MOVE_SECRET_FROM : 0,
               NULL);
    return arrive(lua, piece, &how);
}

static int lua_place(lua_State *lua)
{
    Play *play = play_of(lua);
    int kind = check_kind(lua, 1);
    How how = check_destination(lua);
    charge(lua, zone_at(play->table, BOX)->count / 4.0);
    int piece = take_from_box(play, kind);
    if (piece == NO_PIECE)
        return luaL_error(lua, "no \"%s\" is left in the box", lua_tostring(lua, 1));
    pose_piece(play, piece, false, 0, 0); /* whatever it was when it left the game */
    move_piece(play, piece, how.spot, 0, NULL);
    return arrive(lua, piece, &how);
}

static int check_zone(lua_State *lua, int index)
{
    int zone = find_zone(play_of(lua)->table, luaL_checkstring(lua, index));
    luaL_argcheck(lua, zone > BOX, index, "there is no such zone");
    return zone;
}

static int lua_draw(lua_State *lua)
{
    Play *play = play_of(lua);
    int from = check_zone(lua, 1), piece = zone_at(play->table, from)->top;
    How how = check_destination(lua);
    if (how.spot.facing == FACING_AS_IS && !plan_of(play->table, how.spot.zone)->down)
        how.spot.facing = FACING_UP;
    if (plan_of(play->table, from)->deck) {
        LoggedPieces logged = NO_LOGGED_PIECES;
        Seat seat = progress_of(play->table)->active;
        draw_card(play, (Draw){seat, from, END_TOP, how.spot}, NO_PIECE, &logged);
        piece = logged.count ? logged.pieces[0] : NO_PIECE;
        free(logged.pieces);
    } else if (piece != NO_PIECE) {
        move_piece(play, piece, how.spot, 0, NULL);
    }
    if (piece != NO_PIECE)
        return arrive(lua, piece, &how);
    lua_pushnil(lua);
    return end_effect(lua, 1);
}

static int lua_pose(lua_State *lua)
{
    const Table *table = play_of(lua)->table;
    int piece = check_piece(lua, 1);
    How how = check_how(lua, 2);
    const Kind *kind = kind_of(table, piece);
    bool turns = how.spot.facing != FACING_AS_IS && kind->back != NONE && kind->shape != SHAPE_COIN;
    turn_as(lua, piece, &how,
            turns ? how.spot.facing == FACING_DOWN : piece_at(table, piece)->down);
    return end_effect(lua, 0);
}

static int lua_spin(lua_State *lua)
{
    Play *play = play_of(lua);
    Place place = check_target(lua, 1);
    luaL_argcheck(
        lua, place.in_cell && grid_has_rotor(plan_of(play->table, place.zone)->grid, place.cell), 1,
        "it is no rotor");
    charge(lua, zone_at(play->table, place.zone)->count);
    spin_rotor(play, place.zone, place.cell, (int)(luaL_checkinteger(lua, 2) % 4));
    return end_effect(lua, 0);
}

static int lua_shuffle(lua_State *lua)
{
    Play *play = play_of(lua);
    int zone = check_zone(lua, 1);
    luaL_argcheck(lua, !zone_has_places(play->table, zone), 1, "shuffle a pile, row or hand");
    shuffle_pieces(play, zone, 0, zone_at(play->table, zone)->count);
    return end_effect(lua, 0);
}

static int lua_roll(lua_State *lua)
{
    Play *play = play_of(lua);
    int32_t die = check_piece(lua, 1);
    luaL_argcheck(lua, kind_of(play->table, die)->shape == SHAPE_DIE, 1, "it is no die");
    roll_dice(play, progress_of(play->table)->active, &die, 1);
    lua_pushinteger(lua, play->rolled);
    return end_effect(lua, 1);
}

static int lua_set(lua_State *lua)
{
    Play *play = play_of(lua);
    const Game *game = play->table->game;
    const char *id = luaL_checkstring(lua, 1);
    lua_Integer value = luaL_checkinteger(lua, 2);
    for (const Track *track = game->tracks; track < game->tracks + game->track_count; track++)
        if (same(track->id, id) && track_exists(play->table, (int)(track - game->tracks))) {
            value = value < track->min ? track->min : value > track->max ? track->max : value;
            set_track(play, NO_SEAT, (int)(track - game->tracks), (int)value);
            return end_effect(lua, 0);
        }
    return luaL_error(lua, "there is no track \"%s\"", id);
}

static int lua_say(lua_State *lua)
{
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    lua_pushlstring(lua, text, utf8_prefix(text, size < MAX_SAID ? size : MAX_SAID));
    play_spend(play_of(lua), (int)size / 8);
    say(play_of(lua), line_of(SAY_TEXT, NO_SEAT), lua_tostring(lua, -1));
    return end_effect(lua, 0);
}

static int lua_call_procedure(lua_State *lua)
{
    Play *play = play_of(lua);
    const Game *game = play->table->game;
    const char *id = luaL_checkstring(lua, 1);
    if (handler_called(game->on[ON_CALL], id)) {
        run_handlers(play, game->on[ON_CALL], id, progress_of(play->table)->active, NONE);
        return end_effect(lua, 0);
    }
    return luaL_error(lua, "there is no procedure \"%s\"", id);
}

static int lua_give_turn(lua_State *lua)
{
    referee_of(lua)->next_seat = check_seat(lua, 1);
    return end_effect(lua, 0);
}

static int lua_refuse(lua_State *lua)
{
    const char *reason = luaL_optstring(lua, 1, "That move is not legal.");
    play_fail(play_of(lua), WHY_MODULE_SAYS, reason);
    return end_effect(lua, 0);
}

void open_effects(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"move", lua_move},
        {"place", lua_place},
        {"draw", lua_draw},
        {"pose", lua_pose},
        {"spin", lua_spin},
        {"shuffle", lua_shuffle},
        {"roll", lua_roll},
        {"set", lua_set},
        {"say", lua_say},
        {"call", lua_call_procedure},
        {"give_turn", lua_give_turn},
        {"refuse", lua_refuse},
        {"look", look_again},
        {0},
    };
    luaL_setfuncs(lua, functions, 0);
}
