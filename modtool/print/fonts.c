/* The font of the sheets' own words, and the letters that no font of this machine has. */
#include "engine/base/words.h"
#include "modtool/print/printout.h"

enum {
    MAX_NAMED = 8
};

PangoLayout *layout_at(cairo_t *pen, double size)
{
    PangoLayout *layout = pango_cairo_create_layout(pen);
    PangoFontDescription *font =
        pango_font_description_from_string("Liberation Sans,Arial,sans-serif");
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), false);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    return layout;
}

void note_letters(const Printout *printout, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (*text & 0x80)
            g_hash_table_add(printout->letters, GUINT_TO_POINTER(g_utf8_get_char(text)));
}

static int by_code(const void *a, const void *b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

void warn_of_missing_fonts(Printout *printout)
{
    PangoLayout *layout = layout_at(printout->pen, 10);
    GList *letters = g_list_sort(g_hash_table_get_keys(printout->letters), by_code);
    Buffer missing = {0};
    int count = 0;
    for (const GList *each = letters; each && count <= MAX_NAMED; each = each->next) {
        char letter[6];
        int length = g_unichar_to_utf8(GPOINTER_TO_UINT(each->data), letter);
        pango_layout_set_text(layout, letter, length);
        if (pango_layout_get_unknown_glyphs_count(layout) == 0)
            continue;
        if (count++ < MAX_NAMED)
            buffer_format(&missing, " %.*s", length, letter);
        else
            buffer_add_string(&missing, " and more");
    }
    if (count > 0)
        report_warning(printout->report, table_module(printout->table)->document, 0,
                       "no font here has these letters, so they print as boxes:%s. Install one "
                       "that does, such as fonts-noto-core",
                       missing.bytes);
    buffer_free(&missing);
    g_list_free(letters);
    g_object_unref(layout);
}
