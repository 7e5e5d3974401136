#include "engine/expression/places.h"

#include <math.h>

#include "engine/model/lattice.h"

bool region_exists(const Table *table, const Region *region)
{
    return holds_at(table, NO_SEAT, region->when);
}

bool board_exists(const Table *table, const Board *board)
{
    bool is_listed = false;
    for (const Layout *layout = table->game->atlas.layouts; layout; layout = layout->next)
        for (int i = 0; i < layout->board_count; i++) {
            if (!same(layout->boards[i], board->id))
                continue;
            if (holds_at(table, NO_SEAT, layout->when))
                return true;
            is_listed = true;
        }
    return !is_listed;
}

Point on_map(Location where)
{
    return (Point){where.at.x - where.map->corner.x, where.at.y - where.map->corner.y};
}

bool region_holds(const Region *region, Point at)
{
    if (at.x < region->least.x || at.x > region->most.x || at.y < region->least.y ||
        at.y > region->most.y)
        return false;
    return region->corner_count == 0 || polygon_holds(region->corners, region->corner_count, at);
}

const Region *region_at(const Table *table, Location where, bool wants_board)
{
    for (int i = 0; where.map && i < where.map->region_count; i++)
        if (where.map->regions[i].is_board == wants_board &&
            region_holds(&where.map->regions[i], on_map(where)) &&
            region_exists(table, &where.map->regions[i]))
            return &where.map->regions[i];
    return NULL;
}

const Region *ruling_region(const Table *table, Location where)
{
    const Region *region = region_at(table, where, false);
    return region ? region : region_at(table, where, true);
}

Location location_at(const Table *table, int zone, Point at)
{
    const ZonePlan *plan = plan_of(table, zone);
    if (plan->map || zone == BOX || plan->kind == ZONE_HAND)
        return (Location){zone, plan->map, at};
    if (zone_is_stack(table, zone))
        at = zone < record_count(table, ZONE_RECORDS)
                 ? (Point){zone_at(table, zone)->x, zone_at(table, zone)->y}
                 : at;
    else if (plan->kind != ZONE_AREA)
        at = (Point){plan->place.x, plan->place.y};
    const Atlas *atlas = &table->game->atlas;
    for (const Map *map = atlas->maps; map < atlas->maps + atlas->map_count; map++) {
        Rectangle place = plan_of(table, map->zone)->place;
        if (place.width > 0 && at.x >= map->corner.x && at.x <= map->corner.x + place.width &&
            at.y >= map->corner.y && at.y <= map->corner.y + place.height)
            return (Location){zone, map, at};
    }
    return (Location){zone, NULL, at};
}

Location location_of(const Table *table, int piece)
{
    if (piece == NO_PIECE)
        return (Location){.zone = BOX};
    const Piece *own = piece_at(table, piece);
    return location_at(table, own->zone, (Point){own->x, own->y});
}

Location location_at_hand(Context *context)
{
    if (context->location)
        return *context->location;
    if (context->focus.piece != NO_PIECE)
        depend_on_presence(context, context->focus.piece);
    return location_of(context->table, context->focus.piece);
}

static bool is_in(const Table *table, const Map *map, const Region *region, Point at)
{
    return region_at(table, (Location){map->zone, map, at}, region->is_board) == region;
}

/* The middle of its bounds, unless a bay or an earlier region lies there: then, on a coarse
 * raster, its point that is nearest to the middle of them all. */
Point middle_of(const Table *table, const Map *map, const Region *region)
{
    enum {
        RASTER = 16
    };
    Point size = {region->most.x - region->least.x, region->most.y - region->least.y};
    Point corner = {map->corner.x + region->least.x, map->corner.y + region->least.y};
    Point best = {map->corner.x + (region->least.x + region->most.x) / 2,
                  map->corner.y + (region->least.y + region->most.y) / 2};
    if (is_in(table, map, region, best))
        return best;
    Point inside[RASTER * RASTER];
    Exact sum = {0, 0};
    int count = 0;
    for (int i = 0; i < RASTER * RASTER; i++) {
        Point at = {corner.x + size.x * (2 * (i % RASTER) + 1) / (2 * RASTER),
                    corner.y + size.y * (2 * (i / RASTER) + 1) / (2 * RASTER)};
        if (!is_in(table, map, region, at))
            continue;
        inside[count++] = at;
        sum = (Exact){sum.x + at.x, sum.y + at.y};
    }
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        double away = hypot(inside[i].x - sum.x / count, inside[i].y - sum.y / count);
        best = away < least ? inside[i] : best;
        least = fmin(away, least);
    }
    return best;
}

static const NamedPoint *nearest_spot(const Region *region, Point at)
{
    const NamedPoint *best = NULL;
    int64_t least = INT64_MAX;
    for (const NamedPoint *spot = region->spots; spot < region->spots + region->spot_count;
         spot++) {
        int64_t dx = spot->at.x - at.x, dy = spot->at.y - at.y, square = dx * dx + dy * dy;
        if (square < least) {
            best = spot;
            least = square;
        }
    }
    return best;
}

Point snap_to_map(const Table *table, const Map *map, Point at)
{
    Location where = {map->zone, map, at};
    const Region *region = ruling_region(table, where);
    const NamedPoint *spot = region && region->snaps ? nearest_spot(region, on_map(where)) : NULL;
    if (!spot && !(region && region->lattice))
        return at;
    at = spot ? spot->at : snap_to_lattice(region->lattice, on_map(where));
    return (Point){at.x + map->corner.x, at.y + map->corner.y};
}

static Value name_in(Context *context, const Region *region, Cell cell, const NamedPoint *spot)
{
    if (!region->place)
        return spot ? value_of_id(spot->id, spot->title) : value_of_id(region->id, region->title);
    Focus own = context->focus;
    const Location *location = context->location;
    context->focus.piece = NO_PIECE;
    context->focus.kind = NONE;
    context->location = NULL;
    context->cell = cell;
    context->spot = spot ? value_of_id(spot->id, spot->title) : EMPTY_VALUE;
    Value name = value_of_text(text_for(context, region->place));
    context->focus = own;
    context->location = location;
    return name;
}

Value place_at(Context *context, Location where)
{
    const Region *region = ruling_region(context->table, where);
    if (!region || !charge_effort(context, region->spot_count / 8))
        return EMPTY_VALUE;
    return name_in(context, region,
                   region->lattice ? lattice_cell_at(region->lattice, on_map(where)) : (Cell){0, 0},
                   nearest_spot(region, on_map(where)));
}

static bool find_cell(Context *context, const Region *region, const char *name, Point *at)
{
    Cell first = lattice_cell_at(region->lattice, region->least),
         last = lattice_cell_at(region->lattice, region->most);
    for (int column = first.column - 1; column <= last.column + 1; column++)
        for (int row = first.row - 1; row <= last.row + 1 && charge_effort(context, 1); row++) {
            Exact centre = lattice_centre(region->lattice, column, row);
            *at = (Point){(int)lround(centre.x), (int)lround(centre.y)};
            if (region_holds(region, *at) &&
                same(name_in(context, region, (Cell){column, row}, NULL).text, name))
                return true;
        }
    return false;
}

bool find_named_place(Context *context, const Map *map, const char *name, Point *at)
{
    bool is_found = false;
    for (const Region *region = map->regions;
         !is_found && region < map->regions + map->region_count; region++)
        for (int i = 0;
             !is_found && i < region->spot_count && region_exists(context->table, region); i++) {
            *at = region->spots[i].at;
            is_found = same(region->spots[i].id, name) ||
                       same(name_in(context, region, (Cell){0, 0}, &region->spots[i]).text, name);
        }
    for (const Region *region = map->regions;
         !is_found && region < map->regions + map->region_count; region++)
        is_found = region->lattice && region_exists(context->table, region) &&
                   find_cell(context, region, name, at);
    *at = (Point){at->x + map->corner.x, at->y + map->corner.y};
    const Region *whole = is_found || has_first_semantics(context->table)
                              ? NULL
                              : region_called(context->table, map, name, false);
    if (!whole || whole->lattice || whole->spot_count > 0)
        return is_found;
    *at = middle_of(context->table, map, whole); /* It is one place, as @place has it. */
    return true;
}

const Region *region_called(const Table *table, const Map *map, const char *name, bool wants_board)
{
    for (int i = 0; i < map->region_count; i++)
        if (map->regions[i].is_board == wants_board && same(map->regions[i].id, name) &&
            region_exists(table, &map->regions[i]))
            return &map->regions[i];
    return NULL;
}

const Map *map_called(const Table *table, const char *name, bool by_title_too)
{
    const Atlas *atlas = &table->game->atlas;
    for (const Map *map = atlas->maps; map < atlas->maps + atlas->map_count; map++)
        if (((by_title_too && same(map->title, name)) || same(map->id, name)) &&
            zone_exists(table, map->zone))
            return map;
    return NULL;
}

int pile_called(const Table *table, const char *name)
{
    for (int zone = 0; zone < table->game->zone_count; zone++)
        if (zone_is_pile(table, zone) &&
            (same(plan_of(table, zone)->title, name) || same(plan_of(table, zone)->id, name)) &&
            zone_exists(table, zone))
            return zone;
    return NONE;
}
