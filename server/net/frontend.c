/* Who a request is from and which address it was sent to, given what stands in front. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "server/net/wire.h"

enum {
    MAX_HOST_LENGTH = 260,
    MAX_BASE_LENGTH = 200,
};

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

bool is_base_path(const char *path)
{
    size_t length = strspn(path, ALPHANUMERIC "/-_.~");
    return !*path || (*path == '/' && !path[length] && length <= MAX_BASE_LENGTH &&
                      path[length - 1] != '/' && !strstr(path, "//") && !strstr(path, "/."));
}

static bool is_host(const char *host)
{
    size_t length = strspn(host, ALPHANUMERIC ".-_:[]");
    return length <= MAX_HOST_LENGTH && !host[length];
}

static const ConnectionState *state_of(struct lws *connection)
{
    return lws_get_opaque_user_data(connection);
}

/* What a named proxy says, for the caller to free; or NULL. Of a list it is the first item, which
 * is about the browser's own request. `name` is in lower case, with its colon. */
static char *forwarded(struct lws *connection, const char *name)
{
    int name_length = (int)strlen(name);
    int length = state_of(connection)->is_from_proxy
                     ? lws_hdr_custom_length(connection, name, name_length)
                     : 0;
    if (length <= 0)
        return NULL;
    char *value = allocate((size_t)length + 1, 1);
    lws_hdr_custom_copy(connection, value, length + 1, name, name_length);
    value[strcspn(value, ", ")] = '\0';
    return value;
}

/* Some proxies add the port: "192.0.2.1:4711" or "[2001:db8::1]:4711". */
static bool parse_hop(char *hop, Address *address)
{
    if (parse_address(hop, address))
        return true;
    bool has_brackets = *hop == '[';
    hop[strcspn(hop, has_brackets ? "]" : ":")] = '\0';
    return parse_address(hop + has_brackets, address);
}

/* Each proxy appends its peer. What stands left of the last that is no named proxy is hearsay. */
Client client_of(struct lws *connection)
{
    const ConnectionState *state = state_of(connection);
    const Ranges *proxies = &frontend_of(connection)->proxies;
    char *hops = state->is_from_proxy ? header_copy(connection, WSI_TOKEN_X_FORWARDED_FOR) : NULL;
    Client client = state->peer;
    for (char *end = hops ? hops + strlen(hops) : NULL;
         end != hops && ranges_have(proxies, &client.address);) {
        while (end > hops && strchr(", \t", end[-1]))
            *--end = '\0';
        while (end > hops && !strchr(", \t", end[-1]))
            end--;
        Address address;
        if (!parse_hop(end, &address)) {
            client.is_local = false;
            break;
        }
        client = client_at(address);
    }
    free(hops);
    return client;
}

bool is_forwarded(struct lws *connection)
{
    return lws_hdr_total_length(connection, WSI_TOKEN_X_FORWARDED_FOR) > 0 ||
           lws_hdr_total_length(connection, WSI_TOKEN_HTTP_X_REAL_IP) > 0 ||
           lws_hdr_custom_length(connection, "forwarded:", strlen("forwarded:")) > 0;
}

static char *host_of(struct lws *connection)
{
    char *host = forwarded(connection, "x-forwarded-host:");
    return host ? host : header_copy(connection, WSI_TOKEN_HOST);
}

bool origin_is_foreign(struct lws *connection)
{
    char *origin = header_copy(connection, WSI_TOKEN_ORIGIN);
    char *host = host_of(connection);
    /* The scheme does not count: a proxy in front may speak HTTPS. */
    const char *after_scheme = origin ? strstr(origin, "://") : NULL;
    bool is_ours = after_scheme && host && strcasecmp(after_scheme + strlen("://"), host) == 0;
    bool is_foreign = origin && !is_ours;
    free(origin);
    free(host);
    return is_foreign;
}

const char *base_of(struct lws *connection, Arena *arena)
{
    const char *base = frontend_of(connection)->base_path;
    char *prefix = forwarded(connection, "x-forwarded-prefix:");
    if (prefix && ends_with(prefix, "/"))
        prefix[strlen(prefix) - 1] = '\0';
    if (prefix && is_base_path(prefix))
        base = arena_string(arena, prefix);
    free(prefix);
    return base ? base : "";
}

const char *origin_of(struct lws *connection, Arena *arena)
{
    char *host = host_of(connection), *scheme = forwarded(connection, "x-forwarded-proto:");
    char *page = header_copy(connection, WSI_TOKEN_ORIGIN);
    bool is_secure =
        scheme ? strcasecmp(scheme, "https") == 0
               : frontend_of(connection)->certificate || (page && starts_with(page, "https://"));
    const char *origin = host && is_host(host)
                             ? arena_format(arena, "%s://%s", is_secure ? "https" : "http", host)
                             : NULL;
    free(host);
    free(scheme);
    free(page);
    return origin;
}

const char *path_within(struct lws *connection, const char *path)
{
    const char *base = frontend_of(connection)->base_path;
    const char *rest = base && starts_with(path, base) ? path + strlen(base) : path;
    return !*rest ? "/" : *rest == '/' ? rest : path;
}
