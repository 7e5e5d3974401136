/* The toolbars of the module and of its windows, in VASSAL's order. It comes after all that their
 * buttons name. */
#include "modtool/import/table.h"

enum {
    ICON_SIZE = 24,
    MAX_MENU_DEPTH = 8,
    SHORTEST_NAME = 3,
};

typedef struct Item {
    xmlNode *node;
    const char *text; /* by which menus name it */
    const char *kind, *target, *title, *hint, *icon, *active_icon, *shortcut;
    const char *levels, *x, *y, *zoom;
    bool is_bare, is_filed;
    List entries; /* of a menu */
} Item;

static const char *first_of(const xmlNode *node, const char *a, const char *b, const char *c)
{
    return either(attribute(node, a), either(attribute(node, b), attribute(node, c)));
}

static const char *icon_named(Import *import, const char *name)
{
    const Picture *picture =
        same(name, "null") ? NULL : picture_named(import, name, ICON_SIZE, ICON_SIZE);
    return picture && !picture->is_missing ? picture->path : NULL;
}

const char *name_of_icon(Import *import, const xmlNode *node)
{
    const char *hint = title_of(import, attribute(node, "tooltip")),
               *name = title_of(import, label_of(node));
    return hint && (strlen(hint) >= SHORTEST_NAME || !name) ? hint : name;
}

static Item *item_of(Import *import, xmlNode *node)
{
    Item *item = NEW(import, Item);
    const char *words = is_a(node, WINDOW_CLASSES) ? attribute(node, "buttonName")
                                                   : first_of(node, "text", "buttonText", "label");
    const char *title = title_of(import, words),
               *hint = title_of(import, attribute(node, "tooltip")),
               *icon = first_of(node, "showingIcon", "icon", "iconName"),
               *stroke = attribute(node, "hotkey");
    if (!*icon && is_a(node, "SpecialDiceButton"))
        icon = attribute(child_of(child_of(node, "SpecialDie"), "SpecialDieFace"), "icon");
    *item = (Item){node, words, .title = either(title, name_of_icon(import, node)),
                   .icon = icon_named(import, icon)};
    item->hint = title && hint && strlen(hint) >= SHORTEST_NAME && !same(hint, title) ? hint : NULL;
    item->is_bare = !title && item->icon;
    item->shortcut = strchr(stroke, ',') == strrchr(stroke, ',') ? key_of(import, stroke) : NULL;
    return item;
}

/* Each of these says what the item does, and is false if it has no button. */

static bool aim(Item *item, const char *kind, const char *target, const char *otherwise)
{
    item->kind = kind;
    item->target = target;
    item->title = either(item->title, otherwise);
    return target;
}

/* Tooltips such as "Show/Hide window" name nothing, and nor does VASSAL's default "Map". */
static void name_after_window(Item *item, const char *title)
{
    if (!*item->text || item->is_bare || same(item->text, "Map"))
        item->title = title;
    item->hint = same(item->title, title) ? NULL : title;
}

static bool aim_at_window(Import *import, Item *item)
{
    const Window *whole = item->node->_private;
    const Window *window = whole && whole->tray ? whole->tray : whole;
    if (!window || (is_a(item->node, "Map") && !is_set(item->node, "launch")))
        return false;
    /* The hand itself is always in view. */
    if (whole->tray && !item->icon && !title_of(import, item->text) &&
        parts_of_window(import, whole, "DrawPile SetupStack").count == 0)
        return false;
    name_after_window(item, window->title);
    return aim(item, "map", window->id, window->title);
}

static bool aim_at_charts(Import *import, Item *item)
{
    const char *folder = recall(import, "charts of", text(import, "%p", (void *)item->node));
    List maps = find_all(import, item->node, "WidgetMap");
    const char *name = either(title_of(import, label_of(item->node)), "Charts");
    name_after_window(item, name);
    if (maps.count == 0)
        return aim(item, "chart", folder, name);
    if (maps.count == 1 && !folder)
        return aim(item, "map", ((Window *)((xmlNode *)maps.items[0])->_private)->id, name);
    EACH (xmlNode, map, maps) {
        const Window *window = map->_private;
        Item *entry = NEW(import, Item);
        *entry = (Item){.kind = "map", .target = window->id, .title = window->title};
        list_add(import, &item->entries, entry);
    }
    Item *charts = NEW(import, Item);
    *charts = (Item){.kind = "chart", .target = folder, .title = name};
    if (folder)
        list_add(import, &item->entries, charts);
    return aim(item, "menu", "", name);
}

static bool aim_at_palette(Import *import, Item *item)
{
    const char *folder = path_of(import, item->node, "/");
    bool has_pieces = false;
    EACH (PieceSet, set, import->sets)
        has_pieces |= set->is_palette && set->pieces.count > 0 &&
                      (!*folder || same(set->title, folder) ||
                       starts_with(set->title, text(import, "%s/", folder)));
    name_after_window(item, either(title_of(import, folder), "Pieces"));
    return has_pieces && !is_set(item->node, "hidden") && aim(item, "palette", folder, "Pieces");
}

static bool aim_at_inventory(Import *import, Item *item)
{
    (void)import;
    return aim(item, "inventory", item->node->_private, "List the pieces");
}

static bool aim_at_thread(Import *import, Item *item)
{
    (void)import;
    return aim(item, "thread", item->node->_private, "Line of sight");
}

static bool aim_at_shade(Import *import, Item *item)
{
    (void)import;
    return !is_set(item->node, "alwaysOn") && aim(item, "shade", label_of(item->node), "Shade");
}

static bool aim_at_picture(Import *import, Item *item)
{
    (void)import;
    const Window *window = window_of(item->node);
    return (item->icon || *item->text) &&
           aim(item, "picture", window->id, "Save a picture of the map");
}

static bool aim_at_all_pieces(Import *import, Item *item)
{
    item->active_icon = icon_named(import, attribute(item->node, "hiddenIcon"));
    return aim(item, "layers", "toggle", "Hide the pieces");
}

static bool aim_at_layers(Import *import, Item *item)
{
    static const char *const commands[][2] = {
        {"Rotate Layer Order Up", "raise"},
        {"Rotate Layer Order Down", "lower"},
        {"Make Layer Active", "show"},
        {"Make Layer Inactive", "hide"},
        {"Switch Layer between Active and Inactive", "toggle"}};
    const char *change = "reset";
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        change = same(attribute(item->node, "command"), commands[i][0]) ? commands[i][1] : change;
    if (!is_among(change, "show hide toggle"))
        return aim(item, "layers", change, "Layers");
    List collections = find_all(import, import->root, "LayeredPieceCollection");
    List order = split(
             import, attribute(collections.count ? collections.items[0] : NULL, "layerOrder"), ','),
         names = split(import, attribute(item->node, "layers"), ',');
    for (int i = 0; i < order.count; i++)
        EACH (char, name, names)
            if (same(name, field(order, i)) || same(name, numeral(import, i)))
                item->levels = joined(import, item->levels, " ", numeral(import, i - order.count));
    if (!item->levels)
        remark(import, LEFT_OUT, "A control for layers that the first map does not have");
    return item->levels && aim(item, "layers", change, "Layers");
}

static bool is_number(const char *words)
{
    return !*words || parse_int(words, &(int){0});
}

static bool find_sight(Import *import, xmlNode *node, const Window *window, int *x, int *y)
{
    const char *mode = either(attribute(node, "moveCameraMode"), "L");
    if (*mode != 'L') {
        const char *name = attribute(node, *mode == 'Z'   ? "zoneName"
                                           : *mode == 'R' ? "regionName"
                                                          : "gridLocation");
        EACH (Board, board, window->boards)
            if (strchr("ZRG", *mode) && find_place(import, board, name, CENTRE_OF_BOUNDS, x, y))
                return true;
        return false;
    }
    const Board *board = board_named(window, attribute(node, "boardName"));
    *x = number_of(attribute(node, "xPos"), 0) + (board ? board->x : 0);
    *y = number_of(attribute(node, "yPos"), 0) + (board ? board->y : 0);
    return is_number(attribute(node, "xPos")) && is_number(attribute(node, "yPos"));
}

static bool aim_at_point(Import *import, Item *item)
{
    const Window *window = window_of(item->node);
    int x, y, zoom = (int)(100 * decimal_of(attribute(item->node, "zoom"), 0));
    if (!find_sight(import, item->node, window, &x, &y)) {
        remark(import, LEFT_OUT,
               "A camera button whose place is a piece, or is worked out during play");
        return false;
    }
    item->x = either(unless_zero(import, x + number_of(attribute(item->node, "xOffset"), 0)), "0");
    item->y = either(unless_zero(import, y + number_of(attribute(item->node, "yOffset"), 0)), "0");
    item->zoom = zoom > 0 ? numeral(import, within(zoom, 1, 1000)) : NULL;
    return aim(item, "map", window->id, window->title);
}

static bool aim_at_entries(Import *import, Item *item)
{
    (void)import;
    return aim(item, "menu", "", "More");
}

static const struct {
    const char *classes;
    bool (*aim)(Import *import, Item *item);
    bool needs_map;
} kinds[] = {
    {"Map PrivateMap PlayerHand", aim_at_window, false},
    {"ChartWindow", aim_at_charts, false},
    {"PieceWindow", aim_at_palette, false},
    {"Inventory TextSaver", aim_at_inventory, false},
    {"ToolbarMenu", aim_at_entries, false},
    {"LOS_Thread", aim_at_thread, true},
    {"MapShader", aim_at_shade, true},
    {"ImageSaver", aim_at_picture, true},
    {"HidePiecesButton", aim_at_all_pieces, true},
    {"LayerControl", aim_at_layers, true},
    {"MoveCameraButton", aim_at_point, true},
};

void offer_on_toolbar(Import *import, const xmlNode *node, const char *key)
{
    const char *address = text(import, "%p", (const void *)node);
    revise(import, "toolbar keys", address,
           joined(import, recall(import, "toolbar keys", address), " ", key));
}

static List keys_offered_by(Import *import, const xmlNode *node)
{
    return split(import,
                 either(recall(import, "toolbar keys", text(import, "%p", (const void *)node)), ""),
                 ' ');
}

static void add_items(Import *import, xmlNode *node, bool has_map, List *items)
{
    import->place = path_of(import, node, " / ");
    List keys = is_a(node, WINDOW_CLASSES) ? (List){0} : keys_offered_by(import, node);
    EACH (char, key, keys) {
        Item *item = item_of(import, node);
        *item = is_a(node, "TurnTracker") ? (Item){node, .text = ""} : *item;
        item->title = item->shortcut = NULL;
        aim(item, "key", key, NULL);
        list_add(import, items, item);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Item *item = is_a(node, kinds[i].classes) && (has_map || !kinds[i].needs_map)
                         ? item_of(import, node)
                         : NULL;
        if (item && kinds[i].aim(import, item))
            list_add(import, items, item);
    }
}

static bool holds(const Item *menu, const Item *item)
{
    bool does = menu == item;
    EACH (Item, entry, menu->entries)
        does = does || holds(entry, item);
    return does;
}

/* Of several buttons with one text, a menu takes the last. */
static void fill_menu(Import *import, Item *menu, List items)
{
    List names = split(import, attribute(menu->node, "menuItems"), ',');
    EACH (char, name, names) {
        Item *found = NULL;
        EACH (Item, item, items)
            found = *name && same(item->text, name) && !item->is_filed && !holds(item, menu)
                        ? item
                        : found;
        if (!found)
            continue;
        found->is_filed = true;
        list_add(import, &menu->entries, found);
    }
}

static void write_item(Import *import, const Item *item, int depth)
{
    const char *bare = yes_if(item->is_bare);
    if (!same(item->kind, "menu")) {
        tag(import, "button", item->kind, item->target, "title", item->title, "hint", item->hint,
            "icon", item->icon, "active-icon", item->active_icon, "bare", bare, "shortcut",
            item->shortcut, "levels", item->levels, "x", item->x, "y", item->y, "zoom", item->zoom);
        return;
    }
    bool is_menu = item->entries.count > 0 && depth < MAX_MENU_DEPTH;
    if (is_menu)
        open_tag(import, "menu", "title", item->title, "hint", item->hint, "icon", item->icon,
                 "bare", bare);
    EACH (Item, entry, item->entries)
        write_item(import, entry, depth + 1);
    if (is_menu)
        close_tag(import, "menu");
}

/* `window` is NULL for the module's. A hand gets only the buttons that act. */
static void write_toolbar(Import *import, const Window *window)
{
    List nodes = find_all(import, window ? window->node : import->root, NULL), items = {0};
    EACH (xmlNode, node, nodes)
        if (owner_of(node, WINDOW_CLASSES) == (window ? window->node : NULL) &&
            !(window && window->hand && is_a(node, "TextSaver")))
            add_items(import, node, window && !window->hand, &items);
    List own_keys = window ? keys_offered_by(import, window->node) : (List){0};
    EACH (char, key, own_keys) {
        Item *item = NEW(import, Item);
        *item = (Item){window->node, attribute(window->node, "markUnmovedText"), "key", key,
                       .icon = icon_named(import, attribute(window->node, "markUnmovedIcon"))};
        item->is_bare = item->icon && !title_of(import, item->text);
        list_add(import, &items, item);
    }
    EACH (Item, item, items)
        if (is_a(item->node, "ToolbarMenu"))
            fill_menu(import, item, items);
    if (items.count == 0)
        return;
    open_tag(import, "toolbar", "map", window ? window->id : NULL);
    EACH (Item, item, items)
        if (!item->is_filed)
            write_item(import, item, 0);
    close_tag(import, "toolbar");
}

void write_toolbars(Import *import)
{
    write_toolbar(import, NULL);
    EACH (Window, window, import->windows)
        write_toolbar(import, window);
}
