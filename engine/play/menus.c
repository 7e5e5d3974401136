#include "engine/play/menus.h"

#include <string.h>

#include "engine/base/json.h"
#include "engine/play/handlers.h"
#include "engine/play/questions.h"

enum {
    EFFORT_OF_MENU = 2000000
};

/* `handler` is NULL for a hotspot. */
static bool is_for_seat(const Table *table, Seat seat, int piece, const Handler *handler)
{
    Seat owner = piece == NO_PIECE ? NO_SEAT : owner_of(piece_at(table, piece));
    const ZonePlan *plan = piece == NO_PIECE ? NULL : plan_of(table, piece_at(table, piece)->zone);
    if (plan && plan->map && plan->strangers & audience_of(seat))
        return false;
    return owner == NO_SEAT || owner == seat || (handler && handler->is_for_anyone);
}

static bool asks_one_text(const Handler *handler)
{
    return handler && handler->question_count == 1 && handler->questions->type == ASKS_TEXT &&
           !handler->questions->property && !handler->form_columns;
}

static void put_text_question(Context *context, json_t *entry, const Question *question)
{
    put_string(entry, "ask", text_for_viewer(context, question->title));
    put_string(entry, "answer", text_for_viewer(context, question->initial));
    json_t *choices = json_array();
    for (char *rest = question->choices ? arena_string(&context->arena,
                                                       text_for_viewer(context, question->choices))
                                        : NULL;
         rest;)
        json_array_append_new(choices, json_string(strsep(&rest, "|")));
    put_filled(entry, "choices", choices);
}

static void put_questions(Context *context, json_t *entry, const Handler *handler)
{
    json_t *questions = json_array();
    for (int i = 0; i < handler->question_count; i++)
        json_array_append_new(questions, describe_question(context, &handler->questions[i], false));
    put_filled(entry, "questions", questions);
    put_nonzero(entry, "form", handler->form_columns);
}

static void add_entry(Context *context, json_t *entries, const Traits *traits, int index)
{
    const Handler *handler = traits->all[index]->handler;
    int stop = restriction_of(context, traits, handler->keys[0]);
    const char *title = text_for_viewer(context, handler->entry);
    if (!*title || (stop < index && traits->all[stop]->hides))
        return;
    json_t *entry = append_object(entries);
    json_object_set_new(entry, "key", json_string(handler->id));
    put_string(entry, "title", title);
    put_string(entry, "shortcut", handler->shortcut);
    put_string(entry, "menu", handler->menu);
    put_flag(entry, "disabled", stop < index || !seems_true(context, handler->when, true));
    put_string(entry, "confirm", handler->confirm);
    if (asks_one_text(handler))
        put_text_question(context, entry, handler->questions);
    else
        put_questions(context, entry, handler);
}

static Context menu_context(const Table *table, Seat seat, int piece, int zone)
{
    Context context = context_for(table, seat, piece, seat);
    context.here = piece == NO_PIECE ? zone : piece_at(table, piece)->zone;
    context.effort = EFFORT_OF_MENU;
    context.selected = piece;
    return context;
}

json_t *menu_for(const Table *table, Seat seat, int piece, int zone)
{
    Context context = menu_context(table, seat, piece, zone);
    const Traits *traits = traits_of(table, piece);
    json_t *entries = json_array();
    size_t after_line = 0;
    for (int i = 0; i < traits->count; i++) {
        const Trait *trait = traits->all[i];
        if (trait->kind == TRAIT_DIVIDER)
            after_line = json_array_size(entries);
        if (trait->kind == TRAIT_ON && trait->handler->entry && trait->handler->zone == zone &&
            is_for_seat(table, seat, piece, trait->handler))
            add_entry(&context, entries, traits, i);
        if (after_line > 0 && after_line < json_array_size(entries))
            put_flag(json_array_get(entries, after_line), "divided", true);
    }
    context_free(&context);
    return entries;
}

/* Keys that no menu or hotspot offers are the module's own business. */
static const Trait *find_offer(Context *context, const char *key, bool has_lone_answer)
{
    const Table *table = context->table;
    const Traits *traits = traits_of(table, context->focus.piece);
    for (int i = 0, count = restriction_of(context, traits, name_of_text(key)); i < count; i++) {
        const Trait *trait = traits->all[i];
        const Handler *handler = trait->handler;
        if ((trait->kind == TRAIT_HOTSPOT || (handler && handler->entry)) && same(trait->id, key) &&
            is_for_seat(table, context->seat, context->focus.piece, handler) &&
            seems_true(context, handler ? handler->when : trait->when, handler) &&
            audience_for_zone(table, handler ? handler->zone : NONE) & audience_of(context->seat) &&
            !(has_lone_answer && asks_one_text(handler) && handler->questions->choices &&
              !is_among_choices(context->answers->value.text,
                                text_for_viewer(context, handler->questions->choices))))
            return trait;
    }
    return NULL;
}

static void obey(Context *context, const Handler *offer, const char *key)
{
    const Table *table = context->table;
    int piece = context->focus.piece;
    const char *title = text_for(context, offer ? offer->entry : NULL);
    bool is_public = piece == NO_PIECE || piece_at(table, piece)->sight == EVERYONE;
    Line line = line_of(SAY_COMMAND, context->seat);
    line.audience = audience_for_zone(table, offer ? offer->zone : NONE);
    if (audience_now(context) != EVERYONE && !has_first_semantics(table))
        line.audience = (line.audience & audience_now(context)) | HUSHED;
    context->knowledge = COMMON_KNOWLEDGE;
    Location where = location_of(table, piece);
    int32_t about[] = {piece == NO_PIECE ? 0 : piece_at(table, piece)->kind, where.at.x,
                       where.at.y};
    line.card_count = where.map && !has_first_semantics(table);
    send_key(context, piece, name_of_text(key));
    if (is_public && *title && !context->has_spoken &&
        (piece == NO_PIECE || !piece_at(table, piece)->cloak))
        emit(context->play, (Event){.kind = EVENT_SAY,
                                    .say = line,
                                    .list = about,
                                    .list_count = line.card_count ? COUNT_OF(about) : 0,
                                    .text = title});
}

void use_key(Play *play, Seat seat, int piece, const char *key, const json_t *action)
{
    const Table *table = play->table;
    Context context = begin_keys(play, seat, piece);
    context.here = piece == NO_PIECE ? NONE : piece_at(table, piece)->zone;
    read_answers(&context, NULL, action);
    context.viewer = context_for(table, seat, piece, seat).viewer;
    const Trait *offer = find_offer(&context, key, !json_object_get(action, "answers"));
    context.viewer = NOBODY;
    context.knowledge = COMMON_KNOWLEDGE;
    if (offer && offer->handler && piece == NO_PIECE)
        context.here = offer->handler->zone;
    if (!offer)
        play_fail(play, WHY_NOT_NOW);
    else if (read_answers(&context, offer->handler, action))
        obey(&context, offer->handler, key);
    finish_keys(&context);
}

bool is_offered_to(const Table *table, Seat seat, const Expression *condition)
{
    if (seat == NO_SEAT || table_status(table) != STATUS_PLAYING)
        return false;
    if (!condition)
        return true;
    Context context = context_for(table, seat, NO_PIECE, seat);
    bool is_offered = is_true(&context, condition) || !is_known_to(&context, seat);
    context_free(&context);
    return is_offered;
}

bool command_applies(const Table *table, const Handler *command, Seat seat, int piece, int zone)
{
    if (command->target == FOR_TABLE)
        return true;
    if (command->target == FOR_PIECE ? piece == NO_PIECE : zone == NONE)
        return false;
    Context context = menu_context(table, seat, piece, zone);
    /* Taking a card out of a deck by a step would get round the deck's handlers. */
    bool applies = command->zone_count == 0 &&
                   !(command->target == FOR_PIECE && zone_is_hidden(table, context.here));
    for (int i = 0; i < command->zone_count; i++)
        applies |= context.here == zone_meant(&context, command->zones[i]);
    if (command->target == FOR_PIECE && command->pieces)
        applies = applies && piece_at(table, piece)->sight & audience_of(seat) &&
                  selects_kind(&context, command->pieces, piece_at(table, piece)->kind, NO_PIECE);
    context_free(&context);
    return applies && is_for_seat(table, seat, piece, command);
}

json_t *command_entry(const Table *table, const Handler *command, Seat seat, int piece, int zone)
{
    Context context = menu_context(table, seat, piece, zone);
    json_t *entry = json_pack("{ss ss}", "key", command->id, "title", command->title);
    put_questions(&context, entry, command);
    context_free(&context);
    return entry;
}

/* That a command for some cards was used tells something of a hidden one. */
void run_command(Play *play, const Handler *command, int piece, int zone, const json_t *action)
{
    const Table *table = play->table;
    Context context = begin_steps(play, play->actor, piece);
    context.here = piece == NO_PIECE ? zone : piece_at(table, piece)->zone;
    if (!has_first_semantics(table) && piece != NO_PIECE) {
        depend_on_presence(&context, piece);
        selects_piece(&context, command->pieces, piece);
    } else if (!has_first_semantics(table) && zone != NONE) {
        depend_on(&context, zone_counters(table, zone));
    }
    if (read_answers(&context, command, action)) {
        say_as_known(&context, line_of(SAY_COMMAND, play->actor), command->title);
        run_handler(&context, command);
    }
    finish_steps(&context);
}
