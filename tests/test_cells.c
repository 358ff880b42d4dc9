/* Cells and marks, which are the same in every layout. */
#include "support/expect.h"

TEST(every_empty_mark) {
    const char *const marks[] = {"0", "_", "-", "x", "X", "*", "?"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        const char *board = replaced(A, ".", marks[i]);
        EXPECT("A A A A", "%s\n%s%s%s", board, grid(board, PACKED), grid(board, SPACED),
               grid(board, "@@@|@@@|@@@\n"));
    }
}

TEST(marks_that_need_separators) {
    const char *const marks[] = {"",     " ",   "\"\"", "' '", "null",
                                 "None", "nil", "NaN",  "nan", "0.0"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        EXPECT("A", "%s", replaced(grid(A, COMMAS), ".", marks[i]));
        EXPECT("A", "[%s]", replaced(grid(A, ARRAY), ".", marks[i]));
    }
}

TEST(cells_may_be_quoted_or_floats) {
    const char *const patterns[] = {"\"@\"", "'@'", "@.", "@.0", "@.000000e+00"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        EXPECT("S", "%s", grid(S, replaced(SPACED, "@", patterns[i])));
    }
    EXPECT("bad-cell@1:1", "6.5%s", grid(S, SPACED) + 1);
    EXPECT("bad-cell@1:1", "-2%s", grid(S, SPACED) + 1);
}

TEST(three_floats_are_not_three_boxes) {
    const char *const floats = "@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0\n";
    const char *const board = replaced(A, ".", "0");
    EXPECT("cell-count@9:1", "%s6.0,0.0,4.0\n", rows(board, 0, 8, floats));
    EXPECT_MESSAGE("grid has 8 rows", "%s6.0,0.0,4.0,k.0,3.0,5.0,9.0,8.0,2.0\n",
                   rows(board, 0, 8, floats));
}

TEST(a_board_keeps_to_one_mark) {
    EXPECT("A", "%s", with(A, 0, "0"));
    EXPECT("mixed-marks@1:1", "%s", with(A, 0, "x"));
    EXPECT_MESSAGE("r9c9 is 'X', but this board marks empty cells with 'x'", "%s",
                   with(replaced(A, ".", "x"), 80, "X"));
    EXPECT_MESSAGE("r1c1 is ' ', but", "%s", grid(A, COMMAS) + 1);
    EXPECT_MESSAGE("count from 0", "%s", with(json(A), 2, "null"));
    EXPECT_MESSAGE("r1c1 is 'null', but", "null%s", grid(A, COMMAS) + 1);
}

TEST(bad_values_and_pencil_marks) {
    EXPECT_MESSAGE("r1c1 is '10'", "10%s", grid(S, SPACED) + 1);
    EXPECT_MESSAGE("a bad value or pencil marks", "12%s", grid(S, SPACED) + 1);
    EXPECT("pencil-marks@1:1", "%s", replaced(grid(A, SPACED), ".", "259"));
    EXPECT("pencil-marks@1:1", "%s", replaced(grid(A, COMMAS), ".", "259"));
    EXPECT("pencil-marks@1:1", "%s", repeated("123456789", 81));
    EXPECT("cell-count@1:3", "%s", with(A, 1, "("));
}

TEST(no_size_is_named_that_was_not_seen) {
    const char *const unseen[] = {
        ",3,,2\n,,4,\n,,,\n3,,2,\n", "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]",
        repeated("1.3.5.7.9AB.DEFG\n", 16), repeated("1.3.5.7.9AB.DEFG", 16),
        text("[%s]", repeated("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],", 16))};
    for (size_t i = 0; i < COUNT(unseen); i++) {
        assert_string_equal(first_message(feed_of(unseen[i])), "found no 9x9 board");
    }
}

TEST(other_sizes_are_named) {
    EXPECT_MESSAGE("4x4", "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n");
    EXPECT_MESSAGE("4x4", "1234\n3412\n2143\n4321\n");
    EXPECT_MESSAGE("4x4", "1..4\n.4..\n..4.\n4..1\n");
    EXPECT_MESSAGE("4x4", "12|34\n34|12\n--+--\n21|43\n43|21\n");
    EXPECT_MESSAGE("6x6", "%s", repeated("1 2 3 | 4 5 6\n", 6));
    EXPECT_MESSAGE("16x16", "%s", repeated("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n", 16));
}

TEST(what_spreadsheets_do_to_boards) {
    EXPECT("spreadsheet-number@1:1", "5.3E+80");
    EXPECT("spreadsheet-number@1:5", "1;5,3e+78;easy");
    EXPECT("spreadsheet-number@1:10", "{\"board\":5.3e+80}");
    EXPECT("A A A A", "$A 6.67E+21\n$A 1E+99\n$A a1e+50\n$A 1e+5k");
    EXPECT_MESSAGE("leading zeros", "%s", replaced(A, ".", "0") + 5);
}

TEST(a_number_in_hexadecimal_is_a_cell_only_up_to_nine) {
    EXPECT("S", "%s", with(grid(S, SPACED), 0, "0x06"));
    EXPECT("cell-count@1:6", "%s", with(grid(S, SPACED), 0, "0x60"));
}

TEST(other_sizes_on_one_line_are_named) {
    EXPECT_MESSAGE("6x6", "%s", repeated("12..56", 6));
    EXPECT_MESSAGE("16x16", "%s", repeated("1.3.5.7.9A......", 16));
}

TEST(pencil_marks_in_brackets_are_one_cell) {
    EXPECT("pencil-marks@1:1", "%s", replaced(grid(A, PACKED), ".", "{15}"));
    EXPECT("pencil-marks@1:1", "%s", replaced(grid(A, SPACED), ".", "(259)"));
    EXPECT("pencil-marks@1:1", "%s", replaced(A, ".", "[15]"));
    EXPECT_MESSAGE("r1c1 is '{15}'", "%s", with(grid(S, PACKED), 0, "{15}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_empty_mark),
        cmocka_unit_test(marks_that_need_separators),
        cmocka_unit_test(cells_may_be_quoted_or_floats),
        cmocka_unit_test(three_floats_are_not_three_boxes),
        cmocka_unit_test(a_board_keeps_to_one_mark),
        cmocka_unit_test(bad_values_and_pencil_marks),
        cmocka_unit_test(no_size_is_named_that_was_not_seen),
        cmocka_unit_test(other_sizes_are_named),
        cmocka_unit_test(what_spreadsheets_do_to_boards),
        cmocka_unit_test(a_number_in_hexadecimal_is_a_cell_only_up_to_nine),
        cmocka_unit_test(other_sizes_on_one_line_are_named),
        cmocka_unit_test(pencil_marks_in_brackets_are_one_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
