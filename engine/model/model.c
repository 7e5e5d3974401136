#include "engine/model/model.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/words.h"

const char *const zone_kind_names[] = {"box", "deck", "pile", "row", "area", "hand", "grid", NULL};
const char *const zone_use_names[USE_COUNT] = {"take",    "put", "look",     "search",
                                               "shuffle", "cut", "reshuffle"};
const char *const timing_names[] = {"free", "alternating", "simultaneous", "real-time", NULL};
const char *const turn_order_names[] = {"never", "together", "in-order", NULL};
const char *const note_kind_names[NOTE_KIND_COUNT + 1] = {"", "public", "private", "sealed",
                                                          "revealed"};

const Value *kind_property(const Kind *kind, const char *name)
{
    for (int i = 0; i < kind->property_count; i++)
        if (same(kind->properties[i].name, name))
            return &kind->properties[i].value;
    return NULL;
}

bool stock_has_back(const Module *module, const Selection *stock, int back)
{
    for (int kind = 0; kind < module->kind_count; kind++)
        if (module->kinds[kind].back == back && selection_lists(stock, kind))
            return true;
    return false;
}

const Property *property_named(const Kind *kind, Name name)
{
    for (int i = 0; i < kind->property_count; i++)
        if (kind->properties[i].hash == name)
            return &kind->properties[i];
    return NULL;
}

static int compare_name(const void *name, const void *trait)
{
    Name left = *(const Name *)name, right = (*(const Trait *const *)trait)->name;
    return (left > right) - (left < right);
}

const Trait *declared_variable(const Traits *traits, Name name)
{
    const Trait *const *found =
        !traits || traits->property_count == 0
            ? NULL
            : bsearch(&name, traits->properties, (size_t)traits->property_count,
                      sizeof(const Trait *), compare_name);
    return found ? *found : NULL;
}

int kind_called(const Module *module, const char *id)
{
    for (int kind = 0; kind < module->kind_count; kind++)
        if (same(module->kinds[kind].id, id))
            return kind;
    return NONE;
}

int seat_called(const Game *game, const char *id)
{
    for (int seat = 0; seat < game->seat_count; seat++)
        if (same(game->seats[seat].id, id))
            return seat;
    return NONE;
}

static Reference reference_to(const char *id, const char *full_id, int index)
{
    if (!starts_with(full_id, id))
        return (Reference){0};
    char after = full_id[strlen(id)];
    return (Reference){!after         ? REFERS_TO_ONE
                       : after == ':' ? REFERS_TO_OWN
                                      : REFERS_NOWHERE,
                       .index = index};
}

Reference zone_reference(const Game *game, const char *id)
{
    Reference found = {same(id, "here") ? REFERS_TO_HERE : REFERS_NOWHERE, .index = 0};
    for (int i = 0; found.how == REFERS_NOWHERE && i < game->zone_count; i++)
        found = reference_to(id, game->zones[i].id, i);
    for (int i = 0; found.how == REFERS_NOWHERE && i < game->atlas.map_count; i++)
        found = reference_to(id, game->atlas.maps[i].id, game->atlas.maps[i].zone);
    return found;
}

Reference track_reference(const Game *game, const char *id)
{
    Reference found = {0};
    for (int i = 0; found.how == REFERS_NOWHERE && i < game->track_count; i++)
        found = reference_to(id, game->tracks[i].id, i);
    return found;
}

const char *module_id(const Module *module)
{
    return module->id;
}

const char *module_title(const Module *module)
{
    return module->title;
}

const char *module_version(const Module *module)
{
    return module->version;
}

const char *module_hash(const Module *module)
{
    return module->hash;
}

bool module_pack(const Module *module, Destination to, Refusal *refusal)
{
    ArchivePart *parts = allocate((size_t)module->file_count, sizeof *parts);
    for (int i = 0; i < module->file_count; i++) {
        const File *file = &module->files[i];
        parts[i] = (ArchivePart){file->path, {file->content, file->is_left ? file->place : NULL}};
    }
    bool is_written = archive_put(parts, module->file_count, to, refusal);
    free(parts);
    return is_written;
}

bool file_content(const File *file, Buffer *room, Bytes *content)
{
    buffer_truncate(room, 0);
    bool is_read = !file->is_left || disk_read(file->place, SIZE_MAX, room, &(Refusal){0});
    *content = file->is_left ? buffer_bytes(room) : file->content;
    return is_read;
}

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const File *)file)->path);
}

const File *file_called(const Module *module, const char *path)
{
    return bsearch(path, module->files, (size_t)module->file_count, sizeof(File), compare_path);
}

Value option_value(const Option *option, int stored)
{
    return option->choice_count
               ? value_of_id(option->choices[stored].value.text, option->choices[stored].title)
               : value_of_number(stored);
}

const Handler *procedure_of(const Game *game, const Step *step)
{
    const char *id = literal_text(step->procedure);
    return id ? handler_called(game->on[ON_CALL], id) : NULL;
}
