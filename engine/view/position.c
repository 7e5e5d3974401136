#include "engine/view/position.h"

#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/expression/selection.h"
#include "engine/view/parts.h"

/* A variable is stored under a hash, so only one that the kind declares can be named. */
static const char *variable_name(const Kind *kind, Name name)
{
    const Trait *declared = declared_variable(kind->traits, name);
    const Property *column = property_named(kind, name);
    return declared ? declared->id : column ? column->name : NULL;
}

static json_t *own_values(const Table *table, int piece)
{
    json_t *values = json_object();
    for (int next = piece_at(table, piece)->variables; next;
         next = variable_at(table, next - 1)->next) {
        const Variable *variable = variable_at(table, next - 1);
        const char *name = variable_name(kind_of(table, piece), name_of_variable(variable));
        if (variable->is_set && name)
            put_string(values, name, text_of_variable(table, next - 1));
    }
    return values;
}

static void put_where(const Table *table, json_t *json, const Piece *piece)
{
    const ZonePlan *plan = plan_of(table, piece->zone);
    const Zone *zone = zone_at(table, piece->zone);
    bool is_stacked = zone_is_stack(table, piece->zone);
    Point corner = plan->map ? plan->map->corner : (Point){0, 0};
    if (plan->grid) {
        put_string(json, "place", cell_name(plan->grid, cell_of(piece)).text);
    } else if (is_stacked || zone_has_places(table, piece->zone)) {
        put_int(json, "x", is_stacked ? zone->x : piece->x - corner.x);
        put_int(json, "y", is_stacked ? zone->y : piece->y - corner.y);
        put_flag(json, "stack", is_stacked);
    }
}

static void put_hiding(const Table *table, json_t *json, int index)
{
    const Piece *piece = piece_at(table, index);
    const ZonePlan *plan = plan_of(table, piece->zone);
    bool is_laid_out = plan->kind != ZONE_HAND && !zone_is_pile(table, piece->zone),
         is_down = is_masked(table, index);
    if (piece->cloak)
        json_object_set_new(json, "cloaked", list_seats(table, piece->cloak));
    if (is_down && (is_laid_out ? piece->sight && !piece->owner : plan->kind == ZONE_HAND))
        json_object_set_new(json, "masked", list_seats(table, piece->sight));
    else if (zone_is_stack(table, piece->zone) ? is_down : is_laid_out && is_down != plan->down)
        put_string(json, "face", is_down ? "down" : "up");
}

static void add_piece(const Table *table, json_t *pieces, int index)
{
    const Piece *piece = piece_at(table, index);
    const Kind *kind = kind_of(table, index);
    const char *owner = piece->owner ? table_seat_id(table, owner_of(piece)) : NULL;
    json_t *json = append_object(pieces);
    put_string(json, "piece", kind->id);
    put_where(table, json, piece);
    put_hiding(table, json, index);
    put_nonzero(json, "side", piece->side ? piece->side + 1 : 0);
    if (zone_has_places(table, piece->zone) &&
        piece->angle != (kind->traits ? kind->traits->angle : 0))
        put_int(json, "angle", piece->angle);
    if (is_open_zone(table, piece->zone) && (owner ? !same(owner, kind->owner) : !!kind->owner))
        put_string(json, "owner", owner ? owner : "nobody");
    put_filled(json, "values", own_values(table, index));
}

/* Takes out of the list each card whose range everyone knows, and tells that range. */
static json_t *take_watched(const Table *table, int zone, int32_t *pieces, int count)
{
    json_t *watched = json_array();
    for (int r = 0; r < record_count(table, RANGE_RECORDS); r++) {
        const KnownRange *range = range_at(table, r);
        for (int i = 0; range->zone == zone && i < count; i++) {
            if (pieces[i] == NO_PIECE || piece_at(table, pieces[i])->kind != range->kind)
                continue;
            json_array_append_new(watched,
                                  json_pack("{ss si si}", "piece", kind_of(table, pieces[i])->id,
                                            "first", range->first, "last", range->last));
            pieces[i] = NO_PIECE;
            break;
        }
    }
    return watched;
}

static void add_zone(const Table *table, json_t *zones, int index)
{
    const Zone *zone = zone_at(table, index);
    const ZonePlan *plan = plan_of(table, index);
    bool is_stack = zone_is_stack(table, index), is_down = zone_is_face_down(table, index);
    json_t *json = append_object(zones), *list = put_array(json, "pieces");
    int32_t *pieces = zone_list(table, index);
    put_string(json, "id", zone_id(table, is_stack ? SURFACE : index).text);
    if (is_down && !is_stack) {
        sort_by_kind(table, pieces, zone->count);
        put_flag(json, "shuffled", true);
        put_filled(json, "watched", take_watched(table, index, pieces, zone->count));
    }
    if (zone_is_pile(table, index) && !is_stack && is_down != plan->down)
        put_string(json, "face", is_down ? "down" : "up");
    if (plan->deck) {
        put_int(json, "pass", zone->pass);
        put_nonzero(json, "last_turn", zone->last_turn);
    }
    for (int i = zone->count - 1; i >= 0; i--)
        if (pieces[i] != NO_PIECE)
            add_piece(table, list, pieces[i]);
    free(pieces);
}

static json_t *shared_values(const Table *table)
{
    const Atlas *atlas = &table->game->atlas;
    json_t *values = json_array();
    for (const Shared *each = atlas->shared; each < atlas->shared + atlas->shared_count; each++) {
        if (!variable_at(table, each->index)->is_set)
            continue;
        json_t *json = append_object(values);
        put_string(json, "name", each->property->id);
        put_string(json, "value", text_of_variable(table, each->index));
        put_string(json, "in", each->region ? each->region->id : each->map ? each->map->id : NULL);
        if (each->is_each_seats && each->seat != NO_SEAT)
            put_string(json, "seat", table_seat_id(table, each->seat));
    }
    return values;
}

static json_t *written_notes(const Table *table)
{
    json_t *notes = json_array();
    for (int i = 0; i < record_count(table, NOTE_RECORDS); i++) {
        const Note *note = note_at(table, i);
        if (note->kind == NOTE_NONE)
            continue;
        json_t *json = append_object(notes);
        put_string(json, "kind",
                   note_kind_names[note->kind == NOTE_REVEALED ? NOTE_PUBLIC : note->kind]);
        put_string(json, "seat", note->seat == NO_SEAT ? NULL : table_seat_id(table, note->seat));
        put_string(json, "title", (const char *)note->title);
        put_string(json, "text", (const char *)note->text);
    }
    return notes;
}

json_t *view_position(const Table *table)
{
    if (!table_may_be_saved_openly(table))
        return NULL;
    json_t *position = json_object(), *zones = put_array(position, "zones");
    for (int zone = SURFACE; zone < record_count(table, ZONE_RECORDS); zone++)
        if (zone_is_stack(table, zone) ? zone_at(table, zone)->count > 0 : zone_exists(table, zone))
            add_zone(table, zones, zone);
    json_object_set_new(position, "values", shared_values(table));
    json_object_set_new(position, "notes", written_notes(table));
    return position;
}
