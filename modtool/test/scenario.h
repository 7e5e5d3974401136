/* An author's scenarios. docs/testing-modules.md gives their language. */
#pragma once

#include "engine/selftest/sitting.h"

typedef struct Score {
    int passed, failed;
} Score;

/* Plays every scenario of a file, prints a line for each, and reports where any goes wrong. */
void run_scenarios(const Module *module, const char *file, Bytes content, Score *score,
                   Report *report);
/* Counts and prints one result. */
void note_result(Score *score, bool passed, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* statements.c: what a scenario can say once its table is there. */

enum {
    MAX_WORDS = 256
};

typedef struct Words {
    char **items;
    int count;
} Words;

bool perform_statement(Sitting *sitting, Words words, Refusal *failure);
