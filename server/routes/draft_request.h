/* A request about one draft. The table of routes has checked its key. */
#pragma once

#include "server/drafts/drafts.h"
#include "server/routes/pending_request.h"

enum {
    MAX_LABEL = 200 /* characters, of a version's label or a draft's title */
};

typedef struct DraftRequest {
    PendingRequest pending;
    /* On a worker, once the draft is read. It sets the answer, or else is false with the draft's
     * refusal. */
    bool (*work)(struct DraftRequest *own);
    bool is_new; /* There is no such draft yet. */
    Draft draft;
    const char *rest; /* what "**" matched */

    /* These are let go after the work, */
    json_t *body; /* see draft_request_body */
    char *scratch;
    /* and these at the end. */
    char *result; /* a scratch file */
    const Module *module;
    Table *table;

    Answer download; /* where it has a place, it is sent in place of JSON */
    Buffer text, gzipped;
} DraftRequest;

/* Begins a copy of `wish`. One that `runs_modtool` waits only for others that do. */
void draft_request_begin(const RouteContext *context, const char *id, DraftRequest wish,
                         bool runs_modtool);
/* Reads the body, which must be an object. */
bool draft_request_body(DraftRequest *own);
/* False unless the query's "base" is the latest revision. */
bool draft_request_is_current(DraftRequest *own);
/* Saves the files, which may be NULL after a refusal, under the query's "label" and "title". It
 * takes them over, and adds the "revision" to the answer. */
bool draft_request_save(DraftRequest *own, json_t *files);
