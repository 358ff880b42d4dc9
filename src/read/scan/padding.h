/* A blank row may be padding, or a row of empty cells. This tells which. */
#pragma once

#include "read/scan/rows.h"

typedef enum {
    PADDING_ONLY, /* no blank row belongs to a grid */
    PADDING_AROUND_GRID,
    PADDING_AMBIGUOUS /* the grid might also start higher up */
} padding_kind;

typedef struct {
    padding_kind kind;
    size_t start; /* of the first grid, unless there is only padding to drop */
    size_t rows;  /* of that grid */
} padding;

/* For rows of which some are blank. If `goes_on`, more rows follow these. */
padding sudokuval_read_padding(const grid_row *rows, size_t count, bool goes_on);
