/* The operators and functions whose operands are evaluated first. */
#include <stdlib.h>
#include <string.h>

#include "engine/expression/places.h"

Value saturated(int64_t value)
{
    return value_of_number((int)(value > LARGEST_NUMBER    ? LARGEST_NUMBER
                                 : value < -LARGEST_NUMBER ? -LARGEST_NUMBER
                                                           : value));
}

static int compare(Context *context, Value a, Value b)
{
    return a.is_number && b.is_number ? (a.number > b.number) - (a.number < b.number)
                                      : strcmp(to_text(context, a), to_text(context, b));
}

static Value get(Context *context, Operator op, const char *name, const char *in)
{
    BuiltIn which;
    bool is_old;
    if (!(op == OP_GET ? find_built_in : find_first_built_in)(name, &which, &is_old))
        return look_up(context, op == OP_GET ? OP_NAME : OP_VARIABLE, name_of_text(name), in);
    Value value = built_in_value(context, which, is_old);
    return op == OP_GET_VARIABLE && value.title ? value_of_text(value.title) : value;
}

static Value roll(Context *context, int64_t low, int64_t high)
{
    Play *play = context->play;
    if (!play || high <= low)
        return saturated(low);
    play->swayed_by_luck = true;
    return saturated(low + play->roll(play, saturated(high - low + 1).number));
}

static Value find_by_title(const Table *table, Operator op, const char *title)
{
    int pile = op == OP_FIND_MAP ? NONE : pile_called(table, title);
    const Map *map = op == OP_FIND_PILE || pile != NONE ? NULL : map_called(table, title, true);
    return pile != NONE ? value_of_zone(table, pile)
           : map        ? value_of_id(map->id, map->title)
                        : EMPTY_VALUE;
}

static Value next_seat(const Table *table, const char *id)
{
    Seat seat = table_seat_named(table, id);
    return value_of_seat(table, seat == NO_SEAT ? NO_SEAT : table_next_seat(table, seat));
}

static Value own_zone(Context *context, Value id)
{
    int zone = zone_meant(context, zone_reference(context->table->game, to_text(context, id)));
    return zone == NONE ? id : value_of_zone(context->table, zone);
}

static Value vote_of(Context *context, Seat seat)
{
    if (!context->votes || seat == NO_SEAT)
        return EMPTY_VALUE;
    depend_on(context, context->votes_are_secret ? audience_of(seat) : EVERYONE);
    return context->votes[seat].value;
}

static Value count_votes(const Context *context, Value value)
{
    int count = 0;
    for (Seat seat = 0; context->votes && seat < context->table->seat_count; seat++) {
        count += values_equal(context->votes[seat].value, value);
        if (context->votes[seat].piece != NO_PIECE)
            note_published(context->table, context->votes[seat].piece);
    }
    return value_of_number(count);
}

/* A link tells which pieces these are, as their serial numbers would. */
static Value find_link(Context *context, const char *link)
{
    int from = context->focus.sender, to = context->focus.piece;
    if (from == NO_PIECE || to == NO_PIECE)
        return value_of_number(0);
    int number = link_number(context->table, link, from, to);
    depend_on_face(context, from);
    if (number > 0)
        depend_on_face(context, to);
    return value_of_number(number);
}

Value apply_function(Context *context, Operator op, const Value *operands, int count)
{
    Value first = operands[0], second = operands[1];
    if (needs_decimals(context->table, op, first, second))
        return apply_to_decimals(context, op, first, second);
    int64_t a = first.is_number ? first.number : 0, b = second.is_number ? second.number : 0;
    switch (op) {
    case OP_LESS:
    case OP_AT_LEAST:
        return value_of_truth((compare(context, first, second) < 0) == (op == OP_LESS));
    case OP_MORE:
    case OP_AT_MOST:
        return value_of_truth((compare(context, first, second) > 0) == (op == OP_MORE));
    case OP_ADD:
        return first.is_number && second.is_number ? saturated(a + b)
                                                   : apply_to_text(context, op, operands, count);
    case OP_SUBTRACT:
        return saturated(a - b);
    case OP_MULTIPLY:
        return saturated(a * b);
    case OP_DIVIDE:
        return saturated(b ? a / b : 0);
    case OP_REMAINDER:
        return saturated(b ? a % b : 0);
    case OP_MIN:
    case OP_MAX:
        return saturated((a < b) == (op == OP_MIN) ? a : b);
    case OP_ABS:
        return saturated(llabs(a));
    case OP_NUMBER:
        return saturated(a);
    case OP_PRESENT:
        return value_of_truth(first.is_number ? a != 0 : *first.text);
    case OP_TITLE:
        return first.title ? value_of_text(first.title) : first;
    case OP_FIND_PILE:
    case OP_FIND_MAP:
    case OP_FIND_ZONE:
        return find_by_title(context->table, op, to_text(context, first));
    case OP_LINKED:
        return find_link(context, to_text(context, first));
    case OP_DISTANCE:
    case OP_RANGE:
        return measure(context, op, operands, count);
    case OP_ADJACENT:
        return value_of_truth(
            are_adjacent(context, to_text(context, first), to_text(context, second)));
    case OP_OWN_ZONE:
        return own_zone(context, first);
    case OP_NEXT:
        return next_seat(context->table, first.text);
    case OP_GET:
    case OP_GET_VARIABLE:
        return get(context, op, to_text(context, first),
                   count == 2 ? to_text(context, second) : NULL);
    case OP_RANDOM:
        return roll(context, a, b);
    case OP_ANSWER:
        return vote_of(context, table_seat_named(context->table, first.text));
    case OP_ANSWERS:
        return count_votes(context, first);
    default:
        return apply_to_text(context, op, operands, count);
    }
}
