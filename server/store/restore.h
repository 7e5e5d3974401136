/* A data folder that has lost its database, and putting a backup in its place. */
#pragma once

#include "engine/base/report.h"

/* False where a server would start afresh although the folder shows that it has had tables, or is
 * meant to. It only reads. */
bool folder_is_sound(const char *folder, Refusal *refusal);

/* Makes a copy of `backup` the database of a folder that has none, or leaves it without one. */
bool folder_restore(const char *folder, const char *backup, int *table_count, Refusal *refusal);
