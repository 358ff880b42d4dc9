/* Counts, suspects and needless givens, each against plain backtracking. */
#include "solve/solve.h"
#include "support/backtrack.h"
#include "support/boards.h"
#include "support/samples.h"
#include "support/unit.h"

static sudokuval_board without(sudokuval_board board, int cell) {
    board.cells[cell] = '.';
    return board;
}

/* With few quick guesses, restarts come between the solutions. */
TEST(counts_are_exact_up_to_the_limit) {
    rng random = {1};
    int most = 0;
    for (int round = 0; round < 60; round++) {
        const sudokuval_board solution = random_solution(&random);
        const sudokuval_board puzzle = random_puzzle(&random, &solution, 31 + round % 8);
        const int count = backtrack_count(&puzzle, 1000);
        most = count > most ? count : most;
        for (uint64_t quick_guesses = 1; quick_guesses <= QUICK_GUESSES; quick_guesses *= 4) {
            sudokuval_search search;
            sudokuval_count_solutions(&puzzle, 1000, quick_guesses, 0, &search);
            assert_int_equal(search.count, count);
        }
        assert_int_equal(sudokuval_solve(&puzzle, 0, 5, NULL), count < 5 ? count : 5);
    }
    assert_true(most > 100);
}

TEST(a_solution_is_stored_only_if_there_is_one) {
    const sudokuval_board puzzle = board_of(A);
    const sudokuval_board stuck = board_of(with(A, 0, "1"));
    const sudokuval_board empty = empty_board();
    sudokuval_board solution = empty;
    sudokuval_board portable;
    assert_int_equal(sudokuval_solve(&stuck, 0, 9, &solution), 0);
    assert_int_equal(sudokuval_solve(&puzzle, 0, 0, &solution), 0);
    assert_memory_equal(&solution, E, SUDOKUVAL_CELLS);
    assert_int_equal(sudokuval_solve(&puzzle, 0, UINT64_MAX, &solution), 1);
    assert_memory_equal(&solution, S, SUDOKUVAL_CELLS);

    assert_int_equal(sudokuval_solve(&empty, 0, 1000, &solution), 1000);
    assert_int_equal(sudokuval_solve(&empty, SUDOKUVAL_NO_SIMD, 1, &portable), 1);
    assert_memory_equal(&solution, &portable, SUDOKUVAL_CELLS);
}

static void assert_suspects(const sudokuval_board *board) {
    sudokuval_suspect suspects[SUDOKUVAL_CELLS];
    const size_t count = sudokuval_find_suspects(board, 0, suspects, COUNT(suspects));
    const bool is_solvable = backtrack_count(board, 1) > 0;
    size_t seen = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS && !is_solvable; cell++) {
        sudokuval_board mended = without(*board, cell);
        const int solutions = board->cells[cell] == '.' ? 0 : backtrack_count(&mended, 2);
        if (solutions > 0) {
            assert_true(seen < count);
            assert_int_equal(suspects[seen].cell, cell);
            assert_int_equal(suspects[seen].digit != 0, solutions == 1);
            mended.cells[cell] = (char)('0' + suspects[seen++].digit);
            assert_int_equal(backtrack_count(&mended, 2), solutions);
        }
    }
    assert_int_equal(count, seen);
    assert_int_equal(sudokuval_find_suspects(board, 0, suspects, 1), count > 0);
}

TEST(suspects_are_the_cells_whose_loss_leaves_a_solution) {
    rng random = {2};
    for (int round = 0; round < 45; round++) {
        const sudokuval_board solution = random_solution(&random);
        sudokuval_board board = random_puzzle(&random, &solution, 42);
        for (int slip = 0; slip < round % 3; slip++) {
            const int cell = random_below(&random, SUDOKUVAL_CELLS);
            board.cells[cell] = (char)('1' + (solution.cells[cell] - '0') % 9);
        }
        assert_suspects(&board);
    }
}

TEST(each_given_that_can_go_is_redundant) {
    sudokuval_board puzzle = board_of(S);
    /* From the last cell on, since backtracking is slow if the first rows are empty. */
    for (int cell = SUDOKUVAL_CELLS; cell-- > 0;) {
        sudokuval_problem problems[SUDOKUVAL_CELLS];
        const sudokuval_board fewer = without(puzzle, cell);
        const size_t count =
            sudokuval_check(&puzzle, NULL, SUDOKUVAL_MINIMAL, problems, COUNT(problems));
        /* The givens after this one have been found to be needed. */
        const bool can_go = backtrack_count(&fewer, 2) == 1;
        assert_int_equal(count > 0 && problems[count - 1].cell == cell, can_go);
        if (can_go) {
            assert_int_equal(problems[count - 1].code, SUDOKUVAL_REDUNDANT_GIVEN);
            assert_int_equal(problems[count - 1].digit, S[cell] - '0');
            puzzle = fewer;
        }
    }
    assert_int_equal(sudokuval_check(&puzzle, NULL, SUDOKUVAL_MINIMAL, NULL, 0), 0);

    sudokuval_problem problem;
    const sudokuval_board empty = empty_board();
    assert_int_equal(sudokuval_check(&empty, NULL, SUDOKUVAL_MINIMAL, &problem, 1), 1);
    assert_int_equal(problem.code, SUDOKUVAL_MANY_SOLUTIONS);
}

static void assert_same_problems(const sudokuval_board *board, const sudokuval_board *solution,
                                 sudokuval_options options) {
    const sudokuval_board integers[] = {as_integers(board),
                                        as_integers(solution ? solution : board)};
    sudokuval_problem wanted[SUDOKUVAL_CELLS];
    sudokuval_problem got[SUDOKUVAL_CELLS];
    const size_t count = sudokuval_check(board, solution, options, wanted, COUNT(wanted));
    assert_int_equal(
        sudokuval_check(&integers[0], solution ? &integers[1] : NULL, options, got, COUNT(got)),
        count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(got[i].code, wanted[i].code);
        assert_int_equal(got[i].digit, wanted[i].digit);
        assert_int_equal(got[i].cell, wanted[i].cell);
        assert_memory_equal(got[i].solutions, wanted[i].solutions, sizeof got[i].solutions);
    }
}

static void assert_same_solving(const sudokuval_board *board, sudokuval_options kernel) {
    const sudokuval_board integers = as_integers(board);
    sudokuval_board solutions[] = {empty_board(), empty_board()};
    assert_int_equal(sudokuval_solve(&integers, kernel, 50, &solutions[0]),
                     backtrack_count(board, 50));
    sudokuval_solve(board, kernel, 50, &solutions[1]);
    assert_memory_equal(&solutions[0], &solutions[1], SUDOKUVAL_CELLS);

    sudokuval_suspect wanted[SUDOKUVAL_CELLS] = {{0}};
    sudokuval_suspect got[SUDOKUVAL_CELLS] = {{0}};
    assert_int_equal(sudokuval_find_suspects(&integers, kernel, got, COUNT(got)),
                     sudokuval_find_suspects(board, kernel, wanted, COUNT(wanted)));
    assert_memory_equal(got, wanted, sizeof got);
}

TEST(integers_give_what_characters_give_on_both_kernels) {
    rng random = {4};
    for (int round = 0; round < 60; round++) {
        const sudokuval_options kernel = round % 2 ? SUDOKUVAL_NO_SIMD : 0;
        const sudokuval_board solution = random_solution(&random);
        sudokuval_board board = random_puzzle(&random, &solution, 36 + round % 12);
        if (round % 3 == 0) {
            board.cells[random_below(&random, 81)] = (char)('1' + random_below(&random, 9));
        }
        assert_same_solving(&board, kernel);
        assert_same_problems(&board, NULL, kernel | SUDOKUVAL_MINIMAL);
        assert_same_problems(&board, NULL, kernel | SUDOKUVAL_COMPLETE);
        assert_same_problems(&board, &solution, kernel | SUDOKUVAL_UNIQUE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_exact_up_to_the_limit),
        cmocka_unit_test(a_solution_is_stored_only_if_there_is_one),
        cmocka_unit_test(suspects_are_the_cells_whose_loss_leaves_a_solution),
        cmocka_unit_test(each_given_that_can_go_is_redundant),
        cmocka_unit_test(integers_give_what_characters_give_on_both_kernels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
