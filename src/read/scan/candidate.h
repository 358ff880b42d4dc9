/* Cells that may be a board. One measure tells how much they look like Sudoku, and then they are
 * either a board or have an error. */
#pragma once

#include "read/finding.h"
#include "read/scan/run.h"

enum {
    FEWEST_IN_PART = 20, /* cells; fewer may be a time stamp or any long number */
    FEWEST_IN_BOARD = 36 /* one slip that splits a board leaves at least four rows */
};

typedef struct {
    const raw_cell *cells;
    size_t count;
    const size_t *widths; /* of its rows; NULL if it is a single run */
    size_t rows;
    size_t group; /* these three are as in its run_reading */
    bool is_regular;
    const raw_cell *out_of_step;
    surroundings setting;
} candidate;

board_likeness sudokuval_measure(const candidate *it);

/* The side of another size of Sudoku that has this shape, or else 0. */
size_t sudokuval_other_size(const candidate *it);

/* Appends a board or damage, and returns it; or NULL if memory is short. */
finding *sudokuval_add_candidate(findings *found, const candidate *it);

static inline size_t count_rows(const candidate *it, size_t narrowest, size_t widest) {
    size_t count = 0;
    for (size_t row = 0; row < it->rows; row++) {
        count += it->widths[row] >= narrowest && it->widths[row] <= widest;
    }
    return count;
}

static inline size_t count_marks(const candidate *it, char mark) {
    size_t count = 0;
    for (size_t i = 0; i < it->count; i++) {
        count += it->cells[i].mark == mark;
    }
    return count;
}
