/* The depth-first search: deduce, and when that ends, split the grid on a guess. */
#ifndef SUDOKUVAL_SEARCH_H
#define SUDOKUVAL_SEARCH_H

#include "solve/blame.h"
#include "solve/deduce.h"
#include "solve/guess.h"
#include "solve/solve.h"

#include <string.h>

enum {
    QUICK_GUESSES = 256 /* enough for nearly every puzzle; from then on, blame is kept */
};

/* Deduces on a local copy, which the compiler can keep in registers. */
KERNEL outcome examine(grid *g, lanes *failed) {
    grid local;
    lanes local_failed;
    copy_grid(&local, g);
    const outcome result = deduce(&local, &local_failed);
    copy_grid(g, &local);
    *failed = local_failed;
    return result;
}

/* Shares the solutions of `without` between a grid that has the guess and one that lacks it. */
KERNEL void split(grid *without, grid *with, candidate guess) {
    const lanes digit = only_in(guess.box, each(guess.digit));
    copy_grid(with, without);
    with->at[guess.spot] &= digit | ~only_in(guess.box, each(ALL_DIGITS));
    without->at[guess.spot] &= ~digit;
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

KERNEL void count_solutions(const sudokuval_board *puzzle, int limit, sudokuval_search *search) {
    grid stack[SUDOKUVAL_CELLS + 1]; /* each step up fills a cell */
    int top = 0;
    blame blamed;
    /* It doubles, so some run is long enough to finish. */
    uint64_t next_restart = (uint64_t)2 * QUICK_GUESSES;

    search->count = 0;
    search->guesses = 0;
    load_grid(&stack[0], puzzle);

    while (top >= 0 && search->count < limit) {
        const bool blaming = search->guesses >= QUICK_GUESSES;
        grid *g = &stack[top];
        lanes failed;

        switch (examine(g, &failed)) {
        case DEAD_END:
            if (blaming) {
                add_blame(&blamed, g, &failed);
            }
            top--;
            break;
        case SOLVED:
            record_solution(search, g);
            top--;
            break;
        case UNDECIDED: {
            candidate guess = quick_guess(g);
            if (blaming) {
                follow_blame(&blamed, g, &guess);
            }
            split(g, &stack[++top], guess);
            search->guesses++;
            if (search->guesses == QUICK_GUESSES) {
                blamed = (blame){0};
            } else if (search->guesses == next_restart) {
                restart(stack, &top);
                next_restart *= 2;
            }
        }
        }
    }
}

#endif
