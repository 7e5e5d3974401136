#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/action/rehearsal.h"
#include "engine/base/words.h"
#include "engine/read/open.h"
#include "engine/read/source.h"
#include "modtool/modtool.h"
#include "modtool/upgrade/upgrade.h"

static bool can_begin(const Module *module, const char *game)
{
    Report report = {0};
    rehearse_game(module, game, NULL, &report);
    bool can = report.errors == 0;
    report_free(&report);
    return can;
}

/* Every game that could begin still can. */
static bool rehearse(const Module *module, const char *folder, const Upgraded *upgraded)
{
    Report report = {0};
    Module *result = module_open_changed(folder, upgraded->files, upgraded->count, &report);
    for (int i = 0; result && i < module->game_count; i++)
        if (can_begin(module, module->games[i].id))
            rehearse_game(result, module->games[i].id, NULL, &report);
    module_free(result);
    if (report.errors == 0) {
        report_free(&report);
        return true;
    }
    (void)fprintf(stderr, "In format 2 it would have these faults, at about these lines:\n");
    finish_report(&report);
    return false;
}

static Bytes content_before(const Module *module, const char *path)
{
    const File *file = module->files;
    while (!same(file->path, path))
        file++;
    return file->content;
}

/* If one file cannot be written, those before it are put back. */
static bool replace_files(const Module *module, const char *folder, const Upgraded *upgraded)
{
    const ArchiveEntry *files = upgraded->files;
    int done = 0;
    while (done < upgraded->count &&
           write_into(folder, files[done].path, files[done].content) == EXIT_DONE)
        done++;
    for (int i = 0; i < done && done < upgraded->count; i++)
        write_into(folder, files[i].path, content_before(module, files[i].path));
    return done == upgraded->count;
}

static int upgrade(const Module *module, const char *folder)
{
    Upgraded upgraded = {0};
    Report report = {0};
    bool is_done = upgrade_files(module, &upgraded, &report) &&
                   rehearse(module, folder, &upgraded) && replace_files(module, folder, &upgraded);
    if (is_done || report.errors > 0)
        finish_report(&report);
    report_free(&report);
    for (int i = 0; is_done && i < upgraded.count; i++)
        printf("%s/%s is now in %s\n", folder, upgraded.files[i].path,
               i < upgraded.count - 1 ? "UTF-8" : "format 2");
    arena_free(&upgraded.arena);
    return is_done ? EXIT_DONE : complain(folder, "nothing was changed");
}

int run_upgrade(const Call *call)
{
    Module *module = open_subject(call);
    if (!module)
        return EXIT_BAD_INPUT;
    Buffer folder = {0};
    struct stat facts;
    buffer_add(&folder, module->document, strlen(module->document) - strlen("/" MODULE_DOCUMENT));
    int status = EXIT_DONE;
    if (stat(buffer_string(&folder), &facts) != 0 || !S_ISDIR(facts.st_mode))
        status = complain(call->subject, "this is no folder; \"modtool unpack\" makes one");
    else if (needs_upgrade(module))
        status = upgrade(module, buffer_string(&folder));
    else
        printf("%s is in format 2 already\n", module->document);
    buffer_free(&folder);
    module_free(module);
    return status;
}
