#ifndef SUDOKUVAL_SPLIT_H
#define SUDOKUVAL_SPLIT_H

#include "read/cells.h"

/* Splits the line into cells. Where the separators fix the cells' places, so that one too many
 * would shift them, returns their number; otherwise 0. */
size_t sudokuval_split(const line *from, cell_list *cells);

/* A row, a board or a pair. */
static inline bool is_whole(size_t count) {
    return count == 9 || count == SUDOKUVAL_CELLS || count == PAIR_CELLS;
}

#endif
