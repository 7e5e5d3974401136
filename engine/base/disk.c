#include "engine/base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_open_file(int file, size_t limit, Buffer *content, Refusal *refusal)
{
    struct stat facts;
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode))
        return refuse(refusal, "it is not an ordinary file");
    size_t left = (size_t)facts.st_size;
    if (left > limit)
        return refuse(refusal, "it is larger than %zu MB", limit >> 20);
    for (char *at = buffer_extend(content, left); left > 0;) {
        ssize_t got = read(file, at, left);
        if (got <= 0)
            return refuse(refusal, "%s", got ? strerror(errno) : "it changed while it was read");
        at += got;
        left -= (size_t)got;
    }
    return true;
}

bool disk_read(const char *path, size_t limit, Buffer *content, Refusal *refusal)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return refuse(refusal, "%s", strerror(errno));
    bool done = read_open_file(file, limit, content, refusal);
    close(file);
    return done;
}

static bool write_file(const char *path, Bytes content)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written = fwrite(content.bytes, 1, content.size, file) == content.size;
    return fclose(file) == 0 && written;
}

bool disk_write(const char *path, Bytes content, Refusal *refusal)
{
    struct stat facts;
    if (lstat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) /* a pipe, a device or a link */
        return write_file(path, content) || refuse(refusal, "%s", strerror(errno));

    Buffer draft = {0};
    buffer_format(&draft, "%s.%ld.part", path, (long)getpid());
    bool done = write_file(draft.bytes, content) && rename(draft.bytes, path) == 0;
    if (!done) {
        refusal_write(refusal, "%s", strerror(errno));
        unlink(draft.bytes);
    }
    buffer_free(&draft);
    return done;
}

size_t blob_size(Blob blob)
{
    struct stat facts;
    return !blob.place                     ? blob.bytes.size
           : stat(blob.place, &facts) == 0 ? (size_t)facts.st_size
                                           : 0;
}

bool disk_read_start(const char *path, size_t size, Buffer *content, Refusal *refusal)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    size_t before = content->size;
    ssize_t got = file < 0 ? -1 : read(file, buffer_extend(content, size), size);
    if (got < 0)
        refusal_write(refusal, "%s", strerror(errno));
    if (file >= 0) {
        buffer_truncate(content, before + (got < 0 ? 0 : (size_t)got));
        close(file);
    }
    return got >= 0;
}
