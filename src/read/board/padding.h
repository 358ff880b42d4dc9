#ifndef SUDOKUVAL_BOARD_PADDING_H
#define SUDOKUVAL_BOARD_PADDING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    GRID_WINDOW = 64
};

/* Up to GRID_WINDOW rows that belong together. Bit 0 of a mask is the first row. */
typedef struct {
    size_t count;
    uint64_t optional; /* empty rows that may be padding */
    uint64_t after_comment;
    bool closed; /* no more rows follow */
    bool padded; /* there was padding between earlier grids */
} row_block;

/* The block's first grid. */
typedef struct {
    size_t padding; /* rows above it */
    size_t height;  /* not 9 if it is damaged; 0 if there is only padding so far */
    bool ambiguous; /* it could as well start at another row */
    bool assumed;   /* it starts at an empty row only for want of any sign of padding */
} placement;

placement sudokuval_place_grid(const row_block *block);

#endif
