/* The odds of a deck, found by playing typical turns through the engine. docs/odds.md defines the
 * figures. It only reads the module, so any thread may ask. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "engine/model/module.h"

typedef struct OddsQuestion {
    const char *game;      /* NULL for the first */
    const char *deck;      /* NULL for the first */
    const json_t *options; /* as for table_new */
    int runs;              /* games to play where the answer must be sampled */
    uint64_t seed;
    bool sample; /* even where an exact answer exists */
} OddsQuestion;

/* The answer that `modtool odds --json` prints, which the caller owns; or NULL and a refusal.
 * Its work is bounded: a few seconds at most for 2,000 runs. */
json_t *odds_find(const Module *module, const OddsQuestion *question, Refusal *refusal);

/* Adds an SVG chart of an array of answers, side by side, to `svg`. */
void odds_chart(const json_t *answers, Buffer *svg);

/* Adds to `line` the ids of the deck as set-up leaves it in one run, top first, between spaces. */
bool odds_list_deck(const Module *module, const OddsQuestion *question, int run, Buffer *line,
                    Refusal *refusal);

/* Adds what tells one of an array of answers from the others, such as "fog=dummy decks=2". */
void odds_label(const json_t *answers, size_t index, Buffer *label);
