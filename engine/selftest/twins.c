#include "engine/selftest/twins.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/rules/course.h"
#include "engine/selftest/disguise.h"
#include "engine/selftest/random_player.h"
#include "engine/view/history.h"

enum {
    STRETCHES = 14,
    MAX_STRETCH = 24,
    MENUS_AT_ONCE = 300,
};

typedef struct Stream {
    Buffer text;
    Tampering *tamper;
    History *history;
    int round; /* the number of its stretch */
} Stream;

static void send_to(Stream *stream, const Table *table, const json_t *message)
{
    json_t *copy = json_deep_copy(message);
    if (stream->tamper)
        stream->tamper(table, copy);
    char *text = json_dumps(copy, JSON_COMPACT);
    buffer_format(&stream->text, "%s\n", text);
    free(text);
    json_decref(copy);
}

/* Those of the game, and of every piece and zone in view. At a crowded table the pieces take turns,
 * from stretch to stretch. */
static void send_menus(Stream *stream, const Table *table, Seat viewer, const json_t *view)
{
    json_t *menus = json_pack("[o]", view_menu(table, viewer, 0, NULL)), *entry;
    const char *key;
    int turns = json_object_size(json_object_get(view, "pieces")) > MENUS_AT_ONCE ? STRETCHES : 1;
    json_object_foreach (json_object_get(view, "pieces"), key, entry)
        if (strtol(key, NULL, 10) % turns == stream->round % turns)
            json_array_append_new(menus, view_menu(table, viewer, strtol(key, NULL, 10), NULL));
    json_object_foreach (json_object_get(view, "zones"), key, entry)
        json_array_append_new(menus, view_menu(table, viewer, 0, key));
    FOR_HANDLERS (command, table->game->on[ON_COMMAND]) {
        json_t *targets = json_object_get(view, command->target == FOR_ZONE ? "zones" : "pieces");
        if (command->target == FOR_TABLE)
            json_array_append_new(menus, view_command(table, viewer, command->id, 0, NULL));
        json_object_foreach (command->target == FOR_TABLE ? NULL : targets, key, entry)
            json_array_append_new(
                menus, command->target == FOR_ZONE
                           ? view_command(table, viewer, command->id, 0, key)
                           : view_command(table, viewer, command->id, strtol(key, NULL, 10), NULL));
    }
    const Tools *tools = &table->game->atlas.tools;
    for (int i = 0; i < tools->inventory_count; i++)
        json_array_append_new(menus, view_inventory(table, viewer, tools->inventories[i].id));
    send_to(stream, table, menus);
    json_decref(menus);
}

static void welcome(Stream *stream, const Table *table, Seat viewer)
{
    json_t *view = view_build(table, viewer), *layout = view_layout(table);
    send_to(stream, table, view);
    send_to(stream, table, layout);
    if (table->module->has_traits || table->game->on[ON_COMMAND].count > 0)
        send_menus(stream, table, viewer, view);
    json_decref(view);
    json_decref(layout);
}

static bool play(TestTable *test, Seat seat, const json_t *action, Seat viewer, Stream *stream)
{
    bool accepted = try_action(test, author_of(action, seat), action);
    const json_t *patch = test->patches[viewer == NO_SEAT ? MAX_SEATS : viewer];
    if (patch)
        send_to(stream, test->table, patch);
    if (accepted)
        history_add(stream->history, buffer_bytes(&test->events.encoded));
    json_t *reply = accepted ? json_pack("{sb}", "ack", true)
                             : json_pack("{ss so*}", "refused", test->refusal.reason, "why",
                                         refusal_why(&test->refusal));
    if (seat == viewer)
        send_to(stream, test->table, reply);
    json_decref(reply);
    return accepted;
}

static Stream open_stream(const Table *table, Seat viewer, const Verdict *verdict)
{
    Stream stream = {.tamper = verdict->tamper,
                     .round = verdict->stretches,
                     .history = history_from_here(table, viewer)};
    welcome(&stream, table, viewer);
    return stream;
}

static void close_stream(Stream *stream, const Table *table, Seat viewer, bool with_history)
{
    welcome(stream, table, viewer);
    json_t *page = with_history ? history_page(stream->history, 0) : NULL;
    if (page)
        send_to(stream, table, page);
    json_decref(page);
    history_free(stream->history);
}

/* Handles become the indexes of their pieces, as negative numbers, and the other way round. */
static void translate(json_t *value, const Table *table, const int *twin_of)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        translate(json_array_get(value, i), table, twin_of);
    json_int_t number = json_integer_value(value);
    if (twin_of && number < 0)
        json_integer_set(value, piece_at(table, twin_of[-number - 1])->handle);
    for (int i = 0; !twin_of && number > 0 && i < record_count(table, PIECE_RECORDS); i++)
        if (piece_at(table, i)->handle == number)
            json_integer_set(value, -i - 1);
}

/* Another seat does the same thing to the same place, though its handles may differ. */
static void translate_action(json_t *action, const Table *table, const int *twin_of)
{
    static const char *const fields[] = {"piece", "pieces", "onto", "selected"};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        translate(json_object_get(action, fields[i]), table, twin_of);
    const json_t *parts = json_object_get(action, "actions"),
                 *handles = json_object_get(action, HANDLE_ANSWERS);
    for (size_t i = 0; i < json_array_size(handles); i++)
        translate(json_object_get(json_object_get(action, "answers"),
                                  json_string_value(json_array_get(handles, i))),
                  table, twin_of);
    for (size_t i = 0; i < json_array_size(parts); i++)
        translate_action(json_array_get(parts, i), table, twin_of);
}

static void judge(Verdict *verdict, const Buffer *first, const Buffer *second, const char *where)
{
    if (same(first->bytes, second->bytes) || verdict->leaks++)
        return;
    size_t at = 0;
    while (first->bytes[at] == second->bytes[at])
        at++;
    at = at > 150 ? at - 150 : 0;
    buffer_format(&verdict->first_leak, "%s:\n%.400s\n-- but its twin got --\n%.400s", where,
                  first->bytes + at, second->bytes + at);
}

/* What was played at the first table, to be played again at its twin. */
typedef struct Stretch {
    int length;
    Seat seats[MAX_STRETCH];
    json_t *actions[MAX_STRETCH];
    bool were_accepted[MAX_STRETCH];
    json_t *accepted; /* their names */
    bool has_history; /* Replaying it costs as much as playing, so only some do. */
} Stretch;

static void note_accepted(json_t *accepted, const json_t *action)
{
    static const char *const fields[] = {"action", "key", "command"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *word = json_string_value(at_path(action, fields[i]));
        json_t *name = json_sprintf("%s%s", i ? "/" : "", word ? word : "");
        json_object_set(accepted, json_string_value(name), json_true());
        json_decref(name);
    }
}

/* Under rules nothing goes on without a seat's player, so a person or the opponent takes it. */
static json_t *fill_seat(const Table *table, Dice *dice, Seat *seat)
{
    Seat empty = *seat;
    if (!is_refereed(table->game) || table_seat_is_taken(table, empty))
        return NULL;
    if (roll_below(dice, 3) == 0)
        return json_pack("{ss}", "action", "join");
    *seat = (empty + 1) % table->seat_count;
    return json_pack("{ss ss}", "action", "bot", "seat", table_seat_id(table, empty));
}

static Buffer play_first(TestTable *test, Witness *witness, Dice *dice, Stretch *stretch,
                         const Verdict *verdict)
{
    Table *table = test->table, *witnessed = copy_of_table(table);
    json_t *layout = view_layout(table);
    Seat viewer = witness->viewer;
    begin_stretch(witness, table);
    Stream stream = open_stream(table, viewer, verdict);
    for (int i = 0; i < stretch->length; i++) {
        Seat seat = roll_below(dice, table->seat_count);
        if (is_refereed(table->game) && !may_move(table, seat))
            seat = (seat + 1) % table->seat_count;
        json_t *action = fill_seat(table, dice, &seat);
        action = action ? action : random_turn(dice, layout, test, seat);
        stretch->seats[i] = seat;
        stretch->actions[i] = json_deep_copy(action);
        if (seat != viewer)
            translate_action(stretch->actions[i], table, NULL);
        stretch->were_accepted[i] = play(test, seat, action, viewer, &stream);
        if (stretch->were_accepted[i]) {
            witness_action(witness, witnessed, &test->events);
            note_accepted(stretch->accepted, action);
        }
        json_decref(action);
    }
    close_stream(&stream, table, viewer, stretch->has_history);
    end_stretch(witness, table);
    json_decref(layout);
    table_free(witnessed);
    return stream.text;
}

/* What the rules, a menu or a question offer another seat may hang on that seat's own secrets. */
static bool may_be_closed_in_twin(const Table *table, const json_t *action)
{
    const char *name = json_string_value(at_path(action, "action"));
    return is_refereed(table->game) || same(name, "use") || same(name, "command") ||
           (same(name, "choose") && table->game->ballot_count > 0);
}

/* False if another seat could do something at only one of the two tables. */
static bool play_again(TestTable *twin, Stretch *stretch, const int *twin_of, Seat viewer,
                       Stream *stream)
{
    bool keeps_step = true;
    for (int i = 0; i < stretch->length; i++) {
        Seat seat = stretch->seats[i];
        json_t *action = stretch->actions[i];
        if (seat != viewer)
            translate_action(action, twin->table, twin_of);
        keeps_step &= play(twin, seat, action, viewer, stream) == stretch->were_accepted[i] ||
                      seat == viewer || !may_be_closed_in_twin(twin->table, action);
        json_decref(action);
    }
    close_stream(stream, twin->table, viewer, stretch->has_history);
    return keeps_step;
}

static void play_stretch(TestTable *test, Witness *witness, Dice *dice, Verdict *verdict,
                         const char *where)
{
    Table *table = test->table;
    past_forget(table); /* The twin has another past, so undo stays within the stretch. */
    for (Seat seat = 0; seat < table->seat_count; seat++)
        json_object_set_new(test->views[seat], "undo", json_null());
    Table *before = copy_of_table(table);
    /* Under rules a move may be legal in one twin only, so stretches are short enough to spare
     * most. */
    Stretch stretch = {1 + roll_below(dice, is_refereed(table->game) ? 3 : MAX_STRETCH),
                       .accepted = json_object(), .has_history = verdict->stretches % 4 == 0};
    Buffer first = play_first(test, witness, dice, &stretch, verdict);

    int *twin_of = allocate(MAX_PIECES, sizeof *twin_of);
    bool differs;
    TestTable *twin = test_table_new(make_twin(before, witness, dice, twin_of, &differs));
    twin->table->published = allocate(MAX_PIECES, sizeof(bool));
    Stream second = open_stream(twin->table, witness->viewer, verdict);
    bool is_comparable = play_again(twin, &stretch, twin_of, witness->viewer, &second);
    /* In its disguise, a piece may have come to a step that lets it out. */
    for (int i = 0; i < record_count(before, PIECE_RECORDS); i++)
        is_comparable &= !twin->table->published[i] || witness->sightings[i].seen;
    /* The end of a game under rules tells all. */
    is_comparable &= !is_refereed(table->game) || table_status(table) != STATUS_OVER ||
                     (json_object_get(stretch.accepted, "resign") && isnan(score_of(table, 0)));
    if (is_comparable)
        judge(verdict, &first, &second.text, where);
    verdict->stretches++;
    verdict->with_differences += differs && is_comparable;
    if (differs && is_comparable)
        json_object_update(verdict->accepted, stretch.accepted);

    free(twin->table->published);
    test_table_free(twin);
    free(twin_of);
    buffer_free(&first);
    buffer_free(&second.text);
    json_decref(stretch.accepted);
    table_free(before);
}

static void check_named(const Table *table, const bool *seen, const json_t *id, Verdict *verdict)
{
    int kind = json_is_string(id) ? kind_called(table->module, json_string_value(id)) : NONE;
    if (kind != NONE && !seen[kind] && !verdict->leaks++)
        buffer_format(&verdict->first_leak, "the first view of %s names \"%s\"", table->game->id,
                      json_string_value(id));
}

/* The deal cannot be played again with other cards, so the pieces that its view names are checked
 * one by one. */
static void check_start(const Witness *witness, const TestTable *test, Verdict *verdict)
{
    const Table *table = test->table;
    const json_t *view = test->views[witness->viewer == NO_SEAT ? MAX_SEATS : witness->viewer];
    bool *seen = allocate((size_t)table->module->kind_count, sizeof *seen);
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++)
        seen[piece_at(table, i)->kind] |= witness->sightings[i].seen;
    const char *handle;
    json_t *entry, *card;
    size_t i, j;
    json_object_foreach (json_object_get(view, "pieces"), handle, entry)
        check_named(table, seen, json_object_get(entry, "id"), verdict);
    json_array_foreach (json_object_get(view, "log"), i, entry)
        json_array_foreach (json_object_get(entry, "cards"), j, card)
            check_named(table, seen, card, verdict);
    free(seen);
}

/* The game begins when all have come, or by "start" without the last seat. */
static void begin_game(TestTable *test, Witness *witness, bool is_early, Verdict *verdict)
{
    Table *witnessed = copy_of_table(test->table);
    json_t *start = json_pack("{ss}", "action", "start");
    int seats = table_seat_count(test->table), present = seats - is_early;
    for (Seat seat = 0; seat < seats; seat++) {
        for (Seat voter = 0; seat == present && voter < present; voter++)
            if (try_action(test, voter, start))
                witness_action(witness, witnessed, &test->events);
        if (table_status(test->table) != STATUS_WAITING)
            note_accepted(verdict->accepted, start);
        else if (take_seat(test, seat))
            witness_action(witness, witnessed, &test->events);
    }
    json_decref(start);
    table_free(witnessed);
    end_stretch(witness, test->table);
    check_start(witness, test, verdict);
}

void compare_twins(const Table *model, int seed, Verdict *verdict)
{
    if (!verdict->accepted)
        verdict->accepted = json_object();
    Dice dice = {(uint64_t)seed};
    Secret secret = secret_of_seed(seed);
    TestTable *test = test_table_new(table_like(model, &secret));
    int seats = table_seat_count(test->table);
    Witness witness = {.viewer = seed % (seats + 1) - 1,
                       .sightings = allocate(MAX_PIECES, sizeof(Sighting))};
    test->table->published = allocate(MAX_PIECES, sizeof(bool));
    begin_game(test, &witness, seed % 5 == 4, verdict);

    Buffer where = {0};
    buffer_format(&where, "%s of %s, seed %d, as seen by %s", model->game->id, model->module->id,
                  seed,
                  witness.viewer == NO_SEAT ? "a watcher" : table_seat_id(model, witness.viewer));
    for (int i = 0; i < STRETCHES && table_status(test->table) == STATUS_PLAYING; i++)
        play_stretch(test, &witness, &dice, verdict, where.bytes);
    buffer_free(&where);
    free(witness.sightings);
    free(test->table->published);
    test_table_free(test);
}

void verdict_free(Verdict *verdict)
{
    json_decref(verdict->accepted);
    buffer_free(&verdict->first_leak);
}
