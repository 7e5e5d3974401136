#include <math.h>

#include "modtool/import/table.h"

const char *label_variable(Import *import, const Trait *trait)
{
    if (!key_of(import, F(1)))
        return NULL;
    return hidden_name(import, "label",
                       text(import, "%s;%s;%s%s;%s%s", F(1), F(2), F(6), F(7), F(8), F(9)));
}

static int edge(const char *side, int size)
{
    return is_among(side, "t l") ? -size / 2 : is_among(side, "b r") ? size / 2 : 0;
}

void translate_label(Import *import, const Trait *trait, const Definition *owner)
{
    const char *name = label_variable(import, trait), *words = wording_of(import, trait->state),
               *formula = formula_of(import, trait->state);
    if (name) {
        write_variable(import, name, trait->state);
        formula =
            is_plain(trait->state)
                ? name
                : text(import, "if(%s = %s, %s, %s)", name,
                       quoted(import, shortened(import, without_markup(import, trait->state, NULL),
                                                MAX_VALUE)),
                       formula, name);
        words = text(import, "{%s}", formula);
        open_command(import,
                     (Command){.title = F(2),
                               .stroke = F(1),
                               .ask = either(plain_text(import, title_of(import, F(2))), "Label"),
                               .answer = text(import, "{%s}", name)});
        tag(import, "set", "name", name, "value", "@answer");
        close_tag(import, "on");
    }
    if (*F(16))
        tag(import, "property", "name", F(16), "formula", formula);
    if (!words)
        return;
    int size = within(number_of(F(3), 10), 1, 1000), angle = number_of(F(15), 0) % 360;
    /* VASSAL turns it about the point that it is justified to, and we about its middle line. */
    double rise = edge(either(F(10), "b"), size * 6 / 5), radians = angle * M_PI / 180;
    tag(import, "label", "text", words, "x",
        unless_zero(import, edge(F(8), owner->width) + number_of(F(9), 0) +
                                (int)lround(rise * sin(radians))),
        "y",
        unless_zero(import, edge(either(F(6), "t"), owner->height) + number_of(F(7), 0) -
                                (int)lround(rise * cos(radians))),
        "angle", unless_zero(import, angle), "size", numeral(import, size), "colour",
        colour_of(import, F(5)), "background", colour_of(import, F(4)), "align",
        same(F(11), "l")   ? "start"
        : same(F(11), "r") ? "end"
                           : NULL);
}

static int facings_of(const Trait *trait)
{
    return within(number_of(F(1), 1), 1, 360);
}

int angle_of(List traits)
{
    long angle = 0;
    EACH (Trait, trait, traits)
        if (same(trait->kind, "rotate"))
            angle += facings_of(trait) == 1 ? -lround(decimal_of(trait->state, 0))
                                            : number_of(trait->state, 0) * 360L / facings_of(trait);
    return (int)((angle % 360 + 360) % 360);
}

static void write_turn(Import *import, Command command, const char *way, const char *degrees)
{
    if (!open_command(import, command))
        return;
    tag(import, "turn", way, degrees);
    close_tag(import, "on");
}

void translate_rotate(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    int facings = facings_of(trait), at = facings == 1 ? 4 : 6;
    const char *facing = text(import, "(@angle * %d + 180) / 360 %% %d", facings, facings);
    if (facings == 1)
        write_turn(
            import,
            (Command){
                .title = F(3), .stroke = F(2), .ask = "Degrees clockwise", .answer = "{@angle}"},
            "to", "@answer");
    for (int i = 0; i < 2 && facings > 1; i++) {
        Command command = {.title = F(4 + i), .stroke = F(2 + i)};
        if (360 % facings == 0)
            write_turn(import, command, "by", numeral(import, (i ? -360 : 360) / facings));
        else
            write_turn(import, command, "to",
                       text(import, "(%s + %d) * 360 / %d", facing, i ? facings - 1 : 1, facings));
    }
    int steps = facings == 1 ? 360 : facings;
    write_turn(import, (Command){.title = F(at + 1), .stroke = F(at)}, "to",
               text(import, "random(0, %d) * 360 / %d", steps - 1, steps));
    const char *wanted = bracketed(import, amount_of(import, F(at + 6), "0"));
    write_turn(import, (Command){.title = F(at + 5), .stroke = F(at + 4)}, "to",
               facings == 1               ? wanted
               : same(F(at + 7), "false") ? text(import, "(%s %% 360 * %d + 180) / 360 * 360 / %d",
                                                 wanted, facings, facings)
                                          : text(import, "(%s - 1) * 360 / %d", wanted, facings));
    if (!*F(at + 2))
        return;
    tag(import, "property", "name", text(import, "%s_Facing", F(at + 2)), "formula",
        text(import, "%s + 1", facing));
    tag(import, "property", "name", text(import, "%s_Degrees", F(at + 2)), "formula", "@angle");
}

static void write_moved(Import *import, Command command, const char *value)
{
    if (!open_command(import, command))
        return;
    tag(import, "set", "name", "Moved", "value", value);
    close_tag(import, "on");
}

void translate_moved(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_variable(import, "Moved", same(trait->state, "true") ? "true" : "false");
    const char *marking = NULL;
    EACH (Window, window, import->windows)
        if (!same(attribute(window->node, "markMoved"), "Never"))
            marking = joined(import, marking, " or ",
                             text(import, "@map = %s", quoted(import, window->title)));
    if (marking)
        write_moved(import, (Command){.more_keys = "moved", .when = marking}, "'true'");
    bool is_old = trait->fields.count < 6;
    write_moved(import,
                (Command){.title = is_old ? "Mark Moved" : F(4), .stroke = is_old ? "M" : F(5)},
                "not Moved");
    write_moved(import, (Command){.title = F(8), .stroke = F(9)}, "'true'");
    write_moved(import, (Command){.title = F(10), .stroke = F(11), .more_keys = "unmoved"},
                "'false'");
    int x = number_of(F(2), 0), y = number_of(F(3), 0);
    const Picture *icon = is_among(F(1), "/images/moved.gif moved.gif")
                              ? plain_picture(import, "#d9822b", 12, 12)
                              : picture_named(import, F(1), 12, 12);
    if (icon)
        tag(import, "layer", "file", icon->path, "width", numeral(import, icon->width), "height",
            numeral(import, icon->height), "x", unless_zero(import, x + icon->width / 2), "y",
            unless_zero(import, y + icon->height / 2), "when", "Moved");
}

void translate_button(Import *import, const Trait *trait, const Definition *owner)
{
    const char *key = key_of(import, F(1));
    bool is_whole = same(F(8), "true");
    int width = within(is_whole ? owner->width : number_of(F(4), 40), 1, MAX_EXTENT);
    int height = within(is_whole ? owner->height : number_of(F(5), 40), 1, MAX_EXTENT);
    if (same(F(7), "true"))
        remark(import, APPROXIMATED, "An action button does not open the menu");
    if (key)
        tag(import, "hotspot", "key", key, "x",
            is_whole ? NULL : unless_zero(import, number_of(F(2), 0) + width / 2), "y",
            is_whole ? NULL : unless_zero(import, number_of(F(3), 0) + height / 2), "width",
            numeral(import, width), "height", numeral(import, height));
}

static const char *border_condition(Import *import, const Trait *trait)
{
    if (!*F(1))
        return NULL;
    const char *first = property(import, F(1));
    if (!*F(5))
        return first;
    const char *second = property(import, F(5));
    if (same(F(6), "XOR"))
        return text(import, "(not %s) != (not %s)", first, second);
    if (same(F(6), "NOR"))
        return text(import, "not (%s or %s)", first, second);
    return text(import, "%s %s %s", first, same(F(6), "OR") ? "or" : "and", second);
}

void translate_border(Import *import, const Trait *trait, const Definition *owner)
{
    int thickness = within(number_of(F(3), 2), 0, 1000);
    if (thickness == 0)
        return;
    const Picture *frame = frame_picture(import, either(colour_of(import, F(4)), "#ff0000"),
                                         thickness, owner->width + 1, owner->height + 1);
    tag(import, "layer", "file", frame->path, "width", numeral(import, frame->width), "height",
        numeral(import, frame->height), "when", border_condition(import, trait));
}
