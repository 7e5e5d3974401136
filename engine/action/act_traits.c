/* The module's commands and menus, the palette and threads. */
#include "engine/action/request.h"
#include "engine/base/words.h"
#include "engine/play/menus.h"
#include "engine/play/move_log.h"
#include "engine/play/threads.h"

void act_command(Request *request)
{
    const Table *table = request->table;
    const char *id = json_string_value(json_object_get(request->fields, "command"));
    const Handler *command = handler_called(table->game->on[ON_COMMAND], id);
    if (!command) {
        play_fail(request->play, WHY_UNKNOWN_COMMAND, id ? id : "");
        return;
    }
    if (!is_offered_to(table, request->seat, command->when))
        play_fail(request->play, WHY_COMMAND_NOT_NOW, command->title);
    int zone = command->target == FOR_ZONE ? field_zone(request, "zone") : NONE;
    int piece = command->target == FOR_PIECE ? field_any_piece(request, "piece") : NO_PIECE;
    if (!request->play->failed && !command_applies(table, command, request->seat, piece, zone))
        play_fail(request->play, WHY_COMMAND_NOT_FOR_THAT, command->title);
    if (!request->play->failed)
        run_command(request->play, command, piece, zone, request->fields);
}

/* A piece that has gone since it was selected is no reason to refuse. */
static void read_aim(Request *request, int piece)
{
    Play *play = request->play;
    const json_t *selected = json_object_get(request->fields, "selected");
    select_piece(play, piece);
    for (size_t i = 0; i < json_array_size(selected) && i < MAX_BATCH && play_spend(play, 1); i++)
        select_piece(play, piece_with_handle(request->table,
                                             json_integer_value(json_array_get(selected, i)),
                                             request->seat));
    play->has_click = has_field(request, "x") && has_field(request, "y");
    play->click = (Point){field_number(request, "x", -MAX_COORDINATE, MAX_COORDINATE, 0),
                          field_number(request, "y", -MAX_COORDINATE, MAX_COORDINATE, 0)};
}

void act_use(Request *request)
{
    const json_t *key = json_object_get(request->fields, "key"),
                 *answer = json_object_get(request->fields, "answer");
    int piece = has_field(request, "piece") ? field_any_piece(request, "piece") : NO_PIECE;
    json_t *words = json_is_integer(answer) ? json_sprintf("%d", (int)json_integer_value(answer))
                    : has_field(request, "answer") ? json_deep_copy(answer)
                                                   : json_string("");
    if (!json_is_string(key) || !is_line(words, VARIABLE_SIZE))
        play_fail(request->play, WHY_KEY_FIELD);
    if (piece != NO_PIECE && !sees(request, piece))
        play_fail(request->play, WHY_PIECE_UNSEEN);
    read_aim(request, piece);
    if (!request->play->failed)
        use_key(request->play, request->seat, piece, json_string_value(key), request->fields);
    json_decref(words);
}

void act_make(Request *request)
{
    const Module *module = request->table->module;
    const char *id = json_string_value(json_object_get(request->fields, "kind"));
    int kind = kind_called(module, id);
    if (kind == NONE || !module->kinds[kind].traits || !module->kinds[kind].traits->is_in_palette) {
        play_fail(request->play, WHY_NOT_IN_PALETTE, id ? id : "");
        return;
    }
    Spot to = field_spot(request);
    int piece = may(request, USE_PUT, to.zone) ? take_from_box(request->play, kind) : NO_PIECE;
    if (piece == NO_PIECE) {
        if (module->kinds[kind].endless)
            play_fail(request->play, WHY_TOO_MANY_PIECES, MAX_PIECES);
        play_fail(request->play, WHY_SUPPLY_EMPTY);
        return;
    }
    LoggedPieces logged = NO_LOGGED_PIECES;
    move_piece(request->play, piece, to, 0, &logged);
    if (!log_move_on_map(request->play, piece, &(Piece){.zone = BOX}, to, &logged))
        say_moved(request->play, request->seat, BOX, to, &logged);
}

/* Whether a card of which there are few is still in the box may be a secret. */
static bool is_loadable(const Kind *kind)
{
    return kind->endless && (kind->shape == SHAPE_CARD || kind->back != NONE);
}

void act_load(Request *request)
{
    const Module *module = request->table->module;
    const json_t *ids = json_object_get(request->fields, "kinds");
    Spot to = {.zone = field_zone(request, "zone")};
    if (!may(request, USE_PUT, to.zone))
        return;
    const ZonePlan *plan = plan_of(request->table, to.zone);
    if (!plan->loads)
        play_fail(request->play, WHY_TAKES_NO_LIST, plan->title);
    if (json_array_size(ids) == 0 || json_array_size(ids) > MAX_BATCH)
        play_fail(request->play, WHY_LIST_LENGTH, MAX_BATCH);
    for (size_t i = json_array_size(ids); i > 0 && !request->play->failed; i--) {
        const char *id = json_string_value(json_array_get(ids, i - 1));
        int kind = kind_called(module, id);
        int piece = kind != NONE && is_loadable(&module->kinds[kind])
                        ? take_from_box(request->play, kind)
                        : NO_PIECE;
        if (piece == NO_PIECE)
            play_fail(request->play, WHY_NOT_LOADABLE, id ? id : "");
        else if (admits(request, piece, to.zone))
            move_piece(request->play, piece, to, 0, NULL);
        else
            play_fail(request->play, WHY_NOT_LOADABLE, id);
    }
    Line line = line_of(SAY_LOAD, request->seat);
    line.to = to.zone;
    line.count = (int)json_array_size(ids);
    line.audience = audience_for_zone(request->table, to.zone);
    say(request->play, line, NULL);
}

static Point field_point(Request *request, const char *x, const char *y)
{
    if (!has_field(request, x) || !has_field(request, y))
        play_fail(request->play, WHY_NUMBER_FIELD, has_field(request, x) ? y : x, -MAX_COORDINATE,
                  MAX_COORDINATE);
    return (Point){field_number(request, x, -MAX_COORDINATE, MAX_COORDINATE, 0),
                   field_number(request, y, -MAX_COORDINATE, MAX_COORDINATE, 0)};
}

void act_measure(Request *request)
{
    const Table *table = request->table;
    const char *id = json_string_value(json_object_get(request->fields, "thread"));
    const Thread *thread = thread_called(&table->game->atlas.tools, id);
    if (!thread || !(audience_for_zone(table, thread->map->zone) & audience_of(request->seat))) {
        play_fail(request->play, WHY_UNKNOWN_THREAD, id ? id : "");
        return;
    }
    Point from = field_point(request, "x", "y"), to = field_point(request, "x2", "y2");
    if (!request->play->failed)
        report_measure(request->play, thread, measure_with(table, thread, from, to));
}

void guard_secrets_of_others(Request *request)
{
    const Table *table = request->table;
    const Trail *trail = &table->trail;
    for (const SavedRecord *saved = trail->saved; saved < trail->saved + trail->count; saved++) {
        if (saved->type != PIECE_RECORDS)
            continue;
        const Piece *before = (const Piece *)(trail->words + saved->copy),
                    *after = piece_at(table, saved->index);
        const ZonePlan *from = plan_of(table, before->zone), *to = plan_of(table, after->zone);
        bool is_anothers =
            from->map && before->sight != NOBODY && !(before->sight & audience_of(request->seat));
        if (is_anothers && (after->sight != before->sight || !to->map))
            play_fail(request->play, WHY_PIECE_MASKED);
    }
}
