/* The single-pass check against the three-pass oracle. */
#include <string.h>

#include "support/boards.h"
#include "support/oracle.h"
#include "support/unit.h"

/* Returns the number of conflicts. `same` is the board as the library gets it. */
static size_t assert_agrees_as(const sudokuval_board *board, const sudokuval_board *same) {
    sudokuval_problem expected[MOST_CONFLICTS];
    sudokuval_problem found[MOST_CONFLICTS];
    const size_t count = oracle_conflicts(board, expected);
    const size_t capacities[] = {1, 2, MOST_CONFLICTS};
    for (size_t c = 0; c < COUNT(capacities); c++) {
        const size_t stored = sudokuval_check(same, NULL, 0, found, capacities[c]);
        assert_int_equal(stored, count < capacities[c] ? count : capacities[c]);
        for (size_t i = 0; i < stored; i++) {
            assert_int_equal(found[i].code, expected[i].code);
            assert_int_equal(found[i].digit, expected[i].digit);
            assert_int_equal(found[i].cell, expected[i].cell);
            assert_int_equal(found[i].earlier_cell, expected[i].earlier_cell);
            assert_false(found[i].in_solution);
        }
    }
    return count;
}

static size_t assert_agrees(const sudokuval_board *board) {
    const sudokuval_board integers = as_integers(board);
    assert_agrees_as(board, &integers);
    return assert_agrees_as(board, board);
}

TEST(every_pair_of_cells) {
    int clashing = 0;
    for (int later = 0; later < SUDOKUVAL_CELLS; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            sudokuval_board board = empty_board();
            board.cells[earlier] = board.cells[later] = (char)('1' + (earlier + later) % 9);
            clashing += assert_agrees(&board) > 0;
        }
    }
    assert_int_equal(clashing, 81 * 20 / 2); /* each cell has 20 peers */
}

TEST(every_one_digit_change_of_a_solution) {
    const sudokuval_board solved = random_solution(&(rng){1});
    assert_int_equal(assert_agrees(&solved), 0);
    int changes = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        for (int digit = '1'; digit <= '9'; digit++) {
            sudokuval_board board = solved;
            board.cells[cell] = (char)digit;
            changes += assert_agrees(&board) == 3;
        }
    }
    assert_int_equal(changes, 648);
}

TEST(every_swap_in_a_solution) {
    const sudokuval_board solved = random_solution(&(rng){2});
    for (int later = 0; later < SUDOKUVAL_CELLS; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            sudokuval_board board = solved;
            board.cells[earlier] = solved.cells[later];
            board.cells[later] = solved.cells[earlier];
            assert_int_equal(assert_agrees(&board) == 0,
                             solved.cells[earlier] == solved.cells[later]);
        }
    }
}

TEST(random_boards) {
    rng random = {3};
    int valid = 0;
    for (int round = 0; round < 5000; round++) {
        const sudokuval_board solved = random_solution(&random);
        sudokuval_board board = random_puzzle(&random, &solved, random_below(&random, 82));
        for (int typos = round % 10 ? round % 3 : 81; typos > 0; typos--) {
            board.cells[random_below(&random, 81)] = (char)('1' + random_below(&random, 9));
        }
        valid += assert_agrees(&board) == 0;
    }
    assert_true(valid > 1000 && valid < 4000);
}

TEST(only_digits_conflict) {
    sudokuval_board board;
    for (int byte = 0; byte < 256; byte++) {
        sudokuval_problem found[MOST_CONFLICTS];
        const bool is_digit = (byte >= '1' && byte <= '9') || (byte >= 1 && byte <= 9);
        const bool is_bad = (byte >= 10 && byte <= 31) || (byte >= 128 && byte <= 254);
        const size_t bad_cells = is_bad ? SUDOKUVAL_CELLS : 0;
        memset(board.cells, byte, sizeof board.cells);
        assert_int_equal(sudokuval_check(&board, NULL, 0, found, COUNT(found)),
                         is_digit ? (size_t)3 * 72 : bad_cells);
    }
}

TEST(an_integer_clashes_with_its_character) {
    sudokuval_board board = empty_board();
    board.cells[0] = board.cells[8] = '5';
    sudokuval_board mixed = board;
    mixed.cells[0] = 5;
    assert_int_equal(assert_agrees_as(&board, &mixed), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_cells),
        cmocka_unit_test(every_one_digit_change_of_a_solution),
        cmocka_unit_test(every_swap_in_a_solution),
        cmocka_unit_test(random_boards),
        cmocka_unit_test(only_digits_conflict),
        cmocka_unit_test(an_integer_clashes_with_its_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
