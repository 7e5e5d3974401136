#include "modtool/new/draft.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/disk.h"
#include "engine/base/words.h"
#include "modtool/picture.h"

enum {
    CARD_PIXELS = 1500,
    CARD_BYTES = 1 << 20,
    EXACT_PIXELS = 400 * 600,
    MAX_ID = 48,
};

void draft_remove(Draft *draft, const char *path)
{
    for (int i = 0; i < draft->count; i++)
        if (same(draft->files[i].path, path))
            draft->files[i] = draft->files[--draft->count];
}

void draft_add(Draft *draft, const char *path, Bytes content)
{
    draft_remove(draft, path);
    draft->files =
        make_room(draft->files, &draft->capacity, draft->count + 1, sizeof(ArchiveEntry));
    draft->files[draft->count++] =
        (ArchiveEntry){arena_string(&draft->arena, path),
                       {arena_copy(&draft->arena, content.bytes, content.size), content.size}};
}

int draft_write(const Draft *draft, const char *folder)
{
    int status = EXIT_DONE;
    for (int i = 0; i < draft->count && status == EXIT_DONE; i++)
        status = write_into(folder, draft->files[i].path, draft->files[i].content);
    return status;
}

void draft_free(Draft *draft)
{
    buffer_free(&draft->sets);
    buffer_free(&draft->in_deck);
    buffer_free(&draft->more_decks);
    buffer_free(&draft->counters);
    report_free(&draft->report);
    json_decref(draft->words);
    free(draft->files);
    arena_free(&draft->arena);
}

Bytes template_file(const char *path)
{
    const ArchiveEntry *file = template_files;
    while (file->path && !same(file->path, path))
        file++;
    return file->content;
}

const char *save_card_picture(VipsImage *picture, Buffer *file, Refusal *refusal)
{
    VipsImage *shrunk = NULL;
    const char *ending =
        picture_step(
            vips_thumbnail_image(picture, &shrunk, CARD_PIXELS, "size", VIPS_SIZE_DOWN, NULL),
            refusal)
            ? picture_save(shrunk, shrunk->Xsize * shrunk->Ysize < EXACT_PIXELS, file, refusal)
            : NULL;
    g_clear_object(&shrunk);
    return ending;
}

bool draft_read(Draft *draft, const char *path, Buffer *content)
{
    Refusal refusal;
    if (disk_read(path, MAX_SOURCE_SIZE, content, &refusal))
        return true;
    report_error(&draft->report, path, 0, "it cannot be read: %s", refusal.reason);
    return false;
}

const char *draft_picture(Draft *draft, const char *source, const char *stem, double *shape)
{
    Buffer content = {0}, smaller = {0};
    Refusal refusal;
    bool is_read = draft_read(draft, source, &content);
    VipsImage *picture = is_read ? picture_open(buffer_bytes(&content), &refusal) : NULL;
    const char *ending = picture && is_picture_name(source) ? strrchr(source, '.') : NULL;
    if (picture) {
        int width = vips_image_get_width(picture), height = vips_image_get_height(picture);
        *shape = (double)width / height;
        bool is_large = width > CARD_PIXELS || height > CARD_PIXELS || content.size > CARD_BYTES;
        if (!ending || (is_large && !ends_with(source, ".svg")))
            ending = save_card_picture(picture, &smaller, &refusal);
        g_object_unref(picture);
    }
    const char *path = ending ? arena_format(&draft->arena, "%s%s", stem, ending) : NULL;
    if (path)
        draft_add(draft, path, buffer_bytes(smaller.size ? &smaller : &content));
    else if (is_read)
        report_error(&draft->report, source, 0, "%s", refusal.reason);
    buffer_free(&content);
    buffer_free(&smaller);
    return path;
}

void card_size(double shape, int *width, int *height)
{
    double length = sqrt(126 * 176 / fmin(fmax(shape, 0.1), 10));
    bool is_usual = fabs(shape - 126.0 / 176) < 0.01;
    *width = is_usual ? 126 : (int)lround(126 * 176 / length);
    *height = is_usual ? 176 : (int)lround(length);
}

bool is_squarish(double shape)
{
    return shape > 0.85 && shape < 1.18;
}

void add_quoted(Buffer *list, const char *text)
{
    buffer_add_string(list, "\"");
    for (const char *c = text; *c; c++)
        buffer_add(list, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
    buffer_add_string(list, "\"");
}

const char *id_from(Arena *arena, const char *words, const char *otherwise)
{
    char *id = arena_string(arena, words), *out = id;
    for (const char *c = words; *c && out - id < MAX_ID; c++)
        if (isalnum((unsigned char)*c))
            *out++ = (char)tolower((unsigned char)*c);
        else if (out > id && out[-1] != '-' && !(*c & 0x80))
            *out++ = '-';
    out -= out > id && out[-1] == '-';
    *out = '\0';
    return *id ? id : otherwise;
}
