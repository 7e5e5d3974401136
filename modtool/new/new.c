#include <ctype.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/base/words.h"
#include "modtool/new/draft.h"

enum {
    MAX_SHEET_SIDE = 100
};

typedef struct Template {
    const char *name, *also; /* another name by which people know it */
    bool takes_cards;
} Template;

// clang-format off
static const Template templates[] = {
    {"cards",          "card-game",        true},
    {"dummy",          "card-driven",      true},
    {"point-to-point", "linked-places",    false},
    {"hex",            "wargame",          false},
    {"blocks",         "block-game",       false},
    {"deck-builder",   "deck-building",    false},
    {"hidden-roles",   "social-deduction", false},
    {"tricks",         "trick-taking",     false},
    {"abstract",       "rules",            false},
    {"system",         "existing-system",  false},
    {"blank",          "empty",            false},
};
// clang-format on

typedef struct Filling {
    const char *mark, *text;
} Filling;

static const Template *find_template(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        if (same(templates[i].name, name ? name : "cards") || same(templates[i].also, name))
            return &templates[i];
    Buffer advice = {0};
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        buffer_format(&advice, "%s%s",
                      i == 0                        ? "the templates are "
                      : i + 1 < COUNT_OF(templates) ? ", "
                                                    : " and ",
                      templates[i].name);
    buffer_add_string(&advice, "; there is no \"");
    wrong_call(advice.bytes, name);
    buffer_free(&advice);
    return NULL;
}

static void copy_template(Draft *draft, const char *name)
{
    for (const ArchiveEntry *file = template_files; file->path; file++)
        if (starts_with(file->path, name) && file->path[strlen(name)] == '/')
            draft_add(draft, file->path + strlen(name) + 1, file->content);
}

/* Only the template's own text files have marks such as @ID@. */
static void fill_in(Draft *draft, const Filling *fillings)
{
    for (ArchiveEntry *file = draft->files; file < draft->files + draft->count; file++) {
        if (!ends_with(file->path, ".xml") && !ends_with(file->path, ".md") &&
            !ends_with(file->path, ".scenario"))
            continue;
        Buffer text = {0};
        for (const char *c = file->content.bytes; *c;) {
            const Filling *filling = fillings;
            while (filling->mark && !starts_with(c, filling->mark))
                filling++;
            buffer_add(&text, filling->mark ? filling->text : c,
                       filling->mark ? strlen(filling->text) : 1);
            c += filling->mark ? strlen(filling->mark) : 1;
        }
        file->content = (Bytes){arena_copy(&draft->arena, text.bytes, text.size), text.size};
        buffer_free(&text);
    }
}

static bool take_cards(Draft *draft, const Call *call)
{
    const char *from = call->given['f'];
    int rows = 0, columns = 0;
    if (!read_number_flag(call, 'R', 1, MAX_SHEET_SIDE, &rows) ||
        !read_number_flag(call, 'C', 1, MAX_SHEET_SIDE, &columns))
        return false;
    int cards = rows * columns;
    struct stat facts;
    bool is_folder = from && stat(from, &facts) == 0 && S_ISDIR(facts.st_mode);
    bool is_sheet = from && !is_folder && (rows || columns || is_picture_name(from));
    if (is_sheet && cards == 0)
        return wrong_call("say how the sheet is divided, with --rows and --columns", "");
    if (is_sheet && !read_number_flag(call, 'n', 1, rows * columns, &cards))
        return false;
    const char *back =
        call->given['b'] ? draft_picture(draft, call->given['b'], "card-back", &(double){0}) : NULL;
    draft->back = back ? back : "back.svg";
    if (from) {
        draft_remove(draft, "cards.csv");
        draft_remove(draft, "card.svg");
        draft_remove(draft, "icons/coin.svg");
    }
    if (is_folder) {
        draft_from_folder(draft, from);
    } else if (is_sheet) {
        draft_from_sheet(draft, from, rows, columns, cards);
    } else if (from) {
        draft_from_list(draft, from, "cards", draft->back);
    } else {
        buffer_format(&draft->sets,
                      "    <cards id=\"cards\" list=\"cards.csv\" face=\"card.svg\" back=\"%s\" "
                      "icons=\"icons\"/>\n",
                      draft->back);
        buffer_add_string(&draft->in_deck, "cards");
        draft->card_count = 40;
    }
    if (!strstr(buffer_string(&draft->sets), "\"back.svg\""))
        draft_remove(draft, "back.svg");
    return true;
}

static void finish_draft(Draft *draft, const Call *call)
{
    Arena *arena = &draft->arena;
    const char *name = basename(arena_string(arena, call->subject)),
               *id = id_from(arena, name, "my-game");
    char *title = arena_string(arena, id);
    for (char *c = title; (c = strchr(c, '-'));)
        *c = ' ';
    *title = (char)toupper((unsigned char)*title);
    int hand = draft->card_count < 4    ? 0
               : draft->card_count < 16 ? 1
               : draft->card_count > 56 ? 7
                                        : draft->card_count / 8;
    const Filling fillings[] = {{"@ID@", id},
                                {"@TITLE@", title},
                                {"    @CARDS@\n", buffer_string(&draft->sets)},
                                {"    @MORE-DECKS@\n", buffer_string(&draft->more_decks)},
                                {"@IN-DECK@", buffer_string(&draft->in_deck)},
                                {"@COUNT@", arena_format(arena, "%d", draft->card_count)},
                                {"@HAND@", arena_format(arena, "%d", hand)},
                                {NULL, NULL}};
    fill_in(draft, fillings);
    draft_entitle(draft);
}

static int write_draft(const Draft *draft, const char *folder)
{
    int status = draft_write(draft, folder);
    if (status == EXIT_DONE)
        status = run_check(&(Call){.subject = folder});
    if (status == EXIT_DONE)
        (void)fprintf(stderr, "%s is ready. Try it with: modtool serve %s\n", folder, folder);
    else
        (void)fprintf(stderr, "%s was made, but needs mending. Then run: modtool check %s\n",
                      folder, folder);
    return status;
}

int run_new(const Call *call)
{
    const Template *template = find_template(call->given['t']);
    bool has_cards = call->given['b'] || call->given['R'] || call->given['f'];
    if (!template || (has_cards && !template->takes_cards &&
                      !wrong_call("only the templates cards and dummy take your own cards", "")))
        return EXIT_WRONG_CALL;
    if (!is_vacant(call->subject))
        return EXIT_BAD_INPUT;
    Draft draft = {0};
    if (!draft_speak(&draft, call->given['L'])) {
        draft_free(&draft);
        wrong_call("the templates are in en and it, and not in \"", call->given['L']);
        return EXIT_WRONG_CALL;
    }
    if (template->takes_cards)
        copy_template(&draft, "deck");
    copy_template(&draft, template->name);
    draft_translate(&draft);
    bool is_right_call = !template->takes_cards || take_cards(&draft, call);
    finish_draft(&draft, call);
    int status = finish_report(&draft.report);
    status = !is_right_call        ? EXIT_WRONG_CALL
             : status == EXIT_DONE ? write_draft(&draft, call->subject)
                                   : status;
    draft_free(&draft);
    return status;
}
