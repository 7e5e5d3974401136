/* The system, and the traits that pieces, maps and games have. */
#include <string.h>

#include "modtool/upgrade/rewrite.h"

/* The attributes of a question move into an element of their own. */
static void rewrite_question(Rewrite *rewrite, Tag *on)
{
    static const char *const names[][2] = {
        {"ask", "title"}, {"answer", "default"}, {"choices", "choices"}};
    Tag *ask = NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *text = rewritten(rewrite, on, names[i][0], i == 0 ? FORMULA_TEXT : FORMULA_ID);
        if (text && tag_pair(on, "title")) {
            ask = ask ? ask : tag_add(&rewrite->markup, on, NULL, "ask");
            tag_set(&rewrite->markup, ask, names[i][1], text, NULL);
        } else if (text) {
            warn(rewrite, on, "a key without a title is in no menu, so its \"%s\" is gone",
                 names[i][0]);
        }
        tag_unset(on, names[i][0]);
    }
}

static void rewrite_hotspot(Rewrite *rewrite, Tag *hotspot)
{
    const char *keys = value_in(rewrite, hotspot, "key"),
               *key = arena_copy(&rewrite->arena, keys, strcspn(keys, "|"));
    if (!*key || is_handled(rewrite->piece_keys, key))
        return;
    Tag *on = tag_add(&rewrite->markup, hotspot->parent, hotspot, "on");
    tag_set(&rewrite->markup, on, "key", key, NULL);
    warn(rewrite, on, "nothing handled the key \"%.100s\", so this empty handler does", key);
}

void rewrite_trait(Rewrite *rewrite, Tag *tag)
{
    rewrite_in(rewrite, tag, "when", FORMULA_TEST);
    rewrite_in(rewrite, tag, "text", FORMULA_TEXT);
    rewrite_in(rewrite, tag, "radius", FORMULA_NUMBER);
    if (tag_was(tag, "property")) {
        set_if_changed(rewrite, tag, "name", current_name(rewrite, value_in(rewrite, tag, "name")));
        rewrite_in(rewrite, tag, "formula", FORMULA_VALUE);
        tag_unset(tag, "in");
    } else if (tag_was(tag, "hotspot")) {
        rewrite_hotspot(rewrite, tag);
    } else if (tag_was(tag, "on")) {
        rewrite_in(rewrite, tag, "title", FORMULA_TEXT);
        rewrite_question(rewrite, tag);
        rewrite_effects(rewrite, tag);
        if (!rewrite->game)
            tag_unset(tag, "zone");
    }
}

static void rewrite_component(Rewrite *rewrite, Tag *parent)
{
    bool has_traits = tag_was(parent, "piece") || tag_was(parent, "prototype");
    FOR_TAGS (tag, parent)
        if (tag->node)
            (has_traits ? rewrite_trait : rewrite_component)(rewrite, tag);
}

static bool declares_owner(Rewrite *rewrite, const Tag *parent)
{
    bool does = tag_was(parent, "property") && same(word_in(rewrite, parent, "name"), "owner");
    FOR_TAGS (tag, parent)
        does = does || declares_owner(rewrite, tag);
    return does;
}

static void check_owners(Rewrite *rewrite, const Tag *set)
{
    const Module *module = rewrite->module;
    const char *id = word_in(rewrite, set, "id"), *list = word_in(rewrite, set, "list");
    for (int i = 0; id && list && i < module->kind_count; i++) {
        const Kind *kind = &module->kinds[i];
        if (!same(kind->set, id) || !kind_property(kind, "owner"))
            continue;
        if (declares_owner(rewrite, set))
            warn(rewrite, set, "if %s has a column \"owner\", it now gives those pieces to seats",
                 list);
        else
            object_to(rewrite, set,
                      "in format 2, the column \"owner\" of %s would give those pieces to seats; "
                      "rename the column, and upgrade again",
                      list);
        return;
    }
}

void rewrite_system(Rewrite *rewrite, Tag *system)
{
    rewrite->game = NULL;
    rewrite->scope = &rewrite->scopes[rewrite->module->game_count];
    rewrite->games = rewrite->module->games;
    rewrite->game_count = flag_in(rewrite, system, "open") ? 0 : rewrite->module->game_count;
    rewrite_component(rewrite, system);
    FOR_TAGS (tag, system)
        check_owners(rewrite, tag);
}
