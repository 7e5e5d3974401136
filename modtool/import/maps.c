#include <string.h>

#include "modtool/import/table.h"

enum {
    GAP = 200 /* between windows */
};

static Window *add_window(Import *import, xmlNode *node, const char *name)
{
    Window *window = NEW(import, Window);
    *window = (Window){.node = node,
                       .id = new_id(import, "id", name, "map"),
                       .title = either(title_of(import, name), "Map")};
    list_add(import, &import->windows, window);
    return window;
}

static void read_access(Import *import, Window *window)
{
    if (!is_a(window->node, "PrivateMap PlayerHand"))
        return;
    List names = split(import, attribute(window->node, "side"), ',');
    window->seats = seats_among(import, names);
    if (is_set(window->node, "visible")) {
        window->users = either(window->seats, NULL);
        window->seats = NULL;
        return;
    }
    if (!*window->seats && names.count > 0)
        remark(import, LEFT_OUT, "A private window that no seat may open");
    Side *holder = is_a(window->node, "PlayerHand") ? holder_among(import, window->seats) : NULL;
    if (!holder)
        return;
    holder->has_hand = true;
    window->hand = holder->id;
    EACH (Side, side, import->sides)
        if (side != holder && is_among(side->id, window->seats))
            window->sharers = joined(import, window->sharers, " ", side->id);
}

/* A hand holds only cards, so its board, decks and buttons get a window of their own. */
static void add_tray(Import *import, Window *hand)
{
    Window *tray = hand->tray =
        add_window(import, hand->node, text(import, "%s (table)", hand->title));
    tray->boards = hand->boards;
    tray->layouts = hand->layouts;
    tray->option = hand->option;
    tray->width = hand->width;
    tray->height = hand->height;
    tray->seats = hand->seats;
    hand->boards = hand->layouts = (List){0};
    hand->option = NULL;
}

static void lay_out(Import *import)
{
    double area = 0;
    int limit = 0, x = 0, y = 0;
    EACH (Window, window, import->windows) {
        area += window->hand ? 0 : (double)(window->width + GAP) * (window->height + GAP);
        limit = within(window->hand ? 0 : window->width, limit, MAX_EXTENT);
    }
    while ((double)limit * limit < 1.5 * area && limit < MAX_EXTENT - GAP)
        limit += GAP;
    EACH (Window, window, import->windows) {
        if (window->hand)
            continue;
        if (x > 0 && x + window->width > limit) {
            x = 0;
            y = import->height + GAP;
        }
        window->x = x;
        window->y = y;
        if (x + window->width > MAX_EXTENT || y + window->height > MAX_EXTENT) {
            fail(import, "its maps do not fit on a table of %d by %d", MAX_EXTENT, MAX_EXTENT);
            return;
        }
        import->width = within(x + window->width, import->width, MAX_EXTENT);
        import->height = within(y + window->height, import->height, MAX_EXTENT);
        x += window->width + GAP;
    }
}

void read_windows(Import *import)
{
    List nodes = find_all(import, import->root, WINDOW_CLASSES), ordered = {0};
    EACH (xmlNode, node, nodes) {
        remember(import, "window node", label_of(node), node);
        if (is_a(node, "Map"))
            list_add(import, &ordered, node);
    }
    for (int i = 0; i < nodes.count; i++) {
        const char *number = text(import, "Map%d", i);
        remember(import, "window node", number, nodes.items[i]);
        remember(import, "window number", text(import, "%p", nodes.items[i]), number);
        if (!is_a(nodes.items[i], "Map"))
            list_add(import, &ordered, nodes.items[i]);
    }
    EACH (xmlNode, node, ordered) {
        import->place = label_of(node);
        Window *window = add_window(import, node, label_of(node));
        window->number = recall(import, "window number", text(import, "%p", (void *)node));
        node->_private = window;
        tally(import, "maps", false);
        read_access(import, window);
        read_layouts(import, window);
        if (window->hand)
            add_tray(import, window);
    }
    lay_out(import);
}

Window *window_named(Import *import, const char *name)
{
    const xmlNode *node = *name ? recall(import, "window node", name) : NULL;
    return node ? node->_private : NULL;
}

Window *window_of(xmlNode *stack)
{
    xmlNode *node = owner_of(stack, WINDOW_CLASSES);
    Window *window = node ? node->_private : NULL;
    return window && window->tray ? window->tray : window;
}

void write_windows(Import *import)
{
    EACH (Window, window, import->windows) {
        import->place = window->title;
        const char *on_move = move_key_of(import, window);
        const Window *whole = window->node->_private;
        if (window->hand)
            open_tag(import, "map", "id", window->id, "title", window->title, "hand", window->hand,
                     "shared-with", window->sharers, "secret", "true", "on-move", on_move);
        else
            open_tag(import, "map", "id", window->id, "title", window->title, "beside",
                     whole->tray == window ? whole->id : NULL, "x",
                     numeral(import, window->x + window->width / 2), "y",
                     numeral(import, window->y + window->height / 2), "width",
                     numeral(import, window->width), "height", numeral(import, window->height),
                     "seats", window->users ? window->users : window->seats, "open",
                     yes_if(window->users), "on-move", on_move);
        write_shared_properties(import, window->node);
        write_layouts(import, window);
        if (!window->hand)
            write_map_tools(import, window);
        close_tag(import, "map");
    }
}

const char *move_key_of(Import *import, const Window *window)
{
    return either(key_of(import, attribute(window->node, "moveKey")),
                  recall(import, "mentioned", "OldMat") ? "arrived" : NULL);
}
