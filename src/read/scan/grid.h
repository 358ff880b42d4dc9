/* Stacks rows, and tells when they are a grid. A plain one is answered at its ninth row. */
#pragma once

#include "read/scan/rows.h"

/* What stands above the rows. A few cells after a board are what is left of another. */
typedef enum {
    ABOVE_TEXT,
    ABOVE_BOARD,
    ABOVE_GRID /* which they would continue, had it not nine rows already */
} above_rows;

typedef struct {
    findings *found;
    bool expects_boards; /* on lines of their own, as in a file or a reply, but not in any field */
    LIST(grid_row) rows;
    uint64_t first_line; /* of the rows; 0 if there are none */
    above_rows above;
    row_gap gap;          /* since the last row */
    uint32_t prefix;      /* of the last row */
    surroundings setting; /* likewise */
    int depth;            /* in brackets, counted from the last row */
    int lowest_depth;     /* that it reaches between two rows of this grid */
} row_stack;

/* The row's `gap` is set here. */
void sudokuval_add_row(row_stack *stack, const grid_row *row);

/* Each tells the stack of something that is not a row. */
void sudokuval_see_bracket(row_stack *stack, bool opens);
void sudokuval_see_blank_line(row_stack *stack);
void sudokuval_see_rule(row_stack *stack, bool may_underline_header);
void sudokuval_see_text_line(row_stack *stack);

/* Judges the rows that are left. `next` is what then stands above the following ones. */
void sudokuval_end_grid(row_stack *stack, above_rows next);

/* Likewise at the end of all the text, where even one row is a grid that was cut short. */
void sudokuval_end_last_grid(row_stack *stack);

static inline bool is_inside_grid(const row_stack *stack) {
    return stack->rows.count % 9 > 0;
}
