/* Makes findings of a group of rows: grids, damaged grids and titles. */
#pragma once

#include "read/scan/rows.h"

/* What stands above some rows. A few cells after a board are what is left of another. Each of these
 * says more than the one before, and what comes in between can only lower it. */
typedef enum {
    ABOVE_TEXT,
    ABOVE_BOARD,
    ABOVE_GRID /* which they would continue, had it not nine rows already */
} above_rows;

typedef struct {
    findings *found;
    bool expects_boards; /* on lines of their own, as in a file or a reply, but not in any field */
    bool is_at_end;      /* of all the text, where even one row is a grid that was cut short */
    bool is_in_doubt;    /* rows are being refused, up to the next blank one */
    above_rows above;
} grid_context;

/* Rows that belong together. It shrinks as they are taken. */
typedef struct {
    grid_row *rows;
    size_t count;
    row_gap gap_below;
    name_role role_below; /* that its rows have left unused, for the next */
} row_group;

void sudokuval_take_group(grid_context *context, row_group *group);

/* Takes just the first grid, or drops padding, since more rows may follow. */
void sudokuval_take_first_grid(grid_context *context, row_group *group);

/* The row below them takes over the name of the first, unless it has its own. */
void sudokuval_drop_rows(row_group *group, size_t first, size_t count);
