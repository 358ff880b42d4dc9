/* JSON, and arrays as programs print them. */
#include "support/expect.h"

static const char *zeros(const char *board) {
    return replaced(board, ".", "0");
}

static const char *flat(const char *board) {
    return grid(zeros(board), "@,@,@,@,@,@,@,@,@,");
}

TEST(the_four_forms_of_board_at_any_depth) {
    const char *const forms[] = {json(A),
                                 text("[%s]", grid(A, "\"@@@@@@@@@\",")),
                                 text("[%s]", flat(A)),
                                 text("\"$A\""),
                                 zeros(A),
                                 text("\"%s\"", grid(A, "@ @ @ @ @ @ @ @ @\\r\\n")),
                                 text("\"%s\"", grid(A, "@@@@@@@@@\\/")),
                                 text("\"%s\"", grid(A, "@@@|@@@|@@@\\n---+---+---\\n")),
                                 text("[%s]", grid(A, "'@ @ @ @ @ @ @ @ @',"))};
    for (size_t i = 0; i < COUNT(forms); i++) {
        EXPECT("A A", "[%s, {\"deep\": [{\"board\"\n: %s}]}]", forms[i], forms[i]);
    }
}

TEST(as_languages_write_them) {
    const char *lines = grid(zeros(A), "  " ARRAY "\n");
    EXPECT("A", "board = [  # a comment\n%s]\n", lines);
    EXPECT("A warning:stray-text@10:1", "Out[3]: array([%s], dtype=int8)", lines);
    EXPECT("A", "np.array(\n[%s]\n)", lines);
    EXPECT("A", "print(solve([%s]))", lines);
    EXPECT("A", "[%s]", grid(zeros(A), "[@. @. @. @. @. @. @. @. @.]\n"));
    EXPECT("A", "[%s]", grid(zeros(A), replaced(ARRAY, "@", "np.int64(@)")));
    EXPECT("A", "grid = (%s)", grid(zeros(A), "(@,@,@,@,@,@,@,@,@),"));
    EXPECT("A", "((%s))", grid(zeros(A), "(@,@,@,@,@,@,@,@,@),"));
    EXPECT("A", "int b[9][9] = { // rows\n%s /* a ] */};",
           grid(zeros(A), "{@,@,@,@,@,@,@,@,@},\n"));
    EXPECT("A", "let b = [%s];", grid(zeros(A), "vec!" ARRAY));
    EXPECT("A", "Puzzle: [%s]", replaced(flat(A), "0", "None"));
    EXPECT("A,S", "=> {:solution=>%s, puzzle: \"$A\", level: :easy}", json(S));
    EXPECT("A,S", "{'puzzle': array(%s), 'solution': array(%s, dtype=int)}", json(A), json(S));
    EXPECT("A,S B,T", "[Sudoku(puzzle='$A', solution='$S'), Sudoku(puzzle='$B', solution='$T')]");
}

TEST(layouts_may_follow_one_another) {
    EXPECT("A B,S T A B", "$G%s %s\n$T\n%s\n$H", json(B), json(S), json(A));
}

TEST(two_boards_in_an_object_are_a_pair_if_one_is_the_solution) {
    EXPECT("A,S", "{\"Answer\": \"$S\", \"id\": 7, \"unsolved\": %s}", json(A));
    EXPECT("A,S", "{\"easy\": \"$A\", \"hard\": \"$S\"}");
    EXPECT("S T", "{\"solution\": \"$S\", \"solution2\": \"$T\"}");
    EXPECT("A,S B,T", "{\"puzzle\": \"$A\", \"solution\": \"$S\", \"c\": \"$B\", \"d\": \"$T\"}");
    EXPECT("cell-count@2:14", "{\"puzzle\": \"$A\",\n\"solution\": \"%.80s\"}", S);
    EXPECT("cell-count@1:13", "{\"puzzle\": \"%.80s\",\n\"solution\": \"%.80s\"}", A, S);
}

TEST(a_key_that_held_a_board_must_again) {
    EXPECT("A,S missing-board@2:6 missing-board@3:97 B,T",
           "{\"p\":\"$A\",\"sol\":\"$S\"}\n{\"p\":null,\"sol\":\"$S\"}\n{\"p\":\"$A\",\"sol\":\"\"}"
           "\n{\"p\":\"$B\",\"sol\":\"$T\"}");
    EXPECT("A B", "[{\"p\":\"$A\",\"more\":{\"p\":1}},{\"p\":[\"$B\"]}]");
    const char *members = "";
    for (int key = 0; key < 17; key++) {
        members = text("%s\"k%d\":\"$A\",", members, key);
    }
    EXPECT(text("%smissing-board@2:8 missing-board@2:17", repeated("A ", 17)),
           "{%s}\n{\"k16\":0, \"k15\":0}", members);
    EXPECT("A missing-board@2:7", "{\"p\": \"$A\"}\n{\"p\": {\"mask\": \"%s\"}}",
           repeated("110", 27));
}

TEST(other_values_are_passed_over) {
    const char *const values[] = {text("[%s]", repeated("[0,1],", 81)),
                                  text("[%s]", repeated("0.1234567,", 9)),
                                  text("[%s]", repeated("\"2024-01-05\",", 12)),
                                  text("[%s]", repeated("true,", 81)),
                                  text("[%s]", repeated("31,", 60)),
                                  "[1,2,3,4,5,6,7,8,9]",
                                  "\"1234567890123456789\"",

                                  "\"a \\\"quote\\\" \\u00e9 \\\\\"",
                                  "[]",
                                  "{}",
                                  "\"https://example.com/#a\"",
                                  "a/b",
                                  text("\"%s\"", repeated("-", 60)),
                                  text("\"%s\"", repeated("k", 81))};
    for (size_t i = 0; i < COUNT(values); i++) {
        EXPECT_STRICT("A", "{\"other\": %s, \"board\": \"$A\"}", values[i]);
    }
}

TEST(a_record_with_no_board_gets_a_warning) {
    EXPECT("A warning:stray-text@3:1", "{\"id\":1}\n{\"b\":\"$A\"}\n{}\n[]");
}

TEST(what_comes_close_to_a_board_is_damage) {
    EXPECT("row-count@1:8", "{\"a\":[%s]}", rows(S, 0, 8, ARRAY));
    EXPECT("S T", "[%s%s]", grid(S, ARRAY), grid(T, ARRAY));
    EXPECT("row-count@1:3", "[%s[1,2]]", rows(S, 0, 8, ARRAY "\n"));
    EXPECT("row-count@1:3 warning:stray-text@9:1", "[%snull]", rows(S, 0, 8, ARRAY "\n"));
    EXPECT("cell-count@1:3", "[%s]", rows(S, 0, 9, "[@,@,@,@,@,@,@,@],"));
    EXPECT("cell-count@1:3", "[%s]", grid(S, "'@@@@@@@@',"));
    EXPECT("cell-count@1:7", "{\"a\":[%s]}", flat(S) + 2);
    EXPECT("A,S", "{\"a\":[%s%s]}", flat(A), flat(S));
    EXPECT("row-count@1:7", "{\"a\":\"%s\"}", rows(S, 0, 8, "@@@@@@@@@\\n"));
    EXPECT("bad-cell@1:7", "{\"a\":\"%s\"}", grid(with(S, 0, "k"), "@@@@@@@@@\\n"));
    EXPECT("bad-cell@1:2", "[10%s]", flat(S) + 1);
    EXPECT("row-count@1:3", "[%s]", rows(S, 0, 5, ARRAY));
}

TEST(less_is_damage_only_among_boards) {
    EXPECT("cell-count@1:3 A row-count@3:3 B", "[\"%.21s\",\n\"$A\",\n[%s],\n\"$B\"]", S,
           rows(S, 0, 2, ARRAY));
    EXPECT("error:no-board@1:3", "[%s]", rows(S, 0, 3, ARRAY));
    EXPECT("cell-count@2:8", "{\"p\":\"$A\",\n\"sol\":\"%.30s\"}", S);
    EXPECT("A", "{\"p\":\"$A\",\"solver_seed\":\"%.20s\",\"moves\":\"%.30s\"}", S, S);
    EXPECT("A cell-count@2:2", "[\"$A\",\n[%.50s]]", flat(S));
}

TEST(broken_brackets_cost_the_rest_of_their_line) {
    EXPECT("error:broken-brackets@1:37 B", "{\"a\":\"%.30s\n{\"a\":\"$B\"}", A);
    EXPECT("A warning:stray-text@1:90 B", "{\"a\":\"$A\"}} more\n$B");
    EXPECT("A error:broken-brackets@3:1 B", "{\n\"a\":\"$A\"\n]\n$B");
    EXPECT("A error:broken-brackets@1:87", "[\"$A\", /* cut");
    EXPECT_MESSAGE("broken or cut short", "[\n\"cut\n]");
    EXPECT("A warning:stray-text@2:1 broken-brackets@3:1",
           "{\"p\": \"$A\"}\ntimed out\n{\"p\": \"$B");
}

TEST(brackets_nest_64_deep) {
    EXPECT("A", "%s\"$A\"%s", repeated("[", 64), repeated("]", 64));
    EXPECT("B error:too-deep@2:65", "$B\n%s\"$A\"%s", repeated("[", 65), repeated("]", 65));
    const char *holding = repeated("{\"a\":\"$A\",\"b\":\"$A\",\"c\":\n", 65);
    EXPECT("error:too-deep@65:1", "%s", holding);
}

TEST(rows_may_be_numbers_if_they_look_like_a_board) {
    EXPECT("S", "[%s]", grid(S, "@@@@@@@@@,"));
    EXPECT("A", "[%s]", grid(replaced(A, ".", "0"), "@@@@@@@@@,"));
    EXPECT("error:no-board", "[%s]", repeated("100200300,", 8));
}

TEST(rows_under_keys_are_not_read_and_do_not_pass) {
    const char *keyed = "";
    for (size_t row = 0; row < 9; row++) {
        keyed = text("%s\"r%zu\": %s", keyed, row, rows(A, row, row + 1, ARRAY));
    }
    EXPECT("error:no-board", "{%s}", keyed);
    EXPECT("A", "{\"r1\": [1,2,3,4], \"p\": \"$A\"}");
}

TEST(long_arrays_of_cells) {
    EXPECT("error:no-board", "[%s]", repeated("1,2,3,4,", 50));
    EXPECT("A", "{\"mask\": [%s], \"p\": \"$A\"}", repeated("0,1,", 100));
    EXPECT("A", "{\"n\": [%s], \"p\": \"$A\"}", repeated("17,", 256));
}

TEST(a_call_stands_for_its_first_argument) {
    EXPECT("A", "[%s]", grid(A, "array([@,@,@,@,@,@,@,@,@], dtype=int8),"));
    EXPECT("S", "[%s]", grid(S, "int64(@),int64(@),int64(@),@,@,@,@,@,@,"));
    EXPECT("A", "{\"a\": f([1,2,3,4,5,6,7,8,9], [1,2,3,4,5,6,7,8,9]), \"p\": \"$A\"}");
}

TEST(other_things_among_the_rows) {
    const char *row = "\"@@@@@@@@@\",";
    EXPECT("cell-count@1:3", "[\"1 2 3 4 5\",%s]", rows(A, 1, 9, row));
    EXPECT("cell-count@1:3", "[\"53  7 1 2\", \"5 3 7 12 \", %s]", rows(S, 0, 7, row));
    EXPECT("A", "{\"a\": [[1,2,3,4],[1,2,3,4,5],[1,2,3,4],[1,2,3,4]], \"p\": \"$A\"}");
}

TEST(in_a_program_a_name_may_stand_for_a_board) {
    EXPECT("A warning:stray-text@2:1 missing-board@3:9",
           "{board: \"$A\"}\n{board: other}\n{board: 12}");
    EXPECT("A A", "{\"1\": \"$A\"}\n{\"1\": 5, \"2\": \"$A\"}");
}

TEST(words_in_brackets) {
    EXPECT("A", "[\n{url: http://x.y/?a=b:c, \xEF\xBB\xBFp: \"$A\"}]");
    EXPECT("A", "[\n[]b, []b'x', \"$A\"]");
    EXPECT("A", "b = [\n(1) => \"$A\"]");
}

TEST(comments_after_brackets) {
    EXPECT("A", "[\"$A\"]# $S");
    EXPECT("A B", "[\"$A\"] a#b / $B");
    EXPECT("A S", "[\"$A\"];# $S");
    EXPECT("A B", "[\"$A\"];#10;$B");
    EXPECT("A", "Puzzle #3 %s", json(A));
    EXPECT("A", "see (#top) %s", json(A));
    EXPECT("A warning:stray-text@1:86", "[\"$A\"]]");
}

TEST(parts_of_a_board) {
    EXPECT("error:no-board", "[[%s],[%s]]", repeated("1,", 27), repeated("2,", 27));
    EXPECT("A", "{\"a\": [%s\"no\"], \"p\": \"$A\"}", repeated("1,", 25));
    EXPECT("A", "{\"a\": [[%s]], \"p\": \"$A\"}", repeated("1,", 25));
    EXPECT("A", "{\"a\": [%s], \"p\": \"$A\"}", repeated("[1,2,3,4],", 3));
}

TEST(brackets_around_a_line_of_boards) {
    EXPECT("A,S", "check(\"$A\", \"$S\")");
    EXPECT("A B A", "check(\"$A\", \"$B\", \"$A\")");
    EXPECT("A", "check(p=$A)");
    EXPECT("A", "b = (\n%s)", grid(A, "@,@,@,@,@,@,@,@,@,\n"));
    EXPECT("A", "(\n%s)", grid(A, "@,@,@,@,@,@,@,@,@,\n"));
    EXPECT("A", "b = ( # rows\n%s)", grid(A, "[@,@,@,@,@,@,@,@,@],\n"));
}

TEST(rows_among_other_text_in_strings_are_not_missed) {
    EXPECT("A,S", "{\"a\": \"$A\", \"b\": [%s]}", grid(S, "\"the row: @@@@@@@@@\","));
    EXPECT("A row-count@1:106", "{\"a\": \"$A\", \"b\": [%s]}",
           rows(S, 0, 5, "\"so far @ @ @ @ @ @ @ @ @\","));
}

TEST(whole_numbers_of_three_characters_are_no_groups) {
    EXPECT("A", "{\"a\": \"$A\", \"b\": [%s x]}", repeated("1.0 ", 27));
}

TEST(dimensions_before_a_string_are_an_empty_array) {
    EXPECT("A", "[[]r'$A']");
}

TEST(a_key_of_digits_may_be_a_board) {
    EXPECT("A,T", "{\"%s\": \"$T\"}", zeros(A));
}

TEST(what_is_left_of_broken_json_is_not_reported_again) {
    EXPECT("A error:broken-brackets@2:1 B", "[\"$A\",\n}\n{\"a\": [\n$B");
    EXPECT("A broken-brackets@2:1 B", "{\"p\": \"$A\"}\n{\"p\":\n{\"p\": \"$B\"}");
}

TEST(a_slip_in_a_list_with_a_line_for_each_cell_loses_no_board) {
    const char *cells = grid(replaced(A, ".", "0"), "@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n");
    const char *early_slip = with(cells, 30, "<");
    EXPECT("A", "{\n\"puzzle\": [\n%s]\n}", cells);
    EXPECT_MESSAGE("cells, expected 81", "$B\n{\n\"puzzle\": [\n%s]\n}", early_slip);
}

TEST(several_values_may_share_a_line) {
    EXPECT("A B", "{\"p\": \"$A\"} {\"p\": \"$B\"}\n");
    EXPECT("A", "[\"\\u\\u\\u\", \"$A\"]");
}

TEST(a_comment_of_several_lines_may_open_a_board) {
    EXPECT("A", "{\"p\": [ /* one\ntwo */ %s]}", grid(A, ARRAY "\n"));
}

TEST(so_many_names_may_hold_boards_that_not_all_are_remembered) {
    const char *file = "";
    for (int key = 0; key < 80; key++) {
        file = text("%s{\"k%d\": \"%s\"}\n", file, key, A);
    }
    EXPECT(text("%sA", repeated("A ", 79)), "%s", file);
}

TEST(a_closer_too_many_does_not_cancel_the_next_opener) {
    EXPECT("B B A,T", "'$B']\n[\n$B\n[\"$A\", \"$T\"]\n]");
}

TEST(a_whole_board_on_a_line_in_brackets_ends_there) {
    const char *spaced = grid(replaced(A, ".", "0"), "@ @ @ @ @ @ @ @ @ ");
    EXPECT("A warning:stray-text@2:1", "x = [%s\n%s]", spaced, repeated("1 ", 200));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_forms_of_board_at_any_depth),
        cmocka_unit_test(as_languages_write_them),
        cmocka_unit_test(layouts_may_follow_one_another),
        cmocka_unit_test(two_boards_in_an_object_are_a_pair_if_one_is_the_solution),
        cmocka_unit_test(a_key_that_held_a_board_must_again),
        cmocka_unit_test(other_values_are_passed_over),
        cmocka_unit_test(a_record_with_no_board_gets_a_warning),
        cmocka_unit_test(what_comes_close_to_a_board_is_damage),
        cmocka_unit_test(less_is_damage_only_among_boards),
        cmocka_unit_test(broken_brackets_cost_the_rest_of_their_line),
        cmocka_unit_test(brackets_nest_64_deep),
        cmocka_unit_test(rows_may_be_numbers_if_they_look_like_a_board),
        cmocka_unit_test(rows_under_keys_are_not_read_and_do_not_pass),
        cmocka_unit_test(long_arrays_of_cells),
        cmocka_unit_test(a_call_stands_for_its_first_argument),
        cmocka_unit_test(other_things_among_the_rows),
        cmocka_unit_test(in_a_program_a_name_may_stand_for_a_board),
        cmocka_unit_test(words_in_brackets),
        cmocka_unit_test(comments_after_brackets),
        cmocka_unit_test(parts_of_a_board),
        cmocka_unit_test(brackets_around_a_line_of_boards),
        cmocka_unit_test(rows_among_other_text_in_strings_are_not_missed),
        cmocka_unit_test(whole_numbers_of_three_characters_are_no_groups),
        cmocka_unit_test(dimensions_before_a_string_are_an_empty_array),
        cmocka_unit_test(a_key_of_digits_may_be_a_board),
        cmocka_unit_test(what_is_left_of_broken_json_is_not_reported_again),
        cmocka_unit_test(a_slip_in_a_list_with_a_line_for_each_cell_loses_no_board),
        cmocka_unit_test(several_values_may_share_a_line),
        cmocka_unit_test(a_comment_of_several_lines_may_open_a_board),
        cmocka_unit_test(so_many_names_may_hold_boards_that_not_all_are_remembered),
        cmocka_unit_test(a_closer_too_many_does_not_cancel_the_next_opener),
        cmocka_unit_test(a_whole_board_on_a_line_in_brackets_ends_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
