#include "cli/check.h"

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

static bool check(report *to, verdict *checked) {
    static sudokuval_problem problems[MOST_PROBLEMS];
    static sudokuval_board solved;
    const settings *chosen = to->chosen;
    checked->problems = problems;
    if (chosen->print == PRINT_SOLVED && !checked->solution &&
        passes_solved(checked->board, chosen->rules, &solved)) {
        checked->solved = &solved;
    } else {
        checked->problem_count = sudokuval_check(checked->board, checked->solution, chosen->rules,
                                                 problems, chosen->all ? MOST_PROBLEMS : 1);
    }
    report_verdict(to, checked);
    return checked->problem_count == 0;
}

static void check_record(const checker *checking, input *in, const sudokuval_record *record) {
    report *to = checking->to;
    puzzle_file *puzzles = checking->puzzles;
    const bool matched =
        puzzles && takes_a_place(record) && match_puzzle(puzzles, to, in->name, record);
    verdict checked = verdict_of(in->name, in->reader, record);
    if (record->kind == SUDOKUVAL_DAMAGED || (puzzles && takes_a_place(record) && !matched)) {
        to->current.last_failed_line = record->place.line;
    }
    if (record->trouble) {
        report_trouble(to, in->name, record);
    } else if (matched) {
        pair_with_puzzle(puzzles, &checked);
        check(to, &checked);
    } else if (!puzzles && check(to, &checked) && !in->is_typed) {
        report_passing(to, in);
    }
}

static void check_records(const checker *checking, input *in) {
    const settings *chosen = checking->to->chosen;
    checking->to->current.is_typed = in->is_typed;
    if (chosen->fields[0]) {
        sudokuval_select_fields(in->reader, chosen->fields[0], chosen->fields[1]);
    }
    if (checking->keeping) {
        start_keeping(checking->keeping, checking->to, in);
    }
    for (sudokuval_record record; read_record(in, &record);) {
        check_record(checking, in, &record);
    }
    if (checking->puzzles) {
        checking->puzzles->lines_passed_over += sudokuval_lines_passed_over(in->reader);
    }
}

const char *check_file(const checker *checking, const char *path) {
    report *to = checking->to;
    const sudokuval_options answers = checking->puzzles ? SUDOKUVAL_ANSWERS : 0;
    input in;
    sudokuval_record trouble;
    if (open_input(&in, path, to->chosen->rules | answers, &to->meter, &trouble)) {
        check_records(checking, &in);
    } else {
        report_trouble(to, in.name, &trouble);
    }
    close_input(&in);
    return in.name;
}
