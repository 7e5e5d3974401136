#include "server/base/json.h"
#include "server/host/messages.h"

enum {
    MIN_CLAIM_SIZE = 16,
    MAX_CLAIM_SIZE = 64,
};

static void refuse_join(Peer *peer, RefusalCode code, const char *reason)
{
    peer_refuse(peer, (Bytes){0}, code, reason);
}

static void join_with_key(Peer *peer, const char *key)
{
    Seat seat;
    if (hosted_table_find_key(peer->hosted, key, &seat))
        peer_welcome(peer, seat, key);
    else
        refuse_join(peer, CODE_BAD_KEY, "That key does not belong to this table.");
}

static bool sit_down(Peer *peer, Seat seat, const json_t *request, Refusal *refusal)
{
    const Table *table = peer->hosted->loaded->table;
    const char *other_key = string_field(request, "with");
    Seat other = NO_SEAT;
    if (other_key && !hosted_table_find_key(peer->hosted, other_key, &other))
        return refuse(refusal, "\"with\" must be the key of another seat at this table.");
    /* The action ends up in saves, so it is built anew, without the invitation and the keys. */
    json_t *fields =
        json_pack("{ss sO* sO* ss*}", "action", "join", "name", optional_field(request, "name"),
                  "entropy", optional_field(request, "entropy"), "with",
                  other == NO_SEAT ? NULL : table_seat_id(table, other));
    return play_made_action(peer->hosted, peer, seat, fields, refusal);
}

/* At a table that was loaded from a save, a seat is taken before anyone has its key. */
static void take_seat(Peer *peer, Seat seat, const json_t *request, const char *key)
{
    LoadedTable *loaded = peer->hosted->loaded;
    Refusal refusal;
    if (table_seat_is_taken(loaded->table, seat) || sit_down(peer, seat, request, &refusal)) {
        loaded->credentials[seat].key = token_hash(key);
        hosted_table_write_credentials(peer->hosted, seat);
        peer_welcome(peer, seat, key);
    } else {
        refuse_join(peer, CODE_RULES, refusal.reason);
    }
}

static void join_with_invite(Peer *peer, const json_t *request, const char *invite)
{
    const LoadedTable *loaded = peer->hosted->loaded;
    const char *claim = string_field(request, "claim");
    Token key = claim ? token_from_claim(invite, claim) : token_new();
    Seat seat, claimed;
    if (!hosted_table_find_invite(peer->hosted, invite, &seat))
        refuse_join(peer, CODE_BAD_INVITE, "That invitation does not belong to this table.");
    else if (seat == NO_SEAT)
        peer_welcome(peer, seat, invite);
    else if (!loaded_table_is_claimed(loaded, seat))
        take_seat(peer, seat, request, key.text);
    else if (hosted_table_find_key(peer->hosted, key.text, &claimed) && claimed == seat)
        peer_welcome(peer, seat, key.text);
    else
        refuse_join(peer, CODE_USED_INVITE, "Somebody has already taken this seat.");
}

static bool is_claim(const json_t *claim)
{
    size_t size = json_string_length(claim);
    return size >= MIN_CLAIM_SIZE && size <= MAX_CLAIM_SIZE;
}

void answer_join(Peer *peer, const Message *message)
{
    const char *key = string_field(message->fields, "key");
    const char *invite = string_field(message->fields, "invite");
    const json_t *claim = optional_field(message->fields, "claim");
    peer->is_live = json_is_true(json_object_get(message->fields, "live"));
    if (key)
        join_with_key(peer, key);
    else if (!invite)
        refuse_join(peer, CODE_MALFORMED, "Joining takes an \"invite\" or a \"key\".");
    else if (claim && !is_claim(claim))
        refuse_join(peer, CODE_MALFORMED, "A \"claim\" is a string of 16 to 64 characters.");
    else
        join_with_invite(peer, message->fields, invite);
}
