/* The steps and effects of format 1, as rows of the one table. */
#include "engine/play/steps.h"

#include "engine/read/version1/version1.h"

/* Where an effect and its row differ in a name. */
static const struct {
    const char *element, *now, *then;
} attributes[] = {
    {"shuffle", "zone", "pile"}, {"reverse", "zone", "pile"}, {"flip", "zone", "pile"},
    {"flip", "state", "to"},     {"mask", "state", "to"},     {"cloak", "state", "to"},
    {"turn", "angle", "to"},     {"go", "to", "pile"},
};

const StepKind *first_step_kind(const Reader *reader, const xmlNode *node)
{
    const char *name = name_of(node);
    return step_kind_named(!reader->in_effects    ? name
                           : same(name, "report") ? "say"
                           : same(name, "flip")   ? "flip-pile"
                                                  : name);
}

const char *first_attribute_name(const Reader *reader, const xmlNode *node, const char *name)
{
    for (size_t i = 0; reader->in_effects && i < COUNT_OF(attributes); i++)
        if (is_element(node, attributes[i].element) && same(attributes[i].now, name))
            return attributes[i].then;
    return is_element(node, "insert") && same(name, "pieces") ? "card" : name;
}

static const Expression *found_by(Reader *reader, const xmlNode *node, Operator op,
                                  const Expression *title)
{
    if (!title)
        return NULL;
    Expression *id = new_conversion(&(Parser){&formula_dialect, .arena = reader->arena}, op,
                                    (Expression *)title);
    if (literal_text(title))
        note_use(reader, node, (Use){id, .available = ~0});
    return id;
}

static void finish_effect(Reader *reader, const xmlNode *node, Step *step)
{
    step->from.id = found_by(reader, node, OP_FIND_PILE, step->from.id);
    step->to.id = found_by(reader, node, OP_FIND_PILE, step->to.id);
    step->map = found_by(reader, node, OP_FIND_MAP, step->map);
    if (is_element(node, "send"))
        step->in = found_by(reader, node, OP_FIND_ZONE, step->in);
    step->of = read_flag(reader, node, "shared") ? HOLDER_SHARED : HOLDER_PIECE;
    step->delivery = DELIVER_LAST;
}

void finish_first_step(Reader *reader, const xmlNode *node, Step *step)
{
    if (reader->in_effects) {
        finish_effect(reader, node, step);
        return;
    }
    step->track = read_track(reader, node, "track");
    step->delivery = DELIVER_WITH_STAND_IN;
    step->is_on_table = true;
}
