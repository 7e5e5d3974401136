#include <string.h>
#include <unistd.h>

#include "engine/base/words.h"
#include "server/base/counters.h"
#include "server/base/json.h"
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
        {304, "Not Modified"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {409, "Conflict"},
        {413, "Content Too Large"},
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

static void add_headers(Buffer *output, const Answer *answer, bool is_last)
{
    buffer_format(output, "HTTP/1.1 %d %s\r\n", answer->status, status_text(answer->status));
    if (answer->status != 304) {
        add_header(output, "Content-Type", answer->type);
        buffer_format(output, "Content-Length: %zu\r\n", answer->body.size);
    }
    add_header(output, "Cache-Control", answer->caching ? answer->caching : "no-store");
    add_header(output, "Content-Security-Policy",
               answer->policy ? answer->policy : "default-src 'none'; sandbox");
    add_header(output, "X-Content-Type-Options", "nosniff");
    add_header(output, "Referrer-Policy", "no-referrer");
    add_header(output, "ETag", answer->tag);
    add_header(output, answer->header_name, answer->header_value);
    add_header(output, "Connection", is_last ? "close" : NULL);
    buffer_add_string(output, "\r\n");
}

void turn_away(int descriptor, int limit)
{
    Buffer body = {0}, output = {0};
    buffer_format(&body, "{\"error\":\"" TOO_MANY_CONNECTIONS "\"}", limit);
    add_headers(&output, &(Answer){429, "application/json", .body = buffer_bytes(&body)}, true);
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

void request_answer(Request *request, Answer answer)
{
    if (!request->connection) {
        request_free(request);
        return;
    }
    bool has_body = !request->is_head && answer.status != 304;
    if (has_body && request->method == METHOD_GET && answer.body.size > SMALL_TRANSFER &&
        budget_is_spent(request->buffers)) {
        request_put_off(request);
        return;
    }
    request->stage = STAGE_SENDING;
    counters.answers[answer.status / 100]++;
    memset(buffer_extend(&request->output, LWS_PRE), 0, LWS_PRE); /* lws_write's scratch space */
    request->sent = LWS_PRE;
    add_headers(&request->output, &answer, request->is_last);
    if (has_body)
        buffer_add(&request->output, answer.body.bytes, answer.body.size);
    request_charge(request, request->output.size);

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
    if (request->sent < request->output.size && !write_chunk(request))
        return false;
    if (request->sent < request->output.size || lws_partial_buffered(connection)) {
        lws_callback_on_writable(connection);
        return true;
    }
    bool is_last = request->is_last;
    request->line->request = NULL;
    if (request->line->is_from_proxy)
        line_leave_quota(request->line);
    request_free(request);
    return !is_last && lws_http_transaction_completed(connection) == 0;
}
