/* Whether the server runs, and whether it can commit. */
#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/routes/answers.h"

void answer_health(const RouteContext *context)
{
    request_answer_json(
        context->request, 200,
        json_pack("{ss si}", "status", "ok", "open_tables", context->host->table_count));
}

typedef struct ReadinessCheck {
    Waiter waiter;
    Request *request;
} ReadinessCheck;

static void end_check(Waiter *waiter, bool is_ready)
{
    Request *request = ((ReadinessCheck *)waiter)->request;
    free(waiter);
    if (is_ready)
        request_answer_json(request, 200, json_pack("{ss}", "status", "ready"));
    else
        request_fail(request, 503, "The server cannot save anything now. Its log says why.");
}

void answer_readiness(const RouteContext *context)
{
    ReadinessCheck *check = allocate(1, sizeof *check);
    *check = (ReadinessCheck){{.resume = end_check}, context->request};
    journal_check(context->host->journal, &check->waiter);
}
