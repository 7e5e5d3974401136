/* Steps that build a deck, and those that end one. */
#include <stdlib.h>

#include "engine/play/chance.h"
#include "engine/play/draw.h"
#include "engine/play/handlers.h"
#include "engine/play/steps.h"

enum {
    MAX_PARTS = 100
};

static int pile_of(Context *context, const Step *step)
{
    int zone = step_zone(context, step, step->from);
    if (zone == NONE || zone_is_pile(context->table, zone) ||
        plan_of(context->table, zone)->kind == ZONE_ROW)
        return zone;
    step_fail(context, step, "works only on a deck, a pile or a row");
    return NONE;
}

static int size_of(const Context *context, int zone)
{
    return zone_at(context->table, zone)->count;
}

/* The parts that a step means, from `first` up to but not including `end`. */
static bool parts_meant(Context *context, const Step *step, int zone, int *first, int *end)
{
    int total = 0;
    for (int i = 0; i < context->part_count; i++)
        total += context->parts[i];
    *end = step->each_part ? context->part_count : number_or(context, step->part, 0);
    *first = step->each_part ? 0 : *end - 1;
    if (context->part_count == 0 || context->split_zone != zone)
        step_fail(context, step, "names a part, but no <split> has divided that pile");
    else if (total != size_of(context, zone))
        step_fail(context, step, "names a part, but cards have come or gone since <split>");
    else if (*first < 0 || *end > context->part_count)
        step_fail(context, step, "names a part that <split> did not make");
    return !context->play->failed;
}

static int depth_of_part(const Context *context, int part)
{
    int depth = 0;
    while (part-- > 0)
        depth += context->parts[part];
    return depth;
}

void step_shuffle(Context *context, const Step *step)
{
    int zone = pile_of(context, step), first, end;
    if (zone == NONE)
        return;
    say_pieces_so_far(context);
    if (!step->part && !step->each_part) {
        shuffle_pieces(context->play, zone, 0, size_of(context, zone));
        queue_handlers(context->play, ON_SHUFFLE, zone, NO_PIECE);
    } else if (parts_meant(context, step, zone, &first, &end)) {
        for (int part = first; part < end; part++)
            shuffle_pieces(context->play, zone, depth_of_part(context, part), context->parts[part]);
    }
    if (step->from.how != REFERS_NOWHERE && context->part_count == 0)
        say_about_zone(context->play, SAY_SHUFFLE, context->speaker, zone);
}

void step_cut(Context *context, const Step *step)
{
    int zone = pile_of(context, step);
    if (zone != NONE)
        cut_pile(context->play, zone);
}

void step_reverse(Context *context, const Step *step)
{
    int zone = pile_of(context, step);
    if (zone != NONE)
        reverse_pile(context->play, zone);
}

void step_flip_pile(Context *context, const Step *step)
{
    int pile = step_zone(context, step, step->from);
    if (pile != NONE && !zone_is_pile(context->table, pile))
        step_fail(context, step, "works only on a deck or a pile");
    if (pile == NONE || context->play->failed)
        return;
    bool is_down = zone_is_face_down(context->table, pile);
    if (!same(text_for(context, step->state), is_down ? "down" : "up"))
        emit(context->play, (Event){.kind = EVENT_FACE, .face = {pile, is_down}});
}

void step_split(Context *context, const Step *step)
{
    int zone = pile_of(context, step);
    if (zone == NONE)
        return;
    int size = size_of(context, zone), count = number_or(context, step->parts, 2);
    if (count < 1 || count > MAX_PARTS) {
        step_fail(context, step, "makes from 1 to 100 parts");
        return;
    }
    if (!context->parts)
        context->parts = arena_allocate(&context->arena, MAX_PARTS, sizeof *context->parts);
    context->split_zone = zone;
    context->part_count = count;
    for (int part = 0; part < count; part++)
        context->parts[part] = size / count + (part < size % count);
    if (!step->parts) {
        int named = clamp(number_or(context, step->top ? step->top : step->bottom, 0), 0, size);
        context->parts[0] = step->top ? named : size - named;
        context->parts[1] = size - context->parts[0];
    }
    if (step->top && step->bottom) {
        context->parts[2] = clamp(number_or(context, step->bottom, 0), 0, context->parts[1]);
        context->parts[1] -= context->parts[2];
        context->part_count = 3;
    }
}

void step_stack(Context *context, const Step *step)
{
    if (context->part_count == 0)
        step_fail(context, step, "has no parts to put together; it follows a <split>");
    context->part_count = 0;
}

/* The cards that <insert> may take: those in the box or face up, wherever they lie. */
static int32_t *cards_to_insert(Context *context, const Step *step, int pile, int *count)
{
    const Table *table = context->table;
    int total = record_count(table, PIECE_RECORDS);
    int32_t *cards = allocate((size_t)total, sizeof *cards);
    play_spend(context->play, total / 4);
    *count = 0;
    for (int i = 0; i < total; i++) {
        const Piece *piece = piece_at(table, i);
        if (piece->zone != pile && (piece->zone == BOX || piece->sight == EVERYONE) &&
            selects_kind(context, step->pieces, piece->kind, NO_PIECE))
            cards[(*count)++] = i;
    }
    sort_by_kind(table, cards, *count);
    return cards;
}

/* Puts a card among the `size` cards that begin at `depth`. */
static void insert_card(Context *context, const Step *step, int card, int zone, int depth, int size)
{
    int within = step->at == END_BOTTOM ? size : number_or(context, step->depth, 0);
    Spot spot = {.zone = zone, .depth = depth + clamp(within, 0, size)};
    move_piece(context->play, card, spot, MOVE_TOLD, NULL);
}

void step_insert(Context *context, const Step *step)
{
    int zone = pile_of(context, step), first = 0, end = 0, count;
    bool in_parts = step->part || step->each_part;
    if (zone == NONE || (in_parts && !parts_meant(context, step, zone, &first, &end)))
        return;
    int32_t *cards = cards_to_insert(context, step, zone, &count);
    int each = number_or(context, step->count, step->each_part ? 1 : count), next = 0;
    for (; !in_parts && next < each && next < count; next++)
        insert_card(context, step, cards[next], zone, 0, size_of(context, zone));
    for (int part = first; part < end; part++)
        for (int i = 0; i < each && next < count; i++)
            insert_card(context, step, cards[next++], zone, depth_of_part(context, part),
                        context->parts[part]++);
    free(cards);
}

void step_prepare(Context *context, const Step *step)
{
    int deck = step_zone(context, step, step->from);
    if (deck != NONE)
        prepare_deck(context->play, deck);
}

void step_next_deck(Context *context, const Step *step)
{
    int deck = step_zone(context, step, step->from);
    if (deck != NONE)
        next_deck(context->play, deck);
}

void step_end_deck(Context *context, const Step *step)
{
    int deck = step_zone(context, step, step->from);
    if (deck != NONE)
        end_deck_after(context->play, deck, number_or(context, step->value, 0));
}
