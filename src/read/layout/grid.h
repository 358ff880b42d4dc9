#ifndef SUDOKUVAL_LAYOUT_GRID_H
#define SUDOKUVAL_LAYOUT_GRID_H

#include "read/layout/events.h"

/* What the rows since the last gap have shown. */
typedef struct {
    uint64_t grids;
    bool after_damage; /* the last of those grids was damaged */
    uint64_t padding;  /* whole empty rows passed over since then */
    sudokuval_place padding_place;
    bool assumed_no_padding;
    bool markdown_header; /* the first row is an empty header, with its rule below */
} row_history;

typedef struct {
    bool in_piece;
    row_block block;
    size_t earlier_runs; /* rows above the last blank line */
    bool comment;        /* one has come since the last row */
    row_history past;
    grid_row rows[GRID_WINDOW];
} grid_state;

void sudokuval_begin_grids(grid_state *grid, bool is_piece);

/* Whether a grid has begun and lacks rows. */
bool sudokuval_inside_grid(const grid_state *grid);

/* Whether no row has come since the last blank line or comment. */
bool sudokuval_starts_run(const grid_state *grid);

/* Whether no row waits. If so, mixes what bears on later rows into `state`. */
bool sudokuval_grid_rests(const grid_state *grid, uint64_t *state);

void sudokuval_add_row(grid_state *grid, const grid_row *row, events *out);

void sudokuval_add_rule(grid_state *grid, span rule);

void sudokuval_add_blank_line(grid_state *grid, events *out);

/* Gives what the waiting rows make, since something else follows them. */
void sudokuval_close_grid(grid_state *grid, row_neighbour next, events *out);

/* Adds a board for the rows, begun, for the caller to judge or fault. */
found_board *sudokuval_add_grid(const grid_row *rows, size_t height, events *out);

#endif
