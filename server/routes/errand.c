#include "server/routes/errand.h"

#include <stdlib.h>

#include "engine/base/memory.h"

void errand_refuse(Errand *errand, int status, const char *format, ...)
{
    errand->status = status;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&errand->complaint, format, arguments);
    va_end(arguments);
}

static void conclude(Waiter *waiter, bool is_committed)
{
    Errand *errand = (Errand *)waiter;
    if (!is_committed)
        errand_refuse(errand, 503, "The server could not save that. Try again.");
    errand->host->decrees += errand->is_decree;
    if (errand->settle && errand->status < 400)
        errand->settle(errand);
    if (errand->status >= 400)
        request_fail(errand->request, errand->status, "%s", buffer_string(&errand->complaint));
    else if (errand->answer)
        request_answer_json(errand->request, errand->status, json_incref(errand->answer));
    if (errand->end)
        errand->end(errand);
    json_decref(errand->answer);
    buffer_free(&errand->complaint);
    free(errand->site);
    free(errand);
}

static void work(Job *job)
{
    Errand *errand = (Errand *)job;
    errand->work(errand);
}

static void write_down(Job *job)
{
    Errand *errand = (Errand *)job;
    Ticket ticket = errand->write && errand->status < 400 ? errand->write(errand) : 0;
    errand->waiter = (Waiter){.resume = conclude};
    journal_await(errand->host->journal, ticket, &errand->waiter);
}

void errand_begin(Errand *errand, const Call *call, const Clerk *clerk)
{
    errand->job = (Job){.work = work, .finish = write_down};
    errand->request = call->request;
    errand->host = call->host;
    errand->store = clerk->store;
    errand->site = copy_string(call->site);
    if (errand->work)
        worker_add(clerk->worker, &errand->job);
    else
        write_down(&errand->job);
}
