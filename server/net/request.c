#include "server/net/request.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "server/base/large_files.h"
#include "server/net/exchange.h"

enum {
    /* A body that is too large but no larger than this is read to its end before it is refused.
     * Closing on unread bytes resets the connection, and the client may never see the reason. */
    MAX_DRAINED_SIZE = 32 * 1024 * 1024,
    LEAST_BYTES_A_SECOND = 4096,
};

static const char *keep_header(Request *request, enum lws_token_indexes header)
{
    char *copy = header_copy(request->connection, header);
    const char *kept = copy ? arena_string(&request->arena, copy) : NULL;
    free(copy);
    return kept;
}

static void read_query(Request *request)
{
    const enum lws_token_indexes query = WSI_TOKEN_HTTP_URI_ARGS;
    int size = lws_hdr_total_length(request->connection, query) + 2;
    char *parameter = allocate((size_t)size, 1);
    int count = 0;
    while (lws_hdr_copy_fragment(request->connection, parameter, size, query, count) >= 0)
        count++;
    request->query = arena_allocate(&request->arena, (size_t)count, sizeof *request->query);
    for (int i = 0; i < count; i++) {
        lws_hdr_copy_fragment(request->connection, parameter, size, query, i);
        request->query[request->query_count++] = arena_string(&request->arena, parameter);
    }
    free(parameter);
}

static void read_cookies(Request *request)
{
    char *copy = header_copy(request->connection, WSI_TOKEN_HTTP_COOKIE), *rest = NULL;
    if (!copy)
        return;
    char *next = request->cookies = arena_allocate(&request->arena, strlen(copy) + 2, 1);
    for (char *each = strtok_r(copy, "; ", &rest); each; each = strtok_r(NULL, "; ", &rest))
        next = stpcpy(next, each) + 1;
    *next = '\0';
    free(copy);
}

static bool has_header(const Request *request, enum lws_token_indexes header)
{
    return lws_hdr_total_length(request->connection, header) > 0;
}

static void read_headers(Request *request, const char *path)
{
    request->is_head = has_header(request, WSI_TOKEN_HEAD_URI);
    if (request->is_head || has_header(request, WSI_TOKEN_GET_URI))
        request->method = METHOD_GET;
    else
        request->method = has_header(request, WSI_TOKEN_POST_URI) ? METHOD_POST : METHOD_OTHER;
    request->path = arena_string(&request->arena, path_within(request->connection, path));
    request->origin = origin_of(request->connection, &request->arena);
    request->base = base_of(request->connection, &request->arena);
    request->is_forwarded = is_forwarded(request->connection);
    request->is_foreign = origin_is_foreign(request->connection);
    request->authorization = keep_header(request, WSI_TOKEN_HTTP_AUTHORIZATION);
    request->versions = keep_header(request, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    request->range = keep_header(request, WSI_TOKEN_HTTP_RANGE);
    const char *codings = keep_header(request, WSI_TOKEN_HTTP_ACCEPT_ENCODING),
               *gzip = codings ? strcasestr(codings, "gzip") : NULL,
               *weight = gzip ? gzip + strcspn(gzip, "=,") : NULL;
    request->takes_gzip = gzip && (*weight != '=' || strtod(weight + 1, NULL) > 0);
    request->is_chunked = has_header(request, WSI_TOKEN_HTTP_TRANSFER_ENCODING);
    /* libwebsockets takes an encoded line break for the end of the line, and so finds no version.
     * It has then cut the address short, and may have lost or made up a header. */
    request->has_broken_line = !has_header(request, WSI_TOKEN_HTTP);
    read_query(request);
    read_cookies(request);
}

static bool hand_over(Request *request)
{
    request->stage = STAGE_WITH_SERVICE;
    const Service *service = service_of(request->connection);
    if (request->body_file && fclose(request->body_file) != 0)
        request->lacks_room = true;
    request->body_file = NULL;
    if (request->has_broken_line)
        request_fail(request, 400, "An address cannot have a line break, even as %%0A or %%0D.");
    else if (request->lacks_room)
        request_fail(request, 503, "The server's disk has no room for that file.");
    else if (request->is_too_frequent)
        request_fail(request, 429, "One address may make %d requests a minute. Try again later.",
                     service->limits->requests.limit);
    else if (request->state->quota)
        service->request(service->self, request);
    else
        request_fail(request, 429, TOO_MANY_CONNECTIONS, service->limits->connections.limit);
    if (request->stage == STAGE_WITH_SERVICE) {
        /* The answer takes a while, and libwebsockets would spin on bytes that come meanwhile. */
        lws_set_timeout(request->connection, NO_PENDING_TIMEOUT, 0);
        lws_rx_flow_control(request->connection, false);
    }
    return true;
}

static void open_body_file(Request *request, size_t size)
{
    const Service *service = service_of(request->connection);
    request->body_place = service->place_for_body(service->self, size);
    request->body_file = request->body_place ? fopen(request->body_place, "wbe") : NULL;
    request->lacks_room = !request->body_file;
}

static void drop_body(Request *request)
{
    buffer_free(&request->body);
    if (request->body_file)
        (void)fclose(request->body_file);
    if (request->body_place)
        remove_without_waiting(request->body_place);
    free(request->body_place);
    request->body_file = NULL;
    request->body_place = NULL;
}

static bool awaits_permission(Request *request)
{
    const char *expectation = keep_header(request, WSI_TOKEN_HTTP_EXPECT);
    return expectation && strcasecmp(expectation, "100-continue") == 0;
}

static bool permit_body(Request *request)
{
    static const char head[] = "HTTP/1.1 100 Continue\r\n\r\n";
    unsigned char bytes[LWS_PRE + sizeof head];
    memcpy(bytes + LWS_PRE, head, sizeof head);
    return lws_write(request->connection, bytes + LWS_PRE, sizeof head - 1, LWS_WRITE_HTTP) >= 0;
}

/* Decides how the body is read, or that it is not. */
static bool begin_body(Request *request)
{
    const char *length_text = keep_header(request, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    const Service *service = service_of(request->connection);
    bool is_post = request->method == METHOD_POST,
         is_welcome = request->state->quota && !request->is_too_frequent;
    request->body_limit = is_post && !request->is_chunked && is_welcome
                              ? service->body_limit(service->self, request)
                              : MAX_BODY_SIZE;
    int length = 0;
    bool is_drainable =
        !length_text || (parse_int(length_text, &length) && length >= 0 &&
                         (length <= MAX_DRAINED_SIZE || (size_t)length <= request->body_limit));
    request->is_too_large = !is_drainable || (size_t)length > request->body_limit;
    if (!request->is_too_large && length > SMALL_TRANSFER)
        open_body_file(request, (size_t)length);

    bool is_asking = (length > 0 || request->is_chunked) && awaits_permission(request),
         is_denied = is_asking && (!is_welcome || request->is_too_large || request->lacks_room),
         has_one_framing = request->is_chunked == !length_text,
         is_read = is_post && has_one_framing && is_drainable && !is_denied;
    /* libwebsockets does not know where the other bodies end, so no request can follow them. */
    bool is_followed = is_read ? !request->is_chunked
                               : request->method == METHOD_GET && !request->is_chunked &&
                                     length == 0 && !request->is_too_large;
    request->is_last = !is_followed || request->is_too_frequent || request->has_broken_line;
    if (!is_read)
        return hand_over(request);
    return !is_asking || permit_body(request);
}

bool request_begin(struct lws *connection, ConnectionState *state, const char *path)
{
    Request *request = allocate(1, sizeof *request);
    request->connection = connection;
    request->state = state;
    request->file = -1;
    if (state->is_from_proxy) {
        state->client = client_of(connection);
        connection_enter_quota(state, &service_of(connection)->limits->connections);
    }
    request->client = state->client;
    request->began = lws_now_usecs();
    Limits *limits = service_of(connection)->limits;
    request->account = account_open(&limits->buffers, &request->client);
    request->is_too_frequent = !quota_take(&limits->requests, &request->client);
    state->request = request;
    read_headers(request, path);
    return begin_body(request);
}

/* libwebsockets passes a chunked body on as it came. Joins the chunks once the last is there. */
static bool join_chunks(Buffer *body)
{
    Buffer joined = {0};
    const char *at = buffer_string(body), *end = at + body->size;
    for (const char *chunk; (chunk = memmem(at, (size_t)(end - at), "\r\n", 2));) {
        size_t size = strtoul(at, NULL, 16);
        chunk += 2;
        if (end - chunk < 2 || size > (size_t)(end - chunk - 2))
            break;
        if (size == 0) {
            buffer_free(body);
            *body = joined;
            return true;
        }
        buffer_add(&joined, chunk, size);
        at = chunk + size + 2;
    }
    buffer_free(&joined);
    return false;
}

void request_charge(Request *request, size_t size)
{
    request->charge += size;
    account_charge(request->account, size);
}

static void refund(Request *request)
{
    account_refund(request->account, request->charge);
    request->charge = 0;
}

static bool lags(const Request *request)
{
    lws_usec_t patience = service_of(request->connection)->limits->patience_seconds,
               earned = (lws_usec_t)(request->received / LEAST_BYTES_A_SECOND);
    return patience > 0 && lws_now_usecs() - request->began > (patience + earned) * LWS_US_PER_SEC;
}

/* What has come is charged, and not what is announced, so a header alone reserves nothing.
 * Only others crowd a body out, so every one within its limit gets through some time. */
static void keep_body(Request *request, Bytes bytes)
{
    if (request->received > SMALL_TRANSFER && account_is_short(request->account, request->charge))
        request->is_crowded_out = true;
    else if (request->body_file)
        request->lacks_room = fwrite(bytes.bytes, 1, bytes.size, request->body_file) != bytes.size;
    else
        buffer_add(&request->body, bytes.bytes, bytes.size);
    request_charge(request, bytes.size);
    if (request->is_crowded_out || request->lacks_room) {
        drop_body(request);
        refund(request);
    }
}

bool request_add_body(Request *request, Bytes bytes)
{
    if (request->stage != STAGE_RECEIVING)
        return true;
    request->received += bytes.size;
    if (lags(request)) {
        request->is_last = true;
        request_fail(request, 408, "The body of this request came too slowly.");
        return true;
    }
    if (request->is_too_large || request->is_crowded_out || request->lacks_room)
        return true;
    keep_body(request, bytes);
    if (!request->is_chunked)
        return true;
    request->is_too_large = request->body.size > MAX_BODY_SIZE;
    return request->is_too_large || join_chunks(&request->body) ? hand_over(request) : true;
}

bool request_end_body(Request *request)
{
    /* A second end means a request pipelined behind a body, on which libwebsockets would spin. */
    if (request->has_body_ended)
        return false;
    request->has_body_ended = true;
    if (request->stage == STAGE_RECEIVING && request->is_crowded_out)
        request_put_off(request);
    return request->stage != STAGE_RECEIVING || hand_over(request);
}

void request_disconnect(Request *request)
{
    request->connection = NULL;
    if (request->stage != STAGE_WITH_SERVICE)
        request_free(request);
}

void request_free(Request *request)
{
    refund(request);
    account_close(request->account);
    arena_free(&request->arena);
    drop_body(request);
    if (request->file >= 0)
        close_without_waiting(request->file);
    buffer_free(&request->output);
    free(request);
}

const Client *request_client(const Request *request)
{
    return &request->client;
}

Method request_method(const Request *request)
{
    return request->method;
}

const char *request_path(const Request *request)
{
    return request->path;
}

const char *request_query(const Request *request, const char *name, int index)
{
    size_t length = strlen(name);
    for (int i = 0; i < request->query_count; i++) {
        const char *parameter = request->query[i];
        if (starts_with(parameter, name) && parameter[length] == '=' && index-- == 0)
            return parameter + length + 1;
    }
    return NULL;
}

Bytes request_body(const Request *request)
{
    return buffer_bytes(&request->body);
}

Blob request_upload(const Request *request)
{
    return (Blob){request_body(request), request->body_place};
}

size_t request_exceeds(const Request *request)
{
    return request->is_too_large ? request->body_limit : 0;
}

const char *request_bearer(const Request *request)
{
    const size_t length = strlen("Bearer ");
    if (!request->authorization || strncasecmp(request->authorization, "Bearer ", length) != 0)
        return NULL;
    return request->authorization + length;
}

const char *request_cookie(const Request *request, const char *name)
{
    for (const char *each = request->cookies; each && *each; each += strlen(each) + 1)
        if (starts_with(each, name) && each[strlen(name)] == '=')
            return each + strlen(name) + 1;
    return NULL;
}

const char *request_origin(const Request *request)
{
    return request->origin;
}

const char *request_base(const Request *request)
{
    return request->base;
}

bool request_is_forwarded(const Request *request)
{
    return request->is_forwarded;
}

bool request_is_foreign(const Request *request)
{
    return request->is_foreign;
}

bool request_has_version(const Request *request, const char *tag)
{
    return request->versions && strstr(request->versions, tag);
}
