/* Names for what looks like a board and is not, and how to mend it. */
#ifndef SUDOKUVAL_BOARD_REFUSE_H
#define SUDOKUVAL_BOARD_REFUSE_H

#include "read/board/board.h"
#include "read/text/line.h"

/* "4x4" for rows of 4 cells, and so on; NULL unless that is a usual size of Sudoku besides 9. */
const char *sudokuval_other_size(size_t width);

void sudokuval_refuse_cell(found_board *faulty, sudokuval_place place, int cell,
                           const snippet *text);

/* For `count` cells where 81 were expected. */
void sudokuval_refuse_count(found_board *faulty, sudokuval_place place, size_t count);

/* For a field that is meant as a board and is not 81 characters long. */
void sudokuval_refuse_field(found_board *faulty, const line *from, span field);

/* For a line of `width` cells that stands alone, and so could be meant as a row or a board. */
void sudokuval_refuse_line(found_board *faulty, sudokuval_place place, size_t width);

/* For as many cells as there should be, in groups that may hide a shift. */
void sudokuval_refuse_spacing(found_board *faulty, sudokuval_place place, size_t count);

void sudokuval_refuse_fragment(found_board *faulty, sudokuval_place place);

/* For a row, counted from 0, that is not 9 cells wide. */
void sudokuval_refuse_row(found_board *faulty, sudokuval_place place, size_t row, size_t width);

/* For rows that are all of one sudokuval_other_size(). */
void sudokuval_refuse_size(found_board *faulty, sudokuval_place place, size_t width);

/* For a row of a table, where a later one shows that a column, counted from 0, holds boards. */
void sudokuval_refuse_earlier_row(found_board *faulty, size_t column, uint64_t later_line);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
