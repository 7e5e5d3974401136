/* A .fogmod holds the module's files, and tiles for each board that is too large for a phone. */
#include <stdlib.h>
#include <string.h>

#include "engine/action/rehearsal.h"
#include "engine/base/archive.h"
#include "engine/base/words.h"
#include "engine/read/tiles.h"
#include "modtool/modtool.h"
#include "modtool/picture.h"

enum {
    TILE_SIZE = 512,
    SMALL_SIDE = 1536, /* the most of the picture that lies under the tiles */
    QUALITY = 85,
    /* How hard the encoder tries. Every visitor fetches the small picture, and there is only one.
     */
    TILE_EFFORT = 1,
    SMALL_EFFORT = 6,
};

typedef struct Packing {
    Arena arena;
    ArchiveEntry *entries;
    int count, capacity;
} Packing;

static void add_entry(Packing *packing, const char *path, Bytes content)
{
    packing->entries =
        make_room(packing->entries, &packing->capacity, packing->count + 1, sizeof(ArchiveEntry));
    packing->entries[packing->count++] = (ArchiveEntry){path, content};
}

static bool add_webp(Packing *packing, const char *path, VipsImage *picture, int effort,
                     Refusal *refusal)
{
    void *bytes;
    size_t size;
    if (!picture_step(vips_webpsave_buffer(picture, &bytes, &size, "Q", QUALITY, "effort", effort,
                                           "strip", true, NULL),
                      refusal))
        return false;
    add_entry(packing, path, (Bytes){arena_copy(&packing->arena, bytes, size), size});
    g_free(bytes);
    return true;
}

static bool add_level(Packing *packing, const char *folder, int level, VipsImage *picture,
                      Refusal *refusal)
{
    int width = vips_image_get_width(picture), height = vips_image_get_height(picture);
    bool sound = true;
    for (int y = 0; sound && y < height; y += TILE_SIZE) {
        show_progress("Cutting a board into tiles", y, height);
        for (int x = 0; sound && x < width; x += TILE_SIZE) {
            VipsImage *tile = NULL;
            sound = picture_step(vips_crop(picture, &tile, x, y, MIN(TILE_SIZE, width - x),
                                           MIN(TILE_SIZE, height - y), NULL),
                                 refusal) &&
                    add_webp(packing,
                             arena_format(&packing->arena, "%s/%d/%d-%d.webp", folder, level,
                                          x / TILE_SIZE, y / TILE_SIZE),
                             tile, TILE_EFFORT, refusal);
            g_clear_object(&tile);
        }
    }
    show_progress("", 0, 0);
    return sound;
}

/* Half the size, rounded up, and worked out once. Takes over the picture. */
static VipsImage *halve(VipsImage *picture, Refusal *refusal)
{
    int width = vips_image_get_width(picture), height = vips_image_get_height(picture);
    VipsImage *even = NULL, *half = NULL, *kept = NULL;
    if (picture_step(vips_embed(picture, &even, 0, 0, width + width % 2, height + height % 2,
                                "extend", VIPS_EXTEND_COPY, NULL) ||
                         vips_shrink(even, &half, 2, 2, NULL),
                     refusal))
        picture_step(!(kept = vips_image_copy_memory(half)), refusal);
    g_clear_object(&half);
    g_clear_object(&even);
    g_object_unref(picture);
    return kept;
}

static bool add_tiles(Packing *packing, Bytes content, Refusal *refusal)
{
    const char *folder = tiles_folder(&packing->arena, content);
    for (int i = 0; i < packing->count; i++)
        if (starts_with(packing->entries[i].path, folder))
            return true;
    VipsImage *picture = picture_open(content, refusal);
    if (!picture)
        return true; /* It is left to the browser. */
    int width = vips_image_get_width(picture), height = vips_image_get_height(picture), levels = 0;
    bool sound = true;
    if (MAX(width, height) > PHONE_SIDE) {
        while (sound &&
               MAX(vips_image_get_width(picture), vips_image_get_height(picture)) > SMALL_SIDE)
            sound = add_level(packing, folder, levels++, picture, refusal) &&
                    (picture = halve(picture, refusal));
        sound = sound && add_webp(packing, arena_format(&packing->arena, "%s/" TILES_SMALL, folder),
                                  picture, SMALL_EFFORT, refusal);
        const char *index =
            arena_format(&packing->arena, "%d %d %d %d\n", width, height, TILE_SIZE, levels);
        add_entry(packing, arena_format(&packing->arena, "%s/" TILES_INDEX, folder),
                  (Bytes){index, strlen(index)});
    }
    g_clear_object(&picture);
    return sound;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const ArchiveEntry *)a)->path, ((const ArchiveEntry *)b)->path);
}

static void pack(const Module *module, Buffer *archive, Report *report)
{
    Packing packing = {0};
    Refusal refusal;
    for (const File *file = module->files; file < module->files + module->file_count; file++)
        add_entry(&packing, file->path, file->content);
    for (const File *file = module->files; file < module->files + module->file_count; file++)
        if (is_tiled_board(module, file) && !add_tiles(&packing, file->content, &refusal))
            report_error(report, file->path, 0, "%s", refusal.reason);
    qsort(packing.entries, (size_t)packing.count, sizeof(ArchiveEntry), compare_entries);
    archive_write(packing.entries, packing.count, archive);
    free(packing.entries);
    arena_free(&packing.arena);
}

bool is_tiled_board(const Module *module, const struct File *file)
{
    for (int i = 0; i < module->board_count; i++)
        if (same(module->boards[i].image, file->path))
            return !ends_with(file->media, "xml");
    return false;
}

int run_pack(const Call *call)
{
    Report report = {0};
    Buffer archive = {0};
    Module *module = module_open(call->subject, &report);
    if (module)
        rehearse_games(module, &report);
    if (module && report.errors == 0)
        pack(module, &archive, &report);
    int status = finish_report(&report);
    if (status == EXIT_DONE)
        status = write_output(call->output, buffer_bytes(&archive));
    buffer_free(&archive);
    module_free(module);
    return status;
}
