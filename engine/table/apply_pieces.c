/* Moving and turning pieces, and with that all of who may follow and see them. */
#include <stdlib.h>

#include "engine/table/event.h"

enum {
    FIRST_VEILED_HANDLE = 1 << 30
};

static void give_handle(Table *table, Piece *piece)
{
    piece->handle = ++edit_progress(table)->handles;
}

/* The table's count of handles would tell everybody how many pieces were hidden. So a private map
 * keeps its own count, and so does a seat's hand for what that seat cloaks. */
static void give_veiled_handle(Table *table, Piece *piece)
{
    int keeper = plan_of(table, piece->zone)->screen, keepers = table->game->zone_count;
    for (Seat seat = 0; seat < table->seat_count; seat++)
        if (piece->cloak & audience_of(seat))
            keeper = FIRST_HAND + seat;
    if (plan_of(table, keeper)->deck) /* which has no room for a count */
        keeper = FIRST_HAND + plan_of(table, keeper)->seat;
    piece->handle = 0;
    if (piece->follow)
        piece->handle =
            FIRST_VEILED_HANDLE + keeper +
            keepers * (edit_zone(table, keeper)->handles++ % (FIRST_VEILED_HANDLE / keepers));
}

static void give_handle_in_pile(Table *table, Piece *piece)
{
    if (plan_of(table, piece->zone)->is_private)
        give_veiled_handle(table, piece);
    else
        give_handle(table, piece);
}

static void hide(Piece *piece)
{
    piece->follow = piece->sight = NOBODY;
    piece->handle = piece->z = 0;
}

static void hide_all(Table *table, int zone)
{
    FOR_PIECES_IN (piece, table, zone)
        if (piece_at(table, piece)->follow)
            hide(edit_piece(table, piece));
}

static void end_look(Table *table, int zone)
{
    if (zone_at(table, zone)->looker == NO_SEAT)
        return;
    hide_all(table, zone);
    edit_zone(table, zone)->looker = NO_SEAT;
    edit_zone(table, zone)->searching = false;
}

/* Numbers the pieces that someone follows by their place, so that z holds no history. */
static void renumber(Table *table, int zone)
{
    int z = zone_at(table, zone)->count;
    FOR_PIECES_IN (piece, table, zone) {
        if (piece_at(table, piece)->follow && piece_at(table, piece)->z != z)
            edit_piece(table, piece)->z = z;
        z--;
    }
}

static void set_choice(Table *table, Seat seat, int piece)
{
    int before = seat_state_at(table, seat)->chosen;
    if (before == piece)
        return;
    if (before != NO_PIECE)
        edit_piece(table, before)->chosen = false;
    if (piece != NO_PIECE)
        edit_piece(table, piece)->chosen = true;
    edit_seat_state(table, seat)->chosen = piece;
}

void apply_choose(Table *table, const Event *event)
{
    set_choice(table, event->choose.seat, event->choose.piece);
}

static void leave_zone(Table *table, const Move *move)
{
    int from = piece_at(table, move->piece)->zone;
    const ZonePlan *plan = plan_of(table, from);
    /* A searcher who saw a card vanish would learn where in the pile it had been. */
    if (zone_at(table, from)->searching && !(move->flags & MOVE_PICKED))
        end_look(table, from);
    /* Any card cancels the choice, or the flag would tell whether it was the chosen one. */
    if (plan->kind == ZONE_HAND && from != move->to && plan->seat < table->seat_count)
        set_choice(table, plan->seat, NO_PIECE);
    unlink_piece(table, move->piece);
    int top = zone_at(table, from)->top;
    if (top == NO_PIECE || !piece_at(table, top)->follow)
        end_look(table, from);
}

/* A card that was face down stays known to those who knew it; one that is turned down is lost. */
static Audience sight_when(const Piece *piece, bool down)
{
    return !down ? EVERYONE : piece->sight == EVERYONE ? NOBODY : piece->sight;
}

static void show_to_owner(Piece *piece)
{
    if (piece->owner)
        piece->sight |= piece->follow & audience_of(owner_of(piece));
}

static void set_rights(Table *table, Piece *piece, int from, bool down)
{
    const ZonePlan *plan = plan_of(table, piece->zone);
    Audience followed = piece->follow;
    if (!plan->map || plan->kind == ZONE_HAND)
        piece->cloak = 0;
    if (!is_open_zone(table, piece->zone))
        piece->owner = 0; /* It would tell the piece from the others when it came out. */
    if (piece->zone == BOX || zone_is_hidden(table, piece->zone)) {
        piece->down = false;
        hide(piece);
    } else if (plan->kind == ZONE_HAND) {
        piece->down = false;
        piece->follow = piece->sight = hand_holders(table, plan);
        if (from != piece->zone)
            (plan->is_secret ? give_veiled_handle : give_handle)(table, piece);
    } else if (plan->is_private || piece->cloak) {
        bool turns_down = down && !piece->down && !piece->cloak && plan->is_private &&
                          !(zone_privy(table, plan) & ~piece->sight);
        piece->down = down && plan->kind != ZONE_PILE;
        piece->follow = (plan->is_private ? zone_privy(table, plan) : EVERYONE) &
                        (piece->cloak ? piece->cloak : EVERYONE);
        if (!down || (plan->is_private && !piece->down) || sees_through_masks(table, piece->zone))
            piece->sight = piece->follow;
        else
            piece->sight &= turns_down ? NOBODY : piece->follow;
        if (followed != piece->follow || !piece->handle)
            give_veiled_handle(table, piece);
    } else {
        piece->down = down && plan->kind != ZONE_PILE;
        piece->sight = sight_when(piece, piece->down);
        piece->follow = EVERYONE;
        if (followed != EVERYONE)
            give_handle(table, piece);
    }
    show_to_owner(piece);
}

/* For the top piece of a zone. Counting the pieces that others have cloaked would tell of them. */
static int height_on_top(const Table *table, const Piece *piece)
{
    int below = piece->below;
    while (below != NO_PIECE && piece_at(table, below)->cloak &&
           piece_at(table, below)->cloak != piece->cloak)
        below = piece_at(table, below)->below;
    return below == NO_PIECE ? 1 : piece_at(table, below)->z + 1;
}

void apply_move(Table *table, const Event *event)
{
    const Move *move = &event->move;
    int from = piece_at(table, move->piece)->zone;
    ranges_follow_move(table, move);
    leave_zone(table, move);
    const Zone *to = zone_at(table, move->to);
    if (to->searching || move->depth < to->count)
        end_look(table, move->to);
    link_piece(table, move->piece, move->to, piece_at_depth(table, move->to, move->depth - 1));

    Piece *piece = edit_piece(table, move->piece);
    bool placed = zone_has_places(table, move->to);
    if (kind_of(table, move->piece)->traits) {
        piece->old_zone = from;
        piece->old_x = piece->x;
        piece->old_y = piece->y;
    }
    if (from == BOX)
        forget_variables(table, move->piece);
    if (from == BOX || plan_of(table, from)->deck)
        piece->home = (int16_t)from;
    piece->carrier = 0;
    piece->x = placed ? move->x : 0;
    piece->y = placed ? move->y : 0;
    if (!placed && from != move->to)
        piece->angle = 0;
    set_rights(table, piece, from, move->down);
    /* A side that it kept while out of sight would give it away. */
    if (piece->follow != EVERYONE && kind_of(table, move->piece)->back != NONE)
        piece->side = 0;
    if (!piece->follow)
        return;
    if (piece->above == NO_PIECE)
        piece->z = height_on_top(table, piece);
    else if (piece->below == NO_PIECE)
        piece->z = piece_at(table, piece->above)->z - 1;
    else
        renumber(table, move->to);
}

void apply_order(Table *table, const Event *event)
{
    int zone = event->order.zone;
    ranges_follow_order(table, zone, event->order.depth, event->list_count,
                        (Ordering)event->order.how);
    if (event->order.how != BY_HAND)
        end_look(table, zone);
    if (event->order.how != BY_HAND && zone_shows_top(table, zone))
        hide_all(table, zone);
    int above = piece_at_depth(table, zone, event->order.depth - 1);
    for (int i = 0; i < event->list_count; above = event->list[i++]) {
        unlink_piece(table, event->list[i]);
        link_piece(table, event->list[i], zone, above);
    }
    /* Face-down cards in the open could be followed through a shuffle by handle or by place. */
    if (event->order.how != BY_HAND && plan_of(table, zone)->kind == ZONE_ROW)
        for (int i = 0; i < event->list_count; i++) {
            Piece *piece = edit_piece(table, event->list[i]);
            piece->sight =
                piece->down && !plan_of(table, zone)->is_private ? NOBODY : piece->follow;
            piece->angle = 0;
            show_to_owner(piece);
            give_handle_in_pile(table, piece);
        }
    renumber(table, zone);
}

void apply_pose(Table *table, const Event *event)
{
    Piece *piece = edit_piece(table, event->pose.piece);
    if (piece->follow == EVERYONE && !zone_is_pile(table, piece->zone)) {
        piece->down = event->pose.down != 0;
        piece->sight = sight_when(piece, piece->down);
    } else if (zone_has_places(table, piece->zone) ||
               plan_of(table, piece->zone)->kind == ZONE_ROW) {
        if (event->pose.down && !piece->down && !piece->cloak &&
            plan_of(table, piece->zone)->is_private && !sees_through_masks(table, piece->zone))
            piece->sight = NOBODY;
        piece->down = event->pose.down != 0;
        piece->sight |= piece->down ? NOBODY : piece->follow;
    }
    piece->side = event->pose.side;
    piece->angle = event->pose.angle;
    show_to_owner(piece);
}

/* Whoever saw a hidden piece before loses sight of it, and of what its new owner does with it. */
void apply_own(Table *table, const Event *event)
{
    Piece *piece = edit_piece(table, event->own.piece);
    piece->owner = (int16_t)(event->own.seat + 1);
    if (!piece->owner)
        return;
    if (piece->down && !sees_through_masks(table, piece->zone))
        piece->sight = NOBODY;
    if (piece->cloak && piece->zone != BOX) {
        piece->cloak = (int16_t)(CLOAKED | audience_of(event->own.seat));
        set_rights(table, piece, piece->zone, piece->down);
    }
    show_to_owner(piece);
}

void apply_mount(Table *table, const Event *event)
{
    int carrier = event->mount.carrier;
    edit_piece(table, event->mount.piece)->carrier =
        carrier == NO_PIECE ? 0 : piece_at(table, carrier)->handle;
}

/* A piece that is cloaked in the box comes onto a map without anybody else noticing. */
void apply_cloak(Table *table, const Event *event)
{
    int index = event->cloak.piece, zone = piece_at(table, index)->zone;
    if (zone != BOX && (plan_of(table, zone)->kind != ZONE_AREA || !plan_of(table, zone)->map))
        return;
    Piece *piece = edit_piece(table, index);
    piece->cloak =
        !event->cloak.is_on
            ? 0
            : CLOAKED | (event->cloak.seat == NO_SEAT ? NOBODY : audience_of(event->cloak.seat));
    if (zone == BOX)
        return;
    set_rights(table, piece, zone, piece->down);
    if (piece->cloak)
        return;
    piece->carrier = 0; /* which may be one that the others do not know of */
    unlink_piece(table, index);
    link_piece(table, index, zone, NO_PIECE);
    piece->z = height_on_top(table, piece);
}

void apply_look(Table *table, const Event *event)
{
    int zone = event->look.zone;
    end_look(table, zone);
    if (event->look.seat == NO_SEAT)
        return;
    hide_all(table, zone);
    edit_zone(table, zone)->looker = event->look.seat;
    edit_zone(table, zone)->searching = event->look.searching;
    int count = zone_at(table, zone)->count;
    int32_t *pieces = zone_list(table, zone);
    if (event->look.searching)
        sort_by_kind(table, pieces, count);
    for (int i = 0; i < count && i < event->look.count; i++) {
        Piece *piece = edit_piece(table, pieces[i]);
        piece->follow = piece->sight = audience_of(event->look.seat);
        give_handle_in_pile(table, piece);
    }
    free(pieces);
    if (!event->look.searching)
        renumber(table, zone);
}

void apply_face(Table *table, const Event *event)
{
    int zone = event->face.zone, top = zone_at(table, zone)->top;
    end_look(table, zone);
    hide_all(table, zone);
    edit_zone(table, zone)->down = event->face.shows_top ? PILE_SHOWS_TOP : PILE_HIDDEN;
    if (!event->face.shows_top || top == NO_PIECE)
        return;
    Piece *piece = edit_piece(table, top);
    const ZonePlan *plan = plan_of(table, zone);
    piece->follow = piece->sight = plan->is_private ? zone_privy(table, plan) : EVERYONE;
    piece->z = zone_at(table, zone)->count;
    give_handle_in_pile(table, piece);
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
