#ifndef SUDOKUVAL_GRID_H
#define SUDOKUVAL_GRID_H

#include "read/padding.h"
#include "read/rows.h"

typedef struct {
    row_block block;
    size_t earlier_runs; /* rows above the last blank line */
    bool comment;        /* one has come since the last row */
    uint64_t grids;      /* taken from this block */
    uint64_t padding;    /* whole empty rows passed over since then */
    sudokuval_place padding_place;
    bool assumed_no_padding; /* for a grid of this block */
    grid_row rows[GRID_WINDOW];
} grid_state;

/* Whether a grid has begun and lacks rows. */
bool sudokuval_inside_grid(const sudokuval_reader *reader);

/* Whether the last line completed a grid, and no row waits. */
bool sudokuval_between_grids(const sudokuval_reader *reader);

/* Adds a row, sound or damaged, with what sudokuval_split() made of it. */
void sudokuval_add_row(sudokuval_reader *reader, const line *from, const cell_list *cells,
                       size_t parting);

void sudokuval_add_blank_line(sudokuval_reader *reader);

/* Gives what the waiting rows make, since something else follows them. */
void sudokuval_close_grid(sudokuval_reader *reader);

#endif
