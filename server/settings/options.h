/* The table of settings. Flags, variables, the file, the help and the completions follow from it.
 */
#pragma once

#include "server/settings/settings.h"

enum {
    ONLY_FLAG = 1 << 0, /* an order for one run, which no variable or file gives */
    SECRET = 1 << 1,    /* Its value is never quoted. */
    LIST = 1 << 2,      /* It may repeat, and commas or spaces part its values. */
    FILE_PATH = 1 << 3,
    FOLDER_PATH = 1 << 4,
};

typedef struct Option {
    const char *name;
    const char *argument; /* NULL for a switch, which is read only when it is on */
    const char *summary;
    const char *usual; /* in words, or NULL */
    bool (*read)(Settings *settings, const char *value);
    const char *takes; /* what to give when `read` is false */
    int traits;
    const char *choices;  /* to complete, parted by spaces */
    const char *variable; /* where FOGTABLE_ and its name is taken */
} Option;

/* Ends with one that has no name. */
extern const Option options[];
extern const Settings usual_settings;

#define FOR_OPTIONS(option) for (const Option *option = options; option->name; option++)

/* What is wrong with the settings taken together, or NULL. */
const char *settings_conflict(const Settings *settings);

/* The settings file that is read when none is named, or NULL. */
const char *usual_config(Arena *arena);
/* Fills in the folders that nobody named. */
void choose_folders(Settings *settings, bool has_modules_flag);

void print_help(void);
void print_version(void);
void print_config_template(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);
