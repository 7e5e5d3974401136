/* A saved game is a list of commands that add its pieces and set its properties. A log goes on with
 * those of each move. */
#include <ctype.h>

#include "engine/base/encoding.h"
#include "modtool/import/replay.h"

/* The last value that a shared property or a turn counter was given. */
typedef struct Setting {
    const char *in, *name, *value;
    xmlNode *counter;
} Setting;

typedef struct Save {
    const Setup *setup;
    Replay replay;
    List settings;
    int lost, on_maps;
} Save;

static int hex_at(const char *digits)
{
    if (!isxdigit((unsigned char)digits[0]) || !isxdigit((unsigned char)digits[1]))
        return -1;
    int byte = 0;
    for (int i = 0; i < 2; i++)
        byte = 16 * byte + (digits[i] & 15) + (digits[i] > '9' ? 9 : 0);
    return byte;
}

static bool unscramble(Buffer *content)
{
    if (starts_with(buffer_string(content), "VOBS") && content->size > 4) {
        char mask = content->bytes[4];
        for (size_t at = 5; at < content->size; at++)
            content->bytes[at - 5] = (char)(content->bytes[at] ^ mask);
        buffer_truncate(content, content->size - 5);
        return true;
    }
    if (!starts_with(buffer_string(content), "!VCSK"))
        return true;
    int key = hex_at(content->bytes + 5);
    size_t size = 0, at = 7;
    for (int byte; key >= 0 && at < content->size && (byte = hex_at(content->bytes + at)) >= 0;
         at += 2)
        content->bytes[size++] = (char)(byte ^ key);
    bool is_whole = key >= 0 && at + 2 >= content->size;
    buffer_truncate(content, size);
    return is_whole;
}

static bool read_commands(Import *import, const char *name, Buffer *file, Buffer *commands)
{
    if (starts_with(buffer_string(file), "PK")) {
        Package *package = package_of_bytes(import, name, file);
        if (!package)
            return false;
        package_read(import, package, "savedGame", file);
        package_close(package);
    }
    if (unscramble(file) && strstr(buffer_string(file), "begin_save")) {
        if (utf8_prefix(file->bytes, file->size) == file->size ||
            !decode_text(buffer_bytes(file), commands))
            buffer_add(commands, file->bytes, file->size);
        utf8_mend(commands->bytes);
        return true;
    }
    if (import->report.errors == 0)
        report_error(&import->report, name, 0, "this is no saved VASSAL game, or it is damaged");
    return false;
}

static void note_setting(Import *import, Save *save, Setting latest)
{
    const char *kind = text(import, "setting in %s", save->setup->id),
               *key = text(import, "%s\t%s", latest.in, latest.name);
    Setting *setting = recall(import, kind, key);
    if (!setting) {
        remember(import, kind, key, setting = NEW(import, Setting));
        list_add(import, &save->settings, setting);
    }
    *setting = latest;
}

/* A zone is called "MAP:ZONE", and old files do not say where a property belongs. */
static void note_property(Import *import, Save *save, const char *name, const char *value,
                          const char *container)
{
    List path = split(import, name, '\t');
    name = field(path, 0);
    const char *in = either(field(path, 1), container);
    if (!*in && !recall(import, "shared", text(import, "Module\t%s", name)))
        in = recall(import, "owner of shared", name);
    in = either(in, "Module");
    while (!recall(import, "shared", text(import, "%s\t%s", in, name)) && strchr(in, ':'))
        in = strchr(in, ':') + 1;
    note_setting(import, save, (Setting){in, name, value, NULL});
}

static void read_property(Import *import, Save *save, const char *command)
{
    List parts = split(import, command, ';');
    note_property(import, save, field(parts, 1), field(parts, 2), field(parts, 3));
}

static void read_property_change(Import *import, Save *save, const char *command)
{
    List parts = split(import, command, '\t');
    note_property(import, save, field(parts, 1), field(parts, 3), field(parts, 4));
}

static void read_player(Import *import, Save *save, const char *command)
{
    List parts = split(import, command, '\t');
    revise(import, text(import, "player in %s", save->setup->file), field(parts, 1),
           field(parts, 3));
}

static void read_turn(Import *import, Save *save, const char *command)
{
    List parts = split(import, command, '\t'),
         counters = find_all(import, import->root, "TurnTracker");
    for (int i = 0; i < counters.count; i++)
        if (same(field(parts, 0), text(import, "TURNTurnTracker%d", i)) ||
            same(field(parts, 0) + 4, label_of(counters.items[i])))
            note_setting(import, save,
                         (Setting){"", numeral(import, i), field(parts, 1), counters.items[i]});
}

static void read_notes(Import *import, Save *save, const char *command)
{
    read_saved_note(import, save->setup, command);
}

static void read_chat(Import *import, Save *save, const char *command)
{
    (void)save, (void)command;
    remark(import, LEFT_OUT, "A line of chat or a report in a log file");
}

static void read_clock(Import *import, Save *save, const char *command)
{
    (void)save;
    if (number_of(field(split(import, command, '\t'), 3), 0) > 0)
        remark(import, APPROXIMATED, "The chess clocks of a saved game start from zero");
}

/* Those without a reader leave nothing on the table, or are read in the preview. */
static const struct {
    const char *start;
    void (*read)(Import *import, Save *save, const char *command);
} command_kinds[] = {
    {"GlobalProperty\t", read_property},
    {"MutableProperty\t", read_property_change},
    {"PLAYER\t", read_player},
    {"TURN", read_turn},
    {"NOTES\t", read_notes},
    {"PNOTES\t", read_notes},
    {"PNOTE\t", read_notes},
    {"SNOTE\t", read_notes},
    {"CHAT", read_chat},
    {"CLOCKCONTROL", NULL},
    {"CLOCK", read_clock},
    {"begin_save", NULL},
    {"end_save", NULL},
    {"CHECK", NULL},
    {"SETUP_STACK\t", NULL},
    {"SGKC\t", NULL},
    {"EXT\t", NULL},
    {"PYREMOVE\t", NULL},
    {"GlobalTranslatable\t", NULL},
    {"UNDO\t", NULL},
    {"FLARE", NULL},
    {"AUDIO\t", NULL},
};

static void read_command(Import *import, Save *save, const char *command)
{
    if (replay_command(import, &save->replay, command) || strstr(command, "BoardPicker\t"))
        return;
    size_t i = 0, size = 0;
    while (i < COUNT_OF(command_kinds) && !starts_with(command, command_kinds[i].start))
        i++;
    while (size < 30 && (isalpha((unsigned char)command[size]) || command[size] == '_'))
        size++;
    if (i < COUNT_OF(command_kinds) && command_kinds[i].read)
        command_kinds[i].read(import, save, command);
    else if (i == COUNT_OF(command_kinds) && size > 0)
        remark(import, LEFT_OUT, text(import, "A saved game's `%.*s`", (int)size, command));
}

/* Such a property has its value from the state of the turn counter. */
static bool counts_turns(Import *import, const char *name)
{
    List levels = find_all(import, import->root, "CounterTurnLevel ListTurnLevel");
    EACH (xmlNode, level, levels)
        if (same(attribute(level, "property"), name))
            return true;
    return false;
}

static void write_setting(Import *import, const Save *save, const Setting *setting)
{
    const char *start =
        recall(import, "shared", text(import, "%s\t%s", setting->in, setting->name));
    bool is_global = same(setting->in, "Module");
    if (setting->counter) {
        write_turn_state(import, setting->counter, setting->value);
    } else if (!start && !counts_turns(import, setting->name)) {
        remark_on_file(import, text(import, "%s: `%s`", save->setup->file, setting->name), LEFT_OUT,
                       "A saved value that is none of the module's global properties");
    } else if (start && !same(start, setting->value)) {
        tag(import, "property", "name", setting->name, "value",
            shortened(import, without_markup(import, setting->value, NULL), MAX_VALUE), "in",
            is_global ? NULL : setting->in);
        if (is_global)
            remember(import, text(import, "changed in %s", save->setup->id), setting->name, start);
    }
}

static List basic_state(Import *import, List traits)
{
    return split(import, ((const Trait *)traits.items[traits.count - 1])->state, ';');
}

static const char *picture_of(List traits)
{
    const Trait *basic = trait_of_kind(traits, "piece");
    return basic ? field(basic->fields, 3) : "";
}

/* A piece of the module stands for a saved one only if it can hide all that that one can. */
static bool stands_for(const Definition *piece, List traits)
{
    return piece && same(picture_of(piece->traits), picture_of(traits)) &&
           (trait_of_kind(piece->all, "obs") || !trait_of_kind(traits, "obs"));
}

static Definition *definition_of(Import *import, const Saved *saved, List traits)
{
    Definition *piece = recall(import, "gpid", field(basic_state(import, traits), 3));
    if (stands_for(piece, traits))
        return piece;
    /* Markers never change, so pieces that differ in them are of different kinds. */
    Buffer kind = {0};
    buffer_add_string(&kind, saved->type);
    EACH (Trait, trait, traits)
        if (same(trait->kind, "mark") ||
            (same(trait->kind, "label") && !label_variable(import, trait)))
            buffer_format(&kind, "\n%s", trait->state);
    piece = recall(import, "saved kind", kind.bytes);
    if (!piece) {
        import->is_quiet = true;
        const char *place = import->place;
        piece = define_piece(import, traits, "Piece", set_named(import, "From saved games", false));
        import->is_quiet = false;
        import->place = place;
        remember(import, "saved kind", kind.bytes, piece);
        tally(import, "pieces that only saved games have", false);
    }
    buffer_free(&kind);
    return piece;
}

static void put(Import *import, Save *save, const Saved *saved, const Pile *deck,
                const Window *window, List where)
{
    if (!saved->type || import->report.errors > 0)
        return;
    List traits = parse_traits(import, saved->type, saved->state);
    if (where.count == 0)
        window = window_named(import, field(where = basic_state(import, traits), 0));
    if (!window && !deck) {
        if (same(field(where, 0), "null"))
            return;
        remark_on_missing(import, "A saved piece lies on a map that the module lacks",
                          field(where, 0));
        save->lost++;
        return;
    }
    save->on_maps += window != NULL;
    Definition *piece = definition_of(import, saved, traits);
    piece->is_card = piece->is_card || deck;
    open_put(import, piece, traits,
             deck ? (Spot){.to = deck->id}
                  : spot_in(window, piece, number_of(field(where, 1), 0),
                            number_of(field(where, 2), 0)));
    write_saved_links(import, &save->replay, saved, traits);
    close_tag(import, "put");
}

static const Pile *deck_of(Import *import, const Save *save, const Saved *saved,
                           const Window *window)
{
    const char *name = field(split(import, saved->type, ';'), 13);
    EACH (Pile, deck, import->decks) {
        const Layout *layout = layout_in(deck->window, save->setup);
        if (window && deck->window->node == window->node && same(label_of(deck->node), name) &&
            (!layout || locate(import, deck->node, layout, &(int){0}, &(int){0})))
            return deck;
    }
    return recall(import, "deck", name);
}

static void put_together(Import *import, Save *save, const Saved *holder)
{
    const Window *window = window_named(import, field(holder->where, 0));
    const Pile *deck = is_deck(holder) ? deck_of(import, save, holder, window) : NULL;
    bool is_down = is_deck(holder) && same(field(split(import, holder->state, ';'), 3), "true");
    if (deck && is_down != deck->is_face_down && (is_down || deck->turns_over))
        tag(import, "flip", "pile", deck->id, "to", is_down ? "down" : "up");
    if (is_down && !deck && holder->content.count > 0)
        remark(import, LEFT_OUT, "The cards of a saved face-down deck that the module lacks");
    else
        EACH (Saved, saved, holder->content)
            put(import, save, saved, deck, window, holder->where);
}

static void put_all(Import *import, Save *save)
{
    List all = save->replay.all;
    for (int i = 0; i < all.count; i++) {
        const Saved *saved = all.items[i];
        if (saved->order == i && is_holder(saved))
            put_together(import, save, saved);
    }
    for (int i = 0; i < all.count; i++) {
        const Saved *saved = all.items[i];
        if (saved->order == i && !is_holder(saved) && !saved->holder)
            put(import, save, saved, NULL, window_named(import, field(saved->where, 0)),
                saved->where);
    }
}

/* Commands nest, and each depth puts one more backslash before the escape that ends one. */
static const char *next_command(char **rest)
{
    char *command = *rest, *end = command ? strchr(command, '\x1b') : NULL;
    *rest = end ? end + 1 : NULL;
    while (end && end > command && end[-1] == '\\')
        end--;
    if (end)
        *end = '\0';
    if (command && *command == '\'')
        command++;
    return command && starts_with(command, "LOG\t") ? command + strlen("LOG\t") : command;
}

/* The command's id ends with its number. */
static void note_start_up(Import *import, const char *command)
{
    List parts = split(import, command, '\t');
    const char *id = field(parts, 1);
    revise(import, "applied", id + strcspn(id, "0123456789"), field(parts, 2));
}

const char *applied_variable(Import *import, xmlNode *command)
{
    List all = find_all(import, import->root, "StartupGlobalKeyCommand");
    for (int i = 0; i < all.count; i++)
        if (all.items[i] == command &&
            same(recall(import, "applied", numeral(import, i)), "true") &&
            is_among(attribute(command, "whenToApply"), "startOfGameOnly sideChange"))
            return hidden_name(import, "applied", numeral(import, i));
    return NULL;
}

void preview_saved_game(Import *import, const Setup *setup, Buffer *file)
{
    Buffer commands = {0};
    char *rest = read_commands(import, setup->file, file, &commands) ? commands.bytes : NULL;
    for (const char *command, *end; (command = next_command(&rest));) {
        if (starts_with(command, "+/")) {
            if ((end = strchr(command + 2, '/')) && starts_with(end, "/deck;"))
                remember(import, text(import, "decks in %s", setup->id),
                         field(split(import, field(split(import, command, '/'), 2), ';'), 13),
                         setup);
        } else if ((end = strstr(command, "BoardPicker\t"))) {
            remember(import, text(import, "boards in %s", setup->id),
                     arena_copy(&import->arena, command, (size_t)(end - command)),
                     arena_string(&import->arena, command));
        } else if (starts_with(command, "SGKC\t") && setup->is_given) {
            /* A module's own set-up is a fresh game, whatever it had when it was saved. */
            note_start_up(import, command);
        }
    }
    buffer_free(&commands);
    buffer_free(file);
    *file = (Buffer){0};
}

bool write_saved_game(Import *import, const Setup *setup, Buffer *file)
{
    Buffer commands = {0};
    Save save = {.setup = setup, .replay.kind = text(import, "piece in %s", setup->id)};
    import->place = setup->file;
    char *rest = read_commands(import, setup->file, file, &commands) ? commands.bytes : NULL;
    for (const char *command; (command = next_command(&rest));)
        read_command(import, &save, command);
    EACH (Setting, setting, save.settings)
        write_setting(import, &save, setting);
    List start_ups = find_all(import, import->root, "StartupGlobalKeyCommand");
    EACH (xmlNode, command, start_ups)
        if (setup->is_given && applied_variable(import, command))
            write_variable(import, applied_variable(import, command), "true");
    note_saved_links(import, &save.replay);
    put_all(import, &save);
    buffer_free(&commands);
    buffer_free(file);
    *file = (Buffer){0};
    return save.lost == 0 || save.on_maps > 0;
}
