/* The effects that move, make and delete pieces. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/traits/reckoning.h"

static const char way_back[] = "@back";

void say_haul_so_far(Reckoning *reckoning)
{
    say_moved(reckoning->play, reckoning->seat, reckoning->haul_from,
              (Spot){.zone = reckoning->haul_to}, &reckoning->haul);
}

/* In a public line a private pile counts as its map, or the lines would tell how cards are sorted.
 */
static int as_told(const Table *table, int zone, int other)
{
    const ZonePlan *plan = plan_of(table, zone);
    return plan->is_private && !plan_of(table, other)->is_private ? plan->screen : zone;
}

/* What everybody can watch happening on the maps needs no line. */
void carry(Reckoning *reckoning, int piece, Spot to)
{
    const Table *table = reckoning->table;
    int from = piece_at(table, piece)->zone;
    bool is_news =
        from != to.zone && from != BOX && to.zone != BOX &&
        (plan_of(table, from)->kind != ZONE_AREA || plan_of(table, to.zone)->kind != ZONE_AREA);
    int told_from = as_told(table, from, to.zone), told_to = as_told(table, to.zone, from);
    if (is_news && (told_from != reckoning->haul_from || told_to != reckoning->haul_to)) {
        say_haul_so_far(reckoning);
        reckoning->haul_from = told_from;
        reckoning->haul_to = told_to;
    }
    bool masked = is_masked(table, piece) && !plan_of(table, from)->draws_face_up;
    int flags =
        !plan_of(table, from)->deck
            ? 0
            : MOVE_TOLD | (piece_at(table, piece)->above == NO_PIECE ? 0 : MOVE_SECRET_FROM);
    to.facing = masked ? FACING_DOWN : FACING_UP;
    if (move_piece(reckoning->play, piece, to, flags, is_news ? &reckoning->haul : NULL) &&
        plan_of(table, to.zone)->kind == ZONE_HAND)
        set_mask(reckoning->play, piece, masked, reckoning->seat);
}

static bool find_way_back(const Table *table, int piece, Whereabouts *to)
{
    char *rest = (char *)own_note(table, piece, way_back);
    long zone = rest ? strtol(rest, &rest, 10) : BOX;
    if (zone <= BOX || zone >= table->game->zone_count || !zone_exists(table, (int)zone))
        return false;
    Point at = {(int)strtol(rest, &rest, 10) % MAX_COORDINATE,
                (int)strtol(rest, NULL, 10) % MAX_COORDINATE};
    *to = whereabouts(table, (int)zone, at);
    return true;
}

static double distance_between(Whereabouts a, Whereabouts b)
{
    return a.map == b.map ? hypot(a.at.x - b.at.x, a.at.y - b.at.y) : INFINITY;
}

/* `to` starts as where the piece is. */
static bool find_other(Reckoning *reckoning, const Effect *effect, Whereabouts *to)
{
    const Table *table = reckoning->table;
    int total = shelf_count(table, SHELF_PIECES), count = 0, nearest = 0;
    Whereabouts *found = allocate((size_t)total, sizeof *found);
    for (int piece = 0; piece < total && exert(reckoning, 1); piece++) {
        if (piece_at(table, piece)->zone == BOX || !meets(reckoning, piece, effect->where))
            continue;
        found[count] = whereabouts_of(table, piece);
        if (distance_between(found[count], *to) < distance_between(found[nearest], *to))
            nearest = count;
        count++;
        if (same(effect->pick, "first"))
            break;
    }
    int chosen = nearest;
    for (int step = 1; same(effect->pick, "next") && step <= count; step++)
        if (distance_between(found[chosen = (nearest + step) % count], *to) > 0)
            break;
    if (count > 0)
        *to = found[chosen];
    free(found);
    return count > 0;
}

static int coordinate(Reckoning *reckoning, const Formula *formula, int otherwise)
{
    return clamp(number_for(reckoning, formula, otherwise), -MAX_COORDINATE, MAX_COORDINATE);
}

static bool find_on_map(Reckoning *reckoning, const Effect *effect, Whereabouts *to)
{
    const Map *map =
        effect->map ? map_called(reckoning->table, words_for(reckoning, effect->map)) : NULL;
    if (map && map->tray && !can_lie_in(reckoning->table, reckoning->piece, map->zone))
        map = map->tray;
    bool is_other = map && map != to->map;
    if (!(map = map ? map : to->map))
        return false;
    Point own =
        is_other ? (Point){0, 0} : (Point){to->at.x - map->corner.x, to->at.y - map->corner.y};
    *to = (Whereabouts){map->zone, map, map->corner};
    if (plan_of(reckoning->table, map->zone)->kind == ZONE_HAND)
        return true;
    if (effect->place)
        return find_named_place(reckoning, map, words_for(reckoning, effect->place), &to->at);
    const Region *region = region_called(
        reckoning->table, map,
        words_for(reckoning, effect->region ? effect->region : effect->board), !effect->region);
    if (effect->region && !region)
        return false;
    Point origin = region && effect->board ? region->least : (Point){0, 0};
    to->at.x += effect->region ? (region->least.x + region->most.x) / 2
                               : origin.x + coordinate(reckoning, effect->x, own.x - origin.x);
    to->at.y += effect->region ? (region->least.y + region->most.y) / 2
                               : origin.y + coordinate(reckoning, effect->y, own.y - origin.y);
    return true;
}

/* A piece that is sent to the very centre of a pile goes into it. */
static Spot spot_at(const Table *table, Whereabouts to, bool snaps)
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

static void shift(Reckoning *reckoning, const Effect *effect, Whereabouts *to)
{
    Point by = {coordinate(reckoning, effect->dx, 0), coordinate(reckoning, effect->dy, 0)};
    if (effect->is_turned) {
        double angle = piece_at(reckoning->table, reckoning->piece)->angle * M_PI / 180;
        by = (Point){(int)lround(by.x * cos(angle) - by.y * sin(angle)),
                     (int)lround(by.x * sin(angle) + by.y * cos(angle))};
    }
    to->at = (Point){to->at.x + by.x, to->at.y + by.y};
    if ((by.x || by.y) && to->map)
        to->zone = to->map->zone;
}

void effect_go(Reckoning *reckoning, const Effect *effect)
{
    const Table *table = reckoning->table;
    int piece = reckoning->piece;
    Whereabouts from = whereabouts_of(table, piece), to = from;
    bool has_goal = effect->map || effect->x || effect->y || effect->region || effect->place;
    if (effect->pile) {
        to = (Whereabouts){.zone = pile_called(table, words_for(reckoning, effect->pile))};
        if (to.zone == NONE)
            return;
    } else if (effect->goes_back ? !find_way_back(table, piece, &to)
               : effect->where   ? !find_other(reckoning, effect, &to)
                                 : has_goal && !find_on_map(reckoning, effect, &to)) {
        return;
    }
    shift(reckoning, effect, &to);
    Spot spot =
        spot_at(table, to, effect->snaps || (!has_goal && !effect->goes_back && !effect->where));
    if (to.map && to.map->hand && spot.zone == to.map->zone &&
        kind_of(table, piece)->shape == SHAPE_CARD)
        spot = (Spot){.zone = to.map->hand->zone};
    bool is_there = spot.zone == from.zone && plan_of(table, from.zone)->kind == ZONE_AREA &&
                    to.at.x == from.at.x && to.at.y == from.at.y;
    if (is_there || !can_lie_in(table, piece, spot.zone) ||
        (spot.zone != from.zone && !draw_down_to(reckoning, piece)))
        return;
    set_own(reckoning->play, piece, name_of_text(way_back),
            effect->goes_back
                ? ""
                : arena_format(&reckoning->arena, "%d %d %d", from.zone, from.at.x, from.at.y));
    carry(reckoning, piece, spot);
    const Map *map = whereabouts_of(table, piece).map;
    if (map && map->on_move)
        send_key(reckoning, piece, map->on_move);
}

void effect_make(Reckoning *reckoning, const Effect *effect)
{
    const Table *table = reckoning->table;
    Play *play = reckoning->play;
    int model = reckoning->piece;
    Piece own = *piece_at(table, model);
    bool keeps = effect->keeps || effect->piece == NONE;
    int piece = take_from_box(play, effect->piece == NONE ? own.kind : effect->piece);
    if (piece == NO_PIECE) {
        play_fail(play, "There is no more of that piece.");
        return;
    }
    Whereabouts to = whereabouts_of(table, model);
    shift(reckoning, effect, &to);
    Spot spot = spot_at(table, to, effect->snaps);
    bool masked = keeps && is_masked(table, model);
    spot.facing = masked ? FACING_DOWN : FACING_UP;
    if (own.cloak)
        emit(play, (Event){.kind = EVENT_CLOAK,
                           .cloak = {piece, true,
                                     own.follow & audience_of(reckoning->seat) ? reckoning->seat
                                                                               : NO_SEAT}});
    if (!move_piece(play, piece, spot, 0, NULL))
        return;
    if (masked)
        set_mask(play, piece, true,
                 own.sight & audience_of(reckoning->seat) ? reckoning->seat : NO_SEAT);
    if (keeps)
        copy_notes(play, model, piece);
    if ((keeps || effect->is_turned) && zone_has_places(table, spot.zone))
        pose_piece(play, piece, piece_at(table, piece)->down, 0, own.angle);
    hand_over(reckoning, piece, effect->body);
    if (effect->key)
        send_key(reckoning, piece, name_of_text(words_for(reckoning, effect->key)));
}

void effect_delete(Reckoning *reckoning, const Effect *effect)
{
    (void)effect;
    if (draw_down_to(reckoning, reckoning->piece))
        carry(reckoning, reckoning->piece, (Spot){.zone = BOX});
}
