/* Keeping SQLite's write-ahead log from filling the disk. A log can only be emptied by copying it
 * into the database, so one that has taken the room for that would stay for ever. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

/* Whether the disk has room to commit the open transaction, to copy the log into the database,
 * and then for the small commits that follow. */
bool wal_has_room(sqlite3 *database);

/* Gives back the room of what was rolled back, and that of the rest if no reader needs it. For a
 * connection without a transaction. */
void wal_trim(sqlite3 *database);
