#include "cli/puzzles.h"

#include <inttypes.h>

static input in;
static sudokuval_record current;
static uint64_t puzzles;   /* read so far, damaged ones included */
static uint64_t solutions; /* likewise */
/* Of the first puzzle: the reader has moved on once it is known to be the only one. */
static sudokuval_place first_places[SUDOKUVAL_CELLS];

bool open_puzzles(report *to) {
    return open_input(&in, to, to->chosen->puzzles, to->chosen->rules);
}

/* Errors and warnings are reported on the way. At the end, the last puzzle stays current. */
static bool next_puzzle(report *to) {
    for (sudokuval_record record; read_record(&in, &record);) {
        if (takes_a_place(&record)) {
            current = record;
            puzzles++;
            for (int cell = 0; cell < SUDOKUVAL_CELLS && puzzles == 1; cell++) {
                first_places[cell] = sudokuval_locate(in.reader, false, cell);
            }
            return true;
        }
        report_trouble(to, in.name, record);
    }
    return false;
}

bool match_puzzle(report *to, const sudokuval_record *record, verdict *claimed) {
    solutions++;
    if (!next_puzzle(to) && puzzles != 1) {
        if (record->kind != SUDOKUVAL_DAMAGED) { /* as damage, since it stands for a board */
            report_trouble(to, claimed->name,
                           sudokuval_trouble(
                               SUDOKUVAL_DAMAGED, TROUBLE_COUNT_MISMATCH, record->place,
                               "more solutions than puzzles: this is solution %" PRIu64
                               ", and the puzzles end after %" PRIu64 "; the solver added a board",
                               solutions, puzzles));
        }
        return false;
    }
    if (current.kind == SUDOKUVAL_DAMAGED) {
        report_trouble(to, in.name, current);
        return false;
    }
    if (!claimed->solution) {
        claimed->solution = claimed->board;
        claimed->origins[1] = claimed->origins[0];
    }
    claimed->board = &current.board;
    claimed->origins[0] =
        (origin){in.name, in.reader, &current, .places = puzzles == 1 ? first_places : NULL};
    return true;
}

void close_puzzles(report *to, const char *name) {
    while (next_puzzle(to)) { /* only their number matters now */
    }
    close_input(&in);
    if (puzzles > solutions) {
        const char *cause = "stopped early or skipped a puzzle, which mismatches all after it";
        const char *hint = "; text was passed over, and --strict would keep its place as an answer";
        const bool needs_hint = to->passed_over_text && !(to->chosen->rules & SUDOKUVAL_STRICT);
        REPORT_ERROR(to, name, TROUBLE_COUNT_MISMATCH, WHOLE_INPUT,
                     "fewer solutions than puzzles: %" PRIu64 " for %" PRIu64 "; the solver %s%s",
                     solutions, puzzles, solutions == 0 ? "printed none" : cause,
                     needs_hint ? hint : "");
    }
}
