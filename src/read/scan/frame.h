/* A row in a frame, whose empty cells are spaces: | 5 3   |   7   |       | */
#pragma once

#include "read/scan/survey.h"

/* Returns how many cells it has stored, with any label; or 0 if the run is no such frame. */
size_t sudokuval_read_frame(const survey *seen, raw_cell *cells);
