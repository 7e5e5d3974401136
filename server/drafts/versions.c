/* A draft's versions in the store, and which of them are kept. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/drafts/drafts.h"
#include "server/store/stored_modules.h"

enum {
    MAX_PATH_SIZE = 250,
    MAX_PATH_DEPTH = 8,
    /* The latest versions are all kept. Of those before, so is the last of each such spell, and of
     * as many runs with one label, since each file of a drop is a version. */
    RECENT_VERSIONS = 30,
    SPELL_SECONDS = 600,
    MAX_VERSIONS = 100,
};

static bool fail(Draft *draft, const Refusal *cause)
{
    return draft_refuse(draft, 503, "The server cannot reach that draft now: %.200s.",
                        cause->reason);
}

static bool take_version(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    Draft *draft = context;
    draft->versions =
        make_room(draft->versions, &draft->capacity, draft->count + 1, sizeof(DraftRecord));
    draft->versions[draft->count++] = record_copy(&draft->arena, *record).draft;
    return true;
}

bool draft_read(Draft *draft)
{
    Refusal cause;
    draft->count = 0;
    return store_read(draft->store, RECORD_DRAFT, draft->id, 0, take_version, draft, &cause) ||
           fail(draft, &cause);
}

void draft_free(Draft *draft)
{
    free(draft->versions);
    arena_free(&draft->arena);
}

int64_t draft_revision(const Draft *draft)
{
    return draft->count > 0 ? draft->versions[draft->count - 1].revision : 0;
}

static const char *place_of(Draft *draft, const json_t *digest)
{
    return file_store_place(draft->drafts->host->files, &draft->arena, json_string_value(digest));
}

/* Another server of a shared store may have been given them. */
static bool fetch_files(Draft *draft, json_t *files, Refusal *cause)
{
    const char *path;
    json_t *digest;
    json_object_foreach (files, path, digest)
        if (access(place_of(draft, digest), F_OK) != 0 &&
            !stored_file_fetch(draft->drafts->host->files, draft->store, path,
                               json_string_value(digest), cause))
            return false;
    return true;
}

static bool take_list(void *list, const Record *record, Refusal *refusal)
{
    const char *text = record->module.files;
    return (*(json_t **)list = list_of_files((Bytes){text, strlen(text)})) ||
           refuse(refusal, "the list of its files is damaged");
}

json_t *draft_files(Draft *draft, int64_t revision)
{
    const DraftRecord *version = NULL;
    for (int i = 0; i < draft->count; i++)
        version = draft->versions[i].revision == revision ? &draft->versions[i] : version;
    if (revision == 0)
        return json_object();
    json_t *files = NULL;
    Refusal cause;
    if (version && !(store_read(draft->store, RECORD_MODULE, version->files_hash, 0, take_list,
                                (void *)&files, &cause) &&
                     fetch_files(draft, files, &cause))) {
        fail(draft, &cause);
        json_decref(files);
        return NULL;
    }
    if (!files)
        (void)draft_refuse(draft, 404, "That version of the draft is no longer kept.");
    return files;
}

bool is_draft_path(const char *path)
{
    if (strlen(path) > MAX_PATH_SIZE || !is_one_line(path, MAX_PATH_SIZE) || strchr(path, '\\') ||
        path[utf8_prefix(path, strlen(path))])
        return false;
    path += starts_with(path, SOURCES_FOLDER "/") ? strlen(SOURCES_FOLDER "/") : 0;
    for (int depth = 0; depth <= MAX_PATH_DEPTH && *path && !strchr("./", *path); depth++) {
        path += strcspn(path, "/");
        if (!*path++)
            return true;
    }
    return false;
}

static int64_t size_of(Draft *draft, json_t *files)
{
    int64_t size = 0;
    const char *path;
    json_t *digest;
    json_object_foreach (files, path, digest)
        size += (int64_t)blob_size((Blob){.place = place_of(draft, digest)});
    return size;
}

/* The files that `others` does not have under the same path. */
static json_t *without(json_t *files, const json_t *others)
{
    json_t *rest = json_object(), *digest;
    const char *path;
    json_object_foreach (files, path, digest)
        if (!json_equal(digest, json_object_get(others, path)))
            json_object_set(rest, path, digest);
    return rest;
}

static int64_t quota_of(const Draft *draft)
{
    return (int64_t)draft->drafts->limits.mebibytes << 20;
}

/* Adds the erasures of the versions that `next` makes superfluous. */
static int thin_out(const Draft *draft, const DraftRecord *next, Record *erasures)
{
    int count = 0, kept = 1, runs = 1;
    const DraftRecord *later = next;
    for (int i = draft->count - 1; i >= 0; i--) {
        const DraftRecord *version = &draft->versions[i];
        bool ends_recent_run = !same(version->label, later->label) && ++runs <= RECENT_VERSIONS;
        bool is_wanted = kept < RECENT_VERSIONS || i == 0 || ends_recent_run ||
                         version->saved / SPELL_SECONDS != later->saved / SPELL_SECONDS;
        if (is_wanted && kept < MAX_VERSIONS &&
            next->replaced - version->replaced <= quota_of(draft)) {
            kept++;
            later = version;
        } else {
            erasures[count++] =
                (Record){RECORD_DRAFT_ERASURE, draft->id, .mention = {version->revision, NULL}};
        }
    }
    return count;
}

static bool is_within_quota(Draft *draft, json_t *files)
{
    if (json_object_size(files) > MAX_DRAFT_FILES)
        return draft_refuse(draft, 413, "A draft has at most %d files.", MAX_DRAFT_FILES);
    return size_of(draft, files) <= quota_of(draft) ||
           draft_refuse(draft, 413,
                        "A draft has at most %d MB. Remove some files, or make them smaller.",
                        draft->drafts->limits.mebibytes);
}

/* A revision can be written only once, so of two tabs or servers that try it, one fails. */
static bool add_version(Draft *draft, const DraftRecord *next)
{
    Refusal cause;
    Record *records = arena_allocate(&draft->arena, (size_t)draft->count + 1, sizeof *records);
    records[0] = (Record){RECORD_DRAFT, draft->id, .draft = *next};
    bool is_added =
        store_commit(draft->store, records, 1 + thin_out(draft, next, records + 1), &cause);
    if (is_added)
        return take_version(draft, records, NULL);
    if (draft_read(draft) && draft_revision(draft) >= next->revision)
        return draft_refuse(draft, 409, "The draft has been changed elsewhere.");
    return fail(draft, &cause);
}

/* Whoever knows it can have the server read these files as a module. So an author cannot work it
 * out, and learns it only from a preview, once modtool has passed them. */
static FileDigest hash_of_list(const Draft *draft, const json_t *files)
{
    Buffer text = {0};
    char *list = json_dumps(files, JSON_COMPACT | JSON_SORT_KEYS);
    buffer_format(&text, "%s%s",
                  token_derived(&draft->drafts->host->keyring.key, TOKEN_LENGTH, "versions").text,
                  list);
    FileDigest hash = digest_of_blob((Blob){.bytes = buffer_bytes(&text)});
    free(list);
    buffer_free(&text);
    return hash;
}

bool draft_commit(Draft *draft, json_t *files, const char *label, const char *title)
{
    const FileStore *store = draft->drafts->host->files;
    json_t *before = draft_files(draft, draft_revision(draft));
    if (!before)
        return false;
    json_t *added = without(files, before), *replaced = without(before, files);
    FileDigest hash = hash_of_list(draft, files);
    DraftRecord last =
        draft->count > 0 ? draft->versions[draft->count - 1] : (DraftRecord){.title = ""};
    DraftRecord next = {last.revision + 1,
                        hash.text,
                        time(NULL),
                        last.replaced + size_of(draft, replaced),
                        label,
                        title ? title : last.title,
                        NULL};
    Refusal cause;
    bool is_saved =
        (fetch_files(draft, added, &cause) ||
         draft_refuse(draft, 400, "One of the files is no longer on the server. Add it again.")) &&
        is_within_quota(draft, files) &&
        ((file_store_sync(store, added, &cause) &&
          stored_module_write(store, draft->store, hash.text, files, &cause)) ||
         fail(draft, &cause)) &&
        add_version(draft, &next);
    json_decref(before);
    json_decref(added);
    json_decref(replaced);
    return is_saved;
}

bool draft_erase(Draft *draft)
{
    Refusal cause;
    Record erasure = {RECORD_DRAFT_ERASURE, draft->id, .mention = {0, NULL}};
    bool is_erased = store_commit(draft->store, &erasure, 1, &cause) || fail(draft, &cause);
    library_note_litter(draft->drafts->host->library);
    return is_erased;
}

static bool list_draft(void *list, const Record *record, Refusal *refusal)
{
    (void)refusal;
    const DraftRecord *latest = &record->draft;
    json_array_append_new(list, json_pack("{ss ss sI}", "id", latest->draft_id, "title",
                                          latest->title, "saved", (json_int_t)latest->saved));
    return true;
}

json_t *drafts_list(Store *store, Refusal *refusal)
{
    json_t *list = json_array();
    if (store_read(store, RECORD_ALL_DRAFTS, "", 0, list_draft, list, refusal))
        return list;
    json_decref(list);
    return NULL;
}
