#include "server/base/worker.h"

#include <stdbool.h>
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/base/out_of_memory.h"

typedef struct Queue {
    Job *first, *last;
} Queue;

struct Worker {
    uv_thread_t thread;
    uv_async_t bell;
    int backlog;

    uv_mutex_t lock; /* guards what follows */
    uv_cond_t wake;
    Queue waiting, done;
    bool stopping;
};

static void push(Queue *queue, Job *job)
{
    job->next = NULL;
    if (queue->first)
        queue->last->next = job;
    else
        queue->first = job;
    queue->last = job;
}

static Job *pop(Queue *queue)
{
    Job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

/* Blocks until there is a job. NULL means stop. */
static Job *next_job(Worker *worker)
{
    uv_mutex_lock(&worker->lock);
    while (!worker->waiting.first && !worker->stopping)
        uv_cond_wait(&worker->wake, &worker->lock);
    Job *job = pop(&worker->waiting);
    uv_mutex_unlock(&worker->lock);
    return job;
}

static void do_jobs(void *argument)
{
    Worker *worker = argument;
    for (Job *job; (job = next_job(worker));) {
        job->work(job);
        uv_mutex_lock(&worker->lock);
        push(&worker->done, job);
        uv_mutex_unlock(&worker->lock);
        uv_async_send(&worker->bell);
    }
}

static void finish_jobs(uv_async_t *bell)
{
    Worker *worker = bell->data;
    uv_mutex_lock(&worker->lock);
    Queue done = worker->done;
    worker->done = (Queue){0};
    uv_mutex_unlock(&worker->lock);

    for (Job *job; (job = pop(&done));) {
        if (--worker->backlog == 0)
            uv_unref((uv_handle_t *)bell);
        job->finish(job);
    }
}

Worker *worker_start(uv_loop_t *loop)
{
    Worker *worker = allocate(1, sizeof *worker);
    worker->bell.data = worker;
    if (uv_mutex_init(&worker->lock) || uv_cond_init(&worker->wake) ||
        uv_async_init(loop, &worker->bell, finish_jobs) ||
        uv_thread_create(&worker->thread, do_jobs, worker))
        out_of_memory();
    uv_unref((uv_handle_t *)&worker->bell);
    return worker;
}

void worker_add(Worker *worker, Job *job)
{
    worker->backlog++;
    uv_ref((uv_handle_t *)&worker->bell);
    uv_mutex_lock(&worker->lock);
    push(&worker->waiting, job);
    uv_mutex_unlock(&worker->lock);
    uv_cond_signal(&worker->wake);
}

int worker_backlog(const Worker *worker)
{
    return worker->backlog;
}

static void free_worker(uv_handle_t *bell)
{
    free(bell->data);
}

void worker_stop(Worker *worker)
{
    uv_mutex_lock(&worker->lock);
    worker->stopping = true;
    uv_mutex_unlock(&worker->lock);
    uv_cond_signal(&worker->wake);
    uv_thread_join(&worker->thread);
    uv_cond_destroy(&worker->wake);
    uv_mutex_destroy(&worker->lock);
    uv_close((uv_handle_t *)&worker->bell, free_worker);
}
