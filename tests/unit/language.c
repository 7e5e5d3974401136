/* Handlers, steps and expressions of format 2, by docs/language.md. */
#include <string.h>

#include "engine/base/json.h"
#include "tests/unit/support/tables.h"

#define CARDS(traits)                                                                              \
    "<cards id='c' list='cards.csv' face='plain.svg' back='plain.svg'>" traits "</cards>"          \
    "<dummy id='dummy' like='c'/><piece id='red' face='plain.svg' width='20' height='20'/>"        \
    "<token id='blue' face='plain.svg' copies='3'/>"
#define MAP                                                                                        \
    "<map id='m' x='400' y='200' width='800' height='400'>"                                        \
    "<region id='west' points='0,0 400,0 400,400 0,400'/>"                                         \
    "<region id='east' title='The Orient' points='400,0 800,0 800,400 400,400'/></map>"
#define DEALT "<deck id='draw' of='c'/><on event='setup'><deal deck='draw' count='2'/></on>"

static TestTable *with(const char *system, const char *game)
{
    return sit_down(module_in_format_2(system, game, NULL), "{}", 1);
}

static void command(TestTable *s, const char *seat, const char *id)
{
    act(s, seat, "{'action':'command','command':'%s'}", id);
}

static const char *public_text(const TestTable *s, const char *path)
{
    return json_string_value(at_path(view_of(s, NULL), path));
}

TEST(a_card_from_a_list_puts_cubes_on_a_map_and_moves_a_track_in_one_action)
{
    TestTable *s = with(
        CARDS("<on key='play' title='Play' when='@zone = hand'><move to='discard'/>"
              "<place piece='{colour}' count='cubes' region='{city}'/>"
              "<set name='unrest' value='unrest + cubes'/>"
              "<say>{count(m, @region = east)} in the east, unrest {unrest}</say></on>"),
        MAP
        "<track id='unrest' max='9' start='2'/><deck id='draw' of='c' discard='discard'>"
        "<on event='prepare'><shuffle/><insert pieces='dummy' at='top'/></on>"
        "<on event='draw' pieces='dummy'><set-aside/><redraw/></on></deck><pile id='discard'/>");
    rig(s, "draw", "c-3", 2);
    act(s, "a", "{'action':'draw','deck':'draw'}");
    int card = handle_in(s, "a", "hand:a", 0);
    act(s, "a", "{'action':'use','piece':%d,'key':'play'}", card);
    assert_string_equal(last_text(s, "b"), "3 in the east, unrest 5");
    assert_int_equal(public_number(s, "tracks/unrest"), 5);
    assert_string_equal(card_at(s->table, "m", 3), "red");
    assert_contains(patch_text(s, "b"), "The Orient");
    refused(s, "a", "{'action':'use','piece':%d,'key':'play'}", handle_in(s, "a", "discard", 0));
    test_table_free(s);
}

TEST(a_finite_supply_is_placed_as_far_as_it_goes)
{
    TestTable *s =
        with(CARDS(""), MAP "<on command='x'><place piece='blue' count='2' region='west'/></on>");
    command(s, "a", "x");
    command(s, "a", "x");
    assert_int_equal(count_of(s, "m"), 3);
    test_table_free(s);
}

TEST(pieces_land_in_the_part_of_a_region_that_no_earlier_one_covers)
{
    TestTable *s = with(
        CARDS(""), "<map id='m' x='400' y='300' width='800' height='600'>"
                   "<region id='north' points='0,0 800,0 800,400 0,400'/><region id='south'/></map>"
                   "<on command='x'><place piece='red' count='9' region='south'/>"
                   "<say>{count(m, @region = south)}</say></on>");
    command(s, "a", "x");
    assert_string_equal(last_text(s, "b"), "9");
    test_table_free(s);
}

TEST(a_refusal_takes_back_all_of_a_handler)
{
    TestTable *s =
        with(CARDS(""),
             MAP "<track id='t'/><on command='x'><place piece='red' region='west'/>"
                 "<set name='t' value='1'/><require that='t = 0'>Not with {t}.</require></on>");
    assert_string_equal(refused(s, "a", "{'action':'command','command':'x'}"), "Not with 1.");
    test_table_free(s);
}

TEST(phases_follow_each_other_and_pass_the_turn)
{
    TestTable *s = with(
        CARDS(""),
        "<property name='trail' value=''/><turn ends='in-order'>"
        "<phase id='one'><on event='phase-end'><set name='trail' value='trail + "
        "@phase'/></on></phase>"
        "<phase id='never' when='0'/><phase id='two' active='{next(@active)}'/>"
        "<phase id='three' ends='never'><on event='phase-start'><next-phase/></on></phase></turn>"
        "<on event='turn-end'><say>{trail} ends for {@seat}</say><activate seats='a'/></on>"
        "<on event='turn-start'><set name='trail' value='trail + @turn'/></on>");
    assert_string_equal(public_text(s, "phase"), "one");
    assert_contains(refused(s, "b", "{'action':'end-turn'}"), "not your turn");
    act(s, "a", "{'action':'end-turn'}");
    assert_string_equal(public_text(s, "phase"), "two");
    assert_string_equal(public_text(s, "active"), "b");
    act(s, "b", "{'action':'end-turn'}");
    assert_string_equal(last_text(s, NULL), "1one ends for B");
    assert_int_equal(public_number(s, "turn"), 2);
    assert_string_equal(public_text(s, "active"), "a");
    test_table_free(s);
}

TEST(a_zone_notices_each_piece_that_it_gains_or_loses)
{
    TestTable *s = with(
        CARDS(""), "<deck id='draw' of='c'/><track id='t' max='99'/><row id='row'>"
                   "<on event='gain'><set name='t' value='t + cubes'/></on>"
                   "<on event='lose' where='cubes > 1'><set name='t' value='t - 1'/></on></row>"
                   "<pile id='out'/><on command='x'><move from='row' to='out'/></on>");
    rig(s, "draw", "c-1", 1);
    rig(s, "draw", "c-3", 2);
    act(s, "a", "{'action':'draw','deck':'draw','to':'row','count':2}");
    assert_int_equal(public_number(s, "tracks/t"), 1 + 3);
    command(s, "b", "x");
    assert_int_equal(public_number(s, "tracks/t"), 3);
    test_table_free(s);
}

TEST(a_command_takes_only_the_answers_that_it_offers)
{
    TestTable *s = with(
        CARDS(""), MAP DEALT
        "<pile id='out'/><on command='x'><ask id='n' type='number' min='1' max='count(hand)'/>"
        "<ask id='to' type='region' where='@region != west'/><ask id='card' type='piece' "
        "from='hand'/>"
        "<with answer='card'><move to='out'/></with><place piece='red' count='n' region='{to}'/>"
        "<say>{n} to {to}</say></on>");
    static const char asking[] =
        "{'action':'command','command':'x','answers':{'n':%d,'to':'%s','card':%d}}";
    int own = handle_in(s, "a", "hand:a", 0);
    assert_contains(refused(s, "a", asking, 3, "east", own), "from 1 to 2");
    assert_contains(refused(s, "a", asking, 2, "west", own), "\"to\"");
    assert_contains(refused(s, "a", asking, 2, "east", handle_in(s, "b", "hand:b", 0)), "\"card\"");
    act(s, "a", asking, 2, "east", own);
    assert_string_equal(last_text(s, "b"), "2 to The Orient");
    assert_int_equal(count_of(s, "m"), 2);
    assert_int_equal(count_of(s, "out"), 1);
    test_table_free(s);
}

TEST(chosen_cards_go_to_their_zone_together_and_each_seat_acts_on_its_own)
{
    TestTable *s =
        with(CARDS(""), DEALT
             "<row id='up'/><track id='t' each-seat='true' max='9'/>"
             "<choice id='h' to='up' face='up'><ask id='card' type='piece'/><on event='chosen'>"
             "<for-each-seat><set name='t' value='card.cubes'/></for-each-seat></on></choice>"
             "<on command='x'><choose choice='h'/></on>");
    const char *cards[] = {card_at(s->table, "hand:a", 1), card_at(s->table, "hand:b", 1)};
    command(s, "a", "x");
    act(s, "a", "{'action':'choose','piece':%d}", handle_in(s, "a", "hand:a", 1));
    act(s, "a", "{'action':'choose','piece':%d}", handle_in(s, "a", "hand:a", 0));
    assert_null(strstr(patch_text(s, "b"), "\"c-"));
    assert_contains(refused(s, "b", "{'action':'end-turn'}"), "everyone has chosen");
    act(s, "b", "{'action':'choose','piece':%d}", handle_in(s, "b", "hand:b", 0));
    assert_int_equal(count_of(s, "up"), 2);
    assert_int_equal(public_number(s, "tracks/t:a"), cards[0][2] - '0');
    assert_int_equal(public_number(s, "tracks/t:b"), cards[1][2] - '0');
    test_table_free(s);
}

TEST(an_anonymous_vote_tells_only_its_count)
{
    TestTable *s = with(
        CARDS(""), "<choice id='v' anonymous='true'><ask><option id='aye'/><option id='nay'/></ask>"
                   "<on event='chosen'><say>{answers(aye)} for</say><say>A said "
                   "{answer(a)}</say></on></choice>"
                   "<on command='all'><choose choice='v'/></on><on command='one'><choose "
                   "choice='v' seats='a'/></on>");
    command(s, "a", "all");
    act(s, "a", "{'action':'choose','answer':'aye'}");
    act(s, "b", "{'action':'choose','answer':'nay'}");
    assert_string_equal(last_text(s, "a"), "A said Aye");
    assert_string_equal(last_text(s, "b"), "1 for");
    command(s, "a", "one");
    assert_contains(refused(s, "b", "{'action':'choose','answer':'aye'}"), "not asked");
    act(s, "a", "{'action':'choose','answer':'nay'}");
    assert_string_equal(last_text(s, NULL), "0 for");
    test_table_free(s);
}

TEST(a_misspelt_name_is_found_when_the_module_is_read)
{
    static const char *const cases[][2] = {
        {"<set name='unrst' value='1'/>", "unrest"},
        {"<say>{unrest + cubs}</say>", "cubes"},
        {"<move to='drew'/>", "draw"},
        {"<place piece='redd'/>", "red"},
        {"<place piece='red' region='eats'/>", "east"},
        {"<send key='plya'/>", "play"},
        {"<say when='@region = wset'>x</say>", "west"},
        {"<say>{@titel}</say>", "@title"},
        {"<say>{count(drwa)}</say>", "draw"},
        {"<say when='@phase = batle'>x</say>", "battle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *system = json_sprintf(CARDS("\n<on key='play'>%s</on>"), cases[i][0]),
               *advice = json_sprintf("did you mean \"%s\"?", cases[i][1]);
        Report report = {0};
        assert_null(open_in_format_2(
            json_string_value(system),
            MAP DEALT "<track id='unrest'/><turn><phase id='battle'/></turn>", NULL, &report));
        assert_contains(report.text.bytes, "module.xml:2: error: ");
        assert_contains(report.text.bytes, json_string_value(advice));
        report_free(&report);
        json_decref(system);
        json_decref(advice);
    }
}

TEST(a_title_does_not_stand_for_an_id)
{
    Report report = {0};
    assert_null(
        open_in_format_2(CARDS("<on key='k'><go region='The Orient'/></on>"), MAP, NULL, &report));
    assert_contains(report.text.bytes, "the region \"The Orient\", which does not exist");
    report_free(&report);
}

static void assert_why(const TestTable *s, const char *expected)
{
    json_t *why = refusal_why(&s->refusal), *wanted = parse_json("%s", expected);
    assert_true(json_equal(why, wanted));
    json_decref(why);
    json_decref(wanted);
}

TEST(a_refusal_has_a_code_and_the_arguments_of_its_sentence)
{
    TestTable *s = with(CARDS(""), "<deck id='draw' title='Żółw 100%' of='c' forbid='cut'/>"
                                   "<on command='x'><ask type='number' min='-2' max='5'/><require "
                                   "that='0'>No.</require></on>");
    assert_string_equal(refused(s, "a", "{'action':'cut','zone':'draw'}"),
                        "Nobody may cut \"Żółw 100%\" in this game.");
    assert_why(s, "{'code':'no-cutting','arguments':['Żółw 100%']}");
    refused(s, "a", "{'action':'command','command':'x','answer':6}");
    assert_why(s, "{'code':'answer-range','arguments':[-2,5]}");
    refused(s, "a", "{'action':'command','command':'x','answer':5}");
    assert_why(s, "{'code':'module-says','arguments':['No.']}");
    refused(s, "a", "{'action':'cut','zone':'%070d'}", 0);
    assert_why(s, "{'code':'unknown-zone','arguments':['"
                  "000000000000000000000000000000000000000000000000000000000000']}");
    refused(s, NULL, "{'action':'end-turn'}");
    assert_why(s, "{'code':'only-players','arguments':[]}");
    test_table_free(s);
}

/* `code` stands in line 2, and is what the one move does. */
static TestTable *with_script(const char *code, const char *prompt)
{
    json_t *script = json_sprintf("return {play = function(position, seat)\n%s\nend,"
                                  "moves = function() return {{name = 'go'}} end,"
                                  "prompt = function() return tostring(%s) end}",
                                  code, prompt);
    const Module *module = module_in_format_2(
        CARDS("<property name='hits' value='1'/>"),
        MAP DEALT "<track id='t' each-seat='true' max='99'/><rules script='rules.lua'/>",
        json_string_value(script));
    json_decref(script);
    return sit_down(module, "{}", 1);
}

TEST(a_script_runs_the_same_steps_and_expressions)
{
    TestTable *s = with_script(
        "step('place', {piece = 'red', count = 2, region = 'east'}) "
        "local card = position.zones['hand:' .. seat][1] "
        "step('set', {name = 'hits', value = 'hits + 4'}, card) "
        "step('move', {from = 'm', pieces = 'red', count = 1, to = 'm', region = 'west'}) "
        "step('set', {name = 't', value = value('hits', card) * value([[count(m, @region = "
        "'west')]])}) "
        "step('say', {text = '{@seat} holds {@title}'}, card)",
        "value('t > 0')");
    assert_string_equal(json_string_value(at_path(view_of(s, "a"), "prompt")), "false");
    act(s, "a", "{'action':'play','move':'go'}");
    assert_int_equal(count_of(s, "m"), 2);
    assert_int_equal(public_number(s, "tracks/t:a"), 5);
    assert_contains(patch_text(s, "a"), "A holds");
    assert_null(strstr(patch_text(s, "b"), "A holds"));
    test_table_free(s);
}

TEST(a_script_that_lists_moves_gets_no_value_that_its_seat_does_not_know)
{
    TestTable *s = with_script("", "value('sum(hand:b, hits * cubes) > 0')");
    assert_string_equal(json_string_value(at_path(view_of(s, "a"), "prompt")), "nil");
    act(s, "a", "{'action':'play','move':'go'}");
    assert_string_equal(json_string_value(at_path(view_of(s, "b"), "prompt")), "true");
    test_table_free(s);
}

TEST(a_script_is_told_what_is_wrong_with_a_step)
{
    static const char *const cases[][2] = {
        {"step('plaec')", "no such step"},
        {"step('place', {piece = 'green'})", "no piece \"green\""},
        {"step('place')", "needs \"piece\""},
        {"step('move', {from = 'draw'})", "where to"},
        {"step('split', {zone = 'draw'})", "either parts"},
        {"step('shuffle', {zone = 'drew'})", "no zone \"drew\""},
        {"step('shuffle', {pile = 'draw'})", "takes no \"pile\""},
        {"step('set', {name = 'tt', value = 1})", "\"tt\""},
        {"step('set', {name = 't', value = {}})", "a whole number or a boolean"},
        {"step('delete')", "needs a piece"},
        {"step('repeat', {count = 2})", "Lua's own"},
        {"value('hist + 1')", "\"hist\""},
        {"value('1 +')", "in \"1 +\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestTable *s = with_script(cases[i][0], "1");
        const char *reason = refused(s, "a", "{'action':'play','move':'go'}");
        assert_contains(reason, "rules.lua:2:");
        assert_contains(reason, cases[i][1]);
        test_table_free(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_from_a_list_puts_cubes_on_a_map_and_moves_a_track_in_one_action),
        cmocka_unit_test(a_finite_supply_is_placed_as_far_as_it_goes),
        cmocka_unit_test(pieces_land_in_the_part_of_a_region_that_no_earlier_one_covers),
        cmocka_unit_test(a_refusal_takes_back_all_of_a_handler),
        cmocka_unit_test(phases_follow_each_other_and_pass_the_turn),
        cmocka_unit_test(a_zone_notices_each_piece_that_it_gains_or_loses),
        cmocka_unit_test(a_command_takes_only_the_answers_that_it_offers),
        cmocka_unit_test(chosen_cards_go_to_their_zone_together_and_each_seat_acts_on_its_own),
        cmocka_unit_test(an_anonymous_vote_tells_only_its_count),
        cmocka_unit_test(a_misspelt_name_is_found_when_the_module_is_read),
        cmocka_unit_test(a_title_does_not_stand_for_an_id),
        cmocka_unit_test(a_refusal_has_a_code_and_the_arguments_of_its_sentence),
        cmocka_unit_test(a_script_runs_the_same_steps_and_expressions),
        cmocka_unit_test(a_script_that_lists_moves_gets_no_value_that_its_seat_does_not_know),
        cmocka_unit_test(a_script_is_told_what_is_wrong_with_a_step),
    };
    return RUN_TESTS(tests);
}
