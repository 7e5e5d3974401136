#include "engine/base/encoding.h"
#include "engine/read/schema.h"
#include "modtool/import/import.h"

enum {
    MAX_BUILD_FILE = 48 << 20
};

xmlDoc *read_build_file(Import *import, Package *package)
{
    Buffer file = {0}, utf8 = {0};
    xmlDoc *document = NULL;
    if (!package_read(import, package, "buildFile.xml", &file) &&
        !package_read(import, package, "buildFile", &file)) {
        if (import->report.errors == 0)
            fail(import, "this is no VASSAL module: it has no buildFile.xml or buildFile");
    } else if (file.size > MAX_BUILD_FILE || !decode_text(buffer_bytes(&file), &utf8)) {
        fail(import, "its build file is no text, or larger than %d MB", MAX_BUILD_FILE >> 20);
    } else {
        /* Old modules declare an encoding other than the one that they were saved in. */
        const char *start = buffer_string(&utf8), *end = strstr(start, "?>");
        start = starts_with(start, "<?xml") && end ? end + 2 : start;
        document = xml_parse(text(import, "%s/buildFile", import->name),
                             (Bytes){start, strlen(start)}, &import->report);
    }
    buffer_free(&file);
    buffer_free(&utf8);
    return document;
}

void graft_extension(Import *import, xmlNode *extension)
{
    List elements = find_all(import, extension, "ExtensionElement");
    EACH (xmlNode, element, elements) {
        xmlNode *target = component_at(import, attribute(element, "target"));
        xmlNode *part = xmlFirstElementChild(element);
        import->place = attribute(element, "target");
        if (!target)
            remark(import, LEFT_OUT, "An extension adds to a part that the module lacks");
        else if (part)
            xmlAddChild(target, xmlDocCopyNode(part, target->doc, 1));
    }
}

bool is_among(const char *word, const char *words)
{
    size_t size = strlen(word);
    for (const char *c = words; size > 0 && (c = strstr(c, word)); c++)
        if ((c == words || c[-1] == ' ') && (c[size] == ' ' || !c[size]))
            return true;
    return false;
}

static const char *last_word(const char *java_name)
{
    const char *dot = strrchr(java_name, '.');
    return dot ? dot + 1 : java_name;
}

const char *class_of(const xmlNode *node)
{
    const char *name = last_word((const char *)node->name);
    /* A module's own kind of map still has boards and stacks that can be read. */
    if (!starts_with((const char *)node->name, "VASSAL.") && xmlHasProp(node, BAD_CAST "mapName"))
        return xmlHasProp(node, BAD_CAST "side") ? "PrivateMap" : "Map";
    return name;
}

bool is_a(const xmlNode *node, const char *class_name)
{
    return node && node->type == XML_ELEMENT_NODE && is_among(class_of(node), class_name);
}

const char *attribute(const xmlNode *node, const char *name)
{
    const xmlAttr *found = node ? xmlHasProp(node, BAD_CAST name) : NULL;
    return found && found->children && found->children->content
               ? (const char *)found->children->content
               : "";
}

bool is_set(const xmlNode *node, const char *name)
{
    return same(attribute(node, name), "true");
}

const char *label_of(const xmlNode *node)
{
    static const char *const names[] = {"mapName", "entryName", "chartName", "name", "title"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (*attribute(node, names[i]))
            return attribute(node, names[i]);
    return "";
}

const char *content_of(Import *import, const xmlNode *node)
{
    xmlChar *content = node ? xmlNodeGetContent(node) : NULL;
    const char *kept = arena_string(&import->arena, content ? (const char *)content : "");
    xmlFree(content);
    return kept;
}

const char *path_of(Import *import, const xmlNode *node, const char *between)
{
    const char *path = NULL, *inner = NULL;
    for (; node && node != import->root; node = node->parent) {
        const char *name = is_a(node, "BoardPicker") ? NULL : title_of(import, label_of(node));
        if (name && !same(name, inner))
            path = joined(import, inner = name, between, path);
    }
    return either(path, "");
}

static void add_all(Import *import, xmlNode *node, const char *classes, List *found)
{
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child)) {
        if (!classes || is_a(child, classes))
            list_add(import, found, child);
        add_all(import, child, classes, found);
    }
}

List find_all(Import *import, xmlNode *node, const char *classes)
{
    List found = {0};
    add_all(import, node, classes, &found);
    return found;
}

xmlNode *child_of(xmlNode *node, const char *classes)
{
    xmlNode *child = xmlFirstElementChild(node);
    while (child && !is_a(child, classes))
        child = xmlNextElementSibling(child);
    return child;
}

xmlNode *owner_of(const xmlNode *node, const char *classes)
{
    xmlNode *owner = node->parent;
    while (owner && !is_a(owner, classes))
        owner = owner->parent;
    return owner;
}

static bool is_named_by(const xmlNode *node, List step, bool takes_any)
{
    return same(last_word((const char *)node->name), last_word(field(step, 0))) &&
           (takes_any || step.count < 2 || same(label_of(node), field(step, 1)) ||
            !*label_of(node));
}

/* Several components may have one name, and folders may have come between them since. Where a name
 * is gone, VASSAL makes do with any component of its class. */
static xmlNode *follow(xmlNode *node, List steps, int at, bool is_lenient)
{
    if (at == steps.count)
        return node;
    List step = *(List *)steps.items[at];
    bool takes_any = is_lenient;
    for (xmlNode *child = xmlFirstElementChild(node); child && takes_any;
         child = xmlNextElementSibling(child))
        takes_any = !is_named_by(child, step, false);
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child)) {
        xmlNode *found = NULL;
        if (is_named_by(child, step, takes_any))
            found = follow(child, steps, at + 1, is_lenient);
        else if (ends_with(class_of(child), "Folder"))
            found = follow(child, steps, at, is_lenient);
        if (found)
            return found;
    }
    return NULL;
}

xmlNode *component_at(Import *import, const char *path)
{
    List steps = split(import, path, '/');
    for (int i = 0; i < steps.count; i++) {
        List *step = NEW(import, List);
        *step = split(import, steps.items[i], ':');
        steps.items[i] = step;
    }
    xmlNode *found = follow(import->root, steps, 0, false);
    return found ? found : follow(import->root, steps, 0, true);
}
