/* A scenario option is a shared property that the lobby sets, and that a button changes later. */
#include "modtool/import/table.h"

enum {
    USUAL_MOST = 20, /* of a number that has no limits in VASSAL */
    MAX_STEPS = 30   /* to either side of its default */
};

/* A value of the property, and what the lobby calls it. */
typedef struct Choice {
    const char *value, *id, *title;
} Choice;

typedef struct Offer {
    const char *id;
    List choices;
    const Choice *usual;
} Offer;

const char *initial_value_of(Import *import, const xmlNode *property)
{
    const char *value = attribute(property, "initialValue");
    if (is_a(property, "BooleanScenarioProperty"))
        return strcasecmp(value, "true") == 0 ? "true" : "false";
    return is_a(property, "NumberScenarioProperty") ? numeral(import, number_of(value, 0)) : value;
}

static const char *prompt_of(Import *import, const xmlNode *node)
{
    return either(title_of(import, attribute(node, "description")),
                  either(title_of(import, label_of(node)), "Option"));
}

static void add_choice(Import *import, Offer *offer, Choice plan, const char *initial)
{
    Choice *choice = NEW(import, Choice);
    *choice = plan;
    list_add(import, &offer->choices, choice);
    if (!offer->usual && same(plan.value, initial))
        offer->usual = choice;
}

static void add_word(Import *import, Offer *offer, const char *value, const char *initial)
{
    const char *id = new_value(import, text(import, "value of %s", offer->id), value, "choice");
    add_choice(import, offer, (Choice){value, id, either(title_of(import, value), "None")},
               initial);
}

/* It has no choices for a free text. */
static const Offer *offer_of(Import *import, xmlNode *node)
{
    if (node->_private)
        return node->_private;
    Offer *offer = node->_private = NEW(import, Offer);
    offer->id = new_value(import, "id", text(import, "option %s", label_of(node)), "option");
    const char *initial = initial_value_of(import, node);
    if (is_a(node, "BooleanScenarioProperty")) {
        add_choice(import, offer, (Choice){"false", "no", "No"}, initial);
        add_choice(import, offer, (Choice){"true", "yes", "Yes"}, initial);
    } else if (is_a(node, "NumberScenarioProperty")) {
        int usual = number_of(initial, 0),
            least = within(usual < 0 ? 2 * usual : 0, usual - MAX_STEPS, usual),
            most =
                within(2 * usual > USUAL_MOST ? 2 * usual : USUAL_MOST, usual, usual + MAX_STEPS);
        for (int i = least; i <= most; i++)
            add_choice(import, offer, (Choice){numeral(import, i), numeral(import, i), NULL},
                       initial);
    } else if (is_a(node, "ListScenarioProperty")) {
        List values = split(import, attribute(node, "options"), ',');
        EACH (char, value, values)
            add_word(import, offer, value, initial);
        if (!offer->usual)
            add_word(import, offer, initial, initial);
    }
    return offer;
}

/* The property that says that the lobby changed it, where that has a hotkey to be pressed. */
static const char *changed_variable(Import *import, const xmlNode *node)
{
    return key_of(import, attribute(node, "hotkey")) ? hidden_name(import, "chosen", label_of(node))
                                                     : NULL;
}

static List all_options(Import *import)
{
    List all = find_all(import, import->root, OPTION_CLASSES), named = {0};
    EACH (xmlNode, node, all)
        if (*label_of(node) && !owner_of(node, WINDOW_CLASSES))
            list_add(import, &named, node);
    return named;
}

void write_chosen_options(Import *import)
{
    List all = all_options(import);
    EACH (xmlNode, node, all) {
        const Offer *offer = offer_of(import, node);
        EACH (Choice, choice, offer->choices) {
            if (choice == offer->usual)
                continue;
            open_tag(import, "scenario", "when",
                     text(import, choice->title ? "%s = '%s'" : "%s = %s", offer->id, choice->id));
            write_variable(import, label_of(node), choice->value);
            if (changed_variable(import, node))
                write_variable(import, changed_variable(import, node), "true");
            close_tag(import, "scenario");
        }
    }
}

/* A scenario that was saved with a value of its own keeps it. */
static const char *shown_if(Import *import, const xmlNode *node)
{
    const char *open = NULL;
    bool is_always = true;
    EACH (Setup, setup, import->setups) {
        if (recall(import, text(import, "changed in %s", setup->id), label_of(node)))
            is_always = false;
        else
            open = joined(import, open, ",", setup->id);
    }
    return is_always ? NULL : text(import, "scenario=%s", open);
}

void write_scenario_options(Import *import)
{
    List all = all_options(import);
    EACH (xmlNode, node, all) {
        const Offer *offer = offer_of(import, node);
        import->place = path_of(import, node, " / ");
        if (!offer->usual) {
            remark(import, APPROXIMATED,
                   "A scenario option that is a free text is set at the table, not in the lobby");
            continue;
        }
        bool is_number = !offer->usual->title;
        const Choice *first = offer->choices.items[0],
                     *last = offer->choices.items[offer->choices.count - 1];
        open_tag(import, "option", "id", offer->id, "title", prompt_of(import, node), "min",
                 is_number ? first->id : NULL, "max", is_number ? last->id : NULL, "default",
                 offer->usual->id, "shown-if", shown_if(import, node));
        EACH (Choice, choice, offer->choices)
            if (!is_number)
                tag(import, "value", "id", choice->id, "title", choice->title);
        close_tag(import, "option");
    }
}

static void write_change(Import *import, xmlNode *node, const char *old)
{
    const xmlNode *tab = owner_of(node, "ScenarioPropertiesOptionTab");
    const char *name = label_of(node), *now = variable(import, name),
               *prompt = prompt_of(import, node);
    tag(import, "set", "name", old, "value", now, "shared", "true");
    tag(import, "set", "name", plain_text(import, name), "value", "@answer", "shared", "true");
    import->locals = (const char *[]){"propertyName",
                                      quoted(import, name),
                                      "propertyPrompt",
                                      quoted(import, prompt),
                                      "tabName",
                                      quoted(import, label_of(tab)),
                                      "oldValue",
                                      old,
                                      "newValue",
                                      now,
                                      NULL};
    write_report(
        import,
        either(attribute(tab, "reportFormat"), "$PlayerName$ sets $propertyPrompt$ to $newValue$"),
        NULL);
    import->locals = NULL;
    write_key(import, "press", attribute(node, "hotkey"));
}

void write_option_button(Import *import, xmlNode *node)
{
    if (!*label_of(node))
        return;
    const Offer *offer = offer_of(import, node);
    const char *changed = changed_variable(import, node), *choices = NULL,
               *prompt = plain_text(import, prompt_of(import, node));
    if (changed) {
        write_variable(import, changed, "false");
        open_tag(import, "on", "key", "start", "when", changed);
        write_key(import, "press", attribute(node, "hotkey"));
        close_tag(import, "on");
    }
    EACH (Choice, choice, offer->choices)
        if (choice->title)
            choices = joined(import, choices, "|", plain_text(import, choice->value));
    const char *old = hidden_name(import, "old", offer->id);
    write_variable(import, old, "");
    open_tag(import, "on", "key", text(import, "set-%s", offer->id), "title", prompt, "menu",
             "Scenario options", "ask", prompt, "answer",
             text(import, "{%s}", variable(import, label_of(node))), "choices", choices);
    write_change(import, node, old);
    close_tag(import, "on");
}
