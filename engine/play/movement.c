/* The steps that move, make and delete pieces. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/play/handlers.h"

static const char way_back[] = "@back";

void say_pieces_so_far(Context *context)
{
    say_moved(context->play, context->speaker, context->logged_from,
              (Spot){.zone = context->logged_to}, &context->logged);
}

/* In a public line a private pile counts as its map, or the lines would tell how cards are sorted.
 */
static int as_told(const Table *table, int zone, int other)
{
    const ZonePlan *plan = plan_of(table, zone);
    return plan->is_private && !plan_of(table, other)->is_private ? plan->screen : zone;
}

/* What everybody can watch happening on the maps needs no line. */
void carry(Context *context, int piece, Spot to)
{
    const Table *table = context->table;
    int from = piece_at(table, piece)->zone;
    bool is_news =
        from != to.zone && from != BOX && to.zone != BOX &&
        (plan_of(table, from)->kind != ZONE_AREA || plan_of(table, to.zone)->kind != ZONE_AREA);
    int told_from = as_told(table, from, to.zone), told_to = as_told(table, to.zone, from);
    if (is_news && (told_from != context->logged_from || told_to != context->logged_to)) {
        say_pieces_so_far(context);
        context->logged_from = told_from;
        context->logged_to = told_to;
    }
    bool masked = is_masked(table, piece) && !plan_of(table, from)->draws_face_up;
    int flags =
        !plan_of(table, from)->deck
            ? 0
            : MOVE_TOLD | (piece_at(table, piece)->above == NO_PIECE ? 0 : MOVE_SECRET_FROM);
    to.facing = masked ? FACING_DOWN : FACING_UP;
    if (move_piece(context->play, piece, to, flags, is_news ? &context->logged : NULL) &&
        plan_of(table, to.zone)->kind == ZONE_HAND &&
        (!kind_of(table, piece)->traits || traits_of(table, piece)->keeps_mask))
        set_mask(context->play, piece, masked, context->seat);
}

static bool find_way_back(const Table *table, int piece, Location *to)
{
    char *rest = (char *)own_variable(table, piece, way_back);
    long zone = rest ? strtol(rest, &rest, 10) : BOX;
    if (zone <= BOX || zone >= table->game->zone_count || !zone_exists(table, (int)zone))
        return false;
    Point at = {(int)strtol(rest, &rest, 10) % MAX_COORDINATE,
                (int)strtol(rest, NULL, 10) % MAX_COORDINATE};
    *to = location_at(table, (int)zone, at);
    return true;
}

static double distance_between(Location a, Location b)
{
    return a.map == b.map ? hypot(a.at.x - b.at.x, a.at.y - b.at.y) : INFINITY;
}

/* `to` starts as where the piece is. */
static bool find_other(Context *context, const Step *step, Location *to)
{
    const Table *table = context->table;
    int total = record_count(table, PIECE_RECORDS), count = 0, nearest = 0;
    Location *found = allocate((size_t)total, sizeof *found);
    for (int piece = 0; piece < total && charge_effort(context, 1); piece++) {
        if (piece_at(table, piece)->zone == BOX || !meets(context, piece, step->where))
            continue;
        found[count] = location_of(table, piece);
        if (distance_between(found[count], *to) < distance_between(found[nearest], *to))
            nearest = count;
        count++;
        if (step->pick == PREFER_FIRST)
            break;
    }
    int chosen = nearest;
    for (int i = 1; step->pick == PREFER_NEXT && i <= count; i++)
        if (distance_between(found[chosen = (nearest + i) % count], *to) > 0)
            break;
    if (count > 0)
        *to = found[chosen];
    free(found);
    return count > 0;
}

static int coordinate(Context *context, const Expression *formula, int otherwise)
{
    return clamp(number_or(context, formula, otherwise), -MAX_COORDINATE, MAX_COORDINATE);
}

static bool find_on_map(Context *context, const Step *step, Location *to)
{
    const Map *map =
        step->map ? map_called(context->table, text_for(context, step->map), false) : NULL;
    if (map && map->tray && !can_lie_in(context->table, context->focus.piece, map->zone))
        map = map->tray;
    bool is_other = map && map != to->map;
    if (!(map = map ? map : to->map))
        return false;
    Point own =
        is_other ? (Point){0, 0} : (Point){to->at.x - map->corner.x, to->at.y - map->corner.y};
    *to = (Location){map->zone, map, map->corner};
    if (plan_of(context->table, map->zone)->kind == ZONE_HAND)
        return true;
    if (step->place)
        return find_named_place(context, map, text_for(context, step->place), &to->at);
    const Region *region =
        region_called(context->table, map,
                      text_for(context, step->region ? step->region : step->board), !step->region);
    if (step->region && !region)
        return false;
    Point origin = region && step->board ? region->least : (Point){0, 0};
    to->at.x += step->region ? (region->least.x + region->most.x) / 2
                             : origin.x + coordinate(context, step->x, own.x - origin.x);
    to->at.y += step->region ? (region->least.y + region->most.y) / 2
                             : origin.y + coordinate(context, step->y, own.y - origin.y);
    return true;
}

/* A piece that is sent to the very centre of a pile goes into it. */
static Spot spot_at(const Table *table, Location to, bool snaps)
{
    for (int zone = 0;
         to.map && plan_of(table, to.zone)->kind == ZONE_AREA && zone < table->game->zone_count;
         zone++) {
        Rectangle place = plan_of(table, zone)->place;
        if (zone_is_pile(table, zone) && place.x == to.at.x && place.y == to.at.y &&
            zone_exists(table, zone))
            return (Spot){.zone = zone};
    }
    return (Spot){.zone = to.zone, .placed = true, .x = to.at.x, .y = to.at.y, .is_exact = !snaps};
}

static void shift(Context *context, const Step *step, Location *to)
{
    Point by = {coordinate(context, step->dx, 0), coordinate(context, step->dy, 0)};
    if (step->is_turned)
        by = turned_by(by, piece_at(context->table, context->focus.piece)->angle);
    to->at = (Point){to->at.x + by.x, to->at.y + by.y};
    if ((by.x || by.y) && to->map)
        to->zone = to->map->zone;
}

void step_go(Context *context, const Step *step)
{
    const Table *table = context->table;
    int piece = context->focus.piece;
    Location from = location_of(table, piece), to = from;
    bool has_goal = step->map || step->x || step->y || step->region || step->place;
    bool has_zone = step->to.how != REFERS_NOWHERE;
    if (has_zone) {
        to = (Location){.zone = step_zone(context, step, step->to)};
        if (to.zone == NONE)
            return;
    } else if (step->goes_back ? !find_way_back(table, piece, &to)
               : step->where   ? !find_other(context, step, &to)
                               : has_goal && !find_on_map(context, step, &to)) {
        return;
    }
    shift(context, step, &to);
    Spot spot = spot_at(table, to, step->snaps || (!has_goal && !step->goes_back && !step->where));
    if (has_zone && !zone_is_pile(table, to.zone))
        spot = (Spot){.zone = to.zone};
    if (to.map && to.map->hand && spot.zone == to.map->zone &&
        kind_of(table, piece)->shape == SHAPE_CARD)
        spot = (Spot){.zone = to.map->hand->zone};
    bool is_there = spot.zone == from.zone && plan_of(table, from.zone)->kind == ZONE_AREA &&
                    to.at.x == from.at.x && to.at.y == from.at.y;
    if (is_there || !can_lie_in(table, piece, spot.zone) ||
        (spot.zone != from.zone && !draw_down_to(context, piece)))
        return;
    set_own(context->play, piece, name_of_text(way_back),
            step->goes_back
                ? ""
                : arena_format(&context->arena, "%d %d %d", from.zone, from.at.x, from.at.y));
    carry(context, piece, spot);
    const Map *map = location_of(table, piece).map;
    if (!map || !map->on_move)
        return;
    Load load = load_of(table, piece);
    send_key(context, piece, map->on_move);
    for (size_t i = 0; i < load.cargo.size / sizeof piece; i++)
        send_key(context, ((const int *)load.cargo.bytes)[i], map->on_move);
    buffer_free(&load.cargo);
}

void step_make(Context *context, const Step *step)
{
    const Table *table = context->table;
    Play *play = context->play;
    int model = context->focus.piece;
    Piece own = *piece_at(table, model);
    bool is_clone = step->piece == NONE && !step->piece_id, keeps = step->keeps || is_clone;
    int kind = is_clone ? own.kind : step_piece(context, step);
    if (kind == NONE)
        return;
    int piece = take_from_box(play, kind);
    if (piece == NO_PIECE) {
        play_fail(play, WHY_SUPPLY_EMPTY);
        return;
    }
    Location to = location_of(table, model);
    shift(context, step, &to);
    Spot spot = spot_at(table, to, step->snaps);
    bool masked = keeps && is_masked(table, model);
    spot.facing = masked ? FACING_DOWN : FACING_UP;
    if (own.cloak)
        set_cloak(play, piece, true,
                  own.follow & audience_of(context->seat) ? context->seat : NO_SEAT);
    if (!move_piece(play, piece, spot, 0, NULL))
        return;
    if (keeps && own.owner)
        set_owner(play, piece, owner_of(&own));
    if (masked)
        set_mask(play, piece, true,
                 own.sight & audience_of(context->seat) ? context->seat : NO_SEAT);
    if (keeps)
        copy_variables(play, model, piece);
    if ((keeps || step->is_turned) && zone_has_places(table, spot.zone))
        pose_piece(play, piece, piece_at(table, piece)->down, 0, own.angle);
    run_steps_for(context, piece, step->body);
    if (step->key)
        send_key(context, piece, name_of_text(text_for(context, step->key)));
}

void step_delete(Context *context, const Step *step)
{
    (void)step;
    if (draw_down_to(context, context->focus.piece))
        carry(context, context->focus.piece, (Spot){.zone = BOX});
}
