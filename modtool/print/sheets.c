/* Pieces at their true size, in rows, with their backs on the next page; and boards in tiles. */
#include <math.h>
#include <stdlib.h>

#include "engine/faces/assets.h"
#include "modtool/modtool.h"
#include "modtool/print/press.h"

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

static Art side_art(Press *press, const Kind *kind, int side)
{
    Arena arena = {0};
    Art art = art_of(press, side_path(&arena, kind, side), kind->width, kind->height);
    arena_free(&arena);
    return art;
}

/* A back is drawn once for all that share it, so a Dummy's cannot differ. */
static Art back_art(Press *press, const Kind *kind, Art *backs)
{
    if (!backs[kind->back].surface)
        backs[kind->back] = art_of(press, table_module(press->table)->backs[kind->back].image,
                                   kind->width, kind->height);
    Art art = backs[kind->back];
    cairo_surface_reference(art.surface);
    return art;
}

/* Turned over by its long edge, a sheet has its columns in the opposite order. */
static void print_page(Press *press, const Batch *batch, int first, bool is_back, Art *backs)
{
    double across = batch->width + 2 * press->bleed, down = batch->height + 2 * press->bleed;
    Area block = {(press->width - batch->columns * across) / 2,
                  (press->height - batch->rows * down) / 2, batch->columns * across,
                  batch->rows * down};
    for (int i = 0; i < batch->columns * batch->rows && first + i < batch->count; i++) {
        const Kind *kind = batch->pieces[first + i];
        int column = is_back ? batch->columns - 1 - i % batch->columns : i % batch->columns,
            row = i / batch->columns;
        if (is_back && !has_reverse(kind))
            continue;
        Art art = is_back && kind->side_count == 1 ? back_art(press, kind, backs)
                                                   : side_art(press, kind, is_back);
        art_paint(press, art,
                  (Area){block.x + column * across + press->bleed,
                         block.y + row * down + press->bleed, batch->width, batch->height},
                  press->bleed);
        art_free(art);
    }
    for (int edge = 0; edge < 2; edge++) {
        for (int column = 0; column < batch->columns; column++)
            mark_cut(press, block, block.x + column * across + press->bleed + edge * batch->width,
                     true);
        for (int row = 0; row < batch->rows; row++)
            mark_cut(press, block, block.y + row * down + press->bleed + edge * batch->height,
                     false);
    }
}

/* Anything too large for a page is cut into tiles, each with marks at its corners. */
static void print_in_tiles(Press *press, Art art, const char *title, double width, double height)
{
    double across = press->width - 2 * BOARD_MARGIN, down = press->height - 2 * BOARD_MARGIN;
    int columns = (int)ceil(width / across), rows = (int)ceil(height / down);
    if (columns * rows > 400) {
        report_error(press->report, title, 0, "at its true size it would take %d pages",
                     columns * rows);
        return;
    }
    for (int i = 0; art.surface && i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        Area tile = {BOARD_MARGIN, BOARD_MARGIN, fmin(across, width - column * across),
                     fmin(down, height - row * down)};
        Area bled = {tile.x - press->bleed, tile.y - press->bleed, tile.width + 2 * press->bleed,
                     tile.height + 2 * press->bleed};
        begin_sheet(press);
        cairo_save(press->pen);
        cairo_rectangle(press->pen, bled.x, bled.y, bled.width, bled.height);
        cairo_clip(press->pen);
        art_paint(press, art, (Area){tile.x - column * across, tile.y - row * down, width, height},
                  0);
        cairo_restore(press->pen);
        for (int edge = 0; edge < 2; edge++) {
            mark_cut(press, bled, tile.x + edge * tile.width, true);
            mark_cut(press, bled, tile.y + edge * tile.height, false);
        }
        Buffer label = {0};
        buffer_add_xml(&label, title);
        buffer_format(&label, ": row %d of %d, column %d of %d", row + 1, rows, column + 1,
                      columns);
        write_words(press, label.bytes,
                    (Area){tile.x + 4, press->height - BOARD_MARGIN + 3, across, 0}, 7, false);
        buffer_free(&label);
    }
}

static void print_batch(Press *press, Batch *batch, Art *backs, int *done)
{
    batch->columns = (int)((press->width - 2 * PIECE_MARGIN) / (batch->width + 2 * press->bleed));
    batch->rows = (int)((press->height - 2 * PIECE_MARGIN) / (batch->height + 2 * press->bleed));
    int each = batch->columns * batch->rows;
    for (int first = 0; first < batch->count && press->report->errors == 0;
         first += each ? each : 1) {
        show_progress("Printing", *done + first, table_module(press->table)->piece_count);
        if (each == 0) {
            Art art = side_art(press, batch->pieces[first], 0);
            print_in_tiles(press, art, batch->pieces[first]->title, batch->width, batch->height);
            art_free(art);
            continue;
        }
        begin_sheet(press);
        print_page(press, batch, first, false, backs);
        bool any_reverse = false;
        for (int i = first; i < first + each && i < batch->count; i++)
            any_reverse |= has_reverse(batch->pieces[i]);
        if (press->has_backs && any_reverse) {
            begin_page(press);
            print_page(press, batch, first, true, backs);
        }
    }
    *done += batch->count;
}

void print_pieces(Press *press)
{
    const Module *module = table_module(press->table);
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
        print_batch(press, &batch, backs, &done);
    }
    show_progress("", 0, 0);
    for (int b = 0; b < module->back_count; b++)
        art_free(backs[b]);
    free(backs);
    free(printed);
    free(pieces);
}

void print_boards(Press *press)
{
    const Game *game = table_plan(press->table);
    for (int i = 0; i < game->board_count; i++) {
        const Board *board = game->boards[i];
        if (!table_has_board(press->table, board))
            continue;
        Art art = art_of(press, board->image, board->place.width, board->place.height);
        print_in_tiles(press, art, board->id, board->place.width / UNITS_A_MM,
                       board->place.height / UNITS_A_MM);
        art_free(art);
    }
}
