/* One grid with slips is one unreadable board, with one true message. */
#include "support/expect.h"
#include "support/plant.h"

TEST(empty_cells_that_are_spaces_or_left_out) {
    const char *const boards[] = {replaced(grid(A, PACKED), ".", " "),
                                  replaced(grid(B, PACKED), ".", ""),
                                  replaced(grid(B, SPACED), ".", " ")};
    for (size_t i = 0; i < COUNT(boards); i++) {
        EXPECT_MESSAGE("write '.'", "%s", boards[i]);
    }
}

TEST(ragged_rows_of_other_things_are_no_grid) {
    EXPECT("A", "12\n345\n67\n8\n91\n2\n34\n5\n6\n\n$A");
    EXPECT("A", "120\n3405\n67\n809\n91\n2034\n34\n567\n61\n\n$A");
    EXPECT("A", "%s\n$A", repeated("123\n456\n789\n", 3));
    EXPECT("A", "1 2\n3 4\n5\n6 7\n8 9\n1\n2 3\n4 5\n6 7\nabove\n$A");
    EXPECT("A", "1 0\n2 3\n4 5 0\n7 6\n8 9 0\n3 1 2\n5 4\n6 7 0\n9 8\nabove\n$A");
}

TEST(a_stray_character_is_named) {
    EXPECT_MESSAGE("'o'", "%s", grid(with(S, 40, "o"), PACKED));
    EXPECT_MESSAGE("'%'", "%s", with(S, 40, "%"));
    EXPECT("bad-cell@1:41", "%s", with(with(S, 40, "o"), 41, "k"));
    EXPECT("bad-cell@2:3", "%s", grid(with(with(S, 11, "a"), 12, "b"), PACKED));
}

TEST(too_many_rows) {
    EXPECT_MESSAGE("10 rows", "$G%s", rows(B, 0, 1, PACKED));
    EXPECT("cell-count@1:1 cell-count@10:1", "%s%s", grid(S, "@@@@@@@@\n"), grid(T, "@@@@@@@@\n"));
}

TEST(bold_and_colours_mean_nothing) {
    EXPECT("S", "%s", grid(S, "\033[1;31m@\033[0m @ @ @ @ @ @ @ @\n"));
    EXPECT("S", "\033[32m$S\033[m");
    EXPECT("S A", "**$S**\n__$A__");
    EXPECT("S", "%s", grid(S, "**@ @ @ @ @ @ @ @ @**\n"));
    EXPECT("S", "%s", grid(S, "**@@@@@@@@@**\n"));
    assert_false(passes(feed_of(text("%.40s\033(%s", S, S + 40))));
}

TEST(words_may_open_a_grid_and_a_full_stop_may_close_it) {
    EXPECT("S", "Answer: %.161s.", grid(S, SPACED));
}

TEST(an_exclamation_mark_parts_boxes) {
    EXPECT("A", "%s", grid(A, "@@@!@@@!@@@\n"));
}

TEST(a_framed_grid_may_be_on_one_line) {
    EXPECT("A", "+---+---+---+ %s+---+---+---+", grid(A, "| @ @ @ | @ @ @ | @ @ @ | "));
}

TEST(as_pandas_writes_cells) {
    EXPECT("A", "%s", replaced(grid(A, SPACED), ".", "<NA>"));
    EXPECT("S", "%s", grid(S, "@,0;@,0;@,0;@,0;@,0;@,0;@,0;@,0;@,0\n"));
}

TEST(games_of_each_version) {
    const char *zeros = replaced(A, ".", "0");
    EXPECT("A", "<game cells_data='version: 4&#10;%s'/>", grid(zeros, repeated("@|0|0|1|", 9)));
    EXPECT("A", "<game cells_data='version: 5&#10;%s'/>", grid(zeros, repeated("@|0|0|1|0|", 9)));
    EXPECT_MESSAGE("says version 6", "<game cells_data='version: 6&#10;%s'/>",
                   grid(zeros, repeated("@|0|0|1|0|0|", 9)));
    EXPECT("cell-count@1:28", "<game data='version: 1&#10;%s'/>",
           rows(zeros, 0, 8, repeated("@|-|1|", 9)));
}

TEST(numbers_that_are_no_cells) {
    const char *const numbers[] = {"60e-10", "60e+1", "60e-2", "0x", "0x006"};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        assert_false(passes(feed_of(with(grid(S, COMMAS), 0, numbers[i]))));
    }
}

TEST(row_labels_may_skip_i) {
    EXPECT("A", "%s", replaced(labelled(A, 'A', "^ " SPACED), "I", "J"));
}

TEST(a_board_with_slips_is_an_error_beside_another) {
    EXPECT("A cell-count@1:98", "{\"a\": \"$A\", \"b\": \"%s\"}", with(B, 40, ""));
    EXPECT("A bad-cell@1:133", "{\"a\": \"$A\", \"b\": \"%.35sok%s\"}", B, B + 37);
    EXPECT("A cell-count@1:98", "{\"a\": \"$A\", \"b\": \"%.27s %.26s %.25s\"}", T, T + 27, T + 54);
    assert_false(
        passes(feed_of(text("{\"a\": \"$A\", \"b\": \"%.27s\\n%.27s\\n%s\"}", T, T + 27, T + 54))));
}

TEST(a_board_that_trails_off_in_dots_is_damage) {
    assert_false(passes(feed_of(text("$A\n%.77s...", T))));
}

TEST(what_a_cut_leaves_of_a_board_is_no_time) {
    EXPECT("A cell-count@2:1", "$A\n0.3..8..1.2");
}

TEST(a_frame_that_is_too_wide_fixes_no_places) {
    const char *gap = repeated(" ", 40);
    EXPECT("S", "%s", grid(S, text("| @ @ @%s| @ @ @%s| @ @ @%s|\n", gap, gap, gap)));
}

TEST(a_row_of_words_inside_a_grid_is_an_error) {
    assert_false(passes(
        feed_of(text("%sa b c d e f g h k\n%s", rows(A, 0, 4, SPACED), rows(A, 5, 9, SPACED)))));
    assert_false(
        passes(feed_of(text("%s**612548k\n%s", rows(A, 0, 4, PACKED), rows(A, 5, 9, PACKED)))));
}

TEST(many_grids_that_break_every_rule_are_taken_nine_rows_at_a_time) {
    const char *ones = repeated("1", 81);
    EXPECT(text("%s %s %s", ones, ones, ones), "%s", repeated("111111111\n", 27));
}

TEST(doubled_bars_do_not_turn_a_board_into_another) {
    EXPECT("S", "%s", grid(S, "@||@||@||@||@||@||@||@||@\n"));
    EXPECT("B", "%s", grid(replaced(B, ".", " "), "|@|@|@|@|@|@|@|@|@|\n"));
}

TEST(a_grid_and_a_board_may_share_a_line) {
    EXPECT("B A", "$B %s", json(A));
    EXPECT("A B", "%.161s $B", grid(A, SPACED));
}

TEST(only_three_short_lines_may_be_titles) {
    EXPECT("A", "1\n2\n3\n$G");
    EXPECT("cell-count@1:1", "1\n2\n3\n4\n$G");
}

TEST(a_frame_must_be_closed_to_fix_places) {
    EXPECT("error:no-board", "| 1 | 2 | 3 | 4\n");
}

TEST(a_row_that_opens_a_string_is_no_title) {
    EXPECT("row-count@1:8", "b = \"\"\"%s%.89s\"\"\"", rows(S, 0, 1, PACKED), grid(S, PACKED));
    EXPECT("S", "Seed \"271828182\"\n%s", grid(S, PACKED));
}

TEST(a_digit_in_a_frame_must_have_a_cell_to_itself) {
    const char *below = rows(replaced(A, ".", " "), 1, 9, "|@ @ @ |@ @ @ |@ @ @ |\n");
    EXPECT("A", "|      |    8 |      |\n%s", below);
    EXPECT("cell-count@1:2", "|12    |    8 |      |\n%s", below);
    EXPECT("cell-count@1:7", "|     12|   8 |      |\n%s", below);
    EXPECT("cell-count@1:1", "1 2 |      |    8 |      |\n%s", below);
}

TEST(nine_givens_between_bars_are_no_row) {
    const char *sparse = text("%.9s%s", S, E + 9);
    EXPECT(sparse, "%.89s", replaced(grid(sparse, "@|@|@|@|@|@|@|@|@|"), ".", ""));
}

TEST(a_short_title_stays_one_above_a_damaged_grid_at_the_end) {
    EXPECT("cell-count@11:1", "Monday\n1.2.3\n%s%.8s\n", rows(A, 0, 8, PACKED), A + 72);
}

TEST(a_bracket_for_a_cell_does_not_break_a_grid_into_text) {
    const char *spoiled = with(with(with(with(A, 0, "("), 26, "("), 44, "("), 69, "(");
    EXPECT("B bad-cell@2:1", "$B\n%s", grid(spoiled, PACKED));
    EXPECT("B bad-cell@2:1", "$B\n%s", grid(spoiled, "@@@|@@@|@@@\n"));
}

TEST(a_cut_grid_in_an_uneven_frame_is_damage) {
    EXPECT("S cell-count@2:2", "$S\n|3  5 |9 1  |8 2  |\n|     |    9 |4  7 |\n");
}

TEST(a_line_of_letters_does_not_turn_the_row_above_it_into_text) {
    EXPECT("B row-count@2:1 warning:stray-text@3:1", "$B\n. . . . . 9 4 . 7\na b c d e f g h k\n");
}

TEST(a_row_with_an_e_and_no_power_is_no_number) {
    EXPECT("row-count@1:1 A", ".....8...\n9.7e.....\nx5591.82.\n$A");
}

TEST(two_rows_that_have_run_together_do_not_end_a_cut_grid) {
    const char *lines = rows(S, 0, 5, "@@@@@@@@@\\n");
    EXPECT("S cell-count@2:24", "$S\n{\"a\": \"So:\\n%s\"}", with(lines, 20, "."));
}

TEST(a_larger_board_is_refused_however_wrong_it_is) {
    EXPECT("board-size@1:1 B", "%s$B", repeated("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n", 16));
}

TEST(a_number_with_a_power_is_no_word_in_a_row) {
    EXPECT("B row-count@2:1", "$B\n%s", with(rows(S, 0, 3, COMMAS), 0, "60e-2"));
}

TEST(a_cut_grid_under_a_column_of_numbers_does_not_pass) {
    const char *cut = text(".......\n%s......2.4 ok\n...6.....\n", rows(A, 4, 7, PACKED));
    assert_false(passes(feed_of(text("$A\n1\n2\n3\n4\n%s", cut))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_cells_that_are_spaces_or_left_out),
        cmocka_unit_test(ragged_rows_of_other_things_are_no_grid),
        cmocka_unit_test(a_stray_character_is_named),
        cmocka_unit_test(too_many_rows),
        cmocka_unit_test(bold_and_colours_mean_nothing),
        cmocka_unit_test(words_may_open_a_grid_and_a_full_stop_may_close_it),
        cmocka_unit_test(an_exclamation_mark_parts_boxes),
        cmocka_unit_test(a_framed_grid_may_be_on_one_line),
        cmocka_unit_test(as_pandas_writes_cells),
        cmocka_unit_test(games_of_each_version),
        cmocka_unit_test(numbers_that_are_no_cells),
        cmocka_unit_test(row_labels_may_skip_i),
        cmocka_unit_test(a_board_with_slips_is_an_error_beside_another),
        cmocka_unit_test(a_board_that_trails_off_in_dots_is_damage),
        cmocka_unit_test(what_a_cut_leaves_of_a_board_is_no_time),
        cmocka_unit_test(a_frame_that_is_too_wide_fixes_no_places),
        cmocka_unit_test(a_row_of_words_inside_a_grid_is_an_error),
        cmocka_unit_test(many_grids_that_break_every_rule_are_taken_nine_rows_at_a_time),
        cmocka_unit_test(doubled_bars_do_not_turn_a_board_into_another),
        cmocka_unit_test(a_grid_and_a_board_may_share_a_line),
        cmocka_unit_test(only_three_short_lines_may_be_titles),
        cmocka_unit_test(a_frame_must_be_closed_to_fix_places),
        cmocka_unit_test(a_row_that_opens_a_string_is_no_title),
        cmocka_unit_test(a_digit_in_a_frame_must_have_a_cell_to_itself),
        cmocka_unit_test(nine_givens_between_bars_are_no_row),
        cmocka_unit_test(a_short_title_stays_one_above_a_damaged_grid_at_the_end),
        cmocka_unit_test(a_bracket_for_a_cell_does_not_break_a_grid_into_text),
        cmocka_unit_test(a_cut_grid_in_an_uneven_frame_is_damage),
        cmocka_unit_test(a_line_of_letters_does_not_turn_the_row_above_it_into_text),
        cmocka_unit_test(a_row_with_an_e_and_no_power_is_no_number),
        cmocka_unit_test(two_rows_that_have_run_together_do_not_end_a_cut_grid),
        cmocka_unit_test(a_larger_board_is_refused_however_wrong_it_is),
        cmocka_unit_test(a_number_with_a_power_is_no_word_in_a_row),
        cmocka_unit_test(a_cut_grid_under_a_column_of_numbers_does_not_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
