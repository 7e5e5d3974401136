#include "modtool/import/table.h"

enum {
    MAX_PIECES = 20000,
    MAX_TRAITS = 4000, /* of one piece */
    MAX_ALL_TRAITS = 8000000,
    MAX_NESTING = 60,
    USUAL_SIZE = 50
};

/* A trait and those inside it are a pair, so each tab has one more backslash than the last. A tab
 * with more than that belongs to a trait. */
static List split_traits(Import *import, const char *nested)
{
    List parts = {0};
    char *start = arena_string(&import->arena, nested), *to = start;
    for (const char *c = nested; *c;) {
        size_t run = strspn(c, "\\"), level = (size_t)parts.count;
        bool is_tab = c[run] == '\t';
        if (is_tab && run <= level) {
            *to++ = '\0';
            list_add(import, &parts, start);
            start = to;
        } else {
            size_t dropped = is_tab ? level + 1 : 0, size = run - dropped + (c[run] != '\0');
            memcpy(to, c + dropped, size);
            to += size;
        }
        c += run + (c[run] != '\0');
    }
    *to = '\0';
    list_add(import, &parts, start);
    return parts;
}

List parse_traits(Import *import, const char *type, const char *state)
{
    List types = split_traits(import, type), states = split_traits(import, state), traits = {0};
    for (int i = 0; i < types.count; i++) {
        /* A saved game repeats the traits of every prototype in every piece. */
        const Trait *known = recall(import, "trait", field(types, i));
        Trait *trait = NEW(import, Trait);
        trait->fields = known ? known->fields : split(import, field(types, i), ';');
        if (same(F(0), "emb"))
            modernise_layer(import, trait);
        trait->kind = F(0);
        trait->state = field(states, i);
        if (!known)
            remember(import, "trait", field(types, i), trait);
        if (!known && same(trait->kind, "attach"))
            note_attachment(import, trait);
        if (!known && same(trait->kind, "setpieceprop"))
            remember(import, "set by others", is_plain(F(1)) ? F(1) : "", trait);
        list_add(import, &traits, trait);
    }
    return traits;
}

static List parse_piece(Import *import, const char *command)
{
    List parts = split(import, command + strspn(command, " \r\n"), '/');
    return same(field(parts, 0), "+") ? parse_traits(import, field(parts, 2), field(parts, 3))
                                      : (List){0};
}

const Trait *trait_of_kind(List traits, const char *kind)
{
    EACH (Trait, trait, traits)
        if (same(trait->kind, kind))
            return trait;
    return NULL;
}

static Definition *prototype_of(Import *import, const Trait *trait)
{
    return same(trait->kind, "prototype") ? recall(import, "prototype", F(1)) : NULL;
}

static void check_cycles(Import *import, Definition *prototype, const char *trail, int depth)
{
    if (prototype->cycle == CHECKED || import->report.errors > 0)
        return;
    trail = joined(import, trail, " > ", text(import, "\"%s\"", prototype->title));
    if (prototype->cycle == CHECKING || depth > MAX_NESTING) {
        fail(import, "prototypes include each other%s: %s",
             depth > MAX_NESTING ? " too deeply" : "", trail);
        return;
    }
    prototype->cycle = CHECKING;
    EACH (Trait, trait, prototype->traits)
        if (prototype_of(import, trait))
            check_cycles(import, prototype_of(import, trait), trail, depth + 1);
    prototype->cycle = CHECKED;
}

static void expand(Import *import, Definition *piece, List traits, int depth)
{
    EACH (Trait, trait, traits) {
        if (import->report.errors > 0)
            return;
        if (piece->all.count >= MAX_TRAITS || ++import->traits_expanded > MAX_ALL_TRAITS ||
            depth > MAX_NESTING)
            fail(import, "with its prototypes, \"%s\" has too many traits",
                 either(piece->place, "a piece"));
        if (depth == 0 || !same(trait->kind, "piece"))
            list_add(import, &piece->all, trait);
        if (prototype_of(import, trait))
            expand(import, piece, prototype_of(import, trait)->traits, depth + 1);
    }
}

/* A piece without a picture of its own looks like the largest layer that shows. One that is only
 * a little larger than another above it is a shadow or a rim. */
static void measure(Import *import, Definition *piece, int width, int height)
{
    const Trait *basic = trait_of_kind(piece->traits, "piece");
    piece->face = basic ? picture_named(import, field(basic->fields, 3), width, height) : NULL;
    long best = 0;
    EACH (Trait, trait, piece->all) {
        if (piece->face || !same(trait->kind, "emb2"))
            continue;
        List pictures = split(import, F(16), ',');
        int level = number_of(trait->state, 1);
        const Picture *picture =
            picture_named(import, field(pictures, abs(level) - 1), width, height);
        for (int i = 0; !picture && i < pictures.count; i++)
            picture = picture_named(import, field(pictures, i), width, height);
        long worth = picture ? (long)picture->width * picture->height * (level > 0 ? 1000 : 1) : 0;
        if (worth > 2 * best) {
            best = worth;
            piece->icon = picture;
        }
    }
    if (!piece->face && !piece->icon)
        piece->icon = plain_picture(import, NULL, width, height);
    piece->width = (piece->face ? piece->face : piece->icon)->width;
    piece->height = (piece->face ? piece->face : piece->icon)->height;
    EACH (Trait, trait, piece->all) {
        Definition *prototype = prototype_of(import, trait);
        if (prototype && !prototype->width) {
            prototype->width = piece->width;
            prototype->height = piece->height;
        }
    }
}

PieceSet *set_named(Import *import, const char *title, bool is_palette)
{
    const char *kind = is_palette ? "palette" : "set";
    PieceSet *set = recall(import, kind, title);
    if (!set) {
        set = NEW(import, PieceSet);
        *set = (PieceSet){new_id(import, "id", text(import, "set %s", title), "set"),
                          title_of(import, title),
                          is_palette,
                          {0}};
        remember(import, kind, title, set);
        list_add(import, &import->sets, set);
    }
    return set;
}

static Definition *define(Import *import, List traits, const char *name, PieceSet *set,
                          xmlNode *slot)
{
    Definition *piece = NEW(import, Definition);
    *piece =
        (Definition){.traits = traits, .place = import->place, .is_from_save = import->is_quiet};
    if (import->pieces.count == MAX_PIECES)
        fail(import, "it has more than %d pieces", MAX_PIECES);
    expand(import, piece, traits, 0);
    const Trait *named = trait_of_kind(piece->all, "basicName"),
                *basic = trait_of_kind(traits, "piece");
    const char *title =
        either(named ? field(named->fields, 1) : NULL, basic ? field(basic->fields, 4) : NULL);
    title = title_of(import, either(title, name));
    piece->title = title ? title : title_for_nameless(import, piece);
    piece->id = new_id(import, "id", either(title, "Piece"), "piece");
    int width = number_of(attribute(slot, "width"), 0),
        height = number_of(attribute(slot, "height"), 0);
    measure(import, piece, width > 0 ? width : USUAL_SIZE, height > 0 ? height : USUAL_SIZE);
    list_add(import, &import->pieces, piece);
    list_add(import, &set->pieces, piece);
    return piece;
}

const Definition *marker_of(Import *import, const Trait *trait)
{
    if (starts_with(F(3), "+/"))
        return recall(import, "marker", F(3));
    xmlNode *slot = component_at(import, F(3));
    return is_a(slot, SLOT_CLASSES) ? slot->_private : NULL;
}

static void define_markers(Import *import, const Definition *owner, int depth)
{
    EACH (Trait, trait, owner->traits) {
        if (!is_among(trait->kind, "placemark replace") || !starts_with(F(3), "+/") ||
            depth > MAX_NESTING || import->report.errors > 0)
            continue;
        Definition *marker = recall(import, "marker", F(3));
        if (!marker) {
            import->place = text(import, "%s / marker", owner->place);
            marker = define(import, parse_piece(import, F(3)), either(F(9), F(1)),
                            set_named(import, "Markers", false), NULL);
            remember(import, "marker", F(3), marker);
            define_markers(import, marker, depth + 1);
        }
        if (*F(10))
            remember(import, "gpid", F(10), marker);
    }
}

Definition *define_piece(Import *import, List traits, const char *name, PieceSet *set)
{
    Definition *piece = define(import, traits, name, set, NULL);
    define_markers(import, piece, 0);
    return piece;
}

static PieceSet *set_of_slot(Import *import, xmlNode *slot)
{
    xmlNode *holder = owner_of(slot, "DrawPile SetupStack");
    if (is_a(holder, "DrawPile") && holder->_private)
        return ((Pile *)holder->_private)->cards;
    if (!holder)
        return set_named(import, either(path_of(import, slot->parent, "/"), "Pieces"),
                         !is_set(owner_of(slot, "PieceWindow"), "hidden"));
    const Window *window = window_of(holder);
    return window ? set_named(import, text(import, "At start on %s", window->title), false)
                  : set_named(import, "Without a map", true);
}

static void read_prototypes(Import *import)
{
    List nodes = find_all(import, import->root, "PrototypeDefinition");
    /* Of two with one name, VASSAL keeps the later. */
    for (int i = nodes.count - 1; i >= 0; i--)
        remember(import, "prototype", label_of(nodes.items[i]),
                 ((xmlNode *)nodes.items[i])->_private = NEW(import, Definition));
    EACH (xmlNode, node, nodes) {
        Definition *prototype = node->_private;
        prototype->id = new_id(import, "prototype id", label_of(node), "prototype");
        prototype->title = label_of(node);
        prototype->place = text(import, "prototype %s", label_of(node));
        prototype->traits = parse_piece(import, content_of(import, node));
        list_add(import, &import->prototypes, prototype);
        tally(import, "prototypes", false);
    }
    EACH (Definition, prototype, import->prototypes)
        check_cycles(import, prototype, NULL, 0);
}

void read_definitions(Import *import)
{
    read_prototypes(import);
    List slots = find_all(import, import->root, SLOT_CLASSES), owners = {0};
    EACH (xmlNode, slot, slots) {
        if (import->report.errors > 0)
            return;
        import->place = path_of(import, slot, " / ");
        List traits = parse_piece(import, content_of(import, slot));
        if (traits.count == 0)
            remark(import, APPROXIMATED, "A slot without a definition is a blank piece");
        Definition *piece = slot->_private =
            define(import, traits, label_of(slot), set_of_slot(import, slot), slot);
        piece->is_card = owner_of(slot, "DrawPile") != NULL;
        tally(import, is_a(slot, "CardSlot") ? "cards" : "piece slots", false);
        if (*attribute(slot, "gpid"))
            remember(import, "gpid", attribute(slot, "gpid"), piece);
        list_add(import, &owners, piece);
    }
    /* VASSAL lists a deck from its bottom. */
    EACH (Pile, deck, import->decks) {
        List cards = deck->cards->pieces;
        deck->cards->pieces = (List){0};
        for (int i = cards.count - 1; i >= 0; i--)
            list_add(import, &deck->cards->pieces, cards.items[i]);
    }
    EACH (Definition, prototype, import->prototypes)
        define_markers(import, prototype, 0);
    EACH (Definition, piece, owners)
        define_markers(import, piece, 0);
}
