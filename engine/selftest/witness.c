#include "engine/selftest/witness.h"

#include "engine/expression/selection.h"

static bool is_out_of_sight(const Witness *witness, const Table *table, int index)
{
    const Piece *piece = piece_at(table, index);
    const ZonePlan *plan = plan_of(table, piece->zone);
    Audience viewer = audience_of(witness->viewer);
    return (piece->cloak && !(piece->cloak & viewer)) ||
           (plan->is_private && !(plan->privy & viewer));
}

static bool is_own_screen(const Table *table, const ZonePlan *plan)
{
    return plan->is_private && __builtin_popcount((unsigned)(plan->privy & ~table->absent)) == 1;
}

/* A block that stands shows its edge only to its owner. */
static bool shows_angle(const Witness *witness, const Table *table, int index)
{
    const Piece *piece = piece_at(table, index);
    return !is_out_of_sight(witness, table, index) &&
           (!piece->down || is_own_screen(table, plan_of(table, piece->zone)) ||
            owner_of(piece) == NO_SEAT || owner_of(piece) == witness->viewer);
}

static void note_place(Witness *witness, const Table *table, int index)
{
    const Piece *piece = piece_at(table, index);
    const ZonePlan *plan = plan_of(table, piece->zone);
    Sighting *sighting = &witness->sightings[index];
    sighting->located |= !is_out_of_sight(witness, table, index);
    sighting->angle_seen |= shows_angle(witness, table, index);
    if (is_out_of_sight(witness, table, index))
        sighting->remembered &= piece->cloak != 0;
    else if (plan->kind == ZONE_HAND)
        sighting->remembered =
            plan->seat == witness->viewer || plan->sharers & audience_of(witness->viewer);
    else if (is_own_screen(table, plan) && !zone_is_hidden(table, piece->zone))
        sighting->remembered = true;
    else if (plan->kind == ZONE_BOX || zone_is_pile(table, piece->zone))
        sighting->remembered = plan->kind != ZONE_BOX && !zone_at(table, piece->zone)->down;
    else
        sighting->remembered |=
            !piece->down || (piece->owner && owner_of(piece) == witness->viewer);
    sighting->seen |= sighting->remembered;
}

static void see_kind(Witness *witness, const Table *table, int kind)
{
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++)
        witness->sightings[i].seen |= piece_at(table, i)->kind == kind;
}

static void note_look(Witness *witness, const Table *table, int zone, int count, bool searching)
{
    witness->searches += searching;
    FOR_PIECES_IN (piece, table, zone) {
        Sighting *sighting = &witness->sightings[piece];
        if (searching) {
            sighting->searches |= 1U << witness->searches;
            sighting->seen |=
                piece_at(table, piece)->variables != 0; /* it shows its own properties */
        } else if (count-- > 0) {
            sighting->seen = sighting->remembered = true;
        }
    }
}

/* `table` stands just before the event. */
static void witness_event(Witness *witness, Table *table, const Event *event)
{
    Seat viewer = witness->viewer;
    if (event->kind == EVENT_MOVE) {
        const Piece *piece = piece_at(table, event->move.piece);
        witness->sightings[event->move.piece].moved = true;
        if (viewer != NO_SEAT && zone_at(table, piece->zone)->looker == viewer &&
            event->move.flags & MOVE_PICKED) {
            see_kind(witness, table, piece->kind);
            witness->sightings[event->move.piece].remembered = true;
        }
    }
    apply_event(table, event, false);
    if (event->kind == EVENT_MOVE || event->kind == EVENT_POSE || event->kind == EVENT_CLOAK)
        note_place(witness, table, event->words[0]);
    witness->has_read_note |= event->kind == EVENT_NOTE && event->note.kind == NOTE_REVEALED;
    if (event->kind == EVENT_OWN)
        note_place(witness, table, event->own.piece);
    if (event->kind == EVENT_LOOK && viewer != NO_SEAT && event->look.seat == viewer)
        note_look(witness, table, event->look.zone, event->look.count, event->look.searching);
    if (event->kind == EVENT_PEEK && event->peek.seat == viewer)
        witness->sightings[event->peek.piece].seen =
            witness->sightings[event->peek.piece].remembered = true;
    for (int i = 0;
         event->kind == EVENT_ORDER && event->order.how != BY_HAND && i < event->list_count; i++) {
        witness->sightings[event->list[i]].remembered = false;
        note_place(witness, table, event->list[i]);
    }
    int top = event->kind == EVENT_FACE && event->face.shows_top
                  ? zone_at(table, event->face.zone)->top
                  : NO_PIECE;
    if (top != NO_PIECE)
        witness->sightings[top].seen = witness->sightings[top].remembered = true;
    const Line *line = &event->say;
    if (event->kind == EVENT_SAY &&
        (line->verb == SAY_REVEAL || line->verb == SAY_SPECIAL ||
         (line->verb == SAY_SHOW &&
          (line->audience & HUSHED ? line->audience & audience_of(viewer)
                                   : line->seat == viewer || line->other == viewer))))
        for (int i = 0; i < line->card_count; i++)
            see_kind(witness, table, event->list[i]);
}

/* Only the side that is up when an action is done is seen. */
static void note_coins(Witness *witness, const Table *table)
{
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++)
        if (kind_of(table, i)->shape == SHAPE_COIN && piece_at(table, i)->down)
            witness->sightings[i].sides_seen |= 1U << piece_at(table, i)->side;
}

void witness_action(Witness *witness, Table *table, const Events *events)
{
    EventReader reader = events_reader(buffer_bytes(&events->encoded));
    bool undoes = false;
    trail_begin(table);
    for (Event event; event_read(&reader, &event);) {
        undoes |= event.kind == EVENT_UNDO;
        witness_event(witness, table, &event);
    }
    event_reader_free(&reader);
    trail_take_back(table);
    table_replay(table, buffer_bytes(&events->encoded));
    for (int i = 0; undoes && i < record_count(table, PIECE_RECORDS); i++)
        witness->sightings[i].remembered |= witness->sightings[i].seen;
    note_coins(witness, table);
}

void begin_stretch(Witness *witness, const Table *table)
{
    witness->has_read_note = false;
    witness->searches = 0;
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++) {
        const Zone *zone = zone_at(table, piece_at(table, i)->zone);
        bool searched =
            witness->viewer != NO_SEAT && zone->looker == witness->viewer && zone->searching;
        Sighting *sighting = &witness->sightings[i];
        /* The handles of a search that is under way go with the faces, so those cards stay put. */
        *sighting = (Sighting){.remembered = sighting->remembered,
                               .seen = sighting->remembered || searched,
                               .located = !is_out_of_sight(witness, table, i),
                               .angle_seen = shows_angle(witness, table, i)};
    }
    note_coins(witness, table);
}

void end_stretch(Witness *witness, Table *table)
{
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++) {
        Sighting *sighting = &witness->sightings[i];
        if (table->published[i])
            sighting->seen = sighting->located = sighting->angle_seen = true;
        table->published[i] = false;
    }
}

static bool is_watched_anywhere(const Table *table, int piece)
{
    for (int zone = 0; zone < table->game->zone_count; zone++)
        if (draw_handler_for(table, zone, piece_at(table, piece)->kind))
            return true;
    return false;
}

/* A watched card is announced when it leaves its deck, so it hides only among cards that stay. */
bool may_swap(const Witness *witness, const Table *table, int a, int b)
{
    const Sighting *one = &witness->sightings[a], *other = &witness->sightings[b];
    if (one->seen || other->seen || one->searches != other->searches ||
        kind_of(table, a)->back == NONE || kind_of(table, a)->back != kind_of(table, b)->back)
        return false;
    /* A link names its pieces, and so does not follow a swap. */
    if (own_variable(table, a, HAS_LINKS) || own_variable(table, b, HAS_LINKS))
        return false;
    const Kind *kind = kind_of(table, a);
    const char *owner = kind_of(table, b)->owner;
    if ((kind->owner || owner) && !same(kind->owner, owner))
        return false;
    for (int side = 0; side < 2; side++)
        if ((one->sides_seen | other->sides_seen) >> side & 1 &&
            !values_equal(*kind_property(kind, kind->tells[side]),
                          *kind_property(kind_of(table, b), kind->tells[side])))
            return false;
    /* Rules and effects may count what is in the box, and what they take from it is no secret. */
    if ((table->game->rules.script_count > 0 || table->module->has_traits) &&
        (piece_at(table, a)->zone == BOX || piece_at(table, b)->zone == BOX))
        return false;
    int zone = piece_at(table, a)->zone;
    return !(is_watched_anywhere(table, a) || is_watched_anywhere(table, b)) ||
           (!one->moved && !other->moved && zone == piece_at(table, b)->zone &&
            plan_of(table, zone)->deck);
}
