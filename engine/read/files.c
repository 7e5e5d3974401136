#include <string.h>

#include "engine/base/encoding.h"
#include "engine/faces/face.h"
#include "engine/faces/template.h"
#include "engine/read/reader.h"
#include "engine/read/schema.h"

enum {
    MAX_LINKS = 32, /* in one SVG */
    MAX_ICONS = 200,
    MAGIC_SIZE = 8,
};

static const struct {
    const char *start, *media;
} picture_formats[] = {
    {"\x89PNG", "image/png"},
    {"\xFF\xD8\xFF", "image/jpeg"},
    {"GIF8", "image/gif"},
    {"RIFF", "image/webp"},
};

SourceLine source_line_of(const Reader *reader, const xmlNode *node)
{
    return (SourceLine){reader->module->document, xmlGetLineNo(node)};
}

const char *file_name(Reader *reader, const char *path)
{
    return arena_format(reader->arena, "%s/%s", source_name(reader->source), path);
}

static void report_missing(Reader *reader, SourceLine origin, const char *path)
{
    Guess guess = {.word = path};
    for (int i = 0; i < source_count(reader->source) && reader->report->errors < 100; i++)
        guess_consider(&guess, source_path(reader->source, i));
    report_error(reader->report, origin.file, origin.line,
                 "the file \"%.200s\" is not in the module", path);
    if (guess.best)
        report_advice(reader->report, "did you mean \"%s\"?", guess.best);
    else if (strchr(path, '\\'))
        report_advice(reader->report, "write / between folders");
}

/* What a file is used as decides whether the model needs its content. */
typedef enum FileUse {
    AS_TEXT,
    AS_PICTURE,
    AS_DOWNLOAD
} FileUse;

static const char *raster_media(const char *start)
{
    for (size_t i = 0; i < COUNT_OF(picture_formats); i++)
        if (starts_with(start, picture_formats[i].start))
            return picture_formats[i].media;
    return NULL;
}

static bool may_be_left(FileUse use, const Buffer *start)
{
    return use == AS_DOWNLOAD || (use == AS_PICTURE && raster_media(buffer_string(start)));
}

/* `content` gets all of the file, or only its start where that shows the rest to be needless. */
static bool fetch(Reader *reader, int index, FileUse use, File *file, Buffer *content,
                  Refusal *refusal)
{
    const char *place = file->place ? file->place : source_place(reader->source, index);
    if (place) {
        file->place = arena_string(reader->arena, place);
        if (use != AS_TEXT && !disk_read_start(place, MAGIC_SIZE, content, refusal))
            return false;
        if (may_be_left(use, content))
            return true;
        buffer_truncate(content, 0);
        return disk_read(place, SIZE_MAX, content, refusal);
    }
    const Keeper *keeper = reader->keeper;
    Buffer kept = {0};
    bool is_read = source_read(reader->source, index, content, refusal) &&
                   (!keeper || keeper->keep(keeper->self, buffer_bytes(content), &kept, refusal));
    if (is_read && keeper)
        file->place = arena_string(reader->arena, kept.bytes);
    buffer_free(&kept);
    return is_read;
}

static File *use_as(Reader *reader, SourceLine origin, const char *path, FileUse use)
{
    if (!path)
        return NULL;
    if (starts_with(path, "./"))
        path += 2;
    if (*reader->folder)
        path = arena_format(reader->arena, "%s%s", reader->folder, path);
    int index = source_find(reader->source, path);
    if (index < 0) {
        report_missing(reader, origin, path);
        return NULL;
    }
    File *file = source_file(reader->source, index, reader->arena);
    bool is_known_picture = file->media && starts_with(file->media, "image/");
    if (file->path &&
        (!file->is_left || use == AS_DOWNLOAD || (use == AS_PICTURE && is_known_picture))) {
        if (use == AS_PICTURE && !is_known_picture && raster_media(file->content.bytes))
            file->media = raster_media(file->content.bytes);
        return file;
    }
    Buffer content = {0};
    Refusal refusal;
    bool is_read = fetch(reader, index, use, file, &content, &refusal);
    if (is_read) {
        file->path = arena_string(reader->arena, path);
        file->is_left = file->place && may_be_left(use, &content);
        if (use == AS_PICTURE && raster_media(buffer_string(&content)))
            file->media = raster_media(content.bytes);
        size_t size = file->is_left ? 0 : content.size;
        file->content = (Bytes){arena_copy(reader->arena, buffer_string(&content), size), size};
    } else {
        report_error(reader->report, origin.file, origin.line, "\"%s\" cannot be read: %s", path,
                     refusal.reason);
    }
    buffer_free(&content);
    return is_read ? file : NULL;
}

File *use_file(Reader *reader, SourceLine origin, const char *path)
{
    return use_as(reader, origin, path, AS_TEXT);
}

static void find_links(Reader *reader, const xmlNode *parent, const char **links, int *count)
{
    FOR_CHILDREN (child, parent) {
        xmlChar *link = linked_picture(child);
        if (link && *count < MAX_LINKS)
            links[(*count)++] = arena_string(reader->arena, (const char *)link);
        xmlFree(link);
        find_links(reader, child, links, count);
    }
}

static void check_svg(Reader *reader, File *file)
{
    const char *name = file_name(reader, file->path);
    xmlDoc *document = xml_parse(name, file->content, reader->report);
    if (!document)
        return;
    const xmlNode *root = xmlDocGetRootElement(document);
    if (!is_element(root, "svg") || !root->ns ||
        !same((const char *)root->ns->href, "http://www.w3.org/2000/svg"))
        report_error(reader->report, name, xmlGetLineNo(root),
                     "browsers show it only if it begins with "
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" ...>");
    const char *links[MAX_LINKS];
    int count = 0;
    find_links(reader, root, links, &count);
    if (count > 0)
        file->links =
            memcpy(NEW(reader, const char *, count + 1), links, (size_t)count * sizeof *links);
    file->has_gaps = template_gap(file->content.bytes, &(Gap){0});
    xmlFreeDoc(document);
}

File *use_picture(Reader *reader, SourceLine origin, const char *path)
{
    File *file = use_as(reader, origin, path, AS_PICTURE);
    if (!file || (file->media && starts_with(file->media, "image/")))
        return file;
    if (!ends_with(path, ".svg")) {
        report_error(reader->report, origin.file, origin.line,
                     "\"%s\" is not a picture: use SVG, PNG, JPEG, GIF or WebP", path);
        return NULL;
    }
    file->media = "image/svg+xml";
    check_svg(reader, file);
    return file;
}

const char *read_sound(Reader *reader, const xmlNode *node, const char *name)
{
    static const char *const formats[][2] = {
        {".wav", "audio/wav"}, {".mp3", "audio/mpeg"}, {".ogg", "audio/ogg"}};
    const char *path = read_string(reader, node, name, "");
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (ends_with(path, formats[i][0])) {
            File *file = use_as(reader, source_line_of(reader, node), path, AS_DOWNLOAD);
            if (file && !file->media)
                file->media = formats[i][1];
            return file ? file->path : NULL;
        }
    fault(reader, node, "\"%s\" is not a sound: use .wav, .mp3 or .ogg", path);
    return NULL;
}

const char *read_picture(Reader *reader, const xmlNode *node, const char *name)
{
    const File *file =
        use_picture(reader, source_line_of(reader, node), read_string(reader, node, name, NULL));
    return file ? file->path : NULL;
}

bool read_text_file(const xmlNode *node, const File *file, Buffer *text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    Bytes content = file->content;
    if (is_first_format(node))
        return decode_text(content, text);
    size_t skipped = starts_with(content.bytes, mark) ? strlen(mark) : 0;
    buffer_add(text, content.bytes + skipped, content.size - skipped);
    return utf8_prefix(content.bytes, content.size) == content.size;
}

/* A picture that the module lacks shows as its text. */
static void use_pictures_of_page(Reader *reader, const xmlNode *node, const File *page)
{
    if (is_first_format(node))
        return;
    for (const char *c = page->content.bytes; (c = strstr(c, "](")); c++) {
        char *path = arena_copy(&reader->scratch, c + 2, strcspn(c + 2, ") (\r\n"));
        if (is_picture_name(path) &&
            source_find(reader->source,
                        arena_format(&reader->scratch, "%s%s", reader->folder, path)) >= 0)
            use_picture(reader, source_line_of(reader, node), path);
    }
}

const char *read_page(Reader *reader, const xmlNode *node, const char *name)
{
    static const char *const formats[][2] = {{".md", "text/markdown; charset=utf-8"},
                                             {".txt", "text/plain; charset=utf-8"},
                                             {".pdf", "application/pdf"}};
    const char *path = read_string(reader, node, name, "");
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (ends_with(path, formats[i][0])) {
            File *file = use_as(reader, source_line_of(reader, node), path,
                                ends_with(path, ".pdf") ? AS_DOWNLOAD : AS_TEXT);
            if (!file)
                return NULL;
            file->media = formats[i][1];
            if (ends_with(path, ".md"))
                use_pictures_of_page(reader, node, file);
            return file->path;
        }
    return read_picture(reader, node, name);
}

const char *read_help(Reader *reader, const xmlNode *node)
{
    File *file =
        use_file(reader, source_line_of(reader, node), read_string(reader, node, "help", NULL));
    if (!file)
        return NULL;
    Buffer text = {0};
    if (!ends_with(file->path, ".md") || !read_text_file(node, file, &text))
        fault(reader, node, "the help page \"%s\" must be Markdown text in UTF-8, named *.md",
              file->path);
    buffer_free(&text);
    file->media = "text/markdown; charset=utf-8";
    use_pictures_of_page(reader, node, file);
    return file->path;
}

static const Inset *add_inset(Reader *reader, const Inset *list, const char *name, const File *file)
{
    Inset *inset = NEW(reader, Inset, 1);
    *inset = (Inset){name, file, list};
    return file ? inset : list;
}

/* A link is meant from the SVG's own folder, and one from a spreadsheet may be from the module's.
 */
static const char *find_linked(Reader *reader, const File *picture, const char *link)
{
    const char *own =
        picture->path + (starts_with(picture->path, reader->folder) ? strlen(reader->folder) : 0);
    const char *slash = strrchr(own, '/');
    char *path =
        arena_format(reader->arena, "%.*s%s", slash ? (int)(slash + 1 - own) : 0, own, link);
    for (char *c = path; (c = strchr(c, '\\'));)
        *c = '/';
    bool is_there =
        source_find(reader->source, arena_format(reader->arena, "%s%s", reader->folder, path)) >= 0;
    return is_there ? path : path + strlen(path) - strlen(link);
}

void gather_insets(Reader *reader, SourceLine origin, Kind *kind)
{
    for (int s = 0; kind->sides && s < kind->side_count; s++)
        for (const char **link = kind->sides[s] ? kind->sides[s]->links : NULL; link && *link;
             link++) {
            Buffer filled = {0};
            template_fill(*link, kind, false, &filled);
            const char *name = arena_string(reader->arena, buffer_string(&filled));
            buffer_free(&filled);
            const char *path = find_linked(reader, kind->sides[s], name);
            /* An empty cell is no picture. A missing one is an error only where an author is at
             * work: modules were packed without their linked pictures before these were shown. */
            bool is_named = !same(name, *link) && *name && *name != '.' && !ends_with(name, "/") &&
                            !strstr(name, "/.") && !strchr(name, ':');
            bool is_wanted = (is_named && source_is_folder(reader->source)) ||
                             source_find(reader->source, arena_format(reader->arena, "%s%s",
                                                                      reader->folder, path)) >= 0;
            if (is_wanted)
                kind->insets =
                    add_inset(reader, kind->insets, name, use_picture(reader, origin, path));
        }
}

const Inset *read_folder(Reader *reader, const xmlNode *node, const char *attribute, int most)
{
    const char *folder = read_string(reader, node, attribute, NULL);
    if (!folder)
        return NULL;
    const char *prefix = arena_format(reader->arena, "%s%s%s", reader->folder, folder,
                                      ends_with(folder, "/") ? "" : "/");
    const Inset *pictures = NULL;
    int count = 0;
    for (int i = 0; i < source_count(reader->source); i++) {
        const char *path = source_path(reader->source, i),
                   *name = path + (starts_with(path, prefix) ? strlen(prefix) : 0);
        if (name > path && !strchr(name, '/') && is_picture_name(name) && ++count <= most)
            pictures = add_inset(
                reader, pictures,
                arena_copy(reader->arena, name, (size_t)(strrchr(name, '.') - name)),
                use_picture(reader, source_line_of(reader, node), path + strlen(reader->folder)));
    }
    if (count == 0 || count > most)
        fault(reader, node, "the folder \"%s\" must hold from 1 to %d pictures", folder, most);
    return pictures;
}

const Inset *read_icons(Reader *reader, const xmlNode *node)
{
    return read_folder(reader, node, "icons", MAX_ICONS);
}
