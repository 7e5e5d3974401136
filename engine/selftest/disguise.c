#include "engine/selftest/disguise.h"

#include <string.h>

#include "engine/play/looks.h"

static bool choose_twins(const Witness *witness, const Table *table, Dice *dice, int *twin_of)
{
    int count = record_count(table, PIECE_RECORDS);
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

Table *copy_of_table(const Table *table)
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

static Table *swap_pieces(const Table *table, const int *twin_of)
{
    Table *twin = copy_of_table(table);
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++) {
        Piece piece = *piece_at(table, i);
        piece.kind = piece_at(table, twin_of[i])->kind;
        piece.above = mapped(twin_of, piece.above);
        piece.below = mapped(twin_of, piece.below);
        *edit_piece(twin, twin_of[i]) = piece;
    }
    for (int i = 0; i < record_count(table, ZONE_RECORDS); i++) {
        edit_zone(twin, i)->top = mapped(twin_of, zone_at(table, i)->top);
        edit_zone(twin, i)->bottom = mapped(twin_of, zone_at(table, i)->bottom);
    }
    for (Seat seat = 0; seat < table->seat_count; seat++)
        edit_seat_state(twin, seat)->chosen = mapped(twin_of, seat_state_at(table, seat)->chosen);
    return twin;
}

/* Now and then onto another piece, since what lies together is a secret too. */
static void move_elsewhere(Table *twin, int index, Dice *dice)
{
    Piece *piece = edit_piece(twin, index);
    int count = zone_at(twin, piece->zone)->count;
    const Piece *other = piece_at(twin, piece_at_depth(twin, piece->zone, roll_below(dice, count)));
    if (plan_of(twin, piece->zone)->grid)
        return;
    bool joins = other != piece && roll_below(dice, 2);
    piece->x = joins ? other->x : piece->x + 1 + roll_below(dice, 9);
    piece->y = joins ? other->y : piece->y + roll_below(dice, 9);
}

/* Gives it another number, if a piece with its back could have that. */
static bool vary_number(Table *twin, int piece, Name name, Value value, Dice *dice)
{
    const BackFacts *facts = &twin->module->back_facts;
    int back = kind_of(twin, piece)->back, number = value.number ^ (1 + roll_below(dice, 3));
    if (!value.is_number || !back_hides(facts, back, name) ||
        !back_allows(facts, back, name, value_of_number(number)))
        return false;
    Digits digits = digits_of(number);
    Event event = variable_event(piece, NONE, name, digits.text);
    apply_event(twin, &event, false);
    return true;
}

static bool vary_properties(Table *twin, int piece, Dice *dice)
{
    const Traits *traits = kind_of(twin, piece)->traits;
    bool differs = false;
    for (int next = piece_at(twin, piece)->variables; next;
         next = variable_at(twin, next - 1)->next) {
        Variable stored = *variable_at(twin, next - 1);
        if (stored.is_set && name_of_variable(&stored) != name_of_text(MASK_IN_HAND))
            differs |= vary_number(twin, piece, name_of_variable(&stored),
                                   value_of_text((const char *)stored.text), dice);
    }
    /* A search of a pile shows which of its pieces have a property of their own. */
    for (int i = 0;
         traits && is_open_zone(twin, piece_at(twin, piece)->zone) && i < traits->property_count;
         i++) {
        const Trait *variable = traits->properties[i];
        if (!variable->formula && find_variable(twin, piece, variable->name) == NONE)
            differs |= vary_number(twin, piece, variable->name, variable->value, dice);
    }
    return differs;
}

static bool disguise(Table *twin, int index, const Sighting *sighting, Dice *dice)
{
    int zone = piece_at(twin, index)->zone;
    bool is_placed = zone_has_places(twin, zone);
    bool turns_die =
        !sighting->located && !sighting->seen && kind_of(twin, index)->shape == SHAPE_DIE;
    if (is_placed && !sighting->located)
        move_elsewhere(twin, index, dice);
    if (is_placed && !sighting->angle_seen)
        edit_piece(twin, index)->angle = 90 * roll_below(dice, 4);
    if (turns_die)
        edit_piece(twin, index)->side = (int16_t)roll_below(dice, kind_of(twin, index)->side_count);
    return (!sighting->seen && !sighting->searches && zone != BOX &&
            vary_properties(twin, index, dice)) ||
           turns_die || (is_placed && !sighting->angle_seen);
}

/* The private notes of the others say something else or are gone, and so do their sealed ones. */
static void disguise_notes(Table *twin, const Witness *witness, Dice *dice)
{
    for (int slot = 0; slot < record_count(twin, NOTE_RECORDS); slot++) {
        Note *note = edit_note(twin, slot);
        if (note->seat == witness->viewer)
            continue;
        if (note->kind == NOTE_PRIVATE || (note->kind == NOTE_SEALED && !witness->has_read_note))
            memcpy(note->text, "Other words", sizeof "Other words");
        if (note->kind == NOTE_PRIVATE && roll_below(dice, 2))
            note->kind = NOTE_NONE;
    }
}

Table *make_twin(const Table *table, const Witness *witness, Dice *dice, int *twin_of,
                 bool *differs)
{
    *differs = choose_twins(witness, table, dice, twin_of);
    Table *twin = swap_pieces(table, twin_of);
    for (int i = 0; i < record_count(twin, PIECE_RECORDS); i++)
        *differs |= disguise(twin, twin_of[i], &witness->sightings[i], dice);
    disguise_notes(twin, witness, dice);
    if (twin->module->has_traits)
        refresh_styles(twin);
    return twin;
}
