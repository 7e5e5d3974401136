/* Named links from one piece to others: a leader and its army, a ship and its target. */
#include <stdlib.h>

#include "engine/play/steps.h"

/* The number is written after a sign, so that it is no property that looks like a number. */
static void write_link(Context *context, const char *link, int from, int to, int number)
{
    const char *text = number ? arena_format(&context->arena, "#%d", number) : "";
    set_own(context->play, from, name_of_link(link, to, false), text);
    set_own(context->play, to, name_of_link(link, from, true), text);
    set_own(context->play, from, name_of_text(HAS_LINKS), "true");
    set_own(context->play, to, name_of_text(HAS_LINKS), "true");
}

/* Those that come later move up, so that the numbers have no gaps. */
static void set_link(Context *context, const char *link, int from, int to, bool is_on)
{
    const Table *table = context->table;
    int own = link_number(table, link, from, to), last = 0;
    if ((own > 0) == is_on)
        return;
    charge_effort(context, record_count(table, PIECE_RECORDS) / 8);
    for (int other = 0; other < record_count(table, PIECE_RECORDS); other++) {
        int number = link_number(table, link, from, other);
        last = number > last ? number : last;
        if (!is_on && number > own)
            write_link(context, link, from, other, number - 1);
    }
    write_link(context, link, from, to, is_on ? last + 1 : 0);
}

static void set_links(Context *context, const Step *step, bool is_on)
{
    const Table *table = context->table;
    const char *link = text_for(context, step->link);
    int own = context->focus.piece, total = record_count(table, PIECE_RECORDS), count = 0;
    int *pieces = allocate((size_t)total, sizeof *pieces);
    for (int zone = SURFACE; zone < record_count(table, ZONE_RECORDS); zone++)
        for (int piece = zone_at(table, zone)->bottom;
             piece != NO_PIECE && charge_effort(context, 1); piece = piece_at(table, piece)->above)
            if ((is_on || link_number(table, link, own, piece)) &&
                meets(context, piece, step->where))
                pieces[count++] = piece;
    for (int i = 0; i < count && !context->play->failed; i++) {
        set_link(context, link, own, pieces[i], is_on);
        if (step->goes_back)
            set_link(context, link, pieces[i], own, is_on);
    }
    free(pieces);
}

void step_link(Context *context, const Step *step)
{
    set_links(context, step, true);
}

void step_unlink(Context *context, const Step *step)
{
    set_links(context, step, false);
}
