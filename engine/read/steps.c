/* Steps, by their rows in the table of steps. */
#include <string.h>

#include "engine/play/step_table.h"
#include "engine/read/version1/version1.h"

/* A zone that is not known yet is found during play. */
static Reference read_step_zone(Reader *reader, const xmlNode *node, const char *name, Step *step)
{
    const char *id = read_string(reader, node, name, NULL);
    bool is_effect = is_first_format(node) && reader->in_effects;
    if (!id)
        return (Reference){0};
    if (is_element(node, "move") && same(name, "from") && same(id, "stacks")) {
        step->from_stacks = true;
        return (Reference){REFERS_TO_ONE, .index = SURFACE};
    }
    if (!is_effect && (is_first_format(node) || same(id, "here") ||
                       (reader->game && zone_reference(reader->game, id).how != REFERS_NOWHERE)))
        return resolve_zone(reader, node, id);
    return (Reference){REFERS_BY_ID,
                       .id = read_id(reader, node, name, is_effect ? NAMES_ANYTHING : NAMES_ZONE,
                                     reader->available, NULL)};
}

static Name read_question(Reader *reader, const xmlNode *node, const char *name)
{
    Guess guess = {.word = read_string(reader, node, name, "")};
    if (!json_object_get(reader->questions, guess.word)) {
        guess_among_keys(&guess, reader->questions);
        fault_unknown(reader, node, "question", &guess);
    }
    return name_of_text(guess.word);
}

static const Expression *read_operand(Reader *reader, const xmlNode *node, const char *name,
                                      AttributeType type, Step *step)
{
    const char *text = read_string(reader, node, name, NULL);
    bool takes_words = !(is_first_format(node) && reader->in_effects);
    step->each_part |= same(name, "part") && same(text, "each");
    if (takes_words && same(text, same(name, "part") ? "each" : same(name, "count") ? "all" : NULL))
        return NULL;
    bool is_about_pieces = same(name, "copies") || same(name, "where") ||
                           (same(name, "while") && is_element(node, "gather")) ||
                           is_element(node, "sort");
    return read_expression(reader, node, name, type,
                           reader->available | (is_about_pieces ? HAS_CARD : 0));
}

static void read_attribute(Reader *reader, const xmlNode *node, const Attribute *attribute,
                           Step *step)
{
    const char *name = is_first_format(node) ? first_attribute_name(reader, node, attribute->name)
                                             : attribute->name;
    void *field = field_of(step, attribute);
    if (!xmlHasProp(node, (const xmlChar *)name) && attribute->type != ATTRIBUTE_PIECES)
        return;
    /* An effect finds these by their titles. */
    bool is_title = is_first_format(node) && (attribute->names == NAMES_MAP ||
                                              (is_element(node, "send") && same(name, "in")));
    switch (attribute->type) {
    case ATTRIBUTE_ID:
        *(const Expression **)field =
            read_id(reader, node, name, is_title ? NAMES_ANYTHING : attribute->names,
                    reader->available, step);
        break;
    case ATTRIBUTE_ZONE:
        *(Reference *)field = read_step_zone(reader, node, name, step);
        break;
    case ATTRIBUTE_PIECES:
        step->pieces = read_selection(reader, node, name);
        break;
    case ATTRIBUTE_KIND:
        if (!is_first_format(node) && strchr(read_string(reader, node, name, ""), '{'))
            step->piece_id = read_id(reader, node, name, NAMES_ANYTHING, reader->available, NULL);
        else
            step->piece = read_kind(reader, node);
        break;
    case ATTRIBUTE_QUESTION:
        step->question = read_question(reader, node, name);
        break;
    case ATTRIBUTE_SOUND:
        step->sound = read_sound(reader, node, name);
        break;
    case ATTRIBUTE_WORD:
        *(int *)field = read_word(reader, node, name, attribute->words, 0);
        break;
    case ATTRIBUTE_FLAG:
        *(bool *)field = read_flag(reader, node, name);
        break;
    default:
        *(const Expression **)field = read_operand(reader, node, name, attribute->type, step);
    }
}

static void check_needs(Reader *reader, const xmlNode *node, const Step *step)
{
    int needs = step->kind->flags, available = reader->available;
    bool named = step->from.how != REFERS_NOWHERE;
    bool is_known = step->from.how == REFERS_TO_ONE || step->from.how == REFERS_TO_OWN;
    if ((needs & NEEDS_ZONE) && !named && !(available & HAS_HERE))
        fault(reader, node, "<%s> must name its %s here", name_of(node),
              needs & NEEDS_DECK ? "deck" : "zone");
    bool has_own =
        available & HAS_HERE || (available & HAS_CARD && !is_element(node, "for-each-piece"));
    if ((needs & NEEDS_PIECES) && !named && !step->pieces && !has_own)
        fault(reader, node, "<%s> must say which pieces: name a zone or cards", name_of(node));
    if ((needs & NEEDS_PIECE) && !(available & HAS_CARD))
        fault(reader, node, "<%s> has no piece at hand here; put it in <for-each-piece>",
              name_of(node));
    if ((needs & NEEDS_DRAW) && !(available & HAS_TRIGGER))
        fault(reader, node, "<%s> works only in %s", name_of(node),
              is_first_format(node) ? "<on-draw>" : "<on event=\"draw\">");
    if ((needs & NEEDS_DECK) && is_known && step->from.index != NONE &&
        !reader->game->zones[step->from.index].deck)
        fault(reader, node, "<%s> needs a deck, and \"%s\" is none", name_of(node),
              reader->game->zones[step->from.index].id);
    const char *lack = step_lacks(step);
    if (lack && !(is_first_format(node) && is_element(node, "move")))
        fault(reader, node, "<%s> %s", name_of(node), lack);
}

/* An author would believe them hidden. */
static void check_backs(Reader *reader, const xmlNode *node, const Step *step)
{
    Module *module = reader->module;
    if (!reader->game || (step->facing != FACING_DOWN && !step->masked) || is_element(node, "flip"))
        return;
    const Kind *bare = NULL;
    for (int k = 0; k < module->kind_count; k++) {
        if (k != step->piece && !(step->pieces && selection_lists(step->pieces, k)))
            continue;
        if (module->kinds[k].back != NONE)
            return;
        bare = bare ? bare : &module->kinds[k];
    }
    if (bare)
        report_warning(&module->doubts, module->document, xmlGetLineNo(node),
                       "\"%s\" has no back, so it stays face up for all; give it one", bare->id);
}

static void read_content_of(Reader *reader, const xmlNode *node, Step *step)
{
    int flags = step->kind->flags, available = reader->available;
    if (flags & HOLDS_TEXT)
        step->text = read_sentence(reader, node, NULL, available);
    if (!(flags & HOLDS_STEPS))
        return;
    step->body = read_steps(reader, node, available | (flags & GIVES_PIECE ? HAS_CARD : 0));
    step->otherwise = read_steps(reader, find_child(node, "else"), available);
}

bool read_step(Reader *reader, const xmlNode *node, Step *step)
{
    const StepKind *kind =
        is_first_format(node) ? first_step_kind(reader, node) : step_kind_named(name_of(node));
    if (!kind)
        return false;
    *step = (Step){kind, xmlGetLineNo(node), .piece = NONE};
    step->when = read_condition(reader, node, "when", reader->available);
    const char *rest = kind->attributes;
    for (const Attribute *attribute; (attribute = next_attribute(&rest));)
        read_attribute(reader, node, attribute, step);
    if (is_first_format(node))
        finish_first_step(reader, node, step);
    read_content_of(reader, node, step);
    check_needs(reader, node, step);
    check_backs(reader, node, step);
    if (step->link && is_element(node, "link"))
        json_object_set_new(reader->links, read_string(reader, node, "as", ""), json_true());
    if (step->name && reader->available & HAS_CARD)
        note_setting(reader, step);
    if (is_element(node, "prepare") && step->from.how == REFERS_TO_ONE &&
        step->from.index != NONE && reader->in_setup && reader->game->zones[step->from.index].deck)
        reader->game->zones[step->from.index].deck->prepared_by_step = true;
    return true;
}

Steps read_steps(Reader *reader, const xmlNode *parent, int available)
{
    Step *items = NEW(reader, Step, count_children(parent, NULL));
    Steps steps = {items, 0};
    reader->available = available;
    FOR_CHILDREN (child, parent)
        steps.count += read_step(reader, child, &items[steps.count]);
    return steps;
}
