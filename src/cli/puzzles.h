/* The PUZZLES of --solves, read side by side with the inputs. If it has just one, that is the
 * puzzle of every solution. */
#pragma once

#include "cli/input.h"

/* Boards do, damaged ones too. Errors and warnings take no place in the order. */
static inline bool takes_a_place(const sudokuval_record *record) {
    return record->kind != SUDOKUVAL_ERROR && record->kind != SUDOKUVAL_WARNING;
}

/* On failure, reports why and returns false. */
bool open_puzzles(report *to);

/* Makes the next puzzle the board of `claimed`, and what `record` holds its solution. Returns
 * false, having reported why, if that puzzle is damaged or there is none. */
bool match_puzzle(report *to, const sudokuval_record *record, verdict *claimed);

/* After the last input, called `name`: reports any puzzles that are left over. */
void close_puzzles(report *to, const char *name);
