/* The expressions of format 1: those of its steps, zones and options. Their names are resolved at
 * once, their tests are 1 or 0, and their "+" and "<" take any word for 0. The conversions that say
 * so are written out in the tree. */
#include <ctype.h>
#include <string.h>

#include "engine/read/version1/version1.h"

enum {
    MAX_NODES = 200
};

static const Function functions[] = {
    {"count", OP_COUNT, "z", 1},
    {"pass", OP_PASS, "z", 1},
    {"sum", OP_SUM, "zw", 2},
    {"min", OP_MIN, "ee", 2},
    {"max", OP_MAX, "ee", 2},
    {"if", OP_IF, "eee", 3},
    {0},
};

static const struct {
    const char *name;
    BuiltIn which;
} variables[] = {
    {"players", AT_PLAYERS}, {"seat", AT_SEAT},
    {"seat-title", AT_SEAT}, {"seat-number", AT_SEAT_NUMBER},
    {"turn", AT_TURN},       {"between-turns", AT_BETWEEN_TURNS},
    {"index", AT_INDEX},     {"rolled", AT_ROLLED},
};

static const Site *site_of(const Parser *parser)
{
    return parser->owner;
}

static const Game *game_of(const Parser *parser)
{
    return site_of(parser)->reader->game;
}

static void need(Parser *parser, int available, const char *name)
{
    if (available & ~site_of(parser)->available)
        parser_fail(parser, NULL,
                    available == HAS_CARD
                        ? "there is no card here to give \"%.80s\""
                        : "this is settled before play, so it cannot use \"%.80s\"",
                    name);
}

static Expression *property(Parser *parser, const char *name)
{
    const json_t *properties = site_of(parser)->reader->properties;
    Guess guess = {.word = name};
    if (json_object_get(properties, name))
        return new_name(parser, OP_PROPERTY, name);
    guess_among_keys(&guess, properties);
    return parser_fail(parser, guess.best, "no piece has the property \"%.80s\"", name);
}

/* NULL when nothing has that name. */
static Expression *find_name(Parser *parser, const char *name)
{
    const Game *game = game_of(parser);
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (same(variables[i].name, name)) {
            need(parser, variables[i].which >= AT_PLAYER ? HAS_PLAY : 0, name);
            Expression *node = new_name(parser, OP_BUILT_IN, name);
            node->built_in = variables[i].which;
            return same(name, "seat-title") ? new_conversion(parser, OP_TITLE, node) : node;
        }
    if (same(name, "card") || starts_with(name, "card.")) {
        need(parser, HAS_CARD, name);
        return property(parser, name[4] ? name + 5 : "id");
    }
    Reference option = {REFERS_TO_ONE, .index = find_option(game, name)},
              track = track_reference(game, name);
    if (option.index == NONE && track.how == REFERS_NOWHERE)
        return value_of_text(name).is_number ? new_literal(parser, name) : NULL;
    need(parser, option.index == NONE ? HAS_PLAY : 0, name);
    Expression *node = new_name(parser, option.index == NONE ? OP_TRACK : OP_OPTION, name);
    node->reference = option.index == NONE ? track : option;
    return node;
}

static Expression *read_name(Parser *parser, const char *name, bool is_bracketed)
{
    (void)is_bracketed;
    Expression *found = find_name(parser, name);
    if (found)
        return found;
    const Game *game = game_of(parser);
    Guess guess = {.word = name};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        guess_consider(&guess, variables[i].name);
    for (int i = 0; i < game->option_count; i++)
        guess_consider(&guess, game->options[i].id);
    for (int i = 0; i < game->track_count; i++)
        guess_consider(&guess, game->tracks[i].id);
    found = parser_fail(parser, guess.best, "there is no option or track \"%.80s\"", name);
    if (!parser->advice && strchr(name, '-'))
        parser->advice = "to subtract, put spaces around the minus sign";
    return found;
}

/* After "fog =", a value of that option needs no quotes; nor does a seat, or a card's property. */
static Expression *read_bare_word(Parser *parser, const Expression *left)
{
    const Game *game = game_of(parser);
    take_sign(parser, "");
    const char *start = parser->at;
    if (!isalpha((unsigned char)*start))
        return NULL;
    Guess guess = {.word = take_word(parser, &(bool){false})};
    const Option *option = left->op == OP_OPTION ? &game->options[left->reference.index] : NULL;
    bool is_seat = left->op == OP_BUILT_IN && left->built_in == AT_SEAT;
    for (int i = 0; option && i < option->choice_count; i++)
        guess_consider(&guess, option->choices[i].value.text);
    for (int i = 0; is_seat && i < game->seat_count; i++)
        guess_consider(&guess, game->seats[i].id);
    if (same(guess.best, guess.word))
        return new_literal(parser, guess.word);
    if (!take_sign(parser, "(") && !find_name(parser, guess.word)) {
        if (left->op == OP_PROPERTY)
            return new_literal(parser, guess.word);
        if (is_seat || (option && option->choice_count))
            return parser_fail(parser, guess.best, "the left side is never \"%.80s\"", guess.word);
    }
    parser->at = parser->trouble ? "" : start;
    return NULL;
}

static bool is_numeric(const Parser *parser, const Expression *node)
{
    const Option *option =
        node->op == OP_OPTION ? &game_of(parser)->options[node->reference.index] : NULL;
    for (int i = 0; option && i < option->choice_count; i++)
        if (!option->choices[i].value.is_number)
            return false;
    if (node->op == OP_IF)
        return is_numeric(parser, node->first->next) && is_numeric(parser, node->first->next->next);
    return node->op == OP_LITERAL    ? node->literal.is_number
           : node->op == OP_BUILT_IN ? node->built_in != AT_SEAT
                                     : node->op != OP_PROPERTY && node->op != OP_TITLE;
}

Expression *convert_first(Parser *parser, Expression *node, AttributeType wanted)
{
    if (parser->trouble || wanted == (is_test(node) ? ATTRIBUTE_TEST : ATTRIBUTE_VALUE))
        return node;
    Expression *next = node->next, *converted = node;
    node->next = NULL;
    if (is_test(node)) {
        node->next = new_conversion(parser, OP_LITERAL, NULL);
        node->next->next = new_conversion(parser, OP_LITERAL, NULL);
        node->next->literal = value_of_text("1");
        node->next->next->literal = value_of_text("0");
        converted = new_conversion(parser, OP_IF, node);
    } else if (!is_numeric(parser, node)) {
        converted = new_conversion(parser, wanted == ATTRIBUTE_TEST ? OP_PRESENT : OP_NUMBER, node);
    }
    converted->next = next;
    return converted;
}

static void need_numbers(Parser *parser, const Expression *node)
{
    const Value *word;
    const Kind *kind = node->op == OP_PROPERTY && !parser->trouble
                           ? kind_with_word(site_of(parser)->reader->module, node->name, &word)
                           : NULL;
    if (!kind)
        return;
    parser_fail(parser, NULL, "this needs whole numbers in the property \"%.80s\"",
                node->literal.text);
    parser->advice = arena_format(parser->arena, "\"%s\" has \"%.60s\"", kind->id, word->text);
}

static Expression *finish_query(Parser *parser, Expression *query)
{
    const Site *site = site_of(parser);
    const char *zone = literal_text(query->reference.id);
    if (!zone)
        return parser_fail(parser, NULL, "the id of a zone is missing");
    need(parser, HAS_PLAY, query->op == OP_COUNT ? "count" : query->op == OP_SUM ? "sum" : "pass");
    query->reference = resolve_zone(site->reader, site->node, zone);
    if (query->first) {
        query->first = property(parser, query->first->literal.text);
        need_numbers(parser, query->first);
    }
    return query;
}

static Expression *finish(Parser *parser, Expression *node)
{
    Operator op = node->op;
    if (op == OP_COUNT || op == OP_SUM || op == OP_PASS)
        return finish_query(parser, node);
    for (Expression **operand = &node->first; *operand; operand = &(*operand)->next) {
        bool is_condition =
            op == OP_OR || op == OP_AND || op == OP_NOT || (op == OP_IF && *operand == node->first);
        if (op >= OP_AT_MOST && op <= OP_REMAINDER)
            need_numbers(parser, *operand);
        *operand = convert_first(parser, *operand,
                                 is_condition                       ? ATTRIBUTE_TEST
                                 : op >= OP_AT_MOST && op <= OP_ADD ? ATTRIBUTE_NUMBER
                                                                    : ATTRIBUTE_VALUE);
    }
    return node;
}

static Expression *fill_gap(Parser *parser, Expression *content, bool is_sentence)
{
    (void)is_sentence;
    return convert_first(parser, content, ATTRIBUTE_VALUE);
}

const Dialect expression_dialect = {"-_:.", MAX_NODES,      functions, read_name,
                                    finish, read_bare_word, fill_gap};
