/* Toolbars, and the tools of maps: what the layout says of them, and what they show a viewer. */
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/play/threads.h"
#include "engine/view/parts.h"
#include "engine/view/view.h"

static const char *id_of(const Table *table, const Map *map)
{
    return plan_of(table, map->zone)->id;
}

static json_t *point_json(Point at)
{
    return json_pack("{si si}", "x", at.x, "y", at.y);
}

static bool ends_turn(Steps steps)
{
    for (int i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        if (same(step->kind->name, "end-turn") || ends_turn(step->body) ||
            ends_turn(step->otherwise))
            return true;
    }
    return false;
}

static bool key_ends_turn(const Table *table, const char *key)
{
    const Traits *keys = &table->game->atlas.keys;
    for (int i = 0; i < keys->count; i++)
        if (same(keys->all[i]->id, key) && ends_turn(keys->all[i]->handler->steps))
            return true;
    return false;
}

static json_t *list_buttons(const Table *table, Buttons buttons)
{
    json_t *list = json_array();
    for (int i = 0; i < buttons.count; i++) {
        const Button *button = &buttons.items[i];
        json_t *json = append_object(list), *levels = json_array();
        put_string(json, "kind", button_kind_names[button->kind]);
        put_string(json, "target", button->target);
        put_string(json, "title", button->title);
        put_string(json, "hint", button->hint);
        put_string(json, "icon", button->icon);
        put_string(json, "active_icon", button->active_icon);
        put_string(json, "shortcut", button->shortcut);
        put_flag(json, "bare", button->is_bare);
        put_flag(json, "ends_turn",
                 button->kind == BUTTON_KEY && key_ends_turn(table, button->target));
        if (button->has_point)
            json_object_set_new(json, "at", point_json(button->at));
        put_nonzero(json, "zoom", button->zoom);
        for (int j = 0; j < button->level_count; j++)
            json_array_append_new(levels, json_integer(button->levels[j]));
        put_filled(json, "levels", levels);
        put_filled(json, "buttons", list_buttons(table, button->entries));
    }
    return list;
}

static json_t *add_painted(const Table *table, json_t *list, const Map *map, const Paint *paint)
{
    json_t *tool = append_object(list), *json = put_object(tool, "paint");
    put_string(tool, "map", id_of(table, map));
    put_string(json, "colour", paint->colour);
    put_int(json, "opacity", paint->opacity);
    put_string(json, "pattern", paint->pattern);
    put_string(json, "image", paint->image);
    put_nonzero(json, "width", paint->width);
    put_nonzero(json, "height", paint->height);
    if (paint->border)
        json_object_set_new(json, "border",
                            json_pack("{si ss si}", "width", paint->border, "colour",
                                      paint->border_colour, "opacity", paint->border_opacity));
    return tool;
}

static void list_shade(const Table *table, json_t *list, const Shade *shade)
{
    json_t *json = add_painted(table, list, shade->map, &shade->paint), *boards = json_array();
    put_string(json, "id", shade->id);
    for (const char **board = shade->boards; *board; board++)
        json_array_append_new(boards, json_string(*board));
    put_filled(json, "boards", boards);
    put_flag(json, "inverse", shade->is_inverse);
    put_flag(json, "over", shade->is_over);
    put_flag(json, "off", shade->starts_off);
}

static void list_highlight(const Table *table, json_t *list, const Highlight *highlight)
{
    json_t *json = add_painted(table, list, highlight->map, &highlight->paint);
    put_string(json, "for", highlighted_names[highlight->what]);
    put_nonzero(json, "x", highlight->offset.x);
    put_nonzero(json, "y", highlight->offset.y);
    put_flag(json, "picky", highlight->where);
}

static void list_thread(const Table *table, json_t *list, const Thread *thread)
{
    json_t *json = append_object(list);
    put_string(json, "id", thread->id);
    put_string(json, "map", id_of(table, thread->map));
    put_string(json, "colour", thread->colour);
    put_nonzero(json, "fade", thread->fade);
    put_flag(json, "private", thread->is_private);
}

static void list_inventory(const Table *table, json_t *list, const Inventory *inventory)
{
    json_t *json = append_object(list);
    put_string(json, "id", inventory->id);
    put_string(json, "title", inventory->title);
    if (inventory->seats)
        json_object_set_new(json, "seats", list_seats(table, inventory->seats));
    put_flag(json, "pictures", !inventory->hides_pictures);
}

void describe_tools(const Table *table, json_t *layout)
{
    const Tools *tools = &table->game->atlas.tools;
    json_t *list = json_array();
    for (int i = 0; i < tools->toolbar_count; i++) {
        const Toolbar *toolbar = &tools->toolbars[i];
        json_array_append_new(list, json_pack("{ss* so}", "zone",
                                              toolbar->map ? id_of(table, toolbar->map) : NULL,
                                              "buttons", list_buttons(table, toolbar->buttons)));
    }
    put_filled(layout, "toolbars", list);
    list = json_array();
    for (int i = 0; i < tools->thread_count; i++)
        list_thread(table, list, &tools->threads[i]);
    put_filled(layout, "threads", list);
    list = json_array();
    for (int i = 0; i < tools->shade_count; i++)
        list_shade(table, list, &tools->shades[i]);
    put_filled(layout, "shades", list);
    list = json_array();
    for (int i = 0; i < tools->highlight_count; i++)
        list_highlight(table, list, &tools->highlights[i]);
    put_filled(layout, "highlights", list);
    list = json_array();
    for (int i = 0; i < tools->inventory_count; i++)
        list_inventory(table, list, &tools->inventories[i]);
    put_filled(layout, "inventories", list);
}

static json_t *outline_of(const Table *table, const Map *map, const Region *region)
{
    Rectangle whole = plan_of(table, map->zone)->place;
    const Point box[] = {{0, 0}, {whole.width, 0}, {whole.width, whole.height}, {0, whole.height}};
    const Point *corners = region->corner_count ? region->corners : box;
    json_t *points = json_array();
    for (int i = 0; i < (region->corner_count ? region->corner_count : (int)COUNT_OF(box)); i++) {
        json_array_append_new(points, json_integer(map->corner.x + corners[i].x));
        json_array_append_new(points, json_integer(map->corner.y + corners[i].y));
    }
    return points;
}

static void add_lit_regions(const Table *table, json_t *list, const Map *map, Seat viewer)
{
    const Tools *tools = &table->game->atlas.tools;
    for (int r = 0; r < map->region_count; r++) {
        const Region *region = &map->regions[r];
        if (!region->highlight || !region_exists(table, region))
            continue;
        Context context = context_for(table, viewer, NO_PIECE, viewer);
        Location middle = {map->zone, map, middle_of(table, map, region)};
        context.location = &middle;
        const char *id = text_for(&context, region->highlight);
        for (int i = 0; i < tools->highlight_count && is_known_to(&context, viewer); i++)
            if (tools->highlights[i].map == map && same(tools->highlights[i].id, id))
                json_array_append_new(list, json_pack("{si so}", "highlight", i, "points",
                                                      outline_of(table, map, region)));
        context_free(&context);
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static json_t *list_picked(const Table *table, const Highlight *highlight, Seat viewer)
{
    int *handles = allocate((size_t)zone_at(table, highlight->map->zone)->count, sizeof *handles);
    int count = 0;
    FOR_PIECES_IN (piece, table, highlight->map->zone) {
        if (!(piece_at(table, piece)->sight & audience_of(viewer)))
            continue;
        Context context = context_for(table, viewer, piece, viewer);
        if (seems_true(&context, highlight->where, false))
            handles[count++] = piece_at(table, piece)->handle;
        context_free(&context);
    }
    qsort(handles, (size_t)count, sizeof *handles, compare_numbers);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_integer(handles[i]));
    free(handles);
    return list;
}

json_t *part_highlights(const Table *table, Seat viewer)
{
    const Atlas *atlas = &table->game->atlas;
    json_t *list = NULL;
    for (int i = 0; i < atlas->tools.highlight_count; i++) {
        const Highlight *highlight = &atlas->tools.highlights[i];
        if (!list && (highlight->where || highlight->what == HIGHLIGHT_REGION))
            list = json_array();
        if (highlight->where)
            json_array_append_new(list, json_pack("{si so}", "highlight", i, "pieces",
                                                  list_picked(table, highlight, viewer)));
    }
    for (int i = 0; list && i < atlas->map_count; i++)
        if (audience_for_zone(table, atlas->maps[i].zone) & audience_of(viewer))
            add_lit_regions(table, list, &atlas->maps[i], viewer);
    return list;
}

json_t *view_measure(const Table *table, const char *id, const int ends[4])
{
    const Thread *thread = thread_called(&table->game->atlas.tools, id);
    if (!thread)
        return NULL;
    Measure measure =
        measure_with(table, thread, (Point){ends[0], ends[1]}, (Point){ends[2], ends[3]});
    json_t *from = point_json(measure.from), *to = point_json(measure.to);
    json_t *json = json_pack("{so so}", "from", from, "to", to);
    put_string(from, "place", public_place_name(table, thread->map, measure.from).text);
    put_string(to, "place", public_place_name(table, thread->map, measure.to).text);
    if (measure.range != NONE && !thread->hides_range)
        put_int(json, "range", measure.range);
    return json;
}
