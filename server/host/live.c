#include "server/host/live.h"

#include <math.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/base/json.h"
#include "server/call/call.h"

enum {
    MAX_HELD = 200,
    GRIP_MS = 10000,
    SIGNALS_A_SECOND = 40,
    MAX_REACH = 1000000,
};

typedef struct Grab {
    uint64_t second; /* in which `signals` came */
    int signals;
    uint64_t until;
    int count;
    json_int_t handles[MAX_HELD];
} Grab;

/* Takes over the message. */
static void tell_others(Room *room, const Guest *sender, json_t *message)
{
    Buffer text = {0};
    FOR_GUESTS (guest, room) {
        if (guest == sender || !guest->is_live)
            continue;
        if (text.size == 0)
            buffer_add_json(&text, message);
        guest_tell(guest, buffer_bytes(&text));
    }
    buffer_free(&text);
    json_decref(message);
}

bool live_is_present(const Room *room, Seat seat)
{
    FOR_GUESTS (guest, room)
        if (guest->socket && guest->seat == seat)
            return true;
    return false;
}

void live_tell_presence(Room *room)
{
    int watchers = 0, listeners = 0;
    FOR_GUESTS (guest, room) {
        watchers += guest->socket && guest->seat == NO_SEAT;
        listeners += guest->is_live;
    }
    if (!room->loaded || listeners == 0)
        return;
    const Table *table = room->loaded->table;
    json_t *seats = json_array();
    for (Seat seat = 0; seat < table_seat_count(table); seat++)
        if (live_is_present(room, seat))
            json_array_append_new(seats, json_string(table_seat_id(table, seat)));
    tell_others(room, NULL,
                json_pack("{ss so si}", "type", "presence", "seats", seats, "watchers", watchers));
}

static json_t *signal_from(const Guest *guest, const char *kind)
{
    return json_pack("{ss ss ss}", "type", "signal", "kind", kind, "seat",
                     table_seat_id(guest->room->loaded->table, guest->seat));
}

static void end_grip(Guest *guest, const char *kind)
{
    guest->grip->count = 0;
    if (guest->room->loaded)
        tell_others(guest->room, guest, signal_from(guest, kind));
}

void live_let_go(Guest *guest)
{
    if (guest->grip && guest->grip->count > 0)
        end_grip(guest, "rest");
}

void live_depart(Guest *guest)
{
    if (guest->grip && guest->seat != NO_SEAT)
        end_grip(guest, "away");
    live_tell_presence(guest->room);
}

static uint64_t now_for(const Guest *guest)
{
    return uv_now(guest->room->host->loop);
}

static Grab *grip_of(Guest *guest)
{
    if (!guest->grip)
        guest->grip = allocate(1, sizeof(Grab));
    return guest->grip;
}

static bool is_within_rate(Grab *grip, uint64_t now)
{
    grip->signals = now / 1000 == grip->second ? grip->signals + 1 : 1;
    grip->second = now / 1000;
    return grip->signals <= SIGNALS_A_SECOND;
}

static json_t *still_held(Guest *guest)
{
    Grab *grip = guest->grip;
    json_t *pieces = json_array();
    grip->count = now_for(guest) < grip->until ? grip->count : 0;
    grip->until = now_for(guest) + GRIP_MS;
    for (int i = 0; i < grip->count; i++)
        json_array_append_new(pieces, json_integer(grip->handles[i]));
    return pieces;
}

void live_relay(Guest *guest, const json_t *signal)
{
    static const char *const kinds[] = {"cursor", "ping", "ruler", "drag", "rest", "away"};
    static const char *const numbers[] = {"x", "y", "x2", "y2", "thread", "range"};
    const char *kind = string_field(signal, "kind");
    size_t known = 0;
    while (known < COUNT_OF(kinds) && !same(kinds[known], kind))
        known++;
    if (!guest->has_joined || guest->seat == NO_SEAT)
        return;
    if (known == COUNT_OF(kinds)) {
        call_hear(guest, signal);
        return;
    }
    if (!guest->room->loaded)
        return;
    bool ends = same(kind, "rest") || same(kind, "away");
    Grab *grip = grip_of(guest);
    if (!is_within_rate(grip, now_for(guest)) && !(ends && grip->count > 0))
        return;
    if (ends) {
        end_grip(guest, kind);
        return;
    }
    json_t *relayed = signal_from(guest, kind);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const json_t *number = json_object_get(signal, numbers[i]);
        if (json_is_number(number) && fabs(json_number_value(number)) <= MAX_REACH)
            json_object_set_new(relayed, numbers[i],
                                json_integer(llround(json_number_value(number))));
    }
    if (same(kind, "drag"))
        json_object_set_new(relayed, "pieces", still_held(guest));
    tell_others(guest->room, guest, relayed);
}

static bool names(const json_t *fields, const Grab *grip, bool is_part)
{
    static const char *const keys[] = {"piece", "onto", "pieces"};
    for (size_t k = 0; k < COUNT_OF(keys); k++) {
        const json_t *value = json_object_get(fields, keys[k]);
        size_t count = json_is_array(value) ? json_array_size(value) : value != NULL;
        for (size_t i = 0; i < count && i < MAX_HELD; i++)
            for (int h = 0; h < grip->count; h++)
                if (json_integer_value(json_is_array(value) ? json_array_get(value, i) : value) ==
                    grip->handles[h])
                    return true;
    }
    const json_t *parts = is_part ? NULL : json_object_get(fields, "actions");
    for (size_t i = 0; i < json_array_size(parts) && i < MAX_HELD; i++)
        if (names(json_array_get(parts, i), grip, true))
            return true;
    return false;
}

bool live_may_touch(const Guest *guest, const json_t *fields, Refusal *refusal)
{
    FOR_GUESTS (other, guest->room) {
        const Grab *grip = other->grip;
        if (other == guest || !grip || grip->count == 0 || now_for(guest) >= grip->until ||
            !names(fields, grip, false))
            continue;
        json_t *card = view_card(guest->room->loaded->table);
        const json_t *seat = json_array_get(json_object_get(card, "seats"), (size_t)other->seat);
        const char *name = string_field(seat, "name");
        refusal_write(refusal, "%s is moving that.", name ? name : string_field(seat, "title"));
        json_decref(card);
        return false;
    }
    return true;
}

void answer_grab(Guest *guest, const Message *message)
{
    const json_t *pieces = json_object_get(message->fields, "pieces");
    Refusal refusal;
    if (!json_is_array(pieces) || json_array_size(pieces) > MAX_HELD) {
        guest_refuse(guest, message->id, CODE_MALFORMED, "A grab lists up to 200 \"pieces\".");
        return;
    }
    if (!live_may_touch(guest, message->fields, &refusal)) {
        guest_refuse(guest, message->id, CODE_HELD, refusal.reason);
        return;
    }
    Grab *grip = grip_of(guest);
    grip->count = 0;
    grip->until = now_for(guest) + GRIP_MS;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        json_int_t handle = json_integer_value(json_array_get(pieces, i));
        if (table_shows_all(guest->room->loaded->table, handle))
            grip->handles[grip->count++] = handle;
    }
    guest_confirm(guest, "grabbed");
}
