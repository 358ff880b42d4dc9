/* Kernels that bring together the cells of boards that are not packed. */
#pragma once

#include "base/block.h"

/* Takes `count` cells from the block that lies `offset` bytes after the board's first cell. */
typedef struct {
    size_t offset;
    size_t count;
    uint8_t picks[BLOCK_SIZE];
} gather_step;

typedef char gathered_board[SUDOKUVAL_CELLS + BLOCK_SIZE];

/* Takes the same steps from each of `count` first cells. */
typedef void gather_kernel(const gather_step *step, const char *const *from, size_t count,
                           gathered_board *to);

gather_kernel sudokuval_gather_portable;
gather_kernel sudokuval_gather_avx2;
