/* When the search gives up quick guesses for weighted ones, and when it restarts. */
#pragma once

#include "solve/weights.h"

typedef struct {
    uint64_t quick_guesses;
    uint64_t fruitless;    /* guesses since the last solution */
    uint64_t next_restart; /* it keeps doubling, so that one of the runs in between finishes */
    weights *learnt;       /* unset until the quick guesses run out, which they seldom do */
} patience;

KERNEL void renew_patience(patience *p) {
    p->fruitless = 0;
    p->next_restart = 2 * p->quick_guesses;
}

KERNEL bool is_weighing(const patience *p) {
    return p->fruitless >= p->quick_guesses;
}

/* Returns whether it is time to restart. */
KERNEL bool count_guess(patience *p) {
    p->fruitless++;
    if (p->fruitless == p->quick_guesses) {
        *p->learnt = (weights){0};
    } else if (p->fruitless == p->next_restart) {
        p->next_restart *= 2;
        return true;
    }
    return false;
}
