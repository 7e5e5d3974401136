/* The short questions about one table. */
#include <sodium.h>

#include "engine/base/json.h"
#include "engine/view/view.h"
#include "server/base/json.h"
#include "server/host/founding.h"
#include "server/host/messages.h"
#include "server/routes/visit.h"

/* What anyone who knows a table's id may know of it. */
static void describe(Visit *visit)
{
    const Sitting *sitting = visit->room->sitting;
    const Table *table = sitting->table;
    json_t *description = visit->answer = view_layout(table), *progress = view_progress(table);
    put_string(description, "id", visit->room->id.text);
    json_object_set(description, "status", json_object_get(progress, "status"));
    json_object_set(description, "turn_number", json_object_get(progress, "turn"));
    put_flag(description, "listed", sitting->is_listed);
    json_t *taken = put_array(description, "taken");
    for (Seat seat = 0; seat < table_seat_count(table); seat++)
        if (sitting_is_claimed(sitting, seat))
            json_array_append_new(taken, json_string(table_seat_id(table, seat)));
    json_decref(progress);
}

void answer_table(const Call *call)
{
    visit_simply(call, describe);
}

static void invite(Visit *visit)
{
    const Room *room = visit->room;
    Seat seat;
    if (room->sitting->is_listed || visit_find_key(visit, true, &seat))
        visit->answer =
            invitations_json(room->host, visit->site, room->id.text, room->sitting->table, false);
}

void answer_invitations(const Call *call)
{
    visit_simply(call, invite);
}

/* The new table is written in the same commit as the action that tells the old one of it. */
static bool found_rematch(Visit *visit, Seat seat, const char *id)
{
    Room *room = visit->room;
    const Sitting *sitting = room->sitting;
    json_t *wish = parse_object(request_body(visit->request), &visit->refusal);
    json_t *action =
        json_pack("{ss ss sb}", "action", "rematch", "seat", table_seat_id(sitting->table, seat),
                  "swap", json_is_true(json_object_get(wish, "swap")));
    json_decref(wish);
    if (!play_made_action(room, NULL, THE_HOST, action, &visit->refusal))
        return false;
    Secret secret;
    randombytes_buf(&secret, sizeof secret);
    Table *table = table_like(sitting->table, &secret);
    found_table(room->host, (Founding){id, sitting->module, .table = table, .is_listed = false});
    table_free(table);
    return true;
}

static void offer_rematch(Visit *visit)
{
    const Room *room = visit->room;
    const Table *table = room->sitting->table;
    const Keyring *keyring = &room->host->keyring;
    Token id = token_derived(&keyring->key, TABLE_ID_LENGTH, "rematch %s", room->id.text);
    Seat seat;
    if (!visit_find_key(visit, true, &seat))
        return;
    if (table_rematch(table) == REMATCH_NONE && !found_rematch(visit, seat, id.text)) {
        visit->refused_with = 409;
        return;
    }
    int count = table_seat_count(table), shift = table_rematch(table) == REMATCH_NEXT_SEATS;
    Seat next = (seat + shift) % count;
    Table *fresh = table_like(table, &(Secret){{0}});
    visit->answer = json_pack("{ss ss ss}", "id", id.text, "seat", table_seat_id(table, next),
                              "invite", invitation_to(keyring, id.text, fresh, next).text);
    table_free(fresh);
    json_t *bots = put_array(visit->answer, "bots");
    for (Seat other = 0; other < count; other++)
        if (table_seat_is_bot(table, other))
            json_array_append_new(bots, json_string(table_seat_id(table, (other + shift) % count)));
}

void answer_rematch(const Call *call)
{
    visit_simply(call, offer_rematch);
}
