/* A module's public files, by the module's hash. */
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/faces/assets.h"
#include "engine/view/view.h"
#include "server/base/log.h"
#include "server/routes/answers.h"

/* Modules come from strangers: a picture opened on its own runs nothing and loads nothing. */
static const char module_policy[] =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

static const char *add_file(const Module *module, const char *path, Buffer *content)
{
    if (!same(path, "looks.json"))
        return module_asset(module, path, content);
    json_t *looks = view_new_looks(module);
    char *text = json_dumps(looks, JSON_COMPACT);
    buffer_add_string(content, text);
    free(text);
    json_decref(looks);
    return "application/json";
}

/* Returns the module, which is borrowed or NULL. */
static void send_file(Request *request, Library *library, const Module *module, const char *path)
{
    Buffer content = {0};
    const char *type = module ? add_file(module, path, &content) : NULL;
    if (type)
        request_answer(request, (Answer){200, type, buffer_bytes(&content),
                                         .caching = "public, max-age=31536000, immutable",
                                         .policy = module_policy});
    else
        request_fail(request, 404, "No module has such a file.");
    buffer_free(&content);
    library_return(library, module);
}

/* A request for a module that is not in memory. */
typedef struct Search {
    Job job;
    Request *request;
    Host *host;
    char *hash, *path;
    const Module *module;
    bool was_read;
    Refusal failure;
} Search;

static void search_store(Job *job)
{
    Search *search = (Search *)job;
    const Host *host = search->host;
    search->was_read = library_borrow(host->library, search->hash, host->loader.store,
                                      &search->module, &search->failure);
}

static void finish_search(Job *job)
{
    Search *search = (Search *)job;
    if (search->was_read) {
        send_file(search->request, search->host->library, search->module, search->path);
    } else {
        log_line("cannot read a stored module: %s", search->failure.reason);
        request_fail(search->request, 503, "The server cannot read that module now.");
    }
    free(search->hash);
    free(search->path);
    free(search);
}

void answer_module_file(const Call *call)
{
    const Module *module = NULL;
    library_borrow(call->host->library, call->name, NULL, &module, NULL);
    if (module) {
        send_file(call->request, call->host->library, module, call->rest);
        return;
    }
    Search *search = allocate(1, sizeof *search);
    *search = (Search){.job = {.work = search_store, .finish = finish_search},
                       .request = call->request,
                       .host = call->host,
                       .hash = copy_string(call->name),
                       .path = copy_string(call->rest)};
    worker_add(call->host->loader.worker, &search->job);
}
