/* The fields that sudokuval_select_fields() has named. Each record then gives one verdict, from the
 * last board of each. */
#pragma once

#include "read/finding.h"

typedef struct {
    size_t count;                               /* 0 if all fields are read */
    char names[2][SUDOKUVAL_LONGEST_NAME + 1];  /* the puzzle's, and the answer's */
    char folded[2][SUDOKUVAL_LONGEST_NAME + 1]; /* likewise, as they are compared */
} field_selection;

/* Leaves one board or pair of the findings from `from` on; or one for each element, if the fields
 * are lists. `place` is the record's. */
void sudokuval_pair_selected(findings *found, size_t from, const field_selection *selection,
                             sudokuval_place place);
