/* The menu and the hotkeys of a deck. */
#include "modtool/import/table.h"

static void open_deck_command(Import *import, const Pile *deck, const char *title,
                              const char *stroke)
{
    const char *own_key = new_id(import, "button", text(import, "%s %s", deck->id, title), "");
    open_command(import, (Command){.title = title,
                                   .zone = deck->id,
                                   .stroke = text(import, "0,0,%s", own_key),
                                   .more_keys = key_of(import, stroke),
                                   .own_key = own_key,
                                   .owners = key_of(import, stroke) ? deck->is_owner : NULL,
                                   .when = key_of(import, stroke) ? NULL : deck->is_owner});
}

static void close_deck_command(Import *import, const Pile *deck, const char *title,
                               const char *format)
{
    import->locals = (const char *[]){"deckName", quoted(import, deck->title), "commandName",
                                      quoted(import, title), NULL};
    write_report(import, format, NULL);
    import->locals = NULL;
    close_tag(import, "on");
}

static void write_reshuffling(Import *import, const Pile *deck)
{
    const Pile *target = recall(import, "deck", attribute(deck->node, "reshuffleTarget"));
    const char *title = attribute(deck->node, "reshuffleCommand");
    if (!target) {
        remark_on_missing(import, "A deck that does not exist",
                          attribute(deck->node, "reshuffleTarget"));
        return;
    }
    open_deck_command(import, deck, title, attribute(deck->node, "reshuffleHotkey"));
    tag(import, "gather", "from", deck->id, "to", name_of_deck(import, target));
    write_reshuffle(import, target);
    close_deck_command(import, deck, title, attribute(deck->node, "reshuffleMessage"));
}

/* The formula in an attribute that a flag switches on, or NULL. */
static const char *test_of(Import *import, xmlNode *command, const char *flag, const char *name)
{
    return is_set(command, flag) ? condition_of(import, attribute(command, name), false) : NULL;
}

static void write_sending(Import *import, const Pile *deck, xmlNode *command)
{
    bool is_variable = is_set(command, "variableDeck");
    const Pile *target =
        is_variable ? NULL : recall(import, "deck", attribute(command, "targetDeck"));
    const char *to = is_variable ? wording_of(import, attribute(command, "deckExpression"))
                     : target    ? name_of_deck(import, target)
                                 : NULL;
    if (!to) {
        remark_on_missing(import, "A deck that does not exist", attribute(command, "targetDeck"));
        return;
    }
    if (is_set(command, "applyOnMove") && move_key_of(import, deck->window))
        remark(import, APPROXIMATED, "Cards that a deck's command sends do not get the map's key");
    const char *where = test_of(import, command, "sendMatching", "matchExpression"),
               *stop = test_of(import, command, "stop", "stopExpression"),
               *limit = is_set(command, "limitTotal")
                            ? amount_of(import, attribute(command, "limitExpression"), NULL)
                            : NULL,
               *before = hidden_name(
                   import, "size", text(import, "%s %s", deck->id, attribute(command, "menuText"))),
               *sent = text(import, "(%s - size('%s'))", before, deck->id);
    write_variable(import, before, "0");
    open_deck_command(import, deck, attribute(command, "menuText"), attribute(command, "hotkey"));
    tag(import, "set", "name", before, "value", text(import, "size('%s')", deck->id));
    tag(import, "gather", "from", deck->id, "to", to, "where", either(where, "true"), "count",
        limit ? text(import, "if((%s) > 0, %s, size('%s'))", limit, limit, deck->id) : NULL,
        "while", stop ? text(import, "not (%s)", stop) : NULL);
    if (stop && is_set(command, "stopAlso"))
        tag(import, "gather", "from", deck->id, "to", to, "where", where, "count", "1", "when",
            limit ? text(import, "(%s) <= 0 or %s < (%s)", limit, sent, limit) : NULL);
    if (target)
        write_reshuffle(import, target);
    const char *name = target ? quoted(import, target->title)
                              : formula_of(import, attribute(command, "deckExpression"));
    EACH (Pile, other, import->decks)
        if (!target && other->always_shuffles)
            tag(import, "shuffle", "pile", other->id, "when",
                text(import, "(%s) = %s", name, quoted(import, other->title)));
    import->locals = (const char *[]){"deckName",    quoted(import, deck->title),
                                      "commandName", quoted(import, label_of(command)),
                                      "sentCount",   sent,
                                      "targetDeck",  name,
                                      NULL};
    write_report(import, attribute(command, "reportFormat"), NULL);
    import->locals = NULL;
    close_tag(import, "on");
}

/* Each sort keeps the order of equals, so the least important property comes first. */
static void write_sorting(Import *import, const Pile *deck, xmlNode *command)
{
    List levels = split(import, attribute(command, "sortParameters"), ',');
    open_deck_command(import, deck, attribute(command, "menuText"), attribute(command, "hotkey"));
    for (int i = levels.count - 1; i >= 0; i--) {
        List level = split(import, field(levels, i), '|');
        if (!*field(level, 0))
            continue;
        const char *value = property(import, field(level, 0));
        tag(import, "sort", "zone", deck->id, "value",
            same(field(level, 2), "true") ? value : text(import, "join('_', %s)", value),
            "descending", yes_if(same(field(level, 1), "true")));
    }
    write_reshuffle(import, deck);
    close_deck_command(import, deck, label_of(command), attribute(command, "reportFormat"));
}

static void write_turning(Import *import, const Pile *deck)
{
    static const struct {
        const char *title, *hotkey, *to, *format;
    } turns[] = {{"Turn over", "faceFlipHotkey", NULL, "faceDownFormat"},
                 {"", "faceUpHotkey", "up", "faceUpReportFormat"},
                 {"", "faceDownHotkey", "down", "faceDownFormat"}};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        const char *stroke = attribute(deck->node, turns[i].hotkey);
        if (!*turns[i].title && !key_of(import, stroke))
            continue;
        open_deck_command(import, deck, turns[i].title, stroke);
        tag(import, "flip", "pile", deck->id, "to", turns[i].to);
        close_deck_command(import, deck,
                           turns[i].to ? text(import, "Face %s", turns[i].to) : turns[i].title,
                           turns[i].to ? attribute(deck->node, turns[i].format) : "");
    }
}

void write_deck_commands(Import *import, const Pile *deck)
{
    xmlNode *node = deck->node;
    if (key_of(import, attribute(node, "shuffleHotkey")) &&
        !same(attribute(node, "shuffle"), "Never")) {
        open_deck_command(import, deck, "", attribute(node, "shuffleHotkey"));
        tag(import, "shuffle", "pile", deck->id);
        close_deck_command(import, deck, attribute(node, "shuffleCommand"),
                           attribute(node, "shuffleFormat"));
    }
    if (is_set(node, "reshufflable"))
        write_reshuffling(import, deck);
    if (deck->turns_over)
        write_turning(import, deck);
    if (is_set(node, "reversible")) {
        const char *title =
            either(title_of(import, attribute(node, "reverseCommand")), "Reverse order");
        open_deck_command(import, deck, title, attribute(node, "reverseHotkey"));
        tag(import, "reverse", "pile", deck->id);
        write_reshuffle(import, deck);
        close_deck_command(import, deck, title, attribute(node, "reverseFormat"));
    }
    List commands =
        find_all(import, node, "DeckGlobalKeyCommand DeckSendKeyCommand DeckSortKeyCommand");
    EACH (xmlNode, command, commands) {
        if (is_a(command, "DeckSortKeyCommand")) {
            write_sorting(import, deck, command);
            continue;
        }
        if (is_a(command, "DeckSendKeyCommand")) {
            write_sending(import, deck, command);
            continue;
        }
        open_deck_command(import, deck, label_of(command), attribute(command, "buttonHotkey"));
        write_broadcast(import, (Broadcast){.stroke = attribute(command, "hotkey"),
                                            .match = attribute(command, "filter"),
                                            .target = attribute(command, "target"),
                                            .deck_count = attribute(command, "deckCount"),
                                            .is_quiet = is_set(command, "reportSingle"),
                                            .is_mute = is_set(command, "suppressSounds"),
                                            .in = deck->id});
        close_deck_command(import, deck, label_of(command), attribute(command, "reportFormat"));
    }
}
