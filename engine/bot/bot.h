/* The practice opponent: one Monte Carlo search for every game with rules and turns. */
#pragma once

#include "engine/base/dice.h"
#include "engine/table/table.h"

/* A seat of the opponent's that has a move to make, or NO_SEAT. */
Seat bot_to_move(const Table *table);

/* What one seat has to think about. It holds nothing that the seat may not know, and any one thread
 * may work on it while the module lives. */
typedef struct BotSearch BotSearch;

BotSearch *bot_search_new(const Table *table, Seat seat, uint64_t seed);
void bot_search_free(BotSearch *search);

/* Asked before each move that the search tries. */
typedef bool SearchLimits(void *context);

/* Adds the name of the best move found. False when there is none, or the rules fail. */
bool bot_search_run(BotSearch *search, SearchLimits *may_go_on, void *context, Buffer *move,
                    Refusal *refusal);
