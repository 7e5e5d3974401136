/* Taking pieces from one zone to another by hand. */
#include <stdlib.h>

#include "engine/action/request.h"
#include "engine/play/draw.h"
#include "engine/play/move_log.h"

enum {
    MAX_DRAWN = 1000
};

static const char *const ends[] = {"top", "bottom", "random", NULL};
static const char *const facings[] = {"", "up", "down", NULL};

static bool is_pile(Request *request, int zone)
{
    return may(request, USE_TAKE, zone) &&
           (zone_is_pile(request->table, zone) ||
            play_fail(request->play, WHY_NO_PILE, plan_of(request->table, zone)->title));
}

/* A refusal would tell of a piece that the seat does not see, so such a one is always accepted. */
bool admits(Request *request, int piece, int zone)
{
    const ZonePlan *plan = plan_of(request->table, zone);
    queue_handlers(request->play, ON_PUT, zone, NO_PIECE);
    if (!may_handle(request, piece))
        return false;
    /* It would lose its owner and its angle there, and any player may take from a hand. */
    if (plan->kind == ZONE_HAND && piece != NO_PIECE && piece_at(request->table, piece)->owner &&
        kind_of(request->table, piece)->shape != SHAPE_CARD)
        return play_fail(request->play, WHY_NOT_FOR_A_HAND);
    return !plan->accepts || piece == NO_PIECE || !sees(request, piece) ||
           is_accepted(request->table, request->seat, piece, zone) ||
           play_fail(request->play, WHY_NOT_ACCEPTED, plan->title);
}

/* A draw from an empty pile is an action only if the deck's procedures make something of it. */
static void refuse_if_idle(Request *request, int from)
{
    EventReader reader = events_reader(buffer_bytes(&request->play->events->encoded));
    bool idle = !request->play->ending;
    for (Event event; idle && event_read(&reader, &event);)
        idle = event.kind == EVENT_SAY && event.say.verb == SAY_EMPTY;
    event_reader_free(&reader);
    if (idle)
        play_fail(request->play, WHY_ZONE_EMPTY, plan_of(request->table, from)->title);
}

static bool may_handle_top(Request *request, int pile, int count)
{
    if (!zone_is_hidden(request->table, pile))
        FOR_PIECES_IN (piece, request->table, pile)
            if (count-- > 0 && !may_handle(request, piece))
                return false;
    return true;
}

void act_draw(Request *request)
{
    int from = field_zone(request, "deck");
    int to = has_field(request, "to") ? field_zone(request, "to") : FIRST_HAND + request->seat;
    int count = field_number(request, "count", 1, MAX_DRAWN, 1);
    Draw draw = {request->seat, from, (End)field_word(request, "end", ends), {.zone = to}};
    if (from == to)
        play_fail(request->play, WHY_DRAWN_INTO_ITSELF);
    if (!is_pile(request, from) || !may(request, USE_PUT, to) ||
        !has_room(request->play, to, count) ||
        !admits(request, zone_at(request->table, from)->top, to))
        return;
    if (!may_handle_top(request, from, draw.end == END_TOP ? count : MAX_PIECES))
        return;
    draw.to.facing = plan_of(request->table, to)->down ? FACING_DOWN : FACING_UP;
    draw_cards(request->play, draw, count);
    refuse_if_idle(request, from);
}

static bool wants_share(void *count, Seat seat, int dealt)
{
    (void)seat;
    return dealt < *(const int *)count;
}

void act_deal(Request *request)
{
    int from = field_zone(request, "deck"), count = field_number(request, "count", 1, MAX_DRAWN, 1);
    if (!is_pile(request, from) ||
        !may_handle_top(request, from, count * request->table->seat_count))
        return;
    deal_cards(request->play, from, FIRST_HAND, wants_share, &count);
    refuse_if_idle(request, from);
}

/* Within a hand, or about the table, a move is not worth a line. */
static bool is_news(const Table *table, int piece, int from, Spot to)
{
    if (piece_at(table, piece)->cloak && plan_of(table, to.zone)->kind == ZONE_AREA &&
        plan_of(table, to.zone)->map)
        return false;
    return from != to.zone || zone_is_pile(table, from) ||
           (plan_of(table, from)->kind != ZONE_HAND && to.facing != FACING_AS_IS &&
            (to.facing == FACING_DOWN) != piece_at(table, piece)->down);
}

static bool may_lift(Request *request, int piece)
{
    const Table *table = request->table;
    int zone = piece_at(table, piece)->zone;
    bool lies_loose = has_first_semantics(table) ? plan_of(table, zone)->kind == ZONE_AREA
                                                 : zone_has_places(table, zone);
    return !lies_loose || !is_held_fast(table, request->seat, piece) ||
           play_fail(request->play, WHY_PIECE_HELD_FAST);
}

/* A hand that stands for a map keeps its cards' masks, and so does the way from there to a map. */
static bool stays_masked(const Table *table, int piece, Spot to)
{
    const ZonePlan *from = plan_of(table, piece_at(table, piece)->zone),
                   *there = plan_of(table, to.zone);
    return to.facing == FACING_AS_IS && from->kind == ZONE_HAND && from->map && there->map &&
           there->kind == ZONE_AREA && is_masked(table, piece) && !has_first_semantics(table);
}

void move_by_hand(Request *request, int piece, int from, Spot to)
{
    const Table *table = request->table;
    Play *play = request->play;
    if (!may(request, USE_TAKE, from) || (to.zone != BOX && !may(request, USE_PUT, to.zone)) ||
        (from != to.zone && !has_room(play, to.zone, 1)) ||
        !admits(request, piece == NO_PIECE ? zone_at(table, from)->top : piece, to.zone))
        return;
    if (piece != NO_PIECE && is_rotor(table, piece)) {
        play_fail(play, WHY_ROTOR_FIXED);
        return;
    }
    if (piece != NO_PIECE && !may_lift(request, piece))
        return;
    if (piece != NO_PIECE && to.zone != BOX && stays_masked(table, piece, to))
        to.facing = FACING_DOWN;
    select_piece(play, piece);
    LoggedPieces logged = NO_LOGGED_PIECES;
    int moved = piece == NO_PIECE ? zone_at(table, from)->top : piece;
    Piece before = moved == NO_PIECE ? (Piece){0} : *piece_at(table, moved);
    if (plan_of(table, from)->deck && from != to.zone) {
        draw_card(play, (Draw){request->seat, from, END_TOP, to}, piece, &logged);
    } else {
        int flags = piece == NO_PIECE ? 0 : MOVE_PICKED;
        if (piece != NO_PIECE && zone_at(table, from)->searching)
            flags |= MOVE_SECRET_FROM;
        if (piece == NO_PIECE)
            piece = zone_at(table, from)->top;
        if (piece != NO_PIECE)
            move_piece(play, piece, to, flags, is_news(table, piece, from, to) ? &logged : NULL);
    }
    moved = logged.count > 0 ? logged.pieces[0] : moved;
    if (moved == NO_PIECE || !log_move_on_map(play, moved, &before, to, &logged))
        say_moved(play, request->seat, from, to, &logged);
    refuse_if_idle(request, from);
}

/* Reads `piece` or `from`. False after failing the play. */
static bool read_source(Request *request, int *piece, int *from)
{
    *piece = NO_PIECE;
    if (has_field(request, "from") && !has_field(request, "piece"))
        return is_pile(request, *from = field_zone(request, "from"));
    *piece = field_piece(request, "piece");
    *from = *piece == NO_PIECE ? NONE : piece_at(request->table, *piece)->zone;
    return !request->play->failed;
}

Spot field_spot(Request *request)
{
    return (Spot){
        .zone = has_field(request, "to") ? field_zone(request, "to") : SURFACE,
        .at = (End)field_word(request, "at", ends),
        .placed = has_field(request, "x") && has_field(request, "y"),
        .x = field_number(request, "x", -MAX_COORDINATE, MAX_COORDINATE, 0),
        .y = field_number(request, "y", -MAX_COORDINATE, MAX_COORDINATE, 0),
        .facing = (Facing)field_word(request, "face", facings),
    };
}

void act_move(Request *request)
{
    Spot to = field_spot(request);
    int piece, from;
    if (read_source(request, &piece, &from))
        move_by_hand(request, piece, from, to);
}

void act_discard(Request *request)
{
    int piece, from;
    if (!read_source(request, &piece, &from))
        return;
    const Deck *deck = plan_of(request->table, from)->deck;
    int card = piece == NO_PIECE ? zone_at(request->table, from)->top : piece;
    int pile = deck               ? deck->discard
               : card == NO_PIECE ? NONE
                                  : discard_for(request->table, card, request->seat);
    if (pile == NONE)
        play_fail(request->play, WHY_NO_DISCARD_PILE);
    else
        move_by_hand(request, piece, from, (Spot){.zone = pile});
}

void act_remove(Request *request)
{
    int piece, from;
    if (!read_source(request, &piece, &from))
        return;
    int removed = request->table->game->removed;
    bool fits = piece == NO_PIECE || can_lie_in(request->table, piece, removed);
    move_by_hand(request, piece, from, (Spot){.zone = fits ? removed : BOX});
}

void act_gather(Request *request)
{
    const Table *table = request->table;
    int from = field_zone(request, "from");
    Spot to = {.zone = field_zone(request, "to"), .at = (End)field_word(request, "at", ends)};
    if (!may(request, USE_TAKE, from) || !may(request, USE_PUT, to.zone))
        return;
    if (from == to.zone) {
        play_fail(request->play, WHY_ALREADY_THERE);
        return;
    }
    if (plan_of(table, from)->deck) {
        play_fail(request->play, WHY_DRAW_SINGLY);
        return;
    }
    if (plan_of(table, from)->map && plan_of(table, from)->kind == ZONE_AREA) {
        play_fail(request->play, WHY_MAP_NOT_GATHERABLE);
        return;
    }
    int count = zone_at(table, from)->count;
    int32_t *pieces = zone_list(table, from);
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int i = 0; i < count; i++) {
        int piece = pieces[to.at == END_TOP ? count - 1 - i : i];
        if (!is_rotor(table, piece) && can_lie_in(table, piece, to.zone) &&
            (has_first_semantics(table) || may_lift(request, piece)) &&
            admits(request, piece, to.zone))
            move_piece(request->play, piece, to, 0, &logged);
    }
    free(pieces);
    say_moved(request->play, request->seat, from, to, &logged);
    refuse_if_idle(request, from);
}

void act_stack(Request *request)
{
    const Table *table = request->table;
    int onto = field_any_piece(request, "onto"), piece, from;
    if (!read_source(request, &piece, &from) ||
        !may(request, USE_TAKE, piece_at(table, onto)->zone))
        return;
    Piece base = *piece_at(table, onto);
    if (piece == onto || !zone_has_places(table, base.zone) || is_rotor(table, onto)) {
        play_fail(request->play, WHY_NO_STACK_BASE);
        return;
    }
    /* Only cards make a stack. Other pieces, and any in a cell, just lie on one another. */
    bool is_on_map = plan_of(table, base.zone)->map || plan_of(table, base.zone)->is_private;
    if (kind_of(table, onto)->shape != SHAPE_CARD || plan_of(table, base.zone)->grid || is_on_map ||
        base.owner || (piece != NO_PIECE && kind_of(table, piece)->shape != SHAPE_CARD)) {
        int off = is_on_map || (kind_of(table, onto)->nests && piece != NO_PIECE &&
                                kind_of(table, piece)->nests)
                      ? 0
                      : 4;
        Spot spot = {.zone = base.zone,
                     .placed = true,
                     .x = base.x + off,
                     .y = base.y - off,
                     .is_exact = true,
                     .in_cell = true,
                     .cell = cell_of(&base)};
        move_by_hand(request, piece, from, spot);
        return;
    }
    Spot stack = {.zone = open_stack(request->play, base.x, base.y, base.down)};
    if (from != base.zone && zone_at(table, from)->count == 0)
        play_fail(request->play, WHY_ZONE_EMPTY, plan_of(table, from)->title);
    if (!request->play->failed && move_piece(request->play, onto, stack, 0, NULL))
        move_by_hand(request, piece, from, stack);
}
