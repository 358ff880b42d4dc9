/* The commonest lines, read without asking what else they might be: bare boards, and the rows,
 * rules and gaps of plain grids. Each comes out just as it would from lines.c. */
#ifndef SUDOKUVAL_LAYOUT_SIMPLE_H
#define SUDOKUVAL_LAYOUT_SIMPLE_H

#include "read/layout/lines.h"

/* Takes such lines from what has arrived, up to the first event. Returns whether it took any. No
 * table may be open, and no header wait. */
bool sudokuval_take_simple_lines(lines_state *lines, source *in, events *out);

#endif
