/* The formulas of format 1: the expressions of its traits and effects. They name piles and maps by
 * their titles, and look only among variables. */
#include <string.h>

#include "engine/read/version1/version1.h"

static const Function functions[] = {
    {"count", OP_COUNT, "e", 1},
    {"sum", OP_WRAPPING_SUM, "ee", 2},
    {"size", OP_FIND_PILE, "e", 1},
    {"get", OP_GET_VARIABLE, "ee", 1},
    {"if", OP_IF, "eee", 3},
    {"stacked", OP_STACKED, "e", 1},
    {"sender", OP_SENDER, "e", 1},
    {"before", OP_BEFORE, "e", 1},
    {"join", OP_JOIN, "*", 0},
    {"min", OP_MIN, "ee", 2},
    {"max", OP_MAX, "ee", 2},
    {"abs", OP_ABS, "e", 1},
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
    {"substitute_first", OP_SUBSTITUTE_FIRST, "eee", 3},
    /* The rest are for the importer's drafts. */
    {"number", OP_NUMBER, "e", 1},
    {"round", OP_ROUND, "e", 1},
    {"floor", OP_FLOOR, "e", 1},
    {"ceiling", OP_CEILING, "e", 1},
    {"power", OP_POWER, "ee", 2},
    {"log", OP_LOG, "e", 1},
    {"sine", OP_SINE, "e", 1},
    {"arc_tangent", OP_ARC_TANGENT, "ee", 2},
    {"highest", OP_HIGHEST, "ee", 2},
    {"first", OP_FIRST, "ee", 2},
    {"carrier", OP_CARRIER, "e", 1},
    {"linked", OP_LINKED, "e", 1},
    {"distance", OP_DISTANCE, "eeee", 2},
    {"range", OP_RANGE, "eeee", 2},
    {0},
};

/* The built-in names of format 2 that the importer's drafts use. */
static bool find_in_drafts(const char *word, BuiltIn *which)
{
    static const struct {
        const char *word;
        BuiltIn which;
    } names[] = {{"@hider", AT_HIDER},       {"@names", AT_NAMES},     {"@amount", AT_AMOUNT},
                 {"@selected", AT_SELECTED}, {"@click_x", AT_CLICK_X}, {"@click_y", AT_CLICK_Y}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (same(names[i].word, word)) {
            *which = names[i].which;
            return true;
        }
    return false;
}

static Expression *read_name(Parser *parser, const char *word, bool is_bracketed)
{
    if (!is_bracketed &&
        (!word[strspn(word, "0123456789")] || same(word, "true") || same(word, "false")))
        return new_literal(parser, word);
    if (is_bracketed || *word != '@')
        return new_name(parser, OP_VARIABLE, word);
    Expression *node = new_name(parser, OP_BUILT_IN, word);
    if (!find_in_drafts(word, &node->built_in) &&
        !find_first_built_in(word, &node->built_in, &node->is_old))
        return parser_fail(parser, NULL, "%.40s is not built in", word);
    return was_a_title(node->built_in) ? new_conversion(parser, OP_TITLE, node) : node;
}

static Expression *finish(Parser *parser, Expression *node)
{
    if (node->op >= OP_COUNT && node->op <= OP_FIRST)
        node->reference.how = REFERS_TO_ALL;
    if (node->op != OP_FIND_PILE)
        return node;
    Expression *size = new_conversion(parser, OP_COUNT, NULL);
    size->reference = (Reference){REFERS_BY_ID, .id = node};
    return size;
}

const Dialect formula_dialect = {"_@", 0, functions, read_name, finish, NULL, NULL};
