/* Printing expressions in format 2. */
#pragma once

#include "modtool/upgrade/rewrite.h"

/* What is done with a value, which decides the conversions that it needs. */
typedef enum Purpose {
    AS_VALUE,
    AS_TEST,
    AS_NUMBER,   /* What is no number counts as 0. */
    AS_COMPARED, /* or added; as a number if it is one, and else as a text */
    AS_SHOWN,    /* by its title */
} Purpose;

/* How tightly an expression holds together. */
typedef enum Rank {
    RANK_OR,
    RANK_AND,
    RANK_NOT,
    RANK_COMPARISON,
    RANK_SUM,
    RANK_PRODUCT,
    RANK_SIGN,
    RANK_VALUE,
} Rank;

typedef struct Printer {
    Rewrite *rewrite;
    const Tag *tag;
    const char *source; /* as the author wrote it, whose quotes and brackets are kept */
    bool has_piece, has_bare_words, is_public, is_too_deep;
    Buffer text;
    int depth;
} Printer;

/* print.c */

void print(Printer *printer, const char *text);
void print_expression(Printer *printer, const Expression *expression, Purpose purpose);
/* In brackets, if it holds together less tightly than that. */
void print_ranked(Printer *printer, const Expression *expression, Purpose purpose, Rank least);
/* As a text with {gaps}. */
void print_text(Printer *printer, const Expression *text, Purpose purpose);
/* As the id of the pile or map that `op` finds by that title. */
void print_place(Printer *printer, const Expression *title, Operator op);
/* Whether some game has a zone whose content only some seats know. */
bool has_screens(const Rewrite *rewrite);
/* The part of a text that has only one; or else the text. */
const Expression *without_join(const Expression *text);

/* print_names.c */

bool is_plain_name(const char *name);
/* Without its seat, where the reference means that of the seat that acts. */
const char *id_as_meant(Printer *printer, const char *id, Reference reference);
/* Whatever reads a name: a built-in, variable, column, option or track, or get(). */
void print_name(Printer *printer, const Expression *name, Purpose purpose);
/* A text with {gaps} that names a variable. */
void print_variable_name(Printer *printer, const Expression *name);

/* conversions.c */

/* The expression without those of its outer conversions that change nothing for that purpose. */
const Expression *unconverted(const Rewrite *rewrite, const Expression *expression,
                              Purpose purpose);
/* The same for an operand of + or of a comparison. */
const Expression *unconverted_operand(const Rewrite *rewrite, const Expression *operation,
                                      const Expression *operand);
/* Whether a gap would show another text than its value. */
bool may_have_title(const Rewrite *rewrite, const Expression *expression);
/* Whether an option, a seat or a column may have that value. */
bool may_give(const Rewrite *rewrite, const Expression *expression, const char *text);
