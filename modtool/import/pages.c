/* HTML pages, rewritten as Markdown. */
#include <ctype.h>
#include <glib.h>
#include <libxml/HTMLparser.h>

#include "modtool/import/import.h"

typedef struct Page {
    Import *import;
    const char *folder; /* of the HTML file, with its slash */
    Buffer text;
    bool is_in_table, is_bold;
} Page;

static const struct {
    const char *tags, *before, *after;
} marks[] = {
    {"h1", "\n\n# ", "\n\n"},
    {"h2", "\n\n## ", "\n\n"},
    {"h3 h4 h5 h6", "\n\n### ", "\n\n"},
    {"p div ul ol table pre blockquote tr br hr", "\n\n", "\n\n"},
    {"li", "\n- ", ""},
};

static bool follows_gap(const Buffer *text)
{
    return text->size == 0 || strchr(" \n", text->bytes[text->size - 1]);
}

static void drop_gap(Buffer *text)
{
    while (text->size > 0 && follows_gap(text))
        buffer_truncate(text, text->size - 1);
}

/* A cell of a table is one line. */
static void add_mark(Page *page, const char *mark)
{
    if (*mark == '\n')
        drop_gap(&page->text);
    buffer_add_string(&page->text, *mark && page->is_in_table ? " " : mark);
}

static void add_words(Buffer *text, const xmlChar *words)
{
    for (const xmlChar *c = words; c && *c; c++)
        if (!isspace(*c))
            buffer_format(text, strchr("\\*_`[<|", *c) ? "\\%c" : "%c", *c);
        else if (!follows_gap(text))
            buffer_add_string(text, " ");
}

/* VASSAL looks beside the page, and then among the module's pictures. */
static void add_picture(Page *page, const xmlNode *node)
{
    Import *import = page->import;
    char *name = g_uri_unescape_string(attribute(node, "src"), NULL);
    if (name && *name && !strchr(name, ':') && !strstr(name, "..")) {
        const char *path = text(import, "%s%s", page->folder, name);
        Buffer file = {0};
        bool is_beside = *name != '/' && read_file(import, path, &file);
        const Picture *picture = picture_named(
            import, text(import, is_beside ? "/%s" : "%s", is_beside ? path : name),
            number_of(attribute(node, "width"), 40), number_of(attribute(node, "height"), 40));
        if (picture && !picture->is_missing)
            buffer_format(&page->text, "![](%s)", picture->path);
        buffer_free(&file);
    }
    g_free(name);
}

static void add_nodes(Page *page, xmlNode *node);

/* Markdown takes the stars only if they touch the words. */
static void add_bold(Page *page, xmlNode *node)
{
    Buffer outer = page->text;
    page->text = (Buffer){0};
    buffer_add_string(&page->text, "*");
    page->is_bold = true;
    add_nodes(page, node->children);
    page->is_bold = false;
    const char *inner = keep(page->import, &page->text) + 1, *words = trimmed(page->import, inner);
    page->text = outer;
    if (!*words || strchr(inner, '\n') || ispunct((unsigned char)*words))
        buffer_add_string(&page->text, inner);
    else
        buffer_format(
            &page->text, "%s**%s**%s", *inner == ' ' && !follows_gap(&outer) ? " " : "", words,
            ends_with(inner, " ") || ispunct((unsigned char)strchr(words, 0)[-1]) ? " " : "");
}

static void list_rows(Import *import, xmlNode *parent, List *rows)
{
    for (xmlNode *child = xmlFirstElementChild(parent); child; child = xmlNextElementSibling(child))
        if (same((const char *)child->name, "tr"))
            list_add(import, rows, child);
        else
            list_rows(import, child, rows);
}

/* False for one of a single row or column, which only lays out the page. */
static bool add_table(Page *page, xmlNode *table)
{
    List rows = {0};
    list_rows(page->import, table, &rows);
    unsigned long columns = 0;
    EACH (xmlNode, row, rows)
        columns = MAX(columns, xmlChildElementCount(row));
    if (rows.count < 2 || columns < 2)
        return false;
    add_mark(page, "\n\n");
    page->is_in_table = true;
    EACH (xmlNode, row, rows) {
        bool is_first = row == rows.items[0];
        xmlNode *cell = xmlFirstElementChild(row);
        for (unsigned long i = 0; cell || (is_first && i < columns); i++) {
            buffer_add_string(&page->text, "| ");
            add_nodes(page, cell ? cell->children : NULL);
            buffer_add_string(&page->text, follows_gap(&page->text) ? "" : " ");
            cell = xmlNextElementSibling(cell);
        }
        for (unsigned long i = 0; is_first && i < columns; i++)
            buffer_add_string(&page->text, i == 0 ? "|\n|---" : "|---");
        buffer_add_string(&page->text, "|\n");
    }
    page->is_in_table = false;
    add_mark(page, "\n\n");
    return true;
}

static void add_element(Page *page, xmlNode *node)
{
    const char *name = (const char *)node->name;
    size_t i = 0;
    while (i < COUNT_OF(marks) && !is_among(name, marks[i].tags))
        i++;
    if (same(name, "img")) {
        add_picture(page, node);
    } else if (is_among(name, "b strong") && !page->is_bold) {
        add_bold(page, node);
    } else if (!same(name, "table") || page->is_in_table || !add_table(page, node)) {
        add_mark(page, i < COUNT_OF(marks) ? marks[i].before : "");
        add_nodes(page, node->children);
        add_mark(page, i < COUNT_OF(marks) ? marks[i].after : is_among(name, "td th") ? " " : "");
    }
}

static void add_nodes(Page *page, xmlNode *node)
{
    for (; node; node = node->next)
        if (node->type == XML_TEXT_NODE)
            add_words(&page->text, node->content);
        else if (node->type == XML_ELEMENT_NODE &&
                 !is_among((const char *)node->name, "head script style"))
            add_element(page, node);
}

const char *markdown_of(Import *import, const char *html, const char *folder)
{
    Page page = {.import = import, .folder = folder};
    xmlDoc *document = htmlReadDoc(BAD_CAST html, NULL, "UTF-8",
                                   HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    if (document)
        add_nodes(&page, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    return text(import, "%s\n", trimmed(import, keep(import, &page.text)));
}
