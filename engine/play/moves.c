#include <stdlib.h>

#include "engine/play/chance.h"
#include "engine/play/handlers.h"

enum {
    GAP = 12,
    GAP_IN_REGION = 4,
    MAX_RINGS = 8,
};

bool has_room(Play *play, int zone, int count)
{
    int capacity = zone_capacity(play->table, zone);
    return zone_at(play->table, zone)->count + count <= capacity ||
           play_fail(play, WHY_ZONE_FULL, plan_of(play->table, zone)->title, capacity);
}

static int count_uncloaked(const Table *table, int zone)
{
    int count = zone_at(table, zone)->count;
    if (plan_of(table, zone)->map)
        FOR_PIECES_IN (piece, table, zone)
            count -= piece_at(table, piece)->cloak != 0;
    return count;
}

static bool is_free_place(const Table *table, int zone, int piece, Point at)
{
    const Kind *kind = kind_of(table, piece);
    FOR_PIECES_IN (index, table, zone) {
        const Piece *other = piece_at(table, index);
        /* An unseen piece has the size of its back, and a cloaked one takes no room. */
        if (index != piece && !other->cloak &&
            2 * abs(other->x - at.x) < kind->width + kind_of(table, index)->width &&
            2 * abs(other->y - at.y) < kind->height + kind_of(table, index)->height)
            return false;
    }
    return true;
}

/* The free place nearest to the region's middle; in a full region, the middle. Where the region
 * has spots or a lattice, pieces stack there. */
static Spot find_room(Play *play, int piece, Spot to)
{
    const Table *table = play->table;
    const Map *map = plan_of(table, to.zone)->map;
    const Kind *kind = kind_of(table, piece);
    Point middle = middle_of(table, map, to.region), best = middle;
    to.is_exact = !to.region->lattice && !(to.region->spot_count > 0 && to.region->snaps);
    long least = to.is_exact ? INT32_MAX : 0;
    for (int ring = 0; ring <= MAX_RINGS && least == INT32_MAX; ring++)
        for (int i = 0, side = 2 * ring + 1; i < side * side; i++) {
            Cell off = {i % side - ring, i / side - ring};
            Point at = {middle.x + off.column * (kind->width + GAP_IN_REGION),
                        middle.y + off.row * (kind->height + GAP_IN_REGION)};
            long away = 2L * off.column * off.column + 3L * off.row * off.row;
            if ((abs(off.column) == ring || abs(off.row) == ring) && away < least &&
                region_at(table, (Location){to.zone, map, at}, false) == to.region &&
                play_spend(play, zone_at(table, to.zone)->count / 256) &&
                is_free_place(table, to.zone, piece, at)) {
                least = away;
                best = at;
            }
        }
    to.placed = true;
    to.x = best.x;
    to.y = best.y;
    return to;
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
    if (map && to.placed && !to.is_exact && !(traits && traits->ignores_grid) &&
        carrier_under(table, piece, to.zone, (Point){to.x, to.y}) == NO_PIECE) {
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

/* A card that is played to a trick is its player's, for as long as it lies in one. */
static void mark_player(Play *play, int piece, const ZonePlan *from, const ZonePlan *to)
{
    if (to->is_trick && from->kind == ZONE_HAND)
        set_owner(play, piece, from->seat);
    else if (from->is_trick && !to->is_trick)
        set_owner(play, piece, table_seat_named(play->table, kind_of(play->table, piece)->owner));
}

bool move_piece(Play *play, int piece, Spot to, int flags, LoggedPieces *logged)
{
    Table *table = play->table;
    int from = piece_at(table, piece)->zone;
    ZoneKind kind = plan_of(table, to.zone)->kind;
    if (!can_lie_in(table, piece, to.zone))
        return play_fail(play, WHY_NO_BACK);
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
        place_in_area(table, piece, to.region ? find_room(play, piece, to) : to, &move);
    if (kind == ZONE_GRID && !place_in_grid(play, to, &move))
        return false;
    bool was_hidden = piece_at(table, piece)->follow != EVERYONE;
    if (from != to.zone)
        queue_handlers(play, ON_LOSE, from, piece);
    Load load = load_of(table, piece);
    emit(play, (Event){.kind = EVENT_MOVE, .move = move});
    if (from != to.zone)
        queue_handlers(play, ON_GAIN, to.zone, piece);
    if (plan_of(table, from)->shows_to_taker && zone_has_places(table, to.zone))
        show_masked(play, piece, play->actor);
    mark_player(play, piece, plan_of(table, from), plan_of(table, to.zone));
    const char *owner = kind_of(table, piece)->owner;
    if (owner && !is_open_zone(table, from))
        set_owner(play, piece, table_seat_named(table, owner));
    const Traits *traits = kind_of(table, piece)->traits;
    if (traits && !play->in_keys)
        buffer_add(&play->arrivals, &piece, sizeof piece);
    if (zone_at(table, from)->count == 0)
        queue_handlers(play, ON_LAST, from, NO_PIECE);
    if (from == BOX && kind == ZONE_AREA && traits && traits->angle)
        pose_piece(play, piece, move.down, 0, traits->angle);
    if (kind == ZONE_GRID)
        fit_to_slot(play, piece);
    if (kind_of(table, piece)->shape == SHAPE_COIN && was_hidden && to.facing == FACING_DOWN &&
        piece_at(table, piece)->down)
        pose_piece(play, piece, true, 1, piece_at(table, piece)->angle);
    extend_trail(play, piece);
    if (!to.is_carried)
        mount_where_it_lies(play, piece);
    bring_along(play, piece, &load);
    if (logged)
        add_logged_piece(logged, piece, before | piece_at(table, piece)->sight);
    return !play->failed;
}

int open_stack(Play *play, int x, int y, bool down)
{
    int zone = play->table->game->zone_count;
    while (zone < record_count(play->table, ZONE_RECORDS) && zone_at(play->table, zone)->count > 0)
        zone++;
    emit(play, (Event){.kind = EVENT_STACK, .stack = {zone, x, y, down}});
    return zone;
}

void say_moved(Play *play, Seat seat, int from, Spot to, LoggedPieces *logged)
{
    static const char *const places[] = {NULL, "bottom", "random"};
    Line line = line_of(SAY_MOVE, seat);
    line.from = from;
    line.to = to.zone;
    say_pieces(play, line, logged, places[to.at]);
}

void pose_piece(Play *play, int piece, bool down, int side, int angle)
{
    const Piece *before = piece_at(play->table, piece);
    angle = (angle % 360 + 360) % 360;
    if (down == before->down && side == before->side && angle == before->angle)
        return;
    Load load = angle != before->angle ? load_of(play->table, piece) : (Load){0};
    emit(play, (Event){.kind = EVENT_POSE, .pose = {piece, down, side, angle}});
    bring_along(play, piece, &load);
}

bool turns_face_down(const Table *table, int piece)
{
    const Kind *kind = kind_of(table, piece);
    return kind->shape != SHAPE_COIN && kind->back != NONE &&
           (kind->side_count == 1 || piece_at(table, piece)->down);
}

void turn_piece(Play *play, int piece, Facing facing, LoggedPieces *logged)
{
    Piece before = *piece_at(play->table, piece);
    const Kind *kind = kind_of(play->table, piece);
    bool hides = turns_face_down(play->table, piece);
    bool was_over = hides ? before.down : before.side;
    bool over = facing == FACING_AS_IS ? !was_over : facing == FACING_DOWN;
    if (over == was_over || (!hides && (kind->shape == SHAPE_DIE || kind->side_count < 2)))
        return;
    pose_piece(play, piece, hides ? over : before.down, hides ? before.side : over, before.angle);
    add_logged_piece(logged, piece, before.sight | piece_at(play->table, piece)->sight);
}

int take_from_box(Play *play, int kind)
{
    const Table *table = play->table;
    /* A piece that a key has just deleted may still be obeying it. */
    FOR_PIECES_IN (piece, table, BOX)
        if (piece_at(table, piece)->kind == kind &&
            !(play->in_keys && table->module->kinds[kind].endless &&
              table->records[PIECE_RECORDS].on_trail[piece] &&
              piece_at(table, piece)->old_zone != BOX))
            return piece;
    if (!table->module->kinds[kind].endless || record_count(table, PIECE_RECORDS) >= MAX_PIECES)
        return NO_PIECE;
    emit(play, (Event){.kind = EVENT_MAKE, .make = kind});
    return play->failed ? NO_PIECE : zone_at(table, BOX)->top;
}

static int discard_of(const Table *table, int zone)
{
    const Deck *deck = plan_of(table, zone)->deck;
    return deck && zone_exists(table, zone) ? deck->discard : NONE;
}

/* The deck that it came from counts, unless that is common to all and it is known to be of
 * another's stock. */
int discard_for(const Table *table, int piece, Seat seat)
{
    const Piece *card = piece_at(table, piece);
    bool seen = card->sight & audience_of(seat);
    int at_home = has_first_semantics(table) ? NONE : discard_of(table, card->home);
    int by_stock = NONE, by_back = NONE;
    if (at_home != NONE && plan_of(table, card->home)->seat != NONE)
        return at_home;
    for (int zone = 0; zone < table->game->zone_count; zone++) {
        const ZonePlan *plan = plan_of(table, zone);
        if (!plan->stock || discard_of(table, zone) == NONE)
            continue;
        /* Of several seats' decks, a card that never lay in one goes to the seat's own. */
        bool is_better = !has_first_semantics(table) &&
                         (zone == card->home || (plan->seat == seat && at_home == NONE));
        if (seen && (by_stock == NONE || is_better) &&
            selects_at(table, plan->seat, plan->stock, card->kind))
            by_stock = plan->deck->discard;
        if ((by_back == NONE || is_better) &&
            stock_has_back(table->module, plan->stock, kind_of(table, piece)->back))
            by_back = plan->deck->discard;
    }
    return by_stock != NONE ? by_stock : at_home != NONE ? at_home : by_back;
}
