#include "engine/model/expression.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"

Value value_of_text(const char *text)
{
    Value value = {.text = text};
    value.is_number = parse_int(text, &value.number);
    return value;
}

Value value_of_id(const char *id, const char *title)
{
    Value value = value_of_text(id);
    value.title = title;
    return value;
}

Value value_of_number(int number)
{
    return (Value){.number = number, .is_number = true};
}

Value value_of_truth(bool is_true)
{
    return (Value){.text = is_true ? "true" : "false"};
}

bool is_decimal(Value value)
{
    if (value.is_number || !value.text)
        return false;
    const char *digits = value.text + (*value.text == '-');
    size_t whole = strspn(digits, "0123456789");
    if (whole > 9 || digits[whole] != '.')
        return false;
    size_t fraction = strspn(digits + whole + 1, "0123456789");
    return fraction > 0 && !digits[whole + 1 + fraction];
}

Value whole_if_exact(Value value)
{
    return is_decimal(value) && ends_with(value.text, ".0")
               ? value_of_number((int)strtol(value.text, NULL, 10))
               : value;
}

bool values_equal(Value a, Value b)
{
    if (a.is_number != b.is_number) {
        a = whole_if_exact(a);
        b = whole_if_exact(b);
    }
    return a.is_number && b.is_number ? a.number == b.number : same(a.text, b.text);
}

bool value_is_true(Value value)
{
    return value.is_number ? value.number != 0 : *value.text && !same(value.text, "false");
}

Name name_of_text(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3;
    return (Name)((hash ^ hash >> 58) & ((1ULL << 58) - 1)) | 1;
}

const char *const built_in_names[BUILT_IN_COUNT] = {
    "map",    "board",   "region", "place",         "x",        "y",       "pile",        "zone",
    "id",     "title",   "set",    "serial",        "depth",    "stack",   "angle",       "side",
    "masked", "cloaked", "hider",  "owner",         "selected", "seat",    "seat-number", "players",
    "column", "row",     "spot",   "player",        "answer",   "command", "click-x",     "click-y",
    "turn",   "phase",   "active", "between-turns", "index",    "rolled",  "names",       "amount",
};

static bool find_spelt(const char *word, const char *old, BuiltIn *which, bool *is_old)
{
    *is_old = starts_with(word, old);
    for (*which = 0; *word == '@' && *which < (*is_old ? AT_ID : BUILT_IN_COUNT); ++*which)
        if (same(built_in_names[*which], word + (*is_old ? strlen(old) : 1)))
            return true;
    return false;
}

bool find_built_in(const char *word, BuiltIn *which, bool *is_old)
{
    return find_spelt(word, "@old-", which, is_old);
}

bool find_first_built_in(const char *word, BuiltIn *which, bool *is_old)
{
    return find_spelt(word, "@old_", which, is_old) && *which <= AT_TURN && *which != AT_ZONE &&
           *which != AT_SET && *which != AT_SIDE && *which != AT_OWNER && *which != AT_HIDER &&
           *which != AT_SEAT_NUMBER && *which != AT_PLAYERS && *which != AT_SELECTED &&
           *which != AT_CLICK_X && *which != AT_CLICK_Y;
}

bool was_a_title(BuiltIn which)
{
    return which == AT_MAP || which == AT_PLACE || which == AT_PILE || which == AT_SEAT ||
           which == AT_HIDER;
}

bool is_test(const Expression *expression)
{
    Operator op = expression->op;
    BuiltIn which = expression->built_in;
    return op == OP_OR || op == OP_AND || op == OP_NOT || op == OP_EQUAL || op == OP_UNEQUAL ||
           (op >= OP_AT_MOST && op <= OP_MORE) || op == OP_PRESENT || op == OP_MATCHES ||
           (op == OP_PUBLIC && is_test(expression->first)) ||
           (op == OP_BUILT_IN && (which == AT_MASKED || which == AT_CLOAKED ||
                                  which == AT_SELECTED || which == AT_BETWEEN_TURNS));
}

const char *literal_text(const Expression *expression)
{
    return expression && expression->op == OP_LITERAL ? expression->literal.text : NULL;
}
