/* Whatever single outcome of a save is altered, the audit fails. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/dice.h"
#include "engine/save/format.h"
#include "engine/save/save.h"
#include "tests/unit/support/random_game.h"
#include "tests/unit/support/tables.h"

enum {
    GAMES = 2,
    GAME_LENGTH = 40,
};

typedef struct Forger {
    Dice dice;
    json_t *table; /* the save's table.json */
    Buffer module;
    json_t *tried; /* as keys, each sort of alteration that was made in this game */
    size_t action;
    bool is_past_first_undo_entry;
} Forger;

static bool passes_audit(const Forger *forger)
{
    char *text = json_dumps(forger->table, JSON_COMPACT);
    const ArchiveEntry entries[] = {{SAVE_TABLE, {text, strlen(text)}},
                                    {SAVE_MODULE, buffer_bytes(&forger->module)}};
    Buffer file = {0};
    Report report = {0};
    Audit audit;
    archive_write(entries, COUNT_OF(entries), &file);
    bool passes = save_audit("forged", buffer_bytes(&file), NULL, &audit, &report);
    buffer_free(&report.text);
    buffer_free(&file);
    free(text);
    return passes;
}

/* Each sort of alteration is made where it is first possible, and now and then after that. */
static void expect_failure(Forger *forger, const json_t *event, const char *what)
{
    Buffer sort = {0};
    buffer_format(&sort, "%s: %s", json_string_value(at_path(event, "event")), what);
    bool is_due =
        !json_object_get(forger->tried, sort.bytes) || roll_below(&forger->dice, 200) == 0;
    json_object_set_new(forger->tried, sort.bytes, json_true());
    if (is_due && passes_audit(forger))
        fail_msg("the audit misses this in action %zu: %s", forger->action + 1, sort.bytes);
    buffer_free(&sort);
}

/* Another word that the field may hold, or another number. */
static json_t *other_than(Forger *forger, const json_t *value)
{
    static const char *const swaps[][2] = {
        {"playing", "over"}, {"over", "playing"}, {"shuffle", "cut"}, {"roll", "shuffle"}};
    if (json_is_integer(value))
        return json_integer(json_integer_value(value) + (roll_below(&forger->dice, 2) ? 1 : -1));
    for (size_t i = 0; i < COUNT_OF(swaps); i++)
        if (same(swaps[i][0], json_string_value(value)))
            return json_string(swaps[i][1]);
    return json_string("shuffle");
}

/* Takes over `forged`, which is NULL to leave the field out. */
static void forge_field(Forger *forger, json_t *events, size_t index, const char *field,
                        json_t *forged, const char *what)
{
    json_t *event = json_incref(json_array_get(events, index)), *copy = json_copy(event);
    if (forged)
        json_object_set_new(copy, field, forged);
    else
        json_object_del(copy, field);
    json_array_set_new(events, index, copy);
    expect_failure(forger, event, what);
    json_array_set_new(events, index, event);
}

static void forge_fields(Forger *forger, json_t *events, size_t index)
{
    json_t *event = json_array_get(events, index), *value;
    const char *field, *text = json_string_value(at_path(event, "text"));
    forge_field(forger, events, index, "text", json_sprintf("%s6", text ? text : ""),
                text ? "text changed" : "text added");
    json_object_foreach (event, field, value)
        if (same(field, "text")) {
            forge_field(forger, events, index, field, NULL, "text dropped");
        } else if (same(field, "list")) {
            json_t *changed = json_copy(value), *shortened = json_copy(value);
            size_t at = (size_t)roll_below(&forger->dice, (int)json_array_size(value));
            json_array_set_new(changed, at, other_than(forger, json_array_get(value, at)));
            json_array_remove(shortened, at);
            forge_field(forger, events, index, field, changed, "item changed");
            forge_field(forger, events, index, field, shortened, "item dropped");
        } else if (!same(field, "event")) {
            forge_field(forger, events, index, field, other_than(forger, value), field);
        }
}

static void forge_event(Forger *forger, json_t *events, size_t index)
{
    json_t *event = json_incref(json_array_get(events, index));
    bool is_undo_entry = same(json_string_value(at_path(event, "event")), "footstep");
    forge_fields(forger, events, index);
    json_array_insert(events, index, event);
    expect_failure(forger, event, "doubled");
    json_array_remove(events, index);
    json_array_remove(events, index);
    /* Without its first undo entry, it is the true save of a game that began before undo. */
    if (!is_undo_entry || forger->is_past_first_undo_entry)
        expect_failure(forger, event, "dropped");
    json_array_insert_new(events, index, event);
    forger->is_past_first_undo_entry |= is_undo_entry;
}

static json_t *table_of_random_game(const Module *module, const char *options, int seed)
{
    Recording recording = {.head = parse_json("{'options':%s,'seed':%d}", options, seed)};
    Buffer file = {0}, text = {0};
    Refusal refusal;
    assert_true(record_random_game(&recording, module, GAME_LENGTH, &refusal));
    assert_true(recording_save(&recording, module, &file, &refusal));
    zip_t *zip = archive_open(buffer_bytes(&file), &refusal);
    assert_true(archive_read(zip, (zip_uint64_t)zip_name_locate(zip, SAVE_TABLE, 0),
                             MAX_SAVED_ENTRY, &text, &refusal));
    json_t *table = json_loads(text.bytes, 0, NULL);
    zip_discard(zip);
    buffer_free(&text);
    buffer_free(&file);
    recording_free(&recording);
    return table;
}

/* Every second game loses the keys of its `use` actions. `sort` must be among the alterations. */
static void forge_games(const Module *module, const char *options, bool has_traits,
                        const char *sort)
{
    for (int seed = 1; seed <= GAMES; seed++) {
        Forger forger = {{(uint64_t)seed},
                         table_of_random_game(module, options, seed),
                         .tried = json_object(),
                         .is_past_first_undo_entry = has_traits};
        module_pack(module, (Destination){.buffer = &forger.module}, NULL);
        json_t *journal = json_object_get(forger.table, "journal"), *entry;
        if (seed % 2 == 0)
            json_array_foreach (journal, forger.action, entry)
                json_object_del(json_object_get(entry, "action"), "key");
        json_array_foreach (journal, forger.action, entry)
            for (size_t i = 0; i < json_array_size(at_path(entry, "events")); i++)
                forge_event(&forger, json_object_get(entry, "events"), i);
        assert_true(passes_audit(&forger));
        assert_non_null(json_object_get(forger.tried, sort));
        json_decref(forger.table);
        json_decref(forger.tried);
        buffer_free(&forger.module);
    }
}

TEST(no_outcome_of_a_game_with_decks_can_be_altered)
{
    forge_games(bundled("fog-deck"), "{'cards':25,'hand':3}", false, "order: item changed");
}

TEST(no_outcome_of_a_game_with_traits_can_be_altered)
{
    const Module *module = module_with_traits(
        "<property name='hits' value='0'/><label text='{hits}'/>"
        "<on key='fire' title='Fire'><set name='hits' value='hits + random(1, 6)'/>"
        "<report>{@title} has {hits}</report></on>"
        "<on key='hide' title='Hide'><mask/></on><on key='lurk' title='Lurk'><cloak/></on>",
        "<map id='field' x='500' y='400' width='1000' height='800'/><property name='die' value=''/>"
        "<on key='roll' title='Roll'><set name='die' value='random(1, 6)'/></on>"
        "<scenario><put piece='unit' to='field' x='90' y='70'/>"
        "<put piece='mark' to='field' x='300' y='70'/></scenario>");
    forge_games(module, "{}", true, "note: text changed");
}

TEST(no_outcome_of_a_game_with_every_step_can_be_altered)
{
    forge_games(every_step_module(), "{}", true, "own: seat");
}

TEST(no_outcome_of_a_game_with_rules_can_be_altered)
{
    forge_games(bundled("four-field-kono"), "{}", false, "say: text changed");
    forge_games(bundled("colors"), "{}", false, "jot: text changed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_outcome_of_a_game_with_decks_can_be_altered),
        cmocka_unit_test(no_outcome_of_a_game_with_traits_can_be_altered),
        cmocka_unit_test(no_outcome_of_a_game_with_every_step_can_be_altered),
        cmocka_unit_test(no_outcome_of_a_game_with_rules_can_be_altered),
    };
    return RUN_TESTS(tests);
}
