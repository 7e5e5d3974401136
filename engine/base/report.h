/* How the engine says no: a Report lists the faults of a file, a Refusal answers one request. */
#pragma once

#include <stdbool.h>

#include "engine/base/buffer.h"
#include "engine/base/refusals.h"

/* Start from {0}. `text` holds lines of the form "file:line: error: what is wrong". */
typedef struct Report {
    Buffer text;
    int errors, warnings;
} Report;

/* A `line` of 0 blames the whole file. */
void report_error(Report *report, const char *file, long line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void report_verror(Report *report, const char *file, long line, const char *format,
                   va_list arguments) __attribute__((format(printf, 4, 0)));
/* For what works, but is probably not meant. */
void report_warning(Report *report, const char *file, long line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Adds advice under the last error. */
void report_advice(Report *report, const char *format, ...) __attribute__((format(printf, 2, 3)));
void report_free(Report *report);

/* A sentence for the person who asked. Always valid UTF-8. */
typedef struct Refusal {
    char reason[320];
    const char *code;    /* one of refusals.h, or NULL */
    char arguments[400]; /* each is "s" and a text, or "d" and a number, and ends with a NUL */
} Refusal;

void refusal_write(Refusal *refusal, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same with a code: refusal_set(refusal, WHY_ZONE_EMPTY, title). */
void refusal_set(Refusal *refusal, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void refusal_vset(Refusal *refusal, const char *code, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* Writes the reason and is false, so that a check can end in `return refuse(...)`. */
#define refuse(refusal, ...) (refusal_write(refusal, __VA_ARGS__), false)
#define refuse_as(refusal, ...) (refusal_set(refusal, __VA_ARGS__), false)
