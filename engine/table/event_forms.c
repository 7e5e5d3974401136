/* The fields of each kind of event: their names in a save, and what they may hold. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/table/event.h"

const char *const verb_names[VERB_COUNT] = {
    "join",        "start",     "vote",    "unvote",    "turn",      "over",    "draw",
    "deal",        "move",      "special", "last-turn", "next-deck", "empty",   "flip",
    "reveal",      "chosen",    "show",    "pass",      "take",      "choose",  "unchoose",
    "shuffle",     "cut",       "search",  "arrange",   "put-back",  "look",    "roll",
    "track",       "command",   "text",    "play",      "resign",    "timeout", "spin",
    "chat",        "dice",      "undo",    "propose",   "decline",   "swap",    "unseat",
    "takeover",    "open-save", "rematch", "sound",     "phase",     "active",  "ask",
    "answer",      "own",       "place",   "select",    "note",      "seal",    "unseal",
    "delete-note", "clock",     "measure", "load",
};
static const char *const status_names[] = {"waiting", "playing", "over"};
static const char *const purpose_names[PURPOSE_COUNT] = {"shuffle", "cut",   "roll",
                                                         "pick",    "depth", "chat"};
static const char *const ordering_names[ORDERING_COUNT] = {"shuffle", "cut", "hand", "reversal",
                                                           "sorting"};

typedef enum Domain {
    A_NUMBER,
    A_WORD,
    A_SEAT,
    A_TRACK,
    A_ZONE,
    A_PIECE,
} Domain;

typedef struct Field {
    const char *name;
    Domain domain;
    bool optional; /* -1 stands for none */
    const char *const *words;
    int word_count;
} Field;

#define NUMBER(field)                                                                              \
    {                                                                                              \
        .name = (field)                                                                            \
    }
#define ONE(field, of)                                                                             \
    {                                                                                              \
        .name = (field), .domain = (of)                                                            \
    }
#define MAYBE(field, of)                                                                           \
    {                                                                                              \
        .name = (field), .domain = (of), .optional = true                                          \
    }
#define WORD(field, names)                                                                         \
    {                                                                                              \
        (field), A_WORD, false, (names), COUNT_OF(names)                                           \
    }

static const struct {
    const char *name;
    int count;
    Field fields[MAX_EVENT_WORDS];
} forms[EVENT_KIND_COUNT] = {
    {"join", 1, {ONE("seat", A_SEAT)}},
    {"status", 1, {WORD("status", status_names)}},
    {"turn", 2, {NUMBER("number"), MAYBE("active", A_SEAT)}},
    {"votes", 2, {ONE("seat", A_SEAT), NUMBER("votes")}},
    {"track", 2, {ONE("track", A_TRACK), NUMBER("value")}},
    {"deck", 4, {ONE("zone", A_ZONE), NUMBER("pass"), NUMBER("since"), NUMBER("last_turn")}},
    {"chance", 4, {NUMBER("use"), WORD("for", purpose_names), NUMBER("bound"), NUMBER("result")}},
    {"move",
     7,
     {ONE("piece", A_PIECE), ONE("to", A_ZONE), NUMBER("depth"), NUMBER("x"), NUMBER("y"),
      NUMBER("down"), NUMBER("flags")}},
    {"order", 3, {ONE("zone", A_ZONE), NUMBER("depth"), WORD("by", ordering_names)}},
    {"pose", 4, {ONE("piece", A_PIECE), NUMBER("down"), NUMBER("side"), NUMBER("angle")}},
    {"stack", 4, {NUMBER("zone"), NUMBER("x"), NUMBER("y"), NUMBER("down")}},
    {"look", 4, {ONE("zone", A_ZONE), MAYBE("seat", A_SEAT), NUMBER("count"), NUMBER("searching")}},
    {"peek", 2, {ONE("seat", A_SEAT), ONE("piece", A_PIECE)}},
    {"choose", 2, {ONE("seat", A_SEAT), MAYBE("piece", A_PIECE)}},
    {"say",
     10,
     {WORD("verb", verb_names), MAYBE("seat", A_SEAT), MAYBE("other", A_SEAT),
      MAYBE("from", A_ZONE), MAYBE("to", A_ZONE), MAYBE("track", A_TRACK), NUMBER("count"),
      NUMBER("cards"), NUMBER("alert"), NUMBER("audience")}},
    {"make", 1, {NUMBER("kind")}},
    {"jot", 1, {NUMBER("slot")}},
    {"clock", 2, {MAYBE("seat", A_SEAT), NUMBER("left")}},
    {"bot", 1, {ONE("seat", A_SEAT)}},
    {"footstep", 2, {ONE("seat", A_SEAT), NUMBER("told")}},
    {"undo", 1, {NUMBER("count")}},
    {"proposal", 4, {NUMBER("wish"), ONE("by", A_SEAT), MAYBE("seat", A_SEAT), NUMBER("waiting")}},
    {"terms", 2, {NUMBER("open_save"), NUMBER("rematch")}},
    {"reseat", 2, {ONE("seat", A_SEAT), MAYBE("other", A_SEAT)}},
    {"person", 2, {ONE("seat", A_SEAT), ONE("other", A_SEAT)}},
    {"sketch", 4, {NUMBER("slot"), ONE("seat", A_SEAT), NUMBER("x"), NUMBER("y")}},
    {"note", 4, {MAYBE("piece", A_PIECE), NUMBER("shared"), NUMBER("high"), NUMBER("low")}},
    {"style", 2, {ONE("piece", A_PIECE), NUMBER("style")}},
    {"cloak", 3, {ONE("piece", A_PIECE), NUMBER("on"), MAYBE("seat", A_SEAT)}},
    {"face", 2, {ONE("zone", A_ZONE), NUMBER("shows_top")}},
    {"semantics", 1, {NUMBER("version")}},
    {"own", 2, {MAYBE("seat", A_SEAT), ONE("piece", A_PIECE)}},
    {"mount", 2, {ONE("piece", A_PIECE), MAYBE("carrier", A_PIECE)}},
    {"notebook",
     7,
     {NUMBER("slot"), NUMBER("kind"), MAYBE("seat", A_SEAT), NUMBER("number"), NUMBER("revision"),
      NUMBER("turn"), NUMBER("minute")}},
    {"ticking", 1, {MAYBE("seat", A_SEAT)}},
};

int event_word_count(EventKind kind)
{
    return forms[kind].count;
}

static bool field_fits(const Table *table, const Field *field, int32_t value)
{
    static const RecordType records[] = {[A_SEAT] = SEAT_RECORDS,
                                         [A_TRACK] = TRACK_RECORDS,
                                         [A_ZONE] = ZONE_RECORDS,
                                         [A_PIECE] = PIECE_RECORDS};
    if (field->domain == A_NUMBER)
        return value > -(1 << 30) && value < 1 << 30;
    int bound = field->words ? field->word_count : record_count(table, records[field->domain]);
    return value >= -(int)field->optional && value < bound;
}

static bool list_is_below(const Event *event, int count, int bound)
{
    for (int i = 0; i < count; i++)
        if (event->list[i] < 0 || event->list[i] >= bound)
            return false;
    return true;
}

static bool order_fits(const Table *table, const Event *event)
{
    int zone = event->order.zone, depth = event->order.depth;
    if (!list_is_below(event, event->list_count, record_count(table, PIECE_RECORDS)) || depth < 0 ||
        depth + event->list_count > zone_at(table, zone)->count)
        return false;
    int above = piece_at_depth(table, zone, depth - 1);
    for (int i = 0; i < event->list_count; above = event->list[i++])
        if (piece_at(table, event->list[i])->zone != zone || event->list[i] == above)
            return false;
    return true;
}

static bool move_fits(const Table *table, const Move *move)
{
    const Grid *grid = plan_of(table, move->to)->grid;
    int others = zone_at(table, move->to)->count - (piece_at(table, move->piece)->zone == move->to);
    return move->depth >= 0 && move->depth <= others && can_lie_in(table, move->piece, move->to) &&
           (!grid || grid_has(grid, (Cell){move->x, move->y}));
}

bool event_fits(const Table *table, const Event *event)
{
    for (int i = 0; i < forms[event->kind].count; i++)
        if (!field_fits(table, &forms[event->kind].fields[i], event->words[i]))
            return false;
    switch (event->kind) {
    case EVENT_JOIN:
        return event->list_count == 0 || event->list_count == ENTROPY_SIZE;
    case EVENT_MOVE:
        return move_fits(table, &event->move);
    case EVENT_MAKE:
        return event->make >= 0 && event->make < table->module->kind_count;
    case EVENT_UNDO:
        return event->undo > 0 && event->undo <= table->past_count;
    case EVENT_PROPOSAL:
        return event->proposal.what >= 0 && event->proposal.what < PROPOSE_COUNT &&
               (event->proposal.seat != NO_SEAT ||
                (event->proposal.what != PROPOSE_SWAP && event->proposal.what != PROPOSE_RECOVER));
    case EVENT_SKETCH:
        return event->sketch.slot >= 0 && event->sketch.slot < MAX_SKETCHES &&
               event->sketch.slot <= record_count(table, SKETCH_RECORDS) &&
               event->list_count <= SKETCH_WORDS && strlen(event->text) <= SKETCH_WORDS;
    case EVENT_NOTE:
        return event->note.slot >= 0 && event->note.slot < MAX_NOTES &&
               event->note.slot <= record_count(table, NOTE_RECORDS) && event->note.kind >= 0 &&
               event->note.kind < NOTE_KIND_COUNT;
    case EVENT_VARIABLE:
        return event->variable.piece != NO_PIECE
                   ? record_count(table, VARIABLE_RECORDS) < MAX_VARIABLES
                   : event->variable.shared >= 0 &&
                         event->variable.shared < table->game->atlas.shared_count;
    case EVENT_TEXT:
        return event->slot >= 0 && event->slot < SLOT_SECRET_MOVE + table->seat_count;
    case EVENT_ORDER:
        return order_fits(table, event);
    case EVENT_POSE:
        return event->pose.side >= 0 &&
               event->pose.side < kind_of(table, event->pose.piece)->side_count;
    case EVENT_STACK:
        return zone_is_stack(table, event->stack.zone) &&
               event->stack.zone <= record_count(table, ZONE_RECORDS);
    case EVENT_SEMANTICS:
        return event->semantics > FIRST_SEMANTICS && event->semantics <= LATEST_SEMANTICS;
    case EVENT_OWN:
        return is_open_zone(table, piece_at(table, event->own.piece)->zone);
    case EVENT_FACE:
        return zone_is_pile(table, event->face.zone);
    case EVENT_SAY:
        return event->say.card_count >= 0 && event->say.card_count <= event->list_count &&
               list_is_below(event, event->say.card_count, table->module->kind_count);
    default:
        return true;
    }
}

json_t *event_to_json(const Event *event)
{
    json_t *json = json_object(), *list = json_array();
    put_string(json, "event", forms[event->kind].name);
    for (int i = 0; i < forms[event->kind].count; i++) {
        const Field *field = &forms[event->kind].fields[i];
        int32_t value = event->words[i];
        if (field->words && value >= 0 && value < field->word_count)
            put_string(json, field->name, field->words[value]);
        else
            put_int(json, field->name, value);
    }
    for (int i = 0; i < event->list_count; i++)
        json_array_append_new(list, json_integer(event->list[i]));
    put_filled(json, "list", list);
    put_string(json, "text", event->text);
    return json;
}

static bool word_from_json(const json_t *json, const Field *field, int32_t *word)
{
    if (field && field->words) {
        for (*word = 0; *word < field->word_count; ++*word)
            if (same(field->words[*word], json_string_value(json)))
                return true;
        return false;
    }
    *word = (int32_t)json_integer_value(json);
    return json_is_integer(json) && *word == json_integer_value(json);
}

bool event_from_json(const json_t *json, Events *events)
{
    Event event = {.text = json_string_value(json_object_get(json, "text"))};
    const char *name = json_string_value(json_object_get(json, "event"));
    while (event.kind < EVENT_KIND_COUNT && !same(forms[event.kind].name, name))
        event.kind++;
    bool sound = event.kind < EVENT_KIND_COUNT;
    for (int i = 0; sound && i < forms[event.kind].count; i++) {
        const Field *field = &forms[event.kind].fields[i];
        sound = word_from_json(json_object_get(json, field->name), field, &event.words[i]);
    }
    const json_t *items = json_object_get(json, "list");
    int32_t *list = allocate(json_array_size(items), sizeof *list);
    for (; sound && (size_t)event.list_count < json_array_size(items); event.list_count++)
        sound = word_from_json(json_array_get(items, (size_t)event.list_count), NULL,
                               &list[event.list_count]);
    event.list = list;
    if (sound)
        events_add(events, &event);
    free(list);
    return sound;
}
