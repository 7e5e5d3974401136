#include "server/base/gzip.h"

#define ZLIB_CONST
#include <stdbool.h>
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
};

void gzip_add(Bytes content, Buffer *packed)
{
    size_t before = packed->size, worthwhile = content.size - content.size / 10;
    z_stream stream = {.next_in = (const Bytef *)content.bytes,
                       .avail_in = (uInt)content.size,
                       .next_out = (Bytef *)buffer_extend(packed, worthwhile),
                       .avail_out = (uInt)worthwhile};
    bool fits = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                             Z_DEFAULT_STRATEGY) == Z_OK &&
                deflate(&stream, Z_FINISH) == Z_STREAM_END;
    buffer_truncate(packed, before + (fits ? stream.total_out : 0));
    deflateEnd(&stream);
}
