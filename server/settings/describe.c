/* The table of settings as help, as a file to start from, and as completions. */
#include <ctype.h>
#include <stdio.h>

#include "server/settings/options.h"

enum {
    FLAG_WIDTH = 25
};

void print_help(void)
{
    puts("usage: fogtable [--listen HOST:PORT] [--data DIR] [--modules DIR] [FLAG...]\n\n"
         "Serves board-game tables to browsers.\n");
    FOR_OPTIONS (option) {
        int width = printf("  --%s %s", option->name, option->argument ? option->argument : "");
        printf("%*s%s", width < FLAG_WIDTH ? FLAG_WIDTH - width : 1, "", option->summary);
        if (option->usual)
            printf(" (%s)", option->usual);
        puts(option->traits & LIST ? "; may repeat" : "");
    }
    puts("\n--max-rate 50 can also be FOGTABLE_MAX_RATE=50 in the environment, or \"max-rate = "
         "50\" in\n"
         "the settings file. A flag wins over the environment, and that over the file.");
    FOR_OPTIONS (option)
        if (option->variable)
            printf("The variable for --%s is %s.\n", option->name, option->variable);
}

void print_version(void)
{
    puts("fogtable " FOGTABLE_VERSION);
}

void print_config_template(void)
{
    puts("# Fogtable's settings, one \"name = value\" a line. Flags and FOGTABLE_ variables win "
         "over\n"
         "# them. See fogtable(1). The server reads this file when it starts.");
    FOR_OPTIONS (option) {
        if (option->traits & ONLY_FLAG)
            continue;
        printf("\n# %c%s%s.\n", toupper(*option->summary), option->summary + 1,
               option->traits & LIST ? "; may repeat" : "");
        if (option->usual)
            printf("# Default: %s\n", option->usual);
        if (option->traits & SECRET)
            puts("# This may be a secret: let only the server's user read the file.");
        printf("#%s = %s\n", option->name, option->argument ? option->argument : "yes");
    }
}

void print_bash_completion(void)
{
    puts("_fogtable() {\n    local word=${COMP_WORDS[COMP_CWORD]}\n"
         "    COMPREPLY=()\n    case ${COMP_WORDS[COMP_CWORD - 1]} in");
    FOR_OPTIONS (option) {
        if (!option->argument)
            continue;
        printf("    --%s) ", option->name);
        if (option->choices)
            printf("COMPREPLY=($(compgen -W '%s' -- \"$word\")) ", option->choices);
        else if (option->traits & (FILE_PATH | FOLDER_PATH))
            printf("compopt -o %s ", option->traits & FILE_PATH ? "default" : "dirnames");
        puts(";;");
    }
    printf("    *) COMPREPLY=($(compgen -W '");
    FOR_OPTIONS (option)
        printf("--%s ", option->name);
    puts("' -- \"$word\")) ;;\n    esac\n}\ncomplete -F _fogtable fogtable");
}

void print_zsh_completion(void)
{
    printf("#compdef fogtable\n_arguments");
    FOR_OPTIONS (option) {
        printf(" \\\n    \"%s--%s[%s]", option->traits & LIST ? "*" : "", option->name,
               option->summary);
        if (option->choices)
            printf(":value:(%s)", option->choices);
        else if (option->traits & (FILE_PATH | FOLDER_PATH))
            printf(":path:_files%s", option->traits & FILE_PATH ? "" : " -/");
        else if (option->argument)
            printf(":value: ");
        putchar('"');
    }
    putchar('\n');
}

void print_fish_completion(void)
{
    puts("complete -c fogtable -f");
    FOR_OPTIONS (option) {
        printf("complete -c fogtable -l %s -d \"%s\"", option->name, option->summary);
        if (option->choices)
            printf(" -x -a '%s'", option->choices);
        else if (option->argument)
            printf(option->traits & (FILE_PATH | FOLDER_PATH) ? " -r -F" : " -x");
        putchar('\n');
    }
}
