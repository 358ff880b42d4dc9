/* The PUZZLES of --solves, as a queue that is read no further than it is looked at. */
#pragma once

#include "cli/report.h"

enum {
    LOOK_AHEAD = 64 /* puzzles after the current one, among which a solver's next board is sought */
};

typedef struct {
    sudokuval_record record;                 /* a board, a pair or damage */
    uint64_t number;                         /* from 1 */
    origin source;                           /* of its board */
    sudokuval_place places[SUDOKUVAL_CELLS]; /* for `source`, once the reader has moved on */
} puzzle;

/* On failure, reports why and returns false. */
bool open_puzzles(report *to);

/* The current puzzle, or that which is `ahead` of it by up to LOOK_AHEAD; NULL if there is none. */
const puzzle *peek_puzzle(report *to, size_t ahead);

/* Makes the next puzzle current. */
void pass_puzzle(void);

/* Once all have been passed: the first if it was the only one, or else NULL. */
const puzzle *only_puzzle(void);

/* How many have been read so far. */
uint64_t count_puzzles(void);

/* Reads the rest, so that all are counted. */
void close_puzzles(report *to);
