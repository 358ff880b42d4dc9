#include "read/pair/relation.h"

/* ---- Name ---- */

static bool is_next_step(const board_sequence *sequence, named_board it) {
    const named_board before = {sequence->newest.progress.cells, sequence->newest.filled,
                                ROLE_NONE};
    return sequence->queue.count > 0 && is_step(newest_of(sequence), before, it);
}

/* As where a benchmark prints `Solved in 3 ms`, and goes on with the same puzzle. */
static bool starts_again(const board_sequence *sequence, named_board it) {
    return sequence->queue.is_answered && it.filled == newest_of(sequence).filled &&
           keeps_givens(newest_of(sequence).cells, it.cells);
}

static bool is_tied_by_name(const board_sequence *sequence, named_board it) {
    if (it.role == ROLE_BELOW_ANSWER) {
        return sequence->title_holds && it.filled >= NEARLY_COMPLETE;
    }
    if (it.role == ROLE_JUST_ANSWER) {
        return sequence->queue.count == 0 || !sequence->newest.has_name_of_answer;
    }
    return is_named_answer(it) && !is_next_step(sequence, it) && !starts_again(sequence, it);
}

/* For a board that is named as an answer, and fits no puzzle. */
static bool is_puzzle_of_its_own(const board_sequence *sequence, named_board it) {
    if (sequence->queue.count == 0) {
        return it.filled < NEARLY_COMPLETE;
    }
    const bool leaves_no_doubt = it.role == ROLE_JUST_ANSWER && does_any_wait(&sequence->queue);
    return is_another_puzzle(newest_of(sequence), it) && !leaves_no_doubt;
}

static relation_kind kind_of_unfinished(const board_sequence *sequence, named_board it) {
    if (it.filled == 0) {
        return IS_UNRELATED;
    }
    if (!does_any_wait(&sequence->queue)) {
        return IS_PUZZLE;
    }
    const named_board newest = newest_of(sequence);
    const bool is_named_anew = it.role == ROLE_PUZZLE && it.filled > newest.filled;
    const bool adds_digits = newest.filled > 0 && keeps_givens(newest.cells, it.cells);
    return adds_digits && !is_named_anew ? IS_PROGRESS : IS_PUZZLE;
}

static relation relation_by_name(board_sequence *sequence, named_board it) {
    puzzle_queue *queue = &sequence->queue;
    relation answer = {IS_ANSWER, .is_named = true};
    if (sudokuval_find_queued(queue, it, &answer.puzzle) && !sequence->early.is_habit) {
        return answer;
    }

    if (is_puzzle_of_its_own(sequence, it)) {
        return (relation){kind_of_unfinished(sequence, it), 0, false};
    }
    if (queue->count == 0 || sequence->early.is_habit) {
        const bool repeats = queue->count > 0 && solves(it, newest_of(sequence));
        answer.kind = repeats ? IS_UNRELATED : IS_EARLY;
    } else if (do_several_wait(queue)) {
        answer.kind = IS_UNPAIRED;
    } else {
        answer.puzzle = 0; /* the only one */
    }
    return answer;
}

/* ---- Cells and Turn ---- */

bool sudokuval_is_tied_by_cells(const board_sequence *sequence, named_board it) {
    const kept_givens least = does_just_one_wait(&sequence->queue) ? KEEPS_MOST : KEEPS_NINE_TENTHS;
    return givens_kept(newest_of(sequence), it) >= least;
}

static bool is_tied_by_turn(const board_sequence *sequence) {
    return sequence->take_turns && does_just_one_wait(&sequence->queue);
}

/* ---- Any board ---- */

relation sudokuval_relation_of(board_sequence *sequence, named_board it) {
    if (is_tied_by_name(sequence, it)) {
        return relation_by_name(sequence, it);
    }
    if (it.filled < SUDOKUVAL_CELLS) {
        return (relation){kind_of_unfinished(sequence, it), 0, false};
    }
    const size_t count = sequence->queue.count;
    if (count > 0 && (sudokuval_is_tied_by_cells(sequence, it) || is_tied_by_turn(sequence))) {
        return (relation){IS_ANSWER, count - 1, false};
    }
    return (relation){IS_UNRELATED, 0, false};
}
