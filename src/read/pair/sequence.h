/* Follows the boards that their records leave unpaired, as in running text. Each is reported as it
 * comes: a right answer as a board of its own, and a wrong one as a pair with its puzzle. */
#pragma once

#include "read/pair/relation.h"

/* Follows the findings that are ready. It appends the puzzles of wrong answers, which are ready. */
void sudokuval_follow_findings(board_sequence *sequence, bool is_at_end);

/* ---- For the short cut, whose boards have no conflict.  ---- */

/* Whether pairs would leave it as it is. */
static inline bool is_at_rest(const board_sequence *sequence) {
    return sequence->queue.count == 0 && sequence->early.count == EARLY_NONE;
}

/* In idle.c. How many of the first boards need not be followed, provided that the next is. None is
 * empty. */
size_t sudokuval_count_idle(const board_sequence *sequence, const char *const *boards,
                            const uint8_t *filled, size_t count, name_role role);

/* Returns false, and does nothing, unless the board is reported just as it is. */
bool sudokuval_follow_if_plain(board_sequence *sequence, named_board it, sudokuval_place place);
