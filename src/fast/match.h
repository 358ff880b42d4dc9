/* Finds the records that fit a stencil, by all their bytes but the cells. */
#ifndef SUDOKUVAL_FAST_MATCH_H
#define SUDOKUVAL_FAST_MATCH_H

#include "fast/screen.h"
#include "fast/stencil.h"

typedef struct {
    size_t count;
    const char *end;                                 /* of the last record */
    const char *starts[MOST_SEGMENTS][SCREEN_BATCH]; /* of each segment, in each record */
} matches;

/* Finds those at the start of `bytes`: at `most` SCREEN_BATCH. */
void sudokuval_match(const stencil *form, span bytes, size_t most, matches *found);

#endif
