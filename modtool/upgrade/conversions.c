/* The reader of format 1 converts values wherever the two formats might differ. Most of these
 * conversions change nothing in the module at hand, and an author would not write them. */
#include "modtool/upgrade/print.h"

static const Option *option_read(const Rewrite *rewrite, const Expression *expression)
{
    return expression->op == OP_OPTION ? &rewrite->game->options[expression->reference.index]
                                       : NULL;
}

/* With `may_lack`, pieces that do not have the column do not count. */
static bool is_column_of_numbers(const Rewrite *rewrite, const Expression *read, bool may_lack)
{
    for (int i = 0; read->op == OP_PROPERTY && i < rewrite->module->kind_count; i++) {
        const Property *property = property_named(&rewrite->module->kinds[i], read->name);
        if (property ? !property->value.is_number : !may_lack && rewrite->is_at_hand[i])
            return false;
    }
    return read->op == OP_PROPERTY;
}

static bool is_number(const Rewrite *rewrite, const Expression *expression)
{
    const Expression *first = expression->first;
    const Option *option = option_read(rewrite, expression);
    Operator op = expression->op;
    BuiltIn which = expression->built_in;
    for (int i = 0; option && i < option->choice_count; i++)
        if (!option->choices[i].value.is_number)
            return false;
    switch (op) {
    case OP_LITERAL:
        return expression->literal.is_number;
    case OP_BUILT_IN:
        return which == AT_PLAYERS || which == AT_SEAT_NUMBER || which == AT_TURN ||
               which == AT_INDEX || which == AT_ROLLED;
    case OP_PROPERTY:
        return is_column_of_numbers(rewrite, expression, false);
    case OP_IF:
        return is_number(rewrite, first->next) && is_number(rewrite, first->next->next);
    case OP_ADD:
        return is_number(rewrite, first->next) && is_number(rewrite, first);
    default:
        return option || op == OP_TRACK || (op >= OP_COUNT && op <= OP_PASS && op != OP_FIRST) ||
               (op >= OP_SUBTRACT && op <= OP_NUMBER);
    }
}

bool may_give(const Rewrite *rewrite, const Expression *expression, const char *text)
{
    const Option *option = option_read(rewrite, expression);
    bool gives = false;
    for (int i = 0; option && i < option->choice_count; i++)
        gives |= same(option->choices[i].value.text, text);
    if (expression->op == OP_BUILT_IN && expression->built_in == AT_SEAT)
        return rewrite->game && seat_called(rewrite->game, text) != NONE;
    for (int i = 0; expression->op == OP_PROPERTY && i < rewrite->module->kind_count; i++) {
        const Property *property = property_named(&rewrite->module->kinds[i], expression->name);
        gives |= property && same(property->value.text, text);
    }
    return gives;
}

/* In format 1's steps the word "false" is true. */
static bool may_be_false_word(const Rewrite *rewrite, const Expression *expression)
{
    const Expression *first = expression->first;
    return expression->op == OP_IF
               ? may_be_false_word(rewrite, first->next) ||
                     may_be_false_word(rewrite, first->next->next)
               : same(literal_text(expression), "false") || may_give(rewrite, expression, "false");
}

bool may_have_title(const Rewrite *rewrite, const Expression *expression)
{
    const Expression *first = expression->first;
    const Option *option = option_read(rewrite, expression);
    for (int i = 0; option && i < option->choice_count; i++)
        if (!same(option->choices[i].title, option->choices[i].value.text))
            return true;
    if (expression->op == OP_IF)
        return may_have_title(rewrite, first->next) || may_have_title(rewrite, first->next->next);
    return expression->op == OP_BUILT_IN && was_a_title(expression->built_in);
}

static bool is_one_if_true(const Expression *expression)
{
    const Expression *test = expression->first;
    return expression->op == OP_IF && same(literal_text(test->next), "1") &&
           same(literal_text(test->next->next), "0");
}

const Expression *unconverted(const Rewrite *rewrite, const Expression *expression, Purpose purpose)
{
    const Expression *inner = expression->first;
    bool is_needless =
        expression->op == OP_NUMBER
            ? expression->is_free && (purpose == AS_NUMBER || is_number(rewrite, inner))
        : expression->op == OP_PRESENT ? purpose == AS_TEST && !may_be_false_word(rewrite, inner)
        : expression->op == OP_TITLE
            ? purpose == AS_SHOWN ||
                  (!may_have_title(rewrite, inner) && inner->op != OP_GET_VARIABLE)
            : purpose == AS_TEST && is_one_if_true(expression) && expression->is_free;
    return is_needless ? unconverted(rewrite, inner, purpose) : expression;
}

/* An empty text adds nothing to a number, and is less than every number, as 0 is than most. */
static bool takes_empty_as_zero(const Rewrite *rewrite, const Expression *operation,
                                const Expression *other)
{
    bool is_left = other != operation->first;
    Operator op = operation->op;
    other = unconverted(rewrite, other, AS_NUMBER);
    if (op == OP_ADD || other->op != OP_LITERAL)
        return op == OP_ADD && is_number(rewrite, other);
    bool parts_zero_from_more = is_left == (op == OP_MORE || op == OP_AT_MOST);
    return other->literal.is_number && other->literal.number >= !parts_zero_from_more;
}

const Expression *unconverted_operand(const Rewrite *rewrite, const Expression *operation,
                                      const Expression *operand)
{
    const Expression *other = operand == operation->first ? operand->next : operation->first;
    bool is_needless = operand->op == OP_NUMBER &&
                       is_column_of_numbers(rewrite, operand->first, true) &&
                       takes_empty_as_zero(rewrite, operation, other);
    return is_needless ? operand->first : operand;
}
