#include "modtool/import/table.h"

/* The up and down arrows take any piece to an end of its stack, and a deck is a stack. */
static void write_restacking(Import *import, const char *key)
{
    if (is_among(key, "UP DOWN"))
        tag(import, "move", "to", "{@pile}", "at", same(key, "UP") ? "top" : "bottom", "when",
            "@pile != ''");
}

void translate_trigger(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    Loop loop = {.repeats = same(F(7), "true"),
                 .before = F(8),
                 .after = F(9),
                 .kind = F(10),
                 .while_match = F(11),
                 .until_match = F(12),
                 .count = F(13),
                 .index = same(F(14), "true") ? either(F(15), NULL) : NULL,
                 .start = F(16),
                 .step = F(17)};
    if (loop.repeats && loop.index)
        write_variable(import, loop.index, "0");
    if (loop.repeats && same(loop.kind, "until"))
        write_variable(import, hidden_name(import, "done", loop.until_match), "0");
    if (!open_command(import, (Command){.title = F(2),
                                        .stroke = F(3),
                                        .when = condition_of(import, F(4), false),
                                        .more_keys = keys_of(import, F(5)),
                                        .is_late = true}))
        return;
    open_loop(import, &loop);
    List keys = split(import, either(keys_of(import, F(6)), ""), '|');
    EACH (char, key, keys) {
        tag(import, "send", "key", key);
        write_restacking(import, key);
    }
    close_loop(import, &loop);
    close_tag(import, "on");
}

static void write_own_report(Import *import, const Trait *trait, const char *format,
                             const char *when)
{
    const char *words = report_wording(import, format);
    if (words)
        write_with_text(import, words,
                        (const char *[]){"report", "when", when, "open", "true", "always",
                                         yes_if(same(F(6), "true")), NULL});
}

static void write_cycle(Import *import, const Trait *trait, const char *keys, const char *name,
                        List formats, bool goes_down)
{
    if (!open_command(import, (Command){.more_keys = keys, .is_late = true}))
        return;
    if (goes_down)
        tag(import, "set", "name", name, "value",
            text(import, "(%s + %d) %% %d", name, formats.count - 1, formats.count));
    for (int i = 0; i < formats.count; i++)
        write_own_report(import, trait, field(formats, i),
                         text(import, "%s = %d", name, goes_down ? (i + 1) % formats.count : i));
    if (!goes_down)
        tag(import, "set", "name", name, "value",
            text(import, "(%s + 1) %% %d", name, formats.count));
    close_tag(import, "on");
}

void translate_report(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    static const char *const names[] = {
        "location",   "@place",   "oldLocation", "@old_place", "mapName",      "@map",
        "oldMapName", "@old_map", "menuCommand", "@command",   "oldPieceName", "before(PieceName)",
        NULL};
    import->locals = names;
    List formats = split(import, F(4), ',');
    int index = number_of(trait->state, -1);
    if (index >= 0 && formats.count > 0) {
        const char *name = hidden_name(import, "report", F(4));
        write_variable(import, name, numeral(import, index));
        write_cycle(import, trait, keys_of(import, F(1)), name, formats, false);
        write_cycle(import, trait, keys_of(import, F(3)), name, formats, true);
    } else if (open_command(import,
                            (Command){.more_keys = keys_of(import, F(1)), .is_late = true})) {
        write_own_report(import, trait, F(2), NULL);
        close_tag(import, "on");
    }
    import->locals = NULL;
}

void translate_global_key(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!open_command(import, (Command){.title = F(1), .stroke = F(2)}))
        return;
    write_broadcast(import, (Broadcast){.stroke = F(3),
                                        .match = F(4),
                                        .deck_count = F(11),
                                        .target = F(12),
                                        .parameters = F(14),
                                        .is_quiet = same(F(7), "true"),
                                        .is_mute = same(F(13), "true"),
                                        .where = range_test(import, trait->fields, 5, 8)});
    close_tag(import, "on");
}

void translate_hotkey(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!open_command(import, (Command){.title = F(1), .stroke = F(2)}))
        return;
    write_key(import, "press", F(3));
    close_tag(import, "on");
}

void translate_restrict_commands(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *keys = keys_of(import, F(4));
    if (keys)
        tag(import, "restrict", "keys", keys, "when", condition_of(import, F(3), false), "hide",
            yes_if(same(F(2), "Hide")));
}

void translate_restricted(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    List sides = split(import, F(1), ',');
    const char *others = NULL;
    EACH (char, side, sides)
        others = both(import, others, text(import, "@seat != %s", quoted(import, side)));
    if (same(F(2), "true"))
        remark(import, APPROXIMATED,
               "A piece belongs to its sides, and not to the player who took it");
    if (others)
        tag(import, "restrict", "keys", same(F(3), "false") ? "*" : "*|move", "when", others,
            "hide", "true");
}

void translate_deselect(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!open_command(import, (Command){.title = F(1), .stroke = F(2)}))
        return;
    tag(import, "deselect", "all", yes_if(is_among(F(5), "A S")));
    if (same(F(5), "S"))
        tag(import, "select");
    close_tag(import, "on");
}
