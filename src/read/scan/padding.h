/* Tells whether a blank row is padding or a row of empty cells, or that it cannot be told. */
#pragma once

#include "read/scan/rows.h"

typedef enum {
    PADDING_ONLY,  /* no blank row belongs to a grid */
    PADDING_ABOVE, /* the first rows belong to none, and the rest is yet to be told */
    PADDING_AROUND_GRID,
    PADDING_AMBIGUOUS /* the grid might also start elsewhere */
} padding_kind;

typedef struct {
    padding_kind kind;
    size_t start; /* of the first grid; the rows above are padding */
    size_t rows;  /* of that grid; if it is ambiguous, all that are refused with it */
} padding;

/* For rows of which some are blank. If `goes_on`, more rows follow these. */
padding sudokuval_read_padding(const grid_row *rows, size_t count, bool goes_on);
