/* SVG does not wrap text, so lines are broken here. A font other than the known ones gets more
 * room to spare. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/faces/face.h"
#include "engine/faces/glyphs.h"

#define KNOWN_FONTS "Arial, 'Liberation Sans', Helvetica, Roboto, sans-serif"

static const double LINE_HEIGHT = 1.2, BASELINE = 0.93, SHRINK = 0.95, LEAST_SIZE = 0.5;

typedef struct Box {
    double left, top, width, height;
    double size, stretch;
    const char *mirrored_anchor;
    bool runs_leftward; /* of the paragraph at hand */
} Box;

typedef struct TextLine {
    const Glyph *start, *end, *next;
    double width;
    bool splits_a_word;
} TextLine;

static double width_of(const Box *box, const Glyph *glyph)
{
    return glyph->width * box->size * (glyph->icon ? 1 : box->stretch);
}

static TextLine break_line(const Box *box, const Glyph *glyph)
{
    while (*glyph->text == ' ')
        glyph++;
    TextLine line = {glyph, .end = glyph}, whole_words = {0};
    for (double width = 0; *glyph->text && *glyph->text != '\n'; glyph++) {
        line.next = glyph;
        if (glyph->may_begin_line && glyph > line.start)
            whole_words = line;
        width += width_of(box, glyph);
        if (*glyph->text == ' ')
            continue;
        if (width > box->width && glyph > line.start) {
            line.splits_a_word = true;
            return whole_words.start ? whole_words : line;
        }
        line.end = glyph + 1;
        line.width = width;
    }
    line.next = glyph + (*glyph->text == '\n');
    return line;
}

/* How many lines it takes; or NONE if a word has to be split and may not be. */
static int count_lines(const Box *box, const Glyph *glyph, bool may_split)
{
    int count = 0;
    for (; *glyph->text; count++) {
        TextLine line = break_line(box, glyph);
        if (line.splits_a_word && !may_split)
            return NONE;
        glyph = line.next;
    }
    return count;
}

static void set_number(xmlNode *node, const char *name, double number)
{
    Buffer text = {0};
    buffer_format(&text, "%.2f", number);
    xmlSetProp(node, (const xmlChar *)name, (const xmlChar *)text.bytes);
    buffer_free(&text);
}

/* Where something that is `width` wide begins, in a line that may be laid out from the right. */
static double mirrored(const Box *box, double x, double width)
{
    return box->runs_leftward ? 2 * box->left + box->width - x - width : x;
}

/* Renderers differ on what `direction` does to the anchor, so Unicode's marks give it instead. */
static void add_run(xmlNode *group, const Box *box, const char *start, const char *end, double x,
                    double y)
{
    static const xmlChar embed_leftward[] = {0xE2, 0x80, 0xAB, 0}, pop[] = {0xE2, 0x80, 0xAC, 0};
    if (start == end)
        return;
    xmlNode *run = xmlNewChild(group, group->ns, (const xmlChar *)"text", NULL);
    if (box->runs_leftward)
        xmlNodeAddContent(run, embed_leftward);
    xmlNodeAddContentLen(run, (const xmlChar *)start, (int)(end - start));
    if (box->runs_leftward) {
        xmlNodeAddContent(run, pop);
        xmlSetProp(run, (const xmlChar *)"text-anchor", (const xmlChar *)box->mirrored_anchor);
    }
    xmlNodeSetSpacePreserve(run, 1);
    set_number(run, "x", mirrored(box, x, 0));
    set_number(run, "y", y);
}

static void add_icon(xmlNode *group, const Box *box, const File *icon, double x, double baseline)
{
    xmlNode *image = xmlNewChild(group, group->ns, (const xmlChar *)"image", NULL);
    Buffer address = {0};
    add_data_address(&address, icon);
    xmlSetProp(image, (const xmlChar *)"href", (const xmlChar *)address.bytes);
    buffer_free(&address);
    set_number(image, "x", x + (ICON_WIDTH - 1) / 2 * box->size);
    set_number(image, "y", baseline - 0.85 * box->size);
    set_number(image, "width", box->size);
    set_number(image, "height", box->size);
}

/* `lean` is 0 for the left, 0.5 for the middle and 1 for the right. Each run between icons is
 * anchored likewise within the room that it was given. */
static void add_line(xmlNode *group, const Box *box, TextLine line, double lean, double baseline)
{
    double x = box->left + lean * (box->width - line.width), run_x = x;
    const Glyph *run = line.start;
    for (const Glyph *glyph = line.start; glyph < line.end; glyph++) {
        double width = width_of(box, glyph);
        if (glyph->icon) {
            add_run(group, box, run->text, glyph->text, run_x + lean * (x - run_x), baseline);
            add_icon(group, box, glyph->icon, mirrored(box, x, width), baseline);
            run = glyph + 1;
            run_x = x + width;
        }
        x += width;
    }
    add_run(group, box, run->text, line.end->text, run_x + lean * (x - run_x), baseline);
}

/* Adds an attribute, or the same from the element's style, as drawing programs write it. */
static const char *look_of(const xmlNode *node, const char *name, Buffer *value)
{
    xmlChar *own = xmlGetProp(node, (const xmlChar *)name),
            *style = xmlGetProp(node, (const xmlChar *)"style");
    const char *styled = style && strchr(name, '-') ? strstr((const char *)style, name) : NULL;
    buffer_truncate(value, 0);
    if (styled && styled[strlen(name)] == ':')
        buffer_add(value, styled + strlen(name) + 1, strcspn(styled + strlen(name) + 1, ";"));
    else if (own)
        buffer_add_string(value, (const char *)own);
    xmlFree(own);
    xmlFree(style);
    return buffer_string(value);
}

static double lean_of(const char *word)
{
    return strstr(word, "middle") ? 0.5 : strstr(word, "end") || strstr(word, "bottom") ? 1 : 0;
}

static double bounded(double number, double otherwise)
{
    return number > 0 && number < MAX_COORDINATE ? number : otherwise;
}

static Box box_of(const xmlNode *text, Buffer *value)
{
    char *rest;
    Box box = {.left = strtod(look_of(text, "x", value), NULL), .stretch = 1.02};
    box.top = strtod(look_of(text, "y", value), NULL);
    box.width = bounded(strtod(look_of(text, "data-box", value), &rest), 100);
    box.height = bounded(strtod(rest + strspn(rest, ", x"), NULL), MAX_COORDINATE);
    box.size = bounded(strtod(look_of(text, "font-size", value), NULL), 12);
    const char *weight = look_of(text, "font-weight", value);
    box.stretch *= strstr(weight, "bold") || strtol(weight, NULL, 10) >= 600 ? 1.1 : 1;
    box.stretch *= *look_of(text, "font-family", value) ? 1.16 : 1;
    return box;
}

/* Shrinks the letters until the words fit, and returns the number of lines. */
static int fit(Box *box, const Glyph *words)
{
    double wished = box->size;
    for (;;) {
        int lines = count_lines(box, words, box->size < 0.4 * wished || box->size <= LEAST_SIZE);
        if (lines != NONE &&
            (lines * LINE_HEIGHT * box->size <= box->height || box->size <= LEAST_SIZE))
            return lines;
        box->size *= SHRINK;
    }
}

void letter_box(xmlNode *text, const Inset *icons)
{
    static const char *const spent[] = {"x", "y", "data-box", "data-align"};
    Buffer value = {0}, style = {0};
    Box box = box_of(text, &value);
    double lean = lean_of(look_of(text, "text-anchor", &value)),
           sink = lean_of(look_of(text, "data-align", &value));
    box.mirrored_anchor = lean == 0 ? "end" : lean == 1 ? "start" : "middle";
    xmlChar *content = xmlNodeGetContent(text);
    const char *words = (const char *)content + strspn((const char *)content, " \t\n");
    for (size_t length = strlen((char *)content); length > 0 && content[length - 1] <= ' ';)
        content[--length] = '\0';
    Glyph *glyphs = glyphs_of(words, icons);
    int lines = fit(&box, glyphs);

    xmlNode *group = xmlCopyNode(text, 2);
    xmlNodeSetName(group, (const xmlChar *)"g");
    for (size_t i = 0; i < COUNT_OF(spent); i++)
        xmlUnsetProp(group, (const xmlChar *)spent[i]);
    buffer_format(&style, "%s;font-size:%.2fpx", look_of(text, "style", &value), box.size);
    if (!*look_of(text, "font-family", &value))
        buffer_add_string(&style, ";font-family:" KNOWN_FONTS);
    xmlSetProp(group, (const xmlChar *)"style",
               (const xmlChar *)style.bytes + (*style.bytes == ';'));
    xmlReplaceNode(text, group);
    xmlFreeNode(text);

    double spare =
        box.height < MAX_COORDINATE ? fmax(box.height - lines * LINE_HEIGHT * box.size, 0) : 0;
    const Glyph *next = glyphs;
    for (int i = 0; *next->text; i++) {
        TextLine line = break_line(&box, next);
        box.runs_leftward = next->runs_leftward;
        add_line(group, &box, line, lean,
                 box.top + sink * spare + (i * LINE_HEIGHT + BASELINE) * box.size);
        next = line.next;
    }
    free(glyphs);
    xmlFree(content);
    buffer_free(&value);
    buffer_free(&style);
}
