#include <stdlib.h>
#include <string.h>

#include "engine/state/state.h"

static int32_t *record(const RecordArray *array, int index)
{
    return array->words + (size_t)index * (size_t)array->width;
}

void start_records(Table *table, RecordType name, size_t record_size, int count)
{
    RecordArray *array = &table->records[name];
    free(array->words);
    free(array->on_trail);
    *array = (RecordArray){
        .words = allocate((size_t)count, record_size),
        .on_trail = allocate((size_t)count, sizeof(bool)),
        .width = (int)(record_size / sizeof(int32_t)),
        .count = count,
        .capacity = count,
    };
}

int append_record(Table *table, RecordType name)
{
    RecordArray *array = &table->records[name];
    size_t size = (size_t)array->width * sizeof(int32_t);
    array->words = make_room(array->words, &array->capacity, array->count + 1, size);
    array->on_trail = reallocate(array->on_trail, (size_t)array->capacity, sizeof(bool));
    array->on_trail[array->count] = false;
    memset(record(array, array->count), 0, size);
    return array->count++;
}

const void *record_before(const Table *table, RecordType name, int index)
{
    const Trail *trail = &table->trail;
    for (int i = 0; table->records[name].on_trail[index] && i < trail->count; i++)
        if (trail->saved[i].type == name && trail->saved[i].index == index)
            return trail->words + trail->saved[i].copy;
    return record(&table->records[name], index);
}

void *edit_record(Table *table, RecordType name, int index)
{
    RecordArray *array = &table->records[name];
    Trail *trail = &table->trail;
    if (trail->open && !array->on_trail[index]) {
        array->on_trail[index] = true;
        trail->saved =
            make_room(trail->saved, &trail->capacity, trail->count + 1, sizeof(SavedRecord));
        trail->saved[trail->count++] = (SavedRecord){name, index, trail->word_count};
        trail->words = make_room(trail->words, &trail->word_capacity,
                                 trail->word_count + array->width, sizeof(int32_t));
        memcpy(trail->words + trail->word_count, record(array, index),
               (size_t)array->width * sizeof(int32_t));
        trail->word_count += array->width;
    }
    return record(array, index);
}

const char *text_in_slot(const Table *table, TextSlot which)
{
    return table->texts && table->texts[which] ? table->texts[which] : "";
}

void set_text_slot(Table *table, TextSlot which, const char *text)
{
    Trail *trail = &table->trail;
    if (!table->texts)
        table->texts = allocate(SLOT_COUNT, sizeof(char *));
    char *old = table->texts[which];
    table->texts[which] = text && *text ? copy_string(text) : NULL;
    if (!trail->open || trail->saved_slots & 1ULL << which) {
        free(old);
        return;
    }
    if (!trail->texts)
        trail->texts = allocate(SLOT_COUNT, sizeof(char *));
    trail->saved_slots |= 1ULL << which;
    trail->texts[which] = old;
}

void trail_begin(Table *table)
{
    table->trail.open = true;
    for (RecordType name = 0; name < RECORD_TYPE_COUNT; name++)
        table->records[name].count_before = table->records[name].count;
}

void trail_flip(Table *table)
{
    const Trail *trail = &table->trail;
    for (int i = 0; i < trail->count; i++) {
        const SavedRecord *saved = &trail->saved[i];
        const RecordArray *array = &table->records[saved->type];
        int32_t *live = record(array, saved->index), *copy = trail->words + saved->copy;
        for (int w = 0; w < array->width; w++) {
            int32_t word = live[w];
            live[w] = copy[w];
            copy[w] = word;
        }
    }
    for (int i = 0; trail->saved_slots >> i; i++)
        if (trail->saved_slots >> i & 1) {
            char *text = table->texts[i];
            table->texts[i] = trail->texts[i];
            trail->texts[i] = text;
        }
}

void trail_keep(Table *table)
{
    Trail *trail = &table->trail;
    for (int i = 0; i < trail->count; i++)
        table->records[trail->saved[i].type].on_trail[trail->saved[i].index] = false;
    for (int i = 0; trail->saved_slots >> i; i++)
        free(trail->texts[i]);
    free(trail->texts);
    RecordArray *pieces = &table->records[PIECE_RECORDS];
    while (pieces->count > 0 && piece_at(table, pieces->count - 1)->zone == NONE)
        pieces->count--; /* its making was undone */
    free(trail->saved);
    free(trail->words);
    *trail = (Trail){0};
}

void trail_take_back(Table *table)
{
    trail_flip(table);
    trail_keep(table);
    for (RecordType name = 0; name < RECORD_TYPE_COUNT; name++)
        table->records[name].count = table->records[name].count_before;
}
