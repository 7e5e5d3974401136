/* The calls that list, play and judge. */
#include <math.h>
#include <string.h>

#include "engine/rules/course.h"
#include "engine/rules/sandbox.h"

enum {
    MAX_MOVES = 5000
};

/* The key, in the registry, of the position that `setup` or `play` was given. */
static const char position_key;

typedef struct Query {
    Play *play;
    Seat seat;
    bool flag;
    const char *rule;
    const Pick *picks;
    Listing *listing;
    double *numbers;
    Buffer text;
} Query;

static bool ask(Referee *referee, lua_CFunction body, Query query)
{
    bool answered = consult(referee, body, &query);
    buffer_free(&query.text);
    if (query.play && !answered)
        play_fail(query.play, WHY_RULES_FAILED, referee_trouble(referee));
    return answered && !(query.play && query.play->failed);
}

static void push_required_rule(lua_State *lua, const char *name)
{
    if (!push_rule(lua, name))
        luaL_error(lua, "the rules have no function \"%s\"", name);
}

static int list(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    push_required_rule(lua, "moves");
    push_position(lua, query->seat);
    push_seat(lua, query->seat);
    lua_call(lua, 2, 1);
    if (!lua_istable(lua, -1) || lua_rawlen(lua, -1) > MAX_MOVES)
        luaL_error(lua, "\"moves\" must return a list of at most %d moves", MAX_MOVES);
    int count = (int)lua_rawlen(lua, -1);
    if (count > 0)
        *query->listing = (Listing){luaL_ref(lua, LUA_REGISTRYINDEX), count};
    return 0;
}

bool referee_list(Referee *referee, Seat seat, Listing *listing)
{
    *listing = (Listing){0};
    return ask(referee, list, (Query){.seat = seat, .listing = listing});
}

void referee_forget(Referee *referee, Listing *listing)
{
    if (listing->count > 0)
        luaL_unref(referee->lua, LUA_REGISTRYINDEX, listing->held);
    *listing = (Listing){0};
}

/* The seat, or the list of seats, on top of the stack. */
static Audience check_winners(lua_State *lua)
{
    if (!lua_istable(lua, -1))
        return lua_toboolean(lua, -1) ? audience_of(check_seat(lua, -1)) : NOBODY;
    Audience winners = NOBODY;
    for (int i = 1; i <= MAX_SEATS; i++) {
        if (lua_rawgeti(lua, -1, i) != LUA_TNIL)
            winners |= audience_of(check_seat(lua, -1));
        lua_pop(lua, 1);
    }
    return winners;
}

/* Ends the game if the value on top of the stack is a result. */
static void take_result(lua_State *lua, Query *query)
{
    int result = lua_gettop(lua);
    if (!lua_toboolean(lua, result))
        return;
    if (!lua_istable(lua, result))
        luaL_error(lua, "a result is a table such as {winner = seat}");
    lua_getfield(lua, result, "winner");
    Audience winners = check_winners(lua);
    buffer_truncate(&query->text, 0);
    bool has_path = lua_getfield(lua, result, "path") == LUA_TTABLE && query->play->events;
    for (int i = 1; has_path && lua_rawgeti(lua, result + 2, i) != LUA_TNIL; i++) {
        push_public_target(lua, -1, EVERYONE);
        if (!lua_isnil(lua, -1))
            buffer_format(&query->text, " %s", lua_tostring(lua, -1));
        lua_pop(lua, 2);
    }
    declare_result(query->play, winners, string_in(lua, result, "text"),
                   buffer_string(&query->text));
}

int look_again(lua_State *lua)
{
    if (!referee_of(lua)->play)
        luaL_error(lua, "look() works only in setup and play");
    push_position(lua, ALL_SEEING);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &position_key);
    lua_getfield(lua, -1, "memo");
    lua_setfield(lua, -3, "memo");
    lua_pop(lua, 1);
    return 1;
}

static void push_position_to_change(lua_State *lua)
{
    push_position(lua, ALL_SEEING);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &position_key);
}

/* Calls a rule with effects, keeps the memo, and takes any result. */
static void call_to_change(lua_State *lua, Query *query, int arguments)
{
    Referee *referee = referee_of(lua);
    referee->play = query->play;
    lua_call(lua, arguments, 1);
    referee->play = NULL;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &position_key);
    lua_getfield(lua, -1, "memo");
    write_memo(lua, lua_gettop(lua), &query->text);
    store_text(query->play, SLOT_MEMO, buffer_string(&query->text));
    lua_pop(lua, 2);
    take_result(lua, query);
}

static int set_up_table(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    if (push_rule(lua, "setup")) {
        push_position_to_change(lua);
        call_to_change(lua, query, 1);
    }
    return 0;
}

static bool change(Referee *referee, lua_CFunction body, Play *play, const Pick *picks)
{
    referee->next_seat = NO_SEAT;
    if (!ask(referee, body, (Query){play, .picks = picks}))
        return false;
    const Table *table = play->table;
    const Progress *progress = progress_of(table);
    Seat next = referee->next_seat;
    if (table->game->rules.timing != TIMING_ALTERNATING)
        next = NO_SEAT;
    else if (next == NO_SEAT)
        next = (progress->active + 1) % table->seat_count;
    if (is_refereed(table->game) && !play->ending)
        emit(play, (Event){.kind = EVENT_TURN, .turn = {progress->turn + 1, next}});
    return !play->failed;
}

bool referee_set_up(Referee *referee, Play *play)
{
    return change(referee, set_up_table, play, NULL);
}

static void set_if_asked(lua_State *lua, const char *key, bool given, int value)
{
    bool asked = lua_getfield(lua, -1, key) != LUA_TNIL;
    lua_pop(lua, 1);
    if (asked && given) {
        lua_pushinteger(lua, value);
        lua_setfield(lua, -2, key);
    }
}

void push_move(lua_State *lua, const Pick *pick)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, pick->listing.held);
    if (lua_rawgeti(lua, -1, pick->index + 1) != LUA_TTABLE)
        luaL_error(lua, "a move is a table such as {name = \"a1\"}");
    lua_remove(lua, -2);
    set_if_asked(lua, "x", pick->placed, pick->x);
    set_if_asked(lua, "y", pick->placed, pick->y);
    set_if_asked(lua, "angle", pick->turned, pick->angle);
}

static int play_moves(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    const Table *table = query->play->table;
    bool together = table->game->rules.timing == TIMING_SIMULTANEOUS;
    push_required_rule(lua, "play");
    push_position_to_change(lua);
    if (together)
        lua_newtable(lua);
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        if (query->picks[seat].listing.count == 0)
            continue;
        referee_of(lua)->mover = together ? NO_SEAT : seat;
        push_seat(lua, seat);
        push_move(lua, &query->picks[seat]);
        if (together)
            lua_rawset(lua, -3);
    }
    call_to_change(lua, query, together ? 2 : 3);
    return 0;
}

bool referee_play(Referee *referee, Play *play, const Pick *picks)
{
    return change(referee, play_moves, play, picks);
}

static int judge(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    if (push_rule(lua, "result")) {
        push_position(lua, ALL_SEEING);
        lua_pushboolean(lua, query->flag);
        lua_call(lua, 2, 1);
        take_result(lua, query);
    }
    if (query->flag)
        declare_result(query->play, NOBODY, "Nobody can move.", "");
    return 0;
}

bool referee_judge(Referee *referee, Play *play, bool stuck)
{
    return ask(referee, judge, (Query){play, .flag = stuck});
}

static int drop_out(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    if (push_rule(lua, query->rule)) {
        push_position(lua, ALL_SEEING);
        push_seat(lua, query->seat);
        lua_call(lua, 2, 1);
        take_result(lua, query);
    }
    return 0;
}

bool referee_time_out(Referee *referee, Play *play, Seat seat)
{
    return ask(referee, drop_out, (Query){play, .seat = seat, .rule = "timeout"});
}

bool referee_resign(Referee *referee, Play *play, Seat seat)
{
    return ask(referee, drop_out, (Query){play, .seat = seat, .rule = "resign"});
}

static double finite_or_nan(lua_State *lua)
{
    double number = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    return fabs(number) < 1e15 ? number : NAN;
}

static int score(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    const Table *table = referee_of(lua)->table;
    if (!push_rule(lua, "scores"))
        return 0;
    push_position(lua, query->flag ? ALL_SEEING : NO_SEAT);
    lua_call(lua, 1, 1);
    for (Seat seat = 0; lua_istable(lua, 2) && seat < table->seat_count; seat++) {
        lua_getfield(lua, 2, table_seat_id(table, seat));
        query->numbers[seat] = finite_or_nan(lua);
        lua_pop(lua, 1);
    }
    return 0;
}

bool referee_score(Referee *referee, bool sees_all, double *scores)
{
    for (Seat seat = 0; seat < referee->table->seat_count; seat++)
        scores[seat] = NAN;
    return ask(referee, score, (Query){.flag = sees_all, .numbers = scores});
}

static int estimate(lua_State *lua)
{
    Query *query = lua_touserdata(lua, 1);
    if (push_rule(lua, "estimate")) {
        push_position(lua, ALL_SEEING);
        push_seat(lua, query->seat);
        lua_call(lua, 2, 1);
        *query->numbers = finite_or_nan(lua);
    }
    return 0;
}

bool referee_estimate(Referee *referee, Seat seat, double *prospects)
{
    *prospects = NAN;
    return ask(referee, estimate, (Query){.seat = seat, .numbers = prospects});
}

static int seek_estimate(lua_State *lua)
{
    *(bool *)lua_touserdata(lua, 1) = push_rule(lua, "estimate");
    return 0;
}

bool referee_has_estimate(Referee *referee)
{
    bool has_it = false;
    return consult(referee, seek_estimate, &has_it) && has_it;
}
