/* The oracle for the solution counter: plain backtracking, too simple to be wrong. */
#ifndef TESTS_BACKTRACK_H
#define TESTS_BACKTRACK_H

#include "sudokuval.h"

/* The number of solutions, up to `limit`. It can take hours on a sparse board. */
int backtrack_count(const sudokuval_board *puzzle, int limit);

#endif
