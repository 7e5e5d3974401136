/* An action as a seat sent it. Its fields are read here, and anything wrong fails the play with a
 * reason that depends on nothing hidden from that seat. */
#pragma once

#include "engine/play/handlers.h"

enum {
    MAX_BATCH = 200 /* parts of one action, and pieces that it says are selected */
};

typedef struct Request {
    Play *play;
    const Table *table;
    Seat seat;
    const json_t *fields;
} Request;

bool has_field(const Request *request, const char *name);
bool field_is_true(const Request *request, const char *name);
/* `otherwise` where the field is absent. */
int field_number(Request *request, const char *name, int least, int most, int otherwise);
/* The index in `words`, which ends with NULL; 0 where the field is absent. */
int field_word(Request *request, const char *name, const char *const *words);

/* These return -1 after failing the play. */
int field_zone(Request *request, const char *name);
int field_track(Request *request, const char *name);
Seat field_other_seat(Request *request, const char *name);
/* A piece that the seat can follow, by its handle. */
int field_any_piece(Request *request, const char *name);
/* The same, unless it belongs to another seat. */
int field_piece(Request *request, const char *name);
/* Distinct pieces. The caller frees the list, which is empty after a failure. */
int32_t *field_pieces(Request *request, const char *name, int *count);

/* Fails the play unless the seat may do that to the zone by hand. False for NONE. */
bool may(Request *request, ZoneUse use, int zone);
/* Fails the play if the piece belongs to another seat. True for NO_PIECE. */
bool may_handle(Request *request, int piece);
bool sees(const Request *request, int piece);
/* A string of at most that many characters, none of them a control character. */
bool is_line(const json_t *line, size_t most);

/* One function an action. */

/* act_votes.c */
enum {
    MAX_PLAYER_NAME = 40
};

void act_join(Request *request);
void act_start(Request *request);
void act_end_turn(Request *request);
void act_finish(Request *request);
void start_when_full(Play *play);
/* To move on is to decline the others' offers of a draw. */
void withdraw_offers(Play *play, Seat mover);

/* act_rules.c */
void act_play(Request *request);
void act_resign(Request *request);
void act_bot(Request *request);
void act_tick(Request *request);
void act_clock(Request *request);

/* act_moves.c */
void act_draw(Request *request);
void act_deal(Request *request);
void act_move(Request *request);
void act_discard(Request *request);
void act_remove(Request *request);
void act_gather(Request *request);
void act_stack(Request *request);
/* Reads `to`, `at`, `x`, `y` and `face`. */
Spot field_spot(Request *request);
/* Whether the zone accepts the piece. */
bool admits(Request *request, int piece, int zone);
/* Moves a piece that the seat follows, or with NO_PIECE the top card of `from`, and says so. */
void move_by_hand(Request *request, int piece, int from, Spot to);

/* act_pieces.c */
void act_slide(Request *request);
void act_flip(Request *request);
void act_rotate(Request *request);
void act_spin(Request *request);
void act_roll(Request *request);
void act_set_track(Request *request);

/* act_hands.c */
void act_reveal(Request *request);
void act_show(Request *request);
void act_pass(Request *request);
void act_take(Request *request);
void act_choose(Request *request);
/* Lays the secret choices face up once every seat with cards has made one. */
void settle_choices(Play *play);

/* act_piles.c */
void act_shuffle(Request *request);
void act_cut(Request *request);
void act_reshuffle(Request *request);
void act_look(Request *request);
void act_search(Request *request);
void act_arrange(Request *request);
void act_put_back(Request *request);

/* act_traits.c */
void act_command(Request *request);
void act_use(Request *request);
void act_make(Request *request);
void act_load(Request *request);
void act_measure(Request *request);
/* Fails the play if it has uncovered what another seat keeps hidden on a map. */
void guard_secrets_of_others(Request *request);

/* act_proposals.c */
void act_propose(Request *request);
void act_answer(Request *request);
void act_unseat(Request *request);
void act_close(Request *request);
void act_rematch(Request *request);

/* act_talk.c */
void act_chat(Request *request);
/* A watcher's line of chat, which the host passes on. */
void act_remark(Request *request);
void act_sketch(Request *request);
void act_erase(Request *request);

/* act_notes.c */
void act_note(Request *request);
void act_reveal_note(Request *request);
void act_delete_note(Request *request);

/* undo.c */
void act_undo(Request *request);
/* Takes back the latest action of the person at `seat`, and all since. */
void take_back(Play *play, Seat seat);
void say_undo_is_asked(Play *play, Seat seat);
/* Marks the action as one that can be taken back, unless only its own seat can tell it happened.
 * What the module's steps did may be a secret, so such an action always can. */
void leave_undo_entry(Play *play, bool by_module);
