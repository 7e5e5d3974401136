#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/state/state.h"

static const ZonePlan stack_plan = {
    .id = "stack", .title = "Stack", .kind = ZONE_PILE, .seat = NONE};

bool zone_is_stack(const Table *table, int zone)
{
    return zone >= table->game->zone_count;
}

const ZonePlan *plan_of(const Table *table, int zone)
{
    const ZonePlan *plan = zone_is_stack(table, zone) ? &stack_plan : &table->game->zones[zone];
    if (plan->watched_plan && plan->deck->watching >> table->options[plan->deck->fog] & 1)
        return plan->watched_plan;
    return plan->first_plan && has_first_semantics(table) ? plan->first_plan : plan;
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

bool is_open_zone(const Table *table, int zone)
{
    return zone != BOX && !zone_is_hidden(table, zone) && plan_of(table, zone)->kind != ZONE_HAND;
}

Audience zone_privy(const Table *table, const ZonePlan *plan)
{
    return plan->privy & ~table->absent;
}

Audience hand_holders(const Table *table, const ZonePlan *plan)
{
    return audience_of(plan->seat) | (plan->sharers & all_seats(table));
}

Audience zone_counters(const Table *table, int zone)
{
    const ZonePlan *plan = plan_of(table, zone);
    return plan->is_private  ? zone_privy(table, plan)
           : plan->is_secret ? hand_holders(table, plan)
                             : EVERYONE;
}

bool is_veiled(const Table *table, const Piece *piece)
{
    return piece->cloak || plan_of(table, piece->zone)->is_private;
}

bool sees_through_masks(const Table *table, int zone)
{
    const ZonePlan *plan = plan_of(table, zone);
    Audience privy = zone_privy(table, plan);
    bool is_shared = privy & (privy - 1);
    return plan->is_private && (!is_shared || has_first_semantics(table));
}

Audience angle_audience(const Piece *piece)
{
    return piece->owner && piece->down ? piece->sight : EVERYONE;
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
    int count = record_count(table, PIECE_RECORDS), found = NO_PIECE;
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

/* Whoever follows the cargo follows its carrier. */
int carrier_of(const Table *table, const Piece *cargo)
{
    if (!cargo->carrier || !cargo->follow)
        return NO_PIECE;
    Seat viewer = __builtin_ctz((unsigned)cargo->follow);
    int carrier = piece_with_handle(table, cargo->carrier, viewer < MAX_SEATS ? viewer : NO_SEAT);
    return carrier != NO_PIECE && piece_at(table, carrier)->zone == cargo->zone ? carrier
                                                                                : NO_PIECE;
}
