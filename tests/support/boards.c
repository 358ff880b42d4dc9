#include "support/boards.h"

#include <string.h>

int random_below(rng *random, int bound) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random->state >> 32) * (uint64_t)bound >> 32);
}

sudokuval_board board_of(const char *cells) {
    sudokuval_board board;
    memcpy(board.cells, cells, sizeof board.cells);
    return board;
}

sudokuval_board empty_board(void) {
    sudokuval_board board;
    memset(board.cells, '.', sizeof board.cells);
    return board;
}

sudokuval_board as_integers(const sudokuval_board *board) {
    sudokuval_board result;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        result.cells[cell] = (char)(board->cells[cell] == '.' ? 0 : board->cells[cell] - '0');
    }
    return result;
}

static void permute(rng *random, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

/* Rows stay in their bands, and columns in their stacks. */
static void permute_lines(rng *random, int order[9]) {
    int bands[3];
    permute(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        int lines[3];
        permute(random, lines, 3);
        for (int i = 0; i < 3; i++) {
            order[3 * band + i] = 3 * bands[band] + lines[i];
        }
    }
}

sudokuval_board shuffled(rng *random, const sudokuval_board *board) {
    int rows[9];
    int columns[9];
    int digits[9];
    permute_lines(random, rows);
    permute_lines(random, columns);
    permute(random, digits, 9);
    const bool transpose = random_below(random, 2);

    sudokuval_board result;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const int row = rows[cell / 9];
        const int column = columns[cell % 9];
        const char old = board->cells[transpose ? 9 * column + row : 9 * row + column];
        result.cells[cell] = (char)(old == '.' ? '.' : '1' + digits[old - '1']);
    }
    return result;
}

sudokuval_board random_solution(rng *random) {
    const sudokuval_board solved = board_of("247391658619528374538764219"
                                            "493257861761983425825146793"
                                            "374619582982475136156832947");
    return shuffled(random, &solved);
}

sudokuval_board random_puzzle(rng *random, const sudokuval_board *solution, int givens) {
    int order[SUDOKUVAL_CELLS];
    permute(random, order, SUDOKUVAL_CELLS);
    sudokuval_board puzzle = empty_board();
    for (int i = 0; i < givens; i++) {
        puzzle.cells[order[i]] = solution->cells[order[i]];
    }
    return puzzle;
}
