/* Small facts about strings. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Equal, and neither is NULL. */
bool same(const char *a, const char *b);
bool starts_with(const char *string, const char *start);
/* Ignores letter case, as file name endings do. */
bool ends_with(const char *string, const char *end);

/* Reads a whole string as a decimal integer of at most nine digits. */
bool parse_int(const char *string, int *value);

/* The length of the well-formed UTF-8 that starts `bytes`. A NUL ends it. */
size_t utf8_prefix(const char *bytes, size_t size);
/* Overwrites every byte that is not well-formed UTF-8 with '?'. */
void utf8_mend(char *string);

/* Whether it has at most that many characters, none of them a control character. */
bool is_one_line(const char *text, size_t most);

/* Finds the candidate that a misspelt word most likely meant. Start from {.word = ...}. */
typedef struct Guess {
    const char *word;
    const char *best; /* NULL while nothing is close */
    size_t distance;
} Guess;

enum {
    MOST_GUESSES = 100 /* for one report, since each compares many words */
};

void guess_consider(Guess *guess, const char *candidate);

/* Whether a file name ends like that of a picture that modules may use. */
bool is_picture_name(const char *name);

/* A number in decimal, several times faster than by snprintf. */
typedef struct Digits {
    char text[24];
} Digits;

Digits digits_of(long long number);

/* In a spreadsheet's cell, a line break is often typed as a backslash and an n. Returns `text`. */
char *unescape_breaks(char *text, char replacement);
