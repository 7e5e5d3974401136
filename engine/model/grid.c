#include "engine/model/grid.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"

const char *const grid_shape_names[] = {"square",   "hex",         "plane", "rotors",
                                        "hex-flat", "hex-pointed", NULL};

static const double HEX_ROW = 0.8660254037844386;

typedef struct NamedCell {
    CellName name;
    Cell cell;
} NamedCell;

/* Two lengths, or a place, before rounding. `y` counts downwards. */
typedef struct Vector {
    double x, y;
} Vector;

bool is_hex_map(const Grid *grid)
{
    return grid->shape == GRID_HEX_FLAT || grid->shape == GRID_HEX_POINTED;
}

static int index_of(const Grid *grid, Cell cell)
{
    return (cell.row - 1) * grid->columns + cell.column - 1;
}

bool grid_has(const Grid *grid, Cell cell)
{
    if (grid->shape == GRID_PLANE)
        return abs(cell.column) <= PLANE_REACH && abs(cell.row) <= PLANE_REACH;
    return cell.column >= 1 && cell.column <= grid->columns && cell.row >= 1 &&
           cell.row <= grid->rows &&
           (grid->shape != GRID_ROTORS || cell.column % 2 == 0 || cell.row % 2 == 0);
}

bool grid_has_rotor(const Grid *grid, Cell cell)
{
    return grid->shape == GRID_ROTORS && grid_has(grid, cell) && cell.column % 2 == 0 &&
           cell.row % 2 == 0;
}

/* NUL where there is no rotor. */
static char rotor_letter(const Grid *grid, int column, int row)
{
    if (!grid_has_rotor(grid, (Cell){column, row}))
        return '\0';
    return (char)('a' + (grid->rows - 1 - row) / 2 * (grid->columns / 2) + column / 2 - 1);
}

static CellName name_among_rotors(const Grid *grid, Cell cell)
{
    if (grid_has_rotor(grid, cell))
        return (CellName){{rotor_letter(grid, cell.column, cell.row)}};
    int across = cell.column % 2, along = cell.row % 2;
    char first = rotor_letter(grid, cell.column - across, cell.row + along);
    char second = rotor_letter(grid, cell.column + across, cell.row - along);
    if (first && second)
        return (CellName){{first, second}};
    return first ? (CellName){{first, '-', across ? 'e' : 's'}}
                 : (CellName){{second, '-', across ? 'w' : 'n'}};
}

static CellName name_by_letters(Cell cell)
{
    CellName name = {{0}};
    char *next = name.text;
    if (cell.column > 26)
        *next++ = (char)('a' + (cell.column - 1) / 26 - 1);
    (void)snprintf(next, sizeof name.text - 1, "%c%d", 'a' + (cell.column - 1) % 26, cell.row);
    return name;
}

void grid_name_cells(Grid *grid, Arena *arena)
{
    CellName *names = arena_allocate(arena, (size_t)grid->columns * grid->rows, sizeof *names);
    FOR_CELLS (cell, grid)
        names[index_of(grid, cell)] =
            grid->shape == GRID_ROTORS ? name_among_rotors(grid, cell) : name_by_letters(cell);
    grid->names = names;
}

/* The column and row that a hex map prints for a cell. */
static Cell as_printed(const Grid *grid, Cell cell)
{
    const HexMap *map = &grid->map;
    return (Cell){map->first_column +
                      (map->from_right ? grid->columns - cell.column : cell.column - 1),
                  map->first_row + (map->from_bottom ? cell.row - 1 : grid->rows - cell.row)};
}

/* After Z come AA, AB and so on; or with `repeats`, AA, BB. */
static void add_letters(Buffer *name, int number, bool repeats)
{
    int rounds = (number - 1) / 26;
    if (rounds > 0)
        add_letters(name, repeats ? number - 26 : rounds, repeats);
    buffer_format(name, "%c", 'A' + (number - 1) % 26);
}

static bool fill_pattern(const char *pattern, Cell printed, CellName *name, Refusal *refusal)
{
    Buffer text = {0};
    bool has_letters = true;
    for (int run; *pattern; pattern += run) {
        run = (int)strspn(pattern, (char[]){*pattern, '\0'});
        int number = *pattern == 'C' || *pattern == 'A' ? printed.column : printed.row;
        if (*pattern == 'C' || *pattern == 'R')
            buffer_format(&text, "%0*d", run, number);
        else if (*pattern != 'A' && *pattern != 'B')
            buffer_add(&text, pattern, (size_t)run);
        else if (number > 0)
            add_letters(&text, number, run > 1);
        else
            has_letters = false;
    }
    bool fits = text.size < sizeof name->text;
    (void)snprintf(name->text, sizeof name->text, "%s", buffer_string(&text));
    buffer_free(&text);
    if (!has_letters)
        return refuse(refusal, "has no letter for 0; count from 1, which is A");
    return fits || refuse(refusal, "makes names of more than %zu characters, such as \"%s...\"",
                          sizeof name->text - 1, name->text);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const NamedCell *)one)->name.text, ((const NamedCell *)other)->name.text);
}

bool grid_number_cells(Grid *grid, Arena *arena, Refusal *refusal)
{
    size_t count = (size_t)grid->columns * grid->rows;
    CellName *names = arena_allocate(arena, count, sizeof *names);
    NamedCell *sorted = arena_allocate(arena, count, sizeof *sorted);
    grid->names = names;
    grid->map.by_name = sorted;
    FOR_CELLS (cell, grid) {
        int i = index_of(grid, cell);
        if (!fill_pattern(grid->map.pattern, as_printed(grid, cell), &names[i], refusal))
            return false;
        sorted[i] = (NamedCell){names[i], cell};
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (size_t i = 1; i < count; i++)
        if (compare_names(&sorted[i - 1], &sorted[i]) == 0)
            return refuse(refusal,
                          "gives two cells the name \"%s\"; it needs a column and a row that can "
                          "be told apart, as in CCRR or C.R",
                          sorted[i].name.text);
    return true;
}

static bool find_printed_name(const Grid *grid, const char *name, Cell *cell)
{
    NamedCell wanted = {0};
    *cell = wanted.cell;
    if (strlen(name) >= sizeof wanted.name.text)
        return false;
    memcpy(wanted.name.text, name, strlen(name) + 1);
    const NamedCell *found = bsearch(&wanted, grid->map.by_name, (size_t)grid->columns * grid->rows,
                                     sizeof wanted, compare_names);
    if (found)
        *cell = found->cell;
    return found;
}

static char *write_number(char *to, int number)
{
    if (number < 0)
        *to++ = '-';
    if (abs(number) > 9)
        to = write_number(to, abs(number) / 10);
    *to = (char)('0' + abs(number) % 10);
    return to + 1;
}

CellName cell_name(const Grid *grid, Cell cell)
{
    if (grid->shape != GRID_PLANE)
        return grid->names[index_of(grid, cell)];
    CellName name = {{0}};
    char *comma = write_number(name.text, cell.column);
    *comma = ',';
    write_number(comma + 1, cell.row);
    return name;
}

static int read_number(const char *text, char **end)
{
    long number = strtol(text, end, 10);
    return labs(number) > PLANE_REACH ? PLANE_REACH + 1 : (int)number;
}

/* The cell that a name stands for if it is well formed. */
static Cell decipher(const Grid *grid, const char *name)
{
    Cell cell = {0, 0};
    char *rest;
    if (grid->shape == GRID_PLANE) {
        cell.column = read_number(name, &rest);
        cell.row = *rest ? read_number(rest + 1, &rest) : 0;
    } else if (grid->shape == GRID_ROTORS && *name) {
        int across = grid->columns / 2, rotor = *name - 'a', way = name[1] == '-' ? name[2] : 0;
        if (name[1] && !way)
            way = name[1] == *name + across ? 's' : 'e';
        cell.column = 2 * (rotor % across + 1) + (way == 'e') - (way == 'w');
        cell.row = grid->rows - 1 - 2 * (rotor / across) + (way == 'n') - (way == 's');
    } else {
        for (int i = 0; i < 2 && *name >= 'a' && *name <= 'z'; i++)
            cell.column = 26 * cell.column + *name++ - 'a' + 1;
        cell.row = read_number(name, &rest);
    }
    return cell;
}

bool cell_named(const Grid *grid, const char *name, Cell *cell)
{
    if (is_hex_map(grid))
        return find_printed_name(grid, name, cell);
    *cell = decipher(grid, name);
    return grid_has(grid, *cell) && same(cell_name(grid, *cell).text, name);
}

/* Between the columns, and between the rows, of squares or of a hex map. */
static Vector spacing_of(const Grid *grid)
{
    double across = grid->pitch * (grid->shape == GRID_HEX_FLAT ? HEX_ROW : 1);
    double down = grid->pitch * (grid->shape == GRID_HEX_POINTED ? HEX_ROW : 1);
    return (Vector){grid->map.across > 0 ? grid->map.across : across,
                    grid->map.down > 0 ? grid->map.down : down};
}

/* A map of one flat column, or of one pointed row, has nothing to shift. */
static bool is_staggered(const Grid *grid)
{
    return (grid->shape == GRID_HEX_FLAT ? grid->columns : grid->rows) > 1;
}

static Point centre_on_map(const Grid *grid, Cell cell)
{
    bool is_flat = grid->shape == GRID_HEX_FLAT;
    Cell printed = as_printed(grid, cell);
    bool is_odd = (is_flat ? printed.column : printed.row) % 2;
    double shift = !is_staggered(grid) ? 0 : is_odd == grid->map.shifts_odd ? 0.25 : -0.25;
    double right = cell.column - (grid->columns + 1) / 2.0 + (is_flat ? 0 : shift);
    double down = (grid->rows + 1) / 2.0 - cell.row + (is_flat ? shift : 0);
    Vector spacing = spacing_of(grid);
    return (Point){grid->centre.x + (int)lround(right * spacing.x),
                   grid->centre.y + (int)lround(down * spacing.y)};
}

Point cell_centre(const Grid *grid, Cell cell)
{
    if (is_hex_map(grid))
        return centre_on_map(grid, cell);
    double right = cell.column, up = cell.row;
    if (grid->shape != GRID_PLANE) {
        right -= (grid->columns + 1) / 2.0;
        up -= (grid->rows + 1) / 2.0;
    }
    if (grid->shape == GRID_HEX) {
        right += up / 2;
        up *= HEX_ROW;
    }
    double step = grid->shape == GRID_ROTORS ? grid->pitch / 2.0 : grid->pitch;
    return (Point){grid->centre.x + (int)lround(right * step),
                   grid->centre.y - (int)lround(up * step)};
}

static int steps_to(int distance, double pitch)
{
    return (int)fmax(-PLANE_REACH, fmin(PLANE_REACH, round(distance / pitch)));
}

/* The column or row, of `count`, that lies about so many steps from the middle. */
static int line_at(double steps, int count)
{
    return (int)fmax(1, fmin(count, round(steps + (count + 1) / 2.0)));
}

Cell cell_near(const Grid *grid, Point point)
{
    if (grid->shape == GRID_PLANE)
        return (Cell){steps_to(point.x - grid->centre.x, grid->pitch),
                      steps_to(grid->centre.y - point.y, grid->pitch)};
    Cell first = {1, 1}, last = {grid->columns, grid->rows}, nearest = {0, 0};
    if (grid->shape == GRID_SQUARE || is_hex_map(grid)) {
        Vector spacing = spacing_of(grid);
        Cell about = {line_at(((double)point.x - grid->centre.x) / spacing.x, grid->columns),
                      line_at(((double)grid->centre.y - point.y) / spacing.y, grid->rows)};
        first = (Cell){about.column - 1, about.row - 1};
        last = (Cell){about.column + 1, about.row + 1};
    }
    double least = INFINITY;
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        for (cell.column = first.column; cell.column <= last.column; cell.column++) {
            if (!grid_has(grid, cell) || grid_has_rotor(grid, cell))
                continue;
            Point centre = cell_centre(grid, cell);
            double distance = hypot((double)centre.x - point.x, (double)centre.y - point.y);
            if (distance < least) {
                least = distance;
                nearest = cell;
            }
        }
    }
    return nearest;
}

/* A hexagon's points reach a third of a step further than its share. */
static Point extent_of_map(const Grid *grid)
{
    bool is_flat = grid->shape == GRID_HEX_FLAT;
    double points = 1.0 / 3, stagger = is_staggered(grid) ? 0.5 : 0;
    Vector spacing = spacing_of(grid);
    return (Point){(int)lround((grid->columns + (is_flat ? points : stagger)) * spacing.x),
                   (int)lround((grid->rows + (is_flat ? stagger : points)) * spacing.y)};
}

Point cell_extent(const Grid *grid)
{
    Vector size = spacing_of(grid);
    if (grid->shape == GRID_HEX)
        size.y *= HEX_ROW;
    if (grid->shape == GRID_HEX_FLAT)
        size.x *= 4.0 / 3;
    else if (grid->shape != GRID_SQUARE)
        size.y *= 4.0 / 3;
    return (Point){(int)lround(size.x), (int)lround(size.y)};
}

Point grid_extent(const Grid *grid)
{
    if (is_hex_map(grid))
        return extent_of_map(grid);
    int pitch = (int)lround(grid->pitch);
    if (grid->shape == GRID_PLANE)
        return (Point){pitch, pitch};
    Point first = cell_centre(grid, (Cell){1, 1});
    Point last = cell_centre(grid, (Cell){grid->columns, grid->rows});
    int cell = grid->shape == GRID_ROTORS ? pitch / 2 : pitch;
    return (Point){last.x - first.x + cell, first.y - last.y + cell};
}
