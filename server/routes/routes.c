#include "server/routes/routes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/read/source.h"
#include "engine/save/save.h"
#include "server/base/json.h"
#include "server/base/log.h"
#include "server/host/messages.h"
#include "server/host/workshop.h"
#include "server/lan/lan.h"
#include "server/routes/answers.h"

struct Router {
    Host *host;
    OddsService *odds_service;
    SealedSaves *sealed_saves;
    Drafts *drafts;
    int lan_port; /* 0 unless it serves a LAN */
    bool is_secure;
    Quotas quotas;
    const Ranges *monitors;
};

static const char socket_pattern[] = "/t/*/ws";

/* A name such as localhost.example.org is a stranger's, who may point it here. */
static bool names_this_machine(const char *origin)
{
    const char *name = origin ? strstr(origin, "//") + 2 : "localhost";
    size_t length = *name == '[' ? strcspn(name, "]") + 1 : strcspn(name, ":");
    static const char *const names[] = {"localhost", "[::1]", "0.0.0.0"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (length == strlen(names[i]) && starts_with(name, names[i]))
            return true;
    return starts_with(name, "127.") && strspn(name, "0123456789.") == length;
}

/* A proxy on this machine that adds no header still passes on the public name as the host. */
static bool is_from_this_machine(const Request *request)
{
    return request_client(request)->is_local && !request_is_forwarded(request) &&
           names_this_machine(request_origin(request));
}

static void answer_modules(const RouteContext *context)
{
    Asset listing = library_listing(context->host->library);
    request_answer(context->request,
                   (Answer){200, listing.type, listing.content.bytes, .gzipped = listing.gzipped});
}

static void answer_workshop(const RouteContext *context)
{
    json_t *state = context->host->workshop ? workshop_state(context->host->workshop) : NULL;
    if (state && is_from_this_machine(context->request))
        json_object_set_new(state, "draft", json_string(FOLDER_DRAFT));
    if (state)
        request_answer_json(context->request, 200, state);
    else
        request_fail(context->request, 404,
                     "This server is no workshop. \"modtool serve DIR\" starts one.");
}

static void answer_socket_without_upgrade(const RouteContext *context)
{
    if (request_is_foreign(context->request))
        request_fail(context->request, 403, "Pages of other sites may not connect to a table.");
    else
        request_fail(context->request, 426, "This address takes only WebSockets.");
}

json_t *body_of(Request *request)
{
    Refusal refusal;
    json_t *body = parse_object(request_body(request), &refusal);
    if (!body)
        request_fail(request, 400, "%s", refusal.reason);
    return body;
}

typedef enum Caller {
    ANYONE,
    MEMBER,  /* knows the club's password, if there is one */
    MAKER,   /* is a member who may make drafts */
    AUTHOR,  /* has the key of the draft that the path names */
    MONITOR, /* is the operator, or at an address that may read the metrics */
    OPERATOR,
} Caller;

/* In a pattern "*" is one part of the path, and a last "**" is all the rest. */
typedef struct Route {
    Method method;
    Caller caller;
    const char *pattern;
    void (*answer)(const RouteContext *context);
    size_t body_limit; /* where it is not the usual one */
} Route;

static const Route routes[] = {
    {METHOD_GET, ANYONE, "/", answer_page, 0},
    {METHOD_GET, ANYONE, "/t/*", answer_framing_page, 0},
    {METHOD_GET, ANYONE, "/s/*", answer_page, 0},
    {METHOD_GET, ANYONE, "/club", answer_page, 0},
    {METHOD_GET, ANYONE, "/mine", answer_page, 0},
    {METHOD_GET, ANYONE, "/operator", answer_page, 0},
    {METHOD_GET, ANYONE, "/workshop", answer_framing_page, 0},
    {METHOD_GET, ANYONE, "/make", answer_framing_page, 0},
    {METHOD_GET, ANYONE, socket_pattern, answer_socket_without_upgrade, 0},
    {METHOD_GET, ANYONE, "/healthz", answer_health, 0},
    {METHOD_GET, ANYONE, "/readyz", answer_readiness, 0},
    {METHOD_GET, MONITOR, "/metrics", answer_metrics, 0},
    {METHOD_GET, ANYONE, "/qr.svg", answer_qr, 0},
    {METHOD_POST, ANYONE, "/api/qr", answer_private_qr, 0},
    {METHOD_POST, ANYONE, "/api/wallet", answer_wallet, 0},
    {METHOD_GET, ANYONE, "/api/club", answer_club, 0},
    {METHOD_GET, ANYONE, "/api/workshop", answer_workshop, 0},
    {METHOD_GET, ANYONE, "/api/modules", answer_modules, 0},
    {METHOD_GET, ANYONE, "/api/modules/*/odds.svg", answer_odds_chart, 0},
    {METHOD_GET, ANYONE, "/api/modules/*/odds.json", answer_odds_figures, 0},
    {METHOD_POST, MEMBER, "/api/tables", answer_new_table, 0},
    {METHOD_GET, ANYONE, "/api/tables/*", answer_table, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/code", answer_code, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/menu", answer_menu, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/inventory", answer_inventory, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/measure", answer_measure, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/history", answer_history, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/invitations", answer_invitations, 0},
    {METHOD_POST, ANYONE, "/api/tables/*/rematch", answer_rematch, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/next", answer_next_table, 0},
    {METHOD_POST, ANYONE, "/api/tables/*/wallet", answer_keep_seat, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/save", answer_save, 0},
    {METHOD_GET, ANYONE, "/api/tables/*/position", answer_position, 0},
    {METHOD_POST, MEMBER, "/api/saves", answer_load, MAX_SAVE_SIZE},
    {METHOD_GET, ANYONE, "/api/saves/*", answer_sealed_save, 0},
    {METHOD_POST, ANYONE, "/api/saves/*", answer_sealed_save_code, 0},
    {METHOD_POST, MAKER, "/api/drafts", answer_new_draft, 0},
    {METHOD_GET, AUTHOR, "/api/drafts/*", answer_draft, 0},
    {METHOD_GET, AUTHOR, "/api/drafts/*/versions", answer_draft_versions, 0},
    {METHOD_GET, AUTHOR, "/api/drafts/*/module.fogmod", answer_draft_download, 0},
    {METHOD_GET, AUTHOR, "/api/drafts/*/print.pdf", answer_draft_download, 0},
    {METHOD_POST, AUTHOR, "/api/drafts/*/files", answer_draft_change, MAX_MODULE_SIZE},
    {METHOD_POST, AUTHOR, "/api/drafts/*/tools/**", answer_draft_tool, MAX_MODULE_SIZE},
    {METHOD_POST, AUTHOR, "/api/drafts/*/preview", answer_draft_preview, 0},
    {METHOD_POST, AUTHOR, "/api/drafts/*/tables", answer_draft_table, 0},
    {METHOD_POST, AUTHOR, "/api/drafts/*/erase", answer_draft_erasure, 0},
    {METHOD_GET, ANYONE, "/api/files/*/**", answer_draft_file, 0},
    {METHOD_POST, OPERATOR, "/api/operator/drafts/*/erase", answer_draft_erasure, 0},
    {METHOD_GET, OPERATOR, "/api/operator", answer_operator, 0},
    {METHOD_GET, OPERATOR, "/api/operator/backup", answer_backup, 0},
    {METHOD_POST, OPERATOR, "/api/operator/imports", answer_upload, MAX_MODULE_SIZE},
    {METHOD_POST, OPERATOR, "/api/operator/modules", answer_upload, MAX_MODULE_SIZE},
    {METHOD_POST, OPERATOR, "/api/operator/modules/*", answer_retire, 0},
    {METHOD_POST, OPERATOR, "/api/operator/password", answer_password, 0},
    {METHOD_POST, OPERATOR, "/api/operator/tables/*/close", answer_close, 0},
    {METHOD_POST, OPERATOR, "/api/operator/tables/*/unseat", answer_unseat, 0},
    {METHOD_GET, ANYONE, "/m/*/**", answer_module_file, 0},
    {METHOD_GET, ANYONE, "/*", answer_page_file, 0},
};

static bool match(const char *pattern, const char *path, Buffer *name, const char **rest)
{
    buffer_truncate(name, 0);
    for (; *pattern && !same(pattern, "**"); pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : (size_t)(*pattern == *path);
        if (length == 0)
            return false;
        if (*pattern == '*')
            buffer_add(name, path, length);
        path += length;
    }
    *rest = path;
    return *pattern || !*path;
}

static void refuse_method(Request *request, Method allowed)
{
    static const char body[] = "{\"error\":\"This address does not take that method.\"}";
    request_answer(request, (Answer){405,
                                     "application/json",
                                     {body, sizeof body - 1},
                                     .header_name = "Allow",
                                     .header_value = allowed == METHOD_GET ? "GET, HEAD" : "POST"});
}

/* The route for the request; or else one for its path with another method; or NULL. */
static const Route *find_route(const Request *request, Buffer *name, const char **rest)
{
    const Route *found = NULL;
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if ((found && !same(found->pattern, route->pattern)) ||
            !match(route->pattern, request_path(request), name, rest))
            continue;
        found = route;
        if (route->method == request_method(request))
            break;
    }
    return found;
}

static bool knows_password(const Keyring *keyring, const char *encoded)
{
    char *password = copy_string(encoded), *out = password;
    for (const char *c = encoded; *c; c++) {
        bool is_escape =
            *c == '%' && isxdigit((unsigned char)c[1]) && isxdigit((unsigned char)c[2]);
        *out++ = is_escape ? (char)strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c;
        c += is_escape ? 2 : 0;
    }
    *out = '\0';
    bool is_admitted = keyring_admits_member(keyring, password);
    free(password);
    return is_admitted;
}

static bool is_monitor(const Router *router, const Request *request)
{
    return router->monitors->count > 0
               ? !request_is_forwarded(request) &&
                     ranges_have(router->monitors, &request_client(request)->address)
               : is_from_this_machine(request);
}

static bool is_operator(const Router *router, const Request *request)
{
    const char *bearer = request_bearer(request);
    TokenHash hash = token_hash(bearer ? bearer : "");
    return bearer && token_hashes_match(&hash, &router->host->keyring.operator_token);
}

static bool may_draft(const Router *router, const Request *request)
{
    DraftAccess access = router->drafts->limits.access;
    return access != DRAFTS_OFF && !router->drafts->folder &&
           (access == DRAFTS_FOR_ANYONE || router->host->keyring.has_password ||
            is_from_this_machine(request) || is_operator(router, request));
}

static bool is_author(const Router *router, const Request *request, const char *id)
{
    const char *bearer = request_bearer(request);
    if (router->drafts->folder)
        return same(id, FOLDER_DRAFT) && is_from_this_machine(request);
    TokenHash given = token_hash(id),
              own = token_hash(draft_id_for(&router->host->keyring, bearer ? bearer : "").text);
    return bearer && router->drafts->limits.access != DRAFTS_OFF &&
           token_hashes_match(&given, &own);
}

static bool is_member(const Router *router, const Request *request)
{
    const Keyring *keyring = &router->host->keyring;
    const char *bearer = request_bearer(request);
    return !keyring->has_password || is_operator(router, request) ||
           (bearer && knows_password(keyring, bearer));
}

/* `name` is what "*" matched. */
static bool is_admitted(const Router *router, Caller caller, const Request *request,
                        const char *name)
{
    switch (caller) {
    case ANYONE:
        return true;
    case MEMBER:
        return is_member(router, request);
    case MAKER:
        return may_draft(router, request) && is_member(router, request);
    case AUTHOR:
        return is_author(router, request, name);
    case MONITOR:
        return is_monitor(router, request) || is_operator(router, request);
    default:
        return is_operator(router, request);
    }
}

static bool counts_as_table(const Route *route)
{
    return route->caller == MEMBER || route->caller == MAKER || route->answer == answer_draft_table;
}

static size_t limit_body(void *self, const Request *request)
{
    const Router *router = self;
    Buffer name = {0};
    const char *rest;
    const Route *route = find_route(request, &name, &rest);
    bool may_be_large = route && route->body_limit && !request_is_foreign(request) &&
                        is_admitted(router, route->caller, request, buffer_string(&name));
    buffer_free(&name);
    return may_be_large ? route->body_limit : MAX_BODY_SIZE;
}

static char *place_for_body(void *self, size_t size)
{
    const FileStore *files = ((Router *)self)->host->files;
    return file_store_has_room(files, size, &(Refusal){0}) ? file_store_scratch(files) : NULL;
}

/* Links that are made on the club's own laptop must work on the phones. */
static void write_base_url(const Router *router, const Request *request, Buffer *address)
{
    const char *named = request_origin(request);
    if (!(router->lan_port && names_this_machine(named) &&
          lan_address(router->lan_port, router->is_secure, address)))
        buffer_add_string(address, named ? named : "");
    if (address->size)
        buffer_add_string(address, request_base(request));
}

/* The pattern stands for the path, which is the client's text and may name a table. */
static void log_request(const char *what, const Route *route, const Request *request)
{
    log_event(what, "route", route->pattern, "client", request_client(request)->text, NULL);
}

static void refuse_caller(const Route *route, const RouteContext *context)
{
    Request *request = context->request;
    log_request("not admitted", route, request);
    if (route->caller == MAKER && !context->may_draft)
        request_fail(request, 403, "This server's operator has not opened it for making games.");
    else if (route->caller == AUTHOR)
        request_fail(request, 401, "This needs the draft's key.");
    else
        request_fail(request, 401,
                     route->caller == MEMBER || route->caller == MAKER
                         ? NEEDS_PASSWORD
                         : "This needs the operator's token.");
}

static void follow(const Route *route, const RouteContext *context)
{
    if (route->caller != ANYONE && route->caller != AUTHOR && route->method == METHOD_POST)
        log_request("request", route, context->request);
    route->answer(context);
}

static void route_request(void *self, Request *request)
{
    Router *router = self;
    RouteContext context = {request,
                            router->host,
                            router->odds_service,
                            router->sealed_saves,
                            .buffers = &router->quotas.net.buffers,
                            .tables_an_hour = &router->quotas.tables_an_hour,
                            .drafts = router->drafts,
                            .may_draft = may_draft(router, request),
                            .is_on_lan = router->lan_port};
    Buffer name = {0}, address = {0};
    const Route *route = find_route(request, &name, &context.rest);
    write_base_url(router, request, &address);
    context.name = buffer_string(&name);
    context.base_url = buffer_string(&address);

    if (!route)
        request_fail(request, 404, "There is nothing at this address.");
    else if (route->method != request_method(request))
        refuse_method(request, route->method);
    else if (route->method != METHOD_GET && request_is_foreign(request))
        request_fail(request, 403, "Pages of other sites may not do that.");
    else if (!is_admitted(router, route->caller, request, context.name))
        refuse_caller(route, &context);
    else if (request_exceeds(request))
        request_fail(request, 413, "The body of this request has at most %zu bytes.",
                     request_exceeds(request));
    else if (counts_as_table(route) &&
             !quota_take(&router->quotas.tables_an_hour, request_client(request)))
        request_fail(request, 429, TOO_MANY_TABLES, router->quotas.tables_an_hour.limit);
    else if (route->pattern == socket_pattern &&
             quota_is_spent(&router->quotas.net.sockets, request_client(request)))
        request_fail(request, 429, "One address may have %d WebSockets. Try again later.",
                     router->quotas.net.sockets.limit);
    else
        follow(route, &context);
    buffer_free(&name);
    buffer_free(&address);
}

static bool has_socket_at(const char *path)
{
    Buffer id = {0};
    bool matches = match(socket_pattern, path, &id, &path);
    buffer_free(&id);
    return matches;
}

static void *open_socket(void *self, Socket *socket, const char *path)
{
    const Router *router = self;
    Buffer id = {0};
    match(socket_pattern, path, &id, &path);
    Peer *peer = peer_open(router->host, buffer_string(&id), socket);
    buffer_free(&id);
    return peer;
}

static void pass_message(void *peer, Bytes text)
{
    message_receive(peer, text);
}

static void pass_unreadable(void *peer, Unreadable why)
{
    message_unreadable(peer, why);
}

static void pass_closing(void *peer)
{
    peer_closed(peer);
}

Service router_service(Router *router)
{
    return (Service){.self = router,
                     .body_limit = limit_body,
                     .place_for_body = place_for_body,
                     .request = route_request,
                     .has_socket_at = has_socket_at,
                     .socket_opened = open_socket,
                     .message = pass_message,
                     .unreadable = pass_unreadable,
                     .socket_closed = pass_closing,
                     .limits = &router->quotas.net};
}

Router *router_open(Host *host, Quotas quotas, const Ranges *monitors)
{
    Router *router = allocate(1, sizeof *router);
    *router = (Router){
        host,
        odds_service_start(host),
        sealed_saves_new(),
        drafts_open(host, quotas.drafts, host->workshop ? workshop_folder(host->workshop) : NULL),
        .quotas = quotas,
        .monitors = monitors};
    return router;
}

void router_serve_lan(Router *router, int port, bool is_secure)
{
    router->is_secure = is_secure;
    router->lan_port = port;
}

void router_close(Router *router)
{
    odds_service_give_up(router->odds_service);
}

void router_free(Router *router)
{
    odds_service_stop(router->odds_service);
    quota_reset(&router->quotas.net.connections);
    quota_reset(&router->quotas.net.sockets);
    quota_reset(&router->quotas.net.requests);
    quota_reset(&router->quotas.tables_an_hour);
    sealed_saves_free(router->sealed_saves);
    drafts_free(router->drafts);
    free(router);
}
