/* A module's public files. What has to be made is made once, compressed, and kept with the model.
 */
#include <search.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/faces/assets.h"
#include "engine/view/view.h"
#include "server/base/gzip.h"
#include "server/base/json.h"
#include "server/library/inside.h"

enum {
    MOST_KEPT = 32 << 20, /* for one module */
    SMALL_PICTURE = 32 << 10,
    MOST_PICTURES = 32,
};

typedef struct KeptAsset {
    const char *path;
    Asset asset;
} KeptAsset;

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const KeptAsset *)a)->path, ((const KeptAsset *)b)->path);
}

Asset library_asset(Library *library, const Module *module, const char *path)
{
    const File *file = file_called(module, path);
    if (file && file->is_left)
        return (Asset){file->media, .content = {.place = file->place}};
    uv_mutex_lock(&library->lock);
    const KeptAsset *const *found = (const KeptAsset *const *)tfind(
        &(KeptAsset){.path = path}, &model_with(library, module->hash)->assets, compare_paths);
    Asset asset = found ? (*found)->asset : (Asset){0};
    uv_mutex_unlock(&library->lock);
    return asset;
}

static const char *make(const Module *module, const char *path, Buffer *content)
{
    if (!same(path, "looks.json"))
        return module_asset(module, path, content);
    json_t *looks = view_new_looks(module);
    buffer_add_json(content, looks);
    json_decref(looks);
    return "application/json";
}

static Bytes copy_into(Arena *room, const Buffer *buffer)
{
    return (Bytes){arena_copy(room, buffer_string(buffer), buffer->size), buffer->size};
}

static Asset keep(Library *library, const Module *module, const char *path, const char *type,
                  const Buffer *content, const Buffer *gzipped, Arena *room)
{
    uv_mutex_lock(&library->lock);
    Model *model = model_with(library, module->hash);
    size_t size = content->size + gzipped->size + sizeof(KeptAsset) + strlen(path);
    bool is_kept = model->asset_size + size <= MOST_KEPT;
    room = is_kept ? &model->asset_room : room;
    KeptAsset *made = arena_allocate(room, 1, sizeof *made);
    *made = (KeptAsset){arena_string(room, path),
                        {type, {.bytes = copy_into(room, content)}, copy_into(room, gzipped)}};
    if (is_kept) {
        model->asset_size += size;
        (void)tsearch(made, &model->assets, compare_paths);
    }
    uv_mutex_unlock(&library->lock);
    return made->asset;
}

Asset library_make_asset(Library *library, const Module *module, const char *path, Arena *room)
{
    Asset asset = library_asset(library, module, path);
    Buffer content = {0}, gzipped = {0};
    const char *type = asset.type ? NULL : make(module, path, &content);
    if (type) {
        gzip_add(buffer_bytes(&content), &gzipped);
        asset = keep(library, module, path, type, &content, &gzipped, room);
    }
    buffer_free(&content);
    buffer_free(&gzipped);
    return asset;
}

/* Not SVG, which is safe only under the policy of its own answer. */
static bool is_small_picture(const File *file)
{
    return file && starts_with(file->media, "image/") && !ends_with(file->media, "xml") &&
           (file->is_left ? blob_size((Blob){.place = file->place}) : file->content.size) <=
               SMALL_PICTURE;
}

/* It is not kept: the list may name hidden pieces, and a quicker answer would tell who guesses it.
 */
Asset module_pictures(const Module *module, const char *paths, Arena *room)
{
    Buffer sizes = {0}, pictures = {0};
    char *rest = arena_string(room, paths);
    for (int i = 0; rest && i < MOST_PICTURES; i++) {
        const char *path = strsep(&rest, ",");
        size_t start = pictures.size;
        if (!is_small_picture(file_called(module, path)) || !module_asset(module, path, &pictures))
            buffer_truncate(&pictures, start);
        buffer_format(&sizes, "%s%zu", i > 0 ? "," : "", pictures.size - start);
    }
    buffer_add_string(&sizes, "\n");
    buffer_add(&sizes, pictures.bytes, pictures.size);
    Asset asset = {"application/octet-stream", .content = {.bytes = copy_into(room, &sizes)}};
    buffer_free(&sizes);
    buffer_free(&pictures);
    return asset;
}
