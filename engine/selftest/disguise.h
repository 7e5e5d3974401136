/* Making the twin of a table: one that differs only in what a witness has not seen. */
#pragma once

#include "engine/base/dice.h"
#include "engine/selftest/witness.h"

Table *copy_of_table(const Table *table);

/* Piece twin_of[i] of the twin lies where piece i of the table does; `twin_of` has room for
 * MAX_PIECES. `differs` is false if the two came out alike. */
Table *make_twin(const Table *table, const Witness *witness, Dice *dice, int *twin_of,
                 bool *differs);
