/* Kernels that bring the scattered cells of a batch of boards together. */
#ifndef SUDOKUVAL_FAST_GATHER_H
#define SUDOKUVAL_FAST_GATHER_H

#include "fast/match.h"

/* A step stores a whole block, of which only its cells count. */
typedef char gathered_boards[SCREEN_BATCH][SUDOKUVAL_CELLS + BLOCK_SIZE - 1];

typedef void gather_kernel(const board_stencil *plan, const matches *found, gathered_boards boards);

gather_kernel sudokuval_gather_portable;
gather_kernel sudokuval_gather_avx2;

#endif
