/* What the parts of the upgrade share. Every string belongs to the arena. */
#pragma once

#include <jansson.h>

#include "engine/base/words.h"
#include "engine/read/resolve.h"
#include "modtool/upgrade/markup.h"
#include "modtool/upgrade/upgrade.h"

/* What a name stands for, anywhere in the module. */
enum {
    IS_COLUMN = 1,      /* a property of a card, token or die */
    IS_IMPLIED = 2,     /* one that pieces have by themselves, such as their number */
    IS_GLOBAL = 4,      /* an option or a track */
    IS_OWN = 8,         /* a variable that some piece declares */
    IS_SET = 16,        /* one that a piece gets by <set> */
    IS_SHARED = 32,     /* a property of a game, map or region */
    IS_SET_ON_ANY = 64, /* The piece that gets it may be any. */
    IS_ANSWER = 128,
    IS_RIVAL = IS_COLUMN | IS_GLOBAL | IS_ANSWER, /* what only format 2 finds among variables */
    IS_VARIABLE = IS_OWN | IS_SET | IS_SHARED,
};

typedef struct Rewrite {
    Arena arena;
    const Module *module;
    UpgradeOptions options;
    Report *report;
    Markup markup;
    Reader reader;                  /* which parses the expressions again */
    Scope *scopes;                  /* the ids that each game has, and then those of all */
    const Scope *scope;             /* in which format 2 checks what is being rewritten */
    json_t *piece_keys, *game_keys; /* the hashes of those that are handled */
    json_t *names;                  /* name -> IS_ bits */
    json_t *new_names;              /* of the variables that must be called otherwise */
    json_t *prototypes;             /* id -> the names that it declares */
    Buffer remarks;
    const Game *game; /* that is being rewritten; NULL in the system */
    /* The games in which what is being rewritten may run; none if other modules bring their own. */
    const Game *games;
    int game_count;
    bool *is_at_hand;      /* for each kind, whether the expression at hand may be about it */
    bool borrows;          /* from another module, which stays as it is */
    bool computes_names;   /* with get() or a {gap} */
    bool copies_variables; /* from one piece to another, which takes only those that it declares */
    bool has_warned_of_backs;
    bool quotes_built_ins; /* so that get() may be given one */
} Rewrite;

#define FORMAT(rewrite, ...) arena_format(&(rewrite)->arena, __VA_ARGS__)

/* upgrade.c */

const char *value_in(Rewrite *rewrite, const Tag *tag, const char *name);
/* The same with its white space folded, as ids and titles are read. */
const char *word_in(Rewrite *rewrite, const Tag *tag, const char *name);
bool flag_in(Rewrite *rewrite, const Tag *tag, const char *name);
void set_if_changed(Rewrite *rewrite, Tag *tag, const char *name, const char *value);
const char *keep_buffer(Rewrite *rewrite, Buffer *buffer);
void warn(Rewrite *rewrite, const Tag *tag, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void note_public(Rewrite *rewrite, const Tag *tag);
void object_to(Rewrite *rewrite, const Tag *tag, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* names.c */

void survey_names(Rewrite *rewrite);
int meanings_of(const Rewrite *rewrite, const char *name);
/* In words, what else than a variable has that name. */
const char *rival_of(const Rewrite *rewrite, const char *name);
/* What a variable is called in format 2. */
const char *current_name(const Rewrite *rewrite, const char *name);
/* Whether, in format 2, some piece has a variable or a column of that name. */
bool is_in_pieces(const Rewrite *rewrite, const char *name);
/* `keys` is one of the rewrite's two sets. */
bool is_handled(const json_t *keys, const char *key);
/* The piece, prototype or game for which an effect runs; NULL where that may be any piece. */
Tag *holder_of(const Tag *tag);
/* Whether format 2 has a piece at hand for that attribute of a trait or an effect. */
bool has_piece_at_hand(const Rewrite *rewrite, const Tag *tag, const char *name);
/* Whether every piece that has the traits in `holder` declares that variable. */
bool declares(Rewrite *rewrite, const Tag *holder, const char *name);

/* places.c. Each answer holds in all of the rewrite's games. */

/* The id of the one seat, map or pile (as `which` says) that has the title; or NULL. */
const char *id_with_title(const Rewrite *rewrite, BuiltIn which, Value title);
bool titles_are_distinct(const Rewrite *rewrite, BuiltIn which);
/* The id that find-pile, find-map or find-zone always gives for the text; or NULL. */
const char *id_found(const Rewrite *rewrite, Operator op, const char *text);
/* Whether some game has such a pile or map, or a game of another module may. */
bool is_ever_found(const Rewrite *rewrite, Operator op, const char *text);
/* Whether that function gives every pile or map for its own title. */
bool finds_by_title(const Rewrite *rewrite, Operator op, BuiltIn which);

/* expressions.c */

/* How format 1 reads an attribute. */
typedef enum Reading {
    STEP_TEST,
    STEP_NUMBER,
    STEP_VALUE,
    STEP_TEXT,
    FORMULA_TEST,
    FORMULA_NUMBER,
    FORMULA_VALUE,
    FORMULA_TEXT, /* for players to read */
    FORMULA_ID,
    FORMULA_VARIABLE,
    FORMULA_PILE,
    FORMULA_MAP,
    FORMULA_ZONE,
} Reading;

/* The attribute in format 2; NULL if it is not there. A NULL name means the element's text. */
const char *rewritten(Rewrite *rewrite, const Tag *tag, const char *name, Reading reading);
void rewrite_in(Rewrite *rewrite, Tag *tag, const char *name, Reading reading);

/* print.c */

const char *in_quotes(Rewrite *rewrite, const char *text);
/* An expression that gives the text, and a text with {gaps} that does. */
const char *as_literal(Rewrite *rewrite, const char *text);
const char *as_text(Rewrite *rewrite, const char *text);

/* steps.c, effects.c, system.c, game.c */

void rewrite_step(Rewrite *rewrite, Tag *tag);
void rewrite_steps(Rewrite *rewrite, Tag *parent);
void rewrite_effects(Rewrite *rewrite, Tag *parent);
void rewrite_scenario(Rewrite *rewrite, Tag *scenario);
/* Writes an id that nothing has as {'id'}, which format 2 does not check. */
void excuse_unknown(Rewrite *rewrite, Tag *tag, const char *name, const char *id, const char *why);
/* Of a piece, a map or a game. */
void rewrite_trait(Rewrite *rewrite, Tag *tag);
void rewrite_system(Rewrite *rewrite, Tag *system);
void rewrite_game(Rewrite *rewrite, Tag *game);

/* tools.c */

bool is_tool(const Tag *tag);
void rewrite_tool(Rewrite *rewrite, Tag *tag);
