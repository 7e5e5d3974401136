#include "server/base/large_files.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGE_SIZE = 4 << 20
};

static void *close_file(void *file)
{
    close((int)(intptr_t)file);
    return NULL;
}

void close_without_waiting(int file)
{
    struct stat facts;
    pthread_t thread;
    if (fstat(file, &facts) == 0 && facts.st_nlink == 0 && facts.st_size > LARGE_SIZE &&
        pthread_create(&thread, NULL, close_file, (void *)(intptr_t)file) ==
            0) /* NOLINT(performance-no-int-to-ptr) */
        pthread_detach(thread);
    else
        close(file);
}

void remove_without_waiting(const char *path)
{
    int file = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    (void)remove(path);
    if (file >= 0)
        close_without_waiting(file);
}
