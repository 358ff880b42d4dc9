/* In running text each board is reported as it comes. One that claims to solve the puzzle before it
 * is checked against that here, and the two become a pair only if it fails. */
#pragma once

#include "read/pair/record.h"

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

/* Follows the findings from `from` on, which are ready. May append puzzles for them to pair with.
 */
void sudokuval_follow_findings(board_sequence *sequence, findings *found, size_t from);

void sudokuval_end_sequence(board_sequence *sequence, findings *found);

/* Follows boards that have no conflict, as long as they are reported as they are, and returns how
 * many. If one is now the last puzzle, its index is stored, for the caller to set `place`. */
size_t sudokuval_follow_boards(board_sequence *sequence, const char *const *boards,
                               const uint8_t *filled, size_t count, name_role role,
                               size_t *last_puzzle);
