/* What the rows on the stack show, now that one more has come. */
#pragma once

#include "read/scan/rows.h"

enum {
    ROWS_TO_SHOW_LABELS = 3 /* those of the columns, and two rows with labels of their own */
};

typedef enum {
    ROWS_UNCLEAR,
    ROWS_HAVE_LABELS,  /* the last ROWS_TO_SHOW_LABELS start with those of the columns */
    ROWS_HAVE_RULES,   /* between their bands, as bands.c draws them */
    ROWS_SIDE_BY_SIDE, /* nine lines have two each, under any titles */
    ROWS_FINISHED,     /* the last nine are a grid, under any titles */
    ROWS_END_IN_TITLE, /* of the next grid */
    ROWS_ONE_TOO_MANY, /* and rows do not borrow across a gap */
    ROWS_TWO_GRIDS,
    ROWS_FILL_STACK /* with padding among them */
} row_state;

row_state sudokuval_state_of_rows(const grid_row *rows, size_t count);

/* The index of the last row with the widest gap above it, or 0 if no gap parts grids. */
size_t sudokuval_find_widest_gap(const grid_row *rows, size_t count);
