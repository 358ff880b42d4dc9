/* The loop over inputs and their records. */
#include "cli/run.h"

#include <unistd.h>

#include "cli/puzzles.h"

enum {
    MOST_PROBLEMS = 1024, /* a pair cannot have 520 */
    PASSING_BATCH = 256
};

static verdict verdict_of(const input *in, const sudokuval_record *record) {
    return (verdict){.name = in->name,
                     .line = record->place.line,
                     .board = &record->board,
                     .solution = record->kind == SUDOKUVAL_PAIR ? &record->solution : NULL,
                     .origins = {{in, false}, {in, true}}};
}

/* Under --solves a record gives its solution, and PUZZLES the board. */
static verdict as_solution_to(const puzzle_file *puzzles, verdict claimed) {
    claimed.origins[1].in_solution = claimed.solution != NULL;
    claimed.solution = claimed.solution ? claimed.solution : claimed.board;
    claimed.origins[0].from = &puzzles->in;
    claimed.board = &puzzles->current.board;
    return claimed;
}

static bool check(report *to, verdict checked) {
    static sudokuval_problem problems[MOST_PROBLEMS];
    checked.problems = problems;
    checked.problem_count = sudokuval_check(checked.board, checked.solution, to->chosen->rules,
                                            problems, to->chosen->all ? MOST_PROBLEMS : 1);
    report_verdict(to, &checked);
    return checked.problem_count == 0;
}

/* Takes the library's short cut for as long as it leads anywhere. */
static void take_passing(report *to, input *in) {
    static sudokuval_record records[PASSING_BATCH];
    const sudokuval_options rules = to->chosen->rules;
    if (!reports_valid_boards(to)) {
        count_valid(to, sudokuval_read_passing(in->reader, rules, NULL, SIZE_MAX));
        return;
    }
    for (size_t taken = PASSING_BATCH; taken == PASSING_BATCH;) {
        taken = sudokuval_read_passing(in->reader, rules, records, PASSING_BATCH);
        for (size_t i = 0; i < taken; i++) {
            const verdict passed = verdict_of(in, &records[i]);
            report_verdict(to, &passed);
        }
    }
}

static void check_records(report *to, input *in, puzzle_file *puzzles) {
    sudokuval_record record;
    while (read_record(in, &record)) {
        const bool matched =
            puzzles && takes_a_place(&record) && match_puzzle(puzzles, to, in->name, &record);
        if (record.trouble) {
            report_trouble(to, in->name, &record);
        } else if (matched) {
            check(to, as_solution_to(puzzles, verdict_of(in, &record)));
        } else if (!puzzles && check(to, verdict_of(in, &record))) {
            take_passing(to, in);
        }
    }
}

static void check_input(report *to, const char *path, puzzle_file *puzzles, bool last) {
    input in;
    sudokuval_record trouble;
    if (open_input(&in, path, to->chosen->rules, to->out, &to->meter, &trouble)) {
        check_records(to, &in, puzzles);
    } else {
        report_trouble(to, in.name, &trouble);
    }
    if (puzzles && last) {
        check_no_puzzle_left(puzzles, to, in.name);
    }
    report_end_of_input(to, in.name);
    close_input(&in);
}

static void check_inputs(report *to, puzzle_file *puzzles) {
    const settings *chosen = to->chosen;
    if (chosen->file_count == 0) {
        if (isatty(STDIN_FILENO)) {
            write_to(to->out, TO_STDERR);
            put(to->out, "sudokuval: paste a board, then press Ctrl-D\n");
        }
        check_input(to, "-", puzzles, true);
    }
    for (int i = 0; i < chosen->file_count; i++) {
        check_input(to, chosen->files[i], puzzles, i + 1 == chosen->file_count);
    }
}

exit_code run(const settings *chosen, console *out) {
    report to = start_report(chosen, out);
    if (!chosen->puzzles) {
        check_inputs(&to, NULL);
        return to.status;
    }

    puzzle_file puzzles = {.count = 0};
    if (open_input(&puzzles.in, chosen->puzzles, chosen->rules, out, NULL, &puzzles.current)) {
        check_inputs(&to, &puzzles);
    } else {
        report_trouble(&to, puzzles.in.name, &puzzles.current);
    }
    close_input(&puzzles.in);
    return to.status;
}
