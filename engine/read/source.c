#include "engine/read/source.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/archive.h"
#include "engine/base/disk.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/read/module_path.h"

enum {
    MAX_FILES = 20000,
    MAX_DEPTH = 8,
    MAX_FILE_SIZE = 32 << 20,
};

typedef struct Entry {
    const char *path;
    zip_uint64_t in_zip;
    Source *lender; /* of a borrowed file, which has the index `in_zip` there */
    File *file;
    const Bytes *content; /* of a file in memory */
    const char *place;    /* of a kept file */
} Entry;

struct Source {
    Arena arena;
    const char *name;
    Entry *entries;
    int count, capacity;
    size_t bytes_read;
    zip_t *zip; /* NULL for a folder */
    bool is_on_disk, is_packed;
    Source *lenders, *next_lender;
};

static void add_entry(Source *source, const char *path, zip_uint64_t in_zip)
{
    source->entries =
        make_room(source->entries, &source->capacity, source->count + 1, sizeof(Entry));
    source->entries[source->count++] = (Entry){path, .in_zip = in_zip};
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->path, ((const Entry *)b)->path);
}

static void list_folder(Source *source, const char *within, int depth)
{
    DIR *folder = opendir(arena_format(&source->arena, "%s/%s", source->name, within));
    if (!folder)
        return;
    for (const struct dirent *item; source->count <= MAX_FILES && (item = readdir(folder));) {
        if (item->d_name[0] == '.')
            continue;
        const char *path = arena_format(&source->arena, "%s%s", within, item->d_name);
        struct stat facts;
        if (fstatat(dirfd(folder), item->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (!S_ISDIR(facts.st_mode))
            add_entry(source, path, 0);
        else if (depth < MAX_DEPTH)
            list_folder(source, arena_format(&source->arena, "%s/", path), depth + 1);
    }
    closedir(folder);
}

static bool stays_inside(const char *path)
{
    return path[0] != '/' && !starts_with(path, "../") && !strstr(path, "/../") &&
           !ends_with(path, "/..");
}

/* Windows may write \ between folders. */
static char *entry_path(Source *source, zip_uint64_t index)
{
    const char *name = zip_get_name(source->zip, index, 0);
    char *path = arena_string(&source->arena, name ? name : "/");
    for (char *c = path; (c = strchr(c, '\\'));)
        *c = '/';
    return path + (starts_with(path, "./") ? 2 : 0);
}

/* What macOS adds to every zip, and other hidden files. */
static bool is_litter(const char *path)
{
    return starts_with(path, "__MACOSX/") || path[0] == '.' || strstr(path, "/.");
}

/* People zip the folder as often as its content. */
static void drop_top_folder(Source *source)
{
    const char *folder = NULL;
    for (const Entry *entry = source->entries; entry < source->entries + source->count; entry++) {
        const char *slash = strchr(entry->path, '/');
        if (strcasecmp(entry->path, MODULE_DOCUMENT) == 0)
            return;
        if (!folder && slash && strcasecmp(slash + 1, MODULE_DOCUMENT) == 0)
            folder = arena_copy(&source->arena, entry->path, (size_t)(slash + 1 - entry->path));
    }
    int total = source->count;
    source->count = folder ? 0 : total;
    for (int i = 0; folder && i < total; i++)
        if (starts_with(source->entries[i].path, folder))
            add_entry(source, source->entries[i].path + strlen(folder), source->entries[i].in_zip);
}

static bool list_archive(Source *source, Blob archive, Refusal *refusal)
{
    if (blob_size(archive) > (source->is_on_disk ? MAX_MODULE_SIZE : MAX_PACKED_SIZE))
        return refuse(refusal, "it is larger than %d MB", MAX_MODULE_SIZE >> 20);
    source->is_packed = true;
    source->zip = archive_open_blob(archive, refusal);
    if (!source->zip)
        return false;
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(source->zip, 0);
    for (zip_uint64_t i = 0; i < count && source->count <= MAX_FILES; i++) {
        const char *path = entry_path(source, i);
        if (!stays_inside(path))
            return refuse(refusal, "the entry \"%.100s\" points outside the module", path);
        if (*path && !ends_with(path, "/") && !is_litter(path))
            add_entry(source, path, i);
    }
    if (source->count <= MAX_FILES)
        drop_top_folder(source);
    return true;
}

static bool check_listing(Source *source, Refusal *refusal)
{
    if (source->count > MAX_FILES)
        return refuse(refusal, "it has more than %d files", MAX_FILES);
    if (source->count > 0)
        qsort(source->entries, (size_t)source->count, sizeof(Entry), compare_entries);
    for (int i = 1; i < source->count; i++)
        if (same(source->entries[i - 1].path, source->entries[i].path))
            return refuse(refusal, "it holds \"%.100s\" twice", source->entries[i].path);
    if (source_find(source, MODULE_DOCUMENT) >= 0)
        return true;
    for (int i = 0; i < source->count; i++)
        if (strcasecmp(source->entries[i].path, MODULE_DOCUMENT) == 0)
            return refuse(refusal, "rename \"%s\" to \"" MODULE_DOCUMENT "\", in small letters",
                          source->entries[i].path);
    return refuse(refusal, "it has no " MODULE_DOCUMENT);
}

static Source *finish_opening(Source *source, bool listed, Refusal *refusal, Report *report)
{
    if (listed && check_listing(source, refusal))
        return source;
    report_error(report, source->name, 0, "this cannot be read as a module: %s", refusal->reason);
    source_free(source);
    return NULL;
}

Source *source_open_archive(const char *name, Blob archive, Report *report)
{
    Source *source = allocate(1, sizeof *source);
    source->name = arena_string(&source->arena, name);
    Refusal refusal;
    return finish_opening(source, list_archive(source, archive, &refusal), &refusal, report);
}

Source *source_open_files(const char *name, const ArchiveEntry *files, int count, Report *report)
{
    Source *source = allocate(1, sizeof *source);
    source->name = arena_string(&source->arena, name);
    for (int i = 0; i < count; i++) {
        add_entry(source, files[i].path, 0);
        source->entries[i].content = &files[i].content;
    }
    Refusal refusal;
    return finish_opening(source, true, &refusal, report);
}

Source *source_open_kept(const char *name, const ArchivePart *files, int count, Report *report)
{
    Source *source = allocate(1, sizeof *source);
    source->name = arena_string(&source->arena, name);
    source->is_packed = true;
    for (int i = 0; i < count; i++) {
        add_entry(source, files[i].path, 0);
        source->entries[i].place = files[i].content.place;
    }
    Refusal refusal;
    return finish_opening(source, true, &refusal, report);
}

const char *source_place(const Source *source, int index)
{
    return source->entries[index].place;
}

void source_replace(Source *source, const ArchiveEntry *file)
{
    int index = source_find(source, file->path);
    if (index >= 0)
        source->entries[index].content = &file->content;
}

/* Drops final slashes, and the name of the document where the path is that of a module.xml. */
static const char *tidy_name(Arena *arena, const char *path)
{
    if (same(path, MODULE_DOCUMENT))
        return ".";
    size_t length = strlen(path);
    if (ends_with(path, "/" MODULE_DOCUMENT))
        length -= strlen(MODULE_DOCUMENT);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return arena_copy(arena, path, length);
}

Source *source_open(const char *path, Report *report)
{
    Source *source = allocate(1, sizeof *source);
    source->name = tidy_name(&source->arena, path);
    source->is_on_disk = true;
    Refusal refusal;
    struct stat facts;
    bool listed = true;
    if (stat(source->name, &facts) != 0)
        listed = refuse(&refusal, "%s", strerror(errno));
    else if (S_ISDIR(facts.st_mode))
        list_folder(source, "", 0);
    else
        listed = (S_ISREG(facts.st_mode) || refuse(&refusal, "it is not an ordinary file")) &&
                 (access(source->name, R_OK) == 0 || refuse(&refusal, "%s", strerror(errno))) &&
                 list_archive(source, (Blob){.place = source->name}, &refusal);
    return finish_opening(source, listed, &refusal, report);
}

static Source *open_lender(Source *source, const char *id, Refusal *refusal)
{
    Arena *arena = &source->arena;
    const char *path = find_module(arena, source->name, id);
    if (!path) {
        refusal_write(refusal, "put that module beside this one, or name its folder in "
                               "$FOGTABLE_MODULES");
        return NULL;
    }
    Report report = {0};
    Source *lender = source_open(path, &report);
    if (!lender)
        refusal_write(refusal, "%.*s", (int)report.text.size - 1, buffer_string(&report.text));
    report_free(&report);
    return lender;
}

bool source_borrow(Source *source, const char *id, const char *folder, Refusal *refusal)
{
    if (source_find(source, arena_format(&source->arena, "%s" MODULE_DOCUMENT, folder)) >= 0)
        return true;
    if (!source->is_on_disk)
        return refuse(refusal, "it is not in the archive; make that with \"modtool pack\"");
    Source *lender = open_lender(source, id, refusal);
    if (!lender)
        return false;
    lender->next_lender = source->lenders;
    source->lenders = lender;
    for (int i = 0; i < lender->count; i++) {
        add_entry(source, arena_format(&source->arena, "%s%s", folder, lender->entries[i].path),
                  (zip_uint64_t)i);
        source->entries[source->count - 1].lender = lender;
    }
    return check_listing(source, refusal);
}

File *source_file(Source *source, int index, Arena *arena)
{
    Entry *entry = &source->entries[index];
    if (!entry->file)
        entry->file = arena_allocate(arena, 1, sizeof(File));
    return entry->file;
}

void source_free(Source *source)
{
    for (Source *lender; (lender = source->lenders); source_free(lender))
        source->lenders = lender->next_lender;
    if (source->zip)
        zip_discard(source->zip);
    free(source->entries);
    arena_free(&source->arena);
    free(source);
}

const char *source_name(const Source *source)
{
    return source->name;
}

bool source_is_folder(const Source *source)
{
    return !source->is_packed;
}

int source_count(const Source *source)
{
    return source->count;
}

const char *source_path(const Source *source, int index)
{
    return source->entries[index].path;
}

int source_find(const Source *source, const char *path)
{
    if (source->count == 0)
        return -1;
    const Entry *found = bsearch(&(Entry){.path = path}, source->entries, (size_t)source->count,
                                 sizeof(Entry), compare_entries);
    return found ? (int)(found - source->entries) : -1;
}

/* A link may lead elsewhere in the folder, but must not bring a stranger's choice of file in. */
static bool read_from_folder(Source *source, const char *path, Buffer *content, Refusal *refusal)
{
    char *root = realpath(source->name, NULL);
    char *file = realpath(arena_format(&source->arena, "%s/%s", source->name, path), NULL);
    bool done;
    if (!root || !file)
        done = refuse(refusal, "%s", strerror(errno));
    else if (!starts_with(file, root) || file[strlen(root)] != '/')
        done = refuse(refusal, "it is a link that leaves the module; copy the file in");
    else
        done = disk_read(file, MAX_FILE_SIZE, content, refusal);
    free(root);
    free(file);
    return done;
}

static bool read_entry(Source *source, const Entry *entry, Buffer *content, Refusal *refusal)
{
    if (entry->content) {
        buffer_add(content, entry->content->bytes, entry->content->size);
        return entry->content->size <= MAX_FILE_SIZE ||
               refuse(refusal, "it is larger than %d MB", MAX_FILE_SIZE >> 20);
    }
    if (entry->place)
        return disk_read(entry->place, MAX_FILE_SIZE, content, refusal);
    return entry->lender ? source_read(entry->lender, (int)entry->in_zip, content, refusal)
           : source->zip ? archive_read(source->zip, entry->in_zip, MAX_FILE_SIZE, content, refusal)
                         : read_from_folder(source, entry->path, content, refusal);
}

bool source_read(Source *source, int index, Buffer *content, Refusal *refusal)
{
    const Entry *entry = &source->entries[index];
    if (source->bytes_read <= MAX_MODULE_SIZE) {
        if (!read_entry(source, entry, content, refusal))
            return false;
        source->bytes_read += content->size;
    }
    return source->bytes_read <= MAX_MODULE_SIZE ||
           refuse(refusal, "the module would be larger than %d MB", MAX_MODULE_SIZE >> 20);
}
