/* The one judge of whether 81 cells are a board. */
#ifndef SUDOKUVAL_BOARD_JUDGE_H
#define SUDOKUVAL_BOARD_JUDGE_H

#include "read/board/board.h"
#include "read/board/cells.h"

/* Makes the 81 cells from `first` on the board, or faults it. */
void sudokuval_judge(found_board *into, const cell_list *cells, size_t first);

/* The same for a field that is meant as a packed board. It begins the board. */
void sudokuval_judge_field(found_board *into, const line *from, span field);

/* Just 81 digits and dots: the commonest input, told quickly so that it can skip slower scans. */
bool sudokuval_is_bare_board(span text);

/* Begins the board from such text. */
void sudokuval_take_bare_board(found_board *into, const char *cells, sudokuval_place place);

#endif
