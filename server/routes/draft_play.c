/* A draft as a module: its preview, and its test tables. The server reads only what modtool has
 * passed. */
#include <sodium.h>

#include "engine/action/rehearsal.h"
#include "engine/base/json.h"
#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/host/create_table.h"
#include "server/host/mistakes.h"
#include "server/routes/draft_tools.h"

static const char *version_hash(const Draft *draft)
{
    return draft->versions[draft->count - 1].files_hash;
}

/* The files are in the file store already. NULL where they are not all that the module needs, as
 * when it extends another. */
static const Module *read_version(DraftRequest *own, bool is_for_table)
{
    Library *library = own->pending.host->library;
    Draft *draft = &own->draft;
    json_t *files = draft_files(draft, draft_revision(draft));
    const Module *module =
        !files         ? NULL
        : is_for_table ? library_read_list(library, "module", files)
                       : library_borrow_list(library, version_hash(draft), files, draft->store);
    json_decref(files);
    return module;
}

/* False, with "errors" in the answer, unless the request then has its module. */
static bool read_module(DraftRequest *own, const char *folder, bool is_for_table)
{
    const char *game = string_field(own->body, "game");
    bool is_packed = json_is_true(json_object_get(own->body, "packed")),
         is_narrowed = game && !json_is_true(json_object_get(own->body, "thorough"));
    const char *const check[] = {"check", folder, is_narrowed ? "--game" : NULL, game, NULL},
                      *const pack[] = {"pack", folder, "-o", "result", NULL};
    if (!draft_tool_run(own, is_packed ? pack : check, folder))
        return false;
    /* What modtool has passed of a workshop is its folder, and no version. */
    if (!is_packed && !own->draft.drafts->folder && (own->module = read_version(own, is_for_table)))
        return true;
    Report report = {0};
    const Blob archive = {.place = draft_tool_place(own, "result")};
    own->module = library_read(own->pending.host->library, folder, is_packed ? &archive : NULL,
                               &report, &(Refusal){0});
    if (!own->module)
        json_object_set_new(own->pending.answer, "errors",
                            list_mistakes(buffer_string(&report.text), "error", folder));
    report_free(&report);
    return own->module;
}

static bool store_module(DraftRequest *own)
{
    return library_store(own->pending.host->library, own->module, own->pending.store,
                         &own->draft.refusal) ||
           draft_refuse(&own->draft, 503, "The server could not save that. Try again.");
}

static bool preview(DraftRequest *own)
{
    json_t *answer = own->pending.answer;
    const char *folder = draft_request_body(own) ? draft_tool_folder(own) : NULL;
    Refusal refusal;
    put_int(answer, "revision", draft_revision(&own->draft));
    if (!folder || !read_module(own, folder, false))
        return folder;
    if (!draft_preview(own->module, string_field(own->body, "game"),
                       optional_field(own->body, "options"), answer, &refusal))
        json_array_append_new(json_object_get(answer, "errors"),
                              json_pack("{ss ss}", "file", "module.xml", "text", refusal.reason));
    /* Another server may be asked for its pictures. */
    return !store_holds_files(own->pending.store) ||
           same(module_hash(own->module), version_hash(&own->draft)) || store_module(own);
}

void answer_draft_preview(const RouteContext *context)
{
    draft_request_begin(context, context->name, (DraftRequest){.work = preview}, true);
}

static bool try_table(DraftRequest *own)
{
    const char *folder = draft_request_body(own) ? draft_tool_folder(own) : NULL;
    if (!folder || !(read_module(own, folder, true) || draft_tool_refuse(own)))
        return false;
    Secret secret;
    randombytes_buf(&secret, sizeof secret);
    own->draft.status = 400;
    own->table = table_new(own->module, string_field(own->body, "game"),
                           optional_field(own->body, "options"), &secret, &own->draft.refusal);
    return own->table && table_can_start(own->table, &own->draft.refusal) && store_module(own);
}

static Ticket write_table(PendingRequest *pending)
{
    const Table *table = ((DraftRequest *)pending)->table;
    Token id = token_new_table_id();
    json_decref(pending->answer);
    pending->answer = invitations_json(pending->host, pending->base_url, id.text, table, false);
    return create_table(pending->host, (TableCreation){id.text, table, false});
}

void answer_draft_table(const RouteContext *context)
{
    draft_request_begin(context, context->name,
                        (DraftRequest){{.write = write_table, .status = 201}, .work = try_table},
                        true);
}
