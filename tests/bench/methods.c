/* Prints the nanoseconds a board of the single-pass check and of the three-pass brute force. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/boards.h"
#include "support/oracle.h"

enum {
    BOARDS = 10000,
    ROUNDS = 30
};

static sudokuval_board boards[BOARDS];

static bool single_pass_is_valid(const sudokuval_board *board) {
    sudokuval_problem problem;
    return sudokuval_check(board, NULL, 0, &problem, 1) == 0;
}

static double nanoseconds_a_board(bool (*is_valid)(const sudokuval_board *)) {
    const clock_t start = clock();
    for (int i = 0; i < ROUNDS * BOARDS; i++) {
        if (!is_valid(&boards[i % BOARDS])) {
            fputs("methods: a wrong verdict\n", stderr);
            exit(1);
        }
    }
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / (ROUNDS * BOARDS);
}

int main(void) {
    rng random = {1};
    for (int i = 0; i < BOARDS; i++) {
        const sudokuval_board solution = random_solution(&random);
        boards[i] = random_puzzle(&random, &solution, 36);
    }
    printf("%.0f ", nanoseconds_a_board(single_pass_is_valid));
    printf("%.0f\n", nanoseconds_a_board(oracle_is_valid));
    return 0;
}
