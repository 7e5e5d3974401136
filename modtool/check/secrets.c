/* Finds the steps that act, in everyone's sight, on what some players may not know. It goes by how
 * the module itself hides pieces, and not by all that a player might do by hand. */
#include <jansson.h>
#include <stdlib.h>

#include "engine/base/words.h"
#include "modtool/check/checks.h"

enum {
    MAX_NESTING = 6,
    MAX_WARNINGS = 100,
    ANY_BACK = -2,
};

/* The ways in which the module hides the pieces that have some back. */
enum {
    IN_A_PILE = 1, /* or a hand */
    ON_THE_TABLE = 2,
    ANYWHERE = IN_A_PILE | ON_THE_TABLE,
};

typedef struct Search {
    const Module *module;
    const Game *game;
    const Handler *handler;
    int *ways;    /* by back */
    json_t *done; /* the handlers and lines that have been had */
    Report *report;
} Search;

/* The piece at hand is hidden if its back is hidden in one of these ways. */
typedef struct AtHand {
    int ways, back;
    const struct AtHand *sender;
} AtHand;

/* The first secret that something depends on. */
typedef struct Secrecy {
    const char *name; /* or NULL */
    bool is_only_own; /* It is nothing but a secret of the piece at hand. */
} Secrecy;

static Secrecy both(Secrecy a, Secrecy b)
{
    return !a.name || (b.name && a.is_only_own) ? b : a;
}

static bool is_new(Search *search, json_t *key)
{
    bool is_unmet = !json_object_get(search->done, json_string_value(key));
    json_object_set_new(search->done, json_string_value(key), json_true());
    json_decref(key);
    return is_unmet;
}

static const ZonePlan *plan_meant(const Search *search, Reference zone)
{
    if (zone.how == REFERS_BY_ID && literal_text(zone.id))
        zone = zone_reference(search->game, literal_text(zone.id));
    return (zone.how == REFERS_TO_ONE || zone.how == REFERS_TO_OWN) && zone.index != NONE
               ? &search->game->zones[zone.index]
               : NULL;
}

static bool hides_faces(const ZonePlan *plan)
{
    return plan->kind == ZONE_HAND || plan->down || plan->is_private;
}

static int ways_in(const Search *search, Reference zone)
{
    const ZonePlan *plan = plan_meant(search, zone);
    return !plan                                               ? ANYWHERE
           : hides_faces(plan)                                 ? ANYWHERE
           : plan->kind == ZONE_BOX || plan->kind == ZONE_PILE ? 0
                                                               : ON_THE_TABLE;
}

/* With `compared`, only whether it has that value is asked, which its back may rule out. */
static Secrecy of_name(const Search *search, const AtHand *piece, const char *name,
                       const Expression *compared)
{
    const BackFacts *facts = &search->module->back_facts;
    int first = piece->back == ANY_BACK ? 0 : piece->back;
    int end = piece->back == ANY_BACK ? search->module->back_count : first + 1;
    for (int back = first; piece->ways && back >= 0 && back < end; back++)
        if (search->ways[back] & piece->ways && back_hides(facts, back, name_of_text(name)) &&
            (!compared || back_allows(facts, back, name_of_text(name), compared->literal)))
            return (Secrecy){name, !piece->sender};
    return (Secrecy){0};
}

static bool is_anonymous(const Search *search)
{
    for (int i = 0; search->handler->trigger == ON_CHOSEN && i < search->game->ballot_count; i++)
        if (same(search->game->ballots[i].id, search->handler->id))
            return search->game->ballots[i].is_anonymous;
    return false;
}

/* The name that it reads of the piece at hand, if that is all it does; or NULL. */
static const char *name_read_by(const Expression *node)
{
    if (node->op == OP_BUILT_IN && node->built_in >= AT_ID && node->built_in <= AT_SET)
        return node->built_in == AT_SET ? "@set" : built_in_names[node->built_in];
    return node->op >= OP_NAME && node->op <= OP_PROPERTY && node->op != OP_SHARED_NAME
               ? node->literal.text
               : NULL;
}

static Secrecy of_expression(const Search *search, const AtHand *piece, const Expression *node)
{
    Secrecy found = {0};
    if (!node || node->op == OP_PUBLIC)
        return found;
    Operator op = node->op;
    bool is_query = op >= OP_COUNT && op <= OP_STACKED;
    const ZonePlan *plan = is_query ? plan_meant(search, node->reference) : NULL;
    AtHand other = {op == OP_STACKED ? ON_THE_TABLE : ways_in(search, node->reference), ANY_BACK,
                    piece};
    if ((op == OP_EQUAL || op == OP_UNEQUAL) && name_read_by(node->first) && node->first->next &&
        node->first->next->op == OP_LITERAL)
        return of_name(search, piece, name_read_by(node->first), node->first->next);
    if (name_read_by(node))
        found = of_name(search, piece, name_read_by(node), NULL);
    else if (op == OP_ANSWER && is_anonymous(search))
        found.name = "answer";
    else if (plan && (plan->is_private || plan->is_secret))
        found.name = plan->id;
    piece = is_query ? &other : op == OP_SENDER && piece->sender ? piece->sender : piece;
    for (const Expression *operand = node->first; operand; operand = operand->next)
        found = both(found, of_expression(search, piece, operand));
    return found;
}

/* Which pieces a step picks is left out: it is meant to show them, or it keeps them hidden. */
static Secrecy of_attributes(const Search *search, const AtHand *piece, const Step *step)
{
    Secrecy found = both(of_expression(search, piece, step->when),
                         of_expression(search, piece, step->piece_id));
    const char *rest = step->kind->attributes;
    for (const Attribute *attribute; (attribute = next_attribute(&rest));) {
        const void *field = (const char *)step + attribute->offset;
        bool is_filter = same(attribute->name, "where") || same(attribute->name, "copies");
        if (same(step->kind->name, "sort") && same(attribute->name, "value"))
            found =
                both(found,
                     of_expression(search, &(AtHand){ways_in(search, step->from), .back = ANY_BACK},
                                   step->value));
        else if (attribute->type <= ATTRIBUTE_ID && !is_filter)
            found = both(found, of_expression(search, piece, *(const Expression *const *)field));
        else if (attribute->type == ATTRIBUTE_ZONE)
            found = both(found, of_expression(search, piece, ((const Reference *)field)->id));
    }
    return step->kind->flags & ONLY_STEERS ? found
                                           : both(found, of_expression(search, piece, step->text));
}

static bool is_step(const Step *step, const char *name)
{
    return same(step->kind->name, name);
}

/* Whether the steps let everyone see the piece at hand. */
static bool show_piece(const Search *search, Steps steps)
{
    for (const Step *step = steps.items; steps.count-- > 0; step++) {
        const ZonePlan *to = plan_meant(search, step->to);
        bool is_own = step->from.how == REFERS_NOWHERE && !step->pieces;
        bool lands_openly = !(to && hides_faces(to)) && step->facing != FACING_DOWN;
        if (is_own &&
            ((is_step(step, "move") && lands_openly) || (is_step(step, "reveal") && !step->seats) ||
             (is_step(step, "flip") && step->facing == FACING_UP) ||
             (is_step(step, "mask") && same(literal_text(step->state), "off"))))
            return true;
        if ((is_step(step, "if") || is_step(step, "with")) && show_piece(search, step->body))
            return true;
    }
    return false;
}

/* What a piece does to itself stays as hidden as the piece. */
static bool keeps_to_itself(const Search *search, const Step *step)
{
    const char *name = literal_text(step->name);
    bool is_shared = step->in || step->of > HOLDER_PIECE;
    for (int i = 0; name && step->of == HOLDER_FOUND && i < search->game->atlas.shared_count; i++)
        is_shared |= search->game->atlas.shared[i].property->name == name_of_text(name);
    if (name && step->of == HOLDER_FOUND)
        is_shared |= track_reference(search->game, name).how != REFERS_NOWHERE;
    return (is_step(step, "set") && !is_shared) || is_step(step, "turn") || is_step(step, "make");
}

static void warn(Search *search, const Step *step, const char *secret)
{
    if (search->report->warnings >= MAX_WARNINGS ||
        !is_new(search, json_sprintf("%s:%ld", search->handler->document, step->line)))
        return;
    report_warning(search->report, search->handler->document, step->line,
                   "everyone sees what <%s> does, and it depends on \"%.80s\", which may be secret",
                   step->kind->name, secret);
    report_advice(search->report,
                  "show the piece first; or, in format 2, write public(...) if that is meant");
}

static void search_steps(Search *search, const AtHand *piece, Steps steps, Secrecy outer, int depth)
{
    for (const Step *step = steps.items; depth < MAX_NESTING && steps.count-- > 0; step++) {
        Secrecy secrecy = both(outer, of_attributes(search, piece, step));
        if (secrecy.name && !(step->kind->flags & ONLY_STEERS) &&
            !(secrecy.is_only_own && keeps_to_itself(search, step)))
            warn(search, step, secrecy.name);
        AtHand other = {is_step(step, "for-each-piece") && !show_piece(search, step->body)
                            ? ways_in(search, step->from)
                            : 0,
                        .back = ANY_BACK};
        bool has_other = step->kind->flags & GIVES_PIECE && !is_step(step, "with");
        const Handler *callee = procedure_of(search->game, step);
        search_steps(search, has_other ? &other : piece, step->body, secrecy, depth);
        search_steps(search, piece, step->otherwise, secrecy, depth);
        if (callee)
            search_steps(search, piece, callee->steps, secrecy, depth + MAX_NESTING / 2);
    }
}

static bool asks_where_it_is(const Expression *node)
{
    for (const Expression *operand = node ? node->first : NULL; operand; operand = operand->next)
        if (asks_where_it_is(operand))
            return true;
    return node && node->op == OP_BUILT_IN &&
           (node->built_in <= AT_ZONE || node->built_in == AT_MASKED);
}

static void search_handler(Search *search, const Handler *handler, int ways, int back)
{
    search->handler = handler;
    for (int i = 0; i < handler->zone_count; i++)
        ways |= ways_in(search, handler->zones[i]);
    for (int i = 0; i < handler->question_count; i++)
        if (handler->questions[i].type == ASKS_PIECE) {
            ways |= ways_in(search, handler->questions[i].from);
            back = ANY_BACK;
        }
    AtHand piece = {show_piece(search, handler->steps) || asks_where_it_is(handler->when) ? 0
                                                                                          : ways,
                    .back = back};
    search_steps(search, &piece, handler->steps, of_expression(search, &piece, handler->when), 0);
}

static void note_hiding(Search *search, Steps steps, int back)
{
    for (const Step *step = steps.items; steps.count-- > 0; step++) {
        int meant = step->piece_id        ? ANY_BACK
                    : step->piece == NONE ? back
                                          : search->module->kinds[step->piece].back;
        bool hides = is_step(step, "mask") || is_step(step, "cloak") || step->masked ||
                     step->cloaked || (step->facing == FACING_DOWN && is_step(step, "place"));
        for (int i = 0; hides && i < search->module->back_count; i++)
            search->ways[i] |= meant == i || meant == ANY_BACK ? ON_THE_TABLE : 0;
        note_hiding(search, step->body, meant);
        note_hiding(search, step->otherwise, back);
    }
}

typedef void Visit(Search *search, const Handler *handler, int ways, int back);

static void visit_traits(Search *search, const Traits *traits, int ways, int back, Visit *visit)
{
    for (int i = 0; traits && i < traits->count; i++) {
        const Handler *handler = traits->all[i]->handler;
        if (handler && is_new(search, json_sprintf("%p %p %p %d", (void *)visit,
                                                   (void *)search->game, (void *)handler, back)))
            visit(search, handler, ways, back);
    }
}

static void visit_handlers(Search *search, Visit *visit)
{
    const Game *game = search->game;
    for (int k = 0; k < search->module->kind_count; k++)
        visit_traits(search, search->module->kinds[k].traits, ANYWHERE,
                     search->module->kinds[k].back, visit);
    visit_traits(search, &game->atlas.keys, 0, ANY_BACK, visit);
    for (Trigger trigger = ON_SCENARIO; trigger < TRIGGER_COUNT; trigger++)
        FOR_HANDLERS (handler, game->on[trigger])
            visit(search, handler, 0, ANY_BACK);
    for (int zone = 0; zone < game->zone_count; zone++)
        for (Trigger trigger = 0; trigger < ON_SCENARIO; trigger++)
            FOR_HANDLERS (handler, game->zones[zone].on[trigger])
                visit(search, handler,
                      trigger == ON_GAIN
                          ? ways_in(search, (Reference){REFERS_TO_ONE, .index = zone})
                          : 0,
                      ANY_BACK);
}

static void visit_for_hiding(Search *search, const Handler *handler, int ways, int back)
{
    (void)ways;
    note_hiding(search, handler->steps, back);
}

void check_secrets(const Module *module, Report *report)
{
    Search search = {module, .done = json_object(), .report = report};
    for (search.game = module->games; search.game < module->games + module->game_count;
         search.game++) {
        if (search.game->has_open_steps)
            continue;
        search.ways = allocate((size_t)module->back_count + 1, sizeof *search.ways);
        for (int zone = 0; zone < search.game->zone_count; zone++) {
            const ZonePlan *plan = &search.game->zones[zone];
            for (int back = 0; plan->stock && plan->down && back < module->back_count; back++)
                search.ways[back] |= stock_has_back(module, plan->stock, back) ? IN_A_PILE : 0;
        }
        visit_handlers(&search, visit_for_hiding);
        visit_handlers(&search, search_handler);
        free(search.ways);
    }
    json_decref(search.done);
}
