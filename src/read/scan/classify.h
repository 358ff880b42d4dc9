/* Takes the cells of a run as a board on one line, as a row of a grid, or as neither. */
#pragma once

#include "read/scan/state.h"

void sudokuval_classify_cells(line_scan *scan, candidate cells);
