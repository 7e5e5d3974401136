#include <ctype.h>
#include <string.h>

#include "engine/module/reader.h"

enum {
    MAX_NESTING = 200,
    ANY_NUMBER = 10000,
};

const char *const built_in_names[BUILT_IN_COUNT] = {
    "map",    "board",  "region", "place",  "x",     "y",      "pile",    "id",
    "title",  "serial", "depth",  "stack",  "angle", "masked", "cloaked", "seat",
    "player", "answer", "turn",   "column", "row",   "spot",   "command",
};

static const struct {
    const char *name;
    Function function;
    int least, most;
} functions[] = {
    {"if", DO_IF, 3, 3},
    {"count", DO_COUNT, 1, 1},
    {"sum", DO_SUM, 2, 2},
    {"stacked", DO_STACKED, 1, 1},
    {"sender", DO_SENDER, 1, 1},
    {"before", DO_BEFORE, 1, 1},
    {"join", DO_JOIN, 0, ANY_NUMBER},
    {"min", DO_MIN, 2, 2},
    {"max", DO_MAX, 2, 2},
    {"abs", DO_ABS, 1, 1},
    {"get", DO_GET, 1, 2},
    {"random", DO_RANDOM, 2, 2},
    {"size", DO_SIZE, 1, 1},
    {"length", DO_LENGTH, 1, 1},
    {"part", DO_PART, 2, 3},
    {"find", DO_FIND, 2, 2},
    {"replace", DO_REPLACE, 3, 3},
    {"upper", DO_UPPER, 1, 1},
    {"lower", DO_LOWER, 1, 1},
    {"matches", DO_MATCHES, 2, 2},
    {"pad", DO_PAD, 2, 2},
    {"letters", DO_LETTERS, 1, 1},
    {"item", DO_ITEM, 3, 3},
    {"substitute", DO_SUBSTITUTE, 3, 3},
    {"substitute_first", DO_SUBSTITUTE_FIRST, 3, 3},
};

/* From the loosest to the tightest; `not` has a rank of its own. */
enum {
    RANK_OF_NOT = 2,
    RANK_COUNT = 6,
};

static const struct {
    const char *sign;
    Function function;
    int rank;
} operators[] = {
    {"or", DO_OR, 0},       {"and", DO_AND, 1},     {"=", DO_EQUAL, 3},    {"!=", DO_UNEQUAL, 3},
    {"<=", DO_AT_MOST, 3},  {">=", DO_AT_LEAST, 3}, {"<", DO_LESS, 3},     {">", DO_MORE, 3},
    {"+", DO_ADD, 4},       {"-", DO_SUBTRACT, 4},  {"*", DO_MULTIPLY, 5}, {"/", DO_DIVIDE, 5},
    {"%", DO_REMAINDER, 5},
};

Name name_for(const char *text, size_t length)
{
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3;
    return (Name)((hash ^ hash >> 58) & ((1ULL << 58) - 1)) | 1;
}

bool find_built_in(const char *word, BuiltIn *which, bool *is_old)
{
    *is_old = starts_with(word, "@old_");
    for (*which = 0; *word == '@' && *which < (*is_old ? AT_ID : BUILT_IN_COUNT); ++*which)
        if (same(built_in_names[*which], word + strlen(*is_old ? "@old_" : "@")))
            return true;
    return false;
}

typedef struct Parser {
    Reader *reader;
    const char *at;
    const char *trouble, *trouble_at;
    int depth;
} Parser;

static Formula *make(Parser *parser, Function function, const Formula *first)
{
    Formula *formula = NEW(parser->reader, Formula, 1);
    *formula = (Formula){function, .first = first, .literal = {.text = ""}};
    return formula;
}

static Formula *literal(Parser *parser, const char *text, size_t length)
{
    Formula *formula = make(parser, DO_LITERAL, NULL);
    formula->literal = value_of_text(arena_copy(parser->reader->arena, text, length));
    return formula;
}

static Formula *stumble(Parser *parser, const char *trouble)
{
    if (!parser->trouble) {
        parser->trouble = trouble;
        parser->trouble_at = parser->at;
    }
    parser->at = "";
    return literal(parser, "", 0);
}

static bool is_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '@' || c & 0x80;
}

static bool take(Parser *parser, const char *sign)
{
    parser->at += strspn(parser->at, " \t\r\n");
    if (!starts_with(parser->at, sign) || (is_letter(*sign) && is_letter(parser->at[strlen(sign)])))
        return false;
    parser->at += strlen(sign);
    return true;
}

static Formula *parse(Parser *parser, int rank);

static Formula *parse_quoted(Parser *parser)
{
    Buffer text = {0};
    for (; *parser->at && (*parser->at != '\'' || parser->at[1] == '\''); parser->at++) {
        parser->at += *parser->at == '\'';
        buffer_add(&text, parser->at, 1);
    }
    Formula *formula = literal(parser, buffer_string(&text), text.size);
    buffer_free(&text);
    return take(parser, "'") ? formula : stumble(parser, "a quote is not closed");
}

static Formula *parse_call(Parser *parser, const char *name)
{
    size_t f = 0;
    while (f < COUNT_OF(functions) && !same(functions[f].name, name))
        f++;
    if (f == COUNT_OF(functions))
        return stumble(parser, arena_format(parser->reader->arena, "%.40s is no function", name));
    Formula *call = make(parser, functions[f].function, NULL);
    int count = 0;
    for (const Formula **last = &call->first; !parser->trouble && !take(parser, ")"); count++) {
        if (count > 0 && !take(parser, ","))
            return stumble(parser, "a comma or a closing bracket is missing");
        Formula *operand = parse(parser, 0);
        *last = operand;
        last = &operand->next;
    }
    return count >= functions[f].least && count <= functions[f].most
               ? call
               : stumble(parser, arena_format(parser->reader->arena, "%s takes %d values", name,
                                              functions[f].most));
}

static Formula *parse_word(Parser *parser)
{
    bool is_bracketed = take(parser, "[");
    size_t length = is_bracketed ? strcspn(parser->at, "]") : 0;
    while (!is_bracketed && is_letter(parser->at[length]))
        length++;
    if (length == 0 && !is_bracketed)
        return stumble(parser, "a value is missing");
    Formula *word = literal(parser, parser->at, length);
    const char *text = word->literal.text;
    parser->at += length;
    if (is_bracketed && !take(parser, "]"))
        return stumble(parser, "a ] is missing");
    if (!is_bracketed && take(parser, "("))
        return parse_call(parser, text);
    if (!is_bracketed &&
        (!text[strspn(text, "0123456789")] || same(text, "true") || same(text, "false")))
        return word;
    word->name = name_for(text, length);
    word->function = *text == '@' && !is_bracketed ? DO_BUILT_IN : DO_NAME;
    return word->function == DO_NAME || find_built_in(text, &word->built_in, &word->is_old)
               ? word
               : stumble(parser,
                         arena_format(parser->reader->arena, "%.40s is not built in", text));
}

static Formula *parse_value(Parser *parser)
{
    if (take(parser, "'"))
        return parse_quoted(parser);
    if (take(parser, "-")) {
        Formula *zero = literal(parser, "0", 1);
        zero->next = parse(parser, RANK_COUNT);
        return make(parser, DO_SUBTRACT, zero);
    }
    if (take(parser, "not"))
        return make(parser, DO_NOT, parse(parser, RANK_OF_NOT));
    if (!take(parser, "("))
        return parse_word(parser);
    Formula *inner = parse(parser, 0);
    return take(parser, ")") ? inner : stumble(parser, "a closing bracket is missing");
}

/* Takes every operator of at least that rank. */
static Formula *parse(Parser *parser, int rank)
{
    if (++parser->depth > MAX_NESTING)
        return stumble(parser, "it is nested too deeply");
    Formula *left = parse_value(parser);
    for (size_t i = 0; i < COUNT_OF(operators);) {
        if (operators[i].rank < rank || !take(parser, operators[i].sign)) {
            i++;
            continue;
        }
        left->next = parse(parser, operators[i].rank + 1);
        left = make(parser, operators[i].function, left);
        i = 0;
    }
    parser->depth--;
    return left;
}

static const Formula *finish(Parser *parser, const xmlNode *node, const char *what,
                             const Formula *formula)
{
    if (parser->trouble)
        fault(parser->reader, node, "in %s, %s %s%.30s%s", what, parser->trouble,
              *parser->trouble_at ? "before \"" : "at the end", parser->trouble_at,
              *parser->trouble_at ? "\"" : "");
    return formula;
}

const char *read_verbatim(Reader *reader, const xmlNode *node, const char *name)
{
    xmlChar *value = xmlGetNoNsProp(node, (const xmlChar *)name);
    const char *copy = value ? arena_string(reader->arena, (const char *)value) : NULL;
    xmlFree(value);
    return copy;
}

const Formula *read_formula(Reader *reader, const xmlNode *node, const char *name)
{
    Parser parser = {reader, .at = read_verbatim(reader, node, name)};
    if (!parser.at)
        return NULL;
    const Formula *formula = parse(&parser, 0);
    if (take(&parser, "") && *parser.at)
        stumble(&parser, "an operator is missing");
    return finish(&parser, node, name, formula);
}

const Formula *read_wording(Reader *reader, const xmlNode *node, const char *name)
{
    Parser parser = {reader,
                     .at = name ? read_verbatim(reader, node, name) : read_content(reader, node)};
    if (!parser.at)
        return NULL;
    if (!strchr(parser.at, '{'))
        return literal(&parser, parser.at, strlen(parser.at));
    Formula *whole = make(&parser, DO_JOIN, NULL), *part;
    for (const Formula **last = &whole->first; *parser.at; last = &part->next) {
        size_t length = strcspn(parser.at, "{");
        bool is_brace = starts_with(parser.at + length, "{{");
        if (length > 0 || is_brace) {
            *last = part = literal(&parser, parser.at, length + is_brace);
            parser.at += length + (is_brace ? 2 : 0);
            continue;
        }
        parser.at++;
        *last = part = parse(&parser, 0);
        if (!take(&parser, "}"))
            stumble(&parser, "a } is missing");
    }
    return finish(&parser, node, name ? name : "the text", whole);
}
