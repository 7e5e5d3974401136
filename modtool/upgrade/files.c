/* Which files an upgrade replaces. */
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/base/words.h"
#include "engine/read/source.h"
#include "modtool/upgrade/upgrade.h"

/* Takes over the content. */
static void add_file(Upgraded *upgraded, const char *path, Buffer *content)
{
    upgraded->files[upgraded->count++] = (ArchiveEntry){
        path, {arena_copy(&upgraded->arena, buffer_string(content), content->size), content->size}};
    buffer_free(content);
}

/* Whether one of the module's own games has the file as a script or as its help. */
static bool is_own_text(const Module *module, const char *path)
{
    bool is_text = false;
    for (const Game *game = module->games; game < module->games + module->game_count; game++) {
        if (!same(game->source->path, MODULE_DOCUMENT))
            continue;
        is_text |= same(game->help, path);
        for (int i = 0; i < game->rules.script_count; i++)
            is_text |= same(game->rules.scripts[i].path, path);
    }
    return is_text;
}

bool upgrade_files(const Module *module, Upgraded *upgraded, Report *report)
{
    Buffer text = {0};
    upgraded->files =
        arena_allocate(&upgraded->arena, (size_t)module->file_count, sizeof *upgraded->files);
    for (const File *file = module->files; file < module->files + module->file_count; file++)
        if (is_own_text(module, file->path) &&
            utf8_prefix(file->content.bytes, file->content.size) < file->content.size &&
            decode_text(file->content, &text))
            add_file(upgraded, file->path, &text);
    bool is_done = upgrade_document(module, (UpgradeOptions){0}, &text, report);
    add_file(upgraded, MODULE_DOCUMENT, &text);
    return is_done;
}
