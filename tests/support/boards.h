/* Seeded random boards, the same on every platform. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "sudokuval.h"

typedef struct {
    uint64_t state;
} rng;

/* From 0 to `bound` - 1. */
int random_below(rng *random, int bound);

/* Takes the first 81 chars. */
sudokuval_board board_of(const char *cells);

sudokuval_board empty_board(void);

/* With the integers 1 to 9 for its digits, and 0 for its dots. */
sudokuval_board as_integers(const sudokuval_board *board);

/* An equivalent board: digits, bands, stacks, rows and columns permuted, and perhaps transposed. */
sudokuval_board shuffled(rng *random, const sudokuval_board *board);

sudokuval_board random_solution(rng *random);

/* The solution with `givens` cells left. */
sudokuval_board random_puzzle(rng *random, const sudokuval_board *solution, int givens);

#endif
