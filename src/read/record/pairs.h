/* Which two boards of a line, a row or an object are a pair. This keeps no state. */
#ifndef SUDOKUVAL_RECORD_PAIRS_H
#define SUDOKUVAL_RECORD_PAIRS_H

#include "read/record/groups.h"

/* A board that a group holds back until it closes. */
typedef struct {
    bool in_use;
    bool stands_alone; /* it is one of several in its string, or in brackets on a line */
    bool called_solution;
    bool named;
    size_t column;
    name key;
    found_board board;
} candidate;

typedef struct {
    candidate *puzzle; /* NULL if there is no pair */
    candidate *solution;
    bool by_cells; /* the values of cells had a say */
} pair_choice;

/* At most two of the boards are whole. */
pair_choice sudokuval_choose_pair(group_kind kind, candidate *const *boards, size_t count);

#endif
