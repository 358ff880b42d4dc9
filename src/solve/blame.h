/* Picks a guess from the dead ends met so far, which is what keeps the search from stalling.
 *
 * A sparse board can hide a small contradiction that no rule sees, and a search that guesses
 * elsewhere proves it anew under every guess. So each dead end is blamed on the cells that lacked
 * a digit and the digits that lacked a spot, and the search turns to those that fail the most. */
#ifndef SUDOKUVAL_BLAME_H
#define SUDOKUVAL_BLAME_H

#include "solve/grid.h"

typedef struct {
    uint32_t cells[9][9];  /* by box and spot */
    uint32_t digits[9][9]; /* by box and digit */
} blame;

KERNEL void add_blame(blame *b, const grid *dead_end, const lanes *failed) {
    for (int box = 0; box < 9; box++) {
        for (int i = 0; i < 9; i++) {
            b->cells[box][i] += lane(&dead_end->at[i], box) == 0;
            b->digits[box][i] += lane(failed, box) >> i & 1;
        }
    }
}

KERNEL unsigned spots_of(const grid *g, int box, int digit) {
    unsigned spots = 0;
    for (int spot = 0; spot < 9; spot++) {
        spots |= (lane(&g->at[spot], box) >> digit & 1) << spot;
    }
    return spots;
}

/* The blame for each way to guess wrong, and none where the choice is made. */
KERNEL uint32_t urgency(uint32_t count, unsigned choices) {
    const uint32_t wrong = (uint32_t)__builtin_popcount(choices) - 1;
    return wrong > 0 ? count / wrong : 0;
}

/* Replaces `guess` with one for the most urgent cell or digit, if any is urgent. Urgency never
 * exceeds blame, so most of them need no closer look. */
KERNEL void follow_blame(const blame *b, const grid *g, candidate *guess) {
    uint32_t most = 0;
    for (int box = 0; box < 9; box++) {
        for (int i = 0; i < 9; i++) {
            if (b->cells[box][i] > most) {
                const unsigned digits = lane(&g->at[i], box);
                if (urgency(b->cells[box][i], digits) > most) {
                    most = urgency(b->cells[box][i], digits);
                    *guess = (candidate){box, i, digits & -digits};
                }
            }
            if (b->digits[box][i] > most) {
                const unsigned spots = spots_of(g, box, i);
                if (urgency(b->digits[box][i], spots) > most) {
                    most = urgency(b->digits[box][i], spots);
                    *guess = (candidate){box, __builtin_ctz(spots), 1U << i};
                }
            }
        }
    }
}

#endif
