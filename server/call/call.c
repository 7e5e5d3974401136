#include "server/call/call.h"

#include <sodium.h>
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/json.h"

/* A span allows for dialling the eleven other seats of the largest table. */
enum {
    SPAN_MS = 10000,
    SIGNALS_A_SPAN = 400,
    BYTES_A_SPAN = 256 * 1024,
    MAX_DIAL_SIZE = 32 * 1024,
};

typedef struct CallState {
    json_t *entry; /* in the list of callers; NULL after hanging up */
    uint64_t span_end;
    size_t signals, bytes; /* in this span */
} CallState;

static json_t *entry_of(const Guest *guest)
{
    return guest->call_state ? guest->call_state->entry : NULL;
}

static json_t *id_of(const Guest *guest)
{
    return json_object_get(entry_of(guest), "id");
}

/* Takes over the message. */
static void tell(Guest *guest, json_t *message)
{
    Buffer text = {0};
    buffer_add_json(&text, message);
    guest_tell(guest, buffer_bytes(&text));
    buffer_free(&text);
    json_decref(message);
}

static json_t *callers_at(const Room *room)
{
    json_t *callers = json_array();
    FOR_GUESTS (guest, room)
        if (entry_of(guest))
            json_array_append(callers, entry_of(guest));
    return callers;
}

static void tell_callers(Guest *guest, json_t *callers)
{
    if (guest->seat == NO_SEAT || !guest->is_live)
        return;
    json_t *ice = entry_of(guest) ? relays_json(&guest->room->host->relays, time(NULL)) : NULL;
    tell(guest, json_pack("{ss sO sO* so*}", "type", "call", "callers", callers, "you",
                          id_of(guest), "ice", ice));
}

static void tell_seats(Room *room)
{
    json_t *callers = callers_at(room);
    FOR_GUESTS (guest, room)
        tell_callers(guest, callers);
    json_decref(callers);
}

void call_greet(Guest *guest)
{
    json_t *callers = callers_at(guest->room);
    if (json_array_size(callers) > 0)
        tell_callers(guest, callers);
    json_decref(callers);
}

static void strike_out(CallState *call_state)
{
    json_decref(call_state->entry);
    call_state->entry = NULL;
}

void call_hang_up(Guest *guest)
{
    if (!entry_of(guest))
        return;
    strike_out(guest->call_state);
    tell_seats(guest->room);
}

void call_depart(Guest *guest)
{
    call_hang_up(guest);
    free(guest->call_state);
    guest->call_state = NULL;
}

static bool is_within_rate(Guest *guest, size_t bytes)
{
    if (!guest->call_state)
        guest->call_state = allocate(1, sizeof(CallState));
    CallState *call_state = guest->call_state;
    uint64_t now = uv_now(guest->room->host->loop);
    if (now >= call_state->span_end)
        *call_state = (CallState){call_state->entry, .span_end = now + SPAN_MS};
    if (call_state->signals == SIGNALS_A_SPAN || call_state->bytes + bytes > BYTES_A_SPAN)
        return false;
    call_state->signals++;
    call_state->bytes += bytes;
    return true;
}

/* A seat calls from one connection, its latest: the one before may be dead without our knowing. */
static void enter(Guest *guest)
{
    FOR_GUESTS (other, guest->room)
        if (other->seat == guest->seat && entry_of(other)) {
            strike_out(other->call_state);
            tell(other, json_pack("{ss}", "type", "displaced"));
        }
    /* Ids are random so that a page tells new callers from old ones on whichever server. */
    json_int_t id = (json_int_t)randombytes_random() << 16 | randombytes_uniform(1 << 16);
    guest->call_state->entry = json_pack("{sI ss}", "id", id, "seat",
                                         table_seat_id(guest->room->loaded->table, guest->seat));
}

static void announce(Guest *guest, const json_t *signal)
{
    static const char *const flags[] = {"muted", "video"};
    if (!guest->is_live || !(entry_of(guest) || guest->room->loaded) || !is_within_rate(guest, 0))
        return;
    if (!entry_of(guest))
        enter(guest);
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        json_object_set_new(entry_of(guest), flags[i],
                            json_boolean(json_is_true(json_object_get(signal, flags[i]))));
    tell_seats(guest->room);
}

static void dial(Guest *guest, const json_t *signal)
{
    json_t *data = json_object_get(signal, "data");
    if (!entry_of(guest) || !json_is_string(data) || json_string_length(data) > MAX_DIAL_SIZE ||
        !is_within_rate(guest, json_string_length(data)))
        return;
    FOR_GUESTS (other, guest->room)
        if (other != guest && json_equal(id_of(other), json_object_get(signal, "to")))
            tell(other,
                 json_pack("{ss sO sO}", "type", "dial", "from", id_of(guest), "data", data));
}

void call_hear(Guest *guest, const json_t *signal)
{
    const char *kind = string_field(signal, "kind");
    if (same(kind, "call"))
        announce(guest, signal);
    else if (same(kind, "dial"))
        dial(guest, signal);
    else if (same(kind, "hang-up"))
        call_hang_up(guest);
}
