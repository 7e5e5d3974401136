/* Tells the operator, on standard error and from any thread. Keys, invitations and anything else a
 * client sent stay out of it. */
#pragma once

typedef enum LogFormat {
    LOG_AS_TEXT,
    LOG_AS_JSON,
    LOG_AS_LOGFMT,
} LogFormat;

/* For before there are threads. Except in text, each entry is one line, with its time and level. */
void log_choose(LogFormat format);

void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A warning: something is wrong, and the server goes on. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Routine, which plain text leaves out. Names and values follow in turn, up to a NULL. */
void log_event(const char *message, ...) __attribute__((sentinel));
