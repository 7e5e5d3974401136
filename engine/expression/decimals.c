/* Arithmetic with fractions. A decimal is a text, so it is stored and shown like any other. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/expression/context.h"

enum {
    MAX_PLACES = 17
};

static double real_of(Value value)
{
    return value.is_number ? value.number : is_decimal(value) ? strtod(value.text, NULL) : 0;
}

static double bounded(double real)
{
    return isnan(real) ? 0 : fmax(-LARGEST_NUMBER, fmin(LARGEST_NUMBER, real));
}

/* With the fewest places that give the same number again, and at least one. */
static Value decimal(Context *context, double real)
{
    char text[MAX_PLACES + 16];
    real = fabs(real) < 1e-12 ? 0 : bounded(real);
    for (int places = 1; places <= MAX_PLACES; places++) {
        (void)snprintf(text, sizeof text, "%.*f", places, real);
        if (!charge_effort(context, 1) || strtod(text, NULL) == real)
            break;
    }
    return value_of_text(arena_string(&context->arena, text));
}

static Value whole(double real)
{
    return value_of_number((int)bounded(real));
}

bool needs_decimals(const Table *table, Operator op, Value first, Value second)
{
    if (op >= OP_ROUND && op <= OP_ARC_TANGENT)
        return true;
    if (op < OP_AT_MOST || op > OP_NUMBER || !(is_decimal(first) || is_decimal(second)) ||
        has_first_semantics(table))
        return false;
    Value other = is_decimal(first) ? second : first; /* With a text, these compare and join. */
    return op > OP_ADD || other.is_number || is_decimal(other) || !*other.text;
}

Value apply_to_decimals(Context *context, Operator op, Value first, Value second)
{
    double a = real_of(first), b = real_of(second);
    switch (op) {
    case OP_LESS:
    case OP_AT_LEAST:
        return value_of_truth((a < b) == (op == OP_LESS));
    case OP_MORE:
    case OP_AT_MOST:
        return value_of_truth((a > b) == (op == OP_MORE));
    case OP_ADD:
        return decimal(context, a + b);
    case OP_SUBTRACT:
        return decimal(context, a - b);
    case OP_MULTIPLY:
        return decimal(context, a * b);
    case OP_DIVIDE:
        return decimal(context, b != 0 ? a / b : 0);
    case OP_REMAINDER:
        return decimal(context, fmod(a, b));
    case OP_MIN:
        return decimal(context, fmin(a, b));
    case OP_MAX:
        return decimal(context, fmax(a, b));
    case OP_ABS:
        return decimal(context, fabs(a));
    case OP_POWER:
        return decimal(context, b == 0.5 ? sqrt(a) : pow(a, b));
    case OP_LOG:
        return decimal(context, log(a));
    case OP_SINE:
        return decimal(context, sin(a));
    case OP_ARC_TANGENT:
        return decimal(context, atan2(a, b));
    case OP_ROUND:
        return whole(floor(a + 0.5));
    case OP_FLOOR:
        return whole(floor(a));
    case OP_CEILING:
        return whole(ceil(a));
    default:
        return whole(a);
    }
}
