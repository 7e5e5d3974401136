/* The reasoning of an onlooker who saw how a deck was built and counts the cards that leave it. */
#include "engine/expression/selection.h"
#include "engine/table/event.h"

enum {
    UNKNOWN_PLACE = 0
};

#define FOR_HUNCHES_ABOUT(index, table, deck)                                                      \
    for (int index = 0; (index) < shelf_count(table, SHELF_HUNCHES); (index)++)                    \
        if (hunch_at(table, index)->zone == (deck))

static void blur(Hunch *hunch, Blur at_least)
{
    if (hunch->blur < (int32_t)at_least)
        hunch->blur = (int32_t)at_least;
}

static bool covers(const Hunch *hunch, int place)
{
    return place == UNKNOWN_PLACE || (place >= hunch->first && place <= hunch->last);
}

static void add_hunch(Table *table, Hunch hunch)
{
    int index = 0;
    while (index < shelf_count(table, SHELF_HUNCHES) && hunch_at(table, index)->zone != BOX)
        index++;
    if (index == shelf_count(table, SHELF_HUNCHES))
        shelf_extend(table, SHELF_HUNCHES);
    *edit_hunch(table, index) = hunch;
}

/* Copies are alike, so the one that came up is taken to be the one that could lie least deep. */
static void forget(Table *table, int deck, int kind, int place)
{
    int found = NONE;
    FOR_HUNCHES_ABOUT (i, table, deck) {
        const Hunch *hunch = hunch_at(table, i);
        if (hunch->kind == kind && covers(hunch, place) &&
            (found == NONE || hunch->last < hunch_at(table, found)->last))
            found = i;
    }
    if (found == NONE)
        return;
    Hunch gone = *hunch_at(table, found);
    *edit_hunch(table, found) = (Hunch){0};
    FOR_HUNCHES_ABOUT (i, table, deck) {
        const Hunch *hunch = hunch_at(table, i);
        if (hunch->kind == kind && covers(hunch, place) &&
            (hunch->first != gone.first || hunch->last != gone.last))
            blur(edit_hunch(table, i), BLUR_UNEVEN);
    }
}

/* Another card leaves `place` of a deck that had `count`. */
static void close_up(Hunch *hunch, int place, int count)
{
    if (place == UNKNOWN_PLACE) {
        if (hunch->first > 1 || hunch->last < count)
            blur(hunch, BLUR_UNEVEN);
        hunch->first -= hunch->first > 1;
        hunch->last -= hunch->last == count;
    } else {
        hunch->first -= place < hunch->first;
        hunch->last -= place <= hunch->last;
    }
}

/* Another card becomes number `place` of a deck that had `count`. */
static void open_up(Hunch *hunch, int place, int count)
{
    bool inside = place > hunch->first && place <= hunch->last;
    if (inside || (place == UNKNOWN_PLACE && (hunch->first > 1 || hunch->last < count)))
        blur(hunch, BLUR_UNEVEN);
    hunch->first += place != UNKNOWN_PLACE && place <= hunch->first;
    hunch->last += place <= hunch->last;
}

void hunches_follow_move(Table *table, const Move *move)
{
    int from = piece_at(table, move->piece)->zone, kind = piece_at(table, move->piece)->kind;
    bool told = move->flags & MOVE_TOLD, stays = from == move->to;
    int count = zone_at(table, from)->count;
    if (plan_of(table, from)->deck) {
        int place =
            move->flags & MOVE_SECRET_FROM ? UNKNOWN_PLACE : depth_of_piece(table, move->piece) + 1;
        if (told)
            forget(table, from, kind, place);
        FOR_HUNCHES_ABOUT (i, table, from) {
            Hunch *hunch = edit_hunch(table, i);
            bool may_be_it = !told && covers(hunch, place);
            close_up(hunch, place, count);
            if (may_be_it)
                blur(hunch, stays ? BLUR_UNEVEN : BLUR_GONE);
            if (may_be_it && stays)
                *hunch = (Hunch){from, hunch->kind, UNKNOWN_PLACE, count - 1, hunch->blur};
            else if (hunch->last < hunch->first)
                *hunch = (Hunch){0};
        }
    }
    if (!plan_of(table, move->to)->deck)
        return;
    int place = move->flags & MOVE_SECRET_TO ? UNKNOWN_PLACE : move->depth + 1;
    count = zone_at(table, move->to)->count - stays;
    FOR_HUNCHES_ABOUT (i, table, move->to) {
        Hunch *hunch = edit_hunch(table, i);
        if (hunch->first == UNKNOWN_PLACE)
            *hunch = (Hunch){move->to, hunch->kind, 1, count + 1, hunch->blur};
        else
            open_up(hunch, place, count);
    }
    if (told && draw_handler_for(table, move->to, kind))
        add_hunch(table,
                  (Hunch){move->to, kind, place ? place : 1, place ? place : count + 1, BLUR_NONE});
}

void hunches_follow_order(Table *table, int zone, int depth, int count, Ordering how)
{
    int first = depth + 1, last = depth + count;
    if (!plan_of(table, zone)->deck || count < 2)
        return;
    FOR_HUNCHES_ABOUT (i, table, zone) {
        if (hunch_at(table, i)->last < first || hunch_at(table, i)->first > last)
            continue;
        Hunch *hunch = edit_hunch(table, i);
        bool within = hunch->first >= first && hunch->last <= last;
        bool around = hunch->first <= first && hunch->last >= last;
        if (how == BY_SHUFFLE && within && hunch->blur != BLUR_GONE)
            hunch->blur = BLUR_NONE;
        else if (how == BY_HAND || !around)
            blur(hunch, BLUR_UNEVEN);
        hunch->first = first < hunch->first ? first : hunch->first;
        hunch->last = last > hunch->last ? last : hunch->last;
    }
}
