/* Plays a save's actions again with its secret, and compares what happens with what it records. */
#include <stdlib.h>
#include <string.h>

#include "engine/action/decide.h"
#include "engine/base/words.h"
#include "engine/save/format.h"
#include "engine/save/save.h"
#include "engine/table/event.h"
#include "engine/view/view.h"

typedef struct Auditor {
    SavedTable saved;
    Audit *audit;
    Events recorded, decided;
    bool has_undo; /* the game is known to have had undo by now */
} Auditor;

#define wrong(auditor, ...) complain_of(&(auditor)->saved, __VA_ARGS__)

static bool check_commitment(Auditor *auditor)
{
    Hex commitment = table_commitment(auditor->saved.table);
    memcpy(auditor->audit->commitment, commitment.text, sizeof commitment.text);
    return same(commitment.text, text_of(auditor->saved.head, "commitment")) ||
           wrong(auditor,
                 "the secret is not the one that the table committed to: its SHA-256 is %s",
                 commitment.text);
}

/* The numbers in events mean what these lists say, so a list that lies could swap two cards. */
static bool check_legend(Auditor *auditor, const char *key, const json_t *expected)
{
    const json_t *legend = json_object_get(auditor->saved.head, key);
    size_t i = 0;
    while (i < json_array_size(expected) &&
           json_equal(json_array_get(legend, i), json_array_get(expected, i)))
        i++;
    return json_equal(legend, expected) ||
           wrong(auditor, "entry %zu of \"%s\" is not what the module has there", i, key);
}

static bool check_legends(Auditor *auditor)
{
    json_t *legends = save_legends(auditor->saved.table), *list;
    const char *key;
    bool sound = true;
    json_object_foreach (legends, key, list)
        sound = sound && check_legend(auditor, key, list);
    json_decref(legends);
    return sound;
}

static const char *piece_name(const Table *table, int piece)
{
    return piece >= 0 && piece < record_count(table, PIECE_RECORDS) ? kind_of(table, piece)->id
                                                                    : "no such piece";
}

static void describe(Buffer *words, const Table *table, const Event *event)
{
    json_t *json = event ? event_to_json(event) : NULL;
    json_object_del(json, "list");
    if (!event)
        buffer_add_string(words, "nothing more");
    else if (event->kind == EVENT_MOVE)
        buffer_format(words, "a move of %s ", piece_name(table, event->move.piece));
    else if (event->kind == EVENT_POSE)
        buffer_format(words, "%s showing side %d ", piece_name(table, event->pose.piece),
                      event->pose.side + 1);
    char *text = json ? json_dumps(json, JSON_COMPACT) : NULL;
    buffer_add_string(words, text ? text : "");
    free(text);
    json_decref(json);
}

static void explain(Auditor *auditor, const Event *recorded, const Event *decided)
{
    const Table *table = auditor->saved.table;
    if (recorded && decided && recorded->kind == EVENT_ORDER && decided->kind == EVENT_ORDER)
        for (int i = 0; i < recorded->list_count && i < decided->list_count; i++)
            if (recorded->list[i] != decided->list[i]) {
                report_advice(
                    auditor->saved.report, "card %d of the new order is %s, but must be %s", i + 1,
                    piece_name(table, recorded->list[i]), piece_name(table, decided->list[i]));
                return;
            }
    Buffer words = {0};
    buffer_add_string(&words, "the save has ");
    describe(&words, table, recorded);
    buffer_add_string(&words, "\n  but it must be ");
    describe(&words, table, decided);
    report_advice(auditor->saved.report, "%s", words.bytes);
    buffer_free(&words);
}

/* A save is JSON, so it lacks a text that is not UTF-8. */
static bool texts_match(const char *recorded, const char *decided)
{
    if (same(recorded, decided))
        return true;
    json_t *saved = json_string(decided);
    bool was_left_out = !saved && !*recorded;
    json_decref(saved);
    return was_left_out;
}

/* Older saves do not have the point that follows the cards of a line. */
static bool lacks_only_spot(const Event *recorded, const Event *decided)
{
    return recorded->kind == EVENT_SAY &&
           (recorded->say.verb == SAY_TEXT || recorded->say.verb == SAY_COMMAND) &&
           recorded->list_count == recorded->say.card_count &&
           decided->list_count == recorded->list_count + 2;
}

static bool events_match(const Event *recorded, const Event *decided)
{
    size_t list_size = (size_t)recorded->list_count * sizeof *recorded->list;
    return recorded->kind == decided->kind &&
           memcmp(recorded->words, decided->words, sizeof recorded->words) == 0 &&
           (recorded->list_count == decided->list_count || lacks_only_spot(recorded, decided)) &&
           (list_size == 0 || memcmp(recorded->list, decided->list, list_size) == 0) &&
           texts_match(recorded->text, decided->text);
}

static void count_event(Audit *audit, const Event *event)
{
    audit->contributions += event->kind == EVENT_JOIN && event->list_count > 0;
    if (event->kind != EVENT_CHANCE)
        return;
    Purpose purpose = (Purpose)event->chance.purpose;
    ++*(purpose == FOR_SHUFFLE                       ? &audit->shuffles
        : purpose == FOR_ROLL || purpose == FOR_CHAT ? &audit->rolls
                                                     : &audit->picks);
}

/* The kinds of event from the undo entry on came with undo, or after it. */
static void survey_recorded(Auditor *auditor)
{
    EventReader reader = events_reader(buffer_bytes(&auditor->recorded.encoded));
    for (Event event; event_read(&reader, &event);) {
        count_event(auditor->audit, &event);
        auditor->has_undo |= event.kind >= EVENT_UNDO_ENTRY;
    }
    event_reader_free(&reader);
}

/* A game that began before there was undo has no undo entries in its first part. */
static bool next_decided(const Auditor *auditor, EventReader *reader, Event *event)
{
    while (event_read(reader, event))
        if (auditor->has_undo || event->kind != EVENT_UNDO_ENTRY)
            return true;
    return false;
}

static const char *author_name(const Auditor *auditor, Seat seat)
{
    return seat == THE_HOST ? "the server" : table_seat_id(auditor->saved.table, seat);
}

/* Reports the first difference, unless `action` is NULL. */
static bool compare_events(Auditor *auditor, const json_t *action, Seat seat)
{
    EventReader recorded = events_reader(buffer_bytes(&auditor->recorded.encoded));
    EventReader decided = events_reader(buffer_bytes(&auditor->decided.encoded));
    bool sound = true;
    for (int number = 1; sound; number++) {
        Event is, must;
        bool has = event_read(&recorded, &is), needs = next_decided(auditor, &decided, &must);
        if (!has && !needs)
            break;
        sound = has && needs && events_match(&is, &must);
        if (sound || !action)
            continue;
        report_error(auditor->saved.report, auditor->saved.name, 0,
                     "event %d of action %d (\"%.40s\" by %s) is wrong", number,
                     auditor->audit->actions, text_of(action, "action"),
                     author_name(auditor, seat));
        explain(auditor, has ? &is : NULL, needs ? &must : NULL);
    }
    event_reader_free(&recorded);
    event_reader_free(&decided);
    return sound;
}

/* Whether the "key" of one of `offers` makes `use` do what was recorded. */
static bool try_keys(Auditor *auditor, const json_t *use, Seat seat, const json_t *offers)
{
    json_t *attempt = json_deep_copy(use), *offer;
    bool found = false;
    Refusal refusal;
    size_t i;
    json_array_foreach (offers, i, offer)
        found = found ||
                (json_object_set(attempt, "key", json_object_get(offer, "key")) == 0 &&
                 table_decide(auditor->saved.table, seat, attempt, &auditor->decided, &refusal) &&
                 compare_events(auditor, NULL, seat));
    json_decref(attempt);
    return found;
}

static bool try_menu(Auditor *auditor, const json_t *use, Seat seat, int64_t handle,
                     const char *zone)
{
    json_t *menu = view_menu(auditor->saved.table, seat, handle, zone);
    bool found = try_keys(auditor, use, seat, json_object_get(menu, "entries"));
    json_decref(menu);
    return found;
}

static bool try_hotspots(Auditor *auditor, const json_t *use, Seat seat, int64_t handle)
{
    json_t *view = view_build(auditor->saved.table, seat),
           *name = json_sprintf("%lld", (long long)handle);
    const json_t *piece = json_object_get(json_object_get(view, "pieces"), json_string_value(name));
    bool found = try_keys(auditor, use, seat, json_object_get(piece, "look"));
    json_decref(name);
    json_decref(view);
    return found;
}

static bool try_zone_menus(Auditor *auditor, const json_t *use, Seat seat)
{
    const json_t *zones = json_object_get(auditor->saved.head, "zones");
    for (size_t i = 0; i < json_array_size(zones); i++)
        if (try_menu(auditor, use, seat, 0, json_string_value(json_array_get(zones, i))))
            return true;
    return false;
}

/* Some saves lack the key of `use`. Any key that the seat was offered may stand for it. */
static bool recover_key(Auditor *auditor, const json_t *use, Seat seat)
{
    int64_t handle = json_integer_value(json_object_get(use, "piece"));
    bool found =
        seat != THE_HOST &&
        (try_menu(auditor, use, seat, handle, NULL) ||
         (handle ? try_hotspots(auditor, use, seat, handle) : try_zone_menus(auditor, use, seat)));
    auditor->audit->recovered_keys += found;
    return found || wrong(auditor,
                          "action %d (\"use\" by %s) is wrong: it was saved without its key, and "
                          "no key on offer leads to its events",
                          auditor->audit->actions, author_name(auditor, seat));
}

static bool check_action(Auditor *auditor, const json_t *action, Seat seat)
{
    Refusal refusal;
    if (same(text_of(action, "action"), "use") && !json_object_get(action, "key"))
        return recover_key(auditor, action, seat);
    if (!table_decide(auditor->saved.table, seat, action, &auditor->decided, &refusal))
        return wrong(auditor, "action %d cannot have been accepted: %s", auditor->audit->actions,
                     refusal.reason);
    return compare_events(auditor, action, seat);
}

static bool check_entry(Auditor *auditor, const json_t *entry)
{
    Seat seat;
    if (!read_saved_entry(&auditor->saved, entry, ++auditor->audit->actions, &seat,
                          &auditor->recorded))
        return false;
    survey_recorded(auditor);
    /* An action without an undo entry must not become one that can be taken back. */
    const Events *played = auditor->has_undo ? &auditor->decided : &auditor->recorded;
    return check_action(auditor, json_object_get(entry, "action"), seat) &&
           table_replay(auditor->saved.table, buffer_bytes(&played->encoded));
}

static bool check_journal(Auditor *auditor)
{
    size_t i = 0;
    for (; i < journal_length(&auditor->saved); i++) {
        json_t *entry = journal_entry(&auditor->saved, i);
        bool is_sound = entry && check_entry(auditor, entry);
        json_decref(entry);
        if (!is_sound)
            return false;
    }
    return table_status(auditor->saved.table) == STATUS_OVER ||
           wrong(auditor, "the journal stops after action %zu, before the end of the game", i);
}

bool save_audit(const char *name, Bytes file, const Module *module, Audit *audit, Report *report)
{
    *audit = (Audit){0};
    Auditor auditor = {{.name = name, .report = report, .module = module}, .audit = audit};
    bool sound = unpack_save(&auditor.saved, (Blob){.bytes = file});
    if (sound) { /* with a false secret, the first event that it fails to explain is named too */
        auditor.saved.table->starts_with = (int)auditor.saved.semantics;
        auditor.has_undo = auditor.saved.module->has_traits; /* traits came after undo */
        sound = check_commitment(&auditor);
        sound = check_legends(&auditor) && check_journal(&auditor) && sound;
    }
    events_free(&auditor.recorded);
    events_free(&auditor.decided);
    saved_table_free(&auditor.saved);
    return sound;
}
