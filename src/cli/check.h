/* The records of one input, each checked and reported. */
#pragma once

#include "cli/keep.h"
#include "cli/puzzles.h"

typedef struct {
    report *to;
    puzzle_file *puzzles; /* NULL without --solves */
    keeper *keeping;      /* NULL without --keep */
} checker;

/* `path` may be "-". Returns the name that reports give it. */
const char *check_file(const checker *checking, const char *path);
