#include "engine/action/rehearsal.h"
#include "engine/selftest/option_trials.h"
#include "modtool/check/checks.h"
#include "modtool/modtool.h"

int run_check(const Call *call)
{
    Report report = {0};
    Module *module = module_open_unhashed(call->subject, &report);
    bool is_narrowed = call->game || json_object_size(call->options);
    if (module && is_narrowed)
        rehearse_game(module, call->game, call->options, &report);
    else if (module)
        rehearse_games(module, &report);
    bool can_begin = report.errors == 0;
    if (module) {
        buffer_add_string(&report.text, module->doubts.warnings ? module->doubts.text.bytes : "");
        report.warnings += module->doubts.warnings;
        check_files(module, call->subject, &report);
        check_dummies(module, &report);
        check_secrets(module, &report);
        check_translations(module, call->subject, &report);
    }
    for (int i = 0; can_begin && !is_narrowed && i < module->game_count; i++)
        try_all_options(module, &module->games[i], show_progress, &report);
    module_free(module);
    bool is_too_lax = call->given['x'] && report.warnings > 0;
    int status = finish_report(&report);
    return is_too_lax ? EXIT_BAD_INPUT : status;
}
