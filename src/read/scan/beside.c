#include "read/scan/beside.h"

#include "read/scan/measure.h"

bool sudokuval_stand_in_pairs(const grid_row *rows, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const bool is_second = i % 2 == 1;
        if (is_second != (line_of(&rows[i]) == line_of(&rows[i - 1]))) {
            return false;
        }
    }
    return true;
}

/* The nine cells at that side of a row. If there are more than a label, a sign is among them. */
static grid_row half_of(const grid_row *row, size_t side) {
    grid_row half = *row;
    if (row->count > ROW_WITH_MARGIN) {
        half.count = 9;
        memcpy(half.cells, row->cells + side * (row->count - 9), 9 * sizeof *half.cells);
    }
    return half;
}

/* A map of tiles may be so sparse that it breaks no rule. */
static bool is_like_sudoku(const candidate *half) {
    return count_filled_cells(half->cells, half->count) >= FEWEST_GIVENS &&
           sudokuval_measure(half) == LIKE_BOARD;
}

static bool are_wide(const grid_row *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].count < TWO_ROWS) {
            return false;
        }
    }
    return true;
}

bool sudokuval_are_side_by_side(const grid_row *rows, size_t count, joined_rows *half) {
    const bool are_paired = count == PAIRED_ROWS && sudokuval_stand_in_pairs(rows, count);
    if (!are_paired && !(count == 9 && are_wide(rows, count))) {
        return false;
    }

    for (size_t side = 0; side < 2; side++) {
        grid_row halves[9];
        for (size_t i = 0; i < 9; i++) {
            halves[i] = half_of(&rows[are_paired ? 2 * i + side : i], side);
        }
        sudokuval_join_rows(halves, 9, half);
        if (is_like_sudoku(&half->whole)) {
            return true;
        }
    }
    return false;
}
