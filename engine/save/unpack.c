#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/words.h"
#include "engine/read/open.h"
#include "engine/save/format.h"
#include "engine/save/save.h"
#include "engine/table/event.h"

const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool read_entry(SavedTable *saved, zip_t *zip, const char *path, Buffer *content)
{
    Refusal refusal;
    zip_int64_t index = zip_name_locate(zip, path, ZIP_FL_NODIR);
    if (index < 0 && zip_name_locate(zip, SEALED_LABEL, ZIP_FL_NODIR) >= 0)
        return complain_of(saved, "it is sealed; load it on a server, with every seat's code");
    if (index < 0)
        return complain_of(saved, "this is no saved table: it has no %s", path);
    return archive_read(zip, (zip_uint64_t)index, MAX_SAVED_ENTRY, content, &refusal) ||
           complain_of(saved, "%s cannot be read: %s", path, refusal.reason);
}

static bool parse_table(SavedTable *saved, Bytes content)
{
    buffer_add(&saved->text, content.bytes, content.size);
    if (!parse_head(saved))
        return false;
    json_int_t version = json_integer_value(json_object_get(saved->head, "version"));
    if (!same(text_of(saved->head, "format"), SAVE_FORMAT) || version < 1)
        return complain_of(saved, "this is no saved table: " SAVE_TABLE " does not say so");
    return version <= SAVE_VERSION ||
           complain_of(saved, "it is of format version %lld, which needs a newer Fogtable",
                       version);
}

static bool open_table(SavedTable *saved)
{
    Secret secret;
    Refusal refusal;
    const char *hex = text_of(saved->head, "secret");
    if (!same(text_of(json_object_get(saved->head, "module"), "hash"), saved->module->hash))
        return complain_of(saved, "the module in it is not the one with which the game was played");
    if (strlen(hex) != 2 * sizeof secret.bytes ||
        sodium_hex2bin(secret.bytes, sizeof secret.bytes, hex, strlen(hex), NULL, NULL, NULL) != 0)
        return complain_of(saved, "the secret is not 64 hex digits");
    saved->table = table_new(saved->module, text_of(saved->head, "game"),
                             json_object_get(saved->head, "options"), &secret, &refusal);
    json_t *semantics = json_object_get(saved->head, "semantics");
    saved->semantics = semantics ? json_integer_value(semantics) : FIRST_SEMANTICS;
    if (saved->semantics < FIRST_SEMANTICS || saved->semantics > LATEST_SEMANTICS)
        return complain_of(saved,
                           "it was played under semantics %lld, which needs a newer Fogtable",
                           saved->semantics);
    return saved->table || complain_of(saved, "%s", refusal.reason);
}

bool unpack_save(SavedTable *saved, Bytes file)
{
    Refusal refusal;
    zip_t *zip = archive_open(file, &refusal);
    if (!zip)
        return complain_of(saved, "this is no saved table: %s", refusal.reason);
    Buffer table = {0}, module = {0};
    if (read_entry(saved, zip, SAVE_TABLE, &table) && parse_table(saved, buffer_bytes(&table)) &&
        read_entry(saved, zip, SAVE_MODULE, &module))
        saved->module = module_open_archive(SAVE_MODULE, buffer_bytes(&module), saved->report);
    zip_discard(zip);
    buffer_free(&table);
    buffer_free(&module);
    return saved->module && open_table(saved);
}

bool read_saved_entry(const SavedTable *saved, const json_t *entry, int number, Seat *seat,
                      Events *events)
{
    size_t i;
    json_t *event;
    events_clear(events);
    json_array_foreach (json_object_get(entry, "events"), i, event)
        if (!event_from_json(event, events))
            return complain_of(saved, "event %zu of action %d is malformed", i + 1, number);
    json_int_t author = json_integer_value(json_object_get(entry, "seat"));
    *seat = (Seat)author;
    return (author >= 0 && author < saved->table->seat_count) || author == THE_HOST ||
           complain_of(saved, "action %d is by a seat that the table does not have", number);
}

void saved_table_free(SavedTable *saved)
{
    table_free(saved->table);
    module_free(saved->module);
    json_decref(saved->head);
    buffer_free(&saved->text);
    buffer_free(&saved->journal);
}

static bool replay_journal(SavedTable *saved, SavedEntry *take, void *context)
{
    Events events = {0};
    bool sound = true;
    for (size_t i = 0; sound && i < journal_length(saved); i++) {
        json_t *entry = journal_entry(saved, i);
        char *action = json_dumps(json_object_get(entry, "action"), JSON_COMPACT);
        Seat seat;
        sound = entry && read_saved_entry(saved, entry, (int)i + 1, &seat, &events) &&
                ((action && table_replay(saved->table, buffer_bytes(&events.encoded))) ||
                 complain_of(saved, "action %zu is damaged", i + 1));
        if (sound)
            take(context, seat, (Bytes){action, strlen(action)}, buffer_bytes(&events.encoded));
        free(action);
        json_decref(entry);
    }
    events_free(&events);
    return sound;
}

Table *save_load(const char *name, Bytes file, SavedEntry *take, void *context, Module **module,
                 Report *report)
{
    SavedTable saved = {.name = name, .report = report};
    if (!unpack_save(&saved, file) || !replay_journal(&saved, take, context)) {
        saved_table_free(&saved);
        return NULL;
    }
    Table *table = saved.table;
    *module = saved.module;
    saved.table = NULL;
    saved.module = NULL;
    saved_table_free(&saved);
    return table;
}
