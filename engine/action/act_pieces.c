/* Handling pieces where they lie, and tracks. */
#include <stdlib.h>

#include "engine/action/request.h"
#include "engine/play/chance.h"

static int field_stack(Request *request)
{
    int zone = field_zone(request, "zone");
    if (zone == NONE || zone_is_stack(request->table, zone))
        return zone;
    play_fail(request->play, WHY_ZONE_FIXED, plan_of(request->table, zone)->title);
    return NONE;
}

void act_slide(Request *request)
{
    int zone = field_stack(request);
    if (zone == NONE)
        return;
    const Game *game = request->table->game;
    const Zone *stack = zone_at(request->table, zone);
    int x = field_number(request, "x", -MAX_COORDINATE, MAX_COORDINATE, stack->x);
    int y = field_number(request, "y", -MAX_COORDINATE, MAX_COORDINATE, stack->y);
    emit(request->play, (Event){.kind = EVENT_STACK,
                                .stack = {zone, clamp(x, 0, game->width), clamp(y, 0, game->height),
                                          stack->down}});
}

static void flip_stack(Request *request, int zone)
{
    Zone before = *zone_at(request->table, zone);
    Spot turned = {.zone = open_stack(request->play, before.x, before.y, !before.down)};
    LoggedPieces logged = NO_LOGGED_PIECES;
    FOR_PIECES_IN (piece, request->table, zone)
        may_handle(request, piece);
    for (int i = 0; i < before.count && !request->play->failed; i++)
        move_piece(request->play, zone_at(request->table, zone)->top, turned, 0, &logged);
    Line line = line_of(SAY_FLIP, request->seat);
    line.from = zone;
    say_pieces(request->play, line, &logged, before.down ? "up" : "down");
}

/* The piece named, if it lies in a row or area where it may be handled. */
static bool lies_loose(Request *request, int piece)
{
    int zone = piece == NO_PIECE ? NONE : piece_at(request->table, piece)->zone;
    if (zone == NONE)
        return false;
    return plan_of(request->table, zone)->kind == ZONE_ROW ||
           zone_has_places(request->table, zone) || play_fail(request->play, WHY_NOT_ON_TABLE);
}

void act_flip(Request *request)
{
    if (has_field(request, "zone") && !has_field(request, "piece")) {
        int zone = field_stack(request);
        if (zone != NONE)
            flip_stack(request, zone);
        return;
    }
    int piece = field_piece(request, "piece");
    if (!lies_loose(request, piece))
        return;
    const Piece *turned = piece_at(request->table, piece);
    if (turned->down && !may(request, USE_LOOK, turned->zone))
        return;
    LoggedPieces logged = NO_LOGGED_PIECES;
    bool hides = turns_face_down(request->table, piece);
    turn_piece(request->play, piece, FACING_AS_IS, &logged);
    if (logged.count == 0)
        play_fail(request->play, WHY_NO_OTHER_SIDE);
    const char *way = !hides ? "over" : turned->down ? "down" : "up";
    say_pieces(request->play, line_of(SAY_FLIP, request->seat), &logged, way);
}

void act_rotate(Request *request)
{
    int piece = field_piece(request, "piece");
    if (!lies_loose(request, piece))
        return;
    const Piece *turned = piece_at(request->table, piece);
    int angle = field_number(request, "angle", -3600, 3600, turned->angle + 90);
    emit(request->play, (Event){.kind = EVENT_POSE,
                                .pose = {piece, turned->down, turned->side, (angle + 3600) % 360}});
}

void act_spin(Request *request)
{
    int zone = field_zone(request, "zone"), clicks = field_number(request, "clicks", -8, 8, 1);
    const char *name = json_string_value(json_object_get(request->fields, "cell"));
    if (zone == NONE)
        return;
    const Grid *grid = plan_of(request->table, zone)->grid;
    Cell cell;
    if (!grid || !name || !cell_named(grid, name, &cell) || !grid_has_rotor(grid, cell)) {
        play_fail(request->play, WHY_NO_ROTOR);
        return;
    }
    spin_rotor(request->play, zone, cell, clicks);
    Line line = line_of(SAY_SPIN, request->seat);
    line.from = zone;
    line.count = clicks;
    say(request->play, line, name);
}

void act_roll(Request *request)
{
    int count;
    int32_t *pieces = field_pieces(request, "pieces", &count);
    for (int i = 0; i < count; i++)
        if (kind_of(request->table, pieces[i])->shape != SHAPE_DIE)
            play_fail(request->play, WHY_NO_DIE);
    roll_dice(request->play, request->seat, pieces, count);
    free(pieces);
}

void act_set_track(Request *request)
{
    int track = field_track(request, "track");
    if (track == NONE)
        return;
    const Track *plan = &request->table->game->tracks[track];
    if (!has_field(request, "value"))
        play_fail(request->play, WHY_VALUE_FIELD);
    set_track(request->play, request->seat, track,
              field_number(request, "value", plan->min, plan->max, 0));
}
