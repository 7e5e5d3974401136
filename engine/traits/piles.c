/* The effects on whole piles, and what a pile accepts and shows. */
#include <stdlib.h>

#include "engine/deck/chance.h"
#include "engine/deck/draw.h"
#include "engine/deck/evaluate.h"
#include "engine/traits/reckoning.h"

bool is_watched(const Table *table, int piece)
{
    return piece != NO_PIECE &&
           trigger_for(table, piece_at(table, piece)->zone, piece_at(table, piece)->kind);
}

int depth_without_watched(const Table *table, int piece)
{
    int depth = 0;
    while ((piece = piece_at(table, piece)->above) != NO_PIECE)
        depth += !is_watched(table, piece);
    return depth;
}

void set_off_top(Reckoning *reckoning, int zone)
{
    say_haul_so_far(reckoning);
    draw_card(reckoning->play, (Draw){reckoning->seat, zone, END_TOP, {.zone = zone}}, NO_PIECE,
              NULL);
}

void draw_watched_top(Reckoning *reckoning, int zone, const Formula *where)
{
    const Table *table = reckoning->table;
    int top = zone_at(table, zone)->top;
    if (!is_watched(table, top))
        return;
    int below = piece_at(table, top)->below;
    if (meets(reckoning, below == NO_PIECE ? top : below, where))
        set_off_top(reckoning, zone);
}

bool draw_down_to(Reckoning *reckoning, int piece)
{
    const Table *table = reckoning->table;
    int zone = piece_at(table, piece)->zone, top = zone_at(table, zone)->top;
    if (top != piece && is_watched(table, top) && depth_without_watched(table, piece) == 0)
        set_off_top(reckoning, zone);
    return piece_at(table, piece)->zone == zone && !reckoning->play->failed;
}

void effect_shuffle(Reckoning *reckoning, const Effect *effect)
{
    int pile = pile_called(reckoning->table, words_for(reckoning, effect->pile));
    if (pile == NONE)
        return;
    say_haul_so_far(reckoning);
    shuffle_pieces(reckoning->play, pile, 0, zone_at(reckoning->table, pile)->count);
    say_about_zone(reckoning->play, SAY_SHUFFLE, reckoning->seat, pile);
}

void effect_reverse(Reckoning *reckoning, const Effect *effect)
{
    int pile = pile_called(reckoning->table, words_for(reckoning, effect->pile));
    if (pile != NONE)
        reverse_pile(reckoning->play, pile);
}

void effect_flip(Reckoning *reckoning, const Effect *effect)
{
    int pile = pile_called(reckoning->table, words_for(reckoning, effect->pile));
    if (pile == NONE)
        return;
    const char *to = words_for(reckoning, effect->to);
    bool was_down = zone_is_face_down(reckoning->table, pile),
         is_down = same(to, "down") || (!same(to, "up") && !was_down);
    if (is_down != was_down)
        emit(reckoning->play, (Event){.kind = EVENT_FACE, .face = {pile, !is_down}});
}

/* Those that were passed over stay on top, so they are skipped by their number. */
static void deal_over(Reckoning *reckoning, const Effect *effect, int from, int to)
{
    const Table *table = reckoning->table;
    int left = number_for(reckoning, effect->count, MAX_PIECES), passed = 0;
    bool is_draw = effect->count || effect->condition;
    while (left > 0 && exert(reckoning, 1 + passed / 8)) {
        if (is_draw && passed == 0)
            draw_watched_top(reckoning, from, effect->where);
        int piece = piece_at_depth(table, from, passed);
        if (piece == NO_PIECE)
            break;
        if (!meets(reckoning, piece, effect->where) ||
            (is_draw && trigger_for(table, from, piece_at(table, piece)->kind))) {
            passed++;
            continue;
        }
        if (!meets(reckoning, piece, effect->condition))
            break;
        carry(reckoning, piece, (Spot){.zone = to});
        left--;
    }
}

void effect_gather(Reckoning *reckoning, const Effect *effect)
{
    const Table *table = reckoning->table;
    int from = pile_called(table, words_for(reckoning, effect->from)),
        to = pile_called(table, words_for(reckoning, effect->to));
    if (from == NONE || to == NONE || from == to)
        return;
    if (effect->where || effect->count || effect->condition)
        deal_over(reckoning, effect, from, to);
    else
        while (zone_at(table, from)->count > 0 && !reckoning->play->failed)
            carry(reckoning, zone_at(table, from)->bottom, (Spot){.zone = to});
}

bool is_accepted(const Table *table, Seat seat, int piece, int zone)
{
    Reckoning reckoning = reckoning_for(table, NULL, seat, piece);
    bool accepts = is_so(&reckoning, plan_of(table, zone)->accepts);
    arena_free(&reckoning.arena);
    return accepts;
}

static bool shows_just_its_top(const Table *table, int zone)
{
    FOR_PIECES_IN (piece, table, zone)
        if (piece_at(table, piece)->follow !=
            (piece == zone_at(table, zone)->top ? EVERYONE : NOBODY))
            return false;
    return true;
}

void show_tops(Play *play)
{
    const Table *table = play->table;
    for (int zone = 0; zone < table->game->zone_count; zone++)
        if (zone_shows_top(table, zone) && zone_at(table, zone)->looker == NO_SEAT &&
            !shows_just_its_top(table, zone))
            emit(play, (Event){.kind = EVENT_FACE, .face = {zone, true}});
}
