#include "engine/selftest/statements.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/expression/selection.h"

enum {
    MAX_REPEATS = 10000
};

static Words after(Words words, int count)
{
    count = count < words.count ? count : words.count;
    return (Words){words.items + count, words.count - count};
}

static const char *word_at(Words words, int index)
{
    return index < words.count ? words.items[index] : "";
}

static json_t *value_of_word(const char *word)
{
    json_t *value = json_loads(word, JSON_DECODE_ANY, NULL);
    return value ? value : json_string(word);
}

static bool find_seat(const Table *table, const char *word, size_t length, Seat *seat,
                      Refusal *failure)
{
    char *id = strndup(word, length);
    Guess guess = {.word = id};
    for (Seat other = 0; other < table->seat_count; other++)
        guess_consider(&guess, table_seat_id(table, other));
    *seat = same(id, "active") ? progress_of(table)->active : table_seat_named(table, id);
    if (*seat == NO_SEAT)
        refusal_write(failure, "there is no seat \"%s\"; did you mean \"%s\"?", id,
                      guess.best ? guess.best : table_seat_id(table, 0));
    free(id);
    return *seat != NO_SEAT;
}

/* Stacking swaps faces between places, so that nothing else about the table changes. */
static bool stack(TestTable *test, Words words, Refusal *failure)
{
    Table *table = test->table;
    int zone = find_zone(table, word_at(words, 0)), position = 1;
    bool has_place = same(word_at(words, 1), "at");
    if (zone == NONE || (has_place && !parse_int(word_at(words, 2), &position)))
        return refuse(failure, "write \"stack ZONE CARD...\" or \"stack ZONE at N CARD...\", with "
                               "a zone of this game");
    words = after(words, has_place ? 3 : 1);
    for (int i = 0, first = position - 1; i < words.count; i++) {
        int place = piece_at_depth(table, zone, first + i), card = NO_PIECE;
        for (int piece = 0; piece < record_count(table, PIECE_RECORDS); piece++) {
            int depth = piece_at(table, piece)->zone == zone ? depth_of_piece(table, piece) : NONE;
            bool is_better = card == NO_PIECE || piece_at(table, piece)->zone == zone ||
                             piece_at(table, card)->zone == BOX;
            if (same(kind_of(table, piece)->id, words.items[i]) && is_better &&
                !(depth >= first && depth < first + i))
                card = piece;
        }
        if (place == NO_PIECE || card == NO_PIECE ||
            kind_of(table, place)->back != kind_of(table, card)->back)
            return refuse(failure,
                          place == NO_PIECE ? "the zone has no place for \"%s\""
                                            : "there is no card \"%s\" to put there",
                          words.items[i]);
        int kind = piece_at(table, card)->kind;
        edit_piece(table, card)->kind = piece_at(table, place)->kind;
        edit_piece(table, place)->kind = kind;
    }
    for (int i = 0; i <= MAX_SEATS; i++)
        if (test->views[i]) {
            json_decref(test->views[i]);
            test->views[i] = view_build(table, i == MAX_SEATS ? NO_SEAT : i);
        }
    return true;
}

/* The handle of the top piece that the seat sees with that id, or in that zone; or 0. */
static json_t *handle_for(const json_t *view, const char *name)
{
    const char *key;
    json_t *piece;
    json_int_t handle = 0, top = 0;
    json_object_foreach (json_object_get(view, "pieces"), key, piece) {
        json_int_t z = json_integer_value(at_path(piece, "z"));
        if ((same(json_string_value(at_path(piece, "id")), name) ||
             same(json_string_value(at_path(piece, "zone")), name)) &&
            (!handle || z > top)) {
            handle = strtol(key, NULL, 10);
            top = z;
        }
    }
    return json_integer(handle);
}

static json_t *action_of(const json_t *view, Words words)
{
    const char *name = word_at(words, 0);
    json_t *action = json_pack("{ss}", "action", name), *answers = json_object();
    for (int i = 1; i < words.count; i++) {
        const char *word = words.items[i],
                   *equals = same(name, "play") && i == 1 ? NULL : strchr(word, '=');
        if (!equals) {
            json_object_set_new(action,
                                same(name, "play")      ? "move"
                                : same(name, "command") ? "command"
                                : same(name, "use")     ? "key"
                                : same(name, "choose")  ? "answer"
                                                        : "deck",
                                json_string(word));
            continue;
        }
        bool is_answer = starts_with(word, "answers.");
        bool is_piece = starts_with(word, "piece=") || starts_with(word, "onto=");
        const char *field = is_answer ? strchr(word, '.') + 1 : word;
        json_object_setn_new(is_answer ? answers : action, field, (size_t)(equals - field),
                             is_piece ? handle_for(view, equals + 1)
                             : is_answer && starts_with(equals, "=piece:")
                                 ? handle_for(view, strchr(equals, ':') + 1)
                                 : value_of_word(equals + 1));
    }
    put_filled(action, "answers", answers);
    return action;
}

static bool act_for(TestTable *test, Seat seat, Words words, Refusal *failure)
{
    json_t *action = action_of(test->views[seat], words);
    bool accepted = try_action(test, seat, action);
    json_decref(action);
    return accepted || refuse(failure, "%s was refused: %s", table_seat_id(test->table, seat),
                              test->refusal.reason);
}

static bool act(TestTable *test, Words words, Refusal *failure)
{
    const char *who = word_at(words, 0);
    Seat seat;
    if (!ends_with(who, ":"))
        return refuse(
            failure,
            "\"%s\" begins no statement; write stack, expect, refused, repeat, moves or SEAT:",
            who);
    if (!same(who, "all:"))
        return find_seat(test->table, who, strlen(who) - 1, &seat, failure) &&
               act_for(test, seat, after(words, 1), failure);
    for (seat = 0; seat < test->table->seat_count; seat++)
        if (!act_for(test, seat, after(words, 1), failure))
            return false;
    return true;
}

static bool expect_refusal(TestTable *test, Words words, Refusal *failure)
{
    bool has_reason = words.count > 2 && same(words.items[words.count - 2], "because");
    const char *reason = has_reason ? words.items[words.count - 1] : "";
    words.count -= has_reason ? 2 : 0;
    if (act(test, words, failure))
        return refuse(failure, "it was accepted");
    return strstr(failure->reason, " was refused: ") && strstr(failure->reason, reason);
}

/* A name may look like a number, as the cell 1203 does. */
static bool is_written_as(const json_t *value, const char *word)
{
    json_t *wanted = value_of_word(word);
    bool is_equal = json_equal(value, wanted) ||
                    (json_is_number(wanted) && same(json_string_value(value), word));
    json_decref(wanted);
    return is_equal;
}

/* An item of a list is known by its value, or by what it says or is called. */
static bool has_item(const json_t *list, const char *word)
{
    static const char *const names[] = {"", "say", "name", "id", "text"};
    for (size_t i = 0; i < json_array_size(list); i++)
        for (size_t n = 0; n < COUNT_OF(names); n++)
            if (is_written_as(at_path(json_array_get(list, i), names[n]), word))
                return true;
    return false;
}

static bool expect(const TestTable *test, Words words, Refusal *failure)
{
    Seat seat = MAX_SEATS;
    if (same(word_at(words, 0), "as")) {
        if (!find_seat(test->table, word_at(words, 1), strlen(word_at(words, 1)), &seat, failure))
            return false;
        words = after(words, 2);
    }
    const char *path = word_at(words, 0), *relation = word_at(words, 1);
    const json_t *found = at_path(test->views[seat], path);
    json_t *wanted = value_of_word(word_at(words, 2));
    size_t size = json_array_size(found) + json_object_size(found);
    bool is_known = words.count == 3 && (same(relation, "=") || same(relation, "has") ||
                                         same(relation, "lacks") || same(relation, "holds"));
    bool holds =
        same(relation, "=") ? is_written_as(found ? found : json_null(), word_at(words, 2))
        : same(relation, "holds")
            ? found && json_is_integer(wanted) && (json_int_t)size == json_integer_value(wanted)
            : json_is_array(found) && has_item(found, word_at(words, 2)) == same(relation, "has");
    json_decref(wanted);
    if (!is_known)
        return refuse(failure,
                      "write \"expect PATH\", then one of = has lacks holds, then a value");
    char *text = json_dumps(found, JSON_ENCODE_ANY | JSON_COMPACT);
    if (!holds && found && same(relation, "holds"))
        refusal_write(failure, "%s holds %zu", path, size);
    else if (!holds)
        refusal_write(failure, "%s is %.200s", path, text ? text : "not in the view");
    free(text);
    return holds;
}

bool perform_statement(TestTable *test, Words words, Refusal *failure)
{
    const char *first = word_at(words, 0);
    int times;
    if (same(first, "stack"))
        return stack(test, after(words, 1), failure);
    if (same(first, "expect"))
        return expect(test, after(words, 1), failure);
    if (same(first, "refused"))
        return expect_refusal(test, after(words, 1), failure);
    bool sound = true;
    if (same(first, "moves")) {
        for (int i = 1; sound && i < words.count; i++)
            sound = act(test, (Words){(char *[]){"active:", "play", words.items[i]}, 3}, failure);
        return sound;
    }
    if (!same(first, "repeat"))
        return act(test, words, failure);
    if (!parse_int(word_at(words, 1), &times) || times > MAX_REPEATS)
        return refuse(failure, "write \"repeat N SEAT: ACTION\", with N up to %d", MAX_REPEATS);
    while (sound && times-- > 0)
        sound = act(test, after(words, 2), failure);
    return sound;
}
