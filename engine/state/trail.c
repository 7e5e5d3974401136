#include <stdlib.h>
#include <string.h>

#include "engine/state/state.h"

static int32_t *record(const Shelf *shelf, int index)
{
    return shelf->words + (size_t)index * (size_t)shelf->width;
}

void shelf_start(Table *table, ShelfName name, size_t record_size, int count)
{
    Shelf *shelf = &table->shelves[name];
    free(shelf->words);
    free(shelf->on_trail);
    *shelf = (Shelf){
        .words = allocate((size_t)count, record_size),
        .on_trail = allocate((size_t)count, sizeof(bool)),
        .width = (int)(record_size / sizeof(int32_t)),
        .count = count,
        .capacity = count,
    };
}

int shelf_extend(Table *table, ShelfName name)
{
    Shelf *shelf = &table->shelves[name];
    size_t size = (size_t)shelf->width * sizeof(int32_t);
    shelf->words = make_room(shelf->words, &shelf->capacity, shelf->count + 1, size);
    shelf->on_trail = reallocate(shelf->on_trail, (size_t)shelf->capacity, sizeof(bool));
    shelf->on_trail[shelf->count] = false;
    memset(record(shelf, shelf->count), 0, size);
    return shelf->count++;
}

const void *record_before(const Table *table, ShelfName name, int index)
{
    const Trail *trail = &table->trail;
    for (int i = 0; table->shelves[name].on_trail[index] && i < trail->count; i++)
        if (trail->footprints[i].shelf == name && trail->footprints[i].index == index)
            return trail->words + trail->footprints[i].copy;
    return record(&table->shelves[name], index);
}

void *shelf_edit(Table *table, ShelfName name, int index)
{
    Shelf *shelf = &table->shelves[name];
    Trail *trail = &table->trail;
    if (trail->open && !shelf->on_trail[index]) {
        shelf->on_trail[index] = true;
        trail->footprints =
            make_room(trail->footprints, &trail->capacity, trail->count + 1, sizeof(Footprint));
        trail->footprints[trail->count++] = (Footprint){name, index, trail->word_count};
        trail->words = make_room(trail->words, &trail->word_capacity,
                                 trail->word_count + shelf->width, sizeof(int32_t));
        memcpy(trail->words + trail->word_count, record(shelf, index),
               (size_t)shelf->width * sizeof(int32_t));
        trail->word_count += shelf->width;
    }
    return record(shelf, index);
}

const char *jotting_at(const Table *table, Jotting which)
{
    return table->jottings && table->jottings[which] ? table->jottings[which] : "";
}

void set_jotting(Table *table, Jotting which, const char *text)
{
    Trail *trail = &table->trail;
    if (!table->jottings)
        table->jottings = allocate(JOTTING_COUNT, sizeof(char *));
    char *old = table->jottings[which];
    table->jottings[which] = text && *text ? copy_string(text) : NULL;
    if (!trail->open || trail->jotted & 1ULL << which) {
        free(old);
        return;
    }
    if (!trail->jottings)
        trail->jottings = allocate(JOTTING_COUNT, sizeof(char *));
    trail->jotted |= 1ULL << which;
    trail->jottings[which] = old;
}

void trail_begin(Table *table)
{
    table->trail.open = true;
    for (ShelfName name = 0; name < SHELF_COUNT; name++)
        table->shelves[name].count_before = table->shelves[name].count;
}

void trail_flip(Table *table)
{
    const Trail *trail = &table->trail;
    for (int i = 0; i < trail->count; i++) {
        const Footprint *footprint = &trail->footprints[i];
        const Shelf *shelf = &table->shelves[footprint->shelf];
        int32_t *live = record(shelf, footprint->index), *copy = trail->words + footprint->copy;
        for (int w = 0; w < shelf->width; w++) {
            int32_t word = live[w];
            live[w] = copy[w];
            copy[w] = word;
        }
    }
    for (int i = 0; trail->jotted >> i; i++)
        if (trail->jotted >> i & 1) {
            char *text = table->jottings[i];
            table->jottings[i] = trail->jottings[i];
            trail->jottings[i] = text;
        }
}

void trail_keep(Table *table)
{
    Trail *trail = &table->trail;
    for (int i = 0; i < trail->count; i++)
        table->shelves[trail->footprints[i].shelf].on_trail[trail->footprints[i].index] = false;
    for (int i = 0; trail->jotted >> i; i++)
        free(trail->jottings[i]);
    free(trail->jottings);
    Shelf *pieces = &table->shelves[SHELF_PIECES];
    while (pieces->count > 0 && piece_at(table, pieces->count - 1)->zone == NONE)
        pieces->count--; /* its making was undone */
    free(trail->footprints);
    free(trail->words);
    *trail = (Trail){0};
}

void trail_take_back(Table *table)
{
    trail_flip(table);
    trail_keep(table);
    for (ShelfName name = 0; name < SHELF_COUNT; name++)
        table->shelves[name].count = table->shelves[name].count_before;
}
