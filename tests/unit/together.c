/* Undo, proposals, chat and sketches. */
#include <stdlib.h>
#include <string.h>

#include "engine/selftest/random_player.h"
#include "tests/unit/support/tables.h"

static TestTable *dealt_table(void)
{
    return sit_down(module_with_game("<deck id='draw' of='c'/><row id='box-lid' of='coin die'/>"
                                     "<setup><deal deck='draw' count='3'/></setup>"),
                    "{}", 1);
}

static const char *text_in(const TestTable *s, const char *seat, const char *path)
{
    return json_string_value(at_path(view_of(s, seat), path));
}

static void all_agree_to_undo(TestTable *s, Seat by)
{
    act(s, table_seat_id(s->table, by), "{'action':'propose','what':'undo'}");
    for (const char *next; (next = text_in(s, NULL, "proposal/waiting/0"));)
        act(s, next, "{'action':'answer','agree':true}");
}

TEST(a_move_that_shows_nothing_is_taken_back_freely)
{
    TestTable *s = dealt_table();
    json_t *before = json_deep_copy(at_path(view_of(s, "b"), "pieces"));
    assert_contains(refused(s, "a", "{'action':'undo'}"), "nothing");
    act(s, "a", "{'action':'move','piece':%d,'x':50,'y':50}", handle_in(s, "a", "box-lid", 0));
    act(s, "a", "{'action':'move','piece':%d,'face':'down'}", handle_in(s, "a", "hand:a", 0));
    assert_string_equal(text_in(s, "a", "undo"), "free");
    assert_null(text_in(s, "b", "undo"));
    act(s, "a", "{'action':'undo'}");
    act(s, "a", "{'action':'undo'}");
    assert_true(json_equal(at_path(view_of(s, "b"), "pieces"), before));
    assert_int_equal(count_of(s, "hand:a"), 3);
    json_decref(before);
    test_table_free(s);
}

TEST(whatever_tells_anyone_anything_needs_consent)
{
    static const char *const actions[] = {"'action':'draw','deck':'draw'",
                                          "'action':'look','zone':'draw'",
                                          "'action':'search','zone':'draw'",
                                          "'action':'shuffle','zone':'draw'",
                                          "'action':'take','seat':'b'",
                                          "'action':'reveal','zone':'hand:a'",
                                          "'action':'move','from':'draw','face':'up'",
                                          "'action':'deal','deck':'draw'"};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        TestTable *s = dealt_table();
        act(s, "a", "{%s}", actions[i]);
        assert_contains(refused(s, "a", "{'action':'undo'}"), "consent");
        test_table_free(s);
    }
}

TEST(so_does_a_move_after_which_another_acted_or_dice_were_rolled)
{
    for (int i = 0; i < 2; i++) {
        TestTable *s = dealt_table();
        act(s, "a", "{'action':'move','piece':%d}", handle_in(s, "a", "box-lid", 0));
        if (i)
            act(s, "b", "{'action':'move','piece':%d}", handle_in(s, "b", "box-lid", 0));
        else
            act(s, "a", "{'action':'chat','text':'/roll'}");
        assert_contains(refused(s, "a", "{'action':'undo'}"), "consent");
        all_agree_to_undo(s, 0);
        assert_int_equal(count_of(s, "table"), 0);
        test_table_free(s);
    }
}

static TestTable *table_with_command(const char *steps)
{
    Buffer game = {0};
    buffer_format(&game,
                  "<deck id='draw' of='cards'/><row id='played'/>"
                  "<track id='score'/><on event='setup'><deal deck='draw' count='3'/></on>"
                  "<on command='go' for='piece' zones='hand'><move to='played'/>%s</on>",
                  steps);
    TestTable *s = sit_down(
        module_in_format_2("<cards id='cards' count='20' face='plain.svg' back='plain.svg'/>",
                           game.bytes, NULL),
        "{}", 1);
    buffer_free(&game);
    act(s, "a", "{'action':'command','command':'go','piece':%d}", handle_in(s, "a", "hand:a", 0));
    return s;
}

TEST(playing_a_card_is_undone_freely_unless_the_player_may_have_learnt_something)
{
    static const char *const cases[][2] = {
        {"", "free"},
        {"<set name='score' value='length(@id) + count(hand:b)'/>", "free"},
        {"<draw deck='draw'/>", "consent"},
        {"<set name='score' value='random(1, 6)'/>", "consent"},
        {"<set name='score' value='count(hand:b, length(@id) = 7)'/>", "consent"},
        {"<move from='hand:b' where='length(@id) = 99' to='draw'/>", "consent"},
        {"<move from='hand:b' count='1' to='draw'/>", "consent"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestTable *s = table_with_command(cases[i][0]);
        assert_string_equal(text_in(s, "a", "undo"), cases[i][1]);
        test_table_free(s);
    }
}

TEST(a_request_to_undo_counts_the_actions_and_lines_that_would_go)
{
    TestTable *s = table_with_command(""); /* two lines: the command and its move */
    act(s, "b", "{'action':'draw','deck':'draw'}");
    act(s, "a", "{'action':'propose','what':'undo'}");
    assert_contains(patch_text(s, "b"), "\"count\":2,\"values\":[3]");

    Buffer snapshot = {0};
    table_snapshot(s->table, &snapshot);
    assert_true(table_restore(s->table, buffer_bytes(&snapshot)));
    buffer_free(&snapshot);
    act(s, "b", "{'action':'answer','agree':true}");
    assert_contains(patch_text(s, "b"), "\"count\":2,\"values\":[4]");
    test_table_free(s);
}

TEST(a_game_for_any_number_deals_only_to_those_who_came)
{
    TestTable *s = open_table(bundled("pandemic"), "{'players':4}", 1);
    static const char *const present[] = {"player-1", "player-3"};
    for (int i = 0; i < 4; i++)
        act(s, present[i % 2], "{'action':'%s'}", i < 2 ? "join" : "start");
    assert_int_equal(count_of(s, "hand:player-1"), 4); /* as for two players */
    assert_int_equal(count_of(s, "hand:player-3"), 4);
    assert_int_equal(count_of(s, "hand:player-2") + count_of(s, "hand:player-4"), 0);
    act(s, "player-2", "{'action':'join'}");
    act(s, "player-1", "{'action':'deal','deck':'infection'}");
    assert_int_equal(count_of(s, "hand:player-2"), 1);
    assert_int_equal(count_of(s, "hand:player-4"), 0);
    test_table_free(s);
}

TEST(one_no_or_a_further_action_ends_a_proposal)
{
    TestTable *s = dealt_table();
    act(s, "a", "{'action':'draw','deck':'draw'}");
    act(s, "a", "{'action':'propose','what':'undo'}");
    act(s, "a", "{'action':'answer','agree':true}");
    act(s, "b", "{'action':'answer','agree':true}");
    act(s, "c", "{'action':'answer','agree':false}");
    act(s, "a", "{'action':'propose','what':'undo'}");
    act(s, "b", "{'action':'answer','agree':true}");
    act(s, "b", "{'action':'draw','deck':'draw'}");
    assert_contains(refused(s, "c", "{'action':'answer','agree':true}"), "no proposal");
    assert_int_equal(count_of(s, "hand:a"), 4);
    test_table_free(s);
}

TEST(undo_does_not_rewind_the_random_stream)
{
    TestTable *s = dealt_table();
    act(s, "a", "{'action':'shuffle','zone':'draw'}");
    int32_t *first = zone_list(s->table, zone_named(s->table, "draw"));
    all_agree_to_undo(s, 0);
    act(s, "a", "{'action':'shuffle','zone':'draw'}");
    int32_t *second = zone_list(s->table, zone_named(s->table, "draw"));
    assert_memory_not_equal(first, second, 11 * sizeof *first);
    free(first);
    free(second);
    test_table_free(s);
}

TEST(sorting_a_hand_neither_shows_nor_blocks_an_undo)
{
    TestTable *s = dealt_table();
    act(s, "a", "{'action':'move','piece':%d}", handle_in(s, "a", "box-lid", 0));
    act(s, "b", "{'action':'move','piece':%d,'to':'hand:b'}", handle_in(s, "b", "hand:b", 2));
    assert_string_equal(patch_text(s, "a"), "");
    act(s, "a", "{'action':'undo'}");
    assert_pieces_are_conserved(s->table);
    test_table_free(s);
}

static json_t *game_as_seen(const TestTable *s, Seat seat)
{
    static const char *const keys[] = {"pieces", "zones",  "tracks", "hand",
                                       "turn",   "active", "moves",  "last_move"};
    json_t *game = json_object();
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_object_set_new(game, keys[i],
                            json_deep_copy(json_object_get(s->views[seat], keys[i])));
    return game;
}

static void undo_each_action(const Module *module, const Game *game, const char *options,
                             void *undone)
{
    (void)game;
    TestTable *s = sit_down(module, options, 1);
    Dice dice = {1};
    json_t *layout = view_layout(s->table);
    for (int i = 0; i < 40 && table_status(s->table) == STATUS_PLAYING; i++) {
        Seat seat = roll_below(&dice, table_seat_count(s->table));
        json_t *before = game_as_seen(s, 0), *action = random_action(&dice, layout, s->views[seat]);
        int moment = table_moment(s->table);
        const char *name = json_string_value(at_path(action, "action"));
        if (!strstr("undo propose answer", name) && try_action(s, seat, action) &&
            table_moment(s->table) != moment && i % 2) {
            all_agree_to_undo(s, seat);
            json_t *after = game_as_seen(s, 0);
            assert_true(json_equal(before, after));
            assert_pieces_are_conserved(s->table);
            json_decref(after);
            ++*(int *)undone;
        }
        json_decref(before);
        json_decref(action);
    }
    json_decref(layout);
    test_table_free(s);
}

TEST(in_every_game_undo_brings_back_the_table_as_it_was)
{
    int undone = 0;
    visit_bundled_games(undo_each_action, &undone);
    assert_true(undone > 100);
}

TEST(undo_unmakes_an_endless_piece)
{
    TestTable *s =
        sit_down(module_with_rules("", "return {moves = function() return {{name = 'm'}} end,"
                                       "play = function() place('x', 'a1') place('x', 'a2') end}"),
                 "{}", 1);
    for (int i = 0; i < 3; i++) {
        act(s, "a", "{'action':'play','move':'m'}");
        all_agree_to_undo(s, 0);
        assert_int_equal(record_count(s->table, PIECE_RECORDS), s->table->module->piece_count);
        assert_pieces_are_conserved(s->table);
    }
    test_table_free(s);
}

TEST(one_person_in_two_seats_is_shown_and_asked_once)
{
    TestTable *s = open_table(module_with_game("<deck id='draw' of='c'/>"), "{}", 1);
    act(s, "a", "{'action':'join','name':'Ann'}");
    act(s, "c", "{'action':'join','name':'Bo'}");
    act(s, "b", "{'action':'join','name':'Bo','with':'c'}");
    assert_string_equal(text_in(s, NULL, "seats/c/with"), "b");
    act(s, "a", "{'action':'propose','what':'swap','seat':'b'}");
    act(s, "c", "{'action':'answer','agree':true}");
    assert_string_equal(text_in(s, NULL, "seats/a/name"), "Bo");
    assert_string_equal(text_in(s, NULL, "seats/b/name"), "Ann");
    assert_string_equal(text_in(s, NULL, "seats/c/with"), "a");
    test_table_free(s);
}

TEST(a_recovered_seat_keeps_its_hand_and_everyone_is_told)
{
    TestTable *s = dealt_table();
    act(s, "a", "{'action':'propose','what':'recover','seat':'c'}");
    assert_contains(refused(s, "c", "{'action':'join'}"), "taken");
    act(s, "b", "{'action':'answer','agree':true}");
    act(s, "c", "{'action':'join','name':'New phone'}");
    assert_int_equal(lines_saying(s, NULL, "unseat") + lines_saying(s, NULL, "takeover"), 2);
    assert_int_equal(count_of(s, "hand:c"), 3);
    test_table_free(s);
}

TEST(dice_in_chat_add_up_and_bad_ones_are_explained)
{
    TestTable *s = dealt_table();
    int seen = 0;
    for (int i = 0; i < 100; i++) {
        act(s, "a", "{'action':'chat','text':'/Roll 2 d4 - 1'}");
        const json_t *line = at_path(s->patches[1], "log/0");
        int one = (int)json_integer_value(at_path(line, "values/0"));
        assert_int_equal(json_integer_value(at_path(line, "count")),
                         one + json_integer_value(at_path(line, "values/1")) - 1);
        assert_string_equal(json_string_value(at_path(line, "text")), "2d4-1");
        seen |= 1 << one;
    }
    assert_int_equal(seen, 2 + 4 + 8 + 16);
    static const char *const bad[] = {"21d6", "d1", "2d6+", "99999999999999999999d6", "2x6", "0"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(refused(s, "a", "{'action':'chat','text':'/roll %s'}", bad[i]), "2d6+1");
    assert_contains(refused(s, "a", "{'action':'chat','text':'%0501d'}", 0), "500");
    assert_contains(refused(s, "a", "{'action':'chat'}"), "one line");
    test_table_free(s);
}

TEST(a_batch_happens_whole_or_not_at_all)
{
    TestTable *s = dealt_table();
    int one = handle_in(s, "a", "box-lid", 0), other = handle_in(s, "a", "box-lid", 1);
    refused(
        s, "a",
        "{'action':'batch','actions':[{'action':'move','piece':%d},{'action':'move','piece':999}]}",
        one);
    refused(s, "a", "{'action':'batch','actions':[{'action':'close'}]}");
    act(s, "a",
        "{'action':'batch','actions':[{'action':'move','piece':%d},{'action':'move','piece':%d}]}",
        one, other);
    assert_int_equal(count_of(s, "table"), 2);
    act(s, "a", "{'action':'undo'}");
    assert_int_equal(count_of(s, "table"), 0);
    test_table_free(s);
}

TEST(lines_and_notes_come_and_go_within_their_limits)
{
    TestTable *s = dealt_table();
    act(s, "a", "{'action':'sketch','points':[1,2,3.4,4]}");
    act(s, "b", "{'action':'sketch','text':'<b>è</b>','x':5,'y':6}");
    assert_int_equal(public_number(s, "sketches/1/points/2"), 3);
    assert_string_equal(text_in(s, NULL, "sketches/2/text"), "<b>è</b>");
    refused(s, "a", "{'action':'sketch','points':[1,2,3]}");
    refused(s, "a", "{'action':'sketch','text':'%0201d'}", 0);
    for (int i = 2; i < 200; i++)
        act(s, "a", "{'action':'sketch','text':'x'}");
    assert_contains(refused(s, "a", "{'action':'sketch','text':'x'}"), "Erase some");
    act(s, "c", "{'action':'erase','all':true}");
    assert_int_equal(json_object_size(at_path(view_of(s, NULL), "sketches")), 0);
    test_table_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_shows_nothing_is_taken_back_freely),
        cmocka_unit_test(whatever_tells_anyone_anything_needs_consent),
        cmocka_unit_test(so_does_a_move_after_which_another_acted_or_dice_were_rolled),
        cmocka_unit_test(
            playing_a_card_is_undone_freely_unless_the_player_may_have_learnt_something),
        cmocka_unit_test(a_request_to_undo_counts_the_actions_and_lines_that_would_go),
        cmocka_unit_test(a_game_for_any_number_deals_only_to_those_who_came),
        cmocka_unit_test(one_no_or_a_further_action_ends_a_proposal),
        cmocka_unit_test(undo_does_not_rewind_the_random_stream),
        cmocka_unit_test(sorting_a_hand_neither_shows_nor_blocks_an_undo),
        cmocka_unit_test(in_every_game_undo_brings_back_the_table_as_it_was),
        cmocka_unit_test(undo_unmakes_an_endless_piece),
        cmocka_unit_test(one_person_in_two_seats_is_shown_and_asked_once),
        cmocka_unit_test(a_recovered_seat_keeps_its_hand_and_everyone_is_told),
        cmocka_unit_test(dice_in_chat_add_up_and_bad_ones_are_explained),
        cmocka_unit_test(a_batch_happens_whole_or_not_at_all),
        cmocka_unit_test(lines_and_notes_come_and_go_within_their_limits),
    };
    return RUN_TESTS(tests);
}
