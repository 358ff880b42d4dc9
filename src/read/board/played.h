/* A game as OpenSudoku saves it in play: value|notes|editable| for each cell. */
#ifndef SUDOKUVAL_BOARD_PLAYED_H
#define SUDOKUVAL_BOARD_PLAYED_H

#include "read/board/cells.h"

/* Returns false unless the line has that form, whole or damaged. */
bool sudokuval_split_played(const line *from, cell_list *cells);

#endif
