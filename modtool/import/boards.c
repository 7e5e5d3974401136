/* A map's board picker: which boards lie in its window, where, and with which options. */
#include <strings.h>

#include "modtool/import/table.h"

enum {
    MAX_COLUMNS = 100,
    MARGIN = 100,
    EMPTY_SIZE = 600 /* of a window without boards */
};

/* A board without its picture must still hold all that is placed on it. */
static void guess_size(Import *import, xmlNode *board, int *width, int *height)
{
    List parts = find_all(import, board, "Region Zone"),
         stacks = find_all(import, owner_of(board, WINDOW_CLASSES), "SetupStack DrawPile");
    EACH (xmlNode, stack, stacks)
        if (!*attribute(stack, "owningBoard") ||
            same(attribute(stack, "owningBoard"), label_of(board)))
            list_add(import, &parts, stack);
    EACH (xmlNode, part, parts) {
        const char *path =
            is_a(part, "Zone")
                ? attribute(part, "path")
                : text(import, "%s%s,%s%s", attribute(part, "x"), attribute(part, "originx"),
                       attribute(part, "y"), attribute(part, "originy"));
        List points = split(import, path, ';');
        int margin = is_a(part, "Zone") ? 0 : MARGIN;
        EACH (char, point, points) {
            List pair = split(import, point, ',');
            *width = within(number_of(field(pair, 0), 0) + margin, *width, MAX_EXTENT);
            *height = within(number_of(field(pair, 1), 0) + margin, *height, MAX_EXTENT);
        }
    }
}

static const Picture *picture_of(Import *import, xmlNode *node, bool is_reversed)
{
    int width = within(number_of(attribute(node, "width"), 500), 1, MAX_EXTENT),
        height = within(number_of(attribute(node, "height"), 500), 1, MAX_EXTENT);
    if (!*trimmed(import, attribute(node, "image")))
        return plain_picture(import, either(colour_of(import, attribute(node, "color")), "#ffffff"),
                             width, height);
    guess_size(import, node, &width, &height);
    return (is_reversed ? picture_reversed : picture_named)(import, attribute(node, "image"), width,
                                                            height);
}

/* A drawing often has no background of its own, and shows the window's. */
static const Picture *ground_of(Import *import, const Board *board)
{
    const char *ending = strrchr(attribute(board->node, "image"), '.');
    if (board->picture->is_missing || !ending || strcasecmp(ending, ".svg") != 0)
        return NULL;
    const char *colour =
        colour_of(import, attribute(owner_of(board->node, WINDOW_CLASSES), "backgroundcolor"));
    return plain_picture(import, either(colour, "#ffffff"), board->picture->width,
                         board->picture->height);
}

static void add_board(Import *import, Layout *layout, Board plan)
{
    Board *board = NEW(import, Board);
    *board = plan;
    board->id = new_id(import, "id", text(import, "board %s", label_of(plan.node)), "board");
    board->picture = picture_of(import, plan.node, plan.is_reversed);
    board->ground = ground_of(import, board);
    if (board->ground)
        board->ground_id = new_id(import, "id", text(import, "%s ground", board->id), "ground");
    board->grids = picture_of_grids(import, board);
    if (board->grids)
        board->grids_id = new_id(import, "id", text(import, "%s grid", board->id), "grid");
    if (!plan.node->_private)
        tally(import, "boards", false);
    plan.node->_private = board;
    list_add(import, &layout->boards, board);
}

static int edge_of(const Window *window, const char *name)
{
    return within(number_of(attribute(window->node, name), 0), 0, MAX_EXTENT);
}

static void arrange_boards(Import *import, Window *window, const Layout *layout)
{
    int edge_x = edge_of(window, "edgeWidth"), edge_y = edge_of(window, "edgeHeight");
    EACH (Board, board, layout->boards) {
        board->x = edge_x;
        board->y = edge_y;
        EACH (Board, other, layout->boards) {
            if (other->row == board->row && other->column < board->column)
                board->x = within(board->x + other->picture->width, 0, MAX_EXTENT);
            if (other->column == board->column && other->row < board->row)
                board->y = within(board->y + other->picture->height, 0, MAX_EXTENT);
        }
        window->width =
            within(board->x + board->picture->width + edge_x, window->width, 2 * MAX_EXTENT);
        window->height =
            within(board->y + board->picture->height + edge_y, window->height, 2 * MAX_EXTENT);
        list_add(import, &window->boards, board);
    }
}

/* The boards that a picker's command names, each with its column and row. */
static List plans_in(Import *import, List offered, const char *command)
{
    List words = split(import, trimmed(import, command), '\t'), plans = {0};
    for (int i = 1; i < words.count && i < 3 * MAX_COLUMNS; i += 3) {
        List name = split(import, field(words, i), '/');
        Board *plan = NEW(import, Board);
        *plan = (Board){.column = within(number_of(field(words, i + 1), 0), 0, MAX_COLUMNS),
                        .row = within(number_of(field(words, i + 2), 0), 0, MAX_COLUMNS),
                        .is_reversed = same(field(name, 1), "rev")};
        EACH (xmlNode, node, offered)
            if (!plan->node && same(label_of(node), field(name, 0)))
                plan->node = node;
        if (plan->node)
            list_add(import, &plans, plan);
        else if (*field(name, 0))
            remark(import, APPROXIMATED,
                   text(import, "A set-up names the board `%s`, which the module lacks",
                        field(name, 0)));
    }
    return plans;
}

static bool is_built_of(const Layout *layout, List plans)
{
    bool is_same = layout->boards.count == plans.count;
    for (int i = 0; is_same && i < plans.count; i++) {
        const Board *a = layout->boards.items[i], *b = plans.items[i];
        is_same = a->node == b->node && a->column == b->column && a->row == b->row &&
                  a->is_reversed == b->is_reversed;
    }
    return is_same;
}

static Layout *layout_of(Import *import, Window *window, List plans)
{
    EACH (Layout, known, window->layouts)
        if (is_built_of(known, plans))
            return known;
    Layout *layout = NEW(import, Layout);
    EACH (Board, plan, plans)
        add_board(import, layout, *plan);
    arrange_boards(import, window, layout);
    list_add(import, &window->layouts, layout);
    return layout;
}

/* `setup` is the scenario that has it, or NULL. */
static Layout *offer(Import *import, Window *window, List plans, const Setup *setup)
{
    Layout *layout = layout_of(import, window, plans);
    if (layout->choice)
        return layout;
    const char *names = NULL;
    EACH (Board, board, layout->boards)
        names = joined(import, names, " + ", label_of(board->node));
    if (setup)
        names = text(import, "As in %s", setup->title);
    layout->title = either(title_of(import, either(names, "")), "Board");
    layout->choice =
        new_value(import, text(import, "board of %s", window->id), layout->title, "board");
    return layout;
}

const Layout *layout_in(const Window *window, const Setup *setup)
{
    EACH (Layout, layout, window->layouts)
        EACH (Setup, own, layout->setups)
            if (own == setup)
                return layout;
    return NULL;
}

const char *boards_set_by(Import *import, const Setup *setup)
{
    const char *settings = NULL;
    EACH (Window, window, import->windows) {
        const Layout *layout = window->option ? layout_in(window, setup) : NULL;
        if (layout)
            settings = joined(import, settings, " ",
                              text(import, "%s=%s", window->option, layout->choice));
    }
    return settings;
}

/* The scenarios that leave the choice of boards to the players. */
static List open_setups(Import *import, const Window *window)
{
    List open = {0};
    EACH (Setup, setup, import->setups)
        if (!layout_in(window, setup))
            list_add(import, &open, setup);
    return open;
}

void read_layouts(Import *import, Window *window)
{
    List offered = find_all(import, window->node, "Board");
    xmlNode *usual = child_of(child_of(window->node, "BoardPicker"), "setup");
    List plans = plans_in(import, offered, content_of(import, usual));
    window->width = window->height = offered.count ? 1 : EMPTY_SIZE;
    if (plans.count > 0 || offered.count == 0)
        offer(import, window, plans, NULL);
    else if (offered.count > 1 && is_set(window->node, "allowMultiple"))
        remark(
            import, APPROXIMATED,
            "The lobby offers single boards and those of scenarios, where the picker can join any");
    EACH (xmlNode, node, offered) {
        Board plan = {.node = node};
        if (!node->_private)
            offer(import, window, (List){(void *[]){&plan}, 1, 1}, NULL);
    }
    EACH (Setup, setup, import->setups) {
        const char *kind = text(import, "boards in %s", setup->id),
                   *command = either(recall(import, kind, label_of(window->node)),
                                     recall(import, kind, window->number));
        plans = plans_in(import, offered, either(command, ""));
        if (plans.count > 0)
            list_add(import, &offer(import, window, plans, setup)->setups, setup);
    }
    if (window->layouts.count == 1)
        return;
    window->option = new_id(import, "id", text(import, "boards %s", window->id), "boards");
    EACH (Layout, layout, window->layouts)
        layout->when = text(import, "%s='%s'", window->option, layout->choice);
}

static const Board *board_among(List boards, const char *name)
{
    const Board *found = NULL;
    EACH (Board, board, boards)
        if (same(label_of(board->node), name) && (!found || (!found->x && !found->y)))
            found = board;
    return found;
}

const Board *board_named(const Window *window, const char *name)
{
    return board_among(window->boards, name);
}

/* "" for a stack that lies on any board. */
static const char *owning_board(const xmlNode *stack)
{
    const char *name = attribute(stack, "owningBoard");
    return same(name, "<any>") ? "" : name;
}

bool lacks_board(Import *import, xmlNode *stack)
{
    const char *name = owning_board(stack);
    if (!*name || board_named(window_of(stack), name))
        return false;
    remark_on_missing(import, "A stack or deck is not set up, since its board does not exist",
                      name);
    return true;
}

bool locate(Import *import, xmlNode *stack, const Layout *layout, int *x, int *y)
{
    const Window *window = window_of(stack);
    const char *name = owning_board(stack);
    const Board *board = *name ? board_among(layout->boards, name) : NULL;
    if (!board && *name && board_named(window, name))
        return false;
    *x = number_of(attribute(stack, "x"), 0);
    *y = number_of(attribute(stack, "y"), 0);
    EACH (Board, other, layout->boards)
        if (is_set(stack, "useGridLocation") && (!board || other == board) &&
            find_place(import, other, attribute(stack, "location"), MEAN_OF_CORNERS, x, y))
            return true;
    /* Modules as old as these count a stack without a board from the window's corner. */
    const char *version = attribute(import->root, "VassalVersion");
    if (!*name && *version && strverscmp(version, "3.3") < 0 && !is_set(stack, "useGridLocation"))
        return true;
    *x += board ? board->x : edge_of(window, "edgeWidth");
    *y += board ? board->y : edge_of(window, "edgeHeight");
    return true;
}

const char *ids_of_board(Import *import, const Board *board)
{
    return joined(import, joined(import, board->ground_id, " ", board->id), " ", board->grids_id);
}

static void write_board(Import *import, const Window *window, const Board *board, const char *id,
                        const Picture *picture)
{
    tag(import, "board", "id", id, "image", picture->path, "width", numeral(import, picture->width),
        "height", numeral(import, picture->height), "x",
        numeral(import, window->x + board->x + picture->width / 2), "y",
        numeral(import, window->y + board->y + picture->height / 2));
}

void write_boards(Import *import)
{
    EACH (Window, window, import->windows)
        EACH (Board, board, window->boards) {
            if (board->ground)
                write_board(import, window, board, board->ground_id, board->ground);
            write_board(import, window, board, board->id, board->picture);
            if (board->grids)
                write_board(import, window, board, board->grids_id, board->grids);
        }
}

void write_layouts(Import *import, const Window *window)
{
    EACH (Layout, layout, window->layouts) {
        const char *ids = NULL;
        EACH (Board, board, layout->boards)
            ids = joined(import, ids, " ", ids_of_board(import, board));
        if (layout->when)
            open_tag(import, "layout", "when", layout->when, "boards", ids);
        EACH (Board, board, layout->boards)
            write_regions(import, board);
        if (layout->when)
            close_tag(import, "layout");
    }
}

void write_board_options(Import *import)
{
    EACH (Window, window, import->windows) {
        if (!window->option)
            continue;
        List open = open_setups(import, window);
        const char *ids = NULL;
        EACH (Setup, setup, open)
            ids = joined(import, ids, ",", setup->id);
        open_tag(import, "option", "id", window->option, "title",
                 title_of(import, text(import, "Board of %s", window->title)), "shown-if",
                 open.count < import->setups.count ? text(import, "scenario=%s", ids) : NULL);
        EACH (Layout, layout, window->layouts)
            tag(import, "value", "id", layout->choice, "title", layout->title);
        close_tag(import, "option");
    }
}
