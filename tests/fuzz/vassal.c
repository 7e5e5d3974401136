#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "modtool/import/formulas.h"
#include "tests/fuzz/targets.h"

typedef struct MemoryFile {
    int descriptor;
    char path[32];
} MemoryFile;

/* A zip of one entry. It is made here, since no mutation would keep its checksums. */
static MemoryFile zipped(const char *name, const char *content)
{
    Buffer archive = {0};
    archive_write(&(ArchiveEntry){name, {content, strlen(content)}}, 1, &archive);
    MemoryFile file = {.descriptor = memfd_create(name, 0)};
    if (write(file.descriptor, archive.bytes, archive.size) != (ssize_t)archive.size)
        abort();
    (void)snprintf(file.path, sizeof file.path, "/proc/self/fd/%d", file.descriptor);
    buffer_free(&archive);
    return file;
}

/* Form feeds divide the build file, a saved game and the build file of an extension. */
void fuzz_vassal(Bytes input)
{
    char *rest = (char *)input.bytes;
    const char *build_file = strsep(&rest, "\f"), *game = strsep(&rest, "\f");
    MemoryFile files[] = {zipped("buildFile.xml", build_file),
                          zipped("savedGame", either(game, "")),
                          zipped("buildFile.xml", either(rest, ""))};
    json_t *extensions = rest ? json_pack("[s]", files[2].path) : NULL;
    Import import = {0};
    Buffer summary = {0};
    import_module(&import, files[0].path, extensions, game && *game ? files[1].path : NULL,
                  &summary);
    buffer_free(&summary);
    report_free(&import.report);
    import_free(&import);
    json_decref(extensions);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        close(files[i].descriptor);
}

/* The same text as BeanShell, a format, a property match and a page of HTML. */
void fuzz_vassal_expression(Bytes input)
{
    Import import = {.name = "m", .place = "p", .index = xmlHashCreate(16)};
    for (int for_sender = 0; for_sender < 2; for_sender++) {
        translate_beanshell(&import, input.bytes, for_sender);
        condition_of(&import, input.bytes, for_sender);
    }
    formula_of(&import, input.bytes);
    wording_of(&import, input.bytes);
    markdown_of(&import, input.bytes, "");
    report_free(&import.report);
    import_free(&import);
}
