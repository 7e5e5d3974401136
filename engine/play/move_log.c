#include "engine/play/move_log.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/play/handlers.h"
#include "engine/play/threads.h"

/* A move for which a map has a text of its own. */
typedef struct MapMove {
    int piece; /* NO_PIECE once it has been told */
    Location from, to;
} MapMove;

static bool is_on_map(const Table *table, int zone)
{
    return plan_of(table, zone)->map && plan_of(table, zone)->kind == ZONE_AREA;
}

static bool has_named_places(const Table *table, int zone)
{
    const Grid *grid = plan_of(table, zone)->grid;
    return is_on_map(table, zone) || (grid && grid->shape != GRID_PLANE);
}

static Location where_it_lies(const Table *table, const Piece *piece)
{
    return location_at(table, piece->zone, (Point){piece->x, piece->y});
}

static bool is_same(Location a, Location b)
{
    return a.zone == b.zone && a.at.x == b.at.x && a.at.y == b.at.y;
}

static const Expression *own_text(const Table *table, Location from, Location to)
{
    if (!is_on_map(table, to.zone) || (from.zone != BOX && !is_on_map(table, from.zone)))
        return NULL;
    return to.map->log.texts[from.zone == BOX       ? ARRIVAL_NEW
                             : from.zone == to.zone ? ARRIVAL_WITHIN
                                                    : ARRIVAL_FROM_MAP];
}

static bool is_empty(const Expression *text)
{
    return same(literal_text(text), "");
}

static void forget(LoggedPieces *logged)
{
    free(logged->pieces);
    *logged = NO_LOGGED_PIECES;
}

/* A place on a private map is named only in a line that stays on that map. */
static bool may_be_named(const Table *table, const Piece *piece, bool stays)
{
    return has_named_places(table, piece->zone) && !piece->cloak &&
           (stays || !is_veiled(table, piece));
}

static PlaceName name_of_place(const Table *table, const Piece *piece, bool stays)
{
    const Grid *grid = plan_of(table, piece->zone)->grid;
    Location where = where_it_lies(table, piece);
    PlaceName name = {""};
    if (!may_be_named(table, piece, stays))
        return name;
    if (!grid)
        return public_place_name(table, where.map, where.at);
    snprintf(name.text, sizeof name.text, "%s", cell_name(grid, cell_of(piece)).text);
    return name;
}

static void say_with_places(Play *play, const Piece *before, const Piece *now, End at,
                            LoggedPieces *logged)
{
    const Table *table = play->table;
    bool stays = before->zone == now->zone;
    Line line = line_of(SAY_MOVE, play->actor);
    line.from = before->zone;
    line.to = now->zone;
    Buffer text = {0};
    buffer_format(&text, "%s\n%s\n%s", at == END_TOP ? "" : end_names[at],
                  name_of_place(table, before, stays).text, name_of_place(table, now, stays).text);
    const Grid *grid = plan_of(table, now->zone)->grid;
    Point spot = grid ? cell_centre(grid, cell_of(now)) : (Point){now->x, now->y};
    say_pieces_at(play, line, logged, text.bytes, may_be_named(table, now, stays) ? &spot : NULL);
    buffer_free(&text);
}

bool log_move_on_map(Play *play, int piece, const Piece *before, Spot to, LoggedPieces *logged)
{
    const Table *table = play->table;
    Piece now = *piece_at(table, piece);
    if (has_first_semantics(table) || play->failed || now.cloak || before->cloak ||
        now.zone != to.zone || logged->count > 1 ||
        (!has_named_places(table, before->zone) && !has_named_places(table, now.zone)))
        return false;
    MapMove move = {piece, where_it_lies(table, before), where_it_lies(table, &now)};
    const Expression *text = own_text(table, move.from, move.to);
    bool stays = before->zone == now.zone, has_turned = before->down != now.down && stays;
    bool is_public = (before->sight == EVERYONE || before->zone == BOX) && now.sight == EVERYONE;
    bool is_idle =
        (is_same(move.from, move.to) && !plan_of(table, now.zone)->grid) ||
        (stays && (!text || move.to.map->log.needs_new_place) &&
         same(name_of_place(table, before, true).text, name_of_place(table, &now, true).text));
    if (!has_turned && (is_idle || (text && (is_public || is_empty(text))))) {
        if (!is_idle && !is_empty(text))
            buffer_add(&play->map_moves, &move, sizeof move);
        forget(logged);
        return true;
    }
    if (logged->count == 0)
        add_logged_piece(logged, piece, before->sight | now.sight);
    say_with_places(play, before, &now, has_named_places(table, now.zone) ? END_TOP : to.at,
                    logged);
    return true;
}

/* Tells the first move, and those of the others that went the same way. */
static void say_map_text(Play *play, MapMove *moves, size_t count)
{
    MapMove first = *moves;
    Context context = begin_steps(play, play->actor, first.piece);
    Buffer names = {0};
    for (MapMove *move = moves; move < moves + count; move++) {
        if (move->piece == NO_PIECE || !is_same(move->from, first.from) ||
            !is_same(move->to, first.to))
            continue;
        const Expression *name = first.to.map->log.name;
        context.focus = (Focus){move->piece, move->piece, NONE, first.piece};
        buffer_format(&names, "%s%s", context.amount++ ? ", " : "",
                      name ? text_for(&context, name)
                           : built_in_value(&context, AT_TITLE, false).text);
        move->piece = NO_PIECE;
    }
    context.focus = (Focus){first.piece, first.piece, NONE, first.piece};
    context.names = keep_text(&context, &names).text;
    context.location = &first.to;
    context.old_location = &first.from;
    const char *text = text_for(&context, own_text(play->table, first.from, first.to));
    if (*text)
        say_at(&context, line_of(SAY_TEXT, play->actor), text, first.to.at);
    finish_steps(&context);
}

void say_map_texts(Play *play)
{
    MapMove *moves = (MapMove *)play->map_moves.bytes;
    size_t count = play->map_moves.size / sizeof *moves;
    for (size_t i = 0; i < count; i++)
        if (moves[i].piece != NO_PIECE)
            say_map_text(play, moves + i, count - i);
    buffer_free(&play->map_moves);
}
