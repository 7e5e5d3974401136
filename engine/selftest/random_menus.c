/* The part of a random player that opens menus and answers questions. */
#include <stdlib.h>

#include "engine/selftest/random_player.h"

static json_t *any_item(Dice *dice, const json_t *list)
{
    return json_array_get(list, (size_t)roll_below(dice, (int)json_array_size(list)));
}

const char *any_key(Dice *dice, const json_t *object)
{
    int left = roll_below(dice, (int)json_object_size(object));
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value)
        if (left-- == 0)
            return key;
    return "0";
}

static json_t *any_text(Dice *dice)
{
    static const char *const texts[] = {"0", "2", "5", "-3", "12", "a:b", "Żółw", ""};
    return json_string(texts[roll_below(dice, COUNT_OF(texts))]);
}

static json_t *any_answer(Dice *dice, const json_t *question)
{
    const json_t *min = at_path(question, "min"), *pieces = at_path(question, "pieces"),
                 *options = at_path(question, "options");
    json_int_t span = json_integer_value(at_path(question, "max")) - json_integer_value(min);
    if (min)
        return json_integer(json_integer_value(min) + roll_below(dice, span < 0   ? 1
                                                                       : span > 9 ? 10
                                                                                  : (int)span + 1));
    if (!pieces && !options)
        return any_text(dice);
    json_t *choice =
        pieces ? any_item(dice, pieces) : json_object_get(any_item(dice, options), "id");
    return choice ? json_incref(choice) : json_null();
}

/* Takes over the action and the menu. NULL when that is empty. */
static json_t *with_any_entry(Dice *dice, json_t *action, const char *field, json_t *menu)
{
    const json_t *entry = any_item(dice, at_path(menu, "entries"));
    json_t *choice = any_item(dice, at_path(entry, "choices")), *question;
    json_t *answers = json_object(), *handles = json_array();
    size_t i;
    json_array_foreach (json_object_get(entry, "questions"), i, question) {
        json_t *id = json_object_get(question, "id");
        json_object_set_new(answers, json_string_value(id), any_answer(dice, question));
        json_array_append(handles, at_path(question, "pieces") ? id : NULL);
    }
    json_object_set(action, field, json_object_get(entry, "key"));
    json_object_set(action, "answers", json_object_size(answers) ? answers : NULL);
    json_object_set(action, HANDLE_ANSWERS, json_array_size(handles) ? handles : NULL);
    if (at_path(entry, "ask"))
        json_object_set_new(action, "answer", choice ? json_incref(choice) : any_text(dice));
    if (!entry)
        json_decref(action);
    json_decref(answers);
    json_decref(handles);
    json_decref(menu);
    return entry ? action : NULL;
}

json_t *random_menu_action(Dice *dice, const TestTable *test, Seat seat)
{
    const json_t *view = test->views[seat], *question = at_path(view, "question");
    if (json_is_object(question) && roll_below(dice, at_path(question, "answer") ? 8 : 2) == 0)
        return json_pack("{ss so}", "action", "choose",
                         at_path(question, "pieces") ? "piece" : "answer",
                         any_answer(dice, question));
    int whim = roll_below(dice, 12);
    json_int_t handle = strtoll(any_key(dice, at_path(view, "pieces")), NULL, 10);
    const char *zone = any_key(dice, at_path(view, "zones"));
    const char *command = json_string_value(any_item(dice, at_path(view, "commands")));
    if (whim >= 8 && command)
        return with_any_entry(
            dice, json_pack("{ss sI ss}", "action", "command", "piece", handle, "zone", zone),
            "command", view_command(test->table, seat, command, handle, zone));
    handle = whim > 2 ? handle : 0;
    return with_any_entry(
        dice, json_pack("{ss so*}", "action", "use", "piece", handle ? json_integer(handle) : NULL),
        "key", view_menu(test->table, seat, handle, whim == 0 ? zone : NULL));
}

json_t *random_turn(Dice *dice, const json_t *layout, const TestTable *test, Seat seat)
{
    const Game *game = test->table->game;
    bool has_menus = test->table->module->has_traits || game->ballot_count > 0;
    FOR_HANDLERS (command, game->on[ON_COMMAND])
        has_menus |= command->question_count > 0;
    json_t *action = has_menus && !is_refereed(game) && roll_below(dice, 5) < 2
                         ? random_menu_action(dice, test, seat)
                         : NULL;
    return action ? action : random_action(dice, layout, test->views[seat]);
}
