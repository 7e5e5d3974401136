#include "engine/play/questions.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"

/* The candidates for one question. */
typedef struct Candidates {
    Context *context;
    const Question *question;
    json_t *list;
    bool takes_all;
} Candidates;

static json_t *offer(const Candidates *candidates, Value value, const Expression *condition)
{
    Context *context = candidates->context;
    const Answer *answers = context->answers;
    int count = context->answer_count;
    context->answers = &(Answer){candidates->question->name, value, NO_PIECE, NULL};
    context->answer_count = 1;
    bool fits = candidates->takes_all || seems_true(context, condition, true);
    context->answers = answers;
    context->answer_count = count;
    if (!fits)
        return NULL;
    json_t *option = append_object(candidates->list);
    json_object_set_new(option, "id", json_string(value.text));
    json_object_set_new(option, "title", json_string(value.title ? value.title : value.text));
    return option;
}

static void offer_point(const Candidates *candidates, const Map *map, Value value, Point at)
{
    candidates->context->location = &(Location){map->zone, map, at};
    json_t *option = *value.text ? offer(candidates, value, candidates->question->where) : NULL;
    candidates->context->location = NULL;
    if (option) {
        put_int(option, "x", at.x);
        put_int(option, "y", at.y);
    }
}

static void offer_on_map(const Candidates *candidates, const Map *map)
{
    bool wants_spots = candidates->question->type == ASKS_PLACE;
    for (const Region *region = map->regions; region < map->regions + map->region_count; region++) {
        if (!region_exists(candidates->context->table, region))
            continue;
        if (!wants_spots && !region->is_board)
            offer_point(candidates, map, value_of_id(region->id, region->title),
                        middle_of(candidates->context->table, map, region));
        for (const NamedPoint *spot = region->spots;
             wants_spots && spot < region->spots + region->spot_count; spot++)
            offer_point(candidates, map, value_of_id(spot->id, spot->title),
                        (Point){map->corner.x + spot->at.x, map->corner.y + spot->at.y});
    }
}

static void offer_places(const Candidates *candidates)
{
    Context *context = candidates->context;
    const Atlas *atlas = &context->table->game->atlas;
    const char *only = text_for(context, candidates->question->map);
    for (const Map *map = atlas->maps; map < atlas->maps + atlas->map_count; map++)
        if ((!*only || same(map->id, only)) && zone_exists(context->table, map->zone))
            offer_on_map(candidates, map);
}

static bool qualifies(const Candidates *candidates, int piece)
{
    Context *context = candidates->context;
    Knowledge before = context->knowledge;
    context->knowledge = COMMON_KNOWLEDGE;
    bool fits = candidates->takes_all ||
                selects_piece(context, candidates->question->pieces, piece) ||
                !is_known_to(context, context->seat);
    context->knowledge = before;
    return fits;
}

static int compare_handles(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void offer_pieces(const Candidates *candidates, bool only_held)
{
    Context *context = candidates->context;
    const Table *table = context->table;
    Reference from = candidates->question->from;
    int zone = zone_meant(context, from), total = record_count(table, PIECE_RECORDS), count = 0;
    int32_t *handles = allocate((size_t)total, sizeof *handles);
    for (int index = 0; index < total; index++) {
        const Piece *piece = piece_at(table, index);
        if (piece->follow & audience_of(context->seat) && !zone_is_hidden(table, piece->zone) &&
            (from.how == REFERS_NOWHERE || piece->zone == zone) &&
            (!only_held || plan_of(table, piece->zone)->kind == ZONE_HAND) &&
            qualifies(candidates, index))
            handles[count++] = piece->handle;
    }
    qsort(handles, (size_t)count, sizeof *handles, compare_handles);
    for (int i = 0; i < count; i++)
        json_array_append_new(candidates->list, json_integer(handles[i]));
    free(handles);
}

static void list_candidates(const Candidates *candidates, bool is_ballot)
{
    Context *context = candidates->context;
    const Table *table = context->table;
    const Question *question = candidates->question;
    for (const QuestionOption *option = question->options;
         option < question->options + question->option_count; option++)
        offer(candidates, value_of_id(option->id, option->title), option->when);
    for (int i = 0, zone; i < question->zone_count; i++)
        if ((zone = zone_meant(context, question->zones[i])) != NONE)
            offer(candidates, value_of_zone(table, zone), question->where);
    for (Seat seat = 0; question->type == ASKS_SEAT && seat < table->seat_count; seat++)
        if (seats_in_play(table) & audience_of(seat))
            offer(candidates, value_of_seat(table, seat), question->where);
    for (char *rest = question->choices ? arena_string(&context->arena,
                                                       text_for_viewer(context, question->choices))
                                        : NULL;
         rest;)
        offer(candidates, value_of_text(strsep(&rest, "|")), NULL);
    if (question->type == ASKS_REGION || question->type == ASKS_PLACE)
        offer_places(candidates);
    if (question->type == ASKS_PIECE)
        offer_pieces(candidates, is_ballot);
}

/* A bound that the seat may not know is none. */
static int bound_of(Context *context, const Expression *bound, int otherwise)
{
    Knowledge before = context->knowledge;
    context->knowledge = COMMON_KNOWLEDGE;
    int number = number_or(context, bound, otherwise);
    bool is_known = is_known_to(context, context->seat);
    context->knowledge = before;
    return is_known ? number : otherwise;
}

json_t *describe_question(Context *context, const Question *question, bool is_ballot)
{
    enum {
        LARGEST = 999999999
    };
    json_t *json =
        json_pack("{ss ss}", "id", question->id, "type", question_type_names[question->type]);
    put_string(json, "title", text_for_viewer(context, question->title));
    put_string(json, "default",
               question->property
                   ? to_text(context, look_up(context, OP_PIECE_NAME,
                                              name_of_text(question->property), NULL))
                   : text_for_viewer(context, question->initial));
    put_flag(json, "optional", question->property);
    if (question->type == ASKS_NUMBER) {
        int min = bound_of(context, question->min, 0);
        int max = bound_of(context, question->max, LARGEST);
        put_int(json, "min", min);
        put_int(json, "max", is_ballot && max < min ? min : max);
        return json;
    }
    Candidates candidates = {context, question, json_array(), false};
    list_candidates(&candidates, is_ballot);
    candidates.takes_all = is_ballot && json_array_size(candidates.list) == 0;
    if (candidates.takes_all)
        list_candidates(&candidates, is_ballot);
    if (question->type != ASKS_TEXT || question->choices)
        json_object_set(json, question->type == ASKS_PIECE ? "pieces" : "options", candidates.list);
    json_decref(candidates.list);
    return json;
}

bool is_among_choices(const char *answer, const char *choices)
{
    for (size_t length;; choices += length + 1) {
        length = strcspn(choices, "|");
        if (length == strlen(answer) && starts_with(choices, answer))
            return true;
        if (!choices[length])
            return false;
    }
}

static Value value_given(Context *context, const json_t *given)
{
    json_int_t number = json_integer_value(given);
    return value_of_text(
        json_is_integer(given)
            ? arena_format(&context->arena, "%lld", number)
            : arena_string(&context->arena, json_is_string(given) ? json_string_value(given) : ""));
}

static const Location *location_of_option(Context *context, const json_t *option)
{
    const json_t *x = json_object_get(option, "x"), *y = json_object_get(option, "y");
    if (!x)
        return NULL;
    Location *location = arena_allocate(&context->arena, 1, sizeof *location);
    *location = location_at(context->table, SURFACE,
                            (Point){(int)json_integer_value(x), (int)json_integer_value(y)});
    location->zone = location->map ? location->map->zone : SURFACE;
    return location;
}

static bool is_offered(Context *context, const json_t *offered, const json_t *given, Answer *answer)
{
    const json_t *options = json_object_get(offered, "options"),
                 *pieces = json_object_get(offered, "pieces"),
                 *min = json_object_get(offered, "min");
    Value *value = &answer->value;
    for (size_t i = 0; i < json_array_size(options); i++) {
        const json_t *option = json_array_get(options, i);
        if (!same(json_string_value(json_object_get(option, "id")), value->text))
            continue;
        value->title =
            arena_string(&context->arena, json_string_value(json_object_get(option, "title")));
        answer->location =
            answer->location ? answer->location : location_of_option(context, option);
    }
    for (size_t i = 0; i < json_array_size(pieces); i++)
        if (json_equal(json_array_get(pieces, i), given)) {
            answer->piece =
                piece_with_handle(context->table, json_integer_value(given), context->seat);
            const Kind *kind = kind_of(context->table, answer->piece);
            *value = value_of_id(kind->id, kind->title);
        }
    if (min)
        return value->is_number && value->number >= json_integer_value(min) &&
               value->number <= json_integer_value(json_object_get(offered, "max"));
    return options || pieces ? value->title != NULL : is_one_line(value->text, VARIABLE_SIZE);
}

bool read_answer(Context *context, const Question *question, bool is_ballot, const json_t *given,
                 Answer *answer)
{
    /* A context of its own, so that asking draws no chance and leaves no trace. */
    Context asking =
        context_for(context->table, context->seat, context->focus.piece, context->seat);
    asking.here = context->here;
    asking.effort = context->effort;
    asking.selected = context->focus.piece;
    json_t *offered = describe_question(&asking, question, is_ballot);
    context_free(&asking);
    *answer = (Answer){question->name, value_given(context, given), NO_PIECE, NULL};
    bool fits = is_offered(context, offered, given, answer);
    if (!fits && question->type == ASKS_NUMBER)
        play_fail(context->play, WHY_ANSWER_RANGE,
                  (int)json_integer_value(json_object_get(offered, "min")),
                  (int)json_integer_value(json_object_get(offered, "max")));
    else if (!fits)
        play_fail(context->play, WHY_ANSWER_NOT_OFFERED, question->id);
    json_decref(offered);
    return fits;
}

bool read_answers(Context *context, const Handler *handler, const json_t *action)
{
    const json_t *first = json_object_get(action, "answer"),
                 *by_id = json_object_get(action, "answers");
    int count = handler ? handler->question_count : 0;
    Answer *answers = arena_allocate(&context->arena, (size_t)count + 1, sizeof *answers);
    answers[0] = (Answer){.value = value_given(context, first), .piece = NO_PIECE};
    for (int i = 0; i < count && !has_first_semantics(context->table); i++) {
        const Question *question = &handler->questions[i];
        const json_t *given = json_object_get(by_id, question->id);
        given = given || i > 0 ? given : first;
        answers[i] = (Answer){question->name, EMPTY_VALUE, NO_PIECE, NULL};
        if (question->property && !given) /* It stays as it is. */
            continue;
        if (!read_answer(context, question, false, given, &answers[i]))
            return false;
        if (question->property && context->focus.piece != NO_PIECE)
            set_own(context->play, context->focus.piece, name_of_text(question->property),
                    answers[i].value.text);
    }
    context->answers = answers;
    context->answer_count = count > 0 ? count : 1;
    return true;
}
