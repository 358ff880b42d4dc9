/* Decides which findings count, and which is the solution of which. A function with a `from` works
 * on the findings from that index on. */
#pragma once

#include "read/finding/finding.h"

/* Whether a board's name says that it is a solution. */
static inline bool claims_to_solve(name_role role, unsigned filled) {
    return role == ROLE_SOLUTION || (role == ROLE_OUTPUT && filled >= NEARLY_COMPLETE);
}

/* Whether a complete board that keeps so many of a puzzle's givens is meant to solve it. Weak
 * generators write grids that differ by a swap of two digits, and those share seven ninths. */
static inline bool keeps_most_givens(unsigned kept, unsigned givens) {
    return givens >= FEWEST_GIVENS && kept * 10 >= givens * 9;
}

static inline void link_pair(finding *puzzle, finding *solution) {
    puzzle->has_solution = true;
    solution->to_puzzle = (int32_t)(puzzle - solution);
}

/* ---- record.c: a line, a row, or a JSON object or inner array ---- */

/* What only looks like a board is dropped, unless it stands where a board belongs. */
void sudokuval_drop_unlikely(findings *found, size_t from);

/* In a row, two boards that are all of their fields are a pair by their order. */
void sudokuval_pair_record(findings *found, size_t from, size_t to, bool is_row);

/* ---- selection.c: one verdict for a record, on the last board of each selected field ---- */

typedef struct {
    size_t count;                                       /* 0 if all fields are read */
    char names[2][SUDOKUVAL_LONGEST_NAME + BLOCK_SIZE]; /* the puzzle's, and the answer's */
    char folded[2][SUDOKUVAL_LONGEST_NAME + 1];         /* likewise, as they are compared */
} field_selection;

/* Gives one for each element instead, if the fields are lists. `place` is the record's. */
void sudokuval_pair_selected(findings *found, size_t from, const field_selection *names,
                             sudokuval_place place);

/* ---- sequence.c: in running text each board is reported as it comes. One that claims to solve the
 * puzzle before it is checked against that, and the two become a pair only if it fails. ---- */

typedef struct {
    sudokuval_board puzzle; /* the last one; any character but a digit from 1 to 9 is empty */
    sudokuval_place place;  /* of that puzzle */
    unsigned givens;        /* 0 if there is none */
    bool is_named;          /* as a puzzle */
    bool is_answered;
    bool are_others_waiting; /* for their solutions, so that a name does not say whose it is */

    /* Some programs write each solution above its puzzle. */
    bool do_solutions_lead;
    unsigned early_count; /* of named solutions since the last puzzle */
    finding early;        /* the last of them */
    sudokuval_place early_places[SUDOKUVAL_CELLS];
} board_sequence;

static inline bool is_in_running_text(const finding *it) {
    return it->kind == FOUND_BOARD && is_unpaired(it) && !is_in_field(it);
}

/* Follows the findings that are ready. May append puzzles for them to pair with. */
void sudokuval_follow_findings(board_sequence *sequence, findings *found, bool is_at_end);

/* Follows boards that have no conflict, as long as they are reported as they are, and returns how
 * many. If one is now the last puzzle, its index is stored, for the caller to set `place`. */
size_t sudokuval_follow_boards(board_sequence *sequence, const char *const *boards,
                               const uint8_t *filled, size_t count, name_role role,
                               size_t *last_puzzle);
