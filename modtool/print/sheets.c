/* Pieces at their true size, in rows, with their backs on the next page; and boards in tiles. */
#include <math.h>
#include <stdlib.h>

#include "modtool/modtool.h"
#include "modtool/print/printout.h"

static const double PIECE_MARGIN = 4.5, BOARD_MARGIN = 10;

/* The pieces of one size, and how they lie on a page. */
typedef struct Batch {
    Counter *pieces;
    int count, columns, rows;
    double width, height;
} Batch;

/* Turned over by its long edge, a sheet has its columns in the opposite order. */
static void print_page(Printout *printout, const Batch *batch, int first, bool is_back, Art *backs)
{
    double across = batch->width + 2 * printout->bleed, down = batch->height + 2 * printout->bleed;
    Area block = {(printout->width - batch->columns * across) / 2,
                  (printout->height - batch->rows * down) / 2, batch->columns * across,
                  batch->rows * down};
    for (int i = 0; i < batch->columns * batch->rows && first + i < batch->count; i++) {
        int column = is_back ? batch->columns - 1 - i % batch->columns : i % batch->columns,
            row = i / batch->columns;
        paint_counter(printout, &batch->pieces[first + i], is_back,
                      (Area){block.x + column * across + printout->bleed,
                             block.y + row * down + printout->bleed, batch->width, batch->height},
                      backs);
    }
    for (int edge = 0; edge < 2; edge++) {
        for (int column = 0; column < batch->columns; column++)
            mark_cut(printout, block,
                     block.x + column * across + printout->bleed + edge * batch->width, true);
        for (int row = 0; row < batch->rows; row++)
            mark_cut(printout, block, block.y + row * down + printout->bleed + edge * batch->height,
                     false);
    }
}

/* What is too large for a page: a board's picture, or else one side of a counter. */
typedef struct Poster {
    const char *title, *path;
    int width, height;
    const Counter *counter;
    bool is_back;
    Art art;
} Poster;

/* Of a drawing, cairo keeps in the PDF only what the first page with it shows. */
static void paint_poster(Printout *printout, Poster *poster, Area area)
{
    if (poster->counter) {
        paint_counter(printout, poster->counter, poster->is_back, area, NULL);
        return;
    }
    if (!poster->art.surface ||
        cairo_surface_get_type(poster->art.surface) == CAIRO_SURFACE_TYPE_RECORDING) {
        art_free(poster->art);
        poster->art = art_of(printout, poster->path, poster->width, poster->height);
    }
    art_paint(printout, poster->art, area, 0);
}

/* Each tile has marks at its corners. */
static void print_in_tiles(Printout *printout, Poster poster)
{
    double width = poster.width / printout->units_a_mm,
           height = poster.height / printout->units_a_mm;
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

static void print_large_counter(Printout *printout, const Counter *counter)
{
    for (int is_back = 0; is_back <= printout->has_backs; is_back++)
        if (counter->sides[is_back].what != SIDE_NONE)
            print_in_tiles(printout, (Poster){counter->kind->title, .width = counter->width,
                                              .height = counter->height, .counter = counter,
                                              .is_back = is_back});
}

static void print_batch(Printout *printout, Batch *batch, Art *backs, int *done, int total)
{
    batch->columns =
        (int)((printout->width - 2 * PIECE_MARGIN) / (batch->width + 2 * printout->bleed));
    batch->rows =
        (int)((printout->height - 2 * PIECE_MARGIN) / (batch->height + 2 * printout->bleed));
    int each = batch->columns * batch->rows;
    for (int first = 0; first < batch->count && printout->report->errors == 0;
         first += each ? each : 1) {
        show_progress("Printing", *done + first, total);
        if (each == 0) {
            print_large_counter(printout, &batch->pieces[first]);
            continue;
        }
        begin_sheet(printout);
        print_page(printout, batch, first, false, backs);
        bool any_reverse = false;
        for (int i = first; i < first + each && i < batch->count; i++)
            any_reverse |= batch->pieces[i].sides[1].what != SIDE_NONE;
        if (printout->has_backs && any_reverse) {
            begin_page(printout);
            print_page(printout, batch, first, true, backs);
        }
    }
    *done += batch->count;
}

void print_pieces(Printout *printout)
{
    const Module *module = table_module(printout->table);
    Counters counters = list_counters(printout->started);
    Counter *pieces = allocate((size_t)counters.count, sizeof *pieces);
    bool *printed = allocate((size_t)counters.count, sizeof *printed);
    Art *backs = allocate((size_t)module->back_count, sizeof *backs);
    for (int first = 0, done = 0; first < counters.count; first++) {
        if (printed[first])
            continue;
        const Counter *model = &counters.all[first];
        Batch batch = {pieces, .width = model->width / printout->units_a_mm,
                       .height = model->height / printout->units_a_mm};
        for (int i = first; i < counters.count; i++) {
            if (counters.all[i].width == model->width && counters.all[i].height == model->height) {
                pieces[batch.count++] = counters.all[i];
                printed[i] = true;
            }
        }
        print_batch(printout, &batch, backs, &done, counters.count);
    }
    show_progress("", 0, 0);
    for (int b = 0; b < module->back_count; b++)
        art_free(backs[b]);
    free(backs);
    free(printed);
    free(pieces);
    free(counters.all);
}

void print_boards(Printout *printout)
{
    const Game *game = table_plan(printout->table);
    for (int i = 0; i < game->board_count; i++) {
        const Board *board = game->boards[i];
        if (table_has_board(printout->table, board))
            print_in_tiles(printout, (Poster){board->id, board->image, .width = board->place.width,
                                              .height = board->place.height});
    }
}
