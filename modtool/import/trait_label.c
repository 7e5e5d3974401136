/* A text label is one line of words, between the pictures that its HTML names. */
#include <math.h>

#include "modtool/import/table.h"

const char *label_variable(Import *import, const Trait *trait)
{
    if (!key_of(import, F(1)))
        return NULL;
    return hidden_name(import, "label",
                       text(import, "%s;%s;%s%s;%s%s", F(1), F(2), F(6), F(7), F(8), F(9)));
}

static int edge(const char *side, int size)
{
    return is_among(side, "t l") ? -size / 2 : is_among(side, "b r") ? size / 2 : 0;
}

/* Where a label lies: the point that it is justified to, and its size. */
typedef struct Line {
    int x, y, angle, width, height;
} Line;

/* Gives the point that lies `along` from that one on the middle of the line. VASSAL turns a label
 * about the former, and we about the latter. */
static void point_on(const Trait *trait, Line line, int along, int *x, int *y)
{
    double rise = edge(either(F(10), "b"), line.height), radians = line.angle * M_PI / 180;
    *x = line.x + (int)lround(rise * sin(radians) + along * cos(radians));
    *y = line.y - (int)lround(rise * cos(radians) - along * sin(radians));
}

/* Writes those before or after the words, from `along` on, and returns where they end. */
static int write_pictures(Import *import, const Trait *trait, Line line, List pictures,
                          bool after_words, int along, const char *when)
{
    EACH (InlinePicture, shown, pictures) {
        if (shown->follows_words != after_words)
            continue;
        int x, y;
        point_on(trait, line, along + shown->width / 2, &x, &y);
        tag(import, "layer", "file", shown->picture->path, "width", numeral(import, shown->width),
            "height", numeral(import, shown->height), "x", unless_zero(import, x), "y",
            unless_zero(import, y), "when", when);
        along += shown->width;
    }
    return along;
}

/* No font is at hand, so this is a guess from the number of letters. */
static int width_of_words(Import *import, const char *source, int size)
{
    const char *words = without_markup(import, source, NULL);
    int letters = xmlUTF8Strlen(BAD_CAST words);
    return title_of(import, words) ? within(letters, 1, is_plain(source) ? 80 : 8) * size * 3 / 5
                                   : 0;
}

static void write_line(Import *import, const Trait *trait, const Definition *owner,
                       const char *words, List pictures, const char *pictures_when)
{
    int size = within(number_of(F(3), 10), 1, 1000), x, y, along = 0,
        words_width = width_of_words(import, trait->state, size);
    Line line = {edge(F(8), owner->width) + number_of(F(9), 0),
                 edge(either(F(6), "t"), owner->height) + number_of(F(7), 0),
                 number_of(F(15), 0) % 360, words_width, size * 6 / 5};
    const char *align = same(F(11), "l") ? "start" : same(F(11), "r") ? "end" : NULL;
    EACH (InlinePicture, shown, pictures) {
        line.width += shown->width;
        line.height = within(shown->height, line.height, MAX_EXTENT);
    }
    if (pictures.count > 0) {
        along = -line.width / 2 - edge(F(11), line.width);
        along = write_pictures(import, trait, line, pictures, false, along, pictures_when);
        write_pictures(import, trait, line, pictures, true, along + words_width, pictures_when);
        align = "start";
        if (line.angle)
            remark(import, APPROXIMATED, "The pictures of a turned label stay upright");
    }
    point_on(trait, line, along, &x, &y);
    if (words)
        tag(import, "label", "text", words, "x", unless_zero(import, x), "y",
            unless_zero(import, y), "angle", unless_zero(import, line.angle), "size",
            numeral(import, size), "colour", colour_of(import, F(5)), "background",
            colour_of(import, F(4)), "align", align);
}

void translate_label(Import *import, const Trait *trait, const Definition *owner)
{
    List pictures = {0};
    const char *source = take_pictures(import, trait->state, &pictures),
               *name = label_variable(import, trait), *words = wording_of(import, source),
               *formula = formula_of(import, source), *is_unchanged = NULL;
    if (name) {
        write_variable(import, name, source);
        is_unchanged = text(
            import, "%s = %s", name,
            quoted(import, shortened(import, without_markup(import, source, NULL), MAX_VALUE)));
        formula =
            is_plain(source) ? name : text(import, "if(%s, %s, %s)", is_unchanged, formula, name);
        words = text(import, "{%s}", formula);
        open_command(import,
                     (Command){.title = F(2),
                               .stroke = F(1),
                               .ask = either(plain_text(import, title_of(import, F(2))), "Label"),
                               .answer = text(import, "{%s}", name)});
        tag(import, "set", "name", name, "value", "@answer");
        close_tag(import, "on");
    }
    if (*F(16))
        tag(import, "property", "name", F(16), "formula", formula);
    write_line(import, trait, owner, words, pictures, is_unchanged);
}
