/* What a piece draws on the map around it: its trail, and its area of effect. */
#include "modtool/import/table.h"

/* The commands that toggle a property, turn it on and turn it off. */
static void write_switches(Import *import, const char *name, const Command commands[3])
{
    const char *values[] = {text(import, "not %s", variable(import, name)), "'true'", "'false'"};
    for (int i = 0; i < 3; i++)
        if (open_command(import, commands[i])) {
            tag(import, "set", "name", plain_text(import, name), "value", values[i]);
            close_tag(import, "on");
        }
}

static const char *percentage(Import *import, const char *digits, int otherwise)
{
    return numeral(import, within(number_of(digits, otherwise), 0, 100));
}

bool shows_trail(Import *import, const Trait *trait)
{
    List state = split(import, trait->state, ';');
    bool has_begun =
        same(field(state, 3 + within(number_of(field(state, 2), 0), 0, state.count)), "true");
    return same(has_begun ? field(state, 0) : F(3), "true");
}

void translate_trail(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_variable(import, "TrailShown", shows_trail(import, trait) ? "true" : "false");
    bool is_old = trait->fields.count < 3;
    write_switches(
        import, "TrailShown",
        (Command[]){{.title = is_old ? "Movement Trail" : F(2), .stroke = is_old ? "T" : F(1)},
                    {.stroke = F(13)},
                    {.stroke = F(14)}});
    if (!same(F(4), "true") && key_of(import, F(1)))
        remark(import, APPROXIMATED, "A movement trail is turned on and off for everyone");
    if (open_command(import, (Command){.stroke = F(15), .more_keys = "unmoved"})) {
        tag(import, "clear-trail");
        close_tag(import, "on");
    }
    const char *marking = on_marking_maps(import);
    for (int is_selected = 0; marking && is_selected < 2; is_selected++)
        tag(import, "trail", "colour", colour_of(import, F(7)), "background",
            either(colour_of(import, F(6)), "#ffffff"), "width",
            numeral(import, within(number_of(F(12), 1), 2, 1000)), "size",
            numeral(import, within(number_of(F(5), 10), 0, 1000)), "opacity",
            is_selected ? percentage(import, F(8), 100) : percentage(import, F(9), 50), "when",
            both(import, is_selected ? "TrailShown and @selected" : "TrailShown and not @selected",
                 marking));
}

const char *area_variable(Import *import, const Trait *trait)
{
    if (!same(F(4), "false"))
        return NULL;
    return *F(11) ? text(import, "%s_Active", F(11))
                  : hidden_name(import, "area", text(import, "%s%s%s%s", F(1), F(3), F(6), F(9)));
}

void translate_area(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *name = area_variable(import, trait);
    if (name) {
        write_variable(import, name, same(trait->state, "true") ? "true" : "false");
        write_switches(import, name,
                       (Command[]){{.title = F(5), .stroke = F(6)},
                                   {.title = F(12), .stroke = F(13)},
                                   {.title = F(14), .stroke = F(15)}});
    } else if (*F(11)) {
        write_variable(import, text(import, "%s_Active", F(11)), "true");
    }
    if (name && same(F(16), "false"))
        remark(import, APPROXIMATED, "An area of effect is turned on and off for everyone");
    tag(import, "halo", "radius",
        same(F(8), "false") ? property(import, F(9)) : numeral(import, abs(number_of(F(3), 1))),
        "colour", either(colour_of(import, F(1)), "#808080"), "opacity",
        percentage(import, F(2), 30), "shade", either(F(7), NULL), "when",
        name ? variable(import, name) : NULL);
}
