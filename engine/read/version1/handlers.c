/* The elements of format 1 that are handlers. */
#include "engine/play/steps.h"
#include "engine/read/version1/version1.h"

static const struct {
    const char *parent, *element;
    Trigger trigger;
    bool is_single;
} elements[] = {
    {"deck", "prepare", ON_PREPARE, false},      {"deck", "on-draw", ON_DRAW, false},
    {"deck", "on-empty", ON_EMPTY, true},        {"deck", "on-end", ON_DECK_END, true},
    {"game", "setup", ON_SETUP, true},           {"game", "scenario", ON_SCENARIO, false},
    {"game", "command", ON_COMMAND, false},      {"turn", "on-end", ON_TURN_END, true},
    {"turn", "between", ON_BETWEEN_TURNS, true}, {"turn", "typical", ON_TYPICAL_TURN, true},
};

static const Expression *constant(Reader *reader, const char *text)
{
    Expression *literal = NEW(reader, Expression, 1);
    *literal =
        (Expression){OP_LITERAL, .is_free = true, .literal = value_of_text(text ? text : "")};
    return literal;
}

static const Expression *constant_in(Reader *reader, const xmlNode *node, const char *name)
{
    const char *text = read_verbatim(reader, node, name);
    return text ? constant(reader, text) : NULL;
}

static Step free_step(const xmlNode *node, const char *name)
{
    return (Step){step_kind_named(name), xmlGetLineNo(node), .piece = NONE, .is_free = true};
}

static int read_settings(Reader *reader, const xmlNode *parent, Holder of, Step *steps)
{
    int count = 0;
    FOR_CHILDREN (child, parent) {
        if (!is_element(child, "property"))
            continue;
        Step *set = &steps[count++];
        *set = free_step(child, "set");
        set->name = constant(reader, read_verbatim(reader, child, "name"));
        set->value = constant(reader, read_verbatim(reader, child, "value"));
        set->in = of == HOLDER_SHARED ? constant_in(reader, child, "in") : NULL;
        set->of = of;
        note_setting(reader, set);
    }
    return count;
}

static const Expression *read_holder(Reader *reader, const xmlNode *node, const char *name)
{
    const char *ids = read_string(reader, node, name, NULL);
    int count;
    const char **seats = read_list(reader, node, name, &count);
    bool has_seat = false;
    for (int i = 0; i < count; i++)
        has_seat |= read_seat(reader, node, seats[i]) != NONE;
    return !ids ? NULL : constant(reader, has_seat ? ids : "");
}

static Step read_put(Reader *reader, const xmlNode *node)
{
    const Atlas *atlas = &reader->game->atlas;
    const Map *map = atlas->maps;
    while (map < atlas->maps + atlas->map_count &&
           !same(map->id, read_string(reader, node, "to", "")))
        map++;
    Step put = free_step(node, "place"), *settings = NEW(reader, Step, count_children(node, NULL));
    put.piece = read_kind(reader, node);
    put.to = (Reference){REFERS_TO_ONE, .index = map < atlas->maps + atlas->map_count
                                                     ? map->zone
                                                     : read_common_zone(reader, node, "to")};
    if (read_string(reader, node, "x", NULL)) {
        put.x = constant(reader, read_string(reader, node, "x", NULL));
        put.y = constant(reader, read_string(reader, node, "y", "0"));
    }
    put.angle = constant(reader, read_string(reader, node, "angle", "0"));
    put.facing = FACING_UP;
    put.masked = read_holder(reader, node, "masked");
    put.cloaked = read_holder(reader, node, "cloaked");
    put.body = (Steps){settings, read_settings(reader, node, HOLDER_PIECE, settings)};
    return put;
}

/* Whatever the order of its children: clearing, properties, pieces, and then effects. */
static Steps read_scenario(Reader *reader, const xmlNode *node)
{
    Step *steps = NEW(reader, Step, count_children(node, NULL) + 1);
    int count = 0;
    if (read_flag(reader, node, "clear"))
        steps[count++] = free_step(node, "clear");
    count += read_settings(reader, node, HOLDER_SHARED, steps + count);
    FOR_CHILDREN (child, node)
        if (is_element(child, "put"))
            steps[count++] = read_put(reader, child);
    reader->in_effects = true;
    FOR_CHILDREN (child, node)
        if (is_element(child, "flip"))
            read_step(reader, child, &steps[count++]);
    reader->in_effects = false;
    return (Steps){steps, count};
}

void read_first_handler(Reader *reader, const xmlNode *node, int zone, int instances)
{
    size_t i = 0;
    while (i < COUNT_OF(elements) &&
           !(is_element(node, elements[i].element) && is_element(node->parent, elements[i].parent)))
        i++;
    if (i == COUNT_OF(elements))
        return;
    if (elements[i].is_single && find_child(node->parent, name_of(node)) != node)
        fault(reader, node, "<%s> may have only one <%s>", name_of(node->parent), name_of(node));
    if (elements[i].trigger != ON_SCENARIO) {
        add_handler_to(reader, node, read_handler(reader, node, elements[i].trigger), zone,
                       instances);
        return;
    }
    Handler *scenario = new_handler(reader, node, ON_SCENARIO);
    scenario->when = read_condition(reader, node, "when", 0);
    scenario->steps = read_scenario(reader, node);
    add_handler_to(reader, node, scenario, NONE, 0);
}

void read_first_signals(Reader *reader, const xmlNode *node, ZonePlan *zone)
{
    for (Trigger trigger = ON_PUT; trigger <= ON_LAST; trigger++) {
        Name key = read_key(reader, node, trigger == ON_PUT ? "on-put" : "on-last");
        if (!key)
            continue;
        Handler *handler = new_handler(reader, node, trigger);
        Name *keys = NEW(reader, Name, 2);
        *keys = key;
        handler->keys = keys;
        add_handler(reader, &zone->on[trigger], handler);
    }
}

void read_first_question(Reader *reader, const xmlNode *node, Handler *handler)
{
    Question question = {.id = "answer",
                         .title = read_sentence(reader, node, "ask", ~0),
                         .initial = read_sentence(reader, node, "answer", ~0),
                         .choices = read_sentence(reader, node, "choices", ~0)};
    if (!question.title && !question.initial && !question.choices)
        return;
    Question *kept = NEW(reader, Question, 1);
    *kept = question;
    handler->questions = kept;
    handler->question_count = 1;
}

void keep_first_decks(Reader *reader, const xmlNode *game)
{
    FOR_CHILDREN (node, game) {
        Reference first = is_element(node, "deck") && read_flag(reader, node, "each-seat")
                              ? zone_reference(reader->game, read_string(reader, node, "id", ""))
                              : (Reference){0};
        for (int seat = 1; first.how == REFERS_TO_OWN && seat < reader->game->seat_count; seat++) {
            ZonePlan *plan = &reader->game->zones[first.index + seat],
                     *old = NEW(reader, ZonePlan, 1);
            if (!plan->deck)
                break;
            *old = *plan;
            old->deck = NEW(reader, Deck, 1);
            old->deck->prepared_by_step = plan->deck->prepared_by_step;
            old->forbidden = read_forbidden(reader, node);
            for (Trigger trigger = ON_PREPARE; trigger <= ON_DECK_END; trigger++)
                old->on[trigger] = (Handlers){0};
            plan->first_plan = old;
        }
    }
}
