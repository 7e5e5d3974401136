/* What the page draws of a grid: its numbers, and its outlines where it has no board. */
#include "modtool/print/printout.h"

/* A number's size, and how far above the centre it stands, in heights of a cell. */
static const double NUMBER_SIZE = 0.16, FLAT_RISE = 0.32, POINTED_RISE = 0.22;

/* In quarters of the cell's box. */
static const Point square[] = {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}, {0, 0}},
                   flat[] = {{-2, 0}, {-1, -2}, {1, -2}, {2, 0}, {1, 2}, {-1, 2}, {0, 0}},
                   pointed[] = {{0, -2}, {2, -1}, {2, 1}, {0, 2}, {-2, 1}, {-2, -1}, {0, 0}};

static void draw_outline(cairo_t *pen, const Grid *grid, Point centre, Point size)
{
    const Point *corner = grid->shape == GRID_SQUARE     ? square
                          : grid->shape == GRID_HEX_FLAT ? flat
                                                         : pointed;
    for (cairo_new_path(pen); corner->x || corner->y; corner++)
        cairo_line_to(pen, centre.x + corner->x * size.x / 4.0,
                      centre.y + corner->y * size.y / 4.0);
    cairo_close_path(pen);
    cairo_set_source_rgb(pen, 0.3, 0.3, 0.3);
    cairo_set_line_width(pen, size.y / 100.0);
    cairo_stroke(pen);
}

/* The pale edge keeps it readable on dark ground. */
static void draw_number(cairo_t *pen, PangoLayout *layout, double x, double baseline, double size)
{
    int width;
    pango_layout_get_size(layout, &width, NULL);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    x -= width / 2.0 / PANGO_SCALE;
    cairo_move_to(pen, x, baseline);
    pango_cairo_layout_line_path(pen, line);
    cairo_set_source_rgba(pen, 1, 1, 1, 0.45);
    cairo_set_line_width(pen, 0.15 * size);
    cairo_stroke(pen);
    cairo_move_to(pen, x, baseline);
    cairo_set_source_rgb(pen, 0.2, 0.19, 0.12);
    pango_cairo_show_layout_line(pen, line);
    cairo_new_path(pen);
}

void paint_grid(const Printout *printout, const Grid *grid, bool has_outlines, Rectangle place,
                Area area)
{
    cairo_t *pen = printout->pen;
    cairo_save(pen);
    cairo_translate(pen, area.x + area.width / 2, area.y + area.height / 2);
    cairo_scale(pen, 1 / printout->units_a_mm, 1 / printout->units_a_mm);
    cairo_translate(pen, -place.x, -place.y);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    double left, top, right, bottom;
    cairo_clip_extents(pen, &left, &top, &right, &bottom);
    Point size = cell_extent(grid);
    double rise = size.y * (grid->shape == GRID_HEX_FLAT ? FLAT_RISE : POINTED_RISE);
    PangoLayout *layout = layout_at(pen, size.y * NUMBER_SIZE);
    FOR_CELLS (cell, grid) {
        Point centre = cell_centre(grid, cell);
        if (centre.x + size.x / 2.0 < left || centre.x - size.x / 2.0 > right ||
            centre.y + size.y / 2.0 < top || centre.y - size.y / 2.0 > bottom)
            continue;
        if (has_outlines)
            draw_outline(pen, grid, centre, size);
        if (has_outlines || grid->map.shows_numbers) {
            pango_layout_set_text(layout, cell_name(grid, cell).text, -1);
            draw_number(pen, layout, centre.x, centre.y - rise, size.y * NUMBER_SIZE);
        }
    }
    g_object_unref(layout);
    cairo_restore(pen);
}
