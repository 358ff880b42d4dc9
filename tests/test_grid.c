/* Nine rows of nine, and the padding around them. */
#include "support/expect.h"

#define PAD ",,,,,,,,\n"
#define FRAMED "| @ @ @ | @ @ @ | @ @ @ |\n"
#define MARKDOWN "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n"

static const char *spaces(const char *board) {
    return replaced(board, ".", " ");
}

static const char *sheet(const char *board) {
    return csv(board, 0, 9);
}

TEST(forms_of_row) {
    const char *const patterns[] = {"@@@ @@@ @@@\n",
                                    "  @ @ @  @ @ @  @ @ @  \n",
                                    "\t@ @ @ @ @ @ @ @ @\n",
                                    "\t\t@@@@@@@@@\n",
                                    "@@@,@@@,@@@\n",
                                    "@ @ @ |@ @ @ |@ @ @\n",
                                    "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n",
                                    "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||\n",
                                    "[@, @, @, @, @, @, @, @, @],\n",
                                    "[@ @ @ @ @ @ @ @ @]\n",
                                    "{@,@,@,@,@,@,@,@,@};\n",
                                    "(@,@,@,@,@,@,@,@,@)\n",
                                    "[@@@@@@@@@]\n",
                                    "\"@,@,@,@,@,@,@,@,@\"\n",
                                    "\"@@@@@@@@@\"\n",
                                    ",@,@,@,@,@,@,@,@,@\n",
                                    "@@@@@@@@@ # note\n",
                                    "@@@@@@@@@ // note\n",
                                    "@\xC2\xA0@ @ @ @ @ @ @ @\n"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        const char *sparse = without_row(B, 0);
        EXPECT(text("A %s S", sparse), "%s%s%s", grid(A, patterns[i]), grid(sparse, patterns[i]),
               grid(S, patterns[i]));
    }
}

TEST(nothing_between_separators) {
    const char *const separators[] = {",", ";", "\t", "|", " , "};
    for (size_t i = 0; i < COUNT(separators); i++) {
        EXPECT("A", "%s", replaced(sheet(A), ",", separators[i]));
        EXPECT("E", "%s", replaced(sheet(E), ",", separators[i]));
    }
    EXPECT("A", "%s", replaced(sheet(A), "\n", ",\n"));
    /* A row between bars has eight cells, and so it has when the last bar is one too many. */
    EXPECT("cell-count@1:2", "%s", replaced(replaced(sheet(A), "\n", ",\n"), ",", "|"));
}

TEST(a_cut_before_the_last_cell_is_not_an_empty_cell) {
    EXPECT("cell-count@9:1", "%.160s", sheet(S));
    EXPECT(with(S, 80, "."), "%.160s\n", sheet(S));
    EXPECT("A", "%s,,,6,,,,,", csv(A, 0, 8));
}

TEST(spaces_where_bars_fix_their_places) {
    const char *const patterns[] = {"|@@@|@@@|@@@|\n",
                                    "|@ @ @|@ @ @|@ @ @|\n",
                                    "|@ @ @ |@ @ @ |@ @ @ |\n",
                                    "| @ @ @| @ @ @| @ @ @|\n",
                                    FRAMED,
                                    "| @  @  @ | @  @  @ | @  @  @ |\n",
                                    MARKDOWN};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        EXPECT("A E", "%s\n%s", grid(spaces(A), patterns[i]), grid(spaces(E), patterns[i]));
    }
    EXPECT("cell-count@1:4", "|  5    | 4     |       |\n%s", rows(spaces(A), 1, 9, FRAMED));
    EXPECT("cell-count@1:3", "| 5    | 4      |       |\n%s", rows(spaces(A), 1, 9, FRAMED));
    EXPECT("cell-count@9:1", "%s1 2 3 | 4 5 6 | 7 8  ", rows(S, 0, 8, "@ @ @ | @ @ @ | @ @ @\n"));
    EXPECT("cell-count@1:3", "%s", rows(text("$S"), 0, 9, "| @ | @ | @ | @ | @ | @ | @ | @ |\n"));
}

TEST(markdown_headers) {
    const char *rule = "|---|---|---|---|---|---|---|---|---|\n";
    const char *empty = rows(spaces(E), 0, 1, MARKDOWN);
    const char *last_empty = without_row(A, 8);
    EXPECT(last_empty, "%s%s%s", empty, rule, grid(spaces(last_empty), MARKDOWN));
    EXPECT("ambiguous-grid@1:5", "%s%s%s", empty, rule, rows(spaces(A), 1, 9, MARKDOWN));
    EXPECT("A", "%s|-|-|-|-|-|-|-|-|-|\n%s", empty, grid(spaces(A), MARKDOWN));
    EXPECT("E", "%s%s%s", empty, rule, grid(spaces(E), MARKDOWN));
    EXPECT("A", "%s%s%s", rule, grid(spaces(A), MARKDOWN), empty);
    EXPECT(without_row(A, 1), "%s", grid(replaced(without_row(A, 1), ".", "-"), MARKDOWN));
}

TEST(dashes_are_a_rule_if_packed_and_a_row_if_spaced) {
    const char *dashes = replaced(without_row(A, 4), ".", "-");
    EXPECT(without_row(A, 4), "%s", grid(dashes, SPACED));
    EXPECT("row-count@1:1", "%s", grid(dashes, PACKED));
}

TEST(blank_lines_cut_rows_into_runs) {
    EXPECT("A B", "%s%s", grid(A, PACKED "\n"), grid(B, PACKED "\n\n"));
    EXPECT("row-count@1:1 B", "%s\n$H", rows(A, 0, 8, PACKED));
    EXPECT("row-count@1:1 B", "%sGrid 2\n$H", rows(A, 0, 8, PACKED));
    EXPECT("cell-count@9:1 B", "%s2\n$H", rows(A, 0, 8, PACKED));
    EXPECT("A B", "$G%s\n%s", rows(B, 0, 3, PACKED), rows(B, 3, 9, PACKED));
    EXPECT("stray-text@6:1", "%ssome words\n%s", rows(A, 0, 4, PACKED), rows(A, 4, 9, PACKED));
    EXPECT_MESSAGE("10 rows", "8 1 2 3 4 5 6 7 0\n%s", grid(A, SPACED));
}

TEST(a_comment_ends_only_a_short_grid) {
    EXPECT("row-count@1:1 B A", "%s# next\n$H# next\n$G", rows(A, 0, 8, PACKED));
    EXPECT("A B", "%s# note\n%s$H", rows(A, 0, 4, PACKED), rows(A, 4, 9, PACKED));
    EXPECT("A B A B A B A B", "%s# note\n%s$H$G$H$G$H$G$H", rows(A, 0, 4, PACKED),
           rows(A, 4, 9, PACKED));
    /* Rows with no digits fit any grid, and are no part of it. */
    EXPECT("B", "%s\n$H", rows(E, 0, 4, PACKED));
    EXPECT("B", "%sKnown:\n$H", repeated("11,22,13,24,15,26,17,28,19\n", 4));
}

TEST(a_damaged_row_keeps_its_place) {
    const char *const damage[] = {"61254837", "6125483791", "6125", "6 1 2 5 4 8 3 7",
                                  "612|54|379"};
    for (size_t i = 0; i < COUNT(damage); i++) {
        EXPECT("A cell-count@12:1 B", "$G%s%s\n%s$H", rows(S, 0, 2, PACKED), damage[i],
               rows(S, 3, 9, PACKED));
    }
    EXPECT_MESSAGE("label", "%s", grid(A, "r @ @ @ @ @ @ @ @ @\n"));
    EXPECT("cell-count@1:1 B", "61254837\n%s$H", rows(S, 1, 9, PACKED));
    EXPECT_MESSAGE("row 9 has 8 cells, expected 9", "%s612|54|379", rows(S, 0, 8, PACKED));
    EXPECT_MESSAGE("row 9 has 8 cells, expected 9", "%s6,,,,,,,", csv(A, 0, 8));
}

TEST(every_row_has_as_many_separators) {
    EXPECT("cell-count@1:1", ",%s", sheet(without_row(A, 8)));
    EXPECT("uneven-rows@1:3", "| 1 2 3 4 | 5   6 | 7 8 9 |\n%s", rows(spaces(A), 1, 9, FRAMED));
    EXPECT("uneven-rows@1:3", "| 1 2 3 | 4 5   6 | 7 8 9 |\n%s", rows(spaces(A), 1, 9, FRAMED));
    EXPECT("A", "| . . . |  . . 8 | . . . |\n%s", rows(A, 1, 9, FRAMED));
    EXPECT("uneven-rows@9:1", "%s| 8 | 2 | 4 | 6 | 9 | 5 | 7 |", rows(S, 0, 8, MARKDOWN));
    EXPECT("cell-count@9:1", "%s%s", replaced(csv(A, 0, 8), "\n", ",\n"), csv(A, 8, 9));
}

TEST(an_empty_row_is_a_row_only_if_the_grid_needs_it) {
    for (size_t row = 0; row < 9; row++) {
        const char *gap = without_row(A, row);
        EXPECT(gap, "%s", sheet(gap));
        EXPECT(text("%s B %s", gap, gap), "%s%s%s", sheet(gap), sheet(B), sheet(gap));
    }
    EXPECT(without_row(A, 0), PAD PAD "%s", sheet(without_row(A, 0)));
    EXPECT("ambiguous-grid@4:1", PAD PAD "\n%s", sheet(without_row(A, 8)));
    EXPECT("A B S", "Title" PAD PAD "%s" PAD "%s" PAD PAD "%s%s", sheet(A), sheet(B), sheet(S),
           repeated(PAD, 500));
    EXPECT("A", "%s%s", repeated(PAD, 100), sheet(A));
    EXPECT("A", PAD "%s\n%s\n%s\n%s", csv(A, 0, 3), csv(A, 3, 6), csv(A, 6, 9), PAD);
    EXPECT("A", "%s\n%s%s", csv(A, 0, 3), csv(A, 3, 9), repeated(PAD, 100));
}

TEST(padding_does_not_stand_in_for_a_row_with_a_word) {
    EXPECT("bad-cell@1:5", "5,3,oops,,7,,,,\n%s" PAD, csv(A, 1, 9));
    EXPECT("cell-count@2:1", PAD "not sure,3,,,7,,,,\n%s" PAD, csv(A, 1, 9));
    EXPECT("bad-cell@9:11", "%s,,,,8,,,7,TRUE\n" PAD, csv(A, 0, 8));
}

TEST(a_title_in_a_sheet_may_have_a_number) {
    EXPECT("A", "Puzzle,1,,,,,,,\n%s" PAD, sheet(A));
    EXPECT("A", "Givens,27,,,,,,,\n%s" PAD, sheet(A));
    EXPECT("A", "Level:,3,4,,,,,,\n%s" PAD, sheet(A));
}

TEST(long_sheets_with_and_without_padding) {
    EXPECT(text("%sB", repeated("A ", 20)), "%s%s", repeated(text(PAD PAD PAD "%s", sheet(A)), 20),
           sheet(B));
    EXPECT(text("%sB", repeated("A ", 10)), PAD "%s%s", repeated(sheet(A), 10), sheet(B));

    const char *gap = without_row(A, 0);
    EXPECT(text("%s %sA", gap, repeated("B ", 9)), "%s%s" PAD "%s", sheet(gap),
           repeated(sheet(B), 9), sheet(A));
    EXPECT(text("ambiguous-grid@2:1 ambiguous-grid@20:1 %s B B", gap), "%s%s",
           repeated(text("%s%s", sheet(gap), sheet(B)), 3), sheet(B));
}

TEST(two_readings_are_an_error) {
    EXPECT("ambiguous-grid@2:1", PAD "%s" PAD, csv(A, 0, 8));
    EXPECT("A ambiguous-grid@10:1 B", "%s%s%s", sheet(A), sheet(E), sheet(B));
    EXPECT("A", "%s\n%s" PAD, sheet(A), sheet(E));
    EXPECT("row-count@2:1", ",,,,,,,\n%s", csv(A, 1, 9));
    EXPECT("A row-count@11:1 B", "%s" PAD "%s" PAD "%s", sheet(A), csv(S, 0, 6), sheet(B));
}

TEST(an_empty_row_is_a_rule_in_a_grid_that_marks_its_empty_cells) {
    EXPECT("A", "%s" PAD "%s", rows(A, 0, 3, COMMAS), rows(A, 3, 9, COMMAS));
    EXPECT("A", "%s", grid(replaced(A, ".", "0"), "|       |       |       |\n" FRAMED));
}

TEST(only_markdown_has_an_empty_header) {
    const char *empty = "| | | | | | | | | |\n";
    const char *board = without_row(A, 0);
    const char *body = replaced(rows(A, 1, 9, "|@|@|@|@|@|@|@|@|@|\n"), ".", " ");
    EXPECT(board, "%s|--+--+--|\n%s", empty, body);
    EXPECT("bad-cell@3:2", "%s|-|-|-|-|-|-|-|-|-|\n%s", empty, with(body, 1, "o"));
    const char *bars = "|@|@|@|@|@|@|@|@|@|\n";
    const char *gaps = without_row(A, 4);
    EXPECT(gaps, "%s|---|---|---|---|---|---|---|---|---|\n%s| | | | | | | | | |\n",
           replaced(rows(gaps, 0, 1, bars), ".", " "), replaced(rows(gaps, 1, 9, bars), ".", " "));
}

TEST(a_grid_that_text_cuts_in_two_counts_once) {
    EXPECT("stray-text@6:1", "%sso far\n%s", rows(A, 0, 4, PACKED), rows(A, 4, 9, PACKED));
    EXPECT("row-count@1:1 row-count@8:1", "%sone\ntwo\nthree\n%s", rows(A, 0, 4, PACKED),
           rows(A, 4, 9, PACKED));
    EXPECT("B row-count@2:1 row-count@4:1", "$B\n%snote\n%s", rows(A, 0, 1, PACKED),
           rows(A, 1, 9, PACKED));
}

TEST(a_row_that_counts_up_may_stand_anywhere_but_first) {
    EXPECT(text("%.9s123456789%s", A, A + 18), "%s123456789\n%s", rows(A, 0, 1, PACKED),
           rows(A, 2, 9, PACKED));
}

TEST(rows_of_separators_that_are_no_grid) {
    EXPECT("error:no-board", "%s", repeated(",,,\n", 9));
    EXPECT("A", "%s\n%s", repeated(",,,\n", 10), csv(A, 0, 9));
}

TEST(runs_of_only_padding_are_no_grid) {
    const char *padding = ",,,,,,,,\n";
    EXPECT("A", "%s\n%s\n%s", repeated(padding, 7), repeated(padding, 3), csv(A, 0, 9));
}

TEST(one_bar_is_no_frame) {
    EXPECT("cell-count@5:2", "%s|1,2\n%s", rows(A, 0, 4, SPACED), rows(A, 5, 9, SPACED));
}

TEST(a_blank_line_may_follow_each_band_or_any_row) {
    EXPECT("A", "%s\n%s\n%s", rows(A, 0, 3, PACKED), rows(A, 3, 6, PACKED), rows(A, 6, 9, PACKED));
    EXPECT("A", "%s\n%s", rows(A, 0, 4, PACKED), rows(A, 4, 9, PACKED));
}

TEST(a_header_of_labels_may_stand_above_a_sheet_with_an_empty_row) {
    const char *board = without_row(A, 4);
    EXPECT(board, "|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n%s", grid(spaces(board), MARKDOWN));
    EXPECT("A", "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n%s", grid(A, MARKDOWN));
}

TEST(an_empty_first_column_is_a_margin) {
    EXPECT("B", "%s", replaced(grid(B, ",@,@,@,@,@,@,@,@,@\n"), ".", ""));
}

TEST(an_empty_row_is_a_row_in_a_grid_of_dashes) {
    const char *dashes = replaced(B, ".", "-");
    EXPECT("B", "%s" PAD "%s", rows(dashes, 0, 3, COMMAS), rows(dashes, 3, 9, COMMAS));
}

TEST(much_padding_may_stand_above_a_sheet) {
    EXPECT("B", "%s%s", repeated(PAD, 12), sheet(B));
}

TEST(rows_in_doubt_are_refused_up_to_the_next_empty_row) {
    const char *gap = sheet(without_row(A, 0));
    EXPECT("ambiguous-grid@2:1 A", "%s%s" PAD "%s", gap, sheet(B), sheet(A));
    EXPECT("ambiguous-grid@2:1 A", PAD "%s%s" PAD "%s", csv(A, 0, 4), sheet(B), sheet(A));

    /* No start leaves these without a conflict, and the next empty row is far. */
    const char *wrong = sheet(with(A, 0, "8"));
    EXPECT("ambiguous-grid@2:1 B", PAD "%s" PAD "%s", repeated(wrong, 8), sheet(B));
    EXPECT("ambiguous-grid@2:1 B", PAD "%s\n%s", repeated(wrong, 8), sheet(B));
    EXPECT("ambiguous-grid@2:1 B", PAD "%s---\n%s", repeated(wrong, 6), sheet(B));

    /* Nine rows between empty ones, whose last may as well start the rows below. */
    EXPECT("ambiguous-grid@1:1 row-count@12:1", "%s%s", gap, sheet(without_row(B, 1)));
    EXPECT("A cell-count@20:1", PAD "%s%s1,2,,,5\n", sheet(A), sheet(B));
    EXPECT("A B row-count@21:1", PAD "%s%s" PAD "%s", sheet(A), sheet(B), csv(S, 0, 6));

    /* With an empty row among the nine, only the reading that makes whole grids is left. */
    const char *gaps = without_row(without_row(A, 0), 4);
    EXPECT(text("%s %s", gaps, without_row(B, 1)), "%s%s", sheet(gaps), sheet(without_row(B, 1)));

    /* A short row spoils every start, and rows that are unlike Sudoku hide no grid below them. */
    EXPECT("ambiguous-grid@2:1 B", PAD "%s%s%s" PAD "%s", sheet(A), "1,2,3,4,5,6,7,8\n",
           repeated(sheet(A), 7), sheet(B));
    EXPECT("B", PAD "%s" PAD "%s", repeated("1,1,1,,2,2,2,1,1\n", 8), sheet(B));
}

TEST(grids_side_by_side_are_refused) {
    const char *const signs[] = {" => ", " --> ", " → ", " * ", " vs ", "    ", " | "};
    const char *const patterns[] = {"@@@ @@@ @@@", "@ @ @ @ @ @ @ @ @", "[@,@,@,@,@,@,@,@,@]"};
    for (size_t i = 0; i < COUNT(signs) * COUNT(patterns); i++) {
        const char *pattern = patterns[i % COUNT(patterns)];
        const char *both = "";
        for (size_t row = 0; row < 9; row++) {
            both = text("%s%s%s%s\n%s", both, rows(A, row, row + 1, pattern),
                        signs[i / COUNT(patterns)], rows(S, row, row + 1, pattern),
                        row % 3 == 2 ? "\n" : "");
        }
        EXPECT(pattern[0] == '[' ? "too-many-boards@1:2 B" : "too-many-boards@1:1 B", "%s$H", both);
        EXPECT_MESSAGE("side by side", "%s", both);
    }
}

TEST(two_rows_on_a_line_may_be_of_one_grid_or_of_none) {
    const char *all = "";
    for (size_t row = 0; row < 9; row++) {
        all = text("%s%s%s", all, rows(A, row, row + 1, ARRAY), row % 2 ? "\n" : " ");
    }
    EXPECT("A", "b = [%s]", all);
    EXPECT("error:no-board", "%s", repeated("0,0,0,3,3,0,0,0,0,0,0,0,0,0,0,0,0,0\n", 9));
}

TEST(rows_with_an_arrow_between_them_are_no_text) {
    const char *steps = "";
    for (size_t row = 0; row < 3; row++) {
        steps = text("%s%s --> %s", steps, rows(A, row, row + 1, "@@@ @@@ @@@"),
                     rows(S, row, row + 1, "@@@ @@@ @@@\n"));
    }
    EXPECT("S row-count@2:1", "$S\n%s", steps);
}

TEST(a_blank_line_ends_nine_empty_rows) {
    EXPECT("E row-count@11:1", "%s\n7,,3,2,,,,,\n", csv(E, 0, 9));
    EXPECT("E row-count@19:1", "%s,5,,,,,,,\n", repeated(",,,,,,,,\n\n", 9));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_of_row),
        cmocka_unit_test(nothing_between_separators),
        cmocka_unit_test(a_cut_before_the_last_cell_is_not_an_empty_cell),
        cmocka_unit_test(spaces_where_bars_fix_their_places),
        cmocka_unit_test(markdown_headers),
        cmocka_unit_test(dashes_are_a_rule_if_packed_and_a_row_if_spaced),
        cmocka_unit_test(blank_lines_cut_rows_into_runs),
        cmocka_unit_test(a_comment_ends_only_a_short_grid),
        cmocka_unit_test(a_damaged_row_keeps_its_place),
        cmocka_unit_test(every_row_has_as_many_separators),
        cmocka_unit_test(an_empty_row_is_a_row_only_if_the_grid_needs_it),
        cmocka_unit_test(padding_does_not_stand_in_for_a_row_with_a_word),
        cmocka_unit_test(a_title_in_a_sheet_may_have_a_number),
        cmocka_unit_test(long_sheets_with_and_without_padding),
        cmocka_unit_test(two_readings_are_an_error),
        cmocka_unit_test(an_empty_row_is_a_rule_in_a_grid_that_marks_its_empty_cells),
        cmocka_unit_test(only_markdown_has_an_empty_header),
        cmocka_unit_test(a_grid_that_text_cuts_in_two_counts_once),
        cmocka_unit_test(a_row_that_counts_up_may_stand_anywhere_but_first),
        cmocka_unit_test(rows_of_separators_that_are_no_grid),
        cmocka_unit_test(runs_of_only_padding_are_no_grid),
        cmocka_unit_test(one_bar_is_no_frame),
        cmocka_unit_test(a_blank_line_may_follow_each_band_or_any_row),
        cmocka_unit_test(a_header_of_labels_may_stand_above_a_sheet_with_an_empty_row),
        cmocka_unit_test(an_empty_first_column_is_a_margin),
        cmocka_unit_test(an_empty_row_is_a_row_in_a_grid_of_dashes),
        cmocka_unit_test(much_padding_may_stand_above_a_sheet),
        cmocka_unit_test(rows_in_doubt_are_refused_up_to_the_next_empty_row),
        cmocka_unit_test(grids_side_by_side_are_refused),
        cmocka_unit_test(two_rows_on_a_line_may_be_of_one_grid_or_of_none),
        cmocka_unit_test(rows_with_an_arrow_between_them_are_no_text),
        cmocka_unit_test(a_blank_line_ends_nine_empty_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
