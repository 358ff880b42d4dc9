/* Counts the solutions of a puzzle, exactly, up to a limit. */
#pragma once

#include "sudokuval.h"

typedef struct {
    uint64_t count;               /* 0 to the limit */
    sudokuval_board solutions[2]; /* the first that it found, if it found as many */
    uint64_t guesses;             /* the work done, in a unit that is the same on every machine */
} sudokuval_search;

static const uint64_t QUICK_GUESSES = 256; /* enough for nearly every puzzle */

/* Any board will do: one with a conflict has no solution. After `quick_guesses` without a solution,
 * at least 1, it turns to the slower kind that cannot be led astray for long. Of the options only
 * SUDOKUVAL_NO_SIMD counts, and it changes nothing in `search`. */
void sudokuval_count_solutions(const sudokuval_board *puzzle, uint64_t limit,
                               uint64_t quick_guesses, sudokuval_options options,
                               sudokuval_search *search);
