#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/table/table.h"
#include "modtool/likeness.h"
#include "modtool/modtool.h"

void differ(Comparison *comparison, Likeness likeness, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(comparison->reasons, json_vsprintf(format, arguments));
    va_end(arguments);
    if (likeness > comparison->verdict)
        comparison->verdict = likeness;
}

/* Opens MODULE[:GAME][:KEY=VALUE,...]. The caller frees the table and the module, or NULL. */
static Table *open_side(const Call *call, const char *name, Module **module)
{
    char *path = copy_string(name), *colon;
    const char *game = call->game;
    json_t *options = json_copy(call->options);
    bool sound = true;
    while (sound && access(path, F_OK) != 0 && (colon = strrchr(path, ':'))) {
        *colon = '\0';
        if (strchr(colon + 1, '='))
            sound = add_settings(options, colon + 1);
        else if (colon[1])
            game = colon + 1;
    }
    *module = sound ? open_subject(&(Call){.subject = path}) : NULL;
    Refusal refusal;
    Table *table = *module ? table_new(*module, game, options, &(Secret){{0}}, &refusal) : NULL;
    if (*module && !table)
        complain(path, refusal.reason);
    json_decref(options);
    free(path);
    return table;
}

static void print_verdicts(json_t *verdicts)
{
    const char *subject;
    json_t *verdict, *reason;
    json_object_foreach (verdicts, subject, verdict) {
        printf("%s: %s\n", subject, text_in(verdict, "verdict"));
        size_t i;
        json_array_foreach (json_object_get(verdict, "reasons"), i, reason)
            printf("  %s\n", json_string_value(reason));
    }
}

static void report_likeness(const Call *call, Table *const tables[2])
{
    static const char *const of_systems[] = {"same", "derived", "different"};
    static const char *const of_games[] = {"same", "variants", "different"};
    Comparison systems = compare_systems(tables), games = compare_games(tables);
    if (systems.verdict > games.verdict) {
        if (games.verdict == ALIKE)
            json_array_clear(games.reasons);
        differ(&games, systems.verdict, "the same rules are played on %s system",
               systems.verdict == AKIN ? "a derived" : "another");
    }
    json_t *verdicts = json_pack("{s{ss so} s{ss so}}", "games", "verdict", of_games[games.verdict],
                                 "reasons", games.reasons, "systems", "verdict",
                                 of_systems[systems.verdict], "reasons", systems.reasons);
    if (call->json)
        print_json(verdicts);
    else
        print_verdicts(verdicts);
    json_decref(verdicts);
}

int run_diff(const Call *call)
{
    Module *modules[2];
    Table *tables[] = {open_side(call, call->subject, &modules[0]),
                       open_side(call, call->second, &modules[1])};
    int status = tables[0] && tables[1] ? EXIT_DONE : EXIT_BAD_INPUT;
    if (status == EXIT_DONE)
        report_likeness(call, tables);
    for (int side = 0; side < 2; side++) {
        table_free(tables[side]);
        module_free(modules[side]);
    }
    return status;
}
