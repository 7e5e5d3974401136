#include "server/webhook/courier.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/log.h"
#include "server/base/worker.h"
#include "server/webhook/libcurl.h"

enum {
    MAX_WAITING = 1000,
    TIMEOUT_MS = 10000,
};

static const uint64_t retry_ms[] = {1000, 5000, 25000};

typedef struct Parcel {
    STAILQ_ENTRY(Parcel) link;
    char body[];
} Parcel;

struct Courier {
    Job job;
    Worker *worker;
    uv_timer_t pause;
    atomic_bool is_closed;

    STAILQ_HEAD(, Parcel) waiting;
    int waiting_count;
    bool has_overflowed; /* since nothing last waited */

    Parcel *parcel; /* on its way, or to be tried again */
    size_t retries;
    CURLcode result;
    long status;

    Libcurl curl;
    CURL *line;
    struct curl_slist *headers;
};

bool is_web_address(const char *url)
{
    const char *host = strstr(url, "://");
    return (starts_with(url, "http://") || starts_with(url, "https://")) && host[3] != '\0' &&
           !strpbrk(url, " \t\r\n");
}

static void carry(Job *job)
{
    Courier *courier = (Courier *)job;
    courier->curl.easy_setopt(courier->line, CURLOPT_POSTFIELDS, courier->parcel->body);
    courier->result = courier->curl.easy_perform(courier->line);
    courier->curl.easy_getinfo(courier->line, CURLINFO_RESPONSE_CODE, &courier->status);
}

static Parcel *take_oldest(Courier *courier)
{
    Parcel *parcel = STAILQ_FIRST(&courier->waiting);
    STAILQ_REMOVE_HEAD(&courier->waiting, link);
    courier->waiting_count--;
    return parcel;
}

static void set_out(Courier *courier)
{
    if (courier->waiting_count == 0)
        courier->has_overflowed = false;
    if (courier->parcel || courier->waiting_count == 0 || courier->is_closed)
        return;
    courier->parcel = take_oldest(courier);
    courier->retries = 0;
    worker_add(courier->worker, &courier->job);
}

static void try_again(uv_timer_t *pause)
{
    Courier *courier = pause->data;
    worker_add(courier->worker, &courier->job);
}

/* The log does not name the URL, which may hold the receiver's secret. */
static void come_back(Job *job)
{
    Courier *courier = (Courier *)job;
    if (courier->is_closed)
        return;
    long status = courier->status;
    bool is_answered = courier->result == CURLE_OK;
    bool may_pass = !is_answered || status >= 500 || status == 408 || status == 429;
    bool goes_again = may_pass && courier->retries < COUNT_OF(retry_ms);
    const char *sequel = goes_again ? "it will be tried again" : "it is dropped";
    if (!is_answered)
        log_line("a post to the webhook failed (%s); %s",
                 courier->curl.easy_strerror(courier->result), sequel);
    else if (status / 100 != 2)
        log_line("the webhook answered a post with %ld; %s", status, sequel);
    if (goes_again) {
        uv_timer_start(&courier->pause, try_again, retry_ms[courier->retries++], 0);
        return;
    }
    free(courier->parcel);
    courier->parcel = NULL;
    set_out(courier);
}

void courier_post(Courier *courier, Bytes body)
{
    if (courier->waiting_count == MAX_WAITING) {
        free(take_oldest(courier));
        if (!courier->has_overflowed)
            log_line("%d posts wait for the webhook, so the oldest are dropped", MAX_WAITING);
        courier->has_overflowed = true;
    }
    Parcel *parcel = allocate(1, sizeof *parcel + body.size + 1);
    memcpy(parcel->body, body.bytes, body.size);
    STAILQ_INSERT_TAIL(&courier->waiting, parcel, link);
    courier->waiting_count++;
    set_out(courier);
}

static size_t ignore_answer(const char *bytes, size_t size, size_t count, void *context)
{
    (void)bytes, (void)context;
    return size * count;
}

static int should_stop(void *courier, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d)
{
    (void)a, (void)b, (void)c, (void)d;
    return ((Courier *)courier)->is_closed;
}

/* By default libcurl checks certificates and follows no redirect. */
static void prepare_line(Courier *courier, const char *url)
{
    const Libcurl *curl = &courier->curl;
    const char *authorities = getenv("SSL_CERT_FILE");
    CURL *line = courier->line;
    courier->headers = curl->slist_append(NULL, "Content-Type: application/json");
    curl->easy_setopt(line, CURLOPT_URL, url);
    curl->easy_setopt(line, CURLOPT_HTTPHEADER, courier->headers);
    curl->easy_setopt(line, CURLOPT_USERAGENT, "fogtable/" FOGTABLE_VERSION);
    curl->easy_setopt(line, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    curl->easy_setopt(line, CURLOPT_NOSIGNAL, 1L);
    curl->easy_setopt(line, CURLOPT_WRITEFUNCTION, ignore_answer);
    curl->easy_setopt(line, CURLOPT_NOPROGRESS, 0L);
    curl->easy_setopt(line, CURLOPT_XFERINFOFUNCTION, should_stop);
    curl->easy_setopt(line, CURLOPT_XFERINFODATA, courier);
    if (authorities)
        curl->easy_setopt(line, CURLOPT_CAINFO, authorities);
}

Courier *courier_start(uv_loop_t *loop, const char *url, Refusal *refusal)
{
    Libcurl curl;
    CURL *line = libcurl_load(&curl) ? curl.easy_init() : NULL;
    if (!line) {
        refusal_write(refusal, "--webhook needs libcurl, which Debian has as libcurl4");
        return NULL;
    }
    Courier *courier = allocate(1, sizeof *courier);
    courier->job = (Job){.work = carry, .finish = come_back};
    courier->curl = curl;
    courier->line = line;
    prepare_line(courier, url);
    STAILQ_INIT(&courier->waiting);
    courier->worker = worker_start(loop);
    uv_timer_init(loop, &courier->pause);
    courier->pause.data = courier;
    return courier;
}

void courier_close(Courier *courier)
{
    if (!courier)
        return;
    courier->is_closed = true;
    uv_timer_stop(&courier->pause);
}

static void free_courier(uv_handle_t *pause)
{
    free(pause->data);
}

void courier_free(Courier *courier)
{
    if (!courier)
        return;
    worker_stop(courier->worker);
    while (courier->waiting_count > 0)
        free(take_oldest(courier));
    free(courier->parcel);
    courier->curl.easy_cleanup(courier->line);
    courier->curl.slist_free_all(courier->headers);
    uv_close((uv_handle_t *)&courier->pause, free_courier);
}
