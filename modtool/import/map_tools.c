/* What a map window has besides its boards: reports of moves, threads, shades and highlights. */
#include "modtool/import/table.h"

enum {
    OPAQUE = 100,
    TILE = 64, /* of the stand-in for a missing picture */
};

static int percent(const xmlNode *node, const char *name, int otherwise)
{
    return within(number_of(attribute(node, name), otherwise), 0, OPAQUE);
}

static const char *width_of(Import *import, const xmlNode *node, const char *name, int otherwise)
{
    return numeral(import, within(number_of(attribute(node, name), otherwise), 1, MAX_EXTENT));
}

static const char *colour_in(Import *import, const xmlNode *node, const char *name,
                             const char *otherwise)
{
    return either(colour_of(import, attribute(node, name)), otherwise);
}

List parts_of_window(Import *import, const Window *window, const char *classes)
{
    List all = find_all(import, window->node, classes), own = {0};
    EACH (xmlNode, node, all)
        if (owner_of(node, WINDOW_CLASSES) == window->node)
            list_add(import, &own, node);
    return own;
}

/* A map without a format is left silent only where its pieces may report their own moves. */
static const char *move_text(Import *import, const Window *window, const char *name)
{
    if (same(attribute(child_of(import->root, "GlobalOptions"), "autoReport"), "Never"))
        return "";
    char *format = text(import, "%s", trimmed(import, attribute(window->node, name)));
    if (ends_with(format, " *")) /* It answers the star with which VASSAL begins the line. */
        format[strlen(format) - 2] = '\0';
    if (*format)
        return either(report_wording(import, format), "");
    return xmlHasProp(window->node, BAD_CAST name) &&
                   key_of(import, attribute(window->node, "moveKey"))
               ? ""
               : NULL;
}

static void write_move_log(Import *import, const Window *window)
{
    import->locals = (const char *[]){"pieceName",
                                      "@names",
                                      "pieceCount",
                                      "@amount",
                                      "location",
                                      "if(@place = '', 'offboard', @place)",
                                      "previousLocation",
                                      "if(@old_place = '', 'offboard', @old_place)",
                                      "mapName",
                                      "@map",
                                      "previousMap",
                                      "@old_map",
                                      NULL};
    const char *within_map = move_text(import, window, "moveWithinFormat"),
               *arrival = move_text(import, window, "moveToFormat"),
               *creation = move_text(import, window, "createFormat");
    import->locals = NULL;
    if (within_map || arrival || creation)
        tag(import, "log", "within", within_map, "arrival", arrival, "new", creation, "name",
            "{PieceName}", "new-place", yes_if(is_set(window->node, "onlyReportChangedLocation")));
}

static void write_thread(Import *import, xmlNode *node)
{
    bool start = is_set(node, "snapStart"), end = is_set(node, "snapEnd");
    const char *rounding = attribute(node, "round"), *format = attribute(node, "report");
    if (strstr(format, "LocationsChecked$"))
        remark(import, APPROXIMATED,
               "A thread reports where it ends, and not each place that it passed");
    if (same(attribute(node, "persistence"), "Always"))
        remark(import, APPROXIMATED, "A thread stays only until its player puts the tool away");
    import->locals = (const char *[]){"FromLocation",
                                      "@old_place",
                                      "ToLocation",
                                      "@place",
                                      "AllLocationsChecked",
                                      "@place",
                                      "NumberOfLocationsChecked",
                                      "1",
                                      "Range",
                                      "@amount",
                                      NULL};
    const char *report =
        xmlHasProp(node, BAD_CAST "report") ? either(report_wording(import, format), "") : NULL;
    import->locals = NULL;
    /* Where no place has a name, or the range goes untold, the table's own line says more. */
    if (strstr(format, "Checked LOS from $FromLocation$ to $AllLocationsChecked$"))
        report = NULL;
    node->_private = (void *)new_id(import, "thread", attribute(node, "threadName"), "thread");
    int scale = number_of(attribute(node, "scale"), 0);
    tag(import, "thread", "id", node->_private, "snap",
        start && end ? NULL
        : start      ? "start"
        : end        ? "end"
                     : "none",
        "scale", scale > 0 ? unless_zero(import, scale) : NULL, "round",
        same(rounding, "Up")     ? "up"
        : same(rounding, "Down") ? "down"
                                 : NULL,
        "colour", colour_in(import, node, "threadColor", NULL), "fade",
        is_set(node, "hideCounters") ? unless_zero(import, OPAQUE - percent(node, "hideOpacity", 0))
                                     : NULL,
        "no-range", yes_if(same(attribute(node, "drawRange"), "false")), "private",
        yes_if(same(attribute(node, "global"), "Never")), "report", report);
    tally(import, "lines of sight", false);
}

static const char *shaded_boards(Import *import, const Window *window, xmlNode *node)
{
    const char *choice = attribute(node, "boards"), *ids = "";
    List names = split(import, attribute(node, "boardList"), ',');
    if (!starts_with(choice, "No"))
        return NULL;
    EACH (Board, board, window->boards) {
        bool is_listed = false;
        EACH (char, name, names)
            is_listed |= same(name, label_of(board->node));
        if (is_listed == !strstr(choice, "exclude"))
            ids = joined(import, ids, " ", board->id);
    }
    return ids;
}

static void write_shade(Import *import, const Window *window, xmlNode *node)
{
    const char *pattern = attribute(node, "pattern"), *boards = shaded_boards(import, window, node);
    const Picture *tile = same(pattern, "Custom Image")
                              ? picture_named(import, attribute(node, "image"), TILE, TILE)
                              : NULL;
    int cover = tile ? OPAQUE : within(number_of(pattern, 25), 0, OPAQUE);
    bool is_inverse = same(attribute(node, "type"), "Background"),
         has_border = is_set(node, "border");
    if (is_inverse && boards && !*boards)
        cover = has_border = false;
    tag(import, "shade", "id", label_of(node), "colour",
        colour_in(import, node, "color", "#000000"), "opacity",
        numeral(import, percent(node, "opacity", OPAQUE) * cover / OPAQUE), "file",
        tile ? tile->path : NULL, "width", tile ? numeral(import, tile->width) : NULL, "height",
        tile ? numeral(import, tile->height) : NULL, "border",
        has_border ? width_of(import, node, "borderWidth", 1) : NULL, "border-colour",
        has_border ? colour_in(import, node, "borderColor", NULL) : NULL, "border-opacity",
        has_border ? numeral(import, percent(node, "borderOpacity", OPAQUE)) : NULL, "inverse",
        yes_if(is_inverse), "boards", either(boards, NULL), "over",
        yes_if(is_set(node, "drawOver")), "off",
        yes_if(!is_set(node, "alwaysOn") && !is_set(node, "startsOn")));
    tally(import, "shades", false);
}

static void write_zone_highlight(Import *import, xmlNode *node)
{
    const char *style = attribute(node, "style"), *colour = colour_in(import, node, "color", NULL),
               *opacity = numeral(import, percent(node, "opacity", OPAQUE));
    const Picture *tile = same(style, "Tiled Image")
                              ? picture_named(import, attribute(node, "image"), TILE, TILE)
                              : NULL;
    if (!*label_of(node) || (!colour && !tile))
        return;
    if (!same(attribute(node, "coverage"), "Zone Border")) {
        tag(import, "highlight", "id", label_of(node), "colour", colour, "opacity", opacity,
            "pattern",
            same(style, "Striped")        ? "stripes"
            : same(style, "Crosshatched") ? "crosses"
                                          : NULL,
            "file", tile ? tile->path : NULL, "width", tile ? numeral(import, tile->width) : NULL,
            "height", tile ? numeral(import, tile->height) : NULL);
        return;
    }
    if (*style && !same(style, "Plain"))
        remark(import, APPROXIMATED, "The highlighted border of a zone is a plain line");
    tag(import, "highlight", "id", label_of(node), "border", width_of(import, node, "width", 1),
        "border-colour", colour, "border-opacity", opacity);
}

static void write_piece_highlight(Import *import, xmlNode *node)
{
    const Picture *picture = is_set(node, "useImage")
                                 ? picture_named(import, attribute(node, "image"), TILE, TILE)
                                 : NULL;
    const char *what = is_a(node, "HighlightLastMoved") ? "last-moved" : "selection",
               *where = condition_of(import, attribute(node, "match"), false);
    if (picture)
        tag(import, "highlight", "for", what, "where", where, "file", picture->path, "width",
            numeral(import, picture->width), "height", numeral(import, picture->height), "opacity",
            "100", "x", unless_zero(import, number_of(attribute(node, "xoffset"), 0)), "y",
            unless_zero(import, number_of(attribute(node, "yoffset"), 0)));
    else if (!same(attribute(node, "enabled"), "false") &&
             number_of(attribute(node, "thickness"), 2) > 0)
        tag(import, "highlight", "for", what, "where", where, "border",
            width_of(import, node, "thickness", 2), "border-colour",
            colour_in(import, node, "color", "#ff0000"));
}

void write_map_tools(Import *import, const Window *window)
{
    write_move_log(import, window);
    List tools = parts_of_window(
        import, window,
        "LOS_Thread MapShader ZoneHighlight SelectionHighlighter HighlightLastMoved");
    EACH (xmlNode, node, tools) {
        import->place = path_of(import, node, " / ");
        if (is_a(node, "LOS_Thread"))
            write_thread(import, node);
        else if (is_a(node, "MapShader"))
            write_shade(import, window, node);
        else if (is_a(node, "ZoneHighlight"))
            write_zone_highlight(import, node);
        else
            write_piece_highlight(import, node);
    }
}

const char *highlight_of_zone(Import *import, xmlNode *zone)
{
    const char *name = attribute(zone, "highlightProperty");
    return is_set(zone, "useHighlight") && *name
               ? text(import, "{get(%s, %s)}", quoted(import, name), quoted(import, label_of(zone)))
               : NULL;
}

void write_recentring(Import *import, xmlNode *button)
{
    static const char *const bounds[][3] = {{"recentre_left", "min", "@x"},
                                            {"recentre_right", "max", "@x"},
                                            {"recentre_top", "min", "@y"},
                                            {"recentre_bottom", "max", "@y"}};
    const xmlNode *map = owner_of(button, WINDOW_CLASSES);
    const Window *window = map ? window_of(button) : NULL;
    if (!window)
        return;
    remark(import, APPROXIMATED,
           "Pieces are recentred by their centres, and get the map's key for a move");
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        write_variable(import, bounds[i][0], "0");
    open_button(import, button, "text", "hotkey");
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        tag(import, "set", "name", bounds[i][0], "value", numeral(import, i % 2 ? 0 : MAX_EXTENT),
            "shared", "true");
    /* Where a hidden piece lies must not sway where the others go. */
    open_tag(import, "send", "key", "", "in", window->id, "where", "@pile = '' and not @cloaked");
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        tag(import, "set", "name", bounds[i][0], "value",
            text(import, "%s(%s, %s)", bounds[i][1], bounds[i][0], bounds[i][2]), "shared", "true");
    close_tag(import, "send");
    open_tag(import, "send", "key", "", "in", window->id, "where",
             "@pile = '' and recentre_left <= recentre_right");
    tag(import, "go", "x",
        text(import, "@x + %d - (recentre_left + recentre_right) / 2", window->width / 2), "y",
        text(import, "@y + %d - (recentre_top + recentre_bottom) / 2", window->height / 2));
    close_tag(import, "send");
    close_tag(import, "on");
}
