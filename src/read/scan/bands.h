/* Rules of underscores or stars, which at first pass for rows of empty cells. They show for what
 * they are by standing between the bands of a grid. */
#pragma once

#include "read/scan/grid.h"

/* Whether two of these nine rows may be the rules between bands, so that more rows are due. */
bool sudokuval_may_have_rules(const grid_row *rows);

/* Whether the last rows are two bands with a rule under each, and two rows of the third. */
bool sudokuval_end_in_ruled_bands(const grid_row *rows, size_t count);

/* For a group that ends so. */
void sudokuval_drop_rules(row_group *group);
