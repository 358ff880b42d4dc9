#include "support/backtrack.h"

typedef struct {
    bool in_row[9][9];
    bool in_column[9][9];
    bool in_box[9][9];
} digits_used;

static int box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

static bool fits(const digits_used *used, int cell, int digit) {
    return !used->in_row[cell / 9][digit] && !used->in_column[cell % 9][digit] &&
           !used->in_box[box_of(cell)][digit];
}

static void mark(digits_used *used, int cell, int digit, bool is_used) {
    used->in_row[cell / 9][digit] = is_used;
    used->in_column[cell % 9][digit] = is_used;
    used->in_box[box_of(cell)][digit] = is_used;
}

static bool is_given(char c) {
    return c >= '1' && c <= '9';
}

static int count_from(const sudokuval_board *puzzle, digits_used *used, int cell, int limit) {
    if (cell == SUDOKUVAL_CELLS) {
        return 1;
    }
    if (is_given(puzzle->cells[cell])) {
        return count_from(puzzle, used, cell + 1, limit);
    }
    int count = 0;
    for (int digit = 0; digit < 9 && count < limit; digit++) {
        if (fits(used, cell, digit)) {
            mark(used, cell, digit, true);
            count += count_from(puzzle, used, cell + 1, limit - count);
            mark(used, cell, digit, false);
        }
    }
    return count;
}

int backtrack_count(const sudokuval_board *puzzle, int limit) {
    digits_used used = {0};
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        if (is_given(puzzle->cells[cell])) {
            const int digit = puzzle->cells[cell] - '1';
            if (!fits(&used, cell, digit)) {
                return 0;
            }
            mark(&used, cell, digit, true);
        }
    }
    return count_from(puzzle, &used, 0, limit);
}
