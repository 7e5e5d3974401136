/* The practice opponent. Its effort is counted in moves tried, so that the games are repeatable. */
#include <stdlib.h>

#include "engine/rules/course.h"
#include "engine/selftest/random_player.h"
#include "tests/unit/support/tables.h"
#include "tests/unit/support/thinking.h"

/* Under the sanitizers one game of each finds what they can; strength is left to the plain build.
 */
#ifdef __SANITIZE_ADDRESS__
#define GAMES 1
#else
#define GAMES 20
#endif

static void assert_beats_chance(const char *module, const char *options, int effort)
{
    int wins = 0;
    for (int seed = 1; seed <= GAMES; seed++) {
        TestTable *s = sit_down(bundled(module), options, seed);
        Dice dice = {(uint64_t)seed};
        Seat own = seed % 2;
        while (table_status(s->table) == STATUS_PLAYING) {
            Seat seat = progress_of(s->table)->active;
            json_t *action = seat == own ? think(s->table, seat, seed, effort)
                                         : random_move(&dice, s->views[seat]);
            assert_true(try_action(s, seat, action));
            json_decref(action);
        }
        wins += winner_of(s->table) == own;
        test_table_free(s);
    }
    print_message("%s %s: won %d of %d\n", module, options, wins, GAMES);
    assert_true(wins >= GAMES * 9 / 10);
}

TEST(it_beats_a_random_player_at_colors)
{
    assert_beats_chance("colors", "{'@game':'colors'}", 1000);
}

TEST(it_beats_a_random_player_at_trax)
{
    assert_beats_chance("trax", "{'@game':'trax'}", 100);
}

TEST(it_beats_a_random_player_at_lines_of_action)
{
    assert_beats_chance("checkerboard", "{'@game':'lines-of-action'}", 150);
}

TEST(it_mates_in_one)
{
    TestTable *s = sit_down(bundled("checkerboard"), "{'@game':'chess'}", 1);
    act(s, "white", "{'action':'play','move':'f3'}");
    act(s, "black", "{'action':'play','move':'e5'}");
    act(s, "white", "{'action':'play','move':'g4'}");
    json_t *action = think(s->table, 1, 1, 600);
    assert_contains(json_string_value(at_path(action, "move")), "Qh4");
    json_decref(action);
    test_table_free(s);
}

static void make_some_moves(const Module *module, const Game *game, const char *options,
                            void *context)
{
    (void)context;
    if (!has_turns(game))
        return;
    TestTable *s = sit_down(module, options, 1);
    for (int i = 0; i < 6 && table_status(s->table) == STATUS_PLAYING; i++) {
        Seat seat = 0;
        while (!may_move(s->table, seat))
            seat++;
        json_t *action = think(s->table, seat, i, 40);
        assert_true(try_action(s, seat, action));
        json_decref(action);
    }
    test_table_free(s);
}

TEST(it_plays_every_game_with_turns)
{
    visit_bundled_games(make_some_moves, NULL);
}

/* Whoever names the top card wins, so an opponent that could see it would never miss. */
TEST(it_does_not_see_what_its_seat_cannot)
{
    const Module *module =
        module_with_rules("", "return {moves = function() local m = {} for i = 1, 20 do m[i] = "
                              "{name = 'c-' .. i} end return m end,"
                              "play = function(p, seat, m) return {winner = p.zones.draw[1].id == "
                              "m.name and 'a' or 'b'} end}");
    json_t *first = NULL;
    for (int deal = 1; deal <= 8; deal++) {
        TestTable *s = sit_down(module, "{}", deal);
        json_t *action = think(s->table, 0, 7, 300);
        first = first ? first : json_incref(action);
        assert_true(json_equal(action, first));
        json_decref(action);
        test_table_free(s);
    }
    json_decref(first);
}

TEST(it_does_not_see_a_move_made_in_secret)
{
    const Module *module = module_with_rules(
        "timing='simultaneous'",
        "return {moves = function() return {{name = '1'}, {name = '2'}, {name = '3'}} end,"
        "play = function(p, m) return {winner = m.a.name == m.b.name and 'b' or 'a'} end}");
    json_t *first = NULL;
    for (int choice = 1; choice <= 3; choice++) {
        TestTable *s = sit_down(module, "{}", 1);
        act(s, "a", "{'action':'play','move':'%d'}", choice);
        json_t *action = think(s->table, 1, 7, 300);
        first = first ? first : json_incref(action);
        assert_true(json_equal(action, first));
        json_decref(action);
        test_table_free(s);
    }
    json_decref(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_a_random_player_at_colors),
        cmocka_unit_test(it_beats_a_random_player_at_trax),
        cmocka_unit_test(it_beats_a_random_player_at_lines_of_action),
        cmocka_unit_test(it_mates_in_one),
        cmocka_unit_test(it_plays_every_game_with_turns),
        cmocka_unit_test(it_does_not_see_what_its_seat_cannot),
        cmocka_unit_test(it_does_not_see_a_move_made_in_secret),
    };
    return RUN_TESTS(tests);
}
