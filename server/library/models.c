/* The models that are in memory, and how they come there. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/base/words.h"
#include "server/base/json.h"
#include "server/base/platform.h"
#include "server/library/inside.h"
#include "server/store/stored_modules.h"

enum {
    HEAVY_SIZE = 1 << 20,
    DISMISSED_MS = 10 * 1000,
    /* Half of the time for which a shared store keeps a module that nothing names yet. */
    LEASE_MS = 5 * 60 * 1000,
};

uint64_t library_clock(void)
{
    return uv_hrtime() / 1000000;
}

Model *model_with(const Library *library, const char *hash)
{
    Model *model = LIST_FIRST(&library->models);
    while (model && !same(model->hash.text, hash))
        model = LIST_NEXT(model, link);
    return model;
}

size_t library_size_of(const Module *module)
{
    size_t size = 0;
    for (int i = 0; i < module->file_count; i++)
        size += blob_size((Blob){.place = module->files[i].place});
    return size;
}

bool is_heavy(const Module *module)
{
    return library_size_of(module) >= HEAVY_SIZE;
}

json_t *library_files_of(const Module *module)
{
    json_t *list = json_object();
    for (const File *file = module->files; file < module->files + module->file_count; file++)
        if (json_object_set_new(list, file->path, json_string(strrchr(file->place, '/') + 1)) !=
            0) {
            json_decref(list);
            return NULL;
        }
    return list;
}

static const char *list_name(Arena *arena, const char *hash)
{
    return arena_format(arena, "%s" LIST_ENDING, hash);
}

json_t *read_local_list(const Library *library, const char *hash)
{
    Arena arena = {0};
    Buffer text = {0};
    disk_read(file_store_place(library->files, &arena, list_name(&arena, hash)), SIZE_MAX, &text,
              &(Refusal){0});
    json_t *list = list_of_files(buffer_bytes(&text));
    buffer_free(&text);
    arena_free(&arena);
    return list;
}

static bool write_local_list(const Library *library, const char *hash, const json_t *list,
                             Refusal *refusal)
{
    json_t *known = read_local_list(library, hash);
    Arena arena = {0};
    Buffer text = {0};
    buffer_add_json(&text, list);
    bool is_written = known || file_store_write(library->files, list_name(&arena, hash),
                                                buffer_bytes(&text), refusal);
    buffer_free(&text);
    arena_free(&arena);
    json_decref(known);
    return is_written;
}

/* What decides the game is also checked against its digest. */
static bool has_every_file(const Library *library, json_t *list)
{
    Arena arena = {0};
    bool has_all = list != NULL;
    const char *path;
    json_t *value;
    json_object_foreach (list, path, value) {
        const char *digest = json_string_value(value),
                   *place = file_store_place(library->files, &arena, digest);
        has_all = has_all && (is_picture_name(path)
                                  ? access(place, F_OK) == 0
                                  : same(digest_of_blob((Blob){.place = place}).text, digest));
    }
    arena_free(&arena);
    return has_all;
}

/* Without its list, a module of the modules folder is read again at the next start. */
static bool find_files(Library *library, const char *hash, Store *store, json_t **list,
                       Refusal *refusal)
{
    *list = read_local_list(library, hash);
    if (has_every_file(library, *list))
        return true;
    bool has_lost_files = *list != NULL;
    json_decref(*list);
    if (has_lost_files) {
        Arena arena = {0};
        unlink(file_store_place(library->files, &arena, list_name(&arena, hash)));
        arena_free(&arena);
    }
    return stored_module_fetch(library->files, store, hash, list, refusal) &&
           (*list ? write_local_list(library, hash, *list, refusal)
                  : !has_lost_files ||
                        refuse(refusal, "its module has lost files; restart the server"));
}

static Module *open_list(const Library *library, const char *name, const char *hash, json_t *list,
                         Report *report)
{
    Arena arena = {0};
    ArchivePart *files = arena_allocate(&arena, json_object_size(list), sizeof *files);
    int count = 0;
    const char *path;
    json_t *digest;
    json_object_foreach (list, path, digest)
        files[count++] = (ArchivePart){
            path, {.place = file_store_place(library->files, &arena, json_string_value(digest))}};
    Module *module = module_open_kept(name, hash, files, count, report);
    arena_free(&arena);
    return module;
}

static Module *open_listed(Library *library, const char *hash, json_t *list, Refusal *refusal)
{
    Arena arena = {0};
    uv_mutex_lock(&library->lock);
    const Offer *offer = offer_with(library, "hash", hash);
    const char *name = offer ? arena_string(&arena, string_field(offer->entry, "name")) : hash;
    uv_mutex_unlock(&library->lock);

    Report report = {0};
    Module *module = open_list(library, name, hash, list, &report);
    if (!module)
        refusal_write(refusal, "its module does not open: %s", buffer_string(&report.text));
    report_free(&report);
    arena_free(&arena);
    return module;
}

/* Lends the model if there is one. Otherwise NULL, and the caller must call finish_reading. */
static const Module *lend_or_begin_reading(Library *library, const char *hash)
{
    uv_mutex_lock(&library->lock);
    Model *model;
    while ((model = model_with(library, hash)) && !model->module)
        uv_cond_wait(&library->model_read, &library->lock);
    if (!model) {
        model = allocate(1, sizeof *model);
        (void)snprintf(model->hash.text, sizeof model->hash.text, "%s", hash);
        LIST_INSERT_HEAD(&library->models, model, link);
    }
    model->borrowers++;
    const Module *module = model->module;
    uv_mutex_unlock(&library->lock);
    return module;
}

static const Module *finish_reading(Library *library, const char *hash, Module *module)
{
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, hash);
    model->module = module;
    library->readings += module != NULL;
    if (!module) {
        LIST_REMOVE(model, link);
        free(model);
    }
    uv_cond_broadcast(&library->model_read);
    uv_mutex_unlock(&library->lock);
    return module;
}

bool library_borrow(Library *library, const char *hash, Store *store, const Module **module,
                    Refusal *refusal)
{
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, hash);
    *module = model ? model->module : NULL;
    if (*module)
        model->borrowers++;
    uv_mutex_unlock(&library->lock);
    if (*module || !store || !is_digest(hash))
        return true;

    uv_rwlock_rdlock(&library->erasing);
    bool is_read = true;
    if (!(*module = lend_or_begin_reading(library, hash))) {
        json_t *list;
        is_read = find_files(library, hash, store, &list, refusal);
        *module = finish_reading(
            library, hash, is_read && list ? open_listed(library, hash, list, refusal) : NULL);
        is_read = is_read && (*module || !list);
        json_decref(list);
    }
    uv_rwlock_rdunlock(&library->erasing);
    return is_read;
}

typedef struct FileSink {
    const FileStore *files;
    Refusal *trouble;
} FileSink;

static bool keep_file(void *self, Bytes content, Buffer *place, Refusal *refusal)
{
    const FileSink *sink = self;
    FileDigest digest;
    if (*sink->trouble->reason || !file_store_put(sink->files, content, &digest, sink->trouble))
        return refuse(refusal, "%s", sink->trouble->reason);
    Arena arena = {0};
    buffer_add_string(place, file_store_place(sink->files, &arena, digest.text));
    arena_free(&arena);
    return true;
}

static bool keep_list(const Library *library, const Module *module, bool is_durable, Report *report,
                      Refusal *trouble)
{
    json_t *list = library_files_of(module);
    bool is_kept =
        list &&
        (is_durable || !is_heavy(module) || file_store_sync(library->files, list, trouble)) &&
        write_local_list(library, module->hash, list, trouble);
    if (!is_kept)
        report_error(report, module->document, 0, "its files cannot be kept: %s",
                     list ? trouble->reason : "the name of one is not UTF-8");
    json_decref(list);
    return is_kept;
}

static void set_dismissed(Library *library, const char *hash, bool is_dismissed)
{
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, hash);
    if (model)
        model->is_dismissed = is_dismissed && !offer_with(library, "hash", hash);
    uv_mutex_unlock(&library->lock);
}

/* Takes over the module, or NULL. No file may have been erased since it was opened. */
static const Module *take_in(Library *library, Module *fresh, bool is_durable, Report *report,
                             Refusal *trouble)
{
    const Module *module = NULL;
    if (fresh && keep_list(library, fresh, is_durable, report, trouble) &&
        !(module = lend_or_begin_reading(library, fresh->hash)))
        module = finish_reading(library, fresh->hash, fresh);
    if (module != fresh)
        module_free(fresh);
    if (!module)
        library_note_litter(library);
    else
        set_dismissed(library, module->hash, false);
    return module;
}

const Module *library_read(Library *library, const char *name, const Blob *archive, Report *report,
                           Refusal *trouble)
{
    *trouble = (Refusal){0};
    Source *source =
        archive ? source_open_archive(name, *archive, report) : source_open(name, report);
    uv_rwlock_rdlock(&library->erasing);
    Module *fresh = module_open_keeping(
        source, &(Keeper){keep_file, &(FileSink){library->files, trouble}}, report);
    const Module *module = take_in(library, fresh, false, report, trouble);
    uv_rwlock_rdunlock(&library->erasing);
    return module;
}

const Module *library_read_list(Library *library, const char *name, json_t *list)
{
    Report report = {0};
    uv_rwlock_rdlock(&library->erasing);
    const Module *module = take_in(library, open_list(library, name, NULL, list, &report), true,
                                   &report, &(Refusal){0});
    uv_rwlock_rdunlock(&library->erasing);
    report_free(&report);
    return module;
}

const Module *library_borrow_list(Library *library, const char *hash, json_t *list, Store *store)
{
    const Module *module = NULL;
    library_hold_files(library);
    if (write_local_list(library, hash, list, &(Refusal){0}) &&
        library_borrow(library, hash, store, &module, &(Refusal){0}))
        set_dismissed(library, hash, false);
    library_release_files(library);
    return module;
}

void library_return(Library *library, const Module *module)
{
    if (!module)
        return;
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, module->hash);
    model->borrowers--;
    model->returned = library_clock();
    uv_mutex_unlock(&library->lock);
}

void library_dismiss(Library *library, const char *hash)
{
    set_dismissed(library, hash, true);
}

bool library_store(Library *library, const Module *module, Store *store, Refusal *refusal)
{
    uint64_t now = library_clock();
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, module->hash);
    bool is_stored = now < model->stored_until;
    uv_mutex_unlock(&library->lock);
    if (is_stored)
        return true;

    json_t *list = library_files_of(module);
    bool is_shared = store_holds_files(store);
    is_stored = (is_shared || is_heavy(module) || file_store_sync(library->files, list, refusal)) &&
                stored_module_write(library->files, store, module->hash, list, refusal);
    json_decref(list);
    uv_mutex_lock(&library->lock);
    if (is_stored)
        model->stored_until = is_shared ? now + LEASE_MS : UINT64_MAX;
    uv_mutex_unlock(&library->lock);
    return is_stored;
}

bool free_idle_models(Library *library, uint64_t idle_ms)
{
    struct Models idle = LIST_HEAD_INITIALIZER(idle);
    uv_mutex_lock(&library->lock);
    for (Model *model = LIST_FIRST(&library->models), *next; model; model = next) {
        next = LIST_NEXT(model, link);
        uint64_t grace = model->is_dismissed && idle_ms > DISMISSED_MS ? DISMISSED_MS : idle_ms;
        if (model->borrowers > 0 || library_clock() - model->returned < grace)
            continue;
        library->may_have_litter |= !offer_with(library, "hash", model->hash.text);
        LIST_REMOVE(model, link);
        LIST_INSERT_HEAD(&idle, model, link);
    }
    uv_mutex_unlock(&library->lock);
    bool has_any = !LIST_EMPTY(&idle);
    for (Model *model = LIST_FIRST(&idle), *next; model; model = next) {
        next = LIST_NEXT(model, link);
        platform_free_tree(model->assets);
        arena_free(&model->asset_room);
        module_free(model->module);
        free(model);
    }
    return has_any;
}
