#include "cli/puzzles.h"

#include <inttypes.h>

/* Errors and warnings are reported on the way. At the end, the last puzzle stays current. */
static bool next_puzzle(puzzle_file *puzzles, report *to) {
    for (sudokuval_record record; read_record(&puzzles->in, &record);) {
        if (takes_a_place(&record)) {
            puzzles->current = record;
            puzzles->count++;
            for (int cell = 0; cell < SUDOKUVAL_CELLS && puzzles->count == 1; cell++) {
                puzzles->first_places[cell] = sudokuval_locate(puzzles->in.reader, false, cell);
            }
            return true;
        }
        report_trouble(to, puzzles->in.name, &record);
    }
    return false;
}

bool match_puzzle(puzzle_file *puzzles, report *to, const char *name,
                  const sudokuval_record *solution) {
    puzzles->solutions++;
    if (next_puzzle(puzzles, to) || puzzles->count == 1) {
        if (puzzles->current.kind == SUDOKUVAL_DAMAGED) {
            report_trouble(to, puzzles->in.name, &puzzles->current);
        }
        return puzzles->current.kind != SUDOKUVAL_DAMAGED;
    }
    if (solution->kind != SUDOKUVAL_DAMAGED) {
        sudokuval_record extra =
            make_error(solution->place, TROUBLE_COUNT_MISMATCH,
                       "more solutions than puzzles: this is solution %" PRIu64
                       ", and the puzzles end after %" PRIu64 "; the solver added a board",
                       puzzles->solutions, puzzles->count);
        extra.kind = SUDOKUVAL_DAMAGED; /* it stands for that board */
        report_trouble(to, name, &extra);
    }
    return false;
}

void pair_with_puzzle(const puzzle_file *puzzles, verdict *claimed) {
    claimed->origins[1].in_solution = claimed->solution != NULL;
    claimed->solution = claimed->solution ? claimed->solution : claimed->board;
    claimed->origins[0] = (origin){puzzles->in.name, puzzles->in.reader, false,
                                   puzzles->count == 1 ? puzzles->first_places : NULL};
    claimed->board = &puzzles->current.board;
}

void check_no_puzzle_left(puzzle_file *puzzles, report *to, const char *name) {
    while (next_puzzle(puzzles, to)) {
        /* Only their number matters now. */
    }
    if (puzzles->count > puzzles->solutions) {
        const bool may_have_failed =
            puzzles->lines_passed_over > 0 && !(to->chosen->rules & SUDOKUVAL_STRICT);
        const sudokuval_record missing = make_error(
            (sudokuval_place){0}, TROUBLE_COUNT_MISMATCH,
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
