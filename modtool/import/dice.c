#include "modtool/import/table.h"

enum {
    FACE_SIZE = 40
};

void write_roll_report(Import *import, List *locals, const char *format, const char *result,
                       const char *sign, const char *shows)
{
    list_add(import, locals, NULL);
    import->locals = (const char *const *)locals->items;
    const char *words = wording_of(import, format);
    import->locals = NULL;
    if (words && !strstr(words, sign))
        words = text(import, "%s {%s}", words, result);
    if (words)
        write_with_text(import, trimmed(import, words),
                        (const char *[]){"report", "shows", shows, "open", "true", NULL});
}

void add_local(Import *import, List *locals, const char *name, const char *formula)
{
    list_add(import, locals, name);
    list_add(import, locals, formula);
}

void set_result(Import *import, const char *name, const char *value, const char *when)
{
    tag(import, "set", "name", plain_text(import, name), "value", value, "shared", "true", "when",
        when);
}

/* The property that holds the result of one die of a button. */
static const char *die_name(Import *import, const char *stem, int index)
{
    return text(import, "%s_%d", stem, index + 1);
}

static const char *open_roll(Import *import, xmlNode *button, int count, List *locals)
{
    const char *stem = hidden_name(import, "die", label_of(button));
    add_local(import, locals, "name", quoted(import, label_of(button)));
    for (int i = 0; i < count; i++) {
        write_variable(import, die_name(import, stem, i), "");
        add_local(import, locals, text(import, "result%d", i + 1), die_name(import, stem, i));
    }
    write_variable(import, text(import, "%s_result", label_of(button)), "");
    if (is_a(button, "SpecialDiceButton")) {
        write_variable(import, stem, "");
        write_variable(import, text(import, "%s_faces", stem), "");
    }
    open_button(import, button, "text", "hotkey");
    tally(import, "dice", false);
    return stem;
}

void write_dice(Import *import, xmlNode *button)
{
    int count = within(number_of(attribute(button, "nDice"), 2), 1, MAX_DICE),
        plus = number_of(attribute(button, "plus"), 0);
    List faces = split(import, attribute(button, "faces"), ','), locals = {0};
    int sides =
        faces.count ? faces.count : within(number_of(attribute(button, "nSides"), 6), 1, 1000000);
    if (!faces.count && is_pool(import, button)) {
        write_pool(import, button, count, sides);
        return;
    }
    const char *total = text(import, "%s_total", label_of(button));
    write_variable(import, total, "");
    const char *stem = open_roll(import, button, count, &locals), *sum = NULL, *each = NULL;
    for (int i = 0; i < count; i++) {
        const char *die = die_name(import, stem, i),
                   *roll = text(import, "random(%d, %d)", 1 + plus, sides + plus);
        if (faces.count)
            roll = text(import, "item(%s, ',', random(0, %d))",
                        quoted(import, attribute(button, "faces")), sides - 1);
        set_result(import, die, roll, NULL);
        sum = joined(import, sum, " + ", die);
        each = joined(import, each, ", ',', ", die);
    }
    sum = joined(import, sum, " + ",
                 unless_zero(import, number_of(attribute(button, "addToTotal"), 0)));
    const char *name = text(import, "%s_result", label_of(button)),
               *result = variable(import, name);
    set_result(import, name,
               is_set(button, "reportTotal") || count == 1 ? sum : text(import, "join(%s)", each),
               NULL);
    set_result(import, total, sum, NULL);
    add_local(import, &locals, "result", result);
    add_local(import, &locals, "numericalTotal", bracketed(import, sum));
    add_local(import, &locals, "nDice", numeral(import, count));
    add_local(import, &locals, "nSides", numeral(import, sides));
    add_local(import, &locals, "plus", numeral(import, plus));
    const char *format = xmlHasProp(button, BAD_CAST "reportFormat")
                             ? attribute(button, "reportFormat")
                             : "$name$ = $result$ ($PlayerName$)";
    write_roll_report(import, &locals, format, result, strstr(format, "$result$") ? result : stem,
                      NULL);
    close_tag(import, "on");
}

/* The id of a piece that stands for the face in the log, or NULL if it has no picture. */
static const char *piece_of_face(Import *import, xmlNode *face, const char *words)
{
    const char *icon = attribute(face, "icon"), *id = recall(import, "die face", icon);
    const Picture *picture = id ? NULL : picture_named(import, icon, FACE_SIZE, FACE_SIZE);
    if (!picture || picture->is_missing)
        return id;
    Trait *basic = NEW(import, Trait);
    *basic = (Trait){"piece", {0}, ""};
    const char *fields[] = {"piece", "", "", icon};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        list_add(import, &basic->fields, fields[i]);
    List traits = {0};
    list_add(import, &traits, basic);
    import->is_quiet = true;
    const Definition *piece =
        define_piece(import, traits, words, set_named(import, "Faces of dice", false));
    import->is_quiet = false;
    remember(import, "die face", icon, piece->id);
    return piece->id;
}

void write_symbolic_dice(Import *import, xmlNode *button)
{
    List dice = find_all(import, button, "SpecialDie"), locals = {0};
    dice.count = within(dice.count, 0, MAX_DICE);
    const char *stem = open_roll(import, button, dice.count, &locals), *each = NULL;
    const char *name = text(import, "%s_result", label_of(button)), *total = variable(import, name);
    const char *shown = text(import, "%s_faces", stem);
    set_result(import, name, "0", NULL);
    set_result(import, shown, "''", NULL);
    for (int i = 0; i < dice.count; i++) {
        List faces = find_all(import, dice.items[i], "SpecialDieFace");
        const char *die = die_name(import, stem, i);
        set_result(import, stem, text(import, "random(1, %d)", faces.count ? faces.count : 1),
                   NULL);
        for (int j = 0; j < faces.count; j++) {
            const char *when = text(import, "%s = %d", stem, j + 1),
                       *value =
                           unless_zero(import, number_of(attribute(faces.items[j], "value"), 0));
            const char *words = either(title_of(import, attribute(faces.items[j], "text")),
                                       either(value, attribute(faces.items[j], "icon")));
            set_result(import, die, quoted(import, words), when);
            const char *face = piece_of_face(import, faces.items[j], words);
            if (face)
                set_result(import, shown, text(import, "join(%s, '%s ')", shown, face), when);
            if (value)
                set_result(import, name, text(import, "%s + %s", total, value), when);
        }
        each = joined(import, each, ", ' ', ", die);
    }
    add_local(import, &locals, "numericalTotal", total);
    write_roll_report(import, &locals, either(attribute(button, "format"), "$name$ ="),
                      text(import, "join(%s, '')", either(each, "''")), stem,
                      text(import, "{%s}", shown));
    close_tag(import, "on");
}
