/* How alike two systems, or two games, are. docs/modtool.md gives the definitions. */
#pragma once

#include "engine/model/model.h"
#include "engine/table/table.h"

typedef enum Likeness {
    ALIKE,
    AKIN, /* a derived system, or variants of one game */
    UNLIKE,
} Likeness;

typedef struct Comparison {
    Likeness verdict;
    json_t *reasons;
} Comparison;

/* Each takes two tables, A and B. The caller owns the reasons. */
Comparison compare_systems(Table *const tables[2]);
Comparison compare_games(Table *const tables[2]);

/* Adds a reason, and makes the verdict at least `likeness`. */
void differ(Comparison *comparison, Likeness likeness, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
