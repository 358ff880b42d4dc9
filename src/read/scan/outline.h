/* How near the counts of a candidate's rows and cells come to those of a board. */
#pragma once

#include "read/scan/candidate.h"
#include "read/scan/token.h"

enum {
    MOST_CLOSE_ROWS = 12, /* nine, and three that are labels or were typed twice */
    FEWEST_CLOSE_ROWS = 7 /* that are full, when two are lost or damaged */
};

/* The side of another size of Sudoku that has this shape, or else 0. */
static inline size_t other_size(const candidate *it) {
    static const size_t sides[] = {4, 6, 16};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        const size_t side = sides[i];
        if (it->count == side * side && count_rows(it, side, side) == it->rows) {
            return side;
        }
    }
    return 0;
}

/* Nine cells, perhaps with a label, or two such rows side by side. Code has many tables of eight,
 * so those count only if they stand alone or have nine rows. */
static inline size_t count_full_rows(const candidate *it) {
    const size_t narrowest = it->setting == ALONE || it->rows == 9 ? 8 : 9;
    return count_rows(it, narrowest, ROW_WITH_MARGIN) + count_rows(it, TWO_ROWS, TWO_ROWS);
}

/* Two in three. It holds for a single run too. */
static inline bool has_mostly_full_rows(const candidate *it) {
    return count_full_rows(it) * 3 >= it->rows * 2;
}

/* Whether a slip or two could have given a board this shape. */
static inline bool has_close_shape(const candidate *it) {
    if (it->rows > 0) {
        return it->rows <= MOST_CLOSE_ROWS && count_full_rows(it) >= FEWEST_CLOSE_ROWS;
    }
    const size_t off_by = larger(it->count, SUDOKUVAL_CELLS) - smaller(it->count, SUDOKUVAL_CELLS);
    return it->is_regular && off_by <= CLOSE_COUNT;
}

static inline bool has_exact_shape(const candidate *it) {
    return it->count == SUDOKUVAL_CELLS && count_rows(it, 9, 9) == it->rows;
}
