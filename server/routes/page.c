#include "server/routes/page.h"

#include "engine/base/words.h"
#include "server/routes/answers.h"

#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "        \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "

static const char page_policy[] = PAGE_POLICY "frame-ancestors 'none'";
/* A workshop shows every seat in a frame of its own. */
static const char workshop_policy[] = PAGE_POLICY "frame-src 'self'; frame-ancestors 'self'";

static void send_file(const Call *call, const char *name)
{
    Request *request = call->request;
    const PageFile *file = page_files;
    while (file->name && !same(file->name, name))
        file++;
    if (!file->name) {
        request_fail(request, 404, "There is nothing at this address.");
        return;
    }
    request_answer(request, (Answer){.status = request_has_version(request, file->tag) ? 304 : 200,
                                     .type = file->type,
                                     .body = file->content,
                                     .caching = "no-cache",
                                     .policy = call->host->workshop ? workshop_policy : page_policy,
                                     .header_name = "Permissions-Policy",
                                     .header_value = "camera=(self), microphone=(self)",
                                     .tag = file->tag});
}

void answer_page(const Call *call)
{
    send_file(call, "index.html");
}

void answer_page_file(const Call *call)
{
    send_file(call, call->name);
}
