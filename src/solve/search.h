/* The depth-first search: deduce, and when that ends, split the grid on a guess. */
#pragma once

#include <assert.h>

#include "solve/deduce.h"
#include "solve/guess.h"
#include "solve/patience.h"
#include "solve/solve.h"

/* Shares the solutions of `without` between a grid that has the guess and one that lacks it. */
KERNEL void split(grid *without, grid *with, candidate guess) {
    /* Plain assignment may copy half a vector at a time, which stalls the next load. */
    UNROLLED for (int position = 0; position < 9; position++) {
        with->at[position] = without->at[position];
    }
    with->at[guess.position] &= ~only_in(guess.box, each(ALL_DIGITS ^ guess.digit));
    without->at[guess.position] &= ~only_in(guess.box, each(guess.digit));
}

/* Takes back the guesses above `floor`, so that weights can choose better first ones. The union of
 * those grids has every solution that they had, and still lacks what all of them have ruled out. */
KERNEL void restart(grid stack[], int floor, int *top) {
    for (; *top > floor; --*top) {
        for (int position = 0; position < 9; position++) {
            stack[floor].at[position] |= stack[*top].at[position];
        }
    }
}

KERNEL void run_search(const sudokuval_board *puzzle, uint64_t limit, uint64_t quick_guesses,
                       sudokuval_search *search) {
    grid stack[SUDOKUVAL_CELLS + 1]; /* each step up fills a cell */
    int top = 0;
    /* The grid at this height held no solution that had been counted, so neither do those above it,
     * and a restart that stays above it counts none twice. */
    int floor = 0;
    weights learnt;
    patience policy = {quick_guesses, .learnt = &learnt};

    assert(quick_guesses > 0);
    renew_patience(&policy);
    search->count = 0;
    search->guesses = 0;
    load_grid(&stack[0], puzzle);

    while (top >= 0 && search->count < limit) {
        grid *g = &stack[top];
        lanes failed;
        const outcome result = deduce(g, &failed);

        if (result == DEAD_END) {
            if (is_weighing(&policy)) {
                add_weights(&learnt, g, &failed);
            }
            top--;
            if (top < floor) {
                floor = top;
            }
        } else if (result == SOLVED) {
            if (search->count < 2) {
                store_solution(&search->solutions[search->count], g);
            }
            search->count++;
            floor = --top;
            renew_patience(&policy);
        } else {
            candidate guess = quick_guess(g);
            if (is_weighing(&policy)) {
                weighted_guess(&learnt, g, &guess);
            }
            split(g, &stack[++top], guess);
            search->guesses++;
            if (count_guess(&policy)) {
                restart(stack, floor, &top);
            }
        }
    }
}

/* run_search() as avx2.c builds it. */
void sudokuval_search_avx2(const sudokuval_board *puzzle, uint64_t limit, uint64_t quick_guesses,
                           sudokuval_search *search);
