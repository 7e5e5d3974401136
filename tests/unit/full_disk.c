/* SQLite on a real disk of 32 MiB, which only this process sees. */
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "engine/base/disk.h"
#include "server/store/folder.h"
#include "server/store/store.h"

enum {
    MIB = 1 << 20,
    SKIPPED = 77, /* as Meson reads an exit status */
};

static char *folder;
static Store *store;
static Refusal refusal;
static int64_t position;

static bool write_entries(int count, size_t size)
{
    char *bytes = allocate(size, 1);
    Record *records = allocate((size_t)count, sizeof *records);
    for (int i = 0; i < count; i++)
        records[i] =
            (Record){RECORD_ENTRY, "t", .entry = {position + i + 1, .events = {bytes, size}}};
    bool is_written = store_commit(store, records, count, &refusal);
    position += is_written ? count : 0;
    free(records);
    free(bytes);
    return is_written;
}

static bool count_entry(void *count, const Record *record, Refusal *unused)
{
    (void)unused;
    return record->entry.position == ++*(int64_t *)count;
}

/* They are more than a log of the usual size holds. */
static void assert_actions_go_on(void)
{
    for (int i = 0; i < 1500; i++)
        if (!write_entries(1, 100))
            fail_msg("action %d: %s", i, refusal.reason);
    int64_t count = 0;
    assert_true(store_read(store, RECORD_ENTRY, "t", 0, count_entry, &count, &refusal));
    assert_int_equal(count, position);
}

static size_t log_size(void)
{
    return blob_size((Blob){.place = DATABASE_NAME "-wal"});
}

/* The engine has a function called mount. */
static int mount_disk(void **state)
{
    (void)state;
    position = 0;
    return syscall(SYS_mount, "none", folder, "tmpfs", 0, "size=32m") || chdir(folder) ||
           !(store = store_open(".", &refusal));
}

static int unmount_disk(void **state)
{
    (void)state;
    store_close(store);
    return chdir("/") || umount(folder);
}

static void a_write_that_outgrows_the_disk_gives_its_room_back(void **state)
{
    (void)state;
    assert_true(write_entries(1, MIB)); /* which lies in the log, and needs room in the database */
    assert_false(write_entries(40, MIB));
    assert_true(log_size() < MIB);
    assert_actions_go_on();
}

static void a_write_that_would_fit_only_in_the_log_is_refused(void **state)
{
    (void)state;
    assert_false(write_entries(20, MIB));
    assert_actions_go_on();
}

static void entries_without_the_room_to_be_filed_hold_up_no_others(void **state)
{
    (void)state;
    for (int i = 0; i < 17; i++)
        assert_true(write_entries(1, MIB));
    assert_true(write_entries(25000, 1));
    assert_actions_go_on();
}

static void a_crash_during_such_a_write_leaves_nothing_of_it(void **state)
{
    (void)state;
    store_close(store);
    if (fork() == 0) {
        sqlite3 *database;
        sqlite3_open(DATABASE_NAME, &database);
        sqlite3_exec(database,
                     "INSERT INTO settings VALUES ('kept', zeroblob(3000000)); BEGIN;"
                     "INSERT INTO settings VALUES ('lost', zeroblob(30000000))",
                     NULL, NULL, NULL);
        (void)raise(SIGKILL);
    }
    wait(NULL);
    assert_true(log_size() > (size_t)25 * MIB);
    store = store_open(".", &refusal);
    assert_true(log_size() < MIB);
    assert_actions_go_on();
}

static bool tell_kernel(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    if (!file)
        return false;
    (void)fputs(text, file);
    return fclose(file) == 0;
}

/* Makes this process root among mounts of its own. */
static bool isolate(void)
{
    char user[32], group[32];
    (void)snprintf(user, sizeof user, "0 %u 1", getuid());
    (void)snprintf(group, sizeof group, "0 %u 1", getgid());
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && tell_kernel("/proc/self/uid_map", user) &&
           tell_kernel("/proc/self/setgroups", "deny") && tell_kernel("/proc/self/gid_map", group);
}

int main(void)
{
    if (!isolate())
        return SKIPPED;
    folder = folder_make_scratch();
#define ON_SMALL_DISK(test) cmocka_unit_test_setup_teardown(test, mount_disk, unmount_disk)
    const struct CMUnitTest tests[] = {
        ON_SMALL_DISK(a_write_that_outgrows_the_disk_gives_its_room_back),
        ON_SMALL_DISK(a_write_that_would_fit_only_in_the_log_is_refused),
        ON_SMALL_DISK(entries_without_the_room_to_be_filed_hold_up_no_others),
        ON_SMALL_DISK(a_crash_during_such_a_write_leaves_nothing_of_it),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove(folder);
    return failures;
}
