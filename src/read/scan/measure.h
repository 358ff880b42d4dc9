/* The one measure of how much some cells look like Sudoku. */
#pragma once

#include "read/scan/candidate.h"

board_likeness sudokuval_measure(const candidate *it);

/* Whether its groups are numbers, as they may be and do not mostly keep the rules. */
bool sudokuval_are_numbers(const candidate *it);

/* The side of another size of Sudoku that has this shape, or else 0. */
size_t sudokuval_other_size(const candidate *it);
