#include "engine/save/save.h"

#include <stdlib.h>

#include "engine/base/archive.h"
#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/save/format.h"
#include "engine/table/event.h"

/* The journal is kept as text, an action a line: a long game would be heavy as a tree. */
struct Save {
    Buffer text; /* all that follows the version */
    int count;
};

static int add_text(const char *text, size_t size, void *buffer)
{
    buffer_add(buffer, text, size);
    return 0;
}

json_t *save_legends(const Table *table)
{
    json_t *head = json_object();
    json_t *seats = put_array(head, "seats"), *zones = put_array(head, "zones");
    for (Seat seat = 0; seat < table->seat_count; seat++)
        json_array_append_new(seats, json_string(table_seat_id(table, seat)));
    for (int zone = 0; zone < table->game->zone_count; zone++)
        json_array_append_new(zones, json_string(table->game->zones[zone].id));
    json_t *pieces = put_array(head, "pieces");
    for (int piece = 0; piece < table->module->piece_count; piece++)
        json_array_append_new(pieces, json_string(kind_of(table, piece)->id));
    return head;
}

Save *save_begin(const Table *table)
{
    json_t *head =
        json_pack("{s{ss ss} ss so ss ss}", "module", "id", table->module->id, "hash",
                  table->module->hash, "game", table->game->id, "options", table_options(table),
                  "commitment", table_commitment(table).text, "secret", table_secret(table).text);
    put_int(head, "semantics", semantics_of(table));
    json_object_update_new(head, save_legends(table));
    Save *save = allocate(1, sizeof *save);
    json_dump_callback(head, add_text, &save->text, JSON_COMPACT | JSON_EMBED);
    buffer_add_string(&save->text, ",\n\"journal\":[");
    json_decref(head);
    return save;
}

/* Keeps what decided the action, and nothing else that came with it. The "key" of `use` names a
 * command, or the action would have been refused; any other is a seat's credential. */
static void strip_credentials(json_t *action)
{
    static const char *const envelope[] = {"type", "id", "invite", "claim"};
    for (size_t i = 0; i < COUNT_OF(envelope); i++)
        json_object_del(action, envelope[i]);
    if (!same(text_of(action, "action"), "use"))
        json_object_del(action, "key");
}

static json_t *public_action(Bytes text)
{
    json_t *action = json_loadb(text.bytes, text.size, 0, NULL), *part;
    size_t i;
    strip_credentials(action);
    json_array_foreach (json_object_get(action, "actions"), i, part)
        strip_credentials(part);
    return action;
}

bool save_add(Save *save, Seat seat, Bytes action, Bytes encoded_events)
{
    if (encoded_events.size == 0)
        return true;
    json_t *entry = json_pack("{si so}", "seat", seat, "action", public_action(action));
    if (!entry)
        return false;
    json_t *events = put_array(entry, "events");
    EventReader reader = events_reader(encoded_events);
    for (Event event; event_read(&reader, &event);)
        json_array_append_new(events, event_to_json(&event));
    event_reader_free(&reader);
    buffer_add_string(&save->text, save->count++ ? ",\n" : "\n");
    json_dump_callback(entry, add_text, &save->text, JSON_COMPACT);
    json_decref(entry);
    return !reader.damaged;
}

bool save_write(const Save *save, Blob module, Destination to, Refusal *refusal)
{
    bool has_module = blob_size(module) > 0;
    Buffer table = {0};
    buffer_format(&table, "{\"format\":\"" SAVE_FORMAT "\",\"version\":%d,",
                  has_module ? 1 : SAVE_VERSION);
    buffer_add(&table, save->text.bytes, save->text.size);
    buffer_add_string(&table, "\n]}\n");
    const ArchivePart parts[] = {{SAVE_TABLE, {.bytes = buffer_bytes(&table)}},
                                 {SAVE_MODULE, module}};
    bool is_written = table.size <= MAX_SAVED_ENTRY && save->count <= MAX_SAVED_ACTIONS
                          ? archive_put(parts, has_module ? 2 : 1, to, refusal)
                          : refuse(refusal, "a save holds at most %d actions, in %d MB",
                                   MAX_SAVED_ACTIONS, MAX_SAVED_ENTRY >> 20);
    buffer_free(&table);
    return is_written;
}

void save_free(Save *save)
{
    if (save)
        buffer_free(&save->text);
    free(save);
}
