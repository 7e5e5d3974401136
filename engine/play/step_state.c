/* Steps that change a value, or how a piece lies. */
#include <stdlib.h>

#include "engine/play/steps.h"

static void move_track(Context *context, const Step *step, Reference reference, Value value)
{
    int track = track_meant(context, reference);
    if (track == NONE) {
        step_fail(context, step, "needs a track that this table or seat does not have");
        return;
    }
    const Track *plan = &context->table->game->tracks[track];
    say_pieces_so_far(context);
    set_track(context->play, NO_SEAT, track, clamp(value.number, plan->min, plan->max));
}

void step_set(Context *context, const Step *step)
{
    const Table *table = context->table;
    if (step->track.how != REFERS_NOWHERE) {
        move_track(context, step, step->track, evaluate(context, step->value));
        return;
    }
    const char *id = text_for(context, step->name);
    Name name = name_of_text(id);
    Value value = evaluate(context, step->value);
    int piece = context->focus.piece;
    if (piece != NO_PIECE && !step->in &&
        (step->of == HOLDER_PIECE ||
         (step->of == HOLDER_FOUND && piece_has_name(table, piece, name)))) {
        set_own(context->play, piece, name, to_text(context, value));
        return;
    }
    const Shared *shared =
        step->of == HOLDER_TRACK
            ? NULL
            : find_shared(context, name, step->in ? text_for(context, step->in) : NULL);
    const Global *global = find_global(table->game, name);
    if (shared)
        set_shared(context->play, shared, to_text(context, value));
    else if (global && global->is_track && (step->of == HOLDER_FOUND || step->of == HOLDER_TRACK))
        move_track(context, step, global->reference, value);
    else if (*id && step->of == HOLDER_TRACK)
        move_track(context, step, (Reference){0}, value);
}

void step_turn(Context *context, const Step *step)
{
    Piece piece = *piece_at(context->table, context->focus.piece);
    int angle =
        number_or(context, step->angle, piece.angle) % 360 + number_or(context, step->by, 0) % 360;
    if (zone_has_places(context->table, piece.zone))
        pose_piece(context->play, context->focus.piece, piece.down, piece.side, angle);
}

/* Whether the step's `state` asks for the other one. */
static bool switches(Context *context, const Step *step, bool is_on)
{
    return !same(text_for(context, step->state), is_on ? "on" : "off");
}

static void unmask(Context *context, int piece)
{
    set_mask(context->play, piece, false, context->seat);
    const Piece *shown = piece_at(context->table, piece);
    if (!shown->owner || shown->sight != EVERYONE || progress_of(context->table)->turn == 0)
        return;
    LoggedPieces logged = NO_LOGGED_PIECES;
    add_logged_piece(&logged, piece, EVERYONE);
    say_pieces(context->play, line_of(SAY_FLIP, context->speaker), &logged, "up");
}

/* Whoever saw it before loses sight of it. */
static void mask_for(Context *context, int piece, Audience seats)
{
    const Table *table = context->table;
    if (is_masked(table, piece))
        set_mask(context->play, piece, false, NO_SEAT);
    set_mask(context->play, piece, true, NO_SEAT);
    for (Seat seat = 0; seat < table->seat_count && piece_at(table, piece)->down; seat++)
        if (seats & audience_of(seat))
            show_masked(context->play, piece, seat);
}

void step_mask(Context *context, const Step *step)
{
    int piece = context->focus.piece;
    bool is_on = is_masked(context->table, piece);
    bool will_be_on = is_on != switches(context, step, is_on);
    if (will_be_on && step->seats)
        mask_for(context, piece, seats_meant(context, step->seats));
    else if (will_be_on && !is_on)
        set_mask(context->play, piece, true, context->seat);
    else if (is_on && !will_be_on)
        unmask(context, piece);
}

void step_cloak(Context *context, const Step *step)
{
    bool is_on = piece_at(context->table, context->focus.piece)->cloak;
    if (switches(context, step, is_on))
        set_cloak(context->play, context->focus.piece, !is_on, context->seat);
}

void step_own(Context *context, const Step *step)
{
    const Table *table = context->table;
    Line line = line_of(SAY_OWN, NO_SEAT);
    line.other = step->seats ? seat_meant(context, step->seats) : context->seat;
    Subjects subjects = subjects_of(context, step, SURFACE);
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int i = 0; i < subjects.count; i++) {
        const Piece *piece = piece_at(table, subjects.pieces[i]);
        Seat before = owner_of(piece);
        set_owner(context->play, subjects.pieces[i], line.other);
        if (owner_of(piece) != before && progress_of(table)->turn > 0)
            add_logged_piece(&logged, subjects.pieces[i], piece->sight);
    }
    say_pieces(context->play, line, &logged, NULL);
    free(subjects.pieces);
}
