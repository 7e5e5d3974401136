#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/words.h"
#include "engine/read/source.h"
#include "engine/save/format.h"
#include "engine/save/save.h"
#include "engine/table/event.h"

const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool read_entry(SavedTable *saved, zip_t *zip, const char *path, size_t limit,
                       Buffer *content)
{
    Refusal refusal;
    zip_int64_t index = zip_name_locate(zip, path, ZIP_FL_NODIR);
    if (index < 0 && zip_name_locate(zip, SEALED_LABEL, ZIP_FL_NODIR) >= 0)
        return complain_of(saved, "it is sealed; load it on a server, with every seat's code");
    if (index < 0)
        return complain_of(saved, "this is no saved table: it has no %s", path);
    return archive_read(zip, (zip_uint64_t)index, limit, content, &refusal) ||
           complain_of(saved, "%s cannot be read: %s", path, refusal.reason);
}

static bool parse_table(SavedTable *saved)
{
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
        return complain_of(saved, "the module is not the one with which the game was played");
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

static void find_module_of(SavedTable *saved, zip_t *zip)
{
    const json_t *named = json_object_get(saved->head, "module");
    Buffer packed = {0};
    if (saved->supply)
        saved->module = saved->supply(saved->context, text_of(named, "id"), text_of(named, "hash"),
                                      saved->report);
    else if (json_integer_value(json_object_get(saved->head, "version")) > 1 &&
             zip_name_locate(zip, SAVE_MODULE, ZIP_FL_NODIR) < 0)
        (void)complain_of(saved, "it leaves out its module, \"%.64s\"; name that with --with",
                          text_of(named, "id"));
    else if (read_entry(saved, zip, SAVE_MODULE, MAX_PACKED_SIZE, &packed))
        saved->module = saved->own_module =
            module_open_archive(SAVE_MODULE, buffer_bytes(&packed), saved->report);
    buffer_free(&packed);
}

bool unpack_save(SavedTable *saved, Blob file)
{
    Refusal refusal;
    zip_t *zip = archive_open_blob(file, &refusal);
    if (!zip)
        return complain_of(saved, "this is no saved table: %s", refusal.reason);
    bool has_table =
        read_entry(saved, zip, SAVE_TABLE, MAX_SAVED_ENTRY, &saved->text) && parse_table(saved);
    if (has_table && !saved->module)
        find_module_of(saved, zip);
    zip_discard(zip);
    return has_table && saved->module && open_table(saved);
}

bool save_extract_module(const char *name, Blob file, const char *place, Report *report)
{
    Refusal refusal;
    zip_t *zip = archive_open_blob(file, &refusal);
    zip_int64_t index = zip ? zip_name_locate(zip, SAVE_MODULE, ZIP_FL_NODIR) : -1;
    bool is_done = zip && (index < 0 || archive_extract(zip, (zip_uint64_t)index, MAX_PACKED_SIZE,
                                                        place, &refusal));
    if (!is_done)
        report_error(report, name, 0, SAVE_MODULE " cannot be read: %s", refusal.reason);
    if (zip)
        zip_discard(zip);
    return is_done;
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
    module_free(saved->own_module);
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

Table *save_load(const char *name, Blob file, ModuleSupplier *supply, SavedEntry *take,
                 void *context, Report *report)
{
    SavedTable saved = {.name = name, .report = report, .supply = supply, .context = context};
    if (!unpack_save(&saved, file) || !replay_journal(&saved, take, context)) {
        saved_table_free(&saved);
        return NULL;
    }
    Table *table = saved.table;
    saved.table = NULL;
    saved_table_free(&saved);
    return table;
}
