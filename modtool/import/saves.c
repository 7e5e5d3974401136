/* A saved game is a list of commands that add its pieces and set its properties. */
#include <ctype.h>

#include "engine/base/encoding.h"
#include "modtool/import/table.h"

typedef struct Saved {
    const char *type, *state;
    bool is_placed;
} Saved;

typedef struct Save {
    const Setup *setup;
    const char *kind; /* under which its pieces are remembered, by id */
    List all;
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

static void read_command(Import *import, Save *save, const char *command)
{
    if (starts_with(command, "+/")) {
        List parts = split(import, command, '/');
        Saved *saved = NEW(import, Saved);
        *saved = (Saved){field(parts, 2), field(parts, 3), false};
        remember(import, save->kind, field(parts, 1), saved);
        list_add(import, &save->all, saved);
    } else if (starts_with(command, "PLAYER\t")) {
        List parts = split(import, command, '\t');
        remember(import, text(import, "player in %s", save->setup->file), field(parts, 1),
                 field(parts, 3));
    } else if (starts_with(command, "GlobalProperty\t")) {
        List parts = split(import, command, ';');
        const char *in = either(field(parts, 3), "Module"),
                   *start = recall(import, "shared", text(import, "%s\t%s", in, field(parts, 1)));
        if (start && !same(start, field(parts, 2)))
            tag(import, "property", "name", field(parts, 1), "value",
                shortened(import, without_markup(import, field(parts, 2), NULL), MAX_VALUE), "in",
                same(in, "Module") ? NULL : in);
    } else if (starts_with(command, "TURN")) {
        List parts = split(import, command, '\t'),
             counters = find_all(import, import->root, "TurnTracker");
        for (int i = 0; i < counters.count; i++)
            if (same(field(parts, 0), text(import, "TURNTurnTracker%d", i)) ||
                same(field(parts, 0) + 4, label_of(counters.items[i])))
                write_turn_state(import, counters.items[i], field(parts, 1));
    } else if (starts_with(command, "LOG\t")) {
        remark(import, LEFT_OUT, "A move that a log file records after its start");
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

static void put(Import *import, Save *save, Saved *saved, const Pile *deck, const Window *window,
                List where)
{
    if (!saved || saved->is_placed || import->report.errors > 0 || same(saved->type, "stack") ||
        starts_with(saved->type, "deck;"))
        return;
    saved->is_placed = true;
    List traits = parse_traits(import, saved->type, saved->state);
    if (where.count == 0)
        window = window_named(import, field(where = basic_state(import, traits), 0));
    if (!window && !deck) {
        if (same(field(where, 0), "null"))
            return;
        remark(import, LEFT_OUT, "A saved piece on a map that the module lacks");
        save->lost++;
        return;
    }
    save->on_maps += window != NULL;
    Definition *piece = definition_of(import, saved, traits);
    piece->is_card = piece->is_card || deck;
    write_put(import, piece, traits,
              deck ? (Spot){.to = deck->id}
                   : spot_in(window, piece, number_of(field(where, 1), 0),
                             number_of(field(where, 2), 0)));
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
    bool is_deck = starts_with(holder->type, "deck;");
    if (!is_deck && !same(holder->type, "stack"))
        return;
    List where = split(import, holder->state, ';'),
         ids = is_deck ? split(import, field(where, 4), ',') : where;
    const Window *window = window_named(import, field(where, 0));
    const Pile *deck = is_deck ? deck_of(import, save, holder, window) : NULL;
    bool is_down = is_deck && same(field(where, 3), "true"), is_secret = is_down && !deck;
    if (deck && is_down != deck->is_face_down && (is_down || deck->turns_over))
        tag(import, "flip", "pile", deck->id, "to", is_down ? "down" : "up");
    if (is_secret && ids.count > 0)
        remark(import, LEFT_OUT, "The cards of a saved face-down deck that the module lacks");
    for (int i = is_deck ? 0 : 3; i < ids.count; i++) {
        Saved *saved = recall(import, save->kind, field(ids, i));
        if (saved && is_secret)
            saved->is_placed = true;
        put(import, save, saved, deck, window, where);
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
    return command && *command == '\'' ? command + 1 : command;
}

void read_saved_boards(Import *import, const Setup *setup, Buffer *file)
{
    Buffer commands = {0};
    char *rest = read_commands(import, setup->file, file, &commands) ? commands.bytes : NULL;
    for (const char *command, *end; (command = next_command(&rest));)
        if (!starts_with(command, "+/") && (end = strstr(command, "BoardPicker\t")))
            remember(import, text(import, "boards in %s", setup->id),
                     arena_copy(&import->arena, command, (size_t)(end - command)),
                     arena_string(&import->arena, command));
    buffer_free(&commands);
    buffer_free(file);
    *file = (Buffer){0};
}

bool write_saved_game(Import *import, const Setup *setup, Buffer *file)
{
    Buffer commands = {0};
    Save save = {.setup = setup, .kind = text(import, "piece in %s", setup->id)};
    import->place = setup->file;
    char *rest = read_commands(import, setup->file, file, &commands) ? commands.bytes : NULL;
    for (const char *command; (command = next_command(&rest));)
        read_command(import, &save, command);
    EACH (Saved, saved, save.all)
        put_together(import, &save, saved);
    EACH (Saved, saved, save.all)
        put(import, &save, saved, NULL, NULL, (List){0});
    buffer_free(&commands);
    buffer_free(file);
    *file = (Buffer){0};
    return save.lost == 0 || save.on_maps > 0;
}
