/* The brute-force method: three separate passes, comparing every two cells of each unit. It shares
 * no code and no idea with the bitmask check, which is measured against it. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "sudokuval.h"

enum {
    MOST_CONFLICTS = 3 * SUDOKUVAL_CELLS
};

bool oracle_is_valid(const sudokuval_board *board);

/* Stores every conflict, in the order that the manual gives, and returns how many. */
size_t oracle_conflicts(const sudokuval_board *board, sudokuval_problem *conflicts);

#endif
