/* The procedures of the other companions, and the edges of all procedures. */
#include "tests/unit/support/tables.h"

static void command(TestTable *s, const char *seat, const char *id)
{
    act(s, seat, "{'action':'command','command':'%s'}", id);
}

TEST(the_ai_deck_is_prepared_again_at_its_dummy_and_cards_in_play_stay)
{
    TestTable *s = sit_down(bundled("gears-of-war"), "{'cards':8,'players':1}", 1);
    rig(s, "draw", "dummy", 5);
    act(s, "player-1", "{'action':'draw','deck':'draw','to':'in-play'}");
    act(s, "player-1", "{'action':'draw','deck':'draw','count':3,'to':'discard'}");
    command(s, "player-1", "draw-ai");
    assert_int_equal(lines_saying(s, NULL, "special"), 1);
    assert_string_not_equal(card_at(s->table, "current", 1), "dummy");
    assert_int_equal(count_of(s, "in-play"), 1);
    assert_int_equal(count_of(s, "discard") + count_of(s, "aside"), 0);
    assert_int_equal(count_of(s, "draw"), 7);
    assert_in_range(position_of(s->table, "draw", "dummy"), 4, 7); /* 4 of the 7 were on top */
    test_table_free(s);
}

TEST(an_ordinary_card_can_be_the_dummy)
{
    TestTable *s = sit_down(bundled("gears-of-war"), "{'cards':2,'stand-in':7,'players':1}", 1);
    rig(s, "draw", "ai-07", 2);
    act(s, "player-1", "{'action':'draw','deck':'draw','count':2}");
    assert_contains(patch_text(s, NULL), "\"cards\":[\"ai-07\"]");
    assert_int_equal(position_of(s->table, "hand:player-1", "ai-07"), 0);
    assert_int_equal(count_of(s, "hand:player-1"), 2);
    assert_contains(creation_refusal(bundled("gears-of-war"), "{'stand-in':20}").reason,
                    "cannot be the Dummy");
    test_table_free(s);
}

TEST(decks_of_one_and_two_cards_go_on_for_ever_without_looping)
{
    for (int cards = 1; cards <= 2; cards++)
        for (int bottom = 0; bottom <= 1; bottom++) {
            TestTable *s =
                sit_down(bundled("gears-of-war"),
                         cards == 1 ? "{'cards':1,'players':1}" : "{'cards':2,'players':1}", 1);
            for (int turn = 0; turn < 20; turn++) {
                act(s, "player-1", "{'action':'draw','deck':'draw','to':'current','end':'%s'}",
                    bottom ? "bottom" : "top");
                assert_int_equal(count_of(s, "current"), 1);
                assert_string_not_equal(card_at(s->table, "current", 1), "dummy");
                all_end_turn(s);
            }
            test_table_free(s);
        }
}

TEST(a_deck_with_nothing_but_its_dummy_gives_no_card)
{
    TestTable *s = sit_down(bundled("gears-of-war"), "{'cards':1,'players':1}", 1);
    act(s, "player-1", "{'action':'draw','deck':'draw','to':'in-play'}");
    command(s, "player-1", "draw-ai");
    assert_int_equal(count_of(s, "current"), 0);
    assert_int_equal(lines_saying(s, NULL, "empty"), 1);
    assert_string_equal(status_of(s), "playing");
    test_table_free(s);
}

TEST(pandemic_deals_4_3_or_2_cards_and_nine_infections)
{
    static const char *const options[] = {"{'players':2}", "{'players':3}", "{'players':4}"};
    for (int i = 0; i < 3; i++) {
        TestTable *s = sit_down(bundled("pandemic"), options[i], 1);
        assert_int_equal(count_of(s, "hand:player-2"), 4 - i);
        assert_int_equal(count_of(s, "infection"), 48 - 9);
        test_table_free(s);
    }
}

TEST(an_epidemic_puts_the_discards_and_the_bottom_card_shuffled_on_top)
{
    TestTable *s = sit_down(bundled("pandemic"), "{}", 1);
    const char *bottom = card_at(s->table, "infection", 39),
               *top = card_at(s->table, "infection", 1), *infected[9];
    for (int i = 0; i < 9; i++)
        infected[i] = card_at(s->table, "infected", i + 1);
    rig(s, "draw", "epidemic-1", 1);
    command(s, "player-1", "draw-two");
    assert_contains(patch_text(s, NULL), bottom);
    assert_int_equal(count_of(s, "hand:player-1"), 5); /* the Epidemic is one of the two */
    assert_int_equal(count_of(s, "infection"), 48);
    assert_in_range(position_of(s->table, "infection", bottom), 1, 10);
    assert_int_equal(position_of(s->table, "infection", top), 11);
    int unmoved = 0;
    for (int i = 0; i < 9; i++) {
        assert_in_range(position_of(s->table, "infection", infected[i]), 1, 10);
        unmoved += position_of(s->table, "infection", infected[i]) == i + 2;
    }
    assert_true(unmoved < 9);
    assert_int_equal(public_number(s, "tracks/rate"), 2);
    test_table_free(s);
}

TEST(pandemic_is_lost_when_two_cards_cannot_be_drawn)
{
    TestTable *s = sit_down(bundled("pandemic"), "{}", 1);
    for (int turn = 0; turn < 24; turn++)
        command(s, "player-1", "draw-two");
    assert_int_equal(count_of(s, "draw"), 1);
    assert_string_equal(status_of(s), "playing");
    command(s, "player-1", "draw-two");
    assert_contains(json_string_value(at_path(view_of(s, NULL), "outcome")), "lost");
    test_table_free(s);
}

TEST(a_scoring_card_is_announced_and_replaced_and_never_comes_back)
{
    TestTable *s = sit_down(bundled("alhambra"), "{}", 1);
    assert_int_equal(count_of(s, "bag"), 50);
    for (int turn = 0; turn < 40; turn++) {
        act(s, "player-1", "{'action':'gather','from':'market','to':'discard'}");
        all_end_turn(s);
        assert_int_equal(count_of(s, "market"), 4);
    }
    assert_int_equal(public_number(s, "zones/draw/pass"), 2);
    assert_int_equal(count_of(s, "aside"), 2);
    assert_string_equal(card_at(s->table, "aside", 1), "scoring-2");
    test_table_free(s);
}

TEST(a_bought_building_is_replaced_from_the_bag)
{
    TestTable *s = sit_down(bundled("alhambra"), "{}", 1);
    act(s, "player-1", "{'action':'command','command':'buy','piece':%d}",
        handle_in(s, NULL, "green", 0));
    assert_contains(refused(s, "player-2", "{'action':'end-turn'}"), "not your turn");
    all_end_turn(s);
    assert_int_equal(count_of(s, "bought:player-1") + count_of(s, "green"), 2);
    assert_int_equal(count_of(s, "bag"), 49);
    refused(s, "player-2", "{'action':'look','zone':'bag'}");
    test_table_free(s);
}

TEST(coloretto_starts_everyone_with_different_colours)
{
    TestTable *s = sit_down(bundled("coloretto"), "{'players':2}", 1);
    assert_int_equal(count_of(s, "collection:player-1"), 2);
    assert_int_equal(count_of(s, "collection:player-2"), 2);
    assert_string_not_equal(card_at(s->table, "collection:player-1", 1),
                            card_at(s->table, "collection:player-1", 2));
    for (int i = 1; i <= 2; i++)
        assert_false(position_of(s->table, "collection:player-2",
                                 card_at(s->table, "collection:player-1", i)));
    test_table_free(s);
}

TEST(the_last_round_card_is_replaced_and_that_round_is_the_last)
{
    TestTable *s = sit_down(bundled("coloretto"), "{'players':3}", 1);
    act(s, "player-1", "{'action':'draw','deck':'draw','count':49,'to':'table'}");
    all_end_turn(s);
    command(s, "player-1", "turn-up");
    assert_int_equal(count_of(s, "draw"), 14);
    act(s, "player-1", "{'action':'command','command':'place','zone':'row-2'}");
    assert_contains(refused(s, "player-2", "{'action':'command','command':'take','zone':'row-1'}"),
                    "must have a card");
    act(s, "player-2", "{'action':'command','command':'take','zone':'row-2'}");
    refused(s, "player-2", "{'action':'command','command':'turn-up'}");
    assert_int_equal(count_of(s, "collection:player-2"), 2);
    assert_string_equal(status_of(s), "playing");
    all_end_turn(s);
    assert_string_equal(status_of(s), "over");
    assert_int_equal(public_number(s, "turn"), 2);
    test_table_free(s);
}

TEST(the_fog_deck_refuses_what_cannot_be_dealt)
{
    const Module *module = bundled("fog-deck");
    assert_contains(creation_refusal(module, "{'cards':10,'fog':'remove','remove':11}").reason,
                    "only 10 cards");
    assert_contains(creation_refusal(module, "{'cards':15}").reason, "need 16 cards");
    assert_contains(creation_refusal(module, "{'cards':20,'fog':'last-n','last-n':21}").reason,
                    "cannot lie under");
    assert_contains(creation_refusal(module, "{'cards':3,'hand':1,'fog':'piles'}").reason,
                    "4 piles");
}

TEST(the_fog_deck_fills_hands_up_or_deals_once)
{
    static const struct {
        const char *options;
        int held;
    } ways[] = {{"{'deal':'refill'}", 8}, {"{'deal':'full'}", 15}, {"{'deal':'once'}", 7}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        TestTable *s = sit_down(bundled("fog-deck"), ways[i].options, 1);
        act(s, "player-1", "{'action':'discard','piece':%d}",
            handle_in(s, "player-1", "hand:player-1", 0));
        all_end_turn(s);
        assert_int_equal(count_of(s, "hand:player-1"), ways[i].held);
        test_table_free(s);
    }
}

TEST(no_procedure_can_loop_for_ever)
{
    static const char *const games[] = {
        "<procedure id='p'><call procedure='p'/></procedure><command id='x'><call "
        "procedure='p'/></command>",
        "<command id='x'><repeat count='999999999'><repeat count='999999999'/></repeat></command>",
        "<deck id='d' of='c-1'><on-draw card='c-1'><move to='d'/><redraw/></on-draw></deck>"
        "<command id='x'><draw deck='d'/></command>",
        "<deck id='d' of='c-1'><on-draw card='c-1'><move to='d'/><draw/></on-draw></deck>"
        "<command id='x'><draw deck='d'/></command>",
        "<deck id='d'><on-empty><draw/></on-empty></deck><command id='x'><draw "
        "deck='d'/></command>",
        "<deck id='d' passes='999999999'/><command id='x'><draw deck='d'/></command>",
        "<deck id='d'><prepare when='turn'><next-deck/></prepare></deck><command id='x'><next-deck "
        "deck='d'/></command>",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        TestTable *s = sit_down(module_with_game(games[i]), "{}", 1);
        assert_contains(refused(s, "a", "{'action':'command','command':'x'}"), " end.");
        test_table_free(s);
    }
}

TEST(a_procedure_happens_whole_or_not_at_all)
{
    TestTable *s =
        sit_down(module_with_game("<deck id='d' of='c'/><row id='r' capacity='2'/><track id='t'/>"
                                  "<command id='x'><set track='t' value='3'/><shuffle zone='d'/>"
                                  "<move from='d' count='3' to='r'/></command>"),
                 "{}", 1);
    assert_contains(refused(s, "a", "{'action':'command','command':'x'}"), "room for only 2");
    test_table_free(s);
}

TEST(expressions_follow_the_usual_precedence)
{
    TestTable *s = sit_down(module_with_game("<option id='mode' values='fast slow'/><option "
                                             "id='fast' max='9' default='4'/><pile id='p' of='c'/>"
                                             "<command id='x'><say>{2 + 3 * 4 - -1} {(2 + 3) * 4 / "
                                             "3} {7 % 4} {1 / 0} {not 1 = 2 and 0 or 1} "
                                             "{mode = fast} {fast - 1} {if(seat = b, 'yes', 'no')} "
                                             "{min(3, max(5, 4))} {sum(p, number)} "
                                             "{999999999 * 999999999}</say></command>"),
                            "{}", 1);
    command(s, "b", "x");
    assert_contains(patch_text(s, NULL), "\"15 6 3 0 1 1 3 yes 3 210 999999999\"");
    test_table_free(s);
}

TEST(a_deck_is_prepared_once_whether_or_not_its_step_in_the_set_up_runs)
{
    static const struct {
        const char *setup;
        int before_the_deal;
    } cases[] = {
        {"><prepare deck='draw'/>", 0},
        {"when='late = no'><prepare deck='draw'/>", 1},
        {"><repeat count='1' when='late = no'><prepare deck='draw'/></repeat>", 1},
        {"><prepare deck='draw' when='count(draw) = 0'/>", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer game = {0};
        buffer_format(
            &game,
            "<option id='late' values='yes no'/><track id='all'/><track id='early'/>"
            "<deck id='draw' of='c'><on event='prepare'><set name='all' value='all + "
            "1'/></on></deck>"
            "<on event='setup'><set name='early' value='all'/></on><on event='setup' %s</on>",
            cases[i].setup);
        TestTable *s = sit_down(
            module_in_format_2("<cards id='c' list='cards.csv' face='plain.svg' back='plain.svg'/>",
                               game.bytes, NULL),
            "{}", 1);
        assert_int_equal(public_number(s, "tracks/all"), 1);
        assert_int_equal(public_number(s, "tracks/early"), cases[i].before_the_deal);
        test_table_free(s);
        buffer_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ai_deck_is_prepared_again_at_its_dummy_and_cards_in_play_stay),
        cmocka_unit_test(an_ordinary_card_can_be_the_dummy),
        cmocka_unit_test(decks_of_one_and_two_cards_go_on_for_ever_without_looping),
        cmocka_unit_test(a_deck_with_nothing_but_its_dummy_gives_no_card),
        cmocka_unit_test(pandemic_deals_4_3_or_2_cards_and_nine_infections),
        cmocka_unit_test(an_epidemic_puts_the_discards_and_the_bottom_card_shuffled_on_top),
        cmocka_unit_test(pandemic_is_lost_when_two_cards_cannot_be_drawn),
        cmocka_unit_test(a_scoring_card_is_announced_and_replaced_and_never_comes_back),
        cmocka_unit_test(a_bought_building_is_replaced_from_the_bag),
        cmocka_unit_test(coloretto_starts_everyone_with_different_colours),
        cmocka_unit_test(the_last_round_card_is_replaced_and_that_round_is_the_last),
        cmocka_unit_test(the_fog_deck_refuses_what_cannot_be_dealt),
        cmocka_unit_test(the_fog_deck_fills_hands_up_or_deals_once),
        cmocka_unit_test(no_procedure_can_loop_for_ever),
        cmocka_unit_test(a_deck_is_prepared_once_whether_or_not_its_step_in_the_set_up_runs),
        cmocka_unit_test(a_procedure_happens_whole_or_not_at_all),
        cmocka_unit_test(expressions_follow_the_usual_precedence),
    };
    return RUN_TESTS(tests);
}
