/* Making a table from a save. A sealed one waits in a vault until every seat has brought its code.
 */
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/save/save.h"
#include "engine/save/seal.h"
#include "server/base/json.h"
#include "server/host/create_table.h"
#include "server/routes/pending_request.h"
#include "server/store/folder.h"

enum {
    MAX_VAULTS = 16,
    MAX_VAULTED_SIZE = MAX_SEALED_SIZE, /* in memory */
    MAX_VAULTED_MODULES = 1 << 30,      /* on disk */
    ENTRIES_A_COMMIT = 1000,            /* since the actions of other tables wait for it */
    VAULT_MS = 24 * 3600 * 1000,
};

static const char FILE_NAME[] = "The save";

typedef struct Vault {
    Token id;
    Seal *seal; /* NULL while the vault is free */
    uint64_t until;
    char *packed; /* a scratch file, if the module came beside the sealed part */
    size_t packed_size;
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
    Token vault_id, table_id;
    Blob file;    /* the open save */
    char *packed; /* a scratch file for its module */
    const Module *module;
    Table *table;
    Arena arena; /* owns what the entries point to */
    EntryRecord *entries;
    int count, capacity, written;
} Load;

Vaults *vaults_new(void)
{
    return allocate(1, sizeof(Vaults));
}

static void clear_vault(Vault *vault)
{
    seal_free(vault->seal);
    scratch_remove(vault->packed);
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

static void complain_of_server(Load *load, const Refusal *trouble)
{
    pending_request_refuse(&load->pending, 503, "The server could not load that: %s.",
                           trouble->reason);
}

static bool extract_module(Load *load, Blob file, Report *report)
{
    const FileStore *files = load->pending.host->files;
    Refusal trouble;
    load->packed = file_store_scratch(files);
    if (file_store_has_room(files, blob_size(file), &trouble))
        return save_extract_module(FILE_NAME, file, load->packed, report);
    complain_of_server(load, &trouble);
    return false;
}

static void borrow_module(Load *load, const char *id, const char *hash, Report *report)
{
    Refusal trouble;
    if (!library_borrow(load->pending.host->library, hash ? hash : "", load->pending.store,
                        &load->module, &trouble))
        complain_of_server(load, &trouble);
    else if (!load->module)
        report_error(report, FILE_NAME, 0,
                     "it does not hold its module, and this server lacks that version of "
                     "\"%.64s\"; add the module here first, or save the table with it",
                     id ? id : "");
}

static const Module *supply_module(void *context, const char *id, const char *hash, Report *report)
{
    Load *load = context;
    bool is_beside = load->vault && load->vault->packed_size > 0;
    if (!is_beside && !extract_module(load, load->file, report))
        return NULL;
    Blob packed = {.place = is_beside ? load->vault->packed : load->packed};
    Refusal trouble = {0};
    if (blob_size(packed) == 0)
        borrow_module(load, id, hash, report);
    else
        load->module =
            library_read(load->pending.host->library, "module.fogmod", &packed, report, &trouble);
    if (*trouble.reason)
        complain_of_server(load, &trouble);
    return load->module;
}

/* Its players should learn of a missing module before they have all brought their codes. */
static void receive_sealed(Load *load, Report *report)
{
    const json_t *module = seal_module(load->seal);
    TokenHash digest = token_hash(digest_of_blob(load->file).text);
    load->vault_id = token_derived(&digest, TABLE_ID_LENGTH, "vault");
    if (module && extract_module(load, load->file, report) &&
        blob_size((Blob){.place = load->packed}) == 0)
        borrow_module(load, string_field(module, "id"), string_field(module, "hash"), report);
}

static void read_file(PendingRequest *pending)
{
    Load *load = (Load *)pending;
    Report report = {0};
    Refusal trouble;
    Buffer unsealed = {0};
    if (load->vault && !seal_break(load->vault->seal, &unsealed))
        report_error(&report, FILE_NAME, 0, "it has been changed since it was sealed");
    load->file =
        load->vault ? (Blob){.bytes = buffer_bytes(&unsealed)} : request_upload(pending->request);
    load->seal = load->vault ? NULL : seal_read(FILE_NAME, load->file, &report);

    if (load->seal)
        receive_sealed(load, &report);
    else if (report.errors == 0)
        load->table = save_load(FILE_NAME, load->file, supply_module, take_entry, load, &report);
    if (load->table &&
        !library_store(pending->host->library, load->module, pending->store, &trouble))
        complain_of_server(load, &trouble);
    if (report.errors > 0 && pending->status < 400)
        pending_request_refuse(pending, 400, "%.2000s", report.text.bytes);
    report_free(&report);
    buffer_free(&unsealed);
}

/* Those that have waited longest give way: their players still have their files. */
static Vault *spare_vault(Vaults *vaults, size_t size, size_t packed_size)
{
    for (;;) {
        Vault *vacant = NULL, *oldest = NULL;
        size_t total = size, packed_total = packed_size;
        for (Vault *vault = vaults->items; vault < vaults->items + MAX_VAULTS; vault++) {
            total += vault->seal ? seal_size(vault->seal) : 0;
            packed_total += vault->packed_size;
            if (!vault->seal)
                vacant = vault;
            else if (!vault->is_opening && (!oldest || vault->until < oldest->until))
                oldest = vault;
        }
        if (vacant && total <= MAX_VAULTED_SIZE && packed_total <= MAX_VAULTED_MODULES)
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
    size_t packed_size = blob_size((Blob){.place = load->packed});
    if (!vault && (vault = spare_vault(load->vaults, seal_size(load->seal), packed_size))) {
        *vault = (Vault){load->vault_id, load->seal, .until = uv_now(host->loop) + VAULT_MS,
                         .packed = load->packed, .packed_size = packed_size};
        load->packed = NULL;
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
    Host *host = pending->host;
    const char *id = load->table_id.text;
    Ticket ticket = 0;
    if (!*id) {
        load->table_id = token_new_table_id();
        ticket = create_table(host, (TableCreation){id, load->table, false});
        pending->answer = invitations_json(host, pending->site, id, load->table, true);
    }
    for (int i = 0; i < ENTRIES_A_COMMIT && load->written < load->count; i++)
        ticket = journal_write(host->journal,
                               (Record){RECORD_ENTRY, id, .entry = load->entries[load->written++]});
    pending->has_more = load->written < load->count;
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
    library_return(pending->host->library, load->module);
    scratch_remove(load->packed);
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
    pending_request_begin(&load->pending, call, &call->host->exporters);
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
