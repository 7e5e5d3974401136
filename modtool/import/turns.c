/* A turn counter is a chain of levels, each of which keeps its position in a property. */
#include <strings.h>

#include "modtool/import/table.h"

#define LEVEL_CLASSES "CounterTurnLevel ListTurnLevel"

typedef struct Level {
    const char *name;
    int first, last, step;
    bool loops;
} Level;

static Level level_of(Import *import, xmlNode *node)
{
    const char *name =
        hidden_name(import, "turn",
                    text(import, "%s/%s", path_of(import, node, "/"), attribute(node, "property")));
    if (is_a(node, "ListTurnLevel"))
        return (Level){name, 0,
                       within(split(import, attribute(node, "list"), ',').count - 1, 0, MAX_EXTENT),
                       1, true};
    return (Level){name, number_of(attribute(node, "start"), 1),
                   number_of(attribute(node, "loopLimit"), 0),
                   number_of(attribute(node, "incr"), 1), is_set(node, "loop")};
}

/* Whether a step takes the level round. NULL if it never does. */
static const char *rolls_over(Import *import, Level level, bool is_forward)
{
    if (!level.loops)
        return NULL;
    return is_forward ? text(import, "%s > %d", level.name, level.last - level.step)
                      : text(import, "%s < %d", level.name, level.first + level.step);
}

/* Whether a step reaches the level, which it does when all inside it go round. NULL for always. */
static const char *reaches(Import *import, xmlNode *node, bool is_forward)
{
    const char *when = NULL;
    for (xmlNode *inner = node; (inner = child_of(inner, LEVEL_CLASSES));)
        when = both(import, when,
                    either(rolls_over(import, level_of(import, inner), is_forward), "0"));
    return when;
}

static void write_step(Import *import, xmlNode *node, bool is_forward)
{
    const char *when = reaches(import, node, is_forward);
    Level level = level_of(import, node);
    const char *next = text(import, "%s %c %d", level.name, is_forward ? '+' : '-', level.step),
               *over = rolls_over(import, level, is_forward);
    tag(import, "set", "name", level.name, "shared", "true", "when", when, "value",
        over ? text(import, "if(%s, %d, %s)", over, is_forward ? level.first : level.last, next)
             : next);
}

/* Writes the properties of the levels, and returns a formula for the turn in words. */
static const char *write_levels(Import *import, xmlNode *counter)
{
    const char *words = NULL;
    for (xmlNode *node = counter; (node = child_of(node, LEVEL_CLASSES));) {
        Level level = level_of(import, node);
        const char *value = is_a(node, "ListTurnLevel")
                                ? text(import, "item(%s, ',', %s)",
                                       quoted(import, attribute(node, "list")), level.name)
                                : level.name;
        write_variable(import, level.name, numeral(import, level.first));
        if (*attribute(node, "property"))
            tag(import, "property", "name", attribute(node, "property"), "formula", value);
        import->locals = (const char *[]){"value", value, NULL};
        words = joined(import, words, ", ' ', ",
                       formula_of(import, either(attribute(node, "turnFormat"), "$value$")));
        import->locals = NULL;
        for (xmlNode *next = node; (next = xmlNextElementSibling(next));)
            if (is_a(next, LEVEL_CLASSES))
                remark(import, LEFT_OUT,
                       "A turn counter's level that follows another of the same depth");
    }
    return text(import, "join(%s, '')", either(words, "''"));
}

/* Counters also keep the weather and the like, as lists of words. The first that counts is taken
 * for the turn, or else the first of all. */
static xmlNode *main_counter(Import *import)
{
    xmlNode *first = NULL;
    List counters = find_all(import, import->root, "TurnTracker");
    EACH (xmlNode, counter, counters) {
        xmlNode *outermost = child_of(counter, LEVEL_CLASSES);
        if (outermost && is_a(outermost, "CounterTurnLevel"))
            return counter;
        first = first || !outermost ? first : counter;
    }
    return first;
}

bool ends_turn(Import *import, xmlNode *button, const char *title)
{
    static const char *const names[] = {"end turn",  "end of turn", "end the turn",
                                        "next turn", "new turn",    "advance turn"};
    const xmlNode *window = owner_of(button, WINDOW_CLASSES);
    if (!title || (window && !is_a(window, "Map")))
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(title, names[i]) == 0)
            return !main_counter(import);
    return false;
}

void write_turn_counter(Import *import, xmlNode *counter)
{
    const char *words = write_levels(import, counter),
               *name = either(title_of(import, label_of(counter)), "Turn");
    List hotkeys = find_all(import, counter, "TurnGlobalHotkey");
    /* Its outermost level is the table's turn. */
    xmlNode *outermost = counter == main_counter(import) ? child_of(counter, LEVEL_CLASSES) : NULL;
    if (outermost)
        tag(import, "turn", "ends", "never", "title", name);
    for (int way = 0; way < (is_set(counter, "fwdOnly") ? 1 : 2); way++) {
        const char *key = new_id(import, "button",
                                 text(import, "%s %s", way ? "previous" : "next", name), "turn");
        offer_on_toolbar(import, counter, key);
        open_tag(import, "on", "key",
                 joined(import, key, "|",
                        key_of(import, attribute(counter, way ? "prevhotkey" : "nexthotkey"))),
                 "title",
                 way ? text(import, "%s: back", plain_text(import, name))
                     : text(import, "%s {%s}: next", plain_text(import, name), words));
        if (outermost && way == 0)
            tag(import, "end-turn", "when", reaches(import, outermost, true));
        for (xmlNode *node = counter; (node = child_of(node, LEVEL_CLASSES));)
            write_step(import, node, way == 0);
        write_text_tag(import, "report", NULL,
                       text(import, "%s: {%s}", plain_text(import, name), words));
        EACH (xmlNode, hotkey, hotkeys) {
            open_tag(import, "if", "when",
                     either(condition_of(import, attribute(hotkey, "match"), false), "1"));
            write_key(import, "press", attribute(hotkey, "hotkey"));
            write_report(import, attribute(hotkey, "reportFormat"), NULL);
            close_tag(import, "if");
        }
        close_tag(import, "on");
    }
    tally(import, "turn counters", false);
}

void write_turn_state(Import *import, xmlNode *counter, const char *state)
{
    state = field(split(import, state, '|'), 1);
    for (xmlNode *node = counter; *state && (node = child_of(node, LEVEL_CLASSES));) {
        List parts = split(import, state, ';');
        write_variable(import, level_of(import, node).name,
                       numeral(import, number_of(field(parts, 0), 0)));
        state = field(parts, 4);
    }
}
