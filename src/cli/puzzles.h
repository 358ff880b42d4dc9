/* The PUZZLES of --solves, read side by side with the inputs. If it has just one, that is the
 * puzzle of every solution. */
#pragma once

#include "cli/report.h"

typedef struct {
    input in;
    uint64_t count;             /* read so far, damaged ones included */
    uint64_t solutions;         /* likewise */
    uint64_t lines_passed_over; /* among the solutions */
    sudokuval_record current;
    /* Of the first puzzle: the reader has moved on once it is known to be the only one. */
    sudokuval_place first_places[SUDOKUVAL_CELLS];
} puzzle_file;

/* Boards do, damaged ones too. Errors and warnings take no place in the order. */
static inline bool takes_a_place(const sudokuval_record *record) {
    return record->kind != SUDOKUVAL_ERROR && record->kind != SUDOKUVAL_WARNING;
}

/* Moves to the puzzle that `solution`, which may be damaged, is matched with. Returns false, having
 * reported why, if that is damaged or there is none. */
bool match_puzzle(puzzle_file *puzzles, report *to, const char *name,
                  const sudokuval_record *solution);

/* Makes the current puzzle the board of a verdict, and what the record claimed its solution. */
void pair_with_puzzle(const puzzle_file *puzzles, verdict *claimed);

/* After the last input, called `name`: reports any puzzles that are left over. */
void check_no_puzzle_left(puzzle_file *puzzles, report *to, const char *name);
