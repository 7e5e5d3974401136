/* Cards from a folder of pictures, whose names say what they are, or from one sheet. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "modtool/new/draft.h"
#include "modtool/picture.h"

/* What a file name such as "07_Black-knight x3.png" says. */
typedef struct Scan {
    const char *source, *title;
    int copies;
    bool is_back; /* of the card with that title, or with none of all */
} Scan;

/* Reads "x3" or "3x". */
static bool read_copies(const char *word, int *copies)
{
    size_t length = strlen(word), digits = strspn(word + (tolower(*word) == 'x'), "0123456789");
    if (digits == 0 || digits > 4 || digits + 1 != length ||
        (isdigit((unsigned char)*word) && tolower(word[digits]) != 'x'))
        return false;
    *copies = (int)strtol(word + (tolower(*word) == 'x'), NULL, 10);
    return true;
}

static Scan read_name(Arena *arena, const char *folder, const char *name)
{
    static const char *const backs[] = {"back", "backs", "cardback", "retro", "dorso"};
    Scan scan = {arena_format(arena, "%s/%s", folder, name), .copies = 1};
    char *stem = arena_copy(arena, name, (size_t)(strrchr(name, '.') - name)), *rest = NULL;
    Buffer title = {0};
    for (char *word = strtok_r(stem, " _-", &rest); word; word = strtok_r(NULL, " _-", &rest)) {
        bool is_last = !rest || !rest[strspn(rest, " _-")], names_back = false;
        for (size_t i = 0; is_last && i < COUNT_OF(backs); i++)
            names_back |= strcasecmp(word, backs[i]) == 0;
        scan.is_back |= names_back;
        if (!names_back && !read_copies(word, &scan.copies))
            buffer_format(&title, "%s%s", title.size ? " " : "", word);
    }
    char *words = arena_string(arena, buffer_string(&title));
    *words = (char)toupper((unsigned char)*words);
    utf8_mend(words);
    scan.title = scan.is_back && same(words, "Card") ? "" : words;
    buffer_free(&title);
    return scan;
}

static void add_row(Buffer *list, const char *title, int copies, const char *face)
{
    buffer_add_string(list, "\"");
    for (const char *c = title; *c; c++)
        buffer_add(list, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
    buffer_format(list, "\",%d,%s\n", copies, face);
}

/* Takes over the rows. */
static void add_set(Draft *draft, const char *id, Buffer *rows, const char *back, double shape)
{
    const char *list = arena_format(&draft->arena, "title,copies,face\n%s", rows->bytes);
    draft_add(draft, arena_format(&draft->arena, "%s.csv", id), (Bytes){list, strlen(list)});
    buffer_format(&draft->sets, "    <cards id=\"%s\" list=\"%s.csv\" back=\"%s\"", id, id, back);
    add_card_size(&draft->sets, shape);
    buffer_add_string(&draft->sets, "/>\n");
    buffer_free(rows);
}

static const Scan *find_scan(const Scan *scans, int count, const char *title, bool is_back)
{
    for (int i = 0; i < count; i++)
        if (scans[i].is_back == is_back && strcasecmp(scans[i].title, title) == 0)
            return &scans[i];
    return NULL;
}

static const char *bring(Draft *draft, const char *set, const Scan *scan, int number, double *shape)
{
    const char *stem =
        arena_format(&draft->arena, "%s/%03d-%s%s", set, number,
                     id_from(&draft->arena, scan->title, "card"), scan->is_back ? "-back" : "");
    const char *path = draft_picture(draft, scan->source, stem, shape);
    return path ? path : "";
}

/* The pictures of one folder make one deck. A card with a back of its own is a set of its own. */
static void add_deck(Draft *draft, const char *title, Scan *scans, int count)
{
    bool is_first = draft->sets.size == 0;
    const char *id =
        is_first ? "cards"
                 : arena_format(&draft->arena, "%s-cards", id_from(&draft->arena, title, "more"));
    for (int i = 0; i < count; i++) /* "Strike back" is a card unless there is a "Strike" */
        if (scans[i].is_back && *scans[i].title && !find_scan(scans, count, scans[i].title, false))
            scans[i] =
                (Scan){scans[i].source, arena_format(&draft->arena, "%s back", scans[i].title),
                       scans[i].copies, false};
    const Scan *common = find_scan(scans, count, "", true);
    double shape = 1, other_shape;
    const char *back = common ? bring(draft, id, common, 0, &other_shape) : draft->back;
    draft->back = is_first ? back : draft->back;
    Buffer rows = {0}, sets = {0};
    int cards = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            const Scan *own = find_scan(scans, count, scans[i].title, true);
            if (scans[i].is_back || (own && own != common) != pass)
                continue;
            add_row(&rows, *scans[i].title ? scans[i].title : "Card", scans[i].copies,
                    bring(draft, id, &scans[i], i + 1, &shape));
            cards += scans[i].copies;
            show_progress("Reading pictures", i, count);
            if (pass == 0)
                continue;
            const char *set = sets.size ? arena_format(&draft->arena, "%s-of-%d", id, i + 1) : id;
            add_set(draft, set, &rows, bring(draft, id, own, i + 1, &other_shape), shape);
            buffer_format(&sets, "%s%s", sets.size ? " " : "", set);
        }
        if (rows.size > 0) {
            add_set(draft, id, &rows, back, shape);
            buffer_add_string(&sets, id);
        }
    }
    show_progress("", 0, 0);
    if (is_first && sets.size > 0) {
        buffer_add_string(&draft->in_deck, sets.bytes);
        draft->card_count = cards;
    } else if (sets.size > 0) {
        buffer_format(&draft->more_decks, "    <deck id=\"%s-deck\" of=\"%s\"/>\n",
                      id_from(&draft->arena, title, "more"), sets.bytes);
    }
    buffer_free(&sets);
}

static void read_folder(Draft *draft, const char *path, const char *title, bool goes_deeper)
{
    struct dirent **entries;
    int total = scandir(path, &entries, NULL, versionsort), count = 0;
    if (total < 0)
        return;
    Scan *scans = arena_allocate(&draft->arena, (size_t)total, sizeof *scans);
    for (int i = 0; i < total && count <= MAX_PIECES; i++) {
        const char *name = entries[i]->d_name;
        if (*name != '.' &&
            (is_picture_name(name) || ends_with(name, ".tif") || ends_with(name, ".tiff")))
            scans[count++] = read_name(&draft->arena, path, name);
    }
    add_deck(draft, title, scans, count);
    for (int i = 0; i < total; i++) {
        const char *name = entries[i]->d_name;
        if (goes_deeper && *name != '.' && !same(name, "__MACOSX"))
            read_folder(draft, arena_format(&draft->arena, "%s/%s", path, name), name, false);
        free(entries[i]);
    }
    free(entries);
}

void draft_from_folder(Draft *draft, const char *path)
{
    read_folder(draft, path, "", true);
    if (draft->sets.size == 0)
        report_error(&draft->report, path, 0,
                     "it holds no pictures of cards: PNG, JPEG, GIF, WebP, TIFF or SVG");
}

static bool cut_card(Draft *draft, VipsImage *sheet, VipsRect place, int number, Buffer *rows,
                     Refusal *refusal)
{
    VipsImage *card;
    if (!picture_step(
            vips_crop(sheet, &card, place.left, place.top, place.width, place.height, NULL),
            refusal))
        return false;
    Buffer file = {0};
    const char *ending = picture_save(card, place.width * place.height < 400 * 600, &file, refusal);
    g_object_unref(card);
    if (ending) {
        const char *face = arena_format(&draft->arena, "cards/%03d%s", number, ending);
        draft_add(draft, face, buffer_bytes(&file));
        add_row(rows, arena_format(&draft->arena, "Card %d", number), 1, face);
    }
    buffer_free(&file);
    return ending;
}

void draft_from_sheet(Draft *draft, const char *path, int rows, int columns, int cards)
{
    Buffer content = {0}, list = {0};
    Refusal refusal;
    if (!draft_read(draft, path, &content))
        return;
    VipsImage *sheet = picture_open(buffer_bytes(&content), &refusal);
    int width = sheet ? vips_image_get_width(sheet) : 0,
        height = sheet ? vips_image_get_height(sheet) : 0;
    bool sound = sheet && ((width >= 8 * columns && height >= 8 * rows) ||
                           refuse(&refusal, "at %d by %d pixels it cannot hold that many cards",
                                  width, height));
    for (int i = 0; sound && i < cards; i++) {
        VipsRect place = {(int)((long)width * (i % columns) / columns),
                          (int)((long)height * (i / columns) / rows), width / columns,
                          height / rows};
        sound = cut_card(draft, sheet, place, i + 1, &list, &refusal);
        show_progress("Cutting the sheet", i + 1, cards);
    }
    if (sound)
        add_set(draft, "cards", &list, draft->back, (double)width * rows / height / columns);
    else
        report_error(&draft->report, path, 0, "%s", refusal.reason);
    buffer_add_string(&draft->in_deck, "cards");
    draft->card_count = cards;
    if (sheet)
        g_object_unref(sheet);
    buffer_free(&list);
    buffer_free(&content);
}
