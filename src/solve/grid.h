/* The digits that each cell can still hold, and the way from a board to them and back. */
#pragma once

#include "base/cells.h"
#include "solve/lanes.h"

static const unsigned ALL_DIGITS = 511; /* bit 0 stands for the digit 1 */

/* With a vector for each position within a box, 0 to 8 in reading order, whatever is done to the
 * cells of one box is done to all nine boxes at once. */
typedef struct {
    lanes at[9];
} grid;

/* One digit in one cell. */
typedef struct {
    int box;
    int position;
    unsigned digit; /* a set of one */
} candidate;

KERNEL int cell_at(int box, int position) {
    return box / 3 * 27 + box % 3 * 3 + position / 3 * 9 + position % 3;
}

KERNEL lanes without_lowest(lanes digits) {
    return digits & (digits + each(MINUS_ONE));
}

KERNEL void load_grid(grid *g, const sudokuval_board *board) {
    for (int position = 0; position < 9; position++) {
        const char *cells = &board->cells[cell_at(0, position)];
        uint16_t digits[9];
        UNROLLED for (int box = 0; box < 9; box++) {
            digits[box] = digit_bit(cells[cell_at(box, 0)]);
        }
        const lanes givens = lanes_of(digits);
        g->at[position] = givens | where_zero(givens, each(ALL_DIGITS));
    }
}

KERNEL void store_solution(sudokuval_board *board, const grid *solved) {
    for (int position = 0; position < 9; position++) {
        char *cells = &board->cells[cell_at(0, position)];
        UNROLLED for (int box = 0; box < 9; box++) {
            const int digit = __builtin_ctz(lane(&solved->at[position], box));
            cells[cell_at(box, 0)] = (char)('1' + digit);
        }
    }
}
