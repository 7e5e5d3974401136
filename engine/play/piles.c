/* Taking cards off piles without drawing them, and what a pile accepts and shows. */
#include "engine/play/draw.h"
#include "engine/play/handlers.h"

static int depth_without_watched(const Table *table, int piece)
{
    int depth = 0;
    while ((piece = piece_at(table, piece)->above) != NO_PIECE)
        depth += !is_watched(table, piece);
    return depth;
}

void set_off_top(Context *context, int zone)
{
    say_pieces_so_far(context);
    draw_card(context->play, (Draw){context->seat, zone, END_TOP, {.zone = zone}}, NO_PIECE, NULL);
}

void draw_watched_top(Context *context, int zone, const Expression *where)
{
    const Table *table = context->table;
    int top = zone_at(table, zone)->top;
    if (!is_watched(table, top))
        return;
    int below = piece_at(table, top)->below;
    if (meets(context, below == NO_PIECE ? top : below, where))
        set_off_top(context, zone);
}

bool draw_down_to(Context *context, int piece)
{
    const Table *table = context->table;
    int zone = piece_at(table, piece)->zone, top = zone_at(table, zone)->top;
    if (top != piece && is_watched(table, top) && depth_without_watched(table, piece) == 0)
        set_off_top(context, zone);
    return piece_at(table, piece)->zone == zone && !context->play->failed;
}

/* Those that were passed over stay on top, so they are skipped by their number. */
static void deal_over(Context *context, const Step *step, int from, int to)
{
    const Table *table = context->table;
    int left = number_or(context, step->count, MAX_PIECES), passed = 0;
    bool is_draw = step->count || step->condition;
    while (left > 0 && charge_effort(context, 1 + passed / 8)) {
        if (is_draw && passed == 0)
            draw_watched_top(context, from, step->where);
        int piece = piece_at_depth(table, from, passed);
        if (piece == NO_PIECE)
            break;
        if (!meets(context, piece, step->where) ||
            (is_draw && draw_handler_for(table, from, piece_at(table, piece)->kind))) {
            passed++;
            continue;
        }
        if (!meets(context, piece, step->condition))
            break;
        carry(context, piece, (Spot){.zone = to});
        left--;
    }
}

void step_gather(Context *context, const Step *step)
{
    const Table *table = context->table;
    int from = step_zone(context, step, step->from);
    int to = step_zone(context, step, step->to);
    if (from == NONE || to == NONE || from == to)
        return;
    if (step->where || step->count || step->condition)
        deal_over(context, step, from, to);
    else
        while (zone_at(table, from)->count > 0 && !context->play->failed)
            carry(context, zone_at(table, from)->bottom, (Spot){.zone = to});
}

bool is_accepted(const Table *table, Seat seat, int piece, int zone)
{
    Context context = context_for(table, seat, piece, seat);
    bool accepts = seems_true(&context, plan_of(table, zone)->accepts, true);
    context_free(&context);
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
