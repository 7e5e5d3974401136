/* What the columns of an author's list mean. Whatever is guessed or passed over gets a warning. */
#include <glib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "modtool/new/authors_list.h"

// clang-format off
static const char *const titles[] = {
    "id", "title", "name", "card-name", "card-title", "card", "titolo", "nome", "carta", "titel",
    "karte", "titre", "nom", "carte", "nombre", NULL};
static const char *const counts[] = {
    "copies", "count", "quantity", "qty", "qty.", "number-of-copies", "no.-of-copies",
    "#-of-copies", "number-of-cards", "how-many", "how-many?", "copie", "quante", "quantità",
    "quantitÀ", "quantita", "q.tà", "anzahl", "quantité", "cantidad", "amount", "#", NULL};
// clang-format on

/* A column of whole numbers with such a heading may be a count, */
#define COUNT_HINTS                                                                                       \
    "cop|cóp|count|quant|cantid|^q\\W?t|amount|many|times|freq|deck|mazzo|pcs|pezzi|total|dup|"          \
    "repeat|instances|menge|anz|stück|stk|exempl|a?antal|ilo[sś][cć]|кол|枚|数|^[x×]\\d*$|^\\d[" \
    "x×]$"
/* and so may one with such a heading, unless it runs 1, 2, 3. */
#define NUMBER_HINTS "#|num|nomb|^(n|no|nr|nb)([-.°º]|$)"
#define TIMES "([x×] ?\\d+|\\d+ ?[x×])"

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static int find_column(const CardList *cards, const char *const *names)
{
    for (; *names; names++)
        for (int c = 0; c < cards->column_count; c++)
            if (same(cards->columns[c], *names))
                return c;
    return NONE;
}

/* NULL where there is none. */
static const ListRow *row_matching(const CardList *cards, int column, const char *pattern)
{
    GRegex *regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    const ListRow *row = cards->rows, *end = row + cards->row_count;
    while (row < end && !g_regex_match(regex, row->cells[column], 0, NULL))
        row++;
    g_regex_unref(regex);
    return row < end ? row : NULL;
}

static bool is_serial(const CardList *cards, int column)
{
    for (int i = 0; i < cards->row_count; i++)
        if (value_of_cell(cards->rows[i].cells[column]).number != i + 1)
            return false;
    return cards->row_count > 2;
}

static bool repeats_a_value(const CardList *cards, int column)
{
    json_t *values = json_object();
    int filled = 0;
    for (const ListRow *row = cards->rows; row < cards->rows + cards->row_count; row++)
        if (*row->cells[column])
            filled += json_object_set_new(values, row->cells[column], json_true()) == 0;
    bool repeats = json_object_size(values) < (size_t)filled;
    json_decref(values);
    return repeats;
}

static bool looks_like_count(const CardList *cards, int column)
{
    const char *name = cards->columns[column];
    bool is_hinted =
        matches(COUNT_HINTS, name) || (matches(NUMBER_HINTS, name) && !is_serial(cards, column));
    return (is_hinted && row_matching(cards, column, "^\\d+([.,]0+)?$")) ||
           row_matching(cards, column, "^" TIMES "$");
}

static void find_copies(AuthorsList *list)
{
    const CardList *cards = &list->cards;
    Report *report = &list->draft->report;
    list->copies = find_column(cards, counts);
    /* Numbers that all differ may be the cards' own. */
    if (list->copies != NONE && same(cards->columns[list->copies], "#") &&
        !repeats_a_value(cards, list->copies))
        list->copies = NONE;
    for (int column = 0; column < cards->column_count; column++)
        if (column != list->copies && looks_like_count(cards, column)) {
            report_warning(report, list->path, 0,
                           "the column \"%s\" looks like a count, but is not taken for one",
                           cards->headings[column]);
            report_advice(report, "if it says how many of each card there are, head it \"copies\" "
                                  "and write plain numbers");
        }
}

static void guess_title(AuthorsList *list)
{
    const CardList *cards = &list->cards;
    list->title = list->copies == 0 || !*cards->columns[0];
    report_warning(&list->draft->report, list->path, 0,
                   "no column is headed \"title\" or \"name\", so \"%s\" is taken for the heading "
                   "of the titles",
                   cards->headings[list->title]);
    report_advice(&list->draft->report, "if that is a card, put a row of headings above it");
}

static void check_titles(AuthorsList *list)
{
    const CardList *cards = &list->cards;
    Report *report = &list->draft->report;
    const ListRow *counted = row_matching(cards, list->title, "\\s\\(?" TIMES "\\)?$");
    if (counted && list->copies == NONE) {
        report_warning(report, list->path, counted->line, "\"%s\" is one card of that title",
                       counted->cells[list->title]);
        report_advice(report, "say how many there are in a column headed \"copies\"");
    }
    for (const ListRow *row = cards->rows; row < cards->rows + cards->row_count; row++) {
        const char *title = column_name(&list->draft->arena, row->cells[list->title]);
        if (same(title, cards->columns[list->title]) ||
            (row == cards->rows && g_strv_contains(titles, title)))
            report_warning(report, list->path, row->line,
                           "this row looks like headings, but counts as a card; keep one such row");
    }
}

static void check_cells(AuthorsList *list)
{
    const CardList *cards = &list->cards;
    for (int column = 0; column < cards->column_count; column++) {
        const ListRow *failed = row_matching(
            cards, column, "^(#(N/A|(REF|VALUE|DIV/0|NUM|NULL)!|NAME\\?)|Err:5\\d\\d)$");
        if (failed)
            report_warning(&list->draft->report, list->path, failed->line,
                           "\"%s\" is \"%s\", as a formula that failed leaves it",
                           cards->headings[column], failed->cells[column]);
    }
}

static void read_rows(AuthorsList *list, bool is_known, Report *report)
{
    list->cards =
        card_list_read(list->path, buffer_bytes(&list->text),
                       is_known ? titles : (const char *[]){NULL}, &list->draft->arena, report);
}

/* A column "owner" would give the cards to seats, which a new module does not have by those names.
 * The heading is the first such word whose change renames the column. */
static void rename_owners(AuthorsList *list, bool is_known, Report *unheard)
{
    static const char *const owners[] = {"owner", NULL};
    read_rows(list, is_known, unheard);
    if (find_column(&list->cards, owners) == NONE)
        return;
    const char *text = arena_string(&list->draft->arena, list->text.bytes);
    for (const char *at = text;
         find_column(&list->cards, owners) != NONE && (at = strcasestr(at, *owners));) {
        at += strlen(*owners);
        buffer_truncate(&list->text, 0);
        buffer_format(&list->text, "%.*s name%s", (int)(at - text), text, at);
        read_rows(list, is_known, unheard);
    }
    report_warning(&list->draft->report, list->path, 0,
                   "the column \"owner\" is now \"owner name\", since an owner is a seat");
}

static bool read_text(AuthorsList *list)
{
    Buffer doubts = {0};
    Refusal refusal;
    bool is_read = read_spreadsheet(list->path, &list->text, &doubts, &refusal);
    if (!is_read)
        report_error(&list->draft->report, list->path, 0, "it cannot be read: %s", refusal.reason);
    for (char *rest = doubts.bytes, *doubt; (doubt = strsep(&rest, "\n")) && *doubt;)
        report_warning(&list->draft->report, list->path, 0, "%s", doubt);
    buffer_free(&doubts);
    return is_read;
}

bool authors_list_read(AuthorsList *list)
{
    if (!read_text(list))
        return false;
    Report unheard = {0};
    read_rows(list, true, &unheard);
    bool is_known = list->cards.columns;
    rename_owners(list, is_known, &unheard);
    report_free(&unheard);
    read_rows(list, is_known, &list->draft->report);
    if (list->draft->report.errors > 0)
        return false;
    list->title = find_column(&list->cards, titles + 1);
    find_copies(list);
    if (!is_known)
        guess_title(list);
    if (list->title != NONE)
        check_titles(list);
    check_cells(list);
    return true;
}
