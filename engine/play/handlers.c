#include "engine/play/handlers.h"

enum {
    EFFORT_OF_HANDLER = 8000000
};

typedef struct Pending {
    const Handler *handler;
    int zone, piece;
    Audience audience; /* who knows that it happened */
} Pending;

Context begin_steps(Play *play, Seat seat, int piece)
{
    Context context = context_at(play->table, seat, piece);
    context.play = play;
    context.effort = EFFORT_OF_HANDLER;
    return context;
}

void finish_steps(Context *context)
{
    say_pieces_so_far(context);
    release_lines(context);
    context_free(context);
}

bool run_handler(Context *context, const Handler *handler)
{
    Play *play = context->play;
    Knowledge outer = context->knowledge;
    bool runs = is_true(context, handler->when);
    if (runs && play->depth >= MAX_CHAIN) {
        play_fail(play, WHY_ENDLESS_CALLS);
    } else if (runs) {
        play->depth++;
        run_steps(context, handler->steps);
        play->depth--;
    }
    context->knowledge = outer;
    return runs;
}

bool run_handlers(Play *play, Handlers handlers, const char *id, Seat seat, int here)
{
    bool has_run = false;
    FOR_HANDLERS (handler, handlers) {
        if (id && !same(handler->id, id))
            continue;
        if (!play_spend(play, handler->trigger == ON_PREPARE))
            break;
        Context context = begin_steps(play, seat, NO_PIECE);
        context.here = here;
        has_run |= run_handler(&context, handler);
        finish_steps(&context);
    }
    return has_run;
}

/* Two piles of format 1 that name one key press it once. */
static bool is_pending(const Play *play, const Handler *handler, int zone)
{
    const Pending *all = (const Pending *)play->pending.bytes;
    for (size_t i = 0; i < play->pending.size / sizeof *all; i++)
        if ((all[i].handler == handler && all[i].zone == zone) ||
            (handler->keys && all[i].handler->keys && *all[i].handler->keys == *handler->keys))
            return true;
    return false;
}

void queue_handlers(Play *play, Trigger trigger, int zone, int piece)
{
    const Table *table = play->table;
    if (zone == play->preparing && trigger != ON_LAST)
        return;
    FOR_HANDLERS (handler, plan_of(table, zone)->on[trigger]) {
        Pending pending = {handler, zone, piece,
                           handler->keys ? EVERYONE : zone_counters(table, zone)};
        if (piece != NO_PIECE && piece_at(table, piece)->cloak)
            pending.audience &= piece_at(table, piece)->cloak;
        if (piece != NO_PIECE || !is_pending(play, handler, zone))
            buffer_add(&play->pending, &pending, sizeof pending);
    }
}

static void run_one(Context *context, Pending pending)
{
    const Handler *handler = pending.handler;
    Seat own = plan_of(context->table, pending.zone)->seat;
    context->seat = own == NONE || handler->keys ? context->play->actor : own;
    context->here = pending.zone;
    context->focus = (Focus){pending.piece, pending.piece, NONE, pending.piece};
    context->knowledge = (Knowledge){pending.audience, NO_PIECE};
    if (handler->keys)
        send_key(context, NO_PIECE, *handler->keys);
    else if (pending.piece == NO_PIECE || selects_piece(context, handler->pieces, pending.piece))
        run_handler(context, handler);
}

static void run_pending(Play *play)
{
    Context context = begin_keys(play, play->actor, NO_PIECE);
    while (play->pending.size > 0 && play_spend(play, 1)) {
        Buffer round = play->pending;
        play->pending = (Buffer){0};
        for (size_t i = 0; i < round.size / sizeof(Pending); i++)
            run_one(&context, ((const Pending *)round.bytes)[i]);
        buffer_free(&round);
    }
    finish_keys(&context);
}

void run_consequences(Play *play)
{
    do {
        if (play->arrivals.size > 0)
            greet_arrivals(play);
        if (play->pending.size > 0)
            run_pending(play);
        if (!play_spend(play, 0) || play->has_undone)
            break;
        if (play->ends_turn)
            end_turn(play);
        else if (play->ends_phase)
            end_phase(play);
        else if (!settle_ballot(play))
            break;
    } while (play_spend(play, 1));
}
