/* libFuzzer's entry. FOGTABLE_FUZZ names the target; scripts/test/fuzz.mjs has their first inputs.
 */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/disk.h"
#include "engine/read/card_list.h"
#include "engine/read/open.h"
#include "engine/read/reader.h"
#include "engine/save/save.h"
#include "engine/selftest/random_player.h"
#include "engine/selftest/test_table.h"
#include "engine/view/view.h"
#include "tests/fuzz/targets.h"

enum {
    MAX_LINES = 40,
    RANDOM_ACTIONS = 20,
};

static Bytes bytes_of(const char *text)
{
    return (Bytes){text, strlen(text)};
}

static Module *module_of(Bytes xml)
{
    Bytes picture = bytes_of(
        "<svg xmlns='http://www.w3.org/2000/svg'><text data-box='90 90'>{{title}}</text></svg>");
    ArchiveEntry entries[] = {{"module.xml", xml}, {"card.svg", picture}, {"back.svg", picture}};
    Buffer archive = {0};
    Report report = {0};
    archive_write(entries, COUNT_OF(entries), &archive);
    Module *module = module_open_archive("m", buffer_bytes(&archive), &report);
    buffer_free(&archive);
    report_free(&report);
    return module;
}

/* NULL where the game cannot begin. */
static TestTable *begin(const Module *module, const char *game)
{
    Refusal refusal;
    Table *table = module ? table_new(module, game, NULL, &(Secret){{1}}, &refusal) : NULL;
    TestTable *test = table ? test_table_new(table) : NULL;
    for (Seat seat = 0; test && seat < table->seat_count; seat++)
        if (!take_seat(test, seat)) {
            test_table_free(test);
            return NULL;
        }
    return test;
}

static void end(TestTable *test)
{
    if (test && !pieces_are_conserved(test->table))
        abort();
    if (test)
        test_table_free(test);
}

static void play_at_random(Module *module)
{
    TestTable *test = begin(module, NULL);
    json_t *layout = test ? view_layout(test->table) : NULL;
    Dice dice = {1};
    for (int i = 0; test && i < RANDOM_ACTIONS; i++) {
        json_t *action = random_action(&dice, layout, test->views[0]);
        try_action(test, 0, action);
        json_decref(action);
    }
    json_decref(layout);
    end(test);
    module_free(module);
}

static void fuzz_module(Bytes input)
{
    play_at_random(module_of(input));
}

static void fuzz_archive(Bytes input)
{
    Report report = {0};
    module_free(module_open_archive("m", input, &report));
    report_free(&report);
}

/* The same text as a formula, a text with formulas, and an expression. */
static void fuzz_formula(Bytes input)
{
    static const char *const places[] = {
        "<on key='start'><report when=\"%s\">x</report></on>",
        "<on key='start'><report>%s</report></on>",
        "<track id='t'/><setup><set track='t' value=\"%s\"/></setup>"};
    Buffer text = {0}, xml = {0};
    buffer_add_xml(&text, input.bytes + (input.size > 0));
    const char *place = places[(unsigned char)*input.bytes % COUNT_OF(places)],
               *gap = strstr(place, "%s");
    buffer_format(&xml,
                  "<module xmlns='urn:fogtable:module:1' id='m' version='1'><system/><game "
                  "id='g'><seat id='a'/>%.*s%s%s</game></module>",
                  (int)(gap - place), place, buffer_string(&text), gap + 2);
    Module *module = module_of(buffer_bytes(&xml));
    end(begin(module, NULL));
    module_free(module);
    buffer_free(&text);
    buffer_free(&xml);
}

static void fuzz_list(Bytes input)
{
    Arena arena = {0};
    Report report = {0};
    CardList list =
        card_list_read("list", input, (const char *[]){"id", "title", NULL}, &arena, &report);
    for (int i = 0; i < list.row_count * list.column_count; i++)
        value_of_cell(list.rows[i / list.column_count].cells[i % list.column_count]);
    report_free(&report);
    arena_free(&arena);
}

static const Module *bundled(const char *id)
{
    static Module *modules[8];
    Module **place = modules;
    while (*place && !same(module_id(*place), id))
        place++;
    Buffer path = {0};
    buffer_format(&path, SOURCE_ROOT "/modules/%s", id);
    *place = *place ? *place : module_open(path.bytes, &(Report){0});
    buffer_free(&path);
    return *place;
}

/* Each line is a message, from the seats in turn. */
static void fuzz_message(Bytes input)
{
    TestTable *test = begin(bundled("labyrinth"), NULL);
    char *rest = (char *)input.bytes;
    for (int i = 0; rest && i < MAX_LINES; i++) {
        json_t *action = json_loads(strsep(&rest, "\n"), 0, NULL);
        if (json_is_object(action))
            try_action(test, i % 2, action);
        json_decref(action);
    }
    end(test);
}

/* The first byte chooses the game, and each word is a move. */
static void fuzz_notation(Bytes input)
{
    static const char *const games[][2] = {{"checkerboard", "chess"}, {"checkerboard", "draughts"},
                                           {"trax", "trax"},          {"colors", "colors"},
                                           {"orion", "hex"},          {"icehouse", "icehouse"}};
    const char *const *game = games[(unsigned char)*input.bytes % COUNT_OF(games)];
    TestTable *test = begin(bundled(game[0]), game[1]);
    char *rest = (char *)input.bytes + (input.size > 0);
    for (int i = 0; rest && i < MAX_LINES; i++) {
        json_t *action = json_pack("{ss ss}", "action", "play", "move", strsep(&rest, " "));
        if (action)
            try_action(test, i % 2, action);
        json_decref(action);
    }
    end(test);
}

static void skip_entry(void *context, Seat seat, Bytes action, Bytes events)
{
    (void)context, (void)seat, (void)action, (void)events;
}

static const Module *supply_module(void *module, const char *id, const char *hash, Report *report)
{
    (void)id, (void)hash;
    return *(Module **)module =
               module_open(SOURCE_ROOT "/tests/system/stored/1/labyrinth.fogmod", report);
}

/* The input is its table.json, since no mutation would keep a zip's checksums. */
static void fuzz_save(Bytes input)
{
    Buffer archive = {0}, packed = {0};
    disk_read(SOURCE_ROOT "/tests/system/stored/1/labyrinth.fogmod", 1 << 20, &packed,
              &(Refusal){0});
    ArchiveEntry entries[] = {{"table.json", input}, {"module.fogmod", buffer_bytes(&packed)}};
    archive_write(entries, COUNT_OF(entries), &archive);
    Report report = {0};
    Module *module = NULL;
    Table *table = save_load("s", (Blob){.bytes = buffer_bytes(&archive)}, supply_module,
                             skip_entry, &module, &report);
    if (table) {
        json_decref(view_build(table, 0));
        table_free(table);
    }
    module_free(module);
    save_audit("s", buffer_bytes(&archive), NULL, &(Audit){0}, &report);
    report_free(&report);
    buffer_free(&archive);
    buffer_free(&packed);
}

// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*run)(Bytes input);
    } targets[] = {{"archive", fuzz_archive}, {"formula", fuzz_formula},
                   {"list", fuzz_list},       {"message", fuzz_message},
                   {"module", fuzz_module},   {"notation", fuzz_notation},
                   {"save", fuzz_save},       {"sealed", fuzz_sealed},
                   {"vassal", fuzz_vassal},   {"vassal-expression", fuzz_vassal_expression}};
    size_t i = 0;
    while (i < COUNT_OF(targets) && !same(targets[i].name, getenv("FOGTABLE_FUZZ")))
        i++;
    if (i == COUNT_OF(targets) || sodium_init() < 0)
        abort();
    char *copy =
        memcpy(allocate(size + 1, 1), data, size); /* with a NUL after it, as all input has */
    targets[i].run((Bytes){copy, size});
    free(copy);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
