/* The tools of a game's maps, and its inventories. */
#include <string.h>

#include "engine/read/reader.h"

enum {
    OF_PIECE = HAS_PLAY | HAS_CARD,
    OPAQUE = 100,
    USUAL_OPACITY = 40,
};

static Paint read_paint(Reader *reader, const xmlNode *node)
{
    Paint paint = {.colour = read_string(reader, node, "colour", NULL),
                   .pattern = read_string(reader, node, "pattern", NULL),
                   .image = read_picture(reader, node, "file"),
                   .border_colour = read_string(reader, node, "border-colour", "#000000"),
                   .opacity = read_int(reader, node, "opacity", USUAL_OPACITY),
                   .border = read_int(reader, node, "border", 0),
                   .border_opacity = read_int(reader, node, "border-opacity", OPAQUE),
                   .width = read_int(reader, node, "width", 0),
                   .height = read_int(reader, node, "height", 0)};
    if (paint.image && (!paint.width || !paint.height))
        fault(reader, node, "with a file, <%s> needs its width and height", name_of(node));
    if (!paint.image && !paint.colour && !paint.border)
        fault(reader, node, "<%s> needs a colour, a file or a border", name_of(node));
    return paint;
}

static void read_thread(Reader *reader, const xmlNode *node, Map *map)
{
    static const char *const roundings[] = {"nearest", "up", "down", NULL};
    Tools *tools = &reader->game->atlas.tools;
    const char *id = read_string(reader, node, "id", ""),
               *snap = read_string(reader, node, "snap", "both");
    if (thread_called(tools, id))
        fault(reader, node, "there are two threads called \"%s\"", id);
    tools->threads[tools->thread_count++] = (Thread){
        .id = id,
        .colour = read_string(reader, node, "colour", NULL),
        .map = map,
        .report = read_sentence(reader, node, "report", OF_PIECE),
        .scale = read_int(reader, node, "scale", 0),
        .fade = read_int(reader, node, "fade", 0),
        .rounding = (Rounding)read_word(reader, node, "round", roundings, ROUND_NEAREST),
        .snaps_start = same(snap, "both") || same(snap, "start"),
        .snaps_end = same(snap, "both") || same(snap, "end"),
        .hides_range = read_flag(reader, node, "no-range"),
        .is_private = read_flag(reader, node, "private"),
    };
}

static void read_shade(Reader *reader, const xmlNode *node, Map *map)
{
    Tools *tools = &reader->game->atlas.tools;
    tools->shades[tools->shade_count++] = (Shade){
        .id = read_verbatim(reader, node, "id"),
        .map = map,
        .paint = read_paint(reader, node),
        .boards = read_board_ids(reader, node, &(int){0}),
        .is_inverse = read_flag(reader, node, "inverse"),
        .is_over = read_flag(reader, node, "over"),
        .starts_off = read_flag(reader, node, "off"),
    };
}

static void read_highlight(Reader *reader, const xmlNode *node, Map *map)
{
    Tools *tools = &reader->game->atlas.tools;
    Highlight *highlight = &tools->highlights[tools->highlight_count++];
    *highlight = (Highlight){
        .id = read_verbatim(reader, node, "id"),
        .map = map,
        .what = (Highlighted)read_word(reader, node, "for", highlighted_names, HIGHLIGHT_REGION),
        .paint = read_paint(reader, node),
        .offset = {read_int(reader, node, "x", 0), read_int(reader, node, "y", 0)},
        .where = read_condition(reader, node, "where", OF_PIECE),
    };
    if (highlight->what == HIGHLIGHT_REGION && !highlight->id)
        fault(reader, node, "the highlight of a region needs an id, by which regions name it");
    if (highlight->where && highlight->what != HIGHLIGHT_SELECTION)
        fault(reader, node, "where is for a highlight with for=\"selection\"");
}

static void read_log(Reader *reader, const xmlNode *node, Map *map)
{
    static const char *const names[ARRIVAL_COUNT] = {"within", "arrival", "new"};
    for (Arrival how = 0; how < ARRIVAL_COUNT; how++)
        map->log.texts[how] = read_sentence(reader, node, names[how], OF_PIECE);
    map->log.name = read_sentence(reader, node, "name", OF_PIECE);
    map->log.needs_new_place = read_flag(reader, node, "new-place");
}

static void read_inventory(Reader *reader, const xmlNode *node)
{
    static const char *const sortings[] = {"text", "number", "length", NULL};
    Tools *tools = &reader->game->atlas.tools;
    const char *id = read_string(reader, node, "id", "");
    if (inventory_called(tools, id))
        fault(reader, node, "there are two inventories called \"%s\"", id);
    Inventory *inventory = &tools->inventories[tools->inventory_count++];
    *inventory = (Inventory){
        .id = id,
        .title = read_title(reader, node),
        .where = read_condition(reader, node, "where", OF_PIECE),
        .text = read_sentence(reader, node, "text", OF_PIECE),
        .sort = read_sentence(reader, node, "sort", OF_PIECE),
        .heading = read_sentence(reader, node, "heading", OF_PIECE),
        .sorting = (Sorting)read_word(reader, node, "order", sortings, SORT_BY_TEXT),
        .counts_hands = read_flag(reader, node, "counts-hands"),
        .hides_pieces = read_flag(reader, node, "no-pieces"),
        .hides_pictures = read_flag(reader, node, "no-pictures"),
    };
    int count;
    const char **seats = read_list(reader, node, "seats", &count);
    for (int i = 0, seat; i < count; i++)
        if ((seat = read_seat(reader, node, seats[i])) != NONE)
            inventory->seats |= 1 << seat;
    FOR_CHILDREN (child, node)
        if (inventory->folder_count < MAX_FOLDER_DEPTH)
            inventory->folders[inventory->folder_count++] =
                read_sentence(reader, child, "by", OF_PIECE);
}

static int count_in_maps(const xmlNode *game, const char *name)
{
    int count = 0;
    FOR_CHILDREN (map, game)
        count += count_children(map, name);
    return count;
}

void begin_tools(Reader *reader, const xmlNode *game)
{
    reader->game->atlas.tools = (Tools){
        .threads = NEW(reader, Thread, count_in_maps(game, "thread")),
        .shades = NEW(reader, Shade, count_in_maps(game, "shade")),
        .highlights = NEW(reader, Highlight, count_in_maps(game, "highlight")),
        .inventories = NEW(reader, Inventory, count_children(game, "inventory")),
    };
    reader->in_effects = true;
    FOR_CHILDREN (child, game)
        if (is_element(child, "inventory"))
            read_inventory(reader, child);
    reader->in_effects = false;
}

void read_map_tools(Reader *reader, const xmlNode *node, Map *map)
{
    static const struct {
        const char *name;
        void (*read)(Reader *reader, const xmlNode *node, Map *map);
    } tools[] = {{"thread", read_thread},
                 {"shade", read_shade},
                 {"highlight", read_highlight},
                 {"log", read_log}};
    reader->in_effects = true;
    FOR_CHILDREN (child, node)
        for (size_t i = 0; i < COUNT_OF(tools); i++)
            if (is_element(child, tools[i].name))
                tools[i].read(reader, child, map);
    reader->in_effects = false;
}
