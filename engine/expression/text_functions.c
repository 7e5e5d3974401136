/* The functions of texts. */
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "engine/expression/context.h"

enum {
    MAX_PATTERN = 400,
    EFFORT_OF_MATCH = 100,
};

static int count_letters(const char *text, const char *end)
{
    int count = 0;
    for (; text < end; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static const char *skip_letters(const char *text, int count)
{
    for (; *text && (count > 0 || (*text & 0xC0) == 0x80); text++)
        count -= (*text & 0xC0) != 0x80;
    return text;
}

/* Counted repeats, back-references and doubled repeats are what makes a pattern slow. */
static bool compile(Context *context, regex_t *compiled, const char *pattern, const char *text,
                    bool is_whole)
{
    size_t length = strlen(pattern);
    int repeats = 0;
    for (const char *c = pattern; *c; c++)
        if (*c == '{' || (*c == '\\' && isdigit((unsigned char)c[1])) || (repeats += *c == '+') > 8)
            return false;
    return length <= MAX_PATTERN &&
           charge_effort(context, EFFORT_OF_MATCH + (int)((length + 8) * strlen(text) / 16)) &&
           regcomp(compiled, is_whole ? arena_format(&context->arena, "^(%s)$", pattern) : pattern,
                   REG_EXTENDED | (is_whole ? REG_NOSUB : 0)) == 0;
}

static bool matches(Context *context, const char *text, const char *pattern)
{
    regex_t compiled;
    if (!compile(context, &compiled, pattern, text, true))
        return false;
    bool does = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return does;
}

/* Goes through the stretches of a text between the matches of a pattern. */
static void divide(Context *context, Operator op, const Value *operands, Buffer *made)
{
    const char *text = to_text(context, operands[0]);
    regex_t compiled;
    regmatch_t match;
    bool is_compiled = compile(context, &compiled, to_text(context, operands[1]), text, false);
    int index = 0, wanted = operands[2].is_number ? operands[2].number : 0;
    for (; is_compiled && made->size < MAX_TEXT && (op != OP_SUBSTITUTE_FIRST || index == 0);
         index++) {
        /* A search may start anew at every letter. */
        size_t size = strlen(text);
        if (!charge_effort(context, 1 + (int)(size * size / 4096)) ||
            regexec(&compiled, text, 1, &match, index ? REG_NOTBOL : 0) != 0 || match.rm_eo == 0)
            break;
        if (op != OP_ITEM || index == wanted)
            buffer_format(made, "%.*s%s", (int)match.rm_so, text,
                          op == OP_ITEM ? "" : to_text(context, operands[2]));
        text += match.rm_eo;
    }
    if (op != OP_ITEM || index == wanted)
        buffer_add_string(made, text);
    if (is_compiled)
        regfree(&compiled);
}

Value apply_to_text(Context *context, Operator op, const Value *operands, int count)
{
    const char *text = to_text(context, operands[0]), *other = to_text(context, operands[1]),
               *found;
    Buffer made = {0};
    charge_effort(context, (int)strlen(text) / 16);
    switch (op) {
    case OP_LENGTH:
        return saturated(count_letters(text, text + strlen(text)));
    case OP_FIND:
        return saturated((found = strstr(text, other)) ? count_letters(text, found) : -1);
    case OP_MATCHES:
        return value_of_truth(matches(context, text, other));
    case OP_PART:
        text = skip_letters(text, operands[1].number);
        found = skip_letters(text, count == 3 ? operands[2].number - operands[1].number : MAX_TEXT);
        buffer_add(&made, text, (size_t)(found - text));
        break;
    case OP_REPLACE:
        for (; *other && made.size < MAX_TEXT && (found = strstr(text, other));
             text = found + strlen(other))
            buffer_format(&made, "%.*s%s", (int)(found - text), text,
                          to_text(context, operands[2]));
        buffer_add_string(&made, text);
        break;
    case OP_ITEM:
    case OP_SUBSTITUTE:
    case OP_SUBSTITUTE_FIRST:
        divide(context, op, operands, &made);
        break;
    case OP_UPPER:
    case OP_LOWER:
        for (; *text; text++)
            *buffer_extend(&made, 1) =
                (char)(op == OP_UPPER ? toupper : tolower)((unsigned char)*text);
        break;
    case OP_PAD:
        buffer_format(&made, "%.*d", clamp(operands[1].number, 1, 9), operands[0].number);
        break;
    case OP_LETTERS:
        for (int i = 0, n = abs(operands[0].number); i <= n / 26 && i < 10; i++)
            buffer_format(&made, "%s%c", i == 0 && operands[0].number < 0 ? "-" : "", 'A' + n % 26);
        break;
    default:
        buffer_format(&made, "%s%s", text, other);
    }
    return keep_text(context, &made);
}
