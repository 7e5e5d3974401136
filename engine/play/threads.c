#include "engine/play/threads.h"

#include <math.h>
#include <string.h>

#include "engine/model/lattice.h"
#include "engine/play/handlers.h"

PlaceName public_place_name(const Table *table, const Map *map, Point at)
{
    PlaceName name = {""};
    Location where = {map->zone, map, at};
    const Region *region = ruling_region(table, where);
    /* One word for a whole board tells nobody where something is. */
    if (region && region->is_board && region->place && region->place->op == OP_LITERAL)
        return name;
    Context context = context_for(table, NO_SEAT, NO_PIECE, NO_SEAT);
    Value place = place_at(&context, where);
    const char *text = place.title ? place.title : to_text(&context, place);
    size_t size = strcspn(text, "\n");
    if (is_known_to(&context, NO_SEAT))
        memcpy(name.text, text,
               size < sizeof name.text ? size : utf8_prefix(text, sizeof name.text - 1));
    context_free(&context);
    return name;
}

static Point end_of(const Table *table, const Map *map, Point at, bool snaps)
{
    Rectangle place = plan_of(table, map->zone)->place;
    at = (Point){clamp(at.x, map->corner.x, map->corner.x + place.width),
                 clamp(at.y, map->corner.y, map->corner.y + place.height)};
    return snaps ? snap_to_map(table, map, at) : at;
}

static int cells_between(const Table *table, const Map *map, Point from, Point to)
{
    Location start = {map->zone, map, from}, end = {map->zone, map, to};
    const Lattice *lattice = lattice_between(table, start, to);
    return lattice ? lattice_range(lattice, on_map(start), on_map(end)) : NONE;
}

Measure measure_with(const Table *table, const Thread *thread, Point from, Point to)
{
    static double (*const roundings[])(double) = {round, ceil, floor};
    from = end_of(table, thread->map, from, thread->snaps_start);
    to = end_of(table, thread->map, to, thread->snaps_end);
    int range =
        thread->scale
            ? (int)roundings[thread->rounding](hypot(to.x - from.x, to.y - from.y) / thread->scale)
            : cells_between(table, thread->map, from, to);
    return (Measure){from, to, range};
}

void report_measure(Play *play, const Thread *thread, Measure measure)
{
    const Table *table = play->table;
    const Map *map = thread->map;
    Location from = {map->zone, map, measure.from}, to = {map->zone, map, measure.to};
    Context context = begin_steps(play, play->actor, NO_PIECE);
    context.location = &to;
    context.old_location = &from;
    context.amount = measure.range == NONE ? 0 : measure.range;
    const char *text = thread->report ? text_for(&context, thread->report)
                                      : arena_format(&context.arena, "\n%s\n%s",
                                                     public_place_name(table, map, from.at).text,
                                                     public_place_name(table, map, to.at).text);
    Line line =
        line_of(thread->report ? SAY_TEXT : SAY_MEASURE, thread->report ? NO_SEAT : play->actor);
    line.count = thread->report || thread->hides_range ? 0 : context.amount;
    line.audience = thread->is_private ? audience_of(play->actor)
                                       : audience_for_zone(table, map->zone) & EVERYONE;
    if (*text)
        say_at(&context, line, text, to.at);
    finish_steps(&context);
}
