/* The variables that have been set. Those of a piece are a chain. */
#include <stdlib.h>

#include "engine/base/words.h"
#include "engine/state/state.h"

int find_variable(const Table *table, int piece, Name name)
{
    for (int next = piece_at(table, piece)->variables; next;
         next = variable_at(table, next - 1)->next)
        if (variable_at(table, next - 1)->is_set &&
            name_of_variable(variable_at(table, next - 1)) == name)
            return next - 1;
    return NONE;
}

const char *text_of_variable(const Table *table, int index)
{
    return index == NONE ? NULL : (const char *)variable_at(table, index)->text;
}

const char *own_variable(const Table *table, int piece, const char *name)
{
    return text_of_variable(table, find_variable(table, piece, name_of_text(name)));
}

bool is_masked(const Table *table, int piece)
{
    int zone = piece_at(table, piece)->zone;
    return plan_of(table, zone)->kind == ZONE_HAND
               ? same(own_variable(table, piece, MASK_IN_HAND), "true")
               : piece_at(table, piece)->down || zone_is_face_down(table, zone);
}

Name name_of_link(const char *link, int other, bool is_incoming)
{
    Buffer text = {0};
    buffer_format(&text, "@%s %d %s", is_incoming ? "from" : "to", other, link);
    Name name = name_of_text(text.bytes);
    buffer_free(&text);
    return name;
}

int link_number(const Table *table, const char *link, int from, int to)
{
    if (!own_variable(table, to, HAS_LINKS))
        return 0;
    const char *out = text_of_variable(table,
                                       find_variable(table, from, name_of_link(link, to, false))),
               *in = text_of_variable(table,
                                      find_variable(table, to, name_of_link(link, from, true)));
    return out && *out && same(out, in) ? (int)strtol(out + 1, NULL, 10) : 0;
}
