#include <stdlib.h>

#include "engine/base/memory.h"
#include "server/net/wire.h"

char *header_copy(struct lws *connection, enum lws_token_indexes header)
{
    int length = lws_hdr_total_length(connection, header);
    if (length <= 0)
        return NULL;
    char *copy = allocate((size_t)length + 2, 1);
    if (lws_hdr_copy(connection, copy, length + 2, header) > 0)
        return copy;
    free(copy);
    return NULL;
}
