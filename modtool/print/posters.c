/* Boards, and pieces that are too large for a page, in tiles. */
#include <math.h>
#include <stdlib.h>

#include "modtool/print/printout.h"

static const double BOARD_MARGIN = 10;

/* One of a board, a grid that has no board, and a side of a counter. */
typedef struct Poster {
    const char *title;
    Rectangle place;
    const Board *board;
    const Grid *grid;
    const Counter *counter;
    bool is_back;
    Art art;
} Poster;

static bool lies_on(const Grid *grid, const Board *board)
{
    return 2 * abs(grid->centre.x - board->place.x) <= board->place.width &&
           2 * abs(grid->centre.y - board->place.y) <= board->place.height;
}

/* Of a drawing, cairo keeps in the PDF only what the first page with it shows. */
static void paint_board(Printout *printout, Poster *poster, Area area)
{
    if (!poster->art.surface ||
        cairo_surface_get_type(poster->art.surface) == CAIRO_SURFACE_TYPE_RECORDING) {
        art_free(poster->art);
        poster->art = art_of(printout, poster->board->image,
                             (Frame){poster->place.width, poster->place.height, false});
    }
    art_paint(printout, poster->art, area, 0);
    for (int zone = 0; zone < table_plan(printout->started)->zone_count; zone++) {
        const Grid *grid = drawn_grid(printout->started, zone);
        if (grid && grid->map.shows_numbers)
            paint_grid(printout, grid, false, poster->place, area);
    }
}

static void paint_poster(Printout *printout, Poster *poster, Area area)
{
    if (poster->board)
        paint_board(printout, poster, area);
    else if (poster->grid)
        paint_grid(printout, poster->grid, true, poster->place, area);
    else
        paint_counter(printout, poster->counter, poster->is_back, area, NULL);
}

/* Each tile has marks at its corners. */
static void print_in_tiles(Printout *printout, Poster poster)
{
    double width = poster.place.width / printout->units_a_mm,
           height = poster.place.height / printout->units_a_mm;
    double across = printout->width - 2 * BOARD_MARGIN, down = printout->height - 2 * BOARD_MARGIN;
    int columns = (int)ceil(width / across), rows = (int)ceil(height / down);
    if (columns * rows > 400) {
        report_error(printout->report, poster.title, 0,
                     "at this size it would take %d pages: print it smaller, with --scale",
                     columns * rows);
        return;
    }
    for (int i = 0; printout->report->errors == 0 && i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Area tile = {BOARD_MARGIN, BOARD_MARGIN, fmin(across, width - column * across),
                     fmin(down, height - row * down)};
        Area bled = {tile.x - printout->bleed, tile.y - printout->bleed,
                     tile.width + 2 * printout->bleed, tile.height + 2 * printout->bleed};
        begin_sheet(printout);
        cairo_save(printout->pen);
        cairo_rectangle(printout->pen, bled.x, bled.y, bled.width, bled.height);
        cairo_clip(printout->pen);
        paint_poster(printout, &poster,
                     (Area){tile.x - column * across, tile.y - row * down, width, height});
        cairo_restore(printout->pen);
        for (int edge = 0; edge < 2; edge++) {
            mark_cut(printout, bled, tile.x + edge * tile.width, true);
            mark_cut(printout, bled, tile.y + edge * tile.height, false);
        }
        Buffer label = {0};
        buffer_add_xml(&label, poster.title);
        buffer_format(&label, "%s: row %d of %d, column %d of %d", poster.is_back ? ", back" : "",
                      row + 1, rows, column + 1, columns);
        write_words(printout, label.bytes,
                    (Area){tile.x + 4, printout->height - BOARD_MARGIN + 3, across, 0}, 7, false);
        buffer_free(&label);
    }
    art_free(poster.art);
}

void print_large_counter(Printout *printout, const Counter *counter)
{
    for (int is_back = 0; is_back <= printout->has_backs; is_back++)
        if (counter->sides[is_back].what != SIDE_NONE)
            print_in_tiles(printout, (Poster){counter->kind->title,
                                              {0, 0, counter->width, counter->height},
                                              .counter = counter,
                                              .is_back = is_back});
}

static void print_grid_without_board(Printout *printout, const Grid *grid, const char *title)
{
    const Game *game = table_plan(printout->table);
    for (int i = 0; i < game->board_count; i++)
        if (table_has_board(printout->table, game->boards[i]) && lies_on(grid, game->boards[i]))
            return;
    Point size = grid_extent(grid);
    if (grid->shape == GRID_HEX) /* Its extent leaves out the tips. */
        size.y += cell_extent(grid).y - (int)grid->pitch;
    print_in_tiles(printout,
                   (Poster){title, {grid->centre.x, grid->centre.y, size.x, size.y}, .grid = grid});
}

void print_boards(Printout *printout)
{
    const Game *game = table_plan(printout->table);
    for (int i = 0; i < game->board_count; i++) {
        const Board *board = game->boards[i];
        if (table_has_board(printout->table, board))
            print_in_tiles(printout, (Poster){board->id, board->place, .board = board});
    }
    for (int zone = 0; zone < game->zone_count; zone++) {
        const Grid *grid = drawn_grid(printout->started, zone);
        if (grid)
            print_grid_without_board(printout, grid, game->zones[zone].title);
    }
}
