/* Two grids side by side are not read, and must not be taken for others. */
#pragma once

#include "read/scan/rows.h"

enum {
    PAIRED_ROWS = 18 /* on nine lines, if a word or a sign parts the two grids */
};

/* Whether each line has two of these rows; the last may still lack its second. */
bool sudokuval_stand_in_pairs(const grid_row *rows, size_t count);

/* Whether the rows are two grids side by side. If so, stores one that is like Sudoku. */
bool sudokuval_are_side_by_side(const grid_row *rows, size_t count, joined_rows *half);
