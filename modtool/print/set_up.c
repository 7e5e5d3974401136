/* The sheet that says which piece starts where. Decks and hands are left to the procedures. */
#include "modtool/print/printout.h"

static const double MARGIN = 20, POINTS = 10, LEADING = 1.5;

/* `y` is how far the page is filled. */
static void write_line(Printout *printout, const char *markup, double *y)
{
    Area where = {MARGIN, *y, printout->width - 2 * MARGIN, 0};
    if (*y + write_words(printout, markup, where, POINTS, true) > printout->height - MARGIN) {
        begin_sheet(printout);
        where.y = MARGIN;
    }
    *y = where.y + write_words(printout, markup, where, POINTS, false) + LEADING;
}

void print_set_up(Printout *printout)
{
    json_t *lines = list_set_up(printout->started, printout->units_a_mm), *count;
    double y = printout->height;
    if (json_object_size(lines) > 0)
        write_line(printout,
                   "<big><b>Set-up</b></big>\n"
                   "Where the game places pieces by chance, this is one way that they may fall.\n",
                   &y);
    Buffer markup = {0};
    const char *line;
    json_object_foreach (lines, line, count) {
        buffer_truncate(&markup, 0);
        buffer_format(&markup, "%d × ", (int)json_integer_value(count));
        buffer_add_xml(&markup, line);
        write_line(printout, markup.bytes, &y);
    }
    buffer_free(&markup);
    json_decref(lines);
}
