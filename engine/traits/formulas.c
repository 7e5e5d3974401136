#include <string.h>

#include "engine/traits/reckoning.h"

enum {
    EFFORT_OF_ACTION = 8000000,
    EFFORT_OF_LOOK = 200000,
    MAX_DEPTH = 1000,
};

Reckoning reckoning_for(const Table *table, Play *play, Seat seat, int piece)
{
    return (Reckoning){table,
                       play,
                       seat,
                       .answer = "",
                       .effort = play ? EFFORT_OF_ACTION : EFFORT_OF_LOOK,
                       .piece = piece,
                       .sender = piece,
                       .spot = "",
                       .haul = HAUL};
}

bool exert(Reckoning *reckoning, int effort)
{
    if (reckoning->effort >= 0)
        reckoning->effort -= effort;
    if (reckoning->effort < 0 && reckoning->play)
        play_fail(reckoning->play, "This takes too many steps, so it may never end.");
    return reckoning->effort >= 0 && !(reckoning->play && reckoning->play->failed);
}

Value truth(bool is_true)
{
    return (Value){.text = is_true ? "true" : "false"};
}

static bool is_true(Value value)
{
    return value.is_number ? value.number != 0 : *value.text && !same(value.text, "false");
}

const char *spelt(Reckoning *reckoning, Value value)
{
    return value.text ? value.text : arena_format(&reckoning->arena, "%d", value.number);
}

const char *words_for(Reckoning *reckoning, const Formula *formula)
{
    return spelt(reckoning, work_out(reckoning, formula));
}

int number_for(Reckoning *reckoning, const Formula *formula, int otherwise)
{
    Value value = work_out(reckoning, formula);
    return value.is_number ? value.number : otherwise;
}

bool is_so(Reckoning *reckoning, const Formula *formula)
{
    return !formula || is_true(work_out(reckoning, formula));
}

/* What is read of other pieces in this way counts as public, like all that effects do. */
static Value work_out_for(Reckoning *reckoning, int piece, const Formula *formula)
{
    int own = reckoning->piece, sender = reckoning->sender;
    bool has_read_piece = reckoning->has_read_piece;
    reckoning->piece = piece;
    reckoning->sender = own;
    Value value = work_out(reckoning, formula);
    reckoning->piece = own;
    reckoning->sender = sender;
    reckoning->has_read_piece = has_read_piece;
    reckoning->has_read_others = true;
    return value;
}

bool meets(Reckoning *reckoning, int piece, const Formula *where)
{
    return !where || is_true(work_out_for(reckoning, piece, where));
}

static Value add_up(Reckoning *reckoning, const Formula *value, const Formula *where)
{
    const Table *table = reckoning->table;
    int64_t sum = 0;
    reckoning->has_read_others = true;
    for (int piece = 0; piece < shelf_count(table, SHELF_PIECES) && exert(reckoning, 1); piece++) {
        bool counts =
            piece_at(table, piece)->zone > BOX &&
            (where ? meets(reckoning, piece, where)
                   : reckoning->piece != NO_PIECE && lie_together(table, reckoning->piece, piece));
        if (counts)
            sum += value ? work_out_for(reckoning, piece, value).number : 1;
    }
    return value_of_number((int)(sum % 1000000000));
}

static Value join(Reckoning *reckoning, const Formula *part)
{
    Buffer text = {0};
    for (; part && text.size <= MAX_TEXT; part = part->next)
        buffer_add_string(&text, words_for(reckoning, part));
    return keep_text(reckoning, &text);
}

static Value look_back(Reckoning *reckoning, const Formula *formula)
{
    bool did = reckoning->looks_back;
    reckoning->looks_back = true;
    Value value = work_out(reckoning, formula);
    reckoning->looks_back = did;
    return value;
}

static Value dispatch(Reckoning *reckoning, const Formula *formula)
{
    const Formula *first = formula->first, *second = first ? first->next : NULL;
    switch (formula->function) {
    case DO_LITERAL:
        return formula->literal;
    case DO_NAME:
        return property_value(reckoning, formula->name, NULL);
    case DO_BUILT_IN:
        return built_in_value(reckoning, formula->built_in, formula->is_old);
    case DO_OR:
        return truth(is_so(reckoning, first) || is_so(reckoning, second));
    case DO_AND:
        return truth(is_so(reckoning, first) && is_so(reckoning, second));
    case DO_NOT:
        return truth(!is_so(reckoning, first));
    case DO_IF:
        return work_out(reckoning, !second || is_so(reckoning, first) ? second : second->next);
    case DO_COUNT:
        return add_up(reckoning, NULL, first);
    case DO_SUM:
    case DO_STACKED:
        return add_up(reckoning, first, second);
    case DO_SENDER:
        return work_out_for(reckoning, reckoning->sender, first);
    case DO_BEFORE:
        return look_back(reckoning, first);
    case DO_JOIN:
        return join(reckoning, first);
    default: {
        Value operands[3] = {{.text = ""}, {.text = ""}, {.text = ""}};
        int count = 0;
        for (; first && count < 3; first = first->next)
            operands[count++] = work_out(reckoning, first);
        return apply_function(reckoning, formula->function, operands, count);
    }
    }
}

Value work_out(Reckoning *reckoning, const Formula *formula)
{
    /* A property that is worked out from itself is empty. */
    if (!formula || reckoning->depth >= MAX_DEPTH || !exert(reckoning, 1))
        return (Value){.text = ""};
    reckoning->depth++;
    Value value = dispatch(reckoning, formula);
    reckoning->depth--;
    return value;
}
