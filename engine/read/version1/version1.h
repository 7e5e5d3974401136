/* Format 1, which has two dialects and two sets of steps, and an element for each kind of handler.
 * All of it is read into the model of format 2. */
#pragma once

#include "engine/read/reader.h"
#include "engine/syntax/parse.h"

/* formulas.c */

extern const Dialect formula_dialect;

/* expressions.c. The parser's owner is a Site. */

typedef struct Site {
    Reader *reader;
    const xmlNode *node;
    int available;
} Site;

extern const Dialect expression_dialect;

/* Makes a tree of that dialect give a test, a number or a value. */
Expression *convert_first(Parser *parser, Expression *node, AttributeType wanted);

/* steps.c */

/* The row of the table of steps that an element of format 1 is read into, or NULL. */
const StepKind *first_step_kind(const Reader *reader, const xmlNode *node);
/* What that element calls an attribute of its row; NULL where it has none such. */
const char *first_attribute_name(const Reader *reader, const xmlNode *node, const char *name);
/* Gives the step what its element means besides its attributes. */
void finish_first_step(Reader *reader, const xmlNode *node, Step *step);

/* handlers.c */

/* Reads a child of a game, turn or deck if it is a handler. `zone` is the deck, or NONE. */
void read_first_handler(Reader *reader, const xmlNode *node, int zone, int instances);
/* The attributes on-put and on-last. */
void read_first_signals(Reader *reader, const xmlNode *node, ZonePlan *zone);
/* The attributes ask, answer and choices. */
void read_first_question(Reader *reader, const xmlNode *node, Handler *handler);
/* Keeps, for the games that began so, the decks that only the first seat had whole. */
void keep_first_decks(Reader *reader, const xmlNode *game);
