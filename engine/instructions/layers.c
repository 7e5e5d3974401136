/* How a piece comes to show a layer, so that its labels and other layers are those that go with it.
 * The values tried are those that the layer's condition names, and their neighbours. */
#include <limits.h>
#include <stdio.h>

#include "engine/instructions/inventory.h"
#include "engine/play/handlers.h"
#include "engine/table/event.h"

enum {
    MAX_FOUND = 16,
    MAX_FORMULAS = 8
};

typedef struct Mentions {
    const Trait *variables[MAX_FOUND];
    Value values[MAX_FOUND];
    int variable_count, value_count, formula_count;
} Mentions;

static void add_value(Mentions *found, Value value)
{
    if (found->value_count < MAX_FOUND)
        found->values[found->value_count++] = value;
}

static void collect(const Traits *traits, const Expression *expression, Mentions *found)
{
    for (; expression; expression = expression->next) {
        Value value = expression->literal;
        const Trait *property =
            expression->name ? declared_variable(traits, expression->name) : NULL;
        if (property && property->formula && found->formula_count++ < MAX_FORMULAS) {
            collect(traits, property->formula, found);
        } else if (property && !property->formula && found->variable_count < MAX_FOUND) {
            found->variables[found->variable_count++] = property;
        } else if (expression->op == OP_LITERAL) {
            add_value(found, value);
            if (value.is_number && value.number > INT_MIN && value.number < INT_MAX) {
                add_value(found, value_of_number(value.number + 1));
                add_value(found, value_of_number(value.number - 1));
            }
        }
        collect(traits, expression->first, found);
    }
}

static void assign(Table *table, int piece, Name name, const char *text)
{
    Event event = variable_event(piece, 0, name, text);
    apply_variable(table, &event);
}

static bool shows_with(Table *table, int piece, const Trait *layer, Name name, Value value)
{
    Context context = context_at(table, NO_SEAT, piece);
    assign(table, piece, name, to_text(&context, value));
    bool shows = seems_true(&context, layer->when, false);
    context_free(&context);
    return shows;
}

void switch_layer_on(Table *table, int piece, const Trait *layer)
{
    Mentions found = {0};
    collect(kind_of(table, piece)->traits, layer->when, &found);
    const Value switches[] = {value_of_text("true"), value_of_number(1), value_of_text("false")};
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        add_value(&found, switches[i]);
    for (int i = 0; i < found.variable_count; i++) {
        const Trait *variable = found.variables[i];
        const char *own = text_of_variable(table, find_variable(table, piece, variable->name));
        char before[VARIABLE_SIZE + 1];
        snprintf(before, sizeof before, "%s", own ? own : variable->value.text);
        for (int k = 0; k < found.value_count; k++)
            if (shows_with(table, piece, layer, variable->name, found.values[k]))
                return;
        assign(table, piece, variable->name, before);
    }
}
