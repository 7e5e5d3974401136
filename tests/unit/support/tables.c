#include "tests/unit/support/tables.h"

#include "engine/action/rehearsal.h"

#include <stdlib.h>
#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("\"%s\"\ndoes not contain \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

static json_t *vparse_json(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

static json_t *vparse_json(const char *format, va_list arguments)
{
    Buffer text = {0};
    buffer_vformat(&text, format, arguments);
    for (char *c = text.bytes; (c = strchr(c, '\''));)
        *c = '"';
    json_t *json = json_loads(text.bytes, JSON_DECODE_ANY, NULL);
    if (!json)
        fail_msg("not JSON: %s", text.bytes);
    buffer_free(&text);
    return json;
}

#define PARSE_ARGUMENTS(json, format)                                                              \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    json_t *json = vparse_json(format, arguments); /* NOLINT(*-macro-parentheses) */               \
    va_end(arguments)

json_t *parse_json(const char *format, ...)
{
    PARSE_ARGUMENTS(json, format);
    return json;
}

static Table *create(const Module *module, const char *options, int seed, Refusal *refusal)
{
    Secret secret = secret_of_seed(seed);
    json_t *given = parse_json("%s", options);
    const char *game = json_string_value(json_object_get(given, "@game"));
    json_t *rest = json_copy(given);
    json_object_del(rest, "@game");
    Table *table = table_new(module, game, rest, &secret, refusal);
    json_decref(rest);
    json_decref(given);
    return table;
}

TestTable *open_table(const Module *module, const char *options, int seed)
{
    Refusal refusal;
    Table *table = create(module, options, seed, &refusal);
    if (!table)
        fail_msg("%s", refusal.reason);
    return test_table_new(table);
}

TestTable *sit_down(const Module *module, const char *options, int seed)
{
    TestTable *test = open_table(module, options, seed);
    for (Seat seat = 0; seat < table_seat_count(test->table); seat++)
        act(test, table_seat_id(test->table, seat), "{'action':'join'}");
    return test;
}

Refusal creation_refusal(const Module *module, const char *options)
{
    Refusal refusal;
    Table *table = create(module, options, 1, &refusal);
    assert_false(table && table_can_start(table, &refusal));
    table_free(table);
    return refusal;
}

Seat seat_named(const TestTable *test, const char *seat)
{
    for (Seat i = 0; seat && i < table_seat_count(test->table); i++)
        if (same(table_seat_id(test->table, i), seat))
            return i;
    assert_null(seat);
    return NO_SEAT;
}

void act(TestTable *test, const char *seat, const char *format, ...)
{
    PARSE_ARGUMENTS(action, format);
    if (!try_action(test, seat_named(test, seat), action))
        fail_msg("%s was refused: %s", json_dumps(action, 0), test->refusal.reason);
    json_decref(action);
}

const char *refused(TestTable *test, const char *seat, const char *format, ...)
{
    PARSE_ARGUMENTS(action, format);
    Buffer before = {0}, after = {0};
    table_snapshot(test->table, &before);
    if (try_action(test, seat_named(test, seat), action))
        fail_msg("%s was accepted", json_dumps(action, 0));
    table_snapshot(test->table, &after);
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.bytes, after.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
    json_decref(action);
    return test->refusal.reason;
}

void all_end_turn(TestTable *test)
{
    Seat active = progress_of(test->table)->active;
    for (Seat seat = 0; seat < table_seat_count(test->table); seat++)
        if (active == NO_SEAT || seat == active)
            act(test, table_seat_id(test->table, seat), "{'action':'end-turn'}");
}

const json_t *view_of(const TestTable *test, const char *seat)
{
    return test->views[seat ? seat_named(test, seat) : MAX_SEATS];
}

const char *patch_text(const TestTable *test, const char *seat)
{
    static char text[1 << 16];
    const json_t *patch = test->patches[seat ? seat_named(test, seat) : MAX_SEATS];
    size_t size = patch ? json_dumpb(patch, text, sizeof text, JSON_COMPACT) : 0;
    assert_in_range(size, 0, sizeof text - 1);
    text[size] = '\0';
    return text;
}

int public_number(const TestTable *test, const char *path)
{
    return (int)json_integer_value(at_path(view_of(test, NULL), path));
}

const char *status_of(const TestTable *test)
{
    return json_string_value(at_path(view_of(test, NULL), "status"));
}

int count_of(const TestTable *test, const char *zone)
{
    return zone_at(test->table, zone_named(test->table, zone))->count;
}

int handle_in(const TestTable *test, const char *seat, const char *zone, int nth)
{
    json_t *pieces = json_object_get(view_of(test, seat), "pieces"), *piece, *other;
    const char *handle, *other_handle;
    json_object_foreach (pieces, handle, piece) {
        if (!same(json_string_value(at_path(piece, "zone")), zone))
            continue;
        int above = 0;
        json_int_t z = json_integer_value(at_path(piece, "z"));
        json_object_foreach (pieces, other_handle, other) {
            json_int_t other_z = json_integer_value(at_path(other, "z"));
            above += json_equal(at_path(other, "zone"), at_path(piece, "zone")) &&
                     (other_z > z || (other_z == z && strverscmp(other_handle, handle) < 0));
        }
        if (above == nth)
            return (int)strtol(handle, NULL, 10);
    }
    fail_msg("%s sees no piece %d in %s", seat, nth, zone);
    return 0;
}

int lines_saying(const TestTable *test, const char *seat, const char *verb)
{
    size_t i;
    json_t *line;
    int count = 0;
    json_array_foreach (at_path(view_of(test, seat), "log"), i, line)
        count += same(json_string_value(at_path(line, "say")), verb);
    return count;
}

int zone_named(const Table *table, const char *id)
{
    for (int zone = 0; zone < record_count(table, ZONE_RECORDS); zone++)
        if (same(zone_id(table, zone).text, id))
            return zone;
    fail_msg("there is no zone %s", id);
    return NONE;
}

const char *card_at(const Table *table, const char *zone, int position)
{
    int piece = piece_at_depth(table, zone_named(table, zone), position - 1);
    assert_int_not_equal(piece, NO_PIECE);
    return kind_of(table, piece)->id;
}

int position_of(const Table *table, const char *zone, const char *id)
{
    int position = 1;
    FOR_PIECES_IN (piece, table, zone_named(table, zone)) {
        if (same(kind_of(table, piece)->id, id))
            return position;
        position++;
    }
    return 0;
}

void rig(TestTable *test, const char *zone, const char *id, int position)
{
    Table *table = test->table;
    int index = zone_named(table, zone), from = position_of(table, zone, id);
    assert_in_range(from, 1, zone_at(table, index)->count);
    assert_in_range(position, 1, zone_at(table, index)->count);
    Piece *one = edit_piece(table, piece_at_depth(table, index, from - 1));
    Piece *other = edit_piece(table, piece_at_depth(table, index, position - 1));
    int kind = one->kind;
    one->kind = other->kind;
    other->kind = kind;
}

void assert_pieces_are_conserved(const Table *table)
{
    assert_true(pieces_are_conserved(table));
}

const char *last_text(const TestTable *test, const char *seat)
{
    size_t i;
    json_t *line;
    const char *text = "";
    json_array_foreach (at_path(view_of(test, seat), "log"), i, line)
        if (same(json_string_value(at_path(line, "say")), "text"))
            text = json_string_value(at_path(line, "text"));
    return text ? text : "";
}

const json_t *of_top(const TestTable *test, const char *seat, const char *zone, const char *path)
{
    json_t *whole = json_sprintf("pieces/%d/%s", handle_in(test, seat, zone, 0), path);
    const json_t *found = at_path(view_of(test, seat), json_string_value(whole));
    json_decref(whole);
    return found;
}
