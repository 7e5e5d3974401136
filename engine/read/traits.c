/* <piece>, <pieces> and <prototype>, and the traits of any piece. */
#include <stdlib.h>
#include <string.h>

#include "engine/read/reader.h"

enum {
    MAX_TRAITS = 4000, /* of one piece */
    MAX_ALL_TRAITS = 8000000,
    MAX_INHERITING = 64,
    LABEL_SIZE = 12,
    TRAIL_DOT = 8,
    TRAIL_LINE = 3,
    TRAIL_OPACITY = 70,
    HALO_OPACITY = 30,
};

static const char *const trait_names[] = {"property", "layer",    "label",   "hotspot",
                                          "on",       "restrict", "divider", "shape",
                                          "trail",    "halo",     "carrier", "cargo"};

static int index_in(const char *const *names, size_t count, const xmlNode *node)
{
    for (size_t i = 0; i < count; i++)
        if (is_element(node, names[i]))
            return (int)i;
    return NONE;
}

int read_kind(Reader *reader, const xmlNode *node)
{
    Guess guess = {.word = read_string(reader, node, "piece", NULL)};
    const json_t *run = guess.word ? json_object_get(reader->pieces, guess.word) : NULL;
    if (json_integer_value(json_array_get(run, 1)) > 0)
        return (int)json_integer_value(json_array_get(run, 0));
    if (guess.word && reader->report->errors < 100)
        guess_among_keys(&guess, reader->pieces);
    if (guess.word)
        fault_unknown(reader, node, "piece", &guess);
    return NONE;
}

static void read_drawing(Reader *reader, const xmlNode *node, Trait *trait)
{
    trait->image = read_picture(reader, node, "file");
    trait->colour = read_string(reader, node, "colour", "#000000");
    trait->background = read_string(reader, node, "background", NULL);
    trait->align = read_string(reader, node, "align", "middle");
    trait->angle = read_int(reader, node, "angle", 0) % 360;
    trait->x = read_int(reader, node, "x", 0);
    trait->y = read_int(reader, node, "y", 0);
    bool is_trail = trait->kind == TRAIT_TRAIL;
    trait->width = read_int(reader, node, "width", is_trail ? TRAIL_LINE : 0);
    trait->height = read_int(reader, node, "height", 0);
    trait->size = read_int(reader, node, "size", is_trail ? TRAIL_DOT : LABEL_SIZE);
    trait->opacity = read_int(reader, node, "opacity", is_trail ? TRAIL_OPACITY : HALO_OPACITY);
    trait->shade = read_string(reader, node, "shade", NULL);
    trait->radius = read_number(reader, node, "radius", HAS_PLAY | HAS_CARD);
    trait->turns = read_flag(reader, node, "turns");
    trait->is_under = read_flag(reader, node, "under");
}

/* A hotspot with an outline lies in the bounds of that. */
static void read_shape(Reader *reader, const xmlNode *node, Trait *trait)
{
    const Outline *outline = trait->outline = read_outline(reader, node);
    if (outline && trait->kind == TRAIT_HOTSPOT) {
        trait->x = (outline->least.x + outline->most.x) / 2;
        trait->y = (outline->least.y + outline->most.y) / 2;
        trait->width = outline->most.x - outline->least.x;
        trait->height = outline->most.y - outline->least.y;
    } else if (!outline && trait->kind == TRAIT_SHAPE) {
        fault(reader, node, "a shape needs its points");
        trait->kind = TRAIT_DIVIDER;
    } else if (trait->kind == TRAIT_HOTSPOT && !(trait->width && trait->height)) {
        fault(reader, node, "a hotspot needs a width and a height, or points");
    }
}

static void read_variable(Reader *reader, const xmlNode *node, Trait *trait)
{
    const char *name = read_verbatim(reader, node, "name"),
               *value = read_verbatim(reader, node, "value");
    trait->id = name ? name : "";
    trait->name = name_of_text(trait->id);
    trait->value = value_of_text(value ? value : "");
    trait->formula = read_expression(reader, node, "formula", ATTRIBUTE_VALUE, HAS_PLAY | HAS_CARD);
    if (!reader->game)
        json_object_set_new(reader->variables, trait->id, json_true());
}

const Trait *read_trait(Reader *reader, const xmlNode *node)
{
    int kind = index_in(trait_names, COUNT_OF(trait_names), node);
    if (kind == NONE)
        return NULL;
    Trait *trait = NEW(reader, Trait, 1);
    trait->kind = (TraitKind)kind;
    reader->in_effects = true;
    if (kind == TRAIT_PROPERTY) {
        read_variable(reader, node, trait);
    } else if (kind == TRAIT_ON) {
        if (!handles_key(node) && !is_first_format(node))
            fault(reader, node, "the handler of a piece needs a key");
        trait->handler = read_handler(reader, node, ON_KEY);
        trait->keys = trait->handler->keys;
        trait->id = trait->handler->id;
    } else {
        trait->when = read_condition(reader, node, "when", HAS_PLAY | HAS_CARD);
        trait->text = read_sentence(reader, node, "text", HAS_PLAY | HAS_CARD);
        trait->keys = read_keys(reader, node, kind == TRAIT_RESTRICT ? "keys" : "key", &trait->id);
        trait->hides = read_flag(reader, node, "hide");
        read_drawing(reader, node, trait);
        read_shape(reader, node, trait);
    }
    if (kind == TRAIT_HOTSPOT)
        note_id(reader, node, trait->id, NAMES_KEY);
    reader->in_effects = false;
    return trait;
}

/* Each prototype is read once, when it is first inherited. */
typedef struct Prototype {
    const xmlNode *node;
    Traits traits;
    bool is_begun, is_done;
} Prototype;

typedef struct PrototypeChain {
    json_t *index; /* id -> place in `prototypes` */
    Prototype *prototypes;
    int depth, total;
} PrototypeChain;

static Traits read_traits(Reader *reader, const xmlNode *parent, PrototypeChain *chain);

static Traits inherit(Reader *reader, const xmlNode *node, const char *id, PrototypeChain *chain)
{
    const json_t *found = json_object_get(chain->index, id);
    if (!found) {
        Guess guess = {.word = id};
        if (reader->report->errors < 100)
            guess_among_keys(&guess, chain->index);
        fault_unknown(reader, node, "prototype", &guess);
        return (Traits){0};
    }
    Prototype *prototype = &chain->prototypes[json_integer_value(found)];
    if (!prototype->is_begun && chain->depth < MAX_INHERITING) {
        prototype->is_begun = true;
        chain->depth++;
        prototype->traits = read_traits(reader, prototype->node, chain);
        chain->depth--;
        prototype->is_done = true;
    }
    if (!prototype->is_done)
        fault(reader, node, "the prototype \"%s\" inherits itself, or lies more than %d deep", id,
              MAX_INHERITING);
    return prototype->traits;
}

static Traits read_traits(Reader *reader, const xmlNode *parent, PrototypeChain *chain)
{
    Buffer list = {0};
    size_t size = sizeof(const Trait *);
    FOR_CHILDREN (child, parent) {
        if (is_element(child, "card"))
            continue;
        const Trait *trait = read_trait(reader, child);
        Traits more = trait ? (Traits){&trait, .count = 1}
                            : inherit(reader, child, read_string(reader, child, "from", ""), chain);
        if (list.size / size + (size_t)more.count > MAX_TRAITS || chain->total > MAX_ALL_TRAITS) {
            fault(reader, parent, "a piece has at most %d traits, and a module %d", MAX_TRAITS,
                  MAX_ALL_TRAITS);
            break;
        }
        if (more.count > 0)
            buffer_add(&list, more.all, (size_t)more.count * size);
        chain->total += more.count;
    }
    Traits traits = {NEW(reader, const Trait *, list.size / size),
                     .count = (int)(list.size / size)};
    memcpy(traits.all, buffer_string(&list), list.size);
    buffer_free(&list);
    return traits;
}

static int compare_properties(const void *a, const void *b, void *all)
{
    int left = *(const int *)a, right = *(const int *)b;
    Name first = ((const Trait **)all)[left]->name, second = ((const Trait **)all)[right]->name;
    return first == second ? left - right : first < second ? -1 : 1;
}

static void index_traits(Reader *reader, Traits *traits)
{
    int *order = allocate((size_t)traits->count, sizeof *order), count = 0;
    for (int i = 0; i < traits->count; i++) {
        TraitKind kind = traits->all[i]->kind;
        traits->has_looks |= kind == TRAIT_LAYER || kind == TRAIT_LABEL || kind == TRAIT_HOTSPOT ||
                             kind == TRAIT_TRAIL || kind == TRAIT_HALO;
        const Trait **first = kind == TRAIT_SHAPE     ? &traits->shape
                              : kind == TRAIT_TRAIL   ? &traits->trail
                              : kind == TRAIT_CARRIER ? &traits->carrier
                              : kind == TRAIT_CARGO   ? &traits->cargo
                                                      : NULL;
        if (first && !*first)
            *first = traits->all[i];
        if (kind == TRAIT_PROPERTY)
            order[count++] = i;
    }
    qsort_r(order, (size_t)count, sizeof *order, compare_properties, traits->all);
    traits->properties = NEW(reader, const Trait *, count);
    for (int i = 0; i < count; i++)
        if (i == 0 || traits->all[order[i]]->name != traits->all[order[i - 1]]->name)
            traits->properties[traits->property_count++] = traits->all[order[i]];
    free(order);
}

static void declare_piece(Reader *reader, const xmlNode *node, const char *set, bool is_in_palette)
{
    SourceLine origin = source_line_of(reader, node);
    bool is_card = read_flag(reader, node, "card");
    const char *face = read_string(reader, node, "face", NULL),
               *back = read_picture(reader, node, "back"),
               *stacks = read_string(reader, node, "stacks", NULL);
    Kind kind = {
        .id = read_string(reader, node, "id", ""),
        .title = read_title(reader, node),
        .set = set,
        .shape = is_card ? SHAPE_CARD : SHAPE_TOKEN,
        .copies = read_int(reader, node, "copies", 1),
        .width = read_int(reader, node, "width", 1),
        .height = read_int(reader, node, "height", 1),
        .side_count = 1,
        .sides = NEW(reader, const File *, 1),
        .endless =
            !read_string(reader, node, "endless", NULL) || read_flag(reader, node, "endless"),
        .owner = read_owner(reader, node, NULL),
        .traits = NEW(reader, Traits, 1),
    };
    kind.sides[0] =
        use_picture(reader, origin, face ? face : read_string(reader, node, "icon", NULL));
    if (!face && !read_string(reader, node, "icon", NULL))
        fault(reader, node, "the piece \"%s\" needs a face or an icon", kind.id);
    kind.back =
        back ? back_index(reader, (Back){back, kind.width, kind.height, .bare = !is_card}) : NONE;
    *kind.traits = (Traits){.level = read_int(reader, node, "level", 0),
                            .angle = read_int(reader, node, "angle", 0),
                            .has_face = face,
                            .stacks = !stacks || read_flag(reader, node, "stacks"),
                            .ignores_grid = read_flag(reader, node, "ignores-grid"),
                            .is_in_palette = is_in_palette,
                            .keeps_mask = true};
    add_kind(reader, origin, kind, 1);
    reader->module->has_traits = true;
}

void read_pieces(Reader *reader, const xmlNode *node)
{
    Module *module = reader->module;
    if (is_element(node, "piece")) {
        declare_piece(reader, node, NULL, false);
        return;
    }
    const char *id = read_string(reader, node, "id", "");
    int first = module->kind_count;
    FOR_CHILDREN (child, node)
        declare_piece(reader, child, id, read_flag(reader, node, "palette"));
    name_pieces(reader, source_line_of(reader, node), id, first, module->kind_count - first);
    if (!read_flag(reader, node, "palette"))
        return;
    Palette *palette = NEW(reader, Palette, 1);
    *palette =
        (Palette){read_title(reader, node), first, module->kind_count - first, module->palettes};
    module->palettes = palette;
}

static void define_piece(Reader *reader, const xmlNode *node, Kind *kind, PrototypeChain *chain)
{
    Traits own = read_traits(reader, node, chain);
    if (!kind->traits)
        return;
    kind->traits->all = own.all;
    kind->traits->count = own.count;
    index_traits(reader, kind->traits);
    check_piece_gaps(reader, kind);
}

/* Plain properties are part of the kind, and make no traits. */
static bool has_traits(const xmlNode *node)
{
    FOR_CHILDREN (child, node)
        if (!is_element(child, "card") &&
            !(is_element(child, "property") && !xmlHasProp(child, (const xmlChar *)"formula")))
            return true;
    return false;
}

static Traits *join_traits(Reader *reader, const xmlNode *node, const Kind *kind, Traits own,
                           Traits common)
{
    Traits *traits = NEW(reader, Traits, 1);
    *traits = (Traits){NEW(reader, const Trait *, own.count + common.count),
                       .count = own.count + common.count, .has_face = true, .stacks = true};
    for (int i = 0; i < traits->count; i++)
        traits->all[i] = i < own.count ? own.all[i] : common.all[i - own.count];
    index_traits(reader, traits);
    if (traits->has_looks && (!kind->sides || kind->shape == SHAPE_COIN))
        fault(reader, node, "a coin, or a die without pictures, takes no layer, label or hotspot");
    reader->module->has_traits = true;
    return traits;
}

/* The kinds of its <card> children are the last of the set. */
static void define_set(Reader *reader, const xmlNode *node, Kind *kinds, int count,
                       PrototypeChain *chain)
{
    Traits common = has_traits(node) ? read_traits(reader, node, chain) : (Traits){0};
    Traits *shared = common.count ? join_traits(reader, node, kinds, (Traits){0}, common) : NULL;
    for (int i = 0; i < count; i++)
        kinds[i].traits = shared;
    int next = count - count_children(node, "card");
    FOR_CHILDREN (child, node)
        if (next >= 0 && is_element(child, "card") && has_traits(child))
            kinds[next++].traits =
                join_traits(reader, child, kinds, read_traits(reader, child, chain), common);
        else if (next >= 0 && is_element(child, "card"))
            next++;
}

static void define_pieces(Reader *reader, const xmlNode *parent, PrototypeChain *chain)
{
    FOR_CHILDREN (node, parent) {
        const json_t *run = json_object_get(reader->pieces, read_string(reader, node, "id", ""));
        int count = (int)json_integer_value(json_array_get(run, 1));
        Kind *kinds =
            count ? reader->module->kinds + json_integer_value(json_array_get(run, 0)) : NULL;
        if (is_element(node, "pieces"))
            define_pieces(reader, node, chain);
        else if (is_element(node, "piece") && count == 1)
            define_piece(reader, node, kinds, chain);
        else if (kinds && !is_first_format(node) && !is_element(node, "piece") &&
                 !is_element(node, "prototype") && !is_element(node, "board"))
            define_set(reader, node, kinds, count, chain);
    }
}

static void note_roles_of_backs(Module *module)
{
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        if (!kind->traits || kind->back == NONE)
            continue;
        Back *back = &module->backs[kind->back];
        back->carrier = back->carrier ? back->carrier : kind->traits->carrier;
        back->cargo = back->cargo ? back->cargo : kind->traits->cargo;
    }
}

void read_all_traits(Reader *reader, const xmlNode *system)
{
    PrototypeChain chain = {
        json_object(), .prototypes = NEW(reader, Prototype, count_children(system, "prototype"))};
    int count = 0;
    FOR_CHILDREN (node, system) {
        const char *id = is_element(node, "prototype") ? read_string(reader, node, "id", "") : NULL;
        if (id && json_object_get(chain.index, id))
            fault(reader, node, "there are two prototypes called \"%s\"", id);
        if (!id)
            continue;
        json_object_set_new(chain.index, id, json_integer(count));
        chain.prototypes[count++].node = node;
    }
    define_pieces(reader, system, &chain);
    note_roles_of_backs(reader->module);
    for (const Prototype *spare = chain.prototypes; spare < chain.prototypes + count; spare++)
        if (!spare->is_begun) /* to find its mistakes */
            inherit(reader, spare->node, read_string(reader, spare->node, "id", ""), &chain);
    json_decref(chain.index);
}
