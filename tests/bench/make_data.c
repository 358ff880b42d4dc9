/* Usage: make_data COUNT PATTERN [EMPTY_MARK [BAD_EVERY]]
 *
 * Writes COUNT seeded records. In PATTERN, @ is the next cell of a puzzle with 36 givens, P all of
 * it, S its solution, N the record's number, and U a minimal puzzle with one solution. */
#include <stdio.h>
#include <stdlib.h>

#include "support/boards.h"

enum {
    DISTINCT = 10000 /* too many for a branch predictor to learn */
};

typedef struct {
    sudokuval_board puzzle;
    sudokuval_board solution;
} pair;

/* Empties each cell whose digit the others imply. */
static sudokuval_board minimal_puzzle(rng *random, sudokuval_board puzzle) {
    for (int tries = 0; tries < SUDOKUVAL_CELLS; tries++) {
        char *cell = &puzzle.cells[tries * 37 % SUDOKUVAL_CELLS];
        const char digit = *cell;
        sudokuval_problem problem;
        *cell = '.';
        if (sudokuval_check(&puzzle, NULL, SUDOKUVAL_UNIQUE, &problem, 1) > 0) {
            *cell = digit;
        }
    }
    return shuffled(random, &puzzle);
}

static void put_cells(const char *cells, int count, char empty) {
    for (int i = 0; i < count; i++) {
        putchar_unlocked(cells[i] == '.' ? empty : cells[i]);
    }
}

static void put_record(rng *random, const char *pattern, const pair *boards, long number,
                       char empty) {
    const char *next_cell = boards->puzzle.cells;
    for (const char *at = pattern; *at; at++) {
        if (*at == '@') {
            put_cells(next_cell++, 1, empty);
        } else if (*at == 'P' || *at == 'S') {
            put_cells((*at == 'P' ? &boards->puzzle : &boards->solution)->cells, SUDOKUVAL_CELLS,
                      empty);
        } else if (*at == 'U') {
            const sudokuval_board minimal = minimal_puzzle(random, boards->solution);
            put_cells(minimal.cells, SUDOKUVAL_CELLS, empty);
        } else if (*at == 'N') {
            printf("%ld", number);
        } else {
            putchar_unlocked(*at);
        }
    }
}

int main(int argc, char **argv) {
    static pair pairs[DISTINCT];
    if (argc < 3) {
        return 2;
    }
    const long count = strtol(argv[1], NULL, 10);
    const char *empty = argc > 3 ? argv[3] : ".";
    const long bad_every = argc > 4 ? strtol(argv[4], NULL, 10) : count + 1;
    rng random = {1};
    for (int i = 0; i < DISTINCT; i++) {
        pairs[i].solution = random_solution(&random);
        pairs[i].puzzle = random_puzzle(&random, &pairs[i].solution, 36);
    }

    for (long number = 1; number <= count; number++) {
        pair boards = pairs[number % DISTINCT];
        if (number % bad_every == 0) {
            boards.puzzle.cells[0] = boards.puzzle.cells[1] = '5';
        }
        put_record(&random, argv[2], &boards, number, *empty);
    }
    return fclose(stdout) == 0 ? 0 : 2;
}
