/* The settings file: lines of "name = value", and comments from "#". */
#pragma once

#include "server/settings/options.h"

/* A value for an option, and where it was written: "--idle", or "FILE:3: error: idle". */
typedef struct OptionValue {
    const Option *option;
    const char *value, *place;
} OptionValue;

/* Start from {0}. */
typedef struct Source {
    OptionValue *items;
    int count, capacity;
} Source;

static inline void source_add(Source *source, OptionValue given)
{
    source->items = make_room(source->items, &source->capacity, source->count + 1, sizeof given);
    source->items[source->count++] = given;
}

static inline const OptionValue *source_find(const Source *source, const Option *option)
{
    for (int i = 0; i < source->count; i++)
        if (source->items[i].option == option)
            return &source->items[i];
    return NULL;
}

/* Adds the file's settings to `source`, and a line for each of its faults to `faults`. */
void read_settings_file(Arena *arena, const char *path, Source *source, Buffer *faults);
