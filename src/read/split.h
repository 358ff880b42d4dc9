#ifndef SUDOKUVAL_SPLIT_H
#define SUDOKUVAL_SPLIT_H

#include "read/cells.h"

enum {
    PARTED_IN_SLOTS = 1 << 24 /* which matters only to a grid that has spaces for empty cells */
};

/* Splits the line into cells. Where one separator too many or out of place would shift them,
 * returns a number for how the line is parted, which all rows of a grid must share; otherwise 0. */
size_t sudokuval_split(const line *from, cell_list *cells);

/* A row, a board or a pair. */
static inline bool is_whole(size_t count) {
    return count == 9 || count == SUDOKUVAL_CELLS || count == PAIR_CELLS;
}

#endif
