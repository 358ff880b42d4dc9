/* What a cell holds. Callers may pass digits as characters or as integers; the public functions
 * turn them into characters, which is all that the code behind them knows. */
#pragma once

#include <limits.h>

#include "sudokuval.h"

enum {
    FEWEST_GIVENS = 17 /* that can leave just one solution */
};

static inline sudokuval_board as_characters(const sudokuval_board *board) {
    sudokuval_board result;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const char held = board->cells[cell];
        result.cells[cell] = (char)(held >= 1 && held <= 9 ? '0' + held : held);
    }
    return result;
}

static inline sudokuval_board without_cell(sudokuval_board board, int cell) {
    board.cells[cell] = '.';
    return board;
}

/* The number from 0 of the cell's row, column or box, for a `kind` of 0, 1 or 2. */
static inline int unit_of(int cell, unsigned kind) {
    return (const int[]){cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3}[kind];
}

static inline bool is_filled(char cell) {
    return cell >= '1' && cell <= '9';
}

/* Neither a digit nor a mark for an empty cell, so a caller's bug. It means the same whether or not
 * char has a sign. */
static inline bool is_bad(char cell) {
    const signed char value = (signed char)cell;
    return (value > 9 && value < ' ') || value < -1;
}

/* Without an early return, the compiler tests many cells at once. */
static inline bool has_bad_cell(const sudokuval_board *board) {
    uint8_t found = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        found |= is_bad(board->cells[cell]);
    }
    return found;
}

/* Bit 0 stands for the digit 1. An empty cell has no bit, so it needs no branch. */
static inline uint16_t digit_bit(char cell) {
    static const uint16_t bits[UCHAR_MAX + 1] = {['1'] = 1, 2, 4, 8, 16, 32, 64, 128, 256};
    return bits[(unsigned char)cell];
}
