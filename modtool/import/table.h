/* Sides, map windows, decks, buttons and set-ups. */
#pragma once

#include "modtool/import/pieces.h"

#define WINDOW_CLASSES "Map PrivateMap PlayerHand WidgetMap"
#define SLOT_CLASSES "PieceSlot CardSlot"

typedef enum SideKind {
    SIDE_PLAYER,
    SIDE_REFEREE, /* who sits with the players */
    SIDE_SOLO,    /* who sits in their place */
} SideKind;

typedef struct Side {
    const char *id, *name;
    SideKind kind;
    bool has_hand;
} Side;

typedef struct Board {
    xmlNode *node;
    const char *id, *grids_id, *ground_id;
    const Picture *ground;          /* under the picture, or NULL */
    const Picture *picture, *grids; /* The second lies over the first, or is NULL. */
    int column, row;
    int x, y; /* of its corner in the window */
    bool is_reversed;
} Board;

/* Boards that lie in a window together. */
typedef struct Layout {
    List boards;
    const char *choice, *title; /* in the lobby */
    List setups;                /* those that were saved with it */
    const char *when;           /* NULL if it is the window's only one */
} Layout;

typedef struct Setup {
    const char *id, *title;
    const char *file; /* NULL for a new game */
    bool is_given;    /* its file is on the disk, and not in the module */
} Setup;

typedef struct Window {
    xmlNode *node;
    const char *id, *title;
    List layouts, boards;    /* the boards of all layouts */
    const char *option;      /* that chooses the layout, or NULL */
    int x, y, width, height; /* its corner on the table, and its size */
    const char *number;      /* such as Map0, by which old saved games know it */
    const char *hand, *seats;
    const char *sharers; /* of a hand: the sides besides its own that may open it, or NULL */
    const char *users;   /* of a private window that all may see; or NULL */
    struct Window *tray; /* of a hand: where its decks and buttons are */
} Window;

typedef struct Pile {
    xmlNode *node;
    const char *id, *title;
    Window *window;
    int x, y;         /* in the window */
    const char *when; /* NULL unless only some layouts have its board */
    bool is_face_down, always_shuffles, turns_over;
    const char *seats, *is_owner; /* who may use it, also as a formula; NULL for all */
    PieceSet *cards;
} Pile;

/* sides.c */

void read_sides(Import *import);
/* The seats, and the option that chooses among them. */
void write_seats(Import *import);
/* The side whose hand a window of these seats can be, or NULL. */
Side *holder_among(Import *import, const char *seats);
/* The seats that see what a side has hidden: with `sharers`, and whoever plays in its place. */
const char *seers_for(Import *import, const Side *side, const char *sharers);

/* maps.c */

/* A window's component gets it as `_private`. */
void read_windows(Import *import);
/* By name, or by VASSAL's number for it. */
Window *window_named(Import *import, const char *name);
/* The window in which a stack or deck lies, or NULL. */
Window *window_of(xmlNode *stack);
/* The key that a piece gets when it arrives in the window, or NULL. */
const char *move_key_of(Import *import, const Window *window);
void write_windows(Import *import);

/* boards.c */

/* Finds every layout that the window's picker offers or a scenario has, and the size for all. */
void read_layouts(Import *import, Window *window);
/* One that does not lie in the window's corner, if the name has such a one. */
const Board *board_named(const Window *window, const char *name);
/* Whether a stack or deck belongs to a board that its window does not have, which it notes. */
bool lacks_board(Import *import, xmlNode *stack);
/* Where a stack or deck is in a layout. False if it belongs to a board of other layouts. */
bool locate(Import *import, xmlNode *stack, const Layout *layout, int *x, int *y);
/* NULL where the scenario leaves the choice to the players. */
const Layout *layout_in(const Window *window, const Setup *setup);
/* The `sets` of its value in the lobby, or NULL. */
const char *boards_set_by(Import *import, const Setup *setup);
/* grid_pictures.c: the lines and numbers that VASSAL draws over a board, or NULL for none. */
const Picture *picture_of_grids(Import *import, const Board *board);
/* With that of its grids' picture, if it has one. */
const char *ids_of_board(Import *import, const Board *board);
void write_boards(Import *import);
void write_layouts(Import *import, const Window *window);
void write_board_options(Import *import);

/* attachments.c */

/* The handlers that restore the attachments of saved games. It comes after those. */
void write_relinking(Import *import);

/* grids.c */

void write_regions(Import *import, const Board *board);
/* VASSAL sends things to the centre of a zone's bounds. It sets them up at the mean of its corners,
 * or at the first of them if that lies outside. */
typedef enum ZonePoint {
    CENTRE_OF_BOUNDS,
    MEAN_OF_CORNERS
} ZonePoint;
/* Finds a named place of the board, from the window's corner. */
bool find_place(Import *import, const Board *board, const char *name, ZonePoint wanted, int *x,
                int *y);

/* decks.c */

/* Comes before the windows are read, so that the id of a deck depends only on its name. */
void read_decks(Import *import);
void place_decks(Import *import);
void write_decks(Import *import);
/* Keeps a deck that VASSAL draws from at random shuffled. NULL is whichever the piece is in. */
void write_reshuffle(Import *import, const Pile *deck);

/* What effects call it: its id, or its title where each board may have a deck of that name. */
const char *name_of_deck(Import *import, const Pile *deck);

/* deck_commands.c */

void write_deck_commands(Import *import, const Pile *deck);

/* buttons.c */

/* Writes those that belong to this module, map or zone. */
void write_shared_properties(Import *import, xmlNode *owner);
void write_buttons(Import *import);
/* Opens the <on> of a toolbar button. */
void open_button(Import *import, xmlNode *node, const char *text_name, const char *key_name);
Command button_of(Import *import, xmlNode *node, const char *text_name, const char *key_name);

/* toolbars.c */

/* What to call a button that has no text: its tooltip, unless that is too short to say anything. */
const char *name_of_icon(Import *import, const xmlNode *node);
/* Notes that the component has a button for this key, whose handler has a title. */
void offer_on_toolbar(Import *import, const xmlNode *node, const char *key);
void write_toolbars(Import *import);

/* map_tools.c, inventories.c. A thread's or an inventory's component gets its id as `_private`. */

/* Those of its components that are of these classes. */
List parts_of_window(Import *import, const Window *window, const char *classes);
void write_map_tools(Import *import, const Window *window);
/* The `highlight` of its region, or NULL. */
const char *highlight_of_zone(Import *import, xmlNode *zone);
void write_recentring(Import *import, xmlNode *button);
void write_inventories(Import *import);

/* dice.c */

enum {
    MAX_DICE = 100
};

void add_local(Import *import, List *locals, const char *name, const char *formula);
void set_result(Import *import, const char *name, const char *value, const char *when);
/* A format may show the dice only as HTML pictures, so `result` is added unless it has `sign`. */
void write_roll_report(Import *import, List *locals, const char *format, const char *result,
                       const char *sign, const char *shows);
void write_dice(Import *import, xmlNode *button);
void write_symbolic_dice(Import *import, xmlNode *button);

/* dice_pools.c */

/* Whether the button asks for its dice, or sorts, keeps or counts them. */
bool is_pool(Import *import, const xmlNode *button);
void write_pool(Import *import, xmlNode *button, int count, int sides);

/* turns.c */

void write_turn_counter(Import *import, xmlNode *counter);
/* Whether the button is the module's own "End turn", in a module without a turn counter. */
bool ends_turn(Import *import, xmlNode *button, const char *title);
void write_turn_state(Import *import, xmlNode *counter, const char *state);

/* setups.c */

typedef struct Spot {
    const char *to;
    const Window *window; /* NULL in a pile */
    int x, y;
} Spot;

/* In a hand, only what has a back is held. */
Spot spot_in(const Window *window, const Definition *piece, int x, int y);
/* `traits` hold its state, which may be that of the definition or of a saved piece. */
void open_put(Import *import, const Definition *piece, List traits, Spot spot);
/* Like new_id, for the value of an option, which must not look like a number. */
const char *new_value(Import *import, const char *kind, const char *words, const char *otherwise);
/* Lists the scenarios, and notes the boards of each. */
void read_setups(Import *import, const char *save);
void write_setups(Import *import);
/* A condition that holds in the scenarios whose saved game has a deck of that name. */
const char *in_saves_with_deck(Import *import, const char *name);

/* scenario_options.c */

#define OPTION_CLASSES                                                                             \
    "BooleanScenarioProperty ListScenarioProperty NumberScenarioProperty StringScenarioProperty"

const char *initial_value_of(Import *import, const xmlNode *property);
/* What a choice in the lobby does. It comes before the saved games, whose values count more. */
void write_chosen_options(Import *import);
/* The options of the lobby. It comes after the saved games. */
void write_scenario_options(Import *import);
/* The button that changes one during play. */
void write_option_button(Import *import, xmlNode *node);

/* notes.c */

void read_saved_note(Import *import, const Setup *setup, const char *command);
/* It comes after the scenario, which says who had which side. */
void write_saved_notes(Import *import, const Setup *setup, const char *when);

/* preferences.c */

#define PREFERENCE_CLASSES                                                                         \
    "BooleanPreference IntegerPreference DoublePreference StringPreference TextPreference "        \
    "EnumPreference"

void write_preference(Import *import, xmlNode *node);
void write_preference_button(Import *import, xmlNode *node);

/* clocks.c */

void write_clocks(Import *import, xmlNode *control);

/* saves.c */

/* Remembers under "boards in ID" the command that chooses those of each map, and under "decks in
 * ID" the names of its decks. It frees `file`. */
void preview_saved_game(Import *import, const Setup *setup, Buffer *file);
/* The property that is true where a saved game has had this start-up command, or NULL if none has.
 */
const char *applied_variable(Import *import, xmlNode *command);
/* Writes what a saved game holds, as the content of a <scenario>. It frees `file`.
 * False if it has pieces on maps, but only on such as the module lacks. */
bool write_saved_game(Import *import, const Setup *setup, Buffer *file);

/* broadcast.c: a side's commands do not reach into a deck that is restricted to others. */

/* A formula for whether the seat that acts may; NULL where all may. */
const char *access_to_deck(Import *import, const Pile *deck);
/* A formula for whether the seat may not use the deck whose title that one gives; or NULL. */
const char *is_closed_deck(Import *import, const char *title);
void write_closed_decks(Import *import);
