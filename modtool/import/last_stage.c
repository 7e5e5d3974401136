/* The importer writes a draft: format 1, whose formulas name piles and maps by their titles as
 * VASSAL does, with any attributes and steps that only format 2 has. This last stage makes format 2
 * of it. */
#include "engine/read/open.h"
#include "engine/read/source.h"
#include "modtool/import/import.h"
#include "modtool/upgrade/upgrade.h"

static void note_public_line(void *context, long line, const char *owner)
{
    Import *import = context;
    PublicPlace *place = recall(import, "public", owner);
    if (!place) {
        *(place = NEW(import, PublicPlace)) = (PublicPlace){.owner = text(import, "%s", owner)};
        remember(import, "public", owner, place);
        list_add(import, &import->public_places, place);
    }
    list_add(import, &place->lines, text(import, "%ld", line));
}

/* False, with the reasons, if the module does not open before or after. */
static bool upgrade(Import *import, ArchiveEntry *files, ArchiveEntry *document, Report *report)
{
    Buffer upgraded = {0};
    Module *module = module_open_draft(import->name, files, import->files.count, report);
    bool is_done = module && upgrade_document(module, (UpgradeOptions){note_public_line, import},
                                              &upgraded, report);
    size_t size = upgraded.size;
    module_free(module);
    document->content = (Bytes){keep(import, &upgraded), size};
    module = is_done ? module_open_files(import->name, files, import->files.count, report) : NULL;
    is_done = module != NULL;
    module_free(module);
    return is_done;
}

void upgrade_module(Import *import)
{
    ArchiveEntry *files = allocate((size_t)import->files.count, sizeof *files);
    int document = 0;
    for (int i = 0; i < import->files.count; i++) {
        files[i] = *(ArchiveEntry *)import->files.items[i];
        document = same(files[i].path, MODULE_DOCUMENT) ? i : document;
    }
    Report report = {0};
    if (upgrade(import, files, &files[document], &report)) {
        *(ArchiveEntry *)import->files.items[document] = files[document];
    } else {
        import->public_places = (List){0};
        report_warning(&import->report, import->name, 0,
                       "its module.xml is left as a draft, because of this: %.*s",
                       (int)strcspn(buffer_string(&report.text), "\n"),
                       buffer_string(&report.text));
    }
    report_free(&report);
    free(files);
}
