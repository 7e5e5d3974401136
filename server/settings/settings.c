/* Gathers flags, variables and the file, and takes each setting from the first that has it. */
#include "server/settings/settings.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "server/settings/file.h"

enum {
    FIRST_CODE = 256 /* of the options, for getopt: past every letter */
};

static const Option *option_called(const char *name)
{
    const Option *option = options;
    while (!same(option->name, name))
        option++;
    return option;
}

/* getopt's own complaints would repeat what follows "=", which may be a secret. */
static void complain_of_flag(int code, const char *word, Buffer *faults)
{
    if (optopt >= FIRST_CODE)
        buffer_format(faults, "--%s %s\n", options[optopt - FIRST_CODE].name,
                      code == ':' ? "requires an argument" : "takes no argument");
    else if (optopt)
        buffer_format(faults, "there is no flag -%c\n", optopt);
    else
        buffer_format(faults, "there is no flag %.*s\n", (int)strcspn(word, "="), word);
}

static void gather_flags(Arena *arena, int count, char **words, Source *source, Buffer *faults)
{
    size_t known = 0;
    FOR_OPTIONS (option)
        known++;
    struct option *flags = arena_allocate(arena, known + 1, sizeof *flags);
    for (size_t i = 0; i < known; i++)
        flags[i] =
            (struct option){options[i].name, options[i].argument ? required_argument : no_argument,
                            NULL, FIRST_CODE + (int)i};
    for (int code; (code = getopt_long(count, words, ":h", flags, NULL)) != -1;) {
        if (code == ':' || code == '?') {
            complain_of_flag(code, words[optind - 1], faults);
            return;
        }
        const Option *option = code == 'h' ? option_called("help") : &options[code - FIRST_CODE];
        source_add(source, (OptionValue){option, option->argument ? optarg : "yes",
                                         arena_format(arena, "--%s", option->name)});
    }
    if (optind < count)
        buffer_format(faults, "only flags are taken, not \"%s\"\n",
                      strstr(words[optind], "://") ? "a URL" : words[optind]);
}

static const char *variable_of(Arena *arena, const Option *option)
{
    char *name = arena_format(arena, "FOGTABLE_%s", option->name);
    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));
    return option->variable ? option->variable : name;
}

static void gather_variables(Arena *arena, Source *source)
{
    FOR_OPTIONS (option) {
        const char *name = variable_of(arena, option), *value = getenv(name);
        if (value && *value && !(option->traits & ONLY_FLAG))
            source_add(source, (OptionValue){option, value, name});
    }
}

static bool is_among(const char *word, const char *const words[4])
{
    for (int i = 0; i < 4; i++)
        if (strcasecmp(word, words[i]) == 0)
            return true;
    return false;
}

static void take_value(Settings *settings, const OptionValue *given, const char *value,
                       Buffer *faults)
{
    static const char *const on[] = {"yes", "true", "on", "1"};
    static const char *const off[] = {"no", "false", "off", "0"};
    const Option *option = given->option;
    if (option->argument || is_among(value, on) ? option->read(settings, value)
                                                : is_among(value, off))
        return;
    buffer_format(faults, "%s takes %s", given->place,
                  option->argument ? option->takes : "yes or no");
    if (!(option->traits & SECRET) && !strchr(value, '@'))
        buffer_format(faults, ", not \"%s\"", value);
    buffer_add_string(faults, "\n");
}

static void take(Settings *settings, const OptionValue *given, Buffer *faults)
{
    char *values = arena_string(&settings->arena, given->value);
    if (!(given->option->traits & LIST) || !*values) {
        take_value(settings, given, values, faults);
        return;
    }
    for (const char *value; (value = strsep(&values, ", \t"));)
        if (*value)
            take_value(settings, given, value, faults);
}

static void take_the_rest(Settings *settings, const Source *flags, Buffer *faults)
{
    Source variables = {0}, file = {0};
    const char *path = settings->config;
    /* An author's workshop has nothing to do with the server that this machine may also be. */
    if (!settings->host.workshop_folder) {
        gather_variables(&settings->arena, &variables);
        path = path ? path : getenv("FOGTABLE_CONFIG");
        path = path && *path ? path : usual_config(&settings->arena);
    }
    if (path)
        read_settings_file(&settings->arena, path, &file, faults);
    for (int i = 0; i < variables.count; i++)
        if (!source_find(flags, variables.items[i].option))
            take(settings, &variables.items[i], faults);
    for (int i = 0; i < file.count; i++)
        if (!source_find(flags, file.items[i].option) &&
            !source_find(&variables, file.items[i].option))
            take(settings, &file.items[i], faults);
    free(variables.items);
    free(file.items);

    choose_folders(settings, source_find(flags, option_called("modules")));
    if (!settings->address)
        settings->address = settings->serves_lan ? "0.0.0.0:8080" : "127.0.0.1:8080";
    if (faults->size == 0 && settings_conflict(settings))
        buffer_format(faults, "%s\n", settings_conflict(settings));
}

bool settings_read(Settings *settings, int count, char **words, Buffer *faults)
{
    *settings = usual_settings;
    Source flags = {0};
    gather_flags(&settings->arena, count, words, &flags, faults);
    for (int i = 0; i < flags.count; i++)
        take(settings, &flags.items[i], faults);
    if (!settings->print && faults->size == 0)
        take_the_rest(settings, &flags, faults);
    free(flags.items);
    return settings->print || faults->size == 0;
}
