#include "engine/play/forecast.h"

#include "engine/base/words.h"
#include "engine/expression/selection.h"

enum {
    MAX_CALLS = 3,
    EFFORT = 100000
};

/* The N of until="count(hand) >= N". The hand may be empty by then. */
static const Expression *size_dealt_to(const Expression *until)
{
    return until && until->op == OP_AT_LEAST && until->first->op == OP_COUNT ? until->first->next
                                                                             : NULL;
}

static int taken_by(Context *context, const Step *step)
{
    const Expression *size = size_dealt_to(step->until);
    int most = number_or(context, step->count, size ? MAX_PIECES : 1);
    return clamp(number_or(context, size, most), 0, clamp(most, 0, MAX_PIECES));
}

/* The most cards that the steps would take from the deck, as the table stands. */
static int cards_wanted(Context *context, Steps steps, int deck, int calls)
{
    const Table *table = context->table;
    int wanted = 0;
    for (const Step *step = steps.items; steps.count-- > 0 && charge_effort(context, 1); step++) {
        const char *name = step->kind->name;
        bool takes = same(name, "deal") || same(name, "draw"),
             is_for_each = same(name, "deal") || same(name, "for-each-seat");
        const Handler *callee = calls < MAX_CALLS ? procedure_of(table->game, step) : NULL;
        if (!takes && !is_for_each && !callee && !same(name, "if"))
            continue;
        if (!is_true(context, step->when)) {
            wanted += cards_wanted(context, step->otherwise, deck, calls);
            continue;
        }
        Seat own = context->seat;
        for (Seat seat = 0; seat < (is_for_each ? table->seat_count : 1); seat++) {
            if (is_for_each && !table_has_seat(table, seat))
                continue;
            context->seat = is_for_each ? seat : own;
            if (!takes)
                wanted += cards_wanted(context, callee ? callee->steps : step->body, deck,
                                       calls + (callee != NULL));
            else if (zone_meant(context, step->from) == deck)
                wanted += taken_by(context, step);
        }
        context->seat = own;
    }
    return clamp(wanted, 0, MAX_PIECES);
}

/* 0 where it depends on a secret. */
static int size_of_deal(const Table *table, int deck)
{
    Context context = context_for(table, NO_SEAT, NO_PIECE, NO_SEAT);
    context.effort = EFFORT;
    int wanted = 0;
    FOR_HANDLERS (handler, table->game->on[ON_BETWEEN_TURNS])
        if (is_true(&context, handler->when))
            wanted += cards_wanted(&context, handler->steps, deck, 0);
    wanted = is_known_to(&context, NO_SEAT) ? wanted : 0;
    context_free(&context);
    return wanted;
}

Forecast forecast_of(const Table *table, int deck)
{
    const Zone *zone = zone_at(table, deck);
    const Progress *progress = progress_of(table);
    int deals = zone->last_turn ? zone->last_turn - progress->turn : 1, cards = zone->count;
    if (deals <= 0 || progress->status != STATUS_PLAYING || plan_of(table, deck)->is_private ||
        has_first_semantics(table))
        return (Forecast){.last_turn = zone->last_turn};
    /* A card that is watched for is set aside, and fills no hand. */
    for (int i = 0; i < record_count(table, RANGE_RECORDS); i++)
        cards -= range_at(table, i)->zone == deck;
    int64_t size = size_of_deal(table, deck);
    return (Forecast){size > 0 && cards < size * deals ? 0 : zone->last_turn,
                      size > 0 && cards < size};
}

uint32_t digest_of_forecasts(const Table *table)
{
    uint32_t digest = 0;
    const Game *game = table->game;
    for (int zone = 0; game->on[ON_BETWEEN_TURNS].count > 0 && zone < game->zone_count; zone++)
        if (game->zones[zone].deck) {
            Forecast forecast = forecast_of(table, zone);
            digest = digest * 31 + (uint32_t)forecast.last_turn * 2 + forecast.is_short;
        }
    return digest;
}
