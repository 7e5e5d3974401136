/* Where cards fall. The seeds are fixed, and each bound is some five standard deviations wide. */
#include <math.h>
#include <stdlib.h>

#include "engine/odds/trial.h"
#include "tests/unit/support/tables.h"

enum {
    MAX_CARDS = 130,
    MAX_WATCHED = 6,
};

typedef void Count(const Table *table, void *counts);

static void set_up_often(const char *module, const char *options, int runs, Count *count,
                         void *counts)
{
    Refusal refusal;
    Trial trial = {.refusal = &refusal};
    json_t *given = parse_json("%s", options);
    for (int run = 0; run < runs; run++) {
        assert_true(trial_set_up(&trial, bundled(module),
                                 &(OddsQuestion){.options = given, .seed = 7}, run));
        count(trial.table, counts);
    }
    json_decref(given);
    trial_free(&trial);
}

/* By chi-square, and with every position of the range reached and none outside it. */
static void assert_uniform(const int *counts, int first, int last)
{
    double total = 0, square = 0, freedom = last - first;
    for (int place = 0; place < MAX_CARDS; place++) {
        if ((counts[place] > 0) != (place >= first && place <= last))
            fail_msg("position %d came %d times; the range is %d to %d", place, counts[place],
                     first, last);
        total += counts[place];
    }
    for (int place = first; place <= last; place++)
        square += pow(counts[place] - total / (freedom + 1), 2) / (total / (freedom + 1));
    assert_true(square <= freedom + 6 * sqrt(2 * freedom));
}

typedef struct Halves {
    int dummy[MAX_CARDS], on_top[MAX_CARDS], first_card[MAX_CARDS];
} Halves;

static void count_halves(const Table *table, void *counts)
{
    Halves *halves = counts;
    int place = 0;
    FOR_PIECES_IN (piece, table, zone_named(table, "draw")) {
        int kind = piece_at(table, piece)->kind;
        halves->on_top[kind] += ++place <= 60;
        halves->first_card[kind] += place == 1;
    }
    assert_int_equal(place, 121);
    halves->dummy[position_of(table, "draw", "dummy")]++;
}

TEST(over_20000_shuffles_the_dummy_is_uniform_on_61_to_121_and_no_card_favours_a_half)
{
    static Halves halves;
    set_up_often("labyrinth", "{}", 20000, count_halves, &halves);
    assert_uniform(halves.dummy, 61, 121);
    assert_uniform(halves.first_card, 0, 119);
    for (int card = 0; card < 120; card++) /* the standard deviation is 70.7 */
        assert_in_range(halves.on_top[card], 10000 - 330, 10000 + 330);
}

typedef struct Places {
    const char *ids[MAX_WATCHED];
    int counts[MAX_WATCHED][MAX_CARDS];
    int cards;
} Places;

static void count_places(const Table *table, void *counts)
{
    Places *places = counts;
    assert_int_equal(zone_at(table, zone_named(table, "draw"))->count, places->cards);
    for (int i = 0; i < MAX_WATCHED && places->ids[i]; i++)
        places->counts[i][position_of(table, "draw", places->ids[i])]++;
}

static void assert_one_card_falls(const char *module, const char *options, const char *id,
                                  int first, int last, int cards)
{
    Places places = {.ids = {id}, .cards = cards};
    set_up_often(module, options, 30 * (last - first + 1), count_places, &places);
    assert_uniform(places.counts[0], first, last);
}

TEST(each_epidemic_is_uniform_in_its_pile_and_smaller_piles_are_at_the_bottom)
{
    /* 53 cards, less 8, 9 and 8 in the hands; without the Epidemics. */
    static const int piles[3][3][MAX_WATCHED] = {
        {{12, 11, 11, 11}, {9, 9, 9, 9, 9}, {8, 8, 8, 7, 7, 7}},
        {{11, 11, 11, 11}, {9, 9, 9, 9, 8}, {8, 8, 7, 7, 7, 7}},
        {{12, 11, 11, 11}, {9, 9, 9, 9, 9}, {8, 8, 8, 7, 7, 7}},
    };
    for (int players = 2; players <= 4; players++)
        for (int epidemics = 4; epidemics <= 6; epidemics++) {
            Places places = {.ids = {"epidemic-1", "epidemic-2", "epidemic-3", "epidemic-4",
                                     "epidemic-5", "epidemic-6"},
                             .cards = (players == 3 ? 44 : 45) + epidemics};
            Buffer options = {0};
            buffer_format(&options, "{'players':%d,'epidemics':%d}", players, epidemics);
            set_up_often("pandemic", options.bytes, 400, count_places, &places);
            for (int i = 0, above = 0; i < MAX_WATCHED; i++) {
                int size = piles[players - 2][epidemics - 4][i] + 1;
                assert_uniform(places.counts[i], i < epidemics ? above + 1 : 0,
                               i < epidemics ? above + size : 0);
                above += size;
            }
            buffer_free(&options);
        }
}

/* The deal decides the size of the deck, so each card is counted by the quarter of its pile. */
typedef struct Quarters {
    int counts[2][MAX_CARDS];
} Quarters;

static void count_scoring_cards(const Table *table, void *counts)
{
    int money = table->seat_count == 2 ? 72 : 108;
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        int total = 0, last = 0;
        FOR_PIECES_IN (piece, table, FIRST_HAND + seat) {
            int value = kind_property(kind_of(table, piece), "value")->number;
            last = last ? last : value;
            total += value;
            money--;
        }
        assert_true(total >= 20 && total - last < 20);
    }
    assert_int_equal(zone_at(table, zone_named(table, "market"))->count, 4);
    money -= 4;
    assert_int_equal(zone_at(table, zone_named(table, "draw"))->count, money + 2);
    for (int pile = 0, above = 0; pile < 4; pile++) {
        int size = (money + 4 - pile) / 5 + pile % 2;
        int place = position_of(table, "draw", pile == 1 ? "scoring-1" : "scoring-2") - above;
        if (pile % 2)
            assert_in_range(place, 1, size);
        if (pile % 2 && place <= size / 4 * 4)
            ((Quarters *)counts)->counts[pile / 2][(place - 1) % 4]++;
        if (pile % 2 && place <= size / 2 * 2)
            ((Quarters *)counts)->counts[pile / 2][10 + (place > size / 2)]++;
        above += size;
    }
}

TEST(the_scoring_cards_are_uniform_in_the_second_and_fourth_fifths)
{
    for (int players = 2; players <= 6; players++) {
        Quarters quarters = {0};
        Buffer options = {0};
        buffer_format(&options, "{'players':%d}", players);
        set_up_often("alhambra", options.bytes, 600, count_scoring_cards, &quarters);
        for (int card = 0; card < 2; card++) {
            int *counts = quarters.counts[card];
            assert_true(abs(counts[10] - counts[11]) < 5 * sqrt(600));
            counts[10] = counts[11] = 0;
            assert_uniform(counts, 0, 3);
        }
        buffer_free(&options);
    }
}

TEST(the_last_round_card_lies_above_exactly_15)
{
    /* 13 others and nine of each colour in use, less the starting cards. */
    assert_one_card_falls("coloretto", "{'players':2}", "last-round", 40, 40, 13 + 45 - 4 + 1);
    assert_one_card_falls("coloretto", "{'players':3}", "last-round", 50, 50, 13 + 54 - 3 + 1);
    assert_one_card_falls("coloretto", "{'players':4}", "last-round", 58, 58, 13 + 63 - 4 + 1);
    assert_one_card_falls("coloretto", "{'players':5}", "last-round", 57, 57, 13 + 63 - 5 + 1);
}

TEST(the_ai_deck_has_its_dummy_in_the_bottom_half_whatever_the_count)
{
    assert_one_card_falls("gears-of-war", "{'cards':1,'players':1}", "dummy", 2, 2, 2);
    assert_one_card_falls("gears-of-war", "{'cards':2,'players':2}", "dummy", 2, 3, 3);
    assert_one_card_falls("gears-of-war", "{'cards':15,'players':3}", "dummy", 9, 16, 16);
    assert_one_card_falls("gears-of-war", "{'cards':20,'players':4}", "dummy", 11, 21, 21);
    assert_one_card_falls("gears-of-war", "{'cards':20,'stand-in':33}", "ai-33", 11, 21, 21);
    assert_one_card_falls("gears-of-war", "{'cards':20,'stand-in':33}", "dummy", 0, 0, 21);
}

TEST(the_fog_deck_builds_every_procedure)
{
    assert_one_card_falls("fog-deck", "{'cards':41}", "dummy", 22, 42, 42);
    assert_one_card_falls("fog-deck", "{'cards':40,'fog':'reshuffle','players':5}", "dummy", 21, 41,
                          41);
    assert_one_card_falls("fog-deck", "{'cards':40,'fog':'remove','remove':7}", "dummy", 0, 0, 33);
    assert_one_card_falls("fog-deck", "{'cards':40,'fog':'piles','piles':3}", "signal-2", 16, 29,
                          43);
    assert_one_card_falls("fog-deck", "{'cards':42,'fog':'scoring'}", "signal-1", 10, 19, 44);
    assert_one_card_falls("fog-deck", "{'cards':42,'fog':'scoring'}", "signal-2", 28, 36, 44);
    assert_one_card_falls("fog-deck", "{'cards':40,'fog':'last-n','last-n':9}", "last-round", 32,
                          32, 41);
    assert_one_card_falls("fog-deck", "{'cards':40,'fog':'last-n','last-n':0}", "last-round", 41,
                          41, 41);
}

TEST(dice_blind_picks_cuts_and_random_depths_are_uniform)
{
    static int faces[MAX_CARDS], picks[MAX_CARDS], cuts[MAX_CARDS], depths[MAX_CARDS];
    TestTable *s = sit_down(
        module_with_game("<pile id='p' face='down' of='c-1 c-2 c-3 c-4'/><row id='r' of='die'/>"),
        "{}", 1);
    int die = handle_in(s, "a", "r", 0);
    for (int i = 0; i < 600; i++) {
        act(s, "a", "{'action':'roll','pieces':[%d]}", die);
        faces[json_integer_value(at_path(s->patches[0], "log/0/values/0"))]++;
        const char *top = card_at(s->table, "p", 1);
        act(s, "a", "{'action':'cut','zone':'p'}");
        cuts[position_of(s->table, "p", top)]++;
        top = card_at(s->table, "p", 1);
        act(s, "a", "{'action':'move','from':'p','to':'p','at':'random'}");
        depths[position_of(s->table, "p", top)]++;
        top = card_at(s->table, "p", 1);
        act(s, "a", "{'action':'draw','deck':'p','count':4}");
        for (int taken = 1; taken <= 4; taken++) {
            act(s, "b", "{'action':'take','seat':'a'}");
            picks[taken] += same(card_at(s->table, "hand:b", 1), top);
        }
        act(s, "b", "{'action':'gather','from':'hand:b','to':'p'}");
    }
    assert_uniform(faces, 1, 6);
    assert_uniform(cuts, 2, 4);
    assert_uniform(depths, 1, 4);
    assert_uniform(picks, 1, 4);
    test_table_free(s);
}

TEST(what_a_seat_contributes_changes_the_deal)
{
    const char *tops[3];
    for (int i = 0; i < 3; i++) {
        TestTable *s = open_table(bundled("labyrinth"), "{}", 1);
        act(s, "us", "{'action':'join','entropy':'%064d'}", i / 2);
        act(s, "jihadist", "{'action':'join'}");
        tops[i] = card_at(s->table, "draw", 1);
        test_table_free(s);
    }
    assert_string_equal(tops[0], tops[1]);
    assert_string_not_equal(tops[0], tops[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            over_20000_shuffles_the_dummy_is_uniform_on_61_to_121_and_no_card_favours_a_half),
        cmocka_unit_test(each_epidemic_is_uniform_in_its_pile_and_smaller_piles_are_at_the_bottom),
        cmocka_unit_test(the_scoring_cards_are_uniform_in_the_second_and_fourth_fifths),
        cmocka_unit_test(the_last_round_card_lies_above_exactly_15),
        cmocka_unit_test(the_ai_deck_has_its_dummy_in_the_bottom_half_whatever_the_count),
        cmocka_unit_test(the_fog_deck_builds_every_procedure),
        cmocka_unit_test(dice_blind_picks_cuts_and_random_depths_are_uniform),
        cmocka_unit_test(what_a_seat_contributes_changes_the_deal),
    };
    return RUN_TESTS(tests);
}
