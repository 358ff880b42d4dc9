#ifndef SUDOKUVAL_FAST_REPLAY_H
#define SUDOKUVAL_FAST_REPLAY_H

#include "fast/stencil.h"

/* Takes up to `capacity` records that fit the stencil and pass, from what has arrived, and
 * returns how many. Stores them unless `records` is NULL. */
size_t sudokuval_replay(const stencil *form, source *in, sudokuval_options options,
                        sudokuval_record *records, size_t capacity);

#endif
