/* The answer to each route. */
#pragma once

#include "server/host/host.h"
#include "server/net/limits.h"
#include "server/net/request.h"

typedef struct OddsService OddsService;
typedef struct Vaults Vaults;

/* A request that matched a route. The names last only until the route's function returns. */
typedef struct Call {
    Request *request;
    Host *host;
    OddsService *odds_service;
    Vaults *vaults;
    const char *site; /* the server as other people reach it, "http://HOST/BASE" */
    const Budget *buffers;
    bool is_on_lan;
    const char *name; /* what "*" matched */
    const char *rest; /* what "**" matched */
} Call;

void answer_page(const Call *call);
void answer_page_file(const Call *call);
void answer_module_file(const Call *call);
void answer_odds_chart(const Call *call);
void answer_odds_figures(const Call *call);
void answer_new_table(const Call *call);
void answer_table(const Call *call);
void answer_save(const Call *call);
void answer_invitations(const Call *call);
void answer_code(const Call *call);
void answer_menu(const Call *call);
void answer_inventory(const Call *call);
void answer_measure(const Call *call);
void answer_rematch(const Call *call);
void answer_history(const Call *call);
void answer_load(const Call *call);
void answer_vault(const Call *call);
void answer_vault_code(const Call *call);
void answer_metrics(const Call *call);
void answer_club(const Call *call);
void answer_qr(const Call *call);
void answer_operator(const Call *call);
void answer_close(const Call *call);
void answer_unseat(const Call *call);
void answer_upload(const Call *call);
void answer_import(const Call *call);
void answer_retire(const Call *call);
void answer_password(const Call *call);
void answer_backup(const Call *call);

/* The body as an object, which the caller owns; or NULL after failing the request. */
json_t *body_of(Request *request);

/* Sealed saves that wait for their codes. */
Vaults *vaults_new(void);
void vaults_free(Vaults *vaults);

/* Works out odds on a thread of its own, and remembers the latest. */
OddsService *odds_service_start(Host *host);
/* Questions that have not been begun are then refused. */
void odds_service_give_up(OddsService *odds_service);
/* For a loop that has run dry. */
void odds_service_stop(OddsService *odds_service);
