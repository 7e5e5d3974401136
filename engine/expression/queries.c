/* Counts, sums and searches over pieces. */
#include "engine/expression/selection.h"

bool lie_together(const Table *table, int piece, int other)
{
    const Piece *a = piece_at(table, piece), *b = piece_at(table, other);
    return piece == other ||
           (a->zone == b->zone && a->x == b->x && a->y == b->y &&
            (!b->cloak || a->cloak == b->cloak) &&
            (!zone_has_places(table, a->zone) ||
             (traits_of(table, piece)->stacks && traits_of(table, other)->stacks)));
}

/* In a label or menu, what the viewer does not know to exist is not there. */
static bool is_there(Context *context, int index)
{
    const Piece *piece = piece_at(context->table, index);
    Audience aware = piece->cloak ? piece->follow : zone_counters(context->table, piece->zone);
    context->is_personal |= aware != EVERYONE;
    return !context->viewer || aware & context->viewer;
}

static int64_t worth_of(Context *context, int piece, const Expression *value,
                        const Expression *where)
{
    if (!is_there(context, piece) || !meets(context, piece, where))
        return 0;
    int64_t worth = value ? evaluate_for(context, piece, value).number : 1;
    if (worth != 0 && !has_first_semantics(context->table))
        depend_on_presence(context, piece);
    return worth;
}

static int64_t sum_in_play(Context *context, Operator op, const Expression *value,
                           const Expression *where)
{
    const Table *table = context->table;
    int own = context->focus.piece;
    int64_t sum = 0;
    for (int piece = 0; piece < record_count(table, PIECE_RECORDS) && charge_effort(context, 1);
         piece++)
        if (piece_at(table, piece)->zone > BOX &&
            (op != OP_STACKED || (own != NO_PIECE && lie_together(table, own, piece))))
            sum += worth_of(context, piece, value, where);
    return sum;
}

static int64_t sum_in_zone(Context *context, int zone, const Expression *value,
                           const Expression *where)
{
    const Table *table = context->table;
    if (!has_first_semantics(table))
        depend_on(context, zone_counters(table, zone));
    if (!value && !where && (!plan_of(table, zone)->map || has_first_semantics(table)))
        return zone_at(table, zone)->count;
    int64_t sum = 0;
    FOR_PIECES_IN (piece, table, zone)
        if (charge_effort(context, 1))
            sum += worth_of(context, piece, value, where);
    return sum;
}

/* In a zone, from the top. */
static Value search(Context *context, const Expression *query)
{
    const Table *table = context->table;
    const Expression *value = query->first;
    bool is_anywhere = query->reference.how == REFERS_TO_ALL, is_found = false;
    int only = is_anywhere ? NONE : zone_meant(context, query->reference);
    Value best = query->op == OP_FIRST ? EMPTY_VALUE : value_of_number(0);
    if (only != NONE)
        depend_on(context, zone_counters(table, only));
    for (int zone = SURFACE; zone < record_count(table, ZONE_RECORDS); zone++) {
        if (!is_anywhere && zone != only)
            continue;
        FOR_PIECES_IN (piece, table, zone) {
            if (!charge_effort(context, 1) || !is_there(context, piece) ||
                !meets(context, piece, value->next))
                continue;
            depend_on_presence(context, piece);
            Value own = evaluate_for(context, piece, value);
            if (query->op == OP_FIRST)
                return own;
            best = !is_found || own.number > best.number ? value_of_number(own.number) : best;
            is_found = true;
        }
    }
    return best;
}

/* The viewer knows that each of them is there. */
static int64_t sum_of_members(Context *context, const Expression *value)
{
    const int *members = context->members;
    int64_t sum = 0;
    context->members = NULL;
    for (int i = 0; i < context->amount && charge_effort(context, 1); i++)
        sum += evaluate_for(context, members[i], value).number;
    context->members = members;
    return sum;
}

Value evaluate_query(Context *context, const Expression *query)
{
    Operator op = query->op;
    const Expression *value = op == OP_COUNT ? NULL : query->first,
                     *where = value ? value->next : query->first;
    context->has_read_others = true;
    if (op == OP_FIRST || op == OP_HIGHEST)
        return search(context, query);
    if (op == OP_STACKED && context->members)
        return saturated(sum_of_members(context, value));
    if (op == OP_STACKED || query->reference.how == REFERS_TO_ALL) {
        int64_t sum = sum_in_play(context, op, value, where);
        return saturated(op == OP_SUM ? sum : sum % 1000000000);
    }
    int zone = zone_meant(context, query->reference);
    return saturated(zone == NONE    ? 0
                     : op == OP_PASS ? zone_at(context->table, zone)->pass
                                     : sum_in_zone(context, zone, value, where));
}
