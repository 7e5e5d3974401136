/* Setting off a module's handlers. */
#pragma once

#include "engine/play/steps.h"

enum {
    MAX_CHAIN = 64 /* handlers that set off handlers */
};

/* handlers.c */

/* A context in which steps may run. End it with finish_steps. */
Context begin_steps(Play *play, Seat seat, int piece);
/* Says the lines that were held back, and frees the context. */
void finish_steps(Context *context);
/* False, and it runs nothing, unless the handler's condition holds. */
bool run_handler(Context *context, const Handler *handler);
/* Runs each in a context of its own; with an `id`, only those that have it. False if none ran. */
bool run_handlers(Play *play, Handlers handlers, const char *id, Seat seat, int here);
/* Has the zone's handlers run once the action itself is done. `piece` may be NO_PIECE. */
void queue_handlers(Play *play, Trigger trigger, int zone, int piece);
/* Runs all that the action has set off, and all that that sets off. */
void run_consequences(Play *play);

/* keys.c */

/* To a piece, or with NO_PIECE to the game. */
void send_key(Context *context, int piece, Name key);
/* The place among the traits of the first <restrict> that stops the key; or their count. */
int restriction_of(Context *context, const Traits *traits, Name key);
/* Like begin_steps and finish_steps, for keys: what these move is not greeted. */
Context begin_keys(Play *play, Seat seat, int piece);
void finish_keys(Context *context);
/* Sends `moved` and the maps' keys to the pieces that the action has moved. */
void greet_arrivals(Play *play);
/* Whether a <restrict> keeps the seat from moving it by hand. */
bool is_held_fast(const Table *table, Seat seat, int piece);

/* turn.c */

/* Fills the zones, prepares the decks and runs the module's set-up. */
void set_up(Play *play);
/* Runs what comes between turns, and begins the next. */
void begin_turn(Play *play);
/* In place of the first: that turn and phase are under way, so none of their handlers runs. NO_SEAT
 * and NULL stand for the seat and the phase that would come first. */
void resume_turn(Play *play, int number, Seat active, const Phase *phase);
void end_turn(Play *play);
/* Where there are no phases, and after the last, this ends the turn. */
void end_phase(Play *play);
/* Who may end the phase or turn at hand. */
TurnOrder order_now(const Table *table);
/* Ends the game if a step or a vote has asked for that. Every action ends with it. */
void settle(Play *play);

/* ballots.c */

/* Whether the seat has answered the secret choice that is open. */
bool has_answered(const Table *table, Seat seat);
/* `given` is as the seat sent it; NULL takes its answer back. */
void answer_ballot(Play *play, Seat seat, const json_t *given);
/* Closes the secret choice, and runs its handlers, once all have answered. */
bool settle_ballot(Play *play);
/* What the seat is asked, with its answer so far; or a null. */
json_t *ballot_question(const Table *table, Seat seat);

/* piles.c */

/* Whether the pile's `accepts` lets the seat put the piece in. */
bool is_accepted(const Table *table, Seat seat, int piece, int zone);
/* Uncovers the new top of each pile that was turned face up. */
void show_tops(Play *play);
