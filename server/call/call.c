#include "server/call/call.h"

#include <sodium.h>
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/host/peer.h"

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

static CallState *state_of(const Peer *peer)
{
    return peer->hook_state;
}

static json_t *entry_of(const Peer *peer)
{
    return state_of(peer) ? state_of(peer)->entry : NULL;
}

static json_t *id_of(const Peer *peer)
{
    return json_object_get(entry_of(peer), "id");
}

/* Takes over the message. */
static void tell(Peer *peer, json_t *message)
{
    Buffer text = {0};
    buffer_add_json(&text, message);
    peer_tell(peer, buffer_bytes(&text));
    buffer_free(&text);
    json_decref(message);
}

static json_t *callers_at(const HostedTable *hosted)
{
    json_t *callers = json_array();
    FOR_PEERS(peer, hosted)
    if (entry_of(peer))
        json_array_append(callers, entry_of(peer));
    return callers;
}

static void tell_callers(Peer *peer, json_t *callers)
{
    if (peer->seat == NO_SEAT || !peer->is_live)
        return;
    const Relays *relays = peer->hosted->host->signal_hooks.self;
    json_t *ice = entry_of(peer) ? relays_json(relays, time(NULL)) : NULL;
    tell(peer, json_pack("{ss sO sO* so*}", "type", "call", "callers", callers, "you", id_of(peer),
                         "ice", ice));
}

static void tell_seats(HostedTable *hosted)
{
    json_t *callers = callers_at(hosted);
    FOR_PEERS(peer, hosted)
    tell_callers(peer, callers);
    json_decref(callers);
}

static void call_greet(Peer *peer)
{
    if (peer->seat == NO_SEAT)
        return;
    json_t *callers = callers_at(peer->hosted);
    if (json_array_size(callers) > 0)
        tell_callers(peer, callers);
    json_decref(callers);
}

static void strike_out(CallState *call_state)
{
    json_decref(call_state->entry);
    call_state->entry = NULL;
}

static void call_hang_up(Peer *peer)
{
    if (!entry_of(peer))
        return;
    strike_out(state_of(peer));
    tell_seats(peer->hosted);
}

static void call_depart(Peer *peer)
{
    call_hang_up(peer);
    free(state_of(peer));
    peer->hook_state = NULL;
}

static bool is_within_rate(Peer *peer, size_t bytes)
{
    if (!state_of(peer))
        peer->hook_state = allocate(1, sizeof(CallState));
    CallState *call_state = state_of(peer);
    uint64_t now = uv_now(peer->hosted->host->loop);
    if (now >= call_state->span_end)
        *call_state = (CallState){call_state->entry, .span_end = now + SPAN_MS};
    if (call_state->signals == SIGNALS_A_SPAN || call_state->bytes + bytes > BYTES_A_SPAN)
        return false;
    call_state->signals++;
    call_state->bytes += bytes;
    return true;
}

/* A seat calls from one connection, its latest: the one before may be dead without our knowing. */
static void enter(Peer *peer)
{
    FOR_PEERS(other, peer->hosted)
    if (other->seat == peer->seat && entry_of(other)) {
        strike_out(state_of(other));
        tell(other, json_pack("{ss}", "type", "displaced"));
    }
    /* Ids are random so that a page tells new callers from old ones on whichever server. */
    json_int_t id = (json_int_t)randombytes_random() << 16 | randombytes_uniform(1 << 16);
    state_of(peer)->entry = json_pack("{sI ss}", "id", id, "seat",
                                      table_seat_id(hosted_table_plan(peer->hosted), peer->seat));
}

static void announce(Peer *peer, const json_t *signal)
{
    static const char *const flags[] = {"muted", "video"};
    if (!peer->is_live || !(entry_of(peer) || hosted_table_plan(peer->hosted)) ||
        !is_within_rate(peer, 0))
        return;
    if (!entry_of(peer))
        enter(peer);
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        json_object_set_new(entry_of(peer), flags[i],
                            json_boolean(json_is_true(json_object_get(signal, flags[i]))));
    tell_seats(peer->hosted);
}

static void dial(Peer *peer, const json_t *signal)
{
    json_t *data = json_object_get(signal, "data");
    if (!entry_of(peer) || !json_is_string(data) || json_string_length(data) > MAX_DIAL_SIZE ||
        !is_within_rate(peer, json_string_length(data)))
        return;
    FOR_PEERS(other, peer->hosted)
    if (other != peer && json_equal(id_of(other), json_object_get(signal, "to")))
        tell(other, json_pack("{ss sO sO}", "type", "dial", "from", id_of(peer), "data", data));
}

static void call_hear(Peer *peer, const json_t *signal)
{
    const char *kind = string_field(signal, "kind");
    if (same(kind, "call"))
        announce(peer, signal);
    else if (same(kind, "dial"))
        dial(peer, signal);
    else if (same(kind, "hang-up"))
        call_hang_up(peer);
}

SignalHooks call_hooks(const Relays *relays)
{
    return (SignalHooks){relays, call_greet, call_hear, call_hang_up, call_depart};
}
