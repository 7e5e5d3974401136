#include "engine/expression/context.h"

enum {
    EFFORT_OF_LOOK = 200000
};

Context context_at(const Table *table, Seat seat, int piece)
{
    return (Context){.table = table,
                     .seat = seat,
                     .here = NONE,
                     .focus = {piece, piece, NONE, piece},
                     .spot = EMPTY_VALUE,
                     .selected = NO_PIECE,
                     .knowledge = COMMON_KNOWLEDGE,
                     .effort = EFFORT_OF_LOOK,
                     .speaker = NO_SEAT,
                     .logged = NO_LOGGED_PIECES};
}

Context context_for(const Table *table, Seat seat, int piece, Seat viewer)
{
    Context context = context_at(table, seat, piece);
    context.viewer = has_first_semantics(table) ? NOBODY : audience_of(viewer);
    return context;
}

void context_free(Context *context)
{
    arena_free(&context->arena);
}

bool charge_effort(Context *context, int effort)
{
    if (context->effort >= 0)
        context->effort =
            table_has_time_for(context->table, effort) ? context->effort - effort : -1;
    if (context->effort < 0 && context->play)
        play_fail(context->play, WHY_ENDLESS_EXPRESSION);
    return context->effort >= 0 && !(context->play && context->play->failed);
}

Value keep_text(Context *context, Buffer *text)
{
    size_t size = utf8_prefix(buffer_string(text), text->size < MAX_TEXT ? text->size : MAX_TEXT);
    charge_effort(context, (int)size / 4);
    Value value = value_of_text(arena_copy(&context->arena, buffer_string(text), size));
    buffer_free(text);
    return value;
}

void note_reading(const Context *context, Audience audience)
{
    if (context->play && !(audience & audience_of(context->play->actor)))
        context->play->has_read_secret = true;
}

void depend_on(Context *context, Audience audience)
{
    note_reading(context, audience);
    context->knowledge.audience &= audience;
    context->is_personal |= audience != EVERYONE;
}

void depend_on_face(Context *context, int piece)
{
    Audience sight = piece_at(context->table, piece)->sight;
    int *apart = &context->knowledge.piece;
    note_reading(context, sight);
    if (context->is_publishing)
        note_published(context->table, piece);
    if (sight == EVERYONE || piece == *apart)
        return;
    if (piece != context->focus.subject) {
        depend_on(context, sight);
        return;
    }
    if (*apart != NO_PIECE)
        depend_on(context, piece_at(context->table, *apart)->sight);
    *apart = piece;
}

void depend_on_name(Context *context, int piece, Name name)
{
    const Table *table = context->table;
    if (piece_at(table, piece)->sight != EVERYONE &&
        (has_first_semantics(table) ||
         back_hides(&table->module->back_facts, kind_of(table, piece)->back, name)))
        depend_on_face(context, piece);
}

void depend_on_trait(Context *context, int piece, const Trait *trait)
{
    const Table *table = context->table;
    if (piece != NO_PIECE && piece_at(table, piece)->sight != EVERYONE &&
        !back_tells_trait(&table->module->back_facts, kind_of(table, piece)->back, trait))
        depend_on_face(context, piece);
}

void depend_on_presence(Context *context, int piece)
{
    const Piece *there = piece_at(context->table, piece);
    if (!is_veiled(context->table, there) && !plan_of(context->table, there->zone)->is_secret)
        return;
    if (context->is_publishing)
        note_published(context->table, piece);
    if (piece == context->focus.subject)
        depend_on_face(context, piece);
    else
        depend_on(context,
                  there->cloak ? there->follow : zone_counters(context->table, there->zone));
}

void note_published(const Table *table, int piece)
{
    if (table->published)
        table->published[piece] = true;
}

void note_luck(const Context *context)
{
    if (context->play && progress_of(context->table)->chances > 0)
        context->play->swayed_by_luck = true;
}

void add_knowledge(Context *context, Knowledge other)
{
    depend_on(context, other.audience);
    if (context->knowledge.piece == NO_PIECE)
        context->knowledge.piece = other.piece;
    else if (other.piece != NO_PIECE)
        depend_on_face(context, other.piece);
}

Audience audience_now(const Context *context)
{
    Knowledge knowledge = context->knowledge;
    return knowledge.piece == NO_PIECE
               ? knowledge.audience
               : knowledge.audience & piece_at(context->table, knowledge.piece)->sight;
}

bool is_known_to(const Context *context, Seat seat)
{
    return audience_now(context) & audience_of(seat);
}
