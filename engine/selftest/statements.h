/* What a scenario can say once its table is there. */
#pragma once

#include "engine/selftest/sitting.h"

enum {
    MAX_WORDS = 256
};

typedef struct Words {
    char **items;
    int count;
} Words;

bool perform_statement(Sitting *sitting, Words words, Refusal *failure);
