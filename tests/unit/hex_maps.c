/* Rectangular maps of hexagons, with printed numbers. */
#include <math.h>

#include "tests/unit/support/tables.h"

static const Grid *grid_with(const char *attributes)
{
    Buffer xml = {0};
    buffer_format(&xml, "<grid id='g' x='1000' y='1000' %s/>", attributes);
    const Game *game = &module_with_game(xml.bytes)->games[0];
    buffer_free(&xml);
    return game->zones[game->first_grid].grid;
}

static void assert_lies_at(const Grid *grid, const char *name, int x, int y)
{
    Cell cell;
    assert_true(cell_named(grid, name, &cell));
    assert_int_equal(cell_centre(grid, cell).x, x);
    assert_int_equal(cell_centre(grid, cell).y, y);
}

TEST(even_columns_of_flat_hexagons_lie_lower)
{
    /* Columns are 86.6 apart. The centres span 250 from top to bottom. */
    const Grid *grid = grid_with("shape='hex-flat' columns='5' rows='3' cell='100'");
    assert_lies_at(grid, "0101", 827, 875);
    assert_lies_at(grid, "0201", 913, 925);
    assert_lies_at(grid, "0403", 1087, 1125);
    assert_int_equal(grid_extent(grid).x, 462);
    assert_int_equal(grid_extent(grid).y, 350);
    Cell cell;
    assert_false(cell_named(grid, "0104", &cell) || cell_named(grid, "a1", &cell) ||
                 cell_named(grid, "0101010101010101010101", &cell));
}

TEST(the_printed_number_says_which_rows_of_pointed_hexagons_are_shifted)
{
    const Grid *grid = grid_with("shape='hex-pointed' columns='2' rows='3' cell='100' "
                                 "shifted='odd' first-row='0'");
    assert_lies_at(grid, "0100", 925, 913);
    assert_lies_at(grid, "0101", 975, 1000);
    assert_lies_at(grid, "0202", 1025, 1087);
}

TEST(fractions_add_up_across_a_map)
{
    /* 20 columns of 32.5, and 10.25 rows of 37.6, to each side of the middle. */
    const Grid *grid =
        grid_with("shape='hex-flat' columns='41' rows='21' cell='37.6' across='32.5'");
    assert_lies_at(grid, "0101", 350, 615);
    assert_lies_at(grid, "4021", 1618, 1385);
}

TEST(names_follow_the_pattern)
{
    static const struct {
        const char *attributes, *name;
    } cases[] = {
        {"", "2812"},
        {"numbers='RRCC'", "1228"},
        {"numbers='CCC.RR'", "028.12"},
        {"numbers='A-R'", "AB-12"},
        {"numbers='AAR'", "BB12"},
        {"numbers='nBC'", "nL28"},
        {"count-from='bottom-left'", "2809"},
        {"count-from='top-right'", "0312"},
        {"count-from='bottom-right' first-column='10' first-row='0'", "1208"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer xml = {0};
        buffer_format(&xml, "shape='hex-flat' columns='30' rows='20' cell='9' %s",
                      cases[i].attributes);
        assert_string_equal(cell_name(grid_with(xml.bytes), (Cell){28, 9}).text, cases[i].name);
        buffer_free(&xml);
    }
}

static double distance_to(const Grid *grid, Cell cell, Point point)
{
    Point centre = cell_centre(grid, cell);
    return hypot(centre.x - point.x, centre.y - point.y);
}

TEST(no_cell_is_nearer_than_the_nearest)
{
    const Grid *grids[] = {
        grid_with("shape='hex-flat' columns='6' rows='5' cell='37.6' down='45.2'"),
        grid_with("shape='hex-pointed' columns='5' rows='6' cell='41.3' shifted='odd'"),
        grid_with("shape='hex-flat' columns='1' rows='4' cell='50'"),
        grid_with("columns='4' cell='33.3'"),
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        for (Point at = {700, 700}; at.y < 1300; at.y += 7)
            for (at.x = 700; at.x < 1300; at.x += 7) {
                double least = distance_to(grids[i], cell_near(grids[i], at), at);
                FOR_CELLS (cell, grids[i])
                    assert_true(least <= distance_to(grids[i], cell, at));
            }
}

TEST(a_dropped_piece_snaps_to_a_hexagon_that_the_log_names)
{
    TestTable *s =
        sit_down(module_with_game("<grid id='g' shape='hex-flat' columns='5' rows='3' "
                                  "cell='100' x='1000' y='1000'/><row id='r' of='coin'/>"),
                 "{}", 1);
    act(s, "a", "{'action':'move','piece':%d,'to':'g','x':900,'y':950}", handle_in(s, "a", "r", 0));
    assert_contains(patch_text(s, NULL), "\"cell\":\"0201\"");
    act(s, "a", "{'action':'move','piece':%d,'to':'g','x':1087,'y':1125}",
        handle_in(s, "a", "g", 0));
    assert_contains(patch_text(s, NULL), "\"from_place\":\"0201\",\"to_place\":\"0403\"");
    assert_contains(patch_text(s, NULL), "\"at\":{\"x\":1087,\"y\":1125}");
    test_table_free(s);
}

TEST(names_that_cannot_work_are_errors_with_a_line)
{
    static const char *const cases[][2] = {
        {"shape='hex-flat' numbers='CR'", "gives two cells the name \"111\""},
        {"shape='hex-flat' numbers='CC'", "gives two cells the name \"01\""},
        {"shape='hex-flat' numbers='CCCCCCCCRRRRRRRR'", "more than 15 characters"},
        {"shape='hex-flat' numbers='AR' first-column='0'", "no letter for 0"},
        {"shape='hex-flat' numbers='C/R'", "numbers"},
        {"shape='hex' numbers='CCRR'", "needs shape=\"hex-flat\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer xml = {0};
        Report report = {0};
        buffer_format(
            &xml,
            "<module xmlns='urn:fogtable:module:1' id='m' version='1'><system><die id='d'/>"
            "</system><game id='g'><seat id='a'/>\n"
            "<grid id='map' columns='12' cell='50' %s/></game></module>",
            cases[i][0]);
        assert_null(module_of_files(&report, "module.xml", xml.bytes, NULL));
        assert_contains(buffer_string(&report.text), "module.xml:2: error");
        assert_contains(buffer_string(&report.text), cases[i][1]);
        report_free(&report);
        buffer_free(&xml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_columns_of_flat_hexagons_lie_lower),
        cmocka_unit_test(the_printed_number_says_which_rows_of_pointed_hexagons_are_shifted),
        cmocka_unit_test(fractions_add_up_across_a_map),
        cmocka_unit_test(names_follow_the_pattern),
        cmocka_unit_test(no_cell_is_nearer_than_the_nearest),
        cmocka_unit_test(a_dropped_piece_snaps_to_a_hexagon_that_the_log_names),
        cmocka_unit_test(names_that_cannot_work_are_errors_with_a_line),
    };
    return RUN_TESTS(tests);
}
