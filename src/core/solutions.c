/* What the solver can say about a board, beyond whether it passes. */
#include "base/cells.h"
#include "solve/solve.h"

uint64_t sudokuval_solve(const sudokuval_board *board, sudokuval_options options, uint64_t limit,
                         sudokuval_board *solution) {
    if (has_bad_cell(board)) {
        return 0;
    }
    const sudokuval_board givens = as_characters(board);
    sudokuval_search search;
    sudokuval_count_solutions(&givens, limit, QUICK_GUESSES, options, &search);
    if (solution && search.count > 0) {
        *solution = search.solutions[0];
    }
    return search.count;
}

size_t sudokuval_find_suspects(const sudokuval_board *board, sudokuval_options options,
                               sudokuval_suspect *suspects, size_t capacity) {
    if (sudokuval_solve(board, options, 1, NULL) > 0) {
        return 0;
    }
    const sudokuval_board givens = as_characters(board);
    size_t count = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS && count < capacity; cell++) {
        if (!is_filled(givens.cells[cell]) && !is_bad(givens.cells[cell])) {
            continue;
        }
        const sudokuval_board fewer = without_cell(givens, cell);
        sudokuval_board solution;
        const uint64_t solutions = sudokuval_solve(&fewer, options, 2, &solution);
        if (solutions > 0) {
            suspects[count++] =
                (sudokuval_suspect){cell, solutions == 1 ? solution.cells[cell] - '0' : 0};
        }
    }
    return count;
}
