/* Proposes what each file of a folder is, from its name, its shape and what repeats in it. */
#include <dirent.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/base/json.h"
#include "engine/base/words.h"
#include "modtool/cut/cut.h"

enum {
    THUMBNAIL_SIDE = 480,
    BOARD_PIXELS = 1200,
    LEAST_SHEET_PIXELS = 160, /* The lines of a smaller picture are its drawing. */
    MAX_PAGES = 200,
    MAX_DEPTH = 4,
};

typedef struct Sorting {
    Draft draft;
    const char *folder;
    bool wants_thumbnails;
    json_t *items;
    Buffer lists; /* the text of them all */
} Sorting;

static bool has_word(const char *path, const char *const *words)
{
    for (; *words; words++)
        for (const char *at = path; (at = strcasestr(at, *words)); at++) {
            const char *after = at + strlen(*words);
            after += g_ascii_tolower(*after) == 's';
            if ((at == path || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(*after))
                return true;
        }
    return false;
}

static double cell_length(Division division)
{
    return (division.length + division.gap) / division.count - division.gap;
}

static const char *propose(const char *path, Scan scan, const Sheet *sheet, bool is_page)
{
    static const char *const boards[] = {"board", "map", "mappa", "plancia", "tabellone", NULL},
                             *const counters[] = {"counter",      "token",  "unit",      "marker",
                                                  "countersheet", "pedine", "segnalini", NULL},
                             *const cards[] = {"card", "deck", "carte", "mazzo", NULL};
    double width = cell_length(sheet->across), height = cell_length(sheet->down);
    bool is_sheet = sheet->across.count * sheet->down.count > 2,
         is_counter =
             has_word(path, counters) || (!has_word(path, cards) && is_squarish(width / height));
    if (scan.is_back)
        return has_word(path, counters) || (is_sheet && is_counter) ? "reverse" : "back";
    if (!is_page && has_word(path, boards) && !has_word(path, cards) && !has_word(path, counters))
        return "board";
    if (is_page && !is_sheet)
        return sheet->ink > 0.4 ? "board" : "skip";
    if (!is_sheet && fmax(width, height) >= BOARD_PIXELS && width > 0.8 * height &&
        !has_word(path, cards))
        return "board";
    return is_counter ? "counter" : "card";
}

/* A page of backs shows one picture again and again. */
static bool repeats_itself(VipsImage *picture, const Sheet *sheet)
{
    VipsImage *first = sheet_cut(picture, sheet, 0);
    bool is_alike = first != NULL;
    for (int cell = 1; is_alike && cell < sheet->across.count * sheet->down.count; cell++) {
        VipsImage *other = sheet_cut(picture, sheet, cell);
        is_alike = other && (is_blank(other) || pictures_are_alike(first, other));
        g_clear_object(&other);
    }
    g_clear_object(&first);
    return is_alike;
}

static void put_thumbnail(json_t *item, VipsImage *picture)
{
    VipsImage *small = NULL;
    Buffer file = {0};
    const char *ending =
        vips_thumbnail_image(picture, &small, THUMBNAIL_SIDE, "size", VIPS_SIZE_DOWN, NULL)
            ? NULL
            : picture_save(small, false, &file, &(Refusal){0});
    if (ending) {
        char *digits = g_base64_encode((const guchar *)file.bytes, file.size);
        json_object_set_new(
            item, "thumbnail",
            json_sprintf("data:image/%s;base64,%s", same(ending, ".png") ? "png" : "jpeg", digits));
        g_free(digits);
    }
    g_clear_object(&small);
    buffer_free(&file);
}

static json_t *division_json(Division division)
{
    return json_pack("{sf sf sf si}", "start", division.start, "length", division.length, "gap",
                     division.gap, "count", division.count);
}

static json_t *add_item(Sorting *sorting, const char *path, const char *role)
{
    json_t *item = append_object(sorting->items);
    put_string(item, "file", path);
    put_string(item, "role", role);
    return item;
}

static void sort_page(Sorting *sorting, const char *path, VipsImage *picture, int page)
{
    const json_t *before = json_array_get(sorting->items, json_array_size(sorting->items) - 1);
    Scan scan = read_name(&sorting->draft.arena, "", path);
    Sheet sheet = sheet_find(picture),
          whole = {{0, picture->Xsize, 0, 1}, {0, picture->Ysize, 0, 1}, 1};
    if (page == 0 && (sheet.across.count * sheet.down.count <= 2 ||
                      MAX(picture->Xsize, picture->Ysize) < LEAST_SHEET_PIXELS))
        sheet = whole;
    const char *role = propose(path, scan, &sheet, page > 0);
    bool is_whole = same(role, "board") || sheet.across.count * sheet.down.count <= 2;
    if (is_whole && page == 0)
        sheet = whole;
    else if (is_whole)
        sheet.across.count = sheet.down.count = 1;
    else if (page > 1 && same(role, "card") && has_role(before, "card") &&
             repeats_itself(picture, &sheet))
        role = "back";
    json_t *item = add_item(sorting, path, role);
    put_nonzero(item, "page", page);
    put_string(item, "title", scan.title);
    put_int(item, "copies", scan.copies);
    put_int(item, "width", picture->Xsize);
    put_int(item, "height", picture->Ysize);
    json_object_set_new(item, "across", division_json(sheet.across));
    json_object_set_new(item, "down", division_json(sheet.down));
    if (sorting->wants_thumbnails)
        put_thumbnail(item, picture);
}

static void sort_pictures(Sorting *sorting, const char *path, Bytes content)
{
    for (int page = 1, pages = 1; page <= pages; page++) {
        Refusal refusal;
        VipsImage *picture = page_open(content, page, &pages, &refusal);
        if (picture && pages <= MAX_PAGES) {
            sort_page(sorting, path, picture, is_pdf(content) ? page : 0);
        } else {
            if (picture)
                refusal_write(&refusal, "it has more than %d pages; split it", MAX_PAGES);
            put_string(add_item(sorting, path, "skip"), "why", refusal.reason);
            pages = 0;
        }
        g_clear_object(&picture);
    }
}

static void sort_file(Sorting *sorting, const char *path)
{
    Buffer content = {0}, doubts = {0};
    const char *place = arena_format(&sorting->draft.arena, "%s/%s", sorting->folder, path);
    Refusal refusal;
    if (!(is_list_name(path) ? read_spreadsheet(place, &content, &doubts, &refusal)
                             : disk_read(place, MAX_SOURCE_SIZE, &content, &refusal))) {
        put_string(add_item(sorting, path, "skip"), "why", refusal.reason);
    } else if (is_list_name(path)) {
        add_item(sorting, path, "list");
        buffer_format(&sorting->lists, "\n%s", buffer_string(&content));
    } else {
        sort_pictures(sorting, path, buffer_bytes(&content));
    }
    buffer_free(&content);
    buffer_free(&doubts);
}

static void sort_folder(Sorting *sorting, const char *within, int depth)
{
    Arena *arena = &sorting->draft.arena;
    struct dirent **entries = NULL;
    int count =
        scandir(arena_format(arena, "%s/%s", sorting->folder, within), &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *path = arena_format(arena, "%s%s", within, name);
        struct stat facts;
        bool is_wanted = *name != '.' && !same(name, "__MACOSX") &&
                         !name[utf8_prefix(name, strlen(name))] &&
                         stat(arena_format(arena, "%s/%s", sorting->folder, path), &facts) == 0;
        if (is_wanted && S_ISDIR(facts.st_mode) && depth < MAX_DEPTH)
            sort_folder(sorting, arena_format(arena, "%s/", path), depth + 1);
        else if (is_wanted && S_ISREG(facts.st_mode))
            sort_file(sorting, path);
        show_progress("Looking at the files", i + 1, count);
        free(entries[i]);
    }
    free(entries);
}

static bool is_named_in(const char *text, const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    for (const char *at = text; (at = strcasestr(at, name)); at++)
        if (strchr(",;\t\"/\\ \n|", at[-1]))
            return true;
    return false;
}

static double cells_of(const json_t *item)
{
    return number_in(json_object_get(item, "across"), "count") *
           number_in(json_object_get(item, "down"), "count");
}

static bool is_single(const json_t *item)
{
    return !json_object_get(item, "page") && cells_of(item) == 1;
}

/* The other side of a sheet is divided as its mirror image. */
static void divide_like(json_t *item, const json_t *other)
{
    json_t *across = json_copy(json_object_get(other, "across"));
    put_real(across, "start",
             number_in(item, "width") - number_in(across, "start") - number_in(across, "length"));
    json_object_set_new(item, "across", across);
    json_object_set(item, "down", json_object_get(other, "down"));
}

static void pair_sides(json_t *front, json_t *back)
{
    json_object_set(front, "title", json_object_get(back, "title"));
    bool is_alike = number_in(front, "width") == number_in(back, "width") &&
                    number_in(front, "height") == number_in(back, "height");
    if (is_alike && cells_of(front) > cells_of(back)) {
        divide_like(back, front);
    } else if (is_alike && cells_of(back) > cells_of(front)) {
        divide_like(front, back);
        put_string(front, "role", has_role(back, "reverse") ? "counter" : "card");
    }
    put_string(back, "role", has_role(front, "counter") ? "reverse" : "back");
}

/* "Guards back" is the other side of "Guards" or "Guards front", be that a card or a counter. */
static void pair_items(json_t *items)
{
    json_t *front, *back;
    size_t i, j;
    json_array_foreach (items, i, back) {
        if (json_object_get(back, "page") || !(has_role(back, "back") || has_role(back, "reverse")))
            continue;
        json_array_foreach (items, j, front)
            if ((has_role(front, "card") || has_role(front, "counter")) &&
                !json_object_get(front, "page") &&
                is_front_of(text_in(front, "title"), text_in(back, "title")))
                pair_sides(front, back);
    }
}

/* What one picture cannot show: that a list names it, or that many have its size, as cards do. */
static void compare_items(Sorting *sorting)
{
    json_t *sizes = json_object(), *item;
    size_t i;
    for (int pass = 0; pass < 2; pass++)
        json_array_foreach (sorting->items, i, item) {
            const char *size = arena_format(&sorting->draft.arena, "%.0f %.0f",
                                            number_in(item, "width"), number_in(item, "height"));
            if (pass == 0)
                put_int(sizes, size, (json_int_t)number_in(sizes, size) + is_single(item));
            else if (json_object_get(item, "width") &&
                     is_named_in(buffer_string(&sorting->lists), text_in(item, "file")))
                put_string(item, "role", "picture");
            else if (is_single(item) && has_role(item, "board") && number_in(sizes, size) > 4)
                put_string(item, "role", "card");
        }
    json_decref(sizes);
}

int run_sort(const Call *call)
{
    struct stat facts;
    if (stat(call->subject, &facts) != 0 || !S_ISDIR(facts.st_mode))
        return complain(call->subject, "this is no folder; put your files in one");
    Sorting sorting = {
        .folder = call->subject, .wants_thumbnails = call->given['T'], .items = json_array()};
    sort_folder(&sorting, "", 0);
    compare_items(&sorting);
    pair_items(sorting.items);
    json_t *plan = json_pack("{so}", "items", sorting.items);
    print_json(plan);
    json_decref(plan);
    buffer_free(&sorting.lists);
    draft_free(&sorting.draft);
    return EXIT_DONE;
}
