/* Kernels that prove a batch of boards to pass. They never say what is wrong with one. */
#pragma once

#include "base/block.h"

enum {
    SCREEN_BATCH = 32
};

/* Each of `count` boards, 1 to SCREEN_BATCH, is 81 bytes of raw input. Returns how many of them,
 * from the first on, have only digits and dots and no conflict, and stores how many cells of each
 * are filled. The vector kernel stores SCREEN_BATCH counts. */
typedef size_t screen_kernel(const char *const *boards, size_t count, uint8_t *filled);

screen_kernel sudokuval_screen_portable;
screen_kernel sudokuval_screen_avx2;
