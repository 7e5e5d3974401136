/* Drawing, with all that a deck's procedures add to it: triggers, running out, the next deck. */
#pragma once

#include "engine/play/play.h"

typedef struct Draw {
    Seat seat; /* for whom, or NO_SEAT */
    int from;
    End end;
    Spot to;
} Draw;

/* Draws one card, which joins `logged` unless a trigger sent it elsewhere. `picked` is NO_PIECE, or
 * a card that the zone's looker takes instead of the one at the end. False when there was no card,
 * or the play has stopped. */
bool draw_card(Play *play, Draw draw, int picked, LoggedPieces *logged);
/* Draws up to `count` cards, and says so. */
void draw_cards(Play *play, Draw draw, int count);

/* Whether `seat`, which has been dealt `dealt` cards so far, is to get another. */
typedef bool WantsCard(void *context, Seat seat, int dealt);
/* Deals round the table, one card at a time. `to` is the first seat's zone; the others' follow. */
void deal_cards(Play *play, int from, int to, WantsCard *wants, void *context);

/* Gathers the deck's discards and unseen cards into it, and runs its preparations. */
void prepare_deck(Play *play, int deck);
void run_preparations(Play *play, int deck);
/* Prepares the next deck, or ends the game if this one was the last. */
void next_deck(Play *play, int deck);
/* What happens after the deck's last turn. */
void close_deck(Play *play, int deck);
/* Fixes the deck's last turn, unless an earlier one is fixed. */
void end_deck_after(Play *play, int deck, int turns);
/* 0 for no limit. */
int deck_passes(const Table *table, int deck);
/* At the end of the action that fixed it, and only if that turn will be played. */
void announce_last_turn(Play *play, int deck);
