/* The rules in order: bad cells, conflicts, empty cells, changed givens, the number of solutions,
 * and last needless givens. */
#include "base/block.h"
#include "base/cells.h"
#include "core/conflicts.h"
#include "solve/solve.h"

/* The caller's array, and how much of it is used. */
typedef struct {
    sudokuval_problem *problems;
    size_t capacity;
    size_t count;
} findings;

static void add(findings *to, sudokuval_code code, bool in_solution, int digit, int cell) {
    if (to->count < to->capacity) {
        to->problems[to->count++] = (sudokuval_problem){code, in_solution, digit, .cell = cell};
    }
}

static void check_cells(findings *to, const sudokuval_board *board, bool in_solution) {
    if (!has_bad_cell(board)) {
        return;
    }
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        if (is_bad(board->cells[cell])) {
            add(to, SUDOKUVAL_BAD_CELL, in_solution, 0, cell);
        }
    }
}

static void check_conflicts(findings *to, const sudokuval_board *board, bool in_solution) {
    sudokuval_problem *added = to->problems + to->count;
    const size_t count = sudokuval_find_conflicts(board, added, to->capacity - to->count);
    for (size_t i = 0; i < count; i++) {
        added[i].in_solution = in_solution;
    }
    to->count += count;
}

/* Most pairs are right, and need no closer look: the board can then have no conflict either. */
static bool solves(const sudokuval_board *solution, const sudokuval_board *board) {
    sudokuval_problem unseen;
    return keeps_givens(board->cells, solution->cells) &&
           count_filled(solution) == SUDOKUVAL_CELLS &&
           sudokuval_find_conflicts(solution, &unseen, 1) == 0;
}

static void check_complete(findings *to, const sudokuval_board *board, bool in_solution) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        if (!is_filled(board->cells[cell])) {
            add(to, SUDOKUVAL_EMPTY_CELL, in_solution, 0, cell);
            return;
        }
    }
}

static void check_givens(findings *to, const char *givens, const char *answers) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const char given = givens[cell];
        if (is_filled(given) && is_filled(answers[cell]) && given != answers[cell]) {
            add(to, SUDOKUVAL_CHANGED_GIVEN, true, given - '0', cell);
        }
    }
}

/* For a board with no other problem. */
static void check_solutions(findings *to, const sudokuval_board *board, uint64_t limit,
                            sudokuval_options options) {
    sudokuval_search search;
    sudokuval_count_solutions(board, limit, QUICK_GUESSES, options, &search);
    if (search.count == 0) {
        add(to, SUDOKUVAL_NO_SOLUTION, false, 0, 0);
    } else if (search.count == 2) {
        int cell = 0;
        while (search.solutions[0].cells[cell] == search.solutions[1].cells[cell]) {
            cell++;
        }
        add(to, SUDOKUVAL_MANY_SOLUTIONS, false, 0, cell);
        memcpy(to->problems[0].solutions, search.solutions, sizeof search.solutions);
    }
}

static void check_minimal(findings *to, const sudokuval_board *board, sudokuval_options options) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS && to->count < to->capacity; cell++) {
        const sudokuval_board fewer = without_cell(*board, cell);
        if (is_filled(board->cells[cell]) && sudokuval_solve(&fewer, options, 2, NULL) == 1) {
            add(to, SUDOKUVAL_REDUNDANT_GIVEN, false, board->cells[cell] - '0', cell);
        }
    }
}

size_t sudokuval_check(const sudokuval_board *board, const sudokuval_board *solution,
                       sudokuval_options options, sudokuval_problem *problems, size_t capacity) {
    if (capacity == 0) {
        sudokuval_problem unseen;
        return sudokuval_check(board, solution, options, &unseen, 1);
    }
    findings found = {.problems = problems, .capacity = capacity};

    check_cells(&found, board, false);
    if (solution) {
        check_cells(&found, solution, true);
    }
    if (found.count > 0) {
        return found.count;
    }

    const sudokuval_board givens = as_characters(board);
    if (solution) {
        const sudokuval_board answer = as_characters(solution);
        if (!solves(&answer, &givens)) {
            check_conflicts(&found, &givens, false);
            check_conflicts(&found, &answer, true);
            check_complete(&found, &answer, true);
            check_givens(&found, givens.cells, answer.cells);
        }
    } else {
        check_conflicts(&found, &givens, false);
        if (options & SUDOKUVAL_COMPLETE) {
            check_complete(&found, &givens, false);
        }
    }

    if (found.count == 0 && (options & (SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL))) {
        check_solutions(&found, &givens, 2, options);
    } else if (found.count == 0 && (options & SUDOKUVAL_SOLVABLE) && !solution) {
        check_solutions(&found, &givens, 1, options);
    }
    if (found.count == 0 && (options & SUDOKUVAL_MINIMAL)) {
        check_minimal(&found, &givens, options);
    }
    return found.count;
}

const char *sudokuval_code_name(sudokuval_code code) {
    static const char *const names[] = {
        [SUDOKUVAL_ROW_CONFLICT] = "row-conflict",
        [SUDOKUVAL_COLUMN_CONFLICT] = "column-conflict",
        [SUDOKUVAL_BOX_CONFLICT] = "box-conflict",
        [SUDOKUVAL_EMPTY_CELL] = "empty-cell",
        [SUDOKUVAL_CHANGED_GIVEN] = "changed-given",
        [SUDOKUVAL_NO_SOLUTION] = "no-solution",
        [SUDOKUVAL_MANY_SOLUTIONS] = "many-solutions",
        [SUDOKUVAL_REDUNDANT_GIVEN] = "redundant-given",
        [SUDOKUVAL_BAD_CELL] = "bad-cell",
    };
    return code > 0 && code < sizeof names / sizeof *names ? names[code] : "unknown";
}
