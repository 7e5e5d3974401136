/* Mixing a pile, and looking into one. */
#include <stdlib.h>

#include "engine/action/request.h"
#include "engine/play/chance.h"
#include "engine/play/draw.h"

/* The pile named, if the seat may do that to it and it holds at least `least` cards; or NONE. */
static int field_pile(Request *request, Deed deed, int least)
{
    int zone = field_zone(request, "zone");
    if (!may(request, deed, zone))
        return NONE;
    const ZonePlan *plan = plan_of(request->table, zone);
    bool peeks = deed == DEED_LOOK || deed == DEED_SEARCH;
    if (peeks && !zone_is_hidden(request->table, zone))
        play_fail(request->play, WHY_NO_HIDDEN_PILE, plan->title);
    if (!zone_is_pile(request->table, zone) && !(deed == DEED_SHUFFLE && plan->kind == ZONE_ROW))
        play_fail(request->play, WHY_NO_PILE, plan->title);
    if (zone_at(request->table, zone)->count < least)
        play_fail(request->play, WHY_TOO_FEW_CARDS, plan->title);
    return request->play->failed ? NONE : zone;
}

void act_shuffle(Request *request)
{
    int zone = field_pile(request, DEED_SHUFFLE, 2);
    if (zone == NONE)
        return;
    shuffle_pieces(request->play, zone, 0, zone_at(request->table, zone)->count);
    say_about_zone(request->play, SAY_SHUFFLE, request->seat, zone);
}

void act_cut(Request *request)
{
    int zone = field_pile(request, DEED_CUT, 2);
    if (zone == NONE)
        return;
    cut_pile(request->play, zone);
    say_about_zone(request->play, SAY_CUT, request->seat, zone);
}

void act_reshuffle(Request *request)
{
    int zone = field_zone(request, "deck");
    if (!may(request, DEED_RESHUFFLE, zone))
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
    if (!may(request, DEED_LOOK, card->zone))
        return;
    emit(request->play, (Event){.kind = EVENT_PEEK, .peek = {request->seat, piece}});
    Haul haul = HAUL;
    haul_add(&haul, piece, audience_of(request->seat));
    Line line = line_of(SAY_LOOK, request->seat);
    line.from = card->zone;
    say_haul(request->play, line, &haul, NULL);
}

void act_look(Request *request)
{
    if (has_field(request, "piece")) {
        look_at_piece(request);
        return;
    }
    int count = field_number(request, "count", 1, MAX_PIECES, 1);
    int zone = field_pile(request, DEED_LOOK, 1);
    if (zone == NONE)
        return;
    emit(request->play, (Event){.kind = EVENT_LOOK, .look = {zone, request->seat, count, false}});
    Haul haul = HAUL;
    FOR_PIECES_IN (piece, request->table, zone)
        if (haul.count < count)
            haul_add(&haul, piece, audience_of(request->seat));
    Line line = line_of(SAY_LOOK, request->seat);
    line.from = zone;
    say_haul(request->play, line, &haul, NULL);
}

void act_search(Request *request)
{
    int zone = field_pile(request, DEED_SEARCH, 1);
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
