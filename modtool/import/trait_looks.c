#include <math.h>

#include "modtool/import/table.h"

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
    if (recall(import, "mentioned", "footprint;") && !same(value, "'true'"))
        tag(import, "clear-trail", "when", "not Moved");
    close_tag(import, "on");
}

const char *on_marking_maps(Import *import)
{
    const char *marking = NULL;
    EACH (Window, window, import->windows)
        if (!same(attribute(window->node, "markMoved"), "Never"))
            marking = joined(import, marking, " or ",
                             text(import, "@map = %s", quoted(import, window->title)));
    return marking;
}

void translate_moved(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_variable(import, "Moved", same(trait->state, "true") ? "true" : "false");
    const char *marking = on_marking_maps(import);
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
    const Picture *icon = picture_named(import, F(1), 12, 12);
    if (icon)
        tag(import, "layer", "file", icon->path, "width", numeral(import, icon->width), "height",
            numeral(import, icon->height), "x", unless_zero(import, x + icon->width / 2), "y",
            unless_zero(import, y + icon->height / 2), "when", "Moved");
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
