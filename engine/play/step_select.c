/* What the player who acts has selected. It lasts for one action; the page keeps it after that. */
#include "engine/play/steps.h"

void select_piece(Play *play, int piece)
{
    if (piece != NO_PIECE && place_in_selection(play, piece) == NONE)
        buffer_add(&play->selection, &piece, sizeof piece);
}

static void tell_selection(Context *context)
{
    Play *play = context->play;
    if (play->actor == NO_SEAT || !is_known_to(context, play->actor))
        return;
    const int *pieces = (const int *)play->selection.bytes;
    Buffer handles = {0};
    for (size_t i = 0; i < play->selection.size / sizeof *pieces; i++) {
        const Piece *piece = piece_at(play->table, pieces[i]);
        if (piece->follow & audience_of(play->actor))
            buffer_add(&handles, &piece->handle, sizeof piece->handle);
    }
    Line line = line_of(SAY_SELECT, NO_SEAT);
    line.audience = audience_of(play->actor) | HUSHED;
    emit(play, (Event){.kind = EVENT_SAY,
                       .say = line,
                       .list = (const int32_t *)handles.bytes,
                       .list_count = (int)(handles.size / sizeof(int32_t))});
    buffer_free(&handles);
}

void step_select(Context *context, const Step *step)
{
    (void)step;
    select_piece(context->play, context->focus.piece);
    tell_selection(context);
}

void step_deselect(Context *context, const Step *step)
{
    Buffer *selection = &context->play->selection;
    int *pieces = (int *)selection->bytes,
        place = place_in_selection(context->play, context->focus.piece);
    size_t count = selection->size / sizeof *pieces;
    if (step->is_for_all ? count == 0 : place == NONE)
        return;
    if (!step->is_for_all)
        pieces[place] = pieces[count - 1];
    buffer_truncate(selection, step->is_for_all ? 0 : (count - 1) * sizeof *pieces);
    tell_selection(context);
}
