/* The expressions of BeanShell, by precedence climbing. */
#include <ctype.h>

#include "modtool/import/beanshell.h"

#define DIGITS "0123456789"
#define CLASSES "Math Integer Long Float Double String"

enum {
    MAX_NESTING = 60,
    MAX_SOURCE = 20000,
    MAX_FORMULA = 60000
};

static const struct {
    const char *sign, *form;
    Binding binding;
} operators[] = {
    {"@or", "or", OR},
    {"@and", "and", AND},
    {"@lteq", "<=", COMPARISON},
    {"@gteq", ">=", COMPARISON},
    {"@lt", "<", COMPARISON},
    {"@gt", ">", COMPARISON},
    {"||", "or", OR},
    {"&&", "and", AND},
    {"|", "or", OR},
    {"&", "and", AND},
    {"==", "=", COMPARISON},
    {"!=", "!=", COMPARISON},
    {"=~", "matches", COMPARISON},
    {"!~", "not matches", COMPARISON},
    {"<=", "<=", COMPARISON},
    {">=", ">=", COMPARISON},
    {"<", "<", COMPARISON},
    {">", ">", COMPARISON},
    {"+", "+", SUM},
    {"-", "-", SUM},
    {"*", "*", PRODUCT},
    {"/", "/", PRODUCT},
    {"%", "%", PRODUCT},
};

static Term parse_choice(Parser *parser);
static Term parse_unary(Parser *parser);

static void skip_blanks(Parser *parser)
{
    for (;;) {
        parser->at += strspn(parser->at, " \t\r\n");
        const char *end = starts_with(parser->at, "/*") ? strstr(parser->at + 2, "*/") : NULL;
        if (!end && !starts_with(parser->at, "//"))
            return;
        parser->at = end ? end + 2 : parser->at + strcspn(parser->at, "\n");
    }
}

static bool take(Parser *parser, const char *sign)
{
    skip_blanks(parser);
    bool is_next = starts_with(parser->at, sign);
    parser->at += is_next ? strlen(sign) : 0;
    return is_next;
}

static void expect(Parser *parser, const char *sign)
{
    if (!take(parser, sign))
        give_up(parser, "its form");
}

static const char *take_word(Parser *parser)
{
    const char *start = parser->at;
    while (isalnum((unsigned char)*parser->at) || *parser->at == '_' || *parser->at == '$' ||
           (unsigned char)*parser->at > 127)
        parser->at++;
    return arena_copy(&parser->import->arena, start, (size_t)(parser->at - start));
}

static Term parse_string(Parser *parser, char quote)
{
    Buffer content = {0};
    for (; *parser->at && *parser->at != quote; parser->at++) {
        if (starts_with(parser->at, "\\\\d")) { /* which only Java's patterns have */
            buffer_add_string(&content, "[0-9]");
            parser->at += 2;
            continue;
        }
        bool is_escape = *parser->at == '\\' && parser->at[1];
        parser->at += is_escape;
        buffer_add(&content, is_escape && strchr("nt", *parser->at) ? " " : parser->at, 1);
    }
    expect(parser, (char[]){quote, '\0'});
    const char *literal = keep(parser->import, &content);
    return (Term){formula_of_names(parser->import, literal, parser->for_sender, &parser->in_tag),
                  ATOM, true, literal};
}

static Term parse_call(Parser *parser, const char *name, const Term *subject)
{
    Term arguments[4];
    int count = 0;
    if (subject)
        arguments[count++] = *subject;
    bool in_tag = parser->in_tag;
    if (!take(parser, ")")) {
        do
            arguments[count++] = parse_choice(parser);
        while (count < (int)COUNT_OF(arguments) && take(parser, ","));
        expect(parser, ")");
    }
    if (same(name, ".split") && count == 2 && take(parser, "[")) {
        arguments[count++] = parse_choice(parser);
        expect(parser, "]");
    }
    parser->in_tag = in_tag;
    return call_function(parser, name, arguments, count);
}

/* Such as 2, 2L, .5, 2. or 1.5f. */
static Term parse_number(Parser *parser)
{
    Import *import = parser->import;
    const char *whole = parser->at, *point = whole + strspn(whole, DIGITS);
    const char *fraction = point + (*point == '.'), *end = fraction + strspn(fraction, DIGITS);
    bool has_suffix = *end && strchr("fFdDlL", *end);
    int number, places = (int)(end - fraction);
    parser->at = end + has_suffix;
    if (!parse_int(text(import, "%.*s", point > whole ? (int)(point - whole) : 1,
                        point > whole ? whole : "0"),
                   &number))
        return give_up(parser, "a number of more than nine digits");
    if (*point != '.' && (!has_suffix || strchr("lL", *end)))
        return atom(numeral(import, number), false);
    while (places > 0 && fraction[places - 1] == '0')
        places--;
    return atom(text(import, "'%d.%.*s'", number, places ? places : 1, places ? fraction : "0"),
                false);
}

/* After the opening bracket. A cast is written like a function of its type. */
static Term parse_bracket(Parser *parser)
{
    const char *start = parser->at;
    skip_blanks(parser);
    const char *type = take_word(parser);
    if (is_among(type, "int long short Integer float double String") && take(parser, ")")) {
        Term subject = parse_unary(parser);
        return call_function(parser, text(parser->import, "(%s)", type), &subject, 1);
    }
    parser->at = start;
    Term inner = parse_choice(parser);
    expect(parser, ")");
    return inner;
}

static Term parse_atom(Parser *parser)
{
    Import *import = parser->import;
    if (take(parser, "("))
        return parse_bracket(parser);
    if (take(parser, "\"") || take(parser, "'"))
        return parse_string(parser, parser->at[-1]);
    if (isdigit((unsigned char)parser->at[*parser->at == '.']))
        return parse_number(parser);
    const char *word = take_word(parser);
    if (!*word)
        return give_up(parser, "its form");
    if (is_among(word, "true false null"))
        return atom(same(word, "null") ? "''" : quoted(import, word), false);
    if (!is_plain(word))
        return atom(formula_of_names(import, word, parser->for_sender, &(bool){false}), false);
    if (same(word, "new") && take(parser, ""))
        word = text(import, "%s.valueOf", take_word(parser));
    bool is_member = is_among(word, CLASSES) && take(parser, ".");
    if (is_member)
        word = text(import, "%s.%s", word, take_word(parser));
    return take(parser, "(") ? parse_call(parser, word, NULL)
           : is_member       ? call_function(parser, word, NULL, 0)
                             : atom(property(import, word), false);
}

static Term parse_unary(Parser *parser)
{
    if (++parser->depth > MAX_NESTING)
        return give_up(parser, "its depth");
    Term term;
    if (take(parser, "!")) {
        term = (Term){text(parser->import, "not %s", operand(parser, parse_unary(parser), ATOM)),
                      AND, false, NULL};
    } else if (take(parser, "-")) {
        term = (Term){text(parser->import, "-%s", operand(parser, parse_unary(parser), ATOM)),
                      PRODUCT, false, NULL};
    } else {
        take(parser, "+");
        term = parse_atom(parser);
    }
    while (strlen(term.formula) < MAX_FORMULA && take(parser, ".")) {
        const char *method = text(parser->import, ".%s", take_word(parser));
        expect(parser, "(");
        term = parse_call(parser, method, &term);
    }
    parser->depth--;
    return strlen(term.formula) < MAX_FORMULA ? term : give_up(parser, "its length");
}

static Term join(Parser *parser, Term left, Term right)
{
    Import *import = parser->import;
    if (same(left.formula, "''") || same(right.formula, "''"))
        return atom(operand(parser, same(left.formula, "''") ? right : left, ATOM), true);
    if (left.binding == ATOM && starts_with(left.formula, "join("))
        return atom(
            text(import, "%.*s, %s)", (int)strlen(left.formula) - 1, left.formula, right.formula),
            true);
    return atom(text(import, "join(%s, %s)", left.formula, right.formula), true);
}

/* Whether it may be a number in one place and empty in another. */
static bool is_loose(Term term)
{
    return !term.is_text && term.binding == ATOM && !strchr("@'", *term.formula) &&
           !isdigit((unsigned char)*term.formula);
}

static bool is_like_nothing(Term term)
{
    return is_loose(term) || is_among(term.formula, "0 ''") || *term.formula == '-';
}

/* BeanShell compares an empty text with a number as 0. Adding 0 makes it one, and changes no
 * other comparison. */
static void fill_blanks(Parser *parser, Term *left, Term *right)
{
    if (!is_like_nothing(*left) || !is_like_nothing(*right) ||
        !(is_loose(*left) || is_loose(*right)))
        return;
    for (Term *term = left; term; term = term == left ? right : NULL)
        if (is_loose(*term))
            *term = (Term){text(parser->import, "%s + 0", term->formula), SUM, false, NULL};
        else if (same(term->formula, "''"))
            *term = atom("0", false);
}

static Term parse_operators(Parser *parser, Binding least)
{
    Term left = parse_unary(parser);
    for (;;) {
        const char *before = parser->at;
        size_t i = 0;
        while (i < COUNT_OF(operators) && !take(parser, operators[i].sign))
            i++;
        if (i == COUNT_OF(operators) || operators[i].binding < least) {
            parser->at = before;
            return left;
        }
        const char *form = operators[i].form;
        Binding binding = operators[i].binding;
        bool was_in_tag = parser->in_tag;
        Term right = parse_operators(parser, binding + 1);
        if (same(form, "+") && was_in_tag && parser->in_tag)
            continue;
        if (binding == COMPARISON && !ends_with(form, "matches"))
            fill_blanks(parser, &left, &right);
        if (same(form, "+") && (left.is_text || right.is_text))
            left = join(parser, left, right);
        else if (ends_with(form, "matches"))
            left = (Term){text(parser->import, "%s(%s, %s)", form, left.formula, right.formula),
                          AND, false, NULL};
        else
            left = (Term){text(parser->import, "%s %s %s",
                               operand(parser, left, binding + (binding == COMPARISON)), form,
                               operand(parser, right, binding + (binding > AND))),
                          binding, false, NULL};
    }
}

static Term parse_choice(Parser *parser)
{
    Term test = parse_operators(parser, OR);
    if (!take(parser, "?"))
        return test;
    if (++parser->depth > MAX_NESTING)
        return give_up(parser, "its depth");
    Term yes = parse_choice(parser);
    expect(parser, ":");
    Term no = parse_choice(parser);
    parser->depth--;
    return atom(text(parser->import, "if(%s, %s, %s)", test.formula, yes.formula, no.formula),
                yes.is_text && no.is_text);
}

const char *translate_beanshell(Import *import, const char *source, bool for_sender)
{
    Parser parser = {.import = import, .at = source, .for_sender = for_sender};
    if (!*trimmed(import, source))
        return NULL;
    Term term =
        strlen(source) > MAX_SOURCE ? give_up(&parser, "its length") : parse_choice(&parser);
    take(&parser, ";");
    skip_blanks(&parser);
    if (!parser.problem && isalpha((unsigned char)*parser.at) && term.binding == ATOM &&
        !strpbrk(source, "(;=")) {
        remark_on_missing(import, "An expression that is only words",
                          shortened(import, source, 160));
        return NULL;
    }
    if (*parser.at || strlen(term.formula) > MAX_FORMULA)
        give_up(&parser, "its form");
    if (!parser.problem)
        return term.formula;
    const char *place = import->place;
    import->place =
        text(import, "%s: `%s`", either(place, "the module"), shortened(import, source, 160));
    remark(import, LEFT_OUT, text(import, "An expression, because of %s", parser.problem));
    import->place = place;
    return NULL;
}
