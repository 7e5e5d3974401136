#include "engine/base/memory.h"

#include <errno.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/buffer.h"
#include "engine/base/out_of_memory.h"

enum {
    ARENA_BLOCK_SIZE = 2048,
    SMALL_SIZE = 1024
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) char bytes[];
} ArenaBlock;

static void tell_plainly(void)
{
    (void)fputs(program_invocation_short_name, stderr);
    (void)fputs(": out of memory\n", stderr);
}

static void (*tell_shortage)(void) = tell_plainly;

void out_of_memory_tell_by(void (*tell)(void))
{
    tell_shortage = tell;
}

void out_of_memory(void)
{
    tell_shortage();
    abort();
}

static void *or_abort(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size)
{
    if (count > SMALL_SIZE || size > SMALL_SIZE || count * size > SMALL_SIZE)
        return or_abort(calloc(count ? count : 1, size));
    /* glibc's calloc passes its thread's cache by, and the compiler turns malloc and memset into
     * it. */
    void *memory = or_abort(malloc(count * size + (count * size == 0)));
    explicit_bzero(memory, count * size);
    return memory;
}

void *reallocate(void *items, size_t count, size_t size)
{
    return or_abort(reallocarray(items, count ? count : 1, size));
}

char *copy_string(const char *string)
{
    return or_abort(strdup(string));
}

void *make_room(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 4;
    return reallocate(items, (size_t)*capacity, size);
}

void *arena_allocate(Arena *arena, size_t count, size_t size)
{
    size_t wanted = 0;
    if (__builtin_mul_overflow(count, size, &wanted))
        out_of_memory();
    wanted = (wanted + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);

    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < wanted) {
        size_t room = wanted > ARENA_BLOCK_SIZE ? wanted : ARENA_BLOCK_SIZE;
        block = allocate(1, sizeof *block + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used += wanted;
    return block->bytes + block->used - wanted;
}

char *arena_copy(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_allocate(arena, length + 1, 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *arena_string(Arena *arena, const char *string)
{
    return arena_copy(arena, string, strlen(string));
}

char *arena_format(Arena *arena, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    char *copy = arena_copy(arena, text.bytes, text.size);
    buffer_free(&text);
    return copy;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
