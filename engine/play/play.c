#include "engine/play/play.h"

#include <stdlib.h>

#include "engine/base/words.h"
#include "engine/play/chance.h"

static int roll(Play *play, int bound)
{
    return chance_below(play, FOR_ROLL, bound);
}

Play play_begin(Table *table, Seat actor, Events *events, Refusal *refusal)
{
    if (events)
        events_clear(events);
    trail_begin(table);
    return (Play){.table = table,
                  .events = events,
                  .refusal = refusal,
                  .actor = actor,
                  .roll_audience = EVERYONE,
                  .roll = roll,
                  .budget = STEP_BUDGET};
}

static bool finish(Play *play, bool keep)
{
    (keep ? trail_keep : trail_take_back)(play->table);
    buffer_free(&play->outcome);
    buffer_free(&play->arrivals);
    buffer_free(&play->map_moves);
    buffer_free(&play->pending);
    buffer_free(&play->selection);
    if (play->failed && play->events)
        events_clear(play->events);
    return !play->failed;
}

bool play_take_back(Play *play)
{
    return finish(play, false);
}

bool play_keep(Play *play)
{
    return finish(play, !play->failed);
}

void play_refresh(Play *play)
{
    play->budget = STEP_BUDGET;
}

void emit(Play *play, Event event)
{
    play_spend(play, 1 + event.list_count / 4);
    if (play->failed)
        return;
    if (play->events)
        events_add(play->events, &event);
    apply_event(play->table, &event, false);
}

void end_game(Play *play, const char *outcome)
{
    if (!play->ending && outcome)
        buffer_add_string(&play->outcome, outcome);
    play->ending = true;
}

void declare_result(Play *play, Audience winners, const char *text, const char *path)
{
    if (play->ending)
        return;
    Buffer result = {0};
    for (Seat seat = 0; seat < play->table->seat_count; seat++)
        if (winners & audience_of(seat))
            buffer_format(&result, result.size ? ",%d" : "%d", seat);
    buffer_format(&result, "%s%s", winners ? "" : "-1", path);
    store_text(play, SLOT_RESULT, result.bytes);
    buffer_free(&result);
    play->winners = winners;
    end_game(play, text);
}

void set_track(Play *play, Seat seat, int track, int value)
{
    int32_t values[] = {*track_at(play->table, track), value};
    if (values[0] == value)
        return;
    emit(play, (Event){.kind = EVENT_TRACK, .track = {track, value}});
    Line line = line_of(SAY_TRACK, seat);
    line.track = track;
    emit(play, (Event){.kind = EVENT_SAY, .say = line, .list = values, .list_count = 2});
}

void store_text(Play *play, TextSlot which, const char *text)
{
    if (!same(text_in_slot(play->table, which), text))
        emit(play, (Event){.kind = EVENT_TEXT, .slot = (int32_t)which, .text = text});
}

Line line_of(Verb verb, Seat seat)
{
    return (Line){.verb = (int32_t)verb,
                  .seat = seat,
                  .other = NO_SEAT,
                  .from = NONE,
                  .to = NONE,
                  .track = NONE,
                  .audience = EVERYONE};
}

void say(Play *play, Line line, const char *text)
{
    emit(play, (Event){.kind = EVENT_SAY, .say = line, .text = text});
}

Audience audience_for_zone(const Table *table, int zone)
{
    return zone != NONE && plan_of(table, zone)->is_private
               ? zone_privy(table, plan_of(table, zone)) | HUSHED
               : EVERYONE;
}

void say_about_zone(Play *play, Verb verb, Seat seat, int zone)
{
    Line line = line_of(verb, seat);
    line.from = zone;
    line.audience = audience_for_zone(play->table, zone);
    say(play, line, NULL);
}

void add_logged_piece(LoggedPieces *logged, int piece, Audience audience)
{
    logged->pieces =
        make_room(logged->pieces, &logged->capacity, logged->count + 1, sizeof(int32_t));
    logged->pieces[logged->count++] = piece;
    logged->audience &= audience;
}

const Piece *piece_before_action(const Table *table, int piece)
{
    const Trail *trail = &table->trail;
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++)
        if (saved->type == PIECE_RECORDS && saved->index == piece)
            return (const Piece *)(trail->words + saved->copy);
    return piece_at(table, piece);
}

static bool stays_veiled(const Table *table, int piece)
{
    const Piece *now = piece_at(table, piece);
    bool is_held = plan_of(table, now->zone)->is_secret;
    if (!is_veiled(table, now) && now->zone != BOX && !is_held)
        return false;
    const Piece *before = piece_before_action(table, piece);
    return is_veiled(table, before) || (before->zone == BOX && now->zone != BOX) ||
           (plan_of(table, before->zone)->is_secret && !is_held);
}

void say_pieces(Play *play, Line line, LoggedPieces *logged, const char *text)
{
    say_pieces_at(play, line, logged, text, NULL);
}

void say_pieces_at(Play *play, Line line, LoggedPieces *logged, const char *text, const Point *spot)
{
    if (logged->count > 0) {
        line.count = logged->count;
        bool is_hushed = true;
        for (int i = 0; is_hushed && i < logged->count; i++)
            is_hushed = stays_veiled(play->table, logged->pieces[i]);
        is_hushed |= line.audience == HUSHED;
        line.audience = logged->audience;
        if (is_hushed && line.audience == NOBODY && line.from != NONE &&
            plan_of(play->table, line.from)->is_private)
            line.audience = audience_for_zone(play->table, line.from);
        line.audience |= is_hushed ? HUSHED : 0;
        line.card_count = logged->audience ? logged->count : 0;
        sort_by_kind(play->table, logged->pieces, logged->count);
        for (int i = 0; i < logged->count; i++)
            logged->pieces[i] = piece_at(play->table, logged->pieces[i])->kind;
        logged->count = line.card_count;
        if (spot) {
            add_logged_piece(logged, spot->x, EVERYONE);
            add_logged_piece(logged, spot->y, EVERYONE);
        }
        emit(play, (Event){.kind = EVENT_SAY,
                           .say = line,
                           .list = logged->pieces,
                           .list_count = logged->count,
                           .text = text});
    }
    free(logged->pieces);
    *logged = NO_LOGGED_PIECES;
}
