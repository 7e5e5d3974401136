/* The kernel takes long to free a large file, and does so for whoever lets go of it last.
 * These leave that to a thread of its own. */
#pragma once

void close_without_waiting(int file);
/* A file or an empty folder. */
void remove_without_waiting(const char *path);
