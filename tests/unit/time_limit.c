/* Work that is cut short leaves no trace, so it can be done again elsewhere. */
#include "engine/action/decide.h"
#include "engine/selftest/random_player.h"
#include "tests/unit/support/tables.h"

enum {
    ACTIONS = 40,
    WORK_BEFORE_CHECK = 2000,
};

typedef struct Countdown {
    TimeLimit limit;
    int checks;
} Countdown;

static bool count_down(TimeLimit *limit)
{
    return ((Countdown *)limit)->checks-- > 0;
}

static int cuts;

/* A table whose every action and view is first cut short at some point stays like one that is not.
 */
static void play_with_cuts(TestTable *s, Table *cut, Dice *dice, Seat seat, json_t *action)
{
    Events events = {0};
    Refusal refusal;
    int work = roll_below(dice, 1 << roll_below(dice, 16));
    Countdown countdown = {{count_down, .unchecked = WORK_BEFORE_CHECK - work % WORK_BEFORE_CHECK},
                           work / WORK_BEFORE_CHECK};
    table_limit_time(cut, &countdown.limit);
    table_decide(cut, seat, action, &events, &refusal);
    json_decref(view_build(cut, seat == THE_HOST ? NO_SEAT : seat));
    cuts += table_is_out_of_time(cut);
    if (table_is_out_of_time(cut))
        assert_null(change_apply(cut, &events));
    table_limit_time(cut, NULL);
    assert_true(tables_are_equal(s->table, cut));

    bool is_allowed = table_decide(cut, seat, action, &events, &refusal);
    assert_int_equal(try_action(s, seat, action), is_allowed);
    if (is_allowed)
        assert_true(table_replay(cut, buffer_bytes(&events.encoded)));
    assert_true(tables_are_equal(s->table, cut));
    events_free(&events);
    json_decref(action);
}

static void play_game(const Module *module, const Game *game, const char *options, void *dice)
{
    TestTable *s = open_table(module, options, 1);
    Table *cut = table_like(s->table, &s->table->secret);
    json_t *layout = view_layout(s->table);
    for (Seat seat = 0; seat < table_seat_count(cut); seat++)
        play_with_cuts(s, cut, dice, seat, parse_json("{'action':'join'}"));
    for (int i = 0; i < ACTIONS && table_status(cut) == STATUS_PLAYING; i++) {
        Seat seat = roll_below(dice, table_seat_count(cut));
        if (!table_has_seat(cut, seat))
            continue;
        json_t *action = is_refereed(game) ? random_move(dice, s->views[seat])
                                           : random_turn(dice, layout, s, seat);
        if (action)
            play_with_cuts(s, cut, dice, author_of(action, seat), action);
    }
    json_decref(layout);
    table_free(cut);
    test_table_free(s);
}

TEST(an_action_that_was_cut_short_then_does_what_it_would_have_done)
{
    Dice dice = {1};
    visit_bundled_games(play_game, &dice);
    for (int i = 0; i < 10; i++)
        play_game(every_step_module(), every_step_module()->games, "{}", &dice);
    assert_true(cuts > 500);
}

TEST(a_script_cannot_catch_the_end_of_its_time)
{
    TestTable *s = sit_down(
        module_with_rules(
            "",
            "return { moves = function() return { { name = 'spin' } } end,"
            " play = function() while true do pcall(function() while true do end end) end end }"),
        "{}", 1);
    json_t *action = parse_json("{'action':'play','move':'spin'}");
    Countdown countdown = {{.has_time = count_down}, 20};
    Events events = {0};
    Refusal refusal;
    table_limit_time(s->table, &countdown.limit);
    assert_false(table_decide(s->table, 0, action, &events, &refusal));
    assert_contains(refusal.reason, "cut short");
    table_limit_time(s->table, NULL);
    events_free(&events);
    json_decref(action);
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_that_was_cut_short_then_does_what_it_would_have_done),
        cmocka_unit_test(a_script_cannot_catch_the_end_of_its_time),
    };
    return RUN_TESTS(tests);
}
