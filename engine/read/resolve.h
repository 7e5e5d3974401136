/* What the files that check names share. */
#pragma once

#include "engine/read/scopes.h"

typedef struct Check {
    Reader *reader;
    const Scope *scope;
    const Use *use;
} Check;

static inline bool has_name(const json_t *set, const char *name)
{
    return json_object_get(set, name);
}

/* resolve.c */

/* An error, or where the use is not strict a doubt. Returns the report that takes any advice. */
Report *object(const Check *check, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Says that `word` is no `what`, and which of the sets' names may be meant. They end with NULL. */
Report *object_to_unknown(const Check *check, const char *what, const char *word, ...);
/* Whether some piece has a property, column or variable that a bare name finds. */
bool is_piece_name(const Reader *reader, const char *name);

/* resolve_expressions.c */

/* Checks the names in a tree, and binds those that mean the same all through the game. */
void resolve_tree(const Check *check, Expression *tree, int available, bool needs_number);
