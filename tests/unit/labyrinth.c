/* The Dummy variant, by the rules' own examples. The first deal leaves 103 cards, the Dummy among
 * them, and every later deal takes 18. */
#include "tests/unit/support/tables.h"

static TestTable *labyrinth(const char *options)
{
    return sit_down(bundled("labyrinth"), options, 1);
}

static void play_out_hands(TestTable *s)
{
    static const char *const seats[][2] = {{"jihadist", "hand:jihadist"}, {"us", "hand:us"}};
    for (int i = 0; i < 2; i++)
        if (count_of(s, seats[i][1]) > 0)
            act(s, seats[i][0], "{'action':'gather','from':'%s','to':'discard'}", seats[i][1]);
}

static void play_turns(TestTable *s, int turns)
{
    while (turns-- > 0) {
        play_out_hands(s);
        all_end_turn(s);
    }
}

/* The table in that turn, with the Dummy `depth` cards down. */
static TestTable *in_turn(const char *options, int turn, int depth)
{
    TestTable *s = labyrinth(options);
    rig(s, "draw", "dummy", 18 * (turn - 1) + depth);
    play_turns(s, turn - 1);
    assert_int_equal(public_number(s, "turn"), turn);
    return s;
}

static void draw(TestTable *s, const char *seat)
{
    act(s, seat, "{'action':'draw','deck':'draw'}");
}

static void assert_dummy_is_aside(const TestTable *s)
{
    assert_int_equal(position_of(s->table, "aside", "dummy"), 1);
    assert_int_equal(lines_saying(s, NULL, "special"), 1);
}

static void assert_second_deck_begins(const TestTable *s, int turn, int dealt_from_it,
                                      int held_back)
{
    assert_string_equal(status_of(s), "playing");
    assert_int_equal(public_number(s, "turn"), turn);
    assert_int_equal(public_number(s, "zones/draw/pass"), 2);
    assert_int_equal(public_number(s, "zones/draw/since"), turn);
    assert_int_equal(public_number(s, "zones/draw/last_turn"), 0);
    assert_int_equal(count_of(s, "hand:jihadist"), 9);
    assert_int_equal(count_of(s, "hand:us"), 9);
    assert_int_equal(count_of(s, "discard") + count_of(s, "aside"), 0);
    assert_int_equal(count_of(s, "draw"), 121 - 18);
    int top_half = (120 - held_back + 1) / 2;
    assert_int_equal(public_number(s, "zones/draw/lurking/0/first"), top_half + 1 - dealt_from_it);
    assert_in_range(position_of(s->table, "draw", "dummy"), top_half + 1 - dealt_from_it, 103);
}

/* Examples 1 and 4: the Jihadist drew the Dummy in turn 4, and turn 5 is under way. */
static TestTable *after_the_jihadist_drew_it(const char *options)
{
    TestTable *s = in_turn(options, 4, 1);
    draw(s, "jihadist");
    assert_dummy_is_aside(s);
    assert_int_equal(count_of(s, "hand:jihadist"), 10);
    assert_int_equal(public_number(s, "zones/draw/last_turn"), 5);
    play_turns(s, 1);
    assert_string_equal(status_of(s), "playing");
    assert_int_equal(public_number(s, "zones/draw/pass"), 1);
    return s;
}

/* Examples 2 and 5: the US drew it in turn 6, and 11 cards are left for the deal. */
static TestTable *after_the_us_drew_it_late(const char *options)
{
    TestTable *s = in_turn(options, 6, 1);
    draw(s, "us");
    assert_dummy_is_aside(s);
    assert_int_equal(count_of(s, "draw"), 11);
    return s;
}

TEST(example_1_the_game_ends_with_the_turn_after_the_dummy)
{
    TestTable *s = after_the_jihadist_drew_it("{}");
    int left = count_of(s, "draw");
    play_turns(s, 1);
    assert_string_equal(status_of(s), "over");
    assert_int_equal(public_number(s, "turn"), 5);
    assert_int_equal(count_of(s, "draw"), left);
    test_table_free(s);
}

TEST(example_2_a_deal_that_cannot_fill_the_hands_ends_the_game_at_once)
{
    TestTable *s = after_the_us_drew_it_late("{}");
    play_turns(s, 1);
    assert_string_equal(status_of(s), "over");
    assert_int_equal(public_number(s, "turn"), 6);
    test_table_free(s);
}

TEST(example_3_the_deal_that_brings_the_dummy_runs_out)
{
    TestTable *s = in_turn("{}", 6, 2);
    play_turns(s, 1);
    assert_dummy_is_aside(s);
    assert_contains(patch_text(s, NULL), "{\"say\":\"special\",\"seat\":\"us\"");
    assert_string_equal(status_of(s), "over");
    assert_int_equal(public_number(s, "turn"), 6);
    test_table_free(s);
}

TEST(example_4_pile_and_discards_become_the_next_deck_before_any_deal)
{
    TestTable *s = after_the_jihadist_drew_it("{'decks':2}");
    play_turns(s, 1);
    assert_second_deck_begins(s, 6, 18, 0);
    test_table_free(s);
}

TEST(example_5_the_discards_become_the_next_deck_and_the_deal_is_completed)
{
    TestTable *s = after_the_us_drew_it_late("{'decks':2}");
    const char *first = card_at(s->table, "draw", 1), *last = card_at(s->table, "draw", 11);
    play_turns(s, 1);
    assert_second_deck_begins(s, 7, 7, 11);
    assert_true(position_of(s->table, "hand:jihadist", first));
    assert_true(position_of(s->table, "hand:jihadist", last));
    test_table_free(s);
}

TEST(example_6_as_5_when_the_dummy_comes_in_that_deal)
{
    TestTable *s = in_turn("{'decks':2}", 6, 2);
    play_turns(s, 1);
    assert_int_equal(lines_saying(s, NULL, "special"), 1);
    assert_second_deck_begins(s, 7, 6, 12);
    play_turns(s, 1); /* the new deck cancelled the countdown */
    assert_int_equal(public_number(s, "zones/draw/pass"), 2);
    assert_string_equal(status_of(s), "playing");
    test_table_free(s);
}

TEST(the_dummy_as_last_card_is_replaced_from_the_discards)
{
    TestTable *s = in_turn("{}", 6, 13);
    act(s, "us", "{'action':'draw','deck':'draw','count':12}");
    assert_int_equal(count_of(s, "discard"), 90);
    draw(s, "jihadist");
    assert_dummy_is_aside(s);
    assert_string_equal(status_of(s), "playing");
    assert_int_equal(count_of(s, "hand:jihadist"), 10);
    assert_int_equal(count_of(s, "discard"), 89);
    assert_int_equal(count_of(s, "draw"), 0);
    assert_int_equal(public_number(s, "zones/draw/pass"), 1);
    test_table_free(s);
}

TEST(the_dummy_as_last_card_without_discards_fails_the_draw)
{
    for (int decks = 1; decks <= 3; decks++) {
        TestTable *s = labyrinth(decks == 1 ? "{}" : decks == 2 ? "{'decks':2}" : "{'decks':3}");
        rig(s, "draw", "dummy", 103);
        act(s, "us", "{'action':'draw','deck':'draw','count':102}");
        draw(s, "jihadist");
        assert_string_equal(status_of(s), "over");
        assert_int_equal(count_of(s, "hand:jihadist"), 9);
        test_table_free(s);
    }
}

TEST(a_dummy_in_the_deal_makes_that_hand_the_last)
{
    TestTable *s = in_turn("{}", 3, 18);
    play_turns(s, 1);
    assert_int_equal(public_number(s, "zones/draw/last_turn"), 4);
    assert_int_equal(count_of(s, "hand:us"), 9);
    play_turns(s, 1);
    assert_string_equal(status_of(s), "over");
    test_table_free(s);
}

TEST(counted_as_the_next_turn_it_allows_one_more)
{
    TestTable *s = in_turn("{'deal-counts-as':'next-turn'}", 3, 18);
    play_turns(s, 2);
    assert_int_equal(public_number(s, "turn"), 5);
    assert_string_equal(status_of(s), "playing");
    play_turns(s, 1);
    assert_string_equal(status_of(s), "over");
    test_table_free(s);
}

TEST(a_dummy_drawn_in_a_turn_counts_alike_either_way)
{
    test_table_free(after_the_jihadist_drew_it("{'deal-counts-as':'next-turn'}"));
}

TEST(any_way_of_taking_the_dummy_sets_it_off)
{
    static const struct {
        const char *action, *lands_in;
        int depth;
    } ways[] = {
        {"{'action':'draw','deck':'draw','end':'bottom'}", "hand:us", 49},
        {"{'action':'draw','deck':'draw','to':'discard'}", "discard", 1},
        {"{'action':'move','from':'draw','to':'removed'}", "removed", 1},
        {"{'action':'move','from':'draw','face':'down'}", "table", 1},
        {"{'action':'deal','deck':'draw'}", "hand:jihadist", 1},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        TestTable *s = in_turn("{}", 4, ways[i].depth);
        int before = count_of(s, ways[i].lands_in);
        act(s, "us", "%s", ways[i].action);
        assert_dummy_is_aside(s);
        assert_int_equal(count_of(s, ways[i].lands_in), before + 1);
        assert_int_equal(public_number(s, "zones/draw/last_turn"), 5);
        test_table_free(s);
    }
}

TEST(looking_and_searching_do_not_set_it_off_but_taking_it_out_does)
{
    TestTable *s = in_turn("{}", 4, 2);
    act(s, "us", "{'action':'search','zone':'draw'}");
    act(s, "us", "{'action':'look','zone':'draw','count':3}");
    assert_contains(patch_text(s, "us"), "dummy");
    assert_int_equal(lines_saying(s, NULL, "special"), 0);
    act(s, "us", "{'action':'move','piece':%d,'to':'hand:us'}", handle_in(s, "us", "draw", 1));
    assert_dummy_is_aside(s);
    assert_int_equal(count_of(s, "hand:us"), 10);
    assert_contains(refused(s, "us", "{'action':'move','from':'aside'}"), "Nothing may be taken");
    test_table_free(s);
}

TEST(cards_are_dealt_one_at_a_time_jihadist_first_in_the_tracks_sizes)
{
    TestTable *s = in_turn("{}", 1, 103);
    const char *order[16];
    for (int i = 0; i < 16; i++)
        order[i] = card_at(s->table, "draw", i + 1);
    act(s, "jihadist", "{'action':'set-track','track':'funding','value':7}");
    play_turns(s, 1);
    assert_int_equal(count_of(s, "hand:jihadist"), 7);
    for (int i = 0; i < 16; i++)
        assert_true(
            position_of(s->table, i < 14 && i % 2 == 0 ? "hand:jihadist" : "hand:us", order[i]));
    test_table_free(s);
}

TEST(a_turn_ends_when_both_say_so_and_the_deal_comes_on_top_of_what_is_kept)
{
    TestTable *s = labyrinth("{}");
    act(s, "us", "{'action':'command','command':'keep','piece':%d}",
        handle_in(s, "us", "hand:us", 0));
    refused(s, "us", "{'action':'command','command':'keep','piece':%d}",
            handle_in(s, "us", "hand:us", 0));
    act(s, "us", "{'action':'gather','from':'hand:us','to':'lapsing'}");
    act(s, "us", "{'action':'end-turn'}");
    act(s, "us", "{'action':'end-turn'}");
    assert_int_equal(public_number(s, "turn"), 1);
    assert_true(json_is_true(at_path(view_of(s, "jihadist"), "confirm_end_turn")));
    act(s, "jihadist", "{'action':'end-turn'}");
    assert_int_equal(public_number(s, "turn"), 2);
    assert_int_equal(json_array_size(at_path(view_of(s, "us"), "hand")), 10);
    assert_int_equal(json_array_size(at_path(view_of(s, "jihadist"), "hand")), 18);
    assert_int_equal(count_of(s, "discard"), 8);
    test_table_free(s);
}

TEST(removed_cards_stay_out_of_later_decks_and_an_odd_card_goes_to_the_top_half)
{
    TestTable *s = after_the_jihadist_drew_it("{'decks':2}");
    act(s, "us", "{'action':'remove','piece':%d}", handle_in(s, "us", "hand:us", 0));
    play_turns(s, 1);
    assert_int_equal(count_of(s, "removed"), 1);
    assert_int_equal(public_number(s, "zones/draw/lurking/0/first"), 61 - 18);
    assert_int_equal(public_number(s, "zones/draw/lurking/0/last"), 120 - 18);
    test_table_free(s);
}

TEST(cards_that_sit_out_return_before_the_next_removal)
{
    TestTable *s = labyrinth("{'fog':'remove','decks':2}");
    const char *out[18];
    for (int i = 0; i < 18; i++)
        out[i] = card_at(s->table, "unseen", i + 1);
    assert_int_equal(count_of(s, "draw"), 120 - 18 - 18);
    refused(s, "us", "{'action':'look','zone':'unseen'}");
    refused(s, "us", "{'action':'draw','deck':'unseen'}");
    play_turns(s, 5);
    assert_int_equal(public_number(s, "zones/draw/pass"), 2);
    assert_int_equal(count_of(s, "unseen"), 18);
    assert_int_equal(count_of(s, "draw"), 120 - 18 - 18);
    int back_in_play = 0;
    for (int i = 0; i < 18; i++)
        back_in_play += !position_of(s->table, "unseen", out[i]);
    assert_true(back_in_play > 9);
    test_table_free(s);
}

TEST(a_later_deck_with_fewer_cards_than_are_to_be_removed_ends_the_game)
{
    TestTable *s = labyrinth("{'fog':'remove','remove':102,'decks':3}");
    all_end_turn(s);
    assert_string_equal(status_of(s), "over");
    test_table_free(s);
}

TEST(impossible_options_are_refused_with_the_reason)
{
    const Module *module = bundled("labyrinth");
    assert_contains(creation_refusal(module, "{'fog':'remove','remove':121}").reason,
                    "at most 102");
    assert_contains(creation_refusal(module, "{'fog':'remove','remove':103}").reason,
                    "at most 102");
    assert_contains(creation_refusal(module, "{'remove':-1}").reason, "from 0 to");
    assert_contains(creation_refusal(module, "{'decks':4}").reason, "1, 2, 3");
    assert_contains(creation_refusal(module, "{'fog':true}").reason, "dummy, remove, none");
    assert_contains(creation_refusal(module, "{'players':3}").reason, "from 2 to 2");
    assert_contains(creation_refusal(module, "{'frog':1}").reason, "no option \"frog\"");
    assert_contains(creation_refusal(module, "{'@game':'x'}").reason, "standard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_1_the_game_ends_with_the_turn_after_the_dummy),
        cmocka_unit_test(example_2_a_deal_that_cannot_fill_the_hands_ends_the_game_at_once),
        cmocka_unit_test(example_3_the_deal_that_brings_the_dummy_runs_out),
        cmocka_unit_test(example_4_pile_and_discards_become_the_next_deck_before_any_deal),
        cmocka_unit_test(example_5_the_discards_become_the_next_deck_and_the_deal_is_completed),
        cmocka_unit_test(example_6_as_5_when_the_dummy_comes_in_that_deal),
        cmocka_unit_test(the_dummy_as_last_card_is_replaced_from_the_discards),
        cmocka_unit_test(the_dummy_as_last_card_without_discards_fails_the_draw),
        cmocka_unit_test(a_dummy_in_the_deal_makes_that_hand_the_last),
        cmocka_unit_test(counted_as_the_next_turn_it_allows_one_more),
        cmocka_unit_test(a_dummy_drawn_in_a_turn_counts_alike_either_way),
        cmocka_unit_test(any_way_of_taking_the_dummy_sets_it_off),
        cmocka_unit_test(looking_and_searching_do_not_set_it_off_but_taking_it_out_does),
        cmocka_unit_test(cards_are_dealt_one_at_a_time_jihadist_first_in_the_tracks_sizes),
        cmocka_unit_test(a_turn_ends_when_both_say_so_and_the_deal_comes_on_top_of_what_is_kept),
        cmocka_unit_test(
            removed_cards_stay_out_of_later_decks_and_an_odd_card_goes_to_the_top_half),
        cmocka_unit_test(cards_that_sit_out_return_before_the_next_removal),
        cmocka_unit_test(a_later_deck_with_fewer_cards_than_are_to_be_removed_ends_the_game),
        cmocka_unit_test(impossible_options_are_refused_with_the_reason),
    };
    return RUN_TESTS(tests);
}
