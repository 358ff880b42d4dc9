/* The heart of sudokuval: one pass over the grid, with a bitmask for each row, column and box of
 * the digits seen in it so far. A digit whose bit is already set is a conflict. */
#include "core/conflicts.h"

#include "base/cells.h"
#include "base/cpu.h"

/* The masks say that a digit was seen, not where. Looking back costs valid boards nothing. */
__attribute__((cold, noinline)) static size_t
conflicts_at(const sudokuval_board *board, int cell, sudokuval_problem *problems, size_t capacity) {
    const char digit = board->cells[cell];
    size_t found = 0;
    for (unsigned kind = 0; kind < 3; kind++) {
        int earlier = 0;
        while (board->cells[earlier] != digit || unit_of(earlier, kind) != unit_of(cell, kind)) {
            earlier++;
        }
        if (earlier < cell && found < capacity) {
            problems[found++] = (sudokuval_problem){
                SUDOKUVAL_ROW_CONFLICT + kind, .digit = digit - '0', cell, .earlier_cell = earlier};
        }
    }
    return found;
}

size_t sudokuval_find_conflicts(const sudokuval_board *board, sudokuval_problem *problems,
                                size_t capacity) {
    uint32_t rows[9] = {0};
    uint32_t columns[9] = {0};
    uint32_t boxes[9] = {0};
    size_t found = 0;

    for (int row = 0; row < 9 && found < capacity; row++) {
        UNROLLED for (int column = 0; column < 9; column++) {
            const int cell = 9 * row + column;
            const int box = row / 3 * 3 + column / 3;
            const uint32_t bit = digit_bit(board->cells[cell]);

            if ((rows[row] | columns[column] | boxes[box]) & bit) {
                found += conflicts_at(board, cell, problems + found, capacity - found);
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box] |= bit;
        }
    }
    return found;
}
