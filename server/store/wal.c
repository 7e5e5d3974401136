#include "server/store/wal.h"

#include <stdint.h>
#include <sys/statvfs.h>

#include "engine/base/disk.h"

enum {
    /* What a large commit leaves free: twice the usual log, or a tenth of a small disk. */
    MARGIN = 8 << 20,
    MARGIN_SHARE = 10,
    /* From SQLite's documents on its file formats. */
    LOG_HEADER_SIZE = 32,
    FRAME_HEADER_SIZE = 24,
    INDEX_REGION_SIZE = 32768,
    LAST_FRAME_WORD = 4, /* mxFrame, in the header of the log's index */
};

static int64_t number_of(sqlite3 *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    int64_t number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

bool wal_has_room(sqlite3 *database)
{
    const char *path = sqlite3_db_filename(database, "main");
    struct statvfs disk;
    if (statvfs(path, &disk) != 0 || disk.f_blocks == 0)
        return true;
    int64_t size =
                number_of(database, "PRAGMA page_count") * number_of(database, "PRAGMA page_size"),
            growth = size - (int64_t)blob_size((Blob){.place = path}),
            share = (int64_t)(disk.f_blocks * disk.f_frsize / MARGIN_SHARE);
    return growth <= 0 ||
           (int64_t)(disk.f_bavail * disk.f_frsize) >= growth + (share < MARGIN ? share : MARGIN);
}

/* SQLite shortens a log only after a checkpoint, for which there may be no room until then. The
 * caller holds the writer's lock, and no reader looks past the last committed frame. */
static void cut_after_last_commit(sqlite3 *database)
{
    sqlite3_file *file = NULL, *log = NULL;
    volatile void *index = NULL;
    sqlite3_int64 size = 0, page_size = number_of(database, "PRAGMA page_size");
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    sqlite3_file_control(database, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (page_size == 0 || !file || !log || !log->pMethods ||
        file->pMethods->xShmMap(file, 0, INDEX_REGION_SIZE, false, &index) != SQLITE_OK || !index)
        return;
    uint32_t frames = ((const volatile uint32_t *)index)[LAST_FRAME_WORD];
    sqlite3_int64 end = LOG_HEADER_SIZE + frames * (FRAME_HEADER_SIZE + page_size);
    if (log->pMethods->xFileSize(log, &size) == SQLITE_OK && size > end)
        log->pMethods->xTruncate(log, end);
}

void wal_trim(sqlite3 *database)
{
    int patience = (int)number_of(database, "PRAGMA busy_timeout");
    sqlite3_busy_timeout(database, 0);
    if (sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK) {
        cut_after_last_commit(database);
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    }
    sqlite3_wal_checkpoint_v2(database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(database, patience);
}
