/* How far points of a map lie apart. */
#include <math.h>

#include "engine/base/words.h"
#include "engine/expression/places.h"
#include "engine/model/lattice.h"

const Lattice *lattice_between(const Table *table, Location from, Point to)
{
    const Region *region = region_at(table, from, false);
    if (!region || !region->lattice ||
        region != region_at(table, (Location){from.zone, from.map, to}, false))
        region = region_at(table, from, true);
    return region ? region->lattice : NULL;
}

static Point point_of(const Value *pair)
{
    return (Point){clamp(pair[0].number, -MAX_COORDINATE, MAX_COORDINATE),
                   clamp(pair[1].number, -MAX_COORDINATE, MAX_COORDINATE)};
}

Value measure(Context *context, Operator op, const Value *operands, int count)
{
    Location own = location_at_hand(context);
    Point corner = own.map ? own.map->corner : (Point){0, 0}, to = point_of(operands + count - 2);
    Point from = count > 2 ? point_of(operands) : (Point){own.at.x - corner.x, own.at.y - corner.y};
    own.at = (Point){corner.x + from.x, corner.y + from.y};
    charge_effort(context, own.map ? own.map->region_count / 8 : 0);
    const Lattice *lattice =
        op == OP_RANGE
            ? lattice_between(context->table, own, (Point){corner.x + to.x, corner.y + to.y})
            : NULL;
    return value_of_number(lattice ? lattice_range(lattice, from, to)
                                   : (int)lround(hypot(to.x - from.x, to.y - from.y)));
}

static bool leads_to(Context *context, const Region *region, const char *from, const char *to)
{
    if (!same(region->id, from) || !region_exists(context->table, region))
        return false;
    for (int i = 0; i < region->neighbour_count && charge_effort(context, 1); i++)
        if (same(region->neighbours[i], to))
            return true;
    return false;
}

bool are_adjacent(Context *context, const char *one, const char *other)
{
    const Atlas *atlas = &context->table->game->atlas;
    for (const Map *map = atlas->maps; map < atlas->maps + atlas->map_count; map++) {
        charge_effort(context, map->region_count / 8);
        for (const Region *region = map->regions; region < map->regions + map->region_count;
             region++)
            if (leads_to(context, region, one, other) || leads_to(context, region, other, one))
                return true;
    }
    return false;
}
