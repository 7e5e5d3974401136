#include <stdlib.h>
#include <time.h>

#include "engine/action/decide.h"
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/base/counters.h"
#include "server/base/json.h"
#include "server/host/live.h"
#include "server/host/scheduler.h"

/* What the viewers of one seat are told, worked out once for all of them. */
typedef struct SeatUpdate {
    bool is_known;
    json_t *patch; /* NULL when nothing changed for them */
    Buffer message;
} SeatUpdate;

/* `news` has an item for the watchers, then one for each seat. True when the card has changed. */
static bool apply(HostedTable *hosted, const Events *events, SeatUpdate *news)
{
    Change *change = change_apply(hosted->loaded->table, events);
    if (!change)
        abort(); /* table_decide made these events for this very state */
    FOR_PEERS(peer, hosted)
    {
        SeatUpdate *item = &news[peer->seat - NO_SEAT];
        if (!item->is_known)
            *item = (SeatUpdate){true, .patch = change_patch(change, peer->seat)};
    }
    bool alters_card = change_alters_card(change);
    change_free(change);
    return alters_card;
}

/* Keys follow their people: to the other seat, or out of the table. */
static void reseat(HostedTable *hosted, Reseating reseating)
{
    SeatCredentials *credentials = hosted->loaded->credentials, left = credentials[reseating.seat];
    credentials[reseating.seat] =
        reseating.other == NO_SEAT ? (SeatCredentials){0} : credentials[reseating.other];
    hosted_table_write_credentials(hosted, reseating.seat);
    if (reseating.other != NO_SEAT) {
        credentials[reseating.other] = left;
        hosted_table_write_credentials(hosted, reseating.other);
    }
    for (Peer *peer = LIST_FIRST(&hosted->joined), *next; peer; peer = next) {
        next = LIST_NEXT(peer, joined_link);
        if (peer->seat != NO_SEAT &&
            (peer->seat == reseating.seat || peer->seat == reseating.other))
            peer_unseat(peer);
    }
    live_tell_presence(hosted);
}

static void tell(Peer *peer, SeatUpdate *news)
{
    if (!news->patch)
        return;
    if (news->message.size == 0) {
        buffer_add_string(&news->message, "{\"type\":\"patch\",\"patch\":");
        buffer_add_json(&news->message, news->patch);
        buffer_add_string(&news->message, "}");
    }
    peer_tell(peer, buffer_bytes(&news->message));
}

bool play_action(HostedTable *hosted, const Peer *sender, Seat seat, const Message *action,
                 json_t **patch, Refusal *refusal)
{
    Table *table = hosted->loaded->table;
    Events events = {0};
    if (!table_decide(table, seat, action->fields, &events, refusal)) {
        events_free(&events);
        return false;
    }

    counters.actions++;
    SeatUpdate news[MAX_SEATS + 1] = {0};
    const ActionHooks *hooks = &hosted->host->action_hooks;
    json_t *before = hooks->before ? hooks->before(hosted) : NULL;
    if (action->id.size > 0)
        receipts_add(&hosted->loaded->receipts, loaded_table_author(hosted->loaded, seat),
                     action->id);
    bool alters_card = !events_are_empty(&events) && apply(hosted, &events, news);
    /* Even an action that changed nothing is written, or a repeat of it might change something. */
    hosted_table_write_entry(hosted, seat, action->id, action->text, &events);
    Reseating reseating = alters_card ? events_reseating(&events) : (Reseating){NO_SEAT, NO_SEAT};
    events_free(&events);
    if (alters_card)
        hosted_table_write_card(hosted);
    if (hooks->after)
        hooks->after(hooks->self, hosted, before);

    FOR_PEERS(peer, hosted)
    if (peer != sender)
        tell(peer, &news[peer->seat - NO_SEAT]);
    if (reseating.seat != NO_SEAT)
        reseat(hosted, reseating);
    if (patch)
        *patch = json_incref(news[seat - NO_SEAT].patch);
    for (int i = 0; i <= table_seat_count(table); i++) {
        json_decref(news[i].patch);
        buffer_free(&news[i].message);
    }
    scheduler_update(hosted);
    return true;
}

bool play_made_action(HostedTable *hosted, const Peer *sender, Seat seat, json_t *fields,
                      Refusal *refusal)
{
    Buffer text = {0};
    buffer_add_json(&text, fields);
    bool played = play_action(hosted, sender, seat, &(Message){fields, .text = buffer_bytes(&text)},
                              NULL, refusal);
    buffer_free(&text);
    json_decref(fields);
    return played;
}

/* The engine does not know who is at the table, and a seat is not taken from someone who is. */
static bool spares_the_present(const HostedTable *hosted, const json_t *action, Refusal *refusal)
{
    Seat seat = table_seat_named(hosted->loaded->table, string_field(action, "seat"));
    return !same(string_field(action, "what"), "recover") || seat == NO_SEAT ||
           !live_is_present(hosted, seat) ||
           refuse(refusal, "That player is at the table, so the seat is not lost.");
}

/* When a note was written is the server's to say, and goes into the journal with the action. */
static bool play_for_peer(Peer *peer, const Message *message, json_t **patch, Refusal *refusal)
{
    if (!same(string_field(message->fields, "action"), "note"))
        return play_action(peer->hosted, peer, peer->seat, message, patch, refusal);
    json_t *fields = json_copy((json_t *)message->fields);
    json_object_set_new(fields, "minute", json_integer(time(NULL) / 60));
    Buffer text = {0};
    buffer_add_json(&text, fields);
    bool played = play_action(peer->hosted, peer, peer->seat,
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

void answer_act(Peer *peer, const Message *message)
{
    HostedTable *hosted = peer->hosted;
    const char *name = string_field(message->fields, "action");
    json_t *patch = NULL;
    Refusal refusal;
    if (may_press_clock(name))
        scheduler_read_clock(hosted, 0);
    if (message->id.size == 0)
        peer_refuse(peer, message->id, CODE_MALFORMED,
                    "An action needs an \"id\": an integer, or a string of at most 64 bytes.");
    else if (receipts_have(&hosted->loaded->receipts,
                           loaded_table_author(hosted->loaded, peer->seat), message->id))
        peer_acknowledge(peer, message->id, NULL);
    else if (!name)
        peer_refuse(peer, message->id, CODE_MALFORMED, "The message names no \"action\".");
    else if (!live_may_touch(peer, message->fields, &refusal))
        peer_refuse(peer, message->id, CODE_HELD, refusal.reason);
    else if (spares_the_present(hosted, message->fields, &refusal) &&
             play_for_peer(peer, message, &patch, &refusal))
        peer_acknowledge(peer, message->id, patch);
    else
        peer_refuse_action(peer, message->id, &refusal);
    live_let_go(peer);
    json_decref(patch);
}
