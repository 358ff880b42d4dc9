/* The records of one input, each checked and reported. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "cli/keep.h"
#include "cli/puzzles.h"

typedef struct {
    report *to;
    puzzle_file *puzzles; /* NULL without --solves */
    keeper *keeping;      /* NULL without --keep */
} checker;

void check_records(const checker *checking, input *in);

#endif
