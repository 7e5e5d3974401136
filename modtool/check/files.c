#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/read/source.h"
#include "modtool/check/checks.h"
#include "modtool/modtool.h"
#include "modtool/picture.h"

enum {
    PHONE_BYTES = 4 << 20
};

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const File *)file)->path);
}

static int compare_without_case(const void *a, const void *b)
{
    const char *left = *(const char *const *)a, *right = *(const char *const *)b;
    return strcasecmp(left, right) ? strcasecmp(left, right) : strcmp(left, right);
}

static void check_names(const Module *module, const Source *source, Arena *arena, Report *report)
{
    int count = source_count(source);
    const char **paths = arena_allocate(arena, (size_t)count, sizeof *paths);
    for (int i = 0; i < count; i++)
        paths[i] = source_path(source, i);
    qsort(paths, (size_t)count, sizeof *paths, compare_without_case);
    for (int i = 0; i < count; i++) {
        const char *name = arena_format(arena, "%s/%s", source_name(source), paths[i]);
        if (i > 0 && strcasecmp(paths[i - 1], paths[i]) == 0) {
            report_warning(report, name, 0, "its name differs from \"%s\" only in letter case",
                           paths[i - 1]);
            report_advice(report, "Windows and macOS keep only one of them; rename one");
        }
        if (bsearch(paths[i], module->files, (size_t)module->file_count, sizeof(File),
                    compare_path) ||
            ends_with(paths[i], ".scenario") || ends_with(paths[i], "~") ||
            ends_with(paths[i], ".mo") || same(paths[i], "IMPORT.md"))
            continue;
        Guess guess = {.word = paths[i]};
        for (int f = 0; f < module->file_count && report->warnings < 50; f++)
            guess_consider(&guess, module->files[f].path);
        report_warning(report, name, 0, "nothing uses this file, so it is not packed");
        if (ends_with(paths[i], ".po"))
            report_advice(report,
                          "a translation is named like it.po or pt_BR.po, and needs format 2");
        else if (guess.best)
            report_advice(report, "the module uses \"%s\"; did you mean this one?", guess.best);
    }
}

static void check_stand_in(const File *file, const char *name, int width, Report *report)
{
    if (picture_is_stand_in(file->content, width))
        report_warning(report, name, 0, "this is still a stand-in; replace it with your picture");
}

static void check_picture(const File *file, const char *name, bool may_be_large, Report *report)
{
    Refusal refusal;
    VipsImage *picture = picture_open(file->content, &refusal);
    if (!picture) {
        report_error(report, name, 0, "%s", refusal.reason);
        return;
    }
    int width = vips_image_get_width(picture), height = vips_image_get_height(picture);
    g_object_unref(picture);
    check_stand_in(file, name, width, report);
    if (width > PHONE_SIDE || height > PHONE_SIDE ? may_be_large
                                                  : file->content.size <= PHONE_BYTES)
        return;
    report_warning(report, name, 0, "at %d by %d pixels and %.1f MB, it is too large for a phone",
                   width, height, (double)file->content.size / (1 << 20));
    report_advice(report,
                  "keep it within %d pixels a side and %d MB; a card needs about 750 by 1050",
                  PHONE_SIDE, PHONE_BYTES >> 20);
}

void check_files(const Module *module, const char *path, Report *report)
{
    Source *source = source_open(path, report);
    if (!source)
        return;
    Arena arena = {0};
    check_names(module, source, &arena, report);
    for (const File *file = module->files; file < module->files + module->file_count; file++) {
        const char *name = arena_format(&arena, "%s/%s", source_name(source), file->path);
        if (same(file->media, "image/svg+xml"))
            check_stand_in(file, name, 0, report);
        else if (file->media && starts_with(file->media, "image/"))
            check_picture(file, name, is_tiled_board(module, file), report);
        show_progress("Checking pictures", file + 1 - module->files, module->file_count);
    }
    arena_free(&arena);
    source_free(source);
}
