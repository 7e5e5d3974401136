/* A table to test on, with every seat taken. Anything unexpected fails the test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/selftest/test_table.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(tests) cmocka_run_group_tests(tests, start_tests, finish_tests)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

int start_tests(void **state);
int finish_tests(void **state);
void check_contains(const char *text, const char *part, const char *file, int line);

/* These modules live until the tests finish. */
const Module *bundled(const char *id);
/* Calls `visit` for every game of every bundled module. `options` names the game. */
typedef void GameVisit(const Module *module, const Game *game, const char *options, void *context);
void visit_bundled_games(GameVisit *visit, void *context);
/* A module with twenty cards c-1 to c-20 in the set "c", a "dummy" like them, three six-sided
 * "die" and a two-sided "coin", and one game with the seats a, b and c and this content. */
const Module *module_with_game(const char *content);
/* The same system, with a token "x" that is endless and a game of two seats, a and b, on a 3 by 3
 * "board", whose <rules> has these attributes and the script rules.lua. */
const Module *module_with_rules(const char *attributes, const char *script);
/* Pieces that inherit these traits: a "unit" with a back and a "mark" without, both in a palette,
 * and cards c-1 to c-20 with their number in n, and a "dummy". The game has the seats a and b, a
 * "vault" that only a sees, a's hand as the map "held", and this content. */
const Module *module_with_traits(const char *prototype, const char *content);
/* A game of the seats a and b. There are the files plain.svg, rules.lua unless `script` is NULL,
 * and cards.csv: c-1 to c-6, with their number in "cubes", the "city" east and the "colour" red. */
const Module *module_in_format_2(const char *system, const char *game, const char *script);
/* The same, for the caller to free; or NULL, and the errors. */
Module *open_in_format_2(const char *system, const char *game, const char *script, Report *report);
/* That of tests/unit/every-step. */
const Module *every_step_module(void);
/* A module from pairs of path and content, ending with NULL. Or NULL, and the errors. */
Module *module_of_files(Report *report, ...);

/* JSON in which ' stands for ". */
json_t *parse_json(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A table at which nobody sits yet. `options` is as for parse_json; "@game" names the game. */
TestTable *open_table(const Module *module, const char *options, int seed);
TestTable *sit_down(const Module *module, const char *options, int seed);
/* Why a table with these options cannot be created. */
Refusal creation_refusal(const Module *module, const char *options);

/* `seat` is an id, or NULL for a spectator. */
Seat seat_named(const TestTable *test, const char *seat);
void act(TestTable *test, const char *seat, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* The reason. The table must be unchanged. */
const char *refused(TestTable *test, const char *seat, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void all_end_turn(TestTable *test);

const json_t *view_of(const TestTable *test, const char *seat);
/* The latest patch as text, or "". Valid until the next call. */
const char *patch_text(const TestTable *test, const char *seat);
/* A number of the spectator's view; 0 where it is absent. */
int public_number(const TestTable *test, const char *path);
const char *status_of(const TestTable *test);
int count_of(const TestTable *test, const char *zone);
/* The handle of the piece that the seat sees `nth` from the top of a zone, from 0. */
int handle_in(const TestTable *test, const char *seat, const char *zone, int nth);
/* A part of what the seat sees of a zone's top piece; or NULL. */
const json_t *of_top(const TestTable *test, const char *seat, const char *zone, const char *path);
/* The words of the module's latest line in the seat's log, or "". */
const char *last_text(const TestTable *test, const char *seat);
/* How many lines of the seat's log have that verb. */
int lines_saying(const TestTable *test, const char *seat, const char *verb);

/* What no player may do: seeing and stacking the deck. Positions count from 1 at the top. */

int zone_named(const Table *table, const char *id);
const char *card_at(const Table *table, const char *zone, int position);
/* 0 when the zone does not hold it. */
int position_of(const Table *table, const char *zone, const char *id);
/* Swaps a card of the zone with the one at `position`. */
void rig(TestTable *test, const char *zone, const char *id, int position);
void assert_pieces_are_conserved(const Table *table);

/* Every bundled game without enforced rules, with options that bring its procedures into a short
 * game. */
typedef struct Scenario {
    const char *module, *options;
} Scenario;

/* It ends with a NULL module. */
extern const Scenario scenarios[];
