/* Recursive descent. */
#include "engine/syntax/parse.h"

#include <ctype.h>
#include <string.h>

#include "engine/base/buffer.h"
#include "engine/base/words.h"

enum {
    MAX_NESTING = 200,
    RANK_OF_NOT = 2,
    RANK_OF_SIGN = 6,
};

/* From the loosest to the tightest. */
static const struct {
    const char *sign;
    Operator op;
    int rank;
} infixes[] = {
    {"or", OP_OR, 0},      {"and", OP_AND, 1},     {"==", OP_EQUAL, 3},    {"=", OP_EQUAL, 3},
    {"!=", OP_UNEQUAL, 3}, {"<=", OP_AT_MOST, 3},  {">=", OP_AT_LEAST, 3}, {"<", OP_LESS, 3},
    {">", OP_MORE, 3},     {"+", OP_ADD, 4},       {"-", OP_SUBTRACT, 4},  {"*", OP_MULTIPLY, 5},
    {"/", OP_DIVIDE, 5},   {"%", OP_REMAINDER, 5},
};

static Expression *allocate_node(const Parser *parser, Operator op, Expression *first)
{
    Expression *node = arena_allocate(parser->arena, 1, sizeof *node);
    *node = (Expression){op, .is_free = parser->dialect->most_nodes > 0, .literal = EMPTY_VALUE,
                         .first = first};
    return node;
}

Expression *parser_fail(Parser *parser, const char *guess, const char *format, ...)
{
    if (!parser->trouble) {
        Buffer trouble = {0};
        va_list arguments;
        va_start(arguments, format);
        buffer_vformat(&trouble, format, arguments);
        va_end(arguments);
        parser->trouble = arena_string(parser->arena, trouble.bytes);
        parser->advice = guess ? arena_format(parser->arena, "did you mean \"%s\"?", guess) : NULL;
        buffer_free(&trouble);
    }
    parser->at = "";
    return allocate_node(parser, OP_LITERAL, NULL);
}

static Expression *lack(Parser *parser, const char *what)
{
    return *parser->at
               ? parser_fail(parser, NULL, "%s is missing before \"%.30s\"", what, parser->at)
               : parser_fail(parser, NULL, "it ends too soon: %s is missing", what);
}

Expression *new_node(Parser *parser, Operator op, Expression *first)
{
    if (parser->dialect->most_nodes && ++parser->nodes > parser->dialect->most_nodes)
        parser_fail(parser, NULL, "this is too long; split it over several steps");
    return allocate_node(parser, op, first);
}

Expression *new_literal(Parser *parser, const char *text)
{
    Expression *node = new_node(parser, OP_LITERAL, NULL);
    node->literal = value_of_text(text);
    return node;
}

Expression *new_name(Parser *parser, Operator op, const char *name)
{
    Expression *node = new_literal(parser, name);
    node->op = op;
    node->name = name_of_text(name);
    return node;
}

Expression *new_conversion(Parser *parser, Operator op, Expression *inner)
{
    Expression *node = allocate_node(parser, op, inner);
    node->is_free = true;
    return node;
}

static bool is_in_names(const Parser *parser, char c)
{
    return isalnum((unsigned char)c) || c & 0x80 || (c && strchr(parser->dialect->name_signs, c));
}

bool take_sign(Parser *parser, const char *sign)
{
    parser->at += strspn(parser->at, " \t\r\n");
    if (!starts_with(parser->at, sign) ||
        (isalpha((unsigned char)*sign) && is_in_names(parser, parser->at[strlen(sign)])))
        return false;
    parser->at += strlen(sign);
    return true;
}

const char *take_word(Parser *parser, bool *is_bracketed)
{
    *is_bracketed = take_sign(parser, "[");
    size_t length = *is_bracketed ? strcspn(parser->at, "]") : 0;
    while (!*is_bracketed && is_in_names(parser, parser->at[length]))
        length++;
    const char *word = arena_copy(parser->arena, parser->at, length);
    parser->at += length;
    if (*is_bracketed ? !take_sign(parser, "]") : length == 0)
        lack(parser, *is_bracketed ? "a ]" : "a value");
    return word;
}

static Expression *parse_above(Parser *parser, int rank);

static Expression *closed_by(Parser *parser, const char *sign, const char *what)
{
    Expression *inner = parse_above(parser, 0);
    return take_sign(parser, sign) ? inner : lack(parser, what);
}

static Expression *parse_quoted(Parser *parser)
{
    Buffer text = {0};
    for (; *parser->at && (*parser->at != '\'' || parser->at[1] == '\''); parser->at++) {
        parser->at += *parser->at == '\'';
        buffer_add(&text, parser->at, 1);
    }
    Expression *literal = new_literal(parser, arena_string(parser->arena, buffer_string(&text)));
    buffer_free(&text);
    return take_sign(parser, "'") ? literal : parser_fail(parser, NULL, "a quote is not closed");
}

static Expression *bare_word(Parser *parser)
{
    Expression *word = allocate_node(parser, OP_LITERAL, NULL);
    word->literal = value_of_text(take_word(parser, &(bool){false}));
    return word;
}

static Reference parse_zone(Parser *parser)
{
    if (take_sign(parser, "*"))
        return (Reference){.how = REFERS_TO_ALL};
    return (Reference){REFERS_BY_ID, .id = take_sign(parser, "{") ? closed_by(parser, "}", "a }")
                                                                  : bare_word(parser)};
}

static Expression *parse_call(Parser *parser, const char *name)
{
    const Function *function = parser->dialect->functions;
    Guess guess = {.word = name};
    for (; function->name && !same(function->name, name); function++)
        guess_consider(&guess, function->name);
    if (!function->name)
        return parser_fail(parser, guess.best, "there is no function \"%.40s\"", name);
    Expression *call = new_node(parser, function->op, NULL), **last = &call->first;
    int count = 0, most = *function->takes == '*' ? INT32_MAX : (int)strlen(function->takes);
    for (; !parser->trouble && !take_sign(parser, ")"); count++) {
        char takes = function->takes[*function->takes == '*' || count >= most ? 0 : count];
        if (count > 0 && !take_sign(parser, ","))
            return lack(parser, "a comma or a closing bracket");
        if (takes == 'z' && count == 0) {
            call->reference = parse_zone(parser);
        } else {
            *last = takes == 'w' ? bare_word(parser) : parse_above(parser, 0);
            last = &(*last)->next;
        }
    }
    if (count < function->least || count > most)
        return parser_fail(parser, NULL, "%s takes %s%d value%s", name,
                           function->least == most ? ""
                           : count > most          ? "at most "
                                                   : "at least ",
                           count > most ? most : function->least,
                           (count > most ? most : function->least) == 1 ? "" : "s");
    return parser->trouble ? call : parser->dialect->finish(parser, call);
}

static Expression *parse_operand(Parser *parser)
{
    if (take_sign(parser, "'"))
        return parse_quoted(parser);
    if (take_sign(parser, "-")) {
        Expression *zero = new_literal(parser, "0");
        zero->next = parse_above(parser, RANK_OF_SIGN);
        return parser->dialect->finish(parser, new_node(parser, OP_SUBTRACT, zero));
    }
    if (take_sign(parser, "not"))
        return parser->dialect->finish(parser,
                                       new_node(parser, OP_NOT, parse_above(parser, RANK_OF_NOT)));
    if (take_sign(parser, "(")) {
        if (parser->dialect->most_nodes)
            new_node(parser, OP_LITERAL, NULL); /* brackets count towards the length */
        return closed_by(parser, ")", "a closing bracket");
    }
    bool is_bracketed;
    const char *word = take_word(parser, &is_bracketed);
    return parser->trouble ? new_literal(parser, "")
           : !is_bracketed && take_sign(parser, "(")
               ? parse_call(parser, word)
               : parser->dialect->word(parser, word, is_bracketed);
}

/* Takes every operator of at least that rank. */
static Expression *parse_above(Parser *parser, int rank)
{
    if (++parser->depth > MAX_NESTING)
        return parser_fail(parser, NULL, "this is too long, or nested too deeply");
    Expression *left = parse_operand(parser);
    for (size_t i = 0; i < COUNT_OF(infixes);) {
        if (infixes[i].rank < rank || !take_sign(parser, infixes[i].sign)) {
            i++;
            continue;
        }
        Operator op = infixes[i].op;
        if ((op == OP_EQUAL || op == OP_UNEQUAL) && parser->dialect->comparand)
            left->next = parser->dialect->comparand(parser, left);
        if (!left->next)
            left->next = parse_above(parser, infixes[i].rank + 1);
        left = parser->dialect->finish(parser, new_node(parser, op, left));
        i = 0;
    }
    parser->depth--;
    return left;
}

Expression *parse_expression(Parser *parser, const char *text)
{
    parser->at = text;
    Expression *expression = parse_above(parser, 0);
    return take_sign(parser, "") && *parser->at ? lack(parser, "an operator") : expression;
}

Expression *parse_text(Parser *parser, const char *text, bool is_sentence)
{
    if (!strchr(text, '{'))
        return new_literal(parser, text);
    parser->at = text;
    Expression *whole = new_node(parser, OP_JOIN, NULL);
    for (Expression **last = &whole->first; *parser->at; last = &(*last)->next) {
        size_t length = strcspn(parser->at, "{");
        bool is_brace = starts_with(parser->at + length, "{{");
        parser->nodes = 0;
        if (length > 0 || is_brace) {
            *last = new_literal(parser, arena_copy(parser->arena, parser->at, length + is_brace));
            parser->at += length + (is_brace ? 2 : 0);
            parser->nodes = 0;
            continue;
        }
        parser->at++;
        *last = closed_by(parser, "}", "a }");
        if (parser->dialect->gap)
            *last = parser->dialect->gap(parser, *last, is_sentence);
    }
    return whole;
}
