#include "cli/puzzles.h"

#include <inttypes.h>

/* Errors and warnings are reported on the way. */
static bool next_puzzle(puzzle_file *puzzles, report *to) {
    while (read_record(&puzzles->in, &puzzles->current)) {
        if (takes_a_place(&puzzles->current)) {
            puzzles->count++;
            return true;
        }
        report_trouble(to, puzzles->in.name, &puzzles->current);
    }
    return false;
}

bool match_puzzle(puzzle_file *puzzles, report *to, const char *name,
                  const sudokuval_record *solution) {
    puzzles->solutions++;
    if (next_puzzle(puzzles, to)) {
        if (puzzles->current.kind == SUDOKUVAL_DAMAGED) {
            report_trouble(to, puzzles->in.name, &puzzles->current);
        }
        return puzzles->current.kind != SUDOKUVAL_DAMAGED;
    }
    if (solution->kind != SUDOKUVAL_DAMAGED) {
        const sudokuval_record extra =
            make_trouble(SUDOKUVAL_DAMAGED, solution->place, "count-mismatch",
                         "more solutions than puzzles: this is solution %" PRIu64
                         ", and the puzzles end after %" PRIu64 "; the solver added a board",
                         puzzles->solutions, puzzles->count);
        report_trouble(to, name, &extra);
    }
    return false;
}

void check_no_puzzle_left(puzzle_file *puzzles, report *to, const char *name) {
    while (next_puzzle(puzzles, to)) {
        /* Only their number matters now. */
    }
    if (puzzles->count > puzzles->solutions) {
        const bool may_have_failed =
            puzzles->lines_passed_over > 0 && !(to->chosen->rules & SUDOKUVAL_STRICT);
        const sudokuval_record missing = make_trouble(
            SUDOKUVAL_ERROR, (sudokuval_place){0}, "count-mismatch",
            "fewer solutions than puzzles: %" PRIu64 " for %" PRIu64 "; the solver %s%s",
            puzzles->solutions, puzzles->count,
            puzzles->solutions == 0
                ? "printed none"
                : "stopped early or skipped a puzzle, which mismatches all after it",
            may_have_failed
                ? "; text was passed over, and --strict would keep its place as an answer"
                : "");
        report_trouble(to, name, &missing);
    }
}
