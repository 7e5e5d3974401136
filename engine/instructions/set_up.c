/* Where pieces and tracks start. Decks and hands are left to the procedures. */
#include "engine/expression/places.h"
#include "engine/expression/selection.h"
#include "engine/instructions/inventory.h"
#include "engine/play/looks.h"

static void add_name(Buffer *line, const Table *table, int piece)
{
    json_t *look = look_of_piece(table, piece, THE_HOST);
    buffer_add_string(line, kind_of(table, piece)->title);
    for (size_t i = 0; i < json_array_size(look); i++) {
        const json_t *part = json_array_get(look, i), *label = json_object_get(part, "text");
        if (label && !json_is_true(json_object_get(part, "selected")))
            buffer_format(line, " “%s”", json_string_value(label));
    }
    json_decref(look);
    if (piece_at(table, piece)->down)
        buffer_add_string(line, ", face down");
    else if (piece_at(table, piece)->side && kind_of(table, piece)->shape != SHAPE_DIE)
        buffer_add_string(line, ", turned over");
}

static void add_place(Buffer *line, const Table *table, int piece, double units_a_mm)
{
    Location where = location_of(table, piece);
    const ZonePlan *plan = plan_of(table, where.zone);
    bool is_loose = where.zone == SURFACE || zone_is_stack(table, where.zone);
    buffer_add_string(line, !is_loose ? plan->title : where.map ? where.map->title : "Table");
    if (!is_loose && plan->seat != NONE)
        buffer_format(line, " (%s)", table->game->seats[plan->seat].title);
    if (plan->kind == ZONE_GRID) {
        buffer_format(line, ", %s", cell_name(plan->grid, cell_of(piece_at(table, piece))).text);
        return;
    }
    if (!is_loose && !where.map)
        return;
    Context context = context_at(table, NO_SEAT, piece);
    Value place = where.map ? place_at(&context, where) : (Value){0};
    const char *name = place.title ? place.title : place.text;
    Point at = where.map ? on_map(where) : where.at;
    if (name && *name)
        buffer_format(line, ", %s", name);
    else
        buffer_format(line, ", %.0f mm from the left and %.0f mm from the top", at.x / units_a_mm,
                      at.y / units_a_mm);
    context_free(&context);
}

json_t *list_set_up(const Table *table, double units_a_mm)
{
    json_t *lines = json_object();
    Buffer line = {0};
    for (int piece = 0; piece < record_count(table, PIECE_RECORDS); piece++) {
        int zone = piece_at(table, piece)->zone;
        if (zone == BOX || !is_open_zone(table, zone) || plan_of(table, zone)->deck)
            continue;
        buffer_truncate(&line, 0);
        add_name(&line, table, piece);
        buffer_add_string(&line, ": ");
        add_place(&line, table, piece, units_a_mm);
        json_int_t before = json_integer_value(json_object_get(lines, line.bytes));
        json_object_set_new(lines, line.bytes, json_integer(before + 1));
    }
    buffer_free(&line);
    return lines;
}

bool track_start(const Table *table, int track, int *value)
{
    if (!track_exists(table, track))
        return false;
    *value = *track_at(table, track);
    return true;
}

const Grid *drawn_grid(const Table *table, int zone)
{
    const Grid *grid = plan_of(table, zone)->grid;
    bool is_drawn = grid && grid->shape != GRID_PLANE && grid->shape != GRID_ROTORS;
    return is_drawn && zone_exists(table, zone) ? grid : NULL;
}
