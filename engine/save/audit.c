/* Plays a save's actions again with its secret, and compares what happens with what it records. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/save/format.h"
#include "engine/save/save.h"
#include "engine/table/event.h"

typedef struct Auditor {
    SavedTable saved;
    Audit *audit;
    Events recorded, decided;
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
    return piece >= 0 && piece < shelf_count(table, SHELF_PIECES) ? kind_of(table, piece)->id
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

static bool events_match(const Event *a, const Event *b)
{
    return a->kind == b->kind && memcmp(a->words, b->words, sizeof a->words) == 0 &&
           a->list_count == b->list_count &&
           (a->list_count == 0 ||
            memcmp(a->list, b->list, (size_t)a->list_count * sizeof *a->list) == 0) &&
           /* the words of a line may be put better in a later release */
           ((a->kind != EVENT_JOIN && a->kind != EVENT_JOT) || same(a->text, b->text));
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

/* Footsteps are left out: games from before there was undo have none. */
static bool next_event(EventReader *reader, Event *event)
{
    while (event_read(reader, event))
        if (event->kind != EVENT_FOOTSTEP)
            return true;
    return false;
}

static bool compare_events(Auditor *auditor, const json_t *entry, Seat seat)
{
    EventReader recorded = events_reader(buffer_bytes(&auditor->recorded.encoded));
    EventReader decided = events_reader(buffer_bytes(&auditor->decided.encoded));
    bool sound = true;
    for (int number = 1; sound; number++) {
        Event is, must;
        bool has = next_event(&recorded, &is), needs = next_event(&decided, &must);
        if (!has && !needs)
            break;
        sound = has && needs && events_match(&is, &must);
        if (sound) {
            count_event(auditor->audit, &is);
            continue;
        }
        report_error(auditor->saved.report, auditor->saved.name, 0,
                     "event %d of action %d (\"%.40s\" by %s) is wrong", number,
                     auditor->audit->actions, text_of(json_object_get(entry, "action"), "action"),
                     seat == THE_HOST ? "the server" : table_seat_id(auditor->saved.table, seat));
        explain(auditor, has ? &is : NULL, needs ? &must : NULL);
    }
    event_reader_free(&recorded);
    event_reader_free(&decided);
    return sound;
}

static bool check_entry(Auditor *auditor, const json_t *entry)
{
    int number = ++auditor->audit->actions;
    Seat seat;
    Refusal refusal;
    if (!read_saved_entry(&auditor->saved, entry, number, &seat, &auditor->recorded))
        return false;
    if (!table_decide(auditor->saved.table, seat, json_object_get(entry, "action"),
                      &auditor->decided, &refusal))
        return wrong(auditor, "action %d cannot have been accepted: %s", number, refusal.reason);
    return compare_events(auditor, entry, seat) &&
           table_replay(auditor->saved.table, buffer_bytes(&auditor->decided.encoded));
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

bool save_audit(const char *name, Bytes file, Audit *audit, Report *report)
{
    *audit = (Audit){0};
    Auditor auditor = {{.name = name, .report = report}, .audit = audit};
    bool sound = unpack_save(&auditor.saved, file);
    if (sound) { /* with a false secret, the first event that it fails to explain is named too */
        sound = check_commitment(&auditor);
        sound = check_legends(&auditor) && check_journal(&auditor) && sound;
    }
    events_free(&auditor.recorded);
    events_free(&auditor.decided);
    saved_table_free(&auditor.saved);
    return sound;
}
