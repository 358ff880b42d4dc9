/* Names for what looks like a board or a file of boards and is not, and how to mend it. */
#ifndef SUDOKUVAL_REFUSE_H
#define SUDOKUVAL_REFUSE_H

#include "read/entry.h"
#include "read/line.h"

/* For input that starts with these bytes: what it is and what to do, or NULL if it may be text. */
const char *sudokuval_name_file(span bytes);

/* "4x4" for rows of 4 cells, and so on; NULL unless that is a usual size of Sudoku besides 9. */
const char *sudokuval_other_size(size_t width);

/* Such as 5.3E+80. */
bool sudokuval_is_spreadsheet_number(span field);

void sudokuval_refuse_cell(entry *faulty, sudokuval_place place, int cell, const quote *text);

/* For `count` cells where 81 were expected. */
void sudokuval_refuse_count(entry *faulty, sudokuval_place place, size_t count);

/* For a field that is meant as a board and is not 81 characters long. */
void sudokuval_refuse_field(entry *faulty, const line *from, span field);

/* For a line of `width` cells that stands alone, and so could be meant as a row or a board. */
void sudokuval_refuse_line(entry *faulty, sudokuval_place place, size_t width);

/* For a line that has no word and may not be cells either. */
void sudokuval_refuse_scrap(entry *faulty, sudokuval_place place, const quote *text, size_t width);

void sudokuval_refuse_fragment(entry *faulty, sudokuval_place place);

/* For a row, counted from 0, that is not 9 cells wide. */
void sudokuval_refuse_row(entry *faulty, sudokuval_place place, size_t row, size_t width);

/* For rows that are all of one sudokuval_other_size(). */
void sudokuval_refuse_size(entry *faulty, sudokuval_place place, size_t width);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

#endif
