/* The rules on top of conflicts, and their order. */
#include "support/boards.h"
#include "support/samples.h"
#include "support/unit.h"

/* Each problem as code@cell, with a ' if it is in the solution. */
static const char *problems_of(const char *cells, const char *answer, sudokuval_options options,
                               size_t capacity) {
    const sudokuval_board board = board_of(cells);
    const sudokuval_board solution = board_of(answer ? answer : E);
    sudokuval_problem problems[16];
    const size_t count =
        sudokuval_check(&board, answer ? &solution : NULL, options, problems, capacity);
    const char *words = "";
    for (size_t i = 0; i < count; i++) {
        words = text("%s%s%s@%d%s", words, i ? " " : "", sudokuval_code_name(problems[i].code),
                     problems[i].cell, problems[i].in_solution ? "'" : "");
    }
    return words;
}

TEST(complete) {
    assert_string_equal(problems_of(A, NULL, 0, 16), "");
    assert_string_equal(problems_of(S, NULL, SUDOKUVAL_COMPLETE, 16), "");
    assert_string_equal(problems_of(with(with(S, 80, "0"), 7, "."), NULL, SUDOKUVAL_COMPLETE, 16),
                        "empty-cell@7");
}

TEST(a_pair_is_checked_as_one) {
    assert_string_equal(problems_of(A, S, SUDOKUVAL_COMPLETE, 16), "");
    assert_string_equal(problems_of(A, with(S, 5, "."), 0, 16), "empty-cell@5'");
    assert_string_equal(problems_of(with(with(E, 3, "1"), 80, "1"), S, 0, 16),
                        "changed-given@3' changed-given@80'");
}

TEST(a_changed_given_names_the_given) {
    const sudokuval_board puzzle = board_of(with(E, 3, "1"));
    const sudokuval_board solution = board_of(S);
    sudokuval_problem problem;
    assert_int_equal(sudokuval_check(&puzzle, &solution, 0, &problem, 1), 1);
    assert_int_equal(problem.digit, 1);
}

TEST(problems_come_in_order_up_to_the_capacity) {
    const char *puzzle = with(with(E, 0, "9"), 72, "9");
    const char *answer = with(with(E, 0, "1"), 10, "1");
    assert_string_equal(problems_of(puzzle, answer, SUDOKUVAL_UNIQUE, 16),
                        "column-conflict@72 box-conflict@10' empty-cell@1' changed-given@0'");
    assert_string_equal(problems_of(puzzle, answer, 0, 1), "column-conflict@72");
    assert_string_equal(problems_of(puzzle, answer, 0, 3),
                        "column-conflict@72 box-conflict@10' empty-cell@1'");
}

TEST(no_room_for_problems_still_gives_a_verdict) {
    const sudokuval_board puzzle = board_of(A);
    assert_int_equal(sudokuval_check(&puzzle, NULL, 0, NULL, 0), 0);
    assert_int_equal(sudokuval_check(&puzzle, NULL, SUDOKUVAL_COMPLETE, NULL, 0), 1);
}

TEST(solutions_are_counted_only_if_all_else_passes) {
    const char *stuck = with(A, 0, "1");
    assert_string_equal(problems_of(stuck, NULL, 0, 16), "");
    assert_string_equal(problems_of(stuck, NULL, SUDOKUVAL_SOLVABLE, 16), "no-solution@0");
    assert_string_equal(problems_of(stuck, NULL, SUDOKUVAL_UNIQUE, 16), "no-solution@0");
    assert_string_equal(problems_of(stuck, NULL, SUDOKUVAL_SOLVABLE | SUDOKUVAL_COMPLETE, 16),
                        "empty-cell@1");
    assert_string_equal(problems_of(with(A, 0, "8"), NULL, SUDOKUVAL_UNIQUE, 16), "row-conflict@5");
    assert_string_equal(problems_of(E, NULL, SUDOKUVAL_SOLVABLE, 16), "");
    assert_string_equal(problems_of(E, S, SUDOKUVAL_SOLVABLE, 16), "");
    assert_string_equal(problems_of(A, S, SUDOKUVAL_UNIQUE, 16), "");
}

TEST(many_solutions_come_with_proof) {
    const sudokuval_board puzzle = board_of(without_row(without_row(S, 7), 8));
    const sudokuval_board solution = board_of(S);
    sudokuval_problem many;
    assert_int_equal(sudokuval_check(&puzzle, &solution, SUDOKUVAL_UNIQUE, &many, 1), 1);
    assert_int_equal(many.code, SUDOKUVAL_MANY_SOLUTIONS);
    assert_int_not_equal(many.solutions[0].cells[many.cell], many.solutions[1].cells[many.cell]);
    for (int i = 0; i < 2; i++) {
        sudokuval_problem problem;
        assert_int_equal(sudokuval_check(&puzzle, &many.solutions[i], 0, &problem, 1), 0);
    }
}

TEST(every_code_has_a_name) {
    assert_string_equal(sudokuval_code_name(SUDOKUVAL_MANY_SOLUTIONS), "many-solutions");
    assert_string_equal(sudokuval_code_name((sudokuval_code)0), "unknown");
    assert_string_equal(sudokuval_code_name(SUDOKUVAL_BAD_CELL + 1), "unknown");
}

TEST(any_char_but_a_digit_is_empty) {
    const sudokuval_board board = board_of(with(S, 5, "x"));
    sudokuval_problem problem;
    assert_int_equal(sudokuval_check(&board, NULL, SUDOKUVAL_COMPLETE, &problem, 1), 1);
    assert_int_equal(problem.cell, 5);
}

TEST(a_value_that_is_no_digit_and_no_mark_is_a_bad_cell) {
    for (int value = -128; value < 128; value++) {
        sudokuval_board board = empty_board();
        board.cells[(value + 128) % SUDOKUVAL_CELLS] = (char)value;
        const bool is_bad = (value >= 10 && value <= 31) || value < -1;
        assert_int_equal(sudokuval_check(&board, NULL, 0, NULL, 0), is_bad);
        assert_int_equal(sudokuval_solve(&board, 0, 1, NULL), !is_bad);
    }
}

TEST(bad_cells_are_the_only_problems) {
    const char *puzzle = with(with(with(A, 0, "8"), 3, "\x0a"), 80, "\xfe");
    assert_string_equal(problems_of(puzzle, with(S, 7, "\x1f"), SUDOKUVAL_UNIQUE, 16),
                        "bad-cell@3 bad-cell@80 bad-cell@7'");
    assert_string_equal(problems_of(puzzle, NULL, 0, 1), "bad-cell@3");
    assert_string_equal(problems_of(A, with(S, 80, "\x0a"), 0, 16), "bad-cell@80'");
}

TEST(a_bad_cell_is_a_suspect) {
    const sudokuval_board board = board_of(with(S, 5, "\x0a"));
    sudokuval_suspect suspects[2];
    assert_int_equal(sudokuval_find_suspects(&board, 0, suspects, 2), 1);
    assert_int_equal(suspects[0].cell, 5);
    assert_int_equal(suspects[0].digit, S[5] - '0');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(complete),
        cmocka_unit_test(a_pair_is_checked_as_one),
        cmocka_unit_test(a_changed_given_names_the_given),
        cmocka_unit_test(problems_come_in_order_up_to_the_capacity),
        cmocka_unit_test(no_room_for_problems_still_gives_a_verdict),
        cmocka_unit_test(solutions_are_counted_only_if_all_else_passes),
        cmocka_unit_test(many_solutions_come_with_proof),
        cmocka_unit_test(every_code_has_a_name),
        cmocka_unit_test(any_char_but_a_digit_is_empty),
        cmocka_unit_test(a_value_that_is_no_digit_and_no_mark_is_a_bad_cell),
        cmocka_unit_test(bad_cells_are_the_only_problems),
        cmocka_unit_test(a_bad_cell_is_a_suspect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
