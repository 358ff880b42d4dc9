#include "support/oracle.h"

#include <stdlib.h>

static int row_cell(int row, int i) {
    return 9 * row + i;
}

static int column_cell(int column, int i) {
    return 9 * i + column;
}

static int box_cell(int box, int i) {
    return 9 * (3 * (box / 3) + i / 3) + 3 * (box % 3) + i % 3;
}

static size_t pass(const sudokuval_board *board, int (*cell_of)(int, int), sudokuval_code code,
                   sudokuval_problem *conflicts) {
    size_t count = 0;
    for (int unit = 0; unit < 9; unit++) {
        for (int later = 1; later < 9; later++) {
            const char digit = board->cells[cell_of(unit, later)];
            for (int earlier = 0; earlier < later && digit >= '1' && digit <= '9'; earlier++) {
                if (board->cells[cell_of(unit, earlier)] == digit) {
                    conflicts[count++] =
                        (sudokuval_problem){.code = code,
                                            .digit = digit - '0',
                                            .cell = cell_of(unit, later),
                                            .earlier_cell = cell_of(unit, earlier)};
                    break;
                }
            }
        }
    }
    return count;
}

static int by_cell_then_unit(const void *left, const void *right) {
    const sudokuval_problem *a = left;
    const sudokuval_problem *b = right;
    return a->cell != b->cell ? a->cell - b->cell : (int)a->code - (int)b->code;
}

size_t oracle_conflicts(const sudokuval_board *board, sudokuval_problem *conflicts) {
    size_t count = pass(board, row_cell, SUDOKUVAL_ROW_CONFLICT, conflicts);
    count += pass(board, column_cell, SUDOKUVAL_COLUMN_CONFLICT, conflicts + count);
    count += pass(board, box_cell, SUDOKUVAL_BOX_CONFLICT, conflicts + count);
    qsort(conflicts, count, sizeof *conflicts, by_cell_then_unit);
    return count;
}

bool oracle_is_valid(const sudokuval_board *board) {
    sudokuval_problem conflicts[MOST_CONFLICTS];
    return oracle_conflicts(board, conflicts) == 0;
}
