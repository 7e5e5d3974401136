#include "server/base/log.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "engine/base/buffer.h"
#include "engine/base/out_of_memory.h"
#include "engine/base/words.h"

static LogFormat chosen;

typedef struct Timestamp {
    char text[48];
} Timestamp;

static Timestamp timestamp(void)
{
    struct timespec now;
    struct tm parts;
    Timestamp stamp;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(stamp.text, sizeof stamp.text, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    (void)snprintf(stamp.text + length, sizeof stamp.text - length, ".%03ldZ",
                   now.tv_nsec / 1000000);
    return stamp;
}

static void tell_out_of_memory(void)
{
    static const char message[] =
        "out of memory, so the server ends; all that it has acknowledged is stored";
    char line[256];
    if (chosen == LOG_AS_TEXT)
        (void)snprintf(line, sizeof line, "fogtable: %s\n", message);
    else
        (void)snprintf(line, sizeof line,
                       chosen == LOG_AS_JSON
                           ? "{\"time\":\"%s\",\"level\":\"error\",\"msg\":\"%s\"}\n"
                           : "time=%s level=error msg=\"%s\"\n",
                       timestamp().text, message);
    (void)fputs(line, stderr);
}

void log_choose(LogFormat format)
{
    chosen = format;
    out_of_memory_tell_by(tell_out_of_memory);
}

/* JSON's escapes, which are logfmt's too. U+0085, U+2028 and U+2029 end a line for some readers. */
static void add_quoted(Buffer *line, const char *text)
{
    buffer_add_string(line, "\"");
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\') {
            buffer_format(line, "\\%c", *c);
        } else if (*c == '\n') {
            buffer_add_string(line, "\\n");
        } else if ((unsigned char)*c < ' ' || *c == '\x7f') {
            buffer_format(line, "\\u%04x", *c);
        } else if (starts_with(c, "\xc2\x85")) {
            buffer_add_string(line, "\\u0085");
            c++;
        } else if (starts_with(c, "\u2028") || starts_with(c, "\u2029")) {
            buffer_add_string(line, starts_with(c, "\u2028") ? "\\u2028" : "\\u2029");
            c += 2;
        } else {
            buffer_add(line, c, 1);
        }
    }
    buffer_add_string(line, "\"");
}

static void add_field(Buffer *line, const char *name, const char *value)
{
    static const char bare[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.:/*";
    if (chosen == LOG_AS_JSON)
        buffer_format(line, "%s\"%s\":", line->size ? "," : "{", name);
    else
        buffer_format(line, "%s%s=", line->size ? " " : "", name);
    if (chosen == LOG_AS_LOGFMT && *value && !value[strspn(value, bare)])
        buffer_add_string(line, value);
    else
        add_quoted(line, value);
}

static void begin_entry(Buffer *line, const char *level, const char *message)
{
    add_field(line, "time", timestamp().text);
    add_field(line, "level", level);
    add_field(line, "msg", message);
}

static void end_entry(Buffer *line)
{
    buffer_add_string(line, chosen == LOG_AS_JSON ? "}\n" : "\n");
    utf8_mend(line->bytes);
    (void)fputs(line->bytes, stderr);
    buffer_free(line);
}

__attribute__((format(printf, 2, 0))) static void tell(const char *level, const char *format,
                                                       va_list arguments)
{
    Buffer message = {0}, line = {0};
    buffer_vformat(&message, format, arguments);
    while (message.size && message.bytes[message.size - 1] == '\n')
        buffer_truncate(&message, message.size - 1);
    if (chosen == LOG_AS_TEXT) {
        (void)fprintf(stderr, "fogtable: %s\n", buffer_string(&message));
    } else {
        begin_entry(&line, level, buffer_string(&message));
        end_entry(&line);
    }
    buffer_free(&message);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell("error", format, arguments);
    va_end(arguments);
}

void log_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell("warn", format, arguments);
    va_end(arguments);
}

void log_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell("info", format, arguments);
    va_end(arguments);
}

void log_event(const char *message, ...)
{
    if (chosen == LOG_AS_TEXT)
        return;
    Buffer line = {0};
    begin_entry(&line, "info", message);
    va_list fields;
    va_start(fields, message);
    for (const char *name; (name = va_arg(fields, const char *));)
        add_field(&line, name, va_arg(fields, const char *));
    va_end(fields);
    end_entry(&line);
}
