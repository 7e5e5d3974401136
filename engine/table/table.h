/* A table is one game in progress. It knows no socket, clock or file, and one thread uses it at a
 * time. An action goes: table_decide, then change_apply of view/view.h. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "engine/base/report.h"
#include "engine/model/expression.h"
#include "engine/model/module.h"
#include "engine/state/status.h"
#include "engine/table/events.h"

/* An empty table that waits for its players. `game` may be NULL for the module's first. `options`
 * is NULL or an object of strings and integers. The module must outlive the table.
 * NULL, with a refusal, for an unknown game, option or value. */
Table *table_new(const Module *module, const char *game, const json_t *options,
                 const Secret *secret, Refusal *refusal);
/* A new table with the same module, game and options. */
Table *table_like(const Table *table, const Secret *secret);
void table_free(Table *table);

/* Every option with its value, defaults included: what table_new needs to make this table again.
 * The caller owns the result. */
json_t *table_options(const Table *table);

json_t *value_json(Value value);
struct Board;
/* False where only <layout>s that the options do not call for have it. */
bool table_has_board(const Table *table, const struct Board *board);

/* Applies the stored events of one action, without the rules and without randomness.
 * False when they are damaged or of a later format; the table is then fit only for table_free. */
bool table_replay(Table *table, Bytes encoded_events);

/* Adds the whole state, without the secret, to `snapshot`. It starts with its format version. */
void table_snapshot(const Table *table, Buffer *snapshot);
/* Brings a table fresh from table_new to the state of a snapshot. Fails as table_replay does. */
bool table_restore(Table *table, Bytes snapshot);
