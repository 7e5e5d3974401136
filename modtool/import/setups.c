#include "engine/base/disk.h"
#include "modtool/import/table.h"

enum {
    MAX_SAVE_SIZE = 128 << 20
};

/* The names and values with which a piece starts. */
static List defaults_of(Import *import, const Definition *piece)
{
    List *known = recall(import, "defaults", piece->id);
    if (known)
        return *known;
    remember(import, "defaults", piece->id, known = NEW(import, List));
    EACH (Trait, trait, piece->all) {
        List pairs = state_of(import, trait);
        EACH (char, word, pairs)
            list_add(import, known, word);
    }
    return *known;
}

static const char *value_in(List pairs, const char *name)
{
    for (int i = 0; i < pairs.count; i += 2)
        if (same(field(pairs, i), name))
            return field(pairs, i + 1);
    return NULL;
}

/* VASSAL names a side or a player. */
static const char *hider_of(Import *import, const Trait *trait)
{
    const char *name = trait ? field(split(import, trait->state, ';'), 0) : "";
    if (!*name || same(name, "null"))
        return NULL;
    const Side *side =
        recall(import, "side",
               either(recall(import, text(import, "player in %s", import->place), name), name));
    const char *access = same(trait->kind, "obs") ? field(trait->fields, 6) : "";
    List sharers = split(import, starts_with(access, "sides:") ? access + 6 : "", ':');
    return side ? seers_for(import, side, seats_among(import, sharers)) : "nobody";
}

static void write_state(Import *import, const Definition *piece, List traits)
{
    List usual = defaults_of(import, piece), seen = {0};
    EACH (Trait, trait, traits) {
        List pairs = state_of(import, trait);
        for (int i = 0; i < pairs.count; i += 2) {
            const char *name = field(pairs, i), *value = field(pairs, i + 1),
                       *start = value_in(usual, name);
            if (value_in(seen, name))
                continue;
            if (start && !same(start, value))
                write_variable(import, name, value);
            list_add(import, &seen, name);
            list_add(import, &seen, value);
        }
    }
}

void open_put(Import *import, const Definition *piece, List traits, Spot spot)
{
    const Window *window = spot.window;
    bool is_placed = window && !window->hand;
    open_tag(import, "put", "piece", piece->id, "to", spot.to, "x",
             is_placed ? numeral(import, within(spot.x, 0, window->width - 1)) : NULL, "y",
             is_placed ? numeral(import, within(spot.y, 0, window->height - 1)) : NULL, "angle",
             unless_zero(import, angle_of(traits)), "masked",
             is_placed ? hider_of(import, trait_of_kind(traits, "obs")) : NULL, "cloaked",
             is_placed ? hider_of(import, trait_of_kind(traits, "hide")) : NULL);
    write_state(import, piece, traits);
}

Spot spot_in(const Window *window, const Definition *piece, int x, int y)
{
    const Window *whole = window->node->_private;
    if (whole->hand)
        window = piece->is_card || trait_of_kind(piece->all, "obs") ? whole : whole->tray;
    return (Spot){window->id, window, x, y};
}

/* Goes on with the <scenario> that is open if it has this condition, or else opens one. */
static void put_under(Import *import, const char **open, const char *when)
{
    if (same(either(*open, ""), either(when, "")))
        return;
    close_tag(import, "scenario");
    open_tag(import, "scenario", "when", *open = when);
}

static bool lies_alike_in_all(Import *import, xmlNode *stack, List layouts)
{
    int first_x = 0, first_y = 0, x, y;
    locate(import, stack, layouts.items[0], &first_x, &first_y);
    EACH (Layout, layout, layouts)
        if (!locate(import, stack, layout, &x, &y) || x != first_x || y != first_y)
            return false;
    return true;
}

static void write_stack(Import *import, xmlNode *stack, const char *is_new, const char **open)
{
    const Window *window = window_of(stack);
    List slots = find_all(import, stack, SLOT_CLASSES);
    if (!window || slots.count == 0 || lacks_board(import, stack))
        return;
    bool is_common = lies_alike_in_all(import, stack, window->layouts);
    EACH (Layout, layout, window->layouts) {
        int x, y;
        if (!locate(import, stack, layout, &x, &y))
            continue;
        put_under(import, open, joined(import, is_new, " and ", is_common ? NULL : layout->when));
        EACH (xmlNode, slot, slots) {
            const Definition *piece = slot->_private;
            open_put(import, piece, piece->all, spot_in(window, piece, x, y));
            close_tag(import, "put");
        }
        if (is_common)
            break;
    }
}

static void write_stacks(Import *import, const char *is_new)
{
    const char *open = is_new;
    open_tag(import, "scenario", "when", is_new);
    List stacks = find_all(import, import->root, "SetupStack");
    EACH (xmlNode, stack, stacks) {
        import->place = path_of(import, stack, " / ");
        write_stack(import, stack, is_new, &open);
        tally(import, "at-start stacks", false);
    }
    close_tag(import, "scenario");
}

const char *new_value(Import *import, const char *kind, const char *words, const char *otherwise)
{
    const char *id = new_id(import, kind, words, otherwise);
    return *id >= '0' && *id <= '9' ? new_id(import, kind, text(import, "s%s", id), otherwise) : id;
}

static bool read_setup(Import *import, const Setup *setup, Buffer *file)
{
    Refusal refusal;
    if (!setup->is_given)
        return read_file(import, setup->file, file);
    if (disk_read(setup->file, MAX_SAVE_SIZE, file, &refusal))
        return true;
    report_error(&import->report, setup->file, 0, "this cannot be imported: %s", refusal.reason);
    return false;
}

/* Why one of the module's own saved games cannot be read, or NULL. That is no error. */
static const char *fault_of(Import *import, const Setup *setup, Buffer *file)
{
    Report kept = import->report;
    import->report = (Report){0};
    preview_saved_game(import, setup, file);
    bool is_broken = import->report.errors > 0;
    report_free(&import->report);
    import->report = kept;
    return is_broken ? "A set-up whose file is empty or damaged" : NULL;
}

static void add_setup(Import *import, Setup plan)
{
    Buffer file = {0};
    Setup *setup = NEW(import, Setup);
    *setup = plan;
    setup->id = new_value(import, "scenario", plan.title, "scenario");
    setup->title = either(title_of(import, plan.title), "Scenario");
    const char *fault = NULL;
    if (plan.file && !read_setup(import, setup, &file))
        fault = "A set-up whose file is missing";
    else if (plan.is_given)
        preview_saved_game(import, setup, &file);
    else if (plan.file)
        fault = fault_of(import, setup, &file);
    if (fault)
        remark_on_file(import, text(import, "%s: `%s`", either(import->place, ""), plan.file),
                       LEFT_OUT, fault);
    else
        list_add(import, &import->setups, setup);
    buffer_free(&file);
}

const char *in_saves_with_deck(Import *import, const char *name)
{
    const char *when = NULL;
    EACH (Setup, setup, import->setups)
        if (recall(import, text(import, "decks in %s", setup->id), name))
            when = joined(import, when, " or ", text(import, "scenario='%s'", setup->id));
    return either(when, "0");
}

/* "" for an entry that starts from no file. */
static const char *file_of(xmlNode *setup)
{
    return is_set(setup, "isMenu") || same(attribute(setup, "useFile"), "false")
               ? ""
               : attribute(setup, "file");
}

void read_setups(Import *import, const char *save)
{
    if (save)
        add_setup(import, (Setup){.title = "Saved game", .file = save, .is_given = true});
    List nodes = find_all(import, import->root, "PredefinedSetup");
    EACH (xmlNode, node, nodes) {
        import->place = path_of(import, node, " / ");
        if (*file_of(node))
            add_setup(import, (Setup){.title = label_of(node), .file = file_of(node)});
    }
    if (import->setups.count > 0)
        add_setup(import, (Setup){.title = "New game"});
}

static void write_choice_of_setup(Import *import, const char *usual)
{
    open_tag(import, "option", "id", "scenario", "title", "Scenario", "default",
             same(usual, ((const Setup *)import->setups.items[0])->id) ? NULL : usual);
    EACH (Setup, setup, import->setups)
        tag(import, "value", "id", setup->id, "title", setup->title, "sets",
            boards_set_by(import, setup));
    close_tag(import, "option");
}

void write_setups(Import *import)
{
    const char *when = NULL, *usual = NULL;
    write_chosen_options(import);
    EACH (Setup, setup, import->setups) {
        Buffer file = {0};
        when = text(import, "scenario='%s'", setup->id);
        bool fits = true;
        if (setup->file && read_setup(import, setup, &file)) {
            open_tag(import, "scenario", "when", when, "clear", "true");
            fits = write_saved_game(import, setup, &file);
            close_tag(import, "scenario");
            write_saved_notes(import, setup, when);
            tally(import, "scenarios", false);
        }
        if (!usual && (fits || setup->is_given))
            usual = setup->id;
        buffer_free(&file);
    }
    write_stacks(import, when);
    if (import->setups.count > 0)
        write_choice_of_setup(import, usual);
    write_scenario_options(import);
}
