/* What the operator can change. The table of routes has checked the token. */
#include <stdlib.h>

#include "engine/action/rehearsal.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/host/founding.h"
#include "server/host/importer.h"
#include "server/host/messages.h"
#include "server/routes/errand.h"
#include "server/routes/visit.h"

/* Takes over `action`. */
static bool act_as_host(Visit *visit, json_t *action)
{
    bool done = play_made_action(visit->room, NULL, THE_HOST, action, &visit->refusal);
    visit->refused_with = done ? 0 : 409;
    return done;
}

static void close_table(Visit *visit)
{
    if (act_as_host(visit, json_pack("{ss}", "action", "close")))
        visit->answer = json_object();
}

void answer_close(const Call *call)
{
    visit_simply(call, close_table);
}

static void unseat(Visit *visit)
{
    const Room *room = visit->room;
    const Table *table = room->sitting->table;
    json_t *body = parse_object(request_body(visit->request), &visit->refusal);
    Seat seat = table_seat_named(table, string_field(body, "seat"));
    json_decref(body);
    if (seat == NO_SEAT)
        visit_refuse(visit, 400, "Name a \"seat\" of this table.");
    else if (act_as_host(visit, json_pack("{ss ss}", "action", "unseat", "seat",
                                          table_seat_id(table, seat))))
        visit->answer = invitation_json(room->host, visit->site, room->id.text, table, seat);
}

void answer_unseat(const Call *call)
{
    visit_simply(call, unseat);
}

/* One of the errands below. Each uses the fields that it needs. */
typedef struct Decree {
    Errand errand;
    Module *module;
    OfferRecord standing;
    bool has_password;
    TokenHash password;
    Buffer file;
} Decree;

static void end_decree(Errand *errand)
{
    module_free(((Decree *)errand)->module);
    buffer_free(&((Decree *)errand)->file);
}

static void issue(const Call *call, Decree wording)
{
    Decree *decree = allocate(1, sizeof *decree);
    *decree = wording;
    decree->errand.end = end_decree;
    decree->errand.is_decree = true;
    errand_begin(&decree->errand, call, &call->host->exporter);
}

static void check_archive(Errand *errand, Bytes archive)
{
    Decree *decree = (Decree *)errand;
    Report report = {0};
    decree->module = module_open_archive("module", archive, &report);
    if (decree->module)
        rehearse_games(decree->module, &report);
    if (report.errors > 0) {
        errand_refuse(errand, 400, "%.4000s", report.text.bytes);
    } else {
        module_pack(decree->module, &decree->file);
        errand->answer = module_summary(decree->module);
    }
    report_free(&report);
}

static void check_upload(Errand *errand)
{
    check_archive(errand, request_body(errand->request));
}

static void check_import(Errand *errand)
{
    Buffer archive = {0}, words = {0};
    bool is_imported = import_module(request_body(errand->request), &archive, &words);
    buffer_add_string(&words, "");
    utf8_mend(words.bytes);
    if (is_imported)
        check_archive(errand, buffer_bytes(&archive));
    else
        errand_refuse(errand, 400, "%.4000s", words.bytes);
    if (errand->answer)
        json_object_set_new(errand->answer, "report", json_string(words.bytes));
    buffer_free(&archive);
    buffer_free(&words);
}

static Ticket write_upload(Errand *errand)
{
    const Decree *decree = (Decree *)errand;
    const char *hash = module_hash(decree->module);
    journal_write(errand->host->journal,
                  (Record){RECORD_MODULE, hash, .module = buffer_bytes(&decree->file)});
    return journal_write(
        errand->host->journal,
        (Record){RECORD_OFFER, "", .offer = {module_id(decree->module), hash, false}});
}

static void offer_upload(Errand *errand)
{
    Decree *decree = (Decree *)errand;
    library_adopt(errand->host->library, decree->module, true);
    decree->module = NULL;
}

void answer_upload(const Call *call)
{
    issue(call, (Decree){.errand = {.work = check_upload,
                                    .write = write_upload,
                                    .settle = offer_upload,
                                    .status = 201}});
}

void answer_import(const Call *call)
{
    issue(call, (Decree){.errand = {.work = check_import,
                                    .write = write_upload,
                                    .settle = offer_upload,
                                    .status = 201}});
}

static Ticket write_standing(Errand *errand)
{
    return journal_write(errand->host->journal,
                         (Record){RECORD_OFFER, "", .offer = ((Decree *)errand)->standing});
}

static void set_standing(Errand *errand)
{
    const OfferRecord *standing = &((Decree *)errand)->standing;
    library_retire(errand->host->library, standing->id, standing->is_retired);
    errand->answer = json_object();
}

void answer_retire(const Call *call)
{
    json_t *body = body_of(call->request), *retired = json_object_get(body, "retired");
    Decree decree = {.errand = {.write = write_standing, .settle = set_standing, .status = 200}};
    if (!body)
        return;
    if (!library_standing(call->host->library, call->name, &decree.standing)) {
        request_fail(call->request, 404, "There is no module \"%.64s\".", call->name);
    } else if (!json_is_boolean(retired)) {
        request_fail(call->request, 400, "Say whether it is \"retired\", as true or false.");
    } else {
        decree.standing.is_retired = json_is_true(retired);
        issue(call, decree);
    }
    json_decref(body);
}

static Ticket write_password(Errand *errand)
{
    const Decree *decree = (Decree *)errand;
    Bytes value = decree->has_password ? token_hash_bytes(&decree->password) : (Bytes){0};
    return journal_write(errand->host->journal,
                         (Record){RECORD_SETTING, PASSWORD_SETTING, .setting = value});
}

static void set_password(Errand *errand)
{
    errand->host->keyring.has_password = ((Decree *)errand)->has_password;
    errand->host->keyring.password = ((Decree *)errand)->password;
    errand->answer = json_object();
}

void answer_password(const Call *call)
{
    json_t *body = body_of(call->request);
    const char *password = string_field(body, "password");
    if (password)
        issue(call,
              (Decree){.errand = {.write = write_password, .settle = set_password, .status = 200},
                       .has_password = *password,
                       .password = password_hash(&call->host->keyring, password)});
    else if (body)
        request_fail(call->request, 400, "Give a \"password\", or an empty one for none.");
    json_decref(body);
}

static void copy_store(Errand *errand)
{
    Refusal refusal;
    if (!store_back_up(errand->store, &((Decree *)errand)->file, &refusal))
        errand_refuse(errand, 503, "The backup failed: %s.", refusal.reason);
}

static void send_backup(Errand *errand)
{
    request_answer(errand->request,
                   (Answer){200, "application/vnd.sqlite3", buffer_bytes(&((Decree *)errand)->file),
                            .header_name = "Content-Disposition",
                            .header_value = "attachment; filename=\"fogtable.db\""});
}

void answer_backup(const Call *call)
{
    issue(call, (Decree){.errand = {.work = copy_store, .settle = send_backup, .status = 200}});
}
