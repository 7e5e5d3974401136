/* The answer to each route. */
#pragma once

#include "server/drafts/drafts.h"
#include "server/net/limits.h"
#include "server/net/request.h"

typedef struct OddsService OddsService;
typedef struct SealedSaves SealedSaves;

/* A request that matched a route. The names last only until the route's function returns. */
typedef struct RouteContext {
    Request *request;
    Host *host;
    OddsService *odds_service;
    SealedSaves *sealed_saves;
    const char *base_url; /* the server as other people reach it, "http://HOST/BASE" */
    const Budget *buffers;
    Quota *tables_an_hour;
    Drafts *drafts;
    bool may_draft; /* The client may make one, if it knows any password that the club has. */
    bool is_on_lan;
    const char *name; /* what "*" matched */
    const char *rest; /* what "**" matched */
} RouteContext;

void answer_page(const RouteContext *context);
void answer_framing_page(const RouteContext *context);
void answer_page_file(const RouteContext *context);
void answer_module_file(const RouteContext *context);
void answer_odds_chart(const RouteContext *context);
void answer_odds_figures(const RouteContext *context);
void answer_new_table(const RouteContext *context);
void answer_table(const RouteContext *context);
void answer_save(const RouteContext *context);
void answer_invitations(const RouteContext *context);
void answer_code(const RouteContext *context);
void answer_menu(const RouteContext *context);
void answer_inventory(const RouteContext *context);
void answer_position(const RouteContext *context);
void answer_measure(const RouteContext *context);
void answer_rematch(const RouteContext *context);
void answer_next_table(const RouteContext *context);
void answer_wallet(const RouteContext *context);
void answer_keep_seat(const RouteContext *context);
void answer_history(const RouteContext *context);
void answer_load(const RouteContext *context);
void answer_sealed_save(const RouteContext *context);
void answer_sealed_save_code(const RouteContext *context);
void answer_health(const RouteContext *context);
void answer_readiness(const RouteContext *context);
void answer_metrics(const RouteContext *context);
void answer_club(const RouteContext *context);
void answer_qr(const RouteContext *context);
void answer_private_qr(const RouteContext *context);
void answer_operator(const RouteContext *context);
void answer_close(const RouteContext *context);
void answer_unseat(const RouteContext *context);
void answer_upload(const RouteContext *context);
void answer_retire(const RouteContext *context);
void answer_password(const RouteContext *context);
void answer_backup(const RouteContext *context);
void answer_new_draft(const RouteContext *context);
void answer_draft(const RouteContext *context);
void answer_draft_versions(const RouteContext *context);
void answer_draft_change(const RouteContext *context);
void answer_draft_erasure(const RouteContext *context);
void answer_draft_file(const RouteContext *context);
void answer_draft_tool(const RouteContext *context);
void answer_draft_download(const RouteContext *context);
void answer_draft_preview(const RouteContext *context);
void answer_draft_table(const RouteContext *context);

/* Such a file, opened on its own, runs nothing and loads nothing. */
#define STRANGERS_FILE_POLICY                                                                      \
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"

#define NEEDS_PASSWORD "This needs the club's password."
#define TOO_MANY_TABLES "One address may make %d tables an hour. Try again later."

/* The body as an object, which the caller owns; or NULL after failing the request. */
json_t *body_of(Request *request);

/* Sealed saves that wait for their codes. */
SealedSaves *sealed_saves_new(void);
void sealed_saves_free(SealedSaves *sealed_saves);

/* Works out odds on threads of its own, and remembers the latest. */
OddsService *odds_service_start(Host *host);
/* Questions that have not been begun are then refused. */
void odds_service_give_up(OddsService *odds_service);
/* For a loop that has run dry. */
void odds_service_stop(OddsService *odds_service);
