/* A script's way to the module's own language: step() runs a row of the table of steps, and
 * value() evaluates an expression. Lua's errors jump, so each first takes its arguments, then works
 * without Lua, and raises an error only when it owns no memory. */
#include <stdio.h>
#include <string.h>

#include "engine/play/handlers.h"
#include "engine/rules/sandbox.h"
#include "engine/syntax/parse.h"

enum {
    MAX_ATTRIBUTES = 24,
    COST_OF_LETTER = 20,
};

typedef struct Reading {
    const Table *table;
    Arena arena;
    Refusal trouble; /* the first error, or empty */
} Reading;

#define object(reading, ...)                                                                       \
    (*(reading)->trouble.reason ? (void)0 : refusal_write(&(reading)->trouble, __VA_ARGS__))

static bool is_declared(const Table *table, Name name)
{
    const Atlas *atlas = &table->game->atlas;
    const Module *module = table->module;
    bool found = find_global(table->game, name);
    for (int i = 0; !found && i < atlas->shared_count; i++)
        found = atlas->shared[i].property->name == name;
    for (const Kind *kind = module->kinds; !found && kind < module->kinds + module->kind_count;
         kind++)
        found = property_named(kind, name) || declared_variable(kind->traits, name);
    return found;
}

static void check_names(Reading *reading, const Expression *node)
{
    const char *zone =
        node->reference.how == REFERS_BY_ID ? literal_text(node->reference.id) : NULL;
    if (node->op >= OP_NAME && node->op <= OP_SHARED_NAME &&
        !is_declared(reading->table, node->name))
        object(reading, "there is no property, track or option \"%.80s\"", node->literal.text);
    if (zone && zone_reference(reading->table->game, zone).how == REFERS_NOWHERE)
        object(reading, "there is no zone \"%.80s\"", zone);
    for (const Expression *operand = node->first; operand; operand = operand->next)
        check_names(reading, operand);
}

static const Expression *parse(Reading *reading, const char *text, AttributeType type,
                               bool is_sentence)
{
    Parser parser = {&current_dialect, .arena = &reading->arena};
    const Expression *tree = type == ATTRIBUTE_ID ? parse_text(&parser, text, is_sentence)
                                                  : parse_expression(&parser, text);
    if (parser.trouble)
        object(reading, "in \"%.100s\": %s", text, parser.trouble);
    check_names(reading, tree);
    return tree;
}

static Reference read_zone(Reading *reading, const char *text, Step *step)
{
    step->from_stacks |= same(text, "stacks") && same(step->kind->name, "move");
    if (step->from_stacks && same(text, "stacks"))
        return (Reference){REFERS_TO_ONE, .index = SURFACE};
    const Expression *id = parse(reading, text, ATTRIBUTE_ID, false);
    if (literal_text(id) && zone_reference(reading->table->game, text).how == REFERS_NOWHERE)
        object(reading, "there is no zone \"%.80s\"", text);
    return (Reference){REFERS_BY_ID, .id = id};
}

static void read_pieces(Reading *reading, const char *list, Selection *selection)
{
    const Module *module = reading->table->module;
    Run *runs = arena_allocate(&reading->arena, (size_t)module->kind_count, sizeof *runs);
    char *rest = arena_string(&reading->arena, list);
    selection->runs = runs;
    for (const char *id; (id = strsep(&rest, " "));) {
        int before = selection->run_count;
        for (int k = 0; k < module->kind_count && selection->run_count < module->kind_count; k++)
            if (same(module->kinds[k].id, id) || same(module->kinds[k].set, id))
                runs[selection->run_count++] = (Run){.first = k, .count = 1};
        if (*id && selection->run_count == before)
            object(reading, "there is no piece or set \"%.80s\"", id);
    }
}

static int read_word(Reading *reading, const Attribute *attribute, const char *text)
{
    for (int i = 0; attribute->words[i]; i++)
        if (same(attribute->words[i], text))
            return i;
    object(reading, "\"%s\" cannot be \"%.40s\"", attribute->name, text);
    return 0;
}

static void read_attribute(Reading *reading, const Attribute *attribute, const char *text,
                           Step *step)
{
    void *field = field_of(step, attribute);
    switch (attribute->type) {
    case ATTRIBUTE_ZONE:
        *(Reference *)field = read_zone(reading, text, step);
        break;
    case ATTRIBUTE_KIND:
        if ((step->piece = kind_called(reading->table->module, text)) == NONE)
            object(reading, "there is no piece \"%.80s\"", text);
        break;
    case ATTRIBUTE_WORD:
        *(int *)field = read_word(reading, attribute, text);
        break;
    case ATTRIBUTE_FLAG:
        *(bool *)field = value_is_true(value_of_text(text));
        break;
    default:
        step->each_part |= same(attribute->name, "part") && same(text, "each");
        if (!same(text, same(attribute->name, "part") ? "each" : NULL) &&
            !same(text, same(attribute->name, "count") ? "all" : NULL))
            *(const Expression **)field = parse(reading, text, attribute->type, false);
    }
}

static const Attribute *attribute_of(const StepKind *kind, const char *name)
{
    const char *rest = kind->attributes;
    for (const Attribute *attribute; (attribute = next_attribute(&rest));)
        if (same(attribute->name, name))
            return attribute;
    return same(name, "when") ? attribute_named(name, strlen(name)) : NULL;
}

static void read_pair(Reading *reading, const char *name, const char *text, Step *step,
                      Selection *selection)
{
    const Attribute *attribute = attribute_of(step->kind, name);
    bool selects =
        attribute_of(step->kind, "pieces") && (same(name, "where") || same(name, "pieces"));
    step->pieces = selects ? selection : step->pieces;
    if (selects && same(name, "where"))
        selection->where = parse(reading, text, ATTRIBUTE_TEST, false);
    else if (selects)
        read_pieces(reading, text, selection);
    else if (step->kind->flags & HOLDS_TEXT && same(name, "text"))
        step->text = parse(reading, text, ATTRIBUTE_ID, true);
    else if (attribute)
        read_attribute(reading, attribute, text, step);
    else
        object(reading, "the step \"%s\" takes no \"%.40s\"", step->kind->name, name);
}

/* What the schema and the reader see to in the XML. */
static void check_whole(Reading *reading, const Step *step, const char *pairs[][2], int count)
{
    static const char *const needs[][2] = {
        {"place", "piece"},    {"insert", "pieces"},  {"set", "name"},  {"gather", "to"},
        {"require", "that"},   {"call", "procedure"}, {"press", "key"}, {"send", "key"},
        {"activate", "seats"}, {"choose", "choice"}};
    const char *name = literal_text(step->name), *lack = step_lacks(step);
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        bool is_met = !same(step->kind->name, needs[i][0]);
        for (int j = 0; j < count; j++)
            is_met |= same(pairs[j][0], needs[i][1]);
        if (!is_met)
            object(reading, "the step \"%s\" needs \"%s\"", needs[i][0], needs[i][1]);
    }
    if (lack)
        object(reading, "the step \"%s\" %s", step->kind->name, lack);
    if (name && step->of != HOLDER_PIECE && !is_declared(reading->table, name_of_text(name)))
        object(reading, "there is no property or track \"%.80s\"", name);
}

/* Leaves the names and texts on the stack, in the order of the names. */
static int take_pairs(lua_State *lua, int table, const char *pairs[][2])
{
    if (lua_isnil(lua, table))
        return 0;
    luaL_checktype(lua, table, LUA_TTABLE);
    luaL_checkstack(lua, 3 * MAX_ATTRIBUTES + LUA_MINSTACK, NULL);
    int count = push_sorted_keys(lua, table), keys = lua_gettop(lua);
    luaL_argcheck(lua, count <= MAX_ATTRIBUTES, table, "no step takes so many attributes");
    for (int i = 0; i < count; i++) {
        luaL_argcheck(lua, lua_rawgeti(lua, keys, i + 1) == LUA_TSTRING, table,
                      "attributes go by their names");
        pairs[i][0] = lua_tostring(lua, -1);
        int type = lua_getfield(lua, table, pairs[i][0]);
        luaL_argcheck(lua, type == LUA_TSTRING || type == LUA_TBOOLEAN || lua_isinteger(lua, -1),
                      table, "an attribute is a string, a whole number or a boolean");
        pairs[i][1] = luaL_tolstring(lua, -1, NULL);
        charge(lua, (double)strlen(pairs[i][1]) *
                        (COST_OF_LETTER + referee_of(lua)->table->module->kind_count / 8.0));
    }
    return count;
}

static int optional_piece(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? NO_PIECE : check_piece(lua, index);
}

static const StepKind *check_step_kind(lua_State *lua, int piece)
{
    const StepKind *kind = step_kind_named(luaL_checkstring(lua, 1));
    luaL_argcheck(lua, kind, 1, "there is no such step");
    luaL_argcheck(lua, !attribute_of(kind, "file"), 1, "put a sound in a procedure, and call that");
    luaL_argcheck(lua, !(kind->flags & NEEDS_DRAW), 1, "it works only in a handler of a draw");
    luaL_argcheck(lua, !(kind->flags & NEEDS_PIECE) || piece != NO_PIECE, 3,
                  "this step needs a piece");
    luaL_argcheck(lua,
                  !(kind->flags & HOLDS_STEPS) || !(kind->flags & ONLY_STEERS) ||
                      attribute_of(kind, "key"),
                  1, "it only runs other steps; use Lua's own \"if\" and \"for\"");
    return kind;
}

static int lua_step(lua_State *lua)
{
    Play *play = play_of(lua);
    const char *pairs[MAX_ATTRIBUTES][2];
    lua_settop(lua, 3);
    int piece = optional_piece(lua, 3);
    Step step = {check_step_kind(lua, piece), .piece = NONE};
    int count = take_pairs(lua, 2, pairs);
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller))
        step.line = caller.currentline;
    Reading reading = {.table = play->table};
    Selection selection = {0};
    for (int i = 0; i < count; i++)
        read_pair(&reading, pairs[i][0], pairs[i][1], &step, &selection);
    check_whole(&reading, &step, pairs, count);
    if (!*reading.trouble.reason) {
        Context context = begin_steps(play, referee_of(lua)->mover, piece);
        run_steps(&context, (Steps){&step, 1});
        finish_steps(&context);
    }
    arena_free(&reading.arena);
    if (*reading.trouble.reason)
        return luaL_error(lua, "%s", reading.trouble.reason);
    return end_effect(lua, 0);
}

static int lua_value(lua_State *lua)
{
    const Referee *referee = referee_of(lua);
    const char *text = luaL_checkstring(lua, 1);
    int piece = optional_piece(lua, 2);
    char result[MAX_TEXT + 1];
    charge(lua, (double)strlen(text) * (COST_OF_LETTER + referee->table->module->kind_count / 8.0));
    Reading reading = {.table = referee->table};
    const Expression *tree = parse(&reading, text, ATTRIBUTE_VALUE, false);
    bool sees_all = referee->viewer == ALL_SEEING, is_truth = is_test(tree);
    Context context = sees_all
                          ? context_at(referee->table, referee->mover, piece)
                          : context_for(referee->table, referee->viewer, piece, referee->viewer);
    int effort = context.effort;
    Value value = evaluate(&context, tree);
    bool is_known = sees_all || is_known_to(&context, referee->viewer);
    bool holds = value_is_true(value);
    (void)snprintf(result, sizeof result, "%s", to_text(&context, value));
    effort -= context.effort;
    context_free(&context);
    arena_free(&reading.arena);
    if (*reading.trouble.reason)
        return luaL_error(lua, "%s", reading.trouble.reason);
    charge(lua, 4.0 * effort);
    if (!is_known)
        lua_pushnil(lua);
    else if (is_truth)
        lua_pushboolean(lua, holds);
    else if (value.is_number)
        lua_pushinteger(lua, value.number);
    else
        lua_pushstring(lua, result);
    return 1;
}

void open_steps(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"step", lua_step}, {"value", lua_value}, {0}};
    luaL_setfuncs(lua, functions, 0);
}
