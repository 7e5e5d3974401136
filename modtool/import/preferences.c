/* A player's preference is a property that each seat has, and a button that changes it. */
#include "modtool/import/table.h"

void write_preference(Import *import, xmlNode *node)
{
    const char *usual = attribute(node, "default");
    if (is_a(node, "BooleanPreference"))
        usual = strcasecmp(usual, "true") == 0 ? "true" : "false";
    if (*label_of(node))
        tag(import, "property", "name", label_of(node), "value",
            shortened(import, usual, MAX_START_VALUE), "each-seat", "true");
    tally(import, "preferences", false);
}

static const char *choices_of(Import *import, xmlNode *node)
{
    const char *choices = NULL;
    List values = split(import, is_a(node, "EnumPreference") ? attribute(node, "list") : "", ',');
    EACH (char, value, values)
        choices = joined(import, choices, "|", plain_text(import, value));
    return choices;
}

void write_preference_button(Import *import, xmlNode *node)
{
    const char *name = label_of(node);
    if (!*name)
        return;
    bool is_switch = is_a(node, "BooleanPreference");
    const char *now = variable(import, name),
               *prompt = plain_text(import, either(title_of(import, attribute(node, "desc")),
                                                   either(title_of(import, name), "Preference"))),
               *title = is_switch ? text(import, "%s: {if(%s = 'true', 'on', 'off')}", prompt, now)
                                  : text(import, "%s: {%s}", prompt, now);
    open_tag(import, "on", "key",
             new_id(import, "button", text(import, "prefer %s", name), "prefer"), "title", title,
             "menu", "My preferences", "ask", is_switch ? NULL : prompt, "answer",
             is_switch ? NULL : text(import, "{%s}", now), "choices", choices_of(import, node));
    tag(import, "set", "name", plain_text(import, name), "value",
        is_switch                         ? text(import, "if(%s = 'true', 'false', 'true')", now)
        : is_a(node, "IntegerPreference") ? "number(@answer)"
                                          : "@answer",
        "shared", "true");
    write_text_tag(import, "report", NULL, text(import, "{@seat} prefers: %s", title));
    close_tag(import, "on");
}
