#include "engine/base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_GUESSED_LENGTH = 80
};

bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool ends_with(const char *string, const char *end)
{
    size_t length = strlen(string), tail = strlen(end);
    return length >= tail && strcasecmp(string + length - tail, end) == 0;
}

bool parse_int(const char *string, int *value)
{
    const char *digits = string + (*string == '-' || *string == '+');
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > 9 || digits[length])
        return false;
    *value = (int)strtol(string, NULL, 10);
    return true;
}

/* The length of the character at `c`, or 0 if it is malformed. */
static size_t utf8_character(const unsigned char *c, size_t left)
{
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*c < 0x80)
        return *c ? 1 : 0;
    size_t length = *c >= 0xF8 ? 0 : *c >= 0xF0 ? 4 : *c >= 0xE0 ? 3 : *c >= 0xC0 ? 2 : 0;
    if (length == 0 || length > left)
        return 0;
    unsigned code = *c & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (c[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

size_t utf8_prefix(const char *bytes, size_t size)
{
    size_t at = 0;
    while (at < size) {
        size_t length = utf8_character((const unsigned char *)bytes + at, size - at);
        if (length == 0)
            break;
        at += length;
    }
    return at;
}

void utf8_mend(char *string)
{
    size_t size = strlen(string);
    for (size_t at = utf8_prefix(string, size); at < size;
         at += utf8_prefix(string + at, size - at))
        string[at] = '?';
}

static size_t edit_distance(const char *a, const char *b)
{
    size_t row[MAX_GUESSED_LENGTH + 1] = {0};
    size_t length = strlen(b);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 1; a[i - 1]; i++) {
        size_t diagonal = row[0];
        row[0] = i;
        for (size_t j = 1; j <= length; j++) {
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            size_t gap = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            size_t swap = diagonal + differ;
            diagonal = row[j];
            row[j] = gap < swap ? gap : swap;
        }
    }
    return row[length];
}

void guess_consider(Guess *guess, const char *candidate)
{
    size_t length = strlen(guess->word);
    if (length > MAX_GUESSED_LENGTH || strlen(candidate) > MAX_GUESSED_LENGTH)
        return;
    size_t distance = edit_distance(guess->word, candidate);
    size_t tolerated = length < 4 ? 1 : length < 12 ? 2 : 3;
    if (distance <= tolerated && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

bool is_picture_name(const char *name)
{
    static const char *const endings[] = {".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", NULL};
    const char *const *ending = endings;
    while (*ending && !ends_with(name, *ending))
        ending++;
    return *ending;
}

Digits digits_of(long long number)
{
    Digits digits = {"-"};
    unsigned long long size = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
    int length = (number < 0) + 1;
    for (unsigned long long rest = size / 10; rest > 0; rest /= 10)
        length++;
    do
        digits.text[--length] = (char)('0' + size % 10);
    while (size /= 10);
    return digits;
}

bool is_one_line(const char *text, size_t most)
{
    size_t characters = 0;
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == 0x7F)
            return false;
        characters += (*text & 0xC0) != 0x80;
    }
    return characters <= most;
}

char *unescape_breaks(char *text, char replacement)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (starts_with(from, "\\r\\n"))
            from += 2;
        bool is_break = starts_with(from, "\\n");
        from += is_break;
        *to++ = (char)(is_break ? replacement : *from);
    }
    *to = '\0';
    return text;
}
