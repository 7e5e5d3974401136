/* Twins with different pasts: on one of them seat a plays with its cloaked pieces and its private
 * maps, and on the other it does not. */
#include <stdlib.h>

#include "engine/selftest/random_player.h"
#include "tests/unit/support/tables.h"

static const char traits[] =
    "<property name='hits' value='0'/><label text='{hits} of {@stack}'/>"
    "<on key='hit' title='Hit {@depth}'><set name='hits' value='hits + 1'/>"
    "<report>{@title} has {hits}</report></on>"
    "<on key='moved'><report>Something came to {@x}</report></on>"
    "<on key='clone' title='Clone'><make/></on><on key='kill' title='Kill'><delete/></on>"
    "<on key='mask' title='Mask'><mask/></on><on key='cloak' title='Cloak'><cloak/></on>";

static const char game[] =
    "<map id='m' x='450' y='450' width='900' height='900'/>"
    "<map id='cellar' x='1500' y='700' width='400' height='400' seats='a'/>"
    "<deck id='plan' of='c' x='1400' y='200'/><pile id='tray' x='1600' y='200' face='up'/>"
    "<on key='mix' title='Mix' zone='plan'><shuffle pile='plan'/><flip pile='plan'/></on>"
    "<scenario><put piece='mark' to='m' x='100' y='100'/>"
    "<put piece='unit' to='m' x='100' y='100' cloaked='a'/></scenario>";

static const char *const uses[] = {
    "'use','key':'hit'",
    "'use','key':'clone'",
    "'use','key':'mask'",
    "'use','key':'kill'",
    "'move','to':'vault'",
    "'move','to':'cellar'",
    "'flip'",
    "'rotate'",
    "'remove'",
};

typedef struct Pair {
    TestTable *busy, *idle;
} Pair;

static Pair sit_twice(void)
{
    const Module *module = module_with_traits(traits, game);
    return (Pair){sit_down(module, "{}", 1), sit_down(module, "{}", 1)};
}

/* The newest or oldest of a's pieces in a zone that are cloaked, or are not. */
static int handle_of(const TestTable *s, const char *zone, bool cloaked, bool newest)
{
    const char *key;
    json_t *piece;
    int found = 0;
    json_object_foreach (json_object_get(view_of(s, "a"), "pieces"), key, piece) {
        int handle = (int)strtol(key, NULL, 10);
        if (same(json_string_value(at_path(piece, "zone")), zone) &&
            json_is_true(at_path(piece, "cloaked")) == cloaked &&
            (!found || (handle > found) == newest))
            found = handle;
    }
    return found;
}

static void assert_unnoticed(const TestTable *s)
{
    assert_string_equal(patch_text(s, NULL), "");
    /* That a seat has acted is no secret: another's undo then needs its consent. */
    json_t *patch = json_copy(s->patches[1]);
    json_object_del(patch, "undo");
    assert_int_equal(json_object_size(patch), 0);
    json_decref(patch);
}

static void play_in_secret(TestTable *s, Dice *dice)
{
    bool cloaked = roll_below(dice, 2);
    if (cloaked)
        act(s, "a", "{'action':'use','piece':%d,'key':'clone'}", handle_of(s, "m", true, false));
    else
        act(s, "a", "{'action':'make','kind':'unit','to':'vault'}");
    assert_unnoticed(s);
    int piece = handle_of(s, cloaked ? "m" : "vault", cloaked, true);
    if (cloaked)
        act(s, "a", "{'action':'move','piece':%d,'to':'m','x':100,'y':%d}", piece,
            100 * (1 + roll_below(dice, 2)));
    assert_unnoticed(s);
    act(s, "a", "{'action':%s,'piece':%d}", uses[roll_below(dice, COUNT_OF(uses))], piece);
    assert_unnoticed(s);
}

static void assert_same(json_t *one, json_t *other)
{
    char *left = json_dumps(one, JSON_ENCODE_ANY), *right = json_dumps(other, JSON_ENCODE_ANY);
    assert_string_equal(left, right);
    free(left);
    free(right);
    json_decref(one);
    json_decref(other);
}

static void assert_alike(Pair pair)
{
    int mark = handle_of(pair.idle, "m", false, false);
    assert_same(view_build(pair.busy->table, 1), view_build(pair.idle->table, 1));
    assert_same(view_build(pair.busy->table, NO_SEAT), view_build(pair.idle->table, NO_SEAT));
    assert_same(view_menu(pair.busy->table, 1, mark, NULL),
                view_menu(pair.idle->table, 1, mark, NULL));
}

static void play_openly(TestTable *s, int round)
{
    act(s, "b", "{'action':'make','kind':'mark','to':'m','x':100,'y':%d}", 100 + round % 2 * 100);
    act(s, "b", "{'action':'use','piece':%d,'key':'hit'}", handle_of(s, "m", false, true));
    act(s, "b", "{'action':'move','piece':%d,'to':'m'}", handle_of(s, "m", false, true));
}

TEST(what_a_seat_does_out_of_sight_leaves_no_trace)
{
    Pair pair = sit_twice();
    Dice dice = {1};
    for (int round = 0; round < LOG_LINES / 2; round++) { /* the log overflows */
        play_in_secret(pair.busy, &dice);
        play_openly(pair.busy, round);
        play_openly(pair.idle, round);
        assert_alike(pair);
    }
    json_t *fresh = view_build(pair.busy->table, 0);
    assert_true(json_equal(fresh, view_of(pair.busy, "a")));
    json_decref(fresh);
    test_table_free(pair.busy);
    test_table_free(pair.idle);
}

TEST(a_piece_that_drops_its_cloak_tells_nothing_of_the_others)
{
    Pair pair = sit_twice();
    Dice dice = {2};
    for (int i = 0; i < 9; i++)
        play_in_secret(pair.busy, &dice);
    for (int i = 0; i < 2; i++) {
        TestTable *s = i ? pair.busy : pair.idle;
        int piece = handle_of(s, "m", true, false);
        act(s, "a", "{'action':'move','piece':%d,'to':'m','x':300,'y':300}", piece);
        act(s, "a", "{'action':'use','piece':%d,'key':'cloak'}", piece);
        assert_contains(patch_text(s, "b"), "\"unit\"");
    }
    assert_alike(pair);
    test_table_free(pair.busy);
    test_table_free(pair.idle);
}

static json_t *outcome_of(TestTable *s, const char *use, const char *zone)
{
    json_t *action = parse_json("{'action':%s:'%s'}", use, zone);
    bool accepted = try_action(s, 1, action);
    json_decref(action);
    return json_string(accepted ? patch_text(s, "b") : s->refusal.reason);
}

TEST(nothing_that_is_tried_on_a_whole_map_counts_its_pieces)
{
    static const char *const tries[] = {
        "'shuffle','zone'",
        "'cut','zone'",
        "'look','zone'",
        "'search','zone'",
        "'reveal','zone'",
        "'flip','zone'",
        "'draw','deck'",
        "'deal','deck'",
        "'move','from'",
        "'remove','from'",
        "'gather','to':'hand:b','from'",
        "'arrange','pieces':[1],'zone'",
        "'make','kind':'mark','to'",
    };
    Pair pair = sit_twice();
    Dice dice = {3};
    for (int i = 0; i < 9; i++)
        play_in_secret(pair.busy, &dice);
    act(pair.busy, "a", "{'action':'draw','deck':'plan','to':'tray','count':20}");
    for (size_t i = 0; i < 3 * COUNT_OF(tries); i++) {
        const char *zone = (const char *[]){"m", "vault", "plan"}[i % 3];
        assert_same(outcome_of(pair.busy, tries[i / 3], zone),
                    outcome_of(pair.idle, tries[i / 3], zone));
        assert_alike(pair);
    }
    test_table_free(pair.busy);
    test_table_free(pair.idle);
}

TEST(a_pile_on_a_private_map_is_as_private_as_the_map)
{
    static const char *const plans[] = {
        "'draw','deck':'plan','to':'tray','count':2",
        "'move','from':'plan','to':'vault'",
        "'move','from':'tray','to':'plan'",
        "'shuffle','zone':'plan'",
        "'cut','zone':'plan'",
        "'look','zone':'plan'",
        "'search','zone':'plan'",
        "'put-back','zone':'plan'",
        "'use','key':'mix'",
    };
    Pair pair = sit_twice();
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        act(pair.busy, "a", "{'action':%s}", plans[i]);
        assert_contains(patch_text(pair.busy, "a"), "\"log\"");
        assert_unnoticed(pair.busy);
    }
    assert_int_equal(json_integer_value(at_path(view_of(pair.busy, "a"), "zones/plan/count")), 18);
    refused(pair.busy, "b", "{'action':'use','key':'mix'}");
    act(pair.busy, "a", "{'action':'draw','deck':'tray'}");
    act(pair.idle, "a", "{'action':'draw','deck':'plan'}");
    play_openly(pair.busy, 0);
    play_openly(pair.idle, 0);
    assert_alike(pair);
    test_table_free(pair.busy);
    test_table_free(pair.idle);
}

TEST(a_secret_hand_is_counted_only_by_its_seat)
{
    const Module *module = module_with_traits(
        traits, "<map id='m' x='450' y='450' width='900' height='900'/>"
                "<map id='fan' hand='b' secret='true'/>"
                "<map id='den' x='1500' y='700' width='400' height='400' seats='b'/>"
                "<deck id='plan' of='c' x='1500' y='700'/>");
    TestTable *busy = sit_down(module, "{}", 1), *idle = sit_down(module, "{}", 1);
    act(busy, "b", "{'action':'draw','deck':'plan','count':5}");
    assert_string_equal(patch_text(busy, NULL), "");
    act(busy, "b", "{'action':'move','piece':%d,'to':'den'}", handle_in(busy, "b", "hand:b", 0));
    assert_string_equal(patch_text(busy, NULL), "");
    act(idle, "b", "{'action':'draw','deck':'plan'}");
    assert_int_equal(json_integer_value(at_path(view_of(busy, "b"), "zones/hand:b/count")), 4);
    for (int i = 0; i < 2; i++) {
        TestTable *s = i ? busy : idle;
        act(s, "b", "{'action':'move','piece':%d,'to':'m','face':'down'}",
            handle_in(s, "b", "hand:b", 0));
        assert_contains(patch_text(s, "a"), "\"from\":\"hand:b\"");
        act(s, "a", "{'action':'make','kind':'mark','to':'m','x':100,'y':100}");
    }
    assert_same(json_deep_copy(view_of(busy, "a")), json_deep_copy(view_of(idle, "a")));
    assert_same(view_build(busy->table, 0), view_build(idle->table, 0));
    assert_same(view_build(busy->table, NO_SEAT), view_build(idle->table, NO_SEAT));
    test_table_free(busy);
    test_table_free(idle);
}

TEST(the_owner_reads_the_lines_that_the_others_miss)
{
    TestTable *s = sit_down(module_with_traits(traits, game), "{}", 1);
    act(s, "a", "{'action':'use','piece':%d,'key':'hit'}", handle_of(s, "m", true, false));
    assert_contains(patch_text(s, "a"), "has 1");
    assert_unnoticed(s);
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_seat_does_out_of_sight_leaves_no_trace),
        cmocka_unit_test(a_piece_that_drops_its_cloak_tells_nothing_of_the_others),
        cmocka_unit_test(nothing_that_is_tried_on_a_whole_map_counts_its_pieces),
        cmocka_unit_test(a_pile_on_a_private_map_is_as_private_as_the_map),
        cmocka_unit_test(a_secret_hand_is_counted_only_by_its_seat),
        cmocka_unit_test(the_owner_reads_the_lines_that_the_others_miss),
    };
    return RUN_TESTS(tests);
}
