#include "engine/deck/chance.h"
#include "engine/deck/evaluate.h"
#include "engine/traits/traits.h"

enum {
    GAP = 12
};

bool has_room(Play *play, int zone, int count)
{
    int capacity = zone_capacity(play->table, zone);
    return zone_at(play->table, zone)->count + count <= capacity ||
           play_fail(play, "%s has room for only %d.", plan_of(play->table, zone)->title, capacity);
}

static int count_uncloaked(const Table *table, int zone)
{
    int count = zone_at(table, zone)->count;
    if (plan_of(table, zone)->map)
        FOR_PIECES_IN (piece, table, zone)
            count -= piece_at(table, piece)->cloak != 0;
    return count;
}

/* Pieces that come to an area without a place are laid out in lines from its middle or corner. */
static void place_in_area(const Table *table, int piece, Spot to, Move *move)
{
    Rectangle area = plan_of(table, to.zone)->place;
    int left = area.x - area.width / 2, top = area.y - area.height / 2;
    if (!to.placed) {
        const Kind *kind = kind_of(table, piece);
        int across = kind->width + GAP, down = kind->height + GAP;
        int columns = clamp(area.width / across / (to.zone == SURFACE ? 2 : 1), 1, MAX_PIECES);
        int rows = clamp(area.height / down / (to.zone == SURFACE ? 2 : 1), 1, MAX_PIECES);
        int n = count_uncloaked(table, to.zone);
        to.x = area.x + (2 * (n % columns) + 1 - columns) * across / 2;
        to.y = area.y + (2 * (n / columns % rows) + 1 - rows) * down / 2;
    }
    const Map *map = plan_of(table, to.zone)->map;
    const Traits *traits = kind_of(table, piece)->traits;
    if (map && to.placed && !to.is_exact && !(traits && traits->ignores_grid)) {
        Point snapped = snap_to_map(table, map, (Point){to.x, to.y});
        to.x = snapped.x;
        to.y = snapped.y;
    }
    move->x = clamp(to.x, left, left + area.width);
    move->y = clamp(to.y, top, top + area.height);
}

static bool lands_down(const Table *table, int piece, Spot to)
{
    int from = piece_at(table, piece)->zone;
    const Kind *kind = kind_of(table, piece);
    if (kind->back == NONE || kind->shape == SHAPE_COIN)
        return kind->shape == SHAPE_COIN;
    if (to.facing != FACING_AS_IS)
        return to.facing == FACING_DOWN;
    if (from != to.zone && plan_of(table, to.zone)->down)
        return true;
    const Deck *deck = plan_of(table, from)->deck;
    if ((kind->shape == SHAPE_TOKEN && deck && deck->bag) || plan_of(table, from)->draws_face_up)
        return false;
    return zone_is_face_down(table, from) || piece_at(table, piece)->down;
}

bool can_lie_in(const Table *table, int piece, int zone)
{
    const ZonePlan *plan = plan_of(table, zone);
    if (kind_of(table, piece)->back != NONE || kind_of(table, piece)->traits ||
        !(plan->kind == ZONE_HAND || zone_is_pile(table, zone)))
        return true;
    return plan->kind == ZONE_PILE && !plan->down && plan->stock &&
           selection_lists(plan->stock, piece_at(table, piece)->kind);
}

bool move_piece(Play *play, int piece, Spot to, int flags, Haul *haul)
{
    Table *table = play->table;
    int from = piece_at(table, piece)->zone;
    ZoneKind kind = plan_of(table, to.zone)->kind;
    if (!can_lie_in(table, piece, to.zone))
        return play_fail(play,
                         "Only cards, and pieces with a back, can go into a hand or that pile.");
    if (from != to.zone && !has_room(play, to.zone, 1))
        return false;

    Audience before = piece_at(table, piece)->sight;
    /* Seeing a card in a pile is not knowing that it is the one that moves. */
    if ((play->shuffled_face_up && zone_is_pile(table, from)) ||
        (zone_at(table, from)->searching && !(flags & MOVE_PICKED)))
        before = NOBODY;
    if (before == EVERYONE || from == BOX)
        flags |= MOVE_TOLD;
    if (kind == ZONE_AREA && plan_of(table, to.zone)->map)
        to.at = END_TOP; /* Any other height would tell of the cloaked pieces there. */
    int others = zone_at(table, to.zone)->count - (from == to.zone);
    Move move = {.piece = piece, .to = to.zone, .depth = clamp(to.depth, 0, others)};
    move.down = lands_down(table, piece, to);
    move.flags = flags | (to.at == END_RANDOM ? MOVE_SECRET_TO : 0);
    if (to.at != END_TOP)
        move.depth = to.at == END_BOTTOM ? others : chance_below(play, FOR_DEPTH, others + 1);
    if (kind == ZONE_AREA)
        place_in_area(table, piece, to, &move);
    if (kind == ZONE_GRID && !place_in_grid(play, to, &move))
        return false;
    bool was_hidden = piece_at(table, piece)->follow != EVERYONE;
    emit(play, (Event){.kind = EVENT_MOVE, .move = move});
    const Traits *traits = kind_of(table, piece)->traits;
    if (traits && !play->in_effects)
        buffer_add(&play->arrivals, &piece, sizeof piece);
    if (zone_at(table, from)->count == 0)
        signal_key(play, plan_of(table, from)->on_last);
    if (from == BOX && kind == ZONE_AREA && traits && traits->angle)
        pose_piece(play, piece, move.down, 0, traits->angle);
    if (kind == ZONE_GRID)
        fit_to_slot(play, piece);
    if (kind_of(table, piece)->shape == SHAPE_COIN && was_hidden && to.facing == FACING_DOWN &&
        piece_at(table, piece)->down)
        pose_piece(play, piece, true, 1, piece_at(table, piece)->angle);
    if (haul)
        haul_add(haul, piece, before | piece_at(table, piece)->sight);
    return !play->failed;
}

void say_moved(Play *play, Seat seat, int from, Spot to, Haul *haul)
{
    static const char *const places[] = {NULL, "bottom", "random"};
    Line line = line_of(SAY_MOVE, seat);
    line.from = from;
    line.to = to.zone;
    say_haul(play, line, haul, places[to.at]);
}

void pose_piece(Play *play, int piece, bool down, int side, int angle)
{
    const Piece *before = piece_at(play->table, piece);
    angle = (angle % 360 + 360) % 360;
    if (down != before->down || side != before->side || angle != before->angle)
        emit(play, (Event){.kind = EVENT_POSE, .pose = {piece, down, side, angle}});
}

bool turns_face_down(const Table *table, int piece)
{
    const Kind *kind = kind_of(table, piece);
    return kind->shape != SHAPE_COIN && kind->back != NONE &&
           (kind->side_count == 1 || piece_at(table, piece)->down);
}

void turn_piece(Play *play, int piece, Facing facing, Haul *haul)
{
    Piece before = *piece_at(play->table, piece);
    const Kind *kind = kind_of(play->table, piece);
    bool hides = turns_face_down(play->table, piece);
    bool was_over = hides ? before.down : before.side;
    bool over = facing == FACING_AS_IS ? !was_over : facing == FACING_DOWN;
    if (over == was_over || (!hides && (kind->shape == SHAPE_DIE || kind->side_count < 2)))
        return;
    pose_piece(play, piece, hides ? over : before.down, hides ? before.side : over, before.angle);
    haul_add(haul, piece, before.sight | piece_at(play->table, piece)->sight);
}

int take_from_box(Play *play, int kind)
{
    const Table *table = play->table;
    /* A piece that effects have just deleted may still be running them. */
    FOR_PIECES_IN (piece, table, BOX)
        if (piece_at(table, piece)->kind == kind &&
            !(play->in_effects && table->shelves[SHELF_PIECES].on_trail[piece] &&
              piece_at(table, piece)->old_zone != BOX))
            return piece;
    if (!table->module->kinds[kind].endless || shelf_count(table, SHELF_PIECES) >= MAX_PIECES)
        return NO_PIECE;
    emit(play, (Event){.kind = EVENT_MAKE, .make = kind});
    return play->failed ? NO_PIECE : zone_at(table, BOX)->top;
}

int discard_for(const Table *table, int piece, Seat seat)
{
    bool seen = piece_at(table, piece)->sight & audience_of(seat);
    int by_back = NONE;
    for (int zone = 0; zone < table->game->zone_count; zone++) {
        const ZonePlan *plan = plan_of(table, zone);
        if (!plan->deck || plan->deck->discard == NONE || !plan->stock || !zone_exists(table, zone))
            continue;
        Scope scope = scope_of(table, plan->seat);
        if (seen && selects(&scope, plan->stock, piece_at(table, piece)->kind))
            return plan->deck->discard;
        if (by_back == NONE &&
            stock_has_back(table->module, plan->stock, kind_of(table, piece)->back))
            by_back = plan->deck->discard;
    }
    return by_back;
}
