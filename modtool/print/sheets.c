/* Pieces in rows, with their backs on the next page. */
#include <math.h>
#include <stdlib.h>

#include "modtool/modtool.h"
#include "modtool/print/printout.h"

/* Room for the crop marks, around each block. */
static const double MARGIN = 4.5;

enum {
    MAX_BLOCKS = 32
};

/* Pieces of one size, in rows across a page. */
typedef struct Block {
    const Counter *pieces;
    int count, columns, rows;
    double across, down; /* of a piece with its bleed */
    double top;
} Block;

typedef struct Sheet {
    Block blocks[MAX_BLOCKS];
    int block_count;
    double free_from;
    Art *backs;
} Sheet;

/* Turned over by its long edge, a sheet has its columns in the opposite order. */
static void print_block(Printout *printout, const Block *block, bool is_back, Art *backs)
{
    double bleed = printout->bleed, width = block->across - 2 * bleed,
           height = block->down - 2 * bleed;
    Area all = {(printout->width - block->columns * block->across) / 2, block->top,
                block->columns * block->across, block->rows * block->down};
    for (int i = 0; i < block->count; i++) {
        int column = is_back ? block->columns - 1 - i % block->columns : i % block->columns,
            row = i / block->columns;
        paint_counter(printout, &block->pieces[i], is_back,
                      (Area){all.x + column * block->across + bleed,
                             all.y + row * block->down + bleed, width, height},
                      backs);
    }
    for (int edge = 0; edge < 2; edge++) {
        for (int column = 0; column < block->columns; column++)
            mark_cut(printout, all, all.x + column * block->across + bleed + edge * width, true);
        for (int row = 0; row < block->rows; row++)
            mark_cut(printout, all, all.y + row * block->down + bleed + edge * height, false);
    }
}

static void finish_sheet(Printout *printout, Sheet *sheet)
{
    bool any_reverse = false;
    if (sheet->block_count > 0)
        begin_sheet(printout);
    for (const Block *block = sheet->blocks; block < sheet->blocks + sheet->block_count; block++) {
        print_block(printout, block, false, sheet->backs);
        for (int i = 0; i < block->count; i++)
            any_reverse |= printout->has_backs && block->pieces[i].sides[1].what != SIDE_NONE;
    }
    if (any_reverse)
        begin_page(printout);
    for (int i = 0; any_reverse && i < sheet->block_count; i++)
        print_block(printout, &sheet->blocks[i], true, sheet->backs);
    sheet->block_count = 0;
}

static int how_many_fit(double room, double each)
{
    return (int)floor(room / each);
}

/* Lays out as many of these pieces, which have one size, as a sheet has room for; and says how
 * many. */
static int add_block(Printout *printout, Sheet *sheet, const Counter *pieces, int count)
{
    Block block = {pieces, .across = pieces->width / printout->units_a_mm + 2 * printout->bleed,
                   .down = pieces->height / printout->units_a_mm + 2 * printout->bleed};
    block.columns = how_many_fit(printout->width - 2 * MARGIN, block.across);
    int rows_of_page = how_many_fit(printout->height - 2 * MARGIN, block.down);
    if (block.columns == 0 || rows_of_page == 0) {
        finish_sheet(printout, sheet);
        print_large_counter(printout, pieces);
        return 1;
    }
    block.top = sheet->free_from;
    int room = how_many_fit(printout->height - MARGIN - block.top, block.down);
    if (sheet->block_count == 0 || sheet->block_count == MAX_BLOCKS || room <= 0) {
        finish_sheet(printout, sheet);
        room = rows_of_page;
        block.top = (printout->height - room * block.down) / 2;
    }
    block.count = clamp(count, 1, room * block.columns);
    block.rows = (block.count + block.columns - 1) / block.columns;
    sheet->free_from = block.top + block.rows * block.down + 2 * MARGIN;
    sheet->blocks[sheet->block_count++] = block;
    return block.count;
}

static bool have_one_size(const Counter *a, const Counter *b)
{
    return a->width == b->width && a->height == b->height;
}

/* Each size stands where its first piece did. The caller frees them. */
static Counter *grouped_by_size(Counters counters)
{
    Counter *grouped = allocate((size_t)counters.count, sizeof *grouped);
    bool *is_taken = allocate((size_t)counters.count, sizeof *is_taken);
    for (int first = 0, count = 0; first < counters.count; first++) {
        if (is_taken[first])
            continue;
        for (int i = first; i < counters.count; i++)
            if (have_one_size(&counters.all[i], &counters.all[first])) {
                grouped[count++] = counters.all[i];
                is_taken[i] = true;
            }
    }
    free(is_taken);
    return grouped;
}

void print_pieces(Printout *printout)
{
    const Module *module = table_module(printout->table);
    Counters counters = list_counters(printout->started);
    Counter *pieces = grouped_by_size(counters);
    Sheet sheet = {.backs = allocate((size_t)module->back_count, sizeof *sheet.backs)};
    for (int done = 0, alike = 0; done < counters.count && printout->report->errors == 0;) {
        show_progress("Printing", done, counters.count);
        while (alike < counters.count && have_one_size(&pieces[alike], &pieces[done]))
            alike++;
        done += add_block(printout, &sheet, pieces + done, alike - done);
    }
    finish_sheet(printout, &sheet);
    show_progress("", 0, 0);
    for (int b = 0; b < module->back_count; b++)
        art_free(sheet.backs[b]);
    free(sheet.backs);
    free(pieces);
    free(counters.all);
}
