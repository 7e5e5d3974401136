/* Steps that steer other steps, and the turn. */
#include <stdlib.h>

#include "engine/play/handlers.h"

void step_if(Context *context, const Step *step)
{
    run_steps(context, step->body);
}

void step_call(Context *context, const Step *step)
{
    const char *id = text_for(context, step->procedure);
    const Handler *procedure = handler_called(context->table->game->on[ON_CALL], id);
    if (procedure)
        run_handler(context, procedure);
    else if (*id)
        step_fail_unknown(context, step, "procedure", id);
}

void step_repeat(Context *context, const Step *step)
{
    int outer = context->index;
    int count = number_or(context, step->count, step->condition && !step->count ? INT32_MAX : 0);
    for (int i = 1; i <= count && play_spend(context->play, 1); i++) {
        context->index = i;
        if (!is_true(context, step->condition))
            break;
        run_steps(context, step->body);
    }
    context->index = outer;
}

void step_for_each_seat(Context *context, const Step *step)
{
    Audience seats =
        step->seats ? seats_meant(context, step->seats) : seats_in_play(context->table);
    Seat outer = context->seat;
    for (Seat seat = 0; seat < context->table->seat_count; seat++) {
        context->seat = seat;
        if (seats & audience_of(seat))
            run_steps(context, step->body);
    }
    context->seat = outer;
}

/* A piece that a step has selected, and who knows that. */
typedef struct Selected {
    int piece;
    Knowledge knowledge;
} Selected;

/* Where the steps stop after a count, each piece also depends on those that were passed over. */
static void select_in(Context *context, const Step *step, int zone, int most, Buffer *list)
{
    Knowledge outer = context->knowledge;
    int subject = context->focus.subject;
    FOR_PIECES_IN (piece, context->table, zone) {
        if (list->size / sizeof(Selected) >= (size_t)most || !charge_effort(context, 1))
            break;
        context->focus.subject = piece;
        if (selects_piece(context, step->pieces, piece))
            buffer_add(list, &(Selected){piece, context->knowledge}, sizeof(Selected));
        if (!step->count)
            context->knowledge = outer;
    }
    context->focus.subject = subject;
}

void step_for_each_piece(Context *context, const Step *step)
{
    int most = clamp(number_or(context, step->count, MAX_PIECES), 0, MAX_PIECES);
    bool is_anywhere = step->from.how == REFERS_NOWHERE && step->pieces;
    int only = is_anywhere ? NONE : step_zone(context, step, step->from);
    Buffer list = {0};
    for (int zone = BOX; zone < record_count(context->table, ZONE_RECORDS); zone++)
        if (is_anywhere ? zone != BOX : zone == only)
            select_in(context, step, zone, most, &list);
    for (size_t i = 0; i < list.size / sizeof(Selected) && play_spend(context->play, 1); i++) {
        const Selected *selected = (const Selected *)list.bytes + i;
        context->knowledge = selected->knowledge;
        run_steps_for(context, selected->piece, step->body);
    }
    buffer_free(&list);
}

void step_with(Context *context, const Step *step)
{
    const Answer *answer = find_answer(context, step->question);
    if (answer && answer->piece != NO_PIECE)
        run_steps_for(context, answer->piece, step->body);
    if (!answer || !answer->location)
        return;
    const Location *own = context->location;
    context->location = answer->location;
    run_steps(context, step->body);
    context->location = own;
}

void step_activate(Context *context, const Step *step)
{
    Play *play = context->play;
    const Progress *progress = progress_of(play->table);
    Seat seat = seat_meant(context, step->seats);
    play->has_activated = true;
    if (seat == progress->active)
        return;
    emit(play, (Event){.kind = EVENT_TURN, .turn = {progress->turn, seat}});
    if (seat != NO_SEAT && !play->between_turns)
        say(play, line_of(SAY_ACTIVE, seat), NULL);
}

static bool has_own_turns(Context *context, const Step *step)
{
    if (is_refereed(context->table->game))
        step_fail(context, step, "has no use where the rules pass the turn");
    return !context->play->failed;
}

/* NULL where the step names none, and after failing. */
static const Phase *phase_meant(Context *context, const Step *step, const char *id)
{
    const Turn *turn = &context->table->game->turn;
    for (int i = 0; i < turn->phase_count; i++)
        if (same(turn->phases[i].id, id))
            return &turn->phases[i];
    if (*id)
        step_fail_unknown(context, step, "phase", id);
    return NULL;
}

void step_next_phase(Context *context, const Step *step)
{
    const char *id = text_for(context, step->phase);
    if (!has_own_turns(context, step) || (step->phase && !*id))
        return;
    context->play->ends_phase = true;
    context->play->next_phase = phase_meant(context, step, id);
}

void step_resume(Context *context, const Step *step)
{
    const Phase *phase = phase_meant(context, step, text_for(context, step->phase));
    if (progress_of(context->table)->turn > 0)
        step_fail(context, step, "works only before the first turn; put it in the set-up");
    if (has_own_turns(context, step))
        resume_turn(context->play, clamp(number_or(context, step->value, 1), 1, MAX_PIECES),
                    seat_meant(context, step->seats), phase);
}

void step_end_turn(Context *context, const Step *step)
{
    context->play->ends_turn = has_own_turns(context, step);
}
