/* A new table is tried out on the loader's thread, written to the journal, and only then told. */
#include <sodium.h>

#include "engine/action/rehearsal.h"
#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "server/base/json.h"
#include "server/host/create_table.h"
#include "server/routes/pending_request.h"

typedef struct NewTable {
    PendingRequest pending;
    json_t *wish;
    const Module *module;
    bool must_store_module;
    Buffer archive;
    Table *table;
} NewTable;

static void try_out(PendingRequest *pending)
{
    NewTable *order = (NewTable *)pending;
    Secret secret;
    Refusal refusal;
    randombytes_buf(&secret, sizeof secret);
    order->table = table_new(order->module, string_field(order->wish, "game"),
                             optional_field(order->wish, "options"), &secret, &refusal);
    if (!order->table || !table_can_start(order->table, &refusal)) {
        pending_request_refuse(pending, 400, "%s", refusal.reason);
        pending->why = refusal_why(&refusal);
    } else if (order->must_store_module) {
        module_pack(order->module, &order->archive);
    }
}

static Ticket write_table(PendingRequest *pending)
{
    const NewTable *order = (NewTable *)pending;
    Token id = token_new_table_id();
    pending->answer = invitations_json(pending->host, pending->site, id.text, order->table, false);
    return create_table(pending->host,
                        (TableCreation){id.text, order->module, buffer_bytes(&order->archive),
                                        order->table,
                                        json_is_true(json_object_get(order->wish, "listed"))});
}

static void note_stored(PendingRequest *pending)
{
    library_note_stored(pending->host->library, ((NewTable *)pending)->module);
}

static void end_creation(PendingRequest *pending)
{
    NewTable *order = (NewTable *)pending;
    table_free(order->table);
    json_decref(order->wish);
    library_return(pending->host->library, order->module);
    buffer_free(&order->archive);
}

static bool is_well_formed(const json_t *wish, Refusal *refusal)
{
    const json_t *game = optional_field(wish, "game"), *options = optional_field(wish, "options");
    if (!string_field(wish, "module"))
        return refuse(refusal, "Name a \"module\".");
    if (game && !json_is_string(game))
        return refuse(refusal, "The \"game\" must be a string.");
    if (options && !json_is_object(options))
        return refuse(refusal, "The \"options\" must be an object.");
    return true;
}

void answer_new_table(const Call *call)
{
    Refusal refusal;
    json_t *wish = parse_object(request_body(call->request), &refusal);
    const Module *module = library_offer(call->host->library, string_field(wish, "module"));
    if (!wish || !is_well_formed(wish, &refusal)) {
        request_fail(call->request, 400, "%s", refusal.reason);
    } else if (!module) {
        request_fail(call->request, 404, "There is no module \"%.64s\".",
                     string_field(wish, "module"));
    } else if (!*call->site) {
        request_fail(call->request, 400, "The Host header is missing or malformed.");
    } else {
        NewTable *order = allocate(1, sizeof *order);
        *order = (NewTable){{.work = try_out,
                             .write = write_table,
                             .settle = note_stored,
                             .end = end_creation,
                             .status = 201},
                            json_incref(wish),
                            module,
                            .must_store_module = !library_is_stored(call->host->library, module)};
        library_borrow(call->host->library, module_hash(module), NULL, &order->module, NULL);
        pending_request_begin(&order->pending, call, &call->host->loader);
    }
    json_decref(wish);
}
