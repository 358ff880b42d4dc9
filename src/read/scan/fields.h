/* Cells as fields, of which the empty ones have no mark: 5,3,,,7,,,, */
#pragma once

#include "read/scan/survey.h"

/* Stores the cells, and their count in `read`. If the separators do not part fields, returns false
 * and leaves `read` as it was. */
bool sudokuval_read_fields(const survey *seen, raw_cell *cells, candidate *read);
