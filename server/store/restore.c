#include "server/store/restore.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/words.h"
#include "server/store/folder.h"
#include "server/store/stored_modules.h"

#define LOG_NAME DATABASE_NAME "-wal"

static bool has_content(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0;
}

/* Opens one of our databases without making or changing any file. NULL for anything else. */
static sqlite3 *open_untouched(const char *path, int *table_count, Refusal *refusal)
{
    Buffer address = {0};
    buffer_add_string(&address, *path == '/' ? "file:" : "file:./");
    for (const char *c = path; *c; c++)
        buffer_format(&address, "%%%02x", (unsigned char)*c);
    buffer_add_string(&address, "?immutable=1");
    sqlite3 *database = NULL;
    sqlite3_stmt *count = NULL;
    bool is_ours = sqlite3_open_v2(address.bytes, &database, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI,
                                   NULL) == SQLITE_OK &&
                   sqlite3_prepare_v2(database, "SELECT count(watch_hash) FROM tables", -1, &count,
                                      NULL) == SQLITE_OK &&
                   sqlite3_step(count) == SQLITE_ROW;
    if (is_ours)
        *table_count = sqlite3_column_int(count, 0);
    else
        refusal_write(refusal, "the file is no backup of Fogtable's, or not a whole one (%s)",
                      sqlite3_errmsg(database));
    sqlite3_finalize(count);
    buffer_free(&address);
    if (is_ours)
        return database;
    sqlite3_close(database);
    return NULL;
}

static bool is_backup(const char *name, const char *path)
{
    if (!has_content(path))
        return false;
    sqlite3 *database = open_untouched(path, &(int){0}, &(Refusal){0});
    sqlite3_close(database);
    return database || (starts_with(name, "fogtable") && ends_with(name, ".db"));
}

static bool is_module_file(const char *name, const char *path)
{
    (void)path;
    return is_digest(name);
}

/* The path of a file in the folder that fits, or NULL. */
static const char *find_file(Arena *arena, const char *folder,
                             bool (*fits)(const char *name, const char *path))
{
    const char *found = NULL;
    DIR *listing = opendir(folder);
    for (const struct dirent *item; listing && !found && (item = readdir(listing));) {
        const char *path = arena_format(arena, "%s/%s", folder, item->d_name);
        found = fits(item->d_name, path) ? path : NULL;
    }
    if (listing)
        closedir(listing);
    return found;
}

static bool may_start_afresh(Arena *arena, const char *folder, bool is_emptied, Refusal *refusal)
{
    if (has_content(arena_format(arena, "%s/" LOG_NAME, folder)))
        return refuse(refusal,
                      DATABASE_NAME " is %s, but its log " LOG_NAME " is there; put the database "
                                    "back, or --restore a backup to a new folder",
                      is_emptied ? "empty" : "missing");
    const char *backup = find_file(arena, folder, is_backup);
    if (backup)
        return refuse(refusal,
                      "it has no database, but what seems to be a backup; run once with "
                      "--restore %s, or move that file away to start afresh",
                      backup);
    return !is_emptied ||
           !find_file(arena, arena_format(arena, "%s/files", folder), is_module_file) ||
           refuse(refusal, DATABASE_NAME " is empty, but the folder has been in use; --restore a "
                                         "backup, or remove that file to start afresh");
}

bool folder_is_sound(const char *folder, Refusal *refusal)
{
    Arena arena = {0};
    const char *database = arena_format(&arena, "%s/" DATABASE_NAME, folder);
    bool is_sound = has_content(database) ||
                    may_start_afresh(&arena, folder, access(database, F_OK) == 0, refusal);
    arena_free(&arena);
    return is_sound;
}

/* A log that is left over would be played into the restored database. */
static bool is_vacant(Arena *arena, const char *folder, Refusal *refusal)
{
    return (!has_content(arena_format(arena, "%s/" DATABASE_NAME, folder)) &&
            !has_content(arena_format(arena, "%s/" LOG_NAME, folder))) ||
           refuse(refusal, "it has a database, or the log of one; move the folder away, or name "
                           "a new one with --data");
}

/* Copying reads every row, so damage shows here. */
static bool copy_database(sqlite3 *backup, const char *to, Refusal *refusal)
{
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", to);
    bool is_copied = sqlite3_exec(backup, sql, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_free(sql);
    return is_copied || refuse(refusal, "%s", sqlite3_errmsg(backup));
}

static bool is_servable(const char *draft, Refusal *refusal)
{
    Store *store = store_open(draft, refusal);
    bool is_whole = store && stored_modules_are_inside(store, refusal);
    store_close(store);
    return is_whole;
}

static bool sync_path(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool is_synced = file >= 0 && fsync(file) == 0;
    if (file >= 0)
        close(file);
    return is_synced;
}

static bool install(Arena *arena, sqlite3 *backup, const char *folder, Refusal *refusal)
{
    const char *draft = arena_format(arena, "%s%s/restoring", *folder == '/' ? "" : "./", folder),
               *copy = arena_format(arena, "%s/" DATABASE_NAME, draft);
    scratch_remove(copy_string(draft));
    bool is_ready = (mkdir(draft, S_IRWXU) == 0 || refuse(refusal, "%s", strerror(errno))) &&
                    copy_database(backup, copy, refusal) && is_servable(draft, refusal) &&
                    (!has_content(arena_format(arena, "%s/" LOG_NAME, draft)) ||
                     refuse(refusal, "its copy cannot be finished"));
    bool is_installed =
        is_ready &&
        ((sync_path(copy) && rename(copy, arena_format(arena, "%s/" DATABASE_NAME, folder)) == 0 &&
          sync_path(folder)) ||
         refuse(refusal, "%s", strerror(errno)));
    scratch_remove(copy_string(draft));
    return is_installed;
}

bool folder_restore(const char *folder, const char *backup, int *table_count, Refusal *refusal)
{
    Arena arena = {0};
    bool may_begin =
        (access(backup, R_OK) == 0 || refuse(refusal, "%s", strerror(errno))) &&
        (!has_content(arena_format(&arena, "%s-wal", backup)) ||
         refuse(refusal, "the file has a log beside it, so it is part of a data folder; serve "
                         "that folder with --data")) &&
        is_vacant(&arena, folder, refusal);
    sqlite3 *database = may_begin ? open_untouched(backup, table_count, refusal) : NULL;
    int lock = database ? folder_lock(folder, refusal) : -1;
    bool is_restored = lock >= 0 && is_vacant(&arena, folder, refusal) &&
                       install(&arena, database, folder, refusal);
    if (lock >= 0)
        close(lock);
    sqlite3_close(database);
    arena_free(&arena);
    return is_restored;
}
