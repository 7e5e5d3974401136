#include <stdlib.h>
#include <string.h>

#include "engine/action/actions.h"
#include "engine/read/reader.h"
#include "engine/selftest/twins.h"
#include "tests/unit/support/tables.h"

#ifdef __SANITIZE_ADDRESS__
#define GAMES 2
#else
#define GAMES 6
#endif

static int games_each(void)
{
    int games;
    const char *wanted = getenv("FOGTABLE_GAMES");
    return wanted && parse_int(wanted, &games) ? games : GAMES;
}

static void compare_with(const Module *module, const char *options, int seed, Verdict *verdict)
{
    TestTable *model = open_table(module, options, 0);
    compare_twins(model->table, seed, verdict);
    test_table_free(model);
}

static void compare_under_rules(const Module *module, const Game *game, const char *options,
                                void *verdict)
{
    Buffer timed = {0};
    buffer_format(&timed, "{'@game':'%s','minutes':5}", game->id);
    bool has_clock = find_option(game, "minutes") != NONE;
    for (int seed = 1; is_refereed(game) && seed <= (module->back_count ? 2 * games_each() : 1);
         seed++)
        compare_with(module, has_clock ? timed.bytes : options, seed, verdict);
    buffer_free(&timed);
}

/* Three need a module of format 2, and twins.c sees to those. */
static void assert_played(const Verdict *verdict, const char *action)
{
    if (!json_object_get(verdict->accepted, action) && !same(action, "load") &&
        !same(action, "clock") && !same(action, "measure"))
        fail_msg("the twins never played \"%s\"", action);
}

static void assert_protocol_played(const Verdict *verdict)
{
    json_t *schema = json_load_file(SOURCE_ROOT "/schemas/protocol.schema.json", 0, NULL), *form,
           *name;
    const json_t *forms = at_path(schema, "definitions/action/anyOf");
    size_t i, j;
    assert_true(json_array_size(forms) > 0);
    json_array_foreach (forms, i, form) {
        const json_t *names = at_path(form, "properties/action/enum");
        if (!names)
            assert_played(verdict, json_string_value(at_path(form, "properties/action/const")));
        json_array_foreach (names, j, name)
            assert_played(verdict, json_string_value(name));
    }
    json_decref(schema);
}

TEST(twin_tables_send_the_same_bytes)
{
    Verdict verdict = {0};
    int seed = 0;
    for (const Scenario *scenario = scenarios; scenario->module; scenario++)
        for (int game = 0; game < games_each(); game++)
            compare_with(bundled(scenario->module), scenario->options, ++seed, &verdict);

    assert_true(verdict.with_differences > verdict.stretches * 2 / 3);
    const Module *rotors = module_with_game(
        "<grid id='g' shape='rotors' columns='3' rows='1' cell='300' rotor='die'/>"
        "<deck id='draw' of='c'/><setup><draw deck='draw' to='g' count='6' face='down'/></setup>");
    for (int game = 0; game < 3 * games_each(); game++)
        compare_with(rotors, "{}", ++seed, &verdict);
    const Module *counters = module_with_traits(
        "<label text='{n}{hits}'/><hotspot key='hit' width='9' height='9'/><hotspot key='mask' "
        "width='9' height='9'/>"
        "<hotspot key='cloak' width='9' height='9'/><hotspot key='stow' width='9' height='9'/>"
        "<layer file='plain.svg' width='9' height='9' when='hits % 2'/>"
        "<on key='hit' title='Hit {n} at {hits}'><set name='hits' value='random(1, 6)'/>"
        "<report>{@title} is hit</report></on>"
        "<on key='hit' when='hits % 2'><report>{hits} at {@x}</report></on>"
        "<on key='mask' title='Mask {@x} of {@stack}'><mask/></on><on key='cloak'><cloak/></on>"
        "<on key='stow'><go map='vault' x='9' y='9'/></on>",
        "<map id='m' x='450' y='450' width='900' height='900'/><deck id='draw' of='c'/>"
        "<pile id='tray' x='1600' y='200' face='up'/><deck id='plan' x='1400' y='200'/>"
        "<scenario><put piece='unit' to='m' x='5' y='5'/>"
        "<put piece='unit' to='m' x='5' y='5' cloaked='a'><property name='hits' value='1'/></put>"
        "<put piece='unit' to='m' x='5' y='5' cloaked='b'/><put piece='unit' to='vault'/>"
        "<put piece='unit' to='m' masked='b'><property name='hits' value='2'/></put></scenario>"
        "<setup><deal deck='draw' count='3'/><draw deck='draw' to='m' count='4' "
        "face='down'/></setup>");
    for (int game = 0; game < 5 * games_each(); game++)
        compare_with(counters, "{}", ++seed, &verdict);
    compare_with(counters, "{}", 2668, &verdict); /* searches a pile with a card that was hit */
    const Module *piles = module_with_traits(
        "<hotspot key='flip' width='9' height='9'/><hotspot key='turn' width='9' height='9'/>"
        "<hotspot key='send' width='9' height='9'/><on key='turn'><reverse pile='draw'/><flip "
        "pile='heap'/></on>"
        "<on key='flip'><flip pile='draw'/></on>"
        "<on key='send'><gather from='draw' to='heap' count='2'/><report "
        "shows='{@id}'>Sent</report></on>",
        "<map id='m' x='450' y='450' width='900' height='900'/>"
        "<deck id='draw' of='c' accepts=\"n % 2 or @pile != 'Heap'\" on-put='mix' "
        "on-last='refill'/>"
        "<pile id='heap' top-only='true' forbid='look search'/><on key='mix'><shuffle "
        "pile='draw'/></on>"
        "<on key='refill'><gather from='heap' to='draw'/></on>"
        "<scenario><put piece='mark' to='m' x='5' y='5'/><flip pile='draw'/></scenario>"
        "<setup><deal deck='draw' count='3'/></setup>");
    for (int game = 0; game < 5 * games_each(); game++)
        compare_with(piles, "{}", ++seed, &verdict);
    visit_bundled_games(compare_under_rules, &verdict);
    if (verdict.leaks)
        fail_msg("%d leaks. The first, at %s", verdict.leaks, verdict.first_leak.bytes);
    for (int i = 0; action_name(i); i++)
        assert_played(&verdict, action_name(i));
    assert_protocol_played(&verdict);
    verdict_free(&verdict);
}

static int leaks_in(const Module *module, Tampering *tamper)
{
    Verdict verdict = {.tamper = tamper};
    for (int seed = 1; seed <= 3; seed++)
        compare_with(module, "{}", seed, &verdict);
    int leaks = verdict.leaks;
    verdict_free(&verdict);
    return leaks;
}

static void hint_at_the_dummy(const Table *table, json_t *message)
{
    json_object_set_new(message, "odd", json_boolean(position_of(table, "draw", "dummy") % 2));
}

static void number_a_hand_card(const Table *table, json_t *message)
{
    json_object_set_new(message, "n", json_integer(zone_at(table, FIRST_HAND)->top));
}

TEST(a_planted_leak_is_caught)
{
    assert_true(leaks_in(bundled("labyrinth"), hint_at_the_dummy) > 0);
    assert_true(leaks_in(bundled("labyrinth"), number_a_hand_card) > 0);
    assert_int_equal(leaks_in(bundled("labyrinth"), NULL), 0);
}

#define DEALT "<deck id='draw' of='c'/><track id='t'/><setup><deal deck='draw' count='3'/></setup>"

TEST(a_module_that_publishes_a_hidden_sum_is_caught)
{
    assert_true(
        leaks_in(module_with_game(
                     DEALT "<command id='x'><set track='t' value='sum(hand, number)'/></command>"),
                 NULL) > 0);
}

TEST(words_offers_and_refusals_made_from_hidden_cards_tell_nothing)
{
    assert_int_equal(
        leaks_in(module_with_game(
                     DEALT "<command id='x'><say>I hold {sum(hand, number)}</say></command>"
                           "<command id='y' when='sum(draw, number) % 2'/>"
                           "<command id='z'><require that='sum(draw, number) % 2'/></command>"),
                 NULL),
        0);
}

/* The piece "unit" and the card "c-1" have one back, and that one of them lies face down. Returns
 * what b is told of the formula, for the caller to free. */
static char *told_of(int format, const char *value, const char *formula, const char *hidden)
{
    Buffer xml = {0};
    Report report = {0};
    buffer_format(
        &xml,
        "<module xmlns='urn:fogtable:module:%d' id='test' version='1'><system>"
        "<cards id='c' face='plain.svg' back='plain.svg'>"
        "<card id='c-1'><property name='hits' value='1'/></card></cards>"
        "<piece id='unit' card='true' face='plain.svg' back='plain.svg' width='126' height='176'>"
        "<property name='hits' value='%s'/></piece></system><game id='g'><seat id='a'/>"
        "<seat id='b'/><map id='m' x='450' y='450' width='900' height='900'/>",
        format, value);
    buffer_format(&xml,
                  format == 1 ? "<scenario><put piece='%s' to='m' masked='a'/></scenario>"
                                "<on key='k' title='K'><report>{%s}</report></on>"
                              : "<on event='setup'><place piece='%s' to='m' face='down'/></on>"
                                "<on key='k' title='K'><say>{%s}</say></on>",
                  hidden, formula);
    buffer_add_string(&xml, "</game></module>");
    Module *module = module_of_files(&report, "module.xml", xml.bytes, NULL);
    if (!module)
        fail_msg("%s", report.text.bytes);
    TestTable *s = sit_down(module, "{}", 1);
    act(s, "a", "{'action':'use','key':'k'}");
    char *told = copy_string(last_text(s, "b"));
    test_table_free(s);
    module_free(module);
    buffer_free(&xml);
    return told;
}

TEST(a_name_that_only_some_pieces_of_a_back_answer_to_is_secret)
{
    /* Format 1 reads no column as a variable, and "number" is none of a lone piece's names. */
    static const struct {
        int format;
        const char *value, *formula, *told;
    } cases[] = {
        {1, "1", "count(hits = 1)", ""},
        {1, "2", "count(hits = &apos;&apos;)", ""},
        {2, "1", "count(m, number = 1)", ""},
        {2, "1", "count(m, hits = 1)", "1"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char *told = told_of(cases[i / 2].format, cases[i / 2].value, cases[i / 2].formula,
                             i % 2 ? "unit" : "c-1");
        assert_string_equal(told, cases[i / 2].told);
        free(told);
    }
}

TEST(a_spectator_sees_the_same_start_whatever_the_deal)
{
    json_t *views[2];
    for (int i = 0; i < 2; i++) {
        TestTable *s = sit_down(bundled("labyrinth"), "{}", i);
        views[i] = json_deep_copy(view_of(s, NULL));
        json_object_del(views[i], "commitment");
        test_table_free(s);
    }
    assert_true(json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
}

static TestTable *dealt_table(const char *more)
{
    Buffer game = {0};
    buffer_format(&game, "%s%s", DEALT, more);
    TestTable *s = sit_down(module_with_game(game.bytes), "{}", 1);
    buffer_free(&game);
    return s;
}

static void assert_names_no_card(const TestTable *s, const char *seat)
{
    assert_null(strstr(patch_text(s, seat), "\"c-"));
}

TEST(a_procedure_that_lays_a_card_face_down_shows_it_to_nobody_else)
{
    TestTable *s =
        dealt_table("<command id='hide' on='piece'><move to='table' face='down'/></command>");
    act(s, "a", "{'action':'command','command':'hide','piece':%d}", handle_in(s, "a", "hand:a", 0));
    assert_contains(patch_text(s, "a"), "\"c-");
    assert_contains(patch_text(s, "b"), "\"down\":true");
    assert_names_no_card(s, "b");
    assert_names_no_card(s, NULL);
    test_table_free(s);
}

TEST(a_client_cannot_say_what_a_card_is)
{
    TestTable *s = dealt_table("");
    const char *real = card_at(s->table, "hand:a", 1);
    act(s, "a", "{'action':'move','piece':%d,'id':'dummy','kind':20,'sight':8191,'face':'down'}",
        handle_in(s, "a", "hand:a", 0));
    assert_string_equal(card_at(s->table, "table", 1), real);
    assert_names_no_card(s, "b");
    test_table_free(s);
}

TEST(sight_goes_to_the_seat_that_gains_the_card_and_not_to_the_sender)
{
    TestTable *s = dealt_table("");
    const char *top = card_at(s->table, "draw", 1);
    act(s, "a", "{'action':'draw','deck':'draw','to':'hand:b'}");
    assert_contains(patch_text(s, "b"), top);
    assert_names_no_card(s, "a");
    test_table_free(s);
}

TEST(a_secret_choice_reaches_nobody_early)
{
    TestTable *s = dealt_table("");
    const char *first = card_at(s->table, "hand:a", 2);
    act(s, "a", "{'action':'choose','piece':%d}", handle_in(s, "a", "hand:a", 1));
    assert_names_no_card(s, "b");
    act(s, "b", "{'action':'choose','piece':%d}", handle_in(s, "b", "hand:b", 0));
    assert_names_no_card(s, "c");
    act(s, "c", "{'action':'choose','piece':%d}", handle_in(s, "c", "hand:c", 0));
    assert_contains(patch_text(s, NULL), first);
    assert_int_equal(count_of(s, "table"), 3);
    test_table_free(s);
}

TEST(a_card_cannot_be_followed_through_a_hidden_pile)
{
    TestTable *s = dealt_table("");
    act(s, "a", "{'action':'move','piece':%d}", handle_in(s, "a", "hand:a", 0));
    int before = handle_in(s, "b", "table", 0);
    act(s, "a", "{'action':'move','piece':%d,'to':'draw'}", before);
    act(s, "a", "{'action':'move','from':'draw'}");
    assert_true(handle_in(s, "b", "table", 0) > before);
    test_table_free(s);
}

TEST(a_card_cannot_be_followed_through_the_shuffle_of_a_row)
{
    TestTable *s = dealt_table("<row id='row' face='down'/>");
    for (int i = 0; i < 3; i++)
        act(s, "a", "{'action':'move','piece':%d,'to':'row'}", handle_in(s, "a", "hand:a", 0));
    int newest = handle_in(s, "a", "row", 0);
    act(s, "b", "{'action':'shuffle','zone':'row'}");
    assert_names_no_card(s, "a");
    for (int i = 0; i < 3; i++)
        assert_true(handle_in(s, "a", "row", i) > newest);
    test_table_free(s);
}

TEST(a_handle_in_another_hand_is_refused_like_one_that_never_was)
{
    TestTable *s = dealt_table("");
    char *hidden = copy_string(
        refused(s, "b", "{'action':'reveal','piece':%d}", handle_in(s, "a", "hand:a", 0)));
    assert_string_equal(hidden, refused(s, "b", "{'action':'reveal','piece':9999}"));
    assert_string_equal(hidden, refused(s, "b", "{'action':'reveal','piece':0}"));
    free(hidden);
    test_table_free(s);
}

TEST(arranging_a_hand_sends_the_others_nothing)
{
    TestTable *s = dealt_table("");
    act(s, "a", "{'action':'arrange','zone':'hand:a','pieces':[%d,%d,%d]}",
        handle_in(s, "a", "hand:a", 0), handle_in(s, "a", "hand:a", 1),
        handle_in(s, "a", "hand:a", 2));
    assert_contains(patch_text(s, "a"), "\"hand\"");
    assert_string_equal(patch_text(s, "b"), "");
    assert_string_equal(patch_text(s, NULL), "");
    test_table_free(s);
}

TEST(the_secret_is_told_only_when_the_game_is_over)
{
    TestTable *s = dealt_table("");
    act(s, "a", "{'action':'finish'}");
    act(s, "b", "{'action':'finish'}");
    assert_true(json_is_null(at_path(view_of(s, "a"), "secret")));
    act(s, "c", "{'action':'finish'}");
    assert_string_equal(json_string_value(at_path(view_of(s, NULL), "secret")),
                        "0100000000000000000000000000000000000000000000000000000000000000");
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twin_tables_send_the_same_bytes),
        cmocka_unit_test(a_planted_leak_is_caught),
        cmocka_unit_test(a_name_that_only_some_pieces_of_a_back_answer_to_is_secret),
        cmocka_unit_test(a_module_that_publishes_a_hidden_sum_is_caught),
        cmocka_unit_test(words_offers_and_refusals_made_from_hidden_cards_tell_nothing),
        cmocka_unit_test(a_spectator_sees_the_same_start_whatever_the_deal),
        cmocka_unit_test(a_procedure_that_lays_a_card_face_down_shows_it_to_nobody_else),
        cmocka_unit_test(a_client_cannot_say_what_a_card_is),
        cmocka_unit_test(sight_goes_to_the_seat_that_gains_the_card_and_not_to_the_sender),
        cmocka_unit_test(a_secret_choice_reaches_nobody_early),
        cmocka_unit_test(a_card_cannot_be_followed_through_a_hidden_pile),
        cmocka_unit_test(a_card_cannot_be_followed_through_the_shuffle_of_a_row),
        cmocka_unit_test(a_handle_in_another_hand_is_refused_like_one_that_never_was),
        cmocka_unit_test(arranging_a_hand_sends_the_others_nothing),
        cmocka_unit_test(the_secret_is_told_only_when_the_game_is_over),
    };
    return RUN_TESTS(tests);
}
