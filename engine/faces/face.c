#include "engine/faces/face.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/disk.h"
#include "engine/base/words.h"
#include "engine/base/xml.h"
#include "engine/faces/template.h"
#include "engine/faces/translation.h"

xmlChar *linked_picture(const xmlNode *node)
{
    bool is_image = node->type == XML_ELEMENT_NODE && same((const char *)node->name, "image");
    xmlChar *link = is_image ? xmlGetProp(node, (const xmlChar *)"href") : NULL;
    if (!link || !starts_with((const char *)link, "data:"))
        return link;
    xmlFree(link);
    return NULL;
}

void add_data_address(Buffer *address, const File *file)
{
    const int variant = sodium_base64_VARIANT_ORIGINAL;
    Buffer room = {0};
    Bytes content;
    file_content(file, &room, &content);
    size_t size = sodium_base64_encoded_len(content.size, variant);
    buffer_format(address, "data:%s;base64,", file->media);
    sodium_bin2base64(buffer_extend(address, size - 1), size, (const unsigned char *)content.bytes,
                      content.size, variant);
    buffer_free(&room);
}

const File *inset_named(const Inset *insets, const char *name, size_t length)
{
    while (insets &&
           !(strlen(insets->name) == length && strncasecmp(insets->name, name, length) == 0))
        insets = insets->next;
    return insets ? insets->file : NULL;
}

static void put_in(xmlNode *image, const char *link, const Kind *kind)
{
    const File *file = inset_named(kind->insets, link, strlen(link));
    if (!file) {
        xmlUnlinkNode(image);
        xmlFreeNode(image);
        return;
    }
    Buffer address = {0};
    add_data_address(&address, file);
    xmlSetNsProp(image, xmlHasProp(image, (const xmlChar *)"href")->ns, (const xmlChar *)"href",
                 (const xmlChar *)address.bytes);
    buffer_free(&address);
}

static void break_lines(xmlNode *parent)
{
    for (xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE)
            break_lines(node);
        if (node->type != XML_TEXT_NODE || !strstr((const char *)node->content, "\\n"))
            continue;
        char *text = copy_string((const char *)node->content);
        xmlNodeSetContent(node, (const xmlChar *)unescape_breaks(text, '\n'));
        free(text);
    }
}

static void complete(xmlNode *parent, const Kind *kind)
{
    for (xmlNode *node = xmlFirstElementChild(parent), *next; node; node = next) {
        next = xmlNextElementSibling(node);
        xmlChar *link = linked_picture(node);
        bool is_text = same((const char *)node->name, "text");
        if (is_text)
            break_lines(node);
        if (link)
            put_in(node, (const char *)link, kind);
        else if (is_text && xmlHasProp(node, (const xmlChar *)"data-box"))
            letter_box(node, kind->icons);
        else
            complete(node, kind);
        xmlFree(link);
    }
}

static bool are_on_disk(const Inset *insets)
{
    for (; insets; insets = insets->next)
        if (insets->file && insets->file->is_left &&
            blob_size((Blob){.place = insets->file->place}) == 0)
            return false;
    return true;
}

bool face_write(const File *picture, const Kind *kind, const json_t *words, Buffer *content)
{
    bool is_filled = kind && is_template(picture);
    if (is_filled && !(are_on_disk(kind->insets) && are_on_disk(kind->icons)))
        return false;
    Buffer filled = {0};
    Report report = {0};
    if (is_filled)
        template_fill(picture->content.bytes, kind, true, &filled);
    else
        buffer_add(&filled, picture->content.bytes, picture->content.size);
    bool is_open = is_filled && (picture->links || strstr(filled.bytes, "data-box") ||
                                 strstr(filled.bytes, "\\n"));
    xmlDoc *document = is_open || (words && strstr(filled.bytes, "text"))
                           ? xml_parse(picture->path, buffer_bytes(&filled), &report)
                           : NULL;
    bool has_changed = document && words && translate_svg(xmlDocGetRootElement(document), words);
    xmlChar *text = NULL;
    int size = 0;
    if (document && is_open)
        complete(xmlDocGetRootElement(document), kind);
    if (document && (is_open || has_changed))
        xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    if (text)
        buffer_add(content, text, (size_t)size);
    else
        buffer_add(content, filled.bytes, filled.size);
    xmlFree(text);
    xmlFreeDoc(document);
    report_free(&report);
    buffer_free(&filled);
    return true;
}
