/* Boards inside other text, and the pairs that they make. */
#include <string.h>

#include "support/expect.h"

static const char *quoted(const char *inner) {
    return text("\"%s\"",
                replaced(replaced(replaced(inner, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"));
}

TEST(packed_cells_end_at_any_other_character) {
    EXPECT("A B", "see http://x.y/?p=$A&q=1\nrun `--puzzle=$B`");
    EXPECT("S S S", "It is $S.\nOr **$S**\nOr is it _$S_?");
    EXPECT("cell-count@1:7", "It is %.80s, I think", S);
}

TEST(strings_keys_and_fields_are_searched_in_every_layout) {
    EXPECT("A B", "{\"text\": %s, \"more\": %s}", quoted(text("Try:\n$GGo")), quoted(json(B)));
    EXPECT("A", "{\"$A\": true}");
    EXPECT("A B", "id,note,puzzle\n1,like $A but harder,$B");
    EXPECT("A B", "<?xml?><a b='%s'>%s</a>", replaced(text("$G"), "\n", "&#xA;"), json(B));
    EXPECT("A", "?b=%%0A%s", grid(A, "@%2C@%2C@%2C@%2C@%2C@%2C@%2C@%2C@%0A"));
    EXPECT("A", "[\"%s\"]", replaced(replaced(A, "1", "\\u0031"), "2", "\\x32"));
    EXPECT("A", "[\"\\ud83d\\ude42 \\ud83d \\u0000 \\q \\u12 $A\"]");
}

TEST(strings_may_hold_strings) {
    const char *nested = text("{\"b\": \"$A\"}");
    for (int depth = 1; depth <= 8; depth++) {
        nested = text("{\"a\": %s}", quoted(nested));
        EXPECT("A", "%s", nested);
    }
    nested = text("{\"a\": %s}", quoted(nested));
    EXPECT("A", "%s", nested);
}

TEST(what_comes_near_a_board_there_is_damage) {
    EXPECT("cell-count@1:9", "[\"it is %.40s or so\"]", S);
    EXPECT("row-count@1:13", "{\"a\": \"So:\\n%s\"}", rows(S, 0, 5, "@@@@@@@@@\\n"));
    EXPECT("B A", "%s$G", grid(B, "row = @@@ @@@ @@@ ok\n"));
    EXPECT("B A", "%s\n$G", grid(B, "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline\n"));
}

TEST(ordinary_values_stay_quiet) {
    EXPECT_STRICT("A",
                  "{\"p\": \"$A\", \"at\": \"2024-01-05T10:11:12.123456789+00:00 in the lab\", "
                  "\"sha\": \"da39a3ee5e6b4b0d3255bfef95601890afd80709\", "
                  "\"n\": 340282366920938463463374607431768211456, "
                  "\"moves\": \"r1c1=5, r2c3=4, r3c3=7, r4c9=1, r5c5=2, r6c1=9, r7c2=8\", "
                  "\"times\": \"%s\"}",
                  repeated("0.5 1.2 ", 20));
}

TEST(a_comment_hides_only_itself) {
    EXPECT("A warning:stray-text@3:1 B warning:stray-text@5:1",
           "<!-- toc $S -->\n$A\n<details>\n$B\n</details>");
    EXPECT("A B", "$A <!-- $S\n$S --> $B");
    EXPECT("A B", "<opensudoku><game data='$A'/></opensudoku>\n$B");
    EXPECT("A B", "%s /* $S */ %s // $T", json(A), json(B));
    EXPECT("A error:broken-markup@2:1", "$A\n<!-- $B");
    EXPECT("A", "[\"# $A\"]");
    EXPECT("A B", "#,puzzle\n#1,$A\n# $S\n#$S\n#2,$B");
}

TEST(dashes_after_a_board_of_dashes_are_the_empty_board) {
    const char *dashes = replaced(E, ".", "-");
    EXPECT("A E", "%s\n%s", replaced(A, ".", "-"), dashes);
    EXPECT("A", "$A\n%s", dashes);
}

TEST(whole_boards_pair_first) {
    EXPECT("A,S", "puzzle,url,solution\n$A,http://x.y/?p=$A,$S");
    EXPECT("A,S", "{\"prompt\": \"Solve $A now\", \"puzzle\": \"$A\", \"solution\": \"$S\"}");
    EXPECT("A,S", "{\"puzzle\": \"$A\", \"answer\": \"The answer is $S\"}");
    EXPECT("A,S", "{\"to_solve\": \"$A\", \"solved\": \"$S\"}");
    EXPECT("A,S", "http://x.y/?solution=$S&puzzle=$A");
}

TEST(a_solution_that_cannot_be_checked_is_an_error) {
    EXPECT("missing-board@2:83 missing-board@3:83", "puzzle,Solution\n$A,none\n$B,none");
    EXPECT_STRICT("A S B T", "[\"$A\",\"$S\"]\n[\"$B\",\"$T\"]");
    EXPECT_MESSAGE("--fields", "$A $S $S");
}

TEST(a_long_string_is_searched) {
    EXPECT("A B", "[\"$A %s $B\"]", repeated("plain words ", 100000));
}

TEST(names_of_solutions) {
    EXPECT("A,S", "solution,to-solve\n$S,$A");
    EXPECT("A,S", "auto_solved,puzzle\n$S,$A");
    EXPECT("A,S", "to_solution,puzzle\n$S,$A");
    EXPECT("A", "{\"puzzle\": \"$A\", \"solver_url\": \"http://x.y/?p=$A\"}");
    EXPECT("A,S", "{\"puzzle\": \"$A\", \"solver_says\": \"it is $S\"}");
    EXPECT("A cell-count@1:119", "{\"puzzle\": \"$A\", \"solver_says\": \"it is %.80s\"}", S);
    EXPECT("cell-count@1:13", "{\"puzzle\": \"%.80s\", \"solver_says\": \"it is $S\"}", A);
    EXPECT_MESSAGE("--fields", "{\"\": \"$A\", \"solution\": null}");
}

TEST(groups_among_words) {
    const char *cells = grid(S, "@ @ @ @ @ @ @ @ @ ");
    EXPECT("S", "It is %.161s.", cells);
    EXPECT("S", "Not %.60sbut %s", cells, cells);
}

TEST(lines_that_are_not_the_empty_board) {
    const char *dashes = replaced(A, ".", "-");
    EXPECT("A", "%s\n---", dashes);
    EXPECT("A", "%s\n%s", dashes, repeated("=", 81));
    EXPECT("A E", "%s\n%s", dashes, repeated("_", 81));
}

TEST(a_board_in_a_remark_is_not_read) {
    EXPECT("A", "Next # from ?p=$B\n$A");
}

TEST(odd_escapes) {
    EXPECT("A", "[\"\\ud83d\\u0041 \\ud83d\\ue000 $A\"]");
    EXPECT("A", "{\"a\": \"\\u0022$A\\u0022 é\"}");
    EXPECT("A", "{\"a\": \"b,c\\n1,\\\"x\\ny\\\",$A\"}");
    EXPECT("A", "&#9999999; $A");
}

TEST(rules_and_empty_columns_among_words_are_no_boards) {
    EXPECT("A", "{\"a\": \"$A\", \"b\": \"T%s\"}", repeated("*", 82));
    EXPECT("A", "Title ---------\n$A");
}

TEST(a_rule_with_a_stray_character_is_text) {
    EXPECT("A warning:stray-text@2:8", "$A\n%s", with(repeated("-", 81), 7, "é"));
}

TEST(rows_with_other_marks_among_words_are_not_missed) {
    EXPECT("A B", "{\"a\": \"$A\", \"b\": \"%s\"}",
           replaced(grid(B, "go @@@@@@@@@ and "), ".", "_"));
    EXPECT("A cell-count@2:1", "$A\n%s", rows(S, 0, 5, "@@@@@@@@@\""));
}

TEST(a_row_in_two_brackets_stays_part_of_its_line) {
    EXPECT("S", "%s", grid(S, "row = {{@,@,@,@,@,@,@,@,@}};\n"));
}

TEST(a_comment_cannot_start_straight_after_a_parenthesis) {
    EXPECT("S A", "f(// $S\n%s)", json(A));
    EXPECT("A", "f([0], // $S\n%s)", json(A));
}

TEST(odd_bytes_in_brackets_keep_the_places_right) {
    EXPECT("cell-count@2:2", "[\n\xEF\xBB\xBF\"%.80s\"]", A);
    EXPECT("A", "{'say \"hi\"': '$A'}");
}

TEST(an_indented_array_that_is_cut_short_in_a_string_is_damage) {
    const char *start = text("{\"a\": \"$A\", \"b\": \"[\\n");
    const char *cells = "@,\\n@,\\n@,\\n@,\\n@,\\n@,\\n@,\\n@,\\n@";
    EXPECT("A row-count@1:104", "%s%s\"}", start, rows(S, 0, 6, text("[\\n%s\\n],\\n", cells)));
    EXPECT("A cell-count@1:101", "%s%s\"}", start, rows(S, 0, 6, text("%s,\\n", cells)));
}

TEST(a_grid_of_words_for_empty_cells_is_no_title) {
    const char *escaped = "@ @ @ @ @ @ @ @ @\\n";
    EXPECT("A B", "%s\n$B", replaced(grid(A, SPACED), ".", "NA"));
    EXPECT("A B", "%s\n%s\n$B", replaced(rows(A, 0, 4, escaped), ".", "NA"),
           replaced(rows(A, 4, 9, escaped), ".", "NA"));
}

TEST(a_note_after_a_row_hides_no_board) {
    const char *cells = replaced(grid(B, "@ @ @ @ @ @ @ @ @ "), ".", "-1");
    EXPECT("A B", "%.161s see %s", grid(A, SPACED), cells);
}

TEST(wide_characters_count_after_brackets_and_in_links) {
    EXPECT("T S", "[\"$T\"] %s", replaced(S, "1", "１"));
    EXPECT("S", "https://e.org/?p=%s%%E2%%", replaced(S, "1", "%EF%BC%91"));
    EXPECT("S", "https://e.org/?q=%%E9%%E9&p=$S");
}

TEST(groups_of_three_in_brackets_are_a_board_if_there_are_27) {
    EXPECT("A S", "$A\nb = sudoku![\n%s]", grid(S, "@@@ @@@ @@@,\n"));
    EXPECT("A,S", "{\"a\": \"$A\", \"b\": [%s]}", grid(S, "@@@, @@@, @@@, "));
    EXPECT("A", "{\"a\": \"$A\", \"b\": [%s]}", repeated("123 ", 19));
    EXPECT("A", "{\"a\": \"$A\", \"b\": [%s]}", repeated("123 ", 35));
}

TEST(another_answer_beside_a_pair_is_checked_too) {
    const char *pair = text("\"puzzle\": \"$A\", \"solution\": \"$S\"");
    EXPECT("A,S A,T", "{%s, \"answer\": \"It is $T\"}", pair);
    EXPECT("T A,S", "{\"model\": {\"text\": \"$T\"}, %s}", pair);
    EXPECT("T A,S A,S", "{\"tries\": [\"$T\", \"$S\"], %s}", pair);
    EXPECT("T A,S", "[{\"board\": \"$T\"}, {%s}]", pair);
    EXPECT("B A,T", "{\"puzzle\": \"$A\", \"answer\": \"So $B gives $T\"}");
    EXPECT("A,S", "{%s, \"answer\": \"It is $S\"}", pair);
}

TEST(a_list_of_boards_is_running_text) {
    EXPECT("A S B T", "[\"$A\", \"$S\", \"$B\", \"$T\"]");
}

TEST(groups_among_other_marks_are_damage) {
    EXPECT("A cell-count@1:98", "{\"a\": \"$A\", \"b\": \"%s\"}", rows(S, 0, 5, "@@@@@@@@@'"));
}

TEST(words_for_empty_cells_do_not_make_a_board_prose) {
    const char *cells = replaced(grid(A, "@ @ @ @ @ @ @ @ @ "), ".", "None");
    EXPECT("A B", "(the board is %s)\n$B", cells);
    EXPECT("B", "No, nine numbers need not nest under none.\n$B");
}

TEST(a_plus_may_stand_for_a_space_in_a_link) {
    EXPECT("A B", "https://e.org/?p=%.161s\n$B", grid(A, "@+@+@+@+@+@+@+@+@+"));
    EXPECT("S B", "https://e.org/?p=%%0A%s\n$B", grid(S, "@+@+@+@+@+@+@+@+@%0A"));
    EXPECT("B", "Each row sums to 1+2+3+4+5+6+7+8+9\n$B");
}

TEST(text_may_cling_to_the_first_or_last_of_81_fields) {
    const char *cells = text("%.161s", grid(S, "@,@,@,@,@,@,@,@,@,"));
    EXPECT("S", "b = '%s'", cells);
    EXPECT("S", "Answer: %s", cells);
    EXPECT("cell-count@1:4", "k%s", cells);
}

TEST(moves_and_dates_are_no_damage) {
    EXPECT("A", "{\"a\": \"$A\", \"b\": \"%s\"}", repeated("3,2,5;2,8,8\\n", 25));
    EXPECT("A", "{\"a\": \"$A\", \"b\": [%s]}", repeated("\"2024-03-10\",", 9));
    EXPECT("T S", "{\"a\": \"$T\", \"b\": \"so %s\"}", grid(S, "@,@,@;@,@,@;@,@,@;"));
}

TEST(two_boards_pair_by_place_on_a_line_but_not_in_a_string) {
    EXPECT("A,B", "easy $A $B");
    EXPECT("A B", "[\"see $A and $B\"]");
}

TEST(an_escaped_quote_does_not_end_the_string_that_hides_a_comment_sign) {
    EXPECT("A", "s = \"say \\\" # p=$A\";");
}

TEST(a_comment_sign_in_a_string_hides_nothing) {
    EXPECT("A", "s = \"see # p=$A\";");
    EXPECT("A B", "$A\n$B it's # p=$S'");
}

TEST(an_unrelated_grid_beside_a_pair_stands_alone) {
    EXPECT("A,S T", "$A $S ?p=$T");
}

TEST(a_plus_is_no_space_outside_links) {
    EXPECT("A", "{\"a+b\": \"$A\", \"\\u0063+d\": 1}");
}

TEST(packed_rows_with_quotes_between_them_are_damage) {
    EXPECT("A cell-count@2:1", "$A\n%s", "090000001\"507455579\"000200500\"090000005\"000870432");
}

TEST(an_escape_of_two_digits_is_one_only_in_a_link) {
    const char *cells = grid(S, "@%20@%20@%20@%20@%20@%20@%20@%20@%20");
    EXPECT("S", "?p=%s", cells);
    EXPECT("S", "http://e.org/%s", cells);
    EXPECT("S", "http://e.org/%s?p=%s", repeated("long/", 600), cells);
}

TEST(comments_in_an_array_may_span_lines_and_hold_stars) {
    EXPECT("A", "[ /* a * b\n$S */ %s]", grid(A, ARRAY "\n"));
    EXPECT("A", "{\"p\": [ # $S\n%s]}", grid(A, ARRAY " // it's\n"));
    EXPECT("S", "f(a)/* $S */");
    EXPECT("A", "#1.5 $S\n$A");
}

TEST(a_call_may_have_single_quotes) {
    EXPECT("A B A", "check('$A', '$B', '$A')");
}

TEST(a_number_sign_before_a_count_starts_no_comment) {
    EXPECT("A", "Puzzle # 2: $A");
    EXPECT("A", "$A # 2 more: $S");
}

TEST(a_board_that_is_wrapped_in_a_string_is_refused) {
    EXPECT("cell-count@1:8 cell-count@1:37 cell-count@1:66", "{\"a\": \"%.27s\\n%.27s\\n%s\"}", S,
           S + 27, S + 54);
}

TEST(a_number_with_a_point_needs_no_plus_to_be_a_spoilt_board) {
    EXPECT("spreadsheet-number@1:83", "$A 6.1E80");
    EXPECT("A", "$A 61E80");
}

TEST(marks_alone_are_a_board_only_if_there_are_81) {
    EXPECT("A E", "$A\n%s", repeated("x", 81));
    EXPECT("A warning:stray-text@2:1", "$A\n%s", repeated("x", 80));
}

TEST(dots_among_the_words_of_a_named_field_are_no_board) {
    EXPECT("A,T", "{\"a\": \"$A\", \"expected\": \"input: $E (or $T)\"}");
}

TEST(a_mark_after_nine_groups_among_words_hides_no_conflict) {
    const char *board = repeated("1111.1111", 9);
    EXPECT(text("S %s", board), "$S\nso: %s.", grid(board, "@@@@@@@@@ "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_cells_end_at_any_other_character),
        cmocka_unit_test(strings_keys_and_fields_are_searched_in_every_layout),
        cmocka_unit_test(strings_may_hold_strings),
        cmocka_unit_test(what_comes_near_a_board_there_is_damage),
        cmocka_unit_test(ordinary_values_stay_quiet),
        cmocka_unit_test(a_comment_hides_only_itself),
        cmocka_unit_test(dashes_after_a_board_of_dashes_are_the_empty_board),
        cmocka_unit_test(whole_boards_pair_first),
        cmocka_unit_test(a_solution_that_cannot_be_checked_is_an_error),
        cmocka_unit_test(a_long_string_is_searched),
        cmocka_unit_test(names_of_solutions),
        cmocka_unit_test(groups_among_words),
        cmocka_unit_test(lines_that_are_not_the_empty_board),
        cmocka_unit_test(a_board_in_a_remark_is_not_read),
        cmocka_unit_test(odd_escapes),
        cmocka_unit_test(rules_and_empty_columns_among_words_are_no_boards),
        cmocka_unit_test(a_rule_with_a_stray_character_is_text),
        cmocka_unit_test(rows_with_other_marks_among_words_are_not_missed),
        cmocka_unit_test(a_row_in_two_brackets_stays_part_of_its_line),
        cmocka_unit_test(a_comment_cannot_start_straight_after_a_parenthesis),
        cmocka_unit_test(odd_bytes_in_brackets_keep_the_places_right),
        cmocka_unit_test(an_indented_array_that_is_cut_short_in_a_string_is_damage),
        cmocka_unit_test(a_grid_of_words_for_empty_cells_is_no_title),
        cmocka_unit_test(a_note_after_a_row_hides_no_board),
        cmocka_unit_test(wide_characters_count_after_brackets_and_in_links),
        cmocka_unit_test(groups_of_three_in_brackets_are_a_board_if_there_are_27),
        cmocka_unit_test(another_answer_beside_a_pair_is_checked_too),
        cmocka_unit_test(a_list_of_boards_is_running_text),
        cmocka_unit_test(groups_among_other_marks_are_damage),
        cmocka_unit_test(words_for_empty_cells_do_not_make_a_board_prose),
        cmocka_unit_test(a_plus_may_stand_for_a_space_in_a_link),
        cmocka_unit_test(text_may_cling_to_the_first_or_last_of_81_fields),
        cmocka_unit_test(moves_and_dates_are_no_damage),
        cmocka_unit_test(two_boards_pair_by_place_on_a_line_but_not_in_a_string),
        cmocka_unit_test(an_escaped_quote_does_not_end_the_string_that_hides_a_comment_sign),
        cmocka_unit_test(a_comment_sign_in_a_string_hides_nothing),
        cmocka_unit_test(an_unrelated_grid_beside_a_pair_stands_alone),
        cmocka_unit_test(a_plus_is_no_space_outside_links),
        cmocka_unit_test(packed_rows_with_quotes_between_them_are_damage),
        cmocka_unit_test(an_escape_of_two_digits_is_one_only_in_a_link),
        cmocka_unit_test(comments_in_an_array_may_span_lines_and_hold_stars),
        cmocka_unit_test(a_call_may_have_single_quotes),
        cmocka_unit_test(a_number_sign_before_a_count_starts_no_comment),
        cmocka_unit_test(a_board_that_is_wrapped_in_a_string_is_refused),
        cmocka_unit_test(a_number_with_a_point_needs_no_plus_to_be_a_spoilt_board),
        cmocka_unit_test(marks_alone_are_a_board_only_if_there_are_81),
        cmocka_unit_test(dots_among_the_words_of_a_named_field_are_no_board),
        cmocka_unit_test(a_mark_after_nine_groups_among_words_hides_no_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
