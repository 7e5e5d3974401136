/* Format 1 keeps variables apart from columns, options and tracks. In format 2 one name finds them
 * all, so a variable that shares its name with one of those may need another. */
#include <string.h>

#include "modtool/upgrade/rewrite.h"

int meanings_of(const Rewrite *rewrite, const char *name)
{
    return (int)json_integer_value(json_object_get(rewrite->names, name));
}

static void add_meaning(Rewrite *rewrite, const char *name, int meaning)
{
    json_object_set_new(rewrite->names, name, json_integer(meanings_of(rewrite, name) | meaning));
}

const char *current_name(const Rewrite *rewrite, const char *name)
{
    const char *other = json_string_value(json_object_get(rewrite->new_names, name));
    return other ? other : name;
}

bool is_in_pieces(const Rewrite *rewrite, const char *name)
{
    int meanings = meanings_of(rewrite, name);
    return (meanings & IS_COLUMN) ||
           ((meanings & (IS_OWN | IS_SET)) && same(current_name(rewrite, name), name));
}

bool is_handled(const json_t *keys, const char *key)
{
    return json_object_get(keys, digits_of(name_of_text(key)).text);
}

static void add_key(json_t *keys, Name key)
{
    json_object_set_new(keys, digits_of(key).text, json_true());
}

static void survey_keys(json_t *keys, const Traits *traits)
{
    for (int i = 0; traits && i < traits->count; i++)
        for (const Name *key = traits->all[i]->keys; traits->all[i]->kind == TRAIT_ON && *key;
             key++)
            add_key(keys, *key);
}

static void survey_set(Rewrite *rewrite, json_t *set, int meaning)
{
    const char *name;
    json_t *value;
    json_object_foreach (set, name, value)
        add_meaning(rewrite, name, meaning);
}

static void survey_kind(Rewrite *rewrite, const Kind *kind)
{
    for (int i = 0; i < kind->property_count; i++)
        add_meaning(rewrite, kind->properties[i].name,
                    kind->properties[i].is_implied ? IS_IMPLIED : IS_COLUMN);
    for (int i = 0; kind->traits && i < kind->traits->property_count; i++)
        add_meaning(rewrite, kind->traits->properties[i]->id, IS_OWN);
    survey_keys(rewrite->piece_keys, kind->traits);
}

static const Tag *prototype_called(Rewrite *rewrite, const char *id)
{
    FOR_TAGS (system, rewrite->markup.root)
        FOR_TAGS (tag, system)
            if (tag_was(tag, "prototype") && same(word_in(rewrite, tag, "id"), id))
                return tag;
    return NULL;
}

static json_t *names_declared(Rewrite *rewrite, const Tag *holder)
{
    const char *key =
        FORMAT(rewrite, "%s %s", (const char *)holder->node->name, word_in(rewrite, holder, "id"));
    json_t *names = json_object_get(rewrite->prototypes, key);
    if (names)
        return names;
    json_object_set_new(rewrite->prototypes, key, names = json_object());
    FOR_TAGS (tag, holder) {
        const Tag *prototype = tag_was(tag, "inherit")
                                   ? prototype_called(rewrite, word_in(rewrite, tag, "from"))
                                   : NULL;
        if (prototype)
            json_object_update(names, names_declared(rewrite, prototype));
        else if (tag_was(tag, "property"))
            json_object_set_new(names, value_in(rewrite, tag, "name"), json_true());
    }
    return names;
}

bool declares(Rewrite *rewrite, const Tag *holder, const char *name)
{
    return json_object_get(names_declared(rewrite, holder), name);
}

Tag *holder_of(const Tag *tag)
{
    do
        tag = tag->parent;
    while (tag && !tag_was(tag, "on") && !tag_was(tag, "send") && !tag_was(tag, "make"));
    return tag_was(tag, "on") ? tag->parent : NULL;
}

bool has_piece_at_hand(const Rewrite *rewrite, const Tag *tag, const char *name)
{
    if (!rewrite->game || is_tool(tag) || same(name, "where") || same(name, "formula") ||
        same(name, "accepts") || (same(name, "while") && tag_was(tag, "gather")) ||
        (same(name, "value") && tag_was(tag, "sort")))
        return true;
    return tag_was(tag->parent, "send") || tag_was(tag->parent, "make");
}

/* The name that an effect sets on the piece at hand; or NULL. */
static const char *own_name_set(Rewrite *rewrite, const Tag *tag)
{
    return tag_was(tag, "set") && !flag_in(rewrite, tag, "shared") && !tag_pair(tag, "in") &&
                   !tag_was(holder_of(tag), "game")
               ? value_in(rewrite, tag, "name")
               : NULL;
}

static void survey_tags(Rewrite *rewrite, const Tag *tag)
{
    const char *name = value_in(rewrite, tag, "name");
    rewrite->computes_names |= tag_was(tag, "set") && name && strchr(name, '{');
    rewrite->copies_variables |=
        tag_was(tag, "make") && (flag_in(rewrite, tag, "keep") || !tag_pair(tag, "piece"));
    if (own_name_set(rewrite, tag) || (tag_was(tag, "property") && tag_was(tag->parent, "put")))
        add_meaning(rewrite, name, holder_of(tag) ? IS_SET : IS_SET | IS_SET_ON_ANY);
    else if (tag_was(tag, "property") && tag_was(tag->parent, "prototype"))
        add_meaning(rewrite, name, IS_OWN);
    if (tag_was(tag, "on") && tag_was(tag->parent, "prototype"))
        for (char *rest = (char *)value_in(rewrite, tag, "key"), *key; (key = strsep(&rest, "|"));)
            add_key(rewrite->piece_keys, name_of_text(key));
    if (tag_pair(tag, "ask") || tag_pair(tag, "answer") || tag_pair(tag, "choices"))
        add_meaning(rewrite, "answer", IS_ANSWER);
    FOR_TAGS (child, tag)
        survey_tags(rewrite, child);
}

/* A declaration changes nothing, unless it hides a shared property or lets <make> copy the value.
 */
static void declare_what_is_set(Rewrite *rewrite, const Tag *tag, json_t *declared)
{
    const char *name = own_name_set(rewrite, tag);
    Tag *holder = name ? holder_of(tag) : NULL;
    if (holder && !strchr(name, '{') && !rewrite->copies_variables &&
        !(meanings_of(rewrite, name) & (IS_OWN | IS_SHARED | IS_SET_ON_ANY)) &&
        !declares(rewrite, holder, name)) {
        Tag *property = tag_add(&rewrite->markup, holder, NULL, "property");
        tag_set(&rewrite->markup, property, "name", current_name(rewrite, name), NULL);
        warn(rewrite, property, "nothing declared \"%.100s\", so this now does", name);
        json_object_set_new(names_declared(rewrite, holder), name, json_true());
        json_object_set_new(declared, name, json_true());
    }
    FOR_TAGS (child, tag)
        declare_what_is_set(rewrite, child, declared);
}

/* A piece's own variable can be told from an option or a track by "piece." and "shared.". */
static bool is_ambiguous(const Rewrite *rewrite, int meanings)
{
    bool needs_bare_name =
        (meanings & (IS_SHARED | IS_IMPLIED)) || !(meanings & IS_OWN) || rewrite->computes_names;
    return (meanings & IS_VARIABLE) &&
           ((meanings & (IS_COLUMN | IS_ANSWER)) || ((meanings & IS_GLOBAL) && needs_bare_name));
}

const char *rival_of(const Rewrite *rewrite, const char *name)
{
    int meanings = meanings_of(rewrite, name);
    return meanings & IS_COLUMN   ? "a column of some cards"
           : meanings & IS_GLOBAL ? "an option or a track"
                                  : "the answer to a question";
}

static void choose_new_name(Rewrite *rewrite, const char *name)
{
    const char *other = FORMAT(rewrite, "%s-value", name);
    for (int n = 2; meanings_of(rewrite, other); n++)
        other = FORMAT(rewrite, "%s-value-%d", name, n);
    json_object_set_new(rewrite->new_names, name, json_string(other));
}

void survey_names(Rewrite *rewrite)
{
    const Module *module = rewrite->module;
    for (int i = 0; i < module->kind_count; i++)
        survey_kind(rewrite, &module->kinds[i]);
    for (int i = 0; i < module->game_count; i++)
        survey_keys(rewrite->game_keys, &module->games[i].atlas.keys);
    const Scope *all = &rewrite->scopes[module->game_count];
    survey_set(rewrite, all->options, IS_GLOBAL);
    survey_set(rewrite, all->tracks, IS_GLOBAL);
    survey_set(rewrite, all->shared, IS_SHARED);
    survey_tags(rewrite, rewrite->markup.root);
    const char *name;
    json_t *meanings;
    json_object_foreach (rewrite->names, name, meanings) {
        if (!is_ambiguous(rewrite, (int)json_integer_value(meanings)))
            continue;
        const char *other = rival_of(rewrite, name);
        if (rewrite->borrows) {
            object_to(rewrite, rewrite->markup.root,
                      "\"%.100s\" is both a property and %s, which format 2 cannot tell apart; "
                      "rename one of them, and upgrade again",
                      name, other);
            continue;
        }
        choose_new_name(rewrite, name);
        warn(rewrite, rewrite->markup.root,
             "the property \"%.100s\" is now \"%.120s\", since %s has that name too", name,
             current_name(rewrite, name), other);
    }
    json_t *declared = json_object();
    declare_what_is_set(rewrite, rewrite->markup.root, declared);
    survey_set(rewrite, declared, IS_OWN);
    json_decref(declared);
}
