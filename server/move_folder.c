#include "server/move_folder.h"

#include <stdio.h>
#include <unistd.h>

#include "server/base/log.h"
#include "server/store/copy.h"
#include "server/store/folder.h"
#include "server/store/restore.h"

static bool has_tables(const char *folder, Refusal *refusal)
{
    Buffer path = {0};
    buffer_format(&path, "%s/" DATABASE_NAME, folder);
    bool exists = access(path.bytes, F_OK) == 0;
    buffer_free(&path);
    return exists || refuse(refusal, "it has no fogtable.db; name the folder with --data");
}

bool move_folder(const char *folder, const char *address)
{
    Refusal refusal;
    int count = 0, lock = folder_is_sound(folder, &refusal) && has_tables(folder, &refusal)
                              ? folder_lock(folder, &refusal)
                              : -1;
    FileStore *files = lock >= 0 ? file_store_open(folder, &refusal) : NULL;
    Store *from = files ? store_open(folder, &refusal) : NULL;
    Store *to = from ? store_open(address, &refusal) : NULL;
    bool is_moved = to && store_copy(files, from, to, &count, &refusal);
    if (is_moved)
        printf("Tables copied: %d. Serve them with --store; %s is no longer needed.\n", count,
               folder);
    else if (!from)
        log_error("cannot use the data folder %s: %s", folder, refusal.reason);
    else
        log_error("cannot copy to the PostgreSQL store: %s", refusal.reason);
    store_close(to);
    store_close(from);
    file_store_close(files);
    if (lock >= 0)
        close(lock);
    return is_moved;
}
