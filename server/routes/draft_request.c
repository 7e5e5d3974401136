#include "server/routes/draft_request.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "server/base/gzip.h"
#include "server/base/json.h"
#include "server/store/folder.h"

enum {
    MAX_WAITING_TOOLS = 32,
    LEAST_TO_COMPRESS = 4096,
    MAX_JSON_SIZE = 32 << 20,
};

static void work(PendingRequest *pending)
{
    DraftRequest *own = (DraftRequest *)pending;
    Draft *draft = &own->draft;
    draft->store = pending->store;
    bool is_done =
        (own->is_new ||
         (draft_open(draft) &&
          (draft->count > 0 || draft_refuse(draft, 404, "This draft has been erased.")))) &&
        own->work(own);
    if (!is_done) {
        pending_request_refuse(pending, draft->status, "%s",
                               own->text.size > 0 ? own->text.bytes : draft->refusal.reason);
    } else if (!pending->write) {
        buffer_add_json(&own->text, pending->answer);
        if (own->text.size >= LEAST_TO_COMPRESS)
            gzip_add(buffer_bytes(&own->text), &own->gzipped);
        json_decref(pending->answer);
        pending->answer = NULL;
    }
    /* Thousands of files would hold up the loop. */
    scratch_remove(own->scratch);
    json_decref(own->body);
}

static void settle(PendingRequest *pending)
{
    const DraftRequest *own = (DraftRequest *)pending;
    if (own->module && !own->is_new)
        drafts_note_preview(own->draft.drafts, own->draft.id, module_hash(own->module));
    if (own->download.place)
        request_answer(pending->request, own->download);
    else if (!pending->answer)
        request_answer(pending->request,
                       (Answer){pending->status, "application/json", buffer_bytes(&own->text),
                                .gzipped = buffer_bytes(&own->gzipped)});
}

static void end(PendingRequest *pending)
{
    DraftRequest *own = (DraftRequest *)pending;
    table_free(own->table);
    library_return(pending->host->library, own->module);
    scratch_remove(own->result);
    buffer_free(&own->text);
    buffer_free(&own->gzipped);
    draft_free(&own->draft);
}

void draft_request_begin(const RouteContext *context, const char *id, DraftRequest wish,
                         bool runs_modtool)
{
    Host *host = context->host;
    StorePool *pool = runs_modtool ? &context->drafts->tools : &host->readers;
    if (runs_modtool &&
        ((pool->count == 0 && !store_pool_open(pool, host->loop, host->journal_store)) ||
         store_pool_backlog(pool) >= MAX_WAITING_TOOLS)) {
        request_fail(context->request, 503, "The server is busy with other drafts. Try again.");
        json_decref(wish.pending.answer);
        json_decref(wish.body);
        return;
    }
    DraftRequest *own = allocate(1, sizeof *own);
    *own = wish;
    own->draft.drafts = context->drafts;
    own->draft.id = arena_string(&own->draft.arena, id);
    own->rest = arena_string(&own->draft.arena, wish.rest ? wish.rest : context->rest);
    PendingRequest *pending = &own->pending;
    pending->work = work;
    pending->settle = settle;
    pending->end = end;
    pending->status = pending->status ? pending->status : 200;
    pending->answer = pending->answer ? pending->answer : json_object();
    pending_request_begin(pending, context, pool);
}

bool draft_request_body(DraftRequest *own)
{
    Blob upload = request_upload(own->pending.request);
    Buffer text = {0};
    Refusal *refusal = &own->draft.refusal;
    if (!upload.place || disk_read(upload.place, MAX_JSON_SIZE, &text, refusal))
        own->body = parse_object(upload.place ? buffer_bytes(&text) : upload.bytes, refusal);
    buffer_free(&text);
    own->draft.status = 400;
    return own->body;
}

bool draft_request_is_current(DraftRequest *own)
{
    const char *given = request_query(own->pending.request, "base", 0);
    int base = 0;
    if (!given || !parse_int(given, &base))
        return draft_refuse(&own->draft, 400, "Name the revision that this changes, as \"base\".");
    return base == draft_revision(&own->draft) ||
           draft_refuse(&own->draft, 409, "The draft has been changed elsewhere.");
}

static const char *words_in_query(DraftRequest *own, const char *name)
{
    const char *given = request_query(own->pending.request, name, 0);
    if (!given || !is_one_line(given, MAX_LABEL))
        return NULL;
    char *words = arena_string(&own->draft.arena, given);
    utf8_mend(words);
    return words;
}

bool draft_request_save(DraftRequest *own, json_t *files)
{
    const char *label = words_in_query(own, "label");
    bool is_saved =
        files && draft_save(&own->draft, files, label ? label : "", words_in_query(own, "title"));
    put_int(own->pending.answer, "revision", draft_revision(&own->draft));
    json_decref(files);
    return is_saved;
}
