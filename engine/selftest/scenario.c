#include "engine/selftest/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/selftest/statements.h"

typedef struct Trial {
    const Module *module;
    const char *title, *game;
    json_t *options;
    int seed, expectations;
    TestTable *test; /* from the first statement on */
    bool has_failed;
} Trial;

/* Splits a line in place. Quotes keep words together, and # begins a comment. */
static Words split(char *line, char **items)
{
    Words words = {items, 0};
    while (*(line += strspn(line, " \t")) && *line != '#' && words.count < MAX_WORDS) {
        char *out = items[words.count++] = line;
        for (bool quoted = false; *line && (quoted || !strchr(" \t", *line)); line++)
            if (*line == '"')
                quoted = !quoted;
            else
                *out++ = *line;
        line += *line != '\0';
        *out = '\0';
    }
    return words;
}

static bool open_table(Trial *trial, Refusal *failure)
{
    Secret secret = secret_of_seed(trial->seed);
    Table *table = table_new(trial->module, trial->game, trial->options, &secret, failure);
    if (!table)
        return false;
    trial->test = test_table_new(table);
    for (Seat seat = 0; seat < table_seat_count(table); seat++)
        if (table_has_seat(table, seat) && !take_seat(trial->test, seat))
            return refuse(failure, "the game cannot begin: %s", trial->test->refusal.reason);
    return true;
}

static bool set_options(Trial *trial, Words words, Refusal *failure)
{
    for (int i = 1; i < words.count; i++) {
        char *value = words.items[i], *key = strsep(&value, "=");
        if (!value)
            return refuse(failure, "an option is set as KEY=VALUE, not as \"%s\"", key);
        json_object_set_new(trial->options, key, json_string(value));
    }
    return true;
}

static bool follow(Trial *trial, Words words, Refusal *failure)
{
    const char *first = words.items[0], *second = words.count > 1 ? words.items[1] : "";
    if (!same(first, "game") && !same(first, "set") && !same(first, "seed")) {
        trial->expectations += same(first, "expect") || same(first, "refused");
        return (trial->test || open_table(trial, failure)) &&
               perform_statement(trial->test, words, failure);
    }
    if (trial->test)
        return refuse(failure, "\"%s\" comes before anything is done at the table", first);
    if (same(first, "game"))
        trial->game = second;
    return same(first, "set") ? set_options(trial, words, failure)
                              : !same(first, "seed") || parse_int(second, &trial->seed) ||
                                    refuse(failure, "a seed is a whole number");
}

static void finish(Trial *trial, const char *file, long line, ScenarioResult *result, void *context,
                   Report *report)
{
    if (trial->title && !trial->has_failed && trial->expectations == 0) {
        report_error(report, file, line,
                     "this scenario expects nothing; add a line with \"expect\"");
        trial->has_failed = true;
    }
    if (trial->title)
        result(context, !trial->has_failed, trial->title);
    if (trial->test)
        test_table_free(trial->test);
    json_decref(trial->options);
}

void run_scenarios(const Module *module, const char *file, Bytes content, ScenarioResult *result,
                   void *context, Report *report)
{
    Buffer text = {0};
    if (!decode_text(content, &text))
        report_error(report, file, 1, "this is not a text file; save it as UTF-8");
    Trial trial = {0};
    long number = 0, began = 0;
    for (char *rest = text.bytes, *line; (line = rest);) {
        rest += strcspn(rest, "\r\n");
        char *end = rest;
        rest = !*rest ? NULL : rest + 1 + starts_with(rest, "\r\n");
        *end = '\0';
        number++;
        line += strspn(line, " \t");
        if (starts_with(line, "scenario ")) {
            finish(&trial, file, began, result, context, report);
            trial = (Trial){module, line + strlen("scenario "), .options = json_object()};
            began = number;
            continue;
        }
        Refusal failure = {.reason = "begin with a line such as \"scenario The first turn\""};
        char *items[MAX_WORDS];
        Words words = split(line, items);
        if (words.count > 0 && !trial.has_failed &&
            !(trial.title && follow(&trial, words, &failure))) {
            report_error(report, file, number, "%s", failure.reason);
            trial.has_failed = true;
        }
    }
    finish(&trial, file, began, result, context, report);
    buffer_free(&text);
}
