/* Lists of tables, for the club's page and for the operator's. */
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "server/base/json.h"
#include "server/host/presence.h"
#include "server/lan/qr.h"
#include "server/routes/pending_request.h"

enum {
    MAX_QR_TEXT = 500
};

typedef struct CardListing {
    PendingRequest pending;
    RecordKind kind;
} CardListing;

static bool add_card(void *cards, const Record *record, Refusal *refusal)
{
    const CardRecord *stored = &record->card;
    json_t *card = parse_object((Bytes){stored->card, strlen(stored->card)}, refusal);
    card = card ? card : json_object();
    put_string(card, "id", stored->table_id);
    put_int(card, "created", stored->created);
    put_flag(card, "listed", stored->is_listed);
    json_array_append_new(cards, card);
    return true;
}

static void read_cards(PendingRequest *pending)
{
    Refusal refusal;
    RecordKind kind = ((CardListing *)pending)->kind;
    if (!store_read(pending->store, kind, "", 0, add_card, put_array(pending->answer, "tables"),
                    &refusal) ||
        (kind == RECORD_ALL_CARDS &&
         json_object_set_new(pending->answer, "drafts", drafts_list(pending->store, &refusal)) !=
             0))
        pending_request_refuse(pending, 503, "The server cannot read its tables now.");
}

static void mark_the_present(PendingRequest *pending)
{
    size_t t, s;
    json_t *card, *seat;
    json_array_foreach (json_object_get(pending->answer, "tables"), t, card) {
        const HostedTable *hosted = hosted_table_if_open(pending->host, string_field(card, "id"));
        const Table *table = hosted ? hosted_table_plan(hosted) : NULL;
        json_array_foreach (json_object_get(card, "seats"), s, seat) {
            Seat number = table ? table_seat_named(table, string_field(seat, "id")) : NO_SEAT;
            put_flag(seat, "present", number != NO_SEAT && presence_has(hosted, number));
        }
    }
}

/* Takes over `answer`, and adds the tables to it. */
static void list_tables(const RouteContext *context, RecordKind kind, json_t *answer)
{
    json_object_set_new(answer, "password", json_boolean(context->host->keyring.has_password));
    CardListing *roll = allocate(1, sizeof *roll);
    *roll = (CardListing){
        {.work = read_cards, .settle = mark_the_present, .status = 200, .answer = answer}, kind};
    pending_request_begin(&roll->pending, context, &context->host->loaders);
}

void answer_club(const RouteContext *context)
{
    list_tables(context, RECORD_CLUB_CARDS,
                json_pack("{ss sb sb sb}", "address", context->base_url, "lan", context->is_on_lan,
                          "drafts", context->may_draft, "workshop",
                          context->host->workshop != NULL));
}

void answer_operator(const RouteContext *context)
{
    list_tables(context, RECORD_ALL_CARDS,
                json_pack("{so}", "modules", library_inventory(context->host->library)));
}

static void send_qr(const RouteContext *context, const char *text)
{
    Buffer picture = {0};
    if (text && strlen(text) <= MAX_QR_TEXT && qr_as_svg(text, &picture))
        request_answer(context->request,
                       (Answer){200, "image/svg+xml", .body = buffer_bytes(&picture)});
    else
        request_fail(context->request, 400, "A QR code needs a \"text\" of 1 to %d bytes.",
                     MAX_QR_TEXT);
    buffer_free(&picture);
}

void answer_qr(const RouteContext *context)
{
    send_qr(context, request_query(context->request, "text", 0));
}

/* Proxies log addresses, but not bodies. */
void answer_private_qr(const RouteContext *context)
{
    json_t *body = body_of(context->request);
    if (body)
        send_qr(context, string_field(body, "text"));
    json_decref(body);
}
