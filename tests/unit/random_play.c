/* What must hold after any action whatever, in every bundled game. */
#include "engine/selftest/random_player.h"
#include "tests/unit/support/tables.h"

enum {
    GAMES_EACH = 2,
    ACTIONS = 300,
};

typedef void Check(TestTable *test, bool accepted, void *context);

static void play_one(TestTable *s, int seed, Check *check, void *context)
{
    Dice dice = {(uint64_t)seed};
    json_t *layout = view_layout(s->table);
    for (Seat seat = 0; seat < table_seat_count(s->table); seat++) {
        act(s, table_seat_id(s->table, seat), "{'action':'join','name':'N%d','entropy':'%064d'}",
            seat, seed);
        check(s, true, context);
    }
    for (int i = 0; i < ACTIONS && table_status(s->table) == STATUS_PLAYING; i++) {
        Seat seat = roll_below(&dice, table_seat_count(s->table));
        json_t *action = random_action(&dice, layout, s->views[seat]);
        check(s, try_action(s, author_of(action, seat), action), context);
        json_decref(action);
    }
    json_decref(layout);
}

/* The context of a check is a second table, as fresh as the first. */
static void play_everything(int seed, Check *check)
{
    for (const Scenario *scenario = scenarios; scenario->module; scenario++)
        for (int game = 0; game < GAMES_EACH; game++) {
            TestTable *s = open_table(bundled(scenario->module), scenario->options, ++seed);
            Table *second = table_like(s->table, &s->table->secret);
            play_one(s, seed, check, second);
            table_free(second);
            test_table_free(s);
        }
}

static void check_pieces(TestTable *s, bool accepted, void *context)
{
    (void)accepted, (void)context;
    assert_pieces_are_conserved(s->table);
}

TEST(every_piece_is_in_exactly_one_place)
{
    play_everything(100, check_pieces);
}

static void check_views(TestTable *s, bool accepted, void *context)
{
    (void)context;
    static int turn;
    Seat viewer = turn++ % (table_seat_count(s->table) + 1) - 1;
    json_t *fresh = accepted ? view_build(s->table, viewer) : NULL;
    const json_t *patched = s->views[viewer == NO_SEAT ? MAX_SEATS : viewer];
    if (fresh && !json_equal(fresh, patched))
        fail_msg("patched:\n%s\nfresh:\n%s", json_dumps(patched, JSON_SORT_KEYS),
                 json_dumps(fresh, JSON_SORT_KEYS));
    json_decref(fresh);
}

TEST(a_patched_view_equals_a_fresh_one)
{
    play_everything(200, check_views);
}

static void check_replay(TestTable *s, bool accepted, void *replica)
{
    if (accepted)
        assert_true(table_replay(replica, buffer_bytes(&s->events.encoded)));
    assert_true(tables_are_equal(s->table, replica));
}

TEST(replaying_the_journal_gives_the_same_table_and_a_refusal_changes_nothing)
{
    play_everything(300, check_replay);
}

static void check_snapshot(TestTable *s, bool accepted, void *replica)
{
    static int turn;
    if (accepted)
        assert_true(table_replay(replica, buffer_bytes(&s->events.encoded)));
    if (turn++ % 20)
        return;
    assert_true(tables_are_equal(s->table, replica));
    Buffer snapshot = {0};
    table_snapshot(s->table, &snapshot);
    assert_true(table_restore(replica, buffer_bytes(&snapshot)));
    buffer_free(&snapshot);
}

TEST(play_goes_on_alike_from_a_snapshot)
{
    play_everything(400, check_snapshot);
}

static void check_ranges(TestTable *s, bool accepted, void *context)
{
    (void)accepted, (void)context;
    const Table *table = s->table;
    for (int i = 0; i < record_count(table, RANGE_RECORDS); i++) {
        const KnownRange *range = range_at(table, i);
        if (range->zone == BOX || range->spread == SPREAD_OR_GONE)
            continue;
        assert_in_range(range->last, range->first, zone_at(table, range->zone)->count);
        assert_in_range(position_of(table, zone_id(table, range->zone).text,
                                    table->module->kinds[range->kind].id),
                        range->first, range->last);
    }
}

TEST(a_watched_card_lies_where_the_view_says_it_may)
{
    play_everything(500, check_ranges);
}

static void require_scenario(const Module *module, const Game *game, const char *options,
                             void *context)
{
    (void)options, (void)context;
    bool covered = is_refereed(game); /* playouts.c plays those */
    for (const Scenario *scenario = scenarios; scenario->module && !covered; scenario++) {
        if (!same(scenario->module, module->id))
            continue;
        TestTable *s = open_table(module, scenario->options, 0);
        covered = s->table->game == game;
        test_table_free(s);
    }
    if (!covered)
        fail_msg("no scenario plays %s of %s", game->id, module->id);
}

TEST(the_scenarios_cover_every_bundled_game)
{
    visit_bundled_games(require_scenario, NULL);
}

TEST(damaged_events_and_snapshots_are_refused_or_harmless)
{
    TestTable *s = sit_down(bundled("labyrinth"), "{}", 1);
    Buffer snapshot = {0};
    table_snapshot(s->table, &snapshot);
    Dice dice = {1};
    int refusals = 0;
    for (int i = 0; i < 300; i++) {
        Table *table = table_like(s->table, &s->table->secret);
        Buffer *stored = i % 3 ? &s->events.encoded : &snapshot;
        char *byte = stored->bytes + roll_below(&dice, (int)stored->size), sound = *byte;
        *byte = (char)(sound ^ (1 + roll_below(&dice, 255)));
        if (stored == &snapshot)
            assert_false(table_restore(table, buffer_bytes(stored)));
        else if (table_replay(table, buffer_bytes(stored)))
            json_decref(view_build(table, 0));
        else
            refusals++;
        *byte = sound;
        table_free(table);
    }
    assert_true(refusals > 50);
    buffer_free(&snapshot);
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_in_exactly_one_place),
        cmocka_unit_test(a_patched_view_equals_a_fresh_one),
        cmocka_unit_test(replaying_the_journal_gives_the_same_table_and_a_refusal_changes_nothing),
        cmocka_unit_test(play_goes_on_alike_from_a_snapshot),
        cmocka_unit_test(a_watched_card_lies_where_the_view_says_it_may),
        cmocka_unit_test(the_scenarios_cover_every_bundled_game),
        cmocka_unit_test(damaged_events_and_snapshots_are_refused_or_harmless),
    };
    return RUN_TESTS(tests);
}
