#include "cli/explain.h"

enum {
    COUNT_LIMIT = 100000, /* of solutions, which takes a few milliseconds */
    LAST_CELL = SUDOKUVAL_CELLS - 1,
    CENTRE = LAST_CELL / 2
};

/* ---- A board with several solutions ---- */

static void count_solutions(verdict *checked, sudokuval_options rules) {
    const uint64_t count = sudokuval_solve(checked->board, rules, COUNT_LIMIT + 1, NULL);
    checked->count_is_exact = count <= COUNT_LIMIT;
    checked->solution_count = checked->count_is_exact ? count : COUNT_LIMIT;
}

typedef struct {
    const sudokuval_board *board;
    sudokuval_options rules;
    uint16_t ruled_out[SUDOKUVAL_CELLS]; /* digits known to leave several solutions */
} given_search;

/* No digit that two solutions share can tell them apart. This saves most of the trials. */
static void rule_out_shared(given_search *search, const sudokuval_board solutions[2]) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        search->ruled_out[cell] |=
            digit_bit(solutions[0].cells[cell]) & digit_bit(solutions[1].cells[cell]);
    }
}

/* The first digit that leaves one solution if it is put in this empty cell, or 0. */
static int find_deciding_digit(given_search *search, int cell) {
    sudokuval_board tried = *search->board;
    for (int digit = 1; digit <= 9; digit++) {
        tried.cells[cell] = (char)('0' + digit);
        if (search->ruled_out[cell] & digit_bit(tried.cells[cell])) {
            continue;
        }
        sudokuval_problem problem;
        if (sudokuval_check(&tried, NULL, search->rules, &problem, 1) == 0) {
            return digit;
        }
        if (problem.code == SUDOKUVAL_MANY_SOLUTIONS) {
            rule_out_shared(search, problem.solutions);
        }
    }
    return 0;
}

/* Tries the empty cells that are opposite a given, or else the others. It starts at the centre,
 * which is its own opposite. */
static cell_digit find_deciding_cell(given_search *search, bool is_opposite_given) {
    const char *cells = search->board->cells;
    for (int i = 0; i < SUDOKUVAL_CELLS; i++) {
        const int cell = (CENTRE + i) % SUDOKUVAL_CELLS;
        if (is_filled(cells[cell]) || is_filled(cells[LAST_CELL - cell]) != is_opposite_given) {
            continue;
        }
        const int digit = find_deciding_digit(search, cell);
        if (digit) {
            return (cell_digit){cell, digit};
        }
    }
    return (cell_digit){0};
}

/* Most printed puzzles are symmetric, so a given that was lost is likely opposite another. */
static void find_missing_given(verdict *checked, sudokuval_options rules) {
    if (count_filled(checked->board) + 1 < FEWEST_GIVENS) {
        return;
    }
    given_search search = {checked->board, .rules = (rules & SUDOKUVAL_NO_SIMD) | SUDOKUVAL_UNIQUE};
    checked->missing_given = find_deciding_cell(&search, true);
    if (!checked->missing_given.digit) {
        checked->missing_given = find_deciding_cell(&search, false);
    }
}

/* ---- A board with no solution, and a wrong answer ---- */

static void find_suspects(verdict *checked, sudokuval_options rules) {
    static sudokuval_suspect suspects[SUDOKUVAL_CELLS];
    checked->suspects = suspects;
    checked->suspect_count =
        sudokuval_find_suspects(checked->board, rules, suspects, SUDOKUVAL_CELLS);
}

/* Only if the puzzle has one solution is a digit right or wrong by itself. */
static void find_mistakes(verdict *checked, sudokuval_options rules) {
    static cell_digit mistakes[SUDOKUVAL_CELLS];
    sudokuval_board right;
    if (sudokuval_solve(checked->board, rules, 2, &right) != 1) {
        return;
    }

    checked->mistakes = mistakes;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const char answered = checked->solution->cells[cell];
        if (is_filled(answered) && answered != right.cells[cell]) {
            mistakes[checked->mistake_count++] = (cell_digit){cell, right.cells[cell] - '0'};
        }
    }
}

void explain(verdict *checked, sudokuval_options rules) {
    const sudokuval_problem *first = &checked->problems[0];
    if (first->in_solution) {
        find_mistakes(checked, rules);
    } else if (first->code == SUDOKUVAL_MANY_SOLUTIONS) {
        count_solutions(checked, rules);
        find_missing_given(checked, rules);
    } else if (first->code != SUDOKUVAL_EMPTY_CELL && first->code != SUDOKUVAL_REDUNDANT_GIVEN) {
        find_suspects(checked, rules);
    }
}
