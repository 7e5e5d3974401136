#include <stdlib.h>

#include "engine/read/reader.h"

static int read_rotor(Reader *reader, const xmlNode *node, int rotors)
{
    Guess guess = {.word = read_string(reader, node, "rotor", "rotor")};
    const json_t *run = json_object_get(reader->pieces, guess.word);
    if (json_integer_value(json_array_get(run, 1)) != 1) {
        guess_among_keys(&guess, reader->pieces);
        fault_unknown(reader, node, "token", &guess);
        return NONE;
    }
    int kind = (int)json_integer_value(json_array_get(run, 0));
    if (reader->module->kinds[kind].copies < rotors)
        fault(reader, node, "the grid has %d rotors; give \"%s\" that many copies", rotors,
              guess.word);
    return kind;
}

/* The attributes that only a printed hex map has. */
static const char *const map_attributes[] = {"across",     "down",         "shifted",
                                             "numbers",    "first-column", "first-row",
                                             "count-from", "show-numbers"};
static const char *const parity_names[] = {"even", "odd", NULL};
static const char *const corner_names[] = {"top-left", "top-right", "bottom-left", "bottom-right",
                                           NULL};

/* The schema reports a value out of range. */
static double read_distance(Reader *reader, const xmlNode *node, const char *name, double otherwise)
{
    double distance = strtod(read_string(reader, node, name, "0"), NULL);
    return distance >= 1 && distance <= MAX_COORDINATE ? distance : otherwise;
}

static int read_first(Reader *reader, const xmlNode *node, const char *name)
{
    int first = read_int(reader, node, name, 1);
    return first >= 0 && first <= MAX_FIRST_NUMBER ? first : 1;
}

static void read_hex_map(Reader *reader, const xmlNode *node, Grid *grid)
{
    int corner = read_word(reader, node, "count-from", corner_names, 0);
    grid->map = (HexMap){
        .across = read_distance(reader, node, "across", 0),
        .down = read_distance(reader, node, "down", 0),
        .shifts_odd = read_word(reader, node, "shifted", parity_names, 0) == 1,
        .pattern = read_string(reader, node, "numbers", "CCRR"),
        .first_column = read_first(reader, node, "first-column"),
        .first_row = read_first(reader, node, "first-row"),
        .from_right = corner == 1 || corner == 3,
        .from_bottom = corner >= 2,
        .shows_numbers = read_flag(reader, node, "show-numbers"),
    };
    Refusal refusal;
    if (!grid_number_cells(grid, reader->arena, &refusal))
        fault(reader, node, "numbers=\"%s\" %s", grid->map.pattern, refusal.reason);
}

static void name_plain_grid(Reader *reader, const xmlNode *node, Grid *grid)
{
    for (size_t i = 0; i < COUNT_OF(map_attributes); i++)
        if (read_string(reader, node, map_attributes[i], NULL))
            fault(reader, node, "\"%s\" needs shape=\"hex-flat\" or shape=\"hex-pointed\"",
                  map_attributes[i]);
    grid_name_cells(grid, reader->arena);
}

void read_grid(Reader *reader, const xmlNode *node, ZonePlan *zone)
{
    Grid *grid = NEW(reader, Grid, 1);
    grid->shape = (GridShape)read_word(reader, node, "shape", grid_shape_names, GRID_SQUARE);
    grid->pitch = read_distance(reader, node, "cell", 1);
    grid->rotor = NONE;
    if (grid->shape != GRID_PLANE) {
        grid->columns = read_int(reader, node, "columns", 0);
        grid->rows = read_int(reader, node, "rows", grid->columns);
        bool sound = grid->columns > 0 && grid->rows > 0 && grid->columns <= MAX_GRID_EXTENT &&
                     grid->rows <= MAX_GRID_EXTENT &&
                     (grid->shape != GRID_ROTORS || grid->columns * grid->rows <= MAX_ROTORS);
        if (!sound) {
            fault(reader, node, "a grid needs from 1 to %d columns and rows, and at most %d rotors",
                  MAX_GRID_EXTENT, MAX_ROTORS);
            grid->columns = grid->rows = 1;
        }
    }
    if (grid->shape == GRID_ROTORS) {
        grid->rotor = read_rotor(reader, node, grid->columns * grid->rows);
        grid->columns = 2 * grid->columns + 1;
        grid->rows = 2 * grid->rows + 1;
    }
    if (is_hex_map(grid))
        read_hex_map(reader, node, grid);
    else
        name_plain_grid(reader, node, grid);

    Point extent = grid_extent(grid);
    if (!read_string(reader, node, "x", NULL))
        zone->place = (Rectangle){.x = extent.x / 2, .y = extent.y / 2};
    grid->centre = (Point){zone->place.x, zone->place.y};
    zone->place.width = extent.x;
    zone->place.height = extent.y;
    zone->grid = grid;
    if (reader->game->first_grid == NONE)
        reader->game->first_grid = (int)(zone - reader->game->zones);
}
