/* Running the steps that a module declares. */
#pragma once

#include "engine/expression/places.h"
#include "engine/play/play.h"
#include "engine/play/step_table.h"

/* step_table.c */

void run_steps(Context *context, Steps steps);
/* Runs them with another piece at hand, of which the present one is the sender. */
void run_steps_for(Context *context, int piece, Steps steps);

/* For the files that implement steps. */

void step_fail(Context *context, const Step *step, const char *what);
void step_fail_unknown(Context *context, const Step *step, const char *what, const char *id);
/* The zone named, or with no name the handler's own. NONE after failing the play, and where an
 * expression gives no name. */
int step_zone(Context *context, const Step *step, Reference reference);

/* The kind that it names. NONE as for a zone. */
int step_piece(Context *context, const Step *step);

/* What a step works on. The caller frees `pieces`. */
typedef struct Subjects {
    int zone;
    int32_t *pieces;
    int count;
} Subjects;

/* step_pieces.c. With no zone named: the pieces that it selects from `otherwise`, or else the piece
 * at hand, or else everything in the handler's own zone. */
Subjects subjects_of(Context *context, const Step *step, int otherwise);

/* landing.c */

/* Where the step puts pieces; `otherwise` serves if it does not say. False where that is nowhere.
 * `title` gets that of the region or place, or NULL. */
bool find_landing(Context *context, const Step *step, Reference otherwise, Spot *spot,
                  const char **title);

/* movement.c */

/* Moves a piece as it lies, and notes that for the log. */
void carry(Context *context, int piece, Spot to);
void say_pieces_so_far(Context *context);

/* piles.c */

/* A Dummy heeds no key. So where the top cards of a deck are called for, it is drawn first. */
void draw_watched_top(Context *context, int zone, const Expression *where);
/* Draws the watched cards that alone lie on a piece which is about to be taken from its deck.
 * False if their steps have moved the piece. */
bool draw_down_to(Context *context, int piece);
void set_off_top(Context *context, int zone);

/* step_words.c */

/* Says the line to those who know all that the context has read. */
void say_as_known(Context *context, Line line, const char *text);
/* The same, about a point of the table that all who get the line may know. */
void say_at(Context *context, Line line, const char *text, Point spot);
/* Says the lines that waited to learn who sees their piece. */
void release_lines(Context *context);

/* One function a step. */

typedef void StepFunction(Context *context, const Step *step);

/* step_piles.c */
StepFunction step_shuffle, step_cut, step_reverse, step_split, step_insert, step_stack;
StepFunction step_prepare, step_next_deck, step_end_deck, step_flip_pile;
/* step_sort.c */
StepFunction step_sort;
/* piles.c */
StepFunction step_gather;
/* step_pieces.c */
StepFunction step_move, step_draw, step_deal, step_set_aside, step_redraw, step_flip, step_reveal;
StepFunction step_roll;
/* step_place.c */
StepFunction step_place, step_clear;
/* movement.c */
StepFunction step_go, step_make, step_delete;
/* step_state.c */
StepFunction step_set, step_turn, step_mask, step_cloak, step_own;
/* carriers.c, trails.c, step_select.c, step_links.c */
StepFunction step_mount, step_clear_trail, step_select, step_deselect, step_link, step_unlink;
/* step_keys.c */
StepFunction step_send, step_press;
/* step_words.c */
StepFunction step_say, step_sound, step_require, step_end_game;
/* step_flow.c */
StepFunction step_if, step_repeat, step_call, step_for_each_seat, step_for_each_piece, step_with;
StepFunction step_activate, step_resume, step_next_phase, step_end_turn;
/* clocks.c */
StepFunction step_clock;
/* ballots.c */
StepFunction step_choose;
