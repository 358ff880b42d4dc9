#include "cli/check.h"

#include "cli/keep.h"
#include "cli/puzzles.h"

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
    if (chosen->print == SELECT_SOLVED && !checked->solution &&
        passes_solved(checked->board, chosen->rules, &solved)) {
        checked->solved = &solved;
    } else {
        checked->problem_count = sudokuval_check(checked->board, checked->solution, chosen->rules,
                                                 problems, chosen->all ? MOST_PROBLEMS : 1);
    }
    report_verdict(to, checked);
    return checked->problem_count == 0;
}

/* Of a board or a pair, which may be damaged. Returns whether it passed. */
static bool check_record(report *to, const input *in, const sudokuval_record *record) {
    verdict checked = verdict_of(in->name, in->reader, record);
    const bool lacks_puzzle = to->chosen->puzzles && !match_puzzle(to, record, &checked);
    if (record->kind == SUDOKUVAL_DAMAGED) {
        report_trouble(to, in->name, *record);
        return false;
    }
    return !lacks_puzzle && check(to, &checked);
}

static void check_records(report *to, input *in) {
    const settings *chosen = to->chosen;
    to->current.is_typed = in->is_typed;
    if (to->trouble.terminal && !chosen->quiet && !in->is_typed) { /* never over what is typed */
        in->boards_so_far = &to->boards;
    }
    if (chosen->fields[0]) {
        sudokuval_select_fields(in->reader, chosen->fields[0], chosen->fields[1]);
    }
    if (chosen->keep != SELECT_NONE) {
        start_keeping(to, in);
    }
    for (sudokuval_record record; read_record(in, &record);) {
        if (!takes_a_place(&record)) {
            report_trouble(to, in->name, record);
        } else if (!check_record(to, in, &record)) {
            note_failure(in, &record);
        } else if (!chosen->puzzles && !in->is_typed) {
            report_passing(to, in->name, in->reader);
        }
    }
    to->current.is_empty = in->bytes_read == 0;
    to->passed_over_text |= sudokuval_lines_passed_over(in->reader) > 0;
}

const char *check_file(report *to, const char *path) {
    const sudokuval_options answers = to->chosen->puzzles ? SUDOKUVAL_ANSWERS : 0;
    input in;
    if (open_input(&in, to, path, to->chosen->rules | answers)) {
        check_records(to, &in);
    }
    close_input(&in);
    return in.name;
}
