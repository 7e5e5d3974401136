#include <math.h>

#include "engine/model/outline.h"
#include "modtool/import/grids.h"

#define GRID_CLASSES "HexGrid SquareGrid RegionGrid"

enum {
    MAX_CELLS_ACROSS = 400,
    MAX_ORIGIN = 20000
};

/* Both give a point of the board's picture in the window. */
static int window_x(const Board *board, int x)
{
    return board->x + (board->is_reversed ? board->picture->width - x : x);
}

static int window_y(const Board *board, int y)
{
    return board->y + (board->is_reversed ? board->picture->height - y : y);
}

Lattice lattice_of(Area area)
{
    xmlNode *grid = area.grid,
            *numbering =
                child_of(grid, "HexGridNumbering ObliqueHexGridNumbering SquareGridNumbering");
    Lattice lattice = {numbering,
                       is_a(grid, "HexGrid"),
                       is_set(grid, "sideways"),
                       within(number_of(attribute(grid, "x0"), 0), -MAX_ORIGIN, MAX_ORIGIN),
                       within(number_of(attribute(grid, "y0"), 0), -MAX_ORIGIN, MAX_ORIGIN),
                       0,
                       fmax(1, decimal_of(attribute(grid, "dy"), 64)),
                       -1,
                       -1,
                       0,
                       area.is_reversed,
                       0};
    lattice.dx = fmax(1, decimal_of(attribute(grid, "dx"),
                                    lattice.is_hex ? lattice.dy * sqrt(3) / 2 : lattice.dy));
    int across = (int)(area.width / (lattice.is_hex ? lattice.dy : lattice.dx) + 0.5);
    int down = (int)(area.height / (lattice.is_hex ? lattice.dx : lattice.dy) + 0.5);
    across = is_set(numbering, "hDescend") ? across : -1;
    down = is_set(numbering, "vDescend") ? down : -1;
    lattice.last_column = lattice.is_sideways ? down : across;
    lattice.last_row = lattice.is_sideways ? across : down;
    if (lattice.is_hex && is_set(numbering, "stagger"))
        lattice.stagger = lattice.last_row < 0 ? 1 : -1;
    if (is_a(numbering, "ObliqueHexGridNumbering"))
        lattice.slant = is_set(numbering, "stagger") ? 1 : -1;
    return lattice;
}

static const char *setting(Import *import, const Lattice *lattice, char axis, const char *name)
{
    return attribute(lattice->numbering, text(import, "%c%s", axis, name));
}

static const char *axis_formula(Import *import, const Lattice *lattice, char axis)
{
    const char *index = !lattice->is_reversed ? (axis == 'h' ? "@column" : "@row")
                        : axis == 'h'         ? "(0 - @column)"
                        : lattice->is_hex     ? "(0 - @row - abs(@column % 2))"
                                              : "(0 - @row)";
    int last = axis == 'h' ? lattice->last_column : lattice->last_row,
        offset = number_of(setting(import, lattice, axis, "Off"), 1);
    if (last >= 0)
        index = text(import, "%d - %s", last + offset, index);
    else if (offset)
        index = text(import, "%s %c %d", index, offset < 0 ? '-' : '+', abs(offset));
    if (axis == 'v' && lattice->stagger)
        index = text(import, "%s %c abs(@column %% 2)", index, lattice->stagger > 0 ? '+' : '-');
    if (axis == 'v' && lattice->slant) {
        const char *column = lattice->is_reversed ? "(0 - @column)" : "@column";
        if (lattice->last_column >= 0)
            column = text(import, "(%d - %s)", lattice->last_column, column);
        index = text(import, lattice->slant > 0 ? "%s + %s / 2" : "%s + 1 - %s / 2", index, column);
    }
    if (*setting(import, lattice, axis, "Type") == 'A')
        return text(import, "letters(%s)", index);
    return text(import, "pad(%s, %d)", index,
                within(number_of(setting(import, lattice, axis, "Leading"), 1), 0, 8) + 1);
}

/* A formula for the name of a place on the grid, or NULL if it has none. */
static const char *naming_of(Import *import, Area area)
{
    if (is_a(area.grid, "RegionGrid"))
        return "@spot";
    Lattice lattice = lattice_of(area);
    if (!lattice.numbering)
        return NULL;
    const char *column = axis_formula(import, &lattice, 'h'),
               *row = axis_formula(import, &lattice, 'v');
    bool is_row_first = *attribute(lattice.numbering, "first") == 'V';
    const char *whole =
        text(import, "join(%s, %s, %s)", is_row_first ? row : column,
             quoted(import, attribute(lattice.numbering, "sep")), is_row_first ? column : row);
    import->locals = (const char *[]){"gridLocation", whole, "row", row, "column", column, NULL};
    const char *formula = formula_of(
        import, either(attribute(lattice.numbering, "locationFormat"), "$gridLocation$"));
    import->locals = NULL;
    return formula;
}

static void write_grid(Import *import, const Board *board, Area area)
{
    xmlNode *grid = area.grid;
    List spots = is_a(grid, "RegionGrid") ? find_all(import, grid, "Region") : (List){0};
    EACH (xmlNode, spot, spots)
        tag(import, "spot", "name", label_of(spot), "x",
            either(unless_zero(import, window_x(board, number_of(attribute(spot, "originx"), 0))),
                   "0"),
            "y",
            either(unless_zero(import, window_y(board, number_of(attribute(spot, "originy"), 0))),
                   "0"));
    if (!is_a(grid, "HexGrid SquareGrid"))
        return;
    Lattice lattice = lattice_of(area);
    const char *snap = text(import, "centres%s%s", is_set(grid, "edgesLegal") ? " edges" : "",
                            is_set(grid, "cornersLegal") ? " corners" : "");
    tag(import, "lattice", "shape", lattice.is_hex ? "hex" : "square", "x",
        numeral(import, (lattice.is_sideways ? window_y : window_x)(board, (int)lattice.x)), "y",
        numeral(import, (lattice.is_sideways ? window_x : window_y)(board, (int)lattice.y)), "dx",
        text(import, "%.8g", fmin(lattice.dx, MAX_EXTENT)), "dy",
        text(import, "%.8g", fmin(lattice.dy, MAX_EXTENT)), "sideways", yes_if(lattice.is_sideways),
        "diagonals", same(attribute(grid, "range"), "Manhattan") ? "false" : NULL, "snap",
        same(attribute(grid, "snapTo"), "false") ? "none"
        : same(snap, "centres")                  ? NULL
                                                 : snap);
}

Area area_of_board(const Board *board)
{
    xmlNode *zoned = child_of(board->node, "ZonedGrid");
    return (Area){child_of(zoned ? zoned : board->node, GRID_CLASSES),
                  0,
                  0,
                  board->picture->width,
                  board->picture->height,
                  board->is_reversed};
}

/* Also gives the zone's corners in the window. */
Area area_of_zone(Import *import, const Board *board, xmlNode *zone, Buffer *corners)
{
    List points = split(import, attribute(zone, "path"), ';');
    int left = MAX_EXTENT, top = MAX_EXTENT, right = -MAX_EXTENT, bottom = -MAX_EXTENT;
    for (int i = 0; i < points.count || i < 3; i++) {
        List pair = split(import, field(points, within(i, 0, points.count - 1)), ',');
        int x = within(number_of(field(pair, 0), 0), -MAX_EXTENT, MAX_EXTENT),
            y = within(number_of(field(pair, 1), 0), -MAX_EXTENT, MAX_EXTENT);
        left = x < left ? x : left;
        top = y < top ? y : top;
        right = x > right ? x : right;
        bottom = y > bottom ? y : bottom;
        if (corners)
            buffer_format(corners, "%s%d,%d", i ? " " : "", window_x(board, x), window_y(board, y));
    }
    return (Area){
        child_of(zone, GRID_CLASSES), left, top, right - left, bottom - top, board->is_reversed};
}

static const char *unless_snapping(Area area)
{
    return is_a(area.grid, "RegionGrid") && !is_set(area.grid, "snapto") ? "false" : NULL;
}

void write_regions(Import *import, const Board *board)
{
    List zones = find_all(import, board->node, "Zone");
    EACH (xmlNode, zone, zones) {
        Buffer corners = {0};
        Area area = area_of_zone(import, board, zone, &corners);
        area = is_set(zone, "useParentGrid") ? area_of_board(board) : area;
        import->locals = (const char *[]){"name", quoted(import, label_of(zone)), "gridLocation",
                                          either(naming_of(import, area), "''"), NULL};
        const char *format = either(attribute(zone, "locationFormat"), "$name$");
        const char *place = same(format, "$name$") ? plain_text(import, label_of(zone))
                                                   : wording_of(import, format);
        import->locals = NULL;
        open_tag(import, "region", "name", label_of(zone), "points", keep(import, &corners),
                 "place", place, "snap", unless_snapping(area), "highlight",
                 highlight_of_zone(import, zone));
        write_grid(import, board, area);
        write_shared_properties(import, zone);
        close_tag(import, "region");
        tally(import, "zones", false);
    }
    Area area = area_of_board(board);
    const char *naming = naming_of(import, area);
    int right = board->x + area.width, bottom = board->y + area.height;
    open_tag(import, "region", "name", label_of(board->node), "board", "true", "points",
             text(import, "%d,%d %d,%d %d,%d %d,%d", board->x, board->y, right, board->y, right,
                  bottom, board->x, bottom),
             "place", naming ? text(import, "{%s}", naming) : "offboard", "snap",
             unless_snapping(area));
    write_grid(import, board, area);
    close_tag(import, "region");
}

/* Reads the column or the row from its part of a cell's name. */
static bool read_axis(Import *import, const Lattice *lattice, char axis, const char *name,
                      int *index)
{
    size_t size = strlen(name);
    if (*setting(import, lattice, axis, "Type") == 'A') {
        if (*name < 'A' || *name > 'Z' || strspn(name, (char[]){*name, '\0'}) != size)
            return false;
        *index = (int)(size - 1) * 26 + *name - 'A';
    } else if (!parse_int(name, index) ||
               !same(name,
                     text(import, "%0*d",
                          within(number_of(setting(import, lattice, axis, "Leading"), 1), 0, 8) + 1,
                          *index))) {
        return false;
    }
    *index -= number_of(setting(import, lattice, axis, "Off"), 1);
    return abs(*index) < MAX_CELLS_ACROSS;
}

static bool find_cell(Import *import, Area area, const char *name, int *x, int *y)
{
    Lattice lattice = lattice_of(area);
    const char *between = attribute(lattice.numbering, "sep");
    bool is_row_first = *attribute(lattice.numbering, "first") == 'V';
    for (size_t cut = 1; lattice.numbering && cut < 10 && cut < strlen(name); cut++) {
        if (!starts_with(name + cut, between))
            continue;
        const char *first = arena_copy(&import->arena, name, cut),
                   *second = name + cut + strlen(between);
        int column, row;
        if (!read_axis(import, &lattice, 'h', is_row_first ? second : first, &column) ||
            !read_axis(import, &lattice, 'v', is_row_first ? first : second, &row))
            continue;
        row -= lattice.slant * (column / 2) + (lattice.slant < 0);
        column = lattice.last_column < 0 ? column : lattice.last_column - column;
        row -= lattice.stagger * abs(column % 2);
        row = lattice.last_row < 0 ? row : lattice.last_row - row;
        *(lattice.is_sideways ? y : x) =
            (int)fmin(MAX_EXTENT, round(lattice.x + column * lattice.dx));
        *(lattice.is_sideways ? x : y) = (int)fmin(
            MAX_EXTENT,
            round(lattice.y + (row + (lattice.is_hex && column % 2 ? 0.5 : 0)) * lattice.dy));
        return true;
    }
    return false;
}

static void find_in_zone(Import *import, xmlNode *zone, ZonePoint wanted, int *x, int *y)
{
    List points = split(import, attribute(zone, "path"), ';');
    int count = points.count ? points.count : 1;
    Point *corners = arena_allocate(&import->arena, (size_t)count, sizeof *corners);
    int64_t sum_x = 0, sum_y = 0;
    for (int i = 0; i < count; i++) {
        List pair = split(import, field(points, i), ',');
        sum_x += corners[i].x = within(number_of(field(pair, 0), 0), -MAX_EXTENT, MAX_EXTENT);
        sum_y += corners[i].y = within(number_of(field(pair, 1), 0), -MAX_EXTENT, MAX_EXTENT);
    }
    Point least = corners[0], most = corners[0],
          mean = {(int)(sum_x / count), (int)(sum_y / count)};
    for (const Point *corner = corners; corner < corners + count; corner++) {
        least = (Point){within(corner->x, -MAX_EXTENT, least.x),
                        within(corner->y, -MAX_EXTENT, least.y)};
        most =
            (Point){within(corner->x, most.x, MAX_EXTENT), within(corner->y, most.y, MAX_EXTENT)};
    }
    Point best = wanted == CENTRE_OF_BOUNDS
                     ? (Point){(least.x + most.x) / 2, (least.y + most.y) / 2}
                 : polygon_holds(corners, count, mean) ? mean
                                                       : corners[0];
    *x = best.x;
    *y = best.y;
}

static bool find_in_picture(Import *import, const Board *board, const char *name, ZonePoint wanted,
                            int *x, int *y)
{
    List named = find_all(import, board->node, "Region");
    EACH (xmlNode, spot, named) {
        if (!same(label_of(spot), name))
            continue;
        *x = number_of(attribute(spot, "originx"), 0);
        *y = number_of(attribute(spot, "originy"), 0);
        return true;
    }
    List zones = find_all(import, board->node, "Zone");
    EACH (xmlNode, zone, zones) {
        if (!same(label_of(zone), name))
            continue;
        find_in_zone(import, zone, wanted, x, y);
        return true;
    }
    return find_cell(import, area_of_board(board), name, x, y);
}

bool find_place(Import *import, const Board *board, const char *name, ZonePoint wanted, int *x,
                int *y)
{
    if (!find_in_picture(import, board, name, wanted, x, y))
        return false;
    *x = window_x(board, *x);
    *y = window_y(board, *y);
    return true;
}
