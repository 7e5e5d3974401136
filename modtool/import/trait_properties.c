#include "modtool/import/pieces.h"

void translate_marker(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    List names = split(import, F(1), ','), values = split(import, trait->state, ',');
    for (int i = 0; i < names.count; i++)
        write_variable(import, field(names, i), field(values, i));
}

void translate_message(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_variable(import, F(1), F(3));
}

void translate_calculated(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *source = trimmed(import, F(2));
    if (*F(1))
        tag(import, "property", "name", F(1), "formula",
            formula_of(import, *source == '{' ? source : text(import, "{%s}", source)));
}

static const char *increment(Import *import, const Target *target, const char *step)
{
    int least = number_of(field(target->limits, 1), 0),
        most = number_of(field(target->limits, 2), 100);
    const char *sum =
        text(import, "%s + %s", target->now, bracketed(import, amount_of(import, step, "1")));
    if (!same(field(target->limits, 0), "true"))
        return sum;
    if (!same(field(target->limits, 3), "true") || most < least)
        return text(import, "max(%d, min(%d, %s))", least, most, sum);
    int range = most - least + 1;
    return text(import, "%d + ((%s - %d) %% %d + %d) %% %d", least, sum, least, range, range,
                range);
}

const char *change_of(Import *import, const Target *target, const char *changer, Command *command)
{
    List parts = split(import, changer, ',');
    const char *kind = field(parts, 0);
    if (same(kind, "I"))
        return increment(import, target, field(parts, 1));
    if (!is_among(kind, "R E"))
        return formula_of(import, field(parts, 1));
    command->ask = either(wording_of(import, field(parts, 1)), "New value");
    command->answer = text(import, "{%s}", target->now);
    List choices = split(import, field(parts, 2), ',');
    EACH (char, choice, choices)
        command->choices = joined(import, command->choices, "|", wording_of(import, choice));
    if (command->choices || !same(field(target->limits, 0), "true"))
        return "@answer";
    return text(import, "max(%d, min(%d, @answer))", number_of(field(target->limits, 1), 0),
                number_of(field(target->limits, 2), 100));
}

static void write_changes(Import *import, const Trait *trait, const Target *target, bool is_shared,
                          const char *in)
{
    List commands = split(import, F(3), ',');
    EACH (char, entry, commands) {
        List parts = split(import, entry, ':');
        Command command = {.title = field(parts, 0), .stroke = field(parts, 1)};
        const char *value = change_of(import, target, field(parts, 2), &command);
        if (!target->name || !open_command(import, command))
            continue;
        tag(import, "set", "name", target->name, "value", value, "shared", yes_if(is_shared), "in",
            in);
        close_tag(import, "on");
    }
}

void translate_dynamic(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_variable(import, F(1), trait->state);
    write_limits(import, trait);
    write_changes(
        import, trait,
        &(Target){plain_text(import, F(1)), variable(import, F(1)), split(import, F(2), ',')},
        false, NULL);
}

void translate_set_global(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *in = starts_with(F(5), "Named") ? wording_of(import, F(6)) : NULL;
    const char *now =
        in ? text(import, "get(%s, %s)", formula_of(import, F(1)), formula_of(import, F(6)))
        : is_plain(F(1)) ? variable(import, F(1))
                         : text(import, "get(%s)", formula_of(import, F(1)));
    write_changes(import, trait, &(Target){wording_of(import, F(1)), now, split(import, F(2), ',')},
                  true, in);
}
