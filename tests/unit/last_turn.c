/* The table never announces a turn that is not played, and warns before a deal that fails. */
#include "engine/expression/selection.h"
#include "engine/play/forecast.h"
#include "tests/unit/support/tables.h"

#ifdef __SANITIZE_ADDRESS__
#define GAMES 40
#else
#define GAMES 1000
#endif

static void empty_hands(TestTable *s)
{
    for (Seat seat = 0; seat < s->table->seat_count; seat++)
        if (zone_at(s->table, FIRST_HAND + seat)->count > 0)
            act(s, table_seat_id(s->table, seat), "{'action':'gather','from':'%s','to':'discard'}",
                zone_id(s->table, FIRST_HAND + seat).text);
}

/* Plays the first deck to its end. Returns whether it ran out in a deal. */
static bool play_deck(const char *module, const char *options, int seed)
{
    TestTable *s = sit_down(bundled(module), options, seed);
    const Table *table = s->table;
    int deck = find_zone(table, "draw"), turn = 0, announced = 0;
    bool is_short = false;
    while (progress_of(table)->status == STATUS_PLAYING && zone_at(table, deck)->pass == 1) {
        turn = progress_of(table)->turn;
        empty_hands(s);
        Forecast forecast = forecast_of(table, deck);
        announced = forecast.last_turn > announced ? forecast.last_turn : announced;
        is_short = forecast.is_short;
        all_end_turn(s);
    }
    if (announced ? announced != turn : !is_short)
        fail_msg("%s %s, seed %d: turn %d was the last, and %d was announced", module, options,
                 seed, turn, announced);
    if (!announced && progress_of(table)->status != STATUS_PLAYING)
        assert_int_equal(lines_saying(s, NULL, "last-turn"), 0);
    test_table_free(s);
    return !announced;
}

static int games_run_out(const char *module, const char *options)
{
    int count = 0;
    for (int seed = 1; seed <= GAMES; seed++)
        count += play_deck(module, options, seed);
    return count;
}

/* The Dummy lies in one of 61 places. Six deals take 108 cards, so from 13 of them it comes too
 * late; if it allows one more hand, from 18 more. */
TEST(no_false_last_turn_in_labyrinth)
{
    int margin = 10 + GAMES / 25;
    assert_true(abs(games_run_out("labyrinth", "{}") - GAMES * 13 / 61) < margin);
    assert_true(abs(games_run_out("labyrinth", "{'deal-counts-as':'next-turn'}") -
                    GAMES * 31 / 61) < margin);
    assert_true(abs(games_run_out("labyrinth", "{'decks':2}") - GAMES * 13 / 61) < margin);
}

TEST(no_false_last_turn_in_the_fog_deck)
{
    assert_in_range(games_run_out("fog-deck", "{}"), 1, GAMES - 1);
    assert_in_range(games_run_out("fog-deck", "{'deal-counts-as':'next-turn','deal':'full'}"), 1,
                    GAMES - 1);
    assert_int_equal(games_run_out("fog-deck", "{'fog':'last-n','last-n':3}"), GAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_false_last_turn_in_labyrinth),
        cmocka_unit_test(no_false_last_turn_in_the_fog_deck),
    };
    return RUN_TESTS(tests);
}
