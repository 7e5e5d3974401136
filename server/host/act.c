#include <stdlib.h>
#include <time.h>

#include "engine/action/decide.h"
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/base/counters.h"
#include "server/base/json.h"
#include "server/host/live.h"
#include "server/host/scheduler.h"
#include "server/webhook/webhook_body.h"

/* What the viewers of one seat are told, worked out once for all of them. */
typedef struct SeatUpdate {
    bool is_known;
    json_t *patch; /* NULL when nothing changed for them */
    Buffer message;
} SeatUpdate;

/* `news` has an item for the watchers, then one for each seat. True when the card has changed. */
static bool apply(Room *room, const Events *events, SeatUpdate *news)
{
    Change *change = change_apply(room->loaded->table, events);
    if (!change)
        abort(); /* table_decide made these events for this very state */
    FOR_GUESTS (guest, room) {
        SeatUpdate *item = &news[guest->seat - NO_SEAT];
        if (!item->is_known)
            *item = (SeatUpdate){true, .patch = change_patch(change, guest->seat)};
    }
    bool alters_card = change_alters_card(change);
    change_free(change);
    return alters_card;
}

/* Keys follow their people: to the other seat, or out of the table. */
static void reseat(Room *room, Reseating reseating)
{
    SeatCredentials *credentials = room->loaded->credentials, left = credentials[reseating.seat];
    credentials[reseating.seat] =
        reseating.other == NO_SEAT ? (SeatCredentials){0} : credentials[reseating.other];
    room_write_credentials(room, reseating.seat);
    if (reseating.other != NO_SEAT) {
        credentials[reseating.other] = left;
        room_write_credentials(room, reseating.other);
    }
    for (Guest *guest = LIST_FIRST(&room->audience), *next; guest; guest = next) {
        next = LIST_NEXT(guest, audience_link);
        if (guest->seat != NO_SEAT &&
            (guest->seat == reseating.seat || guest->seat == reseating.other))
            guest_unseat(guest);
    }
    live_tell_presence(room);
}

static void tell(Guest *guest, SeatUpdate *news)
{
    if (!news->patch)
        return;
    if (news->message.size == 0) {
        buffer_add_string(&news->message, "{\"type\":\"patch\",\"patch\":");
        buffer_add_json(&news->message, news->patch);
        buffer_add_string(&news->message, "}");
    }
    guest_tell(guest, buffer_bytes(&news->message));
}

bool play_action(Room *room, const Guest *sender, Seat seat, const Message *action, json_t **patch,
                 Refusal *refusal)
{
    Table *table = room->loaded->table;
    Events events = {0};
    if (!table_decide(table, seat, action->fields, &events, refusal)) {
        events_free(&events);
        return false;
    }

    counters.actions++;
    SeatUpdate news[MAX_SEATS + 1] = {0};
    json_t *before = webhook_body_before(room);
    if (action->id.size > 0)
        receipts_add(&room->loaded->receipts, loaded_table_author(room->loaded, seat), action->id);
    bool alters_card = !events_are_empty(&events) && apply(room, &events, news);
    /* Even an action that changed nothing is written, or a repeat of it might change something. */
    room_write_entry(room, seat, action->id, action->text, &events);
    Reseating reseating = alters_card ? events_reseating(&events) : (Reseating){NO_SEAT, NO_SEAT};
    events_free(&events);
    if (alters_card)
        room_write_card(room);
    webhook_body_after(room, before);

    FOR_GUESTS (guest, room)
        if (guest != sender)
            tell(guest, &news[guest->seat - NO_SEAT]);
    if (reseating.seat != NO_SEAT)
        reseat(room, reseating);
    if (patch)
        *patch = json_incref(news[seat - NO_SEAT].patch);
    for (int i = 0; i <= table_seat_count(table); i++) {
        json_decref(news[i].patch);
        buffer_free(&news[i].message);
    }
    scheduler_update(room);
    return true;
}

bool play_made_action(Room *room, const Guest *sender, Seat seat, json_t *fields, Refusal *refusal)
{
    Buffer text = {0};
    buffer_add_json(&text, fields);
    bool played = play_action(room, sender, seat, &(Message){fields, .text = buffer_bytes(&text)},
                              NULL, refusal);
    buffer_free(&text);
    json_decref(fields);
    return played;
}

/* The engine does not know who is at the table, and a seat is not taken from someone who is. */
static bool spares_the_present(const Room *room, const json_t *action, Refusal *refusal)
{
    Seat seat = table_seat_named(room->loaded->table, string_field(action, "seat"));
    return !same(string_field(action, "what"), "recover") || seat == NO_SEAT ||
           !live_is_present(room, seat) ||
           refuse(refusal, "That player is at the table, so the seat is not lost.");
}

/* When a note was written is the server's to say, and goes into the journal with the action. */
static bool play_for_guest(Guest *guest, const Message *message, json_t **patch, Refusal *refusal)
{
    if (!same(string_field(message->fields, "action"), "note"))
        return play_action(guest->room, guest, guest->seat, message, patch, refusal);
    json_t *fields = json_copy((json_t *)message->fields);
    json_object_set_new(fields, "minute", json_integer(time(NULL) / 60));
    Buffer text = {0};
    buffer_add_json(&text, fields);
    bool played = play_action(guest->room, guest, guest->seat,
                              &(Message){fields, buffer_bytes(&text), message->id}, patch, refusal);
    buffer_free(&text);
    json_decref(fields);
    return played;
}

static bool may_press_clock(const char *action)
{
    static const char *const actions[] = {"play", "clock", "end-turn", "command", "use"};
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (same(actions[i], action))
            return true;
    return false;
}

void answer_act(Guest *guest, const Message *message)
{
    Room *room = guest->room;
    const char *name = string_field(message->fields, "action");
    json_t *patch = NULL;
    Refusal refusal;
    if (may_press_clock(name))
        scheduler_read_clock(room, 0);
    if (message->id.size == 0)
        guest_refuse(guest, message->id, CODE_MALFORMED,
                     "An action needs an \"id\": an integer, or a string of at most 64 bytes.");
    else if (receipts_have(&room->loaded->receipts, loaded_table_author(room->loaded, guest->seat),
                           message->id))
        guest_acknowledge(guest, message->id, NULL);
    else if (!name)
        guest_refuse(guest, message->id, CODE_MALFORMED, "The message names no \"action\".");
    else if (!live_may_touch(guest, message->fields, &refusal))
        guest_refuse(guest, message->id, CODE_HELD, refusal.reason);
    else if (spares_the_present(room, message->fields, &refusal) &&
             play_for_guest(guest, message, &patch, &refusal))
        guest_acknowledge(guest, message->id, patch);
    else
        guest_refuse_action(guest, message->id, &refusal);
    live_let_go(guest);
    json_decref(patch);
}
