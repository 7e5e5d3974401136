#include <errno.h>
#include <glib.h>
#include <sys/stat.h>

#include "engine/base/disk.h"
#include "modtool/import/import.h"

enum {
    MAX_ENTRIES = 50000,
    MAX_ENTRY_SIZE = 128 << 20,
    MAX_ARCHIVE_SIZE = 512 << 20,
    MAX_UNPACKED_SIZE = 1 << 30,
    MAX_FILES_MADE = 20000,
    MAX_BYTES_MADE = 256 << 20,
};

struct Package {
    const char *name;
    char *folder; /* its real path; NULL for a zip */
    Buffer archive;
    zip_t *zip;
    const char *top; /* the folder that was zipped along with its content, or "" */
};

static bool leaves_folder(const char *path)
{
    for (const char *c = path; (c = strstr(c, "..")); c++)
        if ((c == path || strchr("/\\", c[-1])) && strchr("/\\", c[2]))
            return true;
    return *path == '/' || *path == '\\';
}

static bool check_entries(Import *import, Package *package, Refusal *refusal)
{
    zip_int64_t count = zip_get_num_entries(package->zip, 0);
    if (count > MAX_ENTRIES)
        return refuse(refusal, "it has more than %d files", MAX_ENTRIES);
    zip_uint64_t total = 0;
    const char *top = NULL;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(package->zip, (zip_uint64_t)i, 0, &entry) != 0)
            return refuse(refusal, "it is damaged");
        if (leaves_folder(entry.name))
            return refuse(refusal, "the entry \"%.100s\" points outside the module", entry.name);
        if (entry.encryption_method != ZIP_EM_NONE)
            return refuse(refusal, "it is encrypted; unpack it, and import the folder");
        if (entry.size > MAX_UNPACKED_SIZE || (total += entry.size) > MAX_UNPACKED_SIZE)
            return refuse(refusal, "it unpacks to more than %d MB", MAX_UNPACKED_SIZE >> 20);
        const char *slash = strchr(entry.name, '/'), *last = slash ? slash + 1 : entry.name;
        if (is_among(last, "buildFile buildFile.xml") && (!top || !slash))
            top = arena_copy(&import->arena, entry.name, (size_t)(last - entry.name));
    }
    package->top = either(top, "");
    return true;
}

static Package *refuse_package(Import *import, Package *package, const char *reason)
{
    report_error(&import->report, package->name, 0, "this cannot be imported: %s", reason);
    package_close(package);
    return NULL;
}

Package *package_of_bytes(Import *import, const char *name, Buffer *archive)
{
    Package *package = NEW(import, Package);
    *package = (Package){.name = name, .archive = *archive};
    *archive = (Buffer){0};
    Refusal refusal;
    package->zip = archive_open(buffer_bytes(&package->archive), &refusal);
    if (package->zip && check_entries(import, package, &refusal))
        return package;
    return refuse_package(import, package, refusal.reason);
}

Package *package_open(Import *import, const char *path)
{
    Package *package = NEW(import, Package);
    package->name = path;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        package->folder = realpath(path, NULL);
        return package->folder ? package : refuse_package(import, package, strerror(errno));
    }
    Refusal refusal;
    if (!disk_read(path, MAX_ARCHIVE_SIZE, &package->archive, &refusal))
        return refuse_package(import, package, refusal.reason);
    return package_of_bytes(import, path, &package->archive);
}

void package_close(Package *package)
{
    if (package->zip)
        zip_discard(package->zip);
    buffer_free(&package->archive);
    free(package->folder);
}

/* Each of these two is false with an empty reason for a file that is not there. */
static bool read_entry(Import *import, Package *package, const char *path, Buffer *content,
                       Refusal *refusal)
{
    path = text(import, "%s%s", package->top, path);
    zip_int64_t index = zip_name_locate(package->zip, path, 0);
    return index >= 0 &&
           archive_read(package->zip, (zip_uint64_t)index, MAX_ENTRY_SIZE, content, refusal);
}

static bool read_in_folder(Import *import, Package *package, const char *path, Buffer *content,
                           Refusal *refusal)
{
    char *file = realpath(text(import, "%s/%s", package->folder, path), NULL);
    struct stat facts;
    bool done = file && stat(file, &facts) == 0 && S_ISREG(facts.st_mode);
    if (done && !starts_with(file, text(import, "%s/", package->folder)))
        done = refuse(refusal, "it is a link that points outside the module; copy the file in");
    done = done && disk_read(file, MAX_ENTRY_SIZE, content, refusal);
    free(file);
    return done;
}

bool package_read(Import *import, Package *package, const char *path, Buffer *content)
{
    Refusal refusal = {0};
    if (import->report.errors > 0)
        return false;
    if (leaves_folder(path)) {
        refusal_write(&refusal, "it points outside the module");
    } else if ((package->zip ? read_entry : read_in_folder)(import, package, path, content,
                                                            &refusal)) {
        if ((import->bytes_read += content->size) <= MAX_UNPACKED_SIZE)
            return true;
        refusal_write(&refusal, "the module is larger than %d MB", MAX_UNPACKED_SIZE >> 20);
    }
    if (*refusal.reason)
        report_error(&import->report, package->name, 0, "\"%.100s\" cannot be read: %s", path,
                     refusal.reason);
    return false;
}

/* The same for names that differ only in their case, or in how their accents are composed. */
static const char *folded(Import *import, const char *name)
{
    char *valid = g_utf8_make_valid(name, -1), *small = g_utf8_casefold(valid, -1),
         *plain = g_utf8_normalize(small, -1, G_NORMALIZE_NFD);
    const char *kept = arena_string(&import->arena, plain);
    g_free(valid);
    g_free(small);
    g_free(plain);
    return kept;
}

/* Of several that are alike, the first in the alphabet counts, however they are listed. */
static void note_spelling(Import *import, const char *kind, const char *name)
{
    const char *key = folded(import, name), *known = recall(import, kind, key);
    if (!known || strcmp(name, known) < 0)
        revise(import, kind, key, arena_string(&import->arena, name));
}

static const char *spelling_in_zip(Import *import, Package *package, const char *path)
{
    const char *kind = text(import, "spelling in %p", (void *)package);
    if (!recall(import, "listed", kind)) {
        remember(import, "listed", kind, kind);
        for (zip_int64_t i = 0; i < zip_get_num_entries(package->zip, 0); i++) {
            const char *name = zip_get_name(package->zip, (zip_uint64_t)i, 0);
            if (name && starts_with(name, package->top))
                note_spelling(import, kind, name + strlen(package->top));
        }
    }
    return recall(import, kind, folded(import, path));
}

static const char *spelling_in_folder(Import *import, Package *package, const char *path)
{
    const char *found = NULL;
    List steps = split(import, path, '/');
    EACH (char, step, steps) {
        const char *folder = text(import, "%s/%s", package->folder, either(found, ""));
        GDir *listing = recall(import, "listed", folder) ? NULL : g_dir_open(folder, 0, NULL);
        remember(import, "listed", folder, folder);
        for (const char *name; listing && (name = g_dir_read_name(listing));)
            note_spelling(import, folder, name);
        if (listing)
            g_dir_close(listing);
        const char *name = recall(import, folder, folded(import, step));
        if (!name)
            return NULL;
        found = joined(import, found, "/", name);
    }
    return found;
}

bool read_file(Import *import, const char *path, Buffer *content)
{
    EACH (Package, package, import->packages)
        if (package_read(import, package, path, content))
            return true;
    EACH (Package, package, import->packages) {
        const char *spelt =
            (package->zip ? spelling_in_zip : spelling_in_folder)(import, package, path);
        if (spelt && package_read(import, package, spelt, content))
            return true;
    }
    return false;
}

void add_file(Import *import, const char *path, Bytes content)
{
    import->bytes_made += content.size;
    if (import->report.errors > 0)
        return;
    if (import->bytes_made > MAX_BYTES_MADE || import->files.count >= MAX_FILES_MADE) {
        fail(import, "it needs more than a module's %d MB or %d files", MAX_BYTES_MADE >> 20,
             MAX_FILES_MADE);
        return;
    }
    ArchiveEntry *file = NEW(import, ArchiveEntry);
    *file = (ArchiveEntry){path,
                           {arena_copy(&import->arena, content.bytes, content.size), content.size}};
    list_add(import, &import->files, file);
}
