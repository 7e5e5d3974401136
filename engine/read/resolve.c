/* Checking the ids that steps name, and finding out what may change during play. */
#include "engine/read/resolve.h"
#include "engine/play/clocks.h"

#include <stdlib.h>
#include <string.h>

static void add_use(Reader *reader, Use use)
{
    use.game = reader->game ? reader->module->game_count : NONE;
    buffer_add(&reader->uses, &use, sizeof use);
}

void note_use(Reader *reader, const xmlNode *node, Use use)
{
    use.origin = source_line_of(reader, node);
    use.element = arena_string(&reader->scratch, name_of(node));
    use.is_strict = !is_first_format(node) || use.names == NAMES_PROCEDURE;
    add_use(reader, use);
}

static Expression *literal_of(Reader *reader, const char *text)
{
    Expression *literal = NEW(reader, Expression, 1);
    literal->literal = value_of_text(text);
    return literal;
}

const Expression *note_id(Reader *reader, const xmlNode *node, const char *id, Namespace names)
{
    Expression *literal = literal_of(reader, id);
    note_use(reader, node, (Use){literal, .names = names});
    return literal;
}

void note_seat(Reader *reader, SourceLine origin, const char *id)
{
    add_use(reader,
            (Use){literal_of(reader, id), NAMES_SEATS, .origin = origin, .is_strict = true});
}

void note_setting(Reader *reader, const Step *set)
{
    if (set->in || set->of == HOLDER_SHARED || set->of == HOLDER_TRACK)
        return;
    const Expression *part = set->name->op == OP_JOIN ? set->name->first : NULL;
    const char *name = literal_text(part && !part->next ? part : set->name); /* as in {'name'} */
    reader->sets_any |= !name;
    reader->adds_any |= !name && set->of == HOLDER_PIECE;
    if (name && !json_is_true(json_object_get(reader->settings, name)))
        json_object_set_new(reader->settings, name, json_boolean(set->of == HOLDER_PIECE));
}

const Kind *kind_with_word(const Module *module, Name name, const Value **word)
{
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        const Property *property = property_named(kind, name);
        if (property && !property->value.is_number) {
            *word = &property->value;
            return kind;
        }
    }
    return NULL;
}

Report *object(const Check *check, const char *format, ...)
{
    const Use *use = check->use;
    Report *report = use->is_strict ? check->reader->report : &check->reader->module->doubts;
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    (use->is_strict ? report_error : report_warning)(report, use->origin.file, use->origin.line,
                                                     "%s", text.bytes);
    buffer_free(&text);
    return report;
}

Report *object_to_unknown(const Check *check, const char *what, const char *word, ...)
{
    const char *element = check->use->element;
    Report *report =
        object(check, "%s%s%s names the %s \"%.100s\", which does not exist", element ? "<" : "",
               element ? element : "this row", element ? ">" : "", what, word);
    Guess guess = {.word = word};
    va_list sets;
    va_start(sets, word);
    for (const json_t *set; (set = va_arg(sets, const json_t *));)
        if (report->errors + report->warnings < MOST_GUESSES)
            guess_among_keys(&guess, set);
    va_end(sets);
    if (*word == '@')
        report_advice(report, "for what that stands for, write {%.100s}", word);
    else if (guess.best)
        report_advice(report, "did you mean \"%s\"?", guess.best);
    return report;
}

bool is_piece_name(const Reader *reader, const char *name)
{
    return has_name(reader->variables, name) ||
           (has_name(reader->properties, name) && !same(name, "id") && !same(name, "title"));
}

static void check_target(const Check *check, const char *name)
{
    const Reader *reader = check->reader;
    const Scope *scope = check->scope;
    Step *step = check->use->step;
    bool seeks = step->of == HOLDER_FOUND && !step->in;
    bool is_own = (seeks || step->of == HOLDER_PIECE) && check->use->available & HAS_CARD &&
                  (is_piece_name(reader, name) || !check->use->is_strict);
    bool is_shared = step->of != HOLDER_TRACK && has_name(scope->shared, name) &&
                     (step->of != HOLDER_PIECE || !(check->use->available & HAS_CARD));
    bool is_track = (seeks || step->of == HOLDER_TRACK) && has_name(scope->tracks, name);
    if (is_track && (is_own || is_shared))
        object(check,
               "\"%s\" is both a track and a property; say which with of=\"track\" or of=\"%s\"",
               name, is_own ? "piece" : "shared");
    else if (is_track && scope->game)
        step->track = track_reference(scope->game, name);
    else if (has_name(scope->options, name) && !is_own && !is_shared && !is_track)
        object(check, "\"%s\" is an option, and cannot be set during play", name);
    else if (!is_own && !is_shared && !is_track)
        object_to_unknown(check, step->of == HOLDER_TRACK ? "track" : "property or track", name,
                          scope->tracks, scope->shared, reader->variables, NULL);
}

static void check_seats(const Check *check, const char *list)
{
    const json_t *seats = check->scope->ids[NAMES_SEATS];
    char *rest = arena_string(&check->reader->scratch, list);
    for (const char *id; (id = strsep(&rest, " "));)
        if (*id && !has_name(seats, id) && !same(id, "all") && !same(id, "others") &&
            !same(id, "nobody"))
            object_to_unknown(check, "seat", id, seats, NULL);
}

static void check_state(const Check *check, const char *state)
{
    if (same(check->use->element, "clock")) {
        const char *const *order = clock_order_names;
        while (*order && !same(*order, state))
            order++;
        if (!*order)
            object(check, "the state is start, next, pause, stop or reset, and not \"%.40s\"",
                   state);
        return;
    }
    bool is_pile = starts_with(check->use->element, "flip");
    if (!same(state, "toggle") && !same(state, is_pile ? "up" : "on") &&
        !same(state, is_pile ? "down" : "off"))
        object(check, "the state is %s or toggle, and not \"%.40s\"",
               is_pile ? "up, down" : "on, off", state);
}

static bool may_be_cell(const Check *check, const char *id)
{
    const Module *module = check->reader->module;
    for (const Game *game = module->games; game < module->games + module->game_count; game++)
        for (int zone = 0; game->zones && zone < game->zone_count; zone++)
            if (game->zones[zone].grid && cell_named(game->zones[zone].grid, id, &(Cell){0}))
                return true;
    return check->scope->has_cells;
}

static void check_id(const Check *check, const char *id)
{
    static const char *const words[NAMESPACE_COUNT] = {[NAMES_KEY] = "key",
                                                       [NAMES_ZONE] = "zone",
                                                       [NAMES_MAP] = "map",
                                                       [NAMES_REGION] = "region",
                                                       [NAMES_PLACE] = "place",
                                                       [NAMES_PHASE] = "phase",
                                                       [NAMES_CHOICE] = "choice",
                                                       [NAMES_PROCEDURE] = "procedure",
                                                       [NAMES_CONTAINER] = "zone, map or region"};
    const Use *use = check->use;
    const json_t *ids = check->scope->ids[use->names];
    if (use->names == NAMES_KEY) {
        bool is_games = same(use->element, "press") || same(use->element, "deck") ||
                        same(use->element, "pile") ||
                        (same(use->element, "send") && use->game != NONE && !use->step->where &&
                         !use->step->in && has_name(check->reader->game_keys, id));
        ids = is_games ? check->reader->game_keys : check->reader->piece_keys;
    }
    if (use->names == NAMES_VARIABLE)
        check_target(check, id);
    else if (use->names == NAMES_SEATS)
        check_seats(check, id);
    else if (use->names == NAMES_STATE)
        check_state(check, id);
    else if (!has_name(ids, id) && !(use->names == NAMES_PLACE && may_be_cell(check, id)) &&
             !(use->names == NAMES_KEY && !*id))
        object_to_unknown(check, words[use->names], id, ids, NULL);
}

/* What a computed id may come to, as far as the module shows: the results of an if(), and the
 * values of a column. They may never be reached, so they are only doubted. */
static void check_results(const Check *check, const Expression *node, bool is_result)
{
    const Module *module = check->reader->module;
    if (node->op == OP_LITERAL && is_result && *node->literal.text)
        check_id(check, node->literal.text);
    if (node->op == OP_JOIN && node->first && !node->first->next)
        check_results(check, node->first, false);
    for (const Expression *result = node->op == OP_IF ? node->first->next : NULL; result;
         result = result->next)
        check_results(check, result, true);
    if ((node->op != OP_NAME && node->op != OP_PIECE_NAME) ||
        has_name(check->reader->questions, node->literal.text))
        return;
    json_t *seen = json_object();
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        const Property *column = property_named(kind, node->name);
        if (column && *column->value.text && !has_name(seen, column->value.text) &&
            module->doubts.warnings < MOST_GUESSES) {
            json_object_set_new(seen, column->value.text, json_true());
            check_id(check, column->value.text);
        }
    }
    json_decref(seen);
}

/* Sets of the hashes of names, in decimal. */
typedef struct Changes {
    json_t *set, *shared;
    bool sets_any;
} Changes;

static Mutability mutability_of(Name name, void *context)
{
    const Changes *changes = context;
    Digits key = digits_of(name);
    return has_name(changes->set, key.text) || (changes->sets_any && !is_identity(name))
               ? SET_WHERE_DECLARED
           : has_name(changes->shared, key.text) ? NEVER_SET_BUT_SHARED
                                                 : NEVER_SET;
}

static void add_hashes(json_t *hashes, json_t *names)
{
    const char *name;
    json_t *value;
    json_object_foreach (names, name, value)
        json_object_set_new(hashes, digits_of(name_of_text(name)).text, json_true());
}

static void find_back_facts(Reader *reader, const Scope *all)
{
    Changes changes = {json_object(), json_object(), reader->sets_any};
    add_hashes(changes.set, reader->settings);
    add_hashes(changes.shared, all->shared);
    add_hashes(changes.shared, all->tracks);
    add_hashes(changes.shared, all->options);
    Name *undeclared = allocate(json_object_size(reader->settings) + 2, sizeof(Name)),
         *next = undeclared;
    const char *name;
    json_t *is_forced;
    json_object_foreach (reader->settings, name, is_forced)
        if (json_is_true(is_forced) && !has_name(reader->variables, name) &&
            !has_name(all->shared, name))
            *next++ = name_of_text(name);
    if (reader->adds_any)
        *next++ = ANY_NAME;
    reader->module->back_facts = study_backs(reader->module, mutability_of, &changes, undeclared);
    free(undeclared);
    json_decref(changes.set);
    json_decref(changes.shared);
}

void resolve_names(Reader *reader)
{
    int games = reader->module->game_count;
    Scope *scopes = scopes_new(reader);
    const Use *uses = (const Use *)reader->uses.bytes;
    for (size_t i = 0; games > 0 && i < reader->uses.size / sizeof *uses; i++) {
        const Use *use = &uses[i];
        Check check = {reader, &scopes[use->game == NONE ? games : use->game], use};
        if (use->tree->op == OP_LITERAL)
            check_id(&check, use->tree->literal.text);
        else
            resolve_tree(&check, use->tree, use->available, use->needs_number);
        if (use->tree->op != OP_LITERAL && use->is_strict && use->names >= NAMES_ZONE &&
            use->names < NAMES_STATE && reader->report->errors == 0) {
            Use doubt = *use;
            doubt.is_strict = false;
            check_results(&(Check){reader, check.scope, &doubt}, use->tree, false);
        }
    }
    find_back_facts(reader, &scopes[games]);
    scopes_free(scopes, games);
}
