#include <string.h>

#include "engine/faces/template.h"
#include "engine/read/reader.h"
#include "engine/read/schema.h"

enum {
    DIE_SIZE = 56,
    MAX_ID_LENGTH = 64,
    MAX_BORROWINGS = 4,
};

static bool is_id(const char *id)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    size_t length = strlen(id);
    return length > 0 && length <= MAX_ID_LENGTH && strspn(id, allowed) == length;
}

void name_pieces(Reader *reader, SourceLine origin, const char *id, int first, int count)
{
    if (!is_id(id)) {
        report_error(reader->report, origin.file, origin.line, "\"%.100s\" cannot be an id", id);
        report_advice(reader->report, "use up to %d letters, digits, - and _", MAX_ID_LENGTH);
    } else if (json_object_get(reader->pieces, id)) {
        report_error(reader->report, origin.file, origin.line, "the id \"%s\" is used twice", id);
        report_advice(reader->report, "rename one, or give one piece several copies");
    } else {
        json_object_set_new(reader->pieces, id, json_pack("[ii]", first, count));
    }
}

/* Makes room for `extra` properties before those that the kind has, which they then hide. */
static Property *prepend_properties(Reader *reader, Kind *kind, int extra)
{
    Property *properties = NEW(reader, Property, kind->property_count + extra);
    for (int i = 0; i < kind->property_count; i++)
        properties[extra + i] = kind->properties[i];
    kind->properties = properties;
    kind->property_count += extra;
    return properties;
}

void read_properties(Reader *reader, const xmlNode *node, Kind *kind)
{
    int count = 0;
    FOR_CHILDREN (child, node)
        count += is_element(child, "property") && !xmlHasProp(child, (const xmlChar *)"formula");
    Property *next = prepend_properties(reader, kind, count);
    FOR_CHILDREN (child, node)
        if (is_element(child, "property") && !xmlHasProp(child, (const xmlChar *)"formula")) {
            const char *name = read_string(reader, child, "name", "");
            *next++ = (Property){name, value_of_text(read_string(reader, child, "value", "")),
                                 .hash = name_of_text(name)};
        }
}

const char *read_owner(Reader *reader, const xmlNode *node, const char *otherwise)
{
    const char *owner = read_string(reader, node, "owner", NULL);
    if (owner)
        note_id(reader, node, owner, NAMES_SEATS);
    return owner ? owner : otherwise;
}

void set_property(Reader *reader, Kind *kind, const char *name, Value value)
{
    bool is_implied = same(name, "id") || same(name, "title");
    *prepend_properties(reader, kind, 1) = (Property){name, value, name_of_text(name), is_implied};
}

void add_kind(Reader *reader, SourceLine origin, Kind kind, int number)
{
    Module *module = reader->module;
    if (module->piece_count > MAX_PIECES)
        return;
    if (kind.copies < 1 || kind.copies > MAX_PIECES)
        kind.copies = 1;
    module->piece_count += kind.copies;
    if (module->piece_count > MAX_PIECES)
        report_error(reader->report, origin.file, origin.line, "a module has at most %d pieces",
                     MAX_PIECES);

    bool is_numbered = kind.set && !kind.traits;
    if (!kind.set)
        kind.set = kind.id;
    set_property(reader, &kind, "id", value_of_text(kind.id));
    if (!kind_property(&kind, "number"))
        *prepend_properties(reader, &kind, 1) =
            (Property){"number", value_of_text(arena_format(reader->arena, "%d", number)),
                       name_of_text("number"), !is_numbered};
    Buffer title = {0};
    template_fill(kind.title, &kind, false, &title);
    kind.title = arena_string(reader->arena, buffer_string(&title));
    set_property(reader, &kind, "title", value_of_text(kind.title));
    if (strstr(kind.title, "\\n")) /* Only its face has room for two lines. */
        kind.title = arena_string(reader->arena, unescape_breaks(title.bytes, ' '));
    buffer_free(&title);
    gather_insets(reader, origin, &kind);
    for (int i = 0; i < kind.property_count; i++)
        json_object_set_new(reader->properties, kind.properties[i].name, json_true());

    name_pieces(reader, origin, kind.id, module->kind_count, 1);
    module->kinds =
        make_room(module->kinds, &reader->kind_capacity, module->kind_count + 1, sizeof(Kind));
    module->kinds[module->kind_count++] = kind;
}

Kind read_loose_piece(Reader *reader, const xmlNode *node, Shape shape, int size)
{
    Kind kind = {
        .id = read_string(reader, node, "id", ""),
        .title = read_title(reader, node),
        .shape = shape,
        .copies = read_int(reader, node, "copies", 1),
        .width = read_int(reader, node, "width", size),
        .back = NONE,
        .owner = read_owner(reader, node, NULL),
    };
    kind.height = read_int(reader, node, "height", kind.width);
    read_properties(reader, node, &kind);
    return kind;
}

static void read_die(Reader *reader, const xmlNode *node)
{
    Kind kind = read_loose_piece(reader, node, SHAPE_DIE, DIE_SIZE);
    SourceLine origin = source_line_of(reader, node);
    kind.colour = read_string(reader, node, "colour", "#f4efe4");
    int count;
    const char **pictures = read_list(reader, node, "pictures", &count);
    kind.side_count = read_int(reader, node, "faces", count ? count : 6);
    if (count && count != kind.side_count)
        fault(reader, node, "the die has %d faces but %d pictures", kind.side_count, count);
    if (count) {
        kind.side_count = count;
        kind.sides = NEW(reader, const File *, count);
    }
    for (int i = 0; i < count; i++)
        kind.sides[i] = use_picture(reader, origin, pictures[i]);
    add_kind(reader, origin, kind, 1);
}

static void read_board(Reader *reader, const xmlNode *node)
{
    Module *module = reader->module;
    SourceLine origin = source_line_of(reader, node);
    const File *picture = use_picture(reader, origin, read_string(reader, node, "image", NULL));
    Board board = {.id = read_string(reader, node, "id", ""),
                   .image = picture ? picture->path : NULL,
                   .tiles = read_tiles(reader, origin, picture)};
    board.place.width = read_int(reader, node, "width", 0);
    board.place.height = read_int(reader, node, "height", 0);
    board.place.x = read_int(reader, node, "x", board.place.width / 2);
    board.place.y = read_int(reader, node, "y", board.place.height / 2);
    for (int i = 0; i < module->board_count; i++)
        if (same(module->boards[i].id, board.id))
            fault(reader, node, "there are two boards called \"%s\"", board.id);
    module->boards =
        make_room(module->boards, &reader->board_capacity, module->board_count + 1, sizeof board);
    module->boards[module->board_count++] = board;
}

static const struct {
    const char *element;
    void (*read)(Reader *reader, const xmlNode *node);
} components[] = {
    {"board", read_board}, {"cards", read_cards}, {"pieces", read_pieces}, {"piece", read_pieces},
    {"dummy", read_dummy}, {"token", read_token}, {"tokens", read_tokens}, {"coins", read_coins},
    {"die", read_die},     {"faces", read_faces},
};

/* The other module's files are read as if they lay in system/ID/, where packing puts them. */
void read_other_module(Reader *reader, const xmlNode *node, const char *id, ModuleReading *read)
{
    Reader outer = *reader;
    const char *document = reader->module->document;
    Refusal refusal;
    if (!id || !is_id(id))
        return;
    const char *inner = arena_format(reader->arena, "%ssystem/%s/", outer.folder, id);
    if (reader->borrowings == MAX_BORROWINGS) {
        fault(reader, node, "modules borrow from each other more than %d deep", MAX_BORROWINGS);
        return;
    }
    if (!source_borrow(reader->source, id, inner, &refusal)) {
        fault(reader, node, "the module \"%s\" cannot be used: %s", id, refusal.reason);
        return;
    }
    reader->folder = inner;
    reader->borrowings++;
    const File *file = reader->document =
        use_file(reader, source_line_of(reader, node), MODULE_DOCUMENT);
    reader->module->document = file ? file_name(reader, file->path) : document;
    xmlDoc *other =
        file ? xml_parse_module(reader->module->document, file->content, reader->report) : NULL;
    if (other && is_element(node, "module"))
        add_fog(reader, xmlDocGetRootElement(other));
    if (other)
        read(reader, xmlDocGetRootElement(other));
    xmlFreeDoc(other);
    reader->folder = outer.folder;
    reader->borrowings = outer.borrowings;
    reader->document = outer.document;
    reader->module->document = document;
}

static int count_real_games(Reader *reader, const xmlNode *root)
{
    int count = 0;
    FOR_CHILDREN (child, root)
        count += is_element(child, "game") && !read_flag(reader, child, "free-play");
    return count;
}

void read_system(Reader *reader, const xmlNode *root)
{
    const xmlNode *node = find_child(root, "system");
    System *system = &reader->module->system;
    *system = (System){read_string(reader, root, "id", ""), read_title(reader, root),
                       count_real_games(reader, root) > 1};
    read_other_module(reader, root, read_string(reader, root, "extends", NULL), read_system);
    read_other_module(reader, node, read_string(reader, node, "from", NULL), read_system);
    system->title = read_words(reader, node, "title", system->title);
    if (read_string(reader, node, "open", NULL))
        system->open = read_flag(reader, node, "open");
    /* A face may have a gap for what its cards inherit. */
    FOR_CHILDREN (prototype, node)
        if (is_element(prototype, "prototype") && !is_first_format(prototype))
            FOR_CHILDREN (trait, prototype)
                if (is_element(trait, "property"))
                    json_object_set_new(reader->properties, read_string(reader, trait, "name", ""),
                                        json_true());
    /* Cards come before dummies, so that a dummy may be like cards that follow it. */
    for (size_t i = 0; i < COUNT_OF(components); i++)
        FOR_CHILDREN (child, node)
            if (is_element(child, components[i].element))
                components[i].read(reader, child);
    read_all_traits(reader, node);
}
