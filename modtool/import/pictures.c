#include "modtool/import/import.h"
#include "modtool/picture.h"

enum {
    MAX_PICTURE_FILE = 32 << 20,
    MAX_LINKED_FILE = 4 << 20
};

static const char *ending_of(const Buffer *file)
{
    const char *start = buffer_string(file);
    if (starts_with(start, "\x89PNG"))
        return ".png";
    if (starts_with(start, "\xff\xd8"))
        return ".jpg";
    if (starts_with(start, "GIF8"))
        return ".gif";
    if (file->size > 12 && starts_with(start, "RIFF") && starts_with(start + 8, "WEBP"))
        return ".webp";
    return strstr(start, "<svg") ? ".svg" : NULL;
}

static const char *new_path(Import *import, const char *name, const char *ending)
{
    const char *dot = is_picture_name(name) ? strrchr(name, '.') : NULL;
    const char *stem = dot ? arena_copy(&import->arena, name, (size_t)(dot - name)) : name;
    return text(import, "images/%s%s", new_id(import, "file", stem, "picture"), ending);
}

Picture *draw_picture(Import *import, const char *name, const char *shapes, int width, int height)
{
    Picture *picture = NEW(import, Picture);
    *picture = (Picture){new_path(import, name, ".svg"), within(width, 1, MAX_EXTENT),
                         within(height, 1, MAX_EXTENT), false};
    const char *svg =
        text(import,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 "
             "%d %d\">%s</svg>\n",
             picture->width, picture->height, picture->width, picture->height, shapes);
    add_file(import, picture->path, (Bytes){svg, strlen(svg)});
    return picture;
}

const Picture *plain_picture(Import *import, const char *colour, int width, int height)
{
    const char *name = text(import, "plain %s %dx%d", either(colour, "clear"), width, height);
    const Picture *picture = recall(import, "plain", name);
    if (!picture) {
        const char *shape =
            colour ? text(import, "<rect width=\"100%%\" height=\"100%%\" fill=\"%s\"/>", colour)
                   : "";
        remember(import, "plain", name, picture = draw_picture(import, name, shape, width, height));
    }
    return picture;
}

const Picture *frame_picture(Import *import, const char *colour, int thickness, int width,
                             int height)
{
    const char *name = text(import, "frame %s %d %dx%d", colour, thickness, width, height);
    const Picture *picture = recall(import, "plain", name);
    if (!picture) {
        const char *shape =
            text(import,
                 "<rect x=\"%g\" y=\"%g\" width=\"%d\" height=\"%d\" fill=\"none\" "
                 "stroke=\"%s\" stroke-width=\"%d\"/>",
                 thickness / 2.0, thickness / 2.0, width, height, colour, thickness);
        picture = draw_picture(import, name, shape, width + thickness, height + thickness);
        remember(import, "plain", name, picture);
    }
    return picture;
}

/* VASSAL stores the counters that it draws itself as pictures. Where one is lost, its design still
 * has its size and its words. */
static const char *read_design(Import *import, const char *name, int *width, int *height)
{
    if (!recall(import, "design", "")) {
        remember(import, "design", "", import->root);
        List designs = find_all(import, import->root, "GamePieceImage");
        EACH (xmlNode, design, designs)
            remember(import, "design", label_of(design), design);
    }
    const xmlNode *design = recall(import, "design", name);
    if (!design)
        return NULL;
    *width = within(number_of(attribute(design->parent, "width"), *width), 1, MAX_EXTENT);
    *height = within(number_of(attribute(design->parent, "height"), *height), 1, MAX_EXTENT);
    const char *words = NULL;
    List items = split(import, attribute(design, "props"), ',');
    EACH (char, item, items) {
        List fields = split(import, item, ';');
        if (is_among(field(fields, 0), "Text TextBox"))
            words = joined(import, words, " ", field(fields, 5));
    }
    return words;
}

static const Picture *stand_in(Import *import, const char *name, int width, int height)
{
    const char *words = either(read_design(import, name, &width, &height), name),
               *label = shortened(import, either(title_of(import, words), "?"), 40);
    Buffer shapes = {0};
    buffer_format(&shapes,
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#d9d4c7\" stroke=\"#77726a\" "
                  "stroke-width=\"2\"/>"
                  "<text x=\"50%%\" y=\"55%%\" text-anchor=\"middle\" font-family=\"sans-serif\" "
                  "font-size=\"%d\" fill=\"#55514a\">",
                  within(width * 3 / 2 / (int)strlen(label), 4, 60));
    buffer_add_xml(&shapes, label);
    buffer_add_string(&shapes, "</text>");
    Picture *picture = draw_picture(import, name, keep(import, &shapes), width, height);
    picture->is_missing = true;
    return picture;
}

static bool read_picture(Import *import, const char *name, Buffer *file)
{
    static const char *const endings[] = {"", ".gif", ".png", ".jpg", ".svg"};
    const char *path = *name == '/' ? name + 1 : text(import, "images/%s", name);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (read_file(import, text(import, "%s%s", path, endings[i]), file))
            return true;
    return false;
}

const char *convert_picture(Import *import, const char *name, Buffer *file, Links *links)
{
    const char *ending = ending_of(file);
    if (same(ending, ".svg"))
        return convert_svg(import, name, file, links) ? ending : NULL;
    Refusal refusal;
    VipsImage *image = picture_open_as_stored(buffer_bytes(file), &refusal);
    if (!image)
        return NULL;
    /* Java takes no notice of EXIF data, by which a browser would turn the picture. */
    bool is_kept = ending && vips_image_get_orientation(image) == 1;
    size_t most = links ? MAX_LINKED_FILE : MAX_PICTURE_FILE;
    Buffer saved = {0};
    if (!is_kept || file->size > most) {
        vips_autorot_remove_angle(image);
        ending = picture_save(image, !same(ending, ".jpg") && file->size <= most, &saved, &refusal);
    }
    g_object_unref(image);
    if (saved.size > 0) {
        buffer_free(file);
        *file = saved;
    }
    return ending;
}

static const Picture *copy_picture(Import *import, const char *name, Buffer *file)
{
    Refusal refusal;
    const char *ending = convert_picture(import, name, file, NULL);
    VipsImage *image = ending && file->size <= MAX_PICTURE_FILE
                           ? picture_open(buffer_bytes(file), &refusal)
                           : NULL;
    if (!image)
        return NULL;
    Picture *picture = NEW(import, Picture);
    *picture = (Picture){new_path(import, name, ending),
                         within(vips_image_get_width(image), 1, MAX_EXTENT),
                         within(vips_image_get_height(image), 1, MAX_EXTENT), false};
    add_file(import, picture->path, buffer_bytes(file));
    tally(import, "pictures", false);
    g_object_unref(image);
    return picture;
}

const Picture *picture_named(Import *import, const char *name, int width, int height)
{
    const Picture *picture = recall(import, "picture", name);
    if (picture || !name[strspn(name, " ")])
        return picture;
    Buffer file = {0};
    bool is_there = read_picture(import, name, &file);
    const char *icon = is_there ? NULL : built_in_icon(import, name, &width, &height);
    picture = is_there ? copy_picture(import, name, &file)
              : icon   ? draw_picture(import, name, icon, width, height)
                       : NULL;
    buffer_free(&file);
    if (!picture) {
        remark_on_file(import, name, APPROXIMATED,
                       is_there ? "A picture cannot be read, and has a stand-in"
                                : "A picture is missing, and has a stand-in");
        picture = stand_in(import, name, width, height);
    }
    remember(import, "picture", name, picture);
    return picture;
}

const Picture *picture_reversed(Import *import, const char *name, int width, int height)
{
    const Picture *picture = recall(import, "reversed picture", name);
    if (picture)
        return picture;
    Buffer file = {0}, saved = {0};
    Refusal refusal;
    VipsImage *turned = NULL,
              *image =
                  read_picture(import, name, &file) && convert_picture(import, name, &file, NULL)
                      ? picture_open(buffer_bytes(&file), &refusal)
                      : NULL,
              *whole = image ? vips_image_copy_memory(image) : NULL;
    if (whole && vips_rot180(whole, &turned, NULL) == 0 &&
        picture_save(turned, false, &saved, &refusal))
        picture = copy_picture(import, text(import, "reversed %s", name), &saved);
    g_clear_object(&turned);
    g_clear_object(&whole);
    g_clear_object(&image);
    buffer_free(&file);
    buffer_free(&saved);
    picture = picture ? picture : picture_named(import, name, width, height);
    remember(import, "reversed picture", name, picture);
    return picture;
}
