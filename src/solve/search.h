/* The depth-first search: deduce, and when that ends, split the grid on a guess. */
#ifndef SUDOKUVAL_SEARCH_H
#define SUDOKUVAL_SEARCH_H

#include <assert.h>

#include "solve/blame.h"
#include "solve/deduce.h"
#include "solve/guess.h"
#include "solve/solve.h"

/* Shares the solutions of `without` between a grid that has the guess and one that lacks it. */
KERNEL void split(grid *without, grid *with, candidate guess) {
    /* Plain assignment may copy half a vector at a time, which stalls the next load. */
    UNROLLED for (int spot = 0; spot < 9; spot++) {
        with->at[spot] = without->at[spot];
    }
    with->at[guess.spot] &= ~only_in(guess.box, each(ALL_DIGITS ^ guess.digit));
    without->at[guess.spot] &= ~only_in(guess.box, each(guess.digit));
}

/* Takes back the guesses above `floor`, so that blame can choose better first ones. The union of
 * those grids has every solution that they had, and still lacks what all of them have ruled out. */
KERNEL void restart(grid stack[], int floor, int *top) {
    for (; *top > floor; --*top) {
        for (int spot = 0; spot < 9; spot++) {
            stack[floor].at[spot] |= stack[*top].at[spot];
        }
    }
}

KERNEL void run_search(const sudokuval_board *puzzle, uint64_t limit, uint64_t patience,
                       sudokuval_search *search) {
    grid stack[SUDOKUVAL_CELLS + 1]; /* each step up fills a cell */
    int top = 0;
    /* The grid at this height held no solution that had been counted, so neither do those above it,
     * and a restart that stays above it counts none twice. */
    int floor = 0;
    uint64_t fruitless = 0; /* guesses since the last solution */
    blame blamed;           /* unset until patience runs out, which it seldom does */
    /* The runs between restarts keep doubling, so one of them finishes. */
    uint64_t next_restart = 2 * patience;

    assert(patience > 0);
    search->count = 0;
    search->guesses = 0;
    load_grid(&stack[0], puzzle);

    while (top >= 0 && search->count < limit) {
        grid *g = &stack[top];
        lanes failed;
        const outcome result = deduce(g, &failed);
        const bool blaming = fruitless >= patience;

        if (result == DEAD_END) {
            if (blaming) {
                add_blame(&blamed, g, &failed);
            }
            top--;
            floor = top < floor ? top : floor;
        } else if (result == SOLVED) {
            if (search->count < 2) {
                store_solution(&search->solutions[search->count], g);
            }
            search->count++;
            floor = --top;
            fruitless = 0;
            next_restart = 2 * patience;
        } else {
            candidate guess = quick_guess(g);
            if (blaming) {
                follow_blame(&blamed, g, &guess);
            }
            split(g, &stack[++top], guess);
            search->guesses++;
            if (++fruitless == patience) {
                blamed = (blame){0};
            } else if (fruitless == next_restart) {
                restart(stack, floor, &top);
                next_restart *= 2;
            }
        }
    }
}

/* run_search() as avx2.c builds it. */
void sudokuval_search_avx2(const sudokuval_board *puzzle, uint64_t limit, uint64_t patience,
                           sudokuval_search *search);

#endif
