/* Property sheets and spreadsheets, as forms whose fields are properties of their piece. */
#include "modtool/import/table.h"

enum {
    MAX_FIELDS = 400
};

static bool is_ticks(const char *field)
{
    return *field >= '3' && *field <= '6';
}

/* Each field of a property sheet begins with a digit for its sort, and 2 is only a heading. */
static bool is_field(const char *field)
{
    return strlen(field) > 1 && *field != '2';
}

List state_of_sheet(Import *import, const Trait *trait)
{
    List names = split(import, F(1), '~'), values = split(import, trait->state, '~'), pairs = {0};
    for (int i = 0; i < names.count; i++) {
        const char *name = field(names, i), *value = field(values, i);
        if (!is_field(name))
            continue;
        list_add(import, &pairs, name + 1);
        /* Ticks are kept as VALUE/MOST. */
        list_add(import, &pairs, is_ticks(name) ? field(split(import, value, '/'), 0) : value);
    }
    return pairs;
}

static int columns_of(const Trait *trait)
{
    return within(number_of(F(2), 2), 1, MAX_FIELDS);
}

List state_of_spreadsheet(Import *import, const Trait *trait)
{
    List values = split(import, trait->state, ','), pairs = {0};
    int columns = columns_of(trait), rows = within(number_of(F(1), 2), 1, MAX_FIELDS / columns);
    const char *stem = hidden_name(import, "cell", F(3));
    for (int i = 0; i < rows * columns; i++) {
        list_add(import, &pairs, text(import, "%s_%d_%d", stem, i / columns + 1, i % columns + 1));
        list_add(import, &pairs, field(values, i));
    }
    return pairs;
}

/* Declares the fields and opens their handler. */
static bool open_form(Import *import, List pairs, Command command)
{
    for (int i = 0; i < pairs.count; i += 2)
        write_variable(import, field(pairs, i), field(pairs, i + 1));
    if (!key_of(import, command.stroke))
        command.stroke = text(import, "0,0,%s", hidden_name(import, "form", command.title));
    return pairs.count > 0 && title_of(import, command.title) && open_command(import, command);
}

void translate_sheet(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!open_form(import, state_of_sheet(import, trait),
                   (Command){.title = F(2), .stroke = either(F(8), F(3)), .form_columns = 1}))
        return;
    List names = split(import, F(1), '~'), values = split(import, trait->state, '~');
    for (int i = 0; i < names.count && i < MAX_FIELDS; i++) {
        const char *name = field(names, i);
        int most = number_of(field(split(import, field(values, i), '/'), 1), 0);
        if (is_field(name))
            tag(import, "ask", "id", text(import, "field-%d", i + 1), "name", name + 1, "title",
                plain_text(import, name + 1), "type", is_ticks(name) ? "number" : NULL, "max",
                is_ticks(name) && *name < '5' && most > 0 ? numeral(import, most) : NULL);
    }
    close_tag(import, "on");
}

void translate_spreadsheet(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    List pairs = state_of_spreadsheet(import, trait);
    if ((long)number_of(F(1), 2) * number_of(F(2), 2) > MAX_FIELDS)
        remark(import, APPROXIMATED,
               text(import, "A spreadsheet has at most %d cells", MAX_FIELDS));
    if (!open_form(import, pairs,
                   (Command){.title = F(3), .stroke = F(4), .form_columns = columns_of(trait)}))
        return;
    for (int i = 0; i < pairs.count; i += 2)
        tag(import, "ask", "id", text(import, "field-%d", i / 2 + 1), "name", field(pairs, i));
    close_tag(import, "on");
}
