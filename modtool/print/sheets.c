/* Pieces at their true size, in rows, with their backs on the next page; and boards in tiles. */
#include <math.h>
#include <stdlib.h>

#include "engine/faces/assets.h"
#include "modtool/modtool.h"
#include "modtool/print/printout.h"

static const double PIECE_MARGIN = 4.5, BOARD_MARGIN = 10;

/* The pieces of one size, and how they lie on a page. */
typedef struct Batch {
    const Kind **pieces;
    int count, columns, rows;
    double width, height;
} Batch;

static bool has_reverse(const Kind *kind)
{
    return kind->side_count > 1 || kind->back != NONE;
}

static Art side_art(Printout *printout, const Kind *kind, int side)
{
    Arena arena = {0};
    Art art = art_of(printout, side_path(&arena, kind, side), kind->width, kind->height);
    arena_free(&arena);
    return art;
}

/* A back is drawn once for all that share it, so a Dummy's cannot differ. */
static Art back_art(Printout *printout, const Kind *kind, Art *backs)
{
    if (!backs[kind->back].surface)
        backs[kind->back] = art_of(printout, table_module(printout->table)->backs[kind->back].image,
                                   kind->width, kind->height);
    Art art = backs[kind->back];
    cairo_surface_reference(art.surface);
    return art;
}

/* Turned over by its long edge, a sheet has its columns in the opposite order. */
static void print_page(Printout *printout, const Batch *batch, int first, bool is_back, Art *backs)
{
    double across = batch->width + 2 * printout->bleed, down = batch->height + 2 * printout->bleed;
    Area block = {(printout->width - batch->columns * across) / 2,
                  (printout->height - batch->rows * down) / 2, batch->columns * across,
                  batch->rows * down};
    for (int i = 0; i < batch->columns * batch->rows && first + i < batch->count; i++) {
        const Kind *kind = batch->pieces[first + i];
        int column = is_back ? batch->columns - 1 - i % batch->columns : i % batch->columns,
            row = i / batch->columns;
        if (is_back && !has_reverse(kind))
            continue;
        Art art = is_back && kind->side_count == 1 ? back_art(printout, kind, backs)
                                                   : side_art(printout, kind, is_back);
        art_paint(printout, art,
                  (Area){block.x + column * across + printout->bleed,
                         block.y + row * down + printout->bleed, batch->width, batch->height},
                  printout->bleed);
        art_free(art);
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

/* Anything too large for a page is cut into tiles, each with marks at its corners. */
static void print_in_tiles(Printout *printout, Art art, const char *title, double width,
                           double height)
{
    double across = printout->width - 2 * BOARD_MARGIN, down = printout->height - 2 * BOARD_MARGIN;
    int columns = (int)ceil(width / across), rows = (int)ceil(height / down);
    if (columns * rows > 400) {
        report_error(printout->report, title, 0, "at its true size it would take %d pages",
                     columns * rows);
        return;
    }
    for (int i = 0; art.surface && i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Area tile = {BOARD_MARGIN, BOARD_MARGIN, fmin(across, width - column * across),
                     fmin(down, height - row * down)};
        Area bled = {tile.x - printout->bleed, tile.y - printout->bleed,
                     tile.width + 2 * printout->bleed, tile.height + 2 * printout->bleed};
        begin_sheet(printout);
        cairo_save(printout->pen);
        cairo_rectangle(printout->pen, bled.x, bled.y, bled.width, bled.height);
        cairo_clip(printout->pen);
        art_paint(printout, art,
                  (Area){tile.x - column * across, tile.y - row * down, width, height}, 0);
        cairo_restore(printout->pen);
        for (int edge = 0; edge < 2; edge++) {
            mark_cut(printout, bled, tile.x + edge * tile.width, true);
            mark_cut(printout, bled, tile.y + edge * tile.height, false);
        }
        Buffer label = {0};
        buffer_add_xml(&label, title);
        buffer_format(&label, ": row %d of %d, column %d of %d", row + 1, rows, column + 1,
                      columns);
        write_words(printout, label.bytes,
                    (Area){tile.x + 4, printout->height - BOARD_MARGIN + 3, across, 0}, 7, false);
        buffer_free(&label);
    }
}

static void print_batch(Printout *printout, Batch *batch, Art *backs, int *done)
{
    batch->columns =
        (int)((printout->width - 2 * PIECE_MARGIN) / (batch->width + 2 * printout->bleed));
    batch->rows =
        (int)((printout->height - 2 * PIECE_MARGIN) / (batch->height + 2 * printout->bleed));
    int each = batch->columns * batch->rows;
    for (int first = 0; first < batch->count && printout->report->errors == 0;
         first += each ? each : 1) {
        show_progress("Printing", *done + first, table_module(printout->table)->piece_count);
        if (each == 0) {
            Art art = side_art(printout, batch->pieces[first], 0);
            print_in_tiles(printout, art, batch->pieces[first]->title, batch->width, batch->height);
            art_free(art);
            continue;
        }
        begin_sheet(printout);
        print_page(printout, batch, first, false, backs);
        bool any_reverse = false;
        for (int i = first; i < first + each && i < batch->count; i++)
            any_reverse |= has_reverse(batch->pieces[i]);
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
    const Kind **pieces = allocate((size_t)module->piece_count, sizeof *pieces);
    bool *printed = allocate((size_t)module->kind_count, sizeof *printed);
    Art *backs = allocate((size_t)module->back_count, sizeof *backs);
    for (int k = 0, done = 0; k < module->kind_count; k++) {
        const Kind *model = &module->kinds[k];
        Batch batch = {pieces, .width = model->width / UNITS_A_MM,
                       .height = model->height / UNITS_A_MM};
        for (int other = k; !printed[k] && other < module->kind_count; other++) {
            const Kind *kind = &module->kinds[other];
            bool belongs = kind->shape != SHAPE_DIE && kind->width == model->width &&
                           kind->height == model->height;
            for (int copy = 0; belongs && !printed[other] && copy < kind->copies; copy++)
                pieces[batch.count++] = kind;
            printed[other] |= belongs && other > k;
        }
        print_batch(printout, &batch, backs, &done);
    }
    show_progress("", 0, 0);
    for (int b = 0; b < module->back_count; b++)
        art_free(backs[b]);
    free(backs);
    free(printed);
    free(pieces);
}

void print_boards(Printout *printout)
{
    const Game *game = table_plan(printout->table);
    for (int i = 0; i < game->board_count; i++) {
        const Board *board = game->boards[i];
        if (!table_has_board(printout->table, board))
            continue;
        Art art = art_of(printout, board->image, board->place.width, board->place.height);
        print_in_tiles(printout, art, board->id, board->place.width / UNITS_A_MM,
                       board->place.height / UNITS_A_MM);
        art_free(art);
    }
}
