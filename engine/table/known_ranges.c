/* The reasoning of an onlooker who saw how a deck was built and counts the cards that leave it. */
#include "engine/expression/selection.h"
#include "engine/table/event.h"

enum {
    UNKNOWN_PLACE = 0
};

#define FOR_RANGES_OF(index, table, deck)                                                          \
    for (int index = 0; (index) < record_count(table, RANGE_RECORDS); (index)++)                   \
        if (range_at(table, index)->zone == (deck))

static void spread(KnownRange *range, Spread at_least)
{
    if (range->spread < (int32_t)at_least)
        range->spread = (int32_t)at_least;
}

static bool covers(const KnownRange *range, int place)
{
    return place == UNKNOWN_PLACE || (place >= range->first && place <= range->last);
}

static void add_range(Table *table, KnownRange range)
{
    int index = 0;
    while (index < record_count(table, RANGE_RECORDS) && range_at(table, index)->zone != BOX)
        index++;
    if (index == record_count(table, RANGE_RECORDS))
        append_record(table, RANGE_RECORDS);
    *edit_range(table, index) = range;
}

/* Copies are alike, so the one that came up is taken to be the one that could lie least deep. */
static void forget(Table *table, int deck, int kind, int place)
{
    int found = NONE;
    FOR_RANGES_OF (i, table, deck) {
        const KnownRange *range = range_at(table, i);
        if (range->kind == kind && covers(range, place) &&
            (found == NONE || range->last < range_at(table, found)->last))
            found = i;
    }
    if (found == NONE)
        return;
    KnownRange gone = *range_at(table, found);
    *edit_range(table, found) = (KnownRange){0};
    FOR_RANGES_OF (i, table, deck) {
        const KnownRange *range = range_at(table, i);
        if (range->kind == kind && covers(range, place) &&
            (range->first != gone.first || range->last != gone.last))
            spread(edit_range(table, i), SPREAD_UNEVEN);
    }
}

/* Another card leaves `place` of a deck that had `count`. */
static void close_up(KnownRange *range, int place, int count)
{
    if (place == UNKNOWN_PLACE) {
        if (range->first > 1 || range->last < count)
            spread(range, SPREAD_UNEVEN);
        range->first -= range->first > 1;
        range->last -= range->last == count;
    } else {
        range->first -= place < range->first;
        range->last -= place <= range->last;
    }
}

/* Another card becomes number `place` of a deck that had `count`. */
static void open_up(KnownRange *range, int place, int count)
{
    bool inside = place > range->first && place <= range->last;
    if (inside || (place == UNKNOWN_PLACE && (range->first > 1 || range->last < count)))
        spread(range, SPREAD_UNEVEN);
    range->first += place != UNKNOWN_PLACE && place <= range->first;
    range->last += place <= range->last;
}

void ranges_follow_move(Table *table, const Move *move)
{
    int from = piece_at(table, move->piece)->zone, kind = piece_at(table, move->piece)->kind;
    bool told = move->flags & MOVE_TOLD, stays = from == move->to;
    int count = zone_at(table, from)->count;
    if (plan_of(table, from)->deck) {
        int place =
            move->flags & MOVE_SECRET_FROM ? UNKNOWN_PLACE : depth_of_piece(table, move->piece) + 1;
        if (told)
            forget(table, from, kind, place);
        FOR_RANGES_OF (i, table, from) {
            KnownRange *range = edit_range(table, i);
            bool may_be_it = !told && covers(range, place);
            close_up(range, place, count);
            if (may_be_it)
                spread(range, stays ? SPREAD_UNEVEN : SPREAD_OR_GONE);
            if (may_be_it && stays)
                *range = (KnownRange){from, range->kind, UNKNOWN_PLACE, count - 1, range->spread};
            else if (range->last < range->first)
                *range = (KnownRange){0};
        }
    }
    if (!plan_of(table, move->to)->deck)
        return;
    int place = move->flags & MOVE_SECRET_TO ? UNKNOWN_PLACE : move->depth + 1;
    count = zone_at(table, move->to)->count - stays;
    FOR_RANGES_OF (i, table, move->to) {
        KnownRange *range = edit_range(table, i);
        if (range->first == UNKNOWN_PLACE)
            *range = (KnownRange){move->to, range->kind, 1, count + 1, range->spread};
        else
            open_up(range, place, count);
    }
    if (told && draw_handler_for(table, move->to, kind))
        add_range(table, (KnownRange){move->to, kind, place ? place : 1, place ? place : count + 1,
                                      SPREAD_EVEN});
}

void ranges_follow_order(Table *table, int zone, int depth, int count, Ordering how)
{
    int first = depth + 1, last = depth + count;
    if (!plan_of(table, zone)->deck || count < 2)
        return;
    FOR_RANGES_OF (i, table, zone) {
        if (range_at(table, i)->last < first || range_at(table, i)->first > last)
            continue;
        KnownRange *range = edit_range(table, i);
        bool within = range->first >= first && range->last <= last;
        bool around = range->first <= first && range->last >= last;
        if (how == BY_SHUFFLE && within && range->spread != SPREAD_OR_GONE)
            range->spread = SPREAD_EVEN;
        else if (how == BY_HAND || !around)
            spread(range, SPREAD_UNEVEN);
        range->first = first < range->first ? first : range->first;
        range->last = last > range->last ? last : range->last;
    }
}
