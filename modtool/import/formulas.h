/* VASSAL's expressions, formats and key strokes as formulas, texts and keys. What cannot be
 * translated goes into the account, and becomes an empty text or a test that fails. */
#pragma once

#include "modtool/import/import.h"

/* A first sign such as these chooses a colour in VASSAL's log. */
#define COLOUR_SIGNS "|!?~`"

/* In a `where`: the piece is the sender's mat, its cargo, or cargo of the same mat. */
#define SAME_MAT                                                                                   \
    "sender(join(MatID, CurrentMatID)) != '' and join(MatID, CurrentMatID) = "                     \
    "sender(join(MatID, CurrentMatID))"

/* beanshell.c. With `for_sender`, each $name$ is read from the piece that asks. */

const char *translate_beanshell(Import *import, const char *source, bool for_sender);

/* formats.c */

const char *quoted(Import *import, const char *words);
/* A property of ours, as a formula reads it. */
const char *variable(Import *import, const char *name);
/* A property of VASSAL's, which may be a built-in one. */
const char *property(Import *import, const char *name);
/* For names that are put together during play. */
void write_built_in_properties(Import *import);
const char *bracketed(Import *import, const char *formula);
const char *both(Import *import, const char *a, const char *b);
/* Whether it has neither $names$ nor an expression. */
bool is_plain(const char *format);
/* Of a text with $names$, whatever its braces. */
const char *formula_of_names(Import *import, const char *format, bool for_sender, bool *in_tag);
const char *formula_of(Import *import, const char *format);
/* Likewise, but `otherwise` for an empty one. */
const char *amount_of(Import *import, const char *format, const char *otherwise);
/* NULL for an empty one, as are the two below. */
const char *wording_of(Import *import, const char *format);
const char *condition_of(Import *import, const char *match, bool for_sender);
const char *plain_text(Import *import, const char *words);
/* The wording of a line of the log, or NULL for none. */
const char *report_wording(Import *import, const char *format);
void write_report(Import *import, const char *format, const char *when);

/* attachments.c. Each test is for a `where`, and an empty name means any attachment. */

const char *attachment_test(Import *import, const char *name);
/* `number` is a formula, which counts from 1. */
const char *attachment_numbered(Import *import, const char *name, const char *number);
/* NULL unless the name is ATTACHMENT_PROPERTY. */
const char *attached_property(Import *import, const char *name);

/* keys.c: all are NULL for no key. */

const char *key_of(Import *import, const char *stroke);
const char *keys_of(Import *import, const char *strokes);
/* The stroke of a letter, as old modules give it. */
const char *stroke_of_letter(Import *import, const char *letter, int modifiers);

typedef struct Command {
    const char *title, *stroke; /* as VASSAL has them */
    const char *more_keys, *when, *menu, *ask, *answer, *choices, *zone;
    /* Of a button: the key of a click, which other buttons with its hotkey do not get, and a
     * formula for who may click, if not all may. */
    const char *own_key, *owners;
    int form_columns;
    bool is_late;
} Command;

/* Opens an <on>, unless there is no key. */
bool open_command(Import *import, Command command);
/* Writes a <send> or <press> of the stroke, if it is one. */
void write_key(Import *import, const char *effect, const char *stroke);

/* broadcast.c */

typedef struct Broadcast {
    const char *stroke, *match, *target, *deck_count, *parameters; /* as VASSAL has them */
    const char *in, *where;
    bool is_quiet, is_mute; /* It suppresses the pieces' own reports, or sounds. */
} Broadcast;

void write_broadcast(Import *import, Broadcast broadcast);
/* Opens a <send> to the pieces that it reaches. `key` may be NULL. */
void open_broadcast(Import *import, const char *key, Broadcast broadcast);
const char *where_of(Import *import, Broadcast broadcast);
/* NULL unless the field `at` says that a trait has a range, which the next one gives. If the field
 * `fixed_at` is false, the one after that names a property that gives it. */
const char *range_test(Import *import, List fields, int at, int fixed_at);
/* The <set>s by which a command hands values to the pieces that it reaches. */
void write_parameters(Import *import, const char *parameters);

typedef struct Loop {
    bool repeats;
    const char *kind, *count, *while_match, *until_match, *before, *after;
    const char *index, *start, *step; /* `index` is NULL for none */
    bool is_shared;
} Loop;

void open_loop(Import *import, const Loop *loop);
void close_loop(Import *import, const Loop *loop);
