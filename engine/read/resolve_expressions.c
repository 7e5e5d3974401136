/* Checking the names in expressions. */
#include <string.h>

#include "engine/read/resolve.h"

static void need(const Check *check, int available, int wanted, const char *name)
{
    if (wanted & ~available & HAS_PLAY)
        object(check, "this is settled before play, so it cannot use \"%.80s\"", name);
    else if (wanted & ~available)
        object(check, "there is no piece at hand here to give \"%.80s\"", name);
}

static void check_built_in(const Check *check, const Expression *node, int available)
{
    BuiltIn which = node->built_in;
    bool is_of_kind = which >= AT_ID && which <= AT_SET;
    bool is_of_piece = which < AT_SEAT && !(which < AT_ID && available & HAS_LOCATION);
    need(check, available,
         (is_of_piece ? HAS_CARD : 0) |
             (which >= AT_PLAYER || (which < AT_SEAT && !is_of_kind) ? HAS_PLAY : 0),
         node->literal.text);
}

static void object_to_name(const Check *check, const char *name)
{
    const Reader *reader = check->reader;
    const Scope *scope = check->scope;
    BuiltIn which;
    bool is_old;
    if (find_built_in(arena_format(&check->reader->scratch, "@%s", name), &which, &is_old)) {
        report_advice(object(check, "there is no property, track or option \"%.100s\"", name),
                      "did you mean \"@%s\"?", name);
        return;
    }
    Report *report = object_to_unknown(check, "property, track or option", name, reader->variables,
                                       reader->properties, reader->questions, scope->shared,
                                       scope->tracks, scope->options, NULL);
    if (strchr(name, '-'))
        report_advice(report, "to subtract, put spaces around the minus sign");
}

/* A word would count as 0 without anyone noticing. */
static void need_numbers(const Check *check, const Expression *node)
{
    const Value *word;
    const Kind *kind = has_name(check->reader->properties, node->literal.text)
                           ? kind_with_word(check->reader->module, node->name, &word)
                           : NULL;
    if (kind && *word->text)
        report_advice(
            object(check, "this needs whole numbers in the property \"%.80s\"", node->literal.text),
            "\"%s\" has \"%.60s\"", kind->id, word->text);
}

static void bind_global(const Game *game, Expression *node)
{
    int option = find_option(game, node->literal.text);
    node->op = option == NONE ? OP_TRACK : OP_OPTION;
    node->reference = option == NONE ? track_reference(game, node->literal.text)
                                     : (Reference){REFERS_TO_ONE, .index = option};
}

static void resolve_name(const Check *check, Expression *node, int available, bool needs_number)
{
    const Reader *reader = check->reader;
    const Scope *scope = check->scope;
    const char *name = node->literal.text;
    bool in_piece = node->op == OP_PIECE_NAME, outside = node->op == OP_SHARED_NAME;
    bool is_own = !outside &&
                  (is_piece_name(reader, name) || (in_piece && has_name(reader->properties, name)));
    bool is_answer =
        !in_piece && !outside && has_name(reader->questions, name) && available & HAS_PLAY;
    bool is_shared = !in_piece && has_name(scope->shared, name);
    bool is_track = !in_piece && has_name(scope->tracks, name);
    bool is_option = !in_piece && has_name(scope->options, name);
    if (is_answer || (is_shared && available & HAS_PLAY))
        return;
    if (is_own && available & HAS_CARD) {
        if (needs_number)
            need_numbers(check, node);
    } else if (is_option || (is_track && available & HAS_PLAY)) {
        if (scope->game)
            bind_global(scope->game, node);
    } else if (is_track || is_shared || is_own) {
        need(check, available, is_track || is_shared ? HAS_PLAY : HAS_CARD, name);
    } else {
        object_to_name(check, name);
    }
}

/* In format 1 a name that nothing has is empty, and one that a step sets needs no declaration. */
static void check_variable(const Check *check, const char *name)
{
    const Reader *reader = check->reader;
    const Scope *scope = check->scope;
    if (has_name(reader->variables, name) || has_name(reader->settings, name) ||
        has_name(scope->shared, name))
        return;
    Report *report =
        object_to_unknown(check, "property", name, reader->variables, scope->shared, NULL);
    if (has_name(scope->options, name) || has_name(scope->tracks, name) ||
        has_name(reader->properties, name))
        report_advice(report, "a formula reads options, tracks and columns only in format 2; see "
                              "\"modtool upgrade\"");
}

static void check_title(const Check *check, Operator op, const char *title)
{
    const json_t *piles = check->scope->pile_titles, *maps = check->scope->map_titles;
    if (!(op != OP_FIND_MAP && has_name(piles, title)) &&
        !(op != OP_FIND_PILE && has_name(maps, title)))
        object_to_unknown(check,
                          op == OP_FIND_PILE  ? "pile"
                          : op == OP_FIND_MAP ? "map"
                                              : "pile or map",
                          title, op == OP_FIND_MAP ? maps : piles, op == OP_FIND_ZONE ? maps : NULL,
                          NULL);
}

/* All the values that it can have, where they are a set of ids; or NULL. */
static const json_t *range_of(const Check *check, const Expression *node)
{
    static const Namespace of_built_in[BUILT_IN_COUNT] = {
        [AT_MAP] = NAMES_MAP,     [AT_BOARD] = NAMES_REGION, [AT_REGION] = NAMES_REGION,
        [AT_PILE] = NAMES_ZONE,   [AT_ZONE] = NAMES_ZONE,    [AT_OWNER] = NAMES_SEATS,
        [AT_HIDER] = NAMES_SEATS, [AT_SEAT] = NAMES_SEATS,   [AT_ACTIVE] = NAMES_SEATS,
        [AT_PHASE] = NAMES_PHASE, [AT_SPOT] = NAMES_PLACE,   [AT_PLACE] = NAMES_PLACE};
    const Scope *scope = check->scope;
    switch (node->op) {
    case OP_OF:
    case OP_PUBLIC:
    case OP_CARRIER:
    case OP_SENDER:
    case OP_BEFORE:
        return range_of(check, node->first);
    case OP_NEXT:
        return scope->ids[NAMES_SEATS];
    case OP_BUILT_IN:
        return node->built_in == AT_ID || node->built_in == AT_SET ? check->reader->pieces
               : of_built_in[node->built_in] ? scope->ids[of_built_in[node->built_in]]
                                             : NULL;
    case OP_NAME:
    case OP_SHARED_NAME:
    case OP_OPTION: {
        const json_t *values = json_object_get(scope->options, node->literal.text);
        return json_object_size(values) > 0 ? values : NULL;
    }
    default:
        return NULL;
    }
}

static bool some_piece_has(const Module *module, Name name, const char *word)
{
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        const Property *property = property_named(kind, name);
        const Trait *variable = declared_variable(kind->traits, name);
        if ((property && same(property->value.text, word)) ||
            (variable && same(variable->value.text, word)))
            return true;
    }
    return false;
}

/* Whether a property or an answer may well be that word. */
static bool may_be(const Check *check, const Expression *left, const char *word)
{
    static const Namespace ids[] = {NAMES_SEATS, NAMES_REGION, NAMES_PLACE, NAMES_ZONE,
                                    NAMES_PHASE};
    const Module *module = check->reader->module;
    while (left->op == OP_OF || (left->op >= OP_SENDER && left->op <= OP_PUBLIC))
        left = left->first;
    bool is_known = has_name(check->reader->answers, word) || has_name(check->reader->pieces, word);
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        is_known |= has_name(check->scope->ids[ids[i]], word);
    for (const Game *game = module->games; game < module->games + module->game_count; game++)
        for (int i = 0; i < game->atlas.shared_count; i++)
            is_known |= game->atlas.shared[i].property->name == left->name &&
                        same(game->atlas.shared[i].property->value.text, word);
    return is_known || some_piece_has(module, left->name, word);
}

static bool is_name(const Check *check, const char *word)
{
    const Scope *scope = check->scope;
    return is_piece_name(check->reader, word) || has_name(check->reader->questions, word) ||
           has_name(scope->shared, word) || has_name(scope->tracks, word) ||
           has_name(scope->options, word);
}

/* "hand" stands for the hand of the seat that acts, here as in a step. */
static void mean_own_zone(const Check *check, Expression *word)
{
    Expression *id = arena_allocate(check->reader->arena, 1, sizeof *id);
    *id = *word;
    *word = (Expression){.op = OP_OWN_ZONE, .is_free = true, .first = id, .next = id->next};
    id->next = NULL;
}

/* The seat of answer(), as() and next() needs no quotes, nor does the value of answers(). */
static void resolve_argument(const Check *check, Operator op, Expression *argument)
{
    const char *word = argument->literal.text;
    if (argument->op == OP_NAME && argument->is_bare && !is_name(check, word) &&
        (op == OP_ANSWERS ? may_be(check, &(Expression){0}, word)
                          : has_name(check->scope->ids[NAMES_SEATS], word)))
        argument->op = OP_LITERAL;
}

/* After "=", a value that the left side can have needs no quotes. */
static void resolve_comparand(const Check *check, const Expression *left, Expression *right)
{
    const json_t *range = range_of(check, left);
    const char *word = right->literal.text;
    if (right->op != OP_NAME || !right->is_bare)
        return;
    if (has_name(range, word)) {
        right->op = OP_LITERAL;
        if (range == check->scope->ids[NAMES_ZONE])
            mean_own_zone(check, right);
    } else if (!is_name(check, word)) {
        bool is_open = !range || (left->op == OP_BUILT_IN && left->built_in == AT_PLACE);
        Guess guess = {.word = word};
        right->op = is_open && !may_be(check, left, word) ? OP_NAME : OP_LITERAL;
        if (is_open)
            return;
        guess_among_keys(&guess, range);
        Report *report = object(check, "the left side is never \"%.80s\"", word);
        if (guess.best)
            report_advice(report, "did you mean \"%s\"?", guess.best);
    }
}

static void resolve_zone_of(const Check *check, Expression *query, int available)
{
    const Scope *scope = check->scope;
    const char *id = literal_text(query->reference.id);
    if (!id) {
        resolve_tree(check, (Expression *)query->reference.id, available, false);
    } else if (same(id, "here") ? !(available & HAS_HERE) : !has_name(scope->ids[NAMES_ZONE], id)) {
        object_to_unknown(check, "zone", id, scope->ids[NAMES_ZONE], NULL);
    } else if (scope->game) {
        query->reference = zone_reference(scope->game, id);
    }
}

static bool takes_numbers(const Expression *node)
{
    for (const Expression *operand = node->first; operand; operand = operand->next)
        if (operand->op == OP_LITERAL && !operand->literal.is_number)
            return false;
    return node->op >= OP_AT_MOST && node->op <= OP_ABS;
}

static void resolve_node(const Check *check, Expression *node, int available, bool needs_number)
{
    Operator op = node->op;
    if (op == OP_ANSWER || op == OP_ANSWERS || op == OP_AS || op == OP_NEXT)
        resolve_argument(check, op, node->first);
    if (!check->use->is_strict) {
        if (op == OP_VARIABLE)
            check_variable(check, node->literal.text);
        if (op >= OP_FIND_PILE && op <= OP_FIND_ZONE && literal_text(node->first))
            check_title(check, op, literal_text(node->first));
    } else if (op == OP_BUILT_IN) {
        check_built_in(check, node, available);
    } else if (op >= OP_NAME && op <= OP_SHARED_NAME) {
        resolve_name(check, node, available, needs_number);
    } else if (op == OP_OF && !has_name(check->reader->questions, node->literal.text)) {
        object_to_unknown(check, "question", node->literal.text, check->reader->questions, NULL);
    } else if (op == OP_LINKED && literal_text(node->first) &&
               !has_name(check->reader->links, literal_text(node->first))) {
        object_to_unknown(check, "link", literal_text(node->first), check->reader->links, NULL);
    } else if (op == OP_EQUAL || op == OP_UNEQUAL) {
        resolve_comparand(check, node->first, node->first->next);
    } else if (((op >= OP_COUNT && op <= OP_BEFORE) || op >= OP_FIND_PILE) && op != OP_NEXT &&
               op != OP_OWN_ZONE && !(available & HAS_PLAY)) {
        object(check, "this is settled before play, so it cannot look at the table");
    }
}

void resolve_tree(const Check *check, Expression *tree, int available, bool needs_number)
{
    resolve_node(check, tree, available, needs_number);
    if (tree->reference.how == REFERS_BY_ID)
        resolve_zone_of(check, tree, available);
    Operator op = tree->op;
    bool gives_piece = (op >= OP_COUNT && op <= OP_SENDER) || op == OP_OF;
    bool wants_numbers = takes_numbers(tree) || (op == OP_PUBLIC && needs_number);
    for (Expression *operand = tree->first; operand; operand = operand->next)
        resolve_tree(check, operand, available | (gives_piece ? HAS_CARD : 0),
                     wants_numbers || (op == OP_SUM && operand == tree->first));
}
