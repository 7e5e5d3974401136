/* Sorting a pile by a value of its pieces. */
#include <stdlib.h>
#include <string.h>

#include "engine/play/steps.h"

typedef struct Ranked {
    int piece, depth;
    Value value;
} Ranked;

/* Numbers come before words, and equals keep their order. */
static int compare_ranked(const void *a, const void *b, void *step)
{
    const Ranked *left = a, *right = b;
    Value one = left->value, other = right->value;
    int order = one.is_number != other.is_number ? other.is_number - one.is_number
                : one.is_number ? (one.number > other.number) - (one.number < other.number)
                                : strcmp(one.text, other.text);
    return !order ? left->depth - right->depth : ((const Step *)step)->descends ? -order : order;
}

/* A watched card, such as a Dummy, stays where it is. */
void step_sort(Context *context, const Step *step)
{
    const Table *table = context->table;
    int zone = step_zone(context, step, step->from);
    if (zone != NONE && (zone == BOX || zone_has_places(table, zone)))
        step_fail(context, step, "works only on a deck, a pile or a row, or on a hand");
    int total = zone == NONE ? 0 : zone_at(table, zone)->count, count = 0;
    if (total < 2 || !charge_effort(context, total))
        return;
    say_pieces_so_far(context);
    int32_t *pieces = zone_list(table, zone);
    Ranked *ranked = allocate((size_t)total, sizeof *ranked);
    for (int depth = 0; depth < total; depth++)
        if (!is_watched(table, pieces[depth]))
            ranked[count++] =
                (Ranked){pieces[depth], depth, evaluate_for(context, pieces[depth], step->value)};
    qsort_r(ranked, (size_t)count, sizeof *ranked, compare_ranked, (void *)step);
    for (int depth = 0, next = 0; depth < total; depth++)
        if (!is_watched(table, pieces[depth]))
            pieces[depth] = ranked[next++].piece;
    emit(context->play, (Event){.kind = EVENT_ORDER,
                                .order = {zone, 0, BY_SORTING},
                                .list = pieces,
                                .list_count = total});
    free(ranked);
    free(pieces);
}
