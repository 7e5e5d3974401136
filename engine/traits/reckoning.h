/* Working out formulas and running effects. Only engine/traits/ includes this. */
#pragma once

#include "engine/base/words.h"
#include "engine/traits/traits.h"

enum {
    MAX_TEXT = 4000,
    MAX_PICTURES = 100, /* of a report */
    MAX_CHAIN = 64,     /* keys that send keys */
};

/* A report that waits for the end of the action, when it is known who has seen its piece. */
typedef struct Remark {
    const char *text;
    int piece; /* that it tells of, or NO_PIECE */
    Audience audience;
    int32_t *kinds; /* that it pictures */
    int kind_count;
    bool is_sound; /* then `text` is its file */
    struct Remark *next;
} Remark;

typedef struct Reckoning {
    const Table *table;
    Play *play; /* NULL where nothing may change */
    Seat seat;
    const char *answer;
    Name key;    /* that is being obeyed */
    Arena arena; /* for every text that is worked out */
    int effort, depth;
    int piece, sender; /* or NO_PIECE */
    Cell cell;         /* these two while a place is being named */
    const char *spot;
    bool has_read_piece, has_read_others;
    bool looks_back; /* at the properties that pieces had before the action */
    Remark *remarks, *last_remark;
    Haul haul; /* the latest pieces that went the same way, which make one line */
    int haul_from, haul_to;
} Reckoning;

/* formulas.c */

Reckoning reckoning_for(const Table *table, Play *play, Seat seat, int piece);
/* False once too much was done; the play, if any, has then failed. */
bool exert(Reckoning *reckoning, int effort);
/* Empty for NULL. */
Value work_out(Reckoning *reckoning, const Formula *formula);
const char *spelt(Reckoning *reckoning, Value value);
const char *words_for(Reckoning *reckoning, const Formula *formula);
int number_for(Reckoning *reckoning, const Formula *formula, int otherwise);
/* True for NULL. */
bool is_so(Reckoning *reckoning, const Formula *formula);
/* Tests `where` on another piece, for the one at hand. */
bool meets(Reckoning *reckoning, int piece, const Formula *where);
Value truth(bool is_true);

/* functions.c */

/* Takes over the buffer, and cuts it to MAX_TEXT. */
Value keep_text(Reckoning *reckoning, Buffer *text);
Value apply_function(Reckoning *reckoning, Function function, const Value *operands, int count);

/* atlas.c */

/* `at` is on the table. A piece in a pile is on the map under the pile. */
typedef struct Whereabouts {
    int zone;
    const Map *map; /* or NULL */
    Point at;
} Whereabouts;

Whereabouts whereabouts(const Table *table, int zone, Point at);
Whereabouts whereabouts_of(const Table *table, int piece);
/* Whether the options call for its <layout>. */
bool region_exists(const Table *table, const Region *region);
/* The region there, or with `wants_board` the board; or NULL. */
const Region *region_at(const Table *table, Whereabouts where, bool wants_board);
const char *place_name(Reckoning *reckoning, Whereabouts where);
/* These go by title or id. */
const Map *map_called(const Table *table, const char *name);
int pile_called(const Table *table, const char *name);
const Region *region_called(const Table *table, const Map *map, const char *name, bool wants_board);
bool find_named_place(Reckoning *reckoning, const Map *map, const char *name, Point *at);

/* properties.c */

/* `in` names a map or region, or is NULL. */
Value property_value(Reckoning *reckoning, Name name, const char *in);
Value built_in_value(Reckoning *reckoning, BuiltIn which, bool is_old);
void set_shared(Reckoning *reckoning, Name name, const char *in, const char *text);
void set_own(Play *play, int piece, Name name, const char *text);
/* NULL where the piece has not set it. */
const char *own_note(const Table *table, int piece, const char *name);
void copy_notes(Play *play, int from, int to);
/* In a hand, where nothing lies face down, a piece only remembers it. */
bool is_masked(const Table *table, int piece);
void set_mask(Play *play, int piece, bool is_on, Seat owner);
/* Whether the two lie in one stack or pile. */
bool lie_together(const Table *table, int piece, int other);

/* effects.c, journeys.c, piles.c, keys.c */

void run_effects(Reckoning *reckoning, const Effect *effect);
void effect_go(Reckoning *reckoning, const Effect *effect);
void effect_make(Reckoning *reckoning, const Effect *effect);
void effect_delete(Reckoning *reckoning, const Effect *effect);
void effect_shuffle(Reckoning *reckoning, const Effect *effect);
void effect_flip(Reckoning *reckoning, const Effect *effect);
void effect_reverse(Reckoning *reckoning, const Effect *effect);
/* A Dummy heeds no key. So where the top cards of a deck are called for, it is drawn first. */
void draw_watched_top(Reckoning *reckoning, int zone, const Formula *where);
/* Draws the watched cards that alone lie on a piece which is about to be taken from its deck.
 * False if their steps have moved the piece. */
bool draw_down_to(Reckoning *reckoning, int piece);
void set_off_top(Reckoning *reckoning, int zone);
/* Whether it lies in a deck that has an <on-draw> for it. */
bool is_watched(const Table *table, int piece);
int depth_without_watched(const Table *table, int piece);
/* Moves a piece for an effect, and notes that for the log. */
void carry(Reckoning *reckoning, int piece, Spot to);
void effect_gather(Reckoning *reckoning, const Effect *effect);
void say_haul_so_far(Reckoning *reckoning);
/* To a piece, or with NO_PIECE to the game. */
void send_key(Reckoning *reckoning, int piece, Name key);
/* Runs the <set>s of a <send> or <make> for the piece that is about to get its key. */
void hand_over(Reckoning *reckoning, int piece, const Effect *settings);
/* What the menu calls the key that is being obeyed. */
const char *title_of_command(Reckoning *reckoning);
Name name_of_text(const char *text);
bool has_key(const Trait *trait, Name key);
const Traits *traits_of(const Table *table, int piece);
/* The place among the traits of the first <restrict> that stops the key; or their count. */
int restriction_of(Reckoning *reckoning, const Traits *traits, Name key);
