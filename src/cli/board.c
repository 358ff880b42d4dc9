#include "cli/board.h"

#include "cli/untied.h"

enum {
    MOST_PROBLEMS = 1024 /* a pair cannot have 520 */
};

/* Whether the board passes, found with just the one search that also solves it. */
static bool passes_solved(const sudokuval_board *board, sudokuval_options rules,
                          sudokuval_board *solved) {
    const sudokuval_options searches = SUDOKUVAL_SOLVABLE | SUDOKUVAL_UNIQUE;
    return sudokuval_check(board, NULL, rules & ~searches, NULL, 0) == 0 &&
           sudokuval_solve(board, rules, rules & SUDOKUVAL_UNIQUE ? 2 : 1, solved) == 1;
}

bool check_board(report *to, verdict *checked) {
    static sudokuval_problem problems[MOST_PROBLEMS];
    static sudokuval_board solved;
    const settings *chosen = to->chosen;
    checked->problems = problems;
    if (chosen->print == SELECT_SOLVED && !checked->solution &&
        passes_solved(checked->board, chosen->rules, &solved)) {
        checked->solved = &solved;
    } else {
        checked->problem_count = sudokuval_check(checked->board, checked->solution, chosen->rules,
                                                 problems, chosen->all ? MOST_PROBLEMS : 1);
    }

    note_if_untied(to, checked);
    report_verdict(to, checked);
    return checked->problem_count == 0;
}
