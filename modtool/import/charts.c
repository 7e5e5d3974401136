#include "engine/base/encoding.h"
#include "modtool/import/import.h"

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
        const char *page =
            is_html ? markdown_of(import, buffer_string(&utf8)) : buffer_string(&utf8);
        const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
        made = text(
            import, "pages/%s.%s",
            new_id(import, "file", arena_copy(&import->arena, name, strcspn(name, ".")), "page"),
            is_html ? "md" : "txt");
        add_file(import, made, (Bytes){page, strlen(page)});
        if (is_html && strcasestr(buffer_string(&utf8), "<img"))
            remark(import, APPROXIMATED, "A page keeps its words, and not its pictures");
    }
    buffer_free(&file);
    buffer_free(&utf8);
    return made;
}

static const char *file_of(Import *import, xmlNode *node)
{
    if (is_a(node, "Chart AboutScreen")) {
        const Picture *picture = picture_named(import, attribute(node, "fileName"), 600, 400);
        return picture ? picture->path : NULL;
    }
    if (!is_a(node, "BrowserHelpFile"))
        return page_of(import, attribute(node, "fileName"));
    char *folder = text(import, "%s", label_of(node));
    for (char *c = folder; (c = strchr(c, ' '));)
        *c = '_';
    return page_of(import, text(import, "help/%s/%s", folder, attribute(node, "startingPage")));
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
            remark(import, LEFT_OUT, "A page or chart whose file is missing");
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
    write_charts_of(import, "HelpFile BrowserHelpFile AboutScreen");
}
