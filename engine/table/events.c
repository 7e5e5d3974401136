/* Stored form: the version, then for each event its kind, its words, its list and its text. */
#include <stdlib.h>

#include "engine/base/varint.h"
#include "engine/table/event.h"

bool events_are_empty(const Events *events)
{
    return events->encoded.size == 0;
}

void events_clear(Events *events)
{
    buffer_truncate(&events->encoded, 0);
}

void events_free(Events *events)
{
    buffer_free(&events->encoded);
}

void event_write(Buffer *buffer, const Event *event)
{
    varint_add(buffer, (int32_t)event->kind);
    for (int i = 0; i < event_word_count(event->kind); i++)
        varint_add(buffer, event->words[i]);
    varint_add(buffer, event->list_count);
    for (int i = 0; i < event->list_count; i++)
        varint_add(buffer, event->list[i]);
    varint_add_text(buffer, event->text);
}

void events_add(Events *events, const Event *event)
{
    if (events_are_empty(events))
        varint_add(&events->encoded, EVENTS_VERSION);
    event_write(&events->encoded, event);
}

size_t events_cut(Events *events, size_t offset, Buffer *tail)
{
    Buffer *encoded = &events->encoded;
    offset = offset > 0 ? offset : 1; /* The version stays. */
    offset = offset < encoded->size ? offset : encoded->size;
    buffer_add(tail, buffer_string(encoded) + offset, encoded->size - offset);
    buffer_truncate(encoded, offset);
    return offset;
}

EventReader events_reader(Bytes encoded_events)
{
    EventReader reader = {.rest = encoded_events};
    int32_t version;
    reader.damaged =
        reader.rest.size > 0 && !(varint_take(&reader.rest, &version) && version == EVENTS_VERSION);
    return reader;
}

static bool take_event(EventReader *reader, Event *event)
{
    Bytes *rest = &reader->rest;
    int32_t kind, count;
    if (!varint_take(rest, &kind) || kind < 0 || kind >= EVENT_KIND_COUNT)
        return false;
    *event = (Event){.kind = (EventKind)kind};
    for (int i = 0; i < event_word_count(event->kind); i++)
        if (!varint_take(rest, &event->words[i]))
            return false;
    if (!varint_take(rest, &count) || count < 0 || (size_t)count > rest->size)
        return false;
    if (count > 0)
        reader->list = make_room(reader->list, &reader->capacity, count, sizeof(int32_t));
    for (int i = 0; i < count; i++)
        if (!varint_take(rest, &reader->list[i]))
            return false;
    event->list = reader->list;
    event->list_count = count;
    return varint_take_text(rest, &event->text);
}

bool event_read(EventReader *reader, Event *event)
{
    if (reader->damaged || reader->rest.size == 0)
        return false;
    reader->damaged = !take_event(reader, event);
    return !reader->damaged;
}

void event_reader_free(EventReader *reader)
{
    free(reader->list);
}

Reseating events_reseating(const Events *events)
{
    Reseating reseating = {NO_SEAT, NO_SEAT};
    EventReader reader = events_reader(buffer_bytes(&events->encoded));
    for (Event event; event_read(&reader, &event);)
        if (event.kind == EVENT_RESEAT)
            reseating = (Reseating){event.seats.seat, event.seats.other};
    event_reader_free(&reader);
    return reseating;
}
