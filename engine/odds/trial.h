/* Games that nobody plays: typical turns, through the very steps that a real table runs. */
#pragma once

#include "engine/odds/odds.h"
#include "engine/play/play.h"

enum {
    MAX_TURNS = 500
};

typedef struct Trial {
    Table *table;
    int deck;
    Events events;
    Refusal *refusal;
    long work; /* steps done so far, over all games */
    bool swayed_by_luck;
    void (*before_draw)(Play *play, int deck, int depth);
    void *onlooker;
} Trial;

/* Where one game stands with the deck. */
typedef struct DeckProgress {
    bool ended;
    int turns;  /* completed with this deck */
    int unseen; /* ordinary cards that had not come up by the end of the last of them */
} DeckProgress;

/* Begins a game, in place of any before, and runs its set-up. `run` varies the secret. */
bool trial_set_up(Trial *trial, const Module *module, const OddsQuestion *question, int run);
DeckProgress trial_progress_at_start(const Trial *trial);
/* Deals the next turn and plays it. False when a step refused. */
bool trial_play_turn(Trial *trial, DeckProgress *deck_progress);
void trial_free(Trial *trial);

/* Weighted sums over games. Turn t is at index t. */
typedef struct Tally {
    double lasted[MAX_TURNS + 1];
    double unseen;
    struct {
        double played, unknown, drawn, hit;
    } turns[MAX_TURNS + 1];
} Tally;

void tally_turn(Tally *tally, double weight, DeckProgress before, DeckProgress after);

/* exact.c: false where more than the places of watched cards matters. The trial is set up. */
bool tally_exactly(Trial *trial, Tally *tally);
