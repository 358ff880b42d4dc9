/* The two builds of search.h. */
#ifndef SUDOKUVAL_KERNELS_H
#define SUDOKUVAL_KERNELS_H

#include "solve/solve.h"

void sudokuval_search_portable(const sudokuval_board *puzzle, int limit, sudokuval_search *search);
void sudokuval_search_avx2(const sudokuval_board *puzzle, int limit, sudokuval_search *search);

#endif
