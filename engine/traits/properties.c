/* Reading and setting the properties of pieces, regions, maps and the game. */
#include <stdlib.h>
#include <string.h>

#include "engine/traits/reckoning.h"

static const char mask_in_hand[] = "@masked";

Name name_of_text(const char *text)
{
    return name_for(text, strlen(text));
}

const Traits *traits_of(const Table *table, int piece)
{
    static const Traits none = {.stacks = true};
    const Traits *traits =
        piece == NO_PIECE ? &table->game->atlas.handlers : kind_of(table, piece)->traits;
    return traits ? traits : &none;
}

static int compare_name(const void *name, const void *trait)
{
    Name left = *(const Name *)name, right = (*(const Trait *const *)trait)->name;
    return (left > right) - (left < right);
}

static const Trait *declared_by(const Table *table, int piece, Name name)
{
    const Traits *traits = traits_of(table, piece);
    const Trait *const *found =
        traits->property_count == 0
            ? NULL
            : bsearch(&name, traits->properties, (size_t)traits->property_count,
                      sizeof(const Trait *), compare_name);
    return found ? *found : NULL;
}

static const char *text_of_note(const Table *table, int note)
{
    return note == NONE ? NULL : (const char *)note_at(table, note)->text;
}

const char *own_note(const Table *table, int piece, const char *name)
{
    return text_of_note(table, find_note(table, piece, name_of_text(name)));
}

/* Those of a region come before those of its map, and those before the game's. */
static const Shared *find_shared(const Reckoning *reckoning, Name name, const char *in)
{
    const Atlas *atlas = &reckoning->table->game->atlas;
    const Shared *shared = atlas->shared, *end = shared + atlas->shared_count, *best = NULL;
    for (const Shared *upper = end; shared < upper;) {
        const Shared *middle = shared + (upper - shared) / 2;
        if (middle->property->name < name)
            shared = middle + 1;
        else
            upper = middle;
    }
    for (; shared < end && shared->property->name == name; shared++) {
        Whereabouts where = shared->map && !in ? whereabouts_of(reckoning->table, reckoning->piece)
                                               : (Whereabouts){0};
        bool applies =
            !shared->map ||
            (in ? same(in, shared->region ? shared->region->name : shared->map->title) ||
                      (!shared->region && same(in, shared->map->id))
                : shared->map == where.map &&
                      (!shared->region || shared->region == region_at(reckoning->table, where,
                                                                      shared->region->is_board)));
        if (applies && (!shared->region || region_exists(reckoning->table, shared->region)) &&
            (!best || (!best->region && (shared->region || (shared->map && !best->map)))))
            best = shared;
    }
    return best;
}

/* A note may be overwritten, or its shelf moved, while the value is in use. */
static Value value_of(Reckoning *reckoning, const Trait *property, const char *note)
{
    if (note && !(property && property->formula))
        return exert(reckoning, (int)strlen(note) / 4)
                   ? value_of_text(arena_string(&reckoning->arena, note))
                   : (Value){.text = ""};
    return !property           ? (Value){.text = ""}
           : property->formula ? work_out(reckoning, property->formula)
                               : property->value;
}

static const char *note_before(Reckoning *reckoning, Name name)
{
    const Table *table = reckoning->table;
    const Piece *piece = record_before(table, SHELF_PIECES, reckoning->piece);
    for (int next = piece->notes; next && exert(reckoning, table->trail.count / 64);) {
        const Note *note = record_before(table, SHELF_NOTES, next - 1);
        if (note->is_set && name_of_note(note) == name)
            return (const char *)note->text;
        next = note->next;
    }
    return NULL;
}

Value property_value(Reckoning *reckoning, Name name, const char *in)
{
    const Table *table = reckoning->table;
    if (reckoning->piece != NO_PIECE && !in) {
        const Trait *property = declared_by(table, reckoning->piece, name);
        const char *note = reckoning->looks_back
                               ? note_before(reckoning, name)
                               : text_of_note(table, find_note(table, reckoning->piece, name));
        reckoning->has_read_piece |= property || note;
        if (property || note)
            return value_of(reckoning, property, note);
    }
    const Shared *shared = find_shared(reckoning, name, in);
    if (!shared)
        return (Value){.text = ""};
    reckoning->has_read_others = true;
    return value_of(reckoning, shared->property,
                    note_at(table, shared->note)->is_set ? text_of_note(table, shared->note)
                                                         : NULL);
}

static void write_note(Play *play, int piece, Name name, int shared, const char *text)
{
    char kept[NOTE_SIZE + 1] = {0};
    memcpy(kept, text, utf8_prefix(text, strnlen(text, NOTE_SIZE)));
    if (shelf_count(play->table, SHELF_NOTES) >= MAX_NOTES)
        play_fail(play, "A table holds at most %d properties.", MAX_NOTES);
    emit(play, (Event){.kind = EVENT_NOTE,
                       .note = {piece, shared, (int32_t)(name >> NAME_HALF),
                                (int32_t)(name & ((1 << NAME_HALF) - 1))},
                       .text = kept});
}

void set_own(Play *play, int piece, Name name, const char *text)
{
    const Table *table = play->table;
    const char *now = text_of_note(table, find_note(table, piece, name));
    const Trait *property = declared_by(table, piece, name);
    if (!same(text, now ? now : property ? property->value.text : ""))
        write_note(play, piece, name, 0, text);
}

void set_shared(Reckoning *reckoning, Name name, const char *in, const char *text)
{
    const Shared *shared = find_shared(reckoning, name, in);
    if (shared)
        write_note(reckoning->play, NO_PIECE, name, shared->note, text);
}

void copy_notes(Play *play, int from, int to)
{
    for (int next = piece_at(play->table, from)->notes; next && !play->failed;) {
        Note note = *note_at(play->table, next - 1);
        Name name = name_of_note(&note);
        const Trait *property = declared_by(play->table, to, name);
        if (note.is_set && property)
            set_own(play, to, name, (const char *)note.text);
        next = note.next;
    }
}

bool is_masked(const Table *table, int piece)
{
    int zone = piece_at(table, piece)->zone;
    return plan_of(table, zone)->kind == ZONE_HAND
               ? same(own_note(table, piece, mask_in_hand), "true")
               : piece_at(table, piece)->down || zone_is_face_down(table, zone);
}

void set_mask(Play *play, int piece, bool is_on, Seat owner)
{
    const Table *table = play->table;
    Piece before = *piece_at(table, piece);
    if (kind_of(table, piece)->back == NONE || zone_is_pile(table, before.zone))
        return;
    if (plan_of(table, before.zone)->kind == ZONE_HAND) {
        set_own(play, piece, name_of_text(mask_in_hand), is_on ? "true" : "");
        return;
    }
    pose_piece(play, piece, is_on, before.side, before.angle);
    if (is_on && owner != NO_SEAT &&
        before.follow & ~piece_at(table, piece)->sight & audience_of(owner))
        emit(play, (Event){.kind = EVENT_PEEK, .peek = {owner, piece}});
}

bool lie_together(const Table *table, int piece, int other)
{
    const Piece *a = piece_at(table, piece), *b = piece_at(table, other);
    return piece == other ||
           (a->zone == b->zone && a->x == b->x && a->y == b->y &&
            (!b->cloak || a->cloak == b->cloak) &&
            (!zone_has_places(table, a->zone) ||
             (traits_of(table, piece)->stacks && traits_of(table, other)->stacks)));
}

static Value place_value(Reckoning *reckoning, BuiltIn which, Whereabouts where)
{
    const Region *region = which == AT_BOARD || which == AT_REGION
                               ? region_at(reckoning->table, where, which == AT_BOARD)
                               : NULL;
    Point corner = where.map ? where.map->corner : (Point){0, 0};
    exert(reckoning, where.map && which != AT_MAP ? where.map->region_count / 8 : 0);
    switch (which) {
    case AT_MAP:
        return value_of_text(!where.map        ? ""
                             : where.map->hand ? where.map->hand->title
                                               : where.map->title);
    case AT_PLACE:
        return value_of_text(where.zone < reckoning->table->game->zone_count &&
                                     zone_is_pile(reckoning->table, where.zone)
                                 ? plan_of(reckoning->table, where.zone)->title
                                 : place_name(reckoning, where));
    case AT_X:
        return value_of_number(where.at.x - corner.x);
    case AT_Y:
        return value_of_number(where.at.y - corner.y);
    case AT_PILE:
        return value_of_text(zone_is_pile(reckoning->table, where.zone)
                                 ? plan_of(reckoning->table, where.zone)->title
                                 : "");
    default:
        return value_of_text(region ? region->name : "");
    }
}

static int count_together(Reckoning *reckoning, bool only_above)
{
    const Table *table = reckoning->table;
    int count = 0, zone = piece_at(table, reckoning->piece)->zone;
    reckoning->has_read_others = true;
    exert(reckoning, zone_at(table, zone)->count / 8);
    FOR_PIECES_IN (other, table, zone) {
        count += lie_together(table, reckoning->piece, other) &&
                 !(only_above && other != reckoning->piece && is_watched(table, other));
        if (only_above && other == reckoning->piece)
            break;
    }
    return count;
}

static Value piece_value(Reckoning *reckoning, BuiltIn which, bool is_old)
{
    const Table *table = reckoning->table;
    int index = reckoning->piece;
    const Piece *piece = piece_at(table, index);
    reckoning->has_read_piece |= which == AT_ID || which == AT_TITLE || which == AT_SERIAL;
    switch (which) {
    case AT_ID:
        return value_of_text(kind_of(table, index)->id);
    case AT_TITLE:
        return value_of_text(kind_of(table, index)->title);
    case AT_SERIAL:
        return value_of_number(index + 1);
    case AT_DEPTH:
    case AT_STACK:
        return value_of_number(count_together(reckoning, which == AT_DEPTH));
    case AT_ANGLE:
        return value_of_number(piece->angle);
    case AT_MASKED:
        return truth(is_masked(table, index));
    case AT_CLOAKED:
        return truth(piece->cloak);
    default:
        return place_value(
            reckoning, which,
            is_old ? whereabouts(table, piece->old_zone, (Point){piece->old_x, piece->old_y})
                   : whereabouts_of(table, index));
    }
}

Value built_in_value(Reckoning *reckoning, BuiltIn which, bool is_old)
{
    const Table *table = reckoning->table;
    Seat seat = reckoning->seat;
    const char *title = seat == NO_SEAT ? "" : table->game->seats[seat].title,
               *name = seat == NO_SEAT ? "" : jotting_at(table, JOTTING_NAME + seat);
    switch (which) {
    case AT_SEAT:
        return value_of_text(title);
    case AT_PLAYER:
        return value_of_text(*name ? name : title);
    case AT_ANSWER:
        return value_of_text(reckoning->answer);
    case AT_COMMAND:
        return value_of_text(title_of_command(reckoning));
    case AT_TURN:
        reckoning->has_read_others = true;
        return value_of_number(progress_of(table)->turn);
    case AT_COLUMN:
        return value_of_number(reckoning->cell.column);
    case AT_ROW:
        return value_of_number(reckoning->cell.row);
    case AT_SPOT:
        return value_of_text(reckoning->spot);
    default:
        return reckoning->piece == NO_PIECE ? (Value){.text = ""}
                                            : piece_value(reckoning, which, is_old);
    }
}
