#include "engine/action/request.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool has_field(const Request *request, const char *name)
{
    const json_t *value = json_object_get(request->fields, name);
    return value && !json_is_null(value);
}

bool field_is_true(const Request *request, const char *name)
{
    return json_is_true(json_object_get(request->fields, name));
}

int field_number(Request *request, const char *name, int least, int most, int otherwise)
{
    if (!has_field(request, name))
        return otherwise;
    const json_t *value = json_object_get(request->fields, name);
    double number = round(json_number_value(value));
    if (json_is_number(value) && number >= least && number <= most)
        return (int)number;
    play_fail(request->play, WHY_NUMBER_FIELD, name, least, most);
    return otherwise;
}

static const char *field_string(Request *request, const char *name)
{
    const char *string = json_string_value(json_object_get(request->fields, name));
    if (!string)
        play_fail(request->play, WHY_TEXT_FIELD, name);
    return string ? string : "";
}

int field_word(Request *request, const char *name, const char *const *words)
{
    if (!has_field(request, name))
        return 0;
    const char *word = field_string(request, name);
    for (int i = 0; words[i]; i++)
        if (same(words[i], word))
            return i;
    play_fail(request->play, WHY_WORD_FIELD, name, word);
    return 0;
}

int field_zone(Request *request, const char *name)
{
    const char *id = field_string(request, name);
    int zone = find_zone(request->table, id);
    if (zone > BOX)
        return zone;
    play_fail(request->play, WHY_UNKNOWN_ZONE, id);
    return NONE;
}

int field_track(Request *request, const char *name)
{
    const Game *game = request->table->game;
    const char *id = field_string(request, name);
    for (int track = 0; track < game->track_count; track++)
        if (same(game->tracks[track].id, id) && track_exists(request->table, track))
            return track;
    play_fail(request->play, WHY_UNKNOWN_TRACK, id);
    return NONE;
}

Seat field_other_seat(Request *request, const char *name)
{
    const char *id = field_string(request, name);
    Seat seat = table_seat_named(request->table, id);
    if (seat != NO_SEAT && seat != request->seat)
        return seat;
    play_fail(request->play, WHY_UNKNOWN_SEAT, id);
    return NONE;
}

/* A handle that someone else follows gets the same answer as one that never was. */
static int piece_by_handle(Request *request, const json_t *handle)
{
    const Table *table = request->table;
    if (!json_is_integer(handle)) {
        play_fail(request->play, WHY_PIECE_FIELD);
        return NO_PIECE;
    }
    int piece = piece_with_handle(table, json_integer_value(handle), request->seat);
    if (piece == NO_PIECE)
        play_fail(request->play, WHY_PIECE_GONE);
    return piece;
}

bool may_handle(Request *request, int piece)
{
    Seat owner = piece == NO_PIECE ? NO_SEAT : owner_of(piece_at(request->table, piece));
    return owner == NO_SEAT || owner == request->seat ||
           play_fail(request->play, WHY_PIECE_OWNED, request->table->game->seats[owner].title);
}

int field_any_piece(Request *request, const char *name)
{
    return piece_by_handle(request, json_object_get(request->fields, name));
}

int field_piece(Request *request, const char *name)
{
    int piece = field_any_piece(request, name);
    return may_handle(request, piece) ? piece : NO_PIECE;
}

int32_t *field_pieces(Request *request, const char *name, int *count)
{
    enum {
        MAX_LISTED = 1000
    };
    const json_t *handles = json_object_get(request->fields, name);
    size_t size = json_array_size(handles);
    if (size == 0 || size > MAX_LISTED) {
        play_fail(request->play, WHY_PIECES_FIELD, name, MAX_LISTED);
        size = 0;
    }
    int32_t *pieces = allocate(size, sizeof *pieces);
    for (size_t i = 0; i < size && !request->play->failed; i++) {
        pieces[i] = piece_by_handle(request, json_array_get(handles, i));
        may_handle(request, pieces[i]);
        for (size_t j = 0; j < i; j++)
            if (pieces[j] == pieces[i])
                play_fail(request->play, WHY_PIECE_TWICE, name);
    }
    *count = request->play->failed ? 0 : (int)size;
    return pieces;
}

static bool forbid(Play *play, ZoneUse use, const char *title)
{
    switch (use) {
    case USE_TAKE:
        return play_fail(play, WHY_NO_TAKING, title);
    case USE_PUT:
        return play_fail(play, WHY_NO_PUTTING, title);
    case USE_LOOK:
        return play_fail(play, WHY_NO_LOOKING, title);
    case USE_SEARCH:
        return play_fail(play, WHY_NO_SEARCHING, title);
    case USE_SHUFFLE:
        return play_fail(play, WHY_NO_SHUFFLING, title);
    case USE_CUT:
        return play_fail(play, WHY_NO_CUTTING, title);
    default:
        return play_fail(play, WHY_NO_RESHUFFLING, title);
    }
}

bool may(Request *request, ZoneUse use, int zone)
{
    if (zone == NONE || request->play->failed)
        return false;
    const ZonePlan *plan = plan_of(request->table, zone);
    if (plan->kind == ZONE_HAND && use != USE_PUT &&
        !(hand_holders(request->table, plan) & audience_of(request->seat)))
        return play_fail(request->play, WHY_HAND_OF_ANOTHER);
    unsigned strangers = plan->strangers | (plan->is_private ? ~(unsigned)plan->privy : 0);
    if (strangers & audience_of(request->seat) && use != USE_PUT)
        return play_fail(request->play, WHY_ZONE_OWNED, plan->title);
    return !(plan->forbidden & 1U << use) || forbid(request->play, use, plan->title);
}

bool sees(const Request *request, int piece)
{
    return piece_at(request->table, piece)->sight & audience_of(request->seat);
}

bool is_line(const json_t *line, size_t most)
{
    const char *text = json_string_value(line);
    return text && strlen(text) == json_string_length(line) && is_one_line(text, most);
}
