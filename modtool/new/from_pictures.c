/* Cards from a folder of pictures, whose names say what they are, or from one sheet. */
#include <ctype.h>
#include <dirent.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/model/model.h"
#include "modtool/new/draft.h"
#include "modtool/picture.h"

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

Scan read_name(Arena *arena, const char *folder, const char *name)
{
    static const char *const backs[] = {"back", "backs", "cardback", "retro", "dorso"};
    Scan scan = {arena_format(arena, "%s/%s", folder, name), .copies = 1};
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    const char *dot = strrchr(name, '.');
    char *stem = arena_copy(arena, name, dot ? (size_t)(dot - name) : strlen(name)), *rest = NULL;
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

bool is_front_of(const char *title, const char *back)
{
    size_t length = strlen(back);
    return length > 0 && strncasecmp(title, back, length) == 0 &&
           (!title[length] || strcasecmp(title + length, " front") == 0 ||
            strcasecmp(title + length, " fronte") == 0);
}

static void add_row(Buffer *list, const char *title, int copies, const char *face)
{
    add_quoted(list, title);
    buffer_format(list, ",%d,%s\n", copies, face);
}

/* Takes over the rows. */
static void add_set(Draft *draft, const char *id, Buffer *rows, const char *back, double shape)
{
    const char *list = arena_format(&draft->arena, "title,copies,face\n%s", rows->bytes);
    draft_add(draft, arena_format(&draft->arena, "%s.csv", id), (Bytes){list, strlen(list)});
    int width, height;
    card_size(shape, &width, &height);
    buffer_format(&draft->sets,
                  "    <cards id=\"%s\" list=\"%s.csv\" back=\"%s\" width=\"%d\" height=\"%d\"/>\n",
                  id, id, back, width, height);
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
    for (const Scan *back = scans; back < scans + count; back++)
        for (int i = 0; back->is_back && i < count; i++)
            if (!scans[i].is_back && is_front_of(scans[i].title, back->title))
                scans[i].title = back->title;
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
            add_row(&rows, *scans[i].title ? scans[i].title : draft_word(draft, "Card"),
                    scans[i].copies, bring(draft, id, &scans[i], i + 1, &shape));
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

static double shape_of(const Scan *scan)
{
    Buffer content = {0};
    VipsImage *picture = disk_read(scan->source, MAX_SOURCE_SIZE, &content, &(Refusal){0})
                             ? picture_open(buffer_bytes(&content), &(Refusal){0})
                             : NULL;
    double shape =
        picture ? (double)picture->Xsize / picture->Ysize : 0; /* Bringing it tells why. */
    g_clear_object(&picture);
    buffer_free(&content);
    return shape;
}

static bool is_near(double shape, double other)
{
    return shape == 0 || fabs(shape / other - 1) < 0.15;
}

/* The cards have the shape that most of the pictures have, or of equally many the less square. */
static double usual_shape(const Scan *scans, const double *shapes, int count)
{
    double usual = 1;
    for (int i = 0, most = 0; i < count; i++) {
        int alike = 0;
        for (int j = 0; j < count && shapes[i] > 0; j++)
            alike += 2 * (!scans[j].is_back && is_near(shapes[j], shapes[i]));
        alike += alike > 0 && !is_squarish(shapes[i]);
        usual = alike > most ? shapes[i] : usual;
        most = alike > most ? alike : most;
    }
    return usual;
}

/* A picture of another shape would be squeezed onto a card, so it becomes a counter. Returns how
 * many scans are left. */
static int take_out_counters(Draft *draft, Scan *scans, int count)
{
    double *shapes = arena_allocate(&draft->arena, (size_t)count, sizeof *shapes);
    for (int i = 0; i < count; i++)
        shapes[i] = shape_of(&scans[i]);
    double usual = usual_shape(scans, shapes, count);
    int left = 0;
    for (int i = 0; i < count; i++) {
        if (scans[i].is_back || is_near(shapes[i], usual)) {
            scans[left++] = scans[i];
            continue;
        }
        int width = 44, height = (int)fmax(1, fmin(round(width / shapes[i]), 440));
        if (!is_squarish(shapes[i]))
            card_size(shapes[i], &width, &height);
        const char *id = arena_format(&draft->arena, "counter-%d", ++draft->counter_count);
        buffer_format(&draft->counters, "    <token id=\"%s\" title=\"", id);
        buffer_add_xml(&draft->counters,
                       *scans[i].title ? scans[i].title : draft_word(draft, "Counter"));
        buffer_format(&draft->counters,
                      "\" face=\"%s\" copies=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                      bring(draft, "counters", &scans[i], draft->counter_count, &(double){0}),
                      scans[i].copies > 0 ? scans[i].copies : 1, width, height);
        report_warning(&draft->report, scans[i].source, 0,
                       "it has not the shape of the cards, so it is a counter");
    }
    return left;
}

/* What a file manager or an archiver leaves behind. */
static bool is_litter(const char *name)
{
    return *name == '.' || same(name, "__MACOSX") || strcasecmp(name, "Thumbs.db") == 0 ||
           strcasecmp(name, "desktop.ini") == 0;
}

static bool is_scan_name(const char *name)
{
    return is_picture_name(name) || ends_with(name, ".tif") || ends_with(name, ".tiff");
}

static void read_folder(Draft *draft, const char *path, const char *title, bool goes_deeper)
{
    struct dirent **entries;
    int total = scandir(path, &entries, NULL, versionsort), count = 0;
    if (total < 0)
        return;
    Scan *scans = arena_allocate(&draft->arena, (size_t)total, sizeof *scans);
    for (int i = 0; i < total && count <= MAX_PIECES; i++)
        if (!is_litter(entries[i]->d_name) && is_scan_name(entries[i]->d_name))
            scans[count++] = read_name(&draft->arena, path, entries[i]->d_name);
    add_deck(draft, title, scans, take_out_counters(draft, scans, count));
    for (int i = 0; i < total; i++) {
        const char *name = entries[i]->d_name,
                   *place = arena_format(&draft->arena, "%s/%s", path, name);
        bool is_folder = g_file_test(place, G_FILE_TEST_IS_DIR);
        if (is_folder && goes_deeper && !is_litter(name))
            read_folder(draft, place, name, false);
        else if (!is_litter(name) && !is_scan_name(name))
            report_warning(&draft->report, place, 0, "it is left out: %s",
                           is_folder            ? "only the folders at the top are decks"
                           : is_list_name(name) ? "to use a list, give its own name to --from"
                                                : "it is no PNG, JPEG, GIF, WebP, TIFF or SVG");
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
    if (draft->counter_count == 0)
        return;
    buffer_add_string(&draft->sets, draft->counters.bytes);
    buffer_add_string(&draft->more_decks, "    <row id=\"counters\" of=\"");
    for (int i = 1; i <= draft->counter_count; i++)
        buffer_format(&draft->more_decks, "%scounter-%d", i > 1 ? " " : "", i);
    buffer_add_string(&draft->more_decks, "\" width=\"200\"/>\n");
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
    const char *ending = save_card_picture(card, &file, refusal);
    g_object_unref(card);
    if (ending) {
        const char *face = arena_format(&draft->arena, "cards/%03d%s", number, ending);
        draft_add(draft, face, buffer_bytes(&file));
        add_row(rows, arena_format(&draft->arena, "%s %d", draft_word(draft, "Card"), number), 1,
                face);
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
