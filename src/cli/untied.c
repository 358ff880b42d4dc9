#include "cli/untied.h"

enum {
    BOARDS_WATCHED = 1000 /* of each input, so that a data set still gets the short cut's speed */
};

static bool has_noted;
static bool follows_puzzle; /* in any input */
static sudokuval_board newest_puzzle;
static sudokuval_board oldest_puzzle; /* of those in a row that end in the newest, in its input */

static uint64_t verdicts_so_far(const report *to) {
    return to->current.counts.valid + to->current.counts.invalid;
}

bool watches_for_untied(const report *to) {
    const settings *chosen = to->chosen;
    const bool takes_notes = to->findings.terminal && !chosen->quiet &&
                             chosen->format == FORMAT_TEXT && chosen->explain != WHEN_NEVER;
    return takes_notes && !has_noted && verdicts_so_far(to) < BOARDS_WATCHED;
}

/* Within an input, the solutions at the back of a book start with that of its oldest puzzle. */
static bool fits_a_puzzle(const sudokuval_board *grid, bool starts_input) {
    return keeps_givens(newest_puzzle.cells, grid->cells) ||
           (!starts_input && keeps_givens(oldest_puzzle.cells, grid->cells));
}

void note_if_untied(const report *to, const verdict *checked) {
    if (!watches_for_untied(to)) {
        return;
    }
    const sudokuval_board *board = checked->board;
    const bool starts_input = verdicts_so_far(to) == 0;
    const bool is_puzzle = !checked->solution && count_filled(board) < SUDOKUVAL_CELLS;
    const bool is_grid = !checked->solution && !is_puzzle;

    if (is_grid && follows_puzzle && !fits_a_puzzle(board, starts_input)) {
        const sudokuval_place place = locate(&checked->board_origin, 0);
        fputs("this grid is checked only by itself; if it should solve the puzzle before it, use "
              "--solves=PUZZLES\n",
              start_message(&to->findings, checked->name, place, TONE_NOTE));
        has_noted = true;
    }

    if (is_puzzle) {
        newest_puzzle = *board;
        if (!follows_puzzle || starts_input) {
            oldest_puzzle = *board;
        }
    }
    follows_puzzle = is_puzzle;
}
