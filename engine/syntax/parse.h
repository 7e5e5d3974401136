/* The parser of expressions, and of texts with {expressions} in them. A dialect gives it the
 * spelling of names, the functions, and what they come to in the one tree. */
#pragma once

#include "engine/base/memory.h"
#include "engine/model/expression.h"

typedef struct Parser Parser;

typedef struct Function {
    const char *name;
    Operator op;
    /* A letter an operand: e is an expression, z a zone and w a word. With "*", any number. */
    const char *takes;
    int least;
} Function;

typedef struct Dialect {
    const char *name_signs; /* besides letters and digits */
    int most_nodes;         /* With a limit, evaluating costs nothing. 0 for none. */
    const Function *functions;
    /* What a word stands for. */
    Expression *(*word)(Parser *parser, const char *word, bool is_bracketed);
    /* What an operator or call comes to, once it has its operands. */
    Expression *(*finish)(Parser *parser, Expression *node);
    /* What follows "=" or "!=", where that is no ordinary operand; or NULL. May itself be NULL. */
    Expression *(*comparand)(Parser *parser, const Expression *left);
    /* What stands for a gap in a text, which players read if it `is_sentence`. May be NULL. */
    Expression *(*gap)(Parser *parser, Expression *content, bool is_sentence);
} Dialect;

/* Start from {dialect, arena}. */
struct Parser {
    const Dialect *dialect;
    Arena *arena;
    void *owner;                  /* for the dialect's functions */
    const char *trouble, *advice; /* the first error, or NULL */
    const char *at;
    int depth, nodes;
};

/* Format 2. Its names are looked up during play, until the module's reader resolves them. */
extern const Dialect current_dialect;

/* Both give a harmless tree after an error. */
Expression *parse_expression(Parser *parser, const char *text);
Expression *parse_text(Parser *parser, const char *text, bool is_sentence);

/* For dialects. */

Expression *new_node(Parser *parser, Operator op, Expression *first);
Expression *new_literal(Parser *parser, const char *text);
Expression *new_name(Parser *parser, Operator op, const char *name);
/* A node around `inner` that only converts it, and so costs nothing. */
Expression *new_conversion(Parser *parser, Operator op, Expression *inner);
/* Keeps the first error, stops the parser, and returns an empty text. `guess` may be NULL. */
Expression *parser_fail(Parser *parser, const char *guess, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Takes the sign if it comes next. */
bool take_sign(Parser *parser, const char *sign);
/* A name, a number, or any text in [brackets]. */
const char *take_word(Parser *parser, bool *is_bracketed);
