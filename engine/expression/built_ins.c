/* The names that begin with @. */
#include "engine/expression/places.h"

Value value_of_seat(const Table *table, Seat seat)
{
    return seat == NO_SEAT
               ? EMPTY_VALUE
               : value_of_id(table->game->seats[seat].id, table->game->seats[seat].title);
}

Value value_of_zone(const Table *table, int zone)
{
    return value_of_id(plan_of(table, zone)->id, plan_of(table, zone)->title);
}

/* The cards of a hand that stands for a map lie on the board of the map beside it. */
static const Region *board_of_hand(const Table *table, const Map *hand)
{
    const Atlas *atlas = &table->game->atlas;
    for (const Map *map = atlas->maps; map < atlas->maps + atlas->map_count; map++)
        for (int i = 0; map->hand == hand && i < map->region_count; i++)
            if (map->regions[i].is_board && region_exists(table, &map->regions[i]))
                return &map->regions[i];
    return NULL;
}

static Value place_value(Context *context, BuiltIn which, Location where)
{
    const Table *table = context->table;
    const Region *region =
        which == AT_BOARD || which == AT_REGION ? region_at(table, where, which == AT_BOARD) : NULL;
    const Map *map = where.map && where.map->hand ? where.map->hand : where.map;
    bool is_in_hand =
        map && plan_of(table, where.zone)->kind == ZONE_HAND && !has_first_semantics(table);
    if (is_in_hand && which == AT_BOARD)
        region = board_of_hand(table, map);
    Point corner = where.map ? where.map->corner : (Point){0, 0};
    charge_effort(context, where.map && which != AT_MAP ? where.map->region_count / 8 : 0);
    switch (which) {
    case AT_MAP:
        return map ? value_of_id(map->id, map->title) : EMPTY_VALUE;
    case AT_PLACE:
        if (is_in_hand)
            return value_of_id(map->id, map->title);
        return where.zone < table->game->zone_count && zone_is_pile(table, where.zone)
                   ? value_of_zone(table, where.zone)
                   : place_at(context, where);
    case AT_X:
        return value_of_number(where.at.x - corner.x);
    case AT_Y:
        return value_of_number(where.at.y - corner.y);
    case AT_PILE:
        return zone_is_pile(table, where.zone) ? value_of_zone(table, where.zone) : EMPTY_VALUE;
    case AT_ZONE:
        return value_of_zone(table, where.zone);
    default:
        return region ? value_of_id(region->id, region->title) : EMPTY_VALUE;
    }
}

/* Where a piece was before it was hidden would tell which one it is. */
static Location old_location(Context *context, int index)
{
    const Table *table = context->table;
    const Piece *piece = piece_at(table, index);
    if (piece->follow != EVERYONE)
        depend_on_face(context, index);
    if (plan_of(table, piece->old_zone)->is_private)
        depend_on(context, zone_counters(table, piece->old_zone));
    return location_at(table, piece->old_zone, (Point){piece->old_x, piece->old_y});
}

static int count_together(Context *context, bool only_above)
{
    const Table *table = context->table;
    int count = 0, piece = context->focus.piece, zone = piece_at(table, piece)->zone;
    context->has_read_others = true;
    depend_on_presence(context, piece);
    charge_effort(context, zone_at(table, zone)->count / 8);
    FOR_PIECES_IN (other, table, zone) {
        count += lie_together(table, piece, other) &&
                 !(only_above && other != piece && is_watched(table, other));
        if (only_above && other == piece)
            break;
    }
    return count;
}

static Value kind_value(Context *context, BuiltIn which)
{
    Focus focus = context->focus;
    if (focus.kind == NONE) {
        focus.kind = piece_at(context->table, focus.piece)->kind;
        depend_on_name(context, focus.piece,
                       name_of_text(which == AT_SET ? "@set" : built_in_names[which]));
        note_luck(context);
    }
    const Kind *kind = &context->table->module->kinds[focus.kind];
    context->has_read_piece = true;
    return value_of_text(which == AT_ID ? kind->id : which == AT_SET ? kind->set : kind->title);
}

/* Of several seats that see it, the one that acts. */
static Seat hider_of(const Context *context, const Piece *piece)
{
    Audience seats = piece->cloak ? piece->cloak : piece->down ? piece->sight : NOBODY;
    if (context->seat != NO_SEAT && seats & audience_of(context->seat))
        return context->seat;
    for (Seat seat = 0; seat < context->table->seat_count; seat++)
        if (seats & audience_of(seat))
            return seat;
    return NO_SEAT;
}

int place_in_selection(const Play *play, int piece)
{
    const int *pieces = (const int *)play->selection.bytes;
    for (int i = 0; i < (int)(play->selection.size / sizeof *pieces); i++)
        if (pieces[i] == piece)
            return i;
    return NONE;
}

static bool is_selected(Context *context, int piece)
{
    context->has_read_selection = true;
    return piece == context->selected ||
           (context->play && place_in_selection(context->play, piece) != NONE);
}

/* Without a click, the piece's own place. */
static Value click_value(Context *context, BuiltIn which)
{
    const Play *play = context->play;
    if (!play || !play->has_click)
        return built_in_value(context, which, false);
    return place_value(context, which, location_at(context->table, SURFACE, play->click));
}

/* What it does as it enters a face-down pile, it does as the open piece that it was. */
static bool has_just_come_face_up(const Context *context, int index)
{
    const Table *table = context->table;
    if (!context->play || has_first_semantics(table) ||
        !zone_is_face_down(table, piece_at(table, index)->zone))
        return false;
    const Piece *before = record_before(table, PIECE_RECORDS, index);
    return before->sight == EVERYONE && !before->down && before->zone != BOX &&
           zone_has_places(table, before->zone);
}

static Value piece_value(Context *context, BuiltIn which, bool is_old)
{
    const Table *table = context->table;
    int index = context->focus.piece;
    const Piece *piece = piece_at(table, index);
    const Grid *grid = plan_of(table, piece->zone)->grid;
    context->has_read_piece |= which == AT_SERIAL;
    if (which == AT_SERIAL || which == AT_SIDE ||
        (which == AT_ANGLE && angle_audience(piece) != EVERYONE) ||
        (which == AT_MASKED && plan_of(table, piece->zone)->kind == ZONE_HAND))
        depend_on_face(context, index);
    depend_on_presence(context, index);
    switch (which) {
    case AT_SERIAL:
        return value_of_number(index + 1);
    case AT_DEPTH:
    case AT_STACK:
        return value_of_number(count_together(context, which == AT_DEPTH));
    case AT_ANGLE:
        return value_of_number(piece->angle);
    case AT_SIDE:
        return value_of_number(piece->side + 1);
    case AT_MASKED:
        return value_of_truth(is_masked(table, index) && !has_just_come_face_up(context, index));
    case AT_CLOAKED:
        return value_of_truth(piece->cloak);
    case AT_SELECTED:
        return value_of_truth(is_selected(context, index));
    case AT_HIDER:
        return value_of_seat(table, hider_of(context, piece));
    case AT_OWNER:
        return value_of_seat(table, plan_of(table, piece->zone)->kind == ZONE_HAND
                                        ? plan_of(table, piece->zone)->seat
                                        : owner_of(piece));
    default:
        if (which == AT_PLACE && !is_old && grid && !has_first_semantics(table))
            return value_of_text(
                arena_string(&context->arena, cell_name(grid, cell_of(piece)).text));
        return place_value(context, which,
                           is_old ? old_location(context, index) : location_of(table, index));
    }
}

/* What the menu calls the key that is being obeyed. */
static Value title_of_key(Context *context)
{
    int piece = context->focus.piece;
    const Traits *traits = traits_of(context->table, piece);
    charge_effort(context, traits->count / 16);
    context->has_read_piece = true;
    for (int i = traits->count - 1; i >= 0; i--) {
        const Trait *trait = traits->all[i];
        if (trait->kind == TRAIT_ON && trait->handler->entry && trait->keys[0] == context->key) {
            depend_on_trait(context, piece, trait);
            return value_of_text(text_for(context, trait->handler->entry));
        }
    }
    return EMPTY_VALUE;
}

static Value player_of(const Table *table, Seat seat)
{
    const char *name = seat == NO_SEAT ? "" : text_in_slot(table, SLOT_NAME + seat);
    return value_of_text(*name || seat == NO_SEAT ? name : table->game->seats[seat].title);
}

static Value latest_roll(Context *context)
{
    note_luck(context);
    if (context->play && !has_first_semantics(context->table))
        depend_on(context, context->play->roll_audience);
    return value_of_number(context->play ? context->play->rolled : 0);
}

static Value course_value(Context *context, BuiltIn which)
{
    const Table *table = context->table;
    const Phase *phase = phase_of(table);
    context->has_read_others = true;
    return which == AT_TURN     ? value_of_number(progress_of(table)->turn)
           : which == AT_ACTIVE ? value_of_seat(table, progress_of(table)->active)
           : phase              ? value_of_id(phase->id, phase->title)
                                : EMPTY_VALUE;
}

static bool reads_players(const Expression *expression)
{
    for (; expression; expression = expression->next)
        if ((expression->op == OP_BUILT_IN && expression->built_in == AT_PLAYERS) ||
            reads_players(expression->first))
            return true;
    return false;
}

static bool is_laid_out_by_players(const Game *game)
{
    for (int i = 0; i < game->zone_count; i++)
        if (reads_players(game->zones[i].when))
            return true;
    return false;
}

/* Which zones a table has must not change, and steps must agree with them. */
static int count_players(const Context *context)
{
    const Table *table = context->table;
    int seats = __builtin_popcount((unsigned)all_seats(table));
    if (!context->play || table->game->players == NONE)
        return seats;
    const Option *players = &table->game->options[table->game->players];
    int least = players->choice_count ? players->choices->value.number : players->min,
        present = __builtin_popcount((unsigned)seats_in_play(table));
    if (present == seats || is_laid_out_by_players(table->game))
        return seats;
    return present < least ? least : present;
}

Value built_in_value(Context *context, BuiltIn which, bool is_old)
{
    const Table *table = context->table;
    Focus focus = context->focus;
    switch (which) {
    case AT_ID:
    case AT_TITLE:
    case AT_SET:
        return focus.piece == NO_PIECE && focus.kind == NONE ? EMPTY_VALUE
                                                             : kind_value(context, which);
    case AT_SEAT:
        return value_of_seat(table, context->seat);
    case AT_SEAT_NUMBER:
        return value_of_number(context->seat + 1);
    case AT_PLAYERS:
        return value_of_number(count_players(context));
    case AT_COLUMN:
        return value_of_number(context->cell.column);
    case AT_ROW:
        return value_of_number(context->cell.row);
    case AT_SPOT:
        return context->spot;
    case AT_PLAYER:
        return player_of(table, context->seat);
    case AT_ANSWER:
        return context->answer_count ? look_up(context, OP_NAME, context->answers[0].name, NULL)
                                     : EMPTY_VALUE;
    case AT_COMMAND:
        return title_of_key(context);
    case AT_CLICK_X:
    case AT_CLICK_Y:
        return click_value(context, which == AT_CLICK_X ? AT_X : AT_Y);
    case AT_TURN:
    case AT_PHASE:
    case AT_ACTIVE:
        return course_value(context, which);
    case AT_BETWEEN_TURNS:
        return value_of_truth(context->play && context->play->between_turns);
    case AT_INDEX:
        return value_of_number(context->index);
    case AT_ROLLED:
        return latest_roll(context);
    case AT_NAMES:
        return value_of_text(context->names ? context->names : "");
    case AT_AMOUNT:
        return value_of_number(context->amount);
    default:
        if (context->location && which < AT_ID)
            return place_value(context, which,
                               is_old && context->old_location ? *context->old_location
                                                               : *context->location);
        return focus.piece == NO_PIECE ? EMPTY_VALUE : piece_value(context, which, is_old);
    }
}
