/* Boards in source code, documents and labelled sheets. */
#include <string.h>

#include "support/expect.h"

TEST(an_array_may_start_anywhere_after_any_prefix) {
    EXPECT("A", "let b = vec![\n%s];", grid(A, "vec![@,@,@,@,@,@,@,@,@],\n"));
    EXPECT("A", "b := [][]byte{%s}", grid(A, "[]byte{'@','@','@','@','@','@','@','@','@'},"));
    EXPECT("A", "solve(new int[9][9]{%s});", grid(A, "{@,@,@,@,@,@,@,@,@},"));
    EXPECT("A", "6\t%s", json(A));
    EXPECT("A", "b = (\n%s)", grid(A, "(@,@,@,@,@,@,@,@,@),\n"));
    EXPECT("A", "b = [%s]", grid(A, "b\"@@@@@@@@@\", \\\n"));
    EXPECT("A", "b = [%s]", grid(A, "std::array<int>{@,@,@,@,@,@,@,@,@},"));
}

TEST(rows_that_are_strings_may_have_rules_and_gaps) {
    const char *row = "\"@ @ @ @ @ @ @ @ @\",\n";
    EXPECT("A", "b = [%s\"\",%s\"---+---+---\",%s]", rows(A, 0, 3, row), rows(A, 3, 6, row),
           rows(A, 6, 9, row));
    EXPECT("row-count@1:7", "b = [%s\"\",%s]", rows(A, 0, 3, row), rows(A, 4, 9, row));
    EXPECT("cell-count@1:7", "b = [%s]", grid(replaced(A, ".", " "), "\"@@@@@@@@@\","));
    EXPECT("A", "digits: [1,2,3,4,5,6,7,8,9]\nrows:\n- \"+---+---+\"\n%s",
           grid(A, "- \"@@@@@@@@@\"\n"));
}

TEST(rows_may_be_statements) {
    EXPECT("A", "%s", labelled(A, '0', "b[^] = {@,@,@,@,@,@,@,@,@};\n"));
    EXPECT("A", "%s", grid(A, "b.add(listOf(@,@,@,@,@,@,@,@,@))\n"));
    EXPECT("A", "b = \"\"\"%.89s\"\"\"", grid(A, PACKED));
    EXPECT("row-count@1:6", "%s", rows(A, 0, 8, "add(\"@@@@@@@@@\");\n"));
}

TEST(code_around_boards_is_text) {
    EXPECT("A", "/**\n */\n}\n);\ni = 0;\n}, 500);\n_ => 0,\nf(x[1], \"it's\n$G");
    EXPECT("A warning:stray-text@10:1 B", "$G}\n$B");
    EXPECT("A", "see (a) [b] {c :( \"d\n%s", json(A));
    EXPECT("A warning:stray-text@2:1", "$A\n. . .");
}

TEST(a_sentence_with_a_comma_heads_no_table) {
    EXPECT("A warning:stray-text@3:1", "If it cannot be solved, you see this. Given the board\n"
                                       "`$A`, the solver says\nthat it gives up.");
}

TEST(rows_may_have_labels_that_count_up) {
    EXPECT("A", "%s", labelled(A, '0', "^,@,@,@,@,@,@,@,@,@\n"));
    EXPECT("A", "%s", labelled(A, 'a', "^) @@@ @@@ @@@\n"));
    EXPECT("A", "%s", labelled(A, '1', "[^,] @ @ @ @ @ @ @ @ @\n"));
    EXPECT("A", "%s", labelled(A, '1', "row_^: @@@@@@@@@\n"));
    EXPECT("A", "| |1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|-|\n%s",
           labelled(A, 'A', "|**^**|@|@|@|@|@|@|@|@|@|\n"));
    EXPECT_MESSAGE("labels must count up", "%s", grid(A, "7,@,@,@,@,@,@,@,@,@\n"));
}

TEST(labels_may_head_the_columns) {
    EXPECT("A", "0,1,2,3,4,5,6,7,8\n%s", grid(A, COMMAS));
    EXPECT("A", "A B C D E F G H I\n\n%s", grid(A, SPACED));
    EXPECT("A", "1 2 3 4 5 6 7 8 9\n%s", labelled(A, '1', "^ @ @ @ @ @ @ @ @ @\n"));
    EXPECT("A", ",0,1,2,3,4,5,6,7,8,\n%s", labelled(A, '0', "^,@,@,@,@,@,@,@,@,@,\n"));
    EXPECT("row-count@1:1", "1 2 3 4 5 6 7 8 9\n%s", grid(A, SPACED));
    EXPECT_MESSAGE("10 rows", "1 2 3 4 5 6 7 8 9\n%s", grid(A, SPACED));
    EXPECT("A B", "0,1,2,3,4,5,6,7,8\n%s0,1,2,3,4,5,6,7,8\n%s", grid(A, COMMAS), grid(B, COMMAS));
}

TEST(words_after_a_row_are_a_note) {
    EXPECT("A", "%s%s", rows(A, 0, 1, SPACED), rows(A, 1, 9, "@ @ @ @ @ @ @ @ @ <- look here\n"));
    EXPECT("A", "%s%s", rows(A, 0, 1, COMMAS), rows(A, 1, 9, "@,@,@,@,@,@,@,@,@,fine\n"));
}

TEST(empty_marks_between_the_bands_are_rules_if_a_tenth_row_follows) {
    const char *bands =
        text("%s___ ___ ___\n%s___ ___ ___\n", rows(S, 0, 3, PACKED), rows(S, 3, 6, PACKED));
    EXPECT("S", "%s%s", bands, rows(S, 6, 9, PACKED));
    EXPECT(text("%.27s%.9s%.27s%.9s%.9s", S, E, S + 27, E, S + 54), "%s%s", bands,
           rows(S, 6, 7, PACKED));
}

TEST(a_table_may_have_a_column_for_each_cell) {
    const char *cells = "@,@,@,@,@,@,@,@,@,";
    EXPECT("A B", "id,%slevel\n1,%seasy\n2,%shard", cell_labels("c"), grid(A, cells),
           grid(B, cells));
    EXPECT("A,S", "%s%s\n%s%s", cell_labels("p"), cell_labels("solution"), grid(A, cells),
           grid(S, cells));
    const char *unordered = replaced(cell_labels("c"), "c10,c11,", "c11,c10,");
    EXPECT("cell-count@2:1", "%sid\n%s7", unordered, grid(A, cells));
    EXPECT("cell-count@2:1 B", "%s\n%s\n%s", cell_labels(""), grid(A, cells) + 2, grid(B, cells));
    EXPECT("A", "%spuzzle\n%s$A", cell_labels("0."), repeated("0.25,", 81));
}

TEST(a_quoted_field_may_hold_separators_quotes_and_line_ends) {
    EXPECT("A,S", "note,puzzle,solution\n\"a,\"\"b\"\"\r\nc\",\"$G\",$S\n");
    EXPECT("bad-cell@4:3", "id,puzzle\n1,\"%s\"\n", grid(with(A, 20, "o"), PACKED));
    EXPECT("A B", "id,puzzle\n\"1,$A\n2,$B\n");
}

TEST(more_ways_to_write_a_cell) {
    static const char *const marks[] = {"-1", "NA",  "NULL",    "nullptr", "undefined",
                                        "-0", "0e0", "missing", "Nothing", "<>"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        EXPECT("A", "%s", replaced(grid(A, COMMAS), ".", marks[i]));
    }
    EXPECT("S", "%s", replaced(replaced(grid(S, COMMAS), "8", "80e-1"), "3", "3E+00"));
    EXPECT("S", "[%s]", grid(S, "@u8,@L,@f,0x@,0x0@,@.0f,@i32,@UL,@n,"));
    EXPECT("cell-count@1:5", "%s", with(grid(S, COMMAS), 0, "6th"));
    EXPECT("A", "%s", replaced(replaced(A, "5", "５"), ".", "—"));
    EXPECT("A", "[%s]", grid(A, "“@@@@@@@@@”,"));
    EXPECT("bad-cell@1:1", "%s", with(grid(S, COMMAS), 0, "-2"));
    EXPECT("bad-cell@1:1", "%s", with(grid(S, COMMAS), 0, "1e1"));
    EXPECT("cell-count@1:4", "%s", with(grid(S, COMMAS), 0, "1e"));
}

TEST(games_in_play) {
    const char *played = grid(replaced(A, ".", "0"), repeated("@|1,2,|1|", 9));
    EXPECT("A", "<game data='version: 1&#10;%s'/>", played);
    EXPECT("bad-cell@1:28", "<game data='version: 1&#10;%s'/>", with(played, 0, "12"));
    EXPECT("A", "<game data='version: 1&#10;%s'/>", with(played, 7, "7")); /* a flag is no cell */
}

TEST(what_is_no_label) {
    EXPECT("A", "%s", labelled(A, '1', "r_^ @@@@@@@@@\n"));
    EXPECT("A", "{\"r1x1\": 1, \"r1cx\": 2, \"p\": \"$A\"}");
    EXPECT("A", "col1 col2 col3 col4 col5 col6 col7 col8 col9\n%s", grid(A, SPACED));
}

TEST(first_cells_that_count_up_are_no_labels_if_the_rows_are_whole) {
    const char *board = "";
    for (int row = 1; row <= 9; row++) {
        board = text("%s%d........", board, row);
    }
    EXPECT(board, "%s", grid(board, "@,@,@,@,@,@,@,@,@,\n"));
}

TEST(a_header_may_stand_above_several_grids) {
    EXPECT("A B", "0,1,2,3,4,5,6,7,8\n%s%s", grid(A, COMMAS), grid(B, COMMAS));
}

TEST(a_row_name_does_not_shift_the_columns_of_cells) {
    const char *labels = cell_labels("V");
    EXPECT("A", "%.*s\n\"1\"%s", (int)strlen(labels) - 1, labels, grid(A, ",@,@,@,@,@,@,@,@,@"));
    assert_string_equal(transcript(feed_of(text("%ssolution\n%s$S", cell_labels("puzzle"),
                                                grid(A, "@,@,@,@,@,@,@,@,@,"))),
                                   0),
                        "A,S");
}

TEST(rows_may_stand_in_tags_or_after_a_bullet) {
    EXPECT("S", "<answer>%.161s</answer>", grid(S, SPACED));
    EXPECT("S", "<answer>\n%.161s</answer>", grid(S, SPACED));
    EXPECT("A", "%s", grid(A, "> " SPACED));
    EXPECT("A", "%s", grid(A, "- " PACKED));
    EXPECT("A", "%s", labelled(A, '1', "* Row ^: " SPACED));
    EXPECT("S", "%s", grid(S, "- " SPACED));
    EXPECT("cell-count@9:1", "%s- %s", rows(S, 0, 8, SPACED), rows(S, 8, 9, SPACED));
}

TEST(highlighted_cells_are_read) {
    EXPECT("S", "%s", grid(S, "@ **@** @ @ **@** @ @ @ @\n"));
    EXPECT("bad-cell@1:1", "%s", with(grid(S, SPACED), 0, "**6*_"));
    EXPECT("bad-cell@1:1", "%s", with(grid(S, SPACED), 0, "**o**"));
    EXPECT("S", "{\"a\": \"So:\\n%s\"}", grid(S, "@ @ [@] @ @ @ (@) @ @\\n"));
}

TEST(rows_may_have_slashes_between_them_among_words) {
    EXPECT("S", "Answer: %.89s.", grid(S, "@@@@@@@@@/"));
}

TEST(an_array_of_lines_is_one_text) {
    const char *lines = grid(A, "  \" [@,@,@,@,@,@,@,@,@],\\n\",\r\n");
    EXPECT("A", "[{\"source\": [\"b = [\\n\",\n%s\"]\"]}, {\"source\": [\"print(b)\"]}]", lines);
    EXPECT("A", "[\"C:\\\\new \\\\n\\n\", %s\"Done\"]", grid(A, "\"@@@@@@@@@\\n\", "));
    EXPECT("bad-cell@1:32", "<?xml?><a>[\"b = [\\n\",&#10;%s\"]\"]</a>", with(lines, 5, "o"));
    EXPECT("bad-cell@2:6", "[\"b = [\\n\",\n%s\"]\"]", with(lines, 5, "o"));
    /* Mere rows are a whole board, and grids in strings of their own stay apart. */
    EXPECT("A,S", "{\"puzzle\": [%s], \"solution\": [%s]}", grid(A, "\"@@@@@@@@@\\n\","),
           grid(S, "\"@@@@@@@@@\\n\","));
    EXPECT("row-count@1:9 B", "[\"Grid\\n%s\", \"%s\"]", rows(A, 0, 8, "@@@@@@@@@\\n"),
           grid(B, "@@@@@@@@@\\n"));
    EXPECT("A B", "[\"one $A\\n\", 'two $B\\n', \"end\\n\"]");
    EXPECT("A B", "[\"one $A\\n\",%s\"two $B\\n\"]", repeated(" ", 300));
    EXPECT("A B", "[\"one $A\\n\",\xC2\xA0\"two $B\\n\"]");
}

TEST(a_rule_among_rows_that_are_strings_may_have_its_line_end) {
    const char *row = "\"@ @ @ @ @ @ @ @ @\\n\", ";
    EXPECT("A", "[%s\"- - - - - - - - - - -\\n\", %s]", rows(A, 0, 3, row), rows(A, 3, 9, row));
}

TEST(a_wide_row_of_only_separators_is_no_board) {
    const char *labels = cell_labels("c");
    EXPECT("A", "%sid\n%s\n%s7", labels, repeated(",", 81), grid(A, "@,@,@,@,@,@,@,@,@,"));
    EXPECT("error:no-board", "%.*s\n%s\n", (int)strlen(labels) - 1, labels, repeated(",", 80));
    EXPECT("A", "Report%s\n%s\n%sid\n%s7", repeated(",", 81), repeated(",", 81), labels,
           grid(A, "@,@,@,@,@,@,@,@,@,"));
}

TEST(rows_in_strings_may_spell_out_their_line_ends) {
    EXPECT("A", "[%s]", grid(A, "\"@,@,@,@,@,@,@,@,@\\n\","));
    EXPECT("A", "const char *b =\n%s", grid(A, "  \"@ @ @ @ @ @ @ @ @\\n\"\n"));
}

TEST(a_quoted_grid_may_have_rules) {
    const char *row = "> @ @ @ | @ @ @ | @ @ @\n";
    EXPECT("A", "%s> ------+-------+------\n%s", rows(A, 0, 3, row), rows(A, 3, 9, row));
}

TEST(labels_of_columns_or_boxes_are_none_of_rows) {
    EXPECT("error:no-board", "%s", labelled(S, '1', "Column ^: " SPACED));
    EXPECT("error:no-board", "%s", labelled(S, '1', "Box ^: " SPACED));
}

TEST(what_ends_every_row_is_no_cell) {
    const char *const rows_of[] = {
        "@, @, @, @, @, @, @, @, @ ✓\n", "@@@@@@@@@ ✓\n",          "@@@ @@@ @@@ ✓\n",
        "@ @ @ | @ @ @ | @ @ @ ✓\n",     "@ @ @ @ @ @ @ @ @ *\n",  "@ @ @ @ @ @ @ @ @ | 45\n",
        "^ @ @ @ @ @ @ @ @ @ ✓\n",       "^ @ @ @ @ @ @ @ @ @ *\n"};
    for (size_t i = 0; i < COUNT(rows_of); i++) {
        EXPECT("A", "%s", labelled(A, '1', rows_of[i]));
    }
    EXPECT("A", "%s%s", rows(A, 0, 4, "@@@@@@@@@ ✓\n"), rows(A, 4, 9, "@@@@@@@@@ ✗\n"));
    EXPECT("cell-count@1:1", "%s", grid(A, "@ @ @ @ @ @ @ @ @ .\n"));

    const char *last_empty = replaced(grid(S, "@@@@@@@@."), "\n", "");
    EXPECT(last_empty, "%s", labelled(last_empty, 'A', "^ " SPACED));
    EXPECT("error:no-board", "%s", repeated("0 0 0 0 0 0 0 0 0 7\n", 9));
}

TEST(a_rule_between_bands_is_no_row) {
    const char *const rules[] = {"\\hline\n",   "\\hline \\hline\n", "\\cline{1-9}\n",
                                 "\\midrule\n", "___ ___ ___\n",     "* * * * * * * * *\n"};
    const char *row = "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\\n";
    for (size_t i = 0; i < COUNT(rules); i++) {
        const char *ruled = text("%s%s%s%s%s", rows(A, 0, 3, row), rules[i], rows(A, 3, 6, row),
                                 rules[i], rows(A, 6, 9, row));
        EXPECT_STRICT("A A", "%s%s", ruled, ruled);
        EXPECT("A A", "%s%s%s%s", rules[i], ruled, rules[i], ruled);
    }
    EXPECT("A warning:stray-text@10:1", "$G___ ___ ___\n");
    EXPECT("A", "%s\\hline %s", rows(A, 0, 3, row), rows(A, 3, 9, row));
    EXPECT("A", "%s", grid(replaced(A, ".", " "), row));
    EXPECT("stray-text@5:1", "%s\\label\n%s", rows(A, 0, 3, row), rows(A, 3, 9, row));
}

TEST(underscores_are_a_row_where_they_mark_empty_cells) {
    const char *board = without_row(without_row(without_row(A, 0), 3), 7);
    const char *marked = replaced(board, ".", "_");
    EXPECT(board, "%s", labelled(marked, '1', "^ @@@|@@@|@@@\n"));
    EXPECT(text("%s B", board), "%s$H", grid(marked, PACKED));
    const char *one_empty = without_row(S, 7);
    EXPECT(one_empty, "%s", grid(replaced(one_empty, ".", "_"), PACKED));
    EXPECT("S", "1\n%s_________\n%s_________\n%s", rows(S, 0, 3, PACKED), rows(S, 3, 6, PACKED),
           rows(S, 6, 9, PACKED));
}

TEST(a_list_may_have_a_cell_on_each_line) {
    const char *nested = grid(A, text("- - @\n%s", repeated("  - @\n", 8)));
    const char *flat = grid(B, repeated("- '@'\n", 9));
    EXPECT("A B", "board:\n%snext:\n%s", nested, flat);
    EXPECT("A B", "%s$B", grid(A, text("-\n%s", repeated("  - @\n", 9))));
    EXPECT("cell-count@2:4", "board:\n%s", flat + 6);
    EXPECT("A warning:stray-text@2:3", "$A\n- 1\n- 2\n");
    EXPECT("A cell-count@2:3 cell-count@3890:3", "$A\n%s",
           repeated(grid(S, repeated("- @\n", 9)), 51));
    EXPECT("A cell-count@2:1", "$A\n- - - - 1\n"); /* a row of dashes, cut short */
    EXPECT("A", "{\"a\": \"$A\", \"b\": \"%s\"}", repeated("- 1\\nand so on\\n", 40));
    EXPECT("cell-count@2:4", "board:\n%.480s- --\n", flat);
    EXPECT("A", "{\"a\": \"$A\", \"mask\": \"%s\"}", repeated("- 1\\n- 0\\n", 20));
    EXPECT("A warning:stray-text@2:3", "$A\n- null\n");
}

TEST(aligned_words_for_empty_cells_are_no_sentence) {
    const char *board = without_row(A, 4);
    EXPECT(board, "%s", replaced(grid(board, "@  @  @  @  @  @  @  @  @\n"), ".", "missing"));
}

TEST(a_line_of_spaced_crosses_is_the_empty_board) {
    EXPECT("S E", "$S\n%sx\n", repeated("x ", 80));
}

TEST(decimals_that_count_up_are_no_labels_of_cells) {
    EXPECT_STRICT("error:stray-text@1:1 A", "%sp\n%s$A", cell_labels("0."), repeated("0.25,", 81));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_may_start_anywhere_after_any_prefix),
        cmocka_unit_test(rows_that_are_strings_may_have_rules_and_gaps),
        cmocka_unit_test(rows_may_be_statements),
        cmocka_unit_test(code_around_boards_is_text),
        cmocka_unit_test(a_sentence_with_a_comma_heads_no_table),
        cmocka_unit_test(rows_may_have_labels_that_count_up),
        cmocka_unit_test(labels_may_head_the_columns),
        cmocka_unit_test(words_after_a_row_are_a_note),
        cmocka_unit_test(empty_marks_between_the_bands_are_rules_if_a_tenth_row_follows),
        cmocka_unit_test(a_table_may_have_a_column_for_each_cell),
        cmocka_unit_test(a_quoted_field_may_hold_separators_quotes_and_line_ends),
        cmocka_unit_test(more_ways_to_write_a_cell),
        cmocka_unit_test(games_in_play),
        cmocka_unit_test(what_is_no_label),
        cmocka_unit_test(first_cells_that_count_up_are_no_labels_if_the_rows_are_whole),
        cmocka_unit_test(a_header_may_stand_above_several_grids),
        cmocka_unit_test(a_row_name_does_not_shift_the_columns_of_cells),
        cmocka_unit_test(rows_may_stand_in_tags_or_after_a_bullet),
        cmocka_unit_test(highlighted_cells_are_read),
        cmocka_unit_test(rows_may_have_slashes_between_them_among_words),
        cmocka_unit_test(an_array_of_lines_is_one_text),
        cmocka_unit_test(a_rule_among_rows_that_are_strings_may_have_its_line_end),
        cmocka_unit_test(a_wide_row_of_only_separators_is_no_board),
        cmocka_unit_test(rows_in_strings_may_spell_out_their_line_ends),
        cmocka_unit_test(a_quoted_grid_may_have_rules),
        cmocka_unit_test(labels_of_columns_or_boxes_are_none_of_rows),
        cmocka_unit_test(what_ends_every_row_is_no_cell),
        cmocka_unit_test(a_rule_between_bands_is_no_row),
        cmocka_unit_test(underscores_are_a_row_where_they_mark_empty_cells),
        cmocka_unit_test(a_list_may_have_a_cell_on_each_line),
        cmocka_unit_test(aligned_words_for_empty_cells_are_no_sentence),
        cmocka_unit_test(a_line_of_spaced_crosses_is_the_empty_board),
        cmocka_unit_test(decimals_that_count_up_are_no_labels_of_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
