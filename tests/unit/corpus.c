/* Games that a release recorded still audit to the same events, and send the same messages.
 * See tests/corpus/README.md. */
#include <glob.h>
#include <setjmp.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "engine/base/archive.h"
#include "engine/base/disk.h"
#include "engine/read/open.h"
#include "engine/save/save.h"
#include "tests/unit/support/recording.h"

enum {
    MAX_FILE_SIZE = 64 << 20,
#ifdef __SANITIZE_ADDRESS__
    GAMES_OF_A_MODULE = 1,
#else
    GAMES_OF_A_MODULE = 100,
#endif
};

typedef struct Check {
    Buffer name; /* of the game, as MODULE#NUMBER */
    const Module *module;
    Recording recording;
    size_t compared; /* bytes of its hashes */
} Check;

static bool audits(Check *check, Refusal *refusal)
{
    Buffer file = {0};
    Report report = {0};
    Audit audit;
    bool sound = recording_save(&check->recording, check->module, &file, refusal) &&
                 (save_audit(check->name.bytes, buffer_bytes(&file), NULL, &audit, &report) ||
                  refuse(refusal, "it fails the audit"));
    (void)fputs(buffer_string(&report.text), stderr);
    buffer_free(&report.text);
    buffer_free(&file);
    return sound;
}

static bool compare_sent(void *context, const Sent *sent, Refusal *refusal)
{
    Check *check = context;
    const Buffer *hashes = &check->recording.hashes;
    if (getenv("FOGTABLE_CORPUS_TRACE"))
        printf("%s %d %s: %s for %s: %s\n", check->name.bytes, sent->number, sent->action,
               sent->kind, sent->viewer, sent->json);
    size_t at = check->compared;
    check->compared += sizeof sent->hash;
    return (check->compared <= hashes->size &&
            memcmp(hashes->bytes + at, sent->hash, sizeof sent->hash) == 0) ||
           refuse(refusal, "after action %d, %s gets a different %s; the action is %s",
                  sent->number, sent->viewer, sent->kind, sent->action);
}

static bool sends_the_same(Check *check, Refusal *refusal)
{
    return recording_replay(&check->recording, check->module, compare_sent, check, refusal) &&
           ((check->compared > 0 && check->compared == check->recording.hashes.size) ||
            refuse(refusal, "fewer messages are sent than were recorded"));
}

static bool game_is_unchanged(const char *stem, const Module *module, zip_t *games, int index)
{
    Check check = {.module = module};
    Buffer stored = {0};
    Refusal refusal;
    buffer_format(&check.name, "%s#%d", strrchr(stem, '/') + 1, index + 1);
    assert_true(archive_read(games, (zip_uint64_t)index, MAX_FILE_SIZE, &stored, &refusal));
    assert_true(recording_read(&check.recording, buffer_bytes(&stored)));
    bool (*const checks[])(Check *, Refusal *) = {audits, sends_the_same};
    bool is_unchanged = true;
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
        if (!checks[i](&check, &refusal)) {
            print_error("%s: %s\n", check.name.bytes, refusal.reason);
            is_unchanged = false;
        }
    recording_free(&check.recording);
    buffer_free(&check.name);
    buffer_free(&stored);
    return is_unchanged;
}

/* `path` is that of the games. A module that does not open counts as one. */
static int count_changed_games(char *path)
{
    Buffer file = {0}, module_path = {0};
    Report report = {0};
    Refusal refusal;
    assert_true(disk_read(path, MAX_FILE_SIZE, &file, &refusal));
    zip_t *games = archive_open(buffer_bytes(&file), &refusal);
    assert_non_null(games);
    *strrchr(path, '.') = '\0';
    buffer_format(&module_path, "%s.fogmod", path);
    Module *module = module_open(module_path.bytes, &report);
    int changed = !module;
    if (!module)
        print_error("%s does not open:\n%s", module_path.bytes, buffer_string(&report.text));
    for (int i = 0; module && i < zip_get_num_entries(games, 0) && i < GAMES_OF_A_MODULE; i++)
        changed += !game_is_unchanged(path, module, games, i);
    module_free(module);
    zip_discard(games);
    buffer_free(&report.text);
    buffer_free(&module_path);
    buffer_free(&file);
    return changed;
}

static void recorded_games_are_unchanged(void **state)
{
    (void)state;
    const char *folder = getenv("FOGTABLE_CORPUS"), *only = getenv("FOGTABLE_CORPUS_ONLY");
    Buffer pattern = {0};
    glob_t found;
    buffer_format(&pattern, "%s/%s.games", folder ? folder : SOURCE_ROOT "/tests/corpus",
                  only ? only : "*");
    if (glob(pattern.bytes, 0, NULL, &found) != 0)
        fail_msg("there is no %s", pattern.bytes);
    int changed = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        changed += count_changed_games(found.gl_pathv[i]);
    globfree(&found);
    buffer_free(&pattern);
    if (changed > 0)
        fail_msg("%d games have changed", changed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(recorded_games_are_unchanged)};
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
