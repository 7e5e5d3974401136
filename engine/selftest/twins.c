#include "engine/selftest/twins.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/play/looks.h"
#include "engine/rules/course.h"
#include "engine/selftest/witness.h"

enum {
    STRETCHES = 14,
    MAX_STRETCH = 24,
};

/* Piece twin_of[i] of the twin lies where piece i of the first table does. */
static bool choose_twins(const Witness *witness, const Table *table, Dice *dice, int *twin_of)
{
    int count = shelf_count(table, SHELF_PIECES);
    bool differs = false;
    for (int i = 0; i < MAX_PIECES; i++) /* some may yet be made */
        twin_of[i] = i;
    for (int a = 0; a < count; a++)
        for (int tries = 0; tries < 12 && twin_of[a] == a; tries++) {
            int b = roll_below(dice, count);
            if (b != a && twin_of[b] == b && may_swap(witness, table, a, b)) {
                twin_of[a] = b;
                twin_of[b] = a;
                differs |= piece_at(table, a)->kind != piece_at(table, b)->kind;
            }
        }
    return differs;
}

static Table *copy_of(const Table *table)
{
    Buffer snapshot = {0};
    Table *copy = table_like(table, &table->secret);
    table_snapshot(table, &snapshot);
    table_restore(copy, buffer_bytes(&snapshot));
    buffer_free(&snapshot);
    return copy;
}

static int32_t mapped(const int *twin_of, int32_t piece)
{
    return piece == NO_PIECE ? NO_PIECE : twin_of[piece];
}

static Table *make_twin(const Table *table, const int *twin_of)
{
    Table *twin = copy_of(table);
    for (int i = 0; i < shelf_count(table, SHELF_PIECES); i++) {
        Piece piece = *piece_at(table, i);
        piece.kind = piece_at(table, twin_of[i])->kind;
        piece.above = mapped(twin_of, piece.above);
        piece.below = mapped(twin_of, piece.below);
        *edit_piece(twin, twin_of[i]) = piece;
    }
    for (int i = 0; i < shelf_count(table, SHELF_ZONES); i++) {
        edit_zone(twin, i)->top = mapped(twin_of, zone_at(table, i)->top);
        edit_zone(twin, i)->bottom = mapped(twin_of, zone_at(table, i)->bottom);
    }
    for (Seat seat = 0; seat < table->seat_count; seat++)
        edit_chair(twin, seat)->chosen = mapped(twin_of, chair_at(table, seat)->chosen);
    return twin;
}

/* What the viewer never located lies elsewhere, and what it never saw has other numbers. */
static void disguise(Table *twin, const Witness *witness, const int *twin_of, Dice *dice)
{
    for (int i = 0; i < shelf_count(twin, SHELF_PIECES); i++) {
        Piece *piece = edit_piece(twin, twin_of[i]);
        if (!witness->notes[i].located && zone_has_places(twin, piece->zone)) {
            piece->x += 1 + roll_below(dice, 9);
            piece->angle = 90 * roll_below(dice, 4);
        }
        bool is_unseen = !witness->notes[i].seen && piece->zone != BOX;
        for (int note = piece->notes; is_unseen && note; note = note_at(twin, note - 1)->next) {
            char *text = (char *)((Note *)shelf_edit(twin, SHELF_NOTES, note - 1))->text;
            if (*text >= '0' && *text <= '9' && !text[1])
                *text = (char)('0' + roll_below(dice, 10));
        }
    }
}

typedef struct Stream {
    Buffer text;
    Tampering *tamper;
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

/* Those of the game, and of every piece and zone in view. */
static void send_menus(Stream *stream, const Table *table, Seat viewer, const json_t *view)
{
    json_t *menus = json_pack("[o]", view_menu(table, viewer, 0, NULL)), *entry;
    const char *key;
    json_object_foreach (json_object_get(view, "pieces"), key, entry)
        json_array_append_new(menus, view_menu(table, viewer, strtol(key, NULL, 10), NULL));
    json_object_foreach (json_object_get(view, "zones"), key, entry)
        json_array_append_new(menus, view_menu(table, viewer, 0, key));
    send_to(stream, table, menus);
    json_decref(menus);
}

static void welcome(Stream *stream, const Table *table, Seat viewer)
{
    json_t *view = view_build(table, viewer), *layout = view_layout(table);
    send_to(stream, table, view);
    send_to(stream, table, layout);
    if (table->module->has_traits)
        send_menus(stream, table, viewer, view);
    json_decref(view);
    json_decref(layout);
}

static bool play(Sitting *sitting, Seat seat, const json_t *action, Seat viewer, Stream *stream)
{
    bool accepted = try_action(sitting, author_of(action, seat), action);
    const json_t *patch = sitting->patches[viewer == NO_SEAT ? MAX_SEATS : viewer];
    if (patch)
        send_to(stream, sitting->table, patch);
    if (seat == viewer)
        buffer_format(&stream->text, "%s\n", accepted ? "ack" : sitting->refusal.reason);
    return accepted;
}

/* Handles become the indexes of their pieces, as negative numbers, and the other way round. */
static void translate(json_t *value, const Table *table, const int *twin_of)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        translate(json_array_get(value, i), table, twin_of);
    json_int_t number = json_integer_value(value);
    if (twin_of && number < 0)
        json_integer_set(value, piece_at(table, twin_of[-number - 1])->handle);
    for (int i = 0; !twin_of && number > 0 && i < shelf_count(table, SHELF_PIECES); i++)
        if (piece_at(table, i)->handle == number)
            json_integer_set(value, -i - 1);
}

/* Another seat does the same thing to the same place, though its handles may differ. */
static void translate_action(json_t *action, const Table *table, const int *twin_of)
{
    static const char *const fields[] = {"piece", "pieces", "onto"};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        translate(json_object_get(action, fields[i]), table, twin_of);
    const json_t *parts = json_object_get(action, "actions");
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

static void play_stretch(Sitting *sitting, Witness *witness, Dice *dice, Verdict *verdict,
                         const char *where)
{
    past_forget(sitting->table); /* The twin has another past, so undo stays within the stretch. */
    for (Seat seat = 0; seat < sitting->table->seat_count; seat++)
        json_object_set_new(sitting->views[seat], "undo", json_null());
    Table *before = copy_of(sitting->table), *witnessed = copy_of(before);
    json_t *layout = view_layout(before), *accepted = json_object();
    Seat viewer = witness->viewer, seats[MAX_STRETCH];
    json_t *actions[MAX_STRETCH];
    bool were_accepted[MAX_STRETCH], diverges = false;
    Stream first = {.tamper = verdict->tamper}, second = first;
    begin_stretch(witness, before);
    welcome(&first, before, viewer);
    /* Under rules a move may be legal in one twin only, so stretches are short enough to spare
     * most. */
    int length = 1 + roll_below(dice, is_refereed(before->game) ? 3 : MAX_STRETCH);
    for (int i = 0; i < length; i++) {
        seats[i] = roll_below(dice, before->seat_count);
        if (is_refereed(before->game) && !may_move(sitting->table, seats[i]))
            seats[i] = (seats[i] + 1) % before->seat_count;
        json_t *action = random_action(dice, layout, sitting->views[seats[i]]);
        actions[i] = json_deep_copy(action);
        if (seats[i] != viewer)
            translate_action(actions[i], sitting->table, NULL);
        were_accepted[i] = play(sitting, seats[i], action, viewer, &first);
        if (were_accepted[i]) {
            witness_action(witness, witnessed, &sitting->events);
            json_object_set(accepted, json_string_value(at_path(action, "action")), json_true());
        }
        json_decref(action);
    }
    welcome(&first, sitting->table, viewer);

    int *twin_of = allocate(MAX_PIECES, sizeof *twin_of);
    bool differs = choose_twins(witness, before, dice, twin_of);
    Table *other = make_twin(before, twin_of);
    if (other->module->has_traits) {
        disguise(other, witness, twin_of, dice);
        refresh_styles(other);
    }
    Sitting *twin = sit_at(other);
    welcome(&second, twin->table, viewer);
    for (int i = 0; i < length; i++) {
        if (seats[i] != viewer)
            translate_action(actions[i], twin->table, twin_of);
        bool is_accepted = play(twin, seats[i], actions[i], viewer, &second);
        diverges |=
            is_refereed(before->game) && seats[i] != viewer && is_accepted != were_accepted[i];
        json_decref(actions[i]);
    }
    welcome(&second, twin->table, viewer);
    /* Another seat's move was not open to it in the twin, or the end of the game has told all. */
    diverges |= is_refereed(before->game) && table_status(sitting->table) == STATUS_OVER &&
                (!json_object_get(accepted, "resign") || !isnan(score_of(sitting->table, 0)));
    if (!diverges)
        judge(verdict, &first.text, &second.text, where);
    differs &= !diverges;
    verdict->stretches++;
    verdict->with_differences += differs;
    if (differs)
        json_object_update(verdict->accepted, accepted);

    get_up(twin);
    free(twin_of);
    buffer_free(&first.text);
    buffer_free(&second.text);
    json_decref(accepted);
    json_decref(layout);
    table_free(witnessed);
    table_free(before);
}

/* The deal cannot be played again with other cards, so its words are checked one by one. */
static void check_start(const Witness *witness, const Sitting *sitting, Verdict *verdict)
{
    const Table *table = sitting->table;
    json_t *sent =
        json_copy(sitting->views[witness->viewer == NO_SEAT ? MAX_SEATS : witness->viewer]);
    json_object_del(sent, "moves"); /* they may offer any piece of the catalogue */
    char *view = json_dumps(sent, 0);
    json_decref(sent);
    bool *seen = allocate((size_t)table->module->kind_count, sizeof *seen);
    for (int i = 0; i < shelf_count(table, SHELF_PIECES); i++)
        seen[piece_at(table, i)->kind] |= witness->notes[i].seen;
    for (int kind = 0; kind < table->module->kind_count; kind++)
        for (Seat seat = 0; seat < table->seat_count; seat++) /* the word is then no news */
            seen[kind] |= same(table->module->kinds[kind].id, table_seat_id(table, seat));
    for (int kind = 0; kind < table->module->kind_count; kind++) {
        Buffer quoted = {0};
        buffer_format(&quoted, "\"%s\"", table->module->kinds[kind].id);
        if (!seen[kind] && strstr(view, quoted.bytes) && !verdict->leaks++)
            buffer_format(&verdict->first_leak, "the first view of %s names %s", table->game->id,
                          quoted.bytes);
        buffer_free(&quoted);
    }
    free(seen);
    free(view);
}

void compare_twins(const Table *model, int seed, Verdict *verdict)
{
    if (!verdict->accepted)
        verdict->accepted = json_object();
    Dice dice = {(uint64_t)seed};
    Secret secret = secret_of_seed(seed);
    Sitting *sitting = sit_at(table_like(model, &secret));
    int seats = table_seat_count(sitting->table);
    Witness witness = {.viewer = seed % (seats + 1) - 1,
                       .notes = allocate(MAX_PIECES, sizeof(Recall))};
    Table *witnessed = copy_of(sitting->table);
    for (Seat seat = 0; seat < seats; seat++) {
        if (take_seat(sitting, seat))
            witness_action(&witness, witnessed, &sitting->events);
    }
    table_free(witnessed);
    check_start(&witness, sitting, verdict);

    Buffer where = {0};
    buffer_format(&where, "%s of %s, seed %d, as seen by %s", model->game->id, model->module->id,
                  seed,
                  witness.viewer == NO_SEAT ? "a watcher" : table_seat_id(model, witness.viewer));
    for (int i = 0; i < STRETCHES && table_status(sitting->table) == STATUS_PLAYING; i++)
        play_stretch(sitting, &witness, &dice, verdict, where.bytes);
    buffer_free(&where);
    free(witness.notes);
    get_up(sitting);
}

void verdict_free(Verdict *verdict)
{
    json_decref(verdict->accepted);
    buffer_free(&verdict->first_leak);
}
