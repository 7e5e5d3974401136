/* Inventories, and the list of a map's pieces that VASSAL saves as text. */
#include "modtool/import/table.h"

/* What a folder's $sum_NAME$ or $count_NAME$ stands for. A value that is no number counts as 1. */
static const char *total_of(Import *import, const char *name)
{
    if (!starts_with(name, "sum_") && !starts_with(name, "count_"))
        return NULL;
    const char *value = property(import, strchr(name, '_') + 1);
    return starts_with(name, "sum_")
               ? text(import, "stacked(if(matches(%s, '-?[0-9]+'), %s, if(%s = '', 0, 1)))", value,
                      value, value)
               : text(import, "stacked(if(%s = '', 0, 1))", value);
}

static const char *heading_of(Import *import, const char *format)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    List locals = {0};
    list_add(import, &locals, "PropertyValue");
    list_add(import, &locals, "@names");
    for (const char *c = format; *c;) {
        size_t size = c > format && c[-1] == '$' ? strcspn(c, "$") : strspn(c, letters);
        const char *name = arena_copy(&import->arena, c, size), *total = total_of(import, name);
        if (total) {
            list_add(import, &locals, name);
            list_add(import, &locals, total);
        }
        c += total ? size : 1;
    }
    list_add(import, &locals, NULL);
    import->locals = (const char *const *)locals.items;
    const char *heading = same(format, "$PropertyValue$") ? NULL : wording_of(import, format);
    import->locals = NULL;
    return heading;
}

static void write_inventory(Import *import, xmlNode *node)
{
    List sides = split(import, attribute(node, "sides"), ','),
         groups = split(import, attribute(node, "groupBy"), ',');
    const char *seats = seats_among(import, sides), *order = attribute(node, "sorting"),
               *leaf = either(attribute(node, "leafFormat"), "$PieceName$"),
               *sort = attribute(node, "sortFormat");
    if (sides.count > 0 && !*seats && import->sides.count > 0) {
        remark(import, LEFT_OUT, "An inventory that no seat may open");
        return;
    }
    remark(import, APPROXIMATED,
           "An inventory lists only what its viewer may know, and counts the cards in all hands");
    node->_private = (void *)new_id(import, "inventory", label_of(node), "inventory");
    open_tag(import, "inventory", "id", node->_private, "title",
             either(title_of(import, label_of(node)), "Inventory"), "where",
             condition_of(import, attribute(node, "include"), false), "text",
             wording_of(import, leaf), "sort", same(sort, leaf) ? NULL : wording_of(import, sort),
             "order",
             same(order, "numeric")  ? "number"
             : same(order, "length") ? "length"
                                     : NULL,
             "heading", heading_of(import, attribute(node, "nonLeafFormat")), "seats",
             either(seats, NULL), "counts-hands", "true", "no-pieces",
             yes_if(is_set(node, "foldersOnly")), "no-pictures",
             yes_if(same(attribute(node, "drawPieces"), "false")));
    int depth = 0;
    EACH (char, group, groups) {
        if (!*group)
            continue;
        if (++depth > 8)
            remark(import, LEFT_OUT, "An inventory's folders below the eighth level");
        else /* A card in a hand has no place. */
            tag(import, "folder", "by",
                same(group, "LocationName") ? "{if(@place = '', @map, @place)}"
                                            : text(import, "{%s}", property(import, group)));
    }
    close_tag(import, "inventory");
    tally(import, "inventories", false);
}

static void write_text_saver(Import *import, xmlNode *node)
{
    const xmlNode *map = owner_of(node, WINDOW_CLASSES);
    const Window *window = map ? map->_private : NULL;
    if (!window)
        return;
    node->_private = (void *)new_id(import, "inventory", window->title, "inventory");
    tag(import, "inventory", "id", node->_private, "title", window->title, "where",
        text(import, "@map = %s", quoted(import, window->title)), "text", "{@place}: {PieceName}");
}

void write_inventories(Import *import)
{
    List nodes = find_all(import, import->root, "Inventory TextSaver");
    EACH (xmlNode, node, nodes) {
        import->place = path_of(import, node, " / ");
        (is_a(node, "Inventory") ? write_inventory : write_text_saver)(import, node);
    }
}
