#include <ctype.h>

#include "modtool/import/table.h"

static const char *const built_in[][2] = {
    {"BasicName", "@title"},
    {"LocalizedBasicName", "@title"},
    {"LocalizedPieceName", "PieceName"},
    {"pieceName", "PieceName"},
    {"newPieceName", "PieceName"},
    {"oldPieceName", "PieceName"},
    {"PieceUID", "@serial"},
    {"UniqueID", "@serial"},
    {"LocationName", "@place"},
    {"CurrentMap", "@map"},
    {"CurrentBoard", "@board"},
    {"CurrentZone", "@region"},
    {"CurrentX", "@x"},
    {"CurrentY", "@y"},
    {"DeckName", "@pile"},
    {"DeckPosition", "if(@pile = '', 0, @depth)"},
    {"StackPos", "@depth"},
    {"StackSize", "@stack"},
    {"OldLocation", "@old_place"},
    {"OldLocationName", "@old_place"},
    {"OldMap", "@old_map"},
    {"OldBoard", "@old_board"},
    {"OldZone", "@old_region"},
    {"OldX", "@old_x"},
    {"OldY", "@old_y"},
    {"OldDeckName", "@old_pile"},
    {"ObscuredToOthers", "@masked"},
    {"InvisibleToOthers", "@cloaked"},
    {"Selected", "@selected"},
    {"ClickedX", "@click_x"},
    {"ClickedY", "@click_y"},
    {"PlayerSide", "@seat"},
    {"playerSide", "@seat"},
    {"PlayerName", "@player"},
    {"playerName", "@player"},
    {"PlayerId", "@player"},
    {"playerId", "@player"},
};

/* Properties, and the attributes of the module that they give. */
static const char *const about_module[][2] = {
    {"ModuleName", "name"},
    {"ModuleVersion", "version"},
    {"ModuleDescription", "description"},
    {"ModuleOther1", "ModuleOther1"},
    {"ModuleOther2", "ModuleOther2"},
    {"VassalVersionCreated", "VassalVersion"},
    {"VassalVersionRunning", "VassalVersion"},
};

void write_built_in_properties(Import *import)
{
    for (size_t i = 0; i < COUNT_OF(about_module); i++) {
        const char *name = about_module[i][0], *value = attribute(import->root, about_module[i][1]);
        if (*value && !recall(import, "shared", text(import, "Module\t%s", name)))
            write_variable(import, name, value);
    }
    tag(import, "property", "name", "PieceName", "formula", "@title");
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (isupper((unsigned char)*built_in[i][0]) &&
            !recall(import, "shared", text(import, "Module\t%s", built_in[i][0])))
            tag(import, "property", "name", built_in[i][0], "formula", built_in[i][1]);
}

static const char *paired_with(const char *const *pairs, const char *name)
{
    for (; pairs && *pairs; pairs += 2)
        if (same(*pairs, name))
            return pairs[1];
    return NULL;
}

static const char *with_doubled(Import *import, const char *words, char special)
{
    Buffer result = {0};
    for (const char *c = words; *c; c++)
        for (int i = 0; i <= (*c == special); i++)
            buffer_add(&result, c, 1);
    return keep(import, &result);
}

const char *quoted(Import *import, const char *words)
{
    int number;
    if (parse_int(words, &number) && same(numeral(import, number), words))
        return words;
    return text(import, "'%s'", with_doubled(import, words, '\''));
}

const char *plain_text(Import *import, const char *words)
{
    return words && *words ? with_doubled(import, words, '{') : NULL;
}

const char *variable(Import *import, const char *name)
{
    bool is_word = isalpha((unsigned char)*name) && !is_among(name, "and or not true false");
    for (const char *c = name; *c; c++)
        is_word = is_word && (unsigned char)*c < 128 && (isalnum((unsigned char)*c) || *c == '_');
    if (is_word)
        return name;
    return !*name || strpbrk(name, "[]{}'@") ? text(import, "get(%s)", quoted(import, name))
                                             : text(import, "[%s]", name);
}

const char *property(Import *import, const char *name)
{
    const char *known = paired_with(import->locals, name);
    for (size_t i = 0; !known && i < COUNT_OF(built_in); i++)
        known = same(built_in[i][0], name) ? built_in[i][1] : NULL;
    if (known || (known = recall(import, "deck property", name)))
        return known;
    return either(attached_property(import, name), variable(import, name));
}

const char *bracketed(Import *import, const char *formula)
{
    int depth = 0;
    bool in_quotes = false;
    for (const char *c = formula; *c; c++) {
        in_quotes ^= *c == '\'';
        depth += in_quotes ? 0 : (*c == '(' || *c == '[') - (*c == ')' || *c == ']');
        if (*c == ' ' && depth == 0 && !in_quotes)
            return text(import, "(%s)", formula);
    }
    return formula;
}

const char *both(Import *import, const char *a, const char *b)
{
    if (!a || !b)
        return a ? a : b;
    return text(import, "%s and %s", strstr(a, " or ") ? bracketed(import, a) : a,
                strstr(b, " or ") ? bracketed(import, b) : b);
}

/* What stands between the braces of an expression, or NULL. */
static const char *beanshell_in(Import *import, const char *format)
{
    const char *core = trimmed(import, format);
    return *core == '{' && ends_with(core, "}")
               ? arena_copy(&import->arena, core + 1, strlen(core) - 2)
               : NULL;
}

bool is_plain(const char *format)
{
    return format[strspn(format, " ")] != '{' && strchr(format, '$') == strrchr(format, '$');
}

/* Plain words and formulas in turn, beginning with words. */
static List parts_of(Import *import, const char *format, bool for_sender, bool *in_tag)
{
    List parts = {0};
    remark_on_pictures(import, format);
    for (const char *c = format;;) {
        const char *open = strchr(c, '$'), *close = open ? strchr(open + 1, '$') : NULL;
        const char *words = close ? arena_copy(&import->arena, c, (size_t)(open - c)) : c;
        list_add(import, &parts, without_markup(import, words, in_tag));
        if (!close)
            return parts;
        const char *value = *in_tag ? ""
                                    : property(import, arena_copy(&import->arena, open + 1,
                                                                  (size_t)(close - open - 1)));
        list_add(import, &parts, for_sender && *value ? text(import, "sender(%s)", value) : value);
        c = close + 1;
    }
}

const char *formula_of_names(Import *import, const char *format, bool for_sender, bool *in_tag)
{
    List parts = parts_of(import, format, for_sender, in_tag);
    Buffer all = {0};
    int count = 0;
    for (int i = 0; i < parts.count; i++)
        if (*field(parts, i))
            buffer_format(&all, "%s%s", count++ ? ", " : "",
                          i % 2 ? field(parts, i) : quoted(import, field(parts, i)));
    const char *list = keep(import, &all);
    return count > 1 ? text(import, "join(%s)", list) : either(list, "''");
}

const char *formula_of(Import *import, const char *format)
{
    const char *source = beanshell_in(import, format);
    return source ? either(translate_beanshell(import, source, false), "''")
                  : formula_of_names(import, format, false, &(bool){false});
}

const char *amount_of(Import *import, const char *format, const char *otherwise)
{
    const char *formula = formula_of(import, trimmed(import, format));
    if (*format == '+' && is_plain(format))
        return numeral(import, number_of(format, 0));
    return same(formula, "''") ? otherwise : formula;
}

const char *wording_of(Import *import, const char *format)
{
    if (beanshell_in(import, format)) {
        const char *formula = formula_of(import, format);
        return same(formula, "''") ? NULL : text(import, "{%s}", formula);
    }
    List parts = parts_of(import, format, false, &(bool){false});
    Buffer all = {0};
    for (int i = 0; i < parts.count; i++)
        if (*field(parts, i))
            buffer_format(&all, i % 2 ? "{%s}" : "%s",
                          i % 2 ? field(parts, i) : plain_text(import, field(parts, i)));
    return either(keep(import, &all), NULL);
}

static const char *old_comparison(Import *import, const char *match, bool for_sender)
{
    const char *at = strpbrk(match, "!<>=");
    if (!at) {
        remark_on_missing(import, "A property match compares nothing, so every piece meets it",
                          shortened(import, match, 80));
        return "1";
    }
    int size = at[1] == '=' || at[1] == '~' ? 2 : 1;
    const char *name = trimmed(import, arena_copy(&import->arena, match, (size_t)(at - match)));
    const char *left =
        is_plain(name)
            ? property(import, name)
            : text(import, "get(%s)", formula_of_names(import, name, for_sender, &(bool){false}));
    const char *right =
        formula_of_names(import, trimmed(import, at + size), for_sender, &(bool){false});
    if (at[1] == '~')
        return text(import, "%smatches(%s, %s)", *at == '!' ? "not " : "", left, right);
    return text(import, "%s %s %s", left,
                *at == '='   ? "="
                : *at == '!' ? "!="
                             : text(import, "%.*s", size, at),
                right);
}

/* The first && or ||, or NULL. */
static const char *next_connective(const char *match)
{
    for (const char *c = match; *c; c++)
        if ((*c == '&' || *c == '|') && c[1] == *c)
            return c;
    return NULL;
}

const char *condition_of(Import *import, const char *match, bool for_sender)
{
    const char *source = beanshell_in(import, match);
    if (!*trimmed(import, source ? source : match))
        return NULL;
    if (source)
        return either(translate_beanshell(import, source, for_sender), "0");
    Buffer all = {0};
    for (const char *c = match; c;) {
        const char *end = next_connective(c);
        buffer_add_string(
            &all, old_comparison(import, end ? arena_copy(&import->arena, c, (size_t)(end - c)) : c,
                                 for_sender));
        buffer_add_string(&all, !end ? "" : *end == '&' ? " and " : " or ");
        c = end ? end + 2 : NULL;
    }
    return keep(import, &all);
}

const char *report_wording(Import *import, const char *format)
{
    const char *rest = format + (*format && strchr(COLOUR_SIGNS, *format));
    const char *words = wording_of(import, rest);
    if (rest == format && words && *words == '{' && !starts_with(words, "{@") &&
        !starts_with(words, "{{") && !starts_with(words, "{PieceName}"))
        words = text(import, "{substitute_first(%s, '^[" COLOUR_SIGNS "]', '')}",
                     formula_of(import, format));
    return words ? either(trimmed(import, words), NULL) : NULL;
}

void write_report(Import *import, const char *format, const char *when)
{
    const char *words = report_wording(import, format);
    if (words)
        write_text_tag(import, "report", when, words);
}
