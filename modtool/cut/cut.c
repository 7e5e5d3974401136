/* Carries out a plan: writes pictures and lists into a module's folder, and prints the elements
 * that declare them. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "engine/model/model.h"
#include "modtool/cut/cut.h"

enum {
    /* In table units, for a picture whose true size is not known. */
    COUNTER_WIDTH = 44,
    BOARD_SIDE = 1400,
    BOARD_BYTES = 30 << 20,
};

static const double UNITS_A_PIXEL = 2 * 25.4 / PDF_DPI;

/* An item of the plan, opened. */
typedef struct Page {
    const json_t *item;
    Buffer content;
    VipsImage *picture;
    Sheet sheet;
    int cells;
    double width, height; /* of a cell, in pixels */
    bool has_true_size;
} Page;

/* Pieces of one shape and back. */
typedef struct Set {
    const char *id, *key, *back, *deck;
    bool is_cards;
    int width, height, count;
    json_t *rows; /* by their pictures: {title, copies, face, reverse?} */
} Set;

typedef struct Cutting {
    Draft draft;
    const char *from, *into;
    json_t *items, *taken, *made;
    json_t *paths; /* of the pictures that have been added, by the digest of each */
    Set *sets;
    int count, capacity;
} Cutting;

static const char *fresh_id(Cutting *cutting, const char *stem)
{
    static const char *const endings[] = {"",     ".csv",  ".svg",  ".png",
                                          ".jpg", ".jpeg", ".webp", ".gif"};
    Arena *arena = &cutting->draft.arena;
    for (int number = 1;; number++) {
        const char *id = number > 1 ? arena_format(arena, "%s%d", stem, number) : stem;
        bool is_free = !json_object_get(cutting->taken, id);
        for (size_t i = 0; i < COUNT_OF(endings); i++)
            is_free =
                is_free &&
                access(arena_format(arena, "%s/%s%s", cutting->into, id, endings[i]), F_OK) != 0;
        if (is_free) {
            put_flag(cutting->taken, id, true);
            return id;
        }
    }
}

static Division read_division(const json_t *given, int whole)
{
    Division division = {fmax(0, fmin(number_in(given, "start"), whole - 1)),
                         fmin(number_in(given, "length"), whole),
                         fmax(0, fmin(number_in(given, "gap"), whole)),
                         (int)fmax(1, fmin(number_in(given, "count"), MAX_SHEET_LINES))};
    division.length = division.length >= 1 ? division.length : whole - division.start;
    return division;
}

/* The name under which a folder has that entry, whose accents may be encoded otherwise. */
static const char *entry_like(Arena *arena, const char *folder, const char *name)
{
    char *wanted = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    bool is_there = access(arena_format(arena, "%s/%s", folder, name), F_OK) == 0;
    GDir *entries = wanted && !is_there ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        char *composed = g_utf8_normalize(entry, -1, G_NORMALIZE_NFC);
        if (same(composed, wanted))
            name = arena_format(arena, "%s", entry);
        g_free(composed);
    }
    g_clear_pointer(&entries, g_dir_close);
    g_free(wanted);
    return name;
}

static const char *place_in(Arena *arena, const char *folder, const char *path)
{
    char **parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part; part++)
        folder = arena_format(arena, "%s/%s", folder, entry_like(arena, folder, *part));
    g_strfreev(parts);
    return folder;
}

static const char *place_of(Cutting *cutting, const json_t *item)
{
    const char *file = text_in(item, "file");
    if (*file && *file != '/' && !starts_with(file, "../") && !strstr(file, "/../"))
        return place_in(&cutting->draft.arena, cutting->from, file);
    report_error(&cutting->draft.report, cutting->from, 0,
                 "the plan names \"%.100s\", which is not in this folder", file);
    return NULL;
}

static void page_close(Page *page)
{
    g_clear_object(&page->picture);
    buffer_free(&page->content);
}

/* False after reporting. */
static bool page_read(Cutting *cutting, const json_t *item, Page *page)
{
    *page = (Page){.item = item};
    const char *place = place_of(cutting, item);
    Refusal refusal;
    if (!place || !draft_read(&cutting->draft, place, &page->content))
        return false;
    page->picture =
        page_open(buffer_bytes(&page->content), (int)fmax(1, fmin(number_in(item, "page"), 9999)),
                  &(int){0}, &refusal);
    if (page->picture) {
        Division x = page->sheet.across =
                     read_division(json_object_get(item, "across"), page->picture->Xsize),
                 y = page->sheet.down =
                     read_division(json_object_get(item, "down"), page->picture->Ysize);
        page->cells = x.count * y.count;
        page->width = (x.length + x.gap) / x.count - x.gap;
        page->height = (y.length + y.gap) / y.count - y.gap;
        page->has_true_size = is_pdf(buffer_bytes(&page->content));
        if (page->width >= 4 && page->height >= 4)
            return true;
        refusal_write(&refusal, "with those rows, columns and gaps nothing is left of a piece");
    }
    report_error(&cutting->draft.report, place, 0, "%s", refusal.reason);
    page_close(page);
    return false;
}

static bool is_uncut(const Page *page)
{
    return page->cells == 1 && page->width >= page->picture->Xsize &&
           page->height >= page->picture->Ysize && is_picture_name(text_in(page->item, "file"));
}

/* Returns its path, which is that of an equal one if there is any; or NULL for an unused place. */
static const char *add_cell(Cutting *cutting, const Page *page, int cell, const char *stem)
{
    Draft *draft = &cutting->draft;
    if (is_uncut(page))
        return draft_picture(draft, place_of(cutting, page->item), stem, &(double){0});
    VipsImage *part = sheet_cut(page->picture, &page->sheet, cell);
    Buffer file = {0};
    Refusal refusal = {0};
    const char *ending = part && (page->cells == 1 || !is_blank(part))
                             ? save_card_picture(part, &file, &refusal)
                             : NULL,
               *path = NULL;
    if (ending) {
        char *digest =
            g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)file.bytes, file.size);
        if (!json_object_get(cutting->paths, digest)) {
            put_string(cutting->paths, digest, arena_format(&draft->arena, "%s%s", stem, ending));
            draft_add(draft, text_in(cutting->paths, digest), buffer_bytes(&file));
        }
        path = text_in(cutting->paths, digest);
        g_free(digest);
    } else if (*refusal.reason) {
        report_error(&draft->report, text_in(page->item, "file"), 0, "%s", refusal.reason);
    }
    g_clear_object(&part);
    buffer_free(&file);
    return path;
}

static const char *folder_of(Arena *arena, const json_t *item)
{
    const char *file = text_in(item, "file"), *slash = strrchr(file, '/');
    return arena_copy(arena, file, slash ? (size_t)(slash - file) : 0);
}

static bool is_own_back(const json_t *back, const json_t *front)
{
    return *text_in(back, "title") && !json_object_get(back, "page") &&
           strcasecmp(text_in(back, "title"), text_in(front, "title")) == 0;
}

static bool belongs_to_one(const Cutting *cutting, const json_t *back)
{
    size_t i;
    const json_t *front;
    json_array_foreach (cutting->items, i, front)
        if ((has_role(front, "card") || has_role(front, "counter")) && is_own_back(back, front))
            return true;
    return false;
}

/* The one with its title; or else the next in its folder, the last before it there, or any. */
static json_t *back_for(Cutting *cutting, size_t index, const char *role)
{
    const json_t *front = json_array_get(cutting->items, index);
    Arena arena = {0};
    json_t *best = NULL, *item;
    int most = 0;
    size_t i;
    json_array_foreach (cutting->items, i, item) {
        int merit = !has_role(item, role)                                      ? 0
                    : is_own_back(item, front)                                 ? 4
                    : belongs_to_one(cutting, item)                            ? 0
                    : !same(folder_of(&arena, item), folder_of(&arena, front)) ? 1
                    : i > index                                                ? 3
                                                                               : 2;
        if (merit > most || (merit == most && merit == 2)) {
            most = merit;
            best = item;
        }
    }
    arena_free(&arena);
    return best;
}

static const char *add_plain_back(Cutting *cutting)
{
    if (!cutting->draft.back) {
        cutting->draft.back =
            arena_format(&cutting->draft.arena, "%s.svg", fresh_id(cutting, "back"));
        draft_add(&cutting->draft, cutting->draft.back, template_file("deck/back.svg"));
    }
    return cutting->draft.back;
}

/* Of a sheet of backs, the first serves all. The item remembers its path. */
static const char *add_back(Cutting *cutting, json_t *item)
{
    Page page;
    if (item && !json_object_get(item, "made") && page_read(cutting, item, &page)) {
        const char *stem = fresh_id(cutting, "back"), *path = NULL;
        for (int cell = 0; !path && cell < page.cells; cell++)
            path = add_cell(cutting, &page, cell, stem);
        json_object_set_new(item, "made", string_or_null(path));
        page_close(&page);
    }
    return *text_in(item, "made") ? text_in(item, "made") : add_plain_back(cutting);
}

static void measure(const Page *page, Set *set)
{
    double shape = fmin(fmax(page->width / page->height, 0.1), 10);
    if (set->is_cards)
        card_size(shape, &set->width, &set->height);
    if (set->is_cards && !page->has_true_size)
        return;
    double scale =
        page->has_true_size ? UNITS_A_PIXEL : COUNTER_WIDTH / fmin(page->width, page->height);
    set->width = (int)fmax(1, fmin(round(page->width * scale), MAX_COORDINATE));
    set->height = (int)fmax(1, fmin(round(page->height * scale), MAX_COORDINATE));
}

static bool are_of_a_size(const Set *a, const Set *b)
{
    return a->is_cards == b->is_cards && same(a->key, b->key) &&
           abs(a->width - b->width) * 12 < a->width && abs(a->height - b->height) * 12 < a->height;
}

/* Cards of one size from one folder are one deck, whatever their backs. */
static Set *set_for(Cutting *cutting, const Page *page, const char *back)
{
    Arena *arena = &cutting->draft.arena;
    Set wanted = {.key = folder_of(arena, page->item), .back = back, .is_cards = back != NULL};
    measure(page, &wanted);
    for (Set *set = cutting->sets; set < cutting->sets + cutting->count; set++) {
        if (are_of_a_size(set, &wanted) && (!back || same(set->back, back)))
            return set;
        if (are_of_a_size(set, &wanted) && !page->has_true_size) {
            wanted.deck = set->deck;
            wanted.width = set->width;
            wanted.height = set->height;
        }
    }
    const char *name = strrchr(wanted.key, '/') ? strrchr(wanted.key, '/') + 1 : wanted.key;
    wanted.id = fresh_id(
        cutting, id_from(arena, name, draft_word(&cutting->draft, back ? "cards" : "counters")));
    wanted.deck = wanted.deck ? wanted.deck : wanted.id;
    wanted.rows = json_object();
    cutting->sets = make_room(cutting->sets, &cutting->capacity, cutting->count + 1, sizeof(Set));
    cutting->sets[cutting->count] = wanted;
    return &cutting->sets[cutting->count++];
}

static void add_piece(Cutting *cutting, Set *set, const Page *page, const char *face,
                      const char *reverse)
{
    Arena *arena = &cutting->draft.arena;
    const char *key = arena_format(arena, "%s %s", face, reverse ? reverse : ""),
               *title = text_in(page->item, "title");
    int copies = json_object_get(page->item, "copies")
                     ? (int)fmax(1, fmin(number_in(page->item, "copies"), MAX_PIECES))
                     : 1;
    json_t *row = json_object_get(set->rows, key);
    if (!row) {
        if (page->cells > 1 || !*title)
            title = arena_format(arena, "%s %zu",
                                 draft_word(&cutting->draft, set->is_cards ? "Card" : "Counter"),
                                 json_object_size(set->rows) + 1);
        row = put_object(set->rows, key);
        put_string(row, "title", title);
        put_string(row, "face", face);
        put_string(row, "reverse", reverse);
    }
    put_int(row, "copies", (json_int_t)number_in(row, "copies") + copies);
    set->count += copies;
}

/* A sheet that is turned over shows each row from its other end. */
static void add_pieces(Cutting *cutting, size_t index)
{
    Arena *arena = &cutting->draft.arena;
    const json_t *item = json_array_get(cutting->items, index);
    bool is_card = has_role(item, "card");
    json_t *behind = back_for(cutting, index, is_card ? "back" : "reverse");
    Page page, other = {0};
    if (!page_read(cutting, item, &page))
        return;
    if (!is_card && behind && page_read(cutting, behind, &other) && other.cells > 1 &&
        other.cells != page.cells) {
        report_warning(&cutting->draft.report, text_in(item, "file"), 0,
                       "its counters have no other side, since \"%s\" has other rows or columns",
                       text_in(behind, "file"));
        page_close(&other);
    }
    Set *set = set_for(cutting, &page, is_card ? add_back(cutting, behind) : NULL);
    for (int cell = 0, columns = page.sheet.across.count; cell < page.cells; cell++) {
        const char *stem =
                       arena_format(arena, "%s/%03zu", set->id, json_object_size(set->rows) + 1),
                   *face = add_cell(cutting, &page, cell, stem);
        int opposite = other.cells > 1 ? cell - cell % columns + (columns - 1 - cell % columns) : 0;
        if (face)
            add_piece(cutting, set, &page, face,
                      other.picture ? add_cell(cutting, &other, opposite,
                                               arena_format(arena, "%s-reverse", stem))
                                    : NULL);
    }
    page_close(&page);
    page_close(&other);
}

static void tell(Cutting *cutting, const char *role, Set set, const char *xml)
{
    json_array_append_new(cutting->made,
                          json_pack("{ss ss ss* si si si ss}", "role", role, "id", set.id, "deck",
                                    set.is_cards ? set.deck : NULL, "count", set.count, "width",
                                    set.width, "height", set.height, "xml", xml));
}

static void declare_set(Cutting *cutting, const Set *set)
{
    Arena *arena = &cutting->draft.arena;
    Buffer list = {0};
    const char *key;
    json_t *row;
    bool has_reverses = false;
    json_object_foreach (set->rows, key, row)
        has_reverses |= *text_in(row, "reverse") != '\0';
    buffer_format(&list, "title,copies,face%s\n", has_reverses ? ",reverse" : "");
    json_object_foreach (set->rows, key, row) {
        add_quoted(&list, text_in(row, "title"));
        buffer_format(&list, ",%.0f,%s%s%s\n", number_in(row, "copies"), text_in(row, "face"),
                      has_reverses ? "," : "", text_in(row, "reverse"));
    }
    if (set->count > 0) {
        draft_add(&cutting->draft, arena_format(arena, "%s.csv", set->id), buffer_bytes(&list));
        tell(cutting, set->is_cards ? "card" : "counter", *set,
             arena_format(arena, "<%s id=\"%s\" list=\"%s.csv\"%s width=\"%d\" height=\"%d\"/>",
                          set->is_cards ? "cards" : "tokens", set->id, set->id,
                          set->is_cards ? arena_format(arena, " back=\"%s\"", set->back) : "",
                          set->width, set->height));
    }
    buffer_free(&list);
    json_decref(set->rows);
}

static void add_list(Cutting *cutting, size_t index)
{
    Draft *draft = &cutting->draft;
    const char *place = place_of(cutting, json_array_get(cutting->items, index)),
               *back = add_back(cutting, back_for(cutting, index, "back"));
    if (access(arena_format(&draft->arena, "%s/card.svg", cutting->into), F_OK) == 0)
        put_flag(cutting->taken, "cards", true); /* which would have that face */
    Set set = {fresh_id(cutting, draft_word(draft, "cards")), .is_cards = true};
    draft->card_count = 0;
    if (place)
        draft_from_list(draft, place, set.id, back);
    set.deck = set.id;
    set.count = draft->card_count;
    card_size(126.0 / 176, &set.width, &set.height);
    if (draft->sets.size > 0)
        tell(cutting, "card", set, g_strstrip(draft->sets.bytes));
    buffer_free(&draft->sets);
}

static void add_board(Cutting *cutting, const json_t *item)
{
    Draft *draft = &cutting->draft;
    Page page;
    if (!page_read(cutting, item, &page))
        return;
    Buffer file = {0};
    Refusal refusal = {.reason = "its rectangle is off the picture"};
    bool is_kept = is_uncut(&page) && page.content.size <= BOARD_BYTES;
    VipsImage *part = is_kept ? NULL : sheet_cut(page.picture, &page.sheet, 0);
    const char *ending = is_kept ? strrchr(text_in(item, "file"), '.')
                         : part  ? picture_save(part, false, &file, &refusal)
                                 : NULL;
    double scale = page.has_true_size ? UNITS_A_PIXEL : BOARD_SIDE / fmax(page.width, page.height);
    if (ending) {
        Set set = {fresh_id(cutting, draft_word(draft, "board")), .count = 1,
                   .width = (int)fmax(1, round(page.width * scale)),
                   .height = (int)fmax(1, round(page.height * scale))};
        char *path = arena_format(&draft->arena, "%s%s", set.id, ending);
        for (char *c = path; *c; c++)
            *c = g_ascii_tolower(*c);
        draft_add(draft, path, buffer_bytes(is_kept ? &page.content : &file));
        tell(cutting, "board", set,
             arena_format(&draft->arena,
                          "<board id=\"%s\" image=\"%s\" width=\"%d\" height=\"%d\"/>", set.id,
                          path, set.width, set.height));
    } else {
        report_error(&draft->report, text_in(item, "file"), 0, "%s", refusal.reason);
    }
    g_clear_object(&part);
    buffer_free(&file);
    page_close(&page);
}

static void carry_out(Cutting *cutting)
{
    size_t i;
    json_t *item;
    json_array_foreach (cutting->items, i, item)
        json_object_del(item, "made");
    json_array_foreach (cutting->items, i, item) {
        if (has_role(item, "card") || has_role(item, "counter"))
            add_pieces(cutting, i);
        else if (has_role(item, "list"))
            add_list(cutting, i);
        else if (has_role(item, "board"))
            add_board(cutting, item);
        show_progress("Cutting", (long)i + 1, (long)json_array_size(cutting->items));
    }
    for (int s = 0; s < cutting->count; s++)
        declare_set(cutting, &cutting->sets[s]);
    if (json_array_size(cutting->made) == 0 && cutting->draft.report.errors == 0)
        report_error(
            &cutting->draft.report, cutting->from, 0,
            "nothing here is a card, a counter, a board or a list; give a file one of those roles");
}

int run_cut(const Call *call)
{
    if (!call->given['P'] &&
        !wrong_call("name the plan that \"modtool sort\" has printed, with --plan", ""))
        return EXIT_WRONG_CALL;
    json_error_t error;
    json_t *plan = json_load_file(call->given['P'], 0, &error), *id;
    if (!plan) {
        Report report = {0};
        report_error(&report, call->given['P'], MAX(error.line, 0), "%s", error.text);
        return finish_report(&report);
    }
    Cutting cutting = {.from = call->subject,
                       .into = call->output,
                       .items = json_object_get(plan, "items"),
                       .taken = json_object(),
                       .made = json_array(),
                       .paths = json_object()};
    size_t i;
    json_array_foreach (json_object_get(plan, "taken"), i, id)
        put_flag(cutting.taken, json_is_string(id) ? json_string_value(id) : "", true);
    draft_speak(&cutting.draft, json_string_value(json_object_get(plan, "language")));
    carry_out(&cutting);
    int status = finish_report(&cutting.draft.report);
    status = status == EXIT_DONE ? draft_write(&cutting.draft, call->output) : status;
    if (status == EXIT_DONE)
        print_json(cutting.made);
    json_decref(cutting.taken);
    json_decref(cutting.made);
    json_decref(cutting.paths);
    json_decref(plan);
    free(cutting.sets);
    draft_free(&cutting.draft);
    return status;
}
