#include "engine/read/schema.h"
#include "modtool/import/table.h"

enum {
    MAX_DOCUMENT = 32 << 20
};

static void note_mentions(Import *import)
{
    static const char *const endings[] = {"_Active", "_Name",      "_Image", "CurrentMatProp",
                                          "OldMat",  "footprint;", "_keep",  "_summary"};
    xmlChar *all = NULL;
    int size;
    xmlDocDumpMemory(import->root->doc, &all, &size);
    for (size_t i = 0; all && i < COUNT_OF(endings); i++)
        if (strstr((const char *)all, endings[i]))
            remember(import, "mentioned", endings[i], endings[i]);
    xmlFree(all);
}

static void write_game(Import *import, const char *title)
{
    const char *boards = NULL;
    EACH (Window, window, import->windows)
        EACH (Board, board, window->boards)
            boards = joined(import, boards, " ", ids_of_board(import, board));
    open_tag(import, "game", "id", "standard", "title", title, "boards", boards, "width",
             unless_zero(import, import->width), "height", unless_zero(import, import->height),
             "open-steps", "true");
    write_seats(import);
    import->place = NULL;
    write_shared_properties(import, import->root);
    write_built_in_properties(import);
    write_closed_decks(import);
    write_windows(import);
    write_decks(import);
    write_buttons(import);
    write_charts(import);
    write_inventories(import);
    write_toolbars(import);
    write_setups(import);
    write_relinking(import);
    write_board_options(import);
    close_tag(import, "game");
}

static const char *cover_of(Import *import)
{
    List screens = find_all(import, import->root, "AboutScreen");
    const Picture *picture =
        screens.count ? recall(import, "picture", attribute(screens.items[0], "fileName")) : NULL;
    return picture && !picture->is_missing ? picture->path : NULL;
}

void write_module(Import *import, const char *title, const char *save)
{
    note_mentions(import);
    read_sides(import);
    read_decks(import);
    read_setups(import, save);
    read_windows(import);
    place_decks(import);
    read_definitions(import);
    if (import->report.errors > 0)
        return;

    /* The game comes first, because its saved games may define more pieces. */
    Buffer game = {0}, document = {0};
    import->out = &game;
    import->depth = 1;
    write_game(import, title);

    import->out = &document;
    import->depth = 0;
    open_tag(import, "module", "xmlns", FIRST_MODULE_NAMESPACE, "id",
             new_id(import, "module", title, "imported"), "title", title, "version",
             either(title_of(import, attribute(import->root, "version")), "0"), "cover",
             cover_of(import));
    const char *description = title_of(import, attribute(import->root, "description"));
    if (description)
        write_text_tag(import, "description", NULL, description);
    open_tag(import, "system");
    write_boards(import);
    write_definitions(import);
    close_tag(import, "system");
    buffer_add(&document, game.bytes, game.size);
    close_tag(import, "module");
    if (document.size > MAX_DOCUMENT)
        fail(import, "its module.xml would be larger than %d MB", MAX_DOCUMENT >> 20);
    add_file(import, "module.xml", buffer_bytes(&document));
    import->out = NULL;
    buffer_free(&game);
    buffer_free(&document);
}
