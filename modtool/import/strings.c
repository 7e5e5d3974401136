#include <ctype.h>
#include <math.h>
#include <stdint.h>

#include "modtool/import/import.h"

void list_add(Import *import, List *list, const void *item)
{
    if (list->count == list->capacity) {
        list->capacity = list->capacity ? 2 * list->capacity : 4;
        void **items =
            (void **)arena_allocate(&import->arena, (size_t)list->capacity, sizeof *items);
        for (int i = 0; i < list->count; i++)
            items[i] = list->items[i];
        list->items = items;
    }
    list->items[list->count++] = (void *)item;
}

void remember(Import *import, const char *kind, const char *name, const void *thing)
{
    (void)xmlHashAddEntry2(import->index, BAD_CAST name, BAD_CAST kind, (void *)thing);
}

void revise(Import *import, const char *kind, const char *name, const void *thing)
{
    (void)xmlHashUpdateEntry2(import->index, BAD_CAST name, BAD_CAST kind, (void *)thing, NULL);
}

void *recall(const Import *import, const char *kind, const char *name)
{
    return name ? xmlHashLookup2(import->index, BAD_CAST name, BAD_CAST kind) : NULL;
}

const char *keep(Import *import, Buffer *buffer)
{
    const char *kept = arena_string(&import->arena, buffer_string(buffer));
    buffer_free(buffer);
    *buffer = (Buffer){0};
    return kept;
}

List split(Import *import, const char *joined, char between)
{
    List fields = {0};
    if (!*joined)
        return fields;
    char *start = arena_string(&import->arena, joined), *to = start;
    for (const char *c = joined;; c++) {
        if (*c == '\\' && c[1] == between) {
            *to++ = *++c;
        } else if (*c && *c != between) {
            *to++ = *c;
        } else {
            bool is_quoted = to - start > 1 && *start == '\'' && to[-1] == '\'';
            to[-is_quoted] = '\0';
            list_add(import, &fields, start + is_quoted);
            if (!*c)
                return fields;
            start = ++to;
        }
    }
}

const char *field(List fields, int index)
{
    return index >= 0 && index < fields.count ? fields.items[index] : "";
}

double decimal_of(const char *digits, double otherwise)
{
    char *end;
    double number = strtod(digits, &end);
    return end == digits || isnan(number) ? otherwise : fmax(-1e8, fmin(1e8, number));
}

int number_of(const char *digits, int otherwise)
{
    return (int)decimal_of(digits, otherwise);
}

int within(int number, int least, int most)
{
    return number < least ? least : number > most ? most : number;
}

const char *numeral(Import *import, int number)
{
    return text(import, "%d", number);
}

const char *either(const char *words, const char *otherwise)
{
    return words && *words ? words : otherwise;
}

const char *joined(Import *import, const char *a, const char *between, const char *b)
{
    if (a && *a && b && *b)
        return text(import, "%s%s%s", a, between, b);
    return either(a, either(b, NULL));
}

const char *shortened(Import *import, const char *words, size_t size)
{
    return strlen(words) <= size ? words
                                 : arena_copy(&import->arena, words, utf8_prefix(words, size));
}

const char *trimmed(Import *import, const char *words)
{
    words += strspn(words, " \t\r\n");
    size_t size = strlen(words);
    while (size > 0 && isspace((unsigned char)words[size - 1]))
        size--;
    return arena_copy(&import->arena, words, size);
}

const char *title_of(Import *import, const char *words)
{
    char *line = arena_string(&import->arena, without_markup(import, words, NULL));
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    return either(shortened(import, trimmed(import, line), 200), NULL);
}

const char *new_id(Import *import, const char *kind, const char *words, const char *otherwise)
{
    char stem[50] = "";
    size_t size = 0;
    for (const char *c = words; *c && size < sizeof stem - 1; c++) {
        if (isalnum((unsigned char)*c) && (unsigned char)*c < 128)
            stem[size++] = (char)tolower(*c);
        else if (size > 0 && stem[size - 1] != '-' && *c != '\'')
            stem[size++] = '-';
    }
    if (size > 0 && stem[size - 1] == '-')
        stem[size - 1] = '\0';
    const char *first = arena_string(&import->arena, either(stem, otherwise)), *id = first;
    for (int *uses; (uses = recall(import, kind, id));)
        id = text(import, "%s-%d", first, ++*uses + 1);
    remember(import, kind, id, NEW(import, int));
    return id;
}

const char *hidden_name(Import *import, const char *stem, const char *traits)
{
    uint32_t hash = 2166136261U;
    for (const char *c = traits; *c; c++)
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    char *name = text(import, "%.24s_%05x", stem, hash >> 12);
    for (char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) || (unsigned char)*c > 127)
            *c = '_';
    return name;
}

const char *colour_of(Import *import, const char *numbers)
{
    List parts = split(import, numbers, ',');
    const char *colour = "#";
    for (int i = 0; i < 3; i++)
        colour = text(import, "%s%02x", colour, within(number_of(field(parts, i), 0), 0, 255));
    return parts.count < 3 ? NULL : colour;
}
