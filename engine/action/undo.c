/* Which actions can be taken back, and at whose say. */
#include "engine/action/actions.h"
#include "engine/action/request.h"
#include "engine/rules/clocks.h"

static bool all_is_seen(const Table *table)
{
    for (int piece = 0; piece < shelf_count(table, SHELF_PIECES); piece++)
        if (piece_at(table, piece)->zone != BOX && piece_at(table, piece)->sight != EVERYONE)
            return false;
    return true;
}

typedef struct Upshot {
    bool is_public, has_told;
} Upshot;

static void weigh_pieces(const Table *table, Seat seat, Upshot *upshot)
{
    const Trail *trail = &table->trail;
    for (const Footprint *print = trail->footprints; print < trail->footprints + trail->count;
         print++) {
        if (print->shelf == SHELF_ZONES)
            upshot->is_public |= plan_of(table, print->index)->kind != ZONE_HAND &&
                                 !plan_of(table, print->index)->map;
        upshot->is_public |=
            print->shelf == SHELF_NOTES && print->index < table->game->atlas.shared_count;
        if (print->shelf != SHELF_PIECES)
            continue;
        const Piece *before = (const Piece *)(trail->words + print->copy);
        const Piece *after = piece_at(table, print->index);
        bool shows_a_side = kind_of(table, print->index)->shape == SHAPE_COIN && after->down &&
                            (!before->down || before->side != after->side);
        upshot->is_public |= (before->follow | after->follow) & ~audience_of(seat);
        upshot->has_told |= shows_a_side || (before->zone != BOX && after->sight & ~before->sight);
    }
}

static void weigh_events(const Play *play, Upshot *upshot)
{
    bool together = play->table->game->rules.timing == TIMING_SIMULTANEOUS;
    EventReader reader = events_reader(buffer_bytes(&play->events->encoded));
    for (Event event; event_read(&reader, &event);) {
        Verb verb = event.kind == EVENT_SAY ? (Verb)event.say.verb : VERB_COUNT;
        upshot->is_public |= event.kind == EVENT_SAY;
        upshot->has_told |=
            event.kind == EVENT_CHANCE || verb == SAY_REVEAL || verb == SAY_SHOW ||
            verb == SAY_SPECIAL || (verb == SAY_PLAY && together) ||
            (verb == SAY_DRAW && !event.say.audience) || /* it was no Dummy */
            /* steps and scripts may act on what they alone see */
            ((verb == SAY_PLAY || verb == SAY_COMMAND) && !all_is_seen(play->table));
    }
    event_reader_free(&reader);
}

void leave_footstep(Play *play, bool by_module)
{
    Upshot upshot = {by_module && !has_first_semantics(play->table), play->has_published};
    if (play->failed || play->ending)
        return;
    weigh_pieces(play->table, play->actor, &upshot);
    weigh_events(play, &upshot);
    if (upshot.is_public)
        emit(play, (Event){.kind = EVENT_FOOTSTEP, .footstep = {play->actor, upshot.has_told}});
}

Undo undo_for(const Table *table, Seat seat)
{
    int count = seat == NO_SEAT ? 0 : footsteps_to_undo(table, seat);
    if (count == 0)
        return UNDO_NONE;
    bool is_harmless = count == 1 && !table->past[table->past_count - 1].has_told &&
                       table_time_left(table) == NONE;
    return is_harmless || !other_people(table, seat) ? UNDO_FREE : UNDO_BY_CONSENT;
}

void take_back(Play *play, Seat seat)
{
    Line line = line_of(SAY_UNDO, seat);
    line.count = footsteps_to_undo(play->table, seat);
    line.alert = true;
    if (line.count == 0)
        play_fail(play, WHY_NOTHING_TO_UNDO);
    emit(play, (Event){.kind = EVENT_UNDO, .undo = line.count});
    say(play, line, NULL);
    play->has_undone = true;
}

void act_undo(Request *request)
{
    if (undo_for(request->table, request->seat) == UNDO_BY_CONSENT)
        play_fail(request->play, WHY_UNDO_NEEDS_CONSENT);
    take_back(request->play, request->seat);
}
