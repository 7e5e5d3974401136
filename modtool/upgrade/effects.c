/* The effects of format 1, as keys and scenarios have them. */
#include <string.h>

#include "engine/play/step_table.h"
#include "modtool/upgrade/rewrite.h"

static const struct {
    const char *name;
    Reading reading;
} attributes[] = {
    {"when", FORMULA_TEST},   {"where", FORMULA_TEST},    {"while", FORMULA_TEST},
    {"value", FORMULA_VALUE}, {"count", FORMULA_NUMBER},  {"x", FORMULA_NUMBER},
    {"y", FORMULA_NUMBER},    {"dx", FORMULA_NUMBER},     {"dy", FORMULA_NUMBER},
    {"by", FORMULA_NUMBER},   {"name", FORMULA_VARIABLE}, {"shows", FORMULA_ID},
    {"pile", FORMULA_PILE},   {"from", FORMULA_PILE},     {"map", FORMULA_MAP},
    {"seats", FORMULA_ID},    {"title", FORMULA_TEXT},
};

/* What an effect calls `pile` and `to`, and what it has in `to`. */
static const struct {
    const char *name, *new_name, *pile, *to;
    Reading reading;
} effects[] = {
    {"go", "go", "to", "to", FORMULA_ID},
    {"turn", "turn", "pile", "angle", FORMULA_NUMBER},
    {"mask", "mask", "pile", "state", FORMULA_ID},
    {"cloak", "cloak", "pile", "state", FORMULA_ID},
    {"shuffle", "shuffle", "zone", "to", FORMULA_ID},
    {"reverse", "reverse", "zone", "to", FORMULA_ID},
    {"flip", "flip-pile", "zone", "state", FORMULA_ID},
    {"gather", "gather", "pile", "to", FORMULA_PILE},
    {"move", "move", "pile", "to", FORMULA_PILE},
    {"report", "say", "pile", "to", FORMULA_ID},
};

void excuse_unknown(Rewrite *rewrite, Tag *tag, const char *name, const char *id, const char *why)
{
    warn(rewrite, tag, "%s \"%.100s\"", why, id);
    tag_set(&rewrite->markup, tag, name, FORMAT(rewrite, "{%s}", in_quotes(rewrite, id)), NULL);
}

/* The attribute's id, unless it is worked out during play. */
static const char *plain_id(Rewrite *rewrite, const Tag *tag, const char *name)
{
    const char *id = value_in(rewrite, tag, name);
    return id && !strchr(id, '{') ? id : NULL;
}

static void rewrite_id(Rewrite *rewrite, Tag *tag, const char *name, Namespace names,
                       const char *why)
{
    const char *id = plain_id(rewrite, tag, name);
    rewrite_in(rewrite, tag, name, FORMULA_ID);
    if (id && !has_name(rewrite->scope->ids[names], id) &&
        !(names == NAMES_PLACE && rewrite->scope->has_cells))
        excuse_unknown(rewrite, tag, name, id, why);
}

static void rewrite_key(Rewrite *rewrite, Tag *tag)
{
    const char *key = plain_id(rewrite, tag, "key");
    bool is_pressed = tag_was(tag, "press");
    bool may_reach_game = is_pressed || (tag_was(tag, "send") && rewrite->game &&
                                         !tag_pair(tag, "where") && !tag_pair(tag, "in"));
    rewrite_in(rewrite, tag, "key", FORMULA_ID);
    if (key && *key && !(may_reach_game && is_handled(rewrite->game_keys, key)) &&
        (is_pressed || !is_handled(rewrite->piece_keys, key)))
        excuse_unknown(rewrite, tag, "key", key, "nothing handles the key");
}

static void check_target(Rewrite *rewrite, Tag *tag, const char *name, bool is_own)
{
    if (is_own ? !(meanings_of(rewrite, name) & IS_OWN) : !has_name(rewrite->scope->shared, name))
        excuse_unknown(rewrite, tag, "name", current_name(rewrite, name),
                       "nothing declares the property");
}

static void rewrite_set(Rewrite *rewrite, Tag *tag)
{
    const char *name = plain_id(rewrite, tag, "name"), *of = NULL;
    const Tag *holder = holder_of(tag);
    bool is_own =
        !flag_in(rewrite, tag, "shared") && !tag_pair(tag, "in") && !tag_was(holder, "game");
    bool may_find_piece = !tag_pair(tag, "in") && !tag_was(holder, "game") &&
                          (!name || rewrite->computes_names ||
                           (meanings_of(rewrite, name) & (IS_OWN | IS_SET | IS_COLUMN)));
    if (is_own && !(name && holder && declares(rewrite, holder, name)))
        of = "piece";
    else if (!name || (meanings_of(rewrite, current_name(rewrite, name)) & IS_GLOBAL) ||
             (!is_own && may_find_piece))
        of = is_own ? "piece" : "shared";
    if (of)
        tag_set(&rewrite->markup, tag, "of", of, "shared");
    tag_unset(tag, "shared");
    rewrite_id(rewrite, tag, "in", NAMES_CONTAINER, "there is no map or region");
    if (name)
        check_target(rewrite, tag, name, is_own);
}

/* Format 1 takes the first <else>, wherever it stands. */
static void rewrite_if(Rewrite *rewrite, Tag *tag)
{
    Tag *otherwise = NULL;
    FOR_TAGS (child, tag) {
        if (tag_was(child, "else") && otherwise) {
            warn(rewrite, tag, "a second <else> never ran, and is gone");
            tag_remove(&rewrite->markup, child);
        } else if (tag_was(child, "else")) {
            otherwise = child;
        }
    }
    if (otherwise)
        tag_move(&rewrite->markup, otherwise, tag->last);
    if (!tag_pair(tag, "when"))
        tag_set(&rewrite->markup, tag, "when", "true", NULL);
}

static void rewrite_report(Rewrite *rewrite, Tag *tag)
{
    const Module *module = rewrite->module;
    const char *text = read_content(&rewrite->reader, tag->node);
    rewrite_in(rewrite, tag, NULL, FORMULA_TEXT);
    for (int i = 0; !rewrite->game && !rewrite->has_warned_of_backs && text && strchr(text, '{') &&
                    i < module->kind_count;
         i++)
        if (module->kinds[i].traits && module->kinds[i].back != NONE) {
            rewrite->has_warned_of_backs = true;
            warn(rewrite, tag,
                 "here and elsewhere, words about a face-down piece now reach everyone if its back "
                 "already tells all that they were made from");
        }
}

/* Such a step did nothing, but for any die that its condition rolled. */
static void drop_idle_step(Rewrite *rewrite, Tag *tag)
{
    const char *when = rewritten(rewrite, tag, "when", FORMULA_TEST);
    warn(rewrite, tag->parent, "a <%s> in here had no piece to act on, and is gone", tag->name);
    if (when && strstr(when, "random("))
        tag_set(&rewrite->markup, tag_add(&rewrite->markup, tag->parent, tag->previous, "if"),
                "when", when, NULL);
    tag_remove(&rewrite->markup, tag);
}

/* Only the importer's draft has this step, whose order everyone may rely on. */
static void publish_order(Rewrite *rewrite, Tag *sort)
{
    tag_set(&rewrite->markup, sort, "value",
            FORMAT(rewrite, "public(%s)", rewritten(rewrite, sort, "value", FORMULA_VALUE)), NULL);
    note_public(rewrite, sort);
}

static void rewrite_effect(Rewrite *rewrite, Tag *tag)
{
    const StepKind *kind = step_kind_named(tag->name);
    if (kind && (kind->flags & NEEDS_PIECE) && !has_piece_at_hand(rewrite, tag, NULL)) {
        drop_idle_step(rewrite, tag);
        return;
    }
    const char *state = tag_was(tag, "flip") ? plain_id(rewrite, tag, "to") : NULL;
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        rewrite_in(rewrite, tag, attributes[i].name, attributes[i].reading);
    rewrite_id(rewrite, tag, "board", NAMES_REGION, "there is no board");
    rewrite_id(rewrite, tag, "region", NAMES_REGION, "there is no region");
    rewrite_id(rewrite, tag, "place", NAMES_PLACE, "there is no place");
    rewrite_key(rewrite, tag);
    if (tag_was(tag, "report"))
        rewrite_report(rewrite, tag);
    else if (tag_was(tag, "send"))
        rewrite_in(rewrite, tag, "in", FORMULA_ZONE);
    else if (tag_was(tag, "set"))
        rewrite_set(rewrite, tag);
    else if (tag_was(tag, "sort"))
        publish_order(rewrite, tag);
    else if (tag_was(tag, "if"))
        rewrite_if(rewrite, tag);
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        if (!tag_was(tag, effects[i].name))
            continue;
        rewrite_in(rewrite, tag, "to", effects[i].reading);
        tag_rename_pair(tag, "to", effects[i].to);
        tag_rename_pair(tag, "pile", effects[i].pile);
        tag_rename(&rewrite->markup, tag, effects[i].new_name);
    }
    if (state && !same(state, "up") && !same(state, "down") && !same(state, "toggle"))
        excuse_unknown(rewrite, tag, "state", state, "a pile turns up or down, and not");
    rewrite_effects(rewrite, tag);
}

void rewrite_effects(Rewrite *rewrite, Tag *parent)
{
    FOR_TAGS (tag, parent)
        if (tag->node)
            rewrite_effect(rewrite, tag);
}

/* A <property> in a scenario, or in its <put>. */
static void rewrite_setting(Rewrite *rewrite, Tag *tag, const Kind *kind)
{
    Markup *markup = &rewrite->markup;
    const char *name = value_in(rewrite, tag, "name"), *value = value_in(rewrite, tag, "value"),
               *in = value_in(rewrite, tag, "in");
    tag_rename(&rewrite->markup, tag, "set");
    set_if_changed(rewrite, tag, "name", as_text(rewrite, current_name(rewrite, name)));
    set_if_changed(rewrite, tag, "value", as_literal(rewrite, value ? value : ""));
    tag_unset(tag, "formula");
    if (kind)
        tag_unset(tag, "in");
    else if (in)
        set_if_changed(rewrite, tag, "in", as_text(rewrite, in));
    if ((kind && !declared_variable(kind->traits, name_of_text(name))) ||
        (meanings_of(rewrite, current_name(rewrite, name)) & IS_GLOBAL))
        tag_set(markup, tag, "of", kind ? "piece" : "shared", NULL);
    if (in && !kind && !has_name(rewrite->scope->ids[NAMES_CONTAINER], in))
        excuse_unknown(rewrite, tag, "in", in, "there is no map or region");
    check_target(rewrite, tag, name, kind);
}

static const Kind *kind_put(Rewrite *rewrite, const Tag *tag)
{
    const Module *module = rewrite->module;
    const char *id = word_in(rewrite, tag, "piece");
    const Kind *kind = module->kinds;
    if (kind_called(module, id) != NONE)
        return kind + kind_called(module, id);
    while (kind < module->kinds + module->kind_count - 1 && !same(kind->set, id))
        kind++;
    return kind;
}

static void rewrite_put(Rewrite *rewrite, Tag *tag)
{
    Markup *markup = &rewrite->markup;
    const Kind *kind = kind_put(rewrite, tag);
    Reference to = zone_reference(rewrite->game, word_in(rewrite, tag, "to"));
    const ZonePlan *zone = &rewrite->game->zones[to.index];
    tag_rename(&rewrite->markup, tag, "place");
    if (!tag_pair(tag, "x"))
        tag_unset(tag, "y");
    else if (!tag_pair(tag, "y"))
        tag_set(markup, tag, "y", "0", "x");
    if (!tag_pair(tag, "angle") && kind->traits && kind->traits->angle)
        tag_set(markup, tag, "angle", "0", NULL);
    if (!tag_pair(tag, "masked") && zone->down && zone->kind != ZONE_DECK &&
        zone->kind != ZONE_PILE)
        tag_set(markup, tag, "face", "up", NULL);
    FOR_TAGS (child, tag)
        rewrite_setting(rewrite, child, kind);
}

/* Format 1 sets, then places, then flips, in whatever order they stand. */
static void sort_scenario(Rewrite *rewrite, Tag *scenario)
{
    static const char *const order[] = {"property", "put", "flip"};
    size_t rank = 0;
    FOR_TAGS (tag, scenario)
        while (rank < COUNT_OF(order) && !tag_was(tag, order[rank]))
            rank++;
    for (size_t i = 1; rank == COUNT_OF(order) && i < COUNT_OF(order); i++) {
        const Tag *last = scenario->last;
        FOR_TAGS (tag, scenario) {
            if (tag_was(tag, order[i]))
                tag_move(&rewrite->markup, tag, scenario->last);
            if (tag == last)
                break;
        }
    }
}

void rewrite_scenario(Rewrite *rewrite, Tag *scenario)
{
    sort_scenario(rewrite, scenario);
    FOR_TAGS (tag, scenario)
        if (tag_was(tag, "property"))
            rewrite_setting(rewrite, tag, NULL);
        else if (tag_was(tag, "put"))
            rewrite_put(rewrite, tag);
        else
            rewrite_effect(rewrite, tag);
    if (flag_in(rewrite, scenario, "clear"))
        tag_add(&rewrite->markup, scenario, NULL, "clear");
    tag_unset(scenario, "clear");
}
