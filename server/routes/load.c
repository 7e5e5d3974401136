/* Making a table from a save. A sealed one waits in a vault until every seat has brought its code.
 */
#include <sodium.h>
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/save/save.h"
#include "engine/save/seal.h"
#include "server/base/json.h"
#include "server/host/create_table.h"
#include "server/routes/pending_request.h"

enum {
    MAX_VAULTS = 16,
    MAX_VAULTED_SIZE = 256 << 20,
    VAULT_MS = 24 * 3600 * 1000,
};

static const char FILE_NAME[] = "The save";

typedef struct Vault {
    Token id;
    Seal *seal; /* NULL while the vault is free */
    uint64_t until;
    size_t size;
    bool is_opening;
    json_t *invitations; /* once its table is there */
} Vault;

struct Vaults {
    Vault items[MAX_VAULTS];
};

typedef struct Load {
    PendingRequest pending;
    Vaults *vaults;
    Vault *vault;     /* that is being opened, or NULL for an upload */
    const char *seat; /* of whoever opens it */
    Seal *seal;       /* of an upload */
    Token vault_id;
    Module *module;
    Table *table;
    Buffer archive;
    Arena arena; /* owns what the entries point to */
    EntryRecord *entries;
    int count, capacity;
} Load;

Vaults *vaults_new(void)
{
    return allocate(1, sizeof(Vaults));
}

static void clear_vault(Vault *vault)
{
    seal_free(vault->seal);
    json_decref(vault->invitations);
    *vault = (Vault){0};
}

void vaults_free(Vaults *vaults)
{
    for (int i = 0; i < MAX_VAULTS; i++)
        clear_vault(&vaults->items[i]);
    free(vaults);
}

static Vault *find_vault(Vaults *vaults, const Host *host, const char *id)
{
    Vault *found = NULL;
    for (Vault *vault = vaults->items; vault < vaults->items + MAX_VAULTS; vault++) {
        if (vault->until < uv_now(host->loop) && !vault->is_opening)
            clear_vault(vault);
        if (vault->seal && same(vault->id.text, id))
            found = vault;
    }
    return found;
}

static json_t *describe_vault(const Vault *vault, const char *seat)
{
    json_t *description = seal_describe(vault->seal);
    put_string(description, "vault", vault->id.text);
    put_string(description, "seat", seat);
    return description;
}

static json_t *way_in(const Vault *vault, const char *seat)
{
    const json_t *invitation = json_object_get(json_object_get(vault->invitations, "seats"), seat);
    return json_pack("{ss ss ss?}", "id", string_field(vault->invitations, "id"), "seat", seat,
                     "invite", string_field(invitation, "invite"));
}

static void take_entry(void *context, Seat seat, Bytes action, Bytes events)
{
    Load *load = context;
    load->entries = make_room(load->entries, &load->capacity, load->count + 1, sizeof(EntryRecord));
    load->entries[load->count] =
        (EntryRecord){load->count + 1, seat,
                      .action = {arena_copy(&load->arena, action.bytes, action.size), action.size},
                      .events = {arena_copy(&load->arena, events.bytes, events.size), events.size}};
    load->count++;
}

static void read_file(PendingRequest *pending)
{
    Load *load = (Load *)pending;
    Bytes file = request_body(pending->request);
    Report report = {0};
    Buffer unsealed = {0};
    if (!load->vault)
        load->seal = seal_read(FILE_NAME, file, &report);
    else if (!seal_break(load->vault->seal, &unsealed))
        report_error(&report, FILE_NAME, 0, "it has been changed since it was sealed");

    if (load->seal) {
        TokenHash digest;
        crypto_generichash(digest.bytes, sizeof digest.bytes, (const unsigned char *)file.bytes,
                           file.size, NULL, 0);
        load->vault_id = token_derived(&digest, TABLE_ID_LENGTH, "vault");
    } else if (report.errors == 0) {
        load->table = save_load(FILE_NAME, load->vault ? buffer_bytes(&unsealed) : file, take_entry,
                                load, &load->module, &report);
    }
    if (load->table)
        module_pack(load->module, &load->archive);
    if (report.errors > 0)
        pending_request_refuse(pending, 400, "%.2000s", report.text.bytes);
    report_free(&report);
    buffer_free(&unsealed);
}

/* Those that have waited longest give way: their players still have their files. */
static Vault *spare_vault(Vaults *vaults, size_t size)
{
    for (;;) {
        Vault *vacant = NULL, *oldest = NULL;
        size_t total = size;
        for (Vault *vault = vaults->items; vault < vaults->items + MAX_VAULTS; vault++) {
            total += vault->size;
            if (!vault->seal)
                vacant = vault;
            else if (!vault->is_opening && (!oldest || vault->until < oldest->until))
                oldest = vault;
        }
        if (vacant && total <= MAX_VAULTED_SIZE)
            return vacant;
        if (!oldest)
            return NULL;
        clear_vault(oldest);
    }
}

static void put_in_vault(Load *load)
{
    const Host *host = load->pending.host;
    Vault *vault = find_vault(load->vaults, host, load->vault_id.text);
    size_t size = request_body(load->pending.request).size;
    if (!vault && (vault = spare_vault(load->vaults, size))) {
        *vault = (Vault){load->vault_id, load->seal, .until = uv_now(host->loop) + VAULT_MS,
                         .size = size};
        load->seal = NULL;
    }
    if (!vault) {
        pending_request_refuse(&load->pending, 503, "The server is busy loading saves. Try again.");
        return;
    }
    load->pending.status = 202;
    load->pending.answer = describe_vault(vault, NULL);
}

static Ticket write_table(PendingRequest *pending)
{
    Load *load = (Load *)pending;
    if (load->seal) {
        put_in_vault(load);
        return 0;
    }
    Token id = token_new_table_id();
    Ticket ticket = create_table(
        pending->host,
        (TableCreation){id.text, load->module, buffer_bytes(&load->archive), load->table, false});
    for (int i = 0; i < load->count; i++)
        journal_write(pending->host->journal,
                      (Record){RECORD_ENTRY, id.text, .entry = load->entries[i]});
    pending->answer = invitations_json(pending->host, pending->site, id.text, load->table, true);
    return ticket;
}

static void open_vault(PendingRequest *pending)
{
    Load *load = (Load *)pending;
    load->vault->invitations = pending->answer;
    pending->answer = way_in(load->vault, load->seat);
}

static void end_load(PendingRequest *pending)
{
    Load *load = (Load *)pending;
    if (load->vault)
        load->vault->is_opening = false;
    seal_free(load->seal);
    table_free(load->table);
    module_free(load->module);
    buffer_free(&load->archive);
    arena_free(&load->arena);
    free(load->entries);
}

static void begin_load(const Call *call, Vault *vault, const char *seat)
{
    Load *load = allocate(1, sizeof *load);
    *load = (Load){{.work = read_file,
                    .write = write_table,
                    .settle = vault ? open_vault : NULL,
                    .end = end_load,
                    .status = 201},
                   call->vaults,
                   vault,
                   .seat = seat};
    pending_request_begin(&load->pending, call, &call->host->exporter);
}

void answer_load(const Call *call)
{
    begin_load(call, NULL, NULL);
}

static Vault *vault_called(const Call *call)
{
    Vault *vault = find_vault(call->vaults, call->host, call->name);
    if (!vault)
        request_fail(call->request, 404,
                     "This save is no longer waiting here. Load its file again.");
    return vault;
}

void answer_vault(const Call *call)
{
    const Vault *vault = vault_called(call);
    if (vault)
        request_answer_json(call->request, 200, describe_vault(vault, NULL));
}

void answer_vault_code(const Call *call)
{
    Vault *vault = vault_called(call);
    json_t *body = vault ? body_of(call->request) : NULL;
    if (!body)
        return;
    const char *code = string_field(body, "code"),
               *seat = code ? seal_turn_key(vault->seal, code) : NULL;
    json_decref(body);
    if (!seat) {
        request_fail(call->request, 403,
                     "That is not the code of a seat in this save. Check it letter by letter.");
    } else if (vault->invitations) {
        request_answer_json(call->request, 201, way_in(vault, seat));
    } else if (vault->is_opening || !seal_is_unlocked(vault->seal)) {
        request_answer_json(call->request, 202, describe_vault(vault, seat));
    } else {
        vault->is_opening = true;
        begin_load(call, vault, seat);
    }
}
