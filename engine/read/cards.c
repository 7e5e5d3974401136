#include "engine/faces/template.h"
#include "engine/read/card_list.h"
#include "engine/read/reader.h"

enum {
    CARD_WIDTH = 126,
    CARD_HEIGHT = 176,
};

#define TEXT_FILE(text)                                                                            \
    {                                                                                              \
        "", {text, sizeof(text) - 1}, .media = "image/svg+xml", .has_gaps = true                   \
    }

static const File plain_dummy = TEXT_FILE(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 126 176' preserveAspectRatio='none'>"
    "<rect width='126' height='176' fill='#2b3440'/>"
    "<path d='M22 52h58M40 68h64M26 84h70M48 100h44' stroke='#c9d3dd' stroke-width='8' "
    "stroke-linecap='round'/><text x='6' y='118' data-box='114 40' data-align='middle' "
    "text-anchor='middle' font-size='22' "
    "font-weight='700' fill='#f2b84b'>{{title}}</text></svg>");

/* The pieces of one element: what they share, and where the first one is. */
typedef struct CardSet {
    Kind pattern;
    const char *element, *prefix, *title_column, *copies_column;
    int digits, first;
    bool has_face, has_owners;
} CardSet;

static const File **one_side(Reader *reader, const File *picture)
{
    const File **sides = NEW(reader, const File *, 2);
    sides[0] = picture;
    return sides;
}

void give_side(Reader *reader, SourceLine origin, Kind *kind, int side, const char *path)
{
    const File **sides = one_side(reader, NULL);
    for (int s = 0; kind->sides && s < kind->side_count; s++)
        sides[s] = kind->sides[s];
    sides[side] = use_picture(reader, origin, path);
    kind->sides = sides;
    kind->side_count += side == kind->side_count;
}

int back_index(Reader *reader, Back back)
{
    Module *module = reader->module;
    for (int i = 0; i < module->back_count; i++) {
        const Back *known = &module->backs[i];
        if (same(known->image, back.image) && known->width == back.width &&
            known->height == back.height && known->bare == back.bare)
            return i;
    }
    module->backs =
        make_room(module->backs, &reader->back_capacity, module->back_count + 1, sizeof(Back));
    module->backs[module->back_count] = back;
    return module->back_count++;
}

/* `kind` is the set's pattern with whatever this card has of its own. */
static void add_card(Reader *reader, SourceLine origin, const CardSet *set, Kind kind,
                     const char *face)
{
    int number = reader->module->kind_count - set->first + 1;
    if (!kind.title)
        kind.title = kind.id ? title_from_id(reader, kind.id) : "Card {{number}}";
    if (!kind.id)
        kind.id = arena_format(reader->arena, "%s%0*d", set->prefix, set->digits, number);
    if (face)
        give_side(reader, origin, &kind, 0, face);
    else if (!set->has_face)
        report_error(reader->report, origin.file, origin.line,
                     "the card \"%s\" has no face; give it one, or give <%s> one", kind.id,
                     set->element);
    add_kind(reader, origin, kind, number);
}

static void read_whole_cell(Reader *reader, SourceLine origin, const char *column, const char *cell,
                            int least, int *number)
{
    Value value = value_of_cell(cell);
    if (value.is_number && value.number >= least && value.number <= MAX_PIECES)
        *number = value.number;
    else
        report_error(reader->report, origin.file, origin.line,
                     "\"%s\" is \"%.40s\"; write a whole number from %d to %d", column, cell, least,
                     MAX_PIECES);
}

static void add_listed_card(Reader *reader, SourceLine origin, const CardSet *set,
                            const CardList *list, const ListRow *row)
{
    Kind kind = set->pattern;
    Property *properties = NEW(reader, Property, list->column_count + kind.property_count);
    const char *face = NULL;
    bool is_token = kind.shape == SHAPE_TOKEN;
    int count = 0;
    for (int i = 0; i < list->column_count; i++) {
        const char *column = list->columns[i], *cell = row->cells[i];
        json_object_set_new(reader->properties, column, json_true());
        if (!*cell)
            continue;
        if (same(column, "id"))
            kind.id = cell;
        else if (same(column, set->title_column))
            kind.title = cell;
        else if (same(column, "face"))
            face = cell;
        else if (set->has_owners && same(column, "owner"))
            note_seat(reader, origin, kind.owner = cell);
        else if (same(column, set->copies_column))
            read_whole_cell(reader, origin, column, cell, 0, &kind.copies);
        else if (is_token && same(column, "reverse"))
            give_side(reader, origin, &kind, 1, cell);
        else if (is_token && same(column, "width"))
            read_whole_cell(reader, origin, column, cell, 1, &kind.width);
        else if (is_token && same(column, "height"))
            read_whole_cell(reader, origin, column, cell, 1, &kind.height);
        else
            properties[count++] =
                (Property){column, value_of_cell(cell), .hash = name_of_text(column)};
    }
    for (int i = 0; i < kind.property_count; i++)
        properties[count++] = kind.properties[i];
    kind.properties = properties;
    kind.property_count = count;
    if (kind.copies != 0)
        add_card(reader, origin, set, kind, face);
}

static void read_list_of_cards(Reader *reader, const xmlNode *node, const CardSet *set)
{
    const File *file =
        use_file(reader, source_line_of(reader, node), read_string(reader, node, "list", NULL));
    if (!file)
        return;
    const char *name = file_name(reader, file->path);
    CardList list =
        card_list_read(name, file->content, (const char *[]){"id", set->title_column, NULL},
                       reader->arena, reader->report);
    for (int i = 0; i < list.row_count; i++)
        add_listed_card(reader, (SourceLine){name, list.rows[i].line}, set, &list, &list.rows[i]);
}

static void read_card(Reader *reader, const xmlNode *node, const CardSet *set)
{
    Kind kind = set->pattern;
    kind.id = read_string(reader, node, "id", NULL);
    kind.title = read_string(reader, node, "title", kind.title);
    kind.copies = read_int(reader, node, "copies", kind.copies);
    kind.owner = read_owner(reader, node, kind.owner);
    read_properties(reader, node, &kind);
    add_card(reader, source_line_of(reader, node), set, kind,
             read_string(reader, node, "face", NULL));
}

/* Without a kind, any piece may have the property. With one, it is only a doubt. */
static void check_gaps(Reader *reader, const File *face, const Kind *kind)
{
    const char *text = face->content.bytes;
    long line = 1;
    Gap gap;
    for (const char *start; (start = template_gap(text, &gap)); text = gap.after) {
        for (; text < start; text++)
            line += *text == '\n';
        if (kind ? gap_value(kind, gap.name) != NULL
                 : json_object_get(reader->properties, gap.name) != NULL)
            continue;
        if (kind) {
            report_warning(&reader->module->doubts, file_name(reader, face->path), line,
                           "the piece \"%s\" has no property \"%s\" to fill this gap", kind->id,
                           gap.name);
            continue;
        }
        Guess guess = {.word = gap.name};
        guess_among_keys(&guess, reader->properties);
        report_error(reader->report, file_name(reader, face->path), line,
                     "no card has a column or property \"%s\" to fill this gap", gap.name);
        if (guess.best)
            report_advice(reader->report, "did you mean \"%s\"?", guess.best);
    }
}

void check_piece_gaps(Reader *reader, const Kind *kind)
{
    if (kind->sides[0] && kind->sides[0]->has_gaps && reader->module->doubts.warnings < 100)
        check_gaps(reader, kind->sides[0], kind);
}

void read_set(Reader *reader, const xmlNode *node, Kind pattern)
{
    SourceLine origin = source_line_of(reader, node);
    int errors = reader->report->errors;
    pattern.set = read_string(reader, node, "id", "");
    pattern.id = NULL;
    pattern.icons = read_icons(reader, node);
    pattern.title = read_string(reader, node, "title", NULL);
    CardSet set = {
        .pattern = pattern,
        .element = name_of(node),
        .title_column =
            column_name(reader->arena, read_string(reader, node, "title-column", "title")),
        .copies_column =
            column_name(reader->arena, read_string(reader, node, "copies-column", "copies")),
        .prefix =
            read_string(reader, node, "prefix", arena_format(reader->arena, "%s-", pattern.set)),
        .digits = read_int(reader, node, "digits", 1),
        .first = reader->module->kind_count,
        .has_owners = !is_first_format(node),
        .has_face = pattern.shape == SHAPE_COIN || read_string(reader, node, "face", NULL),
    };
    if (set.digits < 1 || set.digits > 5)
        set.digits = 1;

    int numbered = read_int(reader, node, "count", 0);
    if (numbered > 0 && !set.has_face)
        fault(reader, node, "numbered cards need a face: an SVG picture with {{number}} in it");
    for (int i = 0; i < numbered && i <= MAX_PIECES && set.has_face; i++)
        add_card(reader, origin, &set, set.pattern, NULL);
    read_list_of_cards(reader, node, &set);
    FOR_CHILDREN (child, node)
        if (is_element(child, "card"))
            read_card(reader, child, &set);

    int count = reader->module->kind_count - set.first;
    if (count == 0 && reader->report->errors == errors)
        fault(reader, node, "<%s> has no cards: give it a count, a list or <card> elements",
              set.element);
    for (int s = 0; count > 0 && s < pattern.side_count; s++)
        if (pattern.sides[s] && is_template(pattern.sides[s]))
            check_gaps(reader, pattern.sides[s], NULL);
    name_pieces(reader, origin, pattern.set, set.first, count);
}

void read_cards(Reader *reader, const xmlNode *node)
{
    Back back = {read_picture(reader, node, "back"), read_int(reader, node, "width", CARD_WIDTH),
                 read_int(reader, node, "height", CARD_HEIGHT), .bare = false};
    const char *face = read_string(reader, node, "face", NULL);
    Kind pattern = {.shape = SHAPE_CARD,
                    .copies = read_int(reader, node, "copies", 1),
                    .width = back.width,
                    .height = back.height,
                    .back = back_index(reader, back),
                    .side_count = 1,
                    .owner = read_owner(reader, node, NULL),
                    .sides =
                        one_side(reader, use_picture(reader, source_line_of(reader, node), face))};
    read_properties(reader, node, &pattern);
    read_set(reader, node, pattern);
}

/* The first card that `like` names, or NULL. */
static const Kind *read_likeness(Reader *reader, const xmlNode *node)
{
    Guess guess = {.word = read_string(reader, node, "like", "")};
    const json_t *run = json_object_get(reader->pieces, guess.word);
    if (!run) {
        guess_among_keys(&guess, reader->pieces);
        fault_unknown(reader, node, "cards", &guess);
    }
    bool has_cards = json_integer_value(json_array_get(run, 1)) > 0;
    return has_cards ? &reader->module->kinds[json_integer_value(json_array_get(run, 0))] : NULL;
}

void read_dummy(Reader *reader, const xmlNode *node)
{
    SourceLine origin = source_line_of(reader, node);
    const Kind *like = read_likeness(reader, node);
    const char *face = read_string(reader, node, "face", NULL);
    Kind kind = {
        .id = read_string(reader, node, "id", ""),
        .title = read_title(reader, node),
        .shape = SHAPE_CARD,
        .copies = read_int(reader, node, "copies", 1),
        .width = like ? like->width : 0,
        .height = like ? like->height : 0,
        .back = like ? like->back : NONE,
        .is_dummy = true,
        .side_count = 1,
        .sides = one_side(reader, face ? use_picture(reader, origin, face) : &plain_dummy),
    };
    read_properties(reader, node, &kind);
    add_kind(reader, origin, kind, 0);
}
