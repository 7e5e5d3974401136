/* The message "act". */
#include <time.h>

#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/host/action.h"
#include "server/host/live.h"
#include "server/host/presence.h"
#include "server/host/scheduler.h"

/* The engine does not know who is at the table, and a seat is not taken from someone who is. */
static bool spares_the_present(const HostedTable *hosted, const json_t *action, Refusal *refusal)
{
    Seat seat = table_seat_named(hosted->loaded->table, string_field(action, "seat"));
    return !same(string_field(action, "what"), "recover") || seat == NO_SEAT ||
           !presence_has(hosted, seat) ||
           refuse(refusal, "That player is at the table, so the seat is not lost.");
}

static void give_verdict(void *sender, const ActionResult *result)
{
    Peer *peer = sender;
    peer->holds++; /* Its answer may go out at once, and be the last that holds it. */
    if (result->is_played)
        peer_acknowledge(peer, result->id, result->patch);
    else if (result->is_lost)
        peer_refuse(peer, result->id, CODE_UNAVAILABLE, NOT_SAVED);
    else
        peer_refuse_action(peer, result->id, result->refusal);
    live_let_go(peer);
    peer_release(peer);
}

/* When a note was written is the server's to say, and goes into the journal with the action. */
static void play_for_peer(Peer *peer, const Message *message, const char *name)
{
    Action action = {
        peer->seat, json_incref(message->fields), message->text, message->id, peer, give_verdict,
        peer};
    if (same(name, "note")) {
        json_object_set_new(action.fields, "minute", json_integer(time(NULL) / 60));
        action.text = (Bytes){0};
    }
    play_action(peer->hosted, action);
}

void prepare_act(Peer *peer, const Message *message)
{
    static const char *const pressing[] = {"play", "clock", "end-turn", "command", "use"};
    const char *name = string_field(message->fields, "action");
    for (size_t i = 0; i < COUNT_OF(pressing); i++)
        if (same(pressing[i], name))
            scheduler_read_clock(peer->hosted, 0);
}

void answer_act(Peer *peer, const Message *message)
{
    const LoadedTable *loaded = peer->hosted->loaded;
    const char *name = string_field(message->fields, "action");
    Refusal refusal;
    if (message->id.size == 0)
        peer_refuse(peer, message->id, CODE_MALFORMED,
                    "An action needs an \"id\": an integer, or a string of at most 64 bytes.");
    else if (receipts_have(&loaded->receipts, loaded_table_author(loaded, peer->seat), message->id))
        peer_acknowledge(peer, message->id, (Bytes){0});
    else if (!name)
        peer_refuse(peer, message->id, CODE_MALFORMED, "The message names no \"action\".");
    else if (!live_may_touch(peer, message->fields, &refusal))
        peer_refuse(peer, message->id, CODE_HELD, refusal.reason);
    else if (!spares_the_present(peer->hosted, message->fields, &refusal))
        peer_refuse_action(peer, message->id, &refusal);
    else {
        play_for_peer(peer, message, name);
        return;
    }
    live_let_go(peer);
}
