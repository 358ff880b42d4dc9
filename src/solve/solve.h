/* Counts the solutions of a puzzle, exactly, up to a limit of one or two. */
#ifndef SUDOKUVAL_SOLVE_H
#define SUDOKUVAL_SOLVE_H

#include "sudokuval.h"

typedef struct {
    int count;                    /* 0 to the limit */
    sudokuval_board solutions[2]; /* the first `count` are set, and differ */
    uint64_t guesses;             /* the work done, in a unit that is the same on every machine */
} sudokuval_search;

/* `limit` is 1 or 2. Any board will do: one with a conflict has no solution. Of the options only
 * SUDOKUVAL_NO_SIMD counts, and it changes nothing in `search`. */
void sudokuval_count_solutions(const sudokuval_board *puzzle, int limit, sudokuval_options options,
                               sudokuval_search *search);

/* The search makes this many quick guesses before it turns to the slower kind that cannot be led
 * astray for long. That is enough for nearly every puzzle. */
enum {
    SUDOKUVAL_PATIENCE = 256
};

/* The same count with any patience from 1 up, so that tests reach the turn with ordinary boards. */
void sudokuval_search_with_patience(const sudokuval_board *puzzle, int limit, uint64_t patience,
                                    sudokuval_options options, sudokuval_search *search);

#endif
