/* The pictures that an author's list names. It may have been made on another machine, with other
 * folders and other letter case. */
#include <dirent.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/base/words.h"
#include "modtool/new/authors_list.h"

bool names_pictures(const AuthorsList *list, int column)
{
    const CardList *cards = &list->cards;
    int pictures = 0, others = 0;
    for (const ListRow *row = cards->rows; row < cards->rows + cards->row_count; row++) {
        pictures += is_picture_name(row->cells[column]);
        others += *row->cells[column] && !is_picture_name(row->cells[column]);
    }
    return pictures >= others || same(cards->columns[column], "face");
}

/* macOS writes an accent apart from its letter. */
static const char *folded(Arena *arena, const char *name)
{
    char *valid = g_utf8_make_valid(name, -1), *small = g_utf8_casefold(valid, -1),
         *composed = g_utf8_normalize(small, -1, G_NORMALIZE_NFC);
    const char *kept = arena_string(arena, composed);
    g_free(valid);
    g_free(small);
    g_free(composed);
    return kept;
}

enum {
    MAX_DEPTH = 3,
    MAX_FILES = 50000,
};

/* The pictures' paths, folded, as "./a/b.png" and by each shorter end, such as "/b.png". An end
 * that several share is null. */
static void index_folder(Arena *arena, json_t *index, const char *root, const char *within,
                         int depth)
{
    DIR *folder = opendir(arena_format(arena, "%s/%s", root, within));
    for (const struct dirent *item;
         folder && json_object_size(index) < MAX_FILES && (item = readdir(folder));) {
        const char *path = arena_format(arena, "%s%s", within, item->d_name);
        if (item->d_type == DT_DIR && *item->d_name != '.' && depth < MAX_DEPTH)
            index_folder(arena, index, root, arena_format(arena, "%s/", path), depth + 1);
        if (!is_picture_name(path) || *item->d_name == '.')
            continue;
        const char *whole = folded(arena, arena_format(arena, "/%s", path));
        for (const char *end = whole; end; end = strchr(end + 1, '/')) {
            const char *key = end == whole ? arena_format(arena, ".%s", end) : end;
            json_object_set_new(index, key,
                                json_object_get(index, key) ? json_null() : json_string(path));
        }
    }
    if (folder)
        closedir(folder);
}

typedef struct Search {
    Arena *arena;
    const char *root;
    json_t *index; /* made at first need */
} Search;

static bool leaves_folder(const char *path)
{
    return *path == '/' || strstr(path, "../") || strchr(path, ':');
}

/* The file below the list's folder whose path is an end of `path`, or else the only one whose path
 * ends with it; or NULL. */
static const char *find_picture(Search *search, const char *path)
{
    Arena *arena = search->arena;
    struct stat facts;
    if (!leaves_folder(path) &&
        stat(arena_format(arena, "%s/%s", search->root, path), &facts) == 0 &&
        S_ISREG(facts.st_mode))
        return path;
    if (!search->index)
        index_folder(arena, search->index = json_object(), search->root, "", 0);
    const char *whole = folded(arena, arena_format(arena, "/%s", path));
    const json_t *found = NULL;
    for (const char *end = whole; end && !found; end = strchr(end + 1, '/'))
        found = json_object_get(search->index, arena_format(arena, ".%s", end));
    return json_string_value(found ? found : json_object_get(search->index, whole));
}

/* Only where it is a whole cell. */
static void respell(AuthorsList *list, const char *cell, const char *path)
{
    Buffer text = {0};
    const char *start = list->text.bytes, *done = start;
    for (const char *at = start; (at = strstr(at, cell)); at += strlen(cell)) {
        const char *before = at;
        while (before > start && before[-1] == ' ')
            before--;
        if (before > start && strchr(",;\t|\"\r\n", before[-1])) {
            buffer_add(&text, done, (size_t)(at - done));
            buffer_add_string(&text, path);
            done = at + strlen(cell);
        }
    }
    buffer_add_string(&text, done);
    buffer_free(&list->text);
    list->text = text;
}

static void bring_picture(AuthorsList *list, Search *search, const ListRow *row, int column)
{
    Draft *draft = list->draft;
    const char *cell = row->cells[column];
    char *path = g_strdelimit(arena_string(&draft->arena, cell), "\\", '/');
    path += starts_with(path, "./") ? 2 : 0;
    const char *found = find_picture(search, path), *name = path;
    if (leaves_folder(path))
        name = found && !strpbrk(found, ",;|\"") ? found : basename(g_strdelimit(path, ":", '/'));
    if (!same(name, cell))
        respell(list, cell, name);
    Buffer content = {0};
    if (!found) {
        report_warning(&draft->report, list->path, row->line,
                       "there is no picture \"%s\", so a stand-in has its name", cell);
        report_advice(&draft->report,
                      "put it in the list's folder or below, and name it from there");
        if (ends_with(name, ".svg"))
            buffer_add_string(&content, STAND_IN_SVG);
        else
            picture_add_stand_in(&content);
    }
    if (!found ||
        draft_read(draft, arena_format(&draft->arena, "%s/%s", search->root, found), &content))
        draft_add(draft, name, buffer_bytes(&content));
    buffer_free(&content);
}

void bring_pictures(AuthorsList *list, int column)
{
    const CardList *cards = &list->cards;
    Arena *arena = &list->draft->arena;
    Search search = {arena, .root = dirname(arena_string(arena, list->path))};
    for (const ListRow *row = cards->rows; row < cards->rows + cards->row_count; row++)
        if (*row->cells[column])
            bring_picture(list, &search, row, column);
    json_decref(search.index);
}
