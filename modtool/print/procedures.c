/* The one page that says how to do by hand what the module's decks do by themselves. */
#include "engine/instructions/instructions.h"
#include "modtool/print/printout.h"

static const double MARGIN = 20, POINTS = 12, LEAST_POINTS = 3;

void print_procedures(Printout *printout)
{
    Buffer page = {0};
    write_instructions(printout->table, &page);
    if (page.size == 0)
        return;
    Area where = {MARGIN, MARGIN, printout->width - 2 * MARGIN, printout->height - 2 * MARGIN};
    double points = POINTS;
    begin_sheet(printout);
    while (points > LEAST_POINTS &&
           write_words(printout, page.bytes, where, points, true) > where.height)
        points *= 0.95;
    write_words(printout, page.bytes, where, points, false);
    buffer_free(&page);
}
