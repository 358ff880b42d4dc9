/* Stacks rows until it is clear where their group ends, from progress.c or from what comes between
 * them. A plain grid ends at its ninth row. */
#pragma once

#include "read/scan/grid.h"

typedef struct {
    grid_context context;
    LIST(grid_row) rows;
    uint64_t first_line;  /* of the rows, so that the short cut sees any that wait; or 0 */
    row_gap gap;          /* since the last row */
    uint32_t prefix;      /* of the last row */
    surroundings setting; /* likewise */
    int depth;            /* in brackets, counted from the last row */
    int lowest_depth;     /* that it reaches between two rows of this grid */
} row_stack;

/* The row's `gap` is set here. */
void sudokuval_add_row(row_stack *stack, const grid_row *row);
void sudokuval_add_bracket(row_stack *stack, bool opens);
void sudokuval_add_gap(row_stack *stack, row_gap gap);

/* A rule under the only row so far makes that the header of a Markdown table. */
void sudokuval_underline_row(row_stack *stack);

/* After a certain board on one line. */
void sudokuval_follow_board(row_stack *stack);

/* Takes the rows that are left. `next` is what then stands above the following ones, at most. */
void sudokuval_end_grid(row_stack *stack, above_rows next);

/* Likewise at the end of all the text, so that the next starts afresh. */
void sudokuval_end_stack(row_stack *stack);

/* Whether it has some rows of a grid, but not all. */
static inline bool is_inside_grid(const row_stack *stack) {
    return stack->rows.count % 9 > 0;
}
