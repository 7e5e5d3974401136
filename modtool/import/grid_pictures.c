/* The lines, dots and numbers of a board's grids, as a clear picture that lies over it. */
#include <math.h>
#include <stdlib.h>

#include "modtool/import/grids.h"

enum {
    MAX_DRAWN_CELLS = 20000
};

typedef struct Drawing {
    Buffer lines, dots, numbers;
} Drawing;

static const char *axis_name(Import *import, const xmlNode *numbering, char axis, int index)
{
    index += number_of(attribute(numbering, text(import, "%cOff", axis)), 1) % MAX_EXTENT;
    int digits = within(number_of(attribute(numbering, text(import, "%cLeading", axis)), 1), 0, 8);
    if (*attribute(numbering, text(import, "%cType", axis)) != 'A')
        return text(import, "%0*d", digits + 1, index);
    char *letters = text(import, "%*s", within(abs(index) / 26 + 1, 1, 20), "");
    return memset(letters, 'A' + abs(index) % 26, strlen(letters));
}

static void add_number(Import *import, const Lattice *grid, int column, int row, Buffer *words)
{
    row = (grid->last_row < 0 ? row : grid->last_row - row) + grid->stagger * abs(column % 2);
    column = grid->last_column < 0 ? column : grid->last_column - column;
    row += grid->slant * (column / 2) + (grid->slant < 0);
    const char *names[] = {axis_name(import, grid->numbering, 'h', column),
                           axis_name(import, grid->numbering, 'v', row)};
    bool is_row_first = *attribute(grid->numbering, "first") == 'V';
    buffer_add_string(words, names[is_row_first]);
    for (const char *c = shortened(import, attribute(grid->numbering, "sep"), 8); *c; c++)
        buffer_format(words, strchr("<>&", *c) ? "&#%d;" : "%c", *c);
    buffer_add_string(words, names[!is_row_first]);
}

/* Its left and upper edges; the neighbours have the others. */
static void add_edges(const Lattice *grid, double x, double y, Buffer *path)
{
    double reach = grid->is_hex ? grid->dx * 2 / 3 : grid->dx / 2, half = grid->dy / 2;
    const double hexagon[][2] = {
        {-reach / 2, half}, {-reach, 0}, {-reach / 2, -half}, {reach / 2, -half}};
    const double square[][2] = {{-reach, half}, {-reach, -half}, {reach, -half}};
    for (size_t i = 0; i < (grid->is_hex ? COUNT_OF(hexagon) : COUNT_OF(square)); i++) {
        const double *corner = grid->is_hex ? hexagon[i] : square[i];
        double point[] = {x + corner[0], y + corner[1]};
        buffer_format(path, "%c%.1f %.1f", i ? 'L' : 'M', point[grid->is_sideways],
                      point[!grid->is_sideways]);
    }
}

static void add_cell(Import *import, const xmlNode *node, const Lattice *grid, int column, int row,
                     Drawing *drawing)
{
    double centre[] = {grid->x + column * grid->dx,
                       grid->y + (row + (grid->is_hex && column % 2 ? 0.5 : 0)) * grid->dy};
    double x = centre[grid->is_sideways], y = centre[!grid->is_sideways];
    if (is_set(node, "visible"))
        add_edges(grid, centre[0], centre[1], &drawing->lines);
    if (is_set(node, "visible") && is_set(node, "dotsVisible"))
        buffer_format(&drawing->dots, "M%.1f %.1fh2", x - 1, y);
    if (!is_set(grid->numbering, "visible"))
        return;
    int size = within(number_of(attribute(grid->numbering, "fontSize"), 9), 1, 200);
    buffer_format(&drawing->numbers, "<text x=\"%.0f\" y=\"%.0f\" font-size=\"%d\">",
                  x + number_of(attribute(grid->numbering, "hDrawOff"), 0),
                  y - grid->dy / 2 + size + number_of(attribute(grid->numbering, "vDrawOff"), 0),
                  size);
    add_number(import, grid, column, row, &drawing->numbers);
    buffer_add_string(&drawing->numbers, "</text>");
}

static const char *ink_of(Import *import, const xmlNode *node)
{
    return either(colour_of(import, attribute(node, "color")), "#000000");
}

/* The shapes of one grid, or NULL if it does not show. */
static const char *shapes_of(Import *import, Area area)
{
    if (!is_a(area.grid, "HexGrid SquareGrid"))
        return NULL;
    Lattice grid = lattice_of(area);
    if (!is_set(area.grid, "visible") && !is_set(grid.numbering, "visible"))
        return NULL;
    const int corner[] = {area.left, area.top}, size[] = {area.width, area.height};
    int first_column = (int)floor((corner[grid.is_sideways] - grid.x) / grid.dx) - 1,
        first_row = (int)floor((corner[!grid.is_sideways] - grid.y) / grid.dy) - 1,
        columns = (int)(size[grid.is_sideways] / grid.dx) + 4,
        rows = (int)(size[!grid.is_sideways] / grid.dy) + 4;
    if ((int64_t)columns * rows > MAX_DRAWN_CELLS) {
        remark(import, LEFT_OUT, "The lines and numbers of a grid of more than 20,000 cells");
        return NULL;
    }
    Drawing drawing = {0};
    for (int i = 0; i < columns * rows; i++)
        add_cell(import, area.grid, &grid, first_column + i / rows, first_row + i % rows, &drawing);
    return text(
        import,
        "<g fill=\"none\" stroke=\"%s\"><path d=\"%s\"/><path stroke-width=\"2\" d=\"%s\"/></g>"
        "<g fill=\"%s\" font-family=\"sans-serif\" text-anchor=\"middle\">%s</g>",
        ink_of(import, area.grid), keep(import, &drawing.lines), keep(import, &drawing.dots),
        ink_of(import, grid.numbering), keep(import, &drawing.numbers));
}

const Picture *picture_of_grids(Import *import, const Board *board)
{
    Board upright = {.node = board->node, .picture = board->picture};
    int width = board->picture->width, height = board->picture->height;
    List zones = find_all(import, board->node, "Zone");
    Buffer all = {0}, holes = {0};
    for (int i = 0; i < zones.count; i++) {
        Buffer corners = {0};
        Area area = area_of_zone(import, &upright, zones.items[i], &corners);
        const char *points = keep(import, &corners);
        if (is_set(zones.items[i], "useParentGrid"))
            continue;
        const char *shapes = shapes_of(import, area);
        buffer_format(&holes, "<polygon points=\"%s\"/>", points);
        if (shapes)
            buffer_format(&all,
                          "<clipPath id=\"z%d\"><polygon points=\"%s\"/></clipPath>"
                          "<g clip-path=\"url(#z%d)\">%s</g>",
                          i, points, i, shapes);
    }
    const char *own = shapes_of(import, area_of_board(&upright)), *others = keep(import, &holes);
    if (own && *others)
        buffer_format(&all,
                      "<mask id=\"rest\"><rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>%s</mask>"
                      "<g mask=\"url(#rest)\">%s</g>",
                      width, height, others, own);
    else if (own)
        buffer_add_string(&all, own);
    const char *shapes = keep(import, &all);
    if (!*shapes)
        return NULL;
    if (board->is_reversed)
        shapes =
            text(import, "<g transform=\"matrix(-1 0 0 -1 %d %d)\">%s</g>", width, height, shapes);
    return draw_picture(import, text(import, "%s grid", board->id), shapes, width, height);
}
