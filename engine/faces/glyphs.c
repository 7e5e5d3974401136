/* ICU says where letters and lines may end. The reader's fonts are unknown, so widths are those
 * that Arial, Helvetica and Liberation Sans share, and generous guesses beyond ASCII. */
#include "engine/faces/glyphs.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "engine/base/memory.h"
#include "engine/faces/face.h"

enum {
    SOFT_HYPHEN = 0xAD,
    EMOJI_SELECTOR = 0xFE0F
};

static const double NARROW = 0.7, WIDE = 1.05, EMOJI = 1.25;

/* In thousandths of the size, from the space to the tilde. */
static const short widths[] = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584,
};

static double width_of_character(UChar32 character)
{
    if (character < 0x80)
        return widths[character < ' ' || character == 0x7F ? 0 : character - ' '] / 1000.0;
    if (U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK))
        return 0;
    UBlockCode block = ublock_getCode(character);
    return block < UBLOCK_TAMIL || block == UBLOCK_THAI || block == UBLOCK_LAO ||
                   block == UBLOCK_LATIN_EXTENDED_ADDITIONAL || block == UBLOCK_GREEK_EXTENDED
               ? NARROW
               : WIDE;
}

static UChar32 next_character(const char *text, int32_t *at)
{
    UChar32 character;
    U8_NEXT_OR_FFFD(text, *at, -1, character);
    return character;
}

static double width_of_letter(const char *text, int32_t at, int32_t end)
{
    double width = 0;
    while (at < end) {
        UChar32 character = next_character(text, &at);
        if (character == EMOJI_SELECTOR || u_hasBinaryProperty(character, UCHAR_EMOJI_PRESENTATION))
            return EMOJI;
        width += width_of_character(character);
    }
    return width;
}

static const File *icon_at(const char *text, const Inset *icons, int32_t *length)
{
    size_t name = *text == '[' ? strcspn(text + 1, "[]\n") : 0;
    *length = (int32_t)name + 2;
    return name > 0 && text[name + 1] == ']' ? inset_named(icons, text + 1, name) : NULL;
}

/* The first letter that has a direction gives it to the paragraph. */
static bool runs_leftward(const Glyph *glyph)
{
    for (; *glyph->text && *glyph->text != '\n'; glyph++) {
        UCharDirection way = u_charDirection(next_character(glyph->text, &(int32_t){0}));
        if (way == U_LEFT_TO_RIGHT || way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC)
            return way != U_LEFT_TO_RIGHT;
    }
    return false;
}

static UBreakIterator *breaks_in(UText *text, UBreakIteratorType type)
{
    UErrorCode error = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(type, "", NULL, 0, &error);
    if (U_SUCCESS(error))
        ubrk_setUText(breaks, text, &error);
    if (U_FAILURE(error))
        abort(); /* Its rules are built in, so only memory can be lacking. */
    return breaks;
}

Glyph *glyphs_of(const char *text, const Inset *icons)
{
    UText unicode = UTEXT_INITIALIZER;
    utext_openUTF8(&unicode, text, -1, &(UErrorCode){U_ZERO_ERROR});
    UBreakIterator *letters = breaks_in(&unicode, UBRK_CHARACTER),
                   *lines = breaks_in(&unicode, UBRK_LINE);
    Glyph *glyphs = allocate(strlen(text) + 1, sizeof *glyphs), *glyph = glyphs;
    int32_t at = 0;
    for (bool follows_soft_hyphen = false; text[at]; glyph++) {
        int32_t length;
        glyph->text = text + at;
        glyph->icon = icon_at(glyph->text, icons, &length);
        /* No hyphen would be drawn there. */
        glyph->may_begin_line = ubrk_isBoundary(lines, at) && !follows_soft_hyphen;
        follows_soft_hyphen = next_character(glyph->text, &(int32_t){0}) == SOFT_HYPHEN;
        int32_t end = glyph->icon        ? at + length
                      : text[at] == '\r' ? at + 1
                                         : ubrk_following(letters, at);
        glyph->width = glyph->icon ? ICON_WIDTH : width_of_letter(text, at, end);
        at = end;
    }
    glyph->text = text + at;
    for (glyph = glyphs; *glyph->text; glyph++)
        glyph->runs_leftward = glyph == glyphs || *glyph[-1].text == '\n' ? runs_leftward(glyph)
                                                                          : glyph[-1].runs_leftward;
    ubrk_close(lines);
    ubrk_close(letters);
    utext_close(&unicode);
    return glyphs;
}
