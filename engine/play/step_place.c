/* Steps that bring pieces out of the box, and put them back. */
#include <strings.h>

#include "engine/play/steps.h"

typedef struct Placement {
    Spot spot;
    Seat owner, cloaker;
    Audience maskers;
    int kind, angle, side;
} Placement;

/* The stack at that very point of the table, or a new one. */
static Spot in_stack(Play *play, Spot spot)
{
    const Table *table = play->table;
    for (int zone = table->game->zone_count; zone < record_count(table, ZONE_RECORDS); zone++) {
        const Zone *stack = zone_at(table, zone);
        if (stack->count > 0 && stack->x == spot.x && stack->y == spot.y)
            return (Spot){.zone = zone};
    }
    return (Spot){.zone = open_stack(play, clamp(spot.x, 0, table->game->width),
                                     clamp(spot.y, 0, table->game->height),
                                     spot.facing == FACING_DOWN)};
}

static bool place_one(Context *context, const Step *step, const Placement *how,
                      LoggedPieces *logged)
{
    Play *play = context->play;
    const Table *table = play->table;
    int piece = take_from_box(play, how->kind);
    bool cloaks_first = step->cloaked && !has_first_semantics(table);
    if (piece != NO_PIECE && cloaks_first)
        set_cloak(play, piece, true, how->cloaker);
    if (piece == NO_PIECE)
        return false;
    bool stacks = step->stacks && !step->cloaked && !step->owner && how->spot.zone == SURFACE &&
                  kind_of(table, piece)->shape == SHAPE_CARD;
    Spot spot = stacks ? in_stack(play, how->spot) : how->spot;
    if (!move_piece(play, piece, spot, 0, NULL))
        return false;
    if (step->owner)
        set_owner(play, piece, how->owner);
    if (step->masked && !stacks)
        set_mask(play, piece, true, ffs(how->maskers) - 1);
    for (Seat seat = 0; seat < table->seat_count && !stacks && piece_at(table, piece)->down; seat++)
        if (how->maskers & audience_of(seat))
            show_masked(play, piece, seat);
    if (zone_has_places(table, spot.zone))
        pose_piece(play, piece, piece_at(table, piece)->down, how->side, how->angle);
    else if (how->side && is_open_zone(table, spot.zone))
        pose_piece(play, piece, piece_at(table, piece)->down, how->side, 0);
    if (step->cloaked && !cloaks_first)
        set_cloak(play, piece, true, how->cloaker);
    if (progress_of(table)->turn > 0)
        add_logged_piece(logged, piece, piece_at(table, piece)->sight);
    run_steps_for(context, piece, step->body);
    return true;
}

void step_place(Context *context, const Step *step)
{
    const Table *table = context->table;
    Placement how;
    const char *title;
    bool is_left_out = step->to.how == REFERS_TO_ONE && !zone_exists(table, step->to.index);
    if (is_left_out || !find_landing(context, step, (Reference){REFERS_TO_ONE, .index = SURFACE},
                                     &how.spot, &title))
        return;
    if ((how.kind = step_piece(context, step)) == NONE)
        return;
    const Traits *traits = table->module->kinds[how.kind].traits;
    how.spot.is_exact = true;
    how.spot.facing = step->masked ? FACING_DOWN : step->facing;
    how.owner = seat_meant(context, step->owner);
    how.maskers = seats_meant(context, step->masked);
    how.cloaker = seat_meant(context, step->cloaked);
    how.angle = number_or(context, step->angle, traits ? traits->angle : 0);
    int sides = table->module->kinds[how.kind].side_count;
    how.side = clamp(number_or(context, step->value, 1), 1, sides > 1 ? sides : 1) - 1;
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int left = number_or(context, step->count, step->count ? 0 : 1);
         left > 0 && place_one(context, step, &how, &logged);)
        left--;
    Line line = line_of(SAY_PLACE, context->speaker);
    line.to = how.spot.zone;
    say_pieces_so_far(context);
    say_pieces(context->play, line, &logged, title);
}

void step_clear(Context *context, const Step *step)
{
    (void)step;
    Play *play = context->play;
    play->has_cleared = true;
    for (int zone = SURFACE; zone < record_count(play->table, ZONE_RECORDS); zone++)
        while (zone_at(play->table, zone)->count > 0 && !play->failed)
            move_piece(play, zone_at(play->table, zone)->top, (Spot){.zone = BOX}, MOVE_TOLD, NULL);
}
