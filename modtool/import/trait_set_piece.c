/* "Set piece property": one piece changes the dynamic properties of others. */
#include "modtool/import/pieces.h"

/* The limits of a property that another piece sets, as properties beside it. */
static const char *const limit_endings[] = {"_least", "_most", "_wraps"};

void write_limits(Import *import, const Trait *trait)
{
    List limits = split(import, F(2), ',');
    const char *values[] = {numeral(import, number_of(field(limits, 1), 0)),
                            numeral(import, number_of(field(limits, 2), 100)),
                            same(field(limits, 3), "true") ? "true" : "false"};
    if (!recall(import, "set by others", F(1)) && !recall(import, "set by others", ""))
        return;
    for (size_t i = 0; i < COUNT_OF(limit_endings); i++)
        write_variable(import, text(import, "%s%s", F(1), limit_endings[i]), values[i]);
}

static const char *beside(Import *import, const char *name, const char *ending)
{
    return is_plain(name)
               ? variable(import, text(import, "%s%s", name, ending))
               : text(import, "get(join(sender(%s), '%s'))", formula_of(import, name), ending);
}

/* A $name$ is read from the piece that sets, and any other from the one that is set. */
static const char *remote_amount(Import *import, const char *format)
{
    return *trimmed(import, format) == '{' ? either(condition_of(import, format, true), "''")
                                           : formula_of_names(import, format, true, &(bool){false});
}

static const char *remote_change(Import *import, const Trait *trait, const char *changer,
                                 Command *command)
{
    List parts = split(import, changer, ','), limits = split(import, F(2), ',');
    if (!is_among(field(parts, 0), "I P")) {
        const char *value =
            change_of(import, &(Target){.now = "''", .limits = limits}, changer, command);
        command->answer = NULL;
        return value;
    }
    const char *amount = remote_amount(import, field(parts, 1));
    if (same(field(parts, 0), "P"))
        return amount;
    bool overrides = same(F(12), "true");
    const char *least = overrides ? numeral(import, number_of(field(limits, 1), 0))
                                  : beside(import, F(1), "_least"),
               *most = overrides ? numeral(import, number_of(field(limits, 2), 100))
                                 : beside(import, F(1), "_most"),
               *wraps = overrides ? (same(field(limits, 3), "true") ? "1" : "0")
                                  : beside(import, F(1), "_wraps");
    const char *sum =
                   text(import, "%s * 1 + %s", beside(import, F(1), ""), bracketed(import, amount)),
               *range = text(import, "(%s - %s + 1)", most, least);
    return text(import, "if(%s, %s + ((%s - %s) %% %s + %s) %% %s, max(%s, min(%s, %s)))", wraps,
                least, sum, least, range, range, range, least, most, sum);
}

void translate_set_piece(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    List commands = split(import, F(3), ',');
    EACH (char, entry, commands) {
        List parts = split(import, entry, ':');
        Command command = {.title = field(parts, 0), .stroke = field(parts, 1)};
        const char *value = remote_change(import, trait, field(parts, 2), &command);
        if (!*F(1) || !open_command(import, command))
            continue;
        open_broadcast(
            import, NULL,
            (Broadcast){.target = F(5),
                        .match = F(6),
                        .deck_count = F(11),
                        .where =
                            both(import, text(import, "%s != ''", beside(import, F(1), "_wraps")),
                                 range_test(import, trait->fields, 7, 9))});
        tag(import, "set", "name",
            is_plain(F(1)) ? plain_text(import, F(1))
                           : text(import, "{sender(%s)}", formula_of(import, F(1))),
            "value", value);
        close_tag(import, "send");
        close_tag(import, "on");
    }
}
