/* Cards from an author's spreadsheet: a face is drawn for its columns. */
#include <string.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "modtool/new/authors_list.h"

enum {
    MAX_BADGES = 2,
    MAX_BADGE_LETTERS = 3,
    MAX_LABEL_LETTERS = 24,
};

typedef struct Design {
    int picture, badges[MAX_BADGES], badge_count;
    const char *id, *face, *back;
    Buffer label, body;
} Design;

static size_t longest_in(const CardList *list, int column)
{
    size_t longest = 0;
    for (const ListRow *row = list->rows; row < list->rows + list->row_count; row++) {
        size_t length = strlen(row->cells[column]);
        longest = length > longest ? length : longest;
    }
    return longest;
}

static void place_pictures(AuthorsList *list, int column, Design *design)
{
    const char *name = list->cards.columns[column];
    bool is_art = !same(name, "face") && design->picture == NONE &&
                  !g_regex_match_simple("^(card-)?(back|retro|dorso)(-|$)", name, 0, 0);
    if (is_art)
        design->picture = column;
    else if (!same(name, "face"))
        report_warning(&list->draft->report, list->path, 0,
                       "the pictures of the column \"%s\" are not on the cards",
                       list->cards.headings[column]);
    bring_pictures(list, column);
}

static void place_words(const CardList *cards, int column, size_t longest, Design *design)
{
    const char *name = cards->columns[column];
    if (longest <= MAX_BADGE_LETTERS && design->badge_count < MAX_BADGES)
        design->badges[design->badge_count++] = column;
    else if (longest > MAX_BADGE_LETTERS && longest <= MAX_LABEL_LETTERS &&
             design->label.size == 0 && column + 1 < cards->column_count)
        buffer_format(&design->label, "{{%s}}", name);
    else
        buffer_format(&design->body, "%s%s%s{{%s}}", design->body.size ? "\n" : "",
                      longest <= MAX_BADGE_LETTERS ? cards->headings[column] : "",
                      longest <= MAX_BADGE_LETTERS ? " " : "", name);
}

static void place_column(AuthorsList *list, int column, Design *design)
{
    const char *name = list->cards.columns[column];
    Report *report = &list->draft->report;
    size_t longest = longest_in(&list->cards, column);
    if (longest == 0 || column == list->title || column == list->copies || same(name, "id"))
        return;
    if (!*name)
        report_warning(report, list->path, 0,
                       "column %d is not on the cards; give it a heading of its own", column + 1);
    else if (strpbrk(name, "{}<>\"'&") || strlen(name) > 60)
        report_warning(report, list->path, 0,
                       "the column \"%s\" is not on the cards; give it a plain heading",
                       list->cards.headings[column]);
    else if (names_pictures(list, column))
        place_pictures(list, column, design);
    else
        place_words(&list->cards, column, longest, design);
}

static void draw_face(const CardList *list, const Design *design, Buffer *svg)
{
    int left = design->badge_count > 0 ? 32 : 8, right = design->badge_count > 1 ? 94 : 118,
        top = 40;
    buffer_format(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 126 176\">\n"
        "  <!-- A heading of the list in double braces is filled in for each card. Text with a "
        "data-box\n"
        "       (width and height) wraps and shrinks to fit, and x and y are then its top left "
        "corner. -->\n"
        "  <rect width=\"126\" height=\"176\" fill=\"#faf5e8\"/>\n  <rect width=\"126\" "
        "height=\"34\" fill=\"#27546b\"/>\n"
        "  <text x=\"%d\" y=\"3\" data-box=\"%d 28\" data-align=\"middle\" text-anchor=\"middle\"\n"
        "        font-size=\"14\" font-weight=\"bold\" fill=\"#fff\">{{title}}</text>\n",
        left, right - left);
    for (int i = 0; i < design->badge_count; i++)
        buffer_format(svg,
                      "  <circle cx=\"%d\" cy=\"17\" r=\"12\" fill=\"%s\"/>\n"
                      "  <text x=\"%d\" y=\"7\" data-box=\"20 20\" data-align=\"middle\" "
                      "text-anchor=\"middle\"\n"
                      "        font-size=\"15\" font-weight=\"bold\">{{%s}}</text>\n",
                      i ? 109 : 17, i ? "#cfe3ea" : "#f2c14e", i ? 99 : 7,
                      list->columns[design->badges[i]]);
    if (design->picture != NONE) {
        buffer_format(svg,
                      "  <image y=\"34\" width=\"126\" height=\"68\" "
                      "preserveAspectRatio=\"xMidYMid slice\" href=\"{{%s}}\"/>\n",
                      list->columns[design->picture]);
        top = 106;
    }
    if (design->label.size > 0) {
        buffer_format(
            svg,
            "  <text x=\"8\" y=\"%d\" data-box=\"110 13\" text-anchor=\"middle\" font-size=\"10\"\n"
            "        font-style=\"italic\" fill=\"#27546b\">%s</text>\n",
            top, design->label.bytes);
        top += 15;
    }
    buffer_format(svg,
                  "  <text x=\"8\" y=\"%d\" data-box=\"110 %d\" data-align=\"middle\" "
                  "text-anchor=\"middle\"\n"
                  "        font-size=\"13\" fill=\"#26221b\">%s</text>\n</svg>\n",
                  top, 168 - top,
                  design->body.size         ? design->body.bytes
                  : design->picture == NONE ? "{{title}}"
                                            : "");
}

static void name_column(Draft *draft, const CardList *list, int column, const char *usual)
{
    if (column == NONE || same(list->columns[column], usual))
        return;
    buffer_format(&draft->sets, " %s-column=\"", usual);
    buffer_add_xml(&draft->sets, list->columns[column]);
    buffer_add_string(&draft->sets, "\"");
}

static int count_cards(const AuthorsList *list)
{
    const CardList *cards = &list->cards;
    int count = 0, faults = 0;
    for (const ListRow *row = cards->rows; row < cards->rows + cards->row_count; row++) {
        const char *cell = list->copies == NONE ? "" : row->cells[list->copies];
        Value copies = value_of_cell(cell);
        bool is_count = copies.is_number && copies.number >= 0 && copies.number <= MAX_PIECES;
        count += is_count ? copies.number : 1;
        if (*cell && !is_count && faults++ == 0)
            report_warning(&list->draft->report, list->path, row->line,
                           "\"%.40s\" is no number of copies, so the list needs mending", cell);
    }
    return count;
}

static void declare_cards(const AuthorsList *list, const Design *design)
{
    Draft *draft = list->draft;
    const CardList *cards = &list->cards;
    buffer_format(&draft->sets, "    <cards id=\"%s\" list=\"%s.csv\" face=\"%s\" back=\"%s\"",
                  design->id, design->id, design->face, design->back);
    name_column(draft, cards, list->title, "title");
    name_column(draft, cards, list->copies, "copies");
    buffer_add_string(&draft->sets, "/>\n");
    buffer_add_string(&draft->in_deck, design->id);
    draft->card_count += count_cards(list);
}

void draft_from_list(Draft *draft, const char *path, const char *id, const char *back)
{
    AuthorsList list = {draft, .path = path};
    if (authors_list_read(&list)) {
        Buffer svg = {0};
        Design design = {.picture = NONE,
                         .id = id,
                         .face = same(id, "cards") ? "card.svg"
                                                   : arena_format(&draft->arena, "%s.svg", id),
                         .back = back};
        for (int column = 0; column < list.cards.column_count; column++)
            place_column(&list, column, &design);
        draw_face(&list.cards, &design, &svg);
        declare_cards(&list, &design);
        draft_add(draft, arena_format(&draft->arena, "%s.csv", id), buffer_bytes(&list.text));
        draft_add(draft, design.face, buffer_bytes(&svg));
        buffer_free(&design.label);
        buffer_free(&design.body);
        buffer_free(&svg);
    }
    buffer_free(&list.text);
}
