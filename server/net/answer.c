#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "server/base/counters.h"
#include "server/base/json.h"
#include "server/base/platform.h"
#include "server/net/exchange.h"

enum {
    STALL_SECONDS = 60
};

static const char *status_text(int status)
{
    static const struct {
        int status;
        const char *text;
    } texts[] = {
        {200, "OK"},
        {201, "Created"},
        {202, "Accepted"},
        {206, "Partial Content"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {409, "Conflict"},
        {413, "Content Too Large"},
        {416, "Range Not Satisfiable"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i].status == status)
            return texts[i].text;
    return "";
}

static void add_header(Buffer *output, const char *name, const char *value)
{
    if (value)
        buffer_format(output, "%s: %s\r\n", name, value);
}

/* The part of a body that is sent. */
typedef struct Span {
    size_t start, end, whole;
    bool is_gzipped;
} Span;

static Span all_of(size_t size)
{
    return (Span){.end = size, .whole = size};
}

/* Returns the status. Several ranges, or a malformed one, get the whole body. */
static int narrow(Span *span, const char *range)
{
    static const char digits[] = "0123456789";
    if (!starts_with(range, "bytes="))
        return 200;
    const char *first = range + strlen("bytes="), *dash = first + strspn(first, digits);
    if (*dash != '-' || dash[1 + strspn(dash + 1, digits)] || (dash == first && !dash[1]))
        return 200;
    size_t start = strtoull(first, NULL, 10),
           last = dash[1] ? strtoull(dash + 1, NULL, 10) : SIZE_MAX;
    if (dash == first) { /* the last so many bytes */
        start = last < span->whole ? span->whole - last : 0;
        last = SIZE_MAX;
    }
    if (last < start)
        return 200;
    span->start = start < span->whole ? start : span->whole;
    span->end = last < span->whole ? last + 1 : span->whole;
    return span->start < span->end ? 206 : 416;
}

static void add_headers(Buffer *output, const Answer *answer, Span span, bool is_last)
{
    buffer_format(output, "HTTP/1.1 %d %s\r\n", answer->status, status_text(answer->status));
    if (answer->status != 304) {
        add_header(output, "Content-Type", answer->type);
        buffer_format(output, "Content-Length: %zu\r\n", span.end - span.start);
        add_header(output, "Content-Encoding", span.is_gzipped ? "gzip" : NULL);
    }
    if (answer->status == 206)
        buffer_format(output, "Content-Range: bytes %zu-%zu/%zu\r\n", span.start, span.end - 1,
                      span.whole);
    if (answer->status == 416)
        buffer_format(output, "Content-Range: bytes */%zu\r\n", span.whole);
    add_header(output, "Accept-Ranges", answer->has_ranges ? "bytes" : NULL);
    add_header(output, "Vary", answer->gzipped.size > 0 ? "Accept-Encoding" : NULL);
    add_header(output, "Cache-Control", answer->caching ? answer->caching : "no-store");
    add_header(output, "Content-Security-Policy",
               answer->policy ? answer->policy : "default-src 'none'; sandbox");
    add_header(output, "X-Content-Type-Options", "nosniff");
    add_header(output, "Referrer-Policy", "no-referrer");
    add_header(output, "ETag", answer->tag);
    add_header(output, "Fogtable-Warnings", answer->warnings);
    add_header(output, answer->header_name, answer->header_value);
    add_header(output, "Connection", is_last ? "close" : NULL);
    buffer_add_string(output, "\r\n");
}

void turn_away(int descriptor, int limit)
{
    Buffer body = {0}, output = {0};
    buffer_format(&body, "{\"error\":\"" TOO_MANY_CONNECTIONS "\"}", limit);
    add_headers(&output, &(Answer){429, .type = "application/json"}, all_of(body.size), true);
    buffer_add(&output, body.bytes, body.size);
    char unread[4096]; /* Closing on unread bytes would reset the connection. */
    (void)recv(descriptor, unread, sizeof unread, 0);
    (void)send(descriptor, output.bytes, output.size, 0);
    close(descriptor);
    buffer_free(&body);
    buffer_free(&output);
}

void request_put_off(Request *request)
{
    request_fail(request, 503, "The server is busy with other large files. Try again in a moment.");
}

/* False after failing the request. */
static bool open_file(Request *request, const char *place, Span *span)
{
    struct stat facts;
    int file = open(place, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && fstat(file, &facts) == 0) {
        platform_will_read_through(file);
        request->file = file;
        *span = all_of((size_t)facts.st_size);
        return true;
    }
    if (file >= 0)
        close(file);
    request_fail(request, 503, "The server cannot read that file now.");
    return false;
}

void request_answer(Request *request, Answer answer)
{
    if (!request->connection) {
        request_free(request);
        return;
    }
    const char *range = answer.has_ranges && answer.status == 200 ? request->range : NULL;
    bool is_gzipped = answer.gzipped.size > 0 && request->takes_gzip && !range;
    Bytes body = is_gzipped ? answer.gzipped : answer.body;
    Span span = {.end = body.size, .whole = body.size, .is_gzipped = is_gzipped};
    if (answer.place && !open_file(request, answer.place, &span))
        return;
    if (range)
        answer.status = narrow(&span, range);
    size_t size = request->is_head || answer.status == 304 ? 0 : span.end - span.start,
           held = !answer.place || answer.is_temporary ? size : 0;
    if (request->method == METHOD_GET && held > SMALL_TRANSFER &&
        account_is_short(request->account, 0)) {
        request_put_off(request);
        return;
    }
    request->stage = STAGE_SENDING;
    counters.answers[answer.status / 100]++;
    memset(buffer_extend(&request->output, LWS_PRE), 0, LWS_PRE); /* lws_write's scratch space */
    request->sent = LWS_PRE;
    add_headers(&request->output, &answer, span, request->is_last);
    request_charge(request, request->output.size + held);
    request->file_at = span.start;
    request->file_end = span.start + (answer.place ? size : 0);
    if (!answer.place && size > 0)
        buffer_add(&request->output, body.bytes + span.start, size);

    lws_rx_flow_control(request->connection, true);
    lws_set_timeout(request->connection, PENDING_TIMEOUT_USER_OK, STALL_SECONDS);
    lws_callback_on_writable(request->connection);
}

void request_answer_json(Request *request, int status, json_t *body)
{
    Buffer text = {0};
    buffer_add_json(&text, body);
    json_decref(body);
    request_answer(request, (Answer){status, "application/json", .body = buffer_bytes(&text)});
    buffer_free(&text);
}

void request_fail(Request *request, int status, const char *format, ...)
{
    Buffer sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&sentence, format, arguments);
    va_end(arguments);
    utf8_mend(sentence.bytes);
    request_answer_json(request, status, json_pack("{ss}", "error", sentence.bytes));
    buffer_free(&sentence);
}

void request_refuse(Request *request, int status, const Refusal *refusal)
{
    request_answer_json(
        request, status,
        json_pack("{ss so*}", "error", refusal->reason, "why", refusal_why(refusal)));
}

/* Fills the output up to one write. The first piece goes with the headers. */
static bool read_on(Request *request)
{
    Buffer *output = &request->output;
    if (request->sent == output->size) {
        buffer_truncate(output, LWS_PRE);
        request->sent = LWS_PRE;
    }
    size_t left = request->file_end - request->file_at,
           room = WRITE_SIZE - (output->size - LWS_PRE), size = left < room ? left : room;
    ssize_t got = pread(request->file, buffer_extend(output, size), size, (off_t)request->file_at);
    request->file_at += size;
    return got == (ssize_t)size;
}

static bool write_chunk(Request *request)
{
    size_t left = request->output.size - request->sent;
    size_t size = left < WRITE_SIZE ? left : WRITE_SIZE;
    unsigned char *chunk = (unsigned char *)request->output.bytes + request->sent;
    request->sent += size;
    lws_set_timeout(request->connection, PENDING_TIMEOUT_USER_OK, STALL_SECONDS);
    return lws_write(request->connection, chunk, size, LWS_WRITE_HTTP) >= 0;
}

bool request_write(Request *request)
{
    struct lws *connection = request->connection;
    if (request->stage != STAGE_SENDING)
        return true;
    if (request->file_at < request->file_end && !read_on(request))
        return false;
    if (request->sent < request->output.size && !write_chunk(request))
        return false;
    if (request->sent < request->output.size || request->file_at < request->file_end ||
        lws_partial_buffered(connection)) {
        lws_callback_on_writable(connection);
        return true;
    }
    bool is_last = request->is_last;
    request->state->request = NULL;
    if (request->state->is_from_proxy)
        connection_leave_quota(request->state);
    request_free(request);
    return !is_last && lws_http_transaction_completed(connection) == 0;
}
