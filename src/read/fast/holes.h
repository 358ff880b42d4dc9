/* Which values of a sample may vary without a change in how the parser reads it. */
#pragma once

#include "read/fast/draft.h"

/* For a draft whose boards have been planned. */
void sudokuval_add_holes(draft *it);
