/* <piece>, <pieces> and <prototype>, with their traits and effects. */
#include <stdlib.h>
#include <string.h>

#include "engine/module/reader.h"

enum {
    MAX_TRAITS = 4000, /* of one piece */
    MAX_ALL_TRAITS = 8000000,
    MAX_INHERITING = 64,
    LABEL_SIZE = 12,
};

static const char *const effect_names[EFFECT_KIND_COUNT] = {
    "set",    "send",    "press",  "go", "make",   "delete", "turn",    "mask",  "cloak",
    "report", "shuffle", "gather", "if", "repeat", "flip",   "reverse", "sound",
};
static const char *const trait_names[] = {"property", "layer",    "label",  "hotspot",
                                          "on",       "restrict", "divider"};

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

static Effect read_effect(Reader *reader, const xmlNode *node, EffectKind kind)
{
    return (Effect){
        kind,
        .when = read_formula(reader, node, "when"),
        .value = read_formula(reader, node, "value"),
        .where = read_formula(reader, node, "where"),
        .count = read_formula(reader, node, "count"),
        .condition = read_formula(reader, node, "while"),
        .x = read_formula(reader, node, "x"),
        .y = read_formula(reader, node, "y"),
        .dx = read_formula(reader, node, "dx"),
        .dy = read_formula(reader, node, "dy"),
        .by = read_formula(reader, node, "by"),
        .to = (kind == EFFECT_TURN ? read_formula : read_wording)(reader, node, "to"),
        .name = read_wording(reader, node, "name"),
        .key = read_wording(reader, node, "key"),
        .in = read_wording(reader, node, "in"),
        .pile = read_wording(reader, node, "pile"),
        .from = read_wording(reader, node, "from"),
        .map = read_wording(reader, node, "map"),
        .board = read_wording(reader, node, "board"),
        .region = read_wording(reader, node, "region"),
        .place = read_wording(reader, node, "place"),
        .text = kind == EFFECT_REPORT ? read_wording(reader, node, NULL) : NULL,
        .shows = read_wording(reader, node, "shows"),
        .is_shared = read_flag(reader, node, "shared"),
        .snaps = read_flag(reader, node, "snap"),
        .goes_back = read_flag(reader, node, "back"),
        .keeps = read_flag(reader, node, "keep"),
        .is_open = read_flag(reader, node, "open"),
        .is_turned = read_flag(reader, node, "turned"),
        .is_own = read_flag(reader, node, "own"),
        .sound = kind == EFFECT_SOUND ? read_sound(reader, node, "file") : NULL,
        .pick = read_string(reader, node, "pick", "first"),
        .piece = read_kind(reader, node),
        .body = read_effects(reader, node),
        .otherwise = read_effects(reader, find_child(node, "else")),
    };
}

const Effect *read_effects(Reader *reader, const xmlNode *parent)
{
    const Effect *first = NULL, **last = &first;
    FOR_CHILDREN (child, parent) {
        int kind = index_in(effect_names, EFFECT_KIND_COUNT, child);
        if (kind == NONE)
            continue;
        Effect *effect = NEW(reader, Effect, 1);
        *effect = read_effect(reader, child, (EffectKind)kind);
        *last = effect;
        last = &effect->next;
    }
    return first;
}

static void read_keys(Reader *reader, const char *keys, Trait *trait)
{
    size_t count = 1;
    for (const char *bar = keys; (bar = strchr(bar, '|')); bar++)
        count++;
    Name *names = NEW(reader, Name, count + 1);
    trait->keys = names;
    trait->key = arena_copy(reader->arena, keys, strcspn(keys, "|"));
    for (; count > 0; count--, keys += strcspn(keys, "|") + 1)
        *names++ = name_for(keys, strcspn(keys, "|"));
}

const Trait *read_trait(Reader *reader, const xmlNode *node)
{
    int kind = index_in(trait_names, COUNT_OF(trait_names), node);
    if (kind == NONE)
        return NULL;
    const char *name = read_verbatim(reader, node, "name"),
               *value = read_verbatim(reader, node, "value"),
               *keys = read_verbatim(reader, node, kind == TRAIT_RESTRICT ? "keys" : "key");
    Trait *trait = NEW(reader, Trait, 1);
    *trait = (Trait){
        (TraitKind)kind,
        .name = name ? name_for(name, strlen(name)) : 0,
        .value = value_of_text(value ? value : ""),
        .when = read_formula(reader, node, "when"),
        .formula = read_formula(reader, node, "formula"),
        .text = read_wording(reader, node, kind == TRAIT_ON ? "title" : "text"),
        .ask = read_wording(reader, node, "ask"),
        .answer = read_wording(reader, node, "answer"),
        .choices = read_wording(reader, node, "choices"),
        .image = read_picture(reader, node, "file"),
        .colour = read_string(reader, node, "colour", "#000000"),
        .background = read_string(reader, node, "background", NULL),
        .align = read_string(reader, node, "align", "middle"),
        .angle = read_int(reader, node, "angle", 0) % 360,
        .shortcut = read_string(reader, node, "shortcut", NULL),
        .menu = read_string(reader, node, "menu", NULL),
        .x = read_int(reader, node, "x", 0),
        .y = read_int(reader, node, "y", 0),
        .width = read_int(reader, node, "width", 0),
        .height = read_int(reader, node, "height", 0),
        .size = read_int(reader, node, "size", LABEL_SIZE),
        .zone = reader->game ? read_common_zone(reader, node, "zone") : NONE,
        .is_under = read_flag(reader, node, "under"),
        .is_late = read_flag(reader, node, "late"),
        .hides = read_flag(reader, node, "hide"),
        .effects = read_effects(reader, node),
    };
    read_keys(reader, keys ? keys : "", trait);
    return trait;
}

/* Each prototype is read once, when it is first inherited. */
typedef struct Prototype {
    const xmlNode *node;
    Traits traits;
    bool is_begun, is_done;
} Prototype;

typedef struct Lineage {
    json_t *index; /* id -> place in `prototypes` */
    Prototype *prototypes;
    int depth, total;
} Lineage;

static Traits read_traits(Reader *reader, const xmlNode *parent, Lineage *lineage);

static Traits inherit(Reader *reader, const xmlNode *node, const char *id, Lineage *lineage)
{
    const json_t *found = json_object_get(lineage->index, id);
    if (!found) {
        Guess guess = {.word = id};
        if (reader->report->errors < 100)
            guess_among_keys(&guess, lineage->index);
        fault_unknown(reader, node, "prototype", &guess);
        return (Traits){0};
    }
    Prototype *prototype = &lineage->prototypes[json_integer_value(found)];
    if (!prototype->is_begun && lineage->depth < MAX_INHERITING) {
        prototype->is_begun = true;
        lineage->depth++;
        prototype->traits = read_traits(reader, prototype->node, lineage);
        lineage->depth--;
        prototype->is_done = true;
    }
    if (!prototype->is_done)
        fault(reader, node, "the prototype \"%s\" inherits itself, or lies more than %d deep", id,
              MAX_INHERITING);
    return prototype->traits;
}

static Traits read_traits(Reader *reader, const xmlNode *parent, Lineage *lineage)
{
    Buffer list = {0};
    size_t size = sizeof(const Trait *);
    FOR_CHILDREN (child, parent) {
        const Trait *trait = read_trait(reader, child);
        Traits more = trait
                          ? (Traits){&trait, .count = 1}
                          : inherit(reader, child, read_string(reader, child, "from", ""), lineage);
        if (list.size / size + (size_t)more.count > MAX_TRAITS || lineage->total > MAX_ALL_TRAITS) {
            fault(reader, parent, "a piece has at most %d traits, and a module %d", MAX_TRAITS,
                  MAX_ALL_TRAITS);
            break;
        }
        if (more.count > 0)
            buffer_add(&list, more.all, (size_t)more.count * size);
        lineage->total += more.count;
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
        traits->has_looks |= kind == TRAIT_LAYER || kind == TRAIT_LABEL || kind == TRAIT_HOTSPOT;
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
    Blame blame = blame_of(reader, node);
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
        .endless = true,
        .traits = NEW(reader, Traits, 1),
    };
    kind.sides[0] =
        use_picture(reader, blame, face ? face : read_string(reader, node, "icon", NULL));
    if (!face && !read_string(reader, node, "icon", NULL))
        fault(reader, node, "the piece \"%s\" needs a face or an icon", kind.id);
    kind.back = back ? back_index(reader, (Back){back, kind.width, kind.height, !is_card}) : NONE;
    *kind.traits = (Traits){.level = read_int(reader, node, "level", 0),
                            .angle = read_int(reader, node, "angle", 0),
                            .has_face = face,
                            .stacks = !stacks || read_flag(reader, node, "stacks"),
                            .ignores_grid = read_flag(reader, node, "ignores-grid"),
                            .is_in_palette = is_in_palette};
    add_kind(reader, blame, kind, 1);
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
    name_pieces(reader, blame_of(reader, node), id, first, module->kind_count - first);
    if (!read_flag(reader, node, "palette"))
        return;
    Palette *palette = NEW(reader, Palette, 1);
    *palette =
        (Palette){read_title(reader, node), first, module->kind_count - first, module->palettes};
    module->palettes = palette;
}

static void define_pieces(Reader *reader, const xmlNode *parent, Lineage *lineage)
{
    FOR_CHILDREN (node, parent) {
        if (is_element(node, "pieces"))
            define_pieces(reader, node, lineage);
        const json_t *run = json_object_get(reader->pieces, read_string(reader, node, "id", ""));
        if (!is_element(node, "piece") || json_integer_value(json_array_get(run, 1)) != 1)
            continue;
        Traits *traits = reader->module->kinds[json_integer_value(json_array_get(run, 0))].traits;
        Traits own = read_traits(reader, node, lineage);
        if (!traits)
            continue;
        traits->all = own.all;
        traits->count = own.count;
        index_traits(reader, traits);
    }
}

void read_all_traits(Reader *reader, const xmlNode *system)
{
    Lineage lineage = {json_object(),
                       .prototypes = NEW(reader, Prototype, count_children(system, "prototype"))};
    int count = 0;
    FOR_CHILDREN (node, system) {
        const char *id = is_element(node, "prototype") ? read_string(reader, node, "id", "") : NULL;
        if (id && json_object_get(lineage.index, id))
            fault(reader, node, "there are two prototypes called \"%s\"", id);
        if (!id)
            continue;
        json_object_set_new(lineage.index, id, json_integer(count));
        lineage.prototypes[count++].node = node;
    }
    define_pieces(reader, system, &lineage);
    for (const Prototype *spare = lineage.prototypes; spare < lineage.prototypes + count; spare++)
        if (!spare->is_begun) /* to find its mistakes */
            inherit(reader, spare->node, read_string(reader, spare->node, "id", ""), &lineage);
    json_decref(lineage.index);
}
