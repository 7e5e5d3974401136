/* Pieces that take along what lies on them: mats, ships, player boards. */
#include <stdlib.h>

#include "engine/play/steps.h"

/* A face-down piece goes by its back. */
static const Back *back_shown(const Table *table, int piece)
{
    int back = kind_of(table, piece)->back;
    return piece_at(table, piece)->down && back != NONE ? &table->module->backs[back] : NULL;
}

static const Trait *cargo_trait(const Table *table, int piece)
{
    const Back *back = back_shown(table, piece);
    return back ? back->cargo : traits_of(table, piece)->cargo;
}

static const Trait *carrier_trait(const Table *table, int piece)
{
    const Back *back = back_shown(table, piece);
    return back ? back->carrier : traits_of(table, piece)->carrier;
}

static int open_angle(const Piece *piece)
{
    return angle_audience(piece) == EVERYONE ? piece->angle : 0;
}

static bool covers(const Table *table, int index, Point at)
{
    const Piece *piece = piece_at(table, index);
    const Kind *kind = kind_of(table, index);
    const Trait *shape = piece->down ? NULL : traits_of(table, index)->shape;
    at = turned_by((Point){at.x - piece->x, at.y - piece->y}, -open_angle(piece));
    return shape ? outline_holds(shape->outline, at)
                 : 2 * abs(at.x) <= kind->width && 2 * abs(at.y) <= kind->height;
}

static int carrier_at(const Table *table, int piece, int zone, Point at)
{
    int best = NO_PIECE, best_level = 0;
    FOR_PIECES_IN (other, table, zone) {
        int cloak = piece_at(table, other)->cloak,
            level = piece_at(table, other)->down ? 0 : traits_of(table, other)->level;
        if (other != piece && carrier_trait(table, other) &&
            (!cloak || cloak == piece_at(table, piece)->cloak) &&
            (best == NO_PIECE || level > best_level) && covers(table, other, at)) {
            best = other;
            best_level = level;
        }
    }
    return best;
}

/* A carrier is never cargo, so that nothing carries itself. */
int carrier_under(const Table *table, int piece, int zone, Point at)
{
    static const Point corners[] = {{0, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Trait *cargo = cargo_trait(table, piece);
    if (!cargo || carrier_trait(table, piece) || plan_of(table, zone)->kind != ZONE_AREA)
        return NO_PIECE;
    int carrier = NO_PIECE;
    for (size_t i = 0; carrier == NO_PIECE && i < (cargo->x || cargo->y ? COUNT_OF(corners) : 1);
         i++)
        carrier =
            carrier_at(table, piece, zone,
                       (Point){at.x + corners[i].x * cargo->x, at.y + corners[i].y * cargo->y});
    return carrier;
}

void mount(Play *play, int piece, int carrier)
{
    const Table *table = play->table;
    if (piece_at(table, piece)->carrier !=
        (carrier == NO_PIECE ? 0 : piece_at(table, carrier)->handle))
        emit(play, (Event){.kind = EVENT_MOUNT, .mount = {piece, carrier}});
}

void mount_where_it_lies(Play *play, int piece)
{
    const Piece *own = piece_at(play->table, piece);
    mount(play, piece, carrier_under(play->table, piece, own->zone, (Point){own->x, own->y}));
}

Load load_of(const Table *table, int carrier)
{
    Load load = {.carrier = *piece_at(table, carrier)};
    if (!load.carrier.handle || !carrier_trait(table, carrier))
        return load;
    for (int piece = zone_at(table, load.carrier.zone)->bottom; piece != NO_PIECE;
         piece = piece_at(table, piece)->above)
        if (piece_at(table, piece)->carrier == load.carrier.handle)
            buffer_add(&load.cargo, &piece, sizeof piece);
    return load;
}

static void follow(Play *play, int piece, int carrier, const Piece *before)
{
    const Table *table = play->table;
    Piece cargo = *piece_at(table, piece), now = *piece_at(table, carrier);
    if (plan_of(table, now.zone)->kind != ZONE_AREA) {
        mount(play, piece, NO_PIECE);
        return;
    }
    int turn = now.down == before->down ? open_angle(&now) - open_angle(before) : 0;
    Point offset = turned_by((Point){cargo.x - before->x, cargo.y - before->y}, turn);
    const Trait *trait = cargo_trait(table, piece);
    move_piece(play, piece,
               (Spot){.zone = now.zone,
                      .placed = true,
                      .x = now.x + offset.x,
                      .y = now.y + offset.y,
                      .is_exact = true,
                      .is_carried = true},
               0, NULL);
    mount(play, piece, carrier);
    if (turn && trait && trait->turns)
        pose_piece(play, piece, cargo.down, cargo.side, cargo.angle + turn);
}

void bring_along(Play *play, int carrier, Load *load)
{
    const int *cargo = (const int *)load->cargo.bytes;
    for (size_t i = 0; i < load->cargo.size / sizeof *cargo && play_spend(play, 1); i++)
        follow(play, cargo[i], carrier, &load->carrier);
    buffer_free(&load->cargo);
}

void step_mount(Context *context, const Step *step)
{
    if (same(text_for(context, step->state), "off"))
        mount(context->play, context->focus.piece, NO_PIECE);
    else
        mount_where_it_lies(context->play, context->focus.piece);
}
