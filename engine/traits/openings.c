/* Laying out <scenario>s. */
#include "engine/deck/evaluate.h"
#include "engine/traits/reckoning.h"

static void place(Play *play, const Placing *placing)
{
    const Table *table = play->table;
    const ZonePlan *plan = plan_of(table, placing->zone);
    int piece = zone_exists(table, placing->zone) ? take_from_box(play, placing->kind) : NO_PIECE;
    Point corner = plan->map ? plan->map->corner : (Point){0, 0};
    Spot spot = {.zone = placing->zone,
                 .placed = placing->is_placed,
                 .x = corner.x + placing->at.x,
                 .y = corner.y + placing->at.y,
                 .is_exact = true,
                 .facing = placing->is_masked ? FACING_DOWN : FACING_UP};
    if (piece == NO_PIECE || !move_piece(play, piece, spot, 0, NULL))
        return;
    if (placing->is_masked)
        set_mask(play, piece, true,
                 placing->masker < table->seat_count ? placing->masker : NO_SEAT);
    if (zone_has_places(table, placing->zone))
        pose_piece(play, piece, piece_at(table, piece)->down, 0, placing->angle);
    if (placing->is_cloaked)
        emit(play,
             (Event){.kind = EVENT_CLOAK,
                     .cloak = {piece, true,
                               placing->cloaker < table->seat_count ? placing->cloaker : NO_SEAT}});
    for (const Setting *setting = placing->settings; setting; setting = setting->next)
        set_own(play, piece, setting->name, setting->value);
}

bool lay_out_openings(Play *play)
{
    const Table *table = play->table;
    const Atlas *atlas = &table->game->atlas;
    Reckoning reckoning = reckoning_for(table, play, NO_SEAT, NO_PIECE);
    Scope scope = scope_of(table, NO_SEAT);
    bool has_cleared = false;
    for (const Opening *opening = atlas->openings; opening < atlas->openings + atlas->opening_count;
         opening++) {
        if (!holds(&scope, opening->when))
            continue;
        has_cleared |= opening->clears;
        for (int zone = SURFACE; opening->clears && zone < table->game->zone_count; zone++)
            while (zone_at(table, zone)->count > 0 && !play->failed)
                move_piece(play, zone_at(table, zone)->top, (Spot){.zone = BOX}, MOVE_TOLD, NULL);
        for (const Setting *setting = opening->settings; setting; setting = setting->next)
            set_shared(&reckoning, setting->name, setting->in, setting->value);
        for (int i = 0; i < opening->placing_count && !play->failed; i++)
            place(play, &opening->placings[i]);
        run_effects(&reckoning, opening->effects);
    }
    arena_free(&reckoning.arena);
    return has_cleared;
}
