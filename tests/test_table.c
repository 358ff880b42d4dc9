/* Boards in columns. */
#include "support/expect.h"
#include "support/plant.h"

TEST(each_separator) {
    EXPECT("A,S B,T", "id,puzzle,solution\n1,$A,$S\n2,$B,$T");
    EXPECT("A,S B,T", "sep=;\n\"a;b\";Puzzle;Answer\n\"1;2\"; \"$A\" ;\"$S\"\n5\" tall;$B;$T");
    EXPECT("A B", "name\tboard\nx, y\t$A\n\t$B");
}

TEST(the_header_says_which_is_the_solution) {
    EXPECT("A,S", "SOLUTION,puzzle\n$S,$A");
    EXPECT("A,S", ",answer,question\n0,$S,$A");
    EXPECT("A,S", "unsolved,solved\n$A,$S");
    EXPECT("A,S", "solved,Unsolved\n$S,$A");
    EXPECT("A,S", "to solve,solution\n$A,$S");
    EXPECT("A,S", "%ssolution,puzzle\n%s$S,$A", repeated("name,", 70), repeated("ab,", 70));
}

TEST(titles_padding_and_repeated_headers) {
    EXPECT("A,S B,T", "Weekly set,,\n,,\nA title\nid,solution,puzzle\n1,$S,$A\n,,\n\n# note\n---\n"
                      "\xEF\xBB\xBFid,solution,puzzle\n2,$T,$B\n\"\",\"\",\"\"\n");
    EXPECT("A,S", "ab,c,d,e,f,g,h,solution,puzzle\n,,,,,,,,\n,,,,,,,$S,$A");
    EXPECT_STRICT("error:stray-text@1:1 A", "Title\nid,puzzle\n1,$A");
}

TEST(every_row_must_hold_its_boards) {
    EXPECT("A,S missing-board@2:1 missing-board@3:1 missing-board@4:1 A,S B,T",
           "$A,$S\n$A\n,$S\nno,no\n1,$A,$S\n$B,$T");
    EXPECT("A missing-board@3:3 cell-count@4:3 B", "id,puzzle\n1,$A\n2,\n3,%.80s\n4,$B", A);
    EXPECT("A,S too-many-boards@2:165", "$A,$S\n$A,$S,$S");
    EXPECT_MESSAGE("--fields", "$A,$S\n$A,");
    EXPECT("A missing-board@3:5", "  id,puzzle,note\n  1,$A,(easy)\n  2,none,(hard)");
}

TEST(so_must_the_first_rows) {
    EXPECT("missing-board@2:7 missing-board@3:8 A,S",
           "id,solution,puzzle\n1,n/a,n/a\n2,none,none\n3,$S,$A");
    EXPECT("missing-board@2:4 A,S", "id,solution,puzzle\n1,,\n2,$S,$A");
    EXPECT("missing-board@2:4 A,S", "id,solution,puzzle,clues\n1,,,27\n2,$S,$A,27");
    EXPECT("missing-board@2:83 B,T", "solution,puzzle\n$S,\n$T,$B");
    EXPECT("A B,T error:missing-board@1:1", "$A,\n$B,$T");
    EXPECT("A B,T", "$A,1,2\n$B,$T");
    EXPECT_STRICT("spreadsheet-number@2:1 A", "board,id\n5.3E+80,1\n$A,2");
}

TEST(a_table_runs_to_the_end) {
    EXPECT("B S A missing-board@13:6 missing-board@14:8", "$H$S\nid,puzzle\n1,$A\n[[1]]\n<?xml?>");
}

TEST(one_board_a_line_is_a_table_only_under_a_header) {
    EXPECT("A warning:stray-text@2:1 B", "$A,1\nno solution, sorry\n$B,2");
    EXPECT("A A,S", "$A,1\nsolution,puzzle\n$S,$A");
    EXPECT("A,S missing-board@2:1", "$A $S,1\n$B");
}

TEST(a_row_may_start_with_a_number_sign) {
    assert_string_equal(
        transcript(feed_of(text("puzzle,solution\n$A,$S\n#N/A,#N/A\n#note")), WITH_FIELDS),
        "A,S missing-board@3:1");
    EXPECT("A B", "id,puzzle\n#a,$A\n#2,$B");
    EXPECT("A missing-board@3:4 missing-board@4:4", "id,puzzle\n1,$A\n#2,none\n#a,none\n#,note");
    EXPECT("A missing-board@3:6", "id,puzzle\n1,$A\n#N/A,#N/A\n#a note, too\n#a,b,c\n#id,puzzle");
    EXPECT("missing-board@2:6 A", "id;puzzle\n#N/A;#N/A\n1;$A");
    EXPECT("A B", "id,puzzle\n6,$A\n#123456789,$B\n// 7,$S");
    EXPECT("A B", "name,puzzle\n#1 easy,$A\n#new #hard,$B\n## old,$S\n#$S,1");
    EXPECT("B", "#a,$A\n#2,$B");
}

TEST(names_may_be_single_letters) {
    EXPECT_STRICT("A,S missing-board@3:83", "q,a\n$A,$S\n$B,");
}

TEST(a_code_fence_ends_a_table) {
    EXPECT("A B", "```\nid,puzzle\n1,$A\n```\nAnother:\n$H");
    assert_string_equal(transcript(feed_of(text("puzzle,solution\n$A,$S\n```\nnone")), WITH_FIELDS),
                        "A,S missing-board@3:1 missing-board@4:1");
}

TEST(a_table_with_bars_has_other_text_around_it) {
    EXPECT("A missing-board@3:21",
           "id|name|a|b|c|d|e|f|g|puzzle\n1|x|||||||y|$A\nrow|1|2|3|4|5|6|7|8|9");
}

TEST(r_names_no_first_column) {
    EXPECT("missing-board@2:3 B", "puzzle,n\n1,none,7\n2,$B,8");
    EXPECT("A,S", "\"solution\",\"puzzle\"\n\"1\",$S,$A");
    EXPECT("A,S", "\"solution\",\"puzzle\"\nsome words\n\"1\",$S,$A");
    assert_string_equal(transcript(feed_of(text("solution,puzzle\n\"1\",$S,$A")), WITH_FIELDS),
                        "A,S");
    EXPECT("cell-count@2:3 B,T", "puzzle,solution\n1,%.20s,$S\n2,$B,$T", A);
}

TEST(a_board_may_be_spread_over_short_fields) {
    const char *cells = grid(B, "@,@,@,@,@,@,@,@,@,");
    EXPECT("A,B", "puzzle%s\n$A,%s", repeated(",name", 82), cells);
    EXPECT("A B B B B", "puzzle%s\n$A,%s", repeated(",name", 329),
           repeated(text("%sno,", cells), 4));
    EXPECT("A", "puzzle%s\n$A,%s", repeated(",name", 51), repeated("1,", 50));
}

TEST(a_remark_between_lines_of_one_shape_is_no_header) {
    EXPECT("A B", "$A,1\nid,puzzle\n2,$B");
    EXPECT("A B", "$A,1\npuzzle;id\n$B;2");
}

TEST(a_column_with_boards_among_text_obliges_nothing) {
    EXPECT("A", "puzzle,note\n$A,a long remark that goes on and on and on # really");
}

TEST(rows_that_do_not_fit) {
    EXPECT("A,S B", "puzzle|solution\n$A|$S\n\"so\" $B");
    EXPECT("A B", "\"a\nb\",$A\nno,board\n1,$B");
    EXPECT("A", "times,puzzle\n%s,$A", repeated("0.25 ", 20));
    EXPECT("A,S missing-board@3:83",
           "We ran it on all of them, and this is what came out of it\n$A,$S\n$B,");
    EXPECT("A B,T error:missing-board@1:1", "$A,1,2\n1,$B,$T");
}

TEST(a_row_may_have_boards_in_any_of_its_columns) {
    EXPECT("A", "%spuzzle\n%s$A", repeated("name,", 70), repeated("1a,", 70));
    EXPECT("A B A B", "puzzle,%surl\n%s", repeated("name,", 70),
           repeated(text("$A,%s?p=$B\n", repeated("1a,", 70)), 2));
}

TEST(three_whole_boards_are_too_many_whatever_follows) {
    EXPECT("too-many-boards@1:165", "$A $S $B ?p=$T");
    EXPECT("A,S too-many-boards@3:165", "a,b,c\n$A,$S,\n$A,$S,$B");
}

TEST(a_header_that_a_grid_has_followed_opens_no_table) {
    EXPECT("row-count@2:1 A", "id,puzzle\n%s1,see $A", rows(B, 0, 5, COMMAS));
}

TEST(a_row_that_starts_with_a_number_sign_may_hold_a_board) {
    EXPECT("A B", "id,puzzle\n#,$A\n#,$B");
}

TEST(three_boards_in_a_row_are_too_many_under_any_header) {
    EXPECT("A too-many-boards@3:167", "id,a,b,c\n1,$A,,\n2,$A,$S,$B");
}

TEST(a_later_line_with_better_names_is_the_header) {
    EXPECT("A,S", "Made by me, last week\nsolution,puzzle\n$S,$A");
}

TEST(a_header_holds_across_many_rows_without_a_solution) {
    assert_false(passes(feed_of(text("solution,puzzle\n%s$S,$A", repeated(text(",$A\n"), 1000)))));
}

TEST(a_quote_between_bars_ends_with_its_line) {
    EXPECT("A B", "note|puzzle\n\"a|$A\n\"|$B");
}

TEST(a_board_may_be_spread_over_the_fields_that_a_row_has_too_many) {
    EXPECT("A B", "id,puzzle\n1,see $A\n2,x,%s", grid(B, "@,@,@,@,@,@,@,@,@,"));
    EXPECT("A B,T error:missing-board@2:1", "id,puzzle\n1,$A\n2,$B,$T,a,b,c,d,e,f,g,h,i,j");
}

TEST(a_header_holds_however_far_off_the_first_board_is) {
    const char *rows = repeated(text("1,%s\n", repeated(" ", 60000)), 18);
    EXPECT_MESSAGE("the rows above have none", "id,puzzle\n%s2,$A\n", rows);
    EXPECT("A", "id,name\n%s2,$A\n", rows);
}

#define EXPECT_SELECTED(records, ...)                                                              \
    assert_string_equal(transcript(feed_of(text(__VA_ARGS__)), WITH_FIELDS), records)

TEST(a_table_ends_at_a_blank_line_above_something_else) {
    EXPECT("A B", "id,puzzle\n1,$A\n\n$H");
    EXPECT("A B", "id,puzzle\r\n1,$A\r\n \r\n\r\n# note\r\n---\r\n%s", grid(B, COMMAS));
    EXPECT("A B,T", "id,puzzle\n1,$A\n\nid,solution,puzzle\n1,$T,$B");
    EXPECT("A B,T", "id,puzzle\n1,$A\n\n{\n\"solution\": \"$T\",\n\"puzzle\": \"$B\"\n}");
    EXPECT_SELECTED("A,S B,T", "puzzle,solution\n$A,$S\n\nid,solution,puzzle\n1,$T,$B");
    EXPECT("A warning:stray-text@4:5", "id,puzzle\n1,$A\n\nsum %s", repeated("1122", 10));
}

TEST(a_table_goes_on_past_a_blank_line_above_a_row) {
    EXPECT("A B", "id,puzzle\n1,$A\n\n%s2,$B", repeated("# a long note\n", 80000));
    EXPECT("A missing-board@4:3 B", "id,puzzle\n1,$A\n\n2,\n3,$B");
    EXPECT("A missing-board@4:3", "id,puzzle\n1,$A,\n\n2,,");
    EXPECT("A missing-board@4:3", "id,puzzle\n1,$A,\n\n2,");
    EXPECT("A B missing-board@5:3", "id,puzzle\n1,$A\n\n2,$B,more\n3,");
    EXPECT("A cell-count@4:3", "id,puzzle,note\n1,$A,x\n\n2,%.30s", B);
    EXPECT("A missing-board@5:6", "id,puzzle\n1,$A\n\n\"a\nb,c\",");
    EXPECT("A,S B,S", "puzzle,solution\n$A,$S\n\n$B,$S,late");
}

TEST(a_table_learns_nothing_from_the_next) {
    EXPECT("A warning:stray-text@4:1 B", "puzzle,output\n$A,\n\nNext\n1,$B");
    EXPECT("A B,T", "puzzle,output\n$A,\n\n# a note\n\nid,puzzle,output\n1,$B,$T");
    EXPECT("A B,T", "puzzle,output\n$A,\n\npuzzle,solution,id\n$B,$T,1");
}

TEST(a_table_of_words_hides_no_grid) {
    EXPECT("A B", "id,prompt\n1,Solve $A\n%s", grid(B, COMMAS));
}

TEST(names_may_be_spelled_in_any_way) {
    static const char *const names[] = {"#",  "#id", "2024", "1.5", "k=1",   "n>17",
                                        "<5", "n+1", "{x}",  "%",   "t (s)", "\"f(\"\"a\""};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        EXPECT_STRICT("A,S", "%s,solution,puzzle\n1,$S,$A", names[i]);
        EXPECT_STRICT("A,S", "solution\t%s\tpuzzle\n$S\t1\t$A", names[i]);
        EXPECT("B A,S", "$B\n\n%s;solution;puzzle\n100000;$S;$A", names[i]);
        EXPECT("A,S", "Title,\n%s,solution,puzzle\n1,$S,$A", names[i]);
        EXPECT_SELECTED("A,S", "%s,solution,puzzle\n1,$S,$A", names[i]);
    }
    EXPECT_STRICT("A missing-board@3:1", "puzzle,2023,2024\n$A,1,2\n,1,2");
    EXPECT("A missing-board@3:5", "#,a,b\n1,x,$A\n2,y,");
    EXPECT("A,S", "\"solution\",\"k=1\",\"puzzle\"\n\"1\",$S,2,$A");
}

TEST(a_title_gives_way_to_names_of_any_spelling) {
    EXPECT("missing-board@3:6 A", "| a | b |\n|-|-|\n| 1 | unsolved |\n| 2 | $A |");
    EXPECT("B warning:stray-text@2:1 A missing-board@5:3", "$B\nTitle,\n#,puzzle\n1,$A\n2,");
    EXPECT("A", "Title,\n2024,puzzle\n1,$A");
    EXPECT("A,S", "Made by me, today\n#,solution,puzzle\n1,$S,$A");
    EXPECT("A missing-board@4:3", "a,b\n# some puzzles, all new\n1,$A\n2,");
    EXPECT("missing-board@2:4 A", "a,b\n#1,unsolved\n#2,$A");
}

TEST(a_comment_is_no_header) {
    EXPECT("A warning:stray-text@3:1", "# id,puzzle\n1,$A\nnone");
    EXPECT("A warning:stray-text@3:1", "//id,puzzle\n1,$A\nnone");
    EXPECT("A warning:stray-text@3:1", "#\tid\tpuzzle\n1\t$A\nnone");
    EXPECT("A warning:stray-text@3:1", "#made,by,me\n1,2,$A\nnone");
    EXPECT("A", "#id,puzzle\nid,puzzle\n1,$A");
}

TEST(a_row_is_no_header) {
    EXPECT_STRICT("A", "2024,name,cells\n1,first,$A");
    const char *in_rows = text("grid,%s\n", grid(A, "@@@@@@@@@,"));
    assert_true(passes(feed_of(repeated(in_rows, 12000))));
    EXPECT("A,S missing-board@2:1 B,T", "9,$A,$S\n9,unsolved,unsolved\n10,$B,$T");
    EXPECT("A,S missing-board@2:1 B,T", "n=1,$A,$S\nn=2,puzzle=none,s=none\nn=3,$B,$T");
    EXPECT_STRICT("error:stray-text@1:1 A", "1,timeout,none\n2,easy,$A");
    EXPECT("spreadsheet-number@1:1 A", "5.3E+80,easy,new\n$A,easy,new");
    EXPECT("B A", "%s$A,1,2,3,4,5,6,7,8", grid(B, COMMAS));
    EXPECT("A,B", "2026,7\n$A,$B");
}

TEST(a_line_of_code_is_no_header) {
    EXPECT("A warning:stray-text@3:1", "\"puzzle\",\n\"$A\",\nend");
    EXPECT("A warning:stray-text@3:1", "  \"a\", \"b\",\n  \"$A\", 3\nend");
    EXPECT("A B", "x = 1;\ns = \"$A\";\n%s", grid(B, "add(@, @, @, @, @, @, @, @, @);\n"));
    EXPECT("A missing-board@3:1", "puzzle,\n$A,\nnone,");
    EXPECT("A,S", "  solution,puzzle\n  $S,$A");
    EXPECT("A,S", " solution,puzzle\n\"$S\",\"$A\"");
    static const char *const programs[] = {
        "add(\n    \"first\",\n    \"$A\",\n)\n",
        "add(\n\"first\", \"easy\",\n\"$A\", 3,\n)\n",
        "add(x,\n\"puzzle\",\n\"$A\",\n)\n",
        "add(x,\n  'first', 'easy',\n  '$A', 3\n)\n",
        "add(x,\n\t\"first\",\t// name\n\t\"$A\",\t// board\n)\n",
        "insert into game(id,state,day) values\n(1,'$A',2),\n(2,'none',3);\n",
        "name = \"first\", puzzle, b\n1, $A, 2\n3, 4, 5\n",
        "<p>first, puzzle, b\n1, $A, 2\n3, 4, 5\n",
    };
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) {
        EXPECT("A B", "%ssave(path)\n%s", programs[i], grid(B, "(@, @, @, @, @, @, @, @, @),\n"));
    }
}

TEST(a_board_among_words_is_no_gap_in_its_column) {
    EXPECT("A,S B,T", "id,puzzle,solution\n1,$A,about $S\n2,$B,$T");
    EXPECT("A,S missing-board@3:1 B,T", "puzzle,note\n$A,about $S\n$A,none\n$B,$T");
}

TEST(any_cells_among_words_count_in_a_column_of_boards) {
    EXPECT("A cell-count@3:6", "id,puzzle\n1,$A\n2,so %s", repeated("1122", 10));
}

TEST(a_row_with_an_empty_quoted_solution_is_no_code) {
    EXPECT("missing-board@2:83", "puzzle,solution\n$A,\"\"\n");
}

TEST(a_header_with_no_boards_under_it_hides_no_record) {
    EXPECT("missing-board@3:110", "name,level\n\n{\"puzzle\": \"$A\", \"solution\": \"none\"}\n");
}

TEST(a_quote_that_is_never_closed_does_not_swallow_its_row) {
    EXPECT("A,T A,S", "note,puzzle,solution\n\"a,$A,$T\n\"b\",$A,$S\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_separator),
        cmocka_unit_test(the_header_says_which_is_the_solution),
        cmocka_unit_test(titles_padding_and_repeated_headers),
        cmocka_unit_test(every_row_must_hold_its_boards),
        cmocka_unit_test(so_must_the_first_rows),
        cmocka_unit_test(a_table_runs_to_the_end),
        cmocka_unit_test(one_board_a_line_is_a_table_only_under_a_header),
        cmocka_unit_test(a_row_may_start_with_a_number_sign),
        cmocka_unit_test(names_may_be_single_letters),
        cmocka_unit_test(a_code_fence_ends_a_table),
        cmocka_unit_test(a_table_with_bars_has_other_text_around_it),
        cmocka_unit_test(r_names_no_first_column),
        cmocka_unit_test(a_board_may_be_spread_over_short_fields),
        cmocka_unit_test(a_remark_between_lines_of_one_shape_is_no_header),
        cmocka_unit_test(a_column_with_boards_among_text_obliges_nothing),
        cmocka_unit_test(rows_that_do_not_fit),
        cmocka_unit_test(a_row_may_have_boards_in_any_of_its_columns),
        cmocka_unit_test(three_whole_boards_are_too_many_whatever_follows),
        cmocka_unit_test(a_header_that_a_grid_has_followed_opens_no_table),
        cmocka_unit_test(a_row_that_starts_with_a_number_sign_may_hold_a_board),
        cmocka_unit_test(three_boards_in_a_row_are_too_many_under_any_header),
        cmocka_unit_test(a_later_line_with_better_names_is_the_header),
        cmocka_unit_test(a_header_holds_across_many_rows_without_a_solution),
        cmocka_unit_test(a_quote_between_bars_ends_with_its_line),
        cmocka_unit_test(a_board_may_be_spread_over_the_fields_that_a_row_has_too_many),
        cmocka_unit_test(a_header_holds_however_far_off_the_first_board_is),
        cmocka_unit_test(a_table_ends_at_a_blank_line_above_something_else),
        cmocka_unit_test(a_table_goes_on_past_a_blank_line_above_a_row),
        cmocka_unit_test(a_table_learns_nothing_from_the_next),
        cmocka_unit_test(a_table_of_words_hides_no_grid),
        cmocka_unit_test(names_may_be_spelled_in_any_way),
        cmocka_unit_test(a_title_gives_way_to_names_of_any_spelling),
        cmocka_unit_test(a_comment_is_no_header),
        cmocka_unit_test(a_row_is_no_header),
        cmocka_unit_test(a_line_of_code_is_no_header),
        cmocka_unit_test(a_board_among_words_is_no_gap_in_its_column),
        cmocka_unit_test(any_cells_among_words_count_in_a_column_of_boards),
        cmocka_unit_test(a_row_with_an_empty_quoted_solution_is_no_code),
        cmocka_unit_test(a_header_with_no_boards_under_it_hides_no_record),
        cmocka_unit_test(a_quote_that_is_never_closed_does_not_swallow_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
