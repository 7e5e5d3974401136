/* The one test that every bundled game must pass. */
#include <stdlib.h>

#include "engine/selftest/playout.h"
#include "tests/unit/support/tables.h"

static int games_each(void)
{
    int games;
    const char *wanted = getenv("FOGTABLE_GAMES");
    return wanted && parse_int(wanted, &games) ? games : 2;
}

static const char *fault_of(const Module *module, const char *options, int seed)
{
    static Refusal fault;
    TestTable *model = open_table(module, options, 0);
    bool sound = play_out(model->table, seed, &fault);
    test_table_free(model);
    return sound ? NULL : fault.reason;
}

static void assert_sound(const Module *module, const char *options, int seed)
{
    const char *fault = fault_of(module, options, seed);
    if (fault)
        fail_msg("%s %s, seed %d: %s", module->id, options, seed, fault);
}

static void play_game(const Module *module, const Game *game, const char *options, void *refereed)
{
    for (int seed = 1; seed <= games_each(); seed++)
        assert_sound(module, options, seed);
    *(int *)refereed += is_refereed(game);
    if (game->players == NONE)
        return;
    Buffer crowded = {0};
    const Option *players = &game->options[game->players];
    buffer_format(&crowded, "{'@game':'%s','players':%d}", game->id,
                  option_value(players, players->max).number);
    assert_sound(module, crowded.bytes, 3);
    buffer_free(&crowded);
}

TEST(random_play_ends_conserves_pieces_keeps_to_the_list_and_replays)
{
    int refereed = 0;
    visit_bundled_games(play_game, &refereed);
    assert_true(refereed >= 16);
}

TEST(the_test_finds_what_it_is_for)
{
#define ONE_MOVE "return {moves = function() return {{name = 'm'}} end, play = function(p) "
    assert_contains(fault_of(module_with_rules("", ONE_MOVE "end}"), "{}", 1), "not ended");
    assert_contains(
        fault_of(module_with_rules("", ONE_MOVE "if p.turn > 9 then refuse('No.') end end}"), "{}",
                 1),
        "No.");
    assert_contains(fault_of(module_with_game("<command id='x'><stack/></command>"), "{}", 1),
                    "<stack>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_ends_conserves_pieces_keeps_to_the_list_and_replays),
        cmocka_unit_test(the_test_finds_what_it_is_for),
    };
    return RUN_TESTS(tests);
}
