#include "engine/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/out_of_memory.h"

char *buffer_extend(Buffer *buffer, size_t size)
{
    size_t needed = buffer->size + size + 1;
    if (!buffer->bytes || needed > buffer->capacity) {
        buffer->capacity = needed + needed / 2 + 100;
        buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void buffer_truncate(Buffer *buffer, size_t size)
{
    if (size < buffer->size) {
        buffer->size = size;
        buffer->bytes[size] = '\0';
    }
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    char *room = buffer_extend(buffer, size);
    if (size)
        memcpy(room, bytes, size);
}

void buffer_add_string(Buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_add_xml(Buffer *buffer, const char *string)
{
    for (const char *c = string; *c; c++) {
        if (strchr("<>&\"'", *c))
            buffer_format(buffer, "&#%d;", *c);
        else if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t')
            buffer_add(buffer, " ", 1); /* XML has no way to write these. */
        else
            buffer_add(buffer, c, 1);
    }
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
{
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    if (length < 0)
        out_of_memory();
    buffer_add(buffer, text, (size_t)length);
    free(text);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_string(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer_string(buffer), buffer->size};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
