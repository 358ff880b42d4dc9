/* Picks a guess from the dead ends met so far, which is what keeps the search from stalling.
 *
 * A sparse board can hide a small contradiction that no rule sees, and a search that guesses
 * elsewhere proves it anew under every guess. So each dead end adds weight to the cells that lacked
 * a digit and the digits that lacked a cell, and the search turns to the heaviest. Constraint
 * solvers call this dom/wdeg. */
#pragma once

#include "solve/grid.h"

typedef struct {
    uint32_t cells[9][9];  /* by box and position */
    uint32_t digits[9][9]; /* by box and digit */
} weights;

/* Adds truth values, since a branch on each cell could not be predicted. */
KERNEL void add_weights(weights *w, const grid *dead_end, const lanes *failed) {
    for (int box = 0; box < 9; box++) {
        for (int i = 0; i < 9; i++) {
            w->cells[box][i] += lane(&dead_end->at[i], box) == 0;
            w->digits[box][i] += lane(failed, box) >> i & 1;
        }
    }
}

KERNEL unsigned positions_of(const grid *g, int box, int digit) {
    unsigned positions = 0;
    for (int position = 0; position < 9; position++) {
        positions |= (lane(&g->at[position], box) >> digit & 1) << position;
    }
    return positions;
}

/* The weight for each way to guess wrong, and none where the choice is made. */
KERNEL uint32_t priority(uint32_t weight, unsigned choices) {
    const uint32_t wrong = (uint32_t)__builtin_popcount(choices) - 1;
    return wrong > 0 ? weight / wrong : 0;
}

/* Replaces `guess` with one for the cell or digit of highest priority, if any has one. Priority
 * never exceeds weight, so most of them need no closer look. */
KERNEL void weighted_guess(const weights *w, const grid *g, candidate *guess) {
    uint32_t most = 0;
    for (int box = 0; box < 9; box++) {
        for (int i = 0; i < 9; i++) {
            if (w->cells[box][i] > most) {
                const unsigned digits = lane(&g->at[i], box);
                if (priority(w->cells[box][i], digits) > most) {
                    most = priority(w->cells[box][i], digits);
                    *guess = (candidate){box, i, digits & -digits};
                }
            }
            if (w->digits[box][i] > most) {
                const unsigned positions = positions_of(g, box, i);
                if (priority(w->digits[box][i], positions) > most) {
                    most = priority(w->digits[box][i], positions);
                    *guess = (candidate){box, __builtin_ctz(positions), 1U << i};
                }
            }
        }
    }
}
