/* The way that a piece has come on its map. */
#include <string.h>

#include "engine/play/steps.h"

/* It leaves none while it is cloaked, since the others would see that afterwards. */
void extend_trail(Play *play, int index)
{
    const Table *table = play->table;
    const Piece *piece = piece_at(table, index);
    if (!traits_of(table, index)->trail)
        return;
    bool goes_on = piece->old_zone == piece->zone && !piece->cloak &&
                   plan_of(table, piece->zone)->kind == ZONE_AREA;
    const char *so_far = own_variable(table, index, TRAIL_POINTS);
    Buffer points = {0};
    if (goes_on)
        buffer_add_string(&points, so_far ? so_far : "");
    if (goes_on && (piece->old_x != piece->x || piece->old_y != piece->y))
        buffer_format(&points, "%s%d,%d", points.size ? " " : "", piece->old_x, piece->old_y);
    const char *latest = buffer_string(&points);
    while (strlen(latest) > VARIABLE_SIZE)
        latest = strchr(latest, ' ') + 1;
    set_own(play, index, name_of_text(TRAIL_POINTS), latest);
    buffer_free(&points);
}

void step_clear_trail(Context *context, const Step *step)
{
    (void)step;
    set_own(context->play, context->focus.piece, name_of_text(TRAIL_POINTS), "");
}
