/* The one page that says how to do by hand what the module's decks do by themselves. */
#include "engine/instructions/instructions.h"
#include "modtool/print/press.h"

static const double MARGIN = 20, POINTS = 12, LEAST_POINTS = 3;

void print_procedures(Press *press)
{
    Buffer page = {0};
    write_instructions(press->table, &page);
    if (page.size == 0)
        return;
    Area where = {MARGIN, MARGIN, press->width - 2 * MARGIN, press->height - 2 * MARGIN};
    double points = POINTS;
    begin_sheet(press);
    while (points > LEAST_POINTS &&
           write_words(press, page.bytes, where, points, true) > where.height)
        points *= 0.95;
    write_words(press, page.bytes, where, points, false);
    buffer_free(&page);
}
