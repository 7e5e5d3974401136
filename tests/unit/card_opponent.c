/* The practice opponent at the card tables. FOGTABLE_GAMES=200 gives the figures of docs/rules.md.
 */
#include <stdlib.h>

#include "engine/rules/course.h"
#include "engine/selftest/disguise.h"
#include "engine/selftest/random_player.h"
#include "engine/view/view.h"
#include "tests/unit/support/tables.h"
#include "tests/unit/support/thinking.h"

enum {
    EFFORT = 20, /* moves tried for each move made */
    ENOUGH_FOR_A_SHARE = 100,
};

static int games_to_play(int usually)
{
    int games;
    const char *wanted = getenv("FOGTABLE_GAMES");
    return wanted && parse_int(wanted, &games) ? games : usually;
}

/* The opponent has the seats of `own`, and the others move at random. */
static TestTable *play_game(const char *module, const char *options, int seed, Audience own)
{
    TestTable *s = sit_down(bundled(module), options, seed);
    Dice dice = {(uint64_t)seed};
    while (table_status(s->table) == STATUS_PLAYING) {
        Seat seat = progress_of(s->table)->active;
        json_t *action = own & audience_of(seat)
                             ? think(s->table, seat, roll_below(&dice, INT32_MAX), EFFORT)
                             : random_move(&dice, s->views[seat]);
        assert_true(try_action(s, seat, action));
        json_decref(action);
    }
    return s;
}

/* A few games show only that it wins more than it loses. */
static void assert_side_wins(const char *options, int usually)
{
    int games = games_to_play(usually), wins = 0;
    for (int seed = 1; seed <= games; seed++) {
        Seat first = seed % 2;
        Audience own = audience_of(first) | audience_of(first + 2);
        TestTable *s = play_game("italian-cards", options, seed, own);
        Audience winners = winners_of(s->table);
        assert_true(winners == NOBODY || winners == (own & all_seats(s->table)) ||
                    winners == (~own & all_seats(s->table)));
        wins += (winners & own) != 0;
        test_table_free(s);
    }
    print_message("%s: won %d of %d\n", options, wins, games);
    assert_true(games < ENOUGH_FOR_A_SHARE ? 2 * wins > games : 4 * wins >= 3 * games);
}

TEST(it_wins_at_briscola)
{
    assert_side_wins("{'@game':'briscola'}", 7);
}

TEST(it_wins_at_briscola_in_pairs)
{
    assert_side_wins("{'@game':'briscola','players':4}", 7);
}

TEST(it_wins_at_scopa)
{
    assert_side_wins("{'@game':'scopa'}", 1);
}

TEST(it_wins_at_scopa_in_pairs)
{
    assert_side_wins("{'@game':'scopa','players':4}", 1);
}

/* Of four seats it takes each in turn. The means are its own, then those of the seats after it. */
static void assert_best_mean(const char *module, const char *options, int sign, int usually)
{
    int games = games_to_play(usually);
    double means[4] = {0};
    for (int seed = 1; seed <= games; seed++) {
        TestTable *s = play_game(module, options, seed, audience_of(seed % 4));
        for (int i = 0; i < 4; i++)
            means[i] += score_of(s->table, (seed + i) % 4) / games;
        test_table_free(s);
    }
    print_message("%s: %.1f against %.1f, %.1f and %.1f\n", module, means[0], means[1], means[2],
                  means[3]);
    for (int i = 1; i < 4; i++)
        assert_true(sign * means[0] > sign * means[i]);
}

TEST(it_has_the_lowest_mean_at_hearts)
{
    assert_best_mean("playing-cards", "{'@game':'hearts','target':0}", -1, 6);
}

TEST(it_has_the_highest_mean_at_coloretto)
{
    assert_best_mean("coloretto", "{'@game':'rules','players':4}", 1, 4);
}

/* Each card that the seat does not see takes the face of another such. */
static Table *twin_for(const Table *table, Seat seat)
{
    Table *twin = copy_of_table(table);
    for (int i = 0, last = NO_PIECE; i < record_count(twin, PIECE_RECORDS); i++) {
        const Piece piece = *piece_at(twin, i);
        if (piece.zone == BOX || piece.sight & audience_of(seat))
            continue;
        if (last != NO_PIECE) {
            edit_piece(twin, i)->kind = piece_at(twin, last)->kind;
            edit_piece(twin, last)->kind = piece.kind;
        }
        last = i;
    }
    return twin;
}

static void assert_blind(const char *module, const char *options)
{
    TestTable *s = sit_down(bundled(module), options, 1);
    for (int i = 0; i < 24; i++) {
        Seat seat = progress_of(s->table)->active;
        Table *twin = twin_for(s->table, seat);
        json_t *view = view_build(twin, seat);
        assert_true(json_equal(view, s->views[seat]));
        json_t *action = think(s->table, seat, i, EFFORT), *other = think(twin, seat, i, EFFORT);
        assert_true(json_equal(action, other));
        assert_true(try_action(s, seat, action));
        json_decref(view);
        json_decref(action);
        json_decref(other);
        table_free(twin);
    }
    test_table_free(s);
}

TEST(the_same_view_gives_the_same_move)
{
    assert_blind("italian-cards", "{'@game':'briscola','players':4}");
    assert_blind("italian-cards", "{'@game':'scopa'}");
    assert_blind("playing-cards", "{'@game':'hearts'}");
    assert_blind("coloretto", "{'@game':'rules'}");
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_at_briscola),
        cmocka_unit_test(it_wins_at_briscola_in_pairs),
        cmocka_unit_test(it_wins_at_scopa),
        cmocka_unit_test(it_wins_at_scopa_in_pairs),
        cmocka_unit_test(it_has_the_lowest_mean_at_hearts),
        cmocka_unit_test(it_has_the_highest_mean_at_coloretto),
        cmocka_unit_test(the_same_view_gives_the_same_move),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
