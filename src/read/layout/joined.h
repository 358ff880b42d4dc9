/* Text that is stored as an array of its lines, as in a notebook: ["b = [\n", " [5, 3, ...". */
#ifndef SUDOKUVAL_LAYOUT_JOINED_H
#define SUDOKUVAL_LAYOUT_JOINED_H

#include "read/text/tokens.h"

/* Makes one token of a string and those after it, if they are such lines, and returns whether it
 * did. Its text then has ESCAPES_JOINT. Nine mere rows stay apart, since their array is a board. */
bool sudokuval_join_lines(source *in, bracket_token *string);

#endif
