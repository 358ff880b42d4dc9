/* Sorts the cells of a run: they are a board on one line, a row of a grid, or neither. */
#pragma once

#include "read/scan/state.h"

void sudokuval_sort_cells(line_scan *scan, candidate cells);
