#include "modtool/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"

/* Drawing a stand-in takes a while, so only what may be one is compared with it. */
enum {
    STAND_IN_WIDTH = 252,
    STAND_IN_MOST_BYTES = 16 << 10,
};

static void keep_quiet(const char *domain, GLogLevelFlags level, const char *message, void *context)
{
    (void)domain, (void)level, (void)message, (void)context;
}

static void start_vips(void)
{
    static bool has_started;
    if (has_started)
        return;
    has_started = true;
    g_log_set_handler("VIPS", G_LOG_LEVEL_MASK, keep_quiet, NULL);
    if (VIPS_INIT("modtool"))
        abort();
    vips_cache_set_max(0); /* It would go on reading memory that its caller has freed. */
}

bool picture_step(int result, Refusal *refusal)
{
    if (result == 0)
        return true;
    refusal_write(refusal, "the picture is damaged (%.*s)", (int)strcspn(vips_error_buffer(), "\n"),
                  vips_error_buffer());
    vips_error_clear();
    return false;
}

/* Modules come from strangers, so libvips is not left to try its many other readers. */
static const char *reader_for(Bytes content)
{
    static const struct {
        const char *start, *reader;
    } formats[] = {{"\x89PNG", "pngload_buffer"}, {"\xFF\xD8\xFF", "jpegload_buffer"},
                   {"GIF8", "gifload_buffer"},    {"RIFF", "webpload_buffer"},
                   {"II*", "tiffload_buffer"},    {"MM", "tiffload_buffer"}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (content.size > 8 && starts_with(content.bytes, formats[i].start))
            return formats[i].reader;
    return memmem(content.bytes, content.size, "<svg", 4) ? "svgload_buffer" : NULL;
}

static VipsImage *unless_too_large(VipsImage *picture, Refusal *refusal)
{
    if ((double)vips_image_get_width(picture) * vips_image_get_height(picture) > MAX_PIXELS) {
        refusal_write(refusal, "it has more than %d million pixels", MAX_PIXELS / 1000000);
        g_clear_object(&picture);
    }
    return picture;
}

static VipsImage *open_with_vips(Bytes content, Refusal *refusal)
{
    start_vips();
    const char *reader = reader_for(content);
    if (!reader) {
        refusal_write(refusal, "it is no PNG, JPEG, GIF, WebP, TIFF or SVG picture");
        return NULL;
    }
    VipsBlob *blob = vips_blob_new(NULL, content.bytes, content.size);
    VipsImage *stored = NULL;
    bool is_read = picture_step(vips_call(reader, blob, &stored, NULL), refusal);
    vips_area_unref(VIPS_AREA(blob));
    if (!is_read)
        return NULL;
    return unless_too_large(stored, refusal);
}

VipsImage *picture_open_page(Bytes content, int page, double dpi, Refusal *refusal)
{
    start_vips();
    VipsImage *picture = NULL;
    if (!vips_pdfload_buffer((void *)content.bytes, content.size, &picture, "page", page - 1, "dpi",
                             dpi, NULL))
        return unless_too_large(picture, refusal);
    vips_error_clear();
    refusal_write(refusal, "the PDF is damaged, has a password, or has no page %d", page);
    return NULL;
}

VipsImage *picture_open(Bytes content, Refusal *refusal)
{
    VipsImage *stored = open_with_vips(content, refusal), *upright = NULL;
    if (stored)
        picture_step(vips_autorot(stored, &upright, NULL), refusal);
    g_clear_object(&stored);
    return upright;
}

static void limit_bitmap(GdkPixbufLoader *loader, int width, int height, void *context)
{
    (void)context;
    if ((double)width * height > MAX_BITMAP_PIXELS)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* The loader leaves rows that the file lacks as it finds them in memory. */
static void clear_bitmap(GdkPixbufLoader *loader, void *context)
{
    (void)context;
    gdk_pixbuf_fill(gdk_pixbuf_loader_get_pixbuf(loader), 0);
}

static bool is_whole_bitmap(Bytes content)
{
    guint32 declared;
    memcpy(&declared, content.bytes + 2, sizeof declared);
    return GUINT32_FROM_LE(declared) <= content.size;
}

static VipsImage *image_of_pixbuf(const GdkPixbuf *pixels)
{
    int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels),
        bands = gdk_pixbuf_get_n_channels(pixels);
    Buffer rows = {0};
    for (ptrdiff_t y = 0; y < height; y++)
        buffer_add(&rows, gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels),
                   (size_t)width * (size_t)bands);
    VipsImage *plain = vips_image_new_from_memory_copy(rows.bytes, rows.size, width, height, bands,
                                                       VIPS_FORMAT_UCHAR),
              *coloured = NULL;
    if (plain && vips_copy(plain, &coloured, "interpretation", VIPS_INTERPRETATION_sRGB, NULL))
        vips_error_clear();
    g_clear_object(&plain);
    buffer_free(&rows);
    return coloured;
}

/* libvips reads a BMP only through ImageMagick. */
static VipsImage *open_bitmap(Bytes content, Refusal *refusal)
{
    start_vips();
    VipsImage *picture = NULL;
    GdkPixbufLoader *loader =
        is_whole_bitmap(content) ? gdk_pixbuf_loader_new_with_type("bmp", NULL) : NULL;
    if (loader) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_bitmap), NULL);
        g_signal_connect(loader, "area-prepared", G_CALLBACK(clear_bitmap), NULL);
        if (gdk_pixbuf_loader_write(loader, (const guchar *)content.bytes, content.size, NULL) &&
            gdk_pixbuf_loader_close(loader, NULL) && gdk_pixbuf_loader_get_pixbuf(loader))
            picture = image_of_pixbuf(gdk_pixbuf_loader_get_pixbuf(loader));
        g_object_unref(loader);
    }
    if (!picture)
        refusal_write(refusal, "the BMP picture is damaged or too large");
    return picture;
}

VipsImage *picture_open_as_stored(Bytes content, Refusal *refusal)
{
    bool is_bitmap = content.size > 8 && starts_with(content.bytes, "BM");
    return (is_bitmap ? open_bitmap : open_with_vips)(content, refusal);
}

const char *picture_save(VipsImage *picture, bool is_exact, Buffer *file, Refusal *refusal)
{
    bool is_png = is_exact || vips_image_hasalpha(picture);
    void *bytes;
    size_t size;
    if (!picture_step(
            is_png ? vips_pngsave_buffer(picture, &bytes, &size, "strip", true, NULL)
                   : vips_jpegsave_buffer(picture, &bytes, &size, "Q", 90, "strip", true, NULL),
            refusal))
        return NULL;
    buffer_add(file, bytes, size);
    g_free(bytes);
    return is_png ? ".png" : ".jpg";
}

bool pictures_are_alike(VipsImage *one, VipsImage *other)
{
    enum {
        SIDE = 48,
        MOST_DIFFERENCE = 40, /* of 255, at any point of the two when they are that small */
    };
    VipsObject *scope = VIPS_OBJECT(vips_image_new());
    VipsImage **step = (VipsImage **)vips_object_local_array(scope, 5);
    double most = 255;
    if (vips_thumbnail_image(one, &step[0], SIDE, "size", VIPS_SIZE_FORCE, NULL) ||
        vips_thumbnail_image(other, &step[1], SIDE, "size", VIPS_SIZE_FORCE, NULL) ||
        vips_subtract(step[0], step[1], &step[2], NULL) || vips_abs(step[2], &step[3], NULL) ||
        vips_crop(step[3], &step[4], 3, 3, SIDE - 6, SIDE - 6, NULL) ||
        vips_max(step[4], &most, NULL))
        vips_error_clear();
    g_object_unref(scope);
    return most <= MOST_DIFFERENCE;
}

void picture_add_stand_in(Buffer *file)
{
    static const char drawing[] = STAND_IN_SVG;
    VipsImage *picture = picture_open((Bytes){drawing, sizeof drawing - 1}, &(Refusal){0});
    if (picture)
        picture_save(picture, true, file, &(Refusal){0});
    g_clear_object(&picture);
}

bool picture_is_stand_in(Bytes content, int width)
{
    Buffer own = {0};
    if (width == 0)
        buffer_add_string(&own, STAND_IN_SVG);
    else if (width == STAND_IN_WIDTH && content.size < STAND_IN_MOST_BYTES)
        picture_add_stand_in(&own);
    bool is_same =
        own.size == content.size && memcmp(buffer_string(&own), content.bytes, content.size) == 0;
    buffer_free(&own);
    return is_same;
}
