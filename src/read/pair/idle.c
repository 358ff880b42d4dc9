/* Runs of boards that the sequence need not follow one by one, as the last undoes all that the
 * others would have done. This is only for speed. */
#include "read/pair/sequence.h"

/* Whether all have from `fewest` to `most` filled cells. A kernel: it has no branch. */
static bool are_all_filled(const uint8_t *filled, size_t count, uint8_t fewest, uint8_t most) {
    uint8_t are_others = 0;
    for (size_t i = 0; i < count; i++) {
        are_others |= filled[i] < fewest || filled[i] > most;
    }
    return !are_others;
}

/* Where puzzles are let go, only the last matters. It is a new one, and no progress on another,
 * if it shares too few digits with the board before it. */
static bool end_in_new_puzzle(const board_sequence *sequence, const char *const *boards,
                              const uint8_t *filled, size_t count) {
    const named_board newest = newest_of(sequence);
    return count > 1 && are_all_filled(filled, count, FEWEST_GIVENS, SUDOKUVAL_CELLS - 1) &&
           newest.filled >= FEWEST_GIVENS && !keeps_givens(newest.cells, boards[count - 1]) &&
           count_shared_digits(boards[count - 1], boards[count - 2]) < FEWEST_GIVENS;
}

/* Where puzzles and their solutions take turns, only the last puzzle matters. */
static size_t count_solved_in_turn(const char *const *boards, const uint8_t *filled, size_t count) {
    size_t puzzle = 0;
    while (puzzle + 2 < count && filled[puzzle + 1] == SUDOKUVAL_CELLS &&
           filled[puzzle + 2] < SUDOKUVAL_CELLS &&
           keeps_givens(boards[puzzle], boards[puzzle + 1])) {
        puzzle += 2;
    }
    return puzzle;
}

size_t sudokuval_count_idle(const board_sequence *sequence, const char *const *boards,
                            const uint8_t *filled, size_t count, name_role role) {
    if (sequence->is_off) {
        return count;
    }

    /* With no puzzle so far, complete boards answer nothing, though the first may be early. */
    const bool may_be_early = has_answer_word(role) && sequence->early.count != EARLY_SEVERAL;
    if (sequence->queue.count == 0 && !may_be_early) {
        return are_all_filled(filled, count, SUDOKUVAL_CELLS, SUDOKUVAL_CELLS) ? count : 0;
    }

    const bool may_names_tie = has_answer_word(role) || sequence->title_holds ||
                               sequence->early.count != EARLY_NONE || sequence->early.is_habit;
    if (may_names_tie) {
        return 0;
    }
    const bool is_puzzles_turn = sequence->take_turns && !does_any_wait(&sequence->queue);
    if (is_puzzles_turn && filled[0] < SUDOKUVAL_CELLS) {
        return count_solved_in_turn(boards, filled, count);
    }
    const bool lets_go = sequence->queue.has_let_go && does_any_wait(&sequence->queue);
    if (lets_go && end_in_new_puzzle(sequence, boards, filled, count)) {
        return count - 1;
    }
    return 0;
}
