#include "engine/base/encoding.h"
#include "modtool/import/import.h"

enum {
    MAX_PDF = 32 << 20
};

static const char *last_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static const char *new_page_path(Import *import, const char *path, const char *ending)
{
    const char *name = last_name(path),
               *stem = arena_copy(&import->arena, name, strcspn(name, "."));
    return text(import, "pages/%s.%s", new_id(import, "file", stem, "page"), ending);
}

static const char *pdf_of(Import *import, const char *path)
{
    Buffer file = {0};
    const char *made = NULL;
    if (*path && read_file(import, path + (*path == '/'), &file) && file.size <= MAX_PDF &&
        starts_with(buffer_string(&file), "%PDF")) {
        made = new_page_path(import, path, "pdf");
        add_file(import, made, buffer_bytes(&file));
    }
    buffer_free(&file);
    return made;
}

static const char *page_of(Import *import, const char *path)
{
    Buffer file = {0}, utf8 = {0};
    const char *made = NULL;
    path += *path == '/';
    if (*path &&
        (read_file(import, path, &file) ||
         read_file(import, text(import, "images/%s", path), &file)) &&
        decode_text(buffer_bytes(&file), &utf8)) {
        bool is_html = ends_with(path, ".html") || ends_with(path, ".htm") ||
                       strcasestr(buffer_string(&utf8), "<html");
        const char *folder = arena_copy(&import->arena, path, (size_t)(last_name(path) - path)),
                   *page = is_html ? markdown_of(import, buffer_string(&utf8), folder)
                                   : buffer_string(&utf8);
        made = new_page_path(import, path, is_html ? "md" : "txt");
        add_file(import, made, (Bytes){page, strlen(page)});
    }
    buffer_free(&file);
    buffer_free(&utf8);
    return made;
}

/* VASSAL keeps its pages and pictures in a zip of their own, named after its title. */
static const char *book_of(Import *import, xmlNode *node)
{
    char *name = text(import, "help/%s", label_of(node));
    for (char *c = name; (c = strchr(c, ' '));)
        *c = '_';
    const char *start = attribute(node, "startingPage");
    Buffer archive = {0};
    Package *book = read_file(import, name, &archive) && starts_with(buffer_string(&archive), "PK")
                        ? package_of_bytes(import, name, &archive)
                        : NULL;
    buffer_free(&archive);
    List packages = import->packages;
    import->packages = (List){0};
    if (book)
        list_add(import, &import->packages, book);
    EACH (Package, package, packages)
        list_add(import, &import->packages, package);
    const char *made = (ends_with(start, ".pdf") ? pdf_of : page_of)(
        import, book ? start : text(import, "%s/%s", name, start));
    import->packages = packages;
    if (book)
        package_close(book);
    return made;
}

static const char *file_of(Import *import, xmlNode *node)
{
    if (is_a(node, "Chart AboutScreen")) {
        const Picture *picture = picture_named(import, attribute(node, "fileName"), 600, 400);
        return picture ? picture->path : NULL;
    }
    if (is_a(node, "BrowserPDFFile"))
        return pdf_of(import, attribute(node, "pdfFile"));
    if (ends_with(attribute(node, "fileName"), ".pdf"))
        return pdf_of(import, attribute(node, "fileName"));
    if (!is_a(node, "BrowserHelpFile"))
        return page_of(import, attribute(node, "fileName"));
    return book_of(import, node);
}

static void write_charts_of(Import *import, const char *classes)
{
    List nodes = find_all(import, import->root, classes);
    EACH (xmlNode, node, nodes) {
        /* These two are VASSAL's own. */
        if (same(attribute(node, "fileName"), "/help/Intro.html") ||
            same(attribute(node, "fileName"), "/images/Splash.png"))
            continue;
        import->place = path_of(import, node, " / ");
        const char *file = file_of(import, node),
                   *title = either(path_of(import, node, "/"), "Chart");
        if (!file) {
            remark(import, LEFT_OUT, "A page or chart whose file is missing, or larger than 32 MB");
            continue;
        }
        tag(import, "chart", "title",
            title_of(import,
                     owner_of(node, "Documentation") ? text(import, "Help/%s", title) : title),
            "file", file);
        const xmlNode *window = owner_of(node, "ChartWindow");
        if (window)
            remember(import, "charts of", text(import, "%p", (const void *)window),
                     path_of(import, window, "/"));
        tally(import, "charts and pages", false);
    }
}

/* The page opens on the first. */
void write_charts(Import *import)
{
    write_charts_of(import, "Chart HtmlChart");
    write_charts_of(import, "HelpFile BrowserHelpFile BrowserPDFFile AboutScreen");
}
