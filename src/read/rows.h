#ifndef SUDOKUVAL_ROWS_H
#define SUDOKUVAL_ROWS_H

#include "read/cells.h"

typedef struct {
    sudokuval_place place;
    size_t width;
    size_t parting;  /* as sudokuval_split() gives it */
    bool like_count; /* eight digits: a row that lost a cell, unless it stands alone */
    char symbols[9];
    sudokuval_place places[9];
    quote first_bad;
} grid_row;

static inline bool row_has(const grid_row *row, char symbol) {
    return memchr(row->symbols, symbol, sizeof row->symbols) != NULL;
}

static inline bool row_is_all(const grid_row *row, char symbol) {
    return row->symbols[0] == symbol && memcmp(row->symbols, row->symbols + 1, 8) == 0;
}

/* `cells` and `parting` are what sudokuval_split() made of the line. */
void sudokuval_make_row(grid_row *row, const line *from, const cell_list *cells, size_t parting);

/* Makes the rows the entry's board, or faults the entry. `after_grid`: no gap comes before them. */
void sudokuval_judge_rows(entry *into, const grid_row *rows, size_t height, bool after_grid);

#endif
