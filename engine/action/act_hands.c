/* What passes between the players' hands and eyes. */
#include "engine/action/request.h"
#include "engine/play/chance.h"

static int field_seen_card(Request *request)
{
    int piece = field_piece(request, "piece");
    if (piece != NO_PIECE && !sees(request, piece))
        play_fail(request->play, WHY_CARD_UNSEEN);
    return request->play->failed ? NO_PIECE : piece;
}

static int field_hand_card(Request *request)
{
    int piece = field_piece(request, "piece");
    if (piece != NO_PIECE &&
        plan_of(request->table, piece_at(request->table, piece)->zone)->kind != ZONE_HAND)
        play_fail(request->play, WHY_NOT_IN_HAND);
    return request->play->failed ? NO_PIECE : piece;
}

static Line line_between(Verb verb, Seat seat, Seat other)
{
    Line line = line_of(verb, seat);
    line.other = other;
    line.alert = verb != SAY_PASS && verb != SAY_TAKE;
    return line;
}

void act_reveal(Request *request)
{
    LoggedPieces logged = NO_LOGGED_PIECES;
    if (has_field(request, "zone") && !has_field(request, "piece")) {
        int zone = field_zone(request, "zone");
        const ZonePlan *plan = zone == NONE ? NULL : plan_of(request->table, zone);
        if (!plan || plan->kind != ZONE_HAND || plan->seat != request->seat ||
            zone_at(request->table, zone)->count == 0) {
            play_fail(request->play, WHY_HAND_NOT_SHOWABLE);
            return;
        }
        FOR_PIECES_IN (piece, request->table, zone)
            add_logged_piece(&logged, piece, EVERYONE);
    } else {
        int piece = field_seen_card(request);
        if (piece != NO_PIECE)
            add_logged_piece(&logged, piece, EVERYONE);
    }
    say_pieces(request->play, line_between(SAY_REVEAL, request->seat, NO_SEAT), &logged, NULL);
}

void act_show(Request *request)
{
    int piece = field_seen_card(request);
    Seat other = field_other_seat(request, "seat");
    if (request->play->failed)
        return;
    LoggedPieces logged = NO_LOGGED_PIECES;
    add_logged_piece(&logged, piece, audience_of(request->seat) | audience_of(other));
    say_pieces(request->play, line_between(SAY_SHOW, request->seat, other), &logged, NULL);
}

void act_pass(Request *request)
{
    int piece = field_piece(request, "piece");
    Seat other = field_other_seat(request, "seat");
    if (request->play->failed)
        return;
    int from = piece_at(request->table, piece)->zone;
    Spot hand = {.zone = FIRST_HAND + other};
    LoggedPieces logged = NO_LOGGED_PIECES;
    if (plan_of(request->table, from)->kind != ZONE_HAND)
        move_by_hand(request, piece, from, hand);
    else if (may(request, USE_TAKE, from))
        move_piece(request->play, piece, hand, 0, &logged);
    say_pieces(request->play, line_between(SAY_PASS, request->seat, other), &logged, NULL);
}

void act_take(Request *request)
{
    Seat other = field_other_seat(request, "seat");
    if (other == NO_SEAT)
        return;
    int hand = FIRST_HAND + other, count = zone_at(request->table, hand)->count;
    if (count == 0) {
        play_fail(request->play, WHY_HAND_EMPTY);
        return;
    }
    int piece = piece_at_depth(request->table, hand, chance_below(request->play, FOR_PICK, count));
    LoggedPieces logged = NO_LOGGED_PIECES;
    move_piece(request->play, piece, (Spot){.zone = FIRST_HAND + request->seat}, 0, &logged);
    say_pieces(request->play, line_between(SAY_TAKE, request->seat, other), &logged, NULL);
}

void act_choose(Request *request)
{
    bool cancel = field_is_true(request, "cancel");
    if (open_ballot(request->table, &(Audience){0})) {
        const json_t *given =
            json_object_get(request->fields, has_field(request, "piece") ? "piece" : "answer");
        answer_ballot(request->play, request->seat, cancel ? NULL : given ? given : json_null());
        return;
    }
    if (request->table->game->ballot_count > 0)
        play_fail(request->play, WHY_NOT_ASKED);
    int piece = cancel ? NO_PIECE : field_hand_card(request);
    if (cancel && seat_state_at(request->table, request->seat)->chosen == NO_PIECE)
        return;
    emit(request->play, (Event){.kind = EVENT_CHOOSE, .choose = {request->seat, piece}});
    say(request->play, line_of(cancel ? SAY_UNCHOOSE : SAY_CHOOSE, request->seat), NULL);
}

void settle_choices(Play *play)
{
    const Table *table = play->table;
    if (table->game->ballot_count > 0)
        return;
    for (Seat seat = 0; seat < table->seat_count; seat++)
        if (seat_state_at(table, seat)->chosen == NO_PIECE && table_seat_is_taken(table, seat) &&
            zone_at(table, FIRST_HAND + seat)->count > 0)
            return;
    for (Seat seat = 0; seat < table->seat_count && play_spend(play, 0); seat++) {
        int piece = seat_state_at(table, seat)->chosen;
        if (piece == NO_PIECE)
            continue;
        int step = kind_of(table, piece)->width * 11 / 10;
        Spot spot = {.zone = SURFACE,
                     .placed = true,
                     .x = (table->game->width + (2 * seat + 1 - table->seat_count) * step) / 2,
                     .y = table->game->height / 2,
                     .facing = FACING_UP};
        LoggedPieces logged = NO_LOGGED_PIECES;
        move_piece(play, piece, spot, 0, &logged);
        say_pieces(play, line_between(SAY_CHOSEN, seat, NO_SEAT), &logged, NULL);
    }
}
