#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/disk.h"
#include "modtool/import/import.h"
#include "modtool/modtool.h"

static void read_in(const char *folder, const char *name, Buffer *content)
{
    Buffer path = {0};
    Refusal refusal;
    buffer_format(&path, "%s/%s", folder, name);
    (void)disk_read(path.bytes, 64 << 20, content, &refusal);
    buffer_free(&path);
}

bool may_fill(const char *folder)
{
    Buffer account = {0};
    read_in(folder, "IMPORT.md", &account);
    bool is_import = starts_with(buffer_string(&account), "# Import of ");
    buffer_free(&account);
    return is_import || is_vacant(folder);
}

/* Removes the files that the earlier import named and this one has not made. */
static void sweep(Import *import, const char *folder, const char *part, const char *earlier)
{
    DIR *listing = opendir(text(import, "%s/%s", folder, part));
    for (const struct dirent *item; listing && (item = readdir(listing));) {
        const char *path = text(import, "%s/%s", part, item->d_name);
        if (!recall(import, "written", path) && strstr(earlier, text(import, "\"%s\"", path)))
            (void)unlinkat(dirfd(listing), item->d_name, 0);
    }
    if (listing)
        closedir(listing);
}

static const char *const parts[] = {"images", "pages", "sounds"};

static int stage(Import *import, const char *staging)
{
    int status = EXIT_DONE;
    EACH (ArchiveEntry, file, import->files)
        if (status == EXIT_DONE)
            status = write_into(staging, file->path, file->content);
    return status;
}

/* Files are written to a hidden folder first, so that a full disk leaves the folder as it was. */
int write_folder(Import *import, const char *folder)
{
    const char *staging = text(import, "%s/.import-%d", folder, (int)getpid());
    bool is_new = access(folder, F_OK) != 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        struct stat facts;
        const char *part = text(import, "%s/%s", folder, parts[i]);
        if (lstat(part, &facts) == 0 && !S_ISDIR(facts.st_mode))
            return complain(part, "this must be a folder, and not a link or a file");
    }
    Buffer earlier = {0};
    read_in(folder, "module.xml", &earlier);
    int status = stage(import, staging);
    EACH (ArchiveEntry, file, import->files) {
        const char *from = text(import, "%s/%s", staging, file->path),
                   *to = text(import, "%s/%s", folder, file->path);
        if (status == EXIT_DONE && strchr(file->path, '/'))
            (void)mkdir(arena_copy(&import->arena, to, (size_t)(strrchr(to, '/') - to)), 0777);
        if (status == EXIT_DONE && rename(from, to) != 0)
            status = complain(to, "this cannot be replaced");
        if (status != EXIT_DONE)
            (void)unlink(from);
        remember(import, "written", file->path, file);
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        (void)rmdir(text(import, "%s/%s", staging, parts[i]));
        if (status == EXIT_DONE)
            sweep(import, folder, parts[i], buffer_string(&earlier));
    }
    (void)rmdir(staging);
    if (is_new && status != EXIT_DONE)
        (void)rmdir(folder);
    buffer_free(&earlier);
    return status;
}
