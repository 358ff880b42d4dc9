/* A prompt or a link may repeat one of its record's own boards, which is not counted again. */
#pragma once

#include "read/pair/ties.h"

enum {
    REACH = 32 /* findings of a record that are compared to either side, so that time is linear */
};

static inline bool is_same_board(const finding *a, const finding *b) {
    return memcmp(&a->board, &b->board, sizeof a->board) == 0 && is_board(a) && is_board(b);
}

/* Omits such copies from `first` up to `end`. */
void sudokuval_drop_copies(finding *first, finding *end);
