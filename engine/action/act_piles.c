/* Mixing a pile, and looking into one. */
#include <stdlib.h>

#include "engine/action/request.h"
#include "engine/play/chance.h"
#include "engine/play/draw.h"

/* The pile named, if the seat may do that to it and it holds at least `least` cards; or NONE. */
static int field_pile(Request *request, ZoneUse use, int least)
{
    int zone = field_zone(request, "zone");
    if (!may(request, use, zone))
        return NONE;
    const ZonePlan *plan = plan_of(request->table, zone);
    bool peeks = use == USE_LOOK || use == USE_SEARCH;
    if (peeks && !zone_is_hidden(request->table, zone))
        play_fail(request->play, WHY_NO_HIDDEN_PILE, plan->title);
    if (!zone_is_pile(request->table, zone) && !(use == USE_SHUFFLE && plan->kind == ZONE_ROW))
        play_fail(request->play, WHY_NO_PILE, plan->title);
    if (zone_at(request->table, zone)->count < least)
        play_fail(request->play, WHY_TOO_FEW_CARDS, plan->title);
    return request->play->failed ? NONE : zone;
}

void act_shuffle(Request *request)
{
    int zone = field_pile(request, USE_SHUFFLE, 2);
    if (zone == NONE)
        return;
    shuffle_pieces(request->play, zone, 0, zone_at(request->table, zone)->count);
    queue_handlers(request->play, ON_SHUFFLE, zone, NO_PIECE);
    say_about_zone(request->play, SAY_SHUFFLE, request->seat, zone);
}

void act_cut(Request *request)
{
    int zone = field_pile(request, USE_CUT, 2);
    if (zone == NONE)
        return;
    cut_pile(request->play, zone);
    say_about_zone(request->play, SAY_CUT, request->seat, zone);
}

void act_reshuffle(Request *request)
{
    int zone = field_zone(request, "deck");
    if (!may(request, USE_RESHUFFLE, zone))
        return;
    if (!plan_of(request->table, zone)->deck) {
        play_fail(request->play, WHY_NO_DECK, plan_of(request->table, zone)->title);
        return;
    }
    int passes = deck_passes(request->table, zone);
    if (passes > 0 && zone_at(request->table, zone)->pass >= passes)
        play_fail(request->play, WHY_LAST_DECK);
    say_about_zone(request->play, SAY_SHUFFLE, request->seat, zone);
    next_deck(request->play, zone);
}

static void look_at_piece(Request *request)
{
    int piece = field_piece(request, "piece");
    if (piece == NO_PIECE)
        return;
    const Piece *card = piece_at(request->table, piece);
    if (!card->down)
        play_fail(request->play, WHY_NOT_FACE_DOWN);
    if (!may(request, USE_LOOK, card->zone))
        return;
    emit(request->play, (Event){.kind = EVENT_PEEK, .peek = {request->seat, piece}});
    LoggedPieces logged = NO_LOGGED_PIECES;
    add_logged_piece(&logged, piece, audience_of(request->seat));
    Line line = line_of(SAY_LOOK, request->seat);
    line.from = card->zone;
    say_pieces(request->play, line, &logged, NULL);
}

void act_look(Request *request)
{
    if (has_field(request, "piece")) {
        look_at_piece(request);
        return;
    }
    int count = field_number(request, "count", 1, MAX_PIECES, 1);
    int zone = field_pile(request, USE_LOOK, 1);
    if (zone == NONE)
        return;
    emit(request->play, (Event){.kind = EVENT_LOOK, .look = {zone, request->seat, count, false}});
    LoggedPieces logged = NO_LOGGED_PIECES;
    FOR_PIECES_IN (piece, request->table, zone)
        if (logged.count < count)
            add_logged_piece(&logged, piece, audience_of(request->seat));
    Line line = line_of(SAY_LOOK, request->seat);
    line.from = zone;
    say_pieces(request->play, line, &logged, NULL);
}

void act_search(Request *request)
{
    int zone = field_pile(request, USE_SEARCH, 1);
    if (zone == NONE)
        return;
    emit(request->play,
         (Event){.kind = EVENT_LOOK, .look = {zone, request->seat, MAX_PIECES, true}});
    say_about_zone(request->play, SAY_SEARCH, request->seat, zone);
}

static bool is_looking(Request *request, int zone)
{
    return zone != NONE && (zone_at(request->table, zone)->looker == request->seat ||
                            play_fail(request->play, WHY_NOT_LOOKING));
}

/* Whether the list is exactly the cards of the zone that the seat follows. */
static bool lists_all(Request *request, int zone, const int32_t *pieces, int count)
{
    int followed = 0, listed = 0;
    FOR_PIECES_IN (piece, request->table, zone)
        followed += (piece_at(request->table, piece)->follow & audience_of(request->seat)) != 0;
    for (int i = 0; i < count; i++)
        listed += piece_at(request->table, pieces[i])->zone == zone;
    return (listed == count && count == followed) || play_fail(request->play, WHY_ORDER_OUTDATED);
}

void act_arrange(Request *request)
{
    int zone = field_zone(request, "zone"), count;
    int32_t *pieces = field_pieces(request, "pieces", &count);
    bool is_hand = zone != NONE && plan_of(request->table, zone)->kind == ZONE_HAND;
    if (!is_hand && is_looking(request, zone) && zone_at(request->table, zone)->searching)
        play_fail(request->play, WHY_SEARCH_HAS_NO_ORDER);
    if (!request->play->failed && lists_all(request, zone, pieces, count)) {
        for (int i = 0; is_hand && i < count / 2; i++) { /* the top of a hand is its right end */
            int32_t piece = pieces[i];
            pieces[i] = pieces[count - 1 - i];
            pieces[count - 1 - i] = piece;
        }
        emit(request->play, (Event){.kind = EVENT_ORDER,
                                    .order = {zone, 0, BY_HAND},
                                    .list = pieces,
                                    .list_count = count});
        if (!is_hand)
            say_about_zone(request->play, SAY_ARRANGE, request->seat, zone);
    }
    free(pieces);
}

void act_put_back(Request *request)
{
    int zone = field_zone(request, "zone");
    if (!is_looking(request, zone))
        return;
    emit(request->play, (Event){.kind = EVENT_LOOK, .look = {.zone = zone, .seat = NO_SEAT}});
    say_about_zone(request->play, SAY_PUT_BACK, request->seat, zone);
}
