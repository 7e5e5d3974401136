/* The expressions of format 2. Names may hold "-", so a minus sign needs a space before it. */
#include <string.h>

#include "engine/base/words.h"
#include "engine/syntax/parse.h"

static const Function functions[] = {
    {"count", OP_COUNT, "ze", 1},
    {"sum", OP_SUM, "zee", 2},
    {"highest", OP_HIGHEST, "zee", 2},
    {"first", OP_FIRST, "zee", 2},
    {"pass", OP_PASS, "z", 1},
    {"public", OP_PUBLIC, "e", 1},
    {"as", OP_AS, "ee", 2},
    {"next", OP_NEXT, "e", 1},
    {"seats", OP_SEATS, "e", 1},
    {"answer", OP_ANSWER, "e", 1},
    {"answers", OP_ANSWERS, "e", 1},
    {"get", OP_GET, "ee", 1},
    {"number", OP_NUMBER, "e", 1},
    {"title", OP_TITLE, "e", 1},
    {"find-pile", OP_FIND_PILE, "e", 1},
    {"find-map", OP_FIND_MAP, "e", 1},
    {"find-zone", OP_FIND_ZONE, "e", 1},
    {"if", OP_IF, "eee", 3},
    {"stacked", OP_STACKED, "e", 1},
    {"sender", OP_SENDER, "e", 1},
    {"carrier", OP_CARRIER, "e", 1},
    {"linked", OP_LINKED, "e", 1},
    {"distance", OP_DISTANCE, "eeee", 2},
    {"range", OP_RANGE, "eeee", 2},
    {"adjacent", OP_ADJACENT, "ee", 2},
    {"before", OP_BEFORE, "e", 1},
    {"join", OP_JOIN, "*", 0},
    {"min", OP_MIN, "ee", 2},
    {"max", OP_MAX, "ee", 2},
    {"abs", OP_ABS, "e", 1},
    {"round", OP_ROUND, "e", 1},
    {"floor", OP_FLOOR, "e", 1},
    {"ceiling", OP_CEILING, "e", 1},
    {"power", OP_POWER, "ee", 2},
    {"log", OP_LOG, "e", 1},
    {"sine", OP_SINE, "e", 1},
    {"arc-tangent", OP_ARC_TANGENT, "ee", 2},
    {"random", OP_RANDOM, "ee", 2},
    {"length", OP_LENGTH, "e", 1},
    {"part", OP_PART, "eee", 2},
    {"find", OP_FIND, "ee", 2},
    {"replace", OP_REPLACE, "eee", 3},
    {"upper", OP_UPPER, "e", 1},
    {"lower", OP_LOWER, "e", 1},
    {"matches", OP_MATCHES, "ee", 2},
    {"pad", OP_PAD, "ee", 2},
    {"letters", OP_LETTERS, "e", 1},
    {"item", OP_ITEM, "eee", 3},
    {"substitute", OP_SUBSTITUTE, "eee", 3},
    {"substitute-first", OP_SUBSTITUTE_FIRST, "eee", 3},
    {0},
};

static Expression *built_in(Parser *parser, const char *word)
{
    Expression *node = new_name(parser, OP_BUILT_IN, word);
    if (find_built_in(word, &node->built_in, &node->is_old))
        return node;
    Guess guess = {.word = word + 1};
    for (BuiltIn which = 0; which < BUILT_IN_COUNT; which++)
        guess_consider(&guess, built_in_names[which]);
    return parser_fail(parser, guess.best ? arena_format(parser->arena, "@%s", guess.best) : NULL,
                       "%.40s is not built in", word);
}

static Expression *qualified(Parser *parser, const char *holder)
{
    bool is_bracketed, is_shared = same(holder, "shared");
    const char *word = take_word(parser, &is_bracketed);
    Expression *name = *word == '@' && !is_bracketed
                           ? built_in(parser, word)
                           : new_name(parser, is_shared ? OP_SHARED_NAME : OP_PIECE_NAME, word);
    if (is_shared || same(holder, "piece"))
        return name;
    Expression *of = new_name(parser, OP_OF, holder);
    of->first = name;
    return of;
}

static Expression *decimal(Parser *parser, const char *whole)
{
    int size = 1 + (int)strspn(parser->at + 1, "0123456789");
    const char *text = arena_format(parser->arena, "%s%.*s", whole, size, parser->at);
    parser->at += size;
    return is_decimal(value_of_text(text))
               ? new_literal(parser, text)
               : parser_fail(parser, NULL, "a decimal is written like 0.5");
}

static Expression *read_word(Parser *parser, const char *word, bool is_bracketed)
{
    if (!is_bracketed &&
        (!word[strspn(word, "0123456789")] || same(word, "true") || same(word, "false")))
        return *parser->at == '.' ? decimal(parser, word) : new_literal(parser, word);
    if (!is_bracketed && *word == '@')
        return built_in(parser, word);
    if (take_sign(parser, "."))
        return qualified(parser, word);
    Expression *name = new_name(parser, OP_NAME, word);
    name->is_bare = !is_bracketed;
    return name;
}

/* A test would count as 0, or be joined, without anyone noticing. */
static Expression *finish(Parser *parser, Expression *node)
{
    bool needs_numbers = (node->op >= OP_AT_MOST && node->op <= OP_ABS) || node->op == OP_SUM;
    for (const Expression *operand = node->first; needs_numbers && operand;
         operand = node->op == OP_SUM ? NULL : operand->next)
        if (is_test(operand))
            return parser_fail(parser, NULL, "a test is no number; write if(test, 1, 0)");
    const Expression *third = node->first && node->first->next ? node->first->next->next : NULL;
    if ((node->op == OP_DISTANCE || node->op == OP_RANGE) && third && !third->next)
        return parser_fail(parser, NULL, "this takes one point or two, each as x and y");
    if (node->op == OP_PASS && node->reference.how == REFERS_TO_ALL)
        return parser_fail(parser, NULL, "pass takes one deck");
    return node;
}

static Expression *fill_gap(Parser *parser, Expression *content, bool is_sentence)
{
    return is_sentence ? new_conversion(parser, OP_TITLE, content) : content;
}

const Dialect current_dialect = {"-_:@", 0, functions, read_word, finish, NULL, fill_gap};
