/* Where <move>, <draw> and <place> put pieces. */
#include "engine/play/steps.h"

static bool find_on(Context *context, const Step *step, const char *id, int zone, Spot *spot,
                    const char **title)
{
    const Table *table = context->table;
    const ZonePlan *plan = plan_of(table, zone);
    Point at = {0, 0};
    spot->zone = zone;
    if (plan->grid && step->place) {
        *title = id;
        return spot->in_cell = cell_named(plan->grid, id, &spot->cell);
    }
    if (!plan->map || plan->kind != ZONE_AREA)
        return false;
    if (!step->place) {
        spot->region = region_called(table, plan->map, id, false);
        *title = spot->region ? spot->region->title : NULL;
        return spot->region;
    }
    if (!find_named_place(context, plan->map, id, &at))
        return false;
    Value place = place_at(context, (Location){zone, plan->map, at});
    *title = place.title ? place.title : place.text;
    spot->placed = spot->is_exact = true;
    spot->x = at.x;
    spot->y = at.y;
    return true;
}

static bool find_named(Context *context, const Step *step, Spot *spot, const char **title)
{
    const Table *table = context->table;
    const char *id = text_for(context, step->place ? step->place : step->region);
    bool has_zone = step->to.how != REFERS_NOWHERE;
    int only = has_zone ? step_zone(context, step, step->to) : NONE;
    if (!*id || (has_zone && only == NONE))
        return false;
    for (int zone = SURFACE; zone < table->game->zone_count; zone++)
        if ((has_zone ? zone == only : zone_exists(table, zone)) &&
            find_on(context, step, id, zone, spot, title))
            return true;
    step_fail_unknown(context, step, step->place ? "place" : "region", id);
    return false;
}

static int coordinate(Context *context, const Expression *expression)
{
    return clamp(number_or(context, expression, 0), -2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
}

bool find_landing(Context *context, const Step *step, Reference otherwise, Spot *spot,
                  const char **title)
{
    *spot = (Spot){.at = step->at, .facing = step->facing};
    *title = NULL;
    if (step->region || step->place)
        return find_named(context, step, spot, title);
    spot->zone = step_zone(context, step, step->to.how == REFERS_NOWHERE ? otherwise : step->to);
    if (spot->zone == NONE)
        return false;
    const Map *map = step->is_on_table ? NULL : plan_of(context->table, spot->zone)->map;
    spot->placed = step->x && step->y;
    spot->x = coordinate(context, step->x) + (map ? map->corner.x : 0);
    spot->y = coordinate(context, step->y) + (map ? map->corner.y : 0);
    return true;
}
