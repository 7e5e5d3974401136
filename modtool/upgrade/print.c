/* Prints the tree that format 1 was read into, in the syntax of format 2. */
#include <string.h>

#include "modtool/upgrade/print.h"

enum {
    MAX_DEPTH = 2000
};

static const struct {
    const char *sign;
    Rank rank;
} operators[OP_REMAINDER + 1] = {
    [OP_OR] = {"or", RANK_OR},
    [OP_AND] = {"and", RANK_AND},
    [OP_EQUAL] = {"=", RANK_COMPARISON},
    [OP_UNEQUAL] = {"!=", RANK_COMPARISON},
    [OP_AT_MOST] = {"<=", RANK_COMPARISON},
    [OP_AT_LEAST] = {">=", RANK_COMPARISON},
    [OP_LESS] = {"<", RANK_COMPARISON},
    [OP_MORE] = {">", RANK_COMPARISON},
    [OP_ADD] = {"+", RANK_SUM},
    [OP_SUBTRACT] = {"-", RANK_SUM},
    [OP_MULTIPLY] = {"*", RANK_PRODUCT},
    [OP_DIVIDE] = {"/", RANK_PRODUCT},
    [OP_REMAINDER] = {"%", RANK_PRODUCT},
};

static const char *const function_names[OP_ANSWERS + 1] = {
    [OP_IF] = "if",
    [OP_COUNT] = "count",
    [OP_SUM] = "sum",
    [OP_WRAPPING_SUM] = "sum",
    [OP_HIGHEST] = "highest",
    [OP_CARRIER] = "carrier",
    [OP_LINKED] = "linked",
    [OP_DISTANCE] = "distance",
    [OP_RANGE] = "range",
    [OP_STACKED] = "stacked",
    [OP_PASS] = "pass",
    [OP_SENDER] = "sender",
    [OP_BEFORE] = "before",
    [OP_JOIN] = "join",
    [OP_MIN] = "min",
    [OP_MAX] = "max",
    [OP_ABS] = "abs",
    [OP_ROUND] = "round",
    [OP_FLOOR] = "floor",
    [OP_CEILING] = "ceiling",
    [OP_POWER] = "power",
    [OP_LOG] = "log",
    [OP_SINE] = "sine",
    [OP_ARC_TANGENT] = "arc-tangent",
    [OP_NUMBER] = "number",
    [OP_TITLE] = "title",
    [OP_LENGTH] = "length",
    [OP_PART] = "part",
    [OP_FIND] = "find",
    [OP_REPLACE] = "replace",
    [OP_ITEM] = "item",
    [OP_SUBSTITUTE] = "substitute",
    [OP_SUBSTITUTE_FIRST] = "substitute-first",
    [OP_UPPER] = "upper",
    [OP_LOWER] = "lower",
    [OP_MATCHES] = "matches",
    [OP_PAD] = "pad",
    [OP_LETTERS] = "letters",
    [OP_FIND_PILE] = "find-pile",
    [OP_FIND_MAP] = "find-map",
    [OP_FIND_ZONE] = "find-zone",
    [OP_RANDOM] = "random",
};

void print(Printer *printer, const char *text)
{
    buffer_add_string(&printer->text, text);
}

static const char *doubled(Rewrite *rewrite, const char *text, char special)
{
    Buffer result = {0};
    for (; *text; text++)
        buffer_add(&result, (char[]){*text, *text}, *text == special ? 2 : 1);
    return keep_buffer(rewrite, &result);
}

const char *in_quotes(Rewrite *rewrite, const char *text)
{
    return FORMAT(rewrite, "'%s'", doubled(rewrite, text, '\''));
}

const char *as_text(Rewrite *rewrite, const char *text)
{
    return doubled(rewrite, text, '{');
}

const char *as_literal(Rewrite *rewrite, const char *text)
{
    Value value = value_of_text(text);
    return (value.is_number && same(digits_of(value.number).text, text)) || same(text, "true") ||
                   same(text, "false")
               ? text
               : in_quotes(rewrite, text);
}

static bool was_quoted(Printer *printer, const char *text)
{
    return strstr(printer->source, in_quotes(printer->rewrite, text));
}

static void print_literal(Printer *printer, const char *text)
{
    print(printer, (was_quoted(printer, text) ? in_quotes : as_literal)(printer->rewrite, text));
}

/* The seat, map or pile whose title the expression gives, here or for the sender; or NULL. */
static const Expression *titled(const Expression *expression)
{
    if (expression->op == OP_SENDER || expression->op == OP_BEFORE)
        return titled(expression->first);
    const Expression *inner = expression->first;
    return expression->op == OP_TITLE && inner->op == OP_BUILT_IN && inner->built_in != AT_PLACE
               ? inner
               : NULL;
}

static void print_untitled(Printer *printer, const Expression *expression)
{
    if (expression->op == OP_TITLE) {
        print_expression(printer, expression->first, AS_VALUE);
        return;
    }
    buffer_format(&printer->text, "%s(", function_names[expression->op]);
    print_untitled(printer, expression->first);
    print(printer, ")");
}

/* What stands for `side` in a comparison of ids, where `other` is a title; or NULL. */
static const char *id_to_compare(Printer *printer, const Expression *side, const Expression *other)
{
    if (side->op != OP_LITERAL || !titled(other))
        return NULL;
    return *side->literal.text
               ? id_with_title(printer->rewrite, titled(other)->built_in, side->literal)
               : "";
}

static bool print_comparison_of_ids(Printer *printer, const Expression *comparison)
{
    const Expression *sides[] = {comparison->first, comparison->first->next};
    const char *ids[] = {id_to_compare(printer, sides[0], sides[1]),
                         id_to_compare(printer, sides[1], sides[0])};
    const Expression *left = titled(sides[0]), *right = titled(sides[1]);
    if (!ids[0] && !ids[1] &&
        !(left && right && left->built_in == right->built_in &&
          titles_are_distinct(printer->rewrite, left->built_in)))
        return false;
    for (int i = 0; i < 2; i++) {
        print(printer, i == 0 ? "" : comparison->op == OP_EQUAL ? " = " : " != ");
        if (ids[i])
            print(printer, in_quotes(printer->rewrite, ids[i]));
        else
            print_untitled(printer, sides[i]);
    }
    return true;
}

static bool may_be_bare(Printer *printer, const Expression *left, const char *word)
{
    return word && printer->has_bare_words && !was_quoted(printer, word) && is_plain_name(word) &&
           (left->op != OP_PROPERTY ||
            (!meanings_of(printer->rewrite, word) && !same(left->literal.text, "title"))) &&
           may_give(printer->rewrite, left, word);
}

static bool is_negation(const Expression *expression)
{
    return expression->op == OP_SUBTRACT && same(literal_text(expression->first), "0");
}

static void print_operation(Printer *printer, const Expression *operation)
{
    Operator op = operation->op;
    const Expression *left = operation->first, *right = left->next;
    bool is_equality = op == OP_EQUAL || op == OP_UNEQUAL;
    Purpose purpose = op == OP_OR || op == OP_AND ? AS_TEST
                      : op >= OP_SUBTRACT         ? AS_NUMBER
                                                  : AS_VALUE;
    if (is_equality && print_comparison_of_ids(printer, operation))
        return;
    if (op >= OP_AT_MOST && op <= OP_ADD) {
        right = unconverted_operand(printer->rewrite, operation, right);
        left = unconverted_operand(printer->rewrite, operation, left);
        purpose = AS_COMPARED;
    }
    print_ranked(printer, left, purpose, operators[op].rank);
    buffer_format(&printer->text, " %s ", operators[op].sign);
    if (is_equality && may_be_bare(printer, left, literal_text(right)))
        print(printer, literal_text(right));
    else
        print_ranked(printer, right, purpose, operators[op].rank + 1);
}

static const char *id_found_by(Printer *printer, const Expression *title, Operator op)
{
    return title->op == OP_LITERAL ? id_found(printer->rewrite, op, title->literal.text) : NULL;
}

static void print_found(Printer *printer, const Expression *title, Operator op)
{
    const Expression *own = titled(title);
    if (own && own->built_in != AT_SEAT && finds_by_title(printer->rewrite, op, own->built_in)) {
        print_untitled(printer, title);
        return;
    }
    buffer_format(&printer->text, "%s(", function_names[op]);
    print_expression(printer, title, AS_VALUE);
    print(printer, ")");
}

void print_place(Printer *printer, const Expression *title, Operator op)
{
    title = without_join(title);
    const char *id = id_found_by(printer, title, op);
    print(printer, id ? id : "{");
    if (id)
        return;
    if (title->op == OP_LITERAL && !is_ever_found(printer->rewrite, op, title->literal.text))
        warn(printer->rewrite, printer->tag, "there is no %s \"%.100s\"",
             op == OP_FIND_PILE  ? "pile"
             : op == OP_FIND_MAP ? "map"
                                 : "pile or map",
             title->literal.text);
    print_found(printer, title, op);
    print(printer, "}");
}

static void print_zone(Printer *printer, Reference zone)
{
    if (zone.how == REFERS_BY_ID)
        print_place(printer, zone.id->first, zone.id->op);
    else if (zone.how == REFERS_TO_ALL || zone.how == REFERS_TO_HERE)
        print(printer, zone.how == REFERS_TO_ALL ? "*" : "here");
    else
        print(printer, id_as_meant(printer, printer->rewrite->game->zones[zone.index].id, zone));
}

static Purpose purpose_of_operand(const Expression *call, const Expression *operand,
                                  Purpose purpose)
{
    Operator op = call->op;
    if (op == OP_IF)
        return operand == call->first ? AS_TEST : purpose == AS_TEST ? purpose : AS_VALUE;
    if (op >= OP_COUNT && op <= OP_STACKED)
        return op == OP_COUNT || operand != call->first ? AS_TEST : AS_NUMBER;
    return op >= OP_MIN && op <= OP_NUMBER ? AS_NUMBER : AS_VALUE;
}

static void print_call(Printer *printer, const Expression *call, Purpose purpose)
{
    bool has_more = call->op >= OP_COUNT && call->op <= OP_PASS && call->op != OP_STACKED;
    buffer_format(&printer->text, "%s(", function_names[call->op]);
    if (has_more)
        print_zone(printer, call->reference);
    bool had_piece = printer->has_piece;
    printer->has_piece |= call->op >= OP_COUNT && call->op <= OP_SENDER;
    for (const Expression *operand = call->first; operand; operand = operand->next) {
        print(printer, has_more ? ", " : "");
        print_expression(printer, operand, purpose_of_operand(call, operand, purpose));
        has_more = true;
    }
    printer->has_piece = had_piece;
    print(printer, ")");
}

/* Whether it reads more of the piece at hand than where it is and which one it is. */
static bool reads_face(const Expression *expression)
{
    BuiltIn which = expression->built_in;
    bool reads = expression->op == OP_VARIABLE || expression->op == OP_GET_VARIABLE ||
                 (expression->op == OP_BUILT_IN && (which == AT_ID || which == AT_TITLE ||
                                                    which == AT_ANGLE || which == AT_COMMAND));
    for (const Expression *operand = expression->first; operand; operand = operand->next)
        reads = reads || reads_face(operand);
    return reads;
}

static bool asks_about_sender(const Expression *expression)
{
    bool asks =
        (expression->op == OP_SENDER && reads_face(expression)) || expression->op == OP_LINKED;
    for (const Expression *operand = expression->first; operand; operand = operand->next)
        asks = asks || asks_about_sender(operand);
    return asks;
}

bool has_screens(const Rewrite *rewrite)
{
    bool has = false;
    for (int i = 0; i < rewrite->module->game_count; i++)
        has |= rewrite->module->games[i].has_screens;
    return has;
}

/* Which piece it finds is public, and what it reads of that is not. */
static void print_search(Printer *printer, const Expression *search)
{
    bool had_piece = printer->has_piece, was_public = printer->is_public;
    printer->has_piece = true;
    print(printer, "first(*, ");
    print_expression(printer, search->first, AS_VALUE);
    printer->is_public = true;
    print(printer, ", public(");
    print_expression(printer, search->first->next, AS_TEST);
    print(printer, "))");
    printer->has_piece = had_piece;
    printer->is_public = was_public;
    note_public(printer->rewrite, printer->tag);
}

/* A query that depends on the face of the piece at hand stays as secret as that face. */
static void print_query(Printer *printer, const Expression *query)
{
    bool is_of_one_pile = query->reference.how == REFERS_BY_ID;
    if (!printer->rewrite->options.publish || printer->is_public ||
        (is_of_one_pile && !has_screens(printer->rewrite))) {
        print_call(printer, query, AS_VALUE);
        return;
    }
    bool tells_face = printer->has_piece && (query->op == OP_STACKED || asks_about_sender(query) ||
                                             (is_of_one_pile && reads_face(query->reference.id)));
    printer->is_public = true;
    if (tells_face) {
        print(printer, "if(@masked or @cloaked, ");
        print_call(printer, query, AS_VALUE);
        print(printer, ", ");
    }
    print(printer, "public(");
    print_call(printer, query, AS_VALUE);
    print(printer, tells_face ? "))" : ")");
    printer->is_public = false;
    note_public(printer->rewrite, printer->tag);
}

/* In format 1's steps, what is neither empty nor 0 holds. */
static void print_presence(Printer *printer, const Expression *value)
{
    print_ranked(printer, value, AS_VALUE, RANK_COMPARISON);
    print(printer, " != '' and ");
    print_ranked(printer, value, AS_VALUE, RANK_COMPARISON);
    print(printer, " != 0");
}

static Rank rank_of(const Expression *expression)
{
    Operator op = expression->op;
    return is_negation(expression) || (op == OP_LITERAL && *expression->literal.text == '-')
               ? RANK_SIGN
           : op == OP_NOT                             ? RANK_NOT
           : op == OP_PRESENT                         ? RANK_AND
           : op <= OP_REMAINDER && operators[op].sign ? operators[op].rank
                                                      : RANK_VALUE;
}

static void print_bare(Printer *printer, const Expression *expression, Purpose purpose)
{
    Operator op = expression->op;
    if (op == OP_LITERAL) {
        print_literal(printer, expression->literal.text);
    } else if (op <= OP_TRACK || op == OP_GET_VARIABLE) {
        print_name(printer, expression, purpose);
    } else if (op == OP_NOT) {
        print(printer, "not ");
        print_ranked(printer, expression->first, AS_TEST, RANK_SIGN);
    } else if (is_negation(expression)) {
        print(printer, "-");
        print_ranked(printer, expression->first->next, AS_NUMBER, RANK_VALUE);
    } else if (op == OP_PRESENT) {
        print_presence(printer, expression->first);
    } else if (op == OP_FIRST) {
        print_search(printer, expression);
    } else if (op >= OP_COUNT && op <= OP_STACKED) {
        print_query(printer, expression);
    } else if (rank_of(expression) != RANK_VALUE) {
        print_operation(printer, expression);
    } else {
        print_call(printer, expression, purpose);
    }
}

void print_ranked(Printer *printer, const Expression *expression, Purpose purpose, Rank least)
{
    if (printer->depth == MAX_DEPTH) {
        printer->is_too_deep = true;
        return;
    }
    expression = unconverted(printer->rewrite, expression, purpose);
    bool is_misused = (purpose == AS_NUMBER || purpose == AS_COMPARED) && is_test(expression);
    bool has_brackets = is_misused || rank_of(expression) < least;
    if (is_misused)
        warn(printer->rewrite, printer->tag,
             "a test is no number, but the word true or false; if(test, 1, 0) would be one");
    printer->depth++;
    print(printer, is_misused ? "join(" : has_brackets ? "(" : "");
    print_bare(printer, expression, purpose);
    print(printer, has_brackets ? ")" : "");
    printer->depth--;
}

void print_expression(Printer *printer, const Expression *expression, Purpose purpose)
{
    print_ranked(printer, expression, purpose, RANK_OR);
}

const Expression *without_join(const Expression *text)
{
    return text->op == OP_JOIN && text->first && !text->first->next ? text->first : text;
}

/* join() gives a text that has no title. */
static void print_part(Printer *printer, const Expression *part, Purpose purpose)
{
    Rewrite *rewrite = printer->rewrite;
    const char *words = literal_text(part);
    if (words && (strchr(words, '{') ||
                  !strstr(printer->source, FORMAT(rewrite, "{%s}", in_quotes(rewrite, words))))) {
        print(printer, as_text(rewrite, words));
        return;
    }
    bool hides_title = purpose == AS_SHOWN && may_have_title(rewrite, part);
    print(printer, hides_title ? "{join(" : "{");
    print_expression(printer, part, hides_title ? AS_VALUE : purpose);
    print(printer, hides_title ? ")}" : "}");
}

void print_text(Printer *printer, const Expression *text, Purpose purpose)
{
    if (text->op != OP_JOIN)
        print_part(printer, text, purpose);
    for (const Expression *part = text->first; text->op == OP_JOIN && part; part = part->next)
        print_part(printer, part, purpose);
}
