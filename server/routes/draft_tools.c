/* What modtool does to a draft: making one, changing it, and writing files from it. It runs in a
 * scratch folder, where the draft is "module". */
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/model/model.h"
#include "server/base/json.h"
#include "server/host/mistakes.h"
#include "server/host/modtool.h"
#include "server/routes/draft_tools.h"

enum {
    MAX_COMPLAINT = 4000,
    /* Of their JSON. A proxy takes about 4 KiB of headers. */
    MAX_WARNINGS_SIZE = 2000,
};

const char *draft_tool_place(DraftRequest *own, const char *name)
{
    if (!own->scratch) {
        own->scratch = file_store_scratch(own->pending.host->files);
        (void)mkdir(own->scratch, S_IRWXU);
    }
    return arena_format(&own->draft.arena, "%s/%s", own->scratch, name);
}

static bool check_out(DraftRequest *own)
{
    Library *library = own->pending.host->library;
    library_hold_files(library);
    json_t *files = draft_files(&own->draft, draft_revision(&own->draft));
    bool is_there = files && draft_check_out(&own->draft, files, draft_tool_place(own, "module"));
    library_release_files(library);
    json_decref(files);
    return is_there;
}

const char *draft_tool_folder(DraftRequest *own)
{
    const char *folder = own->draft.drafts->folder;
    return folder ? folder : check_out(own) ? draft_tool_place(own, "module") : NULL;
}

bool draft_tool_run(DraftRequest *own, const char *const *words, const char *folder)
{
    Buffer output = {0}, report = {0};
    json_t *answer = own->pending.answer;
    bool is_done = modtool_run(draft_tool_place(own, ""), words, &output, &report);
    json_t *errors = list_mistakes(buffer_string(&report), "error", folder);
    json_object_set_new(answer, "errors", errors);
    json_object_set_new(answer, "warnings",
                        list_mistakes(buffer_string(&report), "warning", folder));
    json_object_set_new(answer, "result", json_loadb(output.bytes, output.size, 0, NULL));
    if (!is_done && json_array_size(errors) == 0) {
        buffer_add_string(&report, "\n");
        utf8_mend(report.bytes);
        json_array_append_new(errors, json_pack("{ss ss#}", "file", "", "text", report.bytes,
                                                (int)strcspn(report.bytes, "\n")));
    }
    buffer_free(&output);
    buffer_free(&report);
    return is_done;
}

bool draft_tool_refuse(DraftRequest *own)
{
    size_t i;
    json_t *error;
    json_array_foreach (json_object_get(own->pending.answer, "errors"), i, error) {
        const char *file = string_field(error, "file"), *advice = string_field(error, "advice");
        json_int_t line = json_integer_value(json_object_get(error, "line"));
        if (own->text.size > MAX_COMPLAINT)
            break;
        buffer_format(&own->text, "%s%s%s%s%s%s%s%s", i > 0 ? "\n" : "", file, line ? ":" : "",
                      line ? digits_of(line).text : "", *file ? ": " : "",
                      string_field(error, "text"), advice ? "; " : "", advice ? advice : "");
    }
    own->draft.status = 400;
    return false;
}

/* Makes what modtool has left in the folder the next version. */
static bool check_in(DraftRequest *own, const char *folder, bool keeps_sources)
{
    Library *library = own->pending.host->library;
    library_hold_files(library);
    json_t *files = draft_check_in(&own->draft, draft_tool_place(own, folder)), *digest;
    const char *path;
    void *next;
    json_object_foreach_safe (files, next, path, digest)
        if (!keeps_sources && starts_with(path, SOURCES_FOLDER "/"))
            json_object_del(files, path);
    json_object_set(own->pending.answer, "files", files);
    bool is_saved = draft_request_save(own, files);
    library_release_files(library);
    if (!is_saved)
        library_note_litter(library);
    return is_saved;
}

typedef struct Tool {
    const char *name;
    const char *body;   /* the name under which it finds the request's body, or NULL */
    const char *result; /* the folder that becomes the next version, or NULL */
    const char *words[8];
} Tool;

static const char sources[] = "module/" SOURCES_FOLDER;

static const Tool tools[] = {
    {"import", "game.vmod", "made", {"import", "game.vmod", "-o", "made"}},
    {"unpack", "game.fogmod", "made", {"unpack", "game.fogmod", "-o", "made"}},
    {"upgrade", NULL, "module", {"upgrade", "module"}},
    {"sort", NULL, NULL, {"sort", sources, "--thumbnails"}},
    {"cut", "plan.json", "module", {"cut", sources, "--plan", "plan.json", "-o", "module"}},
};

static bool hand_over_body(DraftRequest *own, const char *name)
{
    Blob body = request_upload(own->pending.request);
    const char *place = draft_tool_place(own, name);
    return (body.place ? link(body.place, place) == 0
                       : disk_write(place, body.bytes, &own->draft.refusal)) ||
           draft_refuse(&own->draft, 503, "The server's disk has no room for that file.");
}

static bool use_tool(DraftRequest *own)
{
    const Tool *tool = tools;
    while (tool < tools + COUNT_OF(tools) && !same(tool->name, own->rest))
        tool++;
    if (tool == tools + COUNT_OF(tools))
        return draft_refuse(&own->draft, 404, "There is no such tool.");
    if (own->draft.drafts->folder && same(tool->result, "made"))
        return draft_refuse(&own->draft, 409,
                            "That would replace your whole folder. Use modtool on a new one.");
    return draft_request_is_current(own) && check_out(own) &&
           (!tool->body || hand_over_body(own, tool->body)) &&
           (draft_tool_run(own, tool->words,
                           tool->result && !same(tool->name, "cut") ? tool->result : sources) ||
            draft_tool_refuse(own)) &&
           (!tool->result || check_in(own, tool->result, !same(tool->name, "cut")));
}

void answer_draft_tool(const RouteContext *context)
{
    draft_request_begin(context, context->name, (DraftRequest){.work = use_tool}, true);
}

static bool is_plain_word(const char *word)
{
    return word && *word && *word != '-' && strlen(word) <= 48 &&
           !word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

static bool start_from_template(DraftRequest *own)
{
    const char *template = string_field(own->body, "template"),
               *name = string_field(own->body, "name"),
               *language = string_field(own->body, "language");
    name = name ? name : "my-game";
    template = template ? template : "blank";
    if (!is_plain_word(template) || !is_plain_word(name))
        return draft_refuse(
            &own->draft, 400,
            "A \"template\" or \"name\" has up to 48 small letters, digits and hyphens.");
    const char *folder = arena_format(&own->draft.arena, "new/%s", name);
    return (draft_tool_run(own,
                           (const char *[]){"new", folder, "--template", template, "--language",
                                            language ? language : "en", NULL},
                           folder) ||
            draft_tool_refuse(own)) &&
           check_in(own, folder, false);
}

static bool start_from_copy(DraftRequest *own)
{
    Library *library = own->pending.host->library;
    Draft *draft = &own->draft;
    if (!library_borrow(library, own->rest, draft->store, &own->module, &draft->refusal) ||
        !own->module)
        return draft_refuse(draft, 503, "The server cannot read that module now.");
    library_hold_files(library);
    json_t *files = library_files_of(own->module);
    json_object_set(own->pending.answer, "files", files);
    bool is_saved = draft_request_save(own, files);
    library_release_files(library);
    return is_saved;
}

static bool start_draft(DraftRequest *own)
{
    Draft *draft = &own->draft;
    json_t *all = drafts_list(draft->store, &draft->refusal);
    int most = draft->drafts->limits.count;
    bool has_room =
        all ? json_array_size(all) < (size_t)most ||
                  draft_refuse(
                      draft, 429,
                      "This server keeps at most %d drafts. Erase one, or ask its operator to.",
                      most)
            : draft_refuse(draft, 503, "The server cannot read its drafts now.");
    json_decref(all);
    return has_room && (*own->rest ? start_from_copy(own) : start_from_template(own));
}

void answer_new_draft(const RouteContext *context)
{
    json_t *body = body_of(context->request);
    if (!body)
        return;
    const char *module = string_field(body, "module"),
               *hash = module ? library_offer(context->host->library, module) : "";
    if (!hash) {
        request_fail(context->request, 404, "There is no module \"%.64s\".", module);
        json_decref(body);
        return;
    }
    Token key = token_new(), id = draft_id_for(&context->host->keyring, key.text);
    DraftRequest wish = {
        {.status = 201, .answer = json_pack("{ss ss}", "id", id.text, "key", key.text)},
        start_draft,
        .is_new = true,
        .rest = hash,
        .body = body};
    draft_request_begin(context, id.text, wish, true);
}

/* As many of the tool's warnings as a header holds, as JSON in base64; or NULL. */
static const char *warnings_header(DraftRequest *own)
{
    json_t *warnings = json_object_get(own->pending.answer, "warnings");
    char json[MAX_WARNINGS_SIZE],
        text[sodium_base64_ENCODED_LEN(MAX_WARNINGS_SIZE, sodium_base64_VARIANT_ORIGINAL)];
    for (size_t count = json_array_size(warnings); count > 0; count--) {
        size_t size =
            count < sizeof json ? json_dumpb(warnings, json, sizeof json, JSON_COMPACT) : 0;
        if (size > 0 && size <= sizeof json)
            return arena_format(&own->draft.arena, "%s",
                                sodium_bin2base64(text, sizeof text, (const unsigned char *)json,
                                                  size, sodium_base64_VARIANT_ORIGINAL));
        json_array_remove(warnings, count - 1);
    }
    return NULL;
}

static bool write_download(DraftRequest *own)
{
    const Request *request = own->pending.request;
    const char *folder = draft_tool_folder(own), *game = request_query(request, "game", 0),
               *scale = request_query(request, "scale", 0),
               *paper = same(request_query(request, "paper", 0), "letter") ? "letter" : "a4";
    bool is_print = ends_with(request_path(request), ".pdf");
    const char *const pack[] = {"pack", folder, "-o", "result", NULL};
    const char *const print[] = {"print",
                                 folder,
                                 "-o",
                                 "result",
                                 "--paper",
                                 paper,
                                 "--scale",
                                 scale ? scale : "100",
                                 game ? "--game" : NULL,
                                 game,
                                 NULL};
    if (!folder ||
        !(draft_tool_run(own, is_print ? print : pack, folder) || draft_tool_refuse(own)))
        return false;
    own->result = file_store_scratch(own->pending.host->files);
    if (rename(draft_tool_place(own, "result"), own->result) != 0)
        return draft_refuse(&own->draft, 503, "The server's disk has no room for that file.");
    own->download = (Answer){200,
                             is_print ? "application/pdf" : "application/octet-stream",
                             .header_name = "Content-Disposition",
                             .header_value = "attachment",
                             .warnings = warnings_header(own),
                             .place = own->result,
                             .is_temporary = true};
    return true;
}

void answer_draft_download(const RouteContext *context)
{
    draft_request_begin(context, context->name, (DraftRequest){.work = write_download}, true);
}
