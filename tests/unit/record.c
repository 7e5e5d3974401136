/* Adds a module and random games of it to a corpus. See tests/corpus/README.md. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/base/archive.h"
#include "engine/base/disk.h"
#include "engine/read/open.h"
#include "tests/unit/support/random_game.h"

enum {
    FIRST_GAME = 3, /* among the arguments */
    MAX_GAMES = 100,
};

static bool keep_hash(void *hashes, const Sent *sent, Refusal *refusal)
{
    (void)refusal;
    buffer_add(hashes, sent->hash, sizeof sent->hash);
    return true;
}

static bool record(const Module *module, const char *wish, Buffer *file, Refusal *refusal)
{
    Recording recording = {.head = json_loads(wish, 0, NULL)};
    int length = (int)json_integer_value(json_object_get(recording.head, "length"));
    bool sound = (length > 0 || refuse(refusal, "a game needs a \"length\": %s", wish)) &&
                 record_random_game(&recording, module, length, refusal) &&
                 recording_replay(&recording, module, keep_hash, &recording.hashes, refusal);
    recording_write(&recording, file);
    recording_free(&recording);
    return sound;
}

static bool write_file(const char *stem, const char *ending, Buffer *content, Refusal *refusal)
{
    Buffer path = {0};
    buffer_format(&path, "%s%s", stem, ending);
    bool is_written = disk_write(path.bytes, buffer_bytes(content), refusal);
    buffer_free(&path);
    buffer_truncate(content, 0);
    return is_written;
}

static bool record_all(const Module *module, const char *stem, char **wishes, int count,
                       Refusal *refusal)
{
    Buffer games[MAX_GAMES] = {0}, names[MAX_GAMES] = {0}, file = {0};
    ArchiveEntry entries[MAX_GAMES];
    bool sound = true;
    for (int i = 0; sound && i < count; i++) {
        sound = record(module, wishes[i], &games[i], refusal);
        buffer_format(&names[i], "%d", i + 1);
        entries[i] = (ArchiveEntry){names[i].bytes, buffer_bytes(&games[i])};
    }
    if (sound) {
        archive_write(entries, count, &file);
        sound = write_file(stem, ".games", &file, refusal);
        module_pack(module, (Destination){.buffer = &file}, NULL);
        sound = sound && write_file(stem, ".fogmod", &file, refusal);
    }
    for (int i = 0; i < count; i++) {
        buffer_free(&games[i]);
        buffer_free(&names[i]);
    }
    buffer_free(&file);
    return sound;
}

int main(int count, char **words)
{
    if (count <= FIRST_GAME || count > FIRST_GAME + MAX_GAMES || sodium_init() < 0) {
        (void)fputs("usage: record MODULE FOLDER/NAME GAME...\n", stderr);
        return 2;
    }
    Report report = {0};
    Refusal refusal;
    Module *module = module_open(words[1], &report);
    bool sound =
        module && record_all(module, words[2], words + FIRST_GAME, count - FIRST_GAME, &refusal);
    if (!sound)
        (void)fprintf(stderr, "%s\n", module ? refusal.reason : buffer_string(&report.text));
    module_free(module);
    buffer_free(&report.text);
    return !sound;
}
