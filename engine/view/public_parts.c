#include <stdio.h>
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/faces/assets.h"
#include "engine/play/forecast.h"
#include "engine/play/handlers.h"
#include "engine/view/parts.h"

json_t *list_seats(const Table *table, Audience seats)
{
    json_t *list = json_array();
    for (Seat seat = 0; seat < table->seat_count; seat++)
        if (seats & all_seats(table) & audience_of(seat))
            json_array_append_new(list, json_string(table_seat_id(table, seat)));
    return list;
}

static json_t *part_proposal(const Table *table, Proposal proposal)
{
    if (proposal.what == PROPOSE_NONE)
        return json_null();
    json_t *part = json_pack("{ss ss ss*}", "what", proposal_names[proposal.what], "by",
                             table_seat_id(table, proposal.by), "seat",
                             proposal.seat == NO_SEAT ? NULL : table_seat_id(table, proposal.seat));
    json_object_set_new(part, "waiting", list_seats(table, proposal.waiting));
    return part;
}

static json_t *part_ballot(const Table *table)
{
    Audience asked;
    const Ballot *ballot = open_ballot(table, &asked);
    return ballot ? json_pack("{ss so}", "id", ballot->id, "seats", list_seats(table, asked))
                  : json_null();
}

json_t *part_progress(const Table *table)
{
    static const char *const statuses[] = {"waiting", "playing", "over"};
    const Progress *progress = progress_of(table);
    bool over = progress->status == STATUS_OVER;
    const char *active =
        progress->active == NO_SEAT ? NULL : table_seat_id(table, progress->active);
    json_t *part = json_object();
    put_string(part, "status", statuses[progress->status]);
    put_int(part, "turn", progress->turn > 0 ? progress->turn : 1);
    json_object_set_new(part, "active", string_or_null(over ? NULL : active));
    json_object_set_new(part, "secret", string_or_null(over ? table_secret(table).text : NULL));
    json_object_set_new(part, "outcome", string_or_null(over ? table->outcome : NULL));
    json_object_set_new(part, "proposal", part_proposal(table, progress->proposal));
    json_object_set_new(part, "open_save", json_boolean(progress->open_save));
    json_object_set_new(part, "rematch", json_boolean(progress->rematch));
    if (table->game->turn.phase_count > 0)
        json_object_set_new(part, "phase",
                            string_or_null(phase_of(table) ? phase_of(table)->id : NULL));
    if (table->game->ballot_count > 0)
        json_object_set_new(part, "choice", over ? json_null() : part_ballot(table));
    put_course(table, part);
    return part;
}

json_t *part_seat(const Table *table, Seat seat)
{
    const SeatState *seat_state = seat_state_at(table, seat);
    json_t *part = json_object(), *votes = json_array();
    put_flag(part, "taken", seat_state->taken);
    put_string(part, "name", text_in_slot(table, SLOT_NAME + seat));
    put_string(part, "with",
               seat_state->person ? table_seat_id(table, person_at(table, seat)) : NULL);
    put_string(part, "entropy",
               seat_state->contributed ? hex_of_words(seat_state->entropy).text : NULL);
    for (Vote vote = 0; vote < VOTE_COUNT; vote++)
        if (seat_state->votes & 1 << vote)
            json_array_append_new(votes, json_string(vote_names[vote]));
    put_filled(part, "votes", votes);
    put_flag(part, "chosen", has_answered(table, seat));
    put_standing(table, part, seat);
    return part;
}

/* In the catalogue's order, which tells nothing of the hand's. */
static json_t *count_backs(const Table *table, int zone)
{
    int *counts = allocate((size_t)table->module->back_count, sizeof *counts);
    FOR_PIECES_IN (piece, table, zone)
        if (kind_of(table, piece)->back != NONE)
            counts[kind_of(table, piece)->back]++;
    json_t *backs = json_object();
    for (int back = 0; back < table->module->back_count; back++)
        put_nonzero(backs, back_name(back).text, counts[back]);
    free(counts);
    return backs;
}

static int compare_ranges(const void *a, const void *b)
{
    const KnownRange *left = a, *right = b;
    return left->first != right->first ? left->first - right->first
           : left->last != right->last ? left->last - right->last
           : left->kind != right->kind ? left->kind - right->kind
                                       : left->spread - right->spread;
}

static int watch_number(const Table *table, int zone, int kind)
{
    const Handler *own = draw_handler_for(table, zone, kind);
    int number = 0;
    FOR_HANDLERS (other, plan_of(table, zone)->on[ON_DRAW]) {
        if (!own || other == own)
            break;
        number += holds_at(table, NO_SEAT, other->when);
    }
    return number;
}

static json_t *list_lurking(const Table *table, int zone)
{
    int total = record_count(table, RANGE_RECORDS), count = 0;
    KnownRange *ranges = allocate((size_t)total, sizeof *ranges);
    for (int i = 0; i < total; i++)
        if (range_at(table, i)->zone == zone) {
            ranges[count] = *range_at(table, i);
            ranges[count].kind = watch_number(table, zone, ranges[count].kind);
            count++;
        }
    qsort(ranges, (size_t)count, sizeof *ranges, compare_ranges);
    json_t *lurking = json_array();
    for (int i = 0; i < count; i++) {
        json_t *entry = append_object(lurking);
        put_int(entry, "watch", ranges[i].kind);
        put_int(entry, "first", ranges[i].first);
        put_int(entry, "last", ranges[i].last);
        put_flag(entry, "rough", ranges[i].spread != SPREAD_EVEN);
    }
    free(ranges);
    return lurking;
}

json_t *part_zone(const Table *table, int index)
{
    if (index == BOX || index == SURFACE || !zone_exists(table, index))
        return NULL;
    const Zone *zone = zone_at(table, index);
    const ZonePlan *plan = plan_of(table, index);
    json_t *part = json_object();
    put_int(part, "count",
            plan->map && plan->kind == ZONE_AREA ? 0 : zone->count); /* some may be secret */
    if (zone_is_hidden(table, index) && zone->count > 0 && kind_of(table, zone->top)->back != NONE)
        put_string(part, "back", back_name(kind_of(table, zone->top)->back).text);
    if (plan->kind == ZONE_HAND)
        put_filled(part, "backs", count_backs(table, index));
    put_string(part, "looker", zone->looker == NO_SEAT ? NULL : table_seat_id(table, zone->looker));
    put_flag(part, "searching", zone->searching);
    if (plan->deck) {
        put_nonzero(part, "pass", zone->pass);
        put_nonzero(part, "since", zone->since);
        Forecast forecast = forecast_of(table, index);
        put_nonzero(part, "last_turn", forecast.last_turn);
        put_flag(part, "short", forecast.is_short);
        put_filled(part, "lurking", list_lurking(table, index));
    }
    if (zone_is_stack(table, index)) {
        put_int(part, "x", zone->x);
        put_int(part, "y", zone->y);
        put_string(part, "face", zone->down ? "down" : "up");
    } else if (zone->down != plan->down) {
        put_string(part, "face", zone_shows_top(table, index) ? "up" : "down");
    }
    return part;
}

void put_sketch(const Table *table, json_t *sketches, int slot)
{
    const Sketch *sketch = sketch_at(table, slot);
    char key[16], text[SKETCH_WORDS + 1] = {0};
    (void)snprintf(key, sizeof key, "%d", slot + 1);
    if (sketch->count == 0) {
        json_object_set_new(sketches, key, json_null());
        return;
    }
    json_t *part = put_object(sketches, key);
    put_string(part, "seat", table_seat_id(table, sketch->seat));
    json_t *points = sketch->is_note ? NULL : put_array(part, "points");
    for (int i = 0; i < sketch->count; i++)
        if (points)
            json_array_append_new(points, json_integer(sketch->words[i]));
        else
            text[i] = (char)sketch->words[i];
    if (sketch->is_note) {
        put_int(part, "x", sketch->x);
        put_int(part, "y", sketch->y);
        put_string(part, "text", text);
    }
}
