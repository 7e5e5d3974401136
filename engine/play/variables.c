/* Setting what a piece remembers: its variables, its mask, its cloak and its owner. */
#include <string.h>

#include "engine/play/play.h"

#include "engine/base/words.h"

static void write_variable(Play *play, int piece, Name name, int shared, const char *text)
{
    char kept[VARIABLE_SIZE + 1] = {0};
    memcpy(kept, text, utf8_prefix(text, strnlen(text, VARIABLE_SIZE)));
    if (record_count(play->table, VARIABLE_RECORDS) >= MAX_VARIABLES)
        play_fail(play, WHY_TOO_MANY_PROPERTIES, MAX_VARIABLES);
    emit(play, variable_event(piece, shared, name, kept));
}

void set_own(Play *play, int piece, Name name, const char *text)
{
    const Table *table = play->table;
    const char *now = text_of_variable(table, find_variable(table, piece, name));
    const Trait *property = declared_variable(kind_of(table, piece)->traits, name);
    const Property *column = property_named(kind_of(table, piece), name);
    bool covers_column = !now && column && !has_first_semantics(table) && !column->is_implied &&
                         !same(text, column->value.text);
    if (covers_column || !same(text, now ? now : property ? property->value.text : ""))
        write_variable(play, piece, name, 0, text);
}

void set_shared(Play *play, const Shared *shared, const char *text)
{
    write_variable(play, NO_PIECE, shared->property->name, shared->index, text);
}

void copy_variables(Play *play, int from, int to)
{
    for (int next = piece_at(play->table, from)->variables; next && !play->failed;) {
        Variable stored = *variable_at(play->table, next - 1);
        Name name = name_of_variable(&stored);
        const Trait *property = declared_variable(kind_of(play->table, to)->traits, name);
        if (stored.is_set && property)
            set_own(play, to, name, (const char *)stored.text);
        next = stored.next;
    }
}

void show_masked(Play *play, int piece, Seat seat)
{
    const Piece *masked = piece_at(play->table, piece);
    if (seat != NO_SEAT && !masked->owner && masked->follow & ~masked->sight & audience_of(seat))
        emit(play, (Event){.kind = EVENT_PEEK, .peek = {seat, piece}});
}

void set_mask(Play *play, int piece, bool is_on, Seat seat)
{
    const Table *table = play->table;
    Piece before = *piece_at(table, piece);
    if (kind_of(table, piece)->back == NONE || zone_is_pile(table, before.zone))
        return;
    if (plan_of(table, before.zone)->kind == ZONE_HAND) {
        set_own(play, piece, name_of_text(MASK_IN_HAND), is_on ? "true" : "");
        return;
    }
    pose_piece(play, piece, is_on, before.side, before.angle);
    if (is_on)
        show_masked(play, piece, seat);
}

void set_cloak(Play *play, int piece, bool is_on, Seat seat)
{
    Seat owner = owner_of(piece_at(play->table, piece));
    Load load = load_of(play->table, piece);
    for (size_t i = 0; i < load.cargo.size / sizeof piece; i++)
        mount(play, ((const int *)load.cargo.bytes)[i], NO_PIECE);
    buffer_free(&load.cargo);
    emit(play,
         (Event){.kind = EVENT_CLOAK, .cloak = {piece, is_on, owner == NO_SEAT ? seat : owner}});
}

void set_owner(Play *play, int piece, Seat owner)
{
    const Table *table = play->table;
    int zone = piece_at(table, piece)->zone;
    if (owner != owner_of(piece_at(table, piece)) && is_open_zone(table, zone))
        emit(play, (Event){.kind = EVENT_OWN, .own = {owner, piece}});
}
