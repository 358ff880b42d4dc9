/* What a line is, and so which layout reads it. */
#ifndef SUDOKUVAL_LAYOUT_CHOICE_H
#define SUDOKUVAL_LAYOUT_CHOICE_H

#include "read/layout/reading.h"

/* A step AT_LINE_START. */
void sudokuval_read_line(layout *reading);

#endif
