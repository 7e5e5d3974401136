/* What belongs to a seat: pieces, decks and screens; and what the others learn of it. */
#include <string.h>

#include "engine/read/open.h"
#include "tests/unit/support/tables.h"

#define BLOCKS(traits)                                                                             \
    "<piece id='block' face='plain.svg' back='plain.svg' width='40' height='40'>"                  \
    "<property name='strength' value='7'/>" traits "</piece><die id='die' copies='2'/>"            \
    "<cards id='c' list='cards.csv' face='plain.svg' back='plain.svg'/>"
#define MAP "<map id='m' x='400' y='200' width='800' height='400'/>"
#define OWNED(how)                                                                                 \
    MAP "<on event='setup'><place piece='block' to='m' x='50' y='50' owner='a' " how "/></on>"

static TestTable *with(const char *system, const char *game)
{
    return sit_down(module_in_format_2(system, game, NULL), "{}", 1);
}

static const char *label_on_top(const TestTable *s, const char *seat)
{
    const json_t *look = of_top(s, seat, "m", "look");
    return json_string_value(at_path(json_array_get(look, json_array_size(look) - 1), "text"));
}

static void use(TestTable *s, const char *seat, const char *key)
{
    act(s, seat, "{'action':'use','piece':%d,'key':'%s'}", handle_in(s, seat, "m", 0), key);
}

TEST(a_standing_block_shows_its_place_to_all_and_the_rest_to_its_owner)
{
    TestTable *s = with(BLOCKS("<label text='{strength}'/>"), OWNED("face='down' angle='90'"));
    assert_string_equal(label_on_top(s, "a"), "7");
    assert_int_equal(json_integer_value(of_top(s, "a", "m", "angle")), 90);
    assert_true(json_equal(of_top(s, "a", "m", "x"), of_top(s, "b", "m", "x")));
    static const char *const secrets[] = {"id", "look", "angle"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_null(of_top(s, "b", "m", secrets[i]));
    act(s, "a", "{'action':'rotate','piece':%d,'angle':180}", handle_in(s, "a", "m", 0));
    assert_null(strstr(patch_text(s, "b"), "180"));
    test_table_free(s);
}

TEST(only_its_owner_handles_a_piece)
{
    TestTable *s = with(BLOCKS("<on key='k' title='K'><turn by='90'/></on>"), OWNED(""));
    static const char *const ways[] = {"'flip'",
                                       "'rotate','angle':90",
                                       "'move','to':'hand:b'",
                                       "'move','to':'m','x':300,'y':300",
                                       "'remove'",
                                       "'use','key':'k'"};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        refused(s, "b", "{'action':%s,'piece':%d}", ways[i], handle_in(s, "b", "m", 0));
    use(s, "a", "k");
    assert_contains(
        refused(s, "a", "{'action':'move','piece':%d,'to':'hand:a'}", handle_in(s, "a", "m", 0)),
        "stays on the table");
    test_table_free(s);
}

TEST(its_owner_sees_a_piece_whoever_hid_it)
{
    TestTable *s = with(BLOCKS("<on key='k' title='K' anyone='true'><mask/></on>"), OWNED(""));
    use(s, "b", "k");
    assert_string_equal(json_string_value(of_top(s, "a", "m", "id")), "block");
    assert_null(of_top(s, "b", "m", "id"));
    use(s, "a", "k");
    assert_int_equal(lines_saying(s, "b", "flip"), 1);
    test_table_free(s);
}

TEST(a_piece_that_changes_hands_is_seen_by_its_new_owner_alone)
{
    TestTable *s =
        with(BLOCKS("<on key='k' title='K'><own seats='b'/></on>"), OWNED("face='down'"));
    use(s, "a", "k");
    assert_non_null(of_top(s, "b", "m", "id"));
    assert_null(of_top(s, "a", "m", "id"));
    test_table_free(s);
}

TEST(a_restriction_holds_a_masked_piece_too)
{
    TestTable *s =
        sit_down(module_with_traits("<restrict keys='move' when=\"@seat != 'A'\"/>", MAP
                                    "<scenario><put piece='unit' to='m' x='50' y='50' masked='a'/>"
                                    "<put piece='unit' to='m' x='200' y='50'/></scenario>"),
                 "{}", 1);
    for (int i = 0; i < 2; i++)
        refused(s, "b", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}",
                handle_in(s, "b", "m", i));
    act(s, "a", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}", handle_in(s, "a", "m", 1));
    test_table_free(s);
}

TEST(each_seat_has_its_own_deck_with_its_handlers_and_discards)
{
    TestTable *s = with(
        BLOCKS(""), "<deck id='own' each-seat='true' of='c' where='(cubes > 3) = (@seat = a)' "
                    "discard='used' passes='0'>"
                    "<on event='empty'><set name='ran' value='ran + 1'/><next-deck/></on></deck>"
                    "<pile id='used' each-seat='true'/><track id='ran' each-seat='true' max='9'/>");
    assert_int_equal(count_of(s, "own:a"), 3);
    assert_contains(refused(s, "a", "{'action':'draw','deck':'own:b'}"), "another player");
    act(s, "b", "{'action':'draw','deck':'own:b','count':3}");
    act(s, "b", "{'action':'discard','piece':%d}", handle_in(s, "b", "hand:b", 0));
    assert_int_equal(count_of(s, "used:b"), 1);
    assert_int_equal(count_of(s, "used:a"), 0);
    act(s, "b", "{'action':'draw','deck':'own:b'}");
    assert_int_equal(public_number(s, "tracks/ran:b"), 1);
    assert_int_equal(public_number(s, "tracks/ran:a"), 0);
    assert_int_equal(count_of(s, "hand:b"), 3);
    test_table_free(s);
}

TEST(in_format_1_too_each_seat_gets_its_copies_and_its_discards)
{
    TestTable *s = sit_down(
        module_with_game("<deck id='da' seat='a' of='c' where='10 >= card.number' "
                         "discard='ua'/><pile id='ua' seat='a'/>"
                         "<deck id='db' seat='b' of='c' discard='ub'/><pile id='ub' seat='b'/>"),
        "{}", 1);
    act(s, "b", "{'action':'draw','deck':'db'}");
    act(s, "b", "{'action':'discard','piece':%d}", handle_in(s, "b", "hand:b", 0));
    assert_int_equal(count_of(s, "ub"), 1);
    test_table_free(s);
    Report report = {0};
    Module *module = module_of_files(
        &report, "module.xml",
        "<module xmlns='urn:fogtable:module:1' id='m' version='1'><system>"
        "<cards id='c' count='1' copies='9' face='plain.svg' back='plain.svg'/></system>"
        "<game id='g'><seat id='a'/><seat id='b'/><track id='ran'/>"
        "<deck id='own' each-seat='true' of='c' copies='2'>"
        "<on-empty><set track='ran' value='ran + 1'/></on-empty></deck></game></module>",
        NULL);
    s = sit_down(module, "{}", 1);
    assert_int_equal(count_of(s, "own:b"), 2);
    act(s, "b", "{'action':'draw','deck':'own:b','count':3}");
    assert_int_equal(public_number(s, "tracks/ran"), 1);
    test_table_free(s);
    module_free(module);
}

TEST(a_die_behind_a_screen_is_rolled_unseen)
{
    static const char *const screens[][2] = {
        {"<area id='s' seat='a' private='true' x='200' y='200' width='300' height='300'/>",
         "x='200' y='200'"},
        {"<row id='s' seat='a' private='true'/>", ""},
        {"<map id='s' seats='a' x='200' y='200' width='300' height='300'/>", "x='50' y='50'"}};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        json_t *game =
            json_sprintf("%s<on event='setup'><place piece='die' to='s' %s/></on>"
                         "<on command='x'><roll from='s'/><say>Rolled {@rolled}</say></on>",
                         screens[i][0], screens[i][1]);
        TestTable *s = with(BLOCKS(""), json_string_value(game));
        act(s, "a", "{'action':'roll','pieces':[%d]}", handle_in(s, "a", "s", 0));
        assert_contains(patch_text(s, "a"), "\"values\"");
        assert_null(strstr(patch_text(s, "b"), "\"values\""));
        act(s, "b", "{'action':'command','command':'x'}");
        assert_contains(patch_text(s, "a"), "Rolled");
        assert_null(strstr(patch_text(s, "b"), "Rolled"));
        assert_null(strstr(patch_text(s, "b"), "\"values\""));
        assert_int_equal(json_object_size(at_path(view_of(s, "b"), "pieces")), 0);
        json_decref(game);
        test_table_free(s);
    }
}

TEST(a_piece_or_a_word_can_be_for_chosen_seats)
{
    TestTable *s =
        with(BLOCKS("<on key='k' title='K'><reveal seats='b'/><say seats='others'>Psst</say></on>"),
             OWNED("face='down'"));
    use(s, "a", "k");
    assert_contains(patch_text(s, "b"), "\"block\"");
    assert_contains(patch_text(s, "b"), "Psst");
    assert_null(strstr(patch_text(s, "a"), "Psst"));
    assert_null(strstr(patch_text(s, NULL), "block"));
    assert_null(strstr(patch_text(s, NULL), "Psst"));
    test_table_free(s);
}

TEST(what_is_computed_from_a_hidden_piece_is_hidden_unless_it_is_public)
{
    TestTable *s = with(
        BLOCKS("") "<piece id='sign' face='plain.svg' width='9' height='9'>"
                   "<label text='{sum(m, strength)} and {public(sum(m, strength) + 1)}, {count(m, "
                   "@id = sign)}'/>"
                   "<on key='tell' title='Tell'><say>Sum {sum(m, strength)}</say>"
                   "<if when='sum(m, strength) > 5'><say>Strong</say></if></on>"
                   "<on key='shout' title='Shout'><say>Sum {public(sum(m, "
                   "strength))}</say></on></piece>",
        OWNED("face='down'") "<on event='setup'><place piece='sign' to='m' x='300' y='50'/></on>");
    assert_string_equal(label_on_top(s, "a"), "7 and 8, 1");
    assert_string_equal(label_on_top(s, "b"), "? and 8, 1");
    use(s, "b", "tell");
    assert_contains(patch_text(s, "a"), "Sum 7");
    assert_string_equal(last_text(s, "a"), "Strong");
    assert_string_equal(last_text(s, "b"), "");
    use(s, "b", "shout");
    assert_string_equal(last_text(s, NULL), "Sum 7");
    test_table_free(s);
}

TEST(a_refusal_is_the_same_whatever_the_other_hand_holds)
{
    const Module *module = module_with_game(
        "<deck id='draw' of='c'/><setup><deal deck='draw' count='1'/></setup><command id='x'>"
        "<if when='sum(hand:b, number) > 10'><require that='0'>High</require></if>"
        "<require that='0'>Low</require></command>");
    bool has_held[2] = {false, false};
    for (int seed = 1; seed <= 12; seed++) {
        TestTable *s = sit_down(module, "{}", seed);
        int number;
        assert_true(parse_int(card_at(s->table, "hand:b", 1) + 2, &number));
        has_held[number > 10] = true;
        assert_string_equal(refused(s, "a", "{'action':'command','command':'x'}"), "Low");
        assert_string_equal(refused(s, "b", "{'action':'command','command':'x'}"),
                            number > 10 ? "High" : "Low");
        test_table_free(s);
    }
    assert_true(has_held[0] && has_held[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standing_block_shows_its_place_to_all_and_the_rest_to_its_owner),
        cmocka_unit_test(only_its_owner_handles_a_piece),
        cmocka_unit_test(its_owner_sees_a_piece_whoever_hid_it),
        cmocka_unit_test(a_piece_that_changes_hands_is_seen_by_its_new_owner_alone),
        cmocka_unit_test(a_restriction_holds_a_masked_piece_too),
        cmocka_unit_test(each_seat_has_its_own_deck_with_its_handlers_and_discards),
        cmocka_unit_test(in_format_1_too_each_seat_gets_its_copies_and_its_discards),
        cmocka_unit_test(a_die_behind_a_screen_is_rolled_unseen),
        cmocka_unit_test(a_piece_or_a_word_can_be_for_chosen_seats),
        cmocka_unit_test(what_is_computed_from_a_hidden_piece_is_hidden_unless_it_is_public),
        cmocka_unit_test(a_refusal_is_the_same_whatever_the_other_hand_holds),
    };
    return RUN_TESTS(tests);
}
