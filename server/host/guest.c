#include "server/host/guest.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "engine/view/view.h"
#include "server/base/counters.h"
#include "server/base/json.h"
#include "server/call/call.h"
#include "server/host/live.h"
#include "server/host/scheduler.h"

enum {
    PAUSE_AT_UNANSWERED = 64,
    /* Reached only by a peer that floods and does not read, for which no pause can begin. */
    DROP_AT_UNANSWERED = 4096,
    STALE_CLOCK_MS = 200,
};

/* What becomes of an outgoing message when the commit that it waited for fails. */
typedef enum OutgoingKind {
    OUTGOING_PATCH,   /* It is not sent. */
    OUTGOING_VERDICT, /* It rests on the table's state, and turns into the refusal "unavailable". */
    OUTGOING_WELCOME, /* The same, and the guest has not joined. */
    OUTGOING_PLAIN,   /* It is sent all the same. */
    OUTGOING_NOTICE,  /* So is this, which answers nothing. */
} OutgoingKind;

typedef struct Outgoing {
    Waiter waiter;
    Guest *guest;
    OutgoingKind kind;
    size_t text_size, id_size;
    char bytes[]; /* the text, then the action's id */
} Outgoing;

static const struct {
    const char *name;
    OutgoingKind kind;
} codes[] = {
    [CODE_UNKNOWN_TABLE] = {"unknown-table", OUTGOING_PLAIN},
    [CODE_BAD_INVITE] = {"bad-invite", OUTGOING_PLAIN},
    [CODE_USED_INVITE] = {"used-invite", OUTGOING_VERDICT},
    [CODE_BAD_KEY] = {"bad-key", OUTGOING_PLAIN},
    [CODE_MALFORMED] = {"malformed", OUTGOING_PLAIN},
    [CODE_TOO_LARGE] = {"too-large", OUTGOING_PLAIN},
    [CODE_FORBIDDEN] = {"forbidden", OUTGOING_VERDICT},
    [CODE_RULES] = {"rules", OUTGOING_VERDICT},
    [CODE_HELD] = {"held", OUTGOING_PLAIN},
    [CODE_UNAVAILABLE] = {"unavailable", OUTGOING_PLAIN},
};

Guest *guest_open(Host *host, const char *table_id, Socket *socket)
{
    Guest *guest = allocate(1, sizeof *guest);
    *guest = (Guest){.room = room_enter(host, table_id), .socket = socket, .holds = 1};
    return guest;
}

static void leave_audience(Guest *guest)
{
    if (guest->has_joined)
        LIST_REMOVE(guest, audience_link);
    guest->has_joined = false;
}

void guest_release(Guest *guest)
{
    if (--guest->holds > 0)
        return;
    leave_audience(guest);
    room_leave(guest->room);
    free(guest->grip);
    free(guest);
}

void guest_closed(Guest *guest)
{
    guest->socket = NULL;
    call_depart(guest);
    if (guest->has_joined)
        live_depart(guest);
    guest_release(guest);
}

void guest_drop(Guest *guest)
{
    leave_audience(guest);
    if (guest->socket)
        socket_drop(guest->socket);
}

void guest_owe_answer(Guest *guest)
{
    guest->holds++;
    if (++guest->unanswered == PAUSE_AT_UNANSWERED)
        socket_pause(guest->socket, true);
    else if (guest->unanswered == DROP_AT_UNANSWERED)
        socket_drop(guest->socket);
}

static void transmit(const Guest *guest, Bytes text)
{
    if (guest->socket)
        socket_send(guest->socket, text);
}

_Static_assert(COUNT_OF(codes) <= MAX_REFUSAL_CODES, "the counters have room for every code");

const char *refusal_code_name(size_t code)
{
    return code < COUNT_OF(codes) ? codes[code].name : NULL;
}

static void write_refusal(Buffer *text, Bytes action_id, RefusalCode code, const char *reason,
                          const json_t *why)
{
    json_t *sentence = json_string(reason);
    counters.refusals[code]++;
    buffer_add_string(text, "{\"type\":\"refused\",");
    if (action_id.size > 0)
        buffer_format(text, "\"id\":%.*s,", (int)action_id.size, action_id.bytes);
    buffer_format(text, "\"code\":\"%s\",\"reason\":", codes[code].name);
    buffer_add_json(text, sentence);
    if (why) {
        buffer_add_string(text, ",\"why\":");
        buffer_add_json(text, why);
    }
    buffer_add_string(text, "}");
    json_decref(sentence);
}

static void take_back(const Outgoing *outgoing)
{
    if (outgoing->kind == OUTGOING_PATCH)
        return;
    if (outgoing->kind == OUTGOING_WELCOME)
        leave_audience(outgoing->guest);
    Buffer text = {0};
    write_refusal(&text, (Bytes){outgoing->bytes + outgoing->text_size, outgoing->id_size},
                  CODE_UNAVAILABLE, "The server could not save that. Try again in a moment.", NULL);
    transmit(outgoing->guest, buffer_bytes(&text));
    buffer_free(&text);
}

static void deliver(Waiter *waiter, bool is_committed)
{
    Outgoing *outgoing = (Outgoing *)waiter;
    Guest *guest = outgoing->guest;
    if (is_committed || outgoing->kind >= OUTGOING_PLAIN)
        transmit(guest, (Bytes){outgoing->bytes, outgoing->text_size});
    else
        take_back(outgoing);

    bool is_answer = outgoing->kind != OUTGOING_PATCH && outgoing->kind != OUTGOING_NOTICE;
    if (is_answer && guest->unanswered-- == PAUSE_AT_UNANSWERED && guest->socket)
        socket_pause(guest->socket, false);
    free(outgoing);
    guest_release(guest);
}

/* The outgoing message takes over one hold on the guest. */
static void post(Guest *guest, OutgoingKind kind, Bytes text, Bytes action_id)
{
    Outgoing *outgoing = reallocate(NULL, sizeof *outgoing + text.size + action_id.size, 1);
    *outgoing = (Outgoing){{.resume = deliver}, guest, kind, text.size, action_id.size};
    memcpy(outgoing->bytes, text.bytes, text.size);
    if (action_id.size > 0)
        memcpy(outgoing->bytes + text.size, action_id.bytes, action_id.size);
    room_await_commit(guest->room, &outgoing->waiter);
}

/* Frees `text`. */
static void answer(Guest *guest, OutgoingKind kind, Buffer *text, Bytes action_id)
{
    post(guest, kind, buffer_bytes(text), action_id);
    buffer_free(text);
}

void guest_welcome(Guest *guest, Seat seat, const char *key)
{
    const Table *table = guest->room->loaded->table;
    if (!guest->room->loaded->has_card)
        room_write_card(guest->room);
    scheduler_read_clock(guest->room, STALE_CLOCK_MS);
    guest->seat = seat;
    guest->has_joined = true;
    LIST_INSERT_HEAD(&guest->room->audience, guest, audience_link);
    if (guest->socket)
        socket_keep(guest->socket);

    json_t *welcome = json_pack("{ss ss? ss si so}", "type", "welcome", "seat",
                                seat == NO_SEAT ? NULL : table_seat_id(table, seat), "key", key,
                                "lines", table_lines(table), "view", view_build(table, seat));
    Buffer text = {0};
    buffer_add_json(&text, welcome);
    json_decref(welcome);
    answer(guest, OUTGOING_WELCOME, &text, (Bytes){0});
    live_tell_presence(guest->room);
    scheduler_update(guest->room);
    call_greet(guest);
}

void guest_acknowledge(Guest *guest, Bytes action_id, const json_t *patch)
{
    Buffer text = {0};
    buffer_add_string(&text, "{\"type\":\"ack\",\"id\":");
    buffer_add(&text, action_id.bytes, action_id.size);
    if (patch) {
        buffer_add_string(&text, ",\"patch\":");
        buffer_add_json(&text, patch);
    }
    buffer_add_string(&text, "}");
    answer(guest, OUTGOING_VERDICT, &text, action_id);
}

void guest_confirm(Guest *guest, const char *type)
{
    Buffer text = {0};
    buffer_format(&text, "{\"type\":\"%s\"}", type);
    answer(guest, OUTGOING_PLAIN, &text, (Bytes){0});
}

void guest_refuse(Guest *guest, Bytes action_id, RefusalCode code, const char *reason)
{
    Buffer text = {0};
    write_refusal(&text, action_id, code, reason, NULL);
    answer(guest, codes[code].kind, &text, action_id);
}

void guest_refuse_action(Guest *guest, Bytes action_id, const Refusal *refusal)
{
    Buffer text = {0};
    json_t *why = refusal_why(refusal);
    write_refusal(&text, action_id, CODE_RULES, refusal->reason, why);
    answer(guest, codes[CODE_RULES].kind, &text, action_id);
    json_decref(why);
}

void guest_tell(Guest *guest, Bytes message)
{
    if (!guest->socket)
        return;
    guest->holds++;
    post(guest, OUTGOING_PATCH, message, (Bytes){0});
}

void guest_unseat(Guest *guest)
{
    static const char notice[] = "{\"type\":\"rejoin\"}";
    live_let_go(guest);
    call_hang_up(guest);
    if (!guest->is_live) {
        guest_drop(guest);
        return;
    }
    leave_audience(guest);
    guest->holds++;
    post(guest, OUTGOING_NOTICE, (Bytes){notice, sizeof notice - 1}, (Bytes){0});
}
