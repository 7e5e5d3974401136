#include "engine/base/report.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"

enum {
    MAX_LISTED_ERRORS = 200
};

static void add_line(Report *report, const char *kind, int number, const char *file, long line,
                     const char *format, va_list arguments) __attribute__((format(printf, 6, 0)));

static void add_line(Report *report, const char *kind, int number, const char *file, long line,
                     const char *format, va_list arguments)
{
    if (number == MAX_LISTED_ERRORS + 1)
        buffer_format(&report->text, "%s: %s: there are more %ss; mend these first\n", file, kind,
                      kind);
    if (number > MAX_LISTED_ERRORS)
        return;
    if (line > 0)
        buffer_format(&report->text, "%s:%ld: %s: ", file, line, kind);
    else
        buffer_format(&report->text, "%s: %s: ", file, kind);
    buffer_vformat(&report->text, format, arguments);
    buffer_add_string(&report->text, "\n");
}

void report_verror(Report *report, const char *file, long line, const char *format,
                   va_list arguments)
{
    add_line(report, "error", ++report->errors, file, line, format, arguments);
}

void report_warning(Report *report, const char *file, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(report, "warning", ++report->warnings, file, line, format, arguments);
    va_end(arguments);
}

void report_error(Report *report, const char *file, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_verror(report, file, line, format, arguments);
    va_end(arguments);
}

void report_advice(Report *report, const char *format, ...)
{
    if (report->errors > MAX_LISTED_ERRORS || report->warnings > MAX_LISTED_ERRORS)
        return;
    buffer_add_string(&report->text, "  ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&report->text, format, arguments);
    va_end(arguments);
    buffer_add_string(&report->text, "\n");
}

void report_free(Report *report)
{
    buffer_free(&report->text);
    report->errors = report->warnings = 0;
}

void refusal_write(Refusal *refusal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(refusal->reason, sizeof refusal->reason, format, arguments);
    va_end(arguments);
    utf8_mend(refusal->reason);
    refusal->code = NULL;
}

/* The sentences have only %s, %.Ns, %d and %ld. The list ends with an empty item. */
static void keep_arguments(Refusal *refusal, const char *format, va_list arguments)
{
    char *next = refusal->arguments, *last = next + sizeof refusal->arguments - 1;
    for (char *spec; last - next > 2 && (spec = strchr(format, '%')); format = spec + 1) {
        size_t room = (size_t)(last - next);
        int most = spec[1] == '.' ? (int)strtol(spec + 2, &spec, 10) : (spec++, INT_MAX);
        if (*spec == 's')
            (void)snprintf(next, room, "s%.*s", most, va_arg(arguments, const char *));
        else
            (void)snprintf(next, room, "d%ld",
                           *spec == 'l' ? va_arg(arguments, long) : va_arg(arguments, int));
        utf8_mend(next);
        next += strlen(next) + 1;
    }
    *next = '\0';
}

void refusal_vset(Refusal *refusal, const char *code, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    keep_arguments(refusal, format, again);
    va_end(again);
    (void)vsnprintf(refusal->reason, sizeof refusal->reason, format, arguments);
    utf8_mend(refusal->reason);
    refusal->code = code;
}

void refusal_set(Refusal *refusal, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    refusal_vset(refusal, code, format, arguments);
    va_end(arguments);
}
