/* The data folder, which one server has to itself. */
#pragma once

#include "engine/base/report.h"

/* Makes the folder if need be, and locks it. Returns a descriptor that holds the lock until it is
 * closed or the process ends; or -1 and a refusal. */
int folder_lock(const char *folder, Refusal *refusal);

/* The name of a new data folder among the temporary files. Whoever opens it finds any fault. */
char *folder_make_scratch(void);
/* Removes a file, or a folder with all that it holds, and frees the name. It may be NULL. */
void scratch_remove(char *path);
