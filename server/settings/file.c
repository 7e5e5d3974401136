#include "server/settings/file.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/base/words.h"

enum {
    MAX_FILE_SIZE = 64 * 1024
};

typedef struct FileParser {
    Arena *arena;
    const char *path;
    const char *place; /* "FILE:LINE: error" */
    Source *source;
    Buffer *faults;
} FileParser;

static char *trim(char *text)
{
    for (char *space; (space = strstr(text, "\u00a0"));) { /* as pasted from a web page */
        *space = ' ';
        memmove(space + 1, space + 2, strlen(space + 2) + 1);
    }
    text += strspn(text, " \t");
    for (char *end = text + strlen(text); end > text && isspace((unsigned char)end[-1]);)
        *--end = '\0';
    return text;
}

/* Without its quotes, and the comment after it. NULL when the quotes do not enclose it. */
static char *bare_value(char *value)
{
    if (*value == '"' || *value == '\'') {
        char *end = strchr(value + 1, *value);
        if (!end || !strchr("#", *trim(end + 1)))
            return NULL;
        *end = '\0';
        return value + 1;
    }
    for (char *c = value; *c; c++)
        if (*c == '#' && (c == value || isspace((unsigned char)c[-1])))
            *c = '\0';
    return starts_with(value, "\u201c") || starts_with(value, "\u2018") ? NULL : trim(value);
}

/* A word that is like no setting may be a piece of a secret, so it is not repeated. */
static const Option *option_named(const FileParser *reading, char *name)
{
    name += strspn(name, "-");
    for (char *c = name; *c; c++)
        *c = (char)(*c == '_' ? '-' : tolower((unsigned char)*c));
    Guess guess = {.word = name};
    FOR_OPTIONS (option) {
        if (same(option->name, name))
            return option;
        guess_consider(&guess, option->name);
    }
    if (guess.best)
        buffer_format(reading->faults, "%s: there is no setting \"%s\"; did you mean \"%s\"?\n",
                      reading->place, name, guess.best);
    else
        buffer_format(reading->faults,
                      "%s: there is no such setting; \"fogtable --config-template\" lists them\n",
                      reading->place);
    return NULL;
}

static const char *path_from_file(const FileParser *reading, const char *path)
{
    if (starts_with(path, "~/") && getenv("HOME"))
        return arena_format(reading->arena, "%s%s", getenv("HOME"), path + 1);
    const char *folder = dirname(arena_string(reading->arena, reading->path));
    return *path == '/' ? path : arena_format(reading->arena, "%s/%s", folder, path);
}

static const char *fault_of(const FileParser *reading, const Option *option, const char *value)
{
    if (option->traits & ONLY_FLAG)
        return "is for one run; give it as a flag";
    if (!value)
        return "has stray quotes; put two plain \" around the whole value, or none";
    if (!*value)
        return "has no value; give one, or take the line out";
    if (!(option->traits & LIST) && source_find(reading->source, option))
        return "is set twice; take one of the lines out";
    return NULL;
}

static void read_line(const FileParser *reading, char *line)
{
    if (!*line || *line == '#' || *line == ';')
        return;
    char *name = strsep(&line, "=");
    if (!line) {
        buffer_format(reading->faults,
                      "%s: write a setting as \"name = value\", and begin a comment with #\n",
                      reading->place);
        return;
    }
    const Option *option = option_named(reading, trim(name));
    if (!option)
        return;
    const char *value = bare_value(trim(line)), *fault = fault_of(reading, option, value);
    const char *place = arena_format(reading->arena, "%s: %s", reading->place, option->name);
    if (fault)
        buffer_format(reading->faults, "%s %s\n", place, fault);
    else if (option->traits & (FILE_PATH | FOLDER_PATH))
        source_add(reading->source, (OptionValue){option, path_from_file(reading, value), place});
    else
        source_add(reading->source, (OptionValue){option, value, place});
}

/* Returns why it cannot, or NULL. The path may be /dev/null or a pipe. */
static const char *read_text(const char *path, Buffer *text)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return strerror(errno);
    char *bytes = allocate(MAX_FILE_SIZE + 1, 1);
    size_t size = fread(bytes, 1, MAX_FILE_SIZE + 1, file);
    const char *fault = ferror(file)                               ? strerror(errno)
                        : size > MAX_FILE_SIZE                     ? "it is larger than 64 KiB"
                        : !decode_text((Bytes){bytes, size}, text) ? "it is not text"
                                                                   : NULL;
    free(bytes);
    (void)fclose(file);
    return fault;
}

void read_settings_file(Arena *arena, const char *path, Source *source, Buffer *faults)
{
    Buffer text = {0};
    const char *fault = read_text(path, &text);
    if (fault)
        buffer_format(faults, "cannot read the settings file %s: %s\n", path, fault);
    const char *rest = fault ? "" : buffer_string(&text);
    for (int number = 1; *rest; number++) {
        size_t length = strcspn(rest, "\r\n");
        FileParser reading = {arena, path, arena_format(arena, "%s:%d: error", path, number),
                              source, faults};
        read_line(&reading, trim(arena_copy(arena, rest, length)));
        rest += length;
        rest += starts_with(rest, "\r\n") ? 2 : *rest != '\0';
    }
    buffer_free(&text);
}
