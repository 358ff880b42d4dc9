/* Cells that may be a board: a run of them on one line, or some rows. */
#pragma once

#include "read/finding/judge.h"
#include "read/scan/cell.h"
#include "read/scan/number.h"

enum {
    ROW_WITH_MARGIN = 10, /* cells: nine, and a label before them or a tick after them */
    TWO_ROWS = 18,        /* side by side */
    FEWEST_IN_PART = 20,  /* fewer may be a time stamp or any long number */
    FEWEST_IN_BOARD = 36, /* one slip that splits a board leaves at least four rows */
    FRAME_BARS = 4        /* around the three boxes of a row */
};

/* What is packed together. */
typedef enum {
    GROUP_CELL, /* 5 3 . . 7 . . . . */
    GROUP_BOX,  /* 53. .7. ... */
    GROUP_ROW,  /* 53..7.... 6..195... */
    GROUP_ALL   /* 53..7....6..195... in one token, which is longer than a row */
} cell_group;

/* How the cells of a run are parted. */
typedef struct {
    size_t separators;
    size_t bars;  /* among those */
    size_t width; /* from the start of its first token to that of its last */
} run_spacing;

typedef struct {
    const raw_cell *cells;
    size_t count;
    size_t rows;          /* 0 if it is a single run */
    const size_t *widths; /* of those */

    run_spacing spacing;
    const raw_cell *out_of_step; /* one that starts a group in the middle of a box, if any */
    cell_group group;
    number_kind packed_in; /* what most of its groups are */
    bool is_regular;       /* its cells are all parted alike */
    surroundings setting;
} candidate;

static inline bool is_one_token(const candidate *it) {
    return it->group == GROUP_ALL;
}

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
