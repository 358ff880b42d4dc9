/* How much a candidate looks like Sudoku, by its outline and its content. Only the plainest boards
 * are not measured: take_plain_board() in one_line.c counts them as LIKE_BOARD at once. */
#pragma once

#include "read/scan/candidate.h"

board_likeness sudokuval_measure(const candidate *it);
