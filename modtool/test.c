#include <stdio.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "engine/read/source.h"
#include "engine/selftest/playout.h"
#include "engine/selftest/scenario.h"
#include "engine/selftest/twins.h"
#include "modtool/modtool.h"

enum {
    USUAL_RUNS = 6
};

typedef struct Score {
    int passed, failed;
} Score;

static void note_result(void *context, bool passed, const char *title)
{
    Score *score = context;
    ++*(passed ? &score->passed : &score->failed);
    printf("%s%s\n", passed ? "ok    " : "FAIL  ", title);
    (void)fflush(stdout);
}

static void note_game_result(Score *score, bool passed, const Game *game, const char *test)
{
    Buffer title = {0};
    buffer_format(&title, "%s: %s", game->id, test);
    note_result(score, passed, title.bytes);
    buffer_free(&title);
}

static void run_scenario_files(const Module *module, const char *path, Score *score, Report *report)
{
    Source *source = source_open(path, report);
    for (int i = 0; source && i < source_count(source); i++) {
        if (!ends_with(source_path(source, i), ".scenario"))
            continue;
        Buffer name = {0}, content = {0};
        Refusal refusal;
        buffer_format(&name, "%s/%s", source_name(source), source_path(source, i));
        if (source_read(source, i, &content, &refusal))
            run_scenarios(module, name.bytes, buffer_bytes(&content), note_result, score, report);
        else
            report_error(report, name.bytes, 0, "it cannot be read: %s", refusal.reason);
        buffer_free(&name);
        buffer_free(&content);
    }
    if (source)
        source_free(source);
}

static void test_game(const Table *model, int runs, Score *score, Report *report)
{
    const Game *game = table_plan(model);
    Refusal fault;
    int seed = 1;
    for (; seed <= runs && play_out(model, seed, &fault); seed++)
        show_progress("Playing at random", seed, runs);
    show_progress("", runs, runs);
    note_game_result(score, seed > runs, game, "random play");
    if (seed <= runs) {
        report_error(report, game->document, game->line, "in random play of \"%s\", %s", game->id,
                     fault.reason);
        return;
    }
    Verdict verdict = {0};
    for (seed = 1; seed <= runs; seed++) {
        compare_twins(model, seed, &verdict);
        show_progress("Looking for leaks", seed, runs);
    }
    note_game_result(score, verdict.leaks == 0, game, "secrecy");
    if (verdict.leaks) {
        report_error(report, game->document, game->line, "\"%s\" tells something of a hidden piece",
                     game->id);
        report_advice(report,
                      "two tables that differ only in hidden pieces sent different bytes, in %s",
                      verdict.first_leak.bytes);
    }
    verdict_free(&verdict);
}

int run_test(const Call *call)
{
    Module *module = open_subject(call);
    if (!module)
        return EXIT_BAD_INPUT;
    Report report = {0};
    Score score = {0};
    run_scenario_files(module, call->subject, &score, &report);
    bool is_narrowed = call->game || json_object_size(call->options);
    int games = call->given['O'] ? 0 : is_narrowed ? 1 : module->game_count;
    for (int i = 0; i < games; i++) {
        Refusal refusal;
        Table *model = table_new(module, is_narrowed ? call->game : module->games[i].id,
                                 call->options, &(Secret){{0}}, &refusal);
        if (model)
            test_game(model, call->runs ? call->runs : USUAL_RUNS, &score, &report);
        else
            report_error(&report, call->subject, 0, "%s", refusal.reason);
        table_free(model);
    }
    module_free(module);
    int status = finish_report(&report);
    printf("%d passed, %d failed\n", score.passed, score.failed);
    return status;
}
