/* An SVG, drawn as a browser would draw it. */
#include <cairo-pdf.h>
#include <librsvg/rsvg.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/base/xml.h"
#include "modtool/picture.h"
#include "modtool/print/printout.h"

typedef struct Drawing {
    const Printout *printout;
    const char *path;
    bool has_changed;
} Drawing;

/* librsvg keeps words as words, and so emoji in colour, only when it draws for a PDF. */
static cairo_surface_t *record_drawing(RsvgHandle *svg, Art art, GError **error)
{
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(NULL, NULL, art.width, art.height),
                    *recording = NULL;
    cairo_t *pen = cairo_create(pdf);
    cairo_push_group(pen);
    rsvg_handle_render_document(svg, pen, &(RsvgRectangle){0, 0, art.width, art.height}, error);
    cairo_pattern_t *group = cairo_pop_group(pen);
    cairo_pattern_get_surface(group, &recording);
    cairo_surface_reference(recording);
    cairo_pattern_destroy(group);
    cairo_destroy(pen);
    cairo_surface_destroy(pdf);
    return recording;
}

/* A handle that is made from bytes loads no other file. */
static Art render(Bytes content, Frame frame, Refusal *refusal)
{
    GError *error = NULL;
    RsvgHandle *svg =
        rsvg_handle_new_from_data((const guint8 *)content.bytes, content.size, &error);
    /* Filters are drawn in pixels, one to a unit. */
    double zoom = (double)frame.width * frame.height > 1000 * 1000 ? 2 : 6;
    Art art = {NULL, zoom * frame.width, zoom * frame.height};
    if (svg) {
        art.surface = record_drawing(svg, art, &error);
        g_object_unref(svg);
    }
    if (!error)
        return art;
    refusal_write(refusal, "%s", error->message);
    g_error_free(error);
    art_free(art);
    return (Art){0};
}

/* librsvg leaves out a picture whose stated type is wrong or new to it, and turns no photo upright.
 */
static void recode_picture(Drawing *drawing, xmlNode *image, const char *address)
{
    const char *data = strstr(address, ";base64,");
    if (!data || starts_with(address, "data:image/svg") ||
        starts_with(address, "data:image/png;base64,iVBOR"))
        return;
    gsize size;
    guchar *bytes = g_base64_decode(strchr(data, ',') + 1, &size);
    Refusal refusal;
    Buffer file = {0};
    VipsImage *picture = picture_open((Bytes){(const char *)bytes, size}, &refusal);
    const char *ending = picture ? picture_save(picture, false, &file, &refusal) : NULL;
    if (ending) {
        char *code = g_base64_encode((const guchar *)file.bytes, file.size),
             *recoded = g_strconcat("data:image/", same(ending, ".png") ? "png" : "jpeg",
                                    ";base64,", code, NULL);
        xmlSetNsProp(image, xmlHasProp(image, (const xmlChar *)"href")->ns, (const xmlChar *)"href",
                     (const xmlChar *)recoded);
        drawing->has_changed = true;
        g_free(recoded);
        g_free(code);
    } else {
        report_warning(drawing->printout->report, drawing->path, (int)xmlGetLineNo(image),
                       "the picture in it is not printed: %s", refusal.reason);
    }
    g_clear_object(&picture);
    buffer_free(&file);
    g_free(bytes);
}

/* librsvg drops a line break, where a browser shows a space. */
static void prepare_words(Drawing *drawing, xmlNode *node)
{
    char *words = copy_string((const char *)node->content);
    note_letters(drawing->printout, words);
    if (strchr(words, '\n')) {
        xmlNodeSetContent(node, (const xmlChar *)g_strdelimit(words, "\n", ' '));
        drawing->has_changed = true;
    }
    free(words);
}

static void prepare(Drawing *drawing, xmlNode *parent, bool is_text)
{
    for (xmlNode *node = parent->children; node; node = node->next) {
        if (is_text && xmlNodeIsText(node))
            prepare_words(drawing, node);
        if (node->type != XML_ELEMENT_NODE)
            continue;
        xmlChar *address = same((const char *)node->name, "image")
                               ? xmlGetProp(node, (const xmlChar *)"href")
                               : NULL;
        if (address)
            recode_picture(drawing, node, (const char *)address);
        xmlFree(address);
        prepare(drawing, node, is_text || same((const char *)node->name, "text"));
    }
}

Art art_of_svg(const Printout *printout, const char *path, Bytes content, Frame frame,
               Refusal *refusal)
{
    Report ignored = {0}; /* librsvg will say what is wrong. */
    Drawing drawing = {printout, path, false};
    xmlDoc *document = xml_parse(path, content, &ignored);
    xmlChar *changed = NULL;
    int size = 0;
    if (document)
        prepare(&drawing, xmlDocGetRootElement(document), false);
    if (document && frame.stretches) {
        xmlSetProp(xmlDocGetRootElement(document), (const xmlChar *)"preserveAspectRatio",
                   (const xmlChar *)"none");
        drawing.has_changed = true;
    }
    if (drawing.has_changed)
        xmlDocDumpMemoryEnc(document, &changed, &size, "UTF-8");
    xmlFreeDoc(document);
    report_free(&ignored);
    Art art =
        render(changed ? (Bytes){(const char *)changed, (size_t)size} : content, frame, refusal);
    xmlFree(changed);
    return art;
}
