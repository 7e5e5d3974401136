/* The short questions about one table. */
#include <sodium.h>

#include "engine/base/json.h"
#include "engine/view/view.h"
#include "server/base/json.h"
#include "server/host/create_table.h"
#include "server/routes/table_request.h"

/* What anyone who knows a table's id may know of it. */
static json_t *read_description(const TableRequest *table_request, const LoadedTable *loaded)
{
    const Table *table = loaded->table;
    json_t *description = view_layout(table), *progress = view_progress(table);
    put_string(description, "id", table_request->hosted->id.text);
    json_object_set(description, "status", json_object_get(progress, "status"));
    json_object_set(description, "turn_number", json_object_get(progress, "turn"));
    put_flag(description, "listed", loaded->is_listed);
    json_t *taken = put_array(description, "taken");
    for (Seat seat = 0; seat < table_seat_count(table); seat++)
        if (loaded_table_is_claimed(loaded, seat))
            json_array_append_new(taken, json_string(table_seat_id(table, seat)));
    json_decref(progress);
    return description;
}

static void describe(TableRequest *table_request)
{
    table_request->read = read_description;
    table_request->is_public = true;
}

void answer_table(const RouteContext *context)
{
    table_request_simple(context, describe);
}

static void invite(TableRequest *table_request)
{
    const HostedTable *hosted = table_request->hosted;
    Seat seat;
    if (hosted->loaded->is_listed || table_request_find_key(table_request, true, &seat))
        table_request->answer = invitations_json(hosted->host, table_request->base_url,
                                                 hosted->id.text, hosted->loaded->table, false);
}

void answer_invitations(const RouteContext *context)
{
    table_request_simple(context, invite);
}

static Token id_of_rematch(const HostedTable *hosted)
{
    return token_derived(&hosted->host->keyring.key, TABLE_ID_LENGTH, "rematch %s",
                         hosted->id.text);
}

static void tell_of_rematch(TableRequest *table_request)
{
    const HostedTable *hosted = table_request->hosted;
    const Table *table = hosted->loaded->table;
    const Keyring *keyring = &hosted->host->keyring;
    Token id = id_of_rematch(hosted);
    Seat seat = table_request->seat;
    int count = table_seat_count(table), shift = table_rematch(table) == REMATCH_NEXT_SEATS;
    Seat next = shift ? table_next_seat(table, seat) : seat;
    Table *fresh = table_like(table, &(Secret){{0}});
    table_request->answer =
        json_pack("{ss ss ss}", "id", id.text, "seat", table_seat_id(table, next), "invite",
                  invitation_to(keyring, id.text, fresh, next).text);
    table_free(fresh);
    json_t *bots = put_array(table_request->answer, "bots");
    for (Seat other = 0; other < count; other++)
        if (table_seat_is_bot(table, other))
            json_array_append_new(bots, json_string(table_seat_id(table, (other + shift) % count)));
}

/* The new table is written in the same commit as the action that tells the old one of it. */
static void create_rematch(TableRequest *table_request)
{
    const HostedTable *hosted = table_request->hosted;
    Token id = id_of_rematch(hosted);
    Secret secret;
    randombytes_buf(&secret, sizeof secret);
    Table *table = table_like(hosted->loaded->table, &secret);
    create_table(hosted->host, (TableCreation){id.text, .table = table, .is_listed = false});
    table_free(table);
    tell_of_rematch(table_request);
}

static void offer_rematch(TableRequest *table_request)
{
    const Table *table = table_request->hosted->loaded->table;
    if (!table_request_find_key(table_request, true, &table_request->seat))
        return;
    if (table_rematch(table) != REMATCH_NONE) {
        tell_of_rematch(table_request);
        return;
    }
    json_t *wish = parse_object(request_body(table_request->request), &table_request->refusal);
    table_request->action = json_pack("{ss ss sb}", "action", "rematch", "seat",
                                      table_seat_id(table, table_request->seat), "swap",
                                      json_is_true(json_object_get(wish, "swap")));
    table_request->after_action = create_rematch;
    json_decref(wish);
}

void answer_rematch(const RouteContext *context)
{
    table_request_simple(context, offer_rematch);
}
