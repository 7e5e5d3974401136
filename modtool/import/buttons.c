#include "modtool/import/table.h"

#define PROPERTY_OWNERS WINDOW_CLASSES " Zone"
#define PROPERTY_CLASSES "GlobalProperty ZoneProperty " OPTION_CLASSES

/* Of several properties with one name in one place, VASSAL reads the last, or a turn counter's. */
static void note_shadows(Import *import, xmlNode *owner, List all, const char *kind)
{
    List levels = owner == import->root ? find_all(import, owner, "CounterTurnLevel ListTurnLevel")
                                        : (List){0};
    EACH (xmlNode, level, levels)
        remember(import, kind, attribute(level, "property"), level);
    for (int i = all.count - 1; i >= 0; i--)
        if (is_a(all.items[i], PROPERTY_CLASSES) &&
            owner_of(all.items[i], PROPERTY_OWNERS) == (owner == import->root ? NULL : owner))
            remember(import, kind, label_of(all.items[i]), all.items[i]);
}

void write_shared_properties(Import *import, xmlNode *owner)
{
    List all =
        find_all(import, owner, PROPERTY_CLASSES " GlobalTranslatableMessage " PREFERENCE_CLASSES);
    const char *kind = text(import, "property of %p", (void *)owner);
    note_shadows(import, owner, all, kind);
    EACH (xmlNode, node, all) {
        const xmlNode *counting = recall(import, kind, label_of(node));
        if (owner_of(node, PROPERTY_OWNERS) != (owner == import->root ? NULL : owner) ||
            (counting && counting != node))
            continue;
        if (is_a(node, PREFERENCE_CLASSES)) {
            write_preference(import, node);
            continue;
        }
        const char *value = initial_value_of(import, node);
        const char *container = owner == import->root ? "Module" : label_of(owner);
        write_variable(import, label_of(node), value);
        remember(import, "shared", text(import, "%s\t%s", container, label_of(node)), value);
        remember(import, "owner of shared", label_of(node), container);
        tally(import, "global properties", false);
    }
}

/* The toolbar of a private window is only its owners'. */
static const char *owners_of(Import *import, xmlNode *button)
{
    const xmlNode *node = owner_of(button, WINDOW_CLASSES);
    const Window *window = node ? node->_private : NULL;
    const char *owners = NULL;
    if (!window || !window->seats)
        return NULL;
    EACH (Side, side, import->sides)
        if (is_among(side->id, window->seats))
            owners = joined(import, owners, " or ",
                            text(import, "@seat = %s", quoted(import, side->name)));
    return either(owners, "false");
}

/* A button is known by its text among those of its toolbar. */
static const char *address_of(Import *import, const xmlNode *neighbour, const char *words)
{
    return text(import, "%p %s", (void *)owner_of(neighbour, WINDOW_CLASSES), words);
}

Command button_of(Import *import, xmlNode *node, const char *text_name, const char *key_name)
{
    const char *words = attribute(node, text_name), *title = title_of(import, words);
    if (!title && (*attribute(node, "icon") || is_set(node, "resultButton")))
        title = either(name_of_icon(import, node), "Button");
    const char *stroke = attribute(node, key_name);
    const char *own_key = new_id(import, "button", either(title, label_of(node)), "button");
    if (!key_of(import, stroke))
        stroke = text(import, "0,0,%s", own_key);
    const char *gate = attribute(node, "propertyGate");
    tally(import, "buttons", false);
    if (*words) /* One button may press another, which then does not show. */
        revise(import, "button key", address_of(import, node, words), own_key);
    if (*words && recall(import, "pressed", address_of(import, node, words)))
        title = NULL;
    if (title)
        offer_on_toolbar(import, node, own_key);
    return (Command){.title = title,
                     .stroke = stroke,
                     .own_key = own_key,
                     .owners = owners_of(import, node),
                     .when = is_set(node, "canDisable") && *gate
                                 ? text(import, "%s != 'true'", property(import, gate))
                                 : NULL};
}

void open_button(Import *import, xmlNode *node, const char *text_name, const char *key_name)
{
    Command command = button_of(import, node, text_name, key_name);
    bool is_ending = ends_turn(import, node, command.title);
    if (is_ending && !recall(import, "written", "turn")) {
        remember(import, "written", "turn", node);
        tag(import, "turn", "ends", "never");
    }
    if (open_command(import, command) && is_ending)
        tag(import, "end-turn");
}

static void open_start_up(Import *import, xmlNode *node)
{
    const char *applied = applied_variable(import, node);
    if (applied)
        write_variable(import, applied, "false");
    if (same(attribute(node, "whenToApply"), "sideChange"))
        remark(import, APPROXIMATED,
               "A start-up command is not repeated when a side changes hands");
    open_tag(import, "on", "key", "start", "when",
             applied ? text(import, "not %s", applied) : NULL);
}

static void write_key_command(Import *import, xmlNode *node)
{
    if (is_a(node, "StartupGlobalKeyCommand"))
        open_start_up(import, node);
    else
        open_button(import, node, "buttonText", "buttonHotkey");
    xmlNode *map =
        same(attribute(node, "singleMap"), "false") ? NULL : owner_of(node, WINDOW_CLASSES);
    write_report(import, attribute(node, "reportFormat"), NULL);
    if (same(attribute(node, "hotkeyOrKeyCommand"), "sendHotkey"))
        write_key(import, "press", attribute(node, "globalHotkey"));
    else
        write_broadcast(import, (Broadcast){.stroke = attribute(node, "hotkey"),
                                            .match = attribute(node, "filter"),
                                            .target = attribute(node, "target"),
                                            .deck_count = attribute(node, "deckCount"),
                                            .is_quiet = is_set(node, "reportSingle"),
                                            .is_mute = is_set(node, "suppressSounds"),
                                            .in = map ? ((Window *)map->_private)->id : NULL});
    close_tag(import, "on");
}

static void write_action(Import *import, xmlNode *node)
{
    Loop loop = {is_set(node, "doLoop"),
                 attribute(node, "loopType"),
                 attribute(node, "loopCount"),
                 attribute(node, "whileExpression"),
                 attribute(node, "untilExpression"),
                 attribute(node, "preLoopKey"),
                 attribute(node, "postLoopKey"),
                 is_set(node, "index") ? either(attribute(node, "indexProperty"), NULL) : NULL,
                 attribute(node, "indexStart"),
                 attribute(node, "indexStep"),
                 true};
    if (loop.repeats && loop.index)
        write_variable(import, loop.index, "0");
    if (loop.repeats && same(loop.kind, "until"))
        write_variable(import, hidden_name(import, "done", loop.until_match), "0");
    open_button(import, node, "text", "hotkey");
    open_loop(import, &loop);
    if (is_set(node, "doReport"))
        write_report(import, attribute(node, "reportFormat"), NULL);
    if (is_set(node, "doSound"))
        write_sound(import, attribute(node, "soundClip"), false);
    List strokes = split(import, is_set(node, "doHotkey") ? attribute(node, "hotkeys") : "", ',');
    EACH (char, stroke, strokes)
        write_key(import, "press", stroke);
    close_loop(import, &loop);
    close_tag(import, "on");
}

static void write_several(Import *import, xmlNode *node)
{
    open_button(import, node, "text", "hotkey");
    List items = split(import, attribute(node, "menuItems"), ',');
    EACH (char, item, items) {
        const char *key = recall(import, "button key", address_of(import, node, item));
        if (key)
            tag(import, "press", "key", key);
        else if (*item)
            remark_on_missing(import, "A button presses one that its toolbar lacks", item);
    }
    close_tag(import, "on");
}

static void write_property_button(Import *import, xmlNode *node)
{
    xmlNode *changed = node->parent, *owner = owner_of(node, PROPERTY_OWNERS);
    const char *name = label_of(changed);
    const char *now =
        owner ? text(import, "get(%s, %s)", quoted(import, name), quoted(import, label_of(owner)))
              : variable(import, name);
    Target target = {plain_text(import, name), now,
                     split(import,
                           text(import, "%s,%s,%s,%s", attribute(changed, "isNumeric"),
                                attribute(changed, "min"), attribute(changed, "max"),
                                attribute(changed, "wrap")),
                           ',')};
    if (!target.name)
        return;
    Command command = button_of(import, node, "text", "hotkey");
    const char *value = change_of(import, &target, attribute(node, "propChanger"), &command);
    const char *old = hidden_name(import, "old", text(import, "%s/%s", name, command.stroke));
    write_variable(import, old, "");
    if (!open_command(import, command))
        return;
    tag(import, "set", "name", old, "value", now, "shared", "true");
    tag(import, "set", "name", target.name, "value", value, "shared", "true", "in",
        owner ? plain_text(import, label_of(owner)) : NULL);
    import->locals = (const char *[]){
        "oldValue", old,           "newValue",
        now,        "description", quoted(import, attribute(changed, "description")),
        NULL};
    write_report(import, attribute(node, "reportFormat"), NULL);
    import->locals = NULL;
    close_tag(import, "on");
}

static void write_unmoved(Import *import, xmlNode *map)
{
    const char *title = title_of(import, attribute(map, "markUnmovedText"));
    if (!title && *attribute(map, "markUnmovedIcon"))
        title =
            either(title_of(import, attribute(map, "markUnmovedTooltip")), "Mark all as not moved");
    const char *id = ((Window *)map->_private)->id;
    if (!title || same(attribute(map, "markMoved"), "Never"))
        return;
    offer_on_toolbar(import, map, text(import, "unmoved-%s", id));
    open_command(import,
                 (Command){.title = title,
                           .stroke = text(import, "0,0,unmoved-%s", id),
                           .more_keys = key_of(import, attribute(map, "markUnmovedHotkey"))});
    tag(import, "send", "key", "unmoved", "in", id, "where",
        recall(import, "mentioned", "footprint;") ? "Moved or TrailShown != ''" : "Moved");
    close_tag(import, "on");
}

static const struct {
    const char *classes;
    void (*write)(Import *import, xmlNode *node);
} buttons[] = {
    {OPTION_CLASSES, write_option_button},
    {"DiceButton RandomTextButton", write_dice},
    {"SpecialDiceButton", write_symbolic_dice},
    {"TurnTracker", write_turn_counter},
    {"GlobalKeyCommand MassKeyCommand StartupGlobalKeyCommand", write_key_command},
    {"DoActionButton", write_action},
    {"ChangePropertyButton", write_property_button},
    {"Map", write_unmoved},
    {"PieceRecenterer", write_recentring},
    {"MultiActionButton", write_several},
    {"ChessClockControl", write_clocks},
    {PREFERENCE_CLASSES, write_preference_button},
};

void write_buttons(Import *import)
{
    List pressers = find_all(import, import->root, "MultiActionButton");
    EACH (xmlNode, presser, pressers) {
        List items = split(import, attribute(presser, "menuItems"), ',');
        EACH (char, item, items)
            remember(import, "pressed", address_of(import, presser, item), presser);
    }
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        List nodes = find_all(import, import->root, buttons[i].classes);
        EACH (xmlNode, node, nodes) {
            import->place = path_of(import, node, " / ");
            buttons[i].write(import, node);
        }
    }
}
