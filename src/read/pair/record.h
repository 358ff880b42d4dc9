/* Decides which findings of a record count, and which is the solution of which. Each function works
 * on the findings from `from` on. */
#pragma once

#include "read/finding.h"

enum {
    NEARLY_COMPLETE = 72 /* filled cells; an output with fewer may be a solver's single step */
};

typedef enum {
    RECORD_NONE,  /* boards that merely stand together */
    RECORD_ROW,   /* or a line: two boards are a pair by their order */
    RECORD_OBJECT /* or an inner array */
} record_kind;

/* What only looks like a board is dropped, unless it stands where a board belongs. */
void sudokuval_drop_unlikely(findings *found, size_t from);

void sudokuval_pair_record(findings *found, size_t from, record_kind kind);

static inline void link_pair(finding *puzzle, finding *solution) {
    puzzle->has_solution = true;
    solution->to_puzzle = (int32_t)(puzzle - solution);
}

/* Whether a board's name says that it is a solution. */
static inline bool claims_to_solve(name_role role, unsigned filled) {
    return role == ROLE_SOLUTION || (role == ROLE_OUTPUT && filled >= NEARLY_COMPLETE);
}

/* Whether a complete board that keeps so many of a puzzle's givens is meant to solve it. Weak
 * generators write grids that differ by a swap of two digits, and those share seven ninths. */
static inline bool keeps_most_givens(unsigned kept, unsigned givens) {
    return givens >= FEWEST_GIVENS && kept * 10 >= givens * 9;
}
