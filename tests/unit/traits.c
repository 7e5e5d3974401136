/* Pieces with behaviour, maps and formulas, by docs/pieces.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/selftest/playout.h"
#include "engine/view/view.h"
#include "tests/unit/support/tables.h"

#define MAP(inside)                                                                                \
    "<map id='m' title='Main' x='600' y='500' width='1000' height='800'>" inside "</map>"
#define UNIT "<scenario><put piece='unit' to='m' x='10' y='20'/></scenario>"
#define DECK "<deck id='draw' of='c'><prepare/><on-empty/></deck>"
#define OPEN_DECK "<pile id='draw' of='c' face='up'/>"

static TestTable *with(const char *traits, const char *game)
{
    return sit_down(module_with_traits(traits, game), "{}", 1);
}

static void use(TestTable *s, const char *seat, const char *zone, const char *key)
{
    act(s, seat, "{'action':'use','piece':%d,'key':'%s'}", handle_in(s, seat, zone, 0), key);
}

static const char *last_words(const TestTable *s, const char *seat)
{
    const json_t *log = at_path(view_of(s, seat), "log");
    return json_string_value(at_path(json_array_get(log, json_array_size(log) - 1), "text"));
}

static size_t pieces_seen(const TestTable *s, const char *seat)
{
    return json_object_size(at_path(view_of(s, seat), "pieces"));
}

TEST(formulas_have_their_values)
{
    static const char *const cases[][2] = {
        {"1 + 2 * 3 - -4", "11"},
        {"7 / 2 + 7 % 2 + 1 / 0", "4"},
        {"'a' + 1 + 2", "a12"},
        {"join(1, 2)", "12"},
        {"not 1 = 2 and (0 or 'x')", "true"},
        {"'10' > '9'", "true"},
        {"'it''s'", "it's"},
        {"if(unknown, 1, [a b])", "spaced"},
        {"get('ki' + 'nd')", "unit"},
        {"pad(7, 3) + letters(27)", "007BB"},
        {"part('ééxy', 1, 3) + find('éxy', 'y')", "éx2"},
        {"replace(upper('a-b'), '-', '')", "AB"},
        {"matches('abc', 'a|b.*')", "false"},
        {"matches('bcd', 'a|b.*')", "true"},
        {"count(n > 17)", "3"},
        {"sum(n, n > 17)", "57"},
        {"count(kind = sender(kind))", "1"},
        {"size('Draw')", "20"},
        {"loop", ""},
        {"join(@map, @x, ',', @y, @seat, @stack)", "Main10,20A1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *traits = json_sprintf(
            "<property name='a b' value='spaced'/><property name='loop' formula='loop'/>"
            "<on key='k' title='K'><report>={%s}</report></on>",
            cases[i][0]);
        TestTable *s = with(json_string_value(traits), MAP("") UNIT OPEN_DECK);
        use(s, "a", "m", "k");
        assert_string_equal(last_words(s, "b") + 1, cases[i][1]);
        json_decref(traits);
        test_table_free(s);
    }
}

TEST(mistakes_in_traits_are_named)
{
    static const char *const cases[][2] = {
        {"<label text='{1 +}'/>", "a value is missing"},
        {"<label text='{@mpa}'/>", "@mpa is not built in"},
        {"<label text='{pad(1)}'/>", "pad takes 2 values"},
        {"<inherit from='p'/>", "inherits itself"},
        {"<on key='k'><make piece='y'/></on>", "the piece \"y\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        json_t *xml =
            json_sprintf("<module xmlns='urn:fogtable:module:1' id='t' version='1'><system>\n"
                         "<prototype id='p'>%s</prototype><piece id='x' face='plain.svg' width='9' "
                         "height='9'><inherit from='p'/></piece>"
                         "</system><game id='g'><seat id='a'/></game></module>",
                         cases[i][0]);
        assert_null(module_of_files(&report, "module.xml", json_string_value(xml), NULL));
        assert_contains(report.text.bytes, "module.xml:2");
        assert_contains(report.text.bytes, cases[i][1]);
        buffer_free(&report.text);
        json_decref(xml);
    }
}

TEST(late_handlers_run_last_and_in_reverse)
{
    TestTable *s =
        with("<on key='k' late='true'><report>{t}</report></on><on key='k' title='K'><set "
             "name='t' value='t + 1'/></on>"
             "<on key='j|k' late='true'><set name='t' value='join(t, 3)'/></on>"
             "<on key='k'><set name='t' value='join(t, 2)'/></on>",
             MAP("") UNIT);
    use(s, "a", "m", "k");
    assert_string_equal(last_words(s, NULL), "123");
    assert_contains(
        refused(s, "a", "{'action':'use','piece':%d,'key':'j'}", handle_in(s, "a", "m", 0)),
        "cannot");
    test_table_free(s);
}

TEST(a_restriction_greys_the_menu_and_stops_keys_and_hands)
{
    TestTable *s =
        with("<restrict keys='k|move' when=\"@seat = 'B'\"/><on key='k' title='K' shortcut='F2'/>",
             MAP("") UNIT);
    int unit = handle_in(s, "a", "m", 0);
    json_t *menu = view_menu(s->table, 1, unit, NULL),
           *expected =
               parse_json("{'entries':[{'key':'k','title':'K','shortcut':'F2','disabled':true}]}");
    assert_true(json_equal(menu, expected));
    refused(s, "b", "{'action':'use','piece':%d,'key':'k'}", unit);
    refused(s, "b", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}", unit);
    use(s, "a", "m", "k");
    json_decref(menu);
    json_decref(expected);
    test_table_free(s);
}

TEST(a_look_follows_a_shared_property_and_undo)
{
    TestTable *s = with("<label text='{weather}'/>",
                        MAP("") UNIT "<property name='weather' value='sun'/>"
                                     "<on key='w' title='W' ask='?' choices='rain|snow'><set "
                                     "name='weather' value='@answer'/></on>");
    refused(s, "a", "{'action':'use','key':'w','answer':'rai'}");
    act(s, "a", "{'action':'use','key':'w','answer':'snow'}");
    assert_string_equal(json_string_value(of_top(s, "b", "m", "look/1/text")), "snow");
    act(s, "a", "{'action':'undo'}");
    assert_string_equal(json_string_value(of_top(s, "b", "m", "look/1/text")), "sun");
    test_table_free(s);
}

TEST(pieces_snap_to_hexagons_and_spots_and_are_told_so)
{
    TestTable *s = with(
        "<on key='in'><report>{@old_place} to {@place} in {@region}, worth {worth}</report></on>"
        "<on key='k' title='K'><go place='0403'/></on>",
        "<map id='m' x='600' y='500' width='1000' height='800' on-move='in'><property name='worth' "
        "value='1'/>"
        "<region name='City' points='800,0 1000,0 1000,200'><property name='worth' "
        "value='5'/><spot name='Gate' x='950' y='50'/></region>"
        "<region name='Plain' place='{pad(@column + 1, 2)}{pad(@row + 1, 2)}'><lattice shape='hex' "
        "x='30' y='36' dx='60' dy='70'/></region></map>" UNIT);
    act(s, "a", "{'action':'move','piece':%d,'to':'m','x':200,'y':250}", handle_in(s, "a", "m", 0));
    assert_int_equal(json_integer_value(of_top(s, "b", "m", "x")), 100 + 30 + 60);
    assert_int_equal(json_integer_value(of_top(s, "b", "m", "y")), 100 + 36 + 70 + 35);
    assert_string_equal(last_words(s, "b"), "0101 to 0202 in Plain, worth 1");
    act(s, "a", "{'action':'move','piece':%d,'to':'m','x':1080,'y':120}",
        handle_in(s, "a", "m", 0));
    assert_string_equal(last_words(s, "b"), "0202 to Gate in City, worth 5");
    use(s, "a", "m", "k");
    assert_int_equal(json_integer_value(of_top(s, "b", "m", "y")), 100 + 36 + 2 * 70 + 35);
    test_table_free(s);
}

TEST(a_cloaked_piece_moves_without_a_word_to_the_others)
{
    TestTable *s = with("<on key='k' title='K'><cloak/></on>", MAP("") UNIT);
    int known = handle_in(s, "b", "m", 0);
    use(s, "a", "m", "k");
    assert_int_equal(pieces_seen(s, "b") + pieces_seen(s, NULL), 0);
    act(s, "a", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}", handle_in(s, "a", "m", 0));
    assert_string_equal(patch_text(s, "b"), "");
    assert_contains(refused(s, "b", "{'action':'use','piece':%d,'key':'k'}", known),
                    "no longer there");
    refused(s, "b", "{'action':'gather','from':'m','to':'table'}");
    use(s, "a", "m", "k");
    assert_int_equal(json_integer_value(of_top(s, "b", "m", "x")), 300);
    test_table_free(s);
}

TEST(where_a_piece_lands_tells_nothing_of_cloaked_ones)
{
    static const char *const games[] = {
        MAP("") UNIT,
        MAP("") "<scenario><put piece='unit' to='m' x='5' y='5' cloaked='a'/></scenario>" UNIT};
    static const char *const fields[] = {"x", "y", "z"};
    for (int bottom = 0; bottom < 2; bottom++) {
        json_int_t landed[2][COUNT_OF(fields)];
        for (int i = 0; i < 2; i++) {
            TestTable *s = with("", games[i]);
            act(s, "b", "{'action':'make','kind':'mark','to':'m','at':'%s'}",
                bottom ? "random" : "top");
            for (size_t f = 0; f < COUNT_OF(fields); f++)
                landed[i][f] = json_integer_value(of_top(s, "b", "m", fields[f]));
            test_table_free(s);
        }
        assert_memory_equal(landed[0], landed[1], sizeof landed[0]);
    }
}

TEST(a_mask_hides_the_look_the_menu_and_reports)
{
    TestTable *s = with("<label text='secret'/><on key='k' title='K'><mask/></on><on key='r' "
                        "title='R'><report>{kind}</report></on>",
                        MAP("") UNIT);
    use(s, "a", "m", "k");
    assert_non_null(of_top(s, "a", "m", "look"));
    assert_null(of_top(s, "b", "m", "look"));
    json_t *menu = view_menu(s->table, 1, handle_in(s, "b", "m", 0), NULL);
    assert_int_equal(json_array_size(at_path(menu, "entries")), 0);
    static const char *const ways[] = {"'flip'", "'look'", "'move','to':'hand:b'",
                                       "'move','to':'m','face':'up'", "'remove'"};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_contains(
            refused(s, "b", "{'action':%s,'piece':%d}", ways[i], handle_in(s, "b", "m", 0)),
            "owner");
    act(s, "b", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}", handle_in(s, "b", "m", 0));
    use(s, "a", "m", "r");
    assert_string_equal(last_words(s, "a"), "unit");
    assert_null(strstr(patch_text(s, "b"), "unit"));
    json_decref(menu);
    test_table_free(s);
}

TEST(only_an_open_report_shows_a_card_in_a_hand_and_never_a_masked_one)
{
    TestTable *s = with(
        "<on key='r' title='R'><report>card {n}</report></on><on key='k' title='K'><mask/></on>"
        "<on key='o' title='O'><report open='true'>card {n}</report></on>",
        DECK);
    act(s, "a", "{'action':'draw','deck':'draw'}");
    use(s, "a", "hand:a", "o");
    assert_null(strstr(patch_text(s, "b"), "card 1"));
    use(s, "a", "hand:a", "k");
    use(s, "a", "hand:a", "r");
    assert_null(strstr(patch_text(s, "b"), "card 1"));
    use(s, "a", "hand:a", "o");
    assert_string_equal(last_words(s, "b"), "card 1");
    test_table_free(s);
}

TEST(a_private_map_is_known_only_to_its_seats)
{
    TestTable *s = with("", MAP(""));
    act(s, "a", "{'action':'make','kind':'unit','to':'vault','x':1400,'y':100}");
    assert_int_equal(pieces_seen(s, "a"), 1);
    assert_int_equal(pieces_seen(s, "b"), 0);
    assert_null(strstr(patch_text(s, "b"), "unit"));
    refused(s, "b", "{'action':'gather','from':'vault','to':'table'}");
    refused(s, "a", "{'action':'make','kind':'c-1','to':'m'}");
    test_table_free(s);
}

TEST(a_replacement_keeps_properties_and_the_original_goes)
{
    TestTable *s =
        with("<property name='v' value='0'/><label text='{v}'/><on key='k' title='K'><set "
             "name='v' value='v + 7'/>"
             "<make piece='mark' keep='true' dx='5'/><delete/></on>",
             MAP("") UNIT);
    use(s, "a", "m", "k");
    use(s, "a", "m", "k");
    assert_int_equal(pieces_seen(s, "b"), 1);
    assert_string_equal(json_string_value(of_top(s, "b", "m", "look/1/text")), "14");
    assert_int_equal(json_integer_value(of_top(s, "b", "m", "x")), 100 + 10 + 2 * 5);
    test_table_free(s);
}

TEST(a_key_that_deals_from_a_deck_sets_off_its_dummy)
{
    TestTable *s =
        with("<on key='deal'><go map='held'/></on>",
             MAP("") "<deck id='draw' of='c'><prepare><split top='1'/><insert "
                     "card='dummy' part='2'/><stack/></prepare>"
                     "<on-draw card='dummy'><set-aside/><redraw/></on-draw></deck>"
                     "<on key='d' title='D'><send key='deal' in='draw' count='3'/></on>");
    act(s, "a", "{'action':'use','key':'d'}");
    json_t *hand = parse_json("['c-1','c-2','c-3']");
    assert_true(json_equal(at_path(view_of(s, "a"), "hand"), hand));
    assert_int_equal(count_of(s, "aside"), 1);
    assert_null(strstr(patch_text(s, "b"), "c-1"));
    json_decref(hand);
    test_table_free(s);
}

static TestTable *with_dummy_under(int cards, const char *command)
{
    char game[900];
    (void)snprintf(game, sizeof game,
                   "%s<deck id='draw' of='c'><prepare><split top='%d'/><insert card='dummy' "
                   "part='2'/><stack/></prepare><on-draw card='dummy'><set-aside/>"
                   "<redraw/></on-draw></deck><on key='d' title='D'>%s</on>",
                   MAP(""), cards, command);
    return with("<on key='deal'><go map='held'/></on><on key='burn'><delete/></on>"
                "<on key='note'><set name='v' value='1'/></on>",
                game);
}

TEST(a_key_without_a_count_sets_off_the_dummy_only_by_taking_cards)
{
    static const struct {
        const char *command;
        int above, left, aside;
    } cases[] = {
        {"<send key='deal' in='draw'/>", 1, 0, 1},
        {"<send key='deal' in='draw'/>", 20, 0, 1},
        {"<send key='deal' where='n > 0'/>", 5, 0, 1},
        {"<send key='burn' in='draw'/>", 5, 0, 1},
        {"<send key='deal' in='draw' where='@depth &lt;= 3'/>", 1, 17, 1},
        {"<send key='deal' in='draw' where='@depth = 1'/>", 1, 20, 0},
        {"<send key='deal' where='n = 9'/>", 1, 20, 0},
        {"<send key='note' in='draw'/>", 1, 21, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestTable *s = with_dummy_under(cases[i].above, cases[i].command);
        act(s, "a", "{'action':'use','key':'d'}");
        assert_int_equal(count_of(s, "draw"), cases[i].left);
        assert_int_equal(count_of(s, "aside"), cases[i].aside);
        assert_int_equal(strstr(patch_text(s, "b"), "special") != NULL, cases[i].aside);
        test_table_free(s);
    }
}

TEST(keys_without_end_are_refused_and_change_nothing)
{
    TestTable *s = with("<on key='k' title='K'><set name='v' value='v + 1'/><send key='k'/></on>"
                        "<on key='r' title='R'><repeat while='true'/></on>",
                        MAP("") UNIT);
    for (const char *key = "kr"; *key; key++)
        assert_contains(refused(s, "a", "{'action':'use','piece':%d,'key':'%c'}",
                                handle_in(s, "a", "m", 0), *key),
                        "never end");
    test_table_free(s);
}

TEST(random_play_keeps_views_and_journal_in_step)
{
    TestTable *s = with("<label text='{v} {@stack} {count(v > 3)}'/><hotspot key='a' width='9' "
                        "height='9'/><hotspot key='b' width='9' height='9'/>"
                        "<hotspot key='c' width='9' height='9'/><on key='a'><set name='v' "
                        "value='random(1, 6)'/><cloak when='v = 1'/><mask when='v = 2'/></on>"
                        "<on key='b'><make/><go map='m' x='9' y='9'/></on><on key='c'><go "
                        "back='true'/><delete when='v > 4'/></on>",
                        MAP("") UNIT DECK);
    Refusal fault;
    for (int seed = 1; seed <= 10; seed++)
        if (!play_out(s->table, seed, &fault))
            fail_msg("%s", fault.reason);
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_have_their_values),
        cmocka_unit_test(mistakes_in_traits_are_named),
        cmocka_unit_test(late_handlers_run_last_and_in_reverse),
        cmocka_unit_test(a_restriction_greys_the_menu_and_stops_keys_and_hands),
        cmocka_unit_test(a_look_follows_a_shared_property_and_undo),
        cmocka_unit_test(pieces_snap_to_hexagons_and_spots_and_are_told_so),
        cmocka_unit_test(a_cloaked_piece_moves_without_a_word_to_the_others),
        cmocka_unit_test(where_a_piece_lands_tells_nothing_of_cloaked_ones),
        cmocka_unit_test(a_mask_hides_the_look_the_menu_and_reports),
        cmocka_unit_test(only_an_open_report_shows_a_card_in_a_hand_and_never_a_masked_one),
        cmocka_unit_test(a_private_map_is_known_only_to_its_seats),
        cmocka_unit_test(a_replacement_keeps_properties_and_the_original_goes),
        cmocka_unit_test(a_key_that_deals_from_a_deck_sets_off_its_dummy),
        cmocka_unit_test(a_key_without_a_count_sets_off_the_dummy_only_by_taking_cards),
        cmocka_unit_test(keys_without_end_are_refused_and_change_nothing),
        cmocka_unit_test(random_play_keeps_views_and_journal_in_step),
    };
    return RUN_TESTS(tests);
}
