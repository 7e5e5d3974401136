/* A table with a client in every seat and one that watches, for tests of the engine and of modules.
 */
#pragma once

#include "engine/base/words.h"
#include "engine/table/event.h"
#include "engine/view/view.h"

typedef struct TestTable {
    Table *table;
    Events events;
    Refusal refusal;
    json_t *views[MAX_SEATS + 1]; /* built by patches alone; the last is a spectator's */
    json_t *patches[MAX_SEATS + 1];
} TestTable;

/* Takes over the table. */
TestTable *test_table_new(Table *table);
void test_table_free(TestTable *test);
bool try_action(TestTable *test, Seat seat, const json_t *action);
bool take_seat(TestTable *test, Seat seat);

Secret secret_of_seed(int seed);
/* Follows a path of keys, such as "zones/draw/count". */
const json_t *at_path(const json_t *json, const char *path);
bool tables_are_equal(const Table *a, const Table *b);
/* Whether every piece is in exactly one zone, which has room for it. */
bool pieces_are_conserved(const Table *table);
