#pragma once

#include "sudokuval.h"

/* Stores the board's first `capacity` conflicts, in reading order, and returns how many. */
size_t sudokuval_find_conflicts(const sudokuval_board *board, sudokuval_problem *problems,
                                size_t capacity);
