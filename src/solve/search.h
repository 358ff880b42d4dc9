/* The depth-first search: deduce, and when that ends, split the grid on a guess. */
#ifndef SUDOKUVAL_SEARCH_H
#define SUDOKUVAL_SEARCH_H

#include "solve/blame.h"
#include "solve/deduce.h"
#include "solve/guess.h"
#include "solve/solve.h"

#include <string.h>

/* Shares the solutions of `without` between a grid that has the guess and one that lacks it. */
KERNEL void split(grid *without, grid *with, candidate guess) {
    /* Plain assignment may copy half a vector at a time, which stalls the next load. */
    UNROLLED for (int spot = 0; spot < 9; spot++) {
        with->at[spot] = without->at[spot];
    }
    with->at[guess.spot] &= ~only_in(guess.box, each(ALL_DIGITS ^ guess.digit));
    without->at[guess.spot] &= ~only_in(guess.box, each(guess.digit));
}

/* Takes back all guesses, so that blame can choose better first ones. The union of the waiting
 * grids has every solution that they had, and still lacks what all of them have ruled out. */
KERNEL void restart(grid stack[], int *top) {
    for (; *top > 0; --*top) {
        for (int spot = 0; spot < 9; spot++) {
            stack[0].at[spot] |= stack[*top].at[spot];
        }
    }
}

/* After a restart the first solution can turn up again. */
KERNEL void record_solution(sudokuval_search *search, const grid *solved) {
    sudokuval_board *solution = &search->solutions[search->count];
    store_solution(solution, solved);
    if (search->count == 0 || memcmp(solution, &search->solutions[0], sizeof *solution) != 0) {
        search->count++;
    }
}

KERNEL void run_search(const sudokuval_board *puzzle, int limit, uint64_t patience,
                       sudokuval_search *search) {
    grid stack[SUDOKUVAL_CELLS + 1]; /* each step up fills a cell */
    int top = 0;
    bool blaming = false;
    blame blamed; /* unset until patience runs out, which it seldom does */
    /* The runs between restarts keep doubling, so one of them finishes. */
    uint64_t next_restart = 2 * patience;

    search->count = 0;
    search->guesses = 0;
    load_grid(&stack[0], puzzle);

    while (top >= 0 && search->count < limit) {
        grid *g = &stack[top];
        lanes failed;
        const outcome result = deduce(g, &failed);

        if (result == DEAD_END) {
            if (blaming) {
                add_blame(&blamed, g, &failed);
            }
            top--;
        } else if (result == SOLVED) {
            record_solution(search, g);
            top--;
        } else {
            candidate guess = quick_guess(g);
            if (blaming) {
                follow_blame(&blamed, g, &guess);
            }
            split(g, &stack[++top], guess);
            search->guesses++;
            if (search->guesses == patience) {
                blaming = true;
                blamed = (blame){0};
            } else if (search->guesses == next_restart) {
                restart(stack, &top);
                next_restart *= 2;
            }
        }
    }
}

/* run_search() as avx2.c builds it. */
void sudokuval_search_avx2(const sudokuval_board *puzzle, int limit, uint64_t patience,
                           sudokuval_search *search);

#endif
