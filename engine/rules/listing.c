/* Moves in words: for the page, for the log, and as players write them. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/rules/sandbox.h"

enum {
    MAX_NAME = 100,
    MAX_WORDS = 300,
};

/* The caller owns all that the bodies write to. */
typedef struct MoveQuery {
    Seat seat;
    Pick pick;
    const char *text;
    const json_t *clicks;
    bool sees_more;
    json_t *moves;
    Buffer *words, *targets;
} MoveQuery;

static const char *name_in(lua_State *lua, int move)
{
    const char *name = string_in(lua, move, "name");
    if (!name || !*name || strlen(name) > MAX_NAME || strpbrk(name, " \t\r\n"))
        luaL_error(lua, "a move needs a name of at most %d letters, without spaces", MAX_NAME);
    return name;
}

static void add_words(Buffer *words, const char *text)
{
    if (text)
        buffer_add(words, text, utf8_prefix(text, strnlen(text, MAX_WORDS)));
}

/* Pushes the list under `key` and returns its length. */
static int push_list(lua_State *lua, int move, const char *key)
{
    int type = lua_getfield(lua, move, key);
    if (type != LUA_TNIL && type != LUA_TTABLE)
        luaL_error(lua, "a move's \"%s\" must be a list", key);
    charge(lua, 8 * (double)lua_rawlen(lua, -1));
    return (int)lua_rawlen(lua, -1);
}

static json_t *target_json(lua_State *lua, Seat seat)
{
    push_public_target(lua, -1, audience_of(seat));
    if (lua_isnil(lua, -1))
        luaL_error(lua, "a move names a piece that its seat cannot see");
    json_t *target = json_string(lua_tostring(lua, -1));
    lua_pop(lua, 2);
    return target;
}

static void describe_targets(lua_State *lua, int move, const char *key, Seat seat, json_t *json)
{
    int count = push_list(lua, move, key);
    json_t *targets = count > 0 || same(key, "clicks") ? put_array(json, key) : NULL;
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        json_array_append_new(targets, target_json(lua, seat));
    }
    lua_pop(lua, 1);
}

static void copy_number(lua_State *lua, int from, const char *key, json_t *json)
{
    int number;
    if (number_in_table(lua, from, key, &number))
        put_int(json, key, number);
}

static void describe_previews(lua_State *lua, int move, Seat seat, json_t *json)
{
    int count = push_list(lua, move, "shows"), shown = lua_gettop(lua) + 1;
    json_t *previews = count > 0 ? put_array(json, "shows") : NULL;
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, shown - 1, i) != LUA_TTABLE)
            luaL_error(lua, "\"shows\" lists tables such as {id = \"pawn\", at = \"a1\"}");
        json_t *preview = append_object(previews);
        if (lua_getfield(lua, shown, "id") == LUA_TNIL)
            lua_rawgeti(lua, shown, 1);
        put_string(preview, "id", referee_of(lua)->table->module->kinds[check_kind(lua, -1)].id);
        lua_getfield(lua, shown, "at");
        json_object_set_new(preview, "at", target_json(lua, seat));
        copy_number(lua, shown, "side", preview);
        copy_number(lua, shown, "angle", preview);
        lua_settop(lua, shown - 1);
    }
    lua_pop(lua, 1);
}

static int describe(lua_State *lua)
{
    enum {
        NAMES = 2,
        MOVE
    };
    MoveQuery *query = lua_touserdata(lua, 1);
    lua_newtable(lua);
    for (Pick pick = query->pick; pick.index < pick.listing.count; pick.index++) {
        push_move(lua, &pick);
        const char *name = name_in(lua, MOVE);
        if (lua_getfield(lua, NAMES, name) != LUA_TNIL)
            luaL_error(lua, "two moves are called \"%s\"", name);
        lua_pushboolean(lua, true);
        lua_setfield(lua, NAMES, name);
        json_t *json = append_object(query->moves);
        put_string(json, "name", name);
        describe_targets(lua, MOVE, "clicks", query->seat, json);
        lua_getfield(lua, MOVE, "any_order");
        put_flag(json, "any_order", lua_toboolean(lua, -1));
        put_string(json, "label", string_in(lua, MOVE, "label"));
        describe_targets(lua, MOVE, "marks", query->seat, json);
        describe_previews(lua, MOVE, query->seat, json);
        copy_number(lua, MOVE, "x", json);
        copy_number(lua, MOVE, "y", json);
        copy_number(lua, MOVE, "angle", json);
        lua_settop(lua, NAMES);
    }
    return 0;
}

bool referee_describe(Referee *referee, Seat seat, Listing listing, json_t *moves)
{
    return consult(referee, describe, &(MoveQuery){seat, {.listing = listing}, .moves = moves});
}

static int write_name(lua_State *lua)
{
    MoveQuery *query = lua_touserdata(lua, 1);
    int x, y, angle;
    push_move(lua, &query->pick);
    buffer_add_string(query->words, name_in(lua, 2));
    if (!number_in_table(lua, 2, "x", &x) || !number_in_table(lua, 2, "y", &y))
        return 0;
    buffer_format(query->words, "@%d,%d", x, y);
    if (number_in_table(lua, 2, "angle", &angle))
        buffer_format(query->words, ",%d", angle);
    return 0;
}

bool referee_name(Referee *referee, const Pick *pick, Buffer *name)
{
    return consult(referee, write_name, &(MoveQuery){.pick = *pick, .words = name});
}

static int report(lua_State *lua)
{
    MoveQuery *query = lua_touserdata(lua, 1);
    push_move(lua, &query->pick);
    const char *says = string_in(lua, 2, "says");
    add_words(query->words, says || query->sees_more ? says : name_in(lua, 2));
    int count = push_list(lua, 2, "clicks");
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        push_public_target(lua, -1, EVERYONE);
        if (!lua_isnil(lua, -1))
            buffer_format(query->targets, " %s", lua_tostring(lua, -1));
        lua_pop(lua, 2);
    }
    return 0;
}

bool referee_report(Referee *referee, const Pick *pick, bool sees_more, Buffer *words,
                    Buffer *clicks)
{
    return consult(
        referee, report,
        &(MoveQuery){.pick = *pick, .sees_more = sees_more, .words = words, .targets = clicks});
}

static int index_named(lua_State *lua, Listing listing, const char *name)
{
    for (Pick pick = {.listing = listing}; name && pick.index < listing.count; pick.index++) {
        push_move(lua, &pick);
        bool is_it = same(name_in(lua, -1), name);
        lua_pop(lua, 1);
        if (is_it)
            return pick.index;
    }
    return NONE;
}

/* Reads "@x,y" or "@x,y,angle". */
static bool read_place(const char *text, Pick *pick)
{
    int *numbers[] = {&pick->x, &pick->y, &pick->angle}, count = 0;
    for (char *end; count < 3 && *text == (count ? ',' : '@'); text = end) {
        long number = strtol(text + 1, &end, 10);
        if (end == text + 1 || labs(number) > MAX_COORDINATE)
            return false;
        *numbers[count++] = (int)number;
    }
    pick->placed = count > 1;
    pick->turned = count > 2;
    return pick->placed && !*text;
}

static int read_move(lua_State *lua)
{
    MoveQuery *query = lua_touserdata(lua, 1);
    Pick *pick = &query->pick, placed = *pick;
    const char *text = query->text, *at = strrchr(text, '@');
    pick->index = index_named(lua, pick->listing, text);
    if (pick->index == NONE && at && read_place(at, &placed)) {
        text = lua_pushlstring(lua, text, (size_t)(at - text));
        placed.index = index_named(lua, pick->listing, text);
        *pick = placed;
    }
    if (pick->index != NONE || !push_rule(lua, "read"))
        return 0;
    push_position(lua, query->seat);
    push_seat(lua, query->seat);
    lua_pushstring(lua, text);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, pick->listing.held);
    lua_call(lua, 4, 1);
    pick->index = index_named(lua, pick->listing, lua_tostring(lua, -1));
    return 0;
}

bool referee_read(Referee *referee, Seat seat, const char *text, Pick *pick)
{
    MoveQuery query = {seat, *pick, .text = text};
    bool read = consult(referee, read_move, &query);
    *pick = query.pick;
    return read;
}

static int explain(lua_State *lua)
{
    MoveQuery *query = lua_touserdata(lua, 1);
    if (!push_rule(lua, "why"))
        return 0;
    push_position(lua, query->seat);
    push_seat(lua, query->seat);
    lua_newtable(lua);
    if (query->text)
        lua_pushstring(lua, query->text);
    else
        lua_newtable(lua);
    for (size_t i = 0; !query->text && i < json_array_size(query->clicks); i++) {
        push_target_named(lua, json_string_value(json_array_get(query->clicks, i)), query->seat);
        if (lua_isnil(lua, -1))
            return 0;
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, query->text ? "text" : "clicks");
    lua_call(lua, 3, 1);
    add_words(query->words, lua_tostring(lua, -1));
    return 0;
}

bool referee_explain(Referee *referee, Seat seat, const char *text, const json_t *clicks,
                     Buffer *reason)
{
    return consult(referee, explain,
                   &(MoveQuery){seat, .text = text, .clicks = clicks, .words = reason});
}

static int prompt_seat(lua_State *lua)
{
    MoveQuery *query = lua_touserdata(lua, 1);
    if (push_rule(lua, "prompt")) {
        push_position(lua, query->seat);
        push_seat(lua, query->seat);
        lua_call(lua, 2, 1);
        add_words(query->words, lua_tostring(lua, -1));
    }
    return 0;
}

bool referee_prompt(Referee *referee, Seat seat, Buffer *prompt)
{
    return consult(referee, prompt_seat, &(MoveQuery){seat, .words = prompt});
}
