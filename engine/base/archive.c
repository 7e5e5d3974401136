#include "engine/base/archive.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    FIRST_DOS_DATE = 1 << 5 | 1, /* 1 January 1980 */
};

/* Writing to memory fails only for want of memory, which ends the process here as elsewhere. */
static void must(bool done)
{
    if (!done)
        abort();
}

static void add_entry(zip_t *zip, const ArchiveEntry *entry)
{
    zip_source_t *source = zip_source_buffer(zip, entry->content.bytes, entry->content.size, 0);
    zip_int64_t added = zip_file_add(zip, entry->path, source, ZIP_FL_ENC_UTF_8);
    must(added >= 0);
    zip_uint64_t index = (zip_uint64_t)added;
    must(zip_file_set_dostime(zip, index, 0, FIRST_DOS_DATE, 0) == 0);
    must(zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                          (zip_uint32_t)(S_IFREG | 0644) << 16) == 0);
}

void archive_write(const ArchiveEntry *entries, int count, Buffer *archive)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    must(memory);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    must(zip);
    for (int i = 0; i < count; i++)
        add_entry(zip, &entries[i]);
    must(zip_close(zip) == 0);

    zip_stat_t facts;
    must(zip_source_stat(memory, &facts) == 0 && zip_source_open(memory) == 0);
    must(zip_source_read(memory, buffer_extend(archive, facts.size), facts.size) ==
         (zip_int64_t)facts.size);
    zip_source_close(memory);
    zip_source_free(memory);
}

enum {
    /* Deflate reaches 1,032 at most. More takes entries that overlap, or another method. */
    MAX_RATIO = 1100
};

static bool has_fair_ratio(zip_t *zip, size_t size)
{
    zip_uint64_t left = (zip_uint64_t)size * MAX_RATIO;
    zip_stat_t facts;
    for (zip_uint64_t i = 0; zip_stat_index(zip, i, 0, &facts) == 0; i++) {
        if (facts.size > left)
            return false;
        left -= facts.size;
    }
    return true;
}

zip_t *archive_open(Bytes archive, Refusal *refusal)
{
    if (archive.size == 0) {
        refusal_write(refusal, "the file is empty");
        return NULL;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *memory = zip_source_buffer_create(archive.bytes, archive.size, 0, &error);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        refusal_write(refusal, "it is no zip archive, or it is damaged or cut short (%s)",
                      zip_error_strerror(&error));
        zip_source_free(memory);
    }
    zip_error_fini(&error);
    if (zip && !has_fair_ratio(zip, archive.size)) {
        refusal_write(refusal, "it unpacks to more than %d times its size; zip it in the usual way",
                      MAX_RATIO);
        zip_discard(zip);
        return NULL;
    }
    return zip;
}

bool archive_read(zip_t *zip, zip_uint64_t index, size_t limit, Buffer *content, Refusal *refusal)
{
    zip_stat_t facts;
    if (zip_stat_index(zip, index, 0, &facts) != 0)
        return refuse(refusal, "it is damaged (%s)", zip_strerror(zip));
    if (facts.size > limit)
        return refuse(refusal, "it is larger than %zu MB", limit >> 20);
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return refuse(refusal, "it cannot be unpacked (%s)", zip_strerror(zip));
    char beyond;
    /* Reading past the stated size both catches a false size and checks the CRC. */
    bool whole = zip_fread(file, buffer_extend(content, facts.size), facts.size) ==
                     (zip_int64_t)facts.size &&
                 zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    return whole || refuse(refusal, "it is damaged in the archive");
}
