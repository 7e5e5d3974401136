#include <math.h>

#include "engine/odds/odds.h"
#include "tests/unit/support/tables.h"

static json_t *odds_of(const Module *module, const char *options, bool sample)
{
    Refusal refusal;
    json_t *given = parse_json("%s", options);
    json_t *answer = odds_find(
        module, &(OddsQuestion){.options = given, .runs = 600, .seed = 1, .sample = sample},
        &refusal);
    json_decref(given);
    if (!answer)
        fail_msg("%s", refusal.reason);
    return answer;
}

static void assert_near(const json_t *answer, const char *path, double expected, double error)
{
    double found = json_number_value(at_path(answer, path));
    if (fabs(found - expected) > error)
        fail_msg("%s is %.12f, not %.12f", path, found, expected);
}

static void assert_exactly(const json_t *answer, const char *path, double expected)
{
    assert_string_equal(json_string_value(at_path(answer, "method")), "exact");
    assert_near(answer, path, expected, 1e-12);
}

/* In sixty-firsts, for 4, 5 and 6 turns. A deck that lasts t turns leaves 120 - 18t unseen. */
static const struct {
    const char *options;
    int shares[3];
    double unseen;
} rows[] = {
    {"{'fog':'none'}", {0, 0, 61}, 12},
    {"{'fog':'remove'}", {0, 61, 0}, 30},
    {"{'fog':'dummy'}", {12, 18, 31}, (12 * 48 + 18 * 30 + 31 * 12) / 61.0},
    {"{'fog':'dummy','deal-counts-as':'next-turn'}", {0, 12, 49}, (12 * 30 + 49 * 12) / 61.0},
};
static const char *const lengths[] = {"turns/4", "turns/5", "turns/6"};

TEST(the_four_labyrinth_rows_are_exact)
{
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        json_t *answer = odds_of(bundled("labyrinth"), rows[row].options, false);
        for (int i = 0; i < 3; i++)
            assert_exactly(answer, lengths[i], rows[row].shares[i] / 61.0);
        assert_exactly(answer, "unseen_mean", rows[row].unseen);
        json_decref(answer);
    }
}

TEST(whole_games_with_the_dummy_at_each_position_give_those_rows)
{
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        int games[3] = {0}, positions = row < 2 ? 1 : 61;
        for (int i = 0; i < positions; i++) {
            TestTable *s = sit_down(bundled("labyrinth"), rows[row].options, i);
            if (positions > 1)
                rig(s, "draw", "dummy", 61 + i - 18);
            while (table_status(s->table) == STATUS_PLAYING) {
                act(s, "us", "{'action':'gather','from':'hand:us','to':'discard'}");
                act(s, "jihadist", "{'action':'gather','from':'hand:jihadist','to':'discard'}");
                all_end_turn(s);
            }
            assert_in_range(public_number(s, "turn"), 4, 6);
            games[public_number(s, "turn") - 4] += 61 / positions;
            test_table_free(s);
        }
        assert_memory_equal(games, rows[row].shares, sizeof games);
    }
}

TEST(sampled_games_agree_within_their_stated_error)
{
    json_t *answer = odds_of(bundled("labyrinth"), "{}", true);
    assert_string_equal(json_string_value(at_path(answer, "method")), "sampled");
    double error = json_number_value(at_path(answer, "error"));
    assert_near(answer, "error", sqrt(log(40) / 1200), 1e-9);
    for (int i = 0; i < 3; i++)
        assert_near(answer, lengths[i], rows[2].shares[i] / 61.0, error);
    assert_near(answer, "unseen_mean", rows[2].unseen,
                2 * json_number_value(at_path(answer, "unseen_error")));
    json_decref(answer);
}

TEST(positions_and_predictions_follow_from_counting)
{
    json_t *answer = odds_of(bundled("labyrinth"), "{'decks':3}", false);
    assert_exactly(answer, "specials/0/first", 61);
    assert_exactly(answer, "specials/0/positions/121", 1 / 61.0);
    assert_exactly(answer, "prediction/0/hit", 18 / 120.0);
    assert_exactly(answer, "prediction/5/hit", 18 / 30.0);
    assert_exactly(answer, "prediction/5/played", 31 / 61.0);
    json_decref(answer);
}

TEST(six_epidemics_are_exact_though_they_can_lie_in_373248_ways)
{
    /* 51 cards last 25 turns and leave one, which is no Epidemic seven times in eight. */
    json_t *answer = odds_of(bundled("pandemic"), "{'epidemics':6}", false);
    assert_exactly(answer, "turns/25", 1);
    assert_exactly(answer, "unseen_mean", 7 / 8.0);
    json_decref(answer);
}

TEST(the_ai_deck_lasts_until_its_dummy)
{
    json_t *answer = odds_of(bundled("gears-of-war"), "{'cards':5}", false);
    assert_exactly(answer, "turns/3", 1 / 3.0);
    assert_exactly(answer, "turns/5", 1 / 3.0);
    assert_exactly(answer, "unseen_mean", 1);
    json_decref(answer);
}

#define TWO_A_TURN "<turn><typical><draw deck='d' count='2' to='table'/></typical></turn>"

TEST(cards_shuffled_in_together_are_exact_too)
{
    /* The first of two cards among twenty is in the top two with chance 1 - (18 * 17) / (20 * 19).
     */
    json_t *answer = odds_of(
        module_with_game(
            "<deck id='d' of='c'><on-draw card='c-1 c-2'><end-game/></on-draw></deck>" TWO_A_TURN),
        "{}", false);
    assert_exactly(answer, "turns/0", 1 - 306 / 380.0);
    assert_exactly(answer, "turns/9", 2 / 380.0);
    json_decref(answer);
}

TEST(whatever_hangs_on_faces_or_dice_is_sampled)
{
    const Module *modules[] = {
        bundled("alhambra"),
        module_with_game(
            "<deck id='d' of='c'/><row id='r' of='die'/><turn><typical>"
            "<roll from='r' count='1'/><draw deck='d' count='rolled'/></typical></turn>"),
        module_with_game("<deck id='d' of='c'><on-draw card='c-1'><end-game/></on-draw></deck>"
                         "<setup><move from='d' count='5' to='box'/></setup>" TWO_A_TURN),
    };
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        json_t *answer = odds_of(modules[i], "{}", false);
        assert_string_equal(json_string_value(at_path(answer, "method")), "sampled");
        json_decref(answer);
    }
}

TEST(a_deck_that_is_never_used_up_is_refused)
{
    Refusal refusal;
    assert_null(odds_find(module_with_game("<deck id='d' of='c'/><turn><typical/></turn>"),
                          &(OddsQuestion){.runs = 10}, &refusal));
    assert_contains(refusal.reason, "outlasts 500");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_labyrinth_rows_are_exact),
        cmocka_unit_test(whole_games_with_the_dummy_at_each_position_give_those_rows),
        cmocka_unit_test(sampled_games_agree_within_their_stated_error),
        cmocka_unit_test(positions_and_predictions_follow_from_counting),
        cmocka_unit_test(six_epidemics_are_exact_though_they_can_lie_in_373248_ways),
        cmocka_unit_test(the_ai_deck_lasts_until_its_dummy),
        cmocka_unit_test(cards_shuffled_in_together_are_exact_too),
        cmocka_unit_test(whatever_hangs_on_faces_or_dice_is_sampled),
        cmocka_unit_test(a_deck_that_is_never_used_up_is_refused),
    };
    return RUN_TESTS(tests);
}
