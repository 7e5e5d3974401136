/* A browser shows an SVG picture without anything that it links to, and a module's may have no
 * entities. So each is rewritten to stand alone. */
#include <glib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <math.h>

#include "modtool/import/import.h"

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

enum {
    MAX_LINKS = 500,
    MAX_LINK_DEPTH = 8,
    MAX_PART_DEPTH = 64,
    NODE_BYTES = 100,          /* what an element counts as */
    MAX_LINKED_BYTES = 6 << 20 /* so that their text stays within what XML parsers take */
};

/* What one picture has taken in, with all that it links to. */
struct Links {
    int count, depth;
    size_t bytes;
};

/* An SVG of which a drawing uses parts. */
typedef struct Other {
    const char *name, *prefix; /* which goes before its ids */
    xmlDoc *document;
    xmlHashTable *parts; /* by id */
} Other;

typedef struct Drawing {
    Import *import;
    const char *name;
    xmlNode *root;
    Links *links;
    List others;
} Drawing;

/* An entity from another file is empty. */
static void declare_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                           const xmlChar *system_id, xmlChar *content)
{
    (void)public_id, (void)system_id;
    bool is_parameter =
        type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY;
    xmlSAX2EntityDecl(context, name,
                      is_parameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY,
                      NULL, NULL, content ? content : BAD_CAST "");
}

static xmlDoc *parse(const Buffer *file)
{
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->sax->entityDecl = declare_entity;
    xmlDoc *document = xmlCtxtReadMemory(parser, buffer_string(file), (int)file->size, NULL, NULL,
                                         XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR |
                                             XML_PARSE_NOWARNING);
    xmlFreeParserCtxt(parser);
    const xmlNode *root = xmlDocGetRootElement(document);
    if (root && same((const char *)root->name, "svg"))
        return document;
    xmlFreeDoc(document);
    return NULL;
}

/* `whole` is what 100% stands for. 0 for a length that is not given. */
static double pixels_of(const char *length, double whole)
{
    const struct {
        const char *unit;
        double pixels;
    } units[] = {{"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96 / 72.0},
                 {"pc", 16}, {"em", 12},        {"ex", 6},         {"%", whole / 100}};
    double number = decimal_of(length, 0);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (strstr(length, units[i].unit))
            return number * units[i].pixels;
    return *length ? number : whole;
}

static void set_size(Import *import, xmlNode *root)
{
    const char *box = attribute(root, "viewBox");
    double sides[4];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        char *end;
        sides[i] = strtod(box + strspn(box, ", \t\r\n"), &end);
        box = end;
    }
    double width = pixels_of(attribute(root, "width"), sides[2]),
           height = pixels_of(attribute(root, "height"), sides[3]);
    width = width > 0 ? width : height;
    height = height > 0 ? height : width;
    if (!(width > 0))
        return;
    const char *across = numeral(import, (int)lround(fmax(1, fmin(width, MAX_EXTENT)))),
               *down = numeral(import, (int)lround(fmax(1, fmin(height, MAX_EXTENT))));
    xmlSetProp(root, BAD_CAST "width", BAD_CAST across);
    xmlSetProp(root, BAD_CAST "height", BAD_CAST down);
    if (!*attribute(root, "viewBox"))
        xmlSetProp(root, BAD_CAST "viewBox", BAD_CAST text(import, "0 0 %s %s", across, down));
}

/* VASSAL keeps all pictures in one folder, wherever a link says that they were. */
static const char *file_in(Import *import, const char *link)
{
    char *plain = g_uri_unescape_segment(link, link + strcspn(link, "#"), NULL);
    const char *path = plain ? plain : link, *name = path;
    for (const char *c = path; *c; c++)
        name = *c == '/' || *c == '\\' ? c + 1 : name;
    name = arena_string(&import->arena, name);
    g_free(plain);
    return name;
}

static bool read_linked(Drawing *drawing, const char *name, Buffer *file)
{
    return ++drawing->links->count <= MAX_LINKS && drawing->links->depth < MAX_LINK_DEPTH &&
           !same(name, "..") &&
           read_file(drawing->import, text(drawing->import, "images/%s", name), file);
}

/* The linked picture as a data: address, or NULL. */
static const char *embed_picture(Drawing *drawing, const char *name)
{
    Buffer file = {0};
    Links *links = drawing->links;
    size_t before = links->bytes;
    const char *address = NULL, *ending = read_linked(drawing, name, &file)
                                              ? convert_picture(drawing->import, name, &file, links)
                                              : NULL;
    links->bytes = before;
    if (ending && before + file.size <= MAX_LINKED_BYTES) {
        links->bytes += file.size;
        char *digits = g_base64_encode((const guchar *)file.bytes, file.size);
        address = text(drawing->import, "data:image/%s;base64,%s",
                       same(ending, ".svg")   ? "svg+xml"
                       : same(ending, ".jpg") ? "jpeg"
                                              : ending + 1,
                       digits);
        g_free(digits);
    }
    buffer_free(&file);
    return address;
}

static void resolve_links(Drawing *drawing, xmlNode *node, const Other *from);

static int count_nodes(xmlNode *node)
{
    int count = 1;
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
        count += count_nodes(child);
    return count;
}

static void take_in(Drawing *drawing, const Other *from, xmlNode *node)
{
    xmlNode *copy = xmlDocCopyNode(node, drawing->root->doc, 1),
            *definitions = xmlNewChild(drawing->root, NULL, BAD_CAST "defs", NULL);
    definitions->_private = drawing;
    xmlAddChild(definitions, copy);
    drawing->links->depth++;
    resolve_links(drawing, copy, from);
    drawing->links->depth--;
}

/* Notes the ids below `node`, and the style sheets, on which any part may rely. */
static void survey(Other *other, xmlNode *node, Import *import, List *sheets)
{
    if (*attribute(node, "id"))
        xmlHashAddEntry(other->parts, BAD_CAST attribute(node, "id"), node);
    if (same((const char *)node->name, "style"))
        list_add(import, sheets, node);
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
        survey(other, child, import, sheets);
}

static Other *other_named(Drawing *drawing, const char *name)
{
    Import *import = drawing->import;
    EACH (Other, other, drawing->others)
        if (same(other->name, name))
            return other;
    Buffer file = {0};
    xmlDoc *document = read_linked(drawing, name, &file) ? parse(&file) : NULL;
    buffer_free(&file);
    if (!document)
        return NULL;
    Other *other = NEW(import, Other);
    *other =
        (Other){name, text(import, "linked%d-", drawing->others.count), document, xmlHashCreate(0)};
    list_add(import, &drawing->others, other);
    List sheets = {0};
    survey(other, xmlDocGetRootElement(document), import, &sheets);
    EACH (xmlNode, sheet, sheets)
        take_in(drawing, other, sheet);
    return other;
}

/* Copies one part of another SVG into this one's definitions, once. A sheet of symbols may serve
 * thousands of counters, of which each uses few. */
static const char *embed_part(Drawing *drawing, const Other *other, const char *id)
{
    xmlNode *part = xmlHashLookup(other->parts, BAD_CAST id);
    if (part && !part->_private && drawing->links->depth < MAX_PART_DEPTH) {
        part->_private = drawing;
        drawing->links->bytes += (size_t)count_nodes(part) * NODE_BYTES;
        if (drawing->links->bytes > MAX_LINKED_BYTES)
            return NULL;
        take_in(drawing, other, part);
    }
    return text(drawing->import, "#%s%s", other->prefix, id);
}

static const char *resolved(Drawing *drawing, const char *link, const Other *from)
{
    Import *import = drawing->import;
    link += strspn(link, " \t\r\n");
    if (!*link || starts_with(link, "data:"))
        return link;
    const char *part = strchr(link, '#'), *name = file_in(import, link), *found = NULL;
    if (!part)
        found = embed_picture(drawing, name);
    else if (part == link ? !from : same(name, drawing->name))
        found = part;
    else if (part == link || (from = other_named(drawing, name)))
        found = embed_part(drawing, from, part + 1);
    if (!found)
        remark_on_file(import, text(import, "%s: `%.100s`", drawing->name, name), LEFT_OUT,
                       "What an SVG picture links to is missing, unreadable or too large");
    return either(found, "");
}

/* Resolves each url(…) of a style. */
static const char *with_urls_resolved(Drawing *drawing, const char *style, const Other *from)
{
    Import *import = drawing->import;
    Buffer result = {0};
    for (const char *open; (open = strstr(style, "url("));) {
        open += strlen("url(");
        open += strspn(open, " '\"");
        size_t size = strcspn(open, "'\")");
        buffer_add(&result, style, (size_t)(open - style));
        buffer_add_string(&result, resolved(drawing, arena_copy(&import->arena, open, size), from));
        style = open + size;
    }
    buffer_add_string(&result, style);
    return keep(import, &result);
}

/* `from` is NULL for a node of the drawing's own. */
static void resolve_links(Drawing *drawing, xmlNode *node, const Other *from)
{
    Import *import = drawing->import;
    const char *element = (const char *)node->name;
    for (xmlAttr *item = node->properties; item; item = item->next) {
        const char *name = (const char *)item->name, *changed = NULL,
                   *value = item->children ? (const char *)item->children->content : NULL;
        if (!value)
            continue;
        if (same(name, "id") && from)
            changed = text(import, "%s%s", from->prefix, value);
        else if (same(name, "href") && !is_among(element, "a script color-profile"))
            changed = resolved(drawing, value, from);
        else if (strstr(value, "url("))
            changed = with_urls_resolved(drawing, value, from);
        if (changed && changed != value)
            xmlSetNsProp(node, item->ns, item->name,
                         BAD_CAST arena_string(&import->arena, changed));
    }
    for (xmlNode *child = node->children; child; child = child->next)
        if (child->type == XML_ELEMENT_NODE && !child->_private)
            resolve_links(drawing, child, from);
        else if (same(element, "style") &&
                 (xmlNodeIsText(child) || child->type == XML_CDATA_SECTION_NODE))
            xmlNodeSetContent(
                child, BAD_CAST with_urls_resolved(drawing, content_of(import, child), from));
}

bool convert_svg(Import *import, const char *name, Buffer *file, Links *links)
{
    xmlDoc *document = parse(file);
    if (!document)
        return false;
    Links own = {0};
    Drawing drawing = {import, name, xmlDocGetRootElement(document), links ? links : &own, {0}};
    if (!drawing.root->ns)
        xmlNewNs(drawing.root, BAD_CAST SVG_NAMESPACE, NULL);
    set_size(import, drawing.root);
    drawing.links->depth++;
    resolve_links(&drawing, drawing.root, NULL);
    drawing.links->depth--;
    EACH (Other, other, drawing.others) {
        xmlHashFree(other->parts, NULL);
        xmlFreeDoc(other->document);
    }

    xmlOutputBuffer *out = xmlAllocOutputBuffer(NULL);
    xmlNodeDumpOutput(out, document, drawing.root, 0, 0, "UTF-8");
    buffer_truncate(file, 0);
    buffer_add(file, xmlOutputBufferGetContent(out), xmlOutputBufferGetSize(out));
    xmlOutputBufferClose(out);
    xmlFreeDoc(document);
    return true;
}
