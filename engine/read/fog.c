/* fog.xml lies beside module.xml, so that it outlives a new import. Each <variant> in it is written
 * out as ordinary options, zones and steps before the module is read, and so are all variants for a
 * deck with offers-fog. */
#include <libxml/parser.h>
#include <string.h>

#include "engine/read/reader.h"
#include "engine/read/schema.h"

/* In these texts $ stands for the id of the option, which all other ids begin with. */
const Variant fog_variants[] = {
    {"dummy", "The Dummy",
     "It hides in the bottom half. When it comes up, the next turn is the deck's last.", NULL, 0,
     "<split parts='2'/><insert pieces='$-dummy' part='2'/><shuffle part='2'/><stack/>", "Dummy", 1,
     1},
    {"remove", "Cards removed", "Some cards sit out each deck, unseen by all.", "Cards removed", 10,
     "<move count='$-remove' to='@'/>", NULL, 0, NONE},
    {"piles", "A signal in every pile",
     "The deck is built from equal piles, each with one signal card.", "Piles", 4,
     "<split parts='$-piles'/><insert pieces='$-piles' part='each'/><shuffle part='each'/><stack/>",
     "Signal", MAX_FOG_PILES, NONE},
    {"last-n", "Last Round card",
     "It lies above a fixed number of cards, and makes the current turn the deck's last.",
     "Cards under it", 10,
     "<split bottom='min($-last-n, count(here))'/><insert pieces='$-last-n' part='2'/><stack/>",
     "Last Round", 1, 0},
    {0},
};

enum {
    PILE_SPACING = 220,
    PILES_IN_COLUMN = 400,
    USUAL_WIDTH = 900,
};

typedef struct FogTarget {
    Reader *reader;
    xmlNode *system, *game, *deck;
    const char *id, *option, *unseen;
    bool follows; /* the shuffles that players and commands make */
    /* Only a deck with offers-fog has the rest. */
    const char *like; /* the cards whose back the new ones take */
    int x, y;         /* of its first new pile */
} FogTarget;

static const char *attribute(const FogTarget *target, const xmlNode *node, const char *name)
{
    return read_string(target->reader, node, name, NULL);
}

static xmlNode *child_with(Reader *reader, const xmlNode *parent, const char *name,
                           const char *value)
{
    FOR_CHILDREN (child, parent) {
        const xmlAttr *found = xmlHasProp(child, (const xmlChar *)name);
        const char *words = found && found->children ? (const char *)found->children->content : "";
        if (found &&
            same(strpbrk(words, " \t\r\n") ? read_string(reader, child, name, NULL) : words, value))
            return (xmlNode *)child;
    }
    return NULL;
}

/* The new elements are of format 2, and what is wrong with them is blamed on the deck's line. */
static void adopt(xmlNode *node, xmlNs *format, unsigned short line)
{
    node->line = line;
    xmlSetNs(node, format);
    FOR_CHILDREN (child, node)
        adopt((xmlNode *)child, format, line);
}

__attribute__((format(printf, 3, 4))) static xmlNode *add(const FogTarget *target, xmlNode *parent,
                                                          const char *format, ...)
{
    Buffer pattern = {0}, text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&pattern, format, arguments);
    va_end(arguments);
    for (const char *c = pattern.bytes; *c; c++)
        if (*c == '$' || *c == '@')
            buffer_add_xml(&text, *c == '$' ? target->option : target->unseen);
        else
            buffer_add(&text, c, 1);
    xmlNode *node = NULL;
    xmlParseInNodeContext(parent, text.bytes, (int)text.size, XML_PARSE_NOERROR | XML_PARSE_NONET,
                          &node);
    if (node)
        adopt(xmlAddChild(parent, node), xmlNewNs(node, (const xmlChar *)MODULE_NAMESPACE, NULL),
              target->deck->line);
    buffer_free(&pattern);
    buffer_free(&text);
    return node;
}

/* The deck's own pile for that purpose, which must now always be there; or else a new one. */
static const char *helper_pile(FogTarget *target, const char *purpose, const char *title)
{
    bool is_aside = same(purpose, "aside");
    const char *id = attribute(target, target->deck, purpose);
    if (!id && is_aside && deck_handles(target->reader, target->deck, "draw"))
        id = "aside";
    xmlNode *own = id ? child_with(target->reader, target->game, "id", id) : NULL;
    if (own && !starts_with(id, target->option))
        xmlUnsetProp(own, (const xmlChar *)"when");
    if (id)
        return id;
    id = arena_format(target->reader->arena, "%s-%s", target->option, purpose);
    xmlSetProp(target->deck, (const xmlChar *)purpose, (const xmlChar *)id);
    xmlUnsetProp(target->game, (const xmlChar *)"width"); /* The pile goes to the right of all. */
    const char *when = !is_aside      ? "$ = remove"
                       : target->like ? "$ != none and $ != remove"
                                      : "$ != none";
    const char *place =
        target->like ? arena_format(target->reader->arena, " x='%d' y='%d'", target->x, target->y)
                     : "";
    add(target, target->game, "<pile id='$-%s' title='%s' face='%s' when='%s' forbid='all'%s/>",
        purpose, title, is_aside ? "up" : "down", when, place);
    return id;
}

/* A card or set of the deck, whose back the new card takes. */
static const char *some_card(const FogTarget *target)
{
    const char *cards = attribute(target, target->deck, "of");
    for (int i = 0; cards && i < 2; i++) {
        cards = arena_copy(target->reader->arena, cards, strcspn(cards, " "));
        const xmlNode *group = child_with(target->reader, target->game, "id", cards);
        cards = group && is_element(group, "group") ? attribute(target, group, "of") : cards;
    }
    FOR_CHILDREN (child, target->game)
        if (!cards &&
            (is_element(child, "scenario") || same(attribute(target, child, "event"), "scenario")))
            cards = attribute(target, child_with(target->reader, child, "to", target->id), "piece");
    return cards ? cards : "";
}

static bool has_step(const xmlNode *parent, const char *name)
{
    FOR_CHILDREN (child, parent)
        if (is_element(child, name) || has_step(child, name))
            return true;
    return false;
}

static void add_card(FogTarget *target, const Variant *variant)
{
    helper_pile(target, "aside", "Set aside");
    if (!child_with(target->reader, target->system, "id",
                    arena_format(target->reader->arena, "%s-%s", target->option, variant->id)))
        xmlSetProp(add(target, target->system, "<dummy id='$-%s' title='%s' copies='%d'/>",
                       variant->id, variant->card, variant->copies),
                   (const xmlChar *)"like",
                   (const xmlChar *)(target->like ? target->like : some_card(target)));
    xmlNode *trigger =
        add(target, target->deck,
            "<on event='draw' pieces='$-%s' when='$ = %s'><set-aside/><redraw/></on>", variant->id,
            variant->id);
    if (variant->last_turn == NONE)
        return;
    if (same(attribute(target, find_child(target->game, "turn"), "ends"), "never") &&
        !has_step(target->game, "end-turn"))
        add(target, trigger, "<say alert='true'>%s turn is the last of this deck.</say>",
            variant->last_turn ? "The next" : "This");
    else
        add(target, trigger, "<end-deck after-turns='%d'/>", variant->last_turn);
}

/* Where the players bring the discards back themselves, they also say when the fog is to return. */
static void begin_option(FogTarget *target)
{
    const char *title = read_title(target->reader, target->deck);
    xmlNode *option =
        add(target, target->game, "<option id='$'><value id='none' title='No fog'/></option>");
    xmlSetProp(option, (const xmlChar *)"title",
               (const xmlChar *)(target->like
                                     ? title
                                     : arena_format(target->reader->arena, "Fog: %s", title)));
    if (target->like) {
        xmlSetProp(option, (const xmlChar *)"default", (const xmlChar *)"none");
        xmlSetProp(option, (const xmlChar *)"group", (const xmlChar *)FOG_GROUP);
    }
    bool is_always_prepared = false;
    FOR_CHILDREN (child, target->deck)
        is_always_prepared |=
            (is_element(child, "prepare") || same(attribute(target, child, "event"), "prepare")) &&
            !attribute(target, child, "when");
    xmlNode *first = xmlFirstElementChild(target->deck);
    xmlNode *shuffle =
        is_always_prepared
            ? NULL
            : add(target, target->deck, "<on event='prepare' when='$ != none'><shuffle/></on>");
    if (first && shuffle)
        xmlAddPrevSibling(first, shuffle);
    if (attribute(target, target->deck, "discard"))
        return;
    if (!target->like)
        add(target, target->game,
            "<on command='$' title='Shuffle, with new fog' for='zone' zones='%s' when='$ != "
            "none'><prepare deck='here'/></on>",
            target->id);
    if (!deck_handles(target->reader, target->deck, "end") &&
        !attribute(target, target->deck, "passes"))
        add(target, target->deck,
            "<on event='end'><say alert='true'>That was the last turn of this deck.</say></on>");
}

/* A shuffle begins the next deck if several cards have come back since the last. But while a lone
 * signal card is still in the deck, it only goes back to where it belongs. */
static void follow_shuffles(const FogTarget *target, const Variant *variant)
{
    if (!child_with(target->reader, target->game, "name",
                    arena_format(target->reader->arena, "%s-added", target->option))) {
        add(target, target->game, "<property name='$-added' value='0'/>");
        add(target, target->deck,
            "<on event='gain' when='$ != none'><set name='$-added' value='$-added + 1'/></on>");
    }
    const char *aside = variant->copies == 1 ? attribute(target, target->deck, "aside") : NULL;
    const char *lurks =
        aside ? arena_format(target->reader->arena, "count(%s) = 0", aside) : "false";
    add(target, target->deck,
        "<on event='shuffle' when='$ = %s'><if when='%s'><prepare/><else>"
        "<next-deck when='$-added > 1'/></else></if><set name='$-added' value='0'/></on>",
        variant->id, lurks);
}

static void add_variant(FogTarget *target, const Variant *variant, int count)
{
    if (!child_with(target->reader, target->game, "id", target->option))
        begin_option(target);
    xmlNode *option = child_with(target->reader, target->game, "id", target->option),
            *none = xmlLastElementChild(option);
    xmlAddPrevSibling(none, add(target, option, "<value id='%s' title='%s'>%s</value>", variant->id,
                                variant->title, variant->help));
    int most = variant->copies > 1 ? variant->copies : MAX_FOG_COUNT;
    if (variant->count_title)
        add(target, target->game,
            "<option id='$-%s' title='%s' min='1' max='%d' default='%d' shown-if='$=%s'%s/>",
            variant->id, variant->count_title,
            count > most / 10 || variant->copies > 1 ? most : 2 * count, clamp(count, 1, most),
            variant->id, attribute(target, option, "group") ? " group='" FOG_GROUP "'" : "");
    if (variant->card)
        add_card(target, variant);
    else
        target->unseen = helper_pile(target, "unseen", "Sitting out");
    add(target, target->deck, "<on event='prepare' when='$ = %s'>%s</on>", variant->id,
        variant->steps);
    if (target->follows)
        follow_shuffles(target, variant);
}

/* The cards that a step in `parent` gathers into the deck, or NULL. */
static const char *gathered_cards(const FogTarget *target, const xmlNode *parent)
{
    FOR_CHILDREN (child, parent) {
        bool is_source =
            is_element(child, "gather") && same(attribute(target, child, "to"), target->id);
        const char *cards = is_source ? attribute(target,
                                                  child_with(target->reader, target->game, "id",
                                                             attribute(target, child, "from")),
                                                  "of")
                                      : gathered_cards(target, child);
        if (cards)
            return arena_copy(target->reader->arena, cards, strcspn(cards, " "));
    }
    return NULL;
}

/* Whether "fog-ID" is too long, or could be one of the ids that another deck's fog has. */
static bool needs_numbered_option(const FogTarget *target)
{
    static const char *const endings[] = {"-dummy", "-remove", "-piles", "-last-n",
                                          "-aside", "-unseen", "-added"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(target->id, endings[i]))
            return true;
    return strlen(target->id) > 44;
}

static void offer_variants(FogTarget *target, int number)
{
    Reader *reader = target->reader;
    const xmlNode *option = child_with(reader, target->game, "id", target->option);
    if (option ? !child_with(reader, option, "id", "none") : needs_numbered_option(target)) {
        target->option = arena_format(reader->arena, "fog%d-%.38s", number + 1, target->id);
        option = NULL;
    }
    target->like = some_card(target);
    if (!*target->like && !(target->like = gathered_cards(target, target->game)))
        return;
    if (!deck_handles(reader, target->deck, "draw"))
        xmlSetProp(target->deck, (const xmlChar *)FOG_OPTION, (const xmlChar *)target->option);
    for (const Variant *variant = fog_variants; variant->id; variant++)
        if (!child_with(reader, option, "id", variant->id)) {
            add_variant(target, variant, variant->count);
            reader->module->offered_count += variant->copies;
        }
}

/* Their piles stand to the right of the table. A deck never shows both of its own. */
static void offer_fog(Reader *reader, xmlNode *system, xmlNode *game, int width)
{
    int number = 0;
    FOR_CHILDREN (deck, game) {
        if (!is_element(deck, "deck") || !read_flag(reader, deck, "offers-fog"))
            continue;
        const char *id = read_string(reader, deck, "id", "");
        FogTarget target = {reader,
                            system,
                            game,
                            (xmlNode *)deck,
                            id,
                            arena_format(reader->arena, "fog-%.44s", id),
                            "",
                            !read_string(reader, deck, "discard", NULL),
                            .x = clamp(width + PILE_SPACING, 0, MAX_COORDINATE),
                            .y = PILE_SPACING / 2 + PILE_SPACING * (number % PILES_IN_COLUMN)};
        if (read_flag(reader, deck, "each-seat") || read_flag(reader, deck, "private"))
            fault(reader, deck,
                  "offers-fog is for a deck that is neither private nor each seat's own");
        else if (!strpbrk(id, "'<&"))
            offer_variants(&target, number++);
    }
}

const Variant *fog_variant_named(const char *id)
{
    for (const Variant *variant = fog_variants; variant->id; variant++)
        if (same(variant->id, id))
            return variant;
    return NULL;
}

void open_fog(Reader *reader)
{
    const char *name = file_name(reader, FOG_DOCUMENT);
    const File *file = source_find(reader->source, FOG_DOCUMENT) < 0
                           ? NULL
                           : use_file(reader, (SourceLine){name, 0}, FOG_DOCUMENT);
    reader->fog = file && strstr(file->content.bytes, FOG_NAMESPACE_STEM)
                      ? xml_parse(name, file->content, reader->report)
                      : NULL;
    const xmlNode *root = xmlDocGetRootElement(reader->fog);
    if (root && !(root->ns && same((const char *)root->ns->href, FOG_NAMESPACE)))
        report_error(reader->report, name, xmlGetLineNo(root),
                     "this format needs a newer Fogtable");
}

static void add_listed_variants(Reader *reader, xmlNode *root)
{
    FOR_CHILDREN (node, xmlDocGetRootElement(reader->fog)) {
        const Variant *variant = fog_variant_named(read_string(reader, node, "kind", NULL));
        const char *id = read_string(reader, node, "deck", ""),
                   *game_id = read_string(reader, node, "game", NULL);
        FOR_CHILDREN (game, root) {
            FogTarget target = {reader,
                                (xmlNode *)find_child(root, "system"),
                                (xmlNode *)game,
                                child_with(reader, game, "id", id),
                                id,
                                arena_format(reader->arena, "fog-%.44s", id),
                                "",
                                .follows = read_flag(reader, node, "follows-shuffles")};
            if (!variant || !target.system || !target.deck || !is_element(target.deck, "deck") ||
                strpbrk(id, "'<&") ||
                (game_id && !same(game_id, read_string(reader, game, "id", NULL))))
                continue;
            add_variant(&target, variant, read_int(reader, node, "count", variant->count));
            ((xmlNode *)node)->_private = root; /* It has found its deck. */
        }
    }
}

void add_fog(Reader *reader, xmlNode *root)
{
    int *widths = NEW(reader, int, count_children(root, NULL)), *width = widths;
    FOR_CHILDREN (game, root)
        *width++ = read_int(reader, game, "width", USUAL_WIDTH);
    add_listed_variants(reader, root);
    xmlNode *system = (xmlNode *)find_child(root, "system");
    FOR_CHILDREN (game, root) {
        /* The importer's draft has no use for them. */
        if (system && is_element(game, "game") && !is_first_format(game))
            offer_fog(reader, system, (xmlNode *)game, *widths);
        widths++;
    }
}

void close_fog(Reader *reader)
{
    FOR_CHILDREN (node, xmlDocGetRootElement(reader->fog))
        if (!node->_private) {
            report_error(reader->report, file_name(reader, FOG_DOCUMENT), xmlGetLineNo(node),
                         "the variant \"%.60s\" cannot be added to a deck \"%.60s\"",
                         read_string(reader, node, "kind", ""),
                         read_string(reader, node, "deck", ""));
            report_advice(reader->report, "name a deck of the module, and dummy, remove, piles or "
                                          "last-n; or delete this line");
        }
    xmlFreeDoc(reader->fog);
    reader->fog = NULL;
}
