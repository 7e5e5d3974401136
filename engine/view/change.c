/* A patch is the difference between two projections: the parts that an action touched, as the
 * viewer saw them before and sees them after. Which parts were touched may be secret, so only
 * those that differ are sent, in a fixed order. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/play/forecast.h"
#include "engine/play/handlers.h"
#include "engine/play/looks.h"
#include "engine/view/parts.h"
#include "engine/view/view.h"

/* The hashes of a look that differs from viewer to viewer, as the action found and left it. */
typedef struct PersonalLook {
    int before[MAX_SEATS + 1], after[MAX_SEATS + 1]; /* for the watchers, and then each seat */
} PersonalLook;

struct Change {
    Table *table;
    Bytes events;
    json_t *shared; /* the part of the patch that every viewer gets */
    json_t *log;    /* its lines, if they read alike for every viewer; or NULL */
    Offers offers_before[MAX_SEATS];
    json_t *questions_before[MAX_SEATS];
    json_t *highlights_before[MAX_SEATS + 1]; /* for the watchers, and then each seat */
    PersonalLook **looks; /* NULL, or one for each record of the trail that has one */
};

static int compare_saved_records(const void *a, const void *b)
{
    const SavedRecord *left = a, *right = b;
    return left->type != right->type ? (int)left->type - (int)right->type
                                     : left->index - right->index;
}

static json_t *entries_of(json_t *parts, const char *group)
{
    json_t *entries = json_object_get(parts, group);
    return entries ? entries : put_object(parts, group);
}

static void put_entry(json_t *parts, const char *group, const char *key, json_t *value)
{
    json_object_set_new_nocheck(entries_of(parts, group), key, value ? value : json_null());
}

/* Most actions that touch it only use up handles or chances, which no view shows. */
static bool has_progressed(const Table *table)
{
    Progress other = *(const Progress *)record_before(table, PROGRESS_RECORD, 0);
    other.handles = progress_of(table)->handles;
    other.chances = progress_of(table)->chances;
    return memcmp(&other, progress_of(table), sizeof other) != 0;
}

/* The public parts that are on the trail, as they stand now. A known range changes only with its
 * zone. */
static json_t *touched_parts(const Table *table, bool with_decks)
{
    bool saved_slots = table->trail.saved_slots;
    json_t *parts = saved_slots || has_progressed(table) ? part_progress(table) : json_object();
    for (Seat seat = 0; saved_slots && seat < table->seat_count; seat++)
        if (table_has_seat(table, seat))
            put_entry(parts, "seats", table_seat_id(table, seat), part_seat(table, seat));
    for (int zone = 0; with_decks && zone < table->game->zone_count; zone++)
        if (plan_of(table, zone)->deck && !plan_of(table, zone)->is_private)
            put_entry(parts, "zones", zone_id(table, zone).text, part_zone(table, zone));
    for (int i = 0; i < table->trail.count; i++) {
        int index = table->trail.saved[i].index;
        RecordType type = table->trail.saved[i].type;
        if (type == SEAT_RECORDS)
            put_entry(parts, "seats", table_seat_id(table, index), part_seat(table, index));
        else if (type == TRACK_RECORDS)
            put_entry(parts, "tracks", table->game->tracks[index].id,
                      json_integer(*track_at(table, index)));
        else if (type == ZONE_RECORDS && index > SURFACE)
            put_entry(parts, "zones", zone_id(table, index).text, part_zone(table, index));
        else if (type == SKETCH_RECORDS)
            put_sketch(table, entries_of(parts, "sketches"), index);
    }
    return parts;
}

/* Removes from `after` what `before` has too, looking `levels` objects deep. */
static void drop_unchanged(json_t *after, const json_t *before, int levels)
{
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe (after, next, key, value) {
        const json_t *old = json_object_get(before, key);
        if (json_equal(value, old))
            json_object_del(after, key);
        else if (levels > 1 && json_is_object(value) && !same(key, "proposal") &&
                 !same(key, "choice"))
            drop_unchanged(value, old, levels - 1);
    }
}

/* The stored style of such a piece changes with any viewer's look, which must not show. */
static void hash_personal_looks(Change *change, bool is_before)
{
    const Table *table = change->table;
    const Trail *trail = &table->trail;
    for (int i = 0; table->module->has_traits && i < trail->count; i++) {
        const SavedRecord *saved = &trail->saved[i];
        if (saved->type != PIECE_RECORDS)
            continue;
        const Piece *piece = piece_at(table, saved->index),
                    *other = (const Piece *)(trail->words + saved->copy);
        if (!((piece->style | other->style) & STYLE_IS_PERSONAL))
            continue;
        if (!change->looks)
            change->looks = allocate((size_t)trail->count, sizeof(PersonalLook *));
        if (!change->looks[i])
            change->looks[i] = allocate(1, sizeof(PersonalLook));
        for (Seat viewer = NO_SEAT; viewer < table->seat_count; viewer++)
            if (piece->sight & audience_of(viewer))
                (is_before ? change->looks[i]->before : change->looks[i]->after)[viewer + 1] =
                    style_for(table, saved->index, viewer);
    }
}

static bool has_one_log(const Change *change)
{
    EventReader reader = events_reader(change->events);
    bool is_alike = !change->table->game->has_screens;
    for (Event event; is_alike && event_read(&reader, &event);)
        is_alike = event.kind != EVENT_SAY || event.say.audience == EVERYONE;
    event_reader_free(&reader);
    return is_alike;
}

static bool apply(Change *change, uint32_t forecasts)
{
    Table *table = change->table;
    trail_begin(table);
    if (!table_replay(table, change->events))
        return false;
    if (table->trail.count > 0)
        qsort(table->trail.saved, (size_t)table->trail.count, sizeof(SavedRecord),
              compare_saved_records);

    bool with_decks = forecasts != digest_of_forecasts(table);
    trail_flip(table);
    json_t *before = touched_parts(table, with_decks);
    hash_personal_looks(change, true);
    trail_flip(table);
    hash_personal_looks(change, false);
    change->shared = touched_parts(table, with_decks);
    drop_unchanged(change->shared, before, 2);
    json_decref(before);
    if (has_one_log(change))
        change->log = part_log(table, events_reader(change->events), NO_SEAT);
    return true;
}

Change *change_apply(Table *table, const Events *events)
{
    Change *change = allocate(1, sizeof *change);
    change->table = table;
    change->events = buffer_bytes(&events->encoded);
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        change->offers_before[seat] = offers_to(table, seat);
        if (table->game->ballot_count > 0)
            change->questions_before[seat] = ballot_question(table, seat);
    }
    for (Seat viewer = NO_SEAT; viewer < table->seat_count; viewer++)
        change->highlights_before[viewer + 1] = part_highlights(table, viewer);
    uint32_t forecasts = digest_of_forecasts(table);
    TimeLimit *limit = table->time_limit;
    bool has_time = !table_is_out_of_time(table);
    table->time_limit = NULL;
    bool is_applied = has_time && apply(change, forecasts);
    table->time_limit = limit;
    if (is_applied)
        return change;
    change_free(change);
    return NULL;
}

static void put_changed_pieces(const Change *change, json_t *patch, Seat viewer)
{
    const Table *table = change->table;
    const Trail *trail = &table->trail;
    VisiblePiece *visibles = allocate(2 * (size_t)trail->count, sizeof *visibles);
    int count = 0, hand = viewer == NO_SEAT ? NONE : FIRST_HAND + viewer;
    bool hand_changed = false;
    for (int i = 0; i < trail->count; i++) {
        const SavedRecord *saved = &trail->saved[i];
        if (saved->type != PIECE_RECORDS)
            continue;
        VisiblePiece before = visible_piece_of(table, saved->index,
                                               (const Piece *)(trail->words + saved->copy), viewer);
        VisiblePiece after =
            visible_piece_of(table, saved->index, piece_at(table, saved->index), viewer);
        if (change->looks && change->looks[i]) {
            before.style = change->looks[i]->before[viewer + 1];
            after.style = change->looks[i]->after[viewer + 1];
        }
        if (memcmp(&before, &after, sizeof after) == 0)
            continue;
        if (before.handle && before.handle != after.handle)
            visibles[count++] = (VisiblePiece){.handle = before.handle, .zone = BOX};
        if (after.handle)
            visibles[count++] = after;
        hand_changed = hand_changed || before.zone == hand || after.zone == hand;
    }
    if (count > 0)
        put_visible_pieces(table, put_object(patch, "pieces"), visibles, count, viewer);
    if (hand_changed)
        json_object_set_new(patch, "hand", part_hand(table, viewer));
    free(visibles);
}

static void drop_screened_zones(const Table *table, json_t *patch, Seat viewer)
{
    const Trail *trail = &table->trail;
    json_t *zones = NULL;
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++)
        if (saved->type == ZONE_RECORDS && is_uncounted(table, saved->index, viewer)) {
            zones = zones ? zones : json_copy(json_object_get(patch, "zones"));
            json_object_del(zones, zone_id(table, saved->index).text);
        }
    if (json_object_size(zones) > 0)
        json_object_set(patch, "zones", zones);
    else if (zones)
        json_object_del(patch, "zones");
    json_decref(zones);
}

static json_t *patch_without_moves(const Change *change, Seat viewer)
{
    const Table *table = change->table;
    json_t *patch = json_copy(change->shared);
    if (table->game->has_screens)
        drop_screened_zones(table, patch, viewer);
    put_changed_pieces(change, patch, viewer);
    put_changed_notes(table, patch, viewer);
    if (viewer != NO_SEAT) {
        Offers before = change->offers_before[viewer], after = offers_to(table, viewer);
        if (before.commands != after.commands)
            json_object_set_new(patch, "commands", part_commands(table, after));
        if (before.undo != after.undo)
            json_object_set_new(patch, "undo", part_undo(after));
        if (before.confirm_end_turn != after.confirm_end_turn)
            json_object_set_new(patch, "confirm_end_turn", json_boolean(after.confirm_end_turn));
    }
    if (viewer != NO_SEAT && change->questions_before[viewer]) {
        json_t *question = ballot_question(table, viewer);
        if (!json_equal(question, change->questions_before[viewer]))
            json_object_set(patch, "question", question);
        json_decref(question);
    }
    json_t *highlights = part_highlights(table, viewer);
    if (highlights && !json_equal(highlights, change->highlights_before[viewer + 1]))
        json_object_set(patch, "highlights", highlights);
    json_decref(highlights);
    put_filled(patch, "log",
               change->log ? json_incref(change->log)
                           : part_log(table, events_reader(change->events), viewer));
    return patch;
}

bool change_shows(const Change *change, Seat viewer)
{
    if (!change->table->game->has_screens && json_object_size(change->shared) > 0)
        return true;
    json_t *patch = patch_without_moves(change, viewer);
    bool shows = json_object_size(patch) > 0;
    json_decref(patch);
    return shows;
}

json_t *change_patch(const Change *change, Seat viewer)
{
    json_t *patch = patch_without_moves(change, viewer);
    /* Moves follow from what the viewer sees, and every change of that is logged or moves a piece.
     */
    if (json_object_get(patch, "log") || json_object_get(patch, "pieces"))
        put_advice(change->table, patch, viewer);
    if (json_object_size(patch) > 0)
        return patch;
    json_decref(patch);
    return NULL;
}

bool change_alters_card(const Change *change)
{
    const Trail *trail = &change->table->trail;
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++) {
        if (saved->type != SEAT_RECORDS)
            continue;
        const SeatState *was = (const SeatState *)(trail->words + saved->copy);
        const SeatState *is = seat_state_at(change->table, saved->index);
        if (was->taken != is->taken || was->tenancy != is->tenancy)
            return true;
    }
    return json_object_get(change->shared, "status");
}

void change_free(Change *change)
{
    for (int i = 0; change->looks && i < change->table->trail.count; i++)
        free(change->looks[i]);
    free(change->looks);
    for (Seat seat = 0; seat < change->table->seat_count; seat++)
        json_decref(change->questions_before[seat]);
    for (Seat viewer = NO_SEAT; viewer < change->table->seat_count; viewer++)
        json_decref(change->highlights_before[viewer + 1]);
    trail_keep(change->table);
    json_decref(change->shared);
    json_decref(change->log);
    free(change);
}
