/* Lines that are plainly just words, and so need not be classified. */
#ifndef SUDOKUVAL_BOARD_PROSE_H
#define SUDOKUVAL_BOARD_PROSE_H

#include "read/text/line.h"

/* A quick test for most of prose: several words, and nowhere cells enough for a row. */
bool sudokuval_is_plain_prose(span text);

/* Another, for such as "Grid 12": a word, a space or a colon, and too few cells for a row. */
bool sudokuval_is_short_title(const line *text);

/* Such as "Column 1: 5, 6, 1, ...", with which a reply checks its answer. */
bool sudokuval_lists_column(span text);

#endif
