/* A module that was upgraded to format 2 plays as it did: in the same random game, every viewer is
 * sent the same patches, views and menus. FOGTABLE_UPGRADE='PATTERN' checks other modules. */
#include <glob.h>
#include <setjmp.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "engine/read/open.h"
#include "modtool/upgrade/upgrade.h"
#include "tests/unit/support/random_game.h"

enum {
#ifdef __SANITIZE_ADDRESS__
    ACTIONS = 8,
#else
    ACTIONS = 40,
#endif
};

/* These report on a face-down piece whose back tells all that the report reads. Only format 2 sends
 * such a line to everyone, so their reports are not compared. */
static const char *const told_by_backs[] = {"unit-secrecy-7a104a", "unit-traits-28b08e",
                                            "unit-traits-61e2dc", "unit-traits-dfc7cc"};

typedef struct Transcript {
    Buffer text;
    bool has_reports;
} Transcript;

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The lines of one action, in any order, without those that only stand in for hidden words. */
static json_t *lines_told(json_t *log, bool has_reports)
{
    char **texts = allocate(json_array_size(log), sizeof *texts);
    size_t count = 0, index;
    json_t *line, *lines = json_array();
    json_array_foreach (log, index, line) {
        const char *verb = json_string_value(json_object_get(line, "say")),
                   *words = json_string_value(json_object_get(line, "text"));
        if (same(verb, "undo")) /* which counts the lines that it takes back, those too */
            json_object_del(line, "values");
        if (!same(verb, "text") || (has_reports && !same(words, "Something was said in private.")))
            texts[count++] = json_dumps(line, JSON_COMPACT | JSON_SORT_KEYS);
    }
    qsort(texts, count, sizeof *texts, compare_texts);
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(lines, json_loads(texts[i], 0, NULL));
        free(texts[i]);
    }
    free(texts);
    return lines;
}

static bool keep_sent(void *context, const Sent *sent, Refusal *refusal)
{
    (void)refusal;
    Transcript *transcript = context;
    json_t *message = json_loads(sent->json, 0, NULL),
           *lines = lines_told(json_object_get(message, "log"), transcript->has_reports);
    json_object_del(message, "log");
    if (json_array_size(lines) > 0 && same(sent->kind, "patch"))
        json_object_set(message, "log", lines);
    char *text = json_dumps(message, JSON_COMPACT | JSON_SORT_KEYS);
    if (json_object_size(message) > 0)
        buffer_format(&transcript->text, "action %d, %s: %s for %s: %s\n", sent->number,
                      sent->action, sent->kind, sent->viewer, text);
    free(text);
    json_decref(lines);
    json_decref(message);
    return true;
}

/* False for a game that cannot begin. */
static bool transcribe(const Module *module, const char *game, int seed, Transcript *transcript)
{
    Recording recording = {.head = json_pack("{ss si}", "game", game, "seed", seed)};
    Refusal refusal;
    bool has_begun = record_random_game(&recording, module, ACTIONS, &refusal);
    if (has_begun)
        assert_true(recording_replay(&recording, module, keep_sent, transcript, &refusal));
    recording_free(&recording);
    return has_begun;
}

static void print_difference(const char *path, const char *before, const char *after)
{
    size_t at = 0, line = 0;
    for (; before[at] == after[at]; at++)
        line = before[at] == '\n' ? at + 1 : line;
    size_t from = at - line > 200 ? at - 200 : line;
    print_error("%s differs at %.150s\n  format 1: %.400s\n", path, before + line, before + from);
    print_error("  format 2: %.400s\n", after + from);
}

typedef struct Tally {
    int games, changed;
} Tally;

static void compare_games(const char *path, const Module *old, const Module *new, Tally *tally)
{
    const char *runs = getenv("FOGTABLE_UPGRADE_RUNS");
    bool has_reports = true;
    for (size_t i = 0; i < COUNT_OF(told_by_backs); i++)
        has_reports = has_reports && !strstr(path, told_by_backs[i]);
    for (int i = 0; i < old->game_count * (runs ? strtol(runs, NULL, 10) : 1); i++) {
        Transcript before = {.has_reports = has_reports}, after = before;
        const char *game = old->games[i % old->game_count].id;
        tally->games += transcribe(old, game, i + 1, &before);
        transcribe(new, game, i + 1, &after);
        if (!same(buffer_string(&before.text), buffer_string(&after.text))) {
            print_difference(path, buffer_string(&before.text), buffer_string(&after.text));
            tally->changed++;
        }
        buffer_free(&before.text);
        buffer_free(&after.text);
    }
}

static void compare_module(const char *path, Tally *tally)
{
    Report report = {0}, warnings = {0};
    Upgraded upgraded = {0};
    Module *old = module_open(path, &report), *new = NULL;
    if (old && upgrade_files(old, &upgraded, &warnings))
        new = module_open_changed(path, upgraded.files, upgraded.count, &report);
    if (new) {
        assert_true(needs_upgrade(old) && !needs_upgrade(new));
        compare_games(path, old, new, tally);
    } else {
        print_error("%s is not upgraded:\n%.900s\n", path,
                    buffer_string(warnings.errors ? &warnings.text : &report.text));
        tally->changed++;
    }
    module_free(old);
    module_free(new);
    arena_free(&upgraded.arena);
    report_free(&report);
    report_free(&warnings);
}

static void upgraded_modules_play_as_before(void **state)
{
    (void)state;
    const char *pattern = getenv("FOGTABLE_UPGRADE");
    glob_t found;
    Tally tally = {0};
    assert_int_equal(
        glob(pattern ? pattern : SOURCE_ROOT "/tests/corpus/*.fogmod", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        compare_module(found.gl_pathv[i], &tally);
    print_message("%zu modules, %d games\n", found.gl_pathc, tally.games);
    globfree(&found);
    assert_true(tally.games > 0);
    assert_int_equal(tally.changed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(upgraded_modules_play_as_before)};
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
