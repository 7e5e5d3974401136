#include <ctype.h>
#include <string.h>

#include "engine/read/reader.h"
#include "engine/read/schema.h"
#include "engine/table/table.h"
#include "modtool/likeness.h"

static bool is_among(const char *word, const char *const *words)
{
    while (*words && !same(*words, word))
        words++;
    return *words;
}

/* An element without what only says how it looks or how large it is. */
static json_t *essence_of(const xmlNode *node)
{
    static const char *const looks[] = {"title", "x",       "y",       "width", "height", "cell",
                                        "label", "note",    "confirm", "alert", "button", "grouped",
                                        "rows",  "columns", "script",  NULL};
    json_t *essence = json_pack("[s{}]", name_of(node));
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        xmlChar *value = xmlNodeGetContent((const xmlNode *)attribute);
        if (!is_among((const char *)attribute->name, looks))
            json_object_set_new(json_array_get(essence, 1), (const char *)attribute->name,
                                json_string((const char *)value));
        xmlFree(value);
    }
    FOR_CHILDREN (child, node)
        json_array_append_new(essence, essence_of(child));
    return essence;
}

static void add_parts(json_t *parts, const xmlNode *game)
{
    static const char *const terms[] = {"description", "seat", "seats", "option", "require", NULL};
    FOR_CHILDREN (child, game) {
        if (is_among(name_of(child), terms))
            continue;
        json_t *essence = essence_of(child);
        const char *id = json_string_value(json_object_get(json_array_get(essence, 1), "id"));
        Buffer name = {0};
        buffer_format(&name, "<%s%s%s>", name_of(child), id ? " " : "", id ? id : "");
        json_object_set_new(parts, name.bytes, essence);
        buffer_free(&name);
    }
}

/* The zones, tracks and procedures of a game, by name. */
static json_t *parts_of(const Table *table)
{
    const Game *game = table_plan(table);
    Report report = {0};
    xmlDoc *document = xml_parse_module(game->document, game->source->content, &report);
    json_t *parts = json_object();
    FOR_CHILDREN (child, xmlDocGetRootElement(document)) {
        xmlChar *id = xmlGetNoNsProp(child, (const xmlChar *)"id");
        if (is_element(child, "game") && same((const char *)id, game->id))
            add_parts(parts, child);
        xmlFree(id);
    }
    xmlFreeDoc(document);
    report_free(&report);
    return parts;
}

/* Without white space and the lines that are only comments. */
static Buffer code_of(const Rules *rules)
{
    Buffer code = {0};
    for (int i = 0; i < rules->script_count; i++)
        for (const char *line = rules->scripts[i].text.bytes; *(line += strspn(line, " \t\r\n"));) {
            bool is_comment = starts_with(line, "--");
            for (; *line && *line != '\n'; line++)
                if (!is_comment && !isspace((unsigned char)*line))
                    buffer_add(&code, line, 1);
        }
    return code;
}

static void compare_scripts(Comparison *comparison, const Game *a, const Game *b)
{
    Buffer one = code_of(&a->rules), other = code_of(&b->rules);
    if (!one.size != !other.size)
        differ(comparison, UNLIKE, "only %c has rules in Lua", one.size ? 'A' : 'B');
    else if (one.size && !same(one.bytes, other.bytes))
        differ(comparison, UNLIKE, "their rules in Lua differ");
    else if (one.size && !same(a->id, b->id) && strstr(one.bytes, ".game"))
        differ(comparison, AKIN, "they share their rules, which tell \"%s\" from \"%s\"", a->id,
               b->id);
    buffer_free(&one);
    buffer_free(&other);
}

/* Compares two objects key by key, and frees them. */
static void compare_keys(Comparison *comparison, Likeness likeness, const char *what, json_t *a,
                         json_t *b)
{
    json_t *sides[] = {a, b}, *value;
    const char *key;
    for (int side = 0; side < 2; side++)
        json_object_foreach (sides[side], key, value) {
            json_t *other = json_object_get(sides[!side], key);
            char texts[2][200] = {{0}};
            json_dumpb(value, texts[0], sizeof texts[0] - 1, JSON_ENCODE_ANY);
            json_dumpb(other, texts[1], sizeof texts[1] - 1, JSON_ENCODE_ANY);
            if (!other)
                differ(comparison, likeness, "only %c has %s%s", 'A' + side, what, key);
            else if (side == 0 && !json_equal(value, other) && json_is_array(value))
                differ(comparison, likeness, "%s%s differs", what, key);
            else if (side == 0 && !json_equal(value, other))
                differ(comparison, likeness, "%s%s is %s in A and %s in B", what, key, texts[0],
                       texts[1]);
        }
    json_decref(a);
    json_decref(b);
}

Comparison compare_games(Table *const tables[2])
{
    const Table *a = tables[0], *b = tables[1];
    Comparison comparison = {ALIKE, json_array()};
    compare_scripts(&comparison, table_plan(a), table_plan(b));
    compare_keys(&comparison, UNLIKE, "", parts_of(a), parts_of(b));
    if (comparison.verdict == UNLIKE)
        return comparison;
    compare_keys(&comparison, AKIN, "the option ", table_options(a), table_options(b));
    if (table_seat_count(a) != table_seat_count(b) && table_plan(a)->players == NONE)
        differ(&comparison, AKIN, "A has %d seats and B %d", table_seat_count(a),
               table_seat_count(b));
    if (comparison.verdict == ALIKE)
        differ(&comparison, ALIKE, "both have the same rules and options");
    return comparison;
}
