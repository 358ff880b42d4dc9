#ifndef SUDOKUVAL_LAYOUT_SERIES_H
#define SUDOKUVAL_LAYOUT_SERIES_H

#include "read/layout/grid.h"

typedef struct {
    classified_line line;
    bool joined; /* its inner row is one of the series */
    bool before_blank;
} held_line;

enum {
    SERIES_LIMIT = 9 + LONGEST_INTERRUPTION
};

typedef struct {
    size_t count;
    size_t rows;    /* how many of those lines have joined */
    size_t damaged; /* and how many others seem meant to */
    bool has_header;
    held_line header;
    held_line held[SERIES_LIMIT];
} series_state;

void sudokuval_begin_series(series_state *series);

static inline bool series_rests(const series_state *series) {
    return series->count == 0 && !series->has_header;
}

line_context sudokuval_context_of(const series_state *series, const grid_state *grid);

/* Takes a row or a line of text. What it does not use goes on to the grid, or out as text. */
void sudokuval_add_line(series_state *series, const classified_line *next, grid_state *grid,
                        events *out);

void sudokuval_add_gap(series_state *series, grid_state *grid, events *out);

/* Gives what the waiting lines make, since something else follows them. */
void sudokuval_close_series(series_state *series, grid_state *grid, events *out);

#endif
