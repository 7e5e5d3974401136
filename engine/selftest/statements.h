/* What a scenario can say once its table is there. */
#pragma once

#include "engine/selftest/test_table.h"

enum {
    MAX_WORDS = 256
};

typedef struct Words {
    char **items;
    int count;
} Words;

bool perform_statement(TestTable *test, Words words, Refusal *failure);
