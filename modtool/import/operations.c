/* The functions and methods of BeanShell as formulas. */
#include <ctype.h>

#include "modtool/import/beanshell.h"
#include "modtool/import/table.h"

#define SAME_MAP "@map = sender(@map)"
#define PI "'3.141592653589793'"
#define REAL(form) "(" form " * '1.0')"
#define TALLIES(name, where)                                                                       \
    {"Sum" name, 1, "sum($1, " where ")", false},                                                  \
        {"Sum" name, 2, "sum($1, " where " and ?2)", false},                                       \
        {"Count" name, 0, "count(" where ")", false},                                              \
        {"Count" name, 1, "count(" where " and !1)", false},                                       \
    {                                                                                              \
        "Count" name, 2, "count(" where " and !1 and ?2)", false                                   \
    }
#define NAMED_TALLIES(name, part)                                                                  \
    {"Sum" name, 3, "sum($1, " part " = sender(#2) and @map = sender(#3))", false},                \
        {"Sum" name, 4, "sum($1, " part " = sender(#2) and @map = sender(#3) and ?4)", false},     \
        {"Count" name, 3, "count(" part " = sender(#1) and @map = sender(#2) and !3)", false},     \
    {                                                                                              \
        "Count" name, 4, "count(" part " = sender(#1) and @map = sender(#2) and !3 and ?4)", false \
    }

#define WITHIN(measure)                                                                            \
    SAME_MAP " and " measure " >= sender(#1) and " measure                                         \
             " <= sender(#2) and @serial != sender(@serial)"
#define RANGES(ending, function)                                                                   \
    {"Range" ending, 1,                                                                            \
     "(first(" function "(sender(@x), sender(@y), @x, @y), &1 and " SAME_MAP ") * 1)", false},     \
        {"Range" ending, 2, function "(#1, #2)", false},                                           \
        {"Range" ending, 4, function "(#1, #2, #3, #4)", false},                                   \
        {"SumRange" ending, 3, "sum($3, " WITHIN(function "(sender(@x), sender(@y), @x, @y)") ")", \
         false},                                                                                   \
        {"SumRange" ending, 4,                                                                     \
         "sum($3, " WITHIN(function "(sender(@x), sender(@y), @x, @y)") " and ?4)", false},        \
        {"CountRange" ending, 2, "count(" WITHIN(function "(sender(@x), sender(@y), @x, @y)") ")", \
         false},                                                                                   \
        {"CountRange" ending, 3,                                                                   \
         "count(" WITHIN(function "(sender(@x), sender(@y), @x, @y)") " and !3)", false},          \
    {                                                                                              \
        "CountRange" ending, 4,                                                                    \
            "count(" WITHIN(function "(sender(@x), sender(@y), @x, @y)") " and !3 and ?4)", false  \
    }

/* #1 is the first argument, or what a method is called on. ?1 is a property match in a string, and
 * $1 the property that it names. !1 is either, and as a property must not be empty. &1 holds for
 * the pieces of the attachment that it names, and %3 for the one of those that it picks. */
static const struct {
    const char *name; /* or several */
    int arguments;
    const char *form;
    bool is_text;
} functions[] = {
    {"If", 3, "if(#1, #2, #3)", false},
    {"GetProperty", 1, "$1", false},
    {"GetString", 1, "$1", true},
    {"GetMapProperty", 2, "get(#1, #2)", false},
    {"GetZoneProperty", 2, "get(#1, #2)", false},
    {"GetZoneProperty", 3, "get(#1, #2)", false},
    {"Random", 1, "random(1, #1)", false},
    {"Random", 2, "random(#1, #2)", false},
    {"IsRandom", 0, "(random(1, 100) <= 50)", false},
    {"IsRandom", 1, "(random(1, 100) <= #1)", false},
    {"GetLocalizedProperty", 1, "$1", false},
    {"SumStack", 1, "stacked($1)", false},
    {"SumStack", 2, "stacked(if(?2, $1, 0))", false},
    {"CountStack", 0, "stacked(1)", false},
    {"CountStack", 1, "stacked(if(!1, 1, 0))", false},
    {"CountStack", 2, "stacked(if(!1 and ?2, 1, 0))", false},
    TALLIES("Location", SAME_MAP " and @place = sender(@place)"),
    TALLIES("Zone", SAME_MAP " and @region = sender(@region)"),
    TALLIES("Map", SAME_MAP),
    TALLIES("Mat", SAME_MAT),
    NAMED_TALLIES("Location", "@place"),
    NAMED_TALLIES("Zone", "@region"),
    {"SumMap", 3, "sum($1, @map = sender(#2) and ?3)", false},
    {"CountMap", 3, "count(@map = sender(#1) and !2 and ?3)", false},
    {"SumAttach", 2, "sum($2, &1)", false},
    {"SumAttach", 3, "sum($2, &1 and ?3)", false},
    {"CountAttach", 2, "count(&1 and !2)", false},
    {"CountAttach", 3, "count(&1 and !2 and ?3)", false},
    {"MaxAttach", 2, "highest($2, &1)", false},
    {"MinAttach", 2, "(0 - highest(0 - $2, &1))", false},
    {"GetAttachProperty", 2, "first($2, %1)", false},
    {"GetAttachProperty", 3, "first($2, %3)", false},
    RANGES("", "range"),
    RANGES("Px", "distance"),
    {"Alert", 1, "#1", true},
    {"Alert", 2, "#1", true},
    {"Audit", 1, "''", true},
    {"Audit", 2, "''", true},
    {"Audit", 3, "''", true},
    {"Sleep", 1, "''", true},
    {"Sum", 2, "sum($1, ?2)", false},
    {"Sum", 3, "sum($1, ?2 and @map = sender(#3))", false},
    {"Count", 1, "count(?1)", false},
    {"Count", 2, "count(?1 and @map = sender(#2))", false},
    {"Math.abs", 1, "abs(#1)", false},
    {"Math.min", 2, "min(#1, #2)", false},
    {"Math.max", 2, "max(#1, #2)", false},
    {"Math.round", 1, "round(#1)", false},
    {"Math.rint", 1, REAL("(round(#1) - if(abs(#1 % 1) = '0.5', abs(round(#1) % 2), 0))"), false},
    {"Math.floor", 1, REAL("floor(#1)"), false},
    {"Math.ceil", 1, REAL("ceiling(#1)"), false},
    {"Math.floorDiv", 2, "floor(#1 * '1.0' / #2)", false},
    {"Math.floorMod", 2, "((#1 % #2 + #2) % #2)", false},
    {"Math.signum", 1, "if(#1 * 1 > 0, '1.0', if(#1 * 1 < 0, '-1.0', '0.0'))", false},
    {"Math.pow", 2, "power(#1, #2)", false},
    {"Math.sqrt", 1, "power(#1, '0.5')", false},
    {"Math.hypot", 2, "power(power(#1, 2) + power(#2, 2), '0.5')", false},
    {"Math.exp", 1, "power('2.718281828459045', #1)", false},
    {"Math.log", 1, "log(#1)", false},
    {"Math.log10", 1, "(log(#1) / log(10))", false},
    {"Math.sin", 1, "sine(#1)", false},
    {"Math.cos", 1, "sine(" PI " / 2 - #1)", false},
    {"Math.tan", 1, "(sine(#1) / sine(" PI " / 2 - #1))", false},
    {"Math.asin", 1, "arc_tangent(#1, power(1 - power(#1, 2), '0.5'))", false},
    {"Math.acos", 1, "arc_tangent(power(1 - power(#1, 2), '0.5'), #1)", false},
    {"Math.atan", 1, "arc_tangent(#1, 1)", false},
    {"Math.atan2", 2, "arc_tangent(#1, #2)", false},
    {"Math.toRadians", 1, "(#1 * " PI " / 180)", false},
    {"Math.toDegrees", 1, "(#1 * 180 / " PI ")", false},
    {"Math.PI", 0, PI, false},
    {"Math.random", 0, "(random(0, 999999) / '1000000.0')", false},
    {"(int) (long) (short) (Integer) .intValue .longValue", 1, "number(#1)", false},
    {"(float) (double) .floatValue .doubleValue Float.parseFloat Float.valueOf "
     "Double.parseDouble Double.valueOf",
     1, REAL("#1"), false},
    {"(String) Float.toString Double.toString Long.toString", 1, "#1", true},
    {"Long.parseLong Long.valueOf", 1, "(#1 * 1)", false},
    {"Integer.signum", 1, "max(-1, min(1, #1))", false},
    {".concat", 2, "join(#1, #2)", true},
    {".compareTo", 2, "if(#1 = #2, 0, if(#1 < #2, -1, 1))", false},
    {".isBlank", 1, "matches(#1, ' *')", false},
    {".strip", 1, "substitute(#1, '^ +| +$', '')", true},
    {"Integer.parseInt", 1, "(#1 * 1)", false},
    {"Integer.valueOf", 1, "(#1 * 1)", false},
    {"Integer.toString", 1, "#1", true},
    {"String.valueOf", 1, "#1", true},
    {".toString", 1, "#1", true},
    {".length", 1, "length(#1)", false},
    {".isEmpty", 1, "(#1 = '')", false},
    {".equals", 2, "(#1 = #2)", false},
    {".equalsIgnoreCase", 2, "(lower(#1) = lower(#2))", false},
    {".contains", 2, "(find(#1, #2) >= 0)", false},
    {".startsWith", 2, "(find(#1, #2) = 0)", false},
    {".endsWith", 2, "(part(#1, max(0, length(#1) - length(#2)), length(#1)) = #2)", false},
    {".matches", 2, "matches(#1, #2)", false},
    {".indexOf", 2, "find(#1, #2)", false},
    {".substring", 2, "part(#1, #2, length(#1))", true},
    {".substring", 3, "part(#1, #2, #3)", true},
    {".charAt", 2, "part(#1, #2, #2 + 1)", true},
    {".replace", 3, "replace(#1, #2, #3)", true},
    {".replaceAll", 3, "substitute(#1, #2, #3)", true},
    {".replaceFirst", 3, "substitute_first(#1, #2, #3)", true},
    {".split", 3, "item(#1, #2, #3)", false},
    {".trim", 1, "substitute(#1, '^ +| +$', '')", true},
    {".toUpperCase", 1, "upper(#1)", true},
    {".toLowerCase", 1, "lower(#1)", true},
};

Term atom(const char *formula, bool is_text)
{
    return (Term){formula, ATOM, is_text, NULL};
}

Term give_up(Parser *parser, const char *problem)
{
    parser->problem = either(parser->problem, problem);
    parser->at = "";
    return atom("''", false);
}

const char *operand(Parser *parser, Term term, Binding least)
{
    return term.binding >= least ? term.formula : text(parser->import, "(%s)", term.formula);
}

/* The first of an attachment, or one by its number, its name or a property match. */
static const char *pick_attached(Parser *parser, const char *name, const Term *which)
{
    Import *import = parser->import;
    int number;
    if (!which || (which->literal && parse_int(which->literal, &number)))
        return attachment_numbered(import, name, which ? numeral(import, number) : "1");
    if (!which->is_text)
        return attachment_numbered(import, name, text(import, "sender(%s)", which->formula));
    return both(import, attachment_test(import, name),
                which->literal && *which->literal == '{'
                    ? condition_of(import, which->literal, true)
                    : text(import, "@title = sender(%s)", which->formula));
}

static const char *fill_attachment(Parser *parser, char sign, const Term *name, const Term *which)
{
    if (!name->literal)
        return give_up(parser, "an attachment whose name is put together during play").formula;
    return sign == '&' ? attachment_test(parser->import, name->literal)
                       : pick_attached(parser, name->literal, which == name ? NULL : which);
}

static const char *fill(Parser *parser, char sign, Term argument)
{
    Import *import = parser->import;
    if (sign == '#')
        return operand(parser, argument, ATOM);
    bool is_match = argument.literal && *argument.literal == '{';
    if (sign == '!' && argument.literal && window_named(import, argument.literal))
        return give_up(parser, "a map in the place of a property").formula;
    if (sign == '!' && !is_match)
        return text(import, "%s != ''", fill(parser, '$', argument));
    if (sign == '$')
        return argument.literal && is_plain(argument.literal)
                   ? property(import, argument.literal)
                   : text(import, "get(%s)", argument.formula);
    if (!argument.literal)
        return give_up(parser, "a property match that is put together during play").formula;
    if (!is_match && *argument.literal && !strpbrk(argument.literal, "=<>!(&|"))
        return give_up(parser, "a name in the place of a property match").formula;
    const char *match = is_match ? argument.literal : text(import, "{%s}", argument.literal);
    return bracketed(import, either(condition_of(import, match, true), "1"));
}

Term call_function(Parser *parser, const char *name, const Term *arguments, int count)
{
    if (is_among(name, "Range RangePx") && count == 2 && arguments->literal)
        return give_up(parser, "a range to an attachment with a property match");
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (!is_among(name, functions[i].name) || functions[i].arguments != count)
            continue;
        Buffer formula = {0};
        for (const char *c = functions[i].form; *c; c++) {
            if (strchr("&%", *c) && isdigit((unsigned char)c[1])) {
                buffer_add_string(&formula,
                                  fill_attachment(parser, *c, arguments, &arguments[c[1] - '1']));
                c++;
            } else if (strchr("#$?!", *c) && isdigit((unsigned char)c[1])) {
                bool is_alone = *c == '#' && c > functions[i].form + 1 &&
                                (c[-1] == '(' || c[-2] == ',') && strchr(",)", c[2]);
                Term argument = arguments[c[1] - '1'];
                buffer_add_string(&formula,
                                  is_alone ? argument.formula : fill(parser, *c, argument));
                c++;
            } else {
                buffer_add(&formula, c, 1);
            }
        }
        return atom(keep(parser->import, &formula), functions[i].is_text);
    }
    return give_up(parser, text(parser->import, "`%s()`", name));
}
