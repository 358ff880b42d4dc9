#ifndef SUDOKUVAL_CORE_SOLUTIONS_H
#define SUDOKUVAL_CORE_SOLUTIONS_H

#include "sudokuval.h"

/* As sudokuval_solve() with a limit of 2, for the board with one cell emptied. */
uint64_t sudokuval_count_without(const sudokuval_board *board, int cell, sudokuval_options options,
                                 sudokuval_board *solution);

#endif
