/* Which actions can be taken back, and at whose say. */
#include "engine/action/actions.h"
#include "engine/action/request.h"
#include "engine/rules/clocks.h"

static bool all_is_seen(const Table *table)
{
    for (int piece = 0; piece < record_count(table, PIECE_RECORDS); piece++)
        if (piece_at(table, piece)->zone != BOX && piece_at(table, piece)->sight != EVERYONE)
            return false;
    return true;
}

typedef struct Disclosure {
    bool is_public, has_told;
    bool moves_unseen; /* a piece that the seat did not see has gone to another zone */
} Disclosure;

/* To play a card gives away only the seat's own secret. Under rules it could be a signal. */
static bool is_played(const Table *table, Seat seat, const Piece *before, const Piece *after)
{
    const ZonePlan *from = plan_of(table, before->zone);
    return semantics_of(table) >= THIRD_SEMANTICS && !is_refereed(table->game) &&
           from->kind == ZONE_HAND && from->seat == seat && after->sight == EVERYONE;
}

/* Whether the steps or the script that ran may have acted on what the seat does not know. */
static bool may_have_probed(const Play *play, const Disclosure *disclosure)
{
    return semantics_of(play->table) < THIRD_SEMANTICS || is_refereed(play->table->game)
               ? !all_is_seen(play->table)
               : play->has_read_secret || disclosure->moves_unseen;
}

static void weigh_pieces(const Table *table, Seat seat, Disclosure *disclosure)
{
    const Trail *trail = &table->trail;
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++) {
        if (saved->type == ZONE_RECORDS)
            disclosure->is_public |= plan_of(table, saved->index)->kind != ZONE_HAND &&
                                     !plan_of(table, saved->index)->map;
        disclosure->is_public |=
            saved->type == VARIABLE_RECORDS && saved->index < table->game->atlas.shared_count;
        if (saved->type != PIECE_RECORDS)
            continue;
        const Piece *before = (const Piece *)(trail->words + saved->copy);
        const Piece *after = piece_at(table, saved->index);
        bool shows_a_side = kind_of(table, saved->index)->shape == SHAPE_COIN && after->down &&
                            (!before->down || before->side != after->side);
        disclosure->is_public |= (before->follow | after->follow) & ~audience_of(seat);
        disclosure->has_told |=
            shows_a_side || (before->zone != BOX && after->sight & ~before->sight &&
                             !is_played(table, seat, before, after));
        disclosure->moves_unseen |= before->zone != after->zone && before->zone != BOX &&
                                    !(before->sight & audience_of(seat));
    }
}

static void weigh_events(const Play *play, Disclosure *disclosure)
{
    bool together = play->table->game->rules.timing == TIMING_SIMULTANEOUS;
    EventReader reader = events_reader(buffer_bytes(&play->events->encoded));
    for (Event event; event_read(&reader, &event);) {
        Verb verb = event.kind == EVENT_SAY ? (Verb)event.say.verb : VERB_COUNT;
        disclosure->is_public |= event.kind == EVENT_SAY;
        disclosure->has_told |=
            event.kind == EVENT_CHANCE || verb == SAY_REVEAL || verb == SAY_SHOW ||
            verb == SAY_SPECIAL || (verb == SAY_PLAY && together) ||
            (verb == SAY_DRAW && !event.say.audience) || /* it was no Dummy */
            ((verb == SAY_PLAY || verb == SAY_COMMAND) && may_have_probed(play, disclosure));
    }
    event_reader_free(&reader);
}

void leave_undo_entry(Play *play, bool by_module)
{
    Disclosure disclosure = {.is_public = by_module && !has_first_semantics(play->table),
                             .has_told = play->has_published};
    if (play->failed || play->ending)
        return;
    weigh_pieces(play->table, play->actor, &disclosure);
    weigh_events(play, &disclosure);
    if (disclosure.is_public)
        emit(play,
             (Event){.kind = EVENT_UNDO_ENTRY, .undo_entry = {play->actor, disclosure.has_told}});
}

Undo undo_for(const Table *table, Seat seat)
{
    int count = seat == NO_SEAT ? 0 : entries_to_undo(table, seat);
    if (count == 0)
        return UNDO_NONE;
    bool is_harmless = count == 1 && !table->past[table->past_count - 1].has_told &&
                       (table_time_left(table) == NONE || !is_refereed(table->game));
    return is_harmless || !other_people(table, seat) ? UNDO_FREE : UNDO_BY_CONSENT;
}

/* About the seat's latest action and all after it, with how far back in the log they begin. */
static Event line_about_undo(const Table *table, Verb verb, Seat seat, int32_t *lines)
{
    Event event = {.kind = EVENT_SAY, .say = line_of(verb, seat), .list = lines};
    int entries = entries_to_undo(table, seat);
    bool tells_reach = entries > 0 && semantics_of(table) >= THIRD_SEMANTICS;
    event.say.count = tells_reach || verb == SAY_UNDO ? entries : 0;
    event.list_count = tells_reach;
    *lines = tells_reach ? lines_to_undo(table, entries) : 0;
    return event;
}

void say_undo_is_asked(Play *play, Seat seat)
{
    int32_t lines;
    Event line = line_about_undo(play->table, SAY_PROPOSE, seat, &lines);
    line.text = proposal_names[PROPOSE_UNDO];
    emit(play, line);
}

void take_back(Play *play, Seat seat)
{
    int32_t lines;
    Event line = line_about_undo(play->table, SAY_UNDO, seat, &lines);
    line.say.alert = true;
    if (line.say.count == 0)
        play_fail(play, WHY_NOTHING_TO_UNDO);
    emit(play, (Event){.kind = EVENT_UNDO, .undo = line.say.count});
    emit(play, line);
    play->has_undone = true;
}

void act_undo(Request *request)
{
    if (undo_for(request->table, request->seat) == UNDO_BY_CONSENT)
        play_fail(request->play, WHY_UNDO_NEEDS_CONSENT);
    take_back(request->play, request->seat);
}
