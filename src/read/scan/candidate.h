/* Cells that may be a board: a run of them on one line, or some rows. */
#pragma once

#include "read/finding/judge.h"
#include "read/scan/cell.h"
#include "read/scan/number.h"

enum {
    FEWEST_IN_PART = 20, /* cells; fewer may be a time stamp or any long number */
    FEWEST_IN_BOARD = 36 /* one slip that splits a board leaves at least four rows */
};

typedef struct {
    const raw_cell *cells;
    size_t count;
    size_t group;                /* how many cells are packed together: 1, 3, 9 or all */
    size_t spacing;              /* the same for runs whose cells are parted alike */
    bool is_regular;             /* its cells are all parted alike */
    const raw_cell *out_of_step; /* one that starts a group in the middle of a box, if any */
    surroundings setting;
    size_t rows;           /* 0 if it is a single run */
    const size_t *widths;  /* of those */
    number_kind packed_in; /* what most of its groups are */
} candidate;

static inline size_t count_rows(const candidate *it, size_t narrowest, size_t widest) {
    size_t count = 0;
    for (size_t row = 0; row < it->rows; row++) {
        if (it->widths[row] >= narrowest && it->widths[row] <= widest) {
            count++;
        }
    }
    return count;
}

static inline size_t marks_in(const candidate *it, char mark) {
    return count_marks(it->cells, it->count, mark);
}

/* The end of the input may leave 53.7 of a board, but no zero beside its dot. */
static inline bool is_cut_board(const candidate *it, bool is_cut) {
    return is_cut && marks_in(it, '0') == 0;
}
