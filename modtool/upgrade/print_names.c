/* Prints names so that each finds in format 2 what it found in format 1, and no more. */
#include <ctype.h>
#include <string.h>

#include "modtool/upgrade/print.h"

bool is_plain_name(const char *name)
{
    static const char *const keywords[] = {"and", "or", "not", "true", "false"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (same(name, keywords[i]))
            return false;
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_' && *c != ':' && !(*c & 0x80) &&
            !(*c == '-' && c > name && c[1] && c[1] != '-'))
            return false;
    return *name && !isdigit((unsigned char)*name);
}

const char *id_as_meant(Printer *printer, const char *id, Reference reference)
{
    return reference.how == REFERS_TO_OWN
               ? arena_copy(&printer->rewrite->arena, id, strcspn(id, ":"))
               : id;
}

static bool follows_equals(const Printer *printer)
{
    const char *text = buffer_string(&printer->text) + printer->text.size;
    return printer->text.size > 3 && (same(text - 3, " = ") || same(text - 3, "!= "));
}

/* After "=", such a word may be taken for that id. */
static bool is_an_id(const Rewrite *rewrite, const char *word)
{
    const Module *module = rewrite->module;
    const char *option;
    json_t *values;
    bool is_id = false;
    for (int i = 0; i < NAMESPACE_COUNT; i++)
        is_id |= has_name(rewrite->scope->ids[i], word);
    json_object_foreach (rewrite->scope->options, option, values)
        is_id |= has_name(values, word);
    for (int i = 0; i < module->kind_count; i++)
        is_id |= same(module->kinds[i].id, word) || same(module->kinds[i].set, word);
    return is_id;
}

static void print_word(Printer *printer, const char *prefix, const char *name)
{
    Rewrite *rewrite = printer->rewrite;
    const char *bracketed = FORMAT(rewrite, "[%s]", name);
    bool is_bare = is_plain_name(name) && !strstr(printer->source, bracketed) &&
                   (*prefix || !follows_equals(printer) || !is_an_id(rewrite, name));
    print(printer, prefix);
    print(printer, is_bare ? name : bracketed);
}

static void print_built_in(Printer *printer, BuiltIn which, bool is_old)
{
    const char *name =
        FORMAT(printer->rewrite, "@%s%s", is_old ? "old-" : "", built_in_names[which]);
    bool is_lacking = which < AT_SEAT && !printer->has_piece;
    if (is_lacking)
        warn(printer->rewrite, printer->tag, "no piece is at hand here, so %s is empty", name);
    bool is_published = is_old && printer->rewrite->options.publish && !printer->is_public &&
                        (tag_was(printer->tag, "report") || tag_was(printer->tag, "property")) &&
                        has_screens(printer->rewrite);
    if (is_published)
        note_public(printer->rewrite, printer->tag);
    buffer_format(&printer->text,
                  is_lacking     ? "get('%s')"
                  : is_published ? "public(%s)"
                                 : "%s",
                  name);
}

/* What the name would find in format 2 where it found no variable in format 1. */
static bool finds_other(const Rewrite *rewrite, const char *name)
{
    return meanings_of(rewrite, current_name(rewrite, name)) & IS_RIVAL;
}

static void print_empty(Printer *printer, const char *name)
{
    warn(printer->rewrite, printer->tag,
         "\"%.100s\" was always empty here, so '' stands for it; the name itself would now find %s",
         name, rival_of(printer->rewrite, name));
    print(printer, "''");
}

static void print_variable(Printer *printer, const char *name)
{
    Rewrite *rewrite = printer->rewrite;
    int meanings = meanings_of(rewrite, name);
    bool is_declared =
        ((meanings & IS_OWN) && printer->has_piece) || has_name(rewrite->scope->shared, name);
    if (is_declared) {
        print_word(printer, finds_other(rewrite, name) ? "piece." : "",
                   current_name(rewrite, name));
    } else if (finds_other(rewrite, name)) {
        print_empty(printer, name);
    } else {
        warn(rewrite, printer->tag, "nothing here declares \"%.100s\", so get() looks for it",
             name);
        buffer_format(&printer->text, "get(%s)", in_quotes(rewrite, current_name(rewrite, name)));
    }
}

/* The literal text with which every value of the expression begins, or ends. */
static const char *sure_part(const Expression *expression, bool is_end)
{
    const Expression *part = expression->first;
    if (expression->op == OP_LITERAL)
        return expression->literal.is_number ? "" : expression->literal.text;
    if (!part || (expression->op != OP_JOIN && expression->op != OP_ADD))
        return "";
    while (is_end && part->next)
        part = part->next;
    const char *text = sure_part(part, is_end);
    return text[strspn(text, "-0123456789")] ? text : "";
}

static bool may_name(const Expression *expression, const char *name)
{
    return starts_with(name, sure_part(expression, false)) &&
           ends_with(name, sure_part(expression, true));
}

static const char *as_pattern(Rewrite *rewrite, const char *name)
{
    Buffer pattern = {0};
    for (; *name; name++)
        buffer_format(&pattern, "%s%c", strchr("\\^$.|?*+()[{", *name) ? "\\" : "", *name);
    return keep_buffer(rewrite, &pattern);
}

static void wrap(Printer *printer, size_t start, const char *function, const char *from,
                 const char *to)
{
    Rewrite *rewrite = printer->rewrite;
    const char *inner = arena_string(&rewrite->arena, printer->text.bytes + start);
    buffer_truncate(&printer->text, start);
    buffer_format(&printer->text, "%s(%s, %s, %s)", function, inner, in_quotes(rewrite, from),
                  in_quotes(rewrite, to));
}

/* A name that is worked out during play follows the variables that have new names. One that is to
 * be read also steers clear of columns, options and tracks. */
static void print_computed_name(Printer *printer, const Expression *name, bool is_read)
{
    Rewrite *rewrite = printer->rewrite;
    size_t start = printer->text.size;
    Buffer others = {0};
    const char *word;
    json_t *meanings;
    print_expression(printer, name, AS_VALUE);
    json_object_foreach (rewrite->names, word, meanings) {
        if (!(json_integer_value(meanings) & IS_RIVAL) || !may_name(name, word))
            continue;
        if (!same(current_name(rewrite, word), word))
            wrap(printer, start, "substitute", FORMAT(rewrite, "^%s$", as_pattern(rewrite, word)),
                 current_name(rewrite, word));
        else if (is_read)
            buffer_format(&others, "%s%s", others.size ? "|" : "", as_pattern(rewrite, word));
    }
    if (others.size)
        wrap(printer, start, "substitute", FORMAT(rewrite, "^(%s)$", others.bytes), "");
    buffer_free(&others);
}

static bool may_get_built_in(const Rewrite *rewrite, const Expression *name)
{
    const char *start = sure_part(name, false);
    return *start == '@' || (!*start && rewrite->quotes_built_ins);
}

static void print_get(Printer *printer, const Expression *name, Purpose purpose)
{
    Rewrite *rewrite = printer->rewrite;
    const char *word = literal_text(name);
    BuiltIn which;
    bool is_old;
    if (word && find_first_built_in(word, &which, &is_old)) {
        bool needs_title = was_a_title(which) && purpose != AS_SHOWN;
        print(printer, needs_title ? "title(" : "");
        print_built_in(printer, which, is_old);
        print(printer, needs_title ? ")" : "");
    } else if (word && find_built_in(word, &which, &is_old)) {
        print(printer, "''");
    } else if (word && finds_other(rewrite, word)) {
        print_empty(printer, word);
    } else {
        bool may_be_built_in = !word && may_get_built_in(rewrite, name);
        print(printer, may_be_built_in ? "title(get(" : "get(");
        size_t start = printer->text.size;
        if (word)
            print(printer, in_quotes(rewrite, current_name(rewrite, word)));
        else
            print_computed_name(printer, name, true);
        if (may_be_built_in)
            wrap(printer, start, "replace", "@old_", "@old-");
        if (name->next) {
            print(printer, ", ");
            print_expression(printer, name->next, AS_VALUE);
        }
        print(printer, may_be_built_in ? "))" : ")");
    }
}

void print_variable_name(Printer *printer, const Expression *name)
{
    Rewrite *rewrite = printer->rewrite;
    const char *word = literal_text(without_join(name)), *old;
    bool may_be_renamed = false;
    json_t *other;
    json_object_foreach (rewrite->new_names, old, other)
        may_be_renamed |= may_name(name, old);
    if (word) {
        print(printer, as_text(rewrite, current_name(rewrite, word)));
    } else if (may_be_renamed) {
        print(printer, "{");
        print_computed_name(printer, without_join(name), false);
        print(printer, "}");
    } else {
        print_text(printer, name, AS_VALUE);
    }
}

static void print_global(Printer *printer, const char *id)
{
    print_word(printer, is_in_pieces(printer->rewrite, id) ? "shared." : "", id);
}

static bool are_titles_their_own(const Module *module)
{
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        const Value *title = kind_property(kind, "title");
        if (!title || !same(title->text, kind->title))
            return false;
    }
    return true;
}

/* A bare name does not find the number of a piece that is not one of a numbered set. */
static bool may_be_implied(const Rewrite *rewrite, const char *name)
{
    for (int i = 0; i < rewrite->module->kind_count; i++) {
        const Property *property = property_named(&rewrite->module->kinds[i], name_of_text(name));
        if (property && property->is_implied && rewrite->is_at_hand[i])
            return true;
    }
    return false;
}

static void print_column(Printer *printer, const char *name)
{
    int meanings = meanings_of(printer->rewrite, name);
    if (same(name, "id") || (same(name, "title") && are_titles_their_own(printer->rewrite->module)))
        buffer_format(&printer->text, "@%s", name);
    else
        print_word(printer,
                   (meanings & IS_GLOBAL) || may_be_implied(printer->rewrite, name) ? "piece." : "",
                   name);
}

void print_name(Printer *printer, const Expression *name, Purpose purpose)
{
    const Game *game = printer->rewrite->game;
    Reference reference = name->reference;
    if (name->op == OP_BUILT_IN)
        print_built_in(printer, name->built_in, name->is_old);
    else if (name->op == OP_GET_VARIABLE)
        print_get(printer, name->first, purpose);
    else if (name->op == OP_PROPERTY)
        print_column(printer, name->literal.text);
    else if (name->op == OP_OPTION)
        print_global(printer, game->options[reference.index].id);
    else if (name->op == OP_TRACK)
        print_global(printer, id_as_meant(printer, game->tracks[reference.index].id, reference));
    else
        print_variable(printer, name->literal.text);
}
