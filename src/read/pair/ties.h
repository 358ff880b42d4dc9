/* A board is the answer to a puzzle if one of four ties holds; examples/README.md has the rules.
 *
 *   Record  they are the only two of a line, a row, an object or an inner array
 *   Name    its column, key, label or title says so
 *   Cells   it is complete, and keeps most givens
 *   Turn    it is complete, and follows its puzzle as an earlier solution did
 *
 *   name.c, title.c  give each board its role
 *   line.c           finds the records of a line of text
 *   record.c         ties the boards of one record, by Record, Name and Cells
 *   puzzles.c        says which of them are puzzles
 *   sequence.c       follows all that those leave, and reports wrong answers
 *   relation.c       ties each of them, by Name, Cells and Turn
 *   queue.c          keeps the puzzles that wait, and finds the one that a named answer fits
 *   missing.c        reports answers that are not there
 *   selection.c      takes the place of them all under --fields
 *
 * These are the measures that they share. */
#pragma once

#include "read/finding/judge.h"

/* A board, as far as the ties look at it. */
typedef struct {
    const char *cells; /* any character but a digit from 1 to 9 is empty */
    unsigned filled;
    name_role role;
} named_board;

static inline named_board as_named(const finding *it) {
    return (named_board){it->board.cells, it->filled, role_of(it)};
}

/* How many of a puzzle's givens a board keeps. */
typedef enum {
    KEEPS_FEW,
    KEEPS_MOST,
    KEEPS_NINE_TENTHS, /* weak generators write grids that share seven ninths */
    KEEPS_ALL
} kept_givens;

ALWAYS_INLINE kept_givens givens_kept(named_board puzzle, named_board it) {
    const unsigned kept = count_shared_digits(puzzle.cells, it.cells);
    if (kept == puzzle.filled) {
        return KEEPS_ALL;
    }
    if (puzzle.filled < FEWEST_GIVENS || kept * 2 <= puzzle.filled) {
        return KEEPS_FEW;
    }
    return kept * 10 >= puzzle.filled * 9 ? KEEPS_NINE_TENTHS : KEEPS_MOST;
}

/* Where nothing but its cells points to a puzzle: a few givens may all be kept by chance. */
static inline bool fits_by_cells(named_board puzzle, named_board it, kept_givens least) {
    return puzzle.filled >= FEWEST_GIVENS && givens_kept(puzzle, it) >= least;
}

/* A step keeps the board before it, and fills some, but at most half, of the puzzle's empty cells.
 */
static inline bool is_step(named_board puzzle, named_board before, named_board it) {
    return it.filled > before.filled && it.filled < SUDOKUVAL_CELLS &&
           2 * (it.filled - before.filled) <= SUDOKUVAL_CELLS - puzzle.filled &&
           givens_kept(before, it) == KEEPS_ALL;
}

static inline bool is_named_answer(named_board it) {
    return has_answer_word(it.role) && (it.role != ROLE_OUTPUT || it.filled >= NEARLY_COMPLETE);
}

static inline bool has_name_of_answer(const finding *it) {
    return is_named_answer(as_named(it));
}

static inline bool solves(named_board it, named_board puzzle) {
    return it.filled == SUDOKUVAL_CELLS && keeps_givens(puzzle.cells, it.cells);
}

/* Whether it is a puzzle of its own, whatever is called an answer beside it. */
static inline bool is_another_puzzle(named_board puzzle, named_board it) {
    return it.filled < NEARLY_COMPLETE && givens_kept(puzzle, it) == KEEPS_FEW;
}

static inline void link_pair(finding *puzzle, finding *answer) {
    puzzle->pair.has_solution = true;
    answer->pair.is_tied = true;
    answer->pair.to_puzzle = (int32_t)(puzzle - answer);
}
