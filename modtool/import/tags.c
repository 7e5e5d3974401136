#include "modtool/import/formulas.h"

static void add_escaped(Import *import, const char *words)
{
    char *clean = copy_string(words);
    utf8_mend(clean);
    for (const char *c = clean; *c; c++) {
        const char *entity = *c == '<'                                ? "&lt;"
                             : *c == '&'                              ? "&amp;"
                             : *c == '"'                              ? "&quot;"
                             : *c == '\n'                             ? "&#10;"
                             : *c == '>' && c > clean && c[-1] == ']' ? "&gt;"
                             : (unsigned char)*c < ' '                ? " "
                                                                      : NULL;
        buffer_add(import->out, entity ? entity : c, entity ? strlen(entity) : 1);
    }
    free(clean);
}

static void start_tag(Import *import, const char *const *words)
{
    buffer_format(import->out, "%*s<%s", 2 * import->depth, "", words[0]);
    for (const char *const *pair = words + 1; pair[0]; pair += 2) {
        if (!pair[1])
            continue;
        buffer_format(import->out, " %s=\"", pair[0]);
        add_escaped(import, pair[1]);
        buffer_add_string(import->out, "\"");
    }
}

void write_tag(Import *import, bool stays_open, const char *const *words)
{
    start_tag(import, words);
    buffer_add_string(import->out, stays_open ? ">\n" : "/>\n");
    import->depth += stays_open;
    import->opened_at = stays_open ? import->out->size : 0;
}

void close_tag(Import *import, const char *name)
{
    Buffer *out = import->out;
    import->depth--;
    if (import->opened_at == out->size) {
        buffer_truncate(out, out->size - 2);
        buffer_add_string(out, "/>\n");
    } else {
        buffer_format(out, "%*s</%s>\n", 2 * import->depth, "", name);
    }
    import->opened_at = 0;
}

void write_with_text(Import *import, const char *content, const char *const *words)
{
    start_tag(import, words);
    buffer_add_string(import->out, ">");
    add_escaped(import, content);
    buffer_format(import->out, "</%s>\n", words[0]);
}

void write_text_tag(Import *import, const char *name, const char *when, const char *content)
{
    write_with_text(
        import, content,
        (const char *[]){name, "when", when, "open", yes_if(same(name, "report")), NULL});
}

void write_variable(Import *import, const char *name, const char *value)
{
    remark_on_pictures(import, value);
    value = without_markup(import, value, NULL);
    if (strlen(value) > MAX_START_VALUE)
        remark(import, APPROXIMATED, "A value is cut to 4,000 bytes");
    if (*name)
        tag(import, "property", "name", name, "value", shortened(import, value, MAX_START_VALUE));
}

const char *yes_if(bool holds)
{
    return holds ? "true" : NULL;
}

const char *unless_zero(Import *import, int number)
{
    return number ? numeral(import, within(number, -MAX_EXTENT, MAX_EXTENT)) : NULL;
}
