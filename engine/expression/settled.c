/* What is known of an expression before play, from the options alone. */
#include "engine/expression/context.h"

bool is_settled(const Expression *expression)
{
    if (!expression)
        return true;
    Operator op = expression->op;
    for (const Expression *operand = expression->first; operand; operand = operand->next)
        if (!is_settled(operand))
            return false;
    return op == OP_LITERAL || op == OP_OPTION || (op >= OP_OR && op <= OP_UNEQUAL) ||
           (op >= OP_JOIN && op < OP_FIND_PILE) ||
           (op == OP_BUILT_IN && expression->built_in == AT_PLAYERS);
}

bool is_never(Context *context, const Expression *condition)
{
    if (condition && condition->op == OP_AND)
        return is_never(context, condition->first) || is_never(context, condition->first->next);
    return is_settled(condition) && !is_true(context, condition);
}
