#include "engine/selftest/test_table.h"

#include "engine/action/decide.h"
#include "engine/expression/selection.h"

#include <stdlib.h>
#include <string.h>

static Seat viewer_at(int index)
{
    return index == MAX_SEATS ? NO_SEAT : index;
}

static bool is_viewer(const TestTable *test, int index)
{
    return index == MAX_SEATS || index < table_seat_count(test->table);
}

TestTable *test_table_new(Table *table)
{
    TestTable *test = allocate(1, sizeof *test);
    test->table = table;
    for (int i = 0; i <= MAX_SEATS; i++)
        if (is_viewer(test, i))
            test->views[i] = view_build(table, viewer_at(i));
    return test;
}

void test_table_free(TestTable *test)
{
    for (int i = 0; i <= MAX_SEATS; i++) {
        json_decref(test->views[i]);
        json_decref(test->patches[i]);
    }
    events_free(&test->events);
    table_free(test->table);
    free(test);
}

/* As docs/protocol.md says under "Patch". */
static void apply_patch(json_t *view, json_t *patch)
{
    const char *key, *inner;
    json_t *value, *entry;
    json_object_foreach (patch, key, value) {
        json_t *old = json_object_get(view, key);
        if (same(key, "log")) {
            json_array_extend(old, value);
            while (json_array_size(old) > LOG_LINES)
                json_array_remove(old, 0);
        } else if (json_is_object(value) && json_is_object(old) && !same(key, "proposal") &&
                   !same(key, "choice") && !same(key, "question")) {
            json_object_foreach (value, inner, entry)
                if (json_is_null(entry))
                    json_object_del(old, inner);
                else
                    json_object_set(old, inner, entry);
        } else {
            json_object_set(view, key, value);
        }
    }
}

bool try_action(TestTable *test, Seat seat, const json_t *action)
{
    for (int i = 0; i <= MAX_SEATS; i++) {
        json_decref(test->patches[i]);
        test->patches[i] = NULL;
    }
    if (!table_decide(test->table, seat, action, &test->events, &test->refusal))
        return false;
    Change *change = change_apply(test->table, &test->events);
    for (int i = 0; i <= MAX_SEATS; i++)
        if (is_viewer(test, i) && (test->patches[i] = change_patch(change, viewer_at(i))))
            apply_patch(test->views[i], test->patches[i]);
    change_free(change);
    return true;
}

const json_t *at_path(const json_t *json, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, "/");
        json = json_is_array(json) ? json_array_get(json, (size_t)strtol(path, NULL, 10))
                                   : json_object_getn(json, path, length);
        path += length + (path[length] == '/');
    }
    return json;
}

bool tables_are_equal(const Table *a, const Table *b)
{
    Buffer left = {0}, right = {0};
    table_snapshot(a, &left);
    table_snapshot(b, &right);
    bool equal = left.size == right.size && memcmp(left.bytes, right.bytes, left.size) == 0;
    buffer_free(&left);
    buffer_free(&right);
    return equal;
}

Secret secret_of_seed(int seed)
{
    Secret secret = {{0}};
    memcpy(secret.bytes, &seed, sizeof seed);
    return secret;
}

bool take_seat(TestTable *test, Seat seat)
{
    json_t *action = json_pack("{ss}", "action", "join");
    bool taken = try_action(test, seat, action);
    json_decref(action);
    return taken;
}

bool pieces_are_conserved(const Table *table)
{
    const Module *module = table->module;
    int *copies = allocate((size_t)module->kind_count, sizeof *copies), total = 0;
    bool sound = true;
    for (int zone = 0; zone < record_count(table, ZONE_RECORDS); zone++) {
        int count = 0, above = NO_PIECE;
        FOR_PIECES_IN (piece, table, zone) {
            sound = sound && piece_at(table, piece)->zone == zone &&
                    piece_at(table, piece)->above == above;
            copies[piece_at(table, above = piece)->kind]++;
            count++;
        }
        total += count;
        sound = sound && count == zone_at(table, zone)->count &&
                count <= zone_capacity(table, zone) && (count == 0 || zone_exists(table, zone));
    }
    for (int k = 0; k < module->kind_count; k++)
        sound = sound && (module->kinds[k].endless ? copies[k] >= module->kinds[k].copies
                                                   : copies[k] == module->kinds[k].copies);
    free(copies);
    return sound && total == record_count(table, PIECE_RECORDS);
}
