/* What players do by hand. The deck is c-1 to c-20 from the top, unshuffled. */
#include <string.h>

#include "tests/unit/support/tables.h"

static const Module *plain_game(void)
{
    return module_with_game(
        "<deck id='draw' of='c' discard='discard'><prepare/></deck>"
        "<row id='bits' of='coin die'/><track id='score' each-seat='true' max='9'/>"
        "<turn ends='in-order'/>");
}

static int seat_everyone(void **state)
{
    *state = sit_down(plain_game(), "{}", 1);
    return 0;
}

static int leave(void **state)
{
    test_table_free(*state);
    return 0;
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, seat_everyone, leave)

static void assert_top(const TestTable *s, const char *zone, const char *cards)
{
    Buffer found = {0};
    for (int i = 1; found.size < strlen(cards) && i <= count_of(s, zone); i++)
        buffer_format(&found, "%s%s", i > 1 ? " " : "", card_at(s->table, zone, i));
    assert_string_equal(buffer_string(&found), cards);
    buffer_free(&found);
}

TEST(cards_come_from_the_top_or_the_bottom_and_are_dealt_round)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'draw','deck':'draw'}");
    act(s, "a", "{'action':'draw','deck':'draw','end':'bottom'}");
    act(s, "c", "{'action':'deal','deck':'draw','count':2}");
    assert_contains(patch_text(s, "a"), "\"hand\":[\"c-1\",\"c-20\",\"c-2\",\"c-5\"]");
    assert_contains(patch_text(s, "c"), "\"hand\":[\"c-4\",\"c-7\"]");
}

TEST(a_card_goes_on_top_or_under)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'draw','deck':'draw','count':2}");
    act(s, "a", "{'action':'move','piece':%d,'to':'draw','at':'bottom'}",
        handle_in(s, "a", "hand:a", 0));
    act(s, "a", "{'action':'move','piece':%d,'to':'draw'}", handle_in(s, "a", "hand:a", 0));
    assert_top(s, "draw", "c-1 c-3");
    assert_string_equal(card_at(s->table, "draw", 20), "c-2");
}

TEST(a_cut_keeps_the_cycle)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'cut','zone':'draw'}");
    int first = position_of(s->table, "draw", "c-1");
    assert_in_range(first, 2, 20);
    assert_int_equal(position_of(s->table, "draw", "c-20"), first - 1);
    assert_int_equal(position_of(s->table, "draw", "c-2"), first % 20 + 1);
}

TEST(all_are_told_of_a_look_and_only_the_looker_sees_and_reorders)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'look','zone':'draw','count':3}");
    assert_contains(patch_text(s, "a"), "\"cards\":[\"c-1\",\"c-2\",\"c-3\"]");
    assert_contains(patch_text(s, "b"),
                    "[{\"say\":\"look\",\"seat\":\"a\",\"from\":\"draw\",\"count\":3}]");
    int one = handle_in(s, "a", "draw", 0), two = handle_in(s, "a", "draw", 1),
        three = handle_in(s, "a", "draw", 2);
    refused(s, "b", "{'action':'arrange','zone':'draw','pieces':[%d,%d,%d]}", three, one, two);
    refused(s, "a", "{'action':'arrange','zone':'draw','pieces':[%d,%d]}", three, one);
    refused(s, "a", "{'action':'arrange','zone':'draw','pieces':[%d,%d,%d]}", three, one, one);
    act(s, "a", "{'action':'arrange','zone':'draw','pieces':[%d,%d,%d]}", three, one, two);
    act(s, "a", "{'action':'put-back','zone':'draw'}");
    assert_top(s, "draw", "c-3 c-1 c-2 c-4");
    refused(s, "a", "{'action':'move','piece':%d}", one);
}

TEST(a_search_takes_one_card_and_leaves_the_order)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'search','zone':'draw'}");
    assert_int_equal(lines_saying(s, "b", "search"), 1);
    act(s, "a", "{'action':'move','piece':%d,'to':'hand:a'}", handle_in(s, "a", "draw", 1));
    assert_top(s, "hand:a", "c-2");
    assert_top(s, "draw", "c-1 c-3");
    act(s, "b", "{'action':'draw','deck':'draw'}");
    assert_null(at_path(view_of(s, "a"), "zones/draw/looker"));
    assert_null(strstr(patch_text(s, "a"), "c-1"));
}

TEST(a_card_is_shown_to_one_revealed_to_all_passed_and_taken)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'draw','deck':'draw'}");
    int card = handle_in(s, "a", "hand:a", 0);
    act(s, "a", "{'action':'show','piece':%d,'seat':'b'}", card);
    assert_contains(patch_text(s, "b"), "c-1");
    assert_null(strstr(patch_text(s, "c"), "c-1"));
    act(s, "a", "{'action':'reveal','piece':%d}", card);
    assert_contains(patch_text(s, NULL), "c-1");
    act(s, "a", "{'action':'pass','piece':%d,'seat':'c'}", card);
    assert_null(strstr(patch_text(s, "b"), "c-1"));
    act(s, "b", "{'action':'take','seat':'c'}");
    assert_top(s, "hand:b", "c-1");
    assert_contains(refused(s, "b", "{'action':'take','seat':'c'}"), "empty");
}

TEST(pieces_are_moved_flipped_and_rotated)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'move','from':'draw','x':300,'y':200.4}");
    assert_contains(patch_text(s, "a"), "\"back\":\"b0\",\"down\":true,\"x\":300,\"y\":200}");
    int card = handle_in(s, "b", "table", 0);
    act(s, "b", "{'action':'rotate','piece':%d,'angle':-90}", card);
    act(s, "b", "{'action':'flip','piece':%d}", card);
    assert_contains(patch_text(s, NULL), "\"id\":\"c-1\",\"x\":300,\"y\":200,\"angle\":270}");
    act(s, "b", "{'action':'flip','piece':%d}", handle_in(s, "b", "bits", 3));
    assert_contains(patch_text(s, NULL), "\"id\":\"coin\",\"side\":1}");
    refused(s, "b", "{'action':'flip','piece':%d}", handle_in(s, "b", "bits", 0));
    refused(s, "b", "{'action':'move','piece':%d,'to':'hand:b'}", handle_in(s, "b", "bits", 0));
}

TEST(a_stack_is_a_pile_until_it_is_empty)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'move','from':'draw','x':300,'y':200}");
    act(s, "a", "{'action':'stack','from':'draw','onto':%d}", handle_in(s, "a", "table", 0));
    assert_top(s, "stack:1", "c-2 c-1");
    assert_contains(
        patch_text(s, "b"),
        "\"stack:1\":{\"count\":2,\"back\":\"b0\",\"x\":300,\"y\":200,\"face\":\"down\"}");
    act(s, "a", "{'action':'flip','zone':'stack:1'}");
    assert_top(s, "stack:2", "c-1 c-2");
    act(s, "a", "{'action':'draw','deck':'stack:2','count':2}");
    assert_contains(patch_text(s, "b"), "\"stack:2\":null");
}

TEST(discards_return_with_the_next_deck_and_removed_cards_do_not)
{
    TestTable *s = *state;
    act(s, "a", "{'action':'draw','deck':'draw','count':20}");
    assert_contains(refused(s, "b", "{'action':'draw','deck':'draw'}"), "is empty");
    act(s, "a", "{'action':'remove','piece':%d}", handle_in(s, "a", "hand:a", 0));
    act(s, "a", "{'action':'discard','piece':%d}", handle_in(s, "a", "hand:a", 0));
    act(s, "b", "{'action':'draw','deck':'draw','count':2}");
    assert_int_equal(count_of(s, "hand:b"), 1);
    assert_top(s, "hand:b", "c-19");
}

TEST(turns_go_round_and_tracks_keep_their_range)
{
    TestTable *s = *state;
    for (int turn = 0; turn < 4; turn++)
        all_end_turn(s);
    assert_contains(patch_text(s, NULL), "\"turn\":5,\"active\":\"b\"");
    act(s, "a", "{'action':'set-track','track':'score:b','value':9}");
    assert_int_equal(public_number(s, "tracks/score:b"), 9);
    assert_contains(refused(s, "a", "{'action':'set-track','track':'score:b','value':10}"),
                    "from 0 to 9");
}

TEST(nonsense_is_refused_with_a_reason)
{
    static const char *const cases[][2] = {
        {"{}", "needs \"action\""},
        {"[]", "needs \"action\""},
        {"{'action':'win'}", "no action \"win\""},
        {"{'action':'join'}", "taken"},
        {"{'action':'draw'}", "needs \"deck\""},
        {"{'action':'draw','deck':'box'}", "no zone"},
        {"{'action':'draw','deck':'stack:999999999'}", "no zone"},
        {"{'action':'draw','deck':'hand:b'}", "another player's hand"},
        {"{'action':'draw','deck':'draw','count':1e99}", "from 1 to"},
        {"{'action':'draw','deck':'draw','end':'side'}", "cannot be"},
        {"{'action':'gather','from':'hand:b','to':'table'}", "another player's hand"},
        {"{'action':'gather','from':'draw','to':'table'}", "one at a time"},
        {"{'action':'look','zone':'hand:b'}", "another player's hand"},
        {"{'action':'move','piece':'c-1'}", "handle"},
        {"{'action':'stack','piece':1}", "handle"},
        {"{'action':'roll','pieces':7}", "must list"},
        {"{'action':'take','seat':'a'}", "no other seat"},
        {"{'action':'command'}", "no command"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refused(*state, "a", "%s", cases[i][0]), cases[i][1]);
    assert_contains(refused(*state, NULL, "{'action':'draw','deck':'draw'}"), "watching");
}

TEST(those_present_may_start_and_a_latecomer_still_sits_down)
{
    TestTable *s = open_table(plain_game(), "{}", 1);
    assert_contains(refused(s, "a", "{'action':'join','name':'two\\nlines'}"), "one line");
    assert_contains(refused(s, "a", "{'action':'join','entropy':'12'}"), "64 hex");
    act(s, "a", "{'action':'join','name':'<b>Zoë</b>'}");
    act(s, "c", "{'action':'join'}");
    assert_contains(refused(s, "a", "{'action':'draw','deck':'draw'}"), "not begun");
    act(s, "a", "{'action':'start'}");
    assert_string_equal(status_of(s), "waiting");
    act(s, "c", "{'action':'start'}");
    all_end_turn(s);
    assert_contains(patch_text(s, NULL), "\"active\":\"c\"");
    act(s, "b", "{'action':'join'}");
    assert_int_equal(lines_saying(s, "b", "start"), 1);
    assert_string_equal(json_string_value(at_path(view_of(s, "b"), "seats/a/name")), "<b>Zoë</b>");
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_TABLE(cards_come_from_the_top_or_the_bottom_and_are_dealt_round),
        AT_TABLE(a_card_goes_on_top_or_under),
        AT_TABLE(a_cut_keeps_the_cycle),
        AT_TABLE(all_are_told_of_a_look_and_only_the_looker_sees_and_reorders),
        AT_TABLE(a_search_takes_one_card_and_leaves_the_order),
        AT_TABLE(a_card_is_shown_to_one_revealed_to_all_passed_and_taken),
        AT_TABLE(pieces_are_moved_flipped_and_rotated),
        AT_TABLE(a_stack_is_a_pile_until_it_is_empty),
        AT_TABLE(discards_return_with_the_next_deck_and_removed_cards_do_not),
        AT_TABLE(turns_go_round_and_tracks_keep_their_range),
        AT_TABLE(nonsense_is_refused_with_a_reason),
        cmocka_unit_test(those_present_may_start_and_a_latecomer_still_sits_down),
    };
    return RUN_TESTS(tests);
}
