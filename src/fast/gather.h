/* Kernels that bring the scattered cells of a batch of boards together. */
#ifndef SUDOKUVAL_FAST_GATHER_H
#define SUDOKUVAL_FAST_GATHER_H

#include "fast/screen.h"
#include "fast/stencil.h"

/* Where each segment starts, in each record of a batch. */
typedef const char *segment_starts[MOST_SEGMENTS][SCREEN_BATCH];

/* A step stores a whole block, of which only its cells count. */
typedef char gathered_boards[SCREEN_BATCH][SUDOKUVAL_CELLS + BLOCK_SIZE - 1];

typedef void gather_kernel(const board_stencil *plan, segment_starts starts, size_t count,
                           gathered_boards boards);

gather_kernel sudokuval_gather_portable;
gather_kernel sudokuval_gather_avx2;

#endif
