/* The twin-table test: two tables that differ only in what a viewer may not know must send that
 * viewer the same bytes.
 *
 * A table is played at random for a stretch, while a witness notes which pieces the viewer would
 * have seen at a real table. Then the stretch is played again on a twin in which the
 * other pieces have changed places, properties and angles. Views, patches, refusals, menus and the
 * history are compared. */
#pragma once

#include "engine/table/table.h"

/* Changes a message before it is compared: to plant a leak. */
typedef void Tampering(const Table *table, json_t *message);

typedef struct Verdict {
    Tampering *tamper; /* or NULL */
    int stretches, with_differences, leaks;
    /* What was accepted while the twins differed: actions by name, keys and commands as "/ID". */
    json_t *accepted;
    Buffer first_leak;
} Verdict;

/* Plays one game like that of `model`, adding to the verdict. */
void compare_twins(const Table *model, int seed, Verdict *verdict);
void verdict_free(Verdict *verdict);
