#include "tests/unit/support/random_game.h"

#include <stdlib.h>

#include "engine/selftest/random_player.h"

enum {
    TRIES_FOR_EACH_ACTION = 20
};

typedef struct Players {
    TestTable *test;
    Recording *recording;
    json_t *layout;
    Dice dice;
    int played;
} Players;

/* Takes over the action. */
static bool attempt(Players *players, Seat seat, json_t *action)
{
    TestTable *test = players->test;
    seat = author_of(action, seat);
    bool accepted = action && try_action(test, seat, action);
    if (accepted && !events_are_empty(&test->events)) {
        recording_add(players->recording, seat, action, &test->events);
        players->played++;
    }
    json_decref(action);
    return accepted;
}

static json_int_t any_handle(Players *players, const json_t *view)
{
    return strtoll(any_key(&players->dice, at_path(view, "pieces")), NULL, 10);
}

/* Onto or beside another piece, which reaches maps wherever they lie. */
static json_t *move_to_a_piece(Players *players, const json_t *view)
{
    const json_t *pieces = at_path(view, "pieces"),
                 *other = json_object_get(pieces, any_key(&players->dice, pieces));
    json_int_t shift = roll_below(&players->dice, 3), handle = any_handle(players, view);
    return json_pack("{ss sI sO* sI sI}", "action", "move", "piece", handle, "to",
                     at_path(other, "zone"), "x",
                     json_integer_value(at_path(other, "x")) + 45 * shift, "y",
                     json_integer_value(at_path(other, "y")));
}

static bool ends_the_game(const json_t *action)
{
    const char *name = json_string_value(at_path(action, "action"));
    return same(name, "resign") || same(name, "close") ||
           (same(name, "finish") && !at_path(action, "cancel"));
}

static void play_one(Players *players)
{
    Seat seat = roll_below(&players->dice, table_seat_count(players->test->table));
    const json_t *view = players->test->views[seat];
    int whim = at_path(players->layout, "rules") ? 20 : roll_below(&players->dice, 20);
    json_t *action = whim < 11   ? random_menu_action(&players->dice, players->test, seat)
                     : whim < 12 ? move_to_a_piece(players, view)
                                 : random_action(&players->dice, players->layout, view);
    if (ends_the_game(action))
        json_decref(action);
    else
        attempt(players, seat, action);
}

static json_t *join_action(Players *players, Seat seat)
{
    return json_pack("{ss so so}", "action", "join", "name", json_sprintf("Guest %d", seat + 1),
                     "entropy", json_sprintf("%064x", roll_below(&players->dice, 1 << 30)));
}

bool record_random_game(Recording *recording, const Module *module, int length, Refusal *refusal)
{
    Table *table = recording_table(recording, module, refusal);
    if (!table)
        return false;
    Players players = {test_table_new(table), recording, view_layout(table),
                       .dice = {(uint64_t)json_integer_value(at_path(recording->head, "seed"))}};
    bool sound = true;
    for (Seat seat = 0; sound && seat < table_seat_count(table); seat++)
        sound = attempt(&players, seat, join_action(&players, seat));
    for (int tries = length * TRIES_FOR_EACH_ACTION;
         sound && tries > 0 && players.played < length && table_status(table) != STATUS_OVER;
         tries--)
        play_one(&players);
    for (Seat seat = 0; sound && seat < table_seat_count(table); seat++)
        attempt(&players, seat, json_pack("{ss}", "action", "finish"));
    if (sound && table_status(table) != STATUS_OVER)
        sound = attempt(&players, THE_HOST, json_pack("{ss}", "action", "close"));
    if (!sound)
        *refusal = players.test->refusal;
    json_decref(players.layout);
    test_table_free(players.test);
    return sound;
}
