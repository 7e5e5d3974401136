#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/deck/evaluate.h"

static const ZonePlan stack_plan = {
    .id = "stack", .title = "Stack", .kind = ZONE_PILE, .seat = NONE};

bool zone_is_stack(const Table *table, int zone)
{
    return zone >= table->game->zone_count;
}

const ZonePlan *plan_of(const Table *table, int zone)
{
    return zone_is_stack(table, zone) ? &stack_plan : &table->game->zones[zone];
}

ZoneId zone_id(const Table *table, int zone)
{
    ZoneId id;
    if (zone_is_stack(table, zone))
        (void)snprintf(id.text, sizeof id.text, "stack:%d", zone - table->game->zone_count + 1);
    else
        *(char *)mempcpy(id.text, plan_of(table, zone)->id,
                         strnlen(plan_of(table, zone)->id, sizeof id.text - 1)) = '\0';
    return id;
}

static bool is_called_for(const Table *table, int seat, const Expression *when)
{
    Scope scope = scope_of(table, seat);
    return seat < table->seat_count && holds(&scope, when);
}

bool zone_exists(const Table *table, int zone)
{
    if (zone_is_stack(table, zone))
        return zone_at(table, zone)->count > 0;
    return is_called_for(table, plan_of(table, zone)->seat, plan_of(table, zone)->when);
}

bool track_exists(const Table *table, int track)
{
    return is_called_for(table, table->game->tracks[track].seat, table->game->tracks[track].when);
}

bool zone_is_pile(const Table *table, int zone)
{
    ZoneKind kind = plan_of(table, zone)->kind;
    return kind == ZONE_DECK || kind == ZONE_PILE;
}

bool zone_is_hidden(const Table *table, int zone)
{
    return zone_is_pile(table, zone) && zone_at(table, zone)->down;
}

bool zone_shows_top(const Table *table, int zone)
{
    return zone_at(table, zone)->down == PILE_SHOWS_TOP;
}

bool zone_is_face_down(const Table *table, int zone)
{
    return zone_is_hidden(table, zone) && !zone_shows_top(table, zone);
}

bool zone_has_places(const Table *table, int zone)
{
    ZoneKind kind = plan_of(table, zone)->kind;
    return kind == ZONE_AREA || kind == ZONE_GRID;
}

int find_zone(const Table *table, const char *id)
{
    int fixed = table->game->zone_count, zone = BOX, stack;
    if (starts_with(id, "stack:") && parse_int(id + 6, &stack) && stack > 0)
        zone = fixed + stack - 1;
    else
        while (zone < fixed && !same(table->game->zones[zone].id, id))
            zone++;
    bool found = zone < shelf_count(table, SHELF_ZONES) && same(zone_id(table, zone).text, id);
    return found && zone_exists(table, zone) ? zone : NONE;
}

int zone_capacity(const Table *table, int zone)
{
    const ZonePlan *plan = plan_of(table, zone);
    Scope scope = scope_of(table, plan->seat);
    return number_or(&scope, plan->capacity, MAX_PIECES);
}

int piece_at_depth(const Table *table, int zone, int depth)
{
    const Zone *pile = zone_at(table, zone);
    if (depth < 0 || depth >= pile->count)
        return NO_PIECE;
    bool from_top = depth <= pile->count / 2;
    int piece = from_top ? pile->top : pile->bottom;
    for (int left = from_top ? depth : pile->count - 1 - depth; left > 0; left--)
        piece = from_top ? piece_at(table, piece)->below : piece_at(table, piece)->above;
    return piece;
}

int depth_of_piece(const Table *table, int piece)
{
    int depth = 0;
    while ((piece = piece_at(table, piece)->above) != NO_PIECE)
        depth++;
    return depth;
}

static bool goes_by(const Table *table, int piece, int64_t handle, Seat viewer)
{
    return piece_at(table, piece)->handle == handle &&
           (piece_at(table, piece)->follow & audience_of(viewer));
}

int piece_with_handle(const Table *table, int64_t handle, Seat viewer)
{
    int count = shelf_count(table, SHELF_PIECES), found = NO_PIECE;
    int hint = table->by_handle ? table->by_handle[(uint64_t)handle % HANDLE_SLOTS] : count;
    if (hint < count && goes_by(table, hint, handle, viewer))
        return hint;
    for (int piece = 0; piece < count; piece++) {
        if (table->by_handle)
            table->by_handle[(uint32_t)piece_at(table, piece)->handle % HANDLE_SLOTS] =
                (uint16_t)piece;
        found = goes_by(table, piece, handle, viewer) ? piece : found;
    }
    if (table->by_handle && found != NO_PIECE)
        table->by_handle[(uint64_t)handle % HANDLE_SLOTS] = (uint16_t)found;
    return found;
}

int32_t *zone_list(const Table *table, int zone)
{
    int32_t *list = allocate((size_t)zone_at(table, zone)->count, sizeof *list), *next = list;
    FOR_PIECES_IN (piece, table, zone)
        *next++ = piece;
    return list;
}

static int compare_kinds(const void *a, const void *b, void *table)
{
    int32_t left = *(const int32_t *)a, right = *(const int32_t *)b;
    int difference = piece_at(table, left)->kind - piece_at(table, right)->kind;
    return difference ? difference : left - right;
}

void sort_by_kind(const Table *table, int32_t *pieces, int count)
{
    qsort_r(pieces, (size_t)count, sizeof *pieces, compare_kinds, (void *)table);
}

/* Makes `upper` and `lower` neighbours. Either may be NO_PIECE, for an end of the zone. */
static void join(Table *table, int zone, int upper, int lower)
{
    if (upper == NO_PIECE)
        edit_zone(table, zone)->top = lower;
    else
        edit_piece(table, upper)->below = lower;
    if (lower == NO_PIECE)
        edit_zone(table, zone)->bottom = upper;
    else
        edit_piece(table, lower)->above = upper;
}

void unlink_piece(Table *table, int piece)
{
    const Piece *leaving = piece_at(table, piece);
    join(table, leaving->zone, leaving->above, leaving->below);
    edit_zone(table, leaving->zone)->count--;
}

void link_piece(Table *table, int piece, int zone, int above)
{
    int below = above == NO_PIECE ? zone_at(table, zone)->top : piece_at(table, above)->below;
    join(table, zone, above, piece);
    join(table, zone, piece, below);
    edit_piece(table, piece)->zone = zone;
    edit_zone(table, zone)->count++;
}
