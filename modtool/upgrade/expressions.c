/* Attributes and texts that hold expressions. */
#include <string.h>

#include "engine/syntax/parse.h"
#include "modtool/upgrade/print.h"

static bool is_text(Reading reading)
{
    return reading == STEP_TEXT || reading >= FORMULA_TEXT;
}

static const Expression *parse_first(Rewrite *rewrite, const Tag *tag, const char *name,
                                     Reading reading)
{
    Reader *reader = &rewrite->reader;
    reader->game = (Game *)rewrite->game;
    reader->in_effects = reading >= FORMULA_TEST;
    if (is_text(reading))
        return read_sentence(reader, tag->node, name, ~0);
    return read_expression(reader, tag->node, name,
                           reading == STEP_TEST     ? ATTRIBUTE_TEST
                           : reading == STEP_NUMBER ? ATTRIBUTE_NUMBER
                                                    : ATTRIBUTE_VALUE,
                           ~0);
}

static void print_as(Printer *printer, const Expression *tree, Reading reading, const char *name)
{
    switch (reading) {
    case STEP_TEST:
    case FORMULA_TEST:
        print_expression(printer, tree, AS_TEST);
        break;
    case STEP_NUMBER: /* Only for copies does what is no number count as 0. */
        print_expression(printer, tree, same(name, "copies") ? AS_NUMBER : AS_COMPARED);
        break;
    case FORMULA_NUMBER:
        print_expression(printer, tree, AS_COMPARED);
        break;
    case STEP_VALUE:
    case FORMULA_VALUE:
        print_expression(printer, tree, AS_VALUE);
        break;
    case STEP_TEXT:
    case FORMULA_TEXT:
    case FORMULA_ID:
        print_text(printer, tree, reading == FORMULA_ID ? AS_VALUE : AS_SHOWN);
        break;
    case FORMULA_VARIABLE:
        print_variable_name(printer, tree);
        break;
    default:
        print_place(printer, tree,
                    reading == FORMULA_PILE  ? OP_FIND_PILE
                    : reading == FORMULA_MAP ? OP_FIND_MAP
                                             : OP_FIND_ZONE);
    }
}

static bool are_alike(const Expression *a, const Expression *b)
{
    for (; a && b; a = a->next, b = b->next)
        if (a->op != b->op || a->is_bare != b->is_bare || a->reference.how != b->reference.how ||
            !same(a->literal.text, b->literal.text) ||
            !are_alike(a->reference.id, b->reference.id) || !are_alike(a->first, b->first))
            return false;
    return !a && !b;
}

/* Whether format 2 reads the two texts into the same tree. */
static bool mean_the_same(const char *old, const char *new, Reading reading)
{
    Arena arena = {0};
    const char *texts[] = {old, new};
    const Expression *trees[2];
    bool is_sound = true;
    for (int i = 0; i < 2; i++) {
        Parser parser = {&current_dialect, .arena = &arena};
        trees[i] = is_text(reading) ? parse_text(&parser, texts[i], false)
                                    : parse_expression(&parser, texts[i]);
        is_sound = is_sound && !parser.trouble;
    }
    is_sound = is_sound && are_alike(trees[0], trees[1]);
    arena_free(&arena);
    return is_sound;
}

static const char *source_of(Rewrite *rewrite, const Tag *tag, const char *name)
{
    return name ? value_in(rewrite, tag, name) : read_content(&rewrite->reader, tag->node);
}

/* False if one of the ids is a group's. */
static bool mark_listed(Rewrite *rewrite, const char **ids)
{
    for (; *ids; ids++) {
        bool is_known = false;
        for (int i = 0; i < rewrite->module->kind_count; i++) {
            const Kind *kind = &rewrite->module->kinds[i];
            if (same(kind->id, *ids) || same(kind->set, *ids))
                is_known = rewrite->is_at_hand[i] = true;
        }
        if (!is_known)
            return false;
    }
    return true;
}

/* A `where` is about the pieces that its element lists, unless it also sums over a zone. */
static void mark_kinds_at_hand(Rewrite *rewrite, const Tag *tag, const char *name,
                               const char *source)
{
    size_t size = (size_t)rewrite->module->kind_count * sizeof(bool);
    int count;
    const char **ids = read_list(&rewrite->reader, tag->node,
                                 tag_pair(tag, "of")                                 ? "of"
                                 : tag_was(tag, "on-draw") || tag_was(tag, "insert") ? "card"
                                                                                     : "pieces",
                                 &count);
    memset(rewrite->is_at_hand, false, size);
    if (!same(name, "where") || count == 0 || strstr(source, "sum") || !mark_listed(rewrite, ids))
        memset(rewrite->is_at_hand, true, size);
}

/* What the author wrote stays wherever format 2 takes it as it is. */
const char *rewritten(Rewrite *rewrite, const Tag *tag, const char *name, Reading reading)
{
    const char *source = source_of(rewrite, tag, name);
    if (!source)
        return NULL;
    bool is_of_step = reading < FORMULA_TEST;
    if (is_of_step)
        mark_kinds_at_hand(rewrite, tag, name, source);
    Printer printer = {rewrite, tag, source,
                       .has_piece = is_of_step || has_piece_at_hand(rewrite, tag, name),
                       .has_bare_words = is_of_step};
    print_as(&printer, parse_first(rewrite, tag, name, reading), reading, name);
    const char *text = keep_buffer(rewrite, &printer.text);
    if (printer.is_too_deep)
        object_to(rewrite, tag, "an expression is too long; split it, and upgrade again");
    return printer.is_too_deep || mean_the_same(source, text, reading) ? source : text;
}

void rewrite_in(Rewrite *rewrite, Tag *tag, const char *name, Reading reading)
{
    const char *text = name && !tag_pair(tag, name) ? NULL : rewritten(rewrite, tag, name, reading);
    if (text && name)
        set_if_changed(rewrite, tag, name, text);
    else if (text && !same(text, source_of(rewrite, tag, name)))
        tag_set_text(&rewrite->markup, tag, text);
}
